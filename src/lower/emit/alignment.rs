//! Finds out, or brings about, that an object is aligned well enough to be passed `byval` where it lies.

use super::Emitter;
use crate::ir::{self, Align, CastOperator, ConstantKind, Operation, Value, ValueKind};
use crate::lower::abi::{Argument, FunctionAbi, Passing};

/// A stack slot is not realigned beyond this, which would cost its function a realigned frame.
const STACK_ALIGN: Align = Align::from_bytes(16);

/// `abi` is the signature of the function being built.
pub fn known_alignment(ir: &Emitter, abi: &FunctionAbi, pointer: Value) -> Align {
    let (base_align, offset) = known_position(ir, abi, pointer);
    base_align.at_offset(offset)
}

/// Looks through each `getelementptr` whose indices are all zero.
pub fn without_zero_offsets(ir: &Emitter, mut pointer: Value) -> Value {
    while let Some(Operation::GetElementPtr { base, indices, .. }) = ir.operation_of(pointer)
        && ir.body[indices].iter().all(|&index| ir.is_zero(index))
    {
        pointer = base;
    }
    pointer
}

pub fn is_based_on_constant(ir: &Emitter, mut pointer: Value) -> bool {
    while let Some(Operation::GetElementPtr { base, .. }) = ir.operation_of(pointer) {
        pointer = base;
    }
    pointer.as_constant().is_some()
}

/// Returns whether `pointer` is a stack slot that could be given the alignment.
pub fn realign_stack_slot(ir: &mut Emitter, pointer: Value, align: Align) -> bool {
    if let Some(instruction) = pointer.as_instruction()
        && let Operation::Alloca { align: slot_align, .. } = &mut ir.body[instruction].operation
        && align <= STACK_ALIGN
    {
        *slot_align = align;
        return true;
    }
    false
}

/// An alignment, and how far the pointer is from a multiple of it, as LLVM's analysis of known bits finds them.
fn known_position(ir: &Emitter, abi: &FunctionAbi, pointer: Value) -> (Align, u64) {
    let align = match pointer.kind() {
        ValueKind::Instruction(instruction) => match ir.body[instruction].operation {
            Operation::Alloca { align, .. } => align,
            Operation::GetElementPtr { element_type, base, indices, .. } => {
                return position_after(ir, abi, base, element_type, ir.body[indices].iter().copied());
            }
            _ => Align::ONE,
        },
        ValueKind::Argument(index) => {
            let mut arguments = abi.parameters.iter().chain([&abi.result]);
            match arguments.find(|argument| argument.ir_argument_count == 1 && argument.first_ir_argument == index) {
                Some(&Argument { passing: Passing::Indirect { align, by_value: true }, .. }) => align,
                _ => Align::ONE,
            }
        }
        ValueKind::Constant(constant) => match *ir.constant(constant) {
            ConstantKind::Global(global) => ir[global].align.unwrap_or(Align::ONE),
            ConstantKind::GetElementPtr { element_type, base, ref indices, .. } => {
                return position_after(ir, abi, base.into(), element_type, indices.iter().map(|&index| index.into()));
            }
            ConstantKind::Cast { operator: CastOperator::IntToPtr, operand } => {
                ir.as_unsigned(operand).map_or(Align::ONE, |address| Align::from_bytes(address as u64))
            }
            _ => Align::ONE,
        },
    };
    (align, 0)
}

fn position_after(
    ir: &Emitter,
    abi: &FunctionAbi,
    base: Value,
    mut ty: ir::Type,
    indices: impl Iterator<Item = Value>,
) -> (Align, u64) {
    let (mut align, mut offset) = known_position(ir, abi, base);
    for (position, index) in indices.enumerate() {
        let constant = ir.as_unsigned(index).map(|index| index as u64);
        // The first index steps over whole objects, and the others go into one.
        let mut field_offset = None;
        if position > 0 {
            field_offset = constant.and_then(|index| ir.types.field_offsets(ty).get(index as usize));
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
