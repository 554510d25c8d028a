//! Reading, writing and copying memory, and moving pointers in it. Each is checked.

use std::ops::Range;

use super::{Memory, Object, Role, slot_of};
use crate::explain::words::count;
use crate::interpret::fault::{Access, Fault, Result, fail, undefined_on};
use crate::interpret::report::Kind;
use crate::interpret::word::{Word, are_related};

/// Some bytes of an object.
#[derive(Clone, Copy)]
pub struct Bytes<'a> {
    pub values: &'a [u8],
    /// The bits of each that were never set. It may be empty if there are none.
    pub unset: &'a [u8],
}

impl Bytes<'_> {
    pub fn first_unset(&self) -> Option<usize> {
        self.unset.iter().position(|&mask| mask != 0)
    }
}

/// Scalars, which is where the time goes. `misalignment` is the bits of the address that must be zero.
impl Memory {
    #[inline(always)]
    pub fn load<const SIZE: usize>(&self, pointer: Word, misalignment: u8) -> Result<Word> {
        match self.find_scalar::<SIZE>(pointer, misalignment) {
            Some((_, _, word)) => Ok(word),
            None => refuse(pointer, SIZE as u64, misalignment, false),
        }
    }

    #[inline(always)]
    pub fn load_pointer(&self, pointer: Word, misalignment: u8) -> Result<Word> {
        let Some((object, offset, word)) = self.find_scalar::<8>(pointer, misalignment) else {
            return refuse(pointer, 8, misalignment, false);
        };
        if word.shadow != 0 {
            return Ok(Word::UNSET);
        }
        // Writing a number leaves the table alone, so an entry counts only if the address is still there.
        match object.bounded_pointers.get(offset / 8) {
            Some(&bounded) if bounded.bits == word.bits => Ok(bounded),
            _ => Ok(word),
        }
    }

    #[inline(always)]
    pub fn store<const SIZE: usize>(&mut self, pointer: Word, misalignment: u8, value: Word) -> Result {
        match self.put_scalar::<SIZE>(pointer, misalignment, value) {
            Some(_) => Ok(()),
            None => refuse(pointer, SIZE as u64, misalignment, true),
        }
    }

    #[inline(always)]
    pub fn store_pointer(&mut self, pointer: Word, misalignment: u8, value: Word) -> Result {
        let Some((object, offset)) = self.put_scalar::<8>(pointer, misalignment, value.whole()) else {
            return refuse(pointer, 8, misalignment, true);
        };
        if value.shadow != 0 || !object.bounded_pointers.is_empty() {
            object.note_pointer(offset, value);
        }
        Ok(())
    }

    /// `pointer` moved by `index` elements of `scale` bytes, which must keep it in its object or just past the end.
    #[inline(always)]
    pub fn advance(&self, pointer: Word, index: i64, scale: u32) -> Result<Word> {
        if let Some(distance) = index.checked_mul(scale.into()) {
            let moved = pointer.plus(distance as u64);
            let is_inside = match self.objects.get(slot_of(pointer.bits)) {
                Some(object) => moved.bits.wrapping_sub(object.base) <= object.size,
                None => false,
            };
            if is_inside && moved.reaches(0) && are_related(pointer.bits, moved.bits) {
                return Ok(moved);
            }
        }
        self.advance_outside(pointer, i128::from(index) * i128::from(scale))
    }

    /// A pointer that was made from a number, as in a hand-written `offsetof`, has no object to stay in.
    #[cold]
    fn advance_outside(&self, pointer: Word, distance: i128) -> Result<Word> {
        if pointer.is_unset_pointer() {
            return fail(Fault::UnsetOperand);
        }
        let has_object = self.object(pointer.bits).is_some_and(|object| object.role != Role::Null);
        if has_object || pointer.bits == 0 {
            return fail(Fault::Escape { pointer, distance });
        }
        Ok(pointer.plus(distance as u64))
    }

    #[inline(always)]
    fn find_scalar<const SIZE: usize>(&self, pointer: Word, misalignment: u8) -> Option<(&Object, usize, Word)> {
        let object = self.objects.get(slot_of(pointer.bits))?;
        let offset = object.offset_of(pointer.bits);
        let bits = widen(object.bytes.get(offset..)?.first_chunk::<SIZE>()?);
        if pointer.bits as u8 & misalignment != 0 || !pointer.reaches(SIZE as u64) {
            return None;
        }
        let shadow = object.unset.get(offset..).and_then(<[u8]>::first_chunk::<SIZE>).map_or(0, widen);
        Some((object, offset, Word { bits, shadow }))
    }

    #[inline(always)]
    fn put_scalar<const SIZE: usize>(
        &mut self,
        pointer: Word,
        misalignment: u8,
        value: Word,
    ) -> Option<(&mut Object, usize)> {
        let object = self.objects.get_mut(slot_of(pointer.bits))?;
        let offset = object.offset_of(pointer.bits);
        let bytes = object.bytes.get_mut(offset..)?.first_chunk_mut::<SIZE>()?;
        if object.is_read_only || pointer.bits as u8 & misalignment != 0 || !pointer.reaches(SIZE as u64) {
            return None;
        }
        bytes.copy_from_slice(&value.bits.to_le_bytes()[..SIZE]);
        let mask = &value.shadow.to_le_bytes()[..SIZE];
        match object.unset.get_mut(offset..).and_then(<[u8]>::first_chunk_mut::<SIZE>) {
            Some(unset) => unset.copy_from_slice(mask),
            None if value.shadow != 0 => object.set_unset(offset..offset + SIZE, mask),
            None => {}
        }
        Some((object, offset))
    }
}

/// Runs of bytes. None of these looks at a pointer if it has nothing to do.
impl Memory {
    pub fn read(&self, pointer: Word, size: u64) -> Result<Bytes<'_>> {
        let (slot, range) = self.locate(pointer, size, false)?;
        Ok(self.objects[slot].part(range))
    }

    /// All that `pointer` may read.
    pub fn read_to_end(&self, pointer: Word) -> Bytes<'_> {
        let mut size = 0;
        if let Some(object) = self.object(pointer.bits) {
            let end = object.base + object.bytes.len() as u64;
            size = pointer.bounds().map_or(end, |(_, bound)| bound.min(end)).saturating_sub(pointer.bits);
        }
        self.read(pointer, size).unwrap_or(Bytes { values: &[], unset: &[] })
    }

    pub fn write(&mut self, pointer: Word, bytes: Bytes) -> Result {
        let (slot, range) = self.locate(pointer, bytes.values.len() as u64, true)?;
        self.objects[slot].overwrite(range, bytes);
        Ok(())
    }

    pub fn write_bytes(&mut self, pointer: Word, values: &[u8]) -> Result {
        self.write(pointer, Bytes { values, unset: &[] })
    }

    pub fn fill(&mut self, pointer: Word, size: u64, byte: u8) -> Result {
        let (slot, range) = self.locate(pointer, size, true)?;
        let object = &mut self.objects[slot];
        object.bytes[range.clone()].fill(byte);
        object.set_unset(range, &[]);
        Ok(())
    }

    /// `memmove`. What was never set stays so, and pointers keep their bounds.
    pub fn copy(&mut self, to: Word, from: Word, size: u64) -> Result {
        let (source_slot, source) = self.locate(from, size, false)?;
        let (slot, range) = self.locate(to, size, true)?;
        let pointers = self.objects[source_slot].bounded_pointers_in(source.clone());
        if let Ok([object, source_object]) = self.objects.get_disjoint_mut([slot, source_slot]) {
            object.overwrite(range.clone(), source_object.part(source));
        } else {
            let object = &mut self.objects[slot];
            object.bytes.copy_within(source.clone(), range.start);
            if !object.unset.is_empty() {
                object.unset.copy_within(source, range.start);
            }
            object.forget_bounds(range.clone());
        }
        for (offset, pointer) in pointers {
            self.objects[slot].note_pointer(range.start + offset, pointer);
        }
        Ok(())
    }

    /// Fails if a copy of `size` bytes would read what it writes. A pointer that is invalid is the worse fault.
    #[inline]
    pub fn check_disjoint(&self, to: Word, from: Word, size: u64) -> Result {
        let distance = to.bits.abs_diff(from.bits);
        if distance >= size {
            return Ok(());
        }
        self.read(from, size)?;
        self.check_writable(to, size)?;
        let overlap = format!(
            "copies {} to a place that overlaps them, {} away in",
            count(size, "byte"),
            count(distance, "byte")
        );
        undefined_on(Kind::Overlap, overlap, to.bits)
    }

    /// Fails as writing so many bytes would.
    pub fn check_writable(&self, pointer: Word, size: u64) -> Result {
        self.locate(pointer, size, true).map(drop)
    }

    #[inline]
    fn locate(&self, pointer: Word, size: u64, is_write: bool) -> Result<(usize, Range<usize>)> {
        if size == 0 {
            return Ok((0, 0..0));
        }
        let slot = slot_of(pointer.bits);
        if let Some(object) = self.objects.get(slot) {
            let offset = object.offset_of(pointer.bits);
            let fits = object.bytes.len().checked_sub(offset).is_some_and(|room| size <= room as u64);
            if fits && pointer.reaches(size) && !(is_write && object.is_read_only) {
                return Ok((slot, offset..offset + size as usize));
            }
        }
        refuse(pointer, size, 0, is_write)
    }
}

impl Object {
    /// An address below the base gives an offset beyond any end.
    #[inline(always)]
    fn offset_of(&self, address: u64) -> usize {
        usize::try_from(address.wrapping_sub(self.base)).unwrap_or(usize::MAX)
    }

    pub fn contents(&self) -> Bytes<'_> {
        self.part(0..self.bytes.len())
    }

    fn part(&self, range: Range<usize>) -> Bytes<'_> {
        Bytes { values: &self.bytes[range.clone()], unset: self.unset.get(range).unwrap_or_default() }
    }

    fn overwrite(&mut self, range: Range<usize>, bytes: Bytes) {
        self.bytes[range.clone()].copy_from_slice(bytes.values);
        self.set_unset(range.clone(), bytes.unset);
        self.forget_bounds(range);
    }

    /// An empty mask stands for all bits set.
    fn set_unset(&mut self, range: Range<usize>, mask: &[u8]) {
        if self.unset.is_empty() {
            if mask.iter().all(|&bits| bits == 0) {
                return;
            }
            self.unset.resize(self.bytes.len(), 0);
        }
        if mask.is_empty() { self.unset[range].fill(0) } else { self.unset[range].copy_from_slice(mask) }
    }

    /// A pointer that is not aligned loses its bounds.
    fn note_pointer(&mut self, offset: usize, pointer: Word) {
        let has_bounds = pointer.bounds().is_some() && offset.is_multiple_of(8);
        if has_bounds && self.bounded_pointers.is_empty() {
            self.bounded_pointers.resize(self.bytes.len() / 8, Word::default());
        }
        if let Some(entry) = self.bounded_pointers.get_mut(offset / 8) {
            *entry = if has_bounds { pointer } else { Word::default() };
        }
    }

    fn forget_bounds(&mut self, range: Range<usize>) {
        if let Some(entries) = self.bounded_pointers.get_mut(range.start / 8..range.end / 8) {
            entries.fill(Word::default());
        }
    }

    /// Each comes with its distance from the start of the range.
    fn bounded_pointers_in(&self, range: Range<usize>) -> Vec<(usize, Word)> {
        let mut found = Vec::new();
        for index in range.start.div_ceil(8)..(range.end / 8).min(self.bounded_pointers.len()) {
            if self.bounded_pointers[index].shadow != 0 {
                found.push((index * 8 - range.start, self.bounded_pointers[index]));
            }
        }
        found
    }
}

#[inline(always)]
fn widen<const SIZE: usize>(bytes: &[u8; SIZE]) -> u64 {
    let mut all = [0; 8];
    all[..SIZE].copy_from_slice(bytes);
    u64::from_le_bytes(all)
}

#[cold]
#[inline(never)]
fn refuse<T>(pointer: Word, size: u64, misalignment: u8, is_write: bool) -> Result<T> {
    fail(Fault::Access(Access { pointer, size, align: u64::from(misalignment) + 1, is_write }))
}
