//! `#line` (C23 6.10.6) and GNU's line markers, which give the lines after them another number and file name.

use std::sync::Arc;

use crate::preprocess::output::EventKind;
use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{Token, TokenKind};
use crate::source::{Diagnostic, FileName, LineDirective};

impl Preprocessor<'_> {
    /// `#line NUMBER "NAME"`
    pub(super) fn line(&mut self) -> Result<(), Diagnostic> {
        let number = self.next();
        let mut directive = self.numbering_from(number, "#line")?;
        if let Some(name) = self.optional_file_name("#line")? {
            directive.name = name;
        }
        self.expect_line_end("line");
        self.renumber(directive);
        Ok(())
    }

    /// `# NUMBER "NAME" FLAGS`. In this order, 1 enters a header or 2 leaves one, 3 marks a system header, and 4 means
    /// something only to C++.
    pub(super) fn line_marker(&mut self, number: Token) -> Result<(), Diagnostic> {
        let mut directive = self.numbering_from(number, "line marker")?;
        let Some(name) = self.optional_file_name("line marker")? else {
            self.renumber(directive);
            return Ok(());
        };
        let current_name = std::mem::replace(&mut directive.name, name);
        directive.is_system_header = false;
        let mut allowed_flags: &[&str] = &["1", "2", "3"];
        for token in self.rest_of_line() {
            let flag = self.interner.text(token.symbol);
            allowed_flags = match flag {
                _ if !allowed_flags.contains(&flag) => {
                    return Err(Diagnostic::error(token.span(), "invalid flag line marker directive"));
                }
                "1" => {
                    self.file.marker_includers.push(current_name.clone());
                    &["3"]
                }
                "2" => {
                    let Some(includer) = self.file.marker_includers.pop() else {
                        let message = "invalid line marker flag '2': cannot pop empty include stack";
                        return Err(Diagnostic::error(token.span(), message));
                    };
                    if directive.name.is_empty() {
                        directive.name = includer;
                    }
                    &["3"]
                }
                "3" => {
                    directive.is_system_header = true;
                    &["4"]
                }
                _ => &[],
            };
        }
        directive.is_included = !self.file.marker_includers.is_empty();
        self.renumber(directive);
        Ok(())
    }

    /// A directive that gives the next line this number.
    fn numbering_from(&self, number: Token, directive: &str) -> Result<LineDirective, Diagnostic> {
        match self.interner.text(number.symbol).replace('\'', "").parse() {
            Ok(line) if number.kind == TokenKind::Number => Ok(LineDirective { line, ..self.current_numbering() }),
            _ => {
                let message = format!("{directive} directive requires a positive integer argument");
                Err(Diagnostic::error(number.span(), message))
            }
        }
    }

    fn optional_file_name(&mut self, directive: &str) -> Result<Option<Arc<FileName>>, Diagnostic> {
        let token = self.next();
        if token.kind == TokenKind::End {
            return Ok(None);
        }
        match self.string_bytes(&[token]) {
            Some(name) => Ok(Some(Arc::new(FileName::new(&name)))),
            None => Err(Diagnostic::error(token.span(), format!("invalid filename for {directive} directive"))),
        }
    }

    /// A directive for the next line that would change nothing.
    pub(in crate::preprocess) fn current_numbering(&self) -> LineDirective {
        let file = self.sources.map().file(self.file.id);
        let offset = self.file.lexer.next_line_offset();
        LineDirective {
            offset,
            line: self.sources.map().presumed_position(file.start.advanced(offset)).map_or(1, |position| position.line),
            name: file.line_directive_at(offset).map_or(&file.name, |directive| &directive.name).clone(),
            is_system_header: self.file.is_system_header,
            is_included: !self.file.marker_includers.is_empty(),
        }
    }

    /// Makes `directive` apply from the next line on.
    pub(in crate::preprocess) fn renumber(&mut self, directive: LineDirective) {
        self.end_directive();
        let offset = self.file.lexer.next_line_offset();
        self.file.is_system_header = directive.is_system_header;
        self.sources.map().add_line_directive(self.file.id, LineDirective { offset, ..directive });
        self.record(EventKind::Renumber, self.sources.map().file(self.file.id).start.advanced(offset));
    }
}
