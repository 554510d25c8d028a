//! The conversions of C17 6.3. Each becomes a cast node that says what it does and which rule called for it.

use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::builtins::Builtin;
use crate::sema::constant::is_null_pointer_constant;
use crate::sema::tree::{CastKind, CastReason, Expr, ExprId, ExprKind};
use crate::sema::types::{FieldId, Type, TypeKind};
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
    /// Reads an lvalue, or turns an array or a function into a pointer (C17 6.3.2.1).
    #[inline]
    pub(in crate::sema) fn value(&mut self, id: ExprId) -> ExprId {
        let Expr { ty, is_lvalue, span, .. } = self.unit[id];
        match self.unit.types.kind(ty) {
            TypeKind::Function(_) => self.decay(CastKind::FunctionDecay, id, ty),
            // In C89 only an array that is an lvalue becomes a pointer.
            TypeKind::Array { element, .. } if is_lvalue || self.is_at_least(Standard::C99) => {
                self.decay(CastKind::ArrayDecay, id, element)
            }
            _ if !is_lvalue => id,
            TypeKind::Void | TypeKind::Error => id,
            // It has only one value, so there is nothing to read.
            TypeKind::NullPointer => self.add_cast(CastKind::NullToPointer, CastReason::Value, id, Type::NULL_POINTER),
            TypeKind::Record(_) | TypeKind::Enum(_)
                if !self.require_complete(ty, span, "cannot use a value of incomplete type") =>
            {
                self.add(ExprKind::Error, Type::ERROR, span, span.start)
            }
            kind => {
                let loaded = self.add_cast(CastKind::Load, CastReason::Value, id, self.unit.types.unqualified(ty));
                match kind {
                    TypeKind::Atomic(value) => self.add_cast(CastKind::AtomicToValue, CastReason::Value, loaded, value),
                    _ => loaded,
                }
            }
        }
    }

    /// Like [`Self::value`], for the places where every array becomes a pointer, even in C89.
    #[inline]
    pub(in crate::sema) fn decayed_value(&mut self, id: ExprId) -> ExprId {
        match self.unit.types.kind(self.unit.type_of(id)) {
            TypeKind::Array { element, .. } => self.decay(CastKind::ArrayDecay, id, element),
            _ => self.value(id),
        }
    }

    /// Analyzes an expression whose value is thrown away. In GNU C that may be an lvalue of an incomplete enumeration.
    pub(in crate::sema) fn discarded(&mut self, syntax: &ast::Expr) -> ExprId {
        let id = self.expression(syntax);
        match self.unit.types.kind(self.unit.type_of(id)) {
            TypeKind::Enum(enumeration) if self.unit.types[enumeration].underlying.is_none() => {
                self.add_cast(CastKind::ToVoid, CastReason::Value, id, Type::VOID)
            }
            _ => self.value(id),
        }
    }

    #[inline(never)]
    fn decay(&mut self, kind: CastKind, id: ExprId, pointee: Type) -> ExprId {
        if kind == CastKind::ArrayDecay && self.is_register(id) {
            return self.invalid(self.unit[id].span, "a 'register' array cannot be used as a pointer");
        }
        let pointer = self.unit.types.pointer_to(pointee);
        self.add_cast(kind, CastReason::Value, id, pointer)
    }

    /// The value after the integer promotions (C17 6.3.1.1p2).
    #[inline]
    pub(in crate::sema) fn promote(&mut self, id: ExprId) -> ExprId {
        let value = self.value(id);
        let is_storage_half = matches!(self.unit[value].kind, ExprKind::Call { callee, .. } if self.builtin_callee(callee).is_some_and(Builtin::gives_storage_half));
        self.convert(
            value,
            if is_storage_half { Type::FLOAT } else { self.promoted_type(value) },
            CastReason::IntegerPromotion,
        )
    }

    /// The value after the default argument promotions (C17 6.5.2.2p6).
    pub(in crate::sema) fn promote_argument(&mut self, id: ExprId) -> ExprId {
        let value = self.decayed_value(id);
        self.convert(value, self.unit.types.default_promoted(self.promoted_type(value)), CastReason::DefaultPromotion)
    }

    /// The type of the expression's value after the integer promotions. A bit-field goes by its width.
    #[inline]
    pub(super) fn promoted_type(&self, id: ExprId) -> Type {
        const INT_WIDTH: u32 = 32;
        let types = &self.unit.types;
        let ty = types.unqualified(types.without_atomic(self.unit.type_of(id)));
        let width = self
            .bit_field(id)
            .and_then(|field| types[field].bit_width)
            .filter(|_| !matches!(types.kind(ty), TypeKind::BitInt { .. }));
        match width {
            Some(INT_WIDTH) if !types.is_signed(ty) => Type::UNSIGNED,
            Some(..=INT_WIDTH) => Type::INT,
            _ => types.promoted(ty).unwrap_or(ty),
        }
    }

    /// The bit-field that an expression designates or has the value of.
    #[inline]
    pub(in crate::sema) fn bit_field(&self, mut id: ExprId) -> Option<FieldId> {
        loop {
            id = match self.unit[id].kind {
                ExprKind::Member { field, .. } => return self.unit.types[field].bit_width.map(|_| field),
                ExprKind::Cast { kind: CastKind::Load, operand, .. }
                | ExprKind::Step { operand, is_prefix: true, .. } => operand,
                ExprKind::Assign { target, .. } | ExprKind::CompoundAssign { target, .. } => target,
                ExprKind::Comma { right, .. } => right,
                _ => return None,
            }
        }
    }

    /// Applies the usual arithmetic conversions (C17 6.3.1.8) to two arithmetic operands.
    pub(in crate::sema) fn balance(&mut self, left: ExprId, right: ExprId) -> (ExprId, ExprId, Type) {
        let (left, right) = (self.promote(left), self.promote(right));
        let (left_type, right_type) = (self.unit.type_of(left), self.unit.type_of(right));
        let common = self.common_arithmetic_type(left_type, right_type);
        (self.convert_operand(left, right_type, common), self.convert_operand(right, left_type, common), common)
    }

    /// A real operand beside a complex floating one takes on its precision, but stays real.
    pub(super) fn convert_operand(&mut self, id: ExprId, other: Type, common: Type) -> ExprId {
        let types = &self.unit.types;
        let ty = self.unit.type_of(id);
        let stays_real = types.is_complex(other) && !types.is_complex(ty) && types.is_float(types.real_type(other));
        self.convert(id, if stays_real { types.real_type(common) } else { common }, CastReason::UsualArithmetic)
    }

    /// Both types are promoted.
    pub(super) fn common_arithmetic_type(&mut self, left: Type, right: Type) -> Type {
        let types = &mut self.unit.types;
        if types.is_same_unqualified(left, right) {
            return if left == right { left } else { types.common_spelling(left, right) };
        }
        let (first, second) = (types.real_type(left), types.real_type(right));
        let real = match (types.kind(first), types.kind(second)) {
            (TypeKind::Float(first), TypeKind::Float(second)) => Type::float(first.max(second)),
            (TypeKind::Float(_), _) => first,
            (_, TypeKind::Float(_)) => second,
            _ => self.common_integer_type(first, second),
        };
        let types = &mut self.unit.types;
        if types.is_complex(left) || types.is_complex(right) { types.intern(TypeKind::Complex(real)) } else { real }
    }

    fn common_integer_type(&self, first: Type, second: Type) -> Type {
        let types = &self.unit.types;
        let width = |ty| types.integer_format(ty).map_or(0, |format| format.width);
        // A `_BitInt` ranks below the standard type of its width. Each unsigned kind follows its signed one.
        let rank = |ty| match types.kind(ty) {
            TypeKind::Integer(kind) => (width(ty), 1 + kind as u8 / 2),
            _ => (width(ty), 0),
        };
        let (higher, lower) = if (rank(first), !types.is_signed(first)) >= (rank(second), !types.is_signed(second)) {
            (first, second)
        } else {
            (second, first)
        };
        match types.kind(higher) {
            TypeKind::Integer(kind)
                if types.is_signed(higher) && !types.is_signed(lower) && width(higher) == width(lower) =>
            {
                Type::integer(kind.to_unsigned())
            }
            _ => higher,
        }
    }

    /// Converts a value to `to`, without asking whether C allows that implicitly.
    #[inline(always)]
    pub(in crate::sema) fn convert(&mut self, id: ExprId, to: Type, reason: CastReason) -> ExprId {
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
                return self.add(ExprKind::Error, Type::ERROR, self.unit[id].span, self.unit[id].at);
            }
            (_, TypeKind::Void) => (CastKind::ToVoid, None),
            _ if types.is_same_unqualified(from, to) => (CastKind::NoOp, None),
            (_, TypeKind::Atomic(value)) => (CastKind::ValueToAtomic, Some(value)),
            (TypeKind::Vector { .. }, _) | (_, TypeKind::Vector { .. }) => (CastKind::Bitcast, None),
            _ => match (self.class(from), self.class(to)) {
                (Class::Pointer, Class::Pointer) if reason == CastReason::Explicit => (CastKind::Pointer, None),
                (_, Class::Pointer) if is_null_pointer_constant(&self.unit, id) => (CastKind::NullToPointer, None),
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
        self.add_cast(kind, reason, operand, to)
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

    #[inline(always)]
    pub(in crate::sema) fn add_cast(
        &mut self,
        kind: CastKind,
        reason: CastReason,
        operand: ExprId,
        ty: Type,
    ) -> ExprId {
        let span = self.unit[operand].span;
        self.add(ExprKind::Cast { kind, reason, operand }, ty, span, span.start)
    }
}
