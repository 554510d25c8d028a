//! Expressions (C23 6.5) and initializers (C23 6.7.11).

use super::{Block, Name, Strings, TypeName};
use crate::source::{Location, Span, Symbol};

#[derive(Clone, Copy, Debug)]
pub struct Expr<'a> {
    pub kind: ExprKind<'a>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum ExprKind<'a> {
    Identifier(Symbol),
    /// The spelling of a preprocessing number.
    Number(Symbol),
    /// One or more bytes from `#embed`. In an initializer list each is an item of its own. Anywhere else they are
    /// operands of the comma operator, so the value is the last.
    Embed(&'a [u8]),
    /// The spelling of a character constant, with its prefix and quotes.
    Character(Symbol),
    String(Strings<'a>),
    /// `true` or `false`, where they are keywords.
    Bool(bool),
    Nullptr,
    FunctionName(FunctionNameKind),
    Parenthesized(&'a Expr<'a>),
    /// The operator is at the start of the span.
    Prefix {
        operator: PrefixOperator,
        operand: &'a Expr<'a>,
    },
    Postfix {
        operator: PostfixOperator,
        at: Location,
        operand: &'a Expr<'a>,
    },
    Infix {
        operator: InfixOperator,
        at: Location,
        left: &'a Expr<'a>,
        right: &'a Expr<'a>,
    },
    /// `=` has no `operator`; `+=` has `Add`.
    Assign {
        operator: Option<BinaryOperator>,
        at: Location,
        target: &'a Expr<'a>,
        value: &'a Expr<'a>,
    },
    Conditional(&'a Conditional<'a>),
    Cast {
        type_name: &'a TypeName<'a>,
        operand: &'a Expr<'a>,
    },
    Call(&'a Call<'a>),
    Subscript {
        base: &'a Expr<'a>,
        index: &'a Expr<'a>,
        open: Location,
    },
    Member(&'a Member<'a>),
    /// `sizeof x`, and the GNU `__alignof__ x`.
    MeasureExpr {
        measure: Measure,
        operand: &'a Expr<'a>,
    },
    MeasureType {
        measure: Measure,
        type_name: &'a TypeName<'a>,
    },
    CompoundLiteral {
        type_name: &'a TypeName<'a>,
        initializer: &'a InitializerList<'a>,
    },
    Generic(&'a Generic<'a>),
    /// `({ ... })`
    Statements(&'a Block<'a>),
    /// `&&label`
    LabelAddress(Name),
    VaArg {
        list: &'a Expr<'a>,
        type_name: &'a TypeName<'a>,
    },
    Offsetof(&'a Offsetof<'a>),
    TypesCompatible(&'a TypeName<'a>, &'a TypeName<'a>),
    /// `__builtin_choose_expr(condition, first, second)`
    Choose(&'a [Expr<'a>; 3]),
    ConvertVector {
        operand: &'a Expr<'a>,
        type_name: &'a TypeName<'a>,
    },
    BitCast {
        type_name: &'a TypeName<'a>,
        operand: &'a Expr<'a>,
    },
    /// `__builtin_available(macOS 14, *)`: each system, with the spelling of its version.
    Available(&'a [(Name, Name)]),
    /// An attribute's argument that is no expression. Only an unknown attribute may have one.
    Tokens,
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FunctionNameKind {
    /// `__func__`
    Func,
    /// `__FUNCTION__`
    Function,
    /// `__PRETTY_FUNCTION__`
    PrettyFunction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrefixOperator {
    Increment,
    Decrement,
    AddressOf,
    Dereference,
    Plus,
    Minus,
    Complement,
    Not,
    Real,
    Imaginary,
    Extension,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PostfixOperator {
    Increment,
    Decrement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InfixOperator {
    Binary(BinaryOperator),
    LogicalAnd,
    LogicalOr,
    Comma,
}

/// The operators that combine the values of both operands. The typed tree uses them too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOperator {
    Multiply,
    Divide,
    Remainder,
    Add,
    Subtract,
    ShiftLeft,
    ShiftRight,
    Less,
    Greater,
    LessEqual,
    GreaterEqual,
    Equal,
    NotEqual,
    BitAnd,
    BitXor,
    BitOr,
}

impl BinaryOperator {
    pub fn is_comparison(self) -> bool {
        use BinaryOperator::*;
        matches!(self, Less | Greater | LessEqual | GreaterEqual | Equal | NotEqual)
    }

    pub fn is_equality(self) -> bool {
        matches!(self, BinaryOperator::Equal | BinaryOperator::NotEqual)
    }

    pub fn is_shift(self) -> bool {
        matches!(self, BinaryOperator::ShiftLeft | BinaryOperator::ShiftRight)
    }

    pub fn spelling(self) -> &'static str {
        ["*", "/", "%", "+", "-", "<<", ">>", "<", ">", "<=", ">=", "==", "!=", "&", "^", "|"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Size,
    /// `_Alignof` and `alignof`
    Alignment,
    /// `__alignof__`
    PreferredAlignment,
}

#[derive(Clone, Copy, Debug)]
pub struct Conditional<'a> {
    pub condition: &'a Expr<'a>,
    pub question: Location,
    /// Missing in the GNU form `a ?: b`.
    pub then: Option<&'a Expr<'a>>,
    pub colon: Location,
    pub otherwise: &'a Expr<'a>,
}

#[derive(Clone, Copy, Debug)]
pub struct Call<'a> {
    pub callee: &'a Expr<'a>,
    pub open: Location,
    pub arguments: &'a [Expr<'a>],
    pub close: Location,
}

#[derive(Clone, Copy, Debug)]
pub struct Member<'a> {
    pub base: &'a Expr<'a>,
    pub is_arrow: bool,
    pub at: Location,
    pub name: Name,
}

#[derive(Clone, Copy, Debug)]
pub struct Generic<'a> {
    pub controlling: TypeOrExpr<'a>,
    pub associations: &'a [Association<'a>],
}

#[derive(Clone, Copy, Debug)]
pub struct Association<'a> {
    /// Missing for `default`.
    pub type_name: Option<&'a TypeName<'a>>,
    pub value: Expr<'a>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum TypeOrExpr<'a> {
    Type(&'a TypeName<'a>),
    Expr(&'a Expr<'a>),
}

#[derive(Clone, Copy, Debug)]
pub struct Offsetof<'a> {
    pub type_name: &'a TypeName<'a>,
    /// Starts with a member, and has no range.
    pub path: &'a [Designator<'a>],
}

#[derive(Clone, Copy, Debug)]
pub enum Initializer<'a> {
    Expr(Expr<'a>),
    List(&'a InitializerList<'a>),
}

impl Initializer<'_> {
    pub fn span(&self) -> Span {
        match self {
            Initializer::Expr(expr) => expr.span,
            Initializer::List(list) => list.span,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct InitializerList<'a> {
    pub items: &'a [InitializerItem<'a>],
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct InitializerItem<'a> {
    pub designators: &'a [Designator<'a>],
    pub value: Initializer<'a>,
}

#[derive(Clone, Copy, Debug)]
pub struct Designator<'a> {
    pub kind: DesignatorKind<'a>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum DesignatorKind<'a> {
    /// `.name`, or the old GNU `name:`
    Member(Name),
    Index(&'a Expr<'a>),
    /// `[first ... last]`
    Range(&'a Expr<'a>, &'a Expr<'a>),
}
