//! Finds where in a file a piece of code is written, even if macros have put it together.
//!
//! With `#define SQ(x) x * x`, the text `SQ(a + 1)` gives `a + 1 * a + 1`. All of that is written as `SQ(a + 1)`, and
//! each `1` as itself. But `1 * a` is written nowhere: it only lies inside the call.

use std::ops::Range;

use super::{ExpansionKind, FileId, Location, SourceMap, Span, Symbol};

pub(crate) struct Written {
    pub file: FileId,
    /// Always whole calls of macros, or a part of one argument.
    pub bytes: Range<usize>,
    /// The macro whose call that is, if the code is only a part of its result.
    pub inside: Option<Symbol>,
}

impl SourceMap {
    pub(crate) fn written(&self, mut span: Span) -> Option<Written> {
        let mut is_part = false;
        let mut inside = None;
        // An expansion lies after the one that holds its site, so the later end is the one to move outwards.
        while span.start.is_from_macro() || span.end.is_from_macro() {
            let first = self.expansion_of(span.start);
            let last = self.expansion_of(span.end);
            let kind = match (first, last) {
                (Some((first, start)), Some((last, end)))
                    if first.kind == ExpansionKind::Argument && std::ptr::eq(first, last) =>
                {
                    span = Span { start, end };
                    continue;
                }
                (Some((first, start)), _) if span.start.0 >= span.end.0 => {
                    is_part |= start != first.original;
                    span.start = first.site.start;
                    first.kind
                }
                (_, Some((last, _))) => {
                    is_part |= !self.is_end_of_expansion(span.end);
                    span.end = last.site.end;
                    last.kind
                }
                _ => return None,
            };
            if let (true, ExpansionKind::Body(name)) = (is_part, kind) {
                inside = Some(name);
            }
        }
        let (file, bytes) = self.file_range(span)?;
        Some(Written { file, bytes, inside })
    }

    fn is_end_of_expansion(&self, location: Location) -> bool {
        let starts_next = |(next, original): (&super::map::Expansion, Location)| next.original == original;
        Some(location) == self.last_macro_location() || self.expansion_of(location.advanced(1)).is_some_and(starts_next)
    }
}
