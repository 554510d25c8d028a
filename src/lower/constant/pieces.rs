//! Assembles a constant struct from pieces at byte offsets, which later pieces may overwrite in part.
//!
//! The result has the struct's own IR type when the pieces happen to match it. Otherwise it is a literal struct, packed
//! if it must be, whose padding is `undef` or, from clang 20 on, zero.
//!
//! ```text
//! struct { char c; int low : 4, high : 8; short s; } = { 'a', 1, 0x23, 5 }
//!
//! c       byte 0        i8 97
//! low     byte 1        i8 0x01
//! high    bytes 1, 2    merged into byte 1, which becomes i8 0x31; then i8 0x02
//! s       bytes 4, 5    i16 5
//! ```
//!
//! With its tail padding that is a `{ i8, i8, i8, i16, [2 x i8] }`. The struct's own type has one `i16` for
//! both bit-fields.

use std::ops::Range;

use super::array::{array_constant, padding_bytes, zero_bytes};
use crate::ir::{self, Align, Constant, ConstantKind};

#[derive(Default)]
pub(super) struct Pieces {
    /// In order, and without overlap.
    pieces: Vec<Piece>,
    size: u64,
    /// Some piece may not be where an unpacked struct of all the pieces would put it.
    is_irregular: bool,
}

#[derive(Clone, Copy)]
struct Piece {
    offset: u64,
    value: Constant,
}

impl Pieces {
    /// Where the last piece ends.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// Fails if `value` covers part of an earlier piece that cannot be taken apart.
    pub fn add(&mut self, ir: &mut ir::Module, value: Constant, offset: u64) -> Option<()> {
        let (size, align) = measure(ir, value);
        if offset < self.size {
            let covered = self.isolate(ir, offset..offset + size)?;
            self.pieces.splice(covered, [Piece { offset, value }]);
            self.is_irregular = true;
        } else {
            if align.round_up(offset) != offset {
                self.is_irregular = true;
            } else if align.round_up(self.size) < offset {
                self.pieces.push(Piece { offset: self.size, value: padding_bytes(ir, offset - self.size) });
            }
            self.pieces.push(Piece { offset, value });
        }
        self.size = self.size.max(offset + size);
        Some(())
    }

    /// Adds the low `width` bits of `bits`, one byte at a time.
    pub fn add_bits(&mut self, ir: &mut ir::Module, mut bits: u128, width: u32, bit_offset: u64) -> Option<()> {
        let mut position = bit_offset;
        let end = bit_offset + u64::from(width);
        while position < end {
            let offset = position / 8;
            let shift = position % 8;
            let count = (8 - shift).min(end - position);
            let mask = ((1 << count) - 1) << shift;
            let index = if count < 8 { self.isolate(ir, offset..offset + 1)?.next() } else { None };
            let is_blank = |value| ir.is_zero(value) || ir.is_undefined(value);
            let shared = index.filter(|&index| !is_blank(self.pieces[index].value));
            let old = match shared {
                Some(index) => ir.as_unsigned(self.pieces[index].value)?,
                None => 0,
            };
            let byte = ir.integer(ir::Type::I8, (old & !mask | (bits << shift) & mask) as i128);
            match shared {
                Some(index) => self.pieces[index].value = byte,
                None => self.add(ir, byte, offset)?,
            }
            position += count;
            bits >>= count;
        }
        Some(())
    }

    /// Joins the pieces of the object of type `desired` at `offset` into one again.
    pub fn condense(&mut self, ir: &mut ir::Module, offset: u64, desired: ir::Type) -> Option<()> {
        let size = ir.types.size(desired);
        let range = self.isolate(ir, offset..offset + size)?;
        let value = match self.pieces[range.clone()] {
            [] => return Some(()),
            [only] if only.offset == offset && measure(ir, only.value).0 == size => {
                let field = ir.constant_type(only.value);
                let is_wrapped = ir.types.as_struct(desired).is_some_and(|body| *body.fields == [field]);
                if is_wrapped { ir.aggregate(desired, &[only.value]) } else { only.value }
            }
            ref inside => {
                let pieces = inside.iter().map(|&piece| Piece { offset: piece.offset - offset, ..piece }).collect();
                Pieces { pieces, size, is_irregular: true }.finish(ir, desired)
            }
        };
        self.pieces.splice(range, [Piece { offset, value }]);
        Some(())
    }

    /// The result is larger than `desired` if a flexible array makes it so.
    pub fn finish(self, ir: &mut ir::Module, desired: ir::Type) -> Constant {
        if self.pieces.is_empty() {
            return ir.undef(desired);
        }
        if let Some(array) = self.as_array(ir, desired) {
            return array;
        }
        let size = ir.types.size(desired).max(self.size);
        let align = self.pieces.iter().map(|piece| measure(ir, piece.value).1).max().unwrap_or(Align::ONE);
        let is_packed = align.round_up(size) != size || self.is_irregular && !self.is_naturally_placed(ir);
        let mut fields = Vec::with_capacity(self.pieces.len() + 1);
        let mut end = 0;
        for piece in &self.pieces {
            if is_packed && piece.offset > end {
                fields.push(padding_bytes(ir, piece.offset - end));
            }
            fields.push(piece.value);
            end = piece.offset + measure(ir, piece.value).0;
        }
        let natural_size = if is_packed { end } else { align.round_up(end) };
        if size > natural_size {
            fields.push(padding_bytes(ir, size - end));
        }
        let field_types = fields.iter().map(|&field| ir.constant_type(field));
        let is_desired =
            |body: &ir::StructType| body.is_packed == is_packed && field_types.eq(body.fields.iter().copied());
        if ir.types.as_struct(desired).is_some_and(is_desired) {
            ir.aggregate(desired, &fields)
        } else {
            ir.literal_struct(&fields, is_packed)
        }
    }

    fn is_naturally_placed(&self, ir: &ir::Module) -> bool {
        let mut end = 0;
        for piece in &self.pieces {
            let (size, align) = measure(ir, piece.value);
            if align.round_up(end) != piece.offset {
                return false;
            }
            end = piece.offset + size;
        }
        true
    }

    /// The array of type `desired`, if all the pieces but zeros are whole elements of one type.
    fn as_array(&self, ir: &mut ir::Module, desired: ir::Type) -> Option<Constant> {
        let ir::TypeKind::Array { element, .. } = *ir.types.kind(desired) else { return None };
        let stride = ir.types.size(element);
        let common_type = ir.constant_type(self.pieces[0].value);
        let filler = ir.zero(common_type);
        let mut elements = Vec::new();
        for piece in self.pieces.iter().filter(|piece| !ir.is_zero(piece.value)) {
            if ir.constant_type(piece.value) != common_type || piece.offset.checked_rem(stride)? != 0 {
                return None;
            }
            elements.resize((piece.offset / stride) as usize, filler);
            elements.push(piece.value);
        }
        Some(array_constant(ir, elements, filler, desired))
    }

    /// Splits pieces until none crosses either end of `bytes`, and returns the indices of those inside.
    fn isolate(&mut self, ir: &mut ir::Module, bytes: Range<u64>) -> Option<Range<usize>> {
        Some(self.split_at(ir, bytes.start)?..self.split_at(ir, bytes.end)?)
    }

    fn split_at(&mut self, ir: &mut ir::Module, position: u64) -> Option<usize> {
        if position >= self.size {
            return Some(self.pieces.len());
        }
        loop {
            let after = self.pieces.partition_point(|piece| piece.offset <= position);
            let Some(index) = after.checked_sub(1) else { return Some(0) };
            let piece = self.pieces[index];
            if piece.offset == position {
                return Some(index);
            }
            if piece.offset + measure(ir, piece.value).0 <= position {
                return Some(after);
            }
            self.is_irregular = true;
            self.pieces.splice(index..after, take_apart(ir, piece, position)?);
        }
    }
}

/// Smaller pieces with the same bytes. Zeros are cut just once, at `position`.
fn take_apart(ir: &mut ir::Module, Piece { offset, value }: Piece, position: u64) -> Option<Vec<Piece>> {
    let ty = ir.constant_type(value);
    match ir.constant(value) {
        ConstantKind::Undef => Some(Vec::new()),
        ConstantKind::Zero if !ir.types.is_pointer(ty) => {
            let halves = [offset..position, position..offset + ir.types.size(ty)];
            Some(halves.map(|half| Piece { offset: half.start, value: zero_bytes(ir, half.end - half.start) }).into())
        }
        ConstantKind::Aggregate(_) | ConstantKind::Data(_) => (0..ir.types.element_count(ty))
            .map(|index| {
                let types = &ir.types;
                let field_offset = types.field_offsets(ty).get(index as usize).copied();
                let offset = offset + field_offset.unwrap_or(index * types.size(types.element(ty, index)));
                Some(Piece { offset, value: ir.element(value, index)? })
            })
            .collect(),
        _ => None,
    }
}

fn measure(ir: &ir::Module, value: Constant) -> (u64, Align) {
    let ty = ir.constant_type(value);
    (ir.types.size(ty), ir.types.align(ty))
}
