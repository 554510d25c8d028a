//! Follows control through a function, to find what is reached and which variables have values there.
//!
//! The walk goes over the tree in source order, carrying what may have been written so far. A jump leaves its state
//! at its target. If that changes a target which the walk has already passed, the walk is made again.
//!
//! In `int x; while (c) { use(x); x = 1; }` the first walk comes to `use(x)` with `x` never written. The jump back to
//! the loop's start then brings a state in which it is, so there is a second walk. That finds `x` written on some paths
//! only, changes no target, and is the last.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Linter;
use super::trail::{Choice, Trail, TrailNode, TrailNodeId};
use crate::sema::constant::{Leniency, evaluate_truth};
use crate::sema::tree::{
    AttributeFlags, CaseId, CastKind, ExprId, ExprKind, FunctionId, LabelId, Local, StmtId, StmtKind, Storage, Unit,
    VariableId,
};
use crate::source::Span;

/// Only a long chain of backward jumps needs more, and such a function gets no warnings from here.
const MOST_WALKS: usize = 16;

/// `None` where no path leads.
type State = Option<Paths>;

/// What holds on at least one of the paths to a point. Each tracked variable has a bit.
#[derive(Clone, Copy, Default)]
pub(super) struct Paths {
    written: u128,
    unwritten: u128,
    /// The last thing passed is neither a case label nor a `fallthrough` attribute.
    has_run: bool,
    /// The latest node of the trail, which is kept only if variables are tracked.
    node: Option<TrailNodeId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Target {
    Label(LabelId),
    LoopStart(StmtId),
}

pub(super) struct Walk<'a> {
    linter: &'a Linter<'a>,
    unit: &'a Unit,
    pub state: State,
    pub bits: FxHashMap<VariableId, u128>,
    /// What jumps have brought to each target, and whether this walk has passed it.
    targets: FxHashMap<Target, (State, bool)>,
    must_walk_again: bool,
    breaks: State,
    continues: State,
    /// The fork of the innermost switch, and the one case that a constant condition selects.
    switch: (State, Option<CaseId>),
    /// The first read of each variable that no write can come before.
    pub early_reads: FxHashMap<VariableId, ExprId>,
    /// The reads that only some paths have a write before.
    pub doubtful_reads: Vec<(VariableId, ExprId, TrailNodeId)>,
    pub trail: Trail,
    pub fallen_into: Vec<CaseId>,
    /// No path goes past a call to this function.
    pub barrier: Option<FunctionId>,
    /// Some path has reached a `return`, or a call that never returns.
    pub has_left: bool,
    pub live: Option<FxHashSet<ExprId>>,
}

impl<'a> Walk<'a> {
    pub fn new(linter: &'a Linter<'a>) -> Self {
        Walk {
            linter,
            unit: linter.unit,
            state: Some(Paths::default()),
            bits: FxHashMap::default(),
            targets: FxHashMap::default(),
            must_walk_again: false,
            breaks: None,
            continues: None,
            switch: (None, None),
            early_reads: FxHashMap::default(),
            doubtful_reads: Vec::new(),
            trail: Trail::default(),
            fallen_into: Vec::new(),
            barrier: None,
            has_left: false,
            live: None,
        }
    }

    /// Tracks as many scalars without an initializer as a [`State`] has bits.
    pub fn track_variables(&mut self) {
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
    pub fn settle(&mut self, body: StmtId) -> bool {
        for _ in 0..MOST_WALKS {
            self.state = Some(Paths::default());
            self.must_walk_again = false;
            self.early_reads.clear();
            self.doubtful_reads.clear();
            self.fallen_into.clear();
            self.trail = Trail::default();
            for (known, is_passed) in self.targets.values_mut() {
                *known = known.map(|paths| Paths { node: None, ..paths });
                *is_passed = false;
            }
            self.statement(body);
            if !self.must_walk_again {
                return true;
            }
        }
        false
    }

    fn jump(&mut self, target: Target) {
        let (known, is_passed) = self.targets.get(&target).copied().unwrap_or_default();
        let joined = self.join(known, self.state);
        let facts = |state: State| state.map(|paths| (paths.written, paths.unwritten));
        self.must_walk_again |= is_passed && facts(joined) != facts(known);
        self.targets.insert(target, (joined, is_passed));
    }

    fn arrive(&mut self, target: Target) {
        let (known, _) = self.targets.get(&target).copied().unwrap_or_default();
        self.state = self.join(self.state, known);
        self.targets.insert(target, (self.state, true));
    }

    fn join(&mut self, first: State, second: State) -> State {
        let (Some(first), Some(second)) = (first, second) else { return first.or(second) };
        let node = match (first.node, second.node) {
            (Some(first), Some(second)) if first != second => {
                Some(self.trail.nodes.push(TrailNode::Join(first, second)))
            }
            (first, second) => first.or(second),
        };
        Some(Paths {
            written: first.written | second.written,
            unwritten: first.unwritten | second.unwritten,
            has_run: first.has_run || second.has_run,
            node,
        })
    }

    /// Adds to the trail, unless every variable has its value.
    fn after(&mut self, state: State, node: impl FnOnce(Paths) -> Option<TrailNode>) -> State {
        let mut paths = state?;
        paths.node = match node(paths) {
            Some(node) if paths.unwritten != 0 => Some(self.trail.nodes.push(node)),
            _ => None,
        };
        Some(paths)
    }

    fn fork(&mut self, arms: usize) -> State {
        self.after(self.state, |paths| Some(TrailNode::Fork { arms, written: paths.written, previous: paths.node }))
    }

    fn arm(&mut self, fork: State, choice: Option<Choice>) -> State {
        self.after(fork, |paths| Some(TrailNode::Arm { fork: paths.node?, choice }))
    }

    /// The variables get values, or lose them by being declared anew.
    fn change(&mut self, variables: u128, have_values: bool) {
        if variables == 0 {
            return;
        }
        let Some(paths) = &mut self.state else { return };
        if have_values {
            paths.written |= variables;
            paths.unwritten &= !variables;
        } else {
            paths.unwritten |= variables;
            paths.written &= !variables;
        }
        self.state = self.after(self.state, |paths| Some(TrailNode::Change { variables, previous: paths.node }));
    }

    fn bit_of(&self, variable: VariableId) -> u128 {
        self.bits.get(&variable).copied().unwrap_or(0)
    }

    fn set_has_run(&mut self, has_run: bool) {
        if let Some(paths) = &mut self.state {
            paths.has_run = has_run;
        }
    }

    fn statement(&mut self, id: StmtId) {
        let unit = self.unit;
        match unit[id].kind {
            StmtKind::Null if unit.fallthroughs.binary_search(&id).is_ok() => self.set_has_run(false),
            StmtKind::Null => {}
            StmtKind::Expr(expr) => self.expression(expr),
            StmtKind::Block { items, .. } => {
                for &item in &unit[items] {
                    self.statement(item);
                }
            }
            StmtKind::Declaration(locals) => {
                for &local in &unit[locals] {
                    self.declaration(local);
                }
            }
            StmtKind::If { condition, then, otherwise } => {
                self.either(
                    condition,
                    |walk| walk.statement(then),
                    |walk| {
                        if let Some(otherwise) = otherwise {
                            walk.statement(otherwise);
                        }
                    },
                );
            }
            StmtKind::While { condition, body, .. } => self.repeat(id, Some(condition), body, None, None),
            StmtKind::Do { body, condition, .. } => self.repeat(id, None, body, None, Some(condition)),
            StmtKind::For { init, condition, step, body, .. } => {
                if let Some(init) = init {
                    self.statement(init);
                }
                self.repeat(id, condition, body, step, None);
            }
            StmtKind::Switch { condition, body, cases } => self.switch(condition, body, &unit[cases]),
            StmtKind::Case { case, body } => {
                self.enter_case(case);
                self.set_has_run(!matches!(unit[body].kind, StmtKind::Case { .. }));
                self.statement(body);
            }
            StmtKind::Label { label, body } => {
                self.arrive(Target::Label(label));
                // A label on a case says that it is meant to be reached from elsewhere.
                if matches!(unit[body].kind, StmtKind::Case { .. }) {
                    self.set_has_run(false);
                }
                self.statement(body);
            }
            StmtKind::Asm(asm) => {
                for operand in unit[asm].inputs.iter().chain(&unit[asm].outputs) {
                    self.expression(operand.expr);
                }
                if !unit[asm].labels.is_empty() {
                    self.state = self.after(self.state, |_| None);
                }
                for &label in &unit[asm].labels {
                    self.jump(Target::Label(label));
                }
            }
            StmtKind::Break => {
                self.breaks = self.join(self.breaks, self.state);
                self.state = None;
            }
            StmtKind::Continue => {
                self.continues = self.join(self.continues, self.state);
                self.state = None;
            }
            StmtKind::Goto(label) => self.leave_for([label]),
            StmtKind::IndirectGoto(target) => {
                self.expression(target);
                // Which label it goes to is unknown, so no earlier branch is sure to lead to any of them.
                self.state = self.after(self.state, |_| None);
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
                if let Some(value) = value {
                    self.expression(value);
                }
                self.has_left |= self.state.take().is_some();
            }
        }
    }

    fn leave_for(&mut self, labels: impl IntoIterator<Item = LabelId>) {
        for label in labels {
            self.jump(Target::Label(label));
        }
        self.state = None;
    }

    fn declaration(&mut self, local: Local) {
        let Local::Variable(variable) = local else { return };
        if let Some(initializer) = self.unit[variable].initializer {
            self.expression(initializer);
        } else {
            self.change(self.bit_of(variable), false);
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
        let first_exit = test_before.and_then(|condition| self.branch(condition, self.unit[condition].span));
        self.statement(body);
        self.state = self.join(self.state, self.continues);
        if let Some(step) = step {
            self.expression(step);
        }
        let last_exit = test_after.and_then(|condition| self.branch(condition, self.unit[condition].span));
        self.jump(Target::LoopStart(id));
        let exits = self.join(first_exit, last_exit);
        self.state = self.join(self.breaks, exits);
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
        // As in clang, an enumeration is taken to hold one of its enumerators.
        let is_exhaustive = default.or(selected).is_some()
            || self.linter.unhandled_enumerators(condition, cases).is_some_and(|missing| missing.is_empty());
        let fork = self.fork(if selected.is_some() { 1 } else { cases.len() + usize::from(!is_exhaustive) });
        let outer = (self.breaks.take(), std::mem::replace(&mut self.switch, (fork, selected)));
        self.state = None;
        self.statement(body);
        let skipped = if is_exhaustive { None } else { self.arm(fork, None) };
        let finished = self.join(self.state, self.breaks);
        self.state = self.join(finished, skipped);
        self.set_has_run(true);
        (self.breaks, self.switch) = outer;
    }

    fn enter_case(&mut self, case: CaseId) {
        if self.state.is_some_and(|paths| paths.has_run) {
            self.fallen_into.push(case);
        }
        let (fork, selected) = self.switch;
        let choice = Choice { span: self.unit[case].span, description: "this case is taken" };
        if selected.is_none() || selected == Some(case) {
            let chosen = self.arm(fork, Some(choice));
            self.state = self.join(self.state, chosen);
        }
    }

    fn either(&mut self, condition: ExprId, then: impl FnOnce(&mut Self), otherwise: impl FnOnce(&mut Self)) {
        let if_false = self.branch(condition, self.unit[condition].span);
        then(self);
        let after_then = std::mem::replace(&mut self.state, if_false);
        otherwise(self);
        self.state = self.join(self.state, after_then);
    }

    /// Goes on where the condition is true, and returns the state where it is false. `whole` is the condition
    /// that this one ends.
    fn branch(&mut self, condition: ExprId, whole: Span) -> State {
        match self.unit[condition].kind {
            ExprKind::Logical { is_and: true, left, right } => {
                let if_left_false = self.branch(left, self.unit[left].span);
                let if_right_false = self.branch(right, whole);
                self.join(if_left_false, if_right_false)
            }
            ExprKind::Logical { is_and: false, left, right } => {
                let if_left_false = self.branch(left, self.unit[left].span);
                let if_left_true = std::mem::replace(&mut self.state, if_left_false);
                let if_false = self.branch(right, whole);
                self.state = self.join(self.state, if_left_true);
                if_false
            }
            _ => {
                self.expression(condition);
                match evaluate_truth(self.unit, condition, Leniency::Undefined) {
                    Some(true) => None,
                    Some(false) => self.state.take(),
                    None => {
                        let fork = self.fork(2);
                        self.state =
                            self.arm(fork, Some(Choice { span: whole, description: "this condition is true" }));
                        self.arm(fork, Some(Choice { span: whole, description: "this condition is false" }))
                    }
                }
            }
        }
    }

    pub fn expression(&mut self, id: ExprId) {
        let unit = self.unit;
        if let Some(live) = self.live.as_mut()
            && self.state.is_some()
        {
            live.insert(id);
        }
        self.set_has_run(true);
        match unit[id].kind {
            ExprKind::Cast { kind: CastKind::ToVoid, operand, .. }
                if matches!(unit[unit.without_casts(operand)].kind, ExprKind::Variable(_)) => {}
            ExprKind::SizeOf { .. } => {}
            ExprKind::Cast { kind: CastKind::Load, operand, .. } | ExprKind::IncDec { operand, .. } => {
                self.read(operand)
            }
            ExprKind::CompoundAssign { target, value, .. } => {
                self.expression(value);
                self.read(target);
            }
            ExprKind::Assign { target, value } => {
                self.expression(value);
                self.expression(target);
            }
            // Whatever names a variable without reading it may write it.
            ExprKind::Variable(variable) => self.change(self.bit_of(variable), true),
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
        let id = unit.direct_callee(callee);
        let function = id.map(|id| &unit[id]);
        if function.and_then(|function| function.builtin).is_none_or(|builtin| builtin.evaluates_arguments()) {
            unit.for_each_operand(call, |operand| self.expression(operand));
        }
        // Anything may have happened before `setjmp` returns again.
        if function.is_some_and(|function| function.attributes.has(AttributeFlags::RETURNS_TWICE)) {
            self.change(u128::MAX, true);
        }
        let signature = unit.types.pointee(unit.type_of(callee)).and_then(|ty| unit.types.signature(ty));
        if signature.is_some_and(|signature| signature.is_noreturn)
            || function.is_some_and(|function| function.attributes.has(AttributeFlags::NORETURN))
        {
            self.has_left |= self.state.take().is_some();
        } else if id.is_some() && id == self.barrier {
            self.state = None;
        }
    }

    fn read(&mut self, lvalue: ExprId) {
        let ExprKind::Variable(variable) = self.unit[lvalue].kind else { return self.expression(lvalue) };
        let bit = self.bit_of(variable);
        if bit == 0 {
            return;
        }
        match self.state {
            Some(paths) if paths.written & bit == 0 => {
                self.early_reads.entry(variable).or_insert(lvalue);
            }
            Some(Paths { unwritten, node: Some(node), .. }) if unwritten & bit != 0 => {
                self.doubtful_reads.push((variable, lvalue, node))
            }
            _ => {}
        }
    }
}
