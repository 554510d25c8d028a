//! `-ftrapv`: a signed addition, subtraction or multiplication ends the program if it overflows.

use crate::ir::{self, AttachmentKind, Attribute, IntegerPredicate, Intrinsic, Value};
use crate::lower::emit::Emitter;
use crate::lower::function::FunctionLowering;
use crate::lower::reason::Reason;
use crate::sema::tree::{AttributeFlags, BinaryOperator, ExprId, ExprKind};
use crate::sema::types::Type;
use crate::version::Difference;

impl FunctionLowering<'_, '_> {
    /// Whether arithmetic in `ty` is checked.
    #[inline]
    pub fn traps_overflow(&self, ty: Type) -> bool {
        self.input.dialect.trapping_overflow && self.types.is_signed(ty) && !self.types.is_vector(ty)
    }

    /// Whether `++` and `--` on an atomic object of type `ty` take a loop that can check, as in clang even if it is unsigned.
    pub fn checks_atomic_steps(&self, ty: Type) -> bool {
        let value = self.types.without_atomic(ty);
        self.input.dialect.trapping_overflow && self.types.is_integer(value) && !self.types.is_bool(value)
    }

    /// The checked form of the operation `expr`, unless it cannot overflow.
    pub fn checked_operation(&mut self, expr: ExprId, operator: BinaryOperator, operands: [Value; 2]) -> Option<Value> {
        if self.is_known_to_fit(operator, operands)? || self.has_narrow_operands(expr) {
            return None;
        }
        Some(self.checked(operator, operands))
    }

    pub fn checked(&mut self, operator: BinaryOperator, operands: [Value; 2]) -> Value {
        // The numbers are those of clang's sanitizer, and end up in the trapping instruction.
        let (intrinsic, number) = match operator {
            BinaryOperator::Add => (Intrinsic::SaddWithOverflow, 0),
            BinaryOperator::Multiply => (Intrinsic::SmulWithOverflow, 12),
            _ => (Intrinsic::SsubWithOverflow, 21),
        };
        self.unsanitized(|this| {
            let ir = this.because(Reason::OverflowCheck);
            let fields = [ir.type_of(operands[0]), ir::Type::I1];
            let pair_type = ir.types.literal_struct(&fields, false);
            let pair = ir.call_intrinsic(intrinsic, pair_type, &operands, "");
            let [result, overflows] = [0, 1].map(|index| ir.extract_value(pair, index, ""));
            let fits = ir.not(overflows, "");
            this.trap_unless(fits, number);
            result
        })
    }

    pub fn checked_absolute(&mut self, operand: Value) -> Value {
        let ty = self.module.ir.type_of(operand);
        let zero = self.ir().zero(ty).into();
        self.unsanitized(|this| {
            let negated = this.checked(BinaryOperator::Subtract, [zero, operand]);
            let is_negative = this.ir().integer_compare(IntegerPredicate::Slt, operand, zero, "abscond");
            this.ir().select(is_negative, negated, operand, "abs")
        })
    }

    /// `None` for an operator that is not checked.
    fn is_known_to_fit(&self, operator: BinaryOperator, operands: [Value; 2]) -> Option<bool> {
        let compute = match operator {
            BinaryOperator::Add => i128::checked_add,
            BinaryOperator::Subtract => i128::checked_sub,
            BinaryOperator::Multiply => i128::checked_mul,
            _ => return None,
        };
        let ir = &self.module.ir;
        let [Some(left), Some(right)] = operands.map(|operand| ir.as_signed(operand)) else { return Some(false) };
        let sign_bit = ir.types.bits(ir.type_of(operands[0])).min(128) - 1;
        Some(compute(left, right).is_some_and(|result| matches!(result >> sign_bit, 0 | -1)))
    }

    /// Whether the operands were promoted from types so narrow that the result must fit.
    fn has_narrow_operands(&self, expr: ExprId) -> bool {
        let (unit, types) = (self.unit, self.types);
        let size = types.size_of(unit[expr].ty);
        let narrow_type = |operand| {
            let ty = unit[unit.without_implicit_casts(operand)].ty;
            (types.promoted(types.without_enum(ty)).is_some() && types.size_of(ty) < size).then_some(ty)
        };
        match unit[expr].kind {
            ExprKind::Unary { operand, .. } => narrow_type(operand).is_some(),
            ExprKind::Binary { operator, left, right } => {
                let [Some(left), Some(right)] = [left, right].map(narrow_type) else { return false };
                let leaves_room = |ty| types.is_signed(ty) || 2 * types.size_of(ty) < size;
                operator != BinaryOperator::Multiply || leaves_room(left) || leaves_room(right)
            }
            _ => false,
        }
    }

    fn trap_unless(&mut self, fits: Value, number: u8) {
        let next = self.ir().new_block("cont");
        let shares = self.is_optimizing() && !self.attributes.has(AttributeFlags::OPTNONE);
        let earlier = self.exit.traps.iter().find(|&&(known, _)| shares && known == number).map(|&(_, call)| call);
        if let Some(call) = earlier
            && let Some(trap) = self.module.ir.body[call].block()
        {
            if let Some(mut debug) = self.module.debug_info() {
                debug.merge_location_into(call);
            }
            branch_to_trap(self.ir(), fits, next, trap);
        } else {
            let ir = self.ir();
            let trap = ir.new_block("trap");
            branch_to_trap(ir, fits, next, trap);
            ir.start_block(trap);
            let operand = ir.integer_value(ir::Type::I8, number);
            let call = ir.call_intrinsic(Intrinsic::UbsanTrap, ir::Type::VOID, &[operand], "");
            let mut flags = vec![Attribute::NoReturn, Attribute::NoUnwind];
            if !shares && ir.clang.has(Difference::UnmergedTraps) {
                flags.push(Attribute::NoMerge);
            }
            let attributes = ir.attributes.with_function_flags(&flags);
            ir.set_call_attributes(call, attributes);
            ir.unreachable();
            self.exit.traps.extend(call.as_instruction().filter(|_| shares).map(|call| (number, call)));
        }
        self.ir().start_block(next);
    }

    /// Marks what `lower` makes as a check, which no sanitizer need check again.
    fn unsanitized(&mut self, lower: impl FnOnce(&mut Self) -> Value) -> Value {
        let first = self.module.ir.instruction_count();
        let value = lower(self);
        let ir = self.ir();
        let empty = ir.metadata.tuple([]);
        for instruction in ir.instructions_since(first) {
            if ir.body.attachment(instruction, AttachmentKind::NoSanitize).is_none() {
                ir.attach(instruction, AttachmentKind::NoSanitize, empty);
            }
        }
        value
    }
}

fn branch_to_trap(ir: &mut Emitter, fits: Value, next: ir::BlockId, trap: ir::BlockId) {
    let branch = ir.conditional_branch(fits, next, trap);
    if ir.clang.has(Difference::UnlikelyTraps) {
        ir.mark_likely(branch, true);
    }
}
