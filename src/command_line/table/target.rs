//! The flags that describe the machine and the system.

use super::*;

#[rustfmt::skip]
pub(super) const TARGET: &[Flag] = &[
    early(&["--target=<TRIPLE>", "-target TRIPLE"], "The machine and system to compile for",
        Parse(machine::triple)),
    early(&["-arch NAME"], "On macOS, arm64 or x86_64",
        Parse(machine::architecture)),
    early(&["-mmacos-version-min=<VERSION>", "-mmacosx-version-min=<VERSION>"], "The oldest macOS that the program is to run on",
        Parse(machine::oldest_macos)),
    early(&["-m16", "-m32", "-m64"], "On x86, the width of the code; -m16 is 32-bit code for real mode",
        Forward(|it, words| it.machine.bits = words[0].to_string_lossy()[2..].parse().ok())),
    early(&["-march=<CPU>"], "The processor whose instructions may be used; on RISC-V, its extensions",
        Raw(|it, name| it.machine.processor = Some(name.to_string_lossy().into()))),
    early(&["-mabi=<NAME>"], "On RISC-V, lp64, lp64f or lp64d",
        Raw(|it, name| it.machine.abi = Some(name.to_string_lossy().into()))),
    flag(&["-mbranch-protection=<KINDS>"], "On AArch64, mark the targets of jumps and sign return addresses",
        Parse(machine::branch_protection)),
    flag(&["-m<FEATURE>"], "Allow an x86-64 feature such as avx2, or forbid one such as no-avx2",
        Parse(machine::feature)),
    flag(&["-mtune=<CPU>"], "The processor to schedule for",
        Raw(|it, name| it.options.target.tune_cpu = Some(name.to_string_lossy().into()))),
    flag(&["-F <DIR>"], "Search this folder for frameworks, and link with those",
        Raw(|it, folder| it.add_framework_folder(folder, false))),
    flag(&["-iframework <DIR>"], "The same, for system frameworks",
        Raw(|it, folder| it.add_framework_folder(folder, true))),
    flag(&["--sysroot=<DIR>", "--sysroot DIR", "-isysroot <DIR>"], "Find the system's headers and libraries below this folder",
        Raw(|it, folder| it.set_sysroot(folder))),
];
