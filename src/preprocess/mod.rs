//! Translation phases 1 to 4: from the bytes of a file to the tokens that the parser reads.
//!
//! `lexer` makes tokens and `literal` decodes the constants among them. `preprocessor` holds the state and the main
//! loop, `directive` obeys each `#` line with the help of `include` and `pragma`, and `macros` defines and replaces
//! macros. `output` writes the result for `-E`.

mod directive;
mod include;
mod lexer;
mod limits;
pub mod literal;
mod macros;
mod open_files;
mod options;
mod output;
pub mod portable;
mod pragma;
mod preprocessor;
#[cfg(test)]
mod tests;
mod token;

use std::path::PathBuf;
use std::sync::Arc;

pub use include::search::search_folders;
pub use options::{Context, Language, MacroOption, Options};
pub use pragma::{FpContract, LoopHint, Pragma, PragmaKind};
pub use preprocessor::Preprocessor;
pub use token::{Token, TokenFlags, TokenKind, TokenSet};

use crate::source::{Diagnostics, Interner, SourceMap};

/// A translation unit after preprocessing.
#[derive(Debug)]
pub struct Preprocessed {
    /// They end with a token of kind [`TokenKind::End`]. There are none if they were passed on in batches.
    pub tokens: Vec<Token>,
    pub interner: Arc<Interner>,
    pub sources: Arc<SourceMap>,
    /// What the preprocessor reported. Later phases add to it, or to a fork of it.
    pub diagnostics: Diagnostics,
    /// The files on disk that were read besides the main file, each once, in order.
    pub dependencies: Vec<Dependency>,
    record: output::TextRecord,
}

/// The next tokens of a translation unit, and the pragmas among them. The last one ends with [`TokenKind::End`],
/// unless the preprocessor had to stop.
#[derive(Debug, Default)]
pub struct TokenBatch {
    pub tokens: Vec<Token>,
    pub pragmas: Vec<Pragma>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dependency {
    pub path: PathBuf,
    /// In bytes, if the file is known to have been read whole.
    pub length: Option<u64>,
    pub is_system_header: bool,
}
