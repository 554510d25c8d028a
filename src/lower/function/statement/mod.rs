//! Statements, apart from loops, switches, jumps and declarations.

mod constant_switch;
pub mod jump;
pub mod likelihood;
mod loops;
pub mod switch;

use crate::lower::asm;
use crate::lower::function::search::{can_be_jumped_into, known_truth};
use crate::lower::function::{FunctionLowering, LValue, Shape, Slot};
use crate::lower::reason::{Reason, Subject};
use crate::sema::tree::{Child, ExprId, StmtId, StmtKind};
use crate::sema::types::Type;
use crate::source::Location;
use crate::version::Difference;

impl FunctionLowering<'_, '_> {
    pub fn statements(&mut self, statements: &[StmtId]) {
        for &statement in statements {
            self.statement(statement);
        }
    }

    pub fn statement(&mut self, id: StmtId) {
        let unit = self.unit;
        if !matches!(
            unit[id].kind,
            StmtKind::Null | StmtKind::Block { .. } | StmtKind::Label { .. } | StmtKind::Case { .. }
        ) {
            self.stop_at(id);
        }
        self.within(Subject::Statement(id), unit[id].span, |this| match unit[id].kind {
            StmtKind::Null => {}
            StmtKind::Block { items, .. } => {
                let outer_literals = this.literals.len();
                this.lexical_scope(Child::Stmt(id), |this| this.statements(&unit[items]));
                this.end_literals(outer_literals);
            }
            StmtKind::Declaration(locals) => {
                for &local in &unit[locals] {
                    this.declare(local, id);
                }
            }
            StmtKind::Label { label, body } => {
                this.place_label(label);
                this.statement(body);
            }
            StmtKind::Case { case, body } => this.case(case, body, this.likelihood(id)),
            StmtKind::Goto(label) => this.in_atom(|this| this.goto(label)),
            StmtKind::Break => this.in_atom(Self::break_statement),
            StmtKind::Continue => this.in_atom(Self::continue_statement),
            _ if !this.prepare_statement(id) => {}
            StmtKind::Expr(expr) => this.expression_statement(expr),
            StmtKind::If { condition, then, otherwise } => {
                this.lexical_scope(Child::Expr(condition), |this| {
                    if this.input.target.clang.has(Difference::IfBranchAtCondition) {
                        this.located(this.place_of_condition(condition), |this| {
                            this.if_statement(condition, then, otherwise)
                        });
                    } else {
                        this.if_statement(condition, then, otherwise);
                    }
                });
            }
            StmtKind::While { condition, body, hints } => this.while_loop(id, condition, body, hints),
            StmtKind::Do { body, condition, hints } => this.do_loop(id, body, condition, hints),
            StmtKind::For { init, condition, step, body, hints } => {
                this.for_loop(id, init, condition, step, body, hints)
            }
            StmtKind::Switch { condition, body, cases } => this.switch_statement(condition, body, &unit[cases]),
            StmtKind::IndirectGoto(target) => this.in_atom(|this| this.computed_goto(target)),
            StmtKind::Return { value, must_tail } => this.in_atom(|this| this.return_statement(value, must_tail)),
            StmtKind::Asm(asm) => asm::lower_statement(this, asm),
        });
    }

    /// A statement that is a scope of its own, as the body of a loop is (C17 6.8.5p5).
    pub fn substatement(&mut self, id: StmtId) {
        self.scoped(|this| this.statement(id));
    }

    /// A statement that only a jump into it can reach starts a block of its own.
    #[inline]
    fn prepare_statement(&mut self, id: StmtId) -> bool {
        if !self.module.ir.is_reachable() && self.prepare_to_lower(Child::Stmt(id)) {
            self.stop_at(id);
        }
        self.module.ir.is_reachable()
    }

    /// Returns whether `node` can run, and if so makes sure that there is a block for it.
    #[inline]
    pub fn prepare_to_lower(&mut self, node: Child) -> bool {
        let can_run = self.module.ir.is_reachable() || can_be_jumped_into(self.unit, node);
        if can_run {
            self.ir().ensure_block();
        }
        can_run
    }

    pub fn expression_statement(&mut self, expr: ExprId) {
        let first = self.module.ir.open_block();
        self.full_expression(expr, |this| this.discard(expr));
        // After a call that never returns, the rest of the expression went into a block that nothing leads to.
        let last = self.module.ir.open_block();
        if last != first && self.module.ir.body[last].is_unused() {
            self.ir().erase_block(last);
            self.module.ir.position = None;
        }
    }

    fn if_statement(&mut self, condition: ExprId, then: StmtId, otherwise: Option<StmtId>) {
        if let Some(truth) = known_truth(self.unit, condition) {
            let (taken, skipped) = if truth { (Some(then), otherwise) } else { (otherwise, Some(then)) };
            if !skipped.is_some_and(|skipped| self.branch_can_be_jumped_into(skipped)) {
                if let Some(taken) = taken {
                    self.substatement(taken);
                }
                return;
            }
        }
        let then_block = self.ir().new_block("if.then");
        let end = self.ir().new_block("if.end");
        let else_block = if otherwise.is_some() { self.ir().new_block("if.else") } else { end };
        self.branch_on_full_expression(condition, [then_block, else_block], self.likelihood_of_then(then, otherwise));
        self.ir().start_block(then_block);
        self.substatement(then);
        self.because(Reason::FallThrough);
        self.ir().branch_to(end);
        if let Some(otherwise) = otherwise {
            self.ir().start_block(else_block);
            self.substatement(otherwise);
            self.ir().without_location(|ir| ir.branch_to(end));
        }
        self.ir().start_block_if_reached(end);
    }

    /// To clang, parentheses and the scope of temporaries are expressions of their own, which are where they start.
    fn place_of_condition(&self, condition: ExprId) -> Location {
        let expr = &self.unit[condition];
        let is_wrapped = self.module.debug.is_some() && (expr.is_parenthesized || self.has_temporaries(condition));
        if is_wrapped { expr.span.start } else { expr.at }
    }

    /// Each arm of a chain of `else if` asks about all the later ones, so the answers for those are kept.
    fn branch_can_be_jumped_into(&mut self, branch: StmtId) -> bool {
        let StmtKind::If { condition, then, otherwise } = self.unit[branch].kind else {
            return can_be_jumped_into(self.unit, Child::Stmt(branch));
        };
        let can = self.arms_with_labels.contains(&branch)
            || can_be_jumped_into(self.unit, Child::Expr(condition))
            || self.branch_can_be_jumped_into(then)
            || otherwise.is_some_and(|otherwise| self.branch_can_be_jumped_into(otherwise));
        if can {
            self.arms_with_labels.insert(branch);
        }
        can
    }

    /// Lowers GNU's `({ ... })`. An aggregate value goes to `slot`, and any other to the temporary that is returned.
    pub fn statement_expression(&mut self, block: StmtId, ty: Type, slot: Slot) -> Option<LValue> {
        let unit = self.unit;
        let StmtKind::Block { items, .. } = unit[block].kind else { return None };
        let last = unit[items].iter().rposition(|&item| !matches!(unit[item].kind, StmtKind::Null));
        let conditional_start = self.conditional_start.take();
        let result = self.lexical_scope(Child::Stmt(block), |this| match last {
            Some(last) if !unit.types.is_void(ty) => {
                this.statements(&unit[items][..last]);
                this.final_statement(unit[items][last], slot)
            }
            _ => {
                this.statements(&unit[items]);
                None
            }
        });
        self.conditional_start = conditional_start;
        self.ir().ensure_block();
        result
    }

    fn final_statement(&mut self, mut statement: StmtId, slot: Slot) -> Option<LValue> {
        while let StmtKind::Label { label, body } = self.unit[statement].kind {
            self.place_label(label);
            statement = body;
        }
        self.ir().ensure_block();
        let StmtKind::Expr(value) = self.unit[statement].kind else { return None };
        let ty = self.unit[value].ty;
        if self.shape_of(ty) == Shape::Aggregate {
            self.full_expression(value, |this| this.aggregate(value, slot));
            return None;
        }
        // The value waits in memory, because the block's cleanups come between it and its use.
        let temporary = self.temporary(ty, "tmp");
        self.because(Reason::Temporary);
        let result = self.full_expression(value, |this| this.rvalue(value));
        self.store(result, LValue { is_volatile: false, ..LValue::new(temporary, ty) });
        Some(LValue::new(temporary, ty))
    }
}
