//! Lowers the builtins that speak to the optimizer, or reach the stack and the processor.

use super::Call;
use crate::ir::{self, Attribute, AttributeListId, CastOperator, GepFlags, Intrinsic, Value};
use crate::lower::function::{FunctionLowering, RValue};
use crate::sema::builtins::{Hint, Machine};
use crate::sema::constant::has_side_effects;
use crate::sema::tree::ExprId;

impl FunctionLowering<'_, '_> {
    pub(super) fn hint(&mut self, hint: Hint, call: Call) -> RValue {
        let arguments = call.arguments;
        match hint {
            Hint::Expect => return RValue::Scalar(self.expect(arguments)),
            Hint::Unpredictable => return RValue::Scalar(self.scalar(arguments[0])),
            Hint::AssumeAligned => return RValue::Scalar(self.assume_aligned(arguments)),
            Hint::Assume if has_side_effects(self.unit, arguments[0]) => {}
            Hint::Assume => {
                let condition = self.scalar(arguments[0]);
                self.assume(condition);
            }
            Hint::Unreachable => self.end_in_unreachable("unreachable.cont"),
            Hint::Prefetch => self.prefetch(arguments),
        }
        RValue::Void
    }

    fn expect(&mut self, arguments: &[ExprId]) -> Value {
        let [value, expected] = self.scalars(arguments);
        if !self.module.options.optimization.is_on() {
            return value;
        }
        let probability = arguments.get(2).and_then(|&probability| self.module.try_constant(probability));
        let result = match probability {
            Some(probability) => {
                self.uniform_intrinsic(Intrinsic::ExpectWithProbability, &[value, expected, probability.into()])
            }
            None => self.uniform_intrinsic(Intrinsic::Expect, &[value, expected]),
        };
        self.ir().set_name(result, "expval");
        result
    }

    pub(super) fn assume(&mut self, condition: Value) {
        self.ir().call_intrinsic(Intrinsic::Assume, ir::Type::VOID, &[condition], "");
    }

    fn assume_aligned(&mut self, arguments: &[ExprId]) -> Value {
        let (pointer, size_type) = (self.scalar(arguments[0]), self.module.size_type());
        let offset = arguments.get(2).map(|&offset| {
            let (value, is_signed) = (self.scalar(offset), self.types.is_signed(self.unit.type_of(offset)));
            self.ir().integer_cast(value, size_type, is_signed, "conv")
        });
        let align = self.integer(size_type, self.constant_argument(arguments[1]));
        self.ir().assume_aligned(pointer, align, offset);
        pointer
    }

    fn prefetch(&mut self, arguments: &[ExprId]) {
        let address = self.scalar(arguments[0]);
        let option =
            |index: usize, default| arguments.get(index).map_or(default, |&given| self.constant_argument(given));
        let [is_write, locality, is_data] =
            [option(1, 0), option(2, 3), 1].map(|value| self.integer(ir::Type::I32, value));
        self.ir().call_intrinsic(Intrinsic::Prefetch, ir::Type::VOID, &[address, is_write, locality, is_data], "");
    }

    /// Leaves `__builtin_constant_p` to the optimizer, which knows more once it has inlined.
    pub(super) fn is_constant_later(&mut self, operand: ExprId) -> Value {
        if !self.types.is_real(self.unit.type_of(operand)) {
            return self.integer(ir::Type::I32, 0);
        }
        let operand = self.scalar(operand);
        let ir = self.ir();
        let answer = ir.call_intrinsic(Intrinsic::IsConstant, ir::Type::I1, &[operand], "");
        ir.cast(CastOperator::ZExt, answer, ir::Type::I32, "")
    }

    pub(super) fn machine_builtin(&mut self, operation: Machine, call: Call) -> RValue {
        let arguments = call.arguments;
        let result = match operation {
            Machine::Intrinsic(intrinsic) => {
                let operands: Vec<Value> = arguments.iter().map(|&argument| self.scalar(argument)).collect();
                let ty =
                    if self.types.is_void(call.result) { ir::Type::VOID } else { self.module.value_type(call.result) };
                self.ir().call_intrinsic(intrinsic, ty, &operands, "")
            }
            Machine::FrameAddress => self.frame_address(self.constant_argument(arguments[0])),
            Machine::ReturnAddress => {
                let depth = self.integer(ir::Type::I32, self.constant_argument(arguments[0]));
                self.ir().call_intrinsic(Intrinsic::ReturnAddress, ir::Type::PTR, &[depth], "")
            }
            Machine::Identity => self.scalar(arguments[0]),
            Machine::SetJump => self.set_jump(arguments[0]),
            Machine::SetJumpWithFrame => self.set_jump_with_frame(arguments[0]),
            Machine::LongJump => {
                let buffer = self.scalar(arguments[0]);
                self.ir().call_intrinsic(Intrinsic::LongJump, ir::Type::VOID, &[buffer], "");
                self.end_in_unreachable("longjmp.cont");
                return RValue::Void;
            }
        };
        self.result_of(call, result)
    }

    fn frame_address(&mut self, depth: i128) -> Value {
        let depth = self.integer(ir::Type::I32, depth);
        self.ir().call_intrinsic(Intrinsic::FrameAddress, ir::Type::PTR, &[depth], "")
    }

    /// The buffer holds the frame pointer, then the address to resume at, which LLVM stores, then the stack pointer.
    fn set_jump(&mut self, buffer: ExprId) -> Value {
        let buffer = self.pointee(buffer).address;
        let frame = self.frame_address(0);
        let two = self.integer(self.module.size_type(), 2);
        let ir = self.ir();
        ir.store(frame, buffer.pointer, buffer.align);
        let stack = ir.call_intrinsic(Intrinsic::StackSave, ir::Type::PTR, &[], "");
        let third = ir.gep(buffer.element, buffer.pointer, &[two], GepFlags::IN_BOUNDS, "");
        ir.store(stack, third, buffer.align.at_offset(2 * ir.types.size(buffer.element)));
        ir.call_intrinsic(Intrinsic::SetJump, ir::Type::I32, &[buffer.pointer], "")
    }

    fn set_jump_with_frame(&mut self, buffer: ExprId) -> Value {
        let (frame, buffer) = (self.frame_address(0), self.scalar(buffer));
        let ir = self.ir();
        let ty = ir.types.function(ir::Type::I32, &[ir::Type::PTR; 2], false);
        let attributes = ir.attributes.change_function(AttributeListId::EMPTY, |set| set.add(Attribute::ReturnsTwice));
        let routine = self.module.address_of_runtime_function("_setjmp", ty, attributes);
        self.ir().call(ty, routine.into(), &[buffer, frame], attributes, "")
    }

    /// The rest of the expression still needs a block to go in.
    fn end_in_unreachable(&mut self, next: &str) {
        self.ir().unreachable();
        let next = self.new_block(next);
        self.start_block(next);
    }
}
