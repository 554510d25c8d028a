//! Keeps a very large compilation off huge pages.
//!
//! The allocator asks for them, which makes ordinary files a fifth faster. For a very large file they raise the peak of
//! memory by a quarter, and a virtual machine can be slower to supply dozens of them than the small pages they replace.

const LARGE_SOURCE_BYTES: usize = 4 << 20;

pub fn avoid_for_large(source: &[u8]) {
    if source.len() >= LARGE_SOURCE_BYTES {
        // A system that refuses just keeps its huge pages.
        #[cfg(target_os = "linux")]
        let _ = rustix::thread::disable_transparent_huge_pages(true);
    }
}
