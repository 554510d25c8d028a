//! Recognizes directives and hands them out. The small ones (`#line`, `#error`, `#ident`) are here too.

pub(super) mod conditional;
mod expression;

use super::literal::{self, Encoding};
use super::macros::spell;
use super::output::EventKind;
use super::preprocessor::Preprocessor;
use super::{Token, TokenKind};
use crate::source::{Diagnostic, FileName, LineDirective, Warning};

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

    /// The remaining tokens of the directive, unexpanded.
    pub(super) fn rest_of_line(&mut self) -> Vec<Token> {
        std::iter::repeat_with(|| self.lex()).take_while(|token| token.kind != TokenKind::End).collect()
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
        let string = literal::string(pieces, self.context.target, self.context.dialect, &mut |_| {})
            .filter(|it| it.encoding == Encoding::Plain)?;
        Some(string.bytes)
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
        if text.kind != TokenKind::String {
            return Err(Diagnostic::error(text.span(), "invalid #ident directive"));
        }
        self.expect_line_end("ident");
        self.record(EventKind::Directive([b"#ident ", self.spelling(text)].concat()), hash.location);
        Ok(())
    }

    /// `#line NUMBER "NAME"` (C23 6.10.6).
    fn line(&mut self) -> Result<(), Diagnostic> {
        let number = self.next();
        let directive = self.line_and_name(number, "#line")?;
        self.expect_line_end("line");
        self.renumber(directive);
        Ok(())
    }

    /// GNU's `# NUMBER "NAME" FLAGS`, in which 1 enters a header, 2 leaves one and 3 marks a system header.
    fn line_marker(&mut self, number: Token) -> Result<(), Diagnostic> {
        let mut directive = self.line_and_name(number, "line marker")?;
        directive.is_system_header = false;
        for flag in self.rest_of_line() {
            match self.spelling(flag) {
                b"1" => self.file.marker_depth += 1,
                b"2" => self.file.marker_depth = self.file.marker_depth.saturating_sub(1),
                b"3" => directive.is_system_header = true,
                b"4" => {}
                _ => return Err(Diagnostic::error(flag.span(), "invalid flag line marker directive")),
            }
        }
        directive.is_included = self.file.marker_depth > 0;
        self.renumber(directive);
        Ok(())
    }

    fn line_and_name(&mut self, number: Token, directive: &str) -> Result<LineDirective, Diagnostic> {
        let digits = self.interner.text(number.symbol).replace('\'', "");
        let Some(line) = digits.parse().ok().filter(|_| number.kind == TokenKind::Number) else {
            let message = format!("{directive} directive requires a positive integer argument");
            return Err(Diagnostic::error(number.span(), message));
        };
        let mut renumbering = LineDirective { line, ..self.current_numbering() };
        let name = self.next();
        if name.kind != TokenKind::End {
            let invalid = || Diagnostic::error(name.span(), format!("invalid filename for {directive} directive"));
            renumbering.name = FileName::new(&self.string_bytes(&[name]).ok_or_else(invalid)?).into();
        }
        Ok(renumbering)
    }

    /// A directive for the next line that would change nothing.
    pub(super) fn current_numbering(&self) -> LineDirective {
        let file = self.sources.file(self.file.id);
        let offset = self.file.lexer.next_line_offset();
        LineDirective {
            offset,
            line: self.sources.presumed_position(file.start.advanced(offset)).map_or(1, |position| position.line),
            name: file.line_directive_at(offset).map_or(&file.name, |directive| &directive.name).clone(),
            is_system_header: self.file.is_system_header,
            is_included: self.file.marker_depth > 0,
        }
    }

    /// Makes `directive` apply from the next line on.
    pub(super) fn renumber(&mut self, directive: LineDirective) {
        self.end_directive();
        let offset = self.file.lexer.next_line_offset();
        self.file.is_system_header = directive.is_system_header;
        self.sources.add_line_directive(self.file.id, LineDirective { offset, ..directive });
        self.record(EventKind::Renumber, self.sources.file(self.file.id).start.advanced(offset));
    }
}
