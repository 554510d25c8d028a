//! Warns about what the paths through a function show: a missing `return` or `break`, a read before any write, and
//! recursion without end.

use rustc_hash::FxHashSet;

use super::Linter;
use super::trail::Choice;
use super::walk::Walk;
use crate::sema::tree::{AttributeFlags, ExprId, ExprKind, FunctionId, StmtKind, VariableId};
use crate::source::{Diagnostic, Warning};

impl Linter<'_> {
    pub(super) fn check_flow(&self, id: FunctionId) {
        let unit = self.unit;
        let function = &self.unit[id];
        let (Some(definition), Some(signature)) = (&function.definition, unit.types.signature(function.ty)) else {
            return;
        };
        let StmtKind::Block { items, closing_brace } = unit[definition.body].kind else { return };
        let is_noreturn = signature.is_noreturn || function.attributes.has(AttributeFlags::NORETURN);
        let needs_value = !unit.types.is_void(signature.result) && !definition.returns_zero_at_end;
        let ends_in_return = unit[items].last().is_some_and(|&last| matches!(unit[last].kind, StmtKind::Return { .. }));
        let checks_end =
            (needs_value || is_noreturn) && !ends_in_return && !function.attributes.has(AttributeFlags::NAKED);

        let mut walk = Walk::new(self);
        if [Warning::Uninitialized, Warning::SometimesUninitialized]
            .iter()
            .any(|&warning| self.is_enabled(warning, definition.span))
        {
            walk.track_variables();
        }
        let checks_cases = self.is_enabled(Warning::ImplicitFallthrough, definition.span);
        if !checks_end && !checks_cases && walk.bits.is_empty() || !walk.settle(definition.body) {
            return;
        }
        if checks_end && walk.state.is_some() {
            let name = self.interner.text(function.name);
            if is_noreturn {
                let message = format_args!("'{name}' is declared not to return, but can reach its end");
                self.warn(Warning::InvalidNoreturn, closing_brace, message);
            } else {
                let message = format_args!("'{name}' can reach its end without returning a value");
                self.warn(Warning::ReturnType, closing_brace, message);
            }
        }
        for &case in &walk.fallen_into {
            let help = "end the case before it with 'break;', or with '__attribute__((fallthrough));' if you mean it";
            self.advise(Warning::ImplicitFallthrough, unit[case].span, "control falls through to this case", help);
        }
        self.warn_of_early_reads(walk);
    }

    /// Warns if the function can end, but not without calling itself first.
    pub(super) fn check_recursion(&self, id: FunctionId) {
        let Some(definition) = &self.unit[id].definition else { return };
        let can_end = |barrier| {
            let mut walk = Walk::new(self);
            walk.barrier = barrier;
            !walk.settle(definition.body) || walk.has_left || walk.state.is_some()
        };
        if self.is_enabled(Warning::InfiniteRecursion, definition.span)
            && self.expressions().any(|expr| matches!(self.unit[expr].kind, ExprKind::Function(named) if named == id))
            && !can_end(Some(id))
            && can_end(None)
        {
            let message =
                format_args!("every path through '{}' calls it again", self.interner.text(self.unit[id].name));
            self.warn(Warning::InfiniteRecursion, self.unit[definition.body].span.start, message);
        }
    }

    fn warn_of_early_reads(&self, mut walk: Walk) {
        let unit = self.unit;
        let mut reported: FxHashSet<VariableId> = walk.early_reads.keys().copied().collect();
        for (variable, read, node) in walk.doubtful_reads {
            if reported.contains(&variable) {
                continue;
            }
            for Choice { span, description } in walk.trail.culprits(node, walk.bits[&variable]) {
                reported.insert(variable);
                let message = format!("'{}' is used without a value whenever {description}", self.name_of(variable));
                self.report(
                    Diagnostic::warning(Warning::SometimesUninitialized, span, message)
                        .with_note(unit[read].span, "it is used here"),
                );
            }
        }
        for (variable, read) in walk.early_reads {
            let message = format!("'{}' is used here before it has been given a value", self.name_of(variable));
            self.report(
                Diagnostic::warning(Warning::Uninitialized, unit[read].span, message)
                    .with_note(unit[variable].span, "it is declared here"),
            );
        }
    }

    pub(super) fn live_expressions(&self) -> FxHashSet<ExprId> {
        let mut walk = Walk::new(self);
        walk.live = Some(FxHashSet::default());
        match self.function.and_then(|function| self.unit[function].definition.as_ref()) {
            Some(definition) => {
                walk.settle(definition.body);
            }
            None => {
                for variable in self.variables() {
                    if let Some(value) = self.unit[variable].initializer {
                        walk.expression(value);
                    }
                }
            }
        }
        walk.live.unwrap_or_default()
    }
}
