//! Choices made at compile time: `_Generic` (C17 6.5.1.1) and GNU's older builtins for the same purpose.

use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::constant::is_integer_constant_expression;
use crate::sema::tree::{ExprId, ExprKind};
use crate::sema::types::Type;
use crate::source::Span;
use crate::syntax::tree::{self as ast, TypeOrExpr};
use crate::version::Difference;

impl Analyzer<'_> {
    pub(super) fn generic_selection(&mut self, syntax: &ast::Generic, span: Span) -> Option<ExprId> {
        self.report.feature(Standard::C11, span, "'_Generic'");
        let (controlling, controlling_span) = match syntax.controlling {
            TypeOrExpr::Type(name) => (self.type_name(name), name.span),
            TypeOrExpr::Expr(operand) => {
                let value = self.unevaluated(|this| this.operand(operand));
                (value.map_or(Type::ERROR, |id| self.unit.type_of(id)), operand.span)
            }
        };
        let mut seen: Vec<(Type, Span)> = Vec::new();
        let mut chosen = None;
        let mut default = None;
        let mut is_faulty = self.unit.types.is_error(controlling);
        for association in syntax.associations {
            let ty = association
                .type_name
                .map(|name| self.association_type(name, matches!(syntax.controlling, TypeOrExpr::Type(_)), &seen));
            let value = self.expression(&association.value);
            match ty {
                Some(ty) if self.unit.types.is_error(ty) => is_faulty = true,
                Some(ty) => {
                    seen.push((ty, association.span));
                    if chosen.is_none() && self.unit.types.are_compatible(ty, controlling) {
                        chosen = Some(value);
                    }
                }
                None if default.replace(value).is_some() => {
                    self.report.error(association.span, "duplicate default generic association")
                }
                None => {}
            }
        }
        if is_faulty {
            return None;
        }
        chosen.or(default).or_else(|| {
            self.report.refuse(controlling_span, format!("no generic association has type {}", self.quote(controlling)))
        })
    }

    fn association_type(&mut self, name: &ast::TypeName, selects_by_type: bool, earlier: &[(Type, Span)]) -> Type {
        let ty = self.type_name(name);
        let types = &mut self.unit.types;
        if types.is_error(ty) {
            return ty;
        }
        let needs_size = !types.target.clang.has(Difference::IncompleteAssociations);
        if !selects_by_type && (needs_size && !types.is_complete(ty) || types.is_function(ty))
            || types.is_variably_modified(ty)
        {
            return self.report.invalid_type(
                name.span,
                format!("a generic association needs a complete object type of fixed size, not {}", self.quote(ty)),
            );
        }
        let Some(&(_, span)) = earlier.iter().find(|&&(other, _)| types.are_compatible(ty, other)) else { return ty };
        self.report.conflict(
            name.span,
            format!("type {} is compatible with that of another generic association", self.quote(ty)),
            span,
        );
        Type::ERROR
    }

    pub(super) fn choose(&mut self, [condition, first, second]: &[ast::Expr; 3]) -> Option<ExprId> {
        let condition = self.operand(condition).and_then(|condition| {
            let what = "the condition of '__builtin_choose_expr'";
            let value = self.build().integer_constant(condition, what)?;
            // Unlike a case label or an enumerator, it is not enough that this folds.
            if !is_integer_constant_expression(&self.unit, condition) {
                return self
                    .report
                    .refuse(self.unit[condition].span, format!("{what} must be an integer constant expression"));
            }
            Some(value)
        });
        let first = self.expression(first);
        let second = self.expression(second);
        Some(if condition? != 0 { first } else { second })
    }

    pub(super) fn types_compatible(&mut self, first: &ast::TypeName, second: &ast::TypeName, span: Span) -> ExprId {
        let first = self.type_name(first);
        let second = self.type_name(second);
        let are_compatible = self.unit.types.are_compatible_unqualified(first, second);
        self.unit.add(ExprKind::Integer(are_compatible.into()), Type::INT, span, span.start)
    }
}
