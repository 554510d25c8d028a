//! `qsort` and `bsearch`, as tasks that stop at each comparison.

use std::ops::Range;

use smallvec::smallvec;

use super::{Call, NULL, Reply, Shim, Task, VOID, give, shim};
use crate::interpret::fault::Result;
use crate::interpret::memory::{Plan, Role};
use crate::interpret::signature::Class;
use crate::interpret::word::Word;

pub(super) fn find(name: &str) -> Option<Shim> {
    match name {
        "qsort" => shim(4, sort),
        "bsearch" => shim(5, |call| {
            let array = Array { start: call.pointer(1), size: call.size(3), compare: call.pointer(4) };
            call.core.memory.read(array.start, call.size(2).saturating_mul(array.size))?;
            Search { array, key: call.pointer(0), low: 0, high: call.size(2) }.proceed(call)
        }),
        _ => None,
    }
}

#[derive(Clone, Copy)]
struct Array {
    start: Word,
    /// Of one element.
    size: u64,
    compare: Word,
}

impl Array {
    fn element(self, index: u64) -> Word {
        self.start.plus(index * self.size)
    }

    fn comparison(self, left: Word, right: Word) -> Result<Reply> {
        let arguments = smallvec![(left, Class::ANY_POINTER), (right, Class::ANY_POINTER)];
        Ok(Reply::CallBack { function: self.compare, arguments, result: Some(Class::INT) })
    }
}

/// A merge sort of the elements' indices, from the bottom up. It is stable, and the elements move only at its end.
#[derive(Clone)]
pub(super) struct Sort {
    array: Array,
    /// Sorted in runs of `width`.
    runs: Vec<u32>,
    width: usize,
    /// The start of the same, with pairs of runs merged.
    merged: Vec<u32>,
    /// What is left of the two runs that are being merged.
    left: Range<usize>,
    right: Range<usize>,
}

fn sort(call: &mut Call) -> Result<Reply> {
    let array = Array { start: call.pointer(0), size: call.size(2), compare: call.pointer(3) };
    let count = call.size(1);
    if count < 2 || array.size == 0 {
        return VOID;
    }
    call.core.memory.check_writable(array.start, count.saturating_mul(array.size))?;
    let runs = (0..count as u32).collect();
    Box::new(Sort { array, runs, width: 1, merged: Vec::new(), left: 0..0, right: 0..0 }).proceed(call)
}

impl Sort {
    pub(super) fn resume(mut self: Box<Self>, call: &mut Call, order: i32) -> Result<Reply> {
        let taken = if order <= 0 { self.left.next() } else { self.right.next() };
        self.merged.extend(taken.map(|index| self.runs[index]));
        self.proceed(call)
    }

    fn proceed(mut self: Box<Self>, call: &mut Call) -> Result<Reply> {
        let count = self.runs.len();
        while self.left.is_empty() || self.right.is_empty() {
            self.merged.extend_from_slice(&self.runs[self.left.clone()]);
            self.merged.extend_from_slice(&self.runs[self.right.clone()]);
            if self.merged.len() == count {
                self.runs = std::mem::take(&mut self.merged);
                self.width *= 2;
                if self.width >= count {
                    return self.rearrange(call);
                }
            }
            let middle = (self.merged.len() + self.width).min(count);
            self.left = self.merged.len()..middle;
            self.right = middle..(middle + self.width).min(count);
        }
        let array = self.array;
        let [left, right] = [self.left.start, self.right.start].map(|index| array.element(self.runs[index].into()));
        call.library.tasks.push(Task::Sort(self));
        array.comparison(left, right)
    }

    fn rearrange(&self, call: &mut Call) -> Result<Reply> {
        let Array { start, size, .. } = self.array;
        let total = size * self.runs.len() as u64;
        let plan = Plan { role: Role::Library("the workspace of `qsort`"), size: total, align: 1, is_zeroed: true };
        let memory = call.memory();
        let sorted = Word::new(memory.allocate(plan, None)?);
        for (place, &index) in (0..).zip(&self.runs) {
            memory.copy(sorted.plus(place * size), self.array.element(index.into()), size)?;
        }
        memory.copy(start, sorted, total)?;
        memory.release(sorted.bits, None);
        VOID
    }
}

#[derive(Clone, Copy)]
pub(super) struct Search {
    array: Array,
    key: Word,
    low: u64,
    high: u64,
}

impl Search {
    pub(super) fn resume(self, call: &mut Call, order: i32) -> Result<Reply> {
        let middle = self.low.midpoint(self.high);
        match order {
            0 => give(self.array.element(middle)),
            ..0 => Search { high: middle, ..self }.proceed(call),
            _ => Search { low: middle + 1, ..self }.proceed(call),
        }
    }

    fn proceed(self, call: &mut Call) -> Result<Reply> {
        if self.low >= self.high {
            return give(NULL);
        }
        call.library.tasks.push(Task::Search(self));
        self.array.comparison(self.key, self.array.element(self.low.midpoint(self.high)))
    }
}
