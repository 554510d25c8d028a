//! Conditions, and the operators that evaluate an operand only sometimes: `&&`, `||` and `?:`.

use smallvec::SmallVec;

use crate::ir::{self, AttachmentKind, BlockId, CastOperator, FloatExceptions, InstructionId, Value};
use crate::lower::function::search::{can_be_jumped_into, known_truth};
use crate::lower::function::statement::likelihood::Likelihood;
use crate::lower::function::{FunctionLowering, RValue};
use crate::lower::reason::Reason;
use crate::sema::constant::{self, Leniency};
use crate::sema::tree::{Child, ExprId, ExprKind, UnaryOperator};
use crate::sema::types::Type;

impl FunctionLowering<'_, '_> {
    /// Whether a scalar or complex expression is not zero, as an `i1`.
    pub fn truth(&mut self, expr: ExprId) -> Value {
        let value = self.rvalue(expr);
        self.truth_of_value(expr, value)
    }

    #[inline]
    pub(super) fn truth_of_value(&mut self, expr: ExprId, value: RValue) -> Value {
        let ty = self.unit[expr].ty;
        self.within_expression(expr, |this| match value {
            RValue::Complex(parts) => this.complex_to_scalar(parts, ty, Type::BOOL),
            _ => this.convert_scalar(value.scalar(), ty, Type::BOOL),
        })
    }

    /// Branches on a condition without computing its value, so that `&&`, `||`, `!` and `?:` in it are only edges.
    pub fn branch_on(&mut self, condition: ExprId, if_true: BlockId, if_false: BlockId) {
        self.branch_expecting(condition, if_true, if_false, None);
    }

    pub fn branch_expecting(&mut self, condition: ExprId, if_true: BlockId, if_false: BlockId, expected: Likelihood) {
        let unit = self.unit;
        let at = unit[condition].at;
        let start = self.module.ir.open_block();
        self.within_expression(condition, |this| match unit[condition].kind {
            ExprKind::Logical { is_and, left, right } => {
                if known_truth(unit, left) == Some(is_and) {
                    return this.branch_expecting(right, if_true, if_false, expected);
                }
                if known_truth(unit, right) == Some(is_and) {
                    return this.branch_expecting(left, if_true, if_false, expected);
                }
                let undecided = this.ir().new_block(if is_and { "land.lhs.true" } else { "lor.lhs.false" });
                this.located(at, |this| {
                    // An unlikely `a && b` says nothing about `a`, and neither does a likely `a || b`.
                    let expected = expected.filter(|&is_likely| is_likely == is_and);
                    let [if_true, if_false] = if is_and { [undecided, if_false] } else { [if_true, undecided] };
                    this.branch_expecting(left, if_true, if_false, expected);
                    this.ir().start_block(undecided);
                });
                this.skippable(start, |this| this.branch_expecting(right, if_true, if_false, expected));
            }
            ExprKind::Unary { operator: UnaryOperator::Not, operand } => {
                this.branch_expecting(operand, if_false, if_true, expected.map(|is_likely| !is_likely))
            }
            ExprKind::Conditional { condition, then, otherwise } => {
                let then_block = this.ir().new_block("cond.true");
                let else_block = this.ir().new_block("cond.false");
                this.branch_on(condition, then_block, else_block);
                this.skippable(start, |this| {
                    this.ir().start_block(then_block);
                    this.located(at, |this| this.branch_expecting(then, if_true, if_false, expected));
                    this.ir().start_block(else_block);
                    this.branch_expecting(otherwise, if_true, if_false, expected);
                });
            }
            _ => {
                let truth = this.located(at, |this| this.truth(condition));
                this.branch_on_truth(condition, truth, [if_true, if_false], expected);
            }
        });
    }

    /// Like [`Self::branch_expecting`], for the condition of an `if`.
    #[inline]
    pub fn branch_on_full_expression(&mut self, condition: ExprId, targets: [BlockId; 2], expected: Likelihood) {
        if !self.has_temporaries(condition) {
            return self.branch_expecting(condition, targets[0], targets[1], expected);
        }
        self.within_expression(condition, |this| {
            let truth = this.located(this.unit[condition].span.start, |this| this.truth_of_full_expression(condition));
            this.branch_on_truth(condition, truth, targets, expected);
        });
    }

    #[inline]
    fn branch_on_truth(
        &mut self,
        condition: ExprId,
        truth: Value,
        [if_true, if_false]: [BlockId; 2],
        expected: Likelihood,
    ) {
        let truth = self.expecting(truth, expected);
        let branch = self.because(Reason::Condition).conditional_branch(truth, if_true, if_false);
        self.ir().mark_own_atom(branch, Some(truth));
        self.mark_if_unpredictable(branch, condition);
    }

    pub fn mark_if_unpredictable(&mut self, branch: InstructionId, condition: ExprId) {
        let unit = self.unit;
        if self.is_optimizing()
            && let ExprKind::Call { callee, .. } = unit[unit.without_implicit_casts(condition)].kind
            && let Some(callee) = unit.direct_callee(callee)
            && self.input.interner.text(unit[callee].name) == "__builtin_unpredictable"
        {
            let empty = self.ir().metadata.tuple([]);
            self.ir().attach(branch, AttachmentKind::Unpredictable, empty);
        }
    }

    /// The value of `&&` or `||`, as an `i1`.
    pub fn logical(&mut self, is_and: bool, left: ExprId, right: ExprId) -> Value {
        let decided = self.ir().boolean(!is_and).into();
        match known_truth(self.unit, left) {
            Some(truth) if truth == is_and => return self.truth(right),
            Some(_) if !can_be_jumped_into(self.unit, Child::Expr(right)) => return decided,
            _ => {}
        }
        let names = if is_and { ["land.end", "land.rhs"] } else { ["lor.end", "lor.rhs"] };
        let [end, right_block] = names.map(|name| self.ir().new_block(name));
        let start = self.module.ir.open_block();
        self.short_circuit(is_and, left, right_block, end);
        let mut incoming: SmallVec<[_; 4]> =
            self.module.ir.body.predecessors(end).map(|from| (decided, from)).collect();
        self.ir().start_block(right_block);
        incoming.push((self.skippable(start, |this| this.truth(right)), self.module.ir.open_block()));
        // To match clang, the locations of the last branch and of the phi differ between the two operators.
        let branch_location = if is_and { None } else { self.module.ir.debug_location };
        let phi_location =
            if is_and && let Some(mut debug) = self.module.debug_info() { debug.lineless_location() } else { None };
        self.ir().with_location(branch_location, |ir| ir.start_block(end));
        self.ir().with_location(phi_location, |ir| ir.because(Reason::ShortCircuit).phi(ir::Type::I1, &incoming, ""))
    }

    fn short_circuit(&mut self, is_and: bool, left: ExprId, undecided: BlockId, decided: BlockId) {
        if is_and { self.branch_on(left, undecided, decided) } else { self.branch_on(left, decided, undecided) }
    }

    /// `?:` whose arms are scalars or `void`.
    pub fn scalar_conditional(&mut self, condition: ExprId, arms: [ExprId; 2]) -> RValue {
        let unit = self.unit;
        let [then, otherwise] = arms;
        if let Some(truth) = known_truth(unit, condition) {
            let (taken, skipped) = if truth { (then, otherwise) } else { (otherwise, then) };
            if !can_be_jumped_into(unit, Child::Expr(skipped)) {
                return self.rvalue(taken);
            }
        }
        let is_void = self.types.is_void(unit[then].ty);
        // Both arms are then computed. clang does that even where the program may test which exceptions were raised.
        let is_watched = self.module.ir.float_environment.is_some_and(|it| it.exceptions != FloatExceptions::Ignored);
        let is_constant = |&arm: &ExprId| match is_watched {
            true => constant::evaluate(unit, arm, Leniency::Exact).is_some(),
            false => constant::is_constant_but_for_rounding(unit, arm),
        };
        if !is_void && arms.iter().all(is_constant) {
            return self.select(condition, arms);
        }
        let lower_arm = if is_void { Self::void_expression } else { Self::rvalue };
        match self.choose(condition, arms, lower_arm) {
            [(RValue::Scalar(first), first_block), (RValue::Scalar(second), second_block)]
                if self.module.ir.type_of(first) == self.module.ir.type_of(second) =>
            {
                RValue::Scalar(self.ir().merge([(first, first_block), (second, second_block)], "cond"))
            }
            _ => RValue::Void,
        }
    }

    fn select(&mut self, condition: ExprId, arms: [ExprId; 2]) -> RValue {
        let truth = self.truth(condition);
        // Clang makes this for a profile counter, even when there is none.
        self.because(Reason::Select).cast(CastOperator::ZExt, truth, ir::Type::I64, "");
        match arms.map(|arm| self.rvalue(arm)) {
            [RValue::Scalar(first), RValue::Scalar(second)] => {
                RValue::Scalar(self.ir().select(truth, first, second, "cond"))
            }
            _ => RValue::Void,
        }
    }

    /// Lowers each arm of `?:` in a block of its own. Returns what each gave, with the block in which it ended.
    pub fn choose<T>(
        &mut self,
        condition: ExprId,
        arms: [ExprId; 2],
        mut lower_arm: impl FnMut(&mut Self, ExprId) -> T,
    ) -> [(T, BlockId); 2] {
        let [then_block, else_block, end] =
            ["cond.true", "cond.false", "cond.end"].map(|name| self.ir().new_block(name));
        let start = self.module.ir.open_block();
        self.branch_on(condition, then_block, else_block);
        self.ir().start_block(then_block);
        let first = (self.skippable(start, |this| lower_arm(this, arms[0])), self.module.ir.open_block());
        self.because(Reason::FallThrough).branch(end);
        self.ir().start_block(else_block);
        let second = (self.skippable(start, |this| lower_arm(this, arms[1])), self.module.ir.open_block());
        self.ir().start_block(end);
        [first, second]
    }

    /// Lowers an operand that is evaluated only sometimes, by a choice that began in the block `start`.
    #[inline]
    fn skippable<T>(&mut self, start: BlockId, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.conditional_start;
        self.conditional_start = outer.or(Some(start));
        let lowered = lower(self);
        self.conditional_start = outer;
        lowered
    }

    /// Evaluates the first operand of `a ?: b` once, for both of its uses in `lower`.
    pub fn sharing<T>(&mut self, operand: ExprId, lower: impl FnOnce(&mut Self) -> T) -> T {
        let value = self.rvalue(operand);
        self.shared.push((operand, value));
        let lowered = lower(self);
        self.shared.pop();
        lowered
    }

    pub fn shared_value(&self, operand: ExprId) -> RValue {
        self.shared.iter().rfind(|(shared, _)| *shared == operand).map_or(RValue::Void, |&(_, value)| value)
    }
}
