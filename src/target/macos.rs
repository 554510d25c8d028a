//! What macOS adds to either kind of Mac.

use super::*;

impl Target {
    /// For programs that run on macOS from this major, minor and patch `version` on.
    pub(crate) fn macos(architecture: Architecture, version: [u32; 3]) -> Option<Target> {
        let (processor, mut machine) = match architecture {
            Architecture::AArch64 => ("arm64", aarch64::mac()),
            Architecture::X86_64 => ("x86_64", x86_64::mac(version)),
            Architecture::X86 | Architecture::RiscV64 | Architecture::Wasm32 => return None,
        };
        let [major, minor, patch] = version;
        let least = if version < [10, 10, 0] {
            format!("{major}{minor}{}", patch.min(9))
        } else {
            format!("{major}{minor:02}{patch:02}")
        };
        machine.macros.extend(macros(&[MACROS]));
        machine
            .macros
            .extend(["OS", "MAC_OS_X"].map(|os| format!("__ENVIRONMENT_{os}_VERSION_MIN_REQUIRED__={least}").into()));
        Some(Target {
            triple: format!("{processor}-apple-macosx{major}.{minor}.{patch}"),
            oldest_macos: Some(version),
            system: System::MacOs,
            object_format: ObjectFormat::MachO,
            int64_type: IntegerKind::LongLong,
            wint_type: IntegerKind::Int,
            user_label_prefix: "_",
            defaults: CodeDefaults {
                pie: false,
                stack_protector: true,
                math_errno: false,
                dwarf_version: if major >= 15 { 5 } else { 4 },
                debugs_with_lldb: true,
                ..machine.defaults
            },
            gnu_macros: &[],
            header_folders: &["usr/local/include", "usr/include"],
            native_root: "/Library/Developer/CommandLineTools/SDKs/MacOSX.sdk",
            cross_header_folder: None,
            header_advice: "run 'xcode-select --install' on a Mac, or give the SDK's folder with -isysroot",
            ..machine
        })
    }
}

/// clang's, without `__BLOCKS__` and `__block`: the SDK's headers then leave out blocks, which minicc does not have.
const MACROS: &[&str] = &[
    "TARGET_IPHONE_SIMULATOR=0",
    "TARGET_OS_DRIVERKIT=0",
    "TARGET_OS_EMBEDDED=0",
    "TARGET_OS_IOS=0",
    "TARGET_OS_IPHONE=0",
    "TARGET_OS_LINUX=0",
    "TARGET_OS_MAC",
    "TARGET_OS_MACCATALYST=0",
    "TARGET_OS_NANO=0",
    "TARGET_OS_OSX",
    "TARGET_OS_SIMULATOR=0",
    "TARGET_OS_TV=0",
    "TARGET_OS_UIKITFORMAC=0",
    "TARGET_OS_UNIX=0",
    "TARGET_OS_VISION=0",
    "TARGET_OS_WATCH=0",
    "TARGET_OS_WIN32=0",
    "TARGET_OS_WINDOWS=0",
    "__APPLE_CC__=6000",
    "__APPLE__",
    "__DYNAMIC__",
    "__MACH__",
    "__STDC_NO_THREADS__",
    "__nonnull=_Nonnull",
    "__null_unspecified=_Null_unspecified",
    "__nullable=_Nullable",
    "__strong=",
    "__unsafe_unretained=",
    "__weak=__attribute__((objc_gc(weak)))",
];
