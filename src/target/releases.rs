//! What later releases of clang have changed in the descriptions of the targets.

use super::{Abi, Architecture, System, Target, macros};
use crate::version::{ClangVersion, Difference};

impl Target {
    /// Turns a fresh description, which is clang 19's, into that of `clang`.
    pub(crate) fn follow(&mut self, clang: ClangVersion) {
        if std::mem::replace(&mut self.clang, clang) == clang {
            return;
        }
        match self.architecture {
            Architecture::AArch64 => self.follow_on_aarch64(),
            Architecture::RiscV64 => self.follow_on_riscv(),
            Architecture::Wasm32 => self.follow_on_wasm(),
            Architecture::X86_64 | Architecture::X86 => {}
        }
        if self.system == System::MacOs {
            self.add_macros_with(Difference::UefiTargetMacro, &["TARGET_OS_UEFI=0"]);
        }
    }

    /// How far apart two objects must be for no processor to have them in one cache line.
    pub(crate) fn false_sharing_distance(&self) -> u32 {
        let is_arm = self.architecture == Architecture::AArch64;
        if is_arm && self.clang.has(Difference::ArmFalseSharing) { 256 } else { self.cache_line_size }
    }

    pub(crate) fn always_has_compile_unit(&self) -> bool {
        self.system == System::Windows && self.clang.has(Difference::WindowsCompileUnit)
    }

    fn follow_on_aarch64(&mut self) {
        let is_apple = self.abi == Abi::DarwinArm64;
        if self.clang.has(Difference::ArmPointerSpaces) {
            self.data_layout = if is_apple {
                "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
            } else {
                "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
            };
        }
        if self.clang.has(Difference::ArmExtensionMacros) {
            self.remove_macros(&["__ARM_ACLE=200"]);
            self.macros.extend(macros(&[ARM_EXTENSION_MACROS]));
        }
        self.add_macros_with(Difference::ArmRangePrefetch, &["__ARM_PREFETCH_RANGE"]);
        if is_apple && self.clang.has(Difference::AppleCacheClean) {
            self.set_feature("ccpp", true);
        }
        if self.clang.has(Difference::AppleTuningFeatures) {
            self.features = self.features.replace(",+zcm,+zcz", "");
        }
    }

    fn follow_on_riscv(&mut self) {
        self.choose_default_riscv_extensions();
        if self.clang.has(Difference::RiscvCacheLine) {
            self.cache_line_size = 64;
        }
    }

    fn follow_on_wasm(&mut self) {
        if self.clang.has(Difference::WasmInt128Alignment) {
            self.data_layout = "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-i128:128-n32:64-S128-ni:1:10:20";
        }
        if self.clang.has(Difference::WasmBulkMemory) {
            for feature in ["bulk-memory", "bulk-memory-opt", "call-indirect-overlong", "nontrapping-fptoint"] {
                self.set_feature(feature, true);
            }
            self.macros.extend(macros(&[WASM_FEATURE_MACROS]));
        }
        if self.system == System::Wasi {
            let edition = if self.has_triple_part("wasip2") { "__wasip2__" } else { "__wasip1__" };
            self.add_macros_with(Difference::WasiPreviewMacros, &[edition]);
        }
    }

    fn add_macros_with(&mut self, difference: Difference, definitions: &[&'static str]) {
        if self.clang.has(difference) {
            self.macros.extend(macros(&[definitions]));
        }
    }
}

const ARM_EXTENSION_MACROS: &[&str] = &[
    "__ARM_ACLE=202420",
    "__ARM_ACLE_VERSION(year,quarter,patch)=(100 * (year) + 10 * (quarter) + (patch))",
    "__ARM_NEON_SVE_BRIDGE",
    "__FUNCTION_MULTI_VERSIONING_SUPPORT_LEVEL=202430",
];

const WASM_FEATURE_MACROS: &[&str] =
    &["__wasm_bulk_memory__", "__wasm_bulk_memory_opt__", "__wasm_nontrapping_fptoint__"];
