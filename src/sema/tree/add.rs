//! Adds nodes to the tree.

use super::{
    CastKind, CastReason, Expr, ExprId, ExprKind, Stmt, StmtId, StmtKind, Storage, StringId, UnaryOperator, Unit,
};
use crate::sema::constant::{Leniency, evaluate_truth};
use crate::sema::types::Type;
use crate::source::{Location, Span};

impl Unit {
    #[inline(always)]
    pub fn add(&mut self, kind: ExprKind, ty: Type, span: Span, at: Location) -> ExprId {
        let is_runtime_only = self.is_runtime_only(kind);
        self.expressions.push(Expr { kind, ty, span, at, is_lvalue: false, is_parenthesized: false, is_runtime_only })
    }

    #[inline(always)]
    pub fn add_lvalue(&mut self, kind: ExprKind, ty: Type, span: Span, at: Location) -> ExprId {
        let id = self.add(kind, ty, span, at);
        self.expressions[id].is_lvalue = true;
        id
    }

    /// Whether the evaluator is sure to fail on such an expression, judging by its operands' flags alone.
    #[inline(always)]
    fn is_runtime_only(&self, kind: ExprKind) -> bool {
        use ExprKind::*;
        let flag = |id: ExprId| self[id].is_runtime_only;
        match kind {
            Variable(id) => !self[id].ty.is_const() || self[id].storage == Storage::Parameter,
            Error | Assign { .. } | CompoundAssign { .. } | IncDec { .. } | VaArg { .. } => true,
            // These need only the address of their operand.
            Cast { kind: CastKind::ArrayDecay | CastKind::FunctionDecay | CastKind::NullToPointer, .. }
            | Unary { operator: UnaryOperator::AddressOf, .. } => false,
            Cast { operand, .. } | Unary { operand, .. } | Member { base: operand, .. } => flag(operand),
            Logical { is_and, left, right } => flag(left) || flag(right) && !self.decides(left, is_and),
            Conditional { condition, .. } => flag(condition),
            Binary { left, right, .. } | Comma { left, right } | Subscript { base: left, index: right, .. } => {
                flag(left) || flag(right)
            }
            Call { callee, .. } => self.builtin_callee(callee).is_none(),

            _ => false,
        }
    }

    /// Whether the left operand of `&&` or `||` is a constant that makes the right one irrelevant.
    fn decides(&self, left: ExprId, is_and: bool) -> bool {
        match self[left].kind {
            // It can only be constant because its own left operand decided. This keeps a long chain linear.
            ExprKind::Logical { is_and: inner, right, .. } if self[right].is_runtime_only => inner == is_and,
            _ => evaluate_truth(self, left, Leniency::Undefined) == Some(!is_and),
        }
    }

    pub fn add_string(&mut self, string: StringId, element: Type, span: Span) -> ExprId {
        let ty = self.types.array_of(element, self[string].length() as u64 + 1);
        self.add_lvalue(ExprKind::String(string), ty, span, span.start)
    }

    #[inline(always)]
    pub fn add_cast(&mut self, kind: CastKind, reason: CastReason, operand: ExprId, ty: Type) -> ExprId {
        let span = self[operand].span;
        self.add(ExprKind::Cast { kind, reason, operand }, ty, span, span.start)
    }

    pub fn add_statement(&mut self, kind: StmtKind, span: Span) -> StmtId {
        self.statements.push(Stmt { kind, span })
    }
}
