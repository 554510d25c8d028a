//! Translation phases 1 to 4: from the bytes of a file to the tokens that the parser reads.
//!
//! `scan`, `blank`, `quick` and `lexer` make tokens. `preprocessor` holds the state, `directive` hands each `#` line to the
//! file named for it, and `expand` and `substitute` replace macros. `text` writes the result for `-E`.

mod blank;
mod builtin_macros;
mod calendar;
mod conditional;
mod define;
mod directive;
mod embed;
mod embedded;
mod expand;
mod expression;
mod features;
mod include;
mod language_pragmas;
mod lexer;
mod limits;
pub mod literal;
mod macros;
mod options;
mod pragma;
mod pragma_handlers;
mod predefined;
mod preprocessor;
mod punctuator;
mod quick;
mod scan;
mod search;
mod stray;
mod substitute;
#[cfg(test)]
mod tests;
mod text;
mod token;

use std::path::PathBuf;
use std::sync::Arc;

pub use options::{Context, Language, MacroOption, Options};
pub use pragma::{FpContract, LoopHint, Pragma, PragmaKind};
pub use preprocessor::Preprocessor;
pub use search::search_folders;
pub use token::{Token, TokenFlags, TokenKind};

use crate::source::{Diagnostics, Interner, SourceMap};

/// A translation unit after preprocessing.
#[derive(Debug)]
pub struct Preprocessed {
    /// They end with a token of kind [`TokenKind::End`]. There are none if they were passed on in instalments.
    pub tokens: Vec<Token>,
    pub interner: Arc<Interner>,
    pub sources: Arc<SourceMap>,
    /// What the preprocessor reported. Later phases add to it, or to a fork of it.
    pub diagnostics: Diagnostics,
    /// The files on disk that were read besides the main file, each once, in order.
    pub dependencies: Vec<Dependency>,
    record: text::TextRecord,
}

/// The next tokens of a translation unit, and the pragmas among them. The last one ends with [`TokenKind::End`],
/// unless the preprocessor had to stop.
#[derive(Debug, Default)]
pub struct Instalment {
    pub tokens: Vec<Token>,
    pub pragmas: Vec<Pragma>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dependency {
    pub path: PathBuf,
    pub is_system_header: bool,
}
