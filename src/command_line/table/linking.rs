//! The flags for the assembler and the linker.

use super::*;

#[rustfmt::skip]
pub(super) const LINKING: &[Flag] = &[
    flag(&["-l <NAME>"], "Link with this library",
        Raw(|it, name| it.items.push(Item::Library(name.into())))),
    flag(&["-L <DIR>"], "Search this folder for libraries",
        Raw(|it, folder| it.items.push(Item::LibraryFolder(folder.into())))),
    flag(&["-shared"], "Make a shared library",
        Forward(to_linker)),
    flag(&["-static", "-static-pie"], "Link no shared libraries",
        Forward(to_linker)),
    flag(&["-pthread"], "Compile and link for POSIX threads",
        Set(|it| it.options.code.threads = true)),
    flag(&["-Wl,<FLAGS>", "-Xlinker FLAG"], "Pass flags to the linker",
        Forward(to_linker)),
    flag(&["-f[no-]integrated-as"], "Give assembly inputs to LLVM's assembler (the default), or to the system's",
        Toggle(|it, on| it.back_end.uses_system_assembler = !on)),
    flag(&["-Wa,<FLAGS>", "-Xassembler FLAG"], "Pass flags to the assembler, for assembly inputs",
        Forward(|it, words| it.back_end.assembler_flags.extend_from_slice(words))),
    flag(&["-B <DIR>", "--gcc-toolchain=<DIR>", "--gcc-install-dir=<DIR>", "--gcc-triple=<TRIPLE>"], "Say where the linker and the start-up files are",
        Forward(|it, words| it.toolchain_flags.extend_from_slice(words))),
    flag(&[
        "-pie", "-no-pie", "-nopie", "-r", "-s", "-rdynamic", "-nostdlib", "-nostartfiles", "-nodefaultlibs", "-static-libgcc",
        "-shared-libgcc", "-fuse-ld=<LINKER>", "--rtlib=<NAME>", "-rpath DIR", "-T <SCRIPT>", "-e SYMBOL", "-u SYMBOL",
        "-z KEYWORD", "-dynamiclib",
        "--ld-path=<FILE>", "-rtlib=<NAME>", "--unwindlib=<NAME>", "-unwindlib=<NAME>", "-flto-jobs=<N>", "-framework NAME",
    ], "Passed on to the link step",
        Forward(to_linker)),
];
