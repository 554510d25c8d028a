//! The bounds that keep every walk over the syntax tree within the stack. See `docs/limits.md`.

use crate::source::{Diagnostic, Span};

/// Clang's own limit is 256 of each kind of bracket.
pub(super) const MAX_BRACKETS: i32 = 1024;
pub(super) const MAX_NESTING: u32 = 5000;
pub(super) const MAX_OPERATORS: u32 = 100_000;
pub(super) const MAX_DERIVATIONS: usize = 1024;

#[derive(Clone, Copy)]
pub(super) enum Limit {
    /// Brackets inside brackets.
    Brackets,
    /// Statements inside statements, and operands that are not at the left of their operator.
    Nesting,
    /// Binary and postfix operators in one expression.
    Operators,
    /// Pointers, arrays and functions in one declarator.
    Derivations,
}

impl Limit {
    pub fn diagnostic(self, span: Span) -> Diagnostic {
        let message = match self {
            Limit::Brackets => format!("brackets are nested more than {MAX_BRACKETS} deep"),
            Limit::Nesting => format!("statements and expressions are nested more than {MAX_NESTING} deep"),
            Limit::Operators => format!("this expression has more than {MAX_OPERATORS} operators"),
            Limit::Derivations => format!("this declarator has more than {MAX_DERIVATIONS} levels"),
        };
        Diagnostic::fatal(span, message)
    }
}
