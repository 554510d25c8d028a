//! `return` (C17 6.8.6.4), guaranteed tail calls, and the variables that can be built in the caller's slot.

use super::control_flow::ControlFlow;
use crate::sema::Purpose;
use crate::sema::tree::{CastKind, CastReason, ExprId, ExprKind, StmtId, StmtKind, Storage, VariableId, Viewpoint};
use crate::sema::types::Type;
use crate::source::{Span, Warning};

/// A variable that every `return` since its declaration has returned.
pub(super) struct ReturnSlot {
    variable: VariableId,
    is_returned: bool,
}

impl ControlFlow<'_, '_> {
    pub fn return_statement(&mut self, value: Option<ExprId>, span: Span) -> StmtKind {
        let function = self.body.function;
        let result = self.body.result;
        let name = self.unit[function].name;
        let is_void = self.unit.types.is_void(result);
        let value = value.map(|value| self.build().value(value));
        let value = match value {
            _ if self.unit.types.is_error(result) || value.is_some_and(|value| self.unit.is_error(value)) => value,
            None if is_void => None,
            None => {
                self.report.warn(
                    Warning::ReturnMismatch,
                    span,
                    format_args!("non-void function '{}' should return a value", self.report.text(name)),
                );
                None
            }
            Some(value) if is_void => {
                if self.unit.types.is_void(self.unit.type_of(value)) {
                    self.report.extension(
                        Warning::UnnamedExtension,
                        span,
                        format_args!("void function '{}' should not return a void expression", self.report.text(name)),
                    );
                } else {
                    self.report.warn(
                        Warning::ReturnMismatch,
                        span,
                        format_args!("void function '{}' should not return a value", self.report.text(name)),
                    );
                }
                Some(self.build().convert(value, Type::VOID, CastReason::Return))
            }
            Some(value) => Some(self.build().convert_as_if_assigned(value, result, Purpose::Return)),
        };
        self.note_returned(value);
        StmtKind::Return { value, must_tail: false }
    }

    pub fn offer_return_slot(&mut self, id: VariableId) {
        let result = self.body.result;
        let types = &self.unit.types;
        let variable = &self.unit[id];
        if types.is_record(result)
            && variable.storage == Storage::Automatic
            && types.is_same_unqualified(variable.ty, result)
            && !variable.ty.is_volatile()
            && self.unit.variable_alignment(id, variable.ty, Viewpoint::LATEST) <= types.align_of(variable.ty)
        {
            self.body.return_slots.push(ReturnSlot { variable: id, is_returned: false });
        }
    }

    fn note_returned(&mut self, value: Option<ExprId>) {
        let returned = value.and_then(|value| match self.unit[value].kind {
            ExprKind::Cast { kind: CastKind::Load, operand, .. } => Some(self.unit[operand].kind),
            _ => None,
        });
        let slots = &mut self.body.return_slots;
        slots.retain(|slot| returned == Some(ExprKind::Variable(slot.variable)));
        for slot in slots {
            slot.is_returned = true;
        }
    }

    /// Decides for the variables that go out of scope, which are `first` and all later ones.
    pub fn settle_return_slots(&mut self, first: VariableId) {
        while let Some(slot) = self.body.return_slots.pop_if(|slot| slot.variable >= first) {
            self.unit.variables[slot.variable].lives_in_return_slot = slot.is_returned;
        }
    }

    /// `__attribute__((musttail))`
    pub fn require_tail_call(&mut self, statement: StmtId, span: Span) {
        let StmtKind::Return { value: Some(value), .. } = self.unit[statement].kind else {
            return self.report.error(span, "'musttail' only applies to a 'return' of a function call");
        };
        let ExprKind::Call { callee, .. } = self.unit[self.unit.without_implicit_casts(value)].kind else {
            return self.report.error(span, "'musttail' only applies to a 'return' of a function call");
        };
        let function = self.body.function;
        let has_cleanup = self.body.jumps.is_in_scope_of_cleanup();
        let types = &self.unit.types;
        let signatures = types
            .signature(self.unit[function].ty)
            .zip(types.pointee(self.unit.type_of(callee)).and_then(|ty| types.signature(ty)));
        let Some((caller, called)) = signatures else { return };
        let are_alike = |&first: &Type, &second: &Type| {
            types.is_same_unqualified(first, second) || types.is_pointer(first) && types.is_pointer(second)
        };
        let has_same_parameters = caller.parameters.len() == called.parameters.len()
            && caller.parameters.iter().zip(&called.parameters).all(|(a, b)| are_alike(a, b));
        let problem = if !caller.has_prototype || !called.has_prototype || caller.is_variadic || called.is_variadic {
            "both functions need prototypes without '...'"
        } else if caller.convention != called.convention {
            "the functions have different calling conventions"
        } else if !are_alike(&caller.result, &called.result) || !has_same_parameters {
            "the functions have different signatures"
        } else if has_cleanup {
            "a variable in scope must be cleaned up after the call"
        } else {
            self.unit.statements[statement].kind = StmtKind::Return { value: Some(value), must_tail: true };
            return;
        };
        self.report.error(self.unit[statement].span, format!("cannot perform a tail call: {problem}"));
    }
}
