//! `while`, `do` and `for`, and the `!llvm.loop` metadata on the branches that repeat them.

use super::jump::JumpTargets;
use super::likelihood::Likelihood;
use crate::ir::{InstructionId, NodeId, Value};
use crate::lower::emit::loop_hints::{LoopRequests, property};
use crate::lower::function::FunctionLowering;
use crate::lower::function::cleanup::Destination;
use crate::lower::reason::Reason;
use crate::options::Standard;
use crate::sema::constant::{self, Leniency};
use crate::sema::tree::{Child, ExprId, LoopHintsId, StmtId};
use crate::version::Difference;

impl FunctionLowering<'_, '_> {
    pub fn while_loop(&mut self, id: StmtId, condition: ExprId, body: StmtId, hints: Option<LoopHintsId>) {
        let head = self.new_destination("while.cond");
        let exit = self.new_destination("while.end");
        self.ir().start_block(head.block);
        let metadata = self.loop_metadata(id, Some(condition), hints);
        let is_endless = self.with_loop_targets(exit, head, metadata, |this| {
            let truth = this.truth_of_full_expression(condition);
            let body_block = this.ir().new_block("while.body");
            let is_endless = this.is_constant(truth, true);
            if !is_endless {
                let truth = this.expecting(truth, this.likelihood(body));
                let branch = this.because(Reason::Condition).conditional_branch(truth, body_block, exit.block);
                this.mark_loop_test(truth, branch);
            }
            this.ir().start_block(body_block);
            this.substatement(body);
            is_endless
        });
        self.repeat(id, head, metadata);
        self.ir().start_block_if_reached(exit.block);
        if is_endless && self.cleanups.depth() == 0 {
            self.ir().remove_if_forwarding(head.block);
        }
    }

    pub fn do_loop(&mut self, id: StmtId, body: StmtId, condition: ExprId, hints: Option<LoopHintsId>) {
        let exit = self.new_destination("do.end");
        let test = self.new_destination("do.cond");
        let head = self.ir().new_block("do.body");
        self.ir().start_block(head);
        let truth = self.with_loop_targets(exit, test, None, |this| {
            this.substatement(body);
            this.ir().start_block(test.block);
            this.truth_of_full_expression(condition)
        });
        let runs_once = self.is_constant(truth, false);
        if !runs_once {
            let metadata = self.loop_metadata(id, Some(condition), hints);
            let branch = self.because(Reason::LoopBack).conditional_branch(truth, head, exit.block);
            self.mark_loop_test(truth, branch);
            self.mark_back_edge(Some(branch), metadata);
        }
        self.ir().start_block(exit.block);
        if runs_once && self.cleanups.depth() == 0 {
            self.ir().remove_if_forwarding(test.block);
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
        let exit = self.new_destination("for.end");
        let extent = self.extent(Child::Stmt(id));
        let is_scope =
            self.input.dialect.standard >= Standard::C99 || !self.input.target.clang.has(Difference::NoForScopeInC89);
        if is_scope {
            self.open_debug_scope(extent.start);
        }
        let mut end_of_body = None;
        self.block_scoped(|this| {
            this.statements(init.as_slice());
            let head = this.new_destination("for.cond");
            this.ir().start_block(head.block);
            let metadata = this.loop_metadata(id, condition, hints);
            let next = if step.is_some() { this.new_destination("for.inc") } else { head };
            this.open_debug_scope(extent.start);
            this.block_scoped(|this| {
                // Without a step, `continue` is itself a back edge.
                let continue_metadata = if step.is_none() { metadata } else { None };
                this.with_loop_targets(exit, next, continue_metadata, |this| {
                    if let Some(condition) = condition {
                        this.test_for_condition(condition, exit, this.likelihood(body));
                    }
                    this.substatement(body);
                    end_of_body = this.module.ir.current_block();
                    if let Some(step) = step {
                        this.ir().start_block(next.block);
                        this.locate(this.unit[step].span.start);
                        this.expression_statement(step);
                    }
                });
            });
            this.repeat(id, head, metadata);
        });
        self.ir().start_block_if_reached(exit.block);
        self.close_debug_scope(extent.end);
        if is_scope {
            self.close_debug_scope(extent.end);
        }
        // A debugger stops at the body's closing brace.
        if let Some(branch) = end_of_body.and_then(|block| self.module.ir.body.terminator(block)) {
            self.ir().mark_own_atom(branch, None);
        }
    }

    fn test_for_condition(&mut self, condition: ExprId, exit: Destination, likelihood: Likelihood) {
        let has_cleanups = exit.depth != Some(self.cleanups.depth());
        let way_out = if has_cleanups { self.ir().new_block("for.cond.cleanup") } else { exit.block };
        let body = self.ir().new_block("for.body");
        let truth = self.truth_of_full_expression(condition);
        let truth = self.expecting(truth, likelihood);
        let branch = self.because(Reason::Condition).conditional_branch(truth, body, way_out);
        self.mark_loop_test(truth, branch);
        if has_cleanups {
            self.ir().start_block(way_out);
            self.jump(exit);
        }
        self.ir().start_block(body);
    }

    /// The test and the branch are on different lines as often as not, and a debugger stops at both.
    fn mark_loop_test(&mut self, truth: Value, branch: InstructionId) {
        self.ir().mark_own_atom(truth, None);
        self.ir().mark_own_atom(branch, None);
    }

    fn with_loop_targets<T>(
        &mut self,
        exit: Destination,
        next: Destination,
        metadata: Option<NodeId>,
        lower: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let targets = JumpTargets { on_break: Some(exit), on_continue: Some(next), continue_metadata: metadata };
        let outer = std::mem::replace(&mut self.jump_targets, targets);
        let lowered = lower(self);
        self.jump_targets = outer;
        lowered
    }

    fn repeat(&mut self, id: StmtId, head: Destination, metadata: Option<NodeId>) {
        self.locate(self.unit[id].span.start);
        self.because(Reason::LoopBack);
        let branch = self.ir().branch_to(head.block);
        self.mark_back_edge(branch, metadata);
    }

    fn is_constant(&self, truth: Value, expected: bool) -> bool {
        self.module.ir.as_unsigned(truth) == Some(expected.into())
    }

    fn loop_metadata(&mut self, id: StmtId, condition: Option<ExprId>, hints: Option<LoopHintsId>) -> Option<NodeId> {
        let mut properties = self.loop_locations(id);
        // C11 6.8.5p6 lets a loop be assumed to end, unless its condition is constant.
        let is_variable = |condition| constant::evaluate_integer(self.unit, condition, Leniency::Exact).is_none();
        let may_assume = self.input.dialect.standard >= Standard::C11 && self.input.options.finite_loops;
        if may_assume && condition.is_some_and(is_variable) {
            properties.push(property(self.ir(), "llvm.loop.mustprogress", None));
        }
        let mut requests = LoopRequests::default();
        if let Some(hints) = hints {
            for &hint in &self.unit[hints] {
                requests.add(hint);
            }
        }
        let options = self.input.options;
        if options.optimization.is_on() && !options.unrolls_loops {
            requests.disable_default_unrolling();
        }
        if properties.is_empty() && requests == LoopRequests::default() {
            return None;
        }
        Some(requests.describe(self.ir(), properties))
    }
}
