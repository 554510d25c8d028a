//! The releases of clang that minicc can follow, and the named differences between them.
//!
//! Versions have no order outside this folder. The rest of the compiler asks for a [`Difference`] by name:
//!
//! ```
//! use minicc::version::{ClangVersion, Difference};
//!
//! let options = minicc::Options::from_flags(["--clang-version=22"])?;
//! assert!(options.clang_version().has(Difference::MemberAddressNuw));
//! assert!(!ClangVersion::default().has(Difference::MemberAddressNuw));
//! # Ok::<(), minicc::FlagError>(())
//! ```

mod revised_table;
mod table;

use std::fmt;
use std::str::FromStr;

pub(crate) use revised_table::{RevisedTable, RowPlace};
pub use table::Difference;

/// A release of clang, whose IR, predefined macros and verdicts minicc gives. It is shown as its major number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ClangVersion {
    /// Clang 19.
    #[default]
    V19 = 19,
    /// Clang 20.
    V20,
    /// Clang 21.
    V21,
    /// Clang 22.
    V22,
}

impl ClangVersion {
    /// From the oldest to the newest.
    pub const ALL: &[ClangVersion] = &[ClangVersion::V19, ClangVersion::V20, ClangVersion::V21, ClangVersion::V22];

    /// The release with this major number, if minicc can follow it.
    pub fn from_major(major: u32) -> Option<ClangVersion> {
        ClangVersion::ALL.iter().copied().find(|version| version.major() == major)
    }

    /// The value of `__clang_major__`. No older LLVM is sure to read the IR.
    pub fn major(self) -> u32 {
        self as u32
    }

    /// The major, minor and patch numbers of the point release that minicc is compared with.
    pub fn numbers(self) -> [u32; 3] {
        match self {
            ClangVersion::V19 => [19, 1, 7],
            ClangVersion::V20 => [20, 1, 8],
            ClangVersion::V21 => [21, 1, 8],
            ClangVersion::V22 => [22, 1, 8],
        }
    }

    /// Those numbers as in `19.1.7`.
    pub fn in_full(self) -> String {
        let [major, minor, patch] = self.numbers();
        format!("{major}.{minor}.{patch}")
    }

    /// Whether this release or an earlier one brought the difference.
    #[inline]
    pub fn has(self, difference: Difference) -> bool {
        self.major() >= difference.release().major()
    }
}

impl fmt::Display for ClangVersion {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.major().fmt(formatter)
    }
}

impl FromStr for ClangVersion {
    type Err = String;

    /// Reads a major number such as `22`, or all that `clang -dumpversion` prints.
    fn from_str(text: &str) -> Result<ClangVersion, String> {
        let numbers: Option<Vec<u32>> = text.trim().split('.').map(|number| number.parse().ok()).collect();
        numbers.and_then(|numbers| ClangVersion::from_major(numbers[0])).ok_or_else(|| {
            let known: Vec<String> = ClangVersion::ALL.iter().map(ClangVersion::to_string).collect();
            format!("expected one of: {}", known.join(", "))
        })
    }
}
