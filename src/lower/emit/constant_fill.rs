//! Writes a constant into a local array or struct, by whichever of clang's three ways suits the constant.
//!
//! `int a[100] = {1}` is cleared and then patched by one store. `char b[40]` full of `'x'` is one `memset`. Anything
//! else, and any small object, is copied from a global.

use super::{Address, Emitter};
use crate::ir::{self, Access, Constant, ConstantKind};
use crate::lower::reason::Reason;

/// An object of up to this many bytes is always copied, unless it is all zero.
const SMALL_OBJECT: u64 = 32;

/// An object is cleared and then patched if that takes no more than this many stores.
const MOST_PATCHES: usize = 6;

/// Returns false, and writes nothing, if the constant is better copied from a global.
pub fn write_in_place(ir: &mut Emitter, address: Address, constant: Constant, is_volatile: bool) -> bool {
    let ty = ir.constant_type(constant);
    let bytes = ir.types.size(ty);
    if bytes == 0 {
        return true;
    }
    if !ir.types.is_aggregate(ty) {
        let store = ir.store(constant.into(), address.pointer, Access::new(address.align, is_volatile));
        ir.mark_key(store, None);
        return true;
    }
    let size = ir.size_value(bytes);
    let is_large = bytes > SMALL_OBJECT;
    if ir.is_zero(constant) || is_large && count_patches(ir, constant) <= MOST_PATCHES {
        let clear = ir.because(Reason::ClearFirst).set_bytes(address, 0, size, is_volatile);
        ir.mark_key(clear, None);
        ir.because(Reason::Initialization);
        patch(ir, address.with_element(ty), constant, is_volatile);
        return true;
    }
    let mut byte = None;
    if is_large && repeats_byte(ir, constant, &mut byte) {
        let fill = ir.because(Reason::RepeatedByte).set_bytes(address, byte.unwrap_or(0), size, is_volatile);
        ir.mark_key(fill, None);
        return true;
    }
    false
}

/// How many stores the parts that are not zero would take. Counting stops once they are too many.
fn count_patches(ir: &Emitter, constant: Constant) -> usize {
    let too_many = MOST_PATCHES + 1;
    let ty = ir.constant_type(constant);
    match ir.constant(constant) {
        _ if is_blank(ir, constant) => 0,
        ConstantKind::Global(_) => too_many,
        ConstantKind::Data(bytes) => {
            let elements = bytes.chunks(ir.types.size(ir.types.element(ty, 0)) as usize);
            elements.filter(|element| element.iter().any(|&byte| byte != 0)).take(too_many).count()
        }
        // Clang's test misses a vector of plain numbers, and counts its elements instead.
        ConstantKind::Aggregate(lanes) if ir.types.is_vector(ty) => {
            lanes.iter().filter(|&&lane| !is_blank(ir, lane)).count()
        }
        ConstantKind::Aggregate(elements) => {
            let mut count = 0;
            for &element in elements {
                count += count_patches(ir, element);
                if count >= too_many {
                    break;
                }
            }
            count
        }
        _ => 1,
    }
}

fn is_blank(ir: &Emitter, constant: Constant) -> bool {
    ir.is_zero(constant) || ir.is_undefined(constant)
}

/// Stores the parts of `constant` that are not zero.
fn patch(ir: &mut Emitter, address: Address, constant: Constant, is_volatile: bool) {
    let types = &ir.types;
    if is_blank(ir, constant) {
        return;
    }
    if !types.is_aggregate(address.element) && !types.is_vector(address.element) {
        let store = ir.store(constant.into(), address.pointer, Access::new(address.align, is_volatile));
        ir.mark_key(store, None);
        return;
    }
    for index in 0..types.element_count(address.element) {
        if let Some(element) = ir.element(constant, index)
            && !is_blank(ir, element)
        {
            let element_address = ir.element_address(address, index as u32, ir::GepFlags::IN_BOUNDS, "");
            patch(ir, element_address, element, is_volatile);
        }
    }
}

/// Whether all defined bytes of `constant` are one and the same. `byte` is that byte, once one has been seen.
fn repeats_byte(ir: &Emitter, constant: Constant, byte: &mut Option<u8>) -> bool {
    let ty = ir.constant_type(constant);
    let mut agree = |bytes: &[u8]| bytes.iter().all(|&next| *byte.get_or_insert(next) == next);
    match *ir.constant(constant) {
        _ if ir.is_undefined(constant) || ir.types.size(ty) == 0 => true,
        _ if ir.is_zero(constant) => agree(&[0]),
        ConstantKind::Float(_) if matches!(ty, ir::Type::X86_FP80 | ir::Type::FP128) => false,
        ConstantKind::Integer(bits) | ConstantKind::Float(bits) => {
            agree(&bits.to_le_bytes()[..ir.types.store_size(ty) as usize])
        }
        ConstantKind::Data(ref bytes) => agree(bytes),
        ConstantKind::Aggregate(ref elements) => elements.iter().all(|&element| repeats_byte(ir, element, byte)),
        ConstantKind::Cast { operator: ir::CastOperator::IntToPtr, operand } => repeats_byte(ir, operand, byte),
        _ => false,
    }
}
