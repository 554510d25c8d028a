//! Binary search that first looks near its last answer, since places are mostly asked for in reading order.

use std::sync::atomic::{AtomicUsize, Ordering};

/// How far from the last answer the first look reaches.
const REACH: usize = 8;

/// The last answer for one sorted list. It changes only the speed of a search, never the result.
#[derive(Debug, Default)]
pub(super) struct SearchHint(AtomicUsize);

impl SearchHint {
    /// The same as `items.partition_point(is_before)`.
    #[inline]
    pub fn partition_point<T>(&self, items: &[T], is_before: impl Fn(&T) -> bool) -> usize {
        let last = self.0.load(Ordering::Relaxed).min(items.len());
        let (low, high) = (last.saturating_sub(REACH), (last + REACH).min(items.len()));
        let is_near = items[..low].last().is_none_or(&is_before) && !items.get(high).is_some_and(&is_before);
        let (low, high) = if is_near { (low, high) } else { (0, items.len()) };
        let answer = low + items[low..high].partition_point(is_before);
        self.0.store(answer, Ordering::Relaxed);
        answer
    }
}
