//! From tokens to the syntax tree, one external declaration at a time.
//!
//! The grammar in `c.pest` decides what the tokens are, and `build` turns its matches into the
//! [`tree`]. The grammar cannot ask whether a name is a type, so tokens are classed before it runs.
//! When a declaration changes the answer for some name, the parts that follow it in its scope are
//! classed and parsed again.

mod build;
mod limits;
mod pairs;
mod scopes;
mod terminal;
pub mod tree;
mod window;

use bumpalo::Bump;

use crate::dialect::{Dialect, Standard};
use crate::preprocess::{Pragma, PragmaKind, Token};
use crate::source::{Diagnostics, Interner};
use build::Builder;
use pairs::Matcher;
use scopes::Scopes;
use tree::{ExternalDeclaration, PragmaIndex};

/// Parses a translation unit. It needs nothing from later phases, so it can run ahead of them.
pub struct Parser<'t> {
    tokens: &'t [Token],
    pragmas: &'t [Pragma],
    /// Each `#pragma pack`: the index of the token after it, and its value.
    packs: Vec<(u32, Option<u8>)>,
    interner: &'t Interner,
    standard: Standard,
    scopes: Scopes,
    matcher: Matcher,
    /// How many more tokens the grammar may be given.
    budget: usize,
    /// The index of the first token of the next external declaration.
    position: u32,
    /// How many pragmas are already in the tree.
    pragmas_placed: usize,
    /// The index of the first token at which a syntax error is no longer put down to the last one.
    recovered_at: u32,
}

impl<'t> Parser<'t> {
    pub fn new(tokens: &'t [Token], pragmas: &'t [Pragma], interner: &'t Interner, dialect: &Dialect) -> Self {
        let packs = pragmas.iter().filter_map(|pragma| match pragma.kind {
            PragmaKind::Pack(bytes) => Some((pragma.token_index, bytes.map(|bytes| bytes as u8))),
            _ => None,
        });
        Parser {
            tokens,
            pragmas,
            packs: packs.collect(),
            interner,
            standard: dialect.standard,
            scopes: Scopes::new(interner, dialect),
            matcher: Matcher::default(),
            budget: limits::parsing_budget(tokens.len()),
            position: 0,
            pragmas_placed: 0,
            recovered_at: 0,
        }
    }

    /// Returns `None` at the end of the input, or after a fatal error. The parser keeps nothing in
    /// `arena`, which may be reset between calls.
    pub fn next_declaration<'a>(
        &mut self,
        arena: &'a Bump,
        diagnostics: &mut Diagnostics,
    ) -> Option<ExternalDeclaration<'a>> {
        if diagnostics.should_stop() {
            return None;
        }
        if let Some(pragma) = self.pragma_before(self.position) {
            return Some(ExternalDeclaration::Pragma(pragma));
        }
        if self.position == self.end() {
            return None;
        }
        let declaration = Builder::new(self, arena, diagnostics).next_external_declaration();
        declaration.filter(|_| !diagnostics.should_stop())
    }

    pub fn tokens_read(&self) -> usize {
        self.position as usize
    }

    /// The index of the token that marks the end of the input.
    fn end(&self) -> u32 {
        self.tokens.len() as u32 - 1
    }

    /// The `#pragma pack` in force at the token `position`.
    fn pack_at(&self, position: u32) -> Option<u8> {
        let count = self.packs.partition_point(|&(token_index, _)| token_index <= position);
        self.packs[..count].last()?.1
    }

    /// Takes the next pragma, if it comes before the token at `position`.
    #[inline]
    fn pragma_before(&mut self, position: u32) -> Option<PragmaIndex> {
        self.pragmas.get(self.pragmas_placed).filter(|pragma| pragma.token_index <= position)?;
        self.pragmas_placed += 1;
        Some(PragmaIndex(self.pragmas_placed as u32 - 1))
    }
}
