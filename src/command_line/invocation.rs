//! What one command line asks for.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::back_end::BackEndOptions;
use super::flag::Result;
use super::floating_point::FloatFlags;
use super::front_end;
use super::machine::MachineFlags;
use crate::ir::FloatExceptions;
use crate::options::{DebugInfo, StackProtector};
use crate::pipeline;
use crate::source::{Diagnostic, RenderOptions, Span, Warning};
use crate::target::{FramePointer, ObjectFormat};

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
    /// Derives what follows from several flags together.
    pub(super) fn settle(&mut self) -> Result {
        let front_end_words = std::mem::take(&mut self.front_end_words);
        front_end::apply(self, front_end_words)?;
        self.settle_floating_point();
        self.options.dialect.wrapping_overflow &= !self.options.dialect.trapping_overflow;
        self.settle_unwind_tables();
        self.settle_frame_pointer();
        self.settle_debug_info();
        let code = &mut self.options.code;
        if self.options.preprocess.warnings.severity(Warning::FrameLargerThan).is_none() {
            code.definition_strings.remove("warn-stack-size");
        }
        if let Some(bytes) = self.stack_protector_buffer_size
            && code.stack_protector != StackProtector::Off
        {
            code.function_strings.insert("stack-protector-buffer-size", bytes.to_string());
        }
        let has_only_headers =
            self.inputs().next().is_some() && self.inputs().all(|it| it.language == Language::Header);
        if has_only_headers {
            self.stop_after(Stage::Assemble);
        }
        if self.emit_llvm && self.last_stage == Stage::Link {
            self.last_stage = Stage::Compile;
        }
        if self.options.preprocess.keep_comments && self.last_stage > Stage::Preprocess {
            return Err("invalid argument '-C' only allowed with '-E'".into());
        }
        if self.options.preprocess.allow_missing_headers && self.last_stage != Stage::ListDependencies {
            return Err("option '-MG' requires '-M' or '-MM'".into());
        }
        Ok(())
    }

    /// Where the linked program goes, if there is to be one.
    pub fn program(&self) -> Option<&Path> {
        let default_name = if self.options.target.object_format == ObjectFormat::Coff { "a.exe" } else { "a.out" };
        (self.last_stage == Stage::Link).then(|| self.output.as_deref().unwrap_or(Path::new(default_name)))
    }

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

    pub fn product(&self) -> Product {
        match (self.last_stage, self.emit_llvm) {
            (Stage::ListDependencies, _) => Product::Rule,
            (Stage::Preprocess, _) => Product::PreprocessedText,
            (Stage::Check, _) => Product::Nothing,
            (Stage::Compile, true) => Product::IrText,
            (Stage::Compile, false) => Product::Assembly,
            (Stage::Assemble | Stage::Link, true) => Product::Bitcode,
            (Stage::Assemble | Stage::Link, false) => Product::Object,
        }
    }

    pub fn product_of(&self, input: &Input) -> Product {
        let is_precompiled = input.language == Language::Header && self.last_stage > Stage::Check;
        if is_precompiled { Product::PrecompiledHeader } else { self.product() }
    }

    /// Where `-save-temps` keeps what is made from `input` on the way.
    pub fn saved_temporary(&self, input: &Input, extension: &str) -> Option<PathBuf> {
        let folder = match self.saved_temporaries? {
            SavedTemporaries::InCurrentFolder => None,
            SavedTemporaries::BesideOutput => self.output.as_deref().and_then(Path::parent),
        };
        Some(folder.unwrap_or(Path::new("")).join(input.sibling(extension)))
    }

    /// The file of `-gsplit-dwarf`, named as clang names it.
    pub fn split_debug_file(&self, input: &Input) -> Option<PathBuf> {
        if !self.back_end.splits_debug_info {
            return None;
        }
        let own = input.sibling("dwo");
        Some(match (self.last_stage, &self.output) {
            (Stage::Link, output) => [output.as_deref().map_or(OsStr::new("a"), Path::as_os_str), own.as_os_str()]
                .join(OsStr::new("-"))
                .into(),
            (Stage::Assemble, Some(output)) => output.with_extension("dwo"),
            _ => own,
        })
    }

    /// The format of `-gz`. Only ELF has compressed sections.
    pub fn compression_format(&self) -> Option<&'static str> {
        self.back_end.debug_compression.filter(|_| self.options.target.object_format == ObjectFormat::Elf)
    }

    /// Whether machine code is left to the linker, so that `-S` and `-c` write IR.
    pub fn leaves_code_to_linker(&self) -> bool {
        self.options.code.link_time_optimization.is_some() && !self.has_fat_objects()
    }

    pub fn has_fat_objects(&self) -> bool {
        let is_possible = self.options.target.object_format == ObjectFormat::Elf;
        self.back_end.fat_objects && is_possible && self.options.code.link_time_optimization.is_some()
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

    fn settle_floating_point(&mut self) {
        let asks_for_environment = self.float.rounding_math || self.float.exceptions > Some(FloatExceptions::Ignored);
        if asks_for_environment && !self.options.target.has_float_environment() {
            self.warn(
                Warning::UnsupportedFloatingPointOpt,
                "this target has no rounding modes or exception flags".into(),
            );
            self.float.rounding_math = false;
            self.float.exceptions = None;
        }
        self.float.settle(&mut self.options);
    }

    fn settle_frame_pointer(&mut self) {
        let kept = &mut self.options.code.frame_pointer;
        if let Some(omits) = self.omits_leaf_frame_pointer
            && *kept != FramePointer::None
        {
            *kept = if omits { FramePointer::NonLeaf } else { FramePointer::All };
        }
    }

    fn settle_debug_info(&mut self) {
        let command = || {
            let escaped =
                self.words.iter().map(|word| word.to_string_lossy().replace('\\', "\\\\").replace(' ', "\\ "));
            ["minicc".to_owned()].into_iter().chain(escaped).collect::<Vec<_>>().join(" ")
        };
        let code = &mut self.options.code;
        code.recorded_command = self.records_command.then(command);
        code.debug_command = self.records_command_for_debugger.then(command);
        self.back_end.splits_debug_info &=
            code.has_debug_info() && self.options.target.object_format != ObjectFormat::MachO;
        if self.back_end.splits_debug_info {
            code.debug_name_table.get_or_insert("GNU");
        }
        if code.debug_info == DebugInfo::None && !self.back_end.remarks.is_empty() {
            code.debug_info = DebugInfo::Locations;
        }
    }

    /// Freestanding code has no tables unless it asks for them.
    fn settle_unwind_tables(&mut self) {
        let default = if self.options.dialect.freestanding { 0 } else { self.options.code.unwind_tables };
        self.options.code.unwind_tables = match self.asynchronous_unwind_tables.unwrap_or(default == 2) {
            true => 2,
            false => self.synchronous_unwind_tables.unwrap_or(default == 1).into(),
        };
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
