//! The jumps that left the scope of a cleanup for a label which has not been reached yet.
//!
//! Until the label is reached, nobody knows how many cleanups lie between. So each cleanup whose scope ends first takes
//! in all the jumps made in its scope, and the last one to do so gains an exit to the label. In
//!
//! ```text
//! int a [[gnu::cleanup(f)]];  { int b [[gnu::cleanup(g)]];  goto out; }  out: ;
//! ```
//!
//! the `goto` is led through `g(&b)` at the `}`. The label comes while `f(&a)` is still pending, so the jump leaves
//! there.

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Destination;
use crate::ir::{BlockId, InstructionId};

#[derive(Default)]
pub struct ForwardJumps {
    /// The destination of each jump, in the order of the source. It is `None` once the label has been reached.
    destinations: Vec<Option<Destination>>,
    /// The indices of the jumps to each destination, by its number.
    by_number: FxHashMap<u32, SmallVec<[usize; 2]>>,
    /// The jumps that have passed no cleanup, and so still branch straight to their label. In ascending order.
    direct: Vec<(usize, InstructionId)>,
    /// Runs of jumps, each with the end of the last cleanup that they have passed. In ascending order.
    runs: Vec<(Range<usize>, BlockId)>,
}

impl ForwardJumps {
    pub fn len(&self) -> usize {
        self.destinations.len()
    }

    pub fn add(&mut self, destination: Destination, branch: InstructionId) {
        let index = self.len();
        self.destinations.push(Some(destination));
        self.by_number.entry(destination.number).or_default().push(index);
        self.direct.push((index, branch));
    }

    /// The destinations that have not been reached, each once.
    pub fn open_destinations(&self) -> impl Iterator<Item = Destination> {
        self.destinations.iter().enumerate().filter_map(|(index, &destination)| {
            destination.filter(|destination| self.by_number[&destination.number][0] == index)
        })
    }

    /// Removes and returns the branches of the jumps from index `first` on that have passed no cleanup.
    pub fn take_direct(&mut self, first: usize) -> Vec<(InstructionId, Destination)> {
        let start = self.direct.partition_point(|&(index, _)| index < first);
        self.direct.drain(start..).filter_map(|(index, branch)| Some((branch, self.destinations[index]?))).collect()
    }

    /// Notes that the jumps from index `first` on have passed the cleanup that ends with `block`.
    pub fn pass_cleanup(&mut self, first: usize, block: BlockId) {
        self.end_runs_at(first);
        if first < self.len() {
            self.runs.push((first..self.len(), block));
        }
    }

    /// Closes the jumps to a label. Returns the end of the last cleanup that each has passed, without repeats, or
    /// `None` if there were no such jumps.
    pub fn land(&mut self, destination: Destination) -> Option<Vec<BlockId>> {
        let mut last_cleanups = Vec::new();
        for index in self.by_number.remove(&destination.number)? {
            self.destinations[index] = None;
            if let Some((run, block)) = self.runs.get(self.runs.partition_point(|(run, _)| run.end <= index))
                && run.contains(&index)
            {
                last_cleanups.push(*block);
            }
        }
        last_cleanups.dedup();
        Some(last_cleanups)
    }

    /// Forgets the newest jumps that have landed, down to index `first`.
    pub fn trim(&mut self, first: usize) {
        while self.len() > first && self.destinations.pop_if(|destination| destination.is_none()).is_some() {}
        let count = self.len();
        while self.direct.pop_if(|(index, _)| *index >= count).is_some() {}
        self.end_runs_at(count);
    }

    fn end_runs_at(&mut self, end: usize) {
        while self.runs.pop_if(|(run, _)| run.start >= end).is_some() {}
        if let Some((run, _)) = self.runs.last_mut() {
            run.end = run.end.min(end);
        }
    }
}
