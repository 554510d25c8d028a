//! The x86-64 targets: Linux, Windows with MinGW, macOS and bare metal.

use super::*;

pub(super) fn linux() -> Target {
    Target {
        data_layout: "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
        architecture: Architecture::X86_64,
        abi: Abi::SystemV,
        va_list: VaListKind::SystemV,
        long_double: FloatFormat::X87Extended,
        has_float128: true,
        large_array_alignment: Some(16),
        max_bit_int_width: 8_388_608,
        cpu: "x86-64".into(),
        tune_cpu: Some("generic".into()),
        features: "+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87".into(),
        macros: macros(&[PROCESSOR_MACROS, LINUX_MACROS, FLOAT128_MACROS]),
        header_folders: &["usr/local/include", "usr/include/x86_64-linux-gnu", "include", "usr/include"],
        cross_header_folder: Some("/usr/x86_64-linux-gnu/include"),
        header_advice: "install libc6-dev, or libc6-dev-amd64-cross on another processor, or give --sysroot",
        ..lp64_linux()
    }
}

pub(super) fn windows() -> Target {
    let linux = linux();
    Target {
        data_layout: "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
        system: System::Windows,
        object_format: ObjectFormat::Coff,
        abi: Abi::Win64,
        va_list: VaListKind::CharPointer,
        long_size: 4,
        size_type: IntegerKind::UnsignedLongLong,
        ptrdiff_type: IntegerKind::LongLong,
        intmax_type: IntegerKind::LongLong,
        int64_type: IntegerKind::LongLong,
        wchar_type: IntegerKind::UnsignedShort,
        wint_type: IntegerKind::UnsignedShort,
        max_vector_alignment: Some(8192),
        bit_fields: BitFieldRules { microsoft: true, ..linux.bit_fields },
        defaults: CodeDefaults { pie: false, frame_pointer: FramePointer::None, dwarf_version: 4, ..linux.defaults },
        macros: macros(&[PROCESSOR_MACROS, MINGW_MACROS, &FLOAT128_MACROS[1..]]),
        gnu_macros: &["WIN32", "WIN64", "WINNT"],
        header_folders: &["x86_64-w64-mingw32/include", "include"],
        cross_header_folder: Some("/usr/x86_64-w64-mingw32/include"),
        header_advice: "install mingw-w64-x86-64-dev, or give MinGW's folder with --sysroot",
        ..linux
    }
}

pub(super) fn bare() -> Target {
    let mut target = Target { has_float128: false, wint_type: IntegerKind::Int, ..bare_metal(linux()) };
    target.remove_macros(FLOAT128_MACROS);
    target.defaults.optimized_frame_pointer = FramePointer::All;
    target
}

/// What the machine adds to this version of macOS.
pub(super) fn mac(version: [u32; 3]) -> Target {
    let linux = linux();
    let mut target = Target {
        data_layout: "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
        system: System::MacOs,
        has_float128: false,
        defaults: CodeDefaults { optimized_frame_pointer: FramePointer::All, ..linux.defaults },
        macros: macros(&[PROCESSOR_MACROS]),
        ..linux
    };
    target.select_processor(if version < [10, 12, 0] { "core2" } else { "penryn" });
    Target { tune_cpu: Some("generic".into()), ..target }
}

const FLOAT128_MACROS: &[&str] = &["__FLOAT128__", "__SIZEOF_FLOAT128__=16"];

const PROCESSOR_MACROS: &[&str] = &[
    "__FXSR__",
    "__GCC_ASM_FLAG_OUTPUTS__",
    "__MMX__",
    "__NO_MATH_INLINES",
    "__REGISTER_PREFIX__=",
    "__SEG_FS",
    "__SEG_GS",
    "__SSE2_MATH__",
    "__SSE2__",
    "__SSE_MATH__",
    "__SSE__",
    "__amd64",
    "__amd64__",
    "__code_model_small__",
    "__k8",
    "__k8__",
    "__seg_fs=__attribute__((address_space(257)))",
    "__seg_gs=__attribute__((address_space(256)))",
    "__tune_k8__",
    "__x86_64",
    "__x86_64__",
];

const MINGW_MACROS: &[&str] = &[
    "_WIN32",
    "_WIN64",
    "__GXX_TYPEINFO_EQUALITY_INLINE=0",
    "__MINGW32__",
    "__MINGW64__",
    "__MSVCRT__",
    "__SEH__",
    "__WIN32",
    "__WIN32__",
    "__WIN64",
    "__WIN64__",
    "__WINNT",
    "__WINNT__",
    "__cdecl=__attribute__((__cdecl__))",
    "__declspec(a)=__attribute__((a))",
    "__fastcall=__attribute__((__fastcall__))",
    "__pascal=__attribute__((__pascal__))",
    "__stdcall=__attribute__((__stdcall__))",
    "__thiscall=__attribute__((__thiscall__))",
    "_cdecl=__attribute__((__cdecl__))",
    "_fastcall=__attribute__((__fastcall__))",
    "_pascal=__attribute__((__pascal__))",
    "_stdcall=__attribute__((__stdcall__))",
    "_thiscall=__attribute__((__thiscall__))",
];
