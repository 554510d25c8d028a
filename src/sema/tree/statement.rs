//! Typed statements.

use super::{ExprId, Unit, VariableId};
use crate::preprocess::LoopHint;
use crate::sema::types::TypedefId;
use crate::source::{Location, Span, Symbol};
use crate::support::table::{List, define_id};

define_id! { pub struct StmtId; }
define_id! { pub struct LabelId; }
define_id! { pub struct CaseId; }
define_id! { pub struct LoopHintsId; }
define_id! { pub struct AsmId; }

#[derive(Clone, Copy, Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

/// Conditions are scalar values that have not been promoted or compared with zero.
#[derive(Clone, Copy, Debug)]
pub enum StmtKind {
    Null,
    /// The value is discarded. As in clang's C, an lvalue is still loaded.
    Expr(ExprId),
    Block {
        items: List<StmtId>,
        closing_brace: Location,
    },
    Declaration(List<Local>),
    If {
        condition: ExprId,
        then: StmtId,
        otherwise: Option<StmtId>,
    },
    While {
        condition: ExprId,
        body: StmtId,
        hints: Option<LoopHintsId>,
    },
    Do {
        body: StmtId,
        condition: ExprId,
        hints: Option<LoopHintsId>,
    },
    For {
        init: Option<StmtId>,
        condition: Option<ExprId>,
        step: Option<ExprId>,
        body: StmtId,
        hints: Option<LoopHintsId>,
    },
    /// `condition` is promoted. `cases` are in source order, `default` among them.
    Switch {
        condition: ExprId,
        body: StmtId,
        cases: List<CaseId>,
    },
    /// `case` or `default`.
    Case {
        case: CaseId,
        body: StmtId,
    },
    Label {
        label: LabelId,
        body: StmtId,
    },
    Goto(LabelId),
    /// `goto *target`, with the target converted to `const void *`.
    IndirectGoto(ExprId),
    Break,
    Continue,
    /// The value has the function's return type. In a `void` function it is a `void` expression.
    Return {
        value: Option<ExprId>,
        must_tail: bool,
    },
    Asm(AsmId),
}

/// What a declaration in a block brings into being.
#[derive(Clone, Copy, Debug)]
pub enum Local {
    /// An automatic or static variable. One that is `extern` is left out.
    Variable(VariableId),
    /// The array sizes in a variably modified typedef are evaluated here.
    Typedef(TypedefId),
}

#[derive(Clone, Copy, Debug)]
pub struct Case {
    /// The first and last value, in the type of the switch's condition, or `None` for `default`.
    pub values: Option<(i128, i128)>,
    /// Written as GNU's `low ... high`, which may be empty.
    pub is_range: bool,
    /// The first value as it was written.
    pub written: Option<ExprId>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub name: Symbol,
    /// Its definition, or its first use while it has none.
    pub span: Span,
    pub is_defined: bool,
    pub is_referenced: bool,
    pub is_address_taken: bool,
}

/// What `#pragma unroll` and `#pragma clang loop` ask of the loop that follows.
pub type LoopHints = Vec<LoopHint>;

/// A statement or a full expression directly inside a statement.
#[derive(Clone, Copy, Debug)]
pub enum Child {
    Stmt(StmtId),
    Expr(ExprId),
}

impl Unit {
    /// Calls `visit` on each child in source order. The children of a declaration are its initializers.
    pub fn for_each_child(&self, stmt: StmtId, mut visit: impl FnMut(Child)) {
        use StmtKind::*;
        match self[stmt].kind {
            Null | Goto(_) | Break | Continue | Return { value: None, .. } => {}
            Expr(value) | IndirectGoto(value) | Return { value: Some(value), .. } => visit(Child::Expr(value)),
            Block { items, .. } => {
                for &item in &self[items] {
                    visit(Child::Stmt(item));
                }
            }
            Declaration(locals) => {
                for local in &self[locals] {
                    if let Local::Variable(variable) = *local
                        && let Some(initializer) = self[variable].initializer
                    {
                        visit(Child::Expr(initializer));
                    }
                }
            }
            If { condition, then, otherwise } => {
                visit(Child::Expr(condition));
                visit(Child::Stmt(then));
                if let Some(otherwise) = otherwise {
                    visit(Child::Stmt(otherwise));
                }
            }
            While { condition, body, .. } | Switch { condition, body, .. } => {
                visit(Child::Expr(condition));
                visit(Child::Stmt(body));
            }
            Do { body, condition, .. } => {
                visit(Child::Stmt(body));
                visit(Child::Expr(condition));
            }
            For { init, condition, step, body, .. } => {
                if let Some(init) = init {
                    visit(Child::Stmt(init));
                }
                if let Some(condition) = condition {
                    visit(Child::Expr(condition));
                }
                if let Some(step) = step {
                    visit(Child::Expr(step));
                }
                visit(Child::Stmt(body));
            }
            Case { body, .. } | Label { body, .. } => visit(Child::Stmt(body)),
            Asm(asm) => {
                for operand in self[asm].outputs.iter().chain(&self[asm].inputs) {
                    visit(Child::Expr(operand.expr));
                }
            }
        }
    }
}
