//! Whether a second thread is worth starting, and how it gets a core of its own. No phase depends on having one.

use std::sync::{Mutex, MutexGuard, TryLockError};
use std::{io, thread};

pub const OTHER_PANICKED: &str = "the other thread has panicked";

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect(OTHER_PANICKED)
}

pub fn locked_if_free<T>(mutex: &Mutex<T>) -> Option<MutexGuard<'_, T>> {
    match mutex.try_lock() {
        Ok(guard) => Some(guard),
        Err(TryLockError::WouldBlock) => None,
        Err(TryLockError::Poisoned(_)) => panic!("{OTHER_PANICKED}"),
    }
}

/// Whether two threads can run at once. Unlike [`thread::available_parallelism`], this reads no files.
#[cfg(target_os = "linux")]
pub fn can_run_two() -> bool {
    rustix::thread::sched_getaffinity(None).is_ok_and(|allowed| allowed.count() > 1)
}

#[cfg(not(target_os = "linux"))]
pub fn can_run_two() -> bool {
    thread::available_parallelism().is_ok_and(|count| count.get() > 1)
}

/// Calls `spawn` with `work`, for a thread that is to run beside this one.
///
/// Some kernels leave a new thread waiting on its parent's core for milliseconds. So the parent lets it start, and if
/// it finds itself there it moves.
pub fn spawn_beside<'a, T, H>(
    work: impl FnOnce() -> T + Send + 'a,
    spawn: impl FnOnce(Box<dyn FnOnce() -> T + Send + 'a>) -> io::Result<H>,
) -> io::Result<H> {
    #[cfg(target_os = "linux")]
    let work = {
        let parents_core = rustix::thread::sched_getcpu();
        move || {
            // A thread that cannot move still does its work.
            let _ = leave_core(parents_core);
            work()
        }
    };
    spawn(Box::new(work)).inspect(|_| thread::yield_now())
}

#[cfg(target_os = "linux")]
fn leave_core(core: usize) -> rustix::io::Result<()> {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};
    if sched_getcpu() == core && core < CpuSet::MAX_CPU {
        let allowed = sched_getaffinity(None)?;
        let mut others = allowed;
        others.unset(core);
        sched_setaffinity(None, &others)?;
        sched_setaffinity(None, &allowed)?;
    }
    Ok(())
}
