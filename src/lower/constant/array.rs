//! Puts constant elements together as an array, in the forms that clang uses.
//!
//! `int a[100] = {1, 2}` is not written out in full. It is a packed struct:
//! `<{ i32 1, i32 2, [98 x i32] zeroinitializer }>`.

use crate::ir::{self, Constant};
use crate::version::Difference;

/// From this many zeros at the end of an array, clang writes them as one `zeroinitializer`.
pub(super) const LONG_RUN: u64 = 8;

/// An array of `elements` and then zeros. It is a packed struct if the elements differ in type, or if a long run of
/// zeros is written apart.
pub(super) fn array_constant(
    ir: &mut ir::Module,
    mut elements: Vec<Constant>,
    filler: Constant,
    desired: ir::Type,
) -> Constant {
    let length = ir.types.element_count(desired);
    let Some(last_nonzero) = elements.iter().rposition(|&element| !ir.is_zero(element)) else {
        return ir.zero(desired);
    };
    let zeros = length.saturating_sub(last_nonzero as u64 + 1);
    if zeros < LONG_RUN {
        elements.resize(length as usize, filler);
        return uniform_array(ir, &elements).unwrap_or_else(|| ir.literal_struct(&elements, true));
    }
    let common_type = common_type(ir, &elements);
    elements.truncate(last_nonzero + 1);
    if common_type.is_some()
        && elements.len() as u64 >= LONG_RUN
        && let Some(head) = uniform_array(ir, &elements)
    {
        elements = vec![head];
    }
    let zero_type = common_type.unwrap_or(ir.types.element(desired, 0));
    let tail = ir.types.array(zero_type, zeros);
    elements.push(ir.zero(tail));
    ir.literal_struct(&elements, true)
}

fn uniform_array(ir: &mut ir::Module, elements: &[Constant]) -> Option<Constant> {
    let element = common_type(ir, elements)?;
    let ty = ir.types.array(element, elements.len() as u64);
    Some(ir.aggregate(ty, elements))
}

fn common_type(ir: &ir::Module, elements: &[Constant]) -> Option<ir::Type> {
    let first = ir.constant_type(*elements.first()?);
    elements.iter().all(|&element| ir.constant_type(element) == first).then_some(first)
}

pub(super) fn zero_bytes(ir: &mut ir::Module, count: u64) -> Constant {
    let ty = ir.types.array(ir::Type::I8, count);
    ir.zero(ty)
}

pub(super) fn padding_bytes(ir: &mut ir::Module, count: u64) -> Constant {
    let ty = ir.types.bytes(count);
    if ir.clang.has(Difference::ZeroedPadding) { ir.zero(ty) } else { ir.undef(ty) }
}
