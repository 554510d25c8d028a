//! Translation phases 1 to 4: from the bytes of a file to the tokens that the parser reads.

pub mod literal;
mod options;
mod pragma;
mod token;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

pub use options::{Language, MacroOption, Options};
pub use pragma::{FpContract, LoopHint, Pragma, PragmaKind};
pub use token::{Token, TokenFlags, TokenKind};

use crate::dialect::Dialect;
use crate::source::{Diagnostics, FileText, Interner, SourceMap};
use crate::target::Target;

/// A translation unit after preprocessing.
#[derive(Debug)]
pub struct Preprocessed {
    /// Always ends with a token of kind [`TokenKind::End`].
    pub tokens: Vec<Token>,
    pub pragmas: Vec<Pragma>,
    pub interner: Interner,
    pub sources: Arc<SourceMap>,
    /// What the preprocessor reported. Later phases add to it, or to a fork of it.
    pub diagnostics: Diagnostics,
    /// The files on disk that were read besides the main file, each once, in order.
    pub dependencies: Vec<Dependency>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dependency {
    pub path: PathBuf,
    pub is_system_header: bool,
}

/// Preprocesses `text`, the contents of the file called `name`.
pub fn preprocess(name: &str, text: FileText, options: &Options, target: &Target, dialect: &Dialect) -> Preprocessed {
    unimplemented!("{name} {text:?} {options:?} {target:?} {dialect:?}")
}

/// The folders searched for `#include "..."` only and then for both forms, as `-v` lists them.
pub fn search_folders(options: &Options, target: &Target) -> (Vec<PathBuf>, Vec<PathBuf>) {
    unimplemented!("{options:?} {target:?}")
}

impl Preprocessed {
    /// Writes the text of `-E`; without `line_markers`, that of `-E -P`.
    pub fn write_text(&self, out: &mut dyn io::Write, line_markers: bool) -> io::Result<()> {
        writeln!(out, "{line_markers}")
    }

    /// Writes the macros that are defined at the end, for `-dM`.
    pub fn write_macros(&self, out: &mut dyn io::Write) -> io::Result<()> {
        writeln!(out)
    }
}
