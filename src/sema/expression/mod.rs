//! Expressions (C17 6.5): gives each its type, and writes out the conversions that C implies.

mod assignment;
mod availability;
mod binary;
mod builder;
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
pub(super) use builder::ExprBuilder;

use crate::sema::Analyzer;
use crate::sema::tree::{ExprId, ExprKind, TypeSite};
use crate::sema::types::Type;
use crate::syntax::tree as ast;

impl Analyzer<'_> {
    /// The result may still be an lvalue, an array or a function.
    pub(super) fn expression(&mut self, syntax: &ast::Expr) -> ExprId {
        let span = syntax.span;
        self.checked_expression(syntax).unwrap_or_else(|| self.unit.add(ExprKind::Error, Type::ERROR, span, span.start))
    }

    /// Gives `None` if the expression or a part of it is faulty, which has then been reported.
    fn checked_expression(&mut self, syntax: &ast::Expr) -> Option<ExprId> {
        use ast::ExprKind::*;
        let span = syntax.span;
        let id = match syntax.kind {
            Identifier(symbol) => self.identifier(ast::Name { symbol, span })?,
            Number(spelling) => self.literals().number(spelling, span)?,
            Embed(bytes) => self.object_builder().embedded_byte(*bytes.last()?, span),
            Character(spelling) => self.literals().character(spelling, span)?,
            String(pieces) => self.literals().string_expression(pieces, span)?,
            Bool(value) => self.unit.add(ExprKind::Integer(value.into()), Type::BOOL, span, span.start),
            Nullptr => self.unit.add(ExprKind::NullPointer, Type::NULL_POINTER, span, span.start),
            FunctionName(kind) => self.function_name(kind, span),
            Parenthesized(inner) => {
                let id = self.checked_expression(inner)?;
                let expr = &mut self.unit.expressions[id];
                expr.span = span;
                expr.is_parenthesized = true;
                return Some(id);
            }
            Prefix { operator, operand } => {
                let was_in_extension = self.report.is_in_extension;
                self.report.is_in_extension |= operator == ast::PrefixOperator::Extension;
                let operand = self.checked_expression(operand);
                self.report.is_in_extension = was_in_extension;
                self.build().prefix(operator, operand?, span)?
            }
            Postfix { operator, at, operand } => {
                let operand = self.checked_expression(operand)?;
                self.build().step(operand, operator == ast::PostfixOperator::Increment, false, span, at)?
            }
            Infix { operator, at, left, right } => {
                let left = if operator == ast::InfixOperator::Comma {
                    self.discarded_operand(left)
                } else {
                    self.operand(left)
                };
                let right = self.operand(right);
                self.build().infix(operator, left?, right?, span, at)?
            }
            Assign { operator, at, target, value } => {
                let target = self.checked_expression(target);
                let value = self.operand(value);
                self.build().assignment(operator, target?, value?, span, at)?
            }
            Conditional(parts) => {
                let condition = self.operand(parts.condition);
                let then = parts.then.map(|then| self.operand(then));
                let otherwise = self.operand(parts.otherwise);
                if then == Some(None) {
                    return None;
                }
                self.build().conditional(condition?, then.flatten(), otherwise?, parts, span)?
            }
            Cast { type_name, operand, .. } => {
                let (to, evaluated) = self.evaluated_type_name(type_name);
                let operand =
                    if self.unit.types.is_void(to) { self.discarded_operand(operand) } else { self.operand(operand) };
                let id = self.build().cast(to, operand?, span)?;
                self.note_typeof_operand(TypeSite::Expression(id), evaluated);
                id
            }
            Call(call) => self.call(call, span)?,
            Subscript { base, index, open, .. } => {
                let base = self.checked_expression(base);
                let index = self.checked_expression(index);
                self.build().subscript(base?, index?, span, open)?
            }
            Member(member) => self.member(member, span)?,
            MeasureExpr { measure, operand } => self.measure_expression(measure, operand, span)?,
            MeasureType { measure, type_name } => self.measure_type_name(measure, type_name, span)?,
            CompoundLiteral { type_name, initializer } => self.compound_literal(type_name, initializer, span)?,
            Generic(generic) => self.generic_selection(generic, span)?,
            Statements(block) => self.statement_expression(block, span)?,
            LabelAddress(name) => self.label_address(name, span)?,
            VaArg { list, type_name } => {
                let list = self.checked_expression(list);
                let (ty, evaluated) = self.evaluated_type_name(type_name);
                let id = self.build().va_arg(list?, ty, type_name, span)?;
                self.note_typeof_operand(TypeSite::Expression(id), evaluated);
                id
            }
            Offsetof(offsetof) => self.offset_of(offsetof, span)?,
            TypesCompatible(first, second) => self.types_compatible(first, second, span),
            Choose(operands) => self.choose(operands)?,
            ConvertVector { operand, type_name } => {
                let operand = self.operand(operand);
                let to = self.type_name(type_name);
                self.build().convert_vector(operand?, to, span)?
            }
            BitCast { type_name, operand } => {
                let to = self.type_name(type_name);
                let operand = self.expression(operand);
                self.build().bit_cast(to, operand, span)?
            }
            Available(systems) => self.available(systems, span)?,
            Tokens => self.report.refuse(span, "expected an expression")?,
            Error => {
                self.note_syntax_error();
                return None;
            }
        };
        self.unit.checked(id)
    }

    /// Analyzes an expression that is used for its value.
    pub(super) fn operand(&mut self, syntax: &ast::Expr) -> Option<ExprId> {
        let id = self.checked_expression(syntax)?;
        let value = self.build().value(id);
        if value == id { Some(id) } else { self.unit.checked(value) }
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
        self.unit.checked(id)
    }

    pub(super) fn constant_expression(&mut self, syntax: &ast::Expr, what: &str) -> Option<i128> {
        let id = self.operand(syntax)?;
        self.build().integer_constant(id, what)
    }
}
