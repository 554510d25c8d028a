//! Places in the source, as 32-bit numbers that only the [`SourceMap`](super::SourceMap) can decode.

/// One byte of a file, or of one expansion of a macro. Only the [`SourceMap`](super::SourceMap) can decode it.
// Files take the lower half of the number space and expansions the upper half. Zero means nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Location(pub(super) u32);

impl Location {
    pub(crate) const NONE: Location = Location(0);
    pub(super) const FIRST_IN_MACRO: u32 = 1 << 31;

    #[inline]
    pub(crate) fn is_none(self) -> bool {
        self == Location::NONE
    }

    /// A number that can travel through another program, and come back by [`Location::from_bits`].
    pub(crate) fn to_bits(self) -> u32 {
        self.0
    }

    pub(crate) fn from_bits(bits: u32) -> Location {
        Location(bits)
    }

    /// Whether the token here came out of a macro, from its body or through an argument.
    #[inline]
    pub(crate) fn is_from_macro(self) -> bool {
        self.0 >= Location::FIRST_IN_MACRO
    }

    /// The place `bytes` further on in the same file or expansion.
    #[inline]
    pub(crate) fn advanced(self, bytes: u32) -> Location {
        Location(self.0.wrapping_add(bytes))
    }

    /// The place `bytes` earlier in the same file or expansion.
    pub(crate) fn back(self, bytes: u32) -> Location {
        Location(self.0.wrapping_sub(bytes))
    }

    /// How many bytes this lies after `earlier`. The answer is huge if it lies before.
    #[inline]
    pub(crate) fn distance_from(self, earlier: Location) -> u32 {
        self.0.wrapping_sub(earlier.0)
    }
}

/// The text from `start` up to, but not including, `end`. The two ends may lie in different macro expansions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    /// The first byte.
    pub start: Location,
    /// The byte after the last.
    pub end: Location,
}

impl Span {
    pub(crate) const NONE: Span = Span { start: Location::NONE, end: Location::NONE };

    /// The empty span at `location`.
    #[inline]
    pub(crate) fn at(location: Location) -> Span {
        Span { start: location, end: location }
    }

    /// From the start of this span to the end of `last`.
    #[inline]
    pub(crate) fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end }
    }

    /// The empty span just after this one, where a missing token belongs.
    #[inline]
    pub(crate) fn after(self) -> Span {
        Span::at(self.end)
    }

    /// Whether it points nowhere, as that of a diagnostic about the whole unit does.
    #[inline]
    pub fn is_none(self) -> bool {
        self.start.is_none()
    }
}

impl From<Location> for Span {
    fn from(location: Location) -> Span {
        Span::at(location)
    }
}
