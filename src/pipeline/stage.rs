//! A phase that hands its work on in batches. Whoever needs the next batch makes it, unless the helper already has.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};

use super::helper::{Job, Signal};
use super::threads::{locked, locked_if_free};

pub(super) struct Stage<P: Iterator> {
    phase: OwnCacheLines<Mutex<Option<P>>>,
    made: Mutex<Made<P::Item>>,
    /// The helper makes no more than this many batches ahead.
    capacity: usize,
    signal: Arc<Signal>,
}

/// One core changes the contents all the time, so nothing that the other core uses may lie beside them.
#[repr(align(128))]
struct OwnCacheLines<T>(T);

struct Made<T> {
    batches: VecDeque<T>,
    is_all: bool,
}

impl<P: Iterator> Stage<P> {
    pub fn new(phase: P, capacity: usize, signal: Arc<Signal>) -> Arc<Self> {
        let made = Mutex::new(Made { batches: VecDeque::new(), is_all: false });
        Arc::new(Stage { phase: OwnCacheLines(Mutex::new(Some(phase))), made, capacity, signal })
    }

    pub fn next(&self) -> Option<P::Item> {
        loop {
            let seen = self.signal.count();
            let mut made = locked(&self.made);
            if let Some(batch) = made.batches.pop_front() {
                // Waking the helper for every batch would cost more than the wait.
                if made.batches.len() == self.capacity / 2 {
                    self.signal.notify();
                }
                return Some(batch);
            } else if made.is_all {
                return None;
            }
            drop(made);
            if !self.make_batch() {
                self.signal.wait_for_more_than(seen);
            }
        }
    }

    /// Waits until no thread is in the phase. It is there until it is taken.
    pub fn phase(&self) -> MutexGuard<'_, Option<P>> {
        locked(&self.phase.0)
    }

    /// Returns false if the other thread is in the phase.
    fn make_batch(&self) -> bool {
        let Some(mut phase) = locked_if_free(&self.phase.0) else { return false };
        if !locked(&self.made).is_all {
            let batch = phase.as_mut().and_then(Iterator::next);
            let mut made = locked(&self.made);
            made.is_all = batch.is_none();
            made.batches.extend(batch);
        }
        drop(phase);
        self.signal.notify();
        true
    }
}

impl<P: Iterator<Item: Send> + Send> Job for Stage<P> {
    fn advance(&self) -> bool {
        let made = locked(&self.made);
        let has_room = !made.is_all && made.batches.len() < self.capacity;
        drop(made);
        has_room && self.make_batch()
    }
}
