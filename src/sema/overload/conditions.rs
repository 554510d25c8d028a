//! `enable_if` and `diagnose_if`: conditions on a function's parameters, which each call tries with its arguments.

use super::mangling;
use crate::sema::Analyzer;
use crate::sema::constant::holds_for_arguments;
use crate::sema::scope::Meaning;
use crate::sema::tree::{Attributes, Condition, Consequence, ExprId, ExprKind, FunctionId, VariableId};
use crate::source::{Diagnostic, Span, Warning};
use crate::syntax::tree as ast;

impl Analyzer<'_> {
    /// Analyzes the first argument of either attribute, with the function's parameters in scope.
    pub(in crate::sema) fn attribute_condition(
        &mut self,
        test: &ast::Expr,
        parameters: &[VariableId],
    ) -> Option<ExprId> {
        self.scopes.enter();
        for &parameter in parameters {
            if let Some(name) = self.unit[parameter].name {
                self.scopes.ordinary.bind(name, Meaning::Variable(parameter, self.unit[parameter].ty));
            }
        }
        let first = self.unit.expressions.len();
        let test = self.unevaluated(|this| this.expression(test));
        let test = self.build().condition(test);
        self.scopes.leave();
        // Here a parameter can have a constant value.
        for expr in &mut self.unit.expressions.rows_mut()[first..] {
            expr.is_runtime_only = false;
        }
        self.unit.checked(test)
    }

    /// The function's `enable_if` conditions, in a form that can be compared.
    pub(super) fn enabling_conditions(&self, attributes: &Attributes) -> Vec<Option<String>> {
        let spelled = |condition| mangling::condition(&self.unit, self.interner, condition).ok();
        attributes.enabling_conditions().map(spelled).collect()
    }

    /// The first `enable_if` that rules out a call with these arguments.
    pub(super) fn failed_condition(&self, function: FunctionId, arguments: &[ExprId]) -> Option<&Condition> {
        let mut conditions = self.unit[function].attributes.enabling_conditions();
        conditions.find(|condition| !holds_for_arguments(&self.unit, condition, arguments))
    }

    /// Reports what the conditions of `function` say about a call that names it at `span`.
    #[cold]
    pub(in crate::sema) fn check_conditions(&mut self, function: FunctionId, arguments: &[ExprId], span: Span) {
        if let Some(failed) = self.failed_condition(function, arguments) {
            let message = format!("no matching function for call to '{}'", self.text(self.unit[function].name));
            let note = format!("this one is disabled: {}", failed.message);
            return self.report.add(Diagnostic::error(span, message).with_note(self.unit[failed.test].span, note));
        }
        let conditions = &self.unit[function].attributes.values().conditions;
        let that_hold = |consequence| {
            let of_kind = conditions.iter().filter(move |condition| condition.consequence == consequence);
            of_kind.filter(|condition| holds_for_arguments(&self.unit, condition, arguments))
        };
        let noted = |diagnostic: Diagnostic, condition: &Condition| {
            diagnostic.with_note(self.unit[condition.test].span, "this 'diagnose_if' condition holds")
        };
        if let Some(condition) = that_hold(Consequence::Error).next() {
            return self.report.add(noted(Diagnostic::error(span, &condition.message), condition));
        }
        for condition in that_hold(Consequence::Warning) {
            let warning = Diagnostic::warning(Warning::UserDefinedWarnings, span, &condition.message);
            self.report.add(noted(warning, condition));
        }
    }

    /// The same, if the call names a function that has conditions.
    #[inline]
    pub(in crate::sema) fn check_call_conditions(&mut self, callee: ExprId, arguments: &[ExprId]) {
        let name = self.unit[self.unit.without_implicit_casts(callee)];
        if let ExprKind::Function(function) = name.kind
            && !self.unit[function].attributes.values().conditions.is_empty()
        {
            self.check_conditions(function, arguments, name.span);
        }
    }
}
