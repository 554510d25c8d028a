//! What a command line makes, and what the files are called.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::invocation::{Input, Invocation, Language, Product, SavedTemporaries, Stage};
use crate::target::ObjectFormat;

impl Invocation {
    /// Where the linked program goes, if there is to be one.
    pub fn program(&self) -> Option<&Path> {
        let default_name = if self.options.target.object_format == ObjectFormat::Coff { "a.exe" } else { "a.out" };
        (self.last_stage == Stage::Link).then(|| self.output.as_deref().unwrap_or(Path::new(default_name)))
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
}
