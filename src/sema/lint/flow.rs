//! Follows control through a function, to find dead code, a missing `return` and variables read before any write.
//!
//! The walk goes over the tree in source order, carrying what may have been written so far. A jump leaves its state
//! at its target. If that changes a target which the walk has already passed, the walk is made again.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Linter;
use crate::sema::constant::{Leniency, evaluate_truth};
use crate::sema::tree::{
    AttributeFlags, CaseId, CastKind, ExprId, ExprKind, FunctionId, LabelId, Local, StmtId, StmtKind, Storage, Unit,
    VariableId,
};
use crate::source::{Diagnostic, Warning};

/// Only a long chain of backward jumps needs more, and such a function gets no warnings from here.
const MOST_WALKS: usize = 16;

/// One bit for each tracked variable that some path to here has written. `None` where no path leads.
type State = Option<u128>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Target {
    Label(LabelId),
    LoopStart(StmtId),
}

impl Linter<'_> {
    pub(super) fn check_flow(&self, id: FunctionId) {
        let (unit, function) = (self.unit, &self.unit[id]);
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
        if self.is_enabled(Warning::Uninitialized, definition.span) {
            walk.track_variables();
        }
        if !checks_end && walk.bits.is_empty() || !walk.settle(definition.body) {
            return;
        }
        if checks_end && walk.state.is_some() {
            let name = self.interner.text(function.name);
            match is_noreturn {
                true => self.warn(
                    Warning::InvalidNoreturn,
                    closing_brace,
                    format_args!("'{name}' is declared not to return, but can reach its end"),
                ),
                false => self.warn(
                    Warning::ReturnType,
                    closing_brace,
                    format_args!("'{name}' can reach its end without returning a value"),
                ),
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
        let mut walk = Walk { live: Some(FxHashSet::default()), ..Walk::new(self) };
        match self.function.and_then(|function| self.unit[function].definition.as_ref()) {
            Some(definition) => _ = walk.settle(definition.body),
            None => self
                .variables()
                .filter_map(|variable| self.unit[variable].initializer)
                .for_each(|value| walk.expression(value)),
        }
        walk.live.unwrap_or_default()
    }
}

struct Walk<'a> {
    linter: &'a Linter<'a>,
    unit: &'a Unit,
    state: State,
    bits: FxHashMap<VariableId, u128>,
    /// What jumps have brought to each target, and whether this walk has passed it.
    targets: FxHashMap<Target, (State, bool)>,
    must_walk_again: bool,
    breaks: State,
    continues: State,
    /// The state at the innermost switch, and the one case that a constant condition selects.
    switch: (State, Option<CaseId>),
    /// The first read of each variable that no write can come before.
    early_reads: FxHashMap<VariableId, ExprId>,
    live: Option<FxHashSet<ExprId>>,
}

fn join(first: State, second: State) -> State {
    first.zip(second).map(|(first, second)| first | second).or(first).or(second)
}

impl<'a> Walk<'a> {
    fn new(linter: &'a Linter<'a>) -> Self {
        Walk {
            linter,
            unit: linter.unit,
            state: Some(0),
            bits: FxHashMap::default(),
            targets: FxHashMap::default(),
            must_walk_again: false,
            breaks: None,
            continues: None,
            switch: (None, None),
            early_reads: FxHashMap::default(),
            live: None,
        }
    }

    /// Tracks as many scalars without an initializer as a [`State`] has bits.
    fn track_variables(&mut self) {
        let candidates = self.linter.variables().filter(|&id| {
            let variable = &self.unit[id];
            let is_plain = self.unit.types.is_scalar(variable.ty)
                && !variable.ty.is_volatile()
                && variable.attributes.values().asm_label.is_none();
            variable.storage == Storage::Automatic && variable.initializer.is_none() && is_plain
        });
        self.bits = candidates.zip((0..u128::BITS).map(|index| 1 << index)).collect();
    }

    /// Returns whether the states came to rest.
    fn settle(&mut self, body: StmtId) -> bool {
        (0..MOST_WALKS).any(|_| {
            (self.state, self.must_walk_again) = (Some(0), false);
            self.early_reads.clear();
            self.targets.values_mut().for_each(|(_, is_passed)| *is_passed = false);
            self.statement(body);
            !self.must_walk_again
        })
    }

    fn jump(&mut self, target: Target) {
        let (known, is_passed) = self.targets.entry(target).or_default();
        let joined = join(*known, self.state);
        self.must_walk_again |= *is_passed && joined != *known;
        *known = joined;
    }

    fn arrive(&mut self, target: Target) {
        let (known, is_passed) = self.targets.entry(target).or_default();
        self.state = join(self.state, *known);
        (*known, *is_passed) = (self.state, true);
    }

    fn statement(&mut self, id: StmtId) {
        let unit = self.unit;
        match unit[id].kind {
            StmtKind::Null => {}
            StmtKind::Expr(expr) => self.expression(expr),
            StmtKind::Block { items, .. } => unit[items].iter().for_each(|&item| self.statement(item)),
            StmtKind::Declaration(locals) => unit[locals].iter().for_each(|&local| self.declaration(local)),
            StmtKind::If { condition, then, otherwise } => {
                self.either(
                    condition,
                    |walk| walk.statement(then),
                    |walk| otherwise.into_iter().for_each(|branch| walk.statement(branch)),
                );
            }
            StmtKind::While { condition, body, .. } => self.repeat(id, Some(condition), body, None, None),
            StmtKind::Do { body, condition, .. } => self.repeat(id, None, body, None, Some(condition)),
            StmtKind::For { init, condition, step, body, .. } => {
                init.into_iter().for_each(|init| self.statement(init));
                self.repeat(id, condition, body, step, None);
            }
            StmtKind::Switch { condition, body, cases } => self.switch(condition, body, &unit[cases]),
            StmtKind::Case { case, body } => {
                let (entry, selected) = self.switch;
                self.state = join(self.state, entry.filter(|_| selected.is_none_or(|selected| selected == case)));
                self.statement(body);
            }
            StmtKind::Label { label, body } => {
                self.arrive(Target::Label(label));
                self.statement(body);
            }
            StmtKind::Asm(asm) => {
                unit[asm].inputs.iter().chain(&unit[asm].outputs).for_each(|operand| self.expression(operand.expr));
                unit[asm].labels.iter().for_each(|&label| self.jump(Target::Label(label)));
            }
            StmtKind::Break => self.breaks = join(self.breaks, self.state.take()),
            StmtKind::Continue => self.continues = join(self.continues, self.state.take()),
            StmtKind::Goto(label) => self.leave_for([label]),
            StmtKind::IndirectGoto(target) => {
                self.expression(target);
                let definition = self.linter.function.and_then(|function| unit[function].definition.as_ref());
                self.leave_for(
                    definition
                        .into_iter()
                        .flat_map(|body| &body.labels)
                        .copied()
                        .filter(|&label| unit[label].is_address_taken),
                );
            }
            StmtKind::Return { value, .. } => {
                value.into_iter().for_each(|value| self.expression(value));
                self.state = None;
            }
        }
    }

    fn leave_for(&mut self, labels: impl IntoIterator<Item = LabelId>) {
        labels.into_iter().for_each(|label| self.jump(Target::Label(label)));
        self.state = None;
    }

    fn declaration(&mut self, local: Local) {
        let Local::Variable(variable) = local else { return };
        if let Some(initializer) = self.unit[variable].initializer {
            self.expression(initializer);
        } else if let (Some(written), Some(bit)) = (&mut self.state, self.bits.get(&variable)) {
            *written &= !bit;
        }
    }

    fn repeat(
        &mut self,
        id: StmtId,
        test_before: Option<ExprId>,
        body: StmtId,
        step: Option<ExprId>,
        test_after: Option<ExprId>,
    ) {
        let outer = (self.breaks.take(), self.continues.take());
        self.arrive(Target::LoopStart(id));
        let first_exit = test_before.and_then(|condition| self.branch(condition));
        self.statement(body);
        self.state = join(self.state, self.continues);
        step.into_iter().for_each(|step| self.expression(step));
        let last_exit = test_after.and_then(|condition| self.branch(condition));
        self.jump(Target::LoopStart(id));
        self.state = join(self.breaks, join(first_exit, last_exit));
        (self.breaks, self.continues) = outer;
    }

    fn switch(&mut self, condition: ExprId, body: StmtId, cases: &[CaseId]) {
        let unit = self.unit;
        self.expression(condition);
        let default = cases.iter().copied().find(|&case| unit[case].values.is_none());
        let selected = self.linter.constant(condition).and_then(|value| {
            cases
                .iter()
                .copied()
                .find(|&case| unit[case].values.is_some_and(|(first, last)| (first..=last).contains(&value)))
                .or(default)
        });
        let entry = self.state.take();
        let outer = (self.breaks.take(), std::mem::replace(&mut self.switch, (entry, selected)));
        self.statement(body);
        // As in clang, an enumeration is taken to hold one of its enumerators.
        let is_exhaustive = default.or(selected).is_some()
            || self.linter.unhandled_enumerators(condition, cases).is_some_and(|missing| missing.is_empty());
        self.state = join(join(self.state, self.breaks), entry.filter(|_| !is_exhaustive));
        (self.breaks, self.switch) = outer;
    }

    fn either(&mut self, condition: ExprId, then: impl FnOnce(&mut Self), otherwise: impl FnOnce(&mut Self)) {
        let if_false = self.branch(condition);
        then(self);
        let after_then = std::mem::replace(&mut self.state, if_false);
        otherwise(self);
        self.state = join(self.state, after_then);
    }

    /// Goes on where the condition is true, and returns the state where it is false.
    fn branch(&mut self, condition: ExprId) -> State {
        match self.unit[condition].kind {
            ExprKind::Logical { is_and: true, left, right } => {
                let if_left_false = self.branch(left);
                join(if_left_false, self.branch(right))
            }
            ExprKind::Logical { is_and: false, left, right } => {
                let if_left_false = self.branch(left);
                let if_left_true = std::mem::replace(&mut self.state, if_left_false);
                let if_false = self.branch(right);
                self.state = join(self.state, if_left_true);
                if_false
            }
            _ => {
                self.expression(condition);
                match evaluate_truth(self.unit, condition, Leniency::Undefined) {
                    Some(true) => None,
                    Some(false) => self.state.take(),
                    None => self.state,
                }
            }
        }
    }

    fn expression(&mut self, id: ExprId) {
        let unit = self.unit;
        if let Some(live) = self.live.as_mut().filter(|_| self.state.is_some()) {
            live.insert(id);
        }
        match unit[id].kind {
            ExprKind::Cast { kind: CastKind::ToVoid, operand, .. }
                if matches!(unit[unit.without_casts(operand)].kind, ExprKind::Variable(_)) => {}
            ExprKind::SizeOf { .. } => {}
            ExprKind::Cast { kind: CastKind::Load, operand, .. } | ExprKind::Step { operand, .. } => self.read(operand),
            ExprKind::CompoundAssign { target, value, .. } => {
                self.expression(value);
                self.read(target);
            }
            ExprKind::Assign { target, value } => {
                self.expression(value);
                self.expression(target);
            }
            // Whatever names a variable without reading it may write it.
            ExprKind::Variable(variable) => {
                self.state = self.state.map(|written| written | self.bits.get(&variable).unwrap_or(&0))
            }
            ExprKind::Logical { .. } => self.either(id, |_| {}, |_| {}),
            ExprKind::Conditional { condition, then, otherwise } => {
                self.either(condition, |walk| walk.expression(then), |walk| walk.expression(otherwise));
            }
            ExprKind::Statements(block) => self.statement(block),
            ExprKind::Call { callee, .. } => self.call(id, callee),
            _ => unit.for_each_operand(id, |operand| self.expression(operand)),
        }
    }

    fn call(&mut self, call: ExprId, callee: ExprId) {
        let unit = self.unit;
        let function = unit.direct_callee(callee).map(|function| &unit[function]);
        if function.and_then(|function| function.builtin).is_none_or(|builtin| builtin.evaluates_arguments()) {
            unit.for_each_operand(call, |operand| self.expression(operand));
        }
        let signature = unit.types.pointee(unit.type_of(callee)).and_then(|ty| unit.types.signature(ty));
        if signature.is_some_and(|signature| signature.is_noreturn)
            || function.is_some_and(|function| function.attributes.has(AttributeFlags::NORETURN))
        {
            self.state = None;
        }
    }

    fn read(&mut self, lvalue: ExprId) {
        let ExprKind::Variable(variable) = self.unit[lvalue].kind else { return self.expression(lvalue) };
        if self.state.zip(self.bits.get(&variable)).is_some_and(|(written, bit)| written & bit == 0) {
            self.early_reads.entry(variable).or_insert(lvalue);
        }
    }
}
