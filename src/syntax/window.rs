//! Chooses and classes the tokens that the grammar is given.
//!
//! A declaration can change the class of any name after it, so tokens are classed only as far ahead
//! as the next declaration or statement seems to reach. If the grammar reads further, it gets more.

use super::Parser;
use super::limits::{Limit, MAX_BRACKETS};
use super::pairs::{Parse, Rule, Window};
use super::terminal::Terminal;
use crate::preprocess::TokenKind;

/// How many tokens the grammar may look at after the last one that it matches.
const LOOKAHEAD: u32 = 2;

/// A limit, and the index of the token that goes past it.
pub(super) type Refusal = (Limit, u32);

impl Parser<'_> {
    /// Parses the declaration or statement that starts at `start` and ends by `limit`.
    pub(super) fn parse_item(&mut self, rule: Rule, start: u32, limit: u32) -> Result<Parse, Refusal> {
        let mut at_least = start;
        loop {
            let end = self.likely_end(start, at_least, limit)?;
            let parse = self.parse_range(rule, start, limit.min(end + LOOKAHEAD))?;
            if parse.root().end <= end {
                return Ok(parse);
            }
            at_least = end + (end - start);
        }
    }

    /// Matches `rule` at `start`, showing it no token from `end` on.
    pub(super) fn parse_range(&mut self, rule: Rule, start: u32, end: u32) -> Result<Parse, Refusal> {
        let tokens = &self.tokens[start as usize..end as usize];
        self.budget = self.budget.checked_sub(tokens.len()).ok_or((Limit::Reparsing, start))?;
        let tokens = tokens.iter().map(|token| self.scopes.classed(token)).collect();
        let window = Window { start, tokens, generation: self.scopes.generation() };
        // The rules that are entered here end in a fault, so only the depth of the input can make one fail.
        self.matcher.parse(rule, window).ok_or((Limit::Nesting, start))
    }

    #[inline]
    pub(super) fn terminal(&self, index: u32) -> Terminal {
        self.scopes.classed(&self.tokens[index as usize]).terminal
    }

    /// The position after the first `;` or block from `at_least` on that lies outside all brackets.
    fn likely_end(&self, start: u32, at_least: u32, limit: u32) -> Result<u32, Refusal> {
        let mut index = start;
        while index < limit {
            let first = index;
            index = self.group_end(first, limit)?;
            let is_end = match self.tokens[first as usize].kind {
                TokenKind::Semicolon => true,
                TokenKind::LeftBrace => first == start || self.may_precede_block(first - 1),
                _ => false,
            };
            if is_end && index > at_least && self.terminal(index) != Terminal::Else {
                return Ok(index);
            }
        }
        Ok(limit)
    }

    /// The position after the token at `start`, or after the brackets that it opens.
    #[inline]
    fn group_end(&self, start: u32, limit: u32) -> Result<u32, Refusal> {
        let mut depth = 0;
        let length = self.tokens[start as usize..limit as usize].iter().position(|token| {
            depth += depth_change(token.kind);
            !(1..=MAX_BRACKETS).contains(&depth)
        });
        match length {
            Some(length) if depth > MAX_BRACKETS => Err((Limit::Brackets, start + length as u32)),
            Some(length) => Ok(start + length as u32 + 1),
            None => Ok(limit),
        }
    }

    fn may_precede_block(&self, index: u32) -> bool {
        use Terminal::{Colon, Else, RightParen, Semicolon};
        matches!(self.terminal(index), RightParen | Semicolon | Colon | Else)
    }
}

#[inline]
fn depth_change(kind: TokenKind) -> i32 {
    match kind {
        TokenKind::LeftParen | TokenKind::LeftBracket | TokenKind::LeftBrace => 1,
        TokenKind::RightParen | TokenKind::RightBracket | TokenKind::RightBrace => -1,
        _ => 0,
    }
}
