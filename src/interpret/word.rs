//! What a register holds: up to 64 bits of a value, and what is known about them.

/// How many low bits of an address tell the place in an object. See [`memory`](super::memory).
pub const OFFSET_BITS: u32 = 31;

/// An integer is zero-extended. A wider value takes several words, and is laid out in them as it is in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Word {
    pub bits: u64,
    /// Zero for an ordinary value, so that one test covers all the rest.
    ///
    /// For a number, it marks the bits that were never set. For a pointer it is all ones if the pointer was never set,
    /// and otherwise the [bounds](Word::bounds) of the array that it was taken from.
    pub shadow: u64,
}

impl Word {
    pub const UNSET: Word = Word { bits: 0, shadow: u64::MAX };
    /// In the register of a variable that nothing has been stored in. The bits only tell it from a copy of unset
    /// memory.
    pub const NEVER_SET: Word = Word { bits: 0xA5A5_5A5A_A5A5_5A5A, shadow: u64::MAX };
    /// In the register of a variable whose block is not being run.
    pub const OUT_OF_SCOPE: Word = Word { bits: Word::NEVER_SET.bits + 1, shadow: u64::MAX };

    #[inline]
    pub const fn new(bits: u64) -> Word {
        Word { bits, shadow: 0 }
    }

    #[inline]
    pub fn is_unset_pointer(self) -> bool {
        self.shadow == u64::MAX
    }

    #[inline]
    pub fn is_vacant_variable(self) -> bool {
        self.shadow == u64::MAX && (self.bits == Word::NEVER_SET.bits || self.bits == Word::OUT_OF_SCOPE.bits)
    }

    /// The pointer without its bounds. This is also the integer that it converts to.
    #[inline]
    pub fn whole(self) -> Word {
        if self.is_unset_pointer() { self } else { Word::new(self.bits) }
    }

    /// The pointer that a number with these bits stands for.
    #[inline]
    pub fn as_pointer(self) -> Word {
        if self.shadow == 0 { self } else { Word::UNSET }
    }

    /// The pointer moved by so many bytes, with no check.
    #[inline]
    pub fn plus(self, bytes: u64) -> Word {
        Word { bits: self.bits.wrapping_add(bytes), ..self }
    }

    /// The pointer, held to the next `size` bytes as well as to the bounds that it has.
    #[inline]
    pub fn narrowed(self, size: u64) -> Word {
        let mut start = self.offset();
        let mut end = start.saturating_add(size).min(1 << OFFSET_BITS);
        if self.shadow != 0 {
            if self.is_unset_pointer() {
                return self;
            }
            let (outer_start, outer_end) = self.bounding_offsets();
            start = start.max(outer_start);
            end = end.min(outer_end);
        }
        Word { bits: self.bits, shadow: end << 32 | start }
    }

    /// Whether the pointer is set, and the next `size` bytes are within its bounds.
    #[inline]
    pub fn reaches(self, size: u64) -> bool {
        let offset = self.offset();
        let (start, end) = self.bounding_offsets();
        self.shadow == 0 || offset >= start && offset.saturating_add(size) <= end
    }

    /// The addresses at which the pointer's array starts and ends, if that is only a part of an object.
    pub fn bounds(self) -> Option<(u64, u64)> {
        if self.shadow == 0 || self.is_unset_pointer() {
            return None;
        }
        let object = self.bits - self.offset();
        let (start, end) = self.bounding_offsets();
        Some((object.wrapping_add(start), object.wrapping_add(end)))
    }

    #[inline]
    fn bounding_offsets(self) -> (u64, u64) {
        (self.shadow & u64::from(u32::MAX), self.shadow >> 32)
    }

    #[inline]
    fn offset(self) -> u64 {
        self.bits & ((1 << OFFSET_BITS) - 1)
    }
}

/// Whether two addresses belong to one object, if they belong to any.
#[inline]
pub fn are_related(first: u64, second: u64) -> bool {
    first >> OFFSET_BITS == second >> OFFSET_BITS
}

/// What a word must be where it is handed over, as an argument or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// It may be part of a struct, whose padding is never set.
    Nothing,
    Number,
    Pointer,
}

impl Demand {
    #[inline]
    pub fn is_met_by(self, word: Word) -> bool {
        word.shadow == 0 || self == Demand::Nothing || self == Demand::Pointer && !word.is_unset_pointer()
    }
}
