//! Rearranges lanes as a constant says. Most of these work on each block of 128 bits by itself.

use super::expansion::Expansion;
use crate::ir::{self, CastOperator, Value};

const BLOCK_BITS: usize = 128;
const BLOCK_BYTES: usize = 16;

/// The `index`th choice among `options` in the byte `control`, which starts again when it is used up.
fn choice(control: usize, index: usize, options: usize) -> usize {
    let width = options.ilog2() as usize;
    (control >> (index * width % 8)) % options
}

/// How many lanes the first operand has, in all and in each block.
fn shape(call: &Expansion) -> (usize, usize) {
    let count = call.lane_count(call.operands[0]);
    (count, count * BLOCK_BITS / call.bits(call.operands[0]))
}

pub(super) fn blend(call: &mut Expansion) -> Value {
    let (count, _) = shape(call);
    let control = call.immediate(2);
    call.shuffle(call.first(), count, "blend", |lane| lane + count * choice(control, lane, 2))
}

/// `pshuflw` rearranges the lower four words of each block, and `pshufhw` the upper four.
pub(super) fn four_words(call: &mut Expansion) -> Value {
    let (count, _) = shape(call);
    let control = call.immediate(1);
    let (name, half) = if call.name.starts_with("pshuflw") { ("pshuflw", 0) } else { ("pshufhw", 1) };
    call.permute(call.operands[0], count, name, |lane| {
        if lane / 4 % 2 == half { lane / 4 * 4 + choice(control, lane, 4) } else { lane }
    })
}

pub(super) fn within_blocks(call: &mut Expansion) -> Value {
    let (count, block) = shape(call);
    let control = call.immediate(1);
    call.permute(call.operands[0], count, "permil", |lane| lane / block * block + choice(control, lane, block))
}

/// The lower half of each block comes from the first vector, and the upper half from the second.
pub(super) fn two_within_blocks(call: &mut Expansion) -> Value {
    let (count, block) = shape(call);
    let control = call.immediate(2);
    call.shuffle(call.first(), count, "shufp", |lane| {
        let vector = if lane % block < block / 2 { 0 } else { count };
        vector + lane / block * block + choice(control, lane, block)
    })
}

pub(super) fn quadwords(call: &mut Expansion) -> Value {
    let (count, _) = shape(call);
    let control = call.immediate(1);
    call.permute(call.operands[0], count, "perm", |lane| lane / 4 * 4 + choice(control, lane, 4))
}

/// Moves whole blocks: those of the lower half from the first vector, and the others from the second.
pub(super) fn blocks(call: &mut Expansion) -> Value {
    let (count, block) = shape(call);
    let control = call.immediate(2);
    call.shuffle(call.first(), count, "shuf", |lane| {
        let vector = if lane < count / 2 { 0 } else { count };
        vector + choice(control, lane / block, count / block) * block + lane % block
    })
}

/// Four bits for each half of the result choose one of the operands' four halves, or zero.
pub(super) fn halves(call: &mut Expansion) -> Value {
    let (count, half) = shape(call);
    let controls = [call.immediate(2) & 0xf, call.immediate(2) >> 4];
    let zero = call.zero_result();
    let sources = controls.map(|control| if control & 8 != 0 { zero } else { call.operands[control >> 1 & 1] });
    call.shuffle(sources, count, "vperm", |lane| lane / half * count + (controls[lane / half] & 1) * half + lane % half)
}

/// Where a byte comes from when each block of one vector, followed by that of another, moves down by `distance`.
fn byte_source(byte: usize, distance: usize, count: usize) -> usize {
    if byte % BLOCK_BYTES + distance < BLOCK_BYTES { byte + distance } else { count + byte + distance - BLOCK_BYTES }
}

pub(super) fn align_bytes(call: &mut Expansion) -> Value {
    let [high, low] = call.first();
    let count = call.lane_count(high);
    let zero = call.zero_result();
    let (sources, distance) = match call.immediate(2) {
        32.. => return zero,
        distance @ 17.. => ([high, zero], distance - BLOCK_BYTES),
        distance => ([low, high], distance),
    };
    call.shuffle(sources, count, "palignr", |byte| byte_source(byte, distance, count))
}

pub(super) fn align_lanes(call: &mut Expansion) -> Value {
    let [high, low] = call.first();
    let count = call.lane_count(high);
    let distance = call.immediate(2) % count;
    call.shuffle([low, high], count, "valign", |lane| lane + distance)
}

pub(super) fn shift_bytes(call: &mut Expansion) -> Value {
    let distance = call.immediate(1);
    if distance >= BLOCK_BYTES {
        return call.zero_result();
    }
    let count = call.bits(call.operands[0]) / 8;
    let ty = call.vector_type(ir::Type::I8, count);
    let bytes = call.ir.cast(CastOperator::BitCast, call.operands[0], ty, "cast");
    let zero = call.zero_like(bytes);
    let shifted = if call.name.starts_with("psll") {
        call.shuffle([zero, bytes], count, "pslldq", |byte| byte_source(byte, BLOCK_BYTES - distance, count))
    } else {
        call.shuffle([bytes, zero], count, "psrldq", |byte| byte_source(byte, distance, count))
    };
    call.ir.cast(CastOperator::BitCast, shifted, call.result, "cast")
}
