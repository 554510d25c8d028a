//! The second thread of a compilation. It takes a step of whichever job has one, and no job depends on it.
//!
//! One thread for all the jobs keeps two cores busy. With a thread for each, they would take turns on the core of the
//! main thread, which always has the most to do.

use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex};
use std::thread::{self, Scope};

use super::stack;
use super::threads::{self, locked};

/// Work that can be done in steps, on any thread.
pub(super) trait Job: Send + Sync {
    /// Returns whether there was a step to take.
    fn advance(&self) -> bool;
}

/// The main thread's end of the helper, which stops when this is dropped.
pub(super) struct Helper<'scope, 'env> {
    scope: &'scope Scope<'scope, 'env>,
    signal: Arc<Signal>,
    /// The most urgent comes first. There are none once the thread has them.
    jobs: Vec<Arc<dyn Job + 'scope>>,
}

/// Tells each thread that the other has changed something.
#[derive(Default)]
pub(super) struct Signal {
    changes: Mutex<Changes>,
    changed: Condvar,
    has_helper: AtomicBool,
}

#[derive(Default)]
struct Changes {
    count: u64,
    sleepers: u32,
}

impl<'scope, 'env> Helper<'scope, 'env> {
    pub fn new(scope: &'scope Scope<'scope, 'env>) -> Self {
        Helper { scope, signal: Arc::default(), jobs: Vec::new() }
    }

    pub fn signal(&self) -> Arc<Signal> {
        Arc::clone(&self.signal)
    }

    /// Adds a job that is less urgent than those before it.
    pub fn offer(&mut self, job: Arc<dyn Job + 'scope>) {
        self.jobs.push(job);
    }

    /// Starts the thread, unless that has been tried. All jobs must have been offered.
    pub fn start(&mut self) {
        let jobs = mem::take(&mut self.jobs);
        // Where address space is short, the heap needs it more than another stack does.
        if jobs.is_empty() || !threads::can_run_two() || !stack::has_room_for(2 * stack::FULL_SIZE) {
            return;
        }
        let helper = Helper { scope: self.scope, signal: self.signal(), jobs };
        let spawn = |work| thread::Builder::new().stack_size(stack::FULL_SIZE).spawn_scoped(self.scope, work);
        self.signal.has_helper.store(true, Ordering::Relaxed);
        // If no thread can be had, `helper` is dropped, which takes that back.
        let _ = threads::spawn_beside(move || helper.work(), spawn);
    }

    fn work(self) {
        loop {
            let seen = self.signal.count();
            if !self.signal.has_helper() {
                return;
            }
            if !self.jobs.iter().any(|job| job.advance()) {
                self.signal.wait_for_more_than(seen);
            }
        }
    }
}

/// The thread has a `Helper` too, so that a panic on either side wakes the other.
impl Drop for Helper<'_, '_> {
    fn drop(&mut self) {
        self.signal.has_helper.store(false, Ordering::Relaxed);
        self.signal.notify();
    }
}

impl Signal {
    pub fn has_helper(&self) -> bool {
        self.has_helper.load(Ordering::Relaxed)
    }

    /// How many changes there have been. Read it before looking for something to do, and no change is slept through.
    pub fn count(&self) -> u64 {
        locked(&self.changes).count
    }

    pub fn notify(&self) {
        let mut changes = locked(&self.changes);
        changes.count += 1;
        let has_sleeper = changes.sleepers > 0;
        drop(changes);
        // This is a system call, even if it wakes nobody.
        if has_sleeper {
            self.changed.notify_all();
        }
    }

    pub fn wait_for_more_than(&self, count: u64) {
        let mut changes = locked(&self.changes);
        changes.sleepers += 1;
        changes = self.changed.wait_while(changes, |changes| changes.count == count).expect(threads::OTHER_PANICKED);
        changes.sleepers -= 1;
    }
}
