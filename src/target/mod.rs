//! What the compiler must know about the machine and system that it compiles for, as plain data.
//!
//! Sizes and alignments are in bytes. On every target `char` has 1 byte, `short` 2, `int` and `float` 4,
//! `long long` and `double` 8, `__int128` 16, and each is aligned to its size.

mod aarch64;
mod assembly;
mod integer;
mod processor;
mod riscv64;
mod triple;
mod wasm32;
mod x86_64;
mod x86_processors;

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use crate::support::float::FloatFormat;
pub use assembly::{MachineConstraint, OperandClass};
pub use integer::IntegerKind;

/// The description of one target. Options such as `-funsigned-char` change a copy of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    /// As the IR spells it.
    pub triple: String,
    pub data_layout: &'static str,
    pub architecture: Architecture,
    pub object_format: ObjectFormat,
    pub abi: Abi,
    pub va_list: VaListKind,

    pub pointer_size: u32,
    pub long_size: u32,
    pub long_double: FloatFormat,
    pub char_is_signed: bool,
    pub has_float16: bool,
    /// Whether `__float128` exists.
    pub has_float128: bool,
    pub size_type: IntegerKind,
    /// `ptrdiff_t`, which is also `intptr_t`.
    pub ptrdiff_type: IntegerKind,
    pub intmax_type: IntegerKind,
    pub int64_type: IntegerKind,
    pub wchar_type: IntegerKind,
    pub wint_type: IntegerKind,
    pub sig_atomic_type: IntegerKind,

    /// What `__attribute__((aligned))` with no argument gives.
    pub biggest_alignment: u32,
    /// The alignment of what `alloca` returns.
    pub alloca_alignment: u32,
    pub cache_line_size: u32,
    /// An array variable of at least this size is aligned to this size.
    pub large_array_alignment: Option<u32>,
    pub max_vector_alignment: Option<u32>,
    /// The alignment that a wide `_BitInt` is held to.
    pub max_bit_int_alignment: u32,
    pub max_bit_int_width: u32,
    /// An `_Atomic` type up to this size is padded and aligned to a power of two.
    pub max_atomic_promote_size: u32,
    /// An atomic operation up to this size needs no library call.
    pub max_atomic_inline_size: u32,
    pub bit_fields: BitFieldRules,

    /// The prefix that the object format puts before each C name.
    pub user_label_prefix: &'static str,
    pub cpu: String,
    pub tune_cpu: Option<String>,
    /// The value of the `target-features` function attribute.
    pub features: String,
    /// What `-mFEATURE` and `-mno-FEATURE` asked for, in order.
    feature_requests: Vec<(&'static str, bool)>,
    pub defaults: CodeDefaults,

    /// The macros of the processor and the system, as `-D` writes them. The preprocessor derives those about types.
    pub macros: Vec<Cow<'static, str>>,
    /// More macros, whose names strict C leaves to the program.
    pub gnu_macros: &'static [&'static str],
    /// Where the C library's headers are, below the system root.
    header_folders: &'static [&'static str],
    /// The system root when the compiler runs on this target.
    native_root: &'static str,
    /// Where Debian puts the headers when the compiler runs elsewhere.
    cross_header_folder: Option<&'static str>,
    /// How to get the headers.
    pub header_advice: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Architecture {
    X86_64,
    AArch64,
    RiscV64,
    Wasm32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObjectFormat {
    Elf,
    MachO,
    Coff,
    Wasm,
}

/// The rules by which arguments and results travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Abi {
    SystemV,
    Win64,
    Aapcs64,
    DarwinArm64,
    RiscVLp64d,
    Wasm,
}

/// What `__builtin_va_list` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VaListKind {
    /// `struct __va_list_tag { unsigned gp_offset, fp_offset; void *overflow_arg_area, *reg_save_area; }[1]`
    SystemV,
    /// `struct __va_list { void *__stack, *__gr_top, *__vr_top; int __gr_offs, __vr_offs; }`
    Aapcs64,
    CharPointer,
    VoidPointer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitFieldRules {
    /// Microsoft's layout: bit-fields share a unit only if their types have the same size.
    pub microsoft: bool,
    /// Whether a bit-field without a name, even one of width zero, raises the alignment of its struct.
    pub unnamed_affects_alignment: bool,
    /// Whether unaligned loads are cheap enough that clang merges neighbouring bit-fields into one access.
    pub cheap_unaligned_access: bool,
    /// The size of a general register, which bounds such an access.
    pub register_size: u32,
}

/// What clang's driver chooses when no option says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CodeDefaults {
    /// The `PIC Level` module flag, or zero.
    pub pic_level: u8,
    pub pie: bool,
    /// The `uwtable` module flag: 0 for none, 1 for synchronous and 2 for asynchronous tables.
    pub unwind_tables: u8,
    pub frame_pointer: FramePointer,
    pub optimized_frame_pointer: FramePointer,
    pub stack_protector: bool,
    pub hidden_visibility: bool,
    /// Whether the math library sets `errno`.
    pub math_errno: bool,
    pub dwarf_version: u8,
    /// Whether debug information is laid out for LLDB and Apple's tools, and not for GDB.
    pub debugs_with_lldb: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FramePointer {
    None,
    NonLeaf,
    All,
}

impl Target {
    /// The folders with the C library's headers. Those of the host never serve another target.
    pub fn library_header_folders(&self, sysroot: Option<&Path>) -> Vec<PathBuf> {
        match sysroot.or_else(|| self.is_host().then(|| Path::new(self.native_root))) {
            Some(root) => self.header_folders.iter().map(|folder| root.join(folder)).collect(),
            None => self.cross_header_folder.iter().map(PathBuf::from).collect(),
        }
    }
}

impl Default for Target {
    fn default() -> Self {
        Target::host()
    }
}

/// The choices that most 64-bit Linux targets share. Each description starts from these and says how it differs.
fn lp64_linux() -> Target {
    Target {
        triple: String::new(),
        data_layout: "",
        architecture: Architecture::X86_64,
        object_format: ObjectFormat::Elf,
        abi: Abi::SystemV,
        va_list: VaListKind::VoidPointer,
        pointer_size: 8,
        long_size: 8,
        long_double: FloatFormat::Quad,
        char_is_signed: true,
        has_float16: true,
        has_float128: false,
        size_type: IntegerKind::UnsignedLong,
        ptrdiff_type: IntegerKind::Long,
        intmax_type: IntegerKind::Long,
        int64_type: IntegerKind::Long,
        wchar_type: IntegerKind::Int,
        wint_type: IntegerKind::UnsignedInt,
        sig_atomic_type: IntegerKind::Int,
        biggest_alignment: 16,
        alloca_alignment: 16,
        cache_line_size: 64,
        large_array_alignment: None,
        max_vector_alignment: None,
        max_bit_int_alignment: 8,
        max_bit_int_width: 128,
        max_atomic_promote_size: 16,
        max_atomic_inline_size: 8,
        bit_fields: BitFieldRules {
            microsoft: false,
            unnamed_affects_alignment: false,
            cheap_unaligned_access: true,
            register_size: 8,
        },
        user_label_prefix: "",
        cpu: String::new(),
        tune_cpu: None,
        features: String::new(),
        defaults: CodeDefaults {
            pic_level: 2,
            pie: true,
            unwind_tables: 2,
            frame_pointer: FramePointer::All,
            optimized_frame_pointer: FramePointer::None,
            stack_protector: false,
            hidden_visibility: false,
            math_errno: true,
            dwarf_version: 5,
            debugs_with_lldb: false,
        },
        feature_requests: Vec::new(),
        macros: Vec::new(),
        gnu_macros: &["linux", "unix"],
        header_folders: &[],
        native_root: "/",
        cross_header_folder: None,
        header_advice: "",
    }
}

const LINUX_MACROS: &[&str] = &["__gnu_linux__", "__linux", "__linux__", "__unix", "__unix__"];

fn macros(groups: &[&[&'static str]]) -> Vec<Cow<'static, str>> {
    groups.iter().copied().flatten().map(|&definition| definition.into()).collect()
}
