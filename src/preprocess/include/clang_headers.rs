//! The headers that minicc takes from an installed clang: those of x86's intrinsics, and `<unwind.h>`.
//!
//! They are written against one release's builtins, so only those of the clang that minicc follows will do. Their
//! folder is looked for when one of them is first asked for.

use std::path::{Path, PathBuf};

use crate::preprocess::Options;
use crate::source::Host;
use crate::version::ClangVersion;

/// Where systems and package managers put the `lib` folder of LLVM, with `#` for its major version.
const LIBRARY_FOLDERS: &str = "/usr/lib/llvm-#/lib /usr/lib /usr/lib64 /usr/lib/llvm#/lib /usr/lib64/llvm#/lib \
    /usr/local/lib /usr/local/llvm#/lib /opt/homebrew/opt/llvm@#/lib /usr/local/opt/llvm@#/lib \
    /opt/homebrew/opt/llvm/lib /usr/local/opt/llvm/lib";

pub(super) fn advice(clang: ClangVersion) -> String {
    format!(
        "minicc uses clang {clang}'s headers for this: install libclang-common-{clang}-dev (Debian, Ubuntu) or \
         clang {clang}, or name the folder that holds its 'include' with -resource-dir"
    )
}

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

/// `-resource-dir` turns the search off.
pub(super) fn find_folder(options: &Options, clang: ClangVersion, host: &dyn Host) -> Option<PathBuf> {
    if let Some(folder) = &options.resource_folder {
        return Some(folder.join("include"));
    }
    let major = clang.to_string();
    let usual = LIBRARY_FOLDERS.split(' ').map(|library| PathBuf::from(library.replace('#', &major)));
    let beside_tools = options.tool_folders.iter().filter_map(|tools| Some(tools.parent()?.join("lib")));
    let mut folders = usual.chain(beside_tools).map(|library| library.join(format!("clang/{clang}/include")));
    folders.find(|folder| host.is_folder(folder))
}
