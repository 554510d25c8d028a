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
    pub(super) fn parse_item(&self, rule: Rule, start: u32, limit: u32) -> Result<Parse, Refusal> {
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
    pub(super) fn parse_range(&self, rule: Rule, start: u32, end: u32) -> Result<Parse, Refusal> {
        let terminals = (start..end).map(|index| self.terminal(index)).collect();
        // The rules that are entered here end in a fault, so only the depth of the input can make one fail.
        Parse::new(rule, Window { start, terminals, generation: self.scopes.generation() })
            .ok_or((Limit::Nesting, start))
    }

    #[inline]
    pub(super) fn terminal(&self, index: u32) -> Terminal {
        let token = &self.tokens[index as usize];
        match token.kind {
            TokenKind::Identifier => self.scopes.terminal(token.symbol),
            TokenKind::LeftBracket if self.tokens[index as usize + 1].kind == TokenKind::LeftBracket => {
                Terminal::AttributeBracket
            }
            kind => Terminal::of(kind),
        }
    }

    /// The position after the first `;` or block from `at_least` on that lies outside all brackets.
    fn likely_end(&self, start: u32, at_least: u32, limit: u32) -> Result<u32, Refusal> {
        let (mut braces, mut parentheses) = (0_u32, 0_u32);
        let mut is_block = false;
        for (token, index) in self.tokens[start as usize..limit as usize].iter().zip(start..) {
            let is_end = match token.kind {
                TokenKind::LeftParen | TokenKind::LeftBracket => {
                    parentheses += 1;
                    false
                }
                TokenKind::RightParen | TokenKind::RightBracket => {
                    parentheses = parentheses.saturating_sub(1);
                    continue;
                }
                TokenKind::LeftBrace => {
                    if braces == 0 {
                        is_block = index == start || self.may_precede_block(index - 1);
                    }
                    braces += 1;
                    false
                }
                TokenKind::RightBrace => {
                    braces = braces.saturating_sub(1);
                    is_block
                }
                TokenKind::Semicolon => true,
                _ => continue,
            };
            if braces + parentheses > MAX_BRACKETS {
                return Err((Limit::Brackets, index));
            }
            if is_end && braces + parentheses == 0 && index >= at_least && self.terminal(index + 1) != Terminal::Else {
                return Ok(index + 1);
            }
        }
        Ok(limit)
    }

    fn may_precede_block(&self, index: u32) -> bool {
        use Terminal::{Colon, Else, RightParen, Semicolon};
        matches!(self.terminal(index), RightParen | Semicolon | Colon | Else)
    }
}
