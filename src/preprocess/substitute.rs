//! Builds the result of one macro: puts the arguments in, and applies `#`, `##` and `__VA_OPT__` (C23 6.10.5.1-3).
//!
//! The result is appended to the pending tokens in reading order. Each token gets a new location that remembers
//! both where it was written and the call that copied it.

use std::ops::Range;

use super::expand::Call;
use super::macros::{Macro, MacroKind, Replacement, Role};
use super::preprocessor::Preprocessor;
use super::scan::scan;
use super::{Token, TokenFlags, TokenKind};
use crate::dialect::Standard;
use crate::source::{Diagnostic, ExpansionKind, Location, Span, Warning};

/// Tokens of an argument that lie at most this many bytes apart share one entry in the source map.
const LARGEST_GAP: u32 = 128;

struct Substitution<'a> {
    definition: &'a Macro,
    call: &'a mut Call,
    /// What to add to a location in the definition to get the one in this expansion.
    shift: u32,
}

impl Preprocessor<'_> {
    pub(super) fn substitute(&mut self, definition: &Macro, site: Span, call: &mut Call) {
        let body = &self.macros.bodies[definition.body];
        let (Some(first), Some(last)) = (body.first(), body.last()) else { return };
        let extent = first.token.span().to(last.token.span());
        if !self.spend(definition.body.len() + 1, site) {
            return;
        }
        let Some(shift) = self.add_expansion(ExpansionKind::Body(definition.name), extent, site) else { return };
        if definition.is_plain {
            let body = &self.macros.bodies[definition.body];
            self.expander.pending.extend(body.iter().map(|item| item.token.shifted(shift)));
        } else {
            self.substitute_items(&mut Substitution { definition, call, shift }, 0..definition.body.len());
        }
    }

    /// Substitutes part of a body. An operand of `##` that is empty leaves the other one as it is.
    fn substitute_items(&mut self, work: &mut Substitution, items: Range<usize>) {
        let mut at = items.start;
        let mut left_operand_start = self.expander.pending.len();
        let mut inherited = TokenFlags::empty();
        while at < items.end && !self.is_halted {
            let mut operator = None;
            while self.item(work, at).role == Role::Paste {
                operator = Some(self.item(work, at).token);
                at += 1;
            }
            let Replacement { token, role } = self.item(work, at);
            let start = self.expander.pending.len();
            at = self.substitute_operand(work, at, operator.is_some());
            let has_left = left_operand_start < start;
            match operator {
                None => {
                    left_operand_start = start;
                    inherited |= token.flags;
                }
                Some(_) if has_left && self.is_comma_before_variadic(work, role, start) => {
                    self.drop_comma_if_alone(work, start);
                    continue;
                }
                Some(operator) if has_left => {
                    self.paste(start, operator);
                    continue;
                }
                Some(_) => {}
            }
            if let Some(first) = self.expander.pending.get_mut(start) {
                first.inherit_spacing(Token { flags: std::mem::take(&mut inherited), ..token });
            }
        }
    }

    /// Substitutes the operand that begins at item `at`, and returns the item after it.
    fn substitute_operand(&mut self, work: &mut Substitution, at: usize, keep_as_written: bool) -> usize {
        let Replacement { token, role } = self.item(work, at);
        match role {
            Role::Text | Role::Paste => self.expander.pending.push(token),
            Role::Parameter(index) => {
                let next = self.macros.bodies[work.definition.body].get(at + 1);
                let range = if keep_as_written || next.is_some_and(|next| next.role == Role::Paste) {
                    work.call.arguments[index as usize].written.clone()
                } else {
                    self.expanded_argument(work.call, index as usize)
                };
                self.copy_argument(&work.call.tokens[range], token.span());
            }
            Role::Stringify => {
                let start = self.expander.pending.len();
                let after = self.substitute_operand(work, at + 1, true);
                self.stringify(start, token);
                return after;
            }
            Role::Optional(length) => {
                let inner = at + 2..at + 2 + length as usize;
                if !self.expanded_argument(work.call, work.call.arguments.len() - 1).is_empty() {
                    self.substitute_items(work, inner.clone());
                }
                return inner.end + 1;
            }
        }
        at + 1
    }

    fn item(&self, work: &Substitution, at: usize) -> Replacement {
        let item = self.macros.bodies[work.definition.body][at];
        Replacement { token: item.token.shifted(work.shift), ..item }
    }

    fn expanded_argument(&mut self, call: &mut Call, index: usize) -> Range<usize> {
        let argument = &mut call.arguments[index];
        let written = argument.written.clone();
        argument.expanded.get_or_insert_with(|| self.expand_in_isolation(&mut call.tokens, written)).clone()
    }

    fn copy_argument(&mut self, tokens: &[Token], parameter: Span) {
        for run in tokens.chunk_by(|before, after| after.location.distance_from(before.span().end) <= LARGEST_GAP) {
            let extent = run[0].span().to(run[run.len() - 1].span());
            if !self.spend(run.len() + 1, parameter) {
                return;
            }
            let Some(shift) = self.add_expansion(ExpansionKind::Argument, extent, parameter) else { return };
            self.expander.pending.extend(run.iter().map(|token| token.shifted(shift)));
        }
    }

    /// Enters a copy of the text at `original` in the source map, and returns how far its locations move.
    #[inline]
    fn add_expansion(&mut self, kind: ExpansionKind, original: Span, site: Span) -> Option<u32> {
        let start = self.sources.add_expansion(kind, original.start, original.end.distance_from(original.start), site);
        if start.is_none() {
            let place: Location = self.sources.expansion_location(site.start);
            self.report(Diagnostic::fatal(place, "macro expansion is too large: it covers more than 2 GiB of text"));
        }
        Some(start?.distance_from(original.start))
    }

    /// Whether this is GNU's `, ## __VA_ARGS__`, which pastes nothing.
    fn is_comma_before_variadic(&self, work: &Substitution, role: Role, start: usize) -> bool {
        work.definition.kind == MacroKind::Variadic
            && matches!(role, Role::Parameter(index) if index as usize + 1 == work.call.arguments.len())
            && self.expander.pending[start - 1].kind == TokenKind::Comma
    }

    fn drop_comma_if_alone(&mut self, work: &Substitution, start: usize) {
        // In strict C99, `F()` passes one empty argument to `F(...)`, so the comma stays.
        let stays = !self.dialect.gnu && self.dialect.standard >= Standard::C99 && work.call.arguments.len() == 1;
        if self.expander.pending.len() == start && !stays {
            self.expander.pending.pop();
        }
    }

    /// Joins the pending token at `right`, if there is one, to the one before it.
    fn paste(&mut self, right: usize, operator: Token) {
        let Some(&[first, second]) = self.expander.pending.get(right - 1..=right) else { return };
        let mut spelling = smallvec::SmallVec::<[u8; 64]>::from_slice(self.spelling(first));
        spelling.extend_from_slice(self.spelling(second));
        let (kind, length) = scan(&spelling, self.rules);
        if length == spelling.len() && kind != TokenKind::Other {
            let place = Token { flags: first.flags & TokenFlags::SPACING, ..operator };
            self.expander.pending[right - 1] = self.make_token(kind, &spelling, place);
            self.expander.pending.remove(right);
        } else if self.is_assembly() {
            self.expander.pending[right].flags.remove(TokenFlags::SPACING);
        } else {
            let message =
                format!("pasting formed '{}', an invalid preprocessing token", String::from_utf8_lossy(&spelling));
            self.warn(Warning::InvalidTokenPaste, operator.span(), message);
        }
    }

    /// Replaces the pending tokens from `start` on with one string literal that spells them.
    fn stringify(&mut self, start: usize, operator: Token) {
        let mut text = vec![b'"'];
        for token in self.expander.pending.drain(start..) {
            if text.len() > 1 && token.flags.intersects(TokenFlags::SPACING) {
                text.push(b' ');
            }
            let spelling = self.interner.bytes(token.symbol);
            match token.kind {
                TokenKind::String | TokenKind::Character => escape(spelling, &mut text),
                _ => text.extend_from_slice(spelling),
            }
            if text.len() > super::limits::SPELLING_BYTES {
                break;
            }
        }
        if text.iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1 {
            self.warn(Warning::Unnamed, operator.span(), "invalid string literal, ignoring final '\\'");
            text.pop();
        }
        text.push(b'"');
        let string = self.make_token(TokenKind::String, &text, operator);
        self.expander.pending.push(string);
    }
}

/// Appends `text` as it must be written inside a string literal.
pub(super) fn escape(text: &[u8], literal: &mut Vec<u8>) {
    for &byte in text {
        match byte {
            b'"' | b'\\' => literal.extend([b'\\', byte]),
            b'\n' => literal.extend(b"\\n"),
            b'\r' => literal.extend(b"\\r"),
            _ => literal.push(byte),
        }
    }
}

/// The string literal whose value is `text`.
pub(super) fn quote(text: &str) -> Vec<u8> {
    let mut literal = vec![b'"'];
    escape(text.as_bytes(), &mut literal);
    literal.push(b'"');
    literal
}
