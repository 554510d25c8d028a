//! Finds the last token of a statement or an expression, which is where a debugger sees its scope end.
//!
//! As in clang's tree, a statement's `;` is not part of it, unless it is a declaration or is empty.

use crate::sema::tree::{CastReason, ExprId, ExprKind, StmtId, StmtKind, Unit};
use crate::source::{Interner, Location};

pub fn last_token_of_statement(unit: &Unit, interner: &Interner, mut statement: StmtId) -> Location {
    loop {
        let span = unit[statement].span;
        statement = match unit[statement].kind {
            StmtKind::If { then, otherwise, .. } => otherwise.unwrap_or(then),
            StmtKind::While { body, .. }
            | StmtKind::For { body, .. }
            | StmtKind::Switch { body, .. }
            | StmtKind::Case { body, .. }
            | StmtKind::Label { body, .. } => body,
            StmtKind::Block { closing_brace, .. } => return closing_brace,
            StmtKind::Expr(expr) | StmtKind::IndirectGoto(expr) | StmtKind::Return { value: Some(expr), .. } => {
                return last_token_of_expression(unit, expr);
            }
            StmtKind::Return { value: None, .. } | StmtKind::Break | StmtKind::Continue => return span.start,
            StmtKind::Goto(label) => return span.end.back(interner.bytes(unit[label].name).len() as u32),
            StmtKind::Null | StmtKind::Declaration(_) | StmtKind::Do { .. } | StmtKind::Asm(_) => {
                return span.end.back(1);
            }
        };
    }
}

pub fn last_token_of_expression(unit: &Unit, mut expr: ExprId) -> Location {
    use ExprKind::*;
    loop {
        let end = unit[expr].span.end;
        let at = unit[expr].at;
        expr = match unit[expr].kind {
            Cast { reason, operand, .. } if reason != CastReason::Explicit => operand,
            _ if unit[expr].is_parenthesized => return end.back(1),
            Cast { operand: last, .. }
            | Unary { operand: last, .. }
            | IncDec { operand: last, is_prefix: true, .. }
            | SizeOf { operand: Some(last), .. }
            | Binary { right: last, .. }
            | Logical { right: last, .. }
            | Comma { right: last, .. }
            | Assign { value: last, .. }
            | CompoundAssign { value: last, .. }
            | Conditional { otherwise: last, .. }
            | Share { body: last, .. } => last,
            Subscript { .. } | Call { .. } | SizeOf { .. } | CompoundLiteral { .. } | Statements(_) | VaArg { .. } => {
                return end.back(1);
            }
            _ => return at,
        };
    }
}
