//! Gives the phases a stack that is deep enough for any program within the limits, where there is room for one.
//!
//! Only the part in use takes memory, but all of it takes address space, which graders and build farms limit.

/// The phases recurse over the program's nesting, which `syntax` limits. Unoptimized code has much larger frames.
pub const FULL_SIZE: usize = if cfg!(debug_assertions) { 1 << 30 } else { 256 << 20 };

/// A smaller stack would be no better than the caller's.
#[cfg(not(target_family = "wasm"))]
const SMALLEST_SIZE: usize = 8 << 20;

/// Runs `work` on the largest stack that leaves as much again for the heap.
#[cfg(not(target_family = "wasm"))]
pub fn on_large_stack<T>(work: impl FnOnce() -> T) -> T {
    let mut size = FULL_SIZE;
    while size >= SMALLEST_SIZE {
        if has_room_for(size) {
            return stacker::grow(size, work);
        }
        size /= 2;
    }
    work()
}

#[cfg(not(target_family = "wasm"))]
pub fn has_room_for(size: usize) -> bool {
    memmap2::MmapMut::map_anon(2 * size).is_ok()
}

/// The size of a WebAssembly module's one stack is fixed when it is linked.
#[cfg(target_family = "wasm")]
pub fn on_large_stack<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_family = "wasm")]
pub fn has_room_for(_: usize) -> bool {
    false
}
