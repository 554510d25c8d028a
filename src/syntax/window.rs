//! Chooses and classes the tokens that the grammar is given.
//!
//! A declaration can change the class of any name after it, so tokens are classed only as far ahead as the next
//! declaration or statement seems to reach. If the grammar reads further, it gets more. What stands between braces is
//! left out, and gets windows of its own when the tree is built that far.
//!
//! The block `{ typedef int T; T * x; if (x) { T * y; } }` gets these windows. The classes are defined in `c.pest`.
//!
//! ```text
//! tokens              classes
//! typedef int T ;     LBn;       `T` is a plain name, `n`. Building this declaration makes it a typedef name.
//! T * x ;             A3n;       `T` is now `A`, so this is a declaration. As `n3n;` it would be a product.
//! if ( x ) { }        a(n){}     The braces come empty.
//! T * y ;             A3n;       The matcher has seen these classes, so the grammar does not run.
//! ```

use super::Parser;
use super::braces::{depth_after, within_bracket_limit};
use super::limits::{Limit, LimitExceeded, MAX_BRACKETS, parsing_budget};
use super::matcher::Store;
use super::pairs::{Pair, Parse, Rule, WindowToken};
use super::terminal::{Terminal, TokenClass};
use crate::preprocess::{TokenKind, TokenSet};

/// The tokens for one match, as they are collected. Only the first `length` of each list count.
#[derive(Default)]
pub(super) struct Window {
    tokens: Vec<WindowToken>,
    /// The grammar's input.
    classes: Vec<u8>,
    length: usize,
}

impl Window {
    /// Free slots for at least one more token, and at most `most`.
    #[inline(always)]
    fn room(&mut self, most: usize) -> (&mut [WindowToken], &mut [u8]) {
        if self.length == self.tokens.len() {
            self.grow();
        }
        let places = self.length..self.tokens.len().min(self.length.saturating_add(most));
        (&mut self.tokens[places.clone()], &mut self.classes[places])
    }

    #[cold]
    fn grow(&mut self) {
        self.tokens.resize(2 * self.length + 256, WindowToken { index: 0, terminal: Terminal::Stray });
        self.classes.resize(self.tokens.len(), 0);
    }

    #[inline]
    fn push(&mut self, index: u32, TokenClass { terminal, class }: TokenClass) {
        let (tokens, classes) = self.room(1);
        tokens[0] = WindowToken { index, terminal };
        classes[0] = class;
        self.length += 1;
    }
}

impl Parser<'_> {
    /// Parses the declaration or statement that starts at `start` and ends by `limit`.
    pub(super) fn parse_item<'s>(
        &mut self,
        rule: Rule,
        start: u32,
        limit: u32,
        store: &'s Store,
    ) -> Result<Pair<'s>, LimitExceeded> {
        let mut at_least = start;
        loop {
            self.window.length = 0;
            let end = self.fill_window(start, at_least, limit)?;
            let parse = self.parse_window(rule, end, store)?;
            if !parse.may_want_more() || end == limit || !self.tokens.reach(end) {
                return Ok(parse.root());
            }
            at_least = end + (end - start);
        }
    }

    /// Matches the rule that `pair` is or is part of again, with the typedef names as they are now.
    pub(super) fn parse_again<'s>(
        &mut self,
        rule: Rule,
        pair: Pair,
        store: &'s Store,
    ) -> Result<Pair<'s>, LimitExceeded> {
        self.window.length = 0;
        self.parse_all(rule, pair.start, pair.end, store)
    }

    /// Matches the rule of `braces` again, this time with what stands between them.
    pub(super) fn parse_inside<'s>(&mut self, braces: Pair, store: &'s Store) -> Result<Pair<'s>, LimitExceeded> {
        self.window.length = 0;
        self.window.push(braces.start, Terminal::LeftBrace.into());
        self.parse_all(braces.rule, braces.start + 1, braces.end, store)
    }

    /// Adds the tokens `start..end` to the window, and matches `rule` with it.
    fn parse_all<'s>(&mut self, rule: Rule, start: u32, end: u32, store: &'s Store) -> Result<Pair<'s>, LimitExceeded> {
        let end = self.fill_window(start, end, end)?;
        Ok(self.parse_window(rule, end, store)?.root())
    }

    #[inline]
    pub(super) fn terminal(&self, index: u32) -> Terminal {
        self.scopes.classed(&self.tokens[index]).terminal
    }

    /// Adds the tokens from `start` up to the first `;` or block that lies outside all brackets and ends after
    /// `at_least`, or up to `limit`. Returns the position after them.
    #[inline(always)]
    fn fill_window(&mut self, start: u32, at_least: u32, limit: u32) -> Result<u32, LimitExceeded> {
        let mut index = start;
        let mut depth = 0;
        while index < limit && self.tokens.reach(index) {
            (index, depth) = self.add_run(index, limit, depth);
            let is_end = match self.tokens[index - 1].kind {
                _ if depth > MAX_BRACKETS => return Err((Limit::Brackets, index - 1)),
                TokenKind::Semicolon => true,
                TokenKind::LeftBracket if self.tokens[index].kind == TokenKind::LeftBracket => {
                    self.window.length -= 1;
                    self.window.push(index - 1, Terminal::AttributeBracket.into());
                    false
                }
                TokenKind::LeftBrace => {
                    let is_block = index - 1 == start || self.may_precede_block(index - 2);
                    depth -= 1;
                    index = self.closer(index - 1, depth)?;
                    if self.tokens[index].kind == TokenKind::RightBrace {
                        self.window.push(index, Terminal::RightBrace.into());
                        index += 1;
                    }
                    is_block
                }
                _ => false,
            };
            if is_end && depth == 0 && index > at_least && self.terminal(index) != Terminal::Else {
                break;
            }
        }
        Ok(index)
    }

    /// Adds the tokens at hand, through the first `;`, `{` or `[`. Returns the index and the depth after it.
    #[inline(never)]
    fn add_run(&mut self, mut index: u32, limit: u32, mut depth: i32) -> (u32, i32) {
        let start = index;
        let classify = self.scopes.classifier();
        let (slots, classes) = self.window.room((limit - index) as usize);
        let tokens = within_bracket_limit(self.tokens.reached_from(index), depth);
        let stops = TokenSet::of([TokenKind::Semicolon, TokenKind::LeftBrace, TokenKind::LeftBracket]);
        for ((token, slot), class) in tokens.iter().zip(slots).zip(classes) {
            let classed = classify(token);
            *slot = WindowToken { index, terminal: classed.terminal };
            *class = classed.class;
            index += 1;
            depth = depth_after(depth, token.kind);
            if stops.contains(token.kind) {
                break;
            }
        }
        self.window.length += (index - start) as usize;
        (index, depth)
    }

    fn may_precede_block(&self, index: u32) -> bool {
        use Terminal::{Colon, Else, RightParen, Semicolon};
        matches!(self.terminal(index), RightParen | Semicolon | Colon | Else)
    }

    /// Matches `rule` with the window, which ends before the token `end`.
    #[inline(always)]
    fn parse_window<'s>(&mut self, rule: Rule, end: u32, store: &'s Store) -> Result<&'s Parse<'s>, LimitExceeded> {
        self.window.push(end, Terminal::Stray.into());
        let Window { tokens, classes, length } = &self.window;
        let tokens = &tokens[..*length];
        let classes = &classes[..length - 1];
        let start = tokens[0].index;
        self.tokens_matched += classes.len();
        if self.tokens.is_cut_off {
            return Err((Limit::Preprocessing, start));
        } else if self.tokens_matched > parsing_budget(self.tokens.received_count()) {
            return Err((Limit::Reparsing, start));
        }
        // The rules that are entered here end in a fault, so only the depth of the input can make one fail.
        let shape = self.matcher.shape(rule, classes, store).ok_or((Limit::Nesting, start))?;
        Ok(store.scratch.alloc(Parse::new(store.scratch.alloc_slice_copy(tokens), shape, self.scopes.generation())))
    }
}
