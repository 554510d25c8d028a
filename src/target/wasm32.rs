//! The 32-bit WebAssembly targets, with the WASI system interface or with none.

use super::*;

pub(super) fn wasi() -> Target {
    let base = lp64_linux();
    Target {
        data_layout: "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-n32:64-S128-ni:1:10:20",
        architecture: Architecture::Wasm32,
        system: System::Wasi,
        object_format: ObjectFormat::Wasm,
        abi: Abi::Wasm,
        pointer_size: 4,
        long_size: 4,
        has_float16: false,
        has_float128: true,
        intmax_type: IntegerKind::LongLong,
        int64_type: IntegerKind::LongLong,
        wint_type: IntegerKind::Int,
        sig_atomic_type: IntegerKind::Long,
        large_array_alignment: Some(16),
        max_atomic_promote_size: 8,
        bit_fields: BitFieldRules { register_size: 4, ..base.bit_fields },
        cpu: "generic".into(),
        features: "+multivalue,+mutable-globals,+reference-types,+sign-ext".into(),
        defaults: CodeDefaults {
            pic_level: 0,
            pie: false,
            unwind_tables: 0,
            frame_pointer: FramePointer::None,
            hidden_visibility: true,
            math_errno: false,
            dwarf_version: 4,
            ..base.defaults
        },
        macros: macros(&[MACROS]),
        gnu_macros: &[],
        header_folders: &["include/wasm32-wasi", "include"],
        cross_header_folder: Some("/usr/include/wasm32-wasi"),
        header_advice: "install wasi-libc, or give the WASI SDK's system root with --sysroot",
        ..base
    }
}

pub(super) fn wasi_preview_1() -> Target {
    Target { header_folders: &["include/wasm32-wasip1", "include/wasm32-wasi", "include"], ..wasi() }
}

pub(super) fn wasi_preview_2() -> Target {
    let header_folders = &["include/wasm32-wasip2", "include"];
    Target { header_folders, cross_header_folder: Some("/usr/include/wasm32-wasip2"), ..wasi() }
}

pub(super) fn bare() -> Target {
    let mut target = bare_metal(wasi());
    target.remove_macros(&["__wasi__"]);
    target
}

const MACROS: &[&str] = &[
    "__FLOAT128__",
    "__wasi__",
    "__wasm",
    "__wasm32",
    "__wasm32__",
    "__wasm__",
    "__wasm_multivalue__",
    "__wasm_mutable_globals__",
    "__wasm_reference_types__",
    "__wasm_sign_ext__",
];
