//! Expressions (C17 6.5): gives each its type, and writes out the conversions that C implies.

mod assignment;
mod binary;
mod call;
mod cast;
mod comparison;
mod conditional;
mod conversion;
mod literal;
mod measure;
mod name;
mod postfix;
mod selection;
mod unary;
mod vector;

pub(crate) use assignment::Purpose;

use crate::sema::Analyzer;
use crate::sema::builtins::Builtin;
use crate::sema::constant::{Leniency, evaluate_integer, evaluate_truth, is_integer_constant_expression};
use crate::sema::tree::{CastKind, Expr, ExprId, ExprKind, Storage, UnaryOperator};
use crate::sema::types::Type;
use crate::source::{Location, Span, Warning};
use crate::syntax::tree as ast;

impl Analyzer<'_> {
    /// The result may still be an lvalue, an array or a function.
    pub(super) fn expression(&mut self, syntax: &ast::Expr) -> ExprId {
        let span = syntax.span;
        self.checked_expression(syntax).unwrap_or_else(|| self.add(ExprKind::Error, Type::ERROR, span, span.start))
    }

    /// Gives `None` if the expression or a part of it is faulty, which has then been reported.
    fn checked_expression(&mut self, syntax: &ast::Expr) -> Option<ExprId> {
        use ast::ExprKind::*;
        let span = syntax.span;
        let id = match syntax.kind {
            Identifier(symbol) => self.identifier(ast::Name { symbol, span })?,
            Number(spelling) => self.number(spelling, span)?,
            Embed(bytes) => self.embedded_byte(*bytes.last()?, span),
            Character(spelling) => self.character(spelling, span)?,
            String(pieces) => self.string_expression(pieces, span)?,
            Bool(value) => self.add(ExprKind::Integer(value.into()), Type::BOOL, span, span.start),
            Nullptr => self.add(ExprKind::NullPointer, Type::NULL_POINTER, span, span.start),
            FunctionName(kind) => self.function_name(kind, span),
            Parenthesized(inner) => {
                let id = self.checked_expression(inner)?;
                let expr = &mut self.unit.expressions[id];
                (expr.span, expr.is_parenthesized) = (span, true);
                id
            }
            Prefix { operator, operand } => self.prefix(operator, operand, span)?,
            Postfix { operator, at, operand } => {
                let operand = self.checked_expression(operand)?;
                self.step(operand, operator == ast::PostfixOperator::Increment, false, span, at)?
            }
            Infix { operator, at, left, right } => self.infix(operator, left, right, span, at)?,
            Assign { operator, at, target, value } => self.assignment(operator, target, value, span, at)?,
            Conditional(conditional) => self.conditional(conditional, span)?,
            Cast { type_name, operand, .. } => self.cast(type_name, operand, span)?,
            Call(call) => self.call(call, span)?,
            Subscript { base, index, open, .. } => self.subscript(base, index, span, open)?,
            Member(member) => self.member(member, span)?,
            MeasureExpr { measure, operand } => self.measure_expression(measure, operand, span)?,
            MeasureType { measure, type_name } => self.measure_type_name(measure, type_name, span)?,
            CompoundLiteral { type_name, initializer } => self.compound_literal(type_name, initializer, span)?,
            Generic(generic) => self.generic_selection(generic, span)?,
            Statements(block) => self.statement_expression(block, span)?,
            LabelAddress(name) => self.label_address(name, span)?,
            VaArg { list, type_name } => self.va_arg(list, type_name, span)?,
            Offsetof(offsetof) => self.offset_of(offsetof, span)?,
            TypesCompatible(first, second) => self.types_compatible(first, second, span),
            Choose(operands) => self.choose(operands)?,
            ConvertVector { operand, type_name } => self.convert_vector(operand, type_name, span)?,
            BitCast { type_name, operand } => self.bit_cast(type_name, operand, span)?,
            Tokens => self.refuse(span, "expected an expression")?,
            Error => {
                self.note_syntax_error();
                return None;
            }
        };
        self.checked(id)
    }

    /// Analyzes an expression that is used for its value.
    pub(super) fn operand(&mut self, syntax: &ast::Expr) -> Option<ExprId> {
        let id = self.checked_expression(syntax)?;
        let value = self.value(id);
        self.checked(value)
    }

    /// Analyzes an operand of which only the type matters.
    pub(super) fn unevaluated<T>(&mut self, analyze: impl FnOnce(&mut Self) -> T) -> T {
        let was_unevaluated = std::mem::replace(&mut self.is_unevaluated, true);
        let result = analyze(self);
        self.is_unevaluated = was_unevaluated;
        result
    }

    fn discarded_operand(&mut self, syntax: &ast::Expr) -> Option<ExprId> {
        let id = self.discarded(syntax);
        self.checked(id)
    }

    /// The value of something that is compared with zero.
    pub(super) fn condition(&mut self, id: ExprId) -> ExprId {
        let value = self.value(id);
        let Expr { ty, span, .. } = self.unit[value];
        if self.unit.types.is_scalar(ty) || self.is_error(value) {
            return value;
        }
        self.invalid(span, format!("a condition must be a number or a pointer, not {}", self.quote(ty)))
    }

    pub(super) fn constant_expression(&mut self, syntax: &ast::Expr, what: &str) -> Option<i128> {
        let id = self.operand(syntax)?;
        self.integer_constant(id, what)
    }

    /// The value of `what`, which must be an integer constant. GNU C accepts anything that folds.
    pub(super) fn integer_constant(&mut self, id: ExprId, what: &str) -> Option<i128> {
        let Expr { ty, span, .. } = self.unit[self.checked(id)?];
        if !self.unit.types.is_integer(ty) {
            return self.refuse(span, format!("{what} must have integer type, not {}", self.quote(ty)));
        }
        let Some(value) = evaluate_integer(&self.unit, id, Leniency::Undefined) else {
            return self.refuse(span, format!("{what} must be an integer constant expression"));
        };
        if self.is_enabled(Warning::GnuFoldingConstant, span.start) && !is_integer_constant_expression(&self.unit, id) {
            self.extension(
                Warning::GnuFoldingConstant,
                span,
                "this is not an integer constant expression; folding it is a GNU extension",
            );
        }
        Some(value)
    }

    #[inline]
    pub(super) fn is_error(&self, id: ExprId) -> bool {
        self.unit.types.is_error(self.unit.type_of(id))
    }

    #[inline]
    pub(super) fn checked(&self, id: ExprId) -> Option<ExprId> {
        (!self.is_error(id)).then_some(id)
    }

    /// Reports an error, and gives an expression that stands in for the faulty one.
    #[cold]
    pub(super) fn invalid(&mut self, span: Span, message: impl Into<String>) -> ExprId {
        self.error(span, message);
        self.add(ExprKind::Error, Type::ERROR, span, span.start)
    }

    #[inline(always)]
    pub(super) fn add(&mut self, kind: ExprKind, ty: Type, span: Span, at: Location) -> ExprId {
        let is_runtime_only = self.is_runtime_only(kind);
        self.unit.expressions.push(Expr {
            kind,
            ty,
            span,
            at,
            is_lvalue: false,
            is_parenthesized: false,
            is_runtime_only,
        })
    }

    #[inline(always)]
    pub(super) fn add_lvalue(&mut self, kind: ExprKind, ty: Type, span: Span, at: Location) -> ExprId {
        let id = self.add(kind, ty, span, at);
        self.unit.expressions[id].is_lvalue = true;
        id
    }

    /// Whether the evaluator is sure to fail on such an expression, judging by its operands' flags alone.
    #[inline(always)]
    fn is_runtime_only(&self, kind: ExprKind) -> bool {
        use ExprKind::*;
        let unit = &self.unit;
        let flag = |id: ExprId| unit[id].is_runtime_only;
        match kind {
            Variable(id) => !unit[id].ty.is_const() || unit[id].storage == Storage::Parameter,
            Error | Assign { .. } | CompoundAssign { .. } | Step { .. } | VaArg { .. } => true,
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
        match self.unit[left].kind {
            // It can only be constant because its own left operand decided. This keeps a long chain linear.
            ExprKind::Logical { is_and: inner, right, .. } if self.unit[right].is_runtime_only => inner == is_and,
            _ => evaluate_truth(&self.unit, left, Leniency::Undefined) == Some(!is_and),
        }
    }

    fn builtin_callee(&self, callee: ExprId) -> Option<Builtin> {
        self.unit[self.unit.direct_callee(callee)?].builtin
    }
}
