//! The bounds that keep every walk over the syntax tree within the stack. See `docs/limits.md`.

use crate::source::{Diagnostic, Span};

/// Clang's own limit is 256 of each kind of bracket.
pub(super) const MAX_BRACKETS: i32 = 1024;
pub(super) const MAX_NESTING: u32 = 5000;
pub(super) const MAX_OPERATORS: u32 = 100_000;
pub(super) const MAX_IF_ARMS: usize = 100_000;
pub(super) const MAX_DERIVATIONS: usize = 1024;

/// How many tokens the grammar may be given in all, for a unit of `token_count`.
/// Real code needs little more than one pass.
pub(super) fn parsing_budget(token_count: usize) -> usize {
    16 * token_count + (1 << 23)
}

/// A limit, and the index of the token that goes past it.
pub(super) type LimitExceeded = (Limit, u32);

#[derive(Clone, Copy)]
pub(super) enum Limit {
    /// Brackets inside brackets.
    Brackets,
    /// Statements inside statements, and operands that are not at the left of their operator.
    Nesting,
    /// Binary and postfix operators in one expression.
    Operators,
    /// The arms of an `else if` chain, with those before it in the chains around it.
    IfArms,
    /// Pointers, arrays and functions in one declarator.
    Derivations,
    /// Parsing again, which each scope that changes a typedef name asks of the scopes inside it.
    Reparsing,
    /// One of the preprocessor's, whose own error is the one that is shown.
    Preprocessing,
}

impl Limit {
    pub fn diagnostic(self, span: Span) -> Diagnostic {
        let message = match self {
            Limit::Brackets => format!("brackets are nested more than {MAX_BRACKETS} deep"),
            Limit::Nesting => format!("statements and expressions are nested more than {MAX_NESTING} deep"),
            Limit::Operators => format!("this expression has more than {MAX_OPERATORS} operators"),
            Limit::IfArms => format!("this chain of 'else if' has more than {MAX_IF_ARMS} arms"),
            Limit::Derivations => format!("this declarator has more than {MAX_DERIVATIONS} levels"),
            Limit::Reparsing => "too many nested scopes declare or hide typedef names".to_owned(),
            Limit::Preprocessing => "the input ends early".to_owned(),
        };
        Diagnostic::fatal(span, message)
    }
}
