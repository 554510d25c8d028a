//! A value of any type as its bytes, for what does not fit in one register: vectors, structs and wide numbers.
//!
//! It is laid out as in memory, except that each lane of a vector of `i1` has a byte to itself.

use smallvec::{SmallVec, smallvec};

use super::memory::Bytes;
use super::word::Word;
use crate::ir::arithmetic::{little_endian, low_bits};
use crate::ir::{Type, Types};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Image {
    pub values: SmallVec<[u8; 32]>,
    /// The bits of each byte that were never set.
    pub unset: SmallVec<[u8; 32]>,
}

/// A number of up to 128 bits: one lane of a vector, or all of a scalar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lane {
    pub bits: u128,
    pub unset: u128,
}

pub type Lanes = SmallVec<[Lane; 4]>;

impl Lane {
    pub const UNSET: Lane = Lane { bits: 0, unset: u128::MAX };

    pub fn new(bits: u128) -> Lane {
        Lane { bits, unset: 0 }
    }
}

impl Image {
    pub fn of_bytes(bytes: Bytes) -> Image {
        let unset = if bytes.unset.is_empty() { smallvec![0; bytes.values.len()] } else { bytes.unset.into() };
        Image { values: bytes.values.into(), unset }
    }

    pub fn of_values(values: &[u8]) -> Image {
        Image::of_bytes(Bytes { values, unset: &[] })
    }

    /// A number of `size` bytes.
    pub fn of_number(bits: u128, size: usize) -> Image {
        Image::of_values(&bits.to_le_bytes()[..size])
    }

    /// The value of type `ty` that starts at the first of these registers. A pointer loses its bounds.
    pub fn of_registers(registers: &[Word], types: &Types, ty: Type) -> Image {
        let mut image = Image::default();
        for &word in &registers[..word_count(types, ty)] {
            let word = if ty == Type::PTR { word.whole() } else { word };
            image.values.extend_from_slice(&word.bits.to_le_bytes());
            image.unset.extend_from_slice(&word.shadow.to_le_bytes());
        }
        image.resize(size(types, ty));
        image
    }

    /// The scalar or vector of type `ty` that has these lanes, cut to their width.
    pub fn of_lanes(lanes: &[Lane], types: &Types, ty: Type) -> Image {
        let lane_type = types.scalar(ty);
        let stride = size(types, lane_type);
        let mask = low_bits(types.bits(lane_type) as u32);
        let mut image = Image::default();
        for lane in lanes {
            image.values.extend_from_slice(&(lane.bits & mask).to_le_bytes()[..stride]);
            image.unset.extend_from_slice(&(lane.unset & mask).to_le_bytes()[..stride]);
        }
        image
    }

    pub fn lanes(&self, types: &Types, ty: Type) -> Lanes {
        let stride = size(types, types.scalar(ty));
        let parts = self.values.chunks(stride).zip(self.unset.chunks(stride));
        parts.map(|(values, unset)| Lane { bits: little_endian(values), unset: little_endian(unset) }).collect()
    }

    pub fn words(&self) -> impl Iterator<Item = Word> {
        let parts = self.values.chunks(8).zip(self.unset.chunks(8));
        parts.map(|(values, unset)| Word { bits: little_endian(values) as u64, shadow: little_endian(unset) as u64 })
    }

    pub fn bytes(&self) -> Bytes<'_> {
        Bytes { values: &self.values, unset: &self.unset }
    }

    pub fn is_set(&self) -> bool {
        self.bytes().first_unset().is_none()
    }

    pub fn part(&self, offset: usize, size: usize) -> Image {
        Image { values: self.values[offset..][..size].into(), unset: self.unset[offset..][..size].into() }
    }

    /// The elements of a vector, an array or a struct, each with its type.
    pub fn parts(&self, types: &Types, ty: Type) -> impl Iterator<Item = (Image, Type)> {
        (0..types.element_count(ty)).map(move |index| {
            let element = types.element(ty, index);
            (self.part(part_offset(types, ty, index), size(types, element)), element)
        })
    }

    pub fn replace_part(&mut self, offset: usize, part: &Image) {
        self.values[offset..][..part.values.len()].copy_from_slice(&part.values);
        self.unset[offset..][..part.values.len()].copy_from_slice(&part.unset);
    }

    /// New bytes are zero.
    pub fn resize(&mut self, size: usize) {
        self.values.resize(size, 0);
        self.unset.resize(size, 0);
    }
}

/// How many bytes the image of a `ty` has.
pub fn size(types: &Types, ty: Type) -> usize {
    let lanes = if types.is_vector(ty) { types.element_count(ty) } else { 1 };
    (lanes * types.store_size(types.scalar(ty))) as usize
}

/// How many registers a `ty` takes.
pub fn word_count(types: &Types, ty: Type) -> usize {
    size(types, ty).div_ceil(8)
}

/// Where the element at `index` starts in the image of an array, a struct or a vector.
pub fn part_offset(types: &Types, ty: Type, index: u64) -> usize {
    if types.is_vector(ty) {
        size(types, types.scalar(ty)) * index as usize
    } else {
        types.element_offset(ty, index) as usize
    }
}
