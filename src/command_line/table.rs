//! Every flag of the compiler's command line: its spellings, its line of help and what it does.

use std::ffi::OsString;

use super::flag::Effect::{Forward, Nothing, Parse, PreprocessorFlags, Raw, Refuse, Set, Toggle};
use super::flag::{Effect, Flag, Group};
use super::invocation::{Headers, Invocation, Item, Query, RuleTarget, Stage};
use super::values;
use crate::ir::FastMath;
use crate::options::{DebugInfo, StackProtector};
use crate::preprocess::MacroOption::{Define, Undefine};
use crate::source::{Severity, Warning};

pub static GROUPS: &[Group] = &[
    Group { title: "What to write", flags: OUTPUT },
    Group { title: "Preprocessor", flags: PREPROCESSOR },
    Group { title: "Dependency rules for make", flags: DEPENDENCIES },
    Group { title: "Language", flags: LANGUAGE },
    Group { title: "Diagnostics", flags: DIAGNOSTICS },
    Group { title: "Target", flags: TARGET },
    Group { title: "Code generation", flags: CODE },
    Group { title: "Floating point", flags: FLOATING_POINT },
    Group { title: "Debug information", flags: DEBUG },
    Group { title: "Assembling and linking", flags: LINKING },
    Group { title: "Information", flags: INFORMATION },
    Group { title: "Other flags of gcc and clang", flags: OTHERS },
];

const fn flag(spellings: &'static [&'static str], help: &'static str, effect: Effect) -> Flag {
    Flag { spellings, help, effect, chooses_output: false, sets_defaults: false }
}

const fn output(spellings: &'static [&'static str], help: &'static str, effect: Effect) -> Flag {
    Flag { chooses_output: true, ..flag(spellings, help, effect) }
}

const fn early(spellings: &'static [&'static str], help: &'static str, effect: Effect) -> Flag {
    Flag { sets_defaults: true, ..flag(spellings, help, effect) }
}

#[rustfmt::skip]
const OUTPUT: &[Flag] = &[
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
    flag(&["-x <LANGUAGE>"], "Read later inputs as c, c-header, cpp-output, ir, assembler or assembler-with-cpp; none undoes it",
        Parse(values::language)),
];

#[rustfmt::skip]
const PREPROCESSOR: &[Flag] = &[
    flag(&["-D <NAME[=VALUE]>"], "Define a macro",
        Raw(|it, text| it.options.preprocess.macros.push(Define(text.as_encoded_bytes().into())))),
    flag(&["-U <NAME>"], "Undefine a macro",
        Raw(|it, name| it.options.preprocess.macros.push(Undefine(name.as_encoded_bytes().into())))),
    flag(&["-I <DIR>"], "Search this folder for headers",
        Raw(|it, folder| it.options.preprocess.include_folders.push(folder.into()))),
    flag(&["-iquote <DIR>"], "Search it for #include \"...\" only",
        Raw(|it, folder| it.options.preprocess.quote_folders.push(folder.into()))),
    flag(&["-isystem <DIR>"], "Search it after -I, for system headers",
        Raw(|it, folder| it.options.preprocess.system_folders.push(folder.into()))),
    flag(&["-idirafter <DIR>"], "Search it last of all",
        Raw(|it, folder| it.options.preprocess.after_folders.push(folder.into()))),
    flag(&["--embed-dir=<DIR>"], "Search it for #embed",
        Raw(|it, folder| it.options.preprocess.embed_folders.push(folder.into()))),
    flag(&["-include FILE", "--include=<FILE>"], "Include this file first",
        Raw(|it, file| it.options.preprocess.forced_includes.push(file.into()))),
    flag(&["-imacros <FILE>"], "Take only the macros of this file",
        Raw(|it, file| it.options.preprocess.macro_includes.push(file.into()))),
    flag(&["-nostdinc"], "Use neither minicc's headers nor the C library's",
        Set(values::no_standard_headers)),
    flag(&["-nobuiltininc"], "Do not use minicc's headers",
        Set(|it| it.options.preprocess.use_embedded_headers = false)),
    flag(&["-nostdlibinc"], "Do not use the C library's headers",
        Set(|it| it.options.preprocess.use_library_headers = false)),
    flag(&["-undef"], "Predefine only the standard's macros",
        Set(|it| it.options.preprocess.predefine_target_macros = false)),
    flag(&["-f[no-]trigraphs", "-trigraphs"], "Replace trigraphs, whatever the standard",
        Toggle(|it, on| it.options.preprocess.trigraphs = Some(on))),
    flag(&["-fmacro-prefix-map=<OLD=NEW>"], "Rewrite the start of paths in __FILE__",
        Parse(values::macro_prefix)),
    output(&["-P"], "With -E, leave out the line markers",
        Set(|it| it.omit_line_markers = true)),
    output(&["-dM"], "With -E, list the macros instead of the text",
        Set(|it| it.list_macros = true)),
    output(&["-dD"], "With -E, keep the definitions in the text",
        Set(|it| it.options.preprocess.keep_definitions = true)),
    flag(&["-Wp,<FLAGS>", "-Xpreprocessor FLAG"], "Apply these comma-separated preprocessor flags",
        PreprocessorFlags),
];

#[rustfmt::skip]
const DEPENDENCIES: &[Flag] = &[
    output(&["-M"], "Write only the rule",
        Set(|it| it.only_list_dependencies(Headers::All))),
    output(&["-MM"], "The same, without system headers",
        Set(|it| it.only_list_dependencies(Headers::User))),
    output(&["-MD"], "Compile, and write the rule to a .d file",
        Set(|it| it.dependencies.headers = Some(Headers::All))),
    output(&["-MMD"], "The same, without system headers",
        Set(|it| it.dependencies.headers = Some(Headers::User))),
    output(&["-MF <FILE>"], "Write the rule to this file",
        Raw(|it, file| it.dependencies.file = Some(file.into()))),
    output(&["-MT <TARGET>"], "Name the rule's target",
        Raw(|it, target| it.dependencies.targets.push(RuleTarget::AsGiven(target.into())))),
    output(&["-MQ <TARGET>"], "The same, quoted for make",
        Raw(|it, target| it.dependencies.targets.push(RuleTarget::ToQuote(target.into())))),
    output(&["-MG"], "With -M or -MM, list a missing header instead of failing",
        Set(|it| it.options.preprocess.allow_missing_headers = true)),
    output(&["-MP"], "Add an empty rule for each header",
        Set(|it| it.dependencies.phony_targets = true)),
];

#[rustfmt::skip]
const LANGUAGE: &[Flag] = &[
    flag(&["-std=<STANDARD>", "--std=<STANDARD>"], "c89, c99, c11, c17, c23 or a gnu form; the default is gnu17",
        Parse(values::standard)),
    flag(&["-ansi"], "The same as -std=c89",
        Parse(|it, _| values::standard(it, "c89"))),
    flag(&["-f[no-]wrapv"], "Make signed overflow wrap",
        Toggle(|it, on| it.options.dialect.wrapping_overflow = on)),
    flag(&["-f[no-]strict-overflow"], "The opposite of -fwrapv",
        Toggle(|it, on| it.options.dialect.wrapping_overflow = !on)),
    flag(&["-f[no-]signed-char"], "Make plain char signed",
        Toggle(|it, on| it.options.target.char_is_signed = on)),
    flag(&["-f[no-]unsigned-char"], "Make plain char unsigned",
        Toggle(|it, on| it.options.target.char_is_signed = !on)),
    flag(&["-f[no-]short-enums"], "Give each enum the smallest type that fits",
        Toggle(|it, on| it.options.dialect.short_enums = on)),
    flag(&["-f[no-]gnu89-inline"], "Give inline its meaning from before C99",
        Toggle(|it, on| it.options.dialect.gnu89_inline = on)),
    flag(&["-f[no-]builtin"], "Know what the C library's functions do (the default)",
        Toggle(|it, on| it.options.dialect.library_builtins = on)),
    flag(&["-fno-builtin-<NAME>"], "Assume nothing about this one function",
        Raw(|it, name| it.options.dialect.disabled_builtins.push(name.to_string_lossy().into()))),
    flag(&["-ffreestanding"], "Assume no C library",
        Set(|it| it.options.dialect.freestanding = true)),
    flag(&["-fhosted"], "Undo -ffreestanding",
        Set(|it| it.options.dialect.freestanding = false)),
];

#[rustfmt::skip]
const DIAGNOSTICS: &[Flag] = &[
    flag(&["-W<NAME>"], "Set a warning by clang's name: -Wall, -Wextra, -Wno-NAME, -Werror, -Werror=NAME",
        Parse(values::warning)),
    flag(&["-w"], "Show no warnings",
        Set(|it| it.options.preprocess.warnings.suppress_all = true)),
    flag(&["-pedantic", "--pedantic"], "Warn about extensions",
        Set(|it| it.options.preprocess.warnings.pedantic = it.options.preprocess.warnings.pedantic.or(Some(Severity::Warning)))),
    flag(&["-pedantic-errors", "--pedantic-errors"], "Refuse extensions",
        Set(|it| it.options.preprocess.warnings.pedantic = Some(Severity::Error))),
    flag(&["-ferror-limit=<N>"], "Stop after N errors; 0 is no limit",
        Parse(values::error_limit)),
    flag(&["-f[no-]caret-diagnostics"], "Show excerpts (the default), or one line for each diagnostic",
        Toggle(|it, on| it.rendering.one_line = !on)),
    flag(&["-f[no-]color-diagnostics", "-f[no-]diagnostics-color"], "Use colour, even if not on a terminal",
        Toggle(|it, on| it.colour = Some(on))),
    flag(&["-fdiagnostics-color=<WHEN>"], "always, never or auto",
        Parse(values::colour)),
    flag(&["-Qunused-arguments"], "Do not warn about arguments that have no effect",
        Parse(|it, _| values::warning(it, "no-unused-command-line-argument"))),
];

#[rustfmt::skip]
const TARGET: &[Flag] = &[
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

#[rustfmt::skip]
const CODE: &[Flag] = &[
    early(&["-O<LEVEL>"], "Optimize: 0, 1, 2, 3, s, z, g or fast",
        Parse(values::optimization)),
    flag(&["-Xclang FLAG"], "-disable-llvm-passes shows the IR before optimization; -disable-O0-optnone drops optnone",
        Parse(values::front_end_flag)),
    flag(&["-f[no-]PIC"], "Position-independent code for a shared library",
        Toggle(|it, on| values::position_independence(it, 2 * u8::from(on), false))),
    flag(&["-f[no-]pic"], "The same, with a small offset table",
        Toggle(|it, on| values::position_independence(it, u8::from(on), false))),
    flag(&["-f[no-]PIE"], "Position-independent code for an executable",
        Toggle(|it, on| values::position_independence(it, 2 * u8::from(on), true))),
    flag(&["-f[no-]pie"], "The same, with a small offset table",
        Toggle(|it, on| values::position_independence(it, u8::from(on), true))),
    flag(&["-fvisibility=<KIND>"], "default, hidden or protected",
        Parse(values::visibility)),
    flag(&["-f[no-]common"], "Let the linker merge tentative definitions",
        Toggle(|it, on| it.options.code.common = on)),
    flag(&["-f[no-]strict-aliasing"], "Optimize by the types of accesses (the default)",
        Toggle(|it, on| it.options.code.strict_aliasing = on)),
    flag(&["-f[no-]inline"], "Let the optimizer inline functions (the default)",
        Toggle(|it, on| it.options.code.inlining = on)),
    flag(&["-f[no-]stack-protector"], "Guard frames that hold character arrays",
        Toggle(|it, on| it.options.code.stack_protector = if on { StackProtector::On } else { StackProtector::Off })),
    flag(&["-fstack-protector-strong"], "Guard frames with any array or escaping local",
        Set(|it| it.options.code.stack_protector = StackProtector::Strong)),
    flag(&["-fstack-protector-all"], "Guard every frame",
        Set(|it| it.options.code.stack_protector = StackProtector::All)),
    flag(&["-f[no-]omit-frame-pointer"], "Do without a frame pointer",
        Toggle(values::omit_frame_pointer)),
    flag(&["-f[no-]asynchronous-unwind-tables"], "Write unwind tables that hold at every instruction",
        Toggle(|it, on| it.asynchronous_unwind_tables = Some(on))),
    flag(&["-f[no-]unwind-tables"], "Write unwind tables that hold at calls",
        Toggle(|it, on| it.synchronous_unwind_tables = Some(on))),
    flag(&["-f[no-]exceptions"], "Let exceptions and cancelled threads unwind through functions, and run their cleanups",
        Toggle(|it, on| it.options.code.exceptions = on)),
    flag(&["-f[no-]stack-clash-protection"], "Touch each page of a large frame",
        Toggle(|it, on| it.options.code.probes_stack = on)),
    flag(&["-fcf-protection=<KIND>", "-fcf-protection"], "Mark the targets of jumps: branch, return, full or none",
        Parse(values::control_flow_protection)),
    flag(&["-f[no-]semantic-interposition"], "With -fPIC, let another library replace this one's functions",
        Toggle(|it, on| it.options.code.semantic_interposition = on)),
    flag(&["-f[no-]plt"], "Bind calls into other libraries lazily (the default)",
        Toggle(|it, on| it.options.code.uses_plt = on)),
    flag(&["-ftls-model=<MODEL>"], "global-dynamic, local-dynamic, initial-exec or local-exec",
        Parse(values::thread_local_model)),
    flag(&["-m[no-]red-zone"], "Use the space below the stack pointer (the default)",
        Toggle(|it, on| it.options.code.red_zone = on)),
    flag(&["-f[no-]delete-null-pointer-checks"], "Assume that nothing lives at address zero (the default)",
        Toggle(|it, on| it.options.code.null_is_invalid = on)),
    flag(&["-f[no-]optimize-sibling-calls"], "Turn calls in tail position into jumps (the default)",
        Toggle(|it, on| it.options.code.sibling_calls = on)),
    flag(&["-f[no-]unroll-loops"], "Let the optimizer unroll loops",
        Toggle(|it, on| it.options.code.unrolls_loops = on)),
    flag(&["-f[no-]vectorize", "-f[no-]tree-vectorize"], "Let the optimizer vectorize loops",
        Toggle(|it, on| it.back_end.vectorize_loops = Some(on))),
    flag(&["-f[no-]slp-vectorize", "-f[no-]tree-slp-vectorize"], "Let the optimizer vectorize straight-line code",
        Toggle(|it, on| it.back_end.vectorize_statements = Some(on))),
    flag(&["-f[no-]ident"], "Name the compiler in the output (the default)",
        Toggle(|it, on| it.options.code.names_producer = on)),
    flag(&["-f[no-]function-sections"], "Give each function its own section",
        Toggle(|it, on| it.back_end.function_sections = on)),
    flag(&["-f[no-]data-sections"], "Give each variable its own section",
        Toggle(|it, on| it.back_end.data_sections = on)),
    flag(&["-f[no-]addrsig"], "Tell the linker whose addresses matter (the default for ELF and COFF objects)",
        Toggle(|it, on| it.back_end.address_significance = Some(on))),
];

#[rustfmt::skip]
const FLOATING_POINT: &[Flag] = &[
    flag(&["-ffp-contract=<MODE>"], "Fuse products and sums: off, on or fast",
        Parse(values::contraction)),
    flag(&["-f[no-]math-errno"], "Assume that math functions set errno",
        Toggle(values::math_errno)),
    flag(&["-f[no-]finite-math-only"], "Assume that there are no NaNs or infinities",
        Toggle(|it, on| it.options.code.fast_math.set(FastMath::NO_NANS | FastMath::NO_INFINITIES, on))),
    flag(&["-f[no-]signed-zeros"], "Respect the sign of zero (the default)",
        Toggle(|it, on| it.options.code.fast_math.set(FastMath::NO_SIGNED_ZEROS, !on))),
    flag(&["-f[no-]reciprocal-math"], "Allow a division to become a multiplication",
        Toggle(|it, on| it.options.code.fast_math.set(FastMath::RECIPROCAL, on))),
    flag(&["-f[no-]fast-math"], "Allow all of that, and reassociation",
        Toggle(values::fast_math)),
];

#[rustfmt::skip]
const DEBUG: &[Flag] = &[
    flag(&["-g", "-g2", "-g3", "-ggdb", "-ggdb2", "-ggdb3", "-gdwarf"], "Describe lines, variables and types for a debugger",
        Set(|it| it.options.code.debug_info = DebugInfo::Full)),
    flag(&["-gline-tables-only", "-gmlt", "-g1", "-ggdb1"], "Describe only lines",
        Set(|it| it.options.code.debug_info = DebugInfo::LineTables)),
    flag(&["-g0", "-ggdb0"], "Describe nothing",
        Set(|it| it.options.code.debug_info = DebugInfo::None)),
    flag(&["-gdwarf-<VERSION>"], "The same as -g, in this version of DWARF",
        Parse(|it, version| values::dwarf_version(it, version).map(|()| it.options.code.debug_info = DebugInfo::Full))),
    flag(&["-fdebug-default-version=<VERSION>"], "Choose the version without implying -g",
        Parse(values::dwarf_version)),
    flag(&["-g[no-]column-info"], "Give each location a column",
        Toggle(|it, on| it.options.code.debug_columns = on)),
    flag(&["-fdebug-compilation-dir=<DIR>", "-fdebug-compilation-dir DIR", "-ffile-compilation-dir=<DIR>"],
        "Name this folder instead of the current one",
        Raw(|it, folder| it.options.code.compilation_folder = Some(folder.into()))),
    flag(&["-fdebug-prefix-map=<OLD=NEW>"], "Rewrite the start of paths in debug information",
        Parse(values::debug_prefix)),
    flag(&["-ffile-prefix-map=<OLD=NEW>"], "Rewrite it there and in __FILE__",
        Parse(|it, mapping| values::debug_prefix(it, mapping).and(values::macro_prefix(it, mapping)))),
];

#[rustfmt::skip]
const LINKING: &[Flag] = &[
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
    flag(&["-Wa,<FLAGS>", "-Xassembler FLAG"], "Pass flags to the assembler, for assembly inputs",
        Forward(|it, words| it.back_end.assembler_flags.extend_from_slice(words))),
    flag(&["-B <DIR>", "--gcc-toolchain=<DIR>"], "Say where the linker and the start-up files are",
        Forward(|it, words| it.toolchain_flags.extend_from_slice(words))),
    flag(&[
        "-pie", "-no-pie", "-nopie", "-r", "-s", "-rdynamic", "-nostdlib", "-nostartfiles", "-nodefaultlibs", "-static-libgcc",
        "-shared-libgcc", "-fuse-ld=<LINKER>", "--rtlib=<NAME>", "-rpath DIR", "-T <SCRIPT>", "-e SYMBOL", "-u SYMBOL",
        "-z KEYWORD", "-dynamiclib", "-framework NAME",
    ], "Passed on to the link step",
        Forward(to_linker)),
];

#[rustfmt::skip]
const INFORMATION: &[Flag] = &[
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

#[rustfmt::skip]
const OTHERS: &[Flag] = &[
    flag(&[
        "-pipe", "-m64", "-fno-rtti", "-fno-trapping-math", "-fno-rounding-math",
        "-fno-sanitize=<CHECKS>", "-fasm",
        "-finline-functions", "-fdollars-in-identifiers", "-fsigned-bitfields",
        "-mno-omit-leaf-frame-pointer", "-finput-charset=UTF-8", "-fexec-charset=UTF-8", "-f[no-]diagnostics-show-option",
        "-fmessage-length=<N>", "-fmax-errors=<N>", "-fvisibility-inlines-hidden", "-f[no-]integrated-as",
        "-no-canonical-prefixes", "-frandom-seed=<SEED>", "-gno-record-gcc-switches", "-gdwarf32", "-gz=none",
        "-f[no-]standalone-debug", "-f[no-]limit-debug-info", "-feliminate-unused-debug-types", "-gno-split-dwarf",
        "-fno-merge-all-constants", "-f[no-]stack-check", "-fzero-initialized-in-bss",
        "-fjump-tables", "-fgnu-keywords", "-mcmodel=small", "-mfpmath=sse",
        "-fexcess-precision=standard", "-fexcess-precision=fast", "-fstrict-flex-arrays=0", "-f[no-]strict-enums",
        "-fno-unsafe-math-optimizations", "-fmacro-backtrace-limit=<N>", "-fshow-column", "-fdiagnostics-format=clang",
    ], "Accepted: they ask for what minicc does anyway",
        Nothing),
    flag(&[
        "-f[no-]expensive-optimizations", "-f[no-]gcse", "-finline-limit=<N>", "-f[no-]tree-vrp", "-f[no-]tree-dce",
        "-f[no-]schedule-insns", "-f[no-]schedule-insns2", "-f[no-]strength-reduce", "-f[no-]float-store",
        "-f[no-]unroll-all-loops", "-f[no-]rename-registers", "-f[no-]fat-lto-objects", "-f[no-]defer-pop",
        "-f[no-]align-jumps", "-f[no-]align-labels", "-f[no-]merge-constants", "-f[no-]ivopts", "-f[no-]tracer",
        "-f[no-]peel-loops", "-f[no-]web", "-f[no-]signaling-nans", "--param=<SETTING>", "--param SETTING",
    ], "Tuning for gcc's optimizer: ignored with a warning, as clang ignores them",
        Forward(|it, words| {
            let message = format!("optimization flag '{}' is not supported", words[0].display());
            it.warn(Warning::IgnoredOptimizationArgument, message);
        })),
    flag(&[
        "-f[no-]lto", "-flto=<KIND>", "-fsanitize<...>", "-fprofile-<...>", "-fcoverage-<...>", "--coverage", "-pg",
        "-f[no-]openmp", "-f[no-]blocks", "-f[no-]ms-extensions", "-f[no-]trapv",
        "-f[no-]pack-struct", "-f[no-]short-wchar", "-m32", "-mx32",
        "-f[no-]instrument-functions", "-gsplit-dwarf", "-save-temps<...>", "-traditional<...>", "-C", "-CC",
        "-H", "-mllvm FLAG", "-mcmodel=<MODEL>", "-frounding-math", "-fstrict-flex-arrays=<LEVEL>",
        "-ftrivial-auto-var-init=<KIND>", "-fzero-call-used-regs=<KIND>", "-fmerge-all-constants", "-fmodules",
        "-fno-eliminate-unused-debug-types", "-fdebug-macro", "-fdebug-types-section", "-gcodeview", "-gdwarf64",
    ], "Refused by name: minicc cannot honour them",
        Refuse),
];

fn to_linker(invocation: &mut Invocation, words: &[OsString]) {
    invocation.items.push(Item::LinkerFlag(words.to_vec()));
}
