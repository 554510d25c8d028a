//! The syntax tree: what was written, with no name resolved and no type worked out.
//!
//! Nodes are `Copy` and live in an arena. A node's `span` covers all of its tokens; punctuation that
//! diagnostics or debug information point at keeps a `Location` of its own. The parser has already
//! reported the fault behind each `Error` node.

mod declaration;
mod expression;
mod statement;

pub use declaration::*;
pub use expression::*;
pub use statement::*;

use crate::preprocess::Pragma;
use crate::source::{Span, Symbol};

/// An identifier, or the undecoded spelling of a literal.
#[derive(Clone, Copy, Debug)]
pub struct Name {
    pub symbol: Symbol,
    pub span: Span,
}

/// One or more adjacent string literals, each with its prefix and quotes.
pub type Strings<'a> = &'a [Name];

#[derive(Clone, Copy, Debug)]
pub enum ExternalDeclaration<'a> {
    Declaration(&'a Declaration<'a>),
    Function(&'a FunctionDefinition<'a>),
    StaticAssert(&'a StaticAssert<'a>),
    /// `asm("...");` at file scope.
    Asm(Strings<'a>),
    Pragma(&'a Pragma),
    /// A function of a system header, whose declaration comes only if something names it.
    Postponed(Symbol),
    /// A lone `;`.
    Empty(Span),
    Error,
}

/// One attribute out of `__attribute__((...))` or `[[...]]`.
#[derive(Clone, Copy, Debug)]
pub struct Attribute<'a> {
    pub syntax: AttributeSyntax,
    /// The `gnu` of `[[gnu::packed]]`.
    pub scope: Option<Name>,
    /// As written, so with any surrounding `__`. It may be a keyword, such as `const`.
    pub name: Name,
    /// An argument that is a lone identifier is [`ExprKind::Identifier`], even if it names a type.
    /// One that is no expression is [`ExprKind::Tokens`].
    pub arguments: &'a [Expr<'a>],
    pub has_parentheses: bool,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttributeSyntax {
    Gnu,
    Standard,
}

pub type Attributes<'a> = &'a [Attribute<'a>];

/// The parser finds some misplaced lists, and leaves those among specifiers to the next phase.
pub const MISPLACED_ATTRIBUTES: &str = "an attribute list cannot stand here";
