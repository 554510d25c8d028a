//! What is left of the headers for processor intrinsics where clang's are not installed: a few lines of `<x86intrin.h>`.
//!
//! Using an intrinsic that is missing is an error in any case. The danger is a program that asks with `#ifdef` and then
//! quietly takes another path than it does under clang, so that question is an error too.

use super::search::Found;
use super::{HeaderName, clang_headers};
use crate::preprocess::Token;
use crate::preprocess::preprocessor::Preprocessor;
use crate::source::{Diagnostic, FileName};
use crate::target::ObjectFormat;

pub(super) const PARTIAL_HEADER: &str = "x86intrin.h";

/// MinGW's `<windows.h>` includes this for every program, and needs no more of it than the partial header has.
const INCLUDED_BY_WINDOWS: &str = "emmintrin.h";

/// How the names of the macros in x86's intrinsics headers start.
const MACRO_PREFIXES: [&str; 11] =
    ["_mm_", "_mm256_", "_mm512_", "_m_", "_MM_", "_CMP_", "_SIDD_", "_XABORT_", "_bit_scan_", "_bswap", "_popcnt"];

/// Whether `name` is one of clang's headers for the intrinsics of a processor other than x86.
pub(super) fn is_for_other_processor(name: &str) -> bool {
    ["arm_", "riscv_", "wasm_simd"].iter().any(|prefix| name.starts_with(prefix))
}

impl Preprocessor<'_> {
    /// The partial header, if it may stand in for `missing`.
    pub(super) fn substitute_for_intrinsics(&mut self, missing: &HeaderName) -> Result<Option<Found>, Diagnostic> {
        let is_windows_header = self.context.target.object_format == ObjectFormat::Coff && self.file.is_system_header;
        if !is_windows_header || &*missing.name != INCLUDED_BY_WINDOWS {
            return Ok(None);
        }
        let name = FileName::new(PARTIAL_HEADER.as_bytes());
        self.find_header(&HeaderName { name, is_angled: true, span: missing.span }, false)
    }

    /// Fails if `name`, which is not defined, may be a macro of the headers that the partial one stands for.
    #[cold]
    pub(in crate::preprocess) fn refuse_test_of_intrinsic(&self, name: Token) -> Result<(), Diagnostic> {
        let text = self.interner.text(name.symbol);
        let is_guard = text.starts_with("__") && text.ends_with("INTRIN_H") && text != "__X86INTRIN_H";
        let is_macro =
            MACRO_PREFIXES.iter().any(|prefix| text.starts_with(prefix)) && !text.starts_with("_MM_MALLOC_H");
        if !is_guard && !is_macro {
            return Ok(());
        }
        let message = format!("cannot tell whether '{text}' is defined: the headers of intrinsics are not installed");
        Err(Diagnostic::error(name.span(), message).with_help(clang_headers::advice(self.context.target.clang)))
    }
}
