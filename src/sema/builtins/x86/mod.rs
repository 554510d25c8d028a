//! The `__builtin_ia32_*` family, on which the headers of x86's intrinsics are built.
//!
//! `scripts/x86-builtins` writes `builtins.txt` from what clang says about a call to each, and beside it what
//! each later release changes. This is one row:
//!
//! ```text
//! roundps floatx4(floatx4,int=0..15) const,nothrow sse4.1 128 direct sse41.round.ps
//! ```
//!
//! | Cell | Holds |
//! |---|---|
//! | name | what follows `__builtin_ia32_`, or a whole name that starts with `_` |
//! | signature | `floatx4` is a vector; after `=` is what a constant argument may be: `any`, a range, or a list |
//! | attributes | `const` and `nothrow` |
//! | features | those that the caller needs: all between commas, in one of the sets between bars |
//! | width | what a call raises the caller's `min-legal-vector-width` to |
//! | lowering | `direct` if the intrinsic takes the same arguments, or else `expanded`: see `lower/builtins/x86/` |
//! | intrinsic | what follows `llvm.x86.` |

mod call;
mod signature;

use std::ops::RangeInclusive;

use super::{Builtin, Flags, Kind, Slot};
use crate::sema::types::Type;
use crate::version::{ClangVersion, Difference, RevisedTable, RowPlace};

static TABLE: RevisedTable = RevisedTable {
    original: include_str!("builtins.txt"),
    revisions: &[
        (Difference::X86FeaturesOf2024, include_str!("builtins-20.txt")),
        (Difference::X86FeaturesOf2025, include_str!("builtins-21.txt")),
        (Difference::X86WithoutEvex512, include_str!("builtins-22.txt")),
    ],
};

/// A row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct X86Builtin(RowPlace);

pub struct X86Row {
    pub name: &'static str,
    result: &'static str,
    parameters: &'static str,
    attributes: &'static str,
    pub features: &'static str,
    pub vector_width: u64,
    pub is_direct: bool,
    pub intrinsic: &'static str,
}

/// What an argument that becomes part of the instruction may be.
pub enum Immediate {
    Any,
    /// As in clang, another value is a fault only in code that can run.
    Range(RangeInclusive<i128>),
    OneOf(Vec<i128>),
}

pub(super) fn find(name: &str, clang: ClangVersion) -> Option<Builtin> {
    // Thousands of functions in the headers start with `_mm_`, and these few alone need a search.
    let key = match name {
        "_mm_clflush" | "_mm_getcsr" | "_mm_lfence" | "_mm_mfence" | "_mm_pause" | "_mm_prefetch" | "_mm_setcsr"
        | "_mm_sfence" | "__rdtsc" => name,
        _ => name.strip_prefix("__builtin_ia32_").filter(|key| !key.starts_with('_'))?,
    };
    let builtin = X86Builtin(TABLE.find(key, clang)?);
    let attributes = builtin.row().attributes;
    let mut flags = Flags::empty();
    flags.set(Flags::CONST, attributes.contains("const"));
    flags.set(Flags::NOTHROW, attributes.contains("nothrow"));
    Some(Builtin {
        kind: Kind::X86(builtin),
        result: Slot::Void,
        parameters: &[],
        generic: Type::ERROR,
        flags,
        header: None,
    })
}

impl X86Builtin {
    pub fn row(self) -> X86Row {
        let mut cells = TABLE.row(self.0).split(' ');
        let [name, signature, attributes, features, width, lowering, intrinsic] =
            std::array::from_fn(|_| cells.next().unwrap_or_default());
        let (result, parameters) = signature.trim_end_matches(')').split_once('(').unwrap_or_default();
        X86Row {
            name,
            result,
            parameters,
            attributes,
            features: features.trim_start_matches('-'),
            vector_width: width.parse().unwrap_or_default(),
            is_direct: lowering == "direct",
            intrinsic: intrinsic.trim_start_matches('-'),
        }
    }
}

impl X86Row {
    /// For each parameter, what its argument may be if it must be a constant.
    pub fn immediates(&self) -> impl Iterator<Item = Option<Immediate>> + use<> {
        self.parameters.split_terminator(',').map(|parameter| {
            let (_, values) = parameter.split_once('=')?;
            Some(match values.split_once("..") {
                Some((lowest, highest)) => Immediate::Range(lowest.parse().ok()?..=highest.parse().ok()?),
                None if values == "any" => Immediate::Any,
                None => Immediate::OneOf(values.split('|').flat_map(str::parse).collect()),
            })
        })
    }

    /// Whether a function that has the features for which `has_feature` holds may call it.
    pub fn is_available(&self, has_feature: impl Fn(&str) -> bool) -> bool {
        self.features.split('|').any(|all| all.split_terminator(',').all(&has_feature))
    }
}
