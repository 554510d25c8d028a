//! A table of sorted text that later releases revise. Each revision holds only the rows that it adds, changes or removes.

use super::{ClangVersion, Difference};
use crate::support::sorted_text::{find_row, row_at};

/// What stands after the name of a row that has been removed.
const REMOVED: &str = " removed";

pub(crate) struct RevisedTable {
    /// Clang 19's rows.
    pub original: &'static str,
    /// From the oldest to the newest.
    pub revisions: &'static [(Difference, &'static str)],
}

/// Where a row is: which text it is in, above its offset there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RowPlace(u32);

const OFFSET_BITS: u32 = 24;

impl RevisedTable {
    pub fn find(&self, key: &str, clang: ClangVersion) -> Option<RowPlace> {
        let count = self.revisions.iter().take_while(|&&(difference, _)| clang.has(difference)).count();
        let (index, offset) = (0..=count).rev().find_map(|index| Some((index, find_row(self.text(index), key)?)))?;
        let place = RowPlace((index << OFFSET_BITS | offset) as u32);
        (&self.row(place)[key.len()..] != REMOVED).then_some(place)
    }

    pub fn row(&self, RowPlace(place): RowPlace) -> &'static str {
        row_at(self.text((place >> OFFSET_BITS) as usize), (place % (1 << OFFSET_BITS)) as usize)
    }

    fn text(&self, index: usize) -> &'static str {
        index.checked_sub(1).map_or(self.original, |index| self.revisions[index].1)
    }
}
