//! The flags for LLVM's tools and the assembler that do not show in the IR.

use std::collections::BTreeMap;
use std::ffi::OsString;

/// `None` leaves a choice to the level or the target.
#[derive(Default)]
pub struct BackEndOptions {
    pub function_sections: bool,
    pub data_sections: bool,
    pub vectorize_loops: Option<bool>,
    pub vectorize_statements: Option<bool>,
    pub address_significance: Option<bool>,
    /// `-ffat-lto-objects`: an object file has machine code as well as bitcode.
    pub fat_objects: bool,
    /// `-gsplit-dwarf`.
    pub splits_debug_info: bool,
    /// The format of `-gz`.
    pub debug_compression: Option<&'static str>,
    /// `-fpass-plugin=`.
    pub pass_plugins: Vec<OsString>,
    /// For each of LLVM's options for remarks, the pattern that the name of a pass must match.
    pub remarks: BTreeMap<&'static str, String>,
    /// `-mllvm`, for both `opt` and `llc`.
    pub llvm_flags: Vec<OsString>,
    /// The options of `llc` that stand for a flag each, with their values.
    pub code_generator_options: BTreeMap<&'static str, String>,
    pub assembler_flags: Vec<OsString>,
    /// `-fno-integrated-as`.
    pub uses_system_assembler: bool,
}

impl BackEndOptions {
    pub(super) fn set(&mut self, code_generator_option: &'static str, value: impl ToString) {
        self.code_generator_options.insert(code_generator_option, value.to_string());
    }
}
