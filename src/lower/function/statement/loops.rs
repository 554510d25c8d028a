//! `while`, `do` and `for`, and the `!llvm.loop` metadata on the branches that repeat them.

use super::jump::Destination;
use crate::ir::{self, Metadata, NodeId, Value};
use crate::lower::function::FunctionLowering;
use crate::lower::reason::Reason;
use crate::options::Standard;
use crate::preprocess::LoopHint;
use crate::sema::constant::{self, Leniency};
use crate::sema::tree::{Child, ExprId, LoopHintsId, StmtId};

impl FunctionLowering<'_, '_> {
    pub fn while_loop(&mut self, id: StmtId, condition: ExprId, body: StmtId, hints: Option<LoopHintsId>) {
        let (head, exit) = (self.new_destination("while.cond"), self.new_destination("while.end"));
        self.start_block(head.block);
        let metadata = self.loop_metadata(id, Some(condition), hints);
        let is_endless = self.with_loop_targets(exit, head, metadata, |this| {
            let (truth, body_block) = (this.truth(condition), this.new_block("while.body"));
            let is_endless = this.is_constant(truth, true);
            if !is_endless {
                this.because(Reason::Condition).conditional_branch(truth, body_block, exit.block);
            }
            this.start_block(body_block);
            this.substatement(body);
            is_endless
        });
        self.repeat(id, head, metadata);
        self.start_block_if_reached(exit.block);
        if is_endless {
            self.remove_if_forwarding(head.block);
        }
    }

    pub fn do_loop(&mut self, id: StmtId, body: StmtId, condition: ExprId, hints: Option<LoopHintsId>) {
        let (exit, test) = (self.new_destination("do.end"), self.new_destination("do.cond"));
        let head = self.new_block("do.body");
        self.start_block(head);
        let truth = self.with_loop_targets(exit, test, None, |this| {
            this.substatement(body);
            this.start_block(test.block);
            this.truth(condition)
        });
        let runs_once = self.is_constant(truth, false);
        if !runs_once {
            let metadata = self.loop_metadata(id, Some(condition), hints);
            let branch = self.because(Reason::LoopBack).conditional_branch(truth, head, exit.block);
            self.mark_back_edge(Some(branch), metadata);
        }
        self.start_block(exit.block);
        if runs_once {
            self.remove_if_forwarding(test.block);
        }
    }

    pub fn for_loop(
        &mut self,
        id: StmtId,
        init: Option<StmtId>,
        condition: Option<ExprId>,
        step: Option<ExprId>,
        body: StmtId,
        hints: Option<LoopHintsId>,
    ) {
        let (exit, extent) = (self.new_destination("for.end"), self.extent(Child::Stmt(id)));
        self.module.open_debug_scope(extent.start);
        self.block_scoped(|this| {
            this.statements(init.as_slice());
            let head = this.new_destination("for.cond");
            this.start_block(head.block);
            let metadata = this.loop_metadata(id, condition, hints);
            let next = if step.is_some() { this.new_destination("for.inc") } else { head };
            this.module.open_debug_scope(extent.start);
            this.block_scoped(|this| {
                this.with_loop_targets(exit, next, metadata.filter(|_| step.is_none()), |this| {
                    if let Some(condition) = condition {
                        this.test_for_condition(condition, exit);
                    }
                    this.substatement(body);
                    if let Some(step) = step {
                        this.start_block(next.block);
                        this.module.locate(this.unit[step].span.start);
                        this.expression_statement(step);
                    }
                });
            });
            this.repeat(id, head, metadata);
        });
        self.start_block_if_reached(exit.block);
        self.module.close_debug_scope(extent.end);
        self.module.close_debug_scope(extent.end);
    }

    fn test_for_condition(&mut self, condition: ExprId, exit: Destination) {
        let has_cleanups = exit.depth != Some(self.cleanups.depth());
        let way_out = if has_cleanups { self.new_block("for.cond.cleanup") } else { exit.block };
        let (body, truth) = (self.new_block("for.body"), self.truth(condition));
        self.because(Reason::Condition).conditional_branch(truth, body, way_out);
        if has_cleanups {
            self.start_block(way_out);
            self.jump(exit);
        }
        self.start_block(body);
    }

    fn with_loop_targets<T>(
        &mut self,
        exit: Destination,
        next: Destination,
        metadata: Option<NodeId>,
        lower: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let jumps = &mut self.jumps;
        let outer = (jumps.break_target.replace(exit), jumps.continue_target.replace(next), jumps.continue_metadata);
        jumps.continue_metadata = metadata;
        let lowered = lower(self);
        (self.jumps.break_target, self.jumps.continue_target, self.jumps.continue_metadata) = outer;
        lowered
    }

    fn repeat(&mut self, id: StmtId, head: Destination, metadata: Option<NodeId>) {
        self.module.locate(self.unit[id].span.start);
        self.because(Reason::LoopBack);
        let branch = self.branch_to(head.block);
        self.mark_back_edge(branch, metadata);
    }

    fn is_constant(&self, truth: Value, expected: bool) -> bool {
        self.module.ir.as_unsigned(truth) == Some(expected.into())
    }

    fn loop_metadata(&mut self, id: StmtId, condition: Option<ExprId>, hints: Option<LoopHintsId>) -> Option<NodeId> {
        let mut properties = self.loop_locations(id);
        // C11 6.8.5p6 lets a loop be assumed to end, unless its condition is constant.
        let is_variable = |condition| constant::evaluate_integer(self.unit, condition, Leniency::Exact).is_none();
        if self.module.dialect.standard >= Standard::C11 && condition.is_some_and(is_variable) {
            properties.push(property(self.ir(), "llvm.loop.mustprogress", None));
        }
        let mut requests = Requests::default();
        hints.iter().flat_map(|&hints| &self.unit[hints]).for_each(|&hint| requests.add(hint));
        let options = self.module.options;
        if options.optimization.is_on() && !options.unrolls_loops && requests.unroll_count.is_none() {
            requests.unroll.get_or_insert(Unroll::Never);
        }
        (!properties.is_empty() || requests != Requests::default()).then(|| requests.describe(self.ir(), properties))
    }
}

/// What pragmas ask of a loop.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Requests {
    unroll: Option<Unroll>,
    unroll_count: Option<u32>,
    vectorize: bool,
    /// The width, and whether the pragma gave it as a number.
    vector_width: Option<(u32, bool)>,
    interleave_count: Option<u32>,
    distribute: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Unroll {
    Never,
    Partly,
    Fully,
}

impl Requests {
    fn add(&mut self, hint: LoopHint) {
        match hint {
            LoopHint::Unroll(false) | LoopHint::UnrollCount(0 | 1) => self.unroll = Some(Unroll::Never),
            LoopHint::Unroll(true) => self.unroll = Some(Unroll::Partly),
            LoopHint::UnrollFull => self.unroll = Some(Unroll::Fully),
            LoopHint::UnrollCount(count) => self.unroll_count = Some(count),
            LoopHint::Vectorize(true) | LoopHint::Interleave(true) => self.vectorize = true,
            LoopHint::Vectorize(false) => self.vector_width = Some((1, false)),
            LoopHint::VectorizeWidth(width) => self.vector_width = Some((width, true)),
            LoopHint::Interleave(false) => self.interleave_count = Some(1),
            LoopHint::InterleaveCount(count) => self.interleave_count = Some(count),
            LoopHint::Distribute(is_wanted) => self.distribute = Some(is_wanted),
        }
    }

    /// A node names the first transformation that is wanted. The later ones are in a follow-up node for its result.
    fn describe(self, ir: &mut ir::Builder, mut properties: Vec<Metadata>) -> NodeId {
        match self.unroll {
            Some(Unroll::Fully) => {
                properties.push(property(ir, "llvm.loop.unroll.full", None));
                return ir.metadata.self_referential(&properties);
            }
            Some(Unroll::Never) => properties.push(property(ir, "llvm.loop.unroll.disable", None)),
            _ => {}
        }
        if let Some(is_wanted) = self.distribute {
            let follows = is_wanted && (self.is_vectorized() || self.is_partly_unrolled());
            let later = follows.then(|| self.describe_vectorizing(ir, properties.clone()));
            properties.push(number_property(ir, "llvm.loop.distribute.enable", ir::Type::I1, is_wanted.into()));
            if is_wanted {
                properties.extend(later.map(|later| follow_up(ir, "llvm.loop.distribute.followup_all", later)));
                return ir.metadata.self_referential(&properties);
            }
        }
        self.describe_vectorizing(ir, properties)
    }

    fn describe_vectorizing(self, ir: &mut ir::Builder, mut properties: Vec<Metadata>) -> NodeId {
        if !self.is_vectorized() {
            return self.describe_unrolling(ir, properties);
        }
        let later = self.is_partly_unrolled().then(|| {
            let done = property(ir, "llvm.loop.isvectorized", None);
            self.describe_unrolling(ir, [&properties[..], &[done]].concat())
        });
        if let Some((width, is_explicit)) = self.vector_width {
            properties.push(number_property(ir, "llvm.loop.vectorize.width", ir::Type::I32, width));
            if is_explicit {
                properties.push(number_property(ir, "llvm.loop.vectorize.scalable.enable", ir::Type::I1, 0));
            }
        }
        if let Some(count) = self.interleave_count {
            properties.push(number_property(ir, "llvm.loop.interleave.count", ir::Type::I32, count));
        }
        if self.vectorize || self.vector_width.is_some_and(|(width, _)| width > 1) {
            properties.push(number_property(ir, "llvm.loop.vectorize.enable", ir::Type::I1, 1));
        }
        properties.extend(later.map(|later| follow_up(ir, "llvm.loop.vectorize.followup_all", later)));
        ir.metadata.self_referential(&properties)
    }

    fn describe_unrolling(self, ir: &mut ir::Builder, mut properties: Vec<Metadata>) -> NodeId {
        if let Some(count) = self.unroll_count.filter(|_| self.is_partly_unrolled()) {
            properties.push(number_property(ir, "llvm.loop.unroll.count", ir::Type::I32, count));
        }
        if self.unroll == Some(Unroll::Partly) {
            properties.push(property(ir, "llvm.loop.unroll.enable", None));
        }
        ir.metadata.self_referential(&properties)
    }

    fn is_vectorized(self) -> bool {
        self.vectorize || self.vector_width.is_some() || self.interleave_count.is_some()
    }

    fn is_partly_unrolled(self) -> bool {
        self.unroll.map_or(self.unroll_count.is_some(), |unroll| unroll == Unroll::Partly)
    }
}

fn property(ir: &mut ir::Builder, name: &str, value: Option<Metadata>) -> Metadata {
    let operands = Vec::from_iter([ir.metadata.string(name)].into_iter().chain(value));
    Metadata::Node(ir.metadata.tuple(operands))
}

fn number_property(ir: &mut ir::Builder, name: &str, ty: ir::Type, number: u32) -> Metadata {
    let number = Metadata::Constant(ir.integer(ty, number.into()));
    property(ir, name, Some(number))
}

fn follow_up(ir: &mut ir::Builder, name: &str, later: NodeId) -> Metadata {
    property(ir, name, Some(Metadata::Node(later)))
}
