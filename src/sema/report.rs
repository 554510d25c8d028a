//! The ways in which every part of analysis reports.

use std::cell::Cell;
use std::fmt::Display;

use crate::options::{Dialect, Standard};
use crate::sema::types::{Type, Types};
use crate::source::{Diagnostic, Diagnostics, Interner, Location, Span, Symbol, Warning};

/// The diagnostics so far, with what decides their words and whether they are shown.
pub(super) struct Reporter<'a> {
    pub diagnostics: Diagnostics,
    pub interner: &'a Interner,
    pub dialect: &'a Dialect,
    /// Whether an enclosing `__extension__` hushes `-pedantic`.
    pub is_in_extension: bool,
    /// How many unknown names there have been, whether or not their messages were shown.
    pub guess_count: Cell<usize>,
}

impl<'a> Reporter<'a> {
    pub fn text(&self, name: Symbol) -> &'a str {
        self.interner.text(name)
    }

    pub fn is_at_least(&self, standard: Standard) -> bool {
        self.dialect.standard >= standard
    }

    #[cold]
    pub fn add(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.report(diagnostic);
    }

    #[cold]
    pub fn error(&mut self, span: impl Into<Span>, message: impl Into<String>) {
        self.add(Diagnostic::error(span, message));
    }

    /// Reports an error, for a function that then has no result.
    #[cold]
    pub fn refuse<T>(&mut self, span: Span, message: impl Into<String>) -> Option<T> {
        self.error(span, message);
        None
    }

    /// Reports an error, and gives the type that stops it from cascading.
    #[cold]
    pub fn invalid_type(&mut self, span: impl Into<Span>, message: impl Into<String>) -> Type {
        self.error(span, message);
        Type::ERROR
    }

    /// Reports an error that is a clash with something declared before.
    #[cold]
    pub fn conflict(&mut self, span: Span, message: impl Into<String>, earlier: Span) {
        let error = Diagnostic::error(span, message);
        self.add(if earlier.is_none() { error } else { error.with_note(earlier, "the earlier one is here") });
    }

    /// The message is formatted only if it will be shown.
    pub fn warn(&mut self, warning: Warning, span: impl Into<Span>, message: impl Display) {
        let span = span.into();
        if self.is_enabled(warning, span.start) {
            self.add(Diagnostic::warning(warning, span, message.to_string()));
        }
    }

    pub fn is_enabled(&self, warning: Warning, location: Location) -> bool {
        self.diagnostics.is_enabled(warning, location)
    }

    /// Notes something that ISO C lacks, for `-pedantic`.
    pub fn extension(&mut self, warning: Warning, span: impl Into<Span>, message: impl Display) {
        if !self.is_in_extension {
            self.warn(warning, span, message);
        }
    }

    /// Notes a feature that the chosen edition of C does not have yet.
    pub fn feature(&mut self, since: Standard, span: impl Into<Span>, feature: &str) {
        if !self.is_at_least(since) {
            let warning = match since {
                Standard::C23 => Warning::C23Extension,
                Standard::C11 => Warning::C11Extension,
                _ => Warning::C99Extension,
            };
            self.extension(warning, span, format_args!("{feature} is a {since:?} extension"));
        }
    }

    /// Reports `message` about the type unless it is complete. The type's spelling follows the message.
    #[inline]
    pub fn require_complete(&mut self, types: &Types, ty: Type, span: impl Into<Span>, message: impl Display) -> bool {
        types.is_complete(ty) || {
            self.report_incomplete(types, ty, span.into(), &message);
            false
        }
    }

    #[cold]
    fn report_incomplete(&mut self, types: &Types, ty: Type, span: Span, message: &dyn Display) {
        let error = Diagnostic::error(span, format!("{message} {}", types.quote(ty, self.interner)));
        self.add(match types.tag_span(ty) {
            Some(declaration) => error.with_note(declaration, "it is declared here, but not yet defined"),
            None => error,
        });
    }

    pub fn late_attribute(&mut self, span: Span, definition: Span) {
        let message = "an attribute is ignored here, because it must precede the definition";
        let warning = Diagnostic::warning(Warning::IgnoredAttributes, span, message);
        self.add(warning.with_note(definition, "the definition is here"));
    }

    pub fn duplicate_specifier(&mut self, span: Span) {
        self.warn(Warning::DuplicateDeclSpecifier, span, "duplicate declaration specifier");
    }

    pub fn implicit_int(&mut self, span: Span) {
        if self.is_at_least(Standard::C23) {
            self.error(span, "a type specifier is required for all declarations");
        } else if self.is_at_least(Standard::C99) {
            self.warn(Warning::ImplicitInt, span, "type specifier missing; C99 and later do not default to 'int'");
        } else {
            self.warn(Warning::ImplicitIntInC89, span, "type specifier missing, defaults to 'int'");
        }
    }
}
