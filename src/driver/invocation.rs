//! What one command line asks for.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::dependencies::{self, Headers};
use super::failure::Result;
use super::{back_end, files, flags};
use crate::pipeline;
use crate::source::{RenderOptions, Warning};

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
    /// Whether the last `-O` is `-Ofast`.
    pub implies_fast_math: bool,
    pub asynchronous_unwind_tables: Option<bool>,
    pub synchronous_unwind_tables: Option<bool>,
    pub dependencies: dependencies::Options,
    pub back_end: back_end::Options,
    /// Flags that tell the assembler and the linker which system they work for.
    pub toolchain_flags: Vec<OsString>,
    /// Warnings about the command line itself. A later `-W` flag can still change their severity.
    pub warnings: Vec<(Warning, String)>,
    pub rendering: RenderOptions,
    /// `None` follows the terminal.
    pub colour: Option<bool>,
    pub query: Option<Query>,
    pub verbose: bool,
    pub dry_run: bool,
    pub time_report: bool,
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
    pub fn parse(words: Vec<OsString>) -> Result<Invocation> {
        let arguments = flags::split(words)?;
        let mut invocation = Invocation::default();
        flags::apply(&arguments, &mut invocation)?;
        invocation.read_environment()?;
        invocation.settle_unwind_tables();
        if invocation.emit_llvm && invocation.last_stage == Stage::Link {
            invocation.last_stage = Stage::Compile;
        }
        if invocation.options.preprocess.allow_missing_headers && invocation.last_stage != Stage::ListDependencies {
            return Err("option '-MG' requires '-M' or '-MM'".into());
        }
        Ok(invocation)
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

    pub fn set_sysroot(&mut self, folder: &OsStr) {
        self.options.preprocess.sysroot = Some(folder.into());
        self.toolchain_flags.push([OsStr::new("--sysroot"), folder].join(OsStr::new("=")));
    }

    /// Freestanding code has no tables unless it asks for them.
    fn settle_unwind_tables(&mut self) {
        let default = if self.options.dialect.freestanding { 0 } else { self.options.code.unwind_tables };
        self.options.code.unwind_tables = match self.asynchronous_unwind_tables.unwrap_or(default == 2) {
            true => 2,
            false => self.synchronous_unwind_tables.unwrap_or(default == 1).into(),
        };
    }

    fn read_environment(&mut self) -> Result {
        let folders = |name| {
            env::var_os(name).filter(|list| !list.is_empty()).map(|list| env::split_paths(&list).collect::<Vec<_>>())
        };
        let preprocess = &mut self.options.preprocess;
        preprocess.include_folders.extend(folders("CPATH").unwrap_or_default());
        preprocess.system_folders.extend(folders("C_INCLUDE_PATH").unwrap_or_default());
        if let Ok(seconds) = env::var("SOURCE_DATE_EPOCH") {
            let seconds: u32 = seconds.parse().map_err(|_| "SOURCE_DATE_EPOCH is not a number of seconds")?;
            preprocess.timestamp = Some(seconds.into());
        }
        Ok(())
    }
}

impl Input {
    /// The file in the current folder that has this input's name and another extension.
    pub fn sibling(&self, extension: &str) -> PathBuf {
        Path::new(self.path.file_name().unwrap_or_default()).with_extension(extension)
    }
}

impl Language {
    fn of(path: &Path) -> Language {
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
            _ if files::is_standard_stream(path) => Language::C,
            _ => Language::Object,
        }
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
