//! 32-bit x86 Linux. Boot code also uses it with `-m16`, for which the assembler prefixes the same instructions.

use super::*;

pub(super) fn linux() -> Target {
    let wide = x86_64::linux();
    let mut target = Target {
        data_layout: "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128",
        architecture: Architecture::X86,
        abi: Abi::I386,
        va_list: VaListKind::CharPointer,
        pointer_size: 4,
        long_size: 4,
        has_int128: false,
        size_type: IntegerKind::UnsignedInt,
        ptrdiff_type: IntegerKind::Int,
        intmax_type: IntegerKind::LongLong,
        int64_type: IntegerKind::LongLong,
        max_scalar_alignment: 4,
        large_array_alignment: None,
        max_bit_int_alignment: 4,
        max_atomic_promote_size: 8,
        bit_fields: BitFieldRules { register_size: 4, ..wide.bit_fields },
        gnu_macros: &["i386", "linux", "unix"],
        // An x86-64 system has the same headers for both.
        header_folders: &[
            "usr/local/include",
            "usr/include/i386-linux-gnu",
            "include",
            "usr/include",
            "usr/include/x86_64-linux-gnu",
        ],
        cross_header_folder: Some("/usr/i686-linux-gnu/include"),
        header_advice: "install libc6-dev-i386, or libc6-dev-i386-cross on another processor, or give --sysroot",
        ..wide
    };
    target.macros.retain(|name| !name.contains("64"));
    target.select_processor("i686");
    target.tune_cpu = Some("generic".into());
    target.macros.extend(macros(&[&["__i386", "__i386__", "__LAHF_SAHF__"]]));
    target
}
