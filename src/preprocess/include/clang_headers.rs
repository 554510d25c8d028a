//! The headers that minicc takes from an installed clang: those of x86's intrinsics, and `<unwind.h>`.
//!
//! They are written against one release's builtins, so only clang 19's will do. Their folder is looked for when one of
//! them is first asked for.

use std::path::{Path, PathBuf};

use crate::source::Host;

pub(super) const ADVICE: &str = "minicc uses clang 19's headers for this: install libclang-common-19-dev (Debian, \
    Ubuntu) or clang 19, or name the folder that holds its 'include' with -resource-dir";

/// Where systems and package managers put the `lib` folder of LLVM 19.
const LIBRARY_FOLDERS: &str = "/usr/lib/llvm-19/lib /usr/lib /usr/lib64 /usr/lib/llvm19/lib /usr/lib64/llvm19/lib \
    /usr/local/lib /usr/local/llvm19/lib /opt/homebrew/opt/llvm@19/lib /usr/local/opt/llvm@19/lib";

pub(super) fn is_clang_header(name: &[u8]) -> bool {
    name.ends_with(b"intrin.h")
        || name.starts_with(b"__wmmintrin_")
        || matches!(name, b"cet.h" | b"mm3dnow.h" | b"mm_malloc.h" | b"unwind.h")
}

/// What clang's folder calls the header `name`, if it comes from there.
pub(super) fn file_name(name: &Path) -> Option<&Path> {
    match name.as_os_str().as_encoded_bytes() {
        // The built-in `cpuid.h` includes clang's by this name, and then mends it.
        b"__clang_cpuid.h" => Some(Path::new("cpuid.h")),
        bytes => is_clang_header(bytes).then_some(name),
    }
}

/// `resource_folder` is the one that the options name, which turns the search off.
pub(super) fn find_folder(resource_folder: Option<&Path>, host: &dyn Host) -> Option<PathBuf> {
    if let Some(folder) = resource_folder {
        return Some(folder.join("include"));
    }
    let mut folders = LIBRARY_FOLDERS.split(' ').map(|library| Path::new(library).join("clang/19/include"));
    folders.find(|folder| host.is_folder(folder))
}
