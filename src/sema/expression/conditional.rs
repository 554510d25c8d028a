//! The conditional operator (C17 6.5.15), and GNU's form without a middle operand.

use super::ExprBuilder;
use crate::sema::constant::is_null_pointer_constant;
use crate::sema::tree::{BinaryOperator, CastReason, Expr, ExprId, ExprKind};
use crate::sema::types::{Signature, Type, TypeKind};
use crate::source::{Diagnostic, Location, Span, Warning};
use crate::syntax::tree as ast;

impl ExprBuilder<'_, '_> {
    pub fn conditional(
        &mut self,
        first: ExprId,
        then: Option<ExprId>,
        otherwise: ExprId,
        syntax: &ast::Conditional,
        span: Span,
    ) -> Option<ExprId> {
        let first = self.condition(first);
        let first = self.promote(self.unit.checked(first)?);
        if let Some(then) = then {
            return self.choice(first, then, otherwise, span, syntax.question);
        }
        self.report.extension(
            Warning::GnuConditionalOmittedOperand,
            syntax.colon,
            "omitting the middle operand of '?:' is a GNU extension",
        );
        let Expr { ty, span: first_span, at, is_parenthesized, .. } = self.unit[first];
        // To match clang, the test of `(a + b) ?: c` is at the parenthesis.
        let at = if is_parenthesized { first_span.start } else { at };
        let condition = self.unit.add(ExprKind::Shared(first), ty, first_span, at);
        let then = self.unit.add(ExprKind::Shared(first), ty, first_span, at);
        let body = self.choice(condition, then, otherwise, span, syntax.question)?;
        Some(self.unit.add(ExprKind::Share { value: first, body }, self.unit.type_of(body), span, span.start))
    }

    fn choice(
        &mut self,
        condition: ExprId,
        mut then: ExprId,
        mut otherwise: ExprId,
        span: Span,
        at: Location,
    ) -> Option<ExprId> {
        let types = &self.unit.types;
        let first = self.unit.type_of(then);
        let second = self.unit.type_of(otherwise);
        let ty;
        if types.is_arithmetic(first) && types.is_arithmetic(second) {
            (then, otherwise, ty) = self.balance(then, otherwise);
        } else if types.is_vector(first) || types.is_vector(second) {
            (then, otherwise, ty) = self.vector_operands(BinaryOperator::Add, then, otherwise, at)?;
        } else {
            then = self.promote(then);
            otherwise = self.promote(otherwise);
            ty = self.common_arm_type(then, otherwise, at)?;
        }
        let then = self.convert(then, ty, CastReason::CommonType);
        let otherwise = self.convert(otherwise, ty, CastReason::CommonType);
        Some(self.unit.add(ExprKind::Conditional { condition, then, otherwise }, ty, span, span.start))
    }

    fn common_arm_type(&mut self, then: ExprId, otherwise: ExprId, at: Location) -> Option<Type> {
        let types = &self.unit.types;
        let first = self.unit.type_of(then);
        let second = self.unit.type_of(otherwise);
        let is_null = |id| is_null_pointer_constant(self.unit, id);
        let mismatch = (Warning::ConditionalTypeMismatch, "pointer and integer mismatch");
        let (ty, (warning, problem)) = match (types.kind(first), types.kind(second)) {
            (TypeKind::Void, _) | (_, TypeKind::Void) => return Some(Type::VOID),
            _ if types.is_same_unqualified(first, second) => return Some(types.unqualified(first)),
            (TypeKind::Pointer(_), _) if is_null(otherwise) => return Some(first),
            (_, TypeKind::Pointer(_)) if is_null(then) => return Some(second),
            (TypeKind::Pointer(first), TypeKind::Pointer(second))
                if first.address_space() == second.address_space() =>
            {
                let types = &mut self.unit.types;
                let has_void = types.is_void(first) || types.is_void(second);
                let Some(pointee) =
                    (if has_void { Some(Type::VOID) } else { types.unqualified_composite(first, second) })
                else {
                    self.report_arms(
                        Diagnostic::warning(Warning::PointerTypeMismatch, at, "pointer type mismatch"),
                        then,
                        otherwise,
                    );
                    return Some(Type::VOID_POINTER);
                };
                // The call through the result returns if either function does.
                let may_return = |ty| types.signature(ty).is_some_and(|signature| !signature.is_noreturn);
                let pointee = match types.signature(pointee) {
                    Some(signature) if may_return(first) || may_return(second) => {
                        types.function(Signature { is_noreturn: false, ..signature.clone() })
                    }
                    _ => pointee,
                };
                let pointee = types.qualified(pointee, first.qualifiers() | second.qualifiers());
                return Some(types.pointer_to(pointee));
            }
            (TypeKind::Pointer(_), _) if types.is_integer(second) => (first, mismatch),
            (_, TypeKind::Pointer(_)) if types.is_integer(first) => (second, mismatch),
            _ => {
                self.report_arms(Diagnostic::error(at, "incompatible operand types"), then, otherwise);
                return None;
            }
        };
        self.report_arms(Diagnostic::warning(warning, at, problem), then, otherwise);
        Some(ty)
    }

    fn report_arms(&mut self, mut diagnostic: Diagnostic, then: ExprId, otherwise: ExprId) {
        diagnostic.message += &format!(
            " in '?:' ({} and {})",
            self.quote(self.unit.type_of(then)),
            self.quote(self.unit.type_of(otherwise))
        );
        self.report.add(self.with_operand_types(diagnostic, [then, otherwise]));
    }
}
