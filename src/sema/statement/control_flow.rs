//! The part of analysis that follows the labels, jumps and returns of one body.

use super::Body;
use crate::sema::Analyzer;
use crate::sema::expression::ExprBuilder;
use crate::sema::report::Reporter;
use crate::sema::scope::Namespace;
use crate::sema::tree::{LabelId, Unit, VariableId};

/// Checks how control enters and leaves scopes in the function that is being analyzed.
pub(in crate::sema) struct ControlFlow<'s, 'a> {
    pub unit: &'s mut Unit,
    pub report: &'s mut Reporter<'a>,
    pub body: &'s mut Body,
    /// Those declared with `__label__`.
    pub local_labels: &'s mut Namespace<LabelId>,
}

impl<'a> Analyzer<'a> {
    #[inline]
    pub(in crate::sema) fn control_flow(&mut self) -> ControlFlow<'_, 'a> {
        ControlFlow {
            unit: &mut self.unit,
            report: &mut self.report,
            body: self.body.as_mut().expect("statements occur only in a function's body"),
            local_labels: &mut self.scopes.labels,
        }
    }
}

impl<'a> ControlFlow<'_, 'a> {
    pub fn build(&mut self) -> ExprBuilder<'_, 'a> {
        ExprBuilder { unit: self.unit, report: self.report }
    }

    /// Notes what follows from a variable being in scope from here on.
    pub fn note_local_variable(&mut self, id: VariableId) {
        let variable = &self.unit[id];
        if variable.attributes.values().cleanup.is_some() {
            self.guard_against_jumps(variable.span, "a variable with a cleanup function", true);
        } else if self.unit.types.is_variably_modified(variable.ty) {
            self.guard_against_jumps(variable.span, "a variable length array", false);
        }
        self.offer_return_slot(id);
    }
}
