//! Builds the result of one macro: puts the arguments in, and applies `#`, `##` and `__VA_OPT__` (C23 6.10.5.1-3).
//!
//! The result is appended to the pending tokens in reading order. Each token gets a new location that remembers
//! both where it was written and the call that copied it.
//!
//! A body is a row of operands, with `##` between some of them; a run of plain text counts as one. Each operand is
//! appended first, and a `##` before it then joins its first token to the token before that. With
//! `#define M(a, b) a ## b ## _t #a`, `M(x y, )` goes:
//!
//! ```text
//! operand   result
//! a         x y
//! b         x y            it is empty, so `##` has nothing to join
//! _t        x y_t
//! #a        x y_t "x y"
//! ```

use std::ops::Range;

use smallvec::SmallVec;

use super::expand::Call;
use super::{Macro, MacroKind, Replacement, Role};
use crate::options::Standard;
use crate::preprocess::lexer::scan::scan;
use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{Token, TokenFlags, TokenKind, limits};
use crate::source::{Diagnostic, ExpansionKind, Span, Warning};

/// Tokens of an argument that lie at most this many bytes apart share one entry in the source map.
const LARGEST_GAP: u32 = 128;

struct Substitution<'a> {
    definition: &'a Macro,
    call: &'a mut Call,
    /// What to add to a location in the definition to get the one in this expansion.
    shift: u32,
    /// The white space before operands that came out empty, which the next token inherits.
    spacing: TokenFlags,
}

/// What `##` finds at each end of an operand: a token, or the *placemarker* that an empty argument leaves.
#[derive(Clone, Copy, Default)]
struct Ends {
    first_is_token: bool,
    last_is_token: bool,
    /// Only `__VA_OPT__` can have tokens between two placemarkers.
    has_tokens: bool,
}

impl Preprocessor<'_> {
    /// Appends the result of one call. Returns the white space that is left over at its end.
    pub(super) fn substitute(&mut self, definition: &Macro, site: Span, call: &mut Call) -> Option<TokenFlags> {
        let body = &self.macros.bodies[definition.body];
        let extent = body.first()?.token.span().to(body.last()?.token.span());
        self.charge_tokens(definition.body.len() + 1, site)?;
        let shift = self.add_expansion(ExpansionKind::Body(definition.name), extent, site)?;
        let mut work = Substitution { definition, call, shift, spacing: TokenFlags::empty() };
        if definition.is_plain {
            self.copy_text(&work, 0..definition.body.len());
        } else {
            self.substitute_items(&mut work, 0..definition.body.len());
        }
        Some(work.spacing)
    }

    /// Substitutes part of a body.
    fn substitute_items(&mut self, work: &mut Substitution, mut items: Range<usize>) -> Ends {
        let first_item = items.start;
        let mut whole = Ends::default();
        // Whether all the operands so far are joined by `##`, and so make the first token together.
        let mut is_first_chain = true;
        while !items.is_empty() && !self.is_halted {
            let Replacement { token, role } = self.item(work, items.start);
            let ends = if role == Role::Paste {
                self.substitute_pasted(work, &mut items, &mut whole.last_is_token)
            } else {
                is_first_chain = items.start == first_item;
                whole.last_is_token = false;
                let start = self.expander.pending.len();
                let spacing = std::mem::take(&mut work.spacing) | token.flags;
                let ends = self.substitute_operand(work, &mut items, false);
                self.space_operand(work, start, spacing);
                ends
            };
            whole.first_is_token |= is_first_chain && ends.first_is_token;
            if ends.has_tokens {
                whole.last_is_token = ends.last_is_token;
            }
        }
        whole
    }

    /// Substitutes the operand after the `##` that `items` start with, and joins it to the token before, if there is one.
    #[inline(never)]
    fn substitute_pasted(&mut self, work: &mut Substitution, items: &mut Range<usize>, has_left: &mut bool) -> Ends {
        let operator_count = items.clone().take_while(|&at| self.item(work, at).role == Role::Paste).count();
        items.start += operator_count;
        let operator = self.item(work, items.start - 1).token;
        let role = self.item(work, items.start).role;
        let start = self.expander.pending.len();
        let spacing = std::mem::take(&mut work.spacing);
        let ends = self.substitute_operand(work, items, true);
        // As in clang, an empty operand takes one `##` away with it.
        if operator_count > if ends.first_is_token { 1 } else { 2 } {
            self.warn(Warning::InvalidTokenPaste, operator.span(), "'##' cannot be an operand of '##'");
        }
        if !*has_left {
            self.space_operand(work, start, spacing);
        } else if self.is_comma_before_variadic(work, role, start) {
            *has_left = self.keep_comma(work);
        } else if ends.first_is_token {
            self.paste(start, operator);
        }
        ends
    }

    /// Substitutes the operand that `items` start with, and takes it off them.
    #[inline(always)]
    fn substitute_operand(&mut self, work: &mut Substitution, items: &mut Range<usize>, keep_as_written: bool) -> Ends {
        let body = &self.macros.bodies[work.definition.body][items.clone()];
        let token = body[0].token.shifted(work.shift);
        let start = self.expander.pending.len();
        match body[0].role {
            Role::Text | Role::Paste => {
                let length = 1 + body[1..].iter().take_while(|item| item.role == Role::Text).count();
                self.copy_text(work, items.start..items.start + length);
                items.start += length;
            }
            Role::Parameter(index) => {
                items.start += 1;
                let next = self.macros.bodies[work.definition.body].get(items.start);
                let range = if keep_as_written || next.is_some_and(|next| next.role == Role::Paste) {
                    work.call.arguments[index as usize].written.clone()
                } else {
                    self.expanded_argument(work.call, index as usize)
                };
                self.copy_argument(&work.call.tokens[range], token.span());
            }
            Role::Stringify => {
                items.start += 1;
                self.substitute_stringified(work, items, token);
            }
            Role::Optional(length) => {
                let inner = items.start + 2..items.start + 2 + length as usize;
                items.start = inner.end + 1;
                if !self.expanded_argument(work.call, work.call.arguments.len() - 1).is_empty() {
                    let ends = self.substitute_items(work, inner);
                    return Ends { has_tokens: self.expander.pending.len() > start, ..ends };
                }
            }
        }
        let has_tokens = self.expander.pending.len() > start;
        Ends { first_is_token: has_tokens, last_is_token: has_tokens, has_tokens }
    }

    #[inline(never)]
    fn substitute_stringified(&mut self, work: &mut Substitution, items: &mut Range<usize>, operator: Token) {
        let start = self.expander.pending.len();
        self.substitute_operand(work, items, true);
        self.stringify(start, operator);
    }

    /// Gives `spacing` to the operand at `start`, or keeps it for the next if that came out empty.
    #[inline]
    fn space_operand(&mut self, work: &mut Substitution, start: usize, spacing: TokenFlags) {
        match self.expander.pending.get_mut(start) {
            Some(first) => first.inherit_spacing(Token { flags: spacing, ..*first }),
            None => work.spacing |= spacing,
        }
    }

    #[inline]
    fn copy_text(&mut self, work: &Substitution, items: Range<usize>) {
        let text = &self.macros.bodies[work.definition.body][items];
        let shift = work.shift;
        self.expander.pending.extend(text.iter().map(|item| item.token.shifted(shift)));
    }

    #[inline]
    fn item(&self, work: &Substitution, at: usize) -> Replacement {
        let item = self.macros.bodies[work.definition.body][at];
        Replacement { token: item.token.shifted(work.shift), ..item }
    }

    fn expanded_argument(&mut self, call: &mut Call, index: usize) -> Range<usize> {
        let argument = &mut call.arguments[index];
        let written = argument.written.clone();
        argument.expanded.get_or_insert_with(|| self.expand_in_isolation(&mut call.tokens, written)).clone()
    }

    fn copy_argument(&mut self, tokens: &[Token], parameter: Span) -> Option<()> {
        for run in tokens.chunk_by(|before, after| after.location.distance_from(before.span().end) <= LARGEST_GAP) {
            let extent = run[0].span().to(run[run.len() - 1].span());
            self.charge_tokens(run.len() + 1, parameter)?;
            let shift = self.add_expansion(ExpansionKind::Argument, extent, parameter)?;
            self.expander.pending.extend(run.iter().map(|token| token.shifted(shift)));
        }
        Some(())
    }

    /// Enters a copy of the text at `original` in the source map, and returns how far its locations move.
    #[inline]
    fn add_expansion(&mut self, kind: ExpansionKind, original: Span, site: Span) -> Option<u32> {
        let length = original.end.distance_from(original.start);
        let Some(start) = self.sources.add_expansion(kind, original.start, length, site) else {
            let place = self.sources.map().expansion_location(site.start);
            self.report(Diagnostic::fatal(place, "macro expansion is too large: it covers more than 2 GiB of text"));
            return None;
        };
        Some(start.distance_from(original.start))
    }

    /// Whether this is GNU's `, ## __VA_ARGS__`, which pastes nothing.
    fn is_comma_before_variadic(&self, work: &Substitution, role: Role, start: usize) -> bool {
        work.definition.kind == MacroKind::Variadic
            && matches!(role, Role::Parameter(index) if index as usize + 1 == work.call.arguments.len())
            && self.expander.pending[start - 1].kind == TokenKind::Comma
    }

    /// Removes that comma if the call has no variable arguments at all, and says whether it stays.
    fn keep_comma(&mut self, work: &Substitution) -> bool {
        let is_omitted = match &work.call.arguments[..] {
            // In strict C99, `F()` passes one empty argument to `F(...)`.
            [only] => {
                only.written.is_empty() && (self.context.dialect.gnu || self.context.dialect.standard < Standard::C99)
            }
            _ => work.call.omits_variable_arguments,
        };
        if is_omitted {
            self.expander.pending.pop();
        }
        !is_omitted
    }

    /// Joins the pending token at `right`, if there is one, to the one before it.
    fn paste(&mut self, right: usize, operator: Token) {
        let Some(&[first, second]) = self.expander.pending.get(right - 1..=right) else { return };
        let mut spelling = SmallVec::<[u8; 64]>::from_slice(self.spelling(first));
        spelling.extend_from_slice(self.spelling(second));
        let (kind, length) = scan(&spelling, self.rules);
        if length == spelling.len() && kind != TokenKind::Other {
            let place = Token { flags: first.flags & TokenFlags::SPACING, ..operator };
            let pasted = self.make_token(kind, &spelling, place);
            self.check_poison(pasted);
            self.expander.pending[right - 1] = pasted;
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
            if text.len() > limits::SPELLING_BYTES {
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
pub(in crate::preprocess) fn escape(text: &[u8], literal: &mut Vec<u8>) {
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
pub(in crate::preprocess) fn quote(text: &[u8]) -> Vec<u8> {
    let mut literal = vec![b'"'];
    escape(text, &mut literal);
    literal.push(b'"');
    literal
}
