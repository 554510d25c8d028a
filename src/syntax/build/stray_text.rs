//! Lines that are not C at all, such as a comment that has lost its `//` or a directive its `#`.
//!
//! The grammar knows nothing of lines, and would read such a one as a string of broken declarations.

use super::Builder;
use crate::preprocess::{TokenFlags, TokenKind};
use crate::source::Diagnostic;
use crate::syntax::terminal::Terminal;

impl Builder<'_, '_, '_> {
    /// Whether three plain names stand in a row on one line, which they never do in C.
    #[inline]
    pub(super) fn starts_prose(&self, start: u32) -> bool {
        // The second token seldom is a name, and its kind is quickest to tell.
        self.parser.tokens[start + 1].kind == TokenKind::Identifier
            && (start..start + 3).all(|index| self.parser.terminal(index) == Terminal::Name)
            && !(start + 1..start + 3).any(|index| self.starts_line(index))
    }

    /// Whether a plain name is followed by an operator that no declaration could have there.
    #[inline]
    pub(super) fn starts_stray_expression(&self, start: u32) -> bool {
        use Terminal::{Arrow, Assign, Binary, Dot, Prefix, String};
        self.parser.terminal(start) == Terminal::Name
            && match self.parser.terminal(start + 1) {
                Terminal::STAR | Terminal::EXTENSION => false,
                next => matches!(next, Arrow | Assign(Some(_)) | Binary(_) | Dot | Prefix(_) | String),
            }
    }

    /// Reports the text at `start`, and returns where its line or statement ends. Text with a brace, or
    /// that leaves a bracket open, is more likely to be code, and is left to the grammar.
    #[cold]
    pub(super) fn skip_stray_text(&mut self, start: u32, limit: u32) -> Option<u32> {
        let is_end = |&index: &u32| {
            !self.parser.tokens.reach(index)
                || self.starts_line(index)
                || self.parser.terminal(index - 1) == Terminal::Semicolon
        };
        let end = (start + 1..limit).find(is_end).unwrap_or(limit);
        let mut depth = 0;
        for index in start..end {
            match self.parser.terminal(index) {
                Terminal::LeftBrace | Terminal::RightBrace => return None,
                Terminal::LeftParen | Terminal::LeftBracket => depth += 1,
                Terminal::RightParen | Terminal::RightBracket => depth -= 1,
                _ => {}
            }
        }
        if depth != 0 {
            return None;
        }
        let name = self.describe(start);
        let help = match name.trim_matches('\'') {
            "include" | "define" => "a directive starts with '#'",
            _ if self.starts_prose(start) => "if this is a comment, start it with '//'",
            _ => "a statement can only stand inside a function",
        };
        let message = format!("{name} is not a type, so this is not a declaration");
        self.report(Diagnostic::error(self.token_span(start), message).with_help(help), start, end);
        Some(end)
    }

    pub(super) fn starts_line(&self, index: u32) -> bool {
        self.parser.tokens[index].flags.contains(TokenFlags::LINE_START)
    }
}
