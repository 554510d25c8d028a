//! A sorted list whose search first looks near its last answer, since places are mostly asked for in reading order.

use std::sync::atomic::{AtomicUsize, Ordering};

use append_only_vec::AppendOnlyVec;

/// How far from the last answer the first guess reaches.
const REACH: usize = 8;

/// One thread may add to it while others search it.
#[derive(Debug)]
pub(super) struct SortedList<T> {
    pub items: AppendOnlyVec<T>,
    /// It changes only the speed of a search, never the result.
    last_answer: AtomicUsize,
}

impl<T> Default for SortedList<T> {
    fn default() -> Self {
        SortedList { items: AppendOnlyVec::new(), last_answer: AtomicUsize::new(0) }
    }
}

impl<T> SortedList<T> {
    /// The last of the leading items for which `is_before` holds, and its index.
    #[inline]
    pub fn last_before(&self, is_before: impl Fn(&T) -> bool) -> Option<(usize, &T)> {
        let items = &self.items;
        let count = self.items.len();
        let last = self.last_answer.load(Ordering::Relaxed).min(count);
        let is_within = |low: usize, high: usize| {
            (low == 0 || is_before(&items[low - 1])) && (high == count || !is_before(&items[high]))
        };
        // The same answer again, or else one near it, or else any.
        let guesses = [(last, last), (last.saturating_sub(REACH), (last + REACH).min(count))];
        let (mut low, mut high) = guesses.into_iter().find(|&(low, high)| is_within(low, high)).unwrap_or((0, count));
        while low < high {
            let middle = low.midpoint(high);
            if is_before(&items[middle]) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        if low != last {
            self.last_answer.store(low, Ordering::Relaxed);
        }
        low.checked_sub(1).map(|index| (index, &items[index]))
    }
}
