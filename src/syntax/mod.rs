//! From tokens to the syntax tree, one external declaration at a time.
//!
//! The grammar in `c.pest` decides what the tokens are, and `build` turns its matches into the
//! [`tree`]. The grammar cannot ask whether a name is a type, so tokens are classed before it runs,
//! a statement or a declaration at a time. When one of those changes the answer for some name, the
//! rest of it is classed and parsed again.

mod braces;
mod build;
mod limits;
mod matcher;
mod pairs;
mod postpone;
mod scopes;
mod stream;
mod terminal;
#[cfg(test)]
mod tests;
pub mod tree;
mod window;

pub use terminal::is_keyword;

use std::sync::Arc;

use bumpalo::Bump;

use crate::options::{Dialect, Standard};
use crate::preprocess::TokenBatch;
use crate::source::{Diagnostics, Interner, InternerWriter};
use braces::Braces;
use build::Builder;
use matcher::{Matcher, Store};
use postpone::Postponed;
use scopes::Scopes;
use stream::Stream;
use tree::ExternalDeclaration;
use window::Window;

/// Parses a translation unit. It can run while the preprocessor does, and needs nothing from later phases.
pub struct Parser<'t> {
    tokens: Stream<'t>,
    interner: Arc<Interner>,
    standard: Standard,
    scopes: Scopes,
    braces: Braces,
    window: Window,
    matcher: Matcher,
    /// It is lent to the builder of each external declaration.
    store: Option<Box<Store>>,
    /// There is none if every declaration is wanted.
    postponed: Option<Box<Postponed>>,
    /// How many tokens the grammar has been given in all.
    tokens_matched: usize,
    /// The index of the first token of the next external declaration.
    position: u32,
    /// The index of the first token at which a syntax error is no longer put down to the last one.
    recovered_at: u32,
}

impl<'t> Parser<'t> {
    pub fn new(
        batches: impl Iterator<Item = TokenBatch> + Send + 't,
        interner: &mut InternerWriter,
        dialect: &Dialect,
    ) -> Self {
        Parser {
            tokens: Stream::new(batches),
            interner: interner.shared(),
            standard: dialect.standard,
            scopes: Scopes::new(interner, dialect),
            braces: Braces::default(),
            window: Window::default(),
            matcher: Matcher::default(),
            store: None,
            postponed: None,
            tokens_matched: 0,
            position: 0,
            recovered_at: 0,
        }
    }

    /// Leaves out the functions of system headers that nothing names.
    pub fn postpone_system_functions(&mut self, interner: &mut InternerWriter) {
        self.postponed = Some(Box::new(Postponed::new(interner)));
    }

    /// Adds one or more external declarations. Returns false at the end of the input, or after a fatal error. The parser
    /// keeps nothing in `arena`, which may be reset between calls.
    pub fn read<'a>(
        &mut self,
        arena: &'a Bump,
        diagnostics: &mut Diagnostics,
        declarations: &mut Vec<ExternalDeclaration<'a>>,
    ) -> bool {
        let count = declarations.len();
        if let Some(mut postponed) = self.postponed.take() {
            self.read_or_postpone(&mut postponed, arena, diagnostics, declarations);
            self.postponed = Some(postponed);
        } else {
            declarations.extend(self.next_declaration(arena, diagnostics));
        }
        declarations.len() > count
    }

    fn next_declaration<'a>(
        &mut self,
        arena: &'a Bump,
        diagnostics: &mut Diagnostics,
    ) -> Option<ExternalDeclaration<'a>> {
        if diagnostics.should_stop() {
            return None;
        }
        self.tokens.pass(self.position);
        let is_end = !self.tokens.reach(self.position);
        if let Some(pragma) = self.tokens.pragma_before(self.position) {
            return Some(ExternalDeclaration::Pragma(arena.alloc(pragma)));
        }
        if is_end {
            return None;
        }
        let mut store = self.store.take().unwrap_or_default();
        let declaration = Builder::new(self, arena, &store, diagnostics).next_external_declaration();
        store.scratch.reset();
        self.store = Some(store);
        declaration.filter(|_| !diagnostics.should_stop())
    }

    pub fn tokens_read(&self) -> usize {
        self.position as usize
    }
}
