//! Assembles a constant struct from pieces at byte offsets, which later pieces may overwrite in part.
//!
//! The result has the struct's own IR type when the pieces happen to match it. Otherwise it is a literal struct, packed
//! if it must be, whose padding is `undef`.

use std::ops::Range;

use crate::ir::{self, Align, Constant, ConstantKind};
use crate::lower::ModuleLowering;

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
    /// Fails if `value` covers part of an earlier piece that cannot be taken apart.
    pub fn add(&mut self, module: &mut ModuleLowering, value: Constant, offset: u64) -> Option<()> {
        let (size, align) = measure(module, value);
        if offset < self.size {
            let covered = self.isolate(module, offset..offset + size)?;
            self.pieces.splice(covered, [Piece { offset, value }]);
            self.is_irregular = true;
        } else {
            if align.round_up(offset) != offset {
                self.is_irregular = true;
            } else if align.round_up(self.size) < offset {
                self.pieces.push(Piece { offset: self.size, value: module.padding_bytes(offset - self.size) });
            }
            self.pieces.push(Piece { offset, value });
        }
        self.size = self.size.max(offset + size);
        Some(())
    }

    /// Adds the low `width` bits of `bits`, one byte at a time.
    pub fn add_bits(&mut self, module: &mut ModuleLowering, mut bits: u128, width: u32, bit_offset: u64) -> Option<()> {
        let (mut position, end) = (bit_offset, bit_offset + u64::from(width));
        while position < end {
            let (offset, shift) = (position / 8, position % 8);
            let count = (8 - shift).min(end - position);
            let mask = ((1 << count) - 1) << shift;
            let index = if count < 8 { self.isolate(module, offset..offset + 1)?.next() } else { None };
            let shared = index.filter(|&index| {
                let old = self.pieces[index].value;
                !module.ir.is_zero(old) && !module.ir.is_undefined(old)
            });
            let old = shared.map_or(Some(0), |index| module.ir.as_unsigned(self.pieces[index].value))?;
            let byte = module.ir.integer(ir::Type::I8, (old & !mask | (bits << shift) & mask) as i128);
            match shared {
                Some(index) => self.pieces[index].value = byte,
                None => self.add(module, byte, offset)?,
            }
            (position, bits) = (position + count, bits >> count);
        }
        Some(())
    }

    /// Joins the pieces of the object of type `desired` at `offset` into one again.
    pub fn condense(&mut self, module: &mut ModuleLowering, offset: u64, desired: ir::Type) -> Option<()> {
        let size = module.ir.types.size(desired);
        let range = self.isolate(module, offset..offset + size)?;
        let value = match self.pieces[range.clone()] {
            [] => return Some(()),
            [only] if only.offset == offset && measure(module, only.value).0 == size => {
                let field = module.ir.constant_type(only.value);
                let is_wrapped = module.ir.types.as_struct(desired).is_some_and(|body| *body.fields == [field]);
                if is_wrapped { module.ir.aggregate(desired, &[only.value]) } else { only.value }
            }
            ref inside => {
                let pieces = inside.iter().map(|&piece| Piece { offset: piece.offset - offset, ..piece }).collect();
                Pieces { pieces, size, is_irregular: true }.finish(module, desired)
            }
        };
        self.pieces.splice(range, [Piece { offset, value }]);
        Some(())
    }

    /// The result is larger than `desired` if a flexible array makes it so.
    pub fn finish(self, module: &mut ModuleLowering, desired: ir::Type) -> Constant {
        if self.pieces.is_empty() {
            return module.ir.undef(desired);
        }
        if let Some(array) = self.as_array(module, desired) {
            return array;
        }
        let size = module.ir.types.size(desired).max(self.size);
        let align = self.pieces.iter().map(|piece| measure(module, piece.value).1).max().unwrap_or(Align::ONE);
        let is_packed = align.round_up(size) != size || self.is_irregular && !self.is_naturally_placed(module);
        let (mut fields, mut end) = (Vec::with_capacity(self.pieces.len() + 1), 0);
        for piece in &self.pieces {
            if is_packed && piece.offset > end {
                fields.push(module.padding_bytes(piece.offset - end));
            }
            fields.push(piece.value);
            end = piece.offset + measure(module, piece.value).0;
        }
        if size > if is_packed { end } else { align.round_up(end) } {
            fields.push(module.padding_bytes(size - end));
        }
        let field_types = fields.iter().map(|&field| module.ir.constant_type(field));
        let is_desired =
            |body: &ir::StructType| body.is_packed == is_packed && field_types.eq(body.fields.iter().copied());
        if module.ir.types.as_struct(desired).is_some_and(is_desired) {
            module.ir.aggregate(desired, &fields)
        } else {
            module.ir.literal_struct(&fields, is_packed)
        }
    }

    fn is_naturally_placed(&self, module: &ModuleLowering) -> bool {
        let mut end = 0;
        self.pieces.iter().all(|piece| {
            let (size, align) = measure(module, piece.value);
            align.round_up(std::mem::replace(&mut end, piece.offset + size)) == piece.offset
        })
    }

    /// The array of type `desired`, if all the pieces but zeros are whole elements of one type.
    fn as_array(&self, module: &mut ModuleLowering, desired: ir::Type) -> Option<Constant> {
        let ir::TypeKind::Array { element, .. } = *module.ir.types.kind(desired) else { return None };
        let (stride, common_type) = (module.ir.types.size(element), module.ir.constant_type(self.pieces[0].value));
        let filler = module.ir.zero(common_type);
        let mut elements = Vec::new();
        for piece in self.pieces.iter().filter(|piece| !module.ir.is_zero(piece.value)) {
            if module.ir.constant_type(piece.value) != common_type || piece.offset.checked_rem(stride)? != 0 {
                return None;
            }
            elements.resize((piece.offset / stride) as usize, filler);
            elements.push(piece.value);
        }
        Some(module.array_constant(elements, filler, desired))
    }

    /// Splits pieces until none crosses either end of `bytes`, and returns the indices of those inside.
    fn isolate(&mut self, module: &mut ModuleLowering, bytes: Range<u64>) -> Option<Range<usize>> {
        Some(self.split_at(module, bytes.start)?..self.split_at(module, bytes.end)?)
    }

    fn split_at(&mut self, module: &mut ModuleLowering, position: u64) -> Option<usize> {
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
            if piece.offset + measure(module, piece.value).0 <= position {
                return Some(after);
            }
            self.is_irregular = true;
            self.pieces.splice(index..after, take_apart(module, piece, position)?);
        }
    }
}

/// Smaller pieces with the same bytes. Zeros are cut just once, at `position`.
fn take_apart(module: &mut ModuleLowering, Piece { offset, value }: Piece, position: u64) -> Option<Vec<Piece>> {
    let ty = module.ir.constant_type(value);
    match module.ir.constant(value) {
        ConstantKind::Undef => Some(Vec::new()),
        ConstantKind::Zero if ty != ir::Type::PTR => {
            let halves = [offset..position, position..offset + module.ir.types.size(ty)];
            Some(
                halves.map(|half| Piece { offset: half.start, value: module.zero_bytes(half.end - half.start) }).into(),
            )
        }
        ConstantKind::Aggregate(_) | ConstantKind::Data(_) => (0..module.ir.types.element_count(ty))
            .map(|index| {
                let types = &module.ir.types;
                let field_offset = types.field_offsets(ty).get(index as usize).copied();
                let offset = offset + field_offset.unwrap_or(index * types.size(types.element(ty, index)));
                Some(Piece { offset, value: module.ir.element(value, index)? })
            })
            .collect(),
        _ => None,
    }
}

fn measure(module: &ModuleLowering, value: Constant) -> (u64, Align) {
    let ty = module.ir.constant_type(value);
    (module.ir.types.size(ty), module.ir.types.align(ty))
}
