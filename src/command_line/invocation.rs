//! What one command line asks for.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::back_end::BackEndOptions;
use super::floating_point::FloatFlags;
use super::machine::MachineFlags;
use crate::pipeline;
use crate::source::{Diagnostic, RenderOptions, Span, Warning};
use crate::target::ObjectFormat;

/// The name that stands for standard input or standard output.
pub const STANDARD_STREAM: &str = "-";

#[derive(Default)]
pub struct Invocation {
    pub options: pipeline::Options,
    /// The inputs and the linker's flags, whose order matters to the linker.
    pub items: Vec<Item>,
    /// The `-x` in force while the command line is read.
    pub forced_language: Option<Language>,
    pub last_stage: Stage,
    pub emit_llvm: bool,
    pub output: Option<PathBuf>,
    pub omit_line_markers: bool,
    pub list_macros: bool,
    pub list_headers: bool,
    /// Whether the last `-O` is `-Ofast`.
    pub implies_fast_math: bool,
    pub machine: MachineFlags,
    pub float: FloatFlags,
    /// The words of every `-Xclang`.
    pub front_end_words: Vec<OsString>,
    /// The flags as they were given, if something is to record them.
    pub words: Vec<OsString>,
    pub records_command: bool,
    pub records_command_for_debugger: bool,
    /// `--config`. Only the command reads them.
    pub configuration_files: Vec<PathBuf>,
    /// `-MJ`.
    pub database_entry: Option<PathBuf>,
    pub saved_temporaries: Option<SavedTemporaries>,
    /// `-include-pch`. It is also the first of the forced includes.
    pub precompiled_header: Option<PathBuf>,
    pub stack_protector_buffer_size: Option<u32>,
    pub omits_leaf_frame_pointer: Option<bool>,
    pub asynchronous_unwind_tables: Option<bool>,
    pub synchronous_unwind_tables: Option<bool>,
    pub dependencies: DependencyOptions,
    pub back_end: BackEndOptions,
    /// Flags that tell the assembler and the linker which system they work for.
    pub toolchain_flags: Vec<OsString>,
    /// Warnings about the command line itself. A later `-W` flag can still change their severity.
    pub warnings: Vec<Diagnostic>,
    pub rendering: RenderOptions,
    /// `None` follows the terminal.
    pub colour: Option<bool>,
    pub query: Option<Query>,
    pub verbose: bool,
    pub dry_run: bool,
    pub time_report: bool,
}

/// The `-M` family.
#[derive(Default)]
pub struct DependencyOptions {
    /// `None` when no rule is wanted.
    pub headers: Option<Headers>,
    pub file: Option<PathBuf>,
    pub targets: Vec<RuleTarget>,
    pub phony_targets: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Headers {
    All,
    User,
}

/// Where `-save-temps` puts its files.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SavedTemporaries {
    InCurrentFolder,
    BesideOutput,
}

pub enum RuleTarget {
    /// `-MT`.
    AsGiven(OsString),
    /// `-MQ`.
    ToQuote(OsString),
}

pub enum Item {
    Input(Input),
    Library(OsString),
    LibraryFolder(PathBuf),
    LinkerFlag(Vec<OsString>),
}

pub struct Input {
    pub path: PathBuf,
    pub language: Language,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    C,
    Header,
    PreprocessedC,
    /// Text or bitcode.
    Ir,
    Assembly,
    AssemblyWithDirectives,
    /// Another language that clang compiles, such as C++.
    Foreign,
    /// Anything else is for the linker.
    Object,
}

/// When several flags name a stage to stop after, the earliest stage wins.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    ListDependencies,
    Preprocess,
    Check,
    Compile,
    Assemble,
    #[default]
    Link,
}

/// What is made from each input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Product {
    Rule,
    PreprocessedText,
    Nothing,
    IrText,
    Bitcode,
    Assembly,
    Object,
    PrecompiledHeader,
}

/// A question that is answered instead of compiling.
pub enum Query {
    Help,
    AllFlags,
    Version,
    ClangVersion,
    Triple,
    /// A `-print-` flag for the program that links.
    Toolchain(OsString),
}

impl Invocation {
    /// Where `.include` and `.incbin` look for files.
    pub fn assembler_folders(&self) -> impl Iterator<Item = &PathBuf> {
        let options = &self.options.preprocess;
        [&options.quote_folders, &options.include_folders, &options.system_folders].into_iter().flatten()
    }

    pub(super) fn warn(&mut self, warning: Warning, message: String) {
        self.warnings.push(Diagnostic::warning(warning, Span::NONE, message));
    }

    pub(super) fn warn_unused(&mut self, flag: &str) {
        self.warn(Warning::UnusedCommandLineArgument, format!("argument unused during compilation: '{flag}'"));
    }

    pub fn inputs(&self) -> impl Iterator<Item = &Input> {
        self.items.iter().filter_map(|item| if let Item::Input(input) = item { Some(input) } else { None })
    }

    pub(super) fn use_precompiled_header(&mut self, file: &OsStr) {
        self.options.preprocess.forced_includes.insert(0, file.into());
        self.precompiled_header = Some(file.into());
    }

    pub fn add_input(&mut self, path: &Path) {
        let language = self.forced_language.unwrap_or_else(|| Language::of(path));
        self.items.push(Item::Input(Input { path: path.to_owned(), language }));
    }

    pub fn stop_after(&mut self, stage: Stage) {
        self.last_stage = self.last_stage.min(stage);
    }

    pub fn only_list_dependencies(&mut self, headers: Headers) {
        self.dependencies.headers = Some(headers);
        self.options.preprocess.warnings.suppress_all = true;
        self.stop_after(Stage::ListDependencies);
    }

    pub(super) fn add_framework_folder(&mut self, folder: &OsStr, is_system: bool) {
        let options = &mut self.options.preprocess;
        let folders = if is_system { &mut options.system_framework_folders } else { &mut options.framework_folders };
        folders.push(folder.into());
        if self.options.target.object_format == ObjectFormat::MachO {
            self.toolchain_flags.extend(["-Qunused-arguments".into(), "-F".into(), folder.into()]);
        }
    }

    pub fn set_sysroot(&mut self, folder: &OsStr) {
        self.options.preprocess.sysroot = Some(folder.into());
        self.options.code.debug_sysroot = Some(folder.into());
        self.toolchain_flags.push([OsStr::new("--sysroot"), folder].join(OsStr::new("=")));
    }
}

impl Input {
    /// The file in the current folder that has this input's name and another extension.
    pub fn sibling(&self, extension: &str) -> PathBuf {
        Path::new(self.path.file_name().unwrap_or_default()).with_extension(extension)
    }
}

impl Language {
    pub fn of(path: &Path) -> Language {
        match path.extension().and_then(OsStr::to_str) {
            Some("c") => Language::C,
            Some("h") => Language::Header,
            Some("i") => Language::PreprocessedC,
            Some("ll" | "bc") => Language::Ir,
            Some("s") => Language::Assembly,
            Some("S" | "sx") => Language::AssemblyWithDirectives,
            Some("C" | "cc" | "cp" | "cpp" | "cxx" | "c++" | "ii" | "hh" | "hpp" | "m" | "mm" | "cu") => {
                Language::Foreign
            }
            _ if is_standard_stream(path) => Language::C,
            _ => Language::Object,
        }
    }

    pub fn is_c(self) -> bool {
        matches!(self, Language::C | Language::Header | Language::PreprocessedC)
    }

    /// Whether there is any work to do on a file of this language to get `product`.
    pub fn yields(self, product: Product) -> bool {
        match self {
            Language::C | Language::Header | Language::PreprocessedC => true,
            Language::Ir => matches!(product, Product::IrText | Product::Bitcode | Product::Assembly | Product::Object),
            Language::Assembly => product == Product::Object,
            Language::AssemblyWithDirectives => {
                matches!(product, Product::Rule | Product::PreprocessedText | Product::Object)
            }
            Language::Foreign | Language::Object => false,
        }
    }
}

impl Item {
    /// The words that stand for it on a command line.
    pub fn words(&self) -> Vec<OsString> {
        let joined = |flag, value| [OsStr::new(flag), value].into_iter().collect();
        match self {
            Item::Input(input) => vec![input.path.clone().into()],
            Item::Library(name) => vec![joined("-l", name.as_os_str())],
            Item::LibraryFolder(folder) => vec![joined("-L", folder.as_os_str())],
            Item::LinkerFlag(words) => words.clone(),
        }
    }
}

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == STANDARD_STREAM
}
