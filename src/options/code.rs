//! How code is generated: the flags that shape the IR. Some of them also show in the predefined macros.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::SystemCode;
use crate::ir::{FastMath, ThreadLocalMode};
use crate::target::{FramePointer, Target};
use crate::version::Difference;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeOptions {
    pub optimization: Optimization,
    /// `-fno-discard-value-names`: `%add` and `if.then` instead of numbers.
    pub value_names: bool,
    /// Cleared by `-Xclang -disable-O0-optnone`.
    pub optnone: bool,
    /// `--ssa`: variables are promoted from memory to registers.
    pub ssa: bool,
    /// Cleared by `-Xclang -disable-llvm-passes`, which leaves even `always_inline` calls alone.
    pub llvm_passes: bool,
    /// `minicc run --check --reverse-order`: where C leaves the order of evaluation open, it is the opposite of clang's.
    pub reverses_evaluation: bool,
    /// Cleared by `-fno-inline`.
    pub inlining: bool,
    /// Whether the functions that are declared `inline` may be inlined, and whether the others may.
    pub inlines_hinted: bool,
    pub inlines_unhinted: bool,
    /// Cleared by `-fno-finite-loops`.
    pub finite_loops: bool,
    pub link_time_optimization: Option<LinkTimeOptimization>,
    /// The string attributes that flags give to every function, and those for definitions only.
    pub function_strings: BTreeMap<&'static str, String>,
    pub definition_strings: BTreeMap<&'static str, String>,
    /// `-falign-functions=`, in bytes.
    pub function_alignment: Option<u64>,
    /// `-ftrivial-auto-var-init=`.
    pub automatic_filler: Option<Filler>,
    /// For `-pg`, what each function calls first.
    pub profiling_routine: Option<&'static str>,
    /// `-masm=intel`.
    pub intel_assembly: bool,
    /// `-funroll-loops`, or else any level but `-O1`.
    pub unrolls_loops: bool,
    /// Cleared by `-fno-strict-aliasing`.
    pub strict_aliasing: bool,
    /// `-fcommon`: tentative definitions get common linkage.
    pub common: bool,
    /// 2 for `-fPIC` and `-fPIE`, 1 for `-fpic` and `-fpie`, and 0 for code at a fixed address.
    pub pic_level: u8,
    /// Whether position-independent code is for an executable.
    pub pie: bool,
    /// `-fvisibility=`.
    pub visibility: Visibility,
    pub stack_protector: StackProtector,
    pub frame_pointer: FramePointer,
    /// 0 for none, 1 for synchronous and 2 for asynchronous tables.
    pub unwind_tables: u8,
    /// `-fexceptions`: an exception may pass through a function, and then runs its cleanups.
    pub exceptions: bool,
    /// `-pthread`.
    pub threads: bool,
    /// Cleared by `-fno-math-errno`.
    pub math_errno: bool,
    /// `-ffp-contract=`.
    pub contraction: Contraction,
    /// What `-ffast-math` and its parts allow.
    pub fast_math: FastMath,
    /// Whether the flags add up to `-ffast-math`, which a macro and the linker are told.
    pub is_fast_math: bool,
    /// `-fcx-limited-range`, or `-ffast-math`.
    pub limited_complex_range: bool,
    /// Cleared by `-fno-semantic-interposition`.
    pub semantic_interposition: bool,
    /// Cleared by `-fno-plt`.
    pub uses_plt: bool,
    /// `-ftls-model=`.
    pub thread_local_mode: ThreadLocalMode,
    /// `-fstack-clash-protection`.
    pub probes_stack: bool,
    /// `-fcf-protection=branch` or `full`.
    pub protects_branches: bool,
    /// `-fcf-protection=return` or `full`.
    pub protects_returns: bool,
    /// `-mbranch-protection=`.
    pub branch_protection: BranchProtection,
    pub system: SystemCode,
    /// Cleared by `-mno-red-zone`.
    pub red_zone: bool,
    /// Cleared by `-fno-delete-null-pointer-checks`.
    pub null_is_invalid: bool,
    /// Cleared by `-fno-optimize-sibling-calls`.
    pub sibling_calls: bool,
    /// Cleared by `-fno-ident`.
    pub names_producer: bool,
    /// For `-frecord-command-line`.
    pub recorded_command: Option<String>,
    /// Set for IR that only the back end reads. `!srcloc` then holds minicc's own locations instead of clang's numbers,
    /// so that the back end's messages can be given their place.
    pub exact_srcloc: bool,
    pub debug_info: DebugInfo,
    pub dwarf_version: u8,
    /// Cleared by `-gno-column-info`.
    pub debug_columns: bool,
    /// Whether the instructions at which a debugger should stop are marked.
    pub key_instructions: bool,
    /// The folder that debug information names: `-fdebug-compilation-dir=`, or else the current one.
    pub compilation_folder: Option<PathBuf>,
    /// `-fdebug-prefix-map=OLD=NEW`, in order.
    pub debug_prefix_map: Vec<(String, String)>,
    /// The SDK that debug information for macOS names.
    pub debug_sysroot: Option<PathBuf>,
    /// For `-grecord-command-line`.
    pub debug_command: Option<String>,
    /// The `.dwo` file of `-gsplit-dwarf`.
    pub split_debug_file: Option<String>,
    /// `-gpubnames` and its kin, as the `nameTableKind` of the IR.
    pub debug_name_table: Option<&'static str>,
}

/// What a variable holds before the program gives it a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filler {
    Zero,
    /// Bytes that make a pointer invalid and a float a NaN.
    Pattern,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkTimeOptimization {
    /// The linker merges all modules into one.
    Full,
    /// The linker reads a summary of each module, and copies functions between them.
    Thin,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Optimization {
    #[default]
    O0,
    O1,
    O2,
    O3,
    Os,
    Oz,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Default,
    Hidden,
    Protected,
}

bitflags::bitflags! {
    /// AArch64's guards against corrupted control flow.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct BranchProtection: u8 {
        /// Only marked instructions can be jumped to.
        const TARGETS = 1;
        /// Return addresses are kept on a second stack as well.
        const CONTROL_STACK = 2;
        /// Return addresses are signed.
        const RETURNS = 4;
        /// Even those of functions that call none.
        const LEAVES = 8;
        const B_KEY = 16;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StackProtector {
    Off,
    On,
    Strong,
    All,
}

/// Whether a product and a sum may be fused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contraction {
    Off,
    /// Within one expression.
    On,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DebugInfo {
    None,
    /// The IR has locations, for the optimizer's remarks, but the object file does not.
    Locations,
    /// `-gline-tables-only`.
    LineTables,
    Full,
}

impl CodeOptions {
    /// What clang chooses for this target and level when no other flag is given.
    pub fn new(target: &Target, optimization: Optimization) -> CodeOptions {
        let defaults = &target.defaults;
        CodeOptions {
            optimization,
            value_names: false,
            optnone: true,
            ssa: false,
            llvm_passes: true,
            reverses_evaluation: false,
            inlining: true,
            inlines_hinted: true,
            inlines_unhinted: true,
            finite_loops: true,
            link_time_optimization: None,
            function_strings: BTreeMap::new(),
            definition_strings: BTreeMap::new(),
            function_alignment: None,
            automatic_filler: None,
            profiling_routine: None,
            intel_assembly: false,
            unrolls_loops: optimization != Optimization::O1,
            strict_aliasing: true,
            common: false,
            pic_level: defaults.pic_level,
            pie: defaults.pie,
            visibility: if defaults.hidden_visibility { Visibility::Hidden } else { Visibility::Default },
            stack_protector: if defaults.stack_protector { StackProtector::On } else { StackProtector::Off },
            frame_pointer: if optimization.is_on() { defaults.optimized_frame_pointer } else { defaults.frame_pointer },
            unwind_tables: defaults.unwind_tables,
            exceptions: false,
            threads: false,
            math_errno: defaults.math_errno,
            contraction: Contraction::On,
            fast_math: FastMath::empty(),
            is_fast_math: false,
            limited_complex_range: false,
            semantic_interposition: true,
            uses_plt: true,
            thread_local_mode: ThreadLocalMode::GeneralDynamic,
            probes_stack: false,
            protects_branches: false,
            protects_returns: false,
            branch_protection: BranchProtection::empty(),
            system: SystemCode::default(),
            red_zone: true,
            null_is_invalid: true,
            sibling_calls: true,
            names_producer: true,
            recorded_command: None,
            exact_srcloc: false,
            debug_info: DebugInfo::None,
            dwarf_version: defaults.dwarf_version,
            debug_columns: true,
            key_instructions: optimization.is_on() && target.clang.has(Difference::KeyInstructions),
            compilation_folder: None,
            debug_prefix_map: Vec::new(),
            debug_sysroot: None,
            debug_command: None,
            split_debug_file: None,
            debug_name_table: None,
        }
    }

    pub fn protect_branches(&mut self, protection: BranchProtection) {
        use BranchProtection as Kind;
        self.branch_protection = protection;
        let scope = if protection.contains(Kind::LEAVES) { "all" } else { "non-leaf" };
        let key = if protection.contains(Kind::B_KEY) { "b_key" } else { "a_key" };
        for (kind, attribute, value) in [
            (Kind::TARGETS, "branch-target-enforcement", ""),
            (Kind::CONTROL_STACK, "guarded-control-stack", ""),
            (Kind::RETURNS, "sign-return-address", scope),
            (Kind::RETURNS, "sign-return-address-key", key),
        ] {
            self.function_strings.remove(attribute);
            if protection.contains(kind) {
                self.function_strings.insert(attribute, value.to_owned());
            }
        }
    }

    /// Whether the object file gets any.
    pub fn has_debug_info(&self) -> bool {
        matches!(self.debug_info, DebugInfo::LineTables | DebugInfo::Full)
    }

    /// Debug information has a checksum of each file from DWARF 5 on.
    pub fn records_checksums(&self) -> bool {
        self.has_debug_info() && self.dwarf_version >= 5
    }
}

impl Default for CodeOptions {
    fn default() -> CodeOptions {
        CodeOptions::new(&Target::host(), Optimization::O0)
    }
}

impl Optimization {
    pub fn is_on(self) -> bool {
        self != Optimization::O0
    }

    pub fn is_for_size(self) -> bool {
        matches!(self, Optimization::Os | Optimization::Oz)
    }
}
