//! The flags that say what to write, and those that ask a question instead.

use super::*;

#[rustfmt::skip]
pub(super) const OUTPUT: &[Flag] = &[
    output(&["-emit-llvm"], "Write LLVM IR: text, or bitcode with -c",
        Set(|it| it.emit_llvm = true)),
    output(&["-E"], "Only preprocess",
        Set(|it| it.stop_after(Stage::Preprocess))),
    output(&["-fsyntax-only"], "Only check the program",
        Set(|it| it.stop_after(Stage::Check))),
    output(&["-S"], "Write assembly",
        Set(|it| it.stop_after(Stage::Compile))),
    output(&["-c"], "Write an object file",
        Set(|it| it.stop_after(Stage::Assemble))),
    output(&["-o <FILE>", "--output=<FILE>"], "Where to write; - is standard output",
        Raw(|it, path| it.output = Some(path.into()))),
    flag(&["-f[no-]discard-value-names"], "Number the IR's values (the default), or name them",
        Toggle(|it, discard| it.options.code.value_names = !discard)),
    flag(&["--ssa"], "Keep variables in registers, with phis and named values",
        Set(values::ssa)),
    early(&["--clang-version=<N>"], "Write the IR of clang 19 (the default), 20, 21 or 22",
        Parse(machine::clang_version)),
    flag(&["--config=<FILE>", "--config FILE"], "Take flags from this file, before all others",
        Raw(|it, file| it.configuration_files.push(file.into()))),
    flag(&["-x <LANGUAGE>"], "Read later inputs as c, c-header, cpp-output, ir, assembler or assembler-with-cpp; none undoes it",
        Parse(values::language)),
    output(&["-save-temps=<WHERE>", "-save-temps", "--save-temps=<WHERE>", "--save-temps"], "Also write the .i, .bc, .s and .o files: in cwd, or beside the obj",
        Parse(values::saved_temporaries)),
];

#[rustfmt::skip]
pub(super) const INFORMATION: &[Flag] = &[
    flag(&["--help", "-h"], "Show the common flags",
        Set(|it| it.query = Some(Query::Help))),
    flag(&["--help=all"], "Show every flag",
        Set(|it| it.query = Some(Query::AllFlags))),
    flag(&["--version"], "Show minicc's version",
        Set(|it| it.query = Some(Query::Version))),
    output(&["-v", "--verbose"], "Show the header folders and the commands that are run",
        Set(|it| it.verbose = true)),
    output(&["-###"], "Show the commands, and run nothing",
        Set(|it| it.dry_run = true)),
    output(&["-ftime-report"], "Show the time that each phase took",
        Set(|it| it.time_report = true)),
    flag(&["-dumpmachine", "-print-target-triple", "--print-target-triple"], "Show the target",
        Set(|it| it.query = Some(Query::Triple))),
    flag(&["-dumpversion"], "Show the version of clang that minicc follows",
        Set(|it| it.query = Some(Query::ClangVersion))),
    flag(&["-print-<WHAT>", "--print-<WHAT>"], "Ask the link step: search-dirs, file-name=FILE, prog-name=TOOL, libgcc-file-name",
        Forward(|it, words| it.query = Some(Query::Toolchain(words[0].clone())))),
];
