//! Finds out, or brings about, that an object is aligned well enough to be passed `byval` where it lies.

use crate::ir::{self, Align, CastOperator, ConstantKind, Operation, Value, ValueKind};
use crate::lower::abi::{Argument, Passing};
use crate::lower::function::FunctionLowering;

/// A stack slot is not realigned beyond this, which would cost its function a realigned frame.
const STACK_ALIGN: Align = Align::from_bytes(16);

impl FunctionLowering<'_, '_> {
    /// Whether `pointer` has the alignment, once the variable that it points to has been given it if that is allowed.
    pub fn enforce_alignment(&mut self, mut pointer: Value, align: Align) -> bool {
        let (base_align, offset) = self.known_position(pointer);
        if base_align.at_offset(offset) >= align {
            return true;
        }
        let ir = &mut self.module.ir;
        while let Some(Operation::GetElementPtr { base, indices, .. }) = ir.operation_of(pointer)
            && ir.body[indices].iter().all(|&index| ir.is_zero(index))
        {
            pointer = base;
        }
        if let Some(instruction) = pointer.as_instruction()
            && let Operation::Alloca { align: slot_align, .. } = &mut ir.body[instruction].operation
            && align <= STACK_ALIGN
        {
            *slot_align = align;
            return true;
        }
        ir.as_global(pointer).is_some_and(|global| self.module.raise_alignment(global, align))
    }

    /// An alignment, and how far the pointer is from a multiple of it, as LLVM's analysis of known bits finds them.
    fn known_position(&self, pointer: Value) -> (Align, u64) {
        let ir = &self.module.ir;
        let align = match pointer.kind() {
            ValueKind::Instruction(instruction) => match ir.body[instruction].operation {
                Operation::Alloca { align, .. } => align,
                Operation::GetElementPtr { element_type, base, indices, .. } => {
                    return self.position_after(base, element_type, ir.body[indices].iter().copied());
                }
                _ => Align::ONE,
            },
            ValueKind::Argument(index) => {
                let mut arguments = self.abi.parameters.iter().chain([&self.abi.result]);
                match arguments.find(|argument| argument.ir_argument_count == 1 && argument.first_ir_argument == index)
                {
                    Some(&Argument { passing: Passing::Indirect { align, by_value: true }, .. }) => align,
                    _ => Align::ONE,
                }
            }
            ValueKind::Constant(constant) => match *ir.constant(constant) {
                ConstantKind::Global(global) => ir[global].align.unwrap_or(Align::ONE),
                ConstantKind::GetElementPtr { element_type, base, ref indices, .. } => {
                    return self.position_after(base.into(), element_type, indices.iter().map(|&index| index.into()));
                }
                ConstantKind::Cast { operator: CastOperator::IntToPtr, operand } => {
                    ir.as_unsigned(operand).map_or(Align::ONE, |address| Align::from_bytes(address as u64))
                }
                _ => Align::ONE,
            },
        };
        (align, 0)
    }

    fn position_after(&self, base: Value, mut ty: ir::Type, indices: impl Iterator<Item = Value>) -> (Align, u64) {
        let (ir, (mut align, mut offset)) = (&self.module.ir, self.known_position(base));
        for (position, index) in indices.enumerate() {
            let constant = ir.as_unsigned(index).map(|index| index as u64);
            let field_offset =
                constant.filter(|_| position > 0).and_then(|index| ir.types.field_offsets(ty).get(index as usize));
            if position > 0 {
                ty = ir.types.element(ty, constant.unwrap_or(0));
            }
            match (field_offset, constant) {
                (Some(&field_offset), _) => offset = offset.wrapping_add(field_offset),
                (None, Some(index)) => offset = offset.wrapping_add(index.wrapping_mul(ir.types.size(ty))),
                (None, None) => align = align.at_offset(ir.types.size(ty)),
            }
        }
        (align, offset)
    }
}
