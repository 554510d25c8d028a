//! The flags that describe the machine and the system.

use super::*;

#[rustfmt::skip]
pub(super) const TARGET: &[Flag] = &[
    early(&["--target=<TRIPLE>", "-target TRIPLE"], "The machine and system to compile for",
        Parse(values::target)),
    flag(&["-march=<CPU>"], "The processor whose instructions may be used",
        Parse(values::processor)),
    flag(&["-m<FEATURE>"], "Allow an x86-64 feature such as avx2, or forbid one such as no-avx2",
        Parse(values::feature)),
    flag(&["-mtune=<CPU>"], "The processor to schedule for",
        Raw(|it, name| it.options.target.tune_cpu = Some(name.to_string_lossy().into()))),
    flag(&["--sysroot=<DIR>", "--sysroot DIR", "-isysroot <DIR>"], "Find the system's headers and libraries below this folder",
        Raw(|it, folder| it.set_sysroot(folder))),
];
