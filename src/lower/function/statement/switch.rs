//! `switch` and its cases.

use super::constant_switch::statements_that_run;
use super::likelihood::Likelihood;
use crate::ir::{BinaryOperator, BlockId, InstructionId, IntegerPredicate, Value};
use crate::lower::function::FunctionLowering;
use crate::lower::function::search::known_integer;
use crate::lower::reason::Reason;
use crate::sema::tree::{CaseId, ExprId, StmtId, StmtKind};
use crate::sema::types::IntegerFormat;

/// The innermost `switch`, which gains its cases as they are reached.
#[derive(Clone, Copy)]
pub struct Switch {
    instruction: InstructionId,
    condition: Value,
    format: IntegerFormat,
    default: BlockId,
    /// Where values without a case go: the first of a chain of range tests that ends at `default`.
    unmatched: BlockId,
    /// Where its entries start in `case_likelihoods`.
    first_likelihood: usize,
}

/// A range of more values than this is tested by a subtraction, and not listed value by value.
const LONGEST_LISTED_RANGE: u128 = 64;

impl FunctionLowering<'_, '_> {
    pub fn switch_statement(&mut self, condition: ExprId, body: StmtId, cases: &[CaseId]) {
        let outer = self.switch.take();
        match known_integer(self.unit, condition).and_then(|value| statements_that_run(self.unit, body, cases, value)) {
            Some(statements) => self.scoped(|this| this.statements(&statements)),
            None => self.dispatch(condition, body),
        }
        self.switch = outer;
    }

    fn dispatch(&mut self, condition: ExprId, body: StmtId) {
        let Some(format) = self.types.integer_format(self.unit[condition].ty) else { return };
        let exit = self.new_destination("sw.epilog");
        self.scoped(|this| {
            let value = this.full_expression(condition, |this| this.scalar(condition));
            let default = this.ir().new_block("sw.default");
            let instruction = this.because(Reason::Switch).switch(value, default);
            this.ir().mark_own_atom(instruction, Some(value));
            this.mark_if_unpredictable(instruction, condition);
            let first_likelihood = this.case_likelihoods.len();
            this.case_likelihoods.push(None);
            this.switch =
                Some(Switch { instruction, condition: value, format, default, unmatched: default, first_likelihood });
            this.module.ir.position = None;

            let outer = this.jump_targets.on_break.replace(exit);
            this.statement(body);
            this.jump_targets.on_break = outer;

            let likelihoods = this.case_likelihoods.split_off(first_likelihood);
            this.weigh_cases(instruction, &likelihoods);
            let unmatched = this.switch.map_or(default, |switch| switch.unmatched);
            this.ir().set_successor(instruction, 0, unmatched);
            if !this.module.ir.body[default].is_placed() {
                this.ir().replace_block_uses(default, exit.block);
            }
        });
        self.ir().start_block_if_reached(exit.block);
    }

    pub fn case(&mut self, case: CaseId, mut body: StmtId, likelihood: Likelihood) {
        let unit = self.unit;
        // The statements that a constant condition selects keep their case labels, which then mean nothing.
        let Some(switch) = self.switch else { return self.statement(body) };
        let Some((first, last)) = unit[case].values else {
            self.case_likelihoods[switch.first_likelihood] = likelihood;
            self.ir().start_block(switch.default);
            return self.statement(body);
        };
        if !unit[case].is_range
            && let Some(value) = unit[case].written
            && let Some(mut debug) = self.module.debug_info()
        {
            debug.note_case_label(value);
        }
        if !unit[case].is_range
            && let Some(exit) = self.exit_that_is_all_of(body)
        {
            self.add_case(switch, first, exit, likelihood);
            self.because(Reason::Jump);
            self.ir().branch_to(exit);
            return;
        }
        let block = self.ir().new_block("sw.bb");
        self.ir().start_block(block);
        if unit[case].is_range {
            self.statement(body);
            return self.add_case_range(first, last, block, likelihood);
        }
        self.add_case(switch, first, block, likelihood);
        let mut last_case = case;
        while let StmtKind::Case { case: next, body: next_body } = unit[body].kind
            && let Some((value, _)) = unit[next].values
            && !unit[next].is_range
            && !self.definition.likelihoods.contains_key(&body)
        {
            self.add_case(switch, value, block, None);
            last_case = next;
            body = next_body;
        }
        // A debugger stops at a case that falls straight into `default`.
        if matches!(unit[body].kind, StmtKind::Case { case, .. } if unit[case].values.is_none()) {
            self.locate(unit[last_case].span.start);
        }
        self.statement(body);
    }

    /// When optimizing, a case that only breaks gets no block.
    fn exit_that_is_all_of(&self, body: StmtId) -> Option<BlockId> {
        let exit = self.jump_targets.on_break?;
        let has_cleanups = exit.depth != Some(self.cleanups.depth());
        let only_breaks = matches!(self.unit[body].kind, StmtKind::Break);
        (self.is_optimizing() && only_breaks && !has_cleanups).then_some(exit.block)
    }

    fn add_case(&mut self, switch: Switch, value: i128, block: BlockId, likelihood: Likelihood) {
        self.case_likelihoods.push(likelihood);
        let ty = self.module.ir.type_of(switch.condition);
        let value = self.ir().integer(ty, value);
        self.ir().add_case(switch.instruction, value, block);
    }

    fn add_case_range(&mut self, first: i128, last: i128, block: BlockId, likelihood: Likelihood) {
        let Some(switch) = self.switch else { return };
        if switch.format.compare(first, last).is_gt() {
            return;
        }
        let distance = last.wrapping_sub(first);
        if (distance as u128) < LONGEST_LISTED_RANGE {
            for step in 0..=distance {
                self.add_case(switch, first.wrapping_add(step), block, likelihood);
            }
            return;
        }
        let position = self.module.ir.position;
        let test = self.ir().new_block("sw.caserange");
        self.ir().resume_at_end(test);
        let distance = self.module.ir.integer_value(self.module.ir.type_of(switch.condition), distance);
        let ir = self.because(Reason::CaseRange);
        let offset = ir.binary_immediate(BinaryOperator::Sub, switch.condition, first, "");
        let is_inside = ir.integer_compare(IntegerPredicate::Ule, offset, distance, "inbounds");
        let is_inside = self.expecting(is_inside, likelihood);
        let ir = self.ir();
        ir.conditional_branch(is_inside, block, switch.unmatched);
        ir.position = position;
        self.switch = Some(Switch { unmatched: test, ..switch });
    }
}
