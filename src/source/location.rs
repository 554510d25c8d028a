//! Places in the source, as 32-bit numbers that only the [`SourceMap`](super::SourceMap) can decode.

/// One byte of a file, or of one expansion of a macro.
///
/// Files take the lower half of the number space and expansions the upper half. Zero means nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Location(pub(super) u32);

impl Location {
    pub const NONE: Location = Location(0);
    pub(super) const FIRST_IN_MACRO: u32 = 1 << 31;

    #[inline]
    pub fn is_none(self) -> bool {
        self == Location::NONE
    }

    /// Whether the token here came out of a macro, from its body or through an argument.
    #[inline]
    pub fn is_from_macro(self) -> bool {
        self.0 >= Location::FIRST_IN_MACRO
    }

    /// The place `bytes` further on in the same file or expansion.
    #[inline]
    pub fn advanced(self, bytes: u32) -> Location {
        Location(self.0.wrapping_add(bytes))
    }

    /// The place `bytes` earlier in the same file or expansion.
    pub fn back(self, bytes: u32) -> Location {
        Location(self.0.wrapping_sub(bytes))
    }

    /// How many bytes this lies after `earlier`. The answer is huge if it lies before.
    #[inline]
    pub fn distance_from(self, earlier: Location) -> u32 {
        self.0.wrapping_sub(earlier.0)
    }
}

/// The text from `start` up to, but not including, `end`. The two ends may lie in different macro expansions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub start: Location,
    pub end: Location,
}

impl Span {
    pub const NONE: Span = Span { start: Location::NONE, end: Location::NONE };

    /// The empty span at `location`.
    #[inline]
    pub fn at(location: Location) -> Span {
        Span { start: location, end: location }
    }

    /// From the start of this span to the end of `last`.
    #[inline]
    pub fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end }
    }

    /// The empty span just after this one, where a missing token belongs.
    #[inline]
    pub fn after(self) -> Span {
        Span::at(self.end)
    }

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
