//! The freestanding headers, which belong to the compiler and are built into it.

use std::path::Path;

use crate::source::FileName;

/// Stands for them in the list of folders. It is not on disk.
pub(super) const FOLDER: &str = "minicc:";

macro_rules! headers {
    ($($name:literal)*) => {
        &[$(($name, include_bytes!(concat!("headers/", $name)))),*]
    };
}

const HEADERS: &[(&str, &[u8])] = headers!(
    "cpuid.h" "float.h" "iso646.h" "limits.h" "mm_malloc.h" "stdalign.h" "stdarg.h" "stdatomic.h" "stdbool.h"
    "stdckdint.h" "stddef.h" "stdint.h" "stdnoreturn.h" "tgmath.h" "x86intrin.h"
);

const LIBRARY_HEADERS: &str = "assert.h complex.h ctype.h errno.h fenv.h inttypes.h locale.h math.h setjmp.h \
    signal.h stdio.h stdlib.h string.h threads.h time.h uchar.h unistd.h wchar.h wctype.h";

/// The text of the header at `path`, which begins with [`FOLDER`].
pub(in crate::preprocess) fn header(path: &Path) -> Option<&'static [u8]> {
    let name = path.strip_prefix(FOLDER).ok()?.as_os_str();
    HEADERS.iter().find(|&&(known, _)| name == known).map(|&(_, text)| text)
}

/// The name that messages and line markers show. Tools such as ccache know that one in angle brackets is no file.
pub(super) fn display_name(path: &Path) -> FileName {
    FileName::new(format!("<minicc/{}>", path.file_name().unwrap_or_default().display()).as_bytes())
}

/// The standard header that `name` is, or is a slip for.
pub(super) fn nearest_standard_header(name: &str) -> Option<&'static str> {
    let name = name.trim().to_ascii_lowercase();
    let known = LIBRARY_HEADERS.split(' ').chain(HEADERS.iter().map(|&(known, _)| known));
    let (distance, nearest) = known.map(|known| (strsim::osa_distance(known, &name), known)).min()?;
    (distance <= 1 || nearest.strip_suffix(".h") == Some(&name)).then_some(nearest)
}
