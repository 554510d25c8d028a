//! Recognizes directives and hands them out. The small ones (`#error`, `#ident`) are here too.

pub(super) mod conditional;
mod expression;
mod line;

use super::literal::{self, Encoding};
use super::macros::spell;
use super::output::EventKind;
use super::preprocessor::Preprocessor;
use super::{Token, TokenKind};
use crate::source::{Diagnostic, Warning};

const DIRECTIVE_NAMES: &[&str] =
    &["define", "undef", "include", "if", "ifdef", "ifndef", "elif", "else", "endif", "line", "error", "pragma"];

impl Preprocessor<'_> {
    /// Obeys the directive that `hash` begins. Returns false if the line is only text, as it can be in assembly.
    #[inline(never)]
    pub(super) fn directive(&mut self, hash: Token) -> bool {
        self.file.lexer.in_directive = true;
        let name = self.lex();
        let outcome = match self.spelling(name) {
            b"define" => self.define(),
            b"undef" => self.undefine(),
            b"if" | b"ifdef" | b"ifndef" => self.open_conditional(hash, name),
            b"elif" | b"elifdef" | b"elifndef" | b"else" => self.leave_taken_group(name),
            b"endif" => self.close_conditional(name),
            b"include" | b"include_next" | b"import" => self.include(name),
            b"embed" => self.embed(name),
            b"pragma" => self.pragma_directive(hash),
            b"line" => self.line(),
            b"error" | b"warning" => self.user_diagnostic(name),
            b"ident" | b"sccs" => self.ident(hash),
            b"" => Ok(()),
            _ if self.is_assembly() => {
                self.file.lexer.in_directive = false;
                self.expander.pending.push(name);
                return false;
            }
            _ if name.kind == TokenKind::Number => self.line_marker(name),
            _ => Err(self.unknown_directive(name)),
        };
        if let Err(error) = outcome {
            self.report(error);
        }
        self.end_directive();
        true
    }

    /// Drops the rest of the directive's line, if that has not been done.
    pub(super) fn end_directive(&mut self) {
        if std::mem::take(&mut self.file.lexer.in_directive) {
            self.discard_pending();
            self.file.lexer.skip_line();
        }
    }

    pub(super) fn expect_line_end(&mut self, directive: &str) {
        let extra = self.next_unexpanded();
        if extra.kind != TokenKind::End {
            self.warn(Warning::ExtraTokens, extra.span(), format!("extra tokens at end of #{directive} directive"));
        }
    }

    /// The remaining tokens of the directive, unexpanded and not checked for poison.
    pub(super) fn rest_of_line(&mut self) -> Vec<Token> {
        std::iter::repeat_with(|| self.lex_unchecked()).take_while(|token| token.kind != TokenKind::End).collect()
    }

    /// The value of adjacent string literals without a prefix.
    pub(super) fn string_value(&self, tokens: &[Token]) -> Option<String> {
        Some(String::from_utf8_lossy(&self.string_bytes(tokens)?).into_owned())
    }

    pub(super) fn string_bytes(&self, tokens: &[Token]) -> Option<Vec<u8>> {
        if tokens.is_empty() || tokens.iter().any(|token| token.kind != TokenKind::String) {
            return None;
        }
        let pieces = tokens.iter().map(|&token| (self.spelling(token), token.span()));
        let string = literal::string(pieces, self.context.target, self.context.dialect, &mut |_| {})?;
        (string.encoding == Encoding::Plain).then_some(string.bytes)
    }

    fn unknown_directive(&self, name: Token) -> Diagnostic {
        let error = Diagnostic::error(name.span(), "invalid preprocessing directive");
        let written = self.interner.text(name.symbol).to_ascii_lowercase();
        let distances = DIRECTIVE_NAMES.iter().map(|known| (strsim::osa_distance(known, &written), known));
        match distances.min().filter(|&(distance, _)| distance <= written.len().div_ceil(3).min(2)) {
            Some((_, known)) => error.with_help(format!("did you mean '#{known}'?")),
            None => error,
        }
    }

    fn user_diagnostic(&mut self, name: Token) -> Result<(), Diagnostic> {
        let message = String::from_utf8_lossy(&spell(self.rest_of_line(), &self.interner)).into_owned();
        Err(match self.spelling(name) {
            b"error" => Diagnostic::error(name.span(), message),
            _ => Diagnostic::warning(Warning::PoundWarning, name.span(), message),
        })
    }

    fn ident(&mut self, hash: Token) -> Result<(), Diagnostic> {
        let text = self.next();
        if text.kind != TokenKind::String || !self.spelling(text).starts_with(b"\"") {
            return Err(Diagnostic::error(text.span(), "invalid #ident directive"));
        }
        self.expect_line_end("ident");
        self.record(EventKind::Directive([b"#ident ", self.spelling(text)].concat()), hash.location);
        Ok(())
    }
}
