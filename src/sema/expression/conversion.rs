//! The conversions of C17 6.3. Each becomes a cast node that says what it does and which rule called for it.

use super::ExprBuilder;
use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::builtins::Builtin;
use crate::sema::constant::is_null_pointer_constant;
use crate::sema::tree::{CastKind, CastReason, Expr, ExprId, ExprKind};
use crate::sema::types::{Type, TypeKind};
use crate::syntax::tree as ast;

/// The classes of scalar type that decide which kind of cast leads from one to another.
#[derive(Clone, Copy, PartialEq)]
enum Class {
    Pointer,
    Bool,
    Integer,
    Float,
    Complex,
}

impl Analyzer<'_> {
    /// Analyzes an expression whose value is thrown away. In GNU C that may be an lvalue of an incomplete enumeration.
    pub(in crate::sema) fn discarded(&mut self, syntax: &ast::Expr) -> ExprId {
        let id = self.expression(syntax);
        match self.unit.types.kind(self.unit.type_of(id)) {
            TypeKind::Enum(enumeration) if self.unit.types[enumeration].underlying.is_none() => {
                self.unit.add_cast(CastKind::ToVoid, CastReason::Value, id, Type::VOID)
            }
            _ => self.build().value(id),
        }
    }
}

impl ExprBuilder<'_, '_> {
    /// Reads an lvalue, or turns an array or a function into a pointer (C17 6.3.2.1).
    #[inline]
    pub fn value(&mut self, id: ExprId) -> ExprId {
        let Expr { ty, is_lvalue, span, .. } = self.unit[id];
        match self.unit.types.kind(ty) {
            TypeKind::Function(_) => self.decay(CastKind::FunctionDecay, id, ty),
            // In C89 only an array that is an lvalue becomes a pointer.
            TypeKind::Array { element, .. } if is_lvalue || self.report.is_at_least(Standard::C99) => {
                self.decay(CastKind::ArrayDecay, id, element)
            }
            _ if !is_lvalue => id,
            TypeKind::Void | TypeKind::Error => id,
            // It has only one value, so there is nothing to read.
            TypeKind::NullPointer => {
                self.unit.add_cast(CastKind::NullToPointer, CastReason::Value, id, Type::NULL_POINTER)
            }
            TypeKind::Record(_) | TypeKind::Enum(_)
                if !self.report.require_complete(
                    &self.unit.types,
                    ty,
                    span,
                    "cannot use a value of incomplete type",
                ) =>
            {
                self.unit.add(ExprKind::Error, Type::ERROR, span, span.start)
            }
            kind => {
                let loaded = self.unit.add_cast(CastKind::Load, CastReason::Value, id, self.unit.types.unqualified(ty));
                match kind {
                    TypeKind::Atomic(value) => {
                        self.unit.add_cast(CastKind::AtomicToValue, CastReason::Value, loaded, value)
                    }
                    _ => loaded,
                }
            }
        }
    }

    /// Like [`Self::value`], for the places where every array becomes a pointer, even in C89.
    #[inline]
    pub fn decayed_value(&mut self, id: ExprId) -> ExprId {
        match self.unit.types.kind(self.unit.type_of(id)) {
            TypeKind::Array { element, .. } => self.decay(CastKind::ArrayDecay, id, element),
            _ => self.value(id),
        }
    }

    #[inline(never)]
    fn decay(&mut self, kind: CastKind, id: ExprId, pointee: Type) -> ExprId {
        if kind == CastKind::ArrayDecay && self.unit.is_register(id) {
            return self.invalid(self.unit[id].span, "a 'register' array cannot be used as a pointer");
        }
        let pointer = self.unit.types.pointer_to(pointee);
        self.unit.add_cast(kind, CastReason::Value, id, pointer)
    }

    /// The value after the integer promotions (C17 6.3.1.1p2).
    #[inline]
    pub fn promote(&mut self, id: ExprId) -> ExprId {
        let value = self.value(id);
        if let ExprKind::Call { callee, .. } = self.unit[value].kind
            && self.unit.builtin_callee(callee).is_some_and(Builtin::gives_storage_half)
        {
            return self.convert(value, Type::FLOAT, CastReason::IntegerPromotion);
        }
        self.convert(value, self.unit.promoted_type(value), CastReason::IntegerPromotion)
    }

    /// The value after the default argument promotions (C17 6.5.2.2p6).
    pub fn promote_argument(&mut self, id: ExprId) -> ExprId {
        let value = self.decayed_value(id);
        self.convert(
            value,
            self.unit.types.default_promoted(self.unit.promoted_type(value)),
            CastReason::DefaultPromotion,
        )
    }

    /// Applies the usual arithmetic conversions (C17 6.3.1.8) to two arithmetic operands.
    pub fn balance(&mut self, left: ExprId, right: ExprId) -> (ExprId, ExprId, Type) {
        let left = self.promote(left);
        let right = self.promote(right);
        let left_type = self.unit.type_of(left);
        let right_type = self.unit.type_of(right);
        let common = self.unit.types.common_arithmetic_type(left_type, right_type);
        (self.convert_operand(left, right_type, common), self.convert_operand(right, left_type, common), common)
    }

    /// A real operand beside a complex floating one takes on its precision, but stays real.
    pub fn convert_operand(&mut self, id: ExprId, other: Type, common: Type) -> ExprId {
        let types = &self.unit.types;
        let ty = self.unit.type_of(id);
        let stays_real = types.is_complex(other) && !types.is_complex(ty) && types.is_float(types.real_type(other));
        self.convert(id, if stays_real { types.real_type(common) } else { common }, CastReason::UsualArithmetic)
    }

    /// Converts a value to `to`, without asking whether C allows that implicitly.
    #[inline(always)]
    pub fn convert(&mut self, id: ExprId, to: Type, reason: CastReason) -> ExprId {
        if self.unit.types.is_same_unqualified(self.unit.type_of(id), to) && reason != CastReason::Explicit {
            return id;
        }
        self.convert_to_other(id, self.unit.types.unqualified(to), reason)
    }

    #[inline(never)]
    fn convert_to_other(&mut self, id: ExprId, to: Type, reason: CastReason) -> ExprId {
        let types = &self.unit.types;
        let from = self.unit.type_of(id);
        let earlier = if reason == CastReason::Explicit { CastReason::PartOfExplicit } else { reason };
        // Some conversions take two steps, through this type.
        let (kind, through) = match (types.kind(from), types.kind(to)) {
            (TypeKind::Error, _) | (_, TypeKind::Error) => {
                return self.unit.add(ExprKind::Error, Type::ERROR, self.unit[id].span, self.unit[id].at);
            }
            (_, TypeKind::Void) => (CastKind::ToVoid, None),
            _ if types.is_same_unqualified(from, to) => (CastKind::NoOp, None),
            (_, TypeKind::Atomic(value)) => (CastKind::ValueToAtomic, Some(value)),
            (TypeKind::Vector { .. }, _) | (_, TypeKind::Vector { .. }) => (CastKind::Bitcast, None),
            _ => match (self.class(from), self.class(to)) {
                (Class::Pointer, Class::Pointer) if reason == CastReason::Explicit => (CastKind::Pointer, None),
                (_, Class::Pointer) if is_null_pointer_constant(self.unit, id) => (CastKind::NullToPointer, None),
                (Class::Pointer, Class::Pointer) => (CastKind::Pointer, None),
                (_, Class::Pointer) => (CastKind::IntegerToPointer, None),
                (Class::Pointer, Class::Bool) => (CastKind::PointerToBool, None),
                (Class::Pointer, _) => (CastKind::PointerToInteger, None),
                (Class::Complex, Class::Complex) => (CastKind::Complex, None),
                (Class::Complex, Class::Bool) => (CastKind::ComplexToBool, None),
                (Class::Complex, _) if types.is_same_unqualified(types.real_type(from), to) => {
                    (CastKind::ComplexToReal, None)
                }
                (Class::Complex, _) => {
                    let real = self.convert(id, types.real_type(from), earlier);
                    return self.convert(real, to, reason);
                }
                (_, Class::Complex) => (CastKind::RealToComplex, Some(types.real_type(to))),
                (Class::Float, Class::Bool) => (CastKind::FloatToBool, None),
                (Class::Float, Class::Integer) => (CastKind::FloatToInteger, None),
                (Class::Float, Class::Float) => (CastKind::Float, None),
                (_, Class::Bool) => (CastKind::IntegerToBool, None),
                (_, Class::Integer) => (CastKind::Integer, None),
                (_, Class::Float) => (CastKind::IntegerToFloat, None),
            },
        };
        let operand = through.map_or(id, |through| self.convert(id, through, earlier));
        // As in clang, two implicit conversions of one kind are one: `char` goes straight to `long`, not through `int`.
        let operand = match self.unit[operand].kind {
            ExprKind::Cast { kind: inner_kind, reason: inner_reason, operand }
                if inner_kind == kind && ![reason, inner_reason].contains(&CastReason::Explicit) =>
            {
                operand
            }
            _ => operand,
        };
        self.unit.add_cast(kind, reason, operand, to)
    }

    fn class(&self, ty: Type) -> Class {
        match self.unit.types.kind(ty) {
            TypeKind::Pointer(_) | TypeKind::NullPointer => Class::Pointer,
            TypeKind::Float(_) => Class::Float,
            TypeKind::Complex(_) => Class::Complex,
            _ if self.unit.types.is_bool(ty) => Class::Bool,
            _ => Class::Integer,
        }
    }
}
