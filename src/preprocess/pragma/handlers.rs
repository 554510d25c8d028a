//! Reads `#pragma` and `_Pragma` (C23 6.10.8), and obeys those that concern the preprocessor and diagnostics.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::preprocess::lexer::Lexer;
use crate::preprocess::macros::{MacroId, spell};
use crate::preprocess::output::EventKind;
use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{Token, TokenKind};
use crate::source::{Diagnostic, FileText, LineDirective, Severity, Span, Symbol, Warning, WarningSettings};
use crate::target::ObjectFormat;

/// What earlier pragmas have set or pushed.
#[derive(Default)]
pub(in crate::preprocess) struct PragmaState {
    macros: FxHashMap<Symbol, Vec<Option<MacroId>>>,
    warnings: Vec<WarningSettings>,
    pub poisoned: FxHashSet<Symbol>,
    pub pack: Option<u32>,
    /// Each earlier value, with the label that it was pushed under.
    pub pack_stack: Vec<(Option<Symbol>, Option<u32>)>,
    pub visibility_stack: Vec<Symbol>,
    pub target_stack: Vec<Symbol>,
}

impl Preprocessor<'_> {
    pub(in crate::preprocess) fn pragma_directive(&mut self, hash: Token) -> Result<(), Diagnostic> {
        let tokens = self.rest_of_line();
        self.pragma(&tokens, hash)
    }

    /// `_Pragma("...")`. In an argument it is left alone, to take effect wherever the argument ends up.
    pub(in crate::preprocess) fn pragma_operator(&mut self, name: Token) -> Option<Token> {
        if self.expander.call_depth > 0 || self.file.lexer.in_directive {
            return Some(name);
        }
        let outcome = self.nested(name, |this| this.destringized_operand(name));
        if let Err(error) = outcome.and_then(|tokens| self.pragma(&tokens, name)) {
            self.report(error);
        }
        None
    }

    fn destringized_operand(&mut self, name: Token) -> Result<Vec<Token>, Diagnostic> {
        let mut expect = |kind| {
            let token = self.next();
            if token.kind != kind {
                return Err(Diagnostic::error(name.span(), "_Pragma takes a parenthesized string literal"));
            }
            Ok(token)
        };
        expect(TokenKind::LeftParen)?;
        let string = expect(TokenKind::String)?;
        expect(TokenKind::RightParen)?;
        let text = Arc::new(FileText::new(destringize(self.spelling(string))));
        let mut lexer = Lexer::new(text, name.location, self.rules);
        let tokens = std::iter::repeat_with(|| lexer.next(&mut self.interner, &mut Vec::new()));
        let relocate = |token| Token { location: name.location, length: name.length, ..token };
        Ok(tokens.take_while(|token| token.kind != TokenKind::End).map(relocate).collect())
    }

    fn pragma(&mut self, tokens: &[Token], introducer: Token) -> Result<(), Diagnostic> {
        let Some(span) = tokens.first().map(|first| first.span()) else { return Ok(()) };
        let interner = self.interner.shared();
        let word = |at: usize| tokens.get(at).map_or("", |token| interner.text(token.symbol));
        let first = word(0);
        let second = word(1);
        if let ("GCC" | "clang", "poison") = (first, second) {
            return self.poison(&tokens[2..]);
        }
        for &token in tokens {
            self.check_poison(token);
        }
        match (first, second) {
            ("once", _) => return self.pragma_once(span),
            ("push_macro", _) => return self.push_or_pop_macro(&tokens[1..], span, true),
            ("pop_macro", _) => return self.push_or_pop_macro(&tokens[1..], span, false),
            ("GCC" | "clang", "system_header") => return self.system_header(span),
            ("clang", "deprecated") => return self.deprecate_macro(&tokens[2..], span),
            _ => {}
        }
        let tokens = &self.with_operand_expanded(first, second, tokens);
        if self.context.text_output {
            let line = [b"#pragma ", &spell(tokens.iter().copied(), &self.interner)[..]].concat();
            self.record(EventKind::Directive(line), introducer.location);
        }
        match (first, second) {
            ("GCC" | "clang", "diagnostic") => self.diagnostic_pragma(&tokens[2..], span),
            ("message", _) => self.message(&tokens[1..], span, Some(Warning::PragmaMessage)),
            ("GCC", "warning") => self.message(&tokens[2..], span, Some(Warning::PragmaMessage)),
            ("GCC", "error") => self.message(&tokens[2..], span, None),
            _ if self.context.text_output => Ok(()),
            _ => self.language_pragma(first, second, tokens),
        }
    }

    /// Expands the macros in the pragmas that allow them. `-E` prints the result, since its text has no macros left.
    fn with_operand_expanded(&mut self, first: &str, second: &str, tokens: &[Token]) -> Vec<Token> {
        let name_length = match (first, second) {
            ("pack" | "message" | "ms_struct" | "weak" | "redefine_extname" | "unroll", _) => 1,
            ("comment", _) if self.context.target.object_format == ObjectFormat::Elf => 1,
            ("GCC", "warning" | "error" | "unroll") | ("clang", "attribute" | "loop" | "fp") => 2,
            _ => tokens.len(),
        };
        let mut buffer = tokens.to_vec();
        let operand = self.expand_in_isolation(&mut buffer, name_length..tokens.len());
        [&tokens[..name_length], &buffer[operand]].concat()
    }

    fn pragma_once(&mut self, span: Span) -> Result<(), Diagnostic> {
        let Some(found) = self.file.header else {
            return Err(Diagnostic::warning(Warning::PragmaOnceOutsideHeader, span, "#pragma once in main file"));
        };
        self.headers.mark_once(found.header);
        Ok(())
    }

    fn system_header(&mut self, span: Span) -> Result<(), Diagnostic> {
        if self.file.header.is_none() {
            return Err(Diagnostic::warning(
                Warning::IgnoredPragmas,
                span,
                "#pragma system_header ignored in main file",
            ));
        }
        self.renumber(LineDirective { is_system_header: true, ..self.current_numbering() });
        Ok(())
    }

    fn push_or_pop_macro(&mut self, operand: &[Token], span: Span, is_push: bool) -> Result<(), Diagnostic> {
        let malformed = || Diagnostic::error(span, "this pragma requires a parenthesized string");
        let name = inside_parentheses(operand).and_then(|string| self.string_value(string)).ok_or_else(malformed)?;
        let symbol = self.interner.intern(name.as_bytes());
        let stack = self.pragma_state.macros.entry(symbol).or_default();
        if is_push {
            stack.push(self.macros.find(symbol));
        } else if let Some(definition) = stack.pop() {
            // A poisoned name must stay a macro, or the fast path would let it through.
            if definition.is_some() || !self.pragma_state.poisoned.contains(&symbol) {
                self.macros.bind(symbol, definition);
            }
        } else {
            let message = format!("pragma pop_macro could not pop '{name}', no matching push_macro");
            self.warn(Warning::IgnoredPragmas, span, message);
        }
        Ok(())
    }

    fn deprecate_macro(&mut self, operand: &[Token], span: Span) -> Result<(), Diagnostic> {
        let id = inside_parentheses(operand).and_then(|inner| self.macros.find(inner.first()?.symbol));
        let id = id.ok_or_else(|| Diagnostic::error(span, "expected the name of a defined macro in parentheses"))?;
        self.macros.definitions[id].is_deprecated = true;
        Ok(())
    }

    fn message(&self, operand: &[Token], span: Span, warning: Option<Warning>) -> Result<(), Diagnostic> {
        let text = self.string_value(inside_parentheses(operand).unwrap_or(operand));
        Err(match (text, warning) {
            (Some(text), Some(warning)) => Diagnostic::warning(warning, span, text),
            (Some(text), None) => Diagnostic::error(span, text),
            (None, _) => Diagnostic::error(span, "this pragma requires a string"),
        })
    }

    fn diagnostic_pragma(&mut self, operand: &[Token], span: Span) -> Result<(), Diagnostic> {
        let ignore = |problem: &str| {
            Diagnostic::warning(Warning::DiagnosticPragma, span, format!("pragma diagnostic {problem}"))
        };
        let mut settings = self.policy.latest().clone();
        match operand.first().map_or(&b""[..], |&action| self.spelling(action)) {
            b"push" => {
                self.pragma_state.warnings.push(settings);
                return Ok(());
            }
            b"pop" => {
                settings =
                    self.pragma_state.warnings.pop().ok_or_else(|| ignore("pop could not pop, no matching push"))?
            }
            action => {
                let severity = match action {
                    b"ignored" => None,
                    b"warning" => Some(Severity::Warning),
                    b"error" | b"fatal" => Some(Severity::Error),
                    _ => return Err(ignore("expected 'error', 'warning', 'ignored', 'fatal', 'push', or 'pop'")),
                };
                let option = self.string_value(&operand[1..]).unwrap_or_default();
                let flag =
                    option.strip_prefix("-W").ok_or_else(|| ignore("expected option name (e.g. \"-Wundef\")"))?;
                if !settings.set(flag, severity) {
                    let message = format!("unknown warning group '{option}', ignored");
                    return Err(Diagnostic::warning(Warning::UnknownWarningOption, operand[1].span(), message));
                }
            }
        }
        self.policy.change_at(span.start, settings, self.sources.map());
        Ok(())
    }
}

pub(super) fn inside_parentheses(tokens: &[Token]) -> Option<&[Token]> {
    match tokens {
        [open, inner @ .., close] if open.kind == TokenKind::LeftParen && close.kind == TokenKind::RightParen => {
            Some(inner)
        }
        _ => None,
    }
}

/// The text of a string literal with `\"` and `\\` undone (C23 6.10.10).
fn destringize(literal: &[u8]) -> Vec<u8> {
    let start = literal.iter().position(|&byte| byte == b'"').map_or(0, |quote| quote + 1);
    let mut bytes = literal[..literal.len() - 1].iter().skip(start).copied().peekable();
    let mut text = Vec::new();
    while let Some(byte) = bytes.next() {
        let is_undone_escape = byte == b'\\' && matches!(bytes.peek(), Some(b'"' | b'\\'));
        text.extend(if is_undone_escape { bytes.next() } else { Some(byte) });
    }
    text
}
