//! The tokens and pragmas that have come from the preprocessor and are still needed.

use std::collections::VecDeque;
use std::ops::Index;

use crate::preprocess::{Pragma, PragmaKind, Token, TokenBatch, TokenKind};

/// How many tokens may be looked at after the one that has been reached.
const PEEK: u32 = 4;

/// Tokens are dropped when this many have been passed, so that few are moved.
const TOKENS_TO_DROP: u32 = 4096;

/// One declaration of this many tokens may be a macro that has run away.
const SUSPICIOUS_LENGTH: usize = 1 << 22;

/// Index it with the position of a token in the translation unit.
pub(super) struct Stream<'t> {
    batches: Box<dyn Iterator<Item = TokenBatch> + Send + 't>,
    /// The index of the first of `tokens`.
    first: u32,
    tokens: Vec<Token>,
    /// The tokens before this index can be used without waiting. The end of the input is never one of them.
    reached: u32,
    /// The batches stopped before the end of the input, so parsing is of no use.
    pub is_cut_off: bool,
    pragmas: VecDeque<Pragma>,
    /// Each `#pragma pack`: the index of the token after it, and its value.
    packs: Vec<(u32, Option<u8>)>,
}

impl<'t> Stream<'t> {
    pub fn new(batches: impl Iterator<Item = TokenBatch> + Send + 't) -> Self {
        Stream {
            batches: Box::new(batches),
            first: 0,
            tokens: Vec::new(),
            reached: 0,
            is_cut_off: false,
            pragmas: VecDeque::new(),
            packs: Vec::new(),
        }
    }

    /// A stream of just these tokens.
    pub fn of(tokens: &[Token]) -> Self {
        let end = tokens.last().map(|&last| Token { kind: TokenKind::End, ..last });
        let tokens = [tokens, end.as_slice()].concat();
        Stream { reached: tokens.len() as u32 - 1, tokens, ..Stream::new(std::iter::empty()) }
    }

    /// Waits until the token at `index` is here. Returns false if it is the end of the input.
    #[inline]
    pub fn reach(&mut self, index: u32) -> bool {
        index < self.reached || self.receive_through(index)
    }

    /// The tokens that have been reached, from `index` on.
    #[inline]
    pub fn reached_from(&self, index: u32) -> &[Token] {
        &self.tokens[(index - self.first) as usize..(self.reached - self.first) as usize]
    }

    #[inline]
    pub fn between(&self, start: u32, end: u32) -> &[Token] {
        &self.tokens[(start - self.first) as usize..(end - self.first) as usize]
    }

    pub fn received_count(&self) -> usize {
        self.first as usize + self.tokens.len()
    }

    /// Lets go of the tokens before `position`, but for the last, after which a missing token may be reported.
    pub fn pass(&mut self, position: u32) {
        let count = (position - self.first).saturating_sub(1);
        if count >= TOKENS_TO_DROP {
            self.tokens.drain(..count as usize);
            self.first += count;
        }
    }

    /// Takes the next pragma, if it comes before the token at `position`.
    #[inline]
    pub fn pragma_before(&mut self, position: u32) -> Option<Pragma> {
        self.pragmas.pop_front_if(|pragma| pragma.token_index <= position)
    }

    pub fn has_pragma_before(&self, position: u32) -> bool {
        self.pragmas.front().is_some_and(|pragma| pragma.token_index <= position)
    }

    /// The `#pragma pack` in force at the token `position`.
    pub fn pack_at(&self, position: u32) -> Option<u8> {
        let count = self.packs.partition_point(|&(token_index, _)| token_index <= position);
        self.packs[..count].last()?.1
    }

    #[cold]
    fn receive_through(&mut self, index: u32) -> bool {
        while index >= self.reached
            && let Some(TokenBatch { tokens, pragmas }) = self.batches.next()
        {
            for pragma in &pragmas {
                if let PragmaKind::Pack(bytes) = pragma.kind {
                    self.packs.push((pragma.token_index, bytes.map(|bytes| bytes as u8)));
                }
            }
            self.pragmas.extend(pragmas);
            let was_short = self.tokens.len() < SUSPICIOUS_LENGTH;
            self.tokens.extend_from_slice(&tokens);
            if was_short && self.tokens.len() >= SUSPICIOUS_LENGTH {
                self.wait_for_preprocessor();
            }

            let is_last = tokens.last().is_some_and(|last| last.kind == TokenKind::End);
            self.reached = (self.received_count() as u32).saturating_sub(if is_last { 1 } else { PEEK });
        }
        self.is_cut_off = index >= self.reached && self.tokens.last().is_none_or(|last| last.kind != TokenKind::End);
        index < self.reached
    }

    /// Lets the preprocessor finish, and drops the rest of its tokens if it had to stop. Gathering as many as its limits
    /// allow into one growing vector would take over a gigabyte of address space, only to report its error.
    fn wait_for_preprocessor(&mut self) {
        let rest: Vec<TokenBatch> = self.batches.by_ref().collect();
        let last_token = rest.last().and_then(|last| last.tokens.last());
        if last_token.is_some_and(|last| last.kind == TokenKind::End) {
            self.batches = Box::new(rest.into_iter());
        }
    }
}

impl Index<u32> for Stream<'_> {
    type Output = Token;

    #[inline]
    fn index(&self, index: u32) -> &Token {
        &self.tokens[(index - self.first) as usize]
    }
}
