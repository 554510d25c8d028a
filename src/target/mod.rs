//! What the compiler must know about the machine and system that it compiles for, as plain data.
//!
//! Sizes and alignments are in bytes. On every target `char` has 1 byte, `short` 2, `int` and `float` 4,
//! `long long` and `double` 8, `__int128` 16, and each is aligned to its size, except on 32-bit x86.

mod aarch64;
mod assembly;
mod i386;
mod integer;
mod macos;
mod processor;
mod releases;
mod riscv64;
mod riscv_features;
mod triple;
mod wasm32;
mod x86_64;
mod x86_processors;

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use crate::support::float::FloatFormat;
use crate::version::ClangVersion;
pub(crate) use assembly::OperandClass;
pub use integer::IntegerKind;
pub(crate) use triple::parse_version;

/// A machine and system to compile for. Options such as `-funsigned-char` change a copy of it.
///
/// ```
/// use minicc::target::{IntegerKind, Target};
///
/// let target = Target::from_triple("x86_64-w64-mingw32").unwrap();
/// assert_eq!(target.triple(), "x86_64-w64-windows-gnu");
/// assert_eq!(target.size_of(IntegerKind::Long), 4);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    /// As the IR spells it.
    pub(crate) triple: String,
    pub(crate) data_layout: &'static str,
    /// The release of clang whose view of the target this is.
    pub(crate) clang: ClangVersion,
    /// The deployment target: the oldest version of macOS that the program is to run on.
    pub(crate) oldest_macos: Option<[u32; 3]>,
    /// The version of macOS whose headers are used.
    pub(crate) sdk_version: Option<Vec<u32>>,
    pub(crate) architecture: Architecture,
    pub(crate) system: System,
    pub(crate) object_format: ObjectFormat,
    pub(crate) abi: Abi,
    pub(crate) va_list: VaListKind,
    /// On 32-bit x86, `-mregparm=` and `-freg-struct-return`.
    pub(crate) register_parameters: u8,
    pub(crate) returns_small_structs: bool,
    /// The size of the widest floating type that travels in a floating-point register. Only RISC-V has a choice.
    pub(crate) float_argument_size: u32,

    pub(crate) pointer_size: u32,
    pub(crate) long_size: u32,
    pub(crate) long_double: FloatFormat,
    pub(crate) char_is_signed: bool,
    pub(crate) has_float16: bool,
    pub(crate) has_int128: bool,
    /// Whether `__float128` exists.
    pub(crate) has_float128: bool,
    pub(crate) size_type: IntegerKind,
    /// `ptrdiff_t`, which is also `intptr_t`.
    pub(crate) ptrdiff_type: IntegerKind,
    pub(crate) intmax_type: IntegerKind,
    pub(crate) int64_type: IntegerKind,
    pub(crate) wchar_type: IntegerKind,
    pub(crate) wint_type: IntegerKind,
    pub(crate) sig_atomic_type: IntegerKind,

    /// The alignment that `long long`, `double` and `long double` are held to.
    pub(crate) max_scalar_alignment: u32,
    /// What `__attribute__((aligned))` with no argument gives.
    pub(crate) biggest_alignment: u32,
    /// The alignment of what `alloca` returns.
    pub(crate) alloca_alignment: u32,
    pub(crate) cache_line_size: u32,
    /// An array variable of at least this size is aligned to this size.
    pub(crate) large_array_alignment: Option<u32>,
    pub(crate) max_vector_alignment: Option<u32>,
    /// The alignment that a wide `_BitInt` is held to.
    pub(crate) max_bit_int_alignment: u32,
    pub(crate) max_bit_int_width: u32,
    /// An `_Atomic` type up to this size is padded and aligned to a power of two.
    pub(crate) max_atomic_promote_size: u32,
    /// An atomic operation up to this size needs no library call.
    pub(crate) max_atomic_inline_size: u32,
    pub(crate) bit_fields: BitFieldRules,

    /// The prefix that the object format puts before each C name.
    pub(crate) user_label_prefix: &'static str,
    pub(crate) cpu: String,
    pub(crate) tune_cpu: Option<String>,
    /// The value of the `target-features` function attribute.
    pub(crate) features: String,
    /// What `-mFEATURE` and `-mno-FEATURE` asked for, in order.
    feature_requests: Vec<(&'static str, bool)>,
    pub(crate) defaults: CodeDefaults,

    /// The macros of the processor and the system, as `-D` writes them. The preprocessor derives those about types.
    pub(crate) macros: Vec<Cow<'static, str>>,
    /// More macros, whose names strict C leaves to the program.
    pub(crate) gnu_macros: &'static [&'static str],
    /// Where the C library's headers are, below the system root.
    header_folders: &'static [&'static str],
    /// The system root when the compiler runs on this target.
    native_root: &'static str,
    /// Where Debian puts the headers when the compiler runs elsewhere.
    cross_header_folder: Option<&'static str>,
    /// How to get the headers.
    pub(crate) header_advice: &'static str,
}

/// An instruction set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Architecture {
    /// x86-64, also called AMD64.
    X86_64,
    /// 32-bit x86, also called i386.
    X86,
    /// 64-bit Arm.
    AArch64,
    /// 64-bit RISC-V.
    RiscV64,
    /// WebAssembly with 32-bit addresses.
    Wasm32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum System {
    Linux,
    MacOs,
    Windows,
    Wasi,
    /// Bare metal, or WebAssembly without a system interface.
    None,
}

/// A format of object files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObjectFormat {
    /// Linux's, and that of bare metal.
    Elf,
    /// macOS's.
    MachO,
    /// Windows's.
    Coff,
    /// WebAssembly's.
    Wasm,
}

/// The rules by which arguments and results travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Abi {
    SystemV,
    Win64,
    I386,
    Aapcs64,
    DarwinArm64,
    RiscV,
    Wasm,
}

/// What `__builtin_va_list` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum VaListKind {
    /// `struct __va_list_tag { unsigned gp_offset, fp_offset; void *overflow_arg_area, *reg_save_area; }[1]`
    SystemV,
    /// `struct __va_list { void *__stack, *__gr_top, *__vr_top; int __gr_offs, __vr_offs; }`
    Aapcs64,
    CharPointer,
    VoidPointer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BitFieldRules {
    /// Microsoft's layout: bit-fields share a unit only if their types have the same size.
    pub(crate) microsoft: bool,
    /// Whether a bit-field without a name, even one of width zero, raises the alignment of its struct.
    pub(crate) unnamed_affects_alignment: bool,
    /// Whether unaligned loads are cheap enough that clang merges neighbouring bit-fields into one access.
    pub(crate) cheap_unaligned_access: bool,
    /// The size of a general register, which bounds such an access.
    pub(crate) register_size: u32,
}

/// What clang's driver chooses when no option says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CodeDefaults {
    /// The `PIC Level` module flag, or zero.
    pub(crate) pic_level: u8,
    pub(crate) pie: bool,
    /// The `uwtable` module flag: 0 for none, 1 for synchronous and 2 for asynchronous tables.
    pub(crate) unwind_tables: u8,
    pub(crate) frame_pointer: FramePointer,
    pub(crate) optimized_frame_pointer: FramePointer,
    pub(crate) stack_protector: bool,
    pub(crate) hidden_visibility: bool,
    /// Whether the math library sets `errno`.
    pub(crate) math_errno: bool,
    pub(crate) dwarf_version: u8,
    /// Whether debug information is laid out for LLDB and Apple's tools, and not for GDB.
    pub(crate) debugs_with_lldb: bool,
}

/// Which functions keep a frame pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FramePointer {
    /// Only those that need one.
    None,
    /// Those that call others.
    NonLeaf,
    /// Every function.
    All,
}

impl Target {
    /// The triple, as the IR spells it.
    pub fn triple(&self) -> &str {
        &self.triple
    }

    /// The value of `target datalayout` in the IR.
    pub fn data_layout(&self) -> &str {
        self.data_layout
    }

    /// The instruction set.
    pub fn architecture(&self) -> Architecture {
        self.architecture
    }

    /// The format of its object files.
    pub fn object_format(&self) -> ObjectFormat {
        self.object_format
    }

    /// The processor that code is generated for, as `-march=` names it.
    pub fn cpu(&self) -> &str {
        &self.cpu
    }

    /// The size of a pointer in bytes.
    pub fn pointer_size(&self) -> u32 {
        self.pointer_size
    }

    /// Whether a program can choose the rounding mode and test the exception flags.
    pub(crate) fn has_float_environment(&self) -> bool {
        self.architecture != Architecture::Wasm32
    }

    /// `-fshort-wchar`, or `-fno-short-wchar`.
    pub(crate) fn use_short_wchar(&mut self, is_short: bool) {
        self.wchar_type = match self.abi {
            _ if is_short => IntegerKind::UnsignedShort,
            Abi::Aapcs64 => IntegerKind::UnsignedInt,
            _ => IntegerKind::Int,
        };
        let size = self.size_of(self.wchar_type);
        for definition in self.macros.iter_mut().filter(|it| it.starts_with("__ARM_SIZEOF_WCHAR_T=")) {
            *definition = format!("__ARM_SIZEOF_WCHAR_T={size}").into();
        }
    }

    /// Turns one of LLVM's features on or off, with no regard for those that it builds on.
    pub(crate) fn set_feature(&mut self, name: &str, is_on: bool) {
        let signed = [if is_on { "+" } else { "-" }, name].concat();
        let mut features: Vec<&str> = self.features.split(',').filter(|feature| &feature[1..] != name).collect();
        features.push(&signed);
        features.sort_unstable();
        self.features = features.join(",");
    }

    fn remove_macros(&mut self, definitions: &[&str]) {
        self.macros.retain(|definition| !definitions.contains(&&**definition));
    }

    /// The folders with frameworks, which only macOS has.
    pub(crate) fn framework_folders(&self, sysroot: Option<&Path>) -> Vec<PathBuf> {
        let root = sysroot.or_else(|| self.is_host().then_some(Path::new(self.native_root)));
        let Some(root) = root.filter(|_| self.system == System::MacOs) else { return Vec::new() };
        vec![root.join("System/Library/Frameworks"), root.join("Library/Frameworks")]
    }

    /// With the padding of the x87's ten bytes.
    pub(crate) fn long_double_size(&self) -> u32 {
        if self.architecture == Architecture::X86 { 12 } else { self.long_double.size() }
    }

    /// `FLT_EVAL_METHOD`: without SSE, the x87 computes everything as `long double`.
    pub(crate) fn float_evaluation_method(&self) -> u32 {
        if self.architecture.is_x86() && !self.has_feature("sse") { 2 } else { 0 }
    }

    /// The folders with the C library's headers. Those of the host never serve another target.
    pub(crate) fn library_header_folders(&self, sysroot: Option<&Path>) -> Vec<PathBuf> {
        let root = match sysroot {
            Some(root) => root,
            None if self.is_host() => Path::new(self.native_root),
            None => return self.cross_header_folder.iter().map(PathBuf::from).collect(),
        };
        self.header_folders.iter().map(|folder| root.join(folder)).collect()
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
        clang: ClangVersion::default(),
        oldest_macos: None,
        sdk_version: None,
        system: System::Linux,
        float_argument_size: 8,
        architecture: Architecture::X86_64,
        object_format: ObjectFormat::Elf,
        abi: Abi::SystemV,
        va_list: VaListKind::VoidPointer,
        register_parameters: 0,
        returns_small_structs: false,
        pointer_size: 8,
        long_size: 8,
        long_double: FloatFormat::Quad,
        char_is_signed: true,
        has_float16: true,
        has_int128: true,
        has_float128: false,
        size_type: IntegerKind::UnsignedLong,
        ptrdiff_type: IntegerKind::Long,
        intmax_type: IntegerKind::Long,
        int64_type: IntegerKind::Long,
        wchar_type: IntegerKind::Int,
        wint_type: IntegerKind::UnsignedInt,
        sig_atomic_type: IntegerKind::Int,
        max_scalar_alignment: 16,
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

/// The same machine as `linux`, with no system and so with no C library that minicc knows of.
fn bare_metal(mut linux: Target) -> Target {
    linux.remove_macros(LINUX_MACROS);
    Target {
        system: System::None,
        defaults: CodeDefaults { pic_level: 0, pie: false, ..linux.defaults },
        gnu_macros: &[],
        header_folders: &["include"],
        cross_header_folder: None,
        header_advice: "give the root of a C library such as picolibc with --sysroot",
        ..linux
    }
}

const LINUX_MACROS: &[&str] = &["__gnu_linux__", "__linux", "__linux__", "__unix", "__unix__"];

fn macros(groups: &[&[&'static str]]) -> Vec<Cow<'static, str>> {
    groups.iter().copied().flatten().map(|&definition| definition.into()).collect()
}
