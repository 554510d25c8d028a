//! Looks at sixteen bytes of text at once.

use wide::u8x16;

pub const LANES: usize = 16;

/// The first bytes of `text`, with zeros in place of any that it lacks.
#[inline(always)]
pub fn first_or_padded<const N: usize>(text: &[u8]) -> [u8; N] {
    text.first_chunk().copied().unwrap_or_else(|| padded(text))
}

#[cold]
fn padded<const N: usize>(text: &[u8]) -> [u8; N] {
    let mut lanes = [0; N];
    lanes[..text.len()].copy_from_slice(text);
    lanes
}

/// How many bytes at the start of `text` pass `test`, which sets all the bits of each lane that does.
#[inline(always)]
pub fn run_length(text: &[u8], test: impl Fn(u8x16) -> u8x16) -> usize {
    let mut length = 0;
    loop {
        let passed = leading_lanes(&text[length..], &test);
        length += passed;
        if passed < LANES || length >= text.len() {
            return length.min(text.len());
        }
    }
}

/// The same, counting no further than [`LANES`].
#[inline(always)]
pub fn leading_lanes(text: &[u8], test: impl Fn(u8x16) -> u8x16) -> usize {
    (test(u8x16::from_array(first_or_padded(text))).to_bitmask() as u16).trailing_ones() as usize
}

/// The lanes that hold one of `bytes`.
#[inline(always)]
pub fn any_of<const N: usize>(lanes: u8x16, bytes: &[u8; N]) -> u8x16 {
    bytes.iter().fold(u8x16::ZERO, |found, &byte| found | lanes.simd_eq(u8x16::splat(byte)))
}

/// The lanes from `first` to `last`.
#[inline(always)]
pub fn between(lanes: u8x16, first: u8, last: u8) -> u8x16 {
    (lanes - u8x16::splat(first)).saturating_sub(u8x16::splat(last - first)).simd_eq(u8x16::ZERO)
}
