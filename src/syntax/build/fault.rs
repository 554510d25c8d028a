//! Syntax errors: reads the punctuation that the grammar requires, and words the fault that it
//! matched where some was missing. Each error is placed on the line where clang places it.

use super::Builder;
use crate::preprocess::TokenKind;
use crate::source::{Diagnostic, Location, Span, Warning};
use crate::syntax::limits::Limit;
use crate::syntax::pairs::{Child, Children, Pair, Rule};
use crate::syntax::terminal::Terminal;

/// An error fewer than this many tokens after another is taken for an echo of it.
const TOKENS_TO_RECOVER: u32 = 2;

/// A longer token is not quoted in a message.
const LONGEST_QUOTE: usize = 40;

pub(in crate::syntax) fn is_fault(rule: Rule) -> bool {
    expectation(rule).is_some()
}

/// What should have stood where a fault rule matched.
fn expectation(rule: Rule) -> Option<&'static str> {
    Some(match rule {
        Rule::missing_expression => "an expression",
        Rule::missing_name => "a name",
        Rule::missing_type => "a type",
        Rule::missing_string => "a string literal",
        Rule::missing_tag => "a tag or '{'",
        Rule::missing_parameter => "a parameter",
        Rule::missing_statement | Rule::stray_statement => "a statement",
        Rule::missing_open_paren => "'('",
        Rule::missing_comma | Rule::semicolon_for_comma => "','",
        Rule::missing_equals => "'=' or another designator",
        Rule::missing_colon | Rule::missing_label_colon => "':'",
        Rule::missing_semicolon | Rule::missing_for_semicolon => "';'",
        Rule::missing_enumerator => "the name of an enumerator",
        Rule::missing_declarator => "a name to declare",
        Rule::missing_while => "the 'while' of a 'do' loop",
        Rule::missing_body => "the function's body",
        Rule::unclosed_paren => "')'",
        Rule::unclosed_bracket => "']'",
        Rule::unclosed_brace => "'}'",
        Rule::unclosed_enumerators => "',' or '}'",
        Rule::stray_declaration => "a declaration",
        Rule::stray_member => "the type of a member",
        _ => return None,
    })
}

impl Builder<'_, '_, '_> {
    /// Passes a required token, or reports the fault that stands in its place.
    #[inline]
    pub(super) fn expect(&mut self, children: &mut Children) -> Location {
        let index = children.position;
        if children.is_at_node() {
            self.fault(children.fault());
        } else {
            children.token();
        }
        self.location(index)
    }

    /// Passes the bracket that closes the one at `open`. Returns `None` if it is missing.
    #[inline]
    pub(super) fn close(&mut self, children: &mut Children, open: u32) -> Option<Location> {
        if children.is_at_node() {
            self.unclosed(children.fault(), open);
            return None;
        }
        Some(self.location(children.token()))
    }

    #[cold]
    fn unclosed(&mut self, fault: Pair, open: u32) {
        if !matches!(self.parser.terminal(open), Terminal::LeftParen | Terminal::LeftBracket | Terminal::LeftBrace) {
            // The opening bracket was missing too, and that error is enough.
            self.parser.recovered_at = self.parser.recovered_at.max(fault.start + 1);
        }
        let note = format!("to match this {}", self.describe(open));
        self.report(self.fault_diagnostic(fault).with_note(self.token_span(open), note), fault.start, fault.end);
    }

    /// Passes the `;` that ends `what`.
    #[inline]
    pub(super) fn semicolon(&mut self, children: &mut Children, what: &str) {
        if children.is_at_node() {
            self.missing_semicolon(children.fault(), what);
        } else {
            children.token();
        }
    }

    #[cold]
    pub(super) fn missing_semicolon(&mut self, fault: Pair, what: &str) {
        let next = fault.start;
        let is_extra_bracket = matches!(self.parser.terminal(next), Terminal::RightParen | Terminal::RightBracket)
            && self.parser.terminal(next + 1) == Terminal::Semicolon;
        let error = if is_extra_bracket {
            Diagnostic::error(self.token_span(next), format!("this {} closes nothing", self.describe(next)))
        } else {
            self.missing_before(next, format!("expected ';' after {what}"))
        };
        self.report(error, fault.start, fault.end);
    }

    /// Another declaration after a function's declarator shows that a `;` is missing, and anything else a `{`.
    #[cold]
    pub(super) fn after_function_declarator(&mut self, fault: Pair) {
        if self.parser.terminal(fault.start).is_specifier() {
            self.missing_semicolon(fault, "this declaration");
        } else {
            self.report(self.expectation_error("';' or the function's body", fault.start), fault.start, fault.end);
        }
    }

    /// Places an error about missing punctuation at the end of the token before `next`, which may be lines away.
    fn missing_before(&self, next: u32, message: String) -> Diagnostic {
        self.stray_token(next).unwrap_or_else(|| Diagnostic::error(self.token_span(next - 1).after(), message))
    }

    #[cold]
    pub(super) fn fault(&mut self, fault: Pair) {
        self.report(self.fault_diagnostic(fault), fault.start, fault.end);
        if fault.rule == Rule::stray_statement && self.parser.terminal(fault.start) == Terminal::Else {
            self.blame_missing_brace();
        }
    }

    fn fault_diagnostic(&self, fault: Pair) -> Diagnostic {
        let span = self.token_span(fault.start);
        let wanted = expectation(fault.rule).unwrap_or("';'");
        let after_previous = || format!("expected {wanted} after {}", self.describe(fault.start - 1));
        match (fault.rule, self.parser.terminal(fault.start)) {
            (Rule::stray_declaration, Terminal::RightBrace) => Diagnostic::error(span, "this '}' closes nothing"),
            (Rule::stray_statement, Terminal::Else) => Diagnostic::error(span, "this 'else' has no 'if'")
                .with_help("an 'if' takes one statement: check for missing braces, or a ';' after its condition"),
            (Rule::stray_declaration, _) if self.starts_statement(fault.start) => {
                Diagnostic::error(span, format!("{} cannot stand outside a function", self.describe(fault.start)))
            }
            (Rule::missing_for_semicolon | Rule::missing_semicolon, _) => self
                .expectation_error(wanted, fault.start)
                .with_help("the head of a 'for' loop has three parts, with a ';' after each of the first two"),
            (Rule::missing_comma | Rule::missing_tag, _) => self.missing_before(fault.start, after_previous()),
            (Rule::missing_label_colon, next) if next != Terminal::Semicolon => {
                self.missing_before(fault.start, after_previous())
            }
            _ => self.expectation_error(wanted, fault.start),
        }
    }

    /// A comma before something that only a statement can start is a mistyped `;`.
    pub(super) fn check_comma_operator_is_meant(&mut self, comma: u32) {
        if self.starts_statement(comma + 1) || self.parser.terminal(comma + 1) == Terminal::RightBrace {
            self.expected("';' at the end of this statement", comma);
        }
    }

    fn starts_statement(&self, index: u32) -> bool {
        use Terminal::{Break, Continue, Do, Else, For, Goto, If, Return, Switch, While};
        matches!(self.parser.terminal(index), If | Else | For | While | Do | Switch | Return | Break | Continue | Goto)
    }

    #[cold]
    pub(super) fn expected(&mut self, what: &str, index: u32) {
        self.report(self.expectation_error(what, index), index, index);
    }

    #[cold]
    pub(super) fn unexpected(&mut self, index: u32) {
        self.error(index, &format!("unexpected {}", self.describe(index)));
    }

    #[cold]
    pub(super) fn error(&mut self, index: u32, message: &str) {
        self.report(Diagnostic::error(self.token_span(index), message), index, index);
    }

    #[cold]
    pub(super) fn nested_function(&mut self, body: Pair) {
        let error = Diagnostic::error(self.token_span(body.start), "a function cannot be defined inside another")
            .with_help("check that the function before this one has its closing '}'");
        self.report(error, body.start, body.end);
        self.blame_missing_brace();
    }

    /// In a function that lacks a `}`, the error just reported shows where. What follows is out of place too.
    fn blame_missing_brace(&mut self) {
        if self.is_in_unclosed_function {
            self.parser.recovered_at = u32::MAX;
        }
    }

    #[cold]
    pub(super) fn warn(&mut self, warning: Warning, span: Span, message: &str) {
        self.diagnostics.report(Diagnostic::warning(warning, span, message));
    }

    #[cold]
    pub(super) fn refuse(&mut self, limit: Limit, index: u32) {
        self.diagnostics.report(limit.diagnostic(self.token_span(index)));
    }

    fn expectation_error(&self, what: &str, index: u32) -> Diagnostic {
        self.stray_token(index).unwrap_or_else(|| {
            Diagnostic::error(self.token_span(index), format!("expected {what}, found {}", self.describe(index)))
        })
    }

    /// The error for a token that could not be right anywhere, if that is what stands at `index`.
    fn stray_token(&self, index: u32) -> Option<Diagnostic> {
        let token = self.parser.tokens[index];
        let spelling = self.parser.interner.bytes(token.symbol);
        let message = match (token.kind, spelling.iter().find(|byte| matches!(byte, b'"' | b'\''))) {
            (TokenKind::Other, Some(b'"')) => "this string literal has no closing quote".to_owned(),
            (TokenKind::Other, Some(_)) if spelling.ends_with(b"''") => "this character constant is empty".to_owned(),
            (TokenKind::Other, Some(_)) => "this character constant has no closing quote".to_owned(),
            (TokenKind::Other | TokenKind::Hash | TokenKind::HashHash, _) => {
                format!("stray {} in the program", self.describe(index))
            }
            _ => return None,
        };
        Some(Diagnostic::error(token.span(), message))
    }

    pub(super) fn describe(&self, index: u32) -> String {
        let token = self.parser.tokens[index];
        let spelling = self.parser.interner.bytes(token.symbol);
        match token.kind {
            TokenKind::End => "the end of the file".to_owned(),
            TokenKind::String => "a string literal".to_owned(),
            _ if spelling.len() > LONGEST_QUOTE => "a long token".to_owned(),
            _ => format!("'{}'", String::from_utf8_lossy(spelling)),
        }
    }

    /// Reports a syntax error about the tokens `start..end`, unless it follows from the last one.
    pub(super) fn report(&mut self, diagnostic: Diagnostic, start: u32, end: u32) {
        self.fault_count += 1;
        if start >= self.parser.recovered_at {
            self.diagnostics.report(diagnostic);
        }
        self.parser.recovered_at = self.parser.recovered_at.max(end + TOKENS_TO_RECOVER);
    }

    /// Builds what stands between required parentheses. Returns `None` after any syntax error there.
    pub(super) fn in_parentheses<T>(
        &mut self,
        children: &mut Children,
        build: impl FnOnce(&mut Self, &mut Children) -> Option<T>,
    ) -> Option<T> {
        let open = children.position;
        let faults_before = self.fault_count;
        self.expect(children);
        let built = build(self, children);
        self.close(children, open);
        built.filter(|_| self.fault_count == faults_before)
    }

    /// Passes any `__extension__` keywords.
    pub(super) fn skip_extensions(children: &mut Children) {
        while children.peek() == Child::Token(Terminal::EXTENSION) {
            children.token();
        }
    }
}
