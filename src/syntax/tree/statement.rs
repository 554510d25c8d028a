//! Statements (C23 6.8). Chains of labels and of `else if` are lists, so that long is not deep.

use super::{Attributes, Declaration, Expr, Name, StaticAssert, Strings};
use crate::preprocess::Pragma;
use crate::source::{Location, Span};

#[derive(Clone, Copy, Debug)]
pub struct Block<'a> {
    pub items: &'a [Stmt<'a>],
    pub close: Location,
    pub span: Span,
}

/// A statement or any other block item. Its keyword is at the start of the span. As in clang, the
/// span of a `do`, `goto` or `asm` statement ends before its `;`, which debug information relies on.
#[derive(Clone, Copy, Debug)]
pub struct Stmt<'a> {
    pub kind: StmtKind<'a>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum StmtKind<'a> {
    /// A lone `;`, or the nothing between a label and a closing brace.
    Null,
    Expr(&'a Expr<'a>),
    Block(&'a Block<'a>),
    Declaration(&'a Declaration<'a>),
    StaticAssert(&'a StaticAssert<'a>),
    /// `__label__ a, b;`
    LocalLabels(&'a [Name]),
    Pragma(&'a Pragma),
    /// The statement is not labeled itself. In a block it may be a declaration.
    Labeled {
        labels: &'a [Label<'a>],
        statement: &'a Stmt<'a>,
    },
    /// For example `[[fallthrough]];`
    Attributed {
        attributes: Attributes<'a>,
        statement: &'a Stmt<'a>,
    },
    /// The `if`, then each `else if`, then the last `else`.
    If {
        arms: &'a [IfArm<'a>],
        otherwise: Option<&'a Stmt<'a>>,
    },
    Switch {
        condition: &'a Expr<'a>,
        body: &'a Stmt<'a>,
    },
    While {
        condition: &'a Expr<'a>,
        body: &'a Stmt<'a>,
    },
    Do {
        body: &'a Stmt<'a>,
        condition: &'a Expr<'a>,
    },
    For(&'a For<'a>),
    Goto(Name),
    /// `goto *target;`
    IndirectGoto(&'a Expr<'a>),
    Continue,
    Break,
    Return(Option<&'a Expr<'a>>),
    Asm(&'a Asm<'a>),
    Error,
}

#[derive(Clone, Copy, Debug)]
pub struct Label<'a> {
    pub kind: LabelKind<'a>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum LabelKind<'a> {
    Named {
        name: Name,
        attributes: Attributes<'a>,
    },
    /// `case value:` or `case value ... last:`
    Case {
        value: &'a Expr<'a>,
        last: Option<&'a Expr<'a>>,
    },
    Default,
}

#[derive(Clone, Copy, Debug)]
pub struct IfArm<'a> {
    pub if_keyword: Location,
    pub condition: &'a Expr<'a>,
    pub body: Stmt<'a>,
}

#[derive(Clone, Copy, Debug)]
pub struct For<'a> {
    /// A null statement, an expression statement or a declaration.
    pub start: Stmt<'a>,
    pub condition: Option<&'a Expr<'a>>,
    pub step: Option<&'a Expr<'a>>,
    pub body: Stmt<'a>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Asm<'a> {
    pub is_volatile: bool,
    pub is_inline: bool,
    pub is_goto: bool,
    /// Whether there is no colon, in which case `%` has no meaning in the template.
    pub is_basic: bool,
    pub template: Strings<'a>,
    pub outputs: &'a [AsmOperand<'a>],
    pub inputs: &'a [AsmOperand<'a>],
    pub clobbers: &'a [Strings<'a>],
    pub labels: &'a [Name],
}

/// `[name] "constraint" (value)`
#[derive(Clone, Copy, Debug)]
pub struct AsmOperand<'a> {
    pub name: Option<Name>,
    pub constraint: Strings<'a>,
    pub value: Expr<'a>,
}
