//! Lowers the builtins that speak to the optimizer, or reach the stack and the processor.

use super::BuiltinCall;
use crate::ir::{self, Attribute, AttributeListId, CastOperator, GepFlags, Intrinsic, Value};
use crate::lower::emit::Emitter;
use crate::lower::function::RValue;
use crate::sema::builtins::{Hint, Machine};
use crate::sema::constant::has_side_effects;
use crate::sema::tree::ExprId;

impl BuiltinCall<'_, '_, '_> {
    pub(super) fn hint(&mut self, hint: Hint) -> RValue {
        let arguments = self.arguments;
        match hint {
            Hint::Expect => return RValue::Scalar(self.expect()),
            Hint::Unpredictable => return RValue::Scalar(self.argument(0)),
            Hint::AssumeAligned => return RValue::Scalar(self.assume_aligned()),
            Hint::Assume if has_side_effects(self.unit, arguments[0]) => {}
            Hint::Assume => {
                let condition = self.argument(0);
                self.ir().assume(condition);
            }
            Hint::Unreachable => end_in_unreachable(self.ir(), "unreachable.cont"),
            Hint::Prefetch => self.prefetch(),
        }
        RValue::Void
    }

    fn expect(&mut self) -> Value {
        let [value, expected] = self.first_arguments();
        if !self.function.is_optimizing() {
            return value;
        }
        let probability =
            self.arguments.get(2).and_then(|&probability| self.function.module.constants().try_constant(probability));
        let result = match probability {
            Some(probability) => {
                self.ir().uniform_intrinsic(Intrinsic::ExpectWithProbability, &[value, expected, probability.into()])
            }
            None => self.ir().uniform_intrinsic(Intrinsic::Expect, &[value, expected]),
        };
        self.ir().set_name(result, "expval");
        result
    }

    fn assume_aligned(&mut self) -> Value {
        let pointer = self.argument(0);
        let size_type = self.ir().size_type();
        let offset = self.arguments.get(2).map(|&offset| {
            let value = self.function.scalar(offset);
            let is_signed = self.types.is_signed(self.unit.type_of(offset));
            self.ir().integer_cast(value, size_type, is_signed, "conv")
        });
        let align = self.constant_argument(self.arguments[1]);
        let align = self.ir().size_value(align);
        self.ir().assume_aligned(pointer, align, offset);
        pointer
    }

    fn prefetch(&mut self) {
        let address = self.argument(0);
        let option =
            |index: usize, default| self.arguments.get(index).map_or(default, |&given| self.constant_argument(given));
        let [is_write, locality, is_data] =
            [option(1, 0), option(2, 3), 1].map(|value| self.ir().integer_value(ir::Type::I32, value));
        self.ir().call_intrinsic(Intrinsic::Prefetch, ir::Type::VOID, &[address, is_write, locality, is_data], "");
    }

    /// Leaves `__builtin_constant_p` to the optimizer, which knows more once it has inlined.
    pub(super) fn is_constant_later(&mut self, operand: ExprId) -> Value {
        // In C the operand is not evaluated, so the interpreter must not see it.
        if !self.types.is_real(self.unit.type_of(operand)) || self.function.keeps_facts() {
            return self.ir().integer_value(ir::Type::I32, 0);
        }
        let operand = self.function.scalar(operand);
        let ir = self.ir();
        let answer = ir.call_intrinsic(Intrinsic::IsConstant, ir::Type::I1, &[operand], "");
        ir.cast(CastOperator::ZExt, answer, ir::Type::I32, "")
    }

    pub(super) fn machine_builtin(&mut self, operation: Machine) -> RValue {
        let arguments = self.arguments;
        let result = match operation {
            Machine::Intrinsic(intrinsic) => {
                let operands = self.all_arguments();
                let ty = if self.types.is_void(self.result) {
                    ir::Type::VOID
                } else {
                    self.function.value_type(self.result)
                };
                self.ir().call_intrinsic(intrinsic, ty, &operands, "")
            }
            Machine::FrameAddress => {
                let depth = self.constant_argument(arguments[0]);
                frame_address(self.ir(), depth)
            }
            Machine::ReturnAddress => {
                let depth = self.constant_argument(arguments[0]);
                let depth = self.ir().integer_value(ir::Type::I32, depth);
                self.ir().call_intrinsic(Intrinsic::ReturnAddress, ir::Type::PTR, &[depth], "")
            }
            Machine::Identity => self.argument(0),
            Machine::SetJump => self.set_jump(arguments[0]),
            Machine::SetJumpWithFrame => self.set_jump_with_frame(arguments[0]),
            Machine::LongJump => {
                let buffer = self.argument(0);
                self.ir().call_intrinsic(Intrinsic::LongJump, ir::Type::VOID, &[buffer], "");
                end_in_unreachable(self.ir(), "longjmp.cont");
                return RValue::Void;
            }
        };
        self.result_of(result)
    }

    /// The buffer holds the frame pointer, then the address to resume at, which LLVM stores, then the stack pointer.
    fn set_jump(&mut self, buffer: ExprId) -> Value {
        let buffer = self.function.pointee(buffer).address;
        let frame = frame_address(self.ir(), 0);
        let two = self.ir().size_value(2);
        let ir = self.ir();
        ir.store(frame, buffer.pointer, buffer.align);
        let stack = ir.call_intrinsic(Intrinsic::StackSave, ir::Type::PTR, &[], "");
        let third = ir.gep(buffer.element, buffer.pointer, &[two], GepFlags::IN_BOUNDS, "");
        let align = buffer.align.at_offset(2 * ir.types.size(buffer.element));
        ir.store(stack, third, align);
        ir.call_intrinsic(Intrinsic::SetJump, ir::Type::I32, &[buffer.pointer], "")
    }

    fn set_jump_with_frame(&mut self, buffer: ExprId) -> Value {
        let frame = frame_address(self.ir(), 0);
        let buffer = self.function.scalar(buffer);
        let ir = self.ir();
        let ty = ir.types.function(ir::Type::I32, &[ir::Type::PTR; 2], false);
        let attributes = ir.attributes.change_function(AttributeListId::EMPTY, |set| set.add(Attribute::ReturnsTwice));
        let routine = self.function.module.symbols().address_of_runtime_function("_setjmp", ty, attributes);
        self.ir().call(ty, routine.into(), &[buffer, frame], attributes, "")
    }
}

fn frame_address(ir: &mut Emitter, depth: i128) -> Value {
    let depth = ir.integer_value(ir::Type::I32, depth);
    ir.call_intrinsic(Intrinsic::FrameAddress, ir::Type::PTR, &[depth], "")
}

/// The rest of the expression still needs a block to go in.
fn end_in_unreachable(ir: &mut Emitter, next: &str) {
    ir.unreachable();
    let next = ir.new_block(next);
    ir.start_block(next);
}
