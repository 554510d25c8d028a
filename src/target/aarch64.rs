//! The 64-bit Arm targets: Linux, macOS and bare metal.

use super::*;
use crate::source::Host;

pub(super) fn linux() -> Target {
    let base = lp64_linux();
    Target {
        data_layout: "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32",
        architecture: Architecture::AArch64,
        abi: Abi::Aapcs64,
        va_list: VaListKind::Aapcs64,
        char_is_signed: false,
        wchar_type: IntegerKind::UnsignedInt,
        max_vector_alignment: Some(16),
        max_bit_int_alignment: 16,
        max_atomic_inline_size: 16,
        bit_fields: BitFieldRules { unnamed_affects_alignment: true, ..base.bit_fields },
        cpu: "generic".into(),
        features: "+fp-armv8,+neon,+v8a,-fmv".into(),
        defaults: CodeDefaults {
            frame_pointer: FramePointer::NonLeaf,
            optimized_frame_pointer: FramePointer::NonLeaf,
            ..base.defaults
        },
        macros: macros(&[PROCESSOR_MACROS, LINUX_MACROS]),
        header_folders: &["usr/local/include", "usr/include/aarch64-linux-gnu", "include", "usr/include"],
        cross_header_folder: Some("/usr/aarch64-linux-gnu/include"),
        header_advice: "install libc6-dev-arm64-cross, or libc6-dev on an Arm machine, or give --sysroot",
        ..base
    }
}

/// clang has a toolchain of its own for triples that end in `elf`, which writes no unwind tables.
pub(super) fn bare(is_named_elf: bool) -> Target {
    let mut target = Target { wint_type: IntegerKind::Int, ..bare_metal(linux()) };
    if is_named_elf {
        target.defaults.unwind_tables = 0;
    }
    target
}

/// What the machine adds to macOS.
pub(super) fn mac() -> Target {
    let linux = linux();
    Target {
        data_layout: "e-m:o-i64:64-i128:128-n32:64-S128-Fn32",
        abi: Abi::DarwinArm64,
        va_list: VaListKind::CharPointer,
        long_double: FloatFormat::Double,
        char_is_signed: true,
        wchar_type: IntegerKind::Int,
        alloca_alignment: 8,
        bit_fields: BitFieldRules { unnamed_affects_alignment: false, ..linux.bit_fields },
        cpu: "apple-m1".into(),
        features: APPLE_M1_FEATURES.into(),
        defaults: CodeDefaults { unwind_tables: 1, ..linux.defaults },
        macros: macros(&[PROCESSOR_MACROS, APPLE_M1_MACROS]),
        ..linux
    }
}

impl Target {
    /// Adds what depends on the libraries that are installed: on AArch64 Linux, clang lets atomic operations call
    /// helpers in GCC's library only where it finds that.
    pub(crate) fn adapt_to(&mut self, host: &dyn Host) {
        let libgcc_folders = ["/usr/lib/gcc-cross/aarch64-linux-gnu", "/usr/lib/gcc/aarch64-linux-gnu"];
        let is_open =
            self.abi == Abi::Aapcs64 && self.system == System::Linux && !self.features.contains("outline-atomics");
        if is_open && libgcc_folders.iter().any(|folder| host.is_folder(Path::new(folder))) {
            self.set_feature("outline-atomics", true);
        }
    }

    /// `-mstrict-align`.
    pub(crate) fn forbid_unaligned_access(&mut self) {
        self.set_feature("strict-align", true);
        self.bit_fields.cheap_unaligned_access = false;
        self.remove_macros(&["__ARM_FEATURE_UNALIGNED"]);
    }
}

const APPLE_M1_FEATURES: &str = "\
    +aes,+altnzcv,+ccdp,+ccidx,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,\
    +lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,\
    +v8.4a,+v8a,+zcm,+zcz";

const PROCESSOR_MACROS: &[&str] = &[
    "__AARCH64EL__",
    "__AARCH64_CMODEL_SMALL__",
    "__ARM_64BIT_STATE",
    "__ARM_ACLE=200",
    "__ARM_ALIGN_MAX_STACK_PWR=4",
    "__ARM_ARCH=8",
    "__ARM_ARCH_ISA_A64",
    "__ARM_ARCH_PROFILE='A'",
    "__ARM_FEATURE_CLZ",
    "__ARM_FEATURE_DIRECTED_ROUNDING",
    "__ARM_FEATURE_DIV",
    "__ARM_FEATURE_FMA",
    "__ARM_FEATURE_IDIV",
    "__ARM_FEATURE_LDREX=0xF",
    "__ARM_FEATURE_NUMERIC_MAXMIN",
    "__ARM_FEATURE_UNALIGNED",
    "__ARM_FP=0xE",
    "__ARM_FP16_ARGS",
    "__ARM_FP16_FORMAT_IEEE",
    "__ARM_NEON",
    "__ARM_NEON_FP=0xE",
    "__ARM_PCS_AAPCS64",
    "__ARM_SIZEOF_MINIMAL_ENUM=4",
    "__ARM_SIZEOF_WCHAR_T=4",
    "__ARM_STATE_ZA",
    "__ARM_STATE_ZT0",
    "__FP_FAST_FMA",
    "__FP_FAST_FMAF",
    "__GCC_ASM_FLAG_OUTPUTS__",
    "__aarch64__",
];

const APPLE_M1_MACROS: &[&str] = &[
    "__AARCH64_SIMD__",
    "__ARM64_ARCH_8__",
    "__ARM_FEATURE_AES",
    "__ARM_FEATURE_ATOMICS",
    "__ARM_FEATURE_COMPLEX",
    "__ARM_FEATURE_CRC32",
    "__ARM_FEATURE_CRYPTO",
    "__ARM_FEATURE_DOTPROD",
    "__ARM_FEATURE_FP16_FML",
    "__ARM_FEATURE_FP16_SCALAR_ARITHMETIC",
    "__ARM_FEATURE_FP16_VECTOR_ARITHMETIC",
    "__ARM_FEATURE_JCVT",
    "__ARM_FEATURE_PAUTH",
    "__ARM_FEATURE_QRDMX",
    "__ARM_FEATURE_RCPC",
    "__ARM_FEATURE_SHA2",
    "__ARM_FEATURE_SHA3",
    "__ARM_FEATURE_SHA512",
    "__ARM_NEON__",
    "__HAVE_FUNCTION_MULTI_VERSIONING",
    "__REGISTER_PREFIX__=",
    "__arm64",
    "__arm64__",
];
