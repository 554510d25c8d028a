//! Adds the expansions of macros to a [`SourceMap`], many at a time.
//!
//! Other threads search the map meanwhile. If each expansion went in alone, the cores would fight over its lists.

use std::cell::RefCell;
use std::sync::Arc;

use super::map::{Expansion, claim};
use super::{ExpansionKind, Location, SourceMap, Span};

/// A longer run would take more steps to search.
const LONGEST_RUN: usize = 256;

/// The preprocessor's end of the map.
#[derive(Debug, Default)]
pub(crate) struct SourceMapWriter {
    map: Arc<SourceMap>,
    /// The expansions that the map does not have yet.
    recent: RefCell<Vec<Expansion>>,
    macro_space_used: u32,
}

impl SourceMapWriter {
    /// Gives new locations to the `length` bytes at `original`, and returns the first. Fails when they have run out.
    ///
    /// No other thread may get such a location before the next [`SourceMapWriter::publish`].
    #[inline]
    pub fn add_expansion(
        &mut self,
        kind: ExpansionKind,
        original: Location,
        length: u32,
        site: Span,
    ) -> Option<Location> {
        if self.recent.get_mut().len() == LONGEST_RUN {
            self.publish();
        }
        let claimed = claim(self.macro_space_used, length)?;
        self.macro_space_used = claimed.end;
        let start = Location(Location::FIRST_IN_MACRO + claimed.start);
        self.recent.get_mut().push(Expansion { start, original, site, kind });
        Some(start)
    }

    /// The map, with all that has been added.
    pub fn map(&self) -> &Arc<SourceMap> {
        self.publish();
        &self.map
    }

    pub fn publish(&self) {
        let mut recent = self.recent.borrow_mut();
        self.map.add_expansions(&recent, Location(Location::FIRST_IN_MACRO + self.macro_space_used));
        recent.clear();
    }
}
