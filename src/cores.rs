//! How many threads are worth starting.

use std::num::NonZero;
use std::sync::LazyLock;
use std::thread;

/// Finding out takes several system calls.
static COUNT: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));

pub fn count() -> usize {
    *COUNT
}

pub fn are_several() -> bool {
    count() > 1
}
