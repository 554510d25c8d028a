//! `#if` and its family (C23 6.10.2), and the search for include guards.
//!
//! A header whose whole text lies in one `#ifndef NAME` group is not opened again while `NAME` is defined.

use smallvec::SmallVec;

use super::expression::evaluate;
use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{Token, TokenKind};
use crate::source::{Diagnostic, Span, Symbol, Warning};

/// An `#if` whose `#endif` is still to come.
pub(in crate::preprocess) struct Conditional {
    span: Span,
    has_else: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::preprocess) enum GuardSearch {
    /// The file has had no conditional yet.
    NotStarted,
    /// The file began with a test that this macro is undefined, and that group is still open.
    Inside(Symbol),
    Found(Symbol),
    Failed,
}

/// The outcome of a condition.
#[derive(Default)]
struct Condition {
    holds: bool,
    /// The macro, if the condition says only that it is not defined.
    undefined_macro: Option<Symbol>,
}

impl Preprocessor<'_> {
    pub(super) fn open_conditional(&mut self, hash: Token, name: Token) -> Result<(), Diagnostic> {
        let condition = self.condition(name);
        if self.file.guard == GuardSearch::NotStarted {
            self.file.guard = match condition.undefined_macro {
                Some(guard) if self.file.lexer.is_first_token(hash.location) => GuardSearch::Inside(guard),
                _ => GuardSearch::Failed,
            };
        }
        self.file.conditionals.push(Conditional { span: name.span(), has_else: false });
        if condition.holds { Ok(()) } else { self.skip_groups(false) }
    }

    /// An `#elif` or `#else` after a group that was kept: every remaining group is skipped.
    pub(super) fn leave_taken_group(&mut self, name: Token) -> Result<(), Diagnostic> {
        self.begin_alternative(name)?;
        if self.spelling(name) == b"else" {
            self.expect_line_end("else");
        }
        self.skip_groups(true)
    }

    pub(super) fn close_conditional(&mut self, name: Token) -> Result<(), Diagnostic> {
        self.file.conditionals.pop().ok_or_else(|| Diagnostic::error(name.span(), "#endif without #if"))?;
        self.expect_line_end("endif");
        if let GuardSearch::Inside(guard) = self.file.guard
            && self.file.conditionals.is_empty()
        {
            self.end_directive();
            self.file.guard =
                if self.file.lexer.peek().is_none() { GuardSearch::Found(guard) } else { GuardSearch::Failed };
        }
        Ok(())
    }

    pub(in crate::preprocess) fn check_conditionals_are_closed(&mut self) {
        while let Some(open) = self.file.conditionals.pop() {
            self.report(Diagnostic::error(open.span, "unterminated conditional directive").with_help("add an #endif"));
        }
    }

    fn begin_alternative(&mut self, name: Token) -> Result<(), Diagnostic> {
        let directive = self.interner.text(name.symbol);
        let fail = |problem| Diagnostic::error(name.span(), format!("#{directive} {problem}"));
        let conditional = self.file.conditionals.last_mut().ok_or_else(|| fail("without #if"))?;
        let is_else = directive == "else";
        if conditional.has_else {
            self.report(fail("after #else"));
        } else if is_else {
            conditional.has_else = true;
        }
        if self.file.conditionals.len() == 1 {
            self.file.guard = GuardSearch::Failed;
        }
        Ok(())
    }

    /// Skips lines up to the `#endif`, or up to a group whose condition holds unless one `was_taken` already.
    fn skip_groups(&mut self, was_taken: bool) -> Result<(), Diagnostic> {
        let depth = self.file.conditionals.len();
        loop {
            self.discard_pending();
            self.file.lexer.skip_to_conditional();
            if self.lex().kind == TokenKind::End {
                return Ok(());
            }
            if !matches!(self.file.lexer.peek(), Some(b'i' | b'e')) {
                continue;
            }
            let name = self.lex_unchecked();
            let is_nested = self.file.conditionals.len() > depth;
            match self.spelling(name) {
                b"if" | b"ifdef" | b"ifndef" => {
                    self.file.conditionals.push(Conditional { span: name.span(), has_else: false })
                }
                b"endif" if is_nested => self.file.conditionals.truncate(self.file.conditionals.len() - 1),
                b"endif" => return self.close_conditional(name),
                directive @ (b"else" | b"elif" | b"elifdef" | b"elifndef") => {
                    let is_else = directive == b"else";
                    self.begin_alternative(name)?;
                    if !is_nested && is_else {
                        self.expect_line_end("else");
                    }
                    if !is_nested && !was_taken && (is_else || self.condition(name).holds) {
                        return Ok(());
                    }
                }
                b"elsif" | b"elseif" if !self.is_assembly() => {
                    let message = "invalid preprocessing directive, did you mean '#elif'?";
                    self.warn(Warning::UnknownDirective, name.span(), message);
                }
                _ => {}
            }
        }
    }

    /// Reads the condition of the directive `name`. One with an error does not hold.
    fn condition(&mut self, name: Token) -> Condition {
        let outcome = match self.spelling(name) {
            b"ifdef" | b"elifdef" => self.definition_test("ifdef", true),
            b"ifndef" | b"elifndef" => self.definition_test("ifndef", false),
            _ => self.expression_test(),
        };
        self.ok_or_report(outcome).unwrap_or_default()
    }

    fn definition_test(&mut self, directive: &str, wanted: bool) -> Result<Condition, Diagnostic> {
        let name = self.macro_name()?;
        self.expect_line_end(directive);
        Ok(Condition { holds: self.is_defined(name)? == wanted, undefined_macro: (!wanted).then_some(name.symbol) })
    }

    fn expression_test(&mut self) -> Result<Condition, Diagnostic> {
        let mut tokens = SmallVec::<[Token; 32]>::new();
        let mut tested_macro = None;
        while tokens.last().is_none_or(|last| last.kind != TokenKind::End) {
            let mut token = self.next();
            if token.symbol == self.macros.defined {
                let name = self.operand_of_defined()?;
                tested_macro = Some(name.symbol);
                token = self.make_token(TokenKind::Number, if self.is_defined(name)? { b"1" } else { b"0" }, token);
            }
            tokens.push(token);
        }
        let is_negated_test = matches!(tokens[..], [not, _, _] if not.kind == TokenKind::Bang)
            && !tokens.iter().any(|token| token.location.is_from_macro());
        let holds = self.evaluate(&tokens)? != 0;
        Ok(Condition { holds, undefined_macro: tested_macro.filter(|_| is_negated_test) })
    }

    /// The value of an expanded expression that ends with an end token.
    pub(in crate::preprocess) fn evaluate(&mut self, tokens: &[Token]) -> Result<i128, Diagnostic> {
        let mut warnings = Vec::new();
        let warns_of_names = !self.file.is_system_header && self.is_enabled(Warning::Undef, tokens[0].location);
        let value = evaluate(tokens, self, warns_of_names, &mut warnings);
        for warning in warnings {
            self.report(warning);
        }
        value
    }

    fn is_defined(&self, name: Token) -> Result<bool, Diagnostic> {
        let is_defined = self.macros.find(name.symbol).is_some();
        if !is_defined && self.has_partial_intrinsics {
            self.refuse_test_of_intrinsic(name)?;
        }
        Ok(is_defined)
    }

    fn operand_of_defined(&mut self) -> Result<Token, Diagnostic> {
        let first = self.next_unexpanded();
        let has_parentheses = first.kind == TokenKind::LeftParen;
        let name = if has_parentheses { self.next_unexpanded() } else { first };
        if name.kind != TokenKind::Identifier {
            return Err(Diagnostic::error(name.span(), "macro name must be an identifier"));
        }
        if has_parentheses && self.next_unexpanded().kind != TokenKind::RightParen {
            return Err(Diagnostic::error(name.span().after(), "missing ')' after 'defined'"));
        }
        Ok(name)
    }
}
