//! Assignment (C17 6.5.16), and the conversion "as if by assignment" that calls, returns and initializers use.

use super::ExprBuilder;
use crate::sema::constant::is_null_pointer_constant;
use crate::sema::tree::{AttributeFlags, CastReason, Expr, ExprId, ExprKind};
use crate::sema::types::{Type, TypeKind};
use crate::source::{Diagnostic, Location, Span, Warning};
use crate::syntax::tree as ast;

/// Why a value is converted as if by assignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// With the place of the operator.
    Assignment(Location),
    Initialization,
    Argument,
    Return,
}

/// How well a value suits the type that it is assigned to.
#[derive(Clone, Copy, PartialEq)]
enum Fit {
    Clean,
    /// The conversion is made, under a warning that starts with these words.
    Suspect(Warning, &'static str),
    Impossible,
}

impl ExprBuilder<'_, '_> {
    #[inline]
    pub fn assignment(
        &mut self,
        operator: Option<ast::BinaryOperator>,
        target: ExprId,
        value: ExprId,
        span: Span,
        at: Location,
    ) -> Option<ExprId> {
        let target_type = self.unit.type_of(target);
        let ty = self.unit.types.unqualified(self.unit.types.without_atomic(target_type));
        self.require_modifiable(target, at)?;
        let Some(operator) = operator else {
            let value = self.convert_as_if_assigned(value, target_type, Purpose::Assignment(at));
            return Some(self.unit.add(ExprKind::Assign { target, value: self.unit.checked(value)? }, ty, span, at));
        };
        let (value, computation) = self.compound_operands(operator, target, value, at)?;
        if self.fit(computation, ty, false) != Fit::Clean {
            return self.invalid_operands(operator.spelling(), target, value, at);
        }
        Some(self.unit.add(ExprKind::CompoundAssign { operator, target, value, computation }, ty, span, at))
    }

    /// C17 6.3.2.1p1.
    pub fn require_modifiable(&mut self, target: ExprId, at: Location) -> Option<()> {
        let Expr { kind, ty, is_lvalue, span, .. } = self.unit[target];
        let types = &self.unit.types;
        let message = match (types.kind(ty), kind) {
            (TypeKind::Array { .. }, _) => format!("array type {} is not assignable", self.quote(ty)),
            (_, ExprKind::Cast { reason: CastReason::Explicit, .. }) => {
                "the result of a cast is not assignable".to_owned()
            }
            (TypeKind::Function(_), _) => "a function is not assignable".to_owned(),
            _ if !is_lvalue => "expression is not assignable".to_owned(),
            (_, ExprKind::Variable(id)) if ty.is_const() => {
                let name = self.unit[id].name.map_or("", |name| self.report.text(name));
                let error = Diagnostic::error(
                    at,
                    format!("cannot assign to variable '{name}' with const-qualified type {}", self.quote(ty)),
                );
                self.report.add(error.with_note(self.unit[id].span, "it is declared 'const' here"));
                return None;
            }
            _ if ty.is_const() => format!("cannot assign to an object of const-qualified type {}", self.quote(ty)),
            (TypeKind::Record(id), _) if types[id].has_const_member => {
                format!("cannot assign to {}, which has a 'const' member", self.quote(ty))
            }
            _ if !types.is_complete(ty) => format!("incomplete type {} is not assignable", self.quote(ty)),
            _ => return Some(()),
        };
        self.report.add(Diagnostic::error(at, message).with_label(span, ""));
        None
    }

    /// C17 6.5.16.1.
    #[inline]
    pub fn convert_as_if_assigned(&mut self, id: ExprId, to: Type, purpose: Purpose) -> ExprId {
        let value = self.value(id);
        if !self.unit.unresolved_overloads.is_empty() {
            self.resolve_address(value, to);
        }
        let from = self.unit.type_of(value);
        if self.unit.types.is_same_unqualified(from, to) {
            return value;
        }
        let (reason, span) = match purpose {
            Purpose::Assignment(at) => (CastReason::Assignment, at.into()),
            Purpose::Initialization => (CastReason::Initialization, self.unit[value].span),
            Purpose::Argument => (CastReason::Argument, self.unit[value].span),
            Purpose::Return => (CastReason::Return, self.unit[value].span),
        };
        let is_null = !self.unit.types.is_arithmetic(to) && is_null_pointer_constant(self.unit, value);
        match self.fit(from, to, is_null) {
            Fit::Clean => {}
            Fit::Suspect(warning, problem) if self.report.is_enabled(warning, span.start) => {
                self.report.warn(warning, span, format!("{problem}: {}", self.describe_conversion(from, to, purpose)));
            }
            Fit::Suspect(..) => {}
            Fit::Impossible => {
                if purpose == Purpose::Argument
                    && let Some(union) = self.pass_as_transparent_union(value, to)
                {
                    return union;
                }
                return self
                    .invalid(span, format!("incompatible types: {}", self.describe_conversion(from, to, purpose)));
            }
        }
        self.convert(value, to, reason)
    }

    pub fn is_cleanly_assignable(&mut self, from: Type, to: Type) -> bool {
        self.fit(from, to, false) == Fit::Clean
    }

    fn describe_conversion(&self, from: Type, to: Type, purpose: Purpose) -> String {
        let from = self.quote(from);
        let to = self.quote(to);
        match purpose {
            Purpose::Assignment(_) => format!("assigning to {to} from {from}"),
            Purpose::Initialization => format!("initializing {to} with an expression of type {from}"),
            Purpose::Argument => format!("passing {from} to a parameter of type {to}"),
            Purpose::Return => format!("returning {from} from a function with result type {to}"),
        }
    }

    fn fit(&mut self, from: Type, to: Type, is_null: bool) -> Fit {
        let types = &self.unit.types;
        let to = types.without_atomic(to);
        let clean_if = |is_allowed| if is_allowed { Fit::Clean } else { Fit::Impossible };
        match (types.kind(from), types.kind(to)) {
            (TypeKind::Error, _) | (_, TypeKind::Error) => Fit::Clean,
            _ if types.is_same_unqualified(from, to) || types.is_arithmetic(from) && types.is_arithmetic(to) => {
                Fit::Clean
            }
            (_, TypeKind::Pointer(_) | TypeKind::NullPointer) if is_null => Fit::Clean,
            (TypeKind::Pointer(from), TypeKind::Pointer(to)) => self.pointee_fit(from, to),
            (TypeKind::Pointer(_) | TypeKind::NullPointer, _) if types.is_bool(to) => Fit::Clean,
            (TypeKind::Pointer(_), _) if types.is_integer(to) => {
                Fit::Suspect(Warning::IntConversion, "pointer to integer conversion without a cast")
            }
            (_, TypeKind::Pointer(_)) if types.is_integer(from) => {
                Fit::Suspect(Warning::IntConversion, "integer to pointer conversion without a cast")
            }
            (TypeKind::Vector { .. }, TypeKind::Vector { .. }) => clean_if(types.size_of(from) == types.size_of(to)),
            (TypeKind::Vector { length: 1, .. }, _) => {
                clean_if(types.is_real(to) && types.size_of(from) == types.size_of(to))
            }
            _ => Fit::Impossible,
        }
    }

    fn pointee_fit(&mut self, from: Type, to: Type) -> Fit {
        let types = &mut self.unit.types;
        if from.address_space() != to.address_space() {
            return Fit::Impossible;
        }
        let keeps_qualifiers = to.qualifiers().contains(from.qualifiers());
        let if_compatible = if keeps_qualifiers {
            Fit::Clean
        } else {
            Fit::Suspect(Warning::DiscardedQualifiers, "qualifiers are discarded")
        };
        if types.is_void(from) || types.is_void(to) {
            return if_compatible;
        }
        if types.are_compatible_unqualified(from, to) {
            let is_noreturn = |ty| types.signature(ty).is_some_and(|signature| signature.is_noreturn);
            if is_noreturn(from) || !is_noreturn(to) {
                return if_compatible;
            }
        }
        if let (Some(from), Some(to)) = (types.signature(from), types.signature(to)) {
            let mismatch =
                Fit::Suspect(Warning::IncompatibleFunctionPointerTypes, "incompatible function pointer types");
            return if from.convention == to.convention { mismatch } else { Fit::Impossible };
        }
        let rank = |ty| match types.kind(types.without_enum(ty)) {
            _ if types.is_character(ty) => Some(u8::MAX),
            TypeKind::Integer(kind) => Some(kind as u8 / 2),
            _ => None,
        };
        if rank(from).is_some() && rank(from) == rank(to) {
            return if keeps_qualifiers {
                Fit::Suspect(Warning::PointerSign, "the pointers' targets differ in sign")
            } else {
                if_compatible
            };
        }
        let mut from = from;
        let mut to = to;
        let mut is_nested = false;
        while let (Some(first), Some(second)) = (types.pointee(from), types.pointee(to)) {
            from = first;
            to = second;
            is_nested = true;
        }
        if is_nested && types.is_same_unqualified(from, to) {
            return Fit::Suspect(Warning::DiscardedQualifiers, "qualifiers are discarded in nested pointer types");
        }
        Fit::Suspect(Warning::IncompatiblePointerTypes, "incompatible pointer types")
    }

    /// A parameter of transparent union type accepts a value for any of its members.
    fn pass_as_transparent_union(&mut self, value: ExprId, union: Type) -> Option<ExprId> {
        let record = self
            .unit
            .types
            .record_of(union)
            .filter(|&id| self.unit.types[id].attributes.has(AttributeFlags::TRANSPARENT_UNION))?;
        let Expr { ty, span, .. } = self.unit[value];
        let is_null = is_null_pointer_constant(self.unit, value);
        let fields = self.unit.types[record].fields.clone();
        let field = fields.into_iter().find(|&field| self.fit(ty, self.unit.types[field].ty, is_null) == Fit::Clean)?;
        let value = self.convert(value, self.unit.types[field].ty, CastReason::Argument);
        let union = self.unit.types.unqualified(union);
        let initializer = self.unit.add(ExprKind::UnionInit { field: Some(field), value }, union, span, span.start);
        Some(self.unit.add(ExprKind::CompoundLiteral { initializer, is_static: false }, union, span, span.start))
    }
}
