//! Flags that ask for nothing here, though they do ask something of clang. `clang_flags` has those that do not.

use super::*;

#[rustfmt::skip]
pub(super) const OTHERS: &[Flag] = &[
    flag(&[
        "-pipe", "-f[no-]pch-instantiate-templates", "-f[no-]crash-diagnostics", "-m64", "-fno-rtti", "-fno-trapping-math", "-fno-rounding-math",
        "-fno-sanitize=<CHECKS>", "-fasm",
        "-fdollars-in-identifiers", "-fsigned-bitfields",
        "-finput-charset=UTF-8", "-fexec-charset=UTF-8", "-f[no-]diagnostics-show-option",
        "-fmessage-length=<N>", "-fmax-errors=<N>", "-fvisibility-inlines-hidden", "-f[no-]integrated-as",
        "-no-canonical-prefixes", "-frandom-seed=<SEED>", "-gdwarf32",
        "-f[no-]standalone-debug", "-f[no-]limit-debug-info", "-feliminate-unused-debug-types",
        "-fno-merge-all-constants", "-f[no-]stack-check",
        "-fgnu-keywords", "-mcmodel=small", "-mfpmath=sse",
        "-fexcess-precision=standard", "-fexcess-precision=fast", "-fstrict-flex-arrays=0", "-f[no-]strict-enums",
        "-fmacro-backtrace-limit=<N>", "-fshow-column", "-fdiagnostics-format=clang",
    ], "Accepted: they ask for what minicc does anyway",
        Nothing),
    flag(&[
        "-f[no-]expensive-optimizations", "-f[no-]gcse", "-finline-limit=<N>", "-f[no-]tree-vrp", "-f[no-]tree-dce",
        "-f[no-]schedule-insns", "-f[no-]schedule-insns2", "-f[no-]strength-reduce", "-f[no-]float-store",
        "-f[no-]unroll-all-loops", "-f[no-]rename-registers", "-f[no-]defer-pop",
        "-f[no-]align-jumps", "-falign-jumps=<N>", "-falign-labels=<N>", "-f[no-]align-labels", "-f[no-]merge-constants", "-f[no-]ivopts", "-f[no-]tracer",
        "-f[no-]peel-loops", "-f[no-]web", "-f[no-]signaling-nans",
    ], "Tuning for gcc's optimizer: ignored with a warning, as clang ignores them",
        Forward(|it, words| {
            let message = format!("optimization flag '{}' is not supported", words[0].display());
            it.warn(Warning::IgnoredOptimizationArgument, message);
        })),
    flag(&[
        "-fsanitize<...>", "-fprofile-<...>", "-fcoverage-<...>", "--coverage", "-pg",
        "-f[no-]openmp", "-f[no-]blocks", "-f[no-]ms-extensions", "-f[no-]trapv",
        "-f[no-]pack-struct", "-f[no-]short-wchar", "-m32", "-mx32",
        "-f[no-]instrument-functions", "-traditional<...>", "-C", "-CC",
        "-H", "-mcmodel=<MODEL>", "-frounding-math", "-fstrict-flex-arrays=<LEVEL>",
        "-ftrivial-auto-var-init=<KIND>", "-fzero-call-used-regs=<KIND>", "-fmerge-all-constants", "-fmodules",
        "-fno-eliminate-unused-debug-types", "-fdebug-macro", "-fdebug-types-section", "-gcodeview", "-gdwarf64",
    ], "Refused by name: minicc cannot honour them",
        Refuse),
];
