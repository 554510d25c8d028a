//! Assignment to a scalar, compound assignment, `++` and `--`.

use crate::ir::{BinaryOperator as Opcode, BlockId, Value};
use crate::lower::emit::arithmetic::Operand;
use crate::lower::function::{FunctionLowering, LValue, RValue};
use crate::lower::reason::Reason;
use crate::sema::tree::{BinaryOperator, CastKind, CastReason, ExprId, ExprKind};
use crate::sema::types::Type;

impl FunctionLowering<'_, '_> {
    pub fn assign(&mut self, target: ExprId, value: ExprId) -> Value {
        let early_object = self.reverses_evaluation().then(|| self.lvalue(target));
        let value = self.assigned_value(target, value);
        let object = early_object.unwrap_or_else(|| self.lvalue(target));
        self.because(Reason::Assignment);
        self.assign_scalar(value, object)
    }

    /// To match clang, the conversion to a bit-field's type has the debug location of the `=`.
    #[inline]
    fn assigned_value(&mut self, target: ExprId, value: ExprId) -> Value {
        let unit = self.unit;
        match (unit[target].kind, unit[value].kind) {
            (
                ExprKind::Member { field, .. },
                ExprKind::Cast { kind: kind @ CastKind::Integer, reason: CastReason::Assignment, operand },
            ) if self.types[field].bit_width.is_some() => {
                self.within_expression(value, |this| this.cast(kind, operand, unit[value].ty))
            }
            _ => self.scalar(value),
        }
    }

    pub fn compound_assign(
        &mut self,
        expr: ExprId,
        operator: BinaryOperator,
        target: ExprId,
        value: ExprId,
        computation: Type,
    ) -> RValue {
        let ty = self.unit[target].ty;
        let value_type = self.unit[value].ty;
        if self.types.is_complex(computation) {
            return self.complex_compound_assign(expr, operator, target, value, computation);
        }
        let early_object = self.reverses_evaluation().then(|| self.lvalue(target));
        let has_excess = self.has_excess_precision(computation) && !self.types.is_vector(computation);
        let (computation, right) = if has_excess {
            (Type::FLOAT, Operand { value: self.with_excess_precision(value), ty: Type::FLOAT })
        } else {
            (computation, Operand { value: self.scalar(value), ty: value_type })
        };
        let object = early_object.unwrap_or_else(|| self.lvalue(target));
        if self.types.is_atomic(ty)
            && !self.input.dialect.trapping_overflow
            && let Some(result) = self.atomic(object).compound_assign(operator, right.value, value_type)
        {
            return RValue::Scalar(result);
        }
        let retry = self.retry_block(object);
        let [_, new] = self.update(object, retry, |this, old| {
            this.because(Reason::Conversion);
            let left = Operand { value: this.convert_scalar(old, ty, computation), ty: computation };
            let result = this.combine(expr, operator, [left, right]);
            this.because(Reason::Conversion);
            this.convert_scalar(result, computation, ty)
        });
        RValue::Scalar(new)
    }

    pub fn step(&mut self, operand: ExprId, is_increment: bool, is_prefix: bool) -> Value {
        let object = self.lvalue(operand);
        self.in_atom(|this| this.step_object(object, this.unit[operand].ty, is_increment, is_prefix))
    }

    #[inline]
    fn step_object(&mut self, object: LValue, ty: Type, is_increment: bool, is_prefix: bool) -> Value {
        if self.types.is_atomic(ty)
            && !self.checks_atomic_steps(ty)
            && let Some(result) = self.atomic(object).step(is_increment, is_prefix)
        {
            return result;
        }
        let ty = self.types.without_atomic(ty);
        let [old, new] = self.update(object, None, |this, old| {
            let old = this.narrow_from_memory(old, ty);
            this.stepped(old, ty, is_increment)
        });
        self.narrow_from_memory(if is_prefix { new } else { old }, ty)
    }

    /// The value one more or one less than `value`.
    pub fn stepped(&mut self, value: Value, ty: Type, is_increment: bool) -> Value {
        let types = self.types;
        let ir_type = self.module.ir.type_of(value);
        let (amount, name) = if is_increment { (1, "inc") } else { (-1, "dec") };
        if let Some(element) = types.pointee(ty) {
            return self.step_pointer(value, element, is_increment);
        }
        if types.is_storage_half(ty) {
            let float = self.value_type(Type::FLOAT);
            let widened = self.because(Reason::Conversion).float_cast(value, float, "incdec.conv");
            let stepped = self.stepped(widened, Type::FLOAT, is_increment);
            return self.because(Reason::Conversion).float_cast(stepped, ir_type, "incdec.conv");
        }
        if types.is_float(types.lane_type(ty)) {
            let amount = self.ir().float(ir_type, amount.into());
            return self.because(Reason::FloatArithmetic).binary(Opcode::FAdd, value, amount.into(), name);
        }
        if types.is_bool(ty) && is_increment {
            return self.ir().boolean(true).into();
        }
        // A type narrower than `int` is promoted first, so it cannot overflow.
        let can_overflow = types.is_signed(ty) && types.promoted(types.without_enum(ty)).is_none();
        if can_overflow && self.traps_overflow(ty) {
            let one = self.ir().integer_value(ir_type, 1);
            return self
                .checked(if is_increment { BinaryOperator::Add } else { BinaryOperator::Subtract }, [value, one]);
        }
        let amount = self.ir().integer_value(ir_type, amount);
        self.arithmetic().overflowing(Opcode::Add, can_overflow, [value, amount], name)
    }

    /// Replaces the value of an object by what `change` makes of it. Returns the old and the new value.
    fn update(
        &mut self,
        object: LValue,
        retry: Option<BlockId>,
        change: impl FnOnce(&mut Self, Value) -> Value,
    ) -> [Value; 2] {
        self.because(Reason::Load);
        let old = self.load(object).scalar();
        if let Some(attempt) = retry.or_else(|| self.retry_block(object)) {
            return self.retry_until_unchanged(object, old, attempt, change);
        }
        let new = change(self, old);
        self.because(Reason::Assignment);
        [old, self.assign_scalar(new, object)]
    }

    /// The head of the loop that updates an `_Atomic` object. It takes its name as soon as it is made.
    fn retry_block(&mut self, object: LValue) -> Option<BlockId> {
        if self.types.is_atomic(object.ty) { Some(self.ir().appended_block("atomic_op")) } else { None }
    }

    /// The old value is that of the attempt that succeeded. Clang gives that of the first, which may be stale.
    fn retry_until_unchanged(
        &mut self,
        object: LValue,
        first: Value,
        attempt: BlockId,
        change: impl FnOnce(&mut Self, Value) -> Value,
    ) -> [Value; 2] {
        let start = self.module.ir.open_block();
        let first = self.widen_for_memory(first, object.ty);
        self.because(Reason::AtomicRetry).branch(attempt);
        self.ir().position_at_end(attempt);
        let ty = self.module.ir.type_of(first);
        let expected = self.ir().phi(ty, &[(first, start)], "");
        let new = change(self, expected);

        let last = self.module.ir.open_block();
        let done = self.ir().new_block("atomic_cont");
        self.because(Reason::AtomicRetry).append_block(done);
        let (seen, success) = self.atomic(object).compare_exchange(RValue::Scalar(expected), RValue::Scalar(new));
        let seen = self.widen_for_memory(seen.scalar(), object.ty);
        self.ir().add_incoming(expected, seen, last);
        self.ir().conditional_branch(success, done, attempt);
        self.ir().position_at_end(done);
        [expected, new]
    }
}
