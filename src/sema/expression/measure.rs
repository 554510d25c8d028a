//! `sizeof`, `_Alignof` and `offsetof`.

use super::ExprBuilder;
use crate::sema::Analyzer;
use crate::sema::constant::{Leniency, evaluate_integer};
use crate::sema::tree::{BinaryOperator, CastReason, ExprId, ExprKind, TypeSite};
use crate::sema::types::Type;
use crate::source::{Span, Warning};
use crate::syntax::tree::{self as ast, DesignatorKind, Measure};

impl Analyzer<'_> {
    pub(super) fn measure_type_name(
        &mut self,
        measure: Measure,
        type_name: &ast::TypeName,
        span: Span,
    ) -> Option<ExprId> {
        let (ty, evaluated) = self.evaluated_type_name(type_name);
        let id = self.build().measure(measure, ty, None, span)?;
        self.note_typeof_operand(TypeSite::Expression(id), evaluated);
        Some(id)
    }

    pub(super) fn measure_expression(&mut self, measure: Measure, operand: &ast::Expr, span: Span) -> Option<ExprId> {
        let operand = self.unevaluated(|this| this.checked_expression(operand))?;
        if self.unit[operand].is_lvalue && self.unit.bit_field(operand).is_some() {
            return self.report.refuse(self.unit[operand].span, "a bit-field has no size or alignment in bytes");
        }
        let ty = self.unit.type_of(operand);
        self.build().measure(measure, ty, Some(operand), span)
    }

    /// A constant, unless some index is not. It is then the sum of its steps.
    pub(super) fn offset_of(&mut self, syntax: &ast::Offsetof, span: Span) -> Option<ExprId> {
        let mut ty = self.type_name(syntax.type_name);
        let mut sum = self.build().size_constant(0, span);
        for step in syntax.path {
            if self.unit.types.is_error(ty) {
                return None;
            }
            let term;
            (term, ty) = match step.kind {
                DesignatorKind::Member(name) => self.member_offset(ty, name)?,
                DesignatorKind::Index(index) | DesignatorKind::Range(index, _) => {
                    let index = self.operand(index)?;
                    self.build().element_offset(ty, index)?
                }
            };
            sum = self.build().size_operation(BinaryOperator::Add, sum, term, span);
        }
        Some(match evaluate_integer(&self.unit, sum, Leniency::Undefined) {
            Some(offset) => self.build().size_constant(offset as u64, span),
            None => self.unit.add(ExprKind::OffsetOf(sum), self.unit.types.size_type(), span, span.start),
        })
    }

    fn member_offset(&mut self, ty: Type, name: ast::Name) -> Option<(ExprId, Type)> {
        let Some(record) = self.unit.types.record_of(ty) else {
            return self
                .report
                .refuse(name.span, format!("'offsetof' needs a struct or union, not {}", self.quote(ty)));
        };
        if !self.report.require_complete(&self.unit.types, ty, name.span, "'offsetof' of incomplete type") {
            return None;
        }
        let path = self.member_path(ty, record, name)?;
        let types = &self.unit.types;
        let offset = path.iter().map(|&field| types[field].byte_offset()).sum();
        let last = *path.last()?;
        if types[last].bit_width.is_some() {
            return self.report.refuse(name.span, "a bit-field has no offset in bytes");
        }
        Some((self.build().size_constant(offset, name.span), self.unit.types[last].ty))
    }
}

impl ExprBuilder<'_, '_> {
    fn measure(&mut self, measure: Measure, ty: Type, operand: Option<ExprId>, span: Span) -> Option<ExprId> {
        let types = &self.unit.types;
        let (name, needed) =
            if measure == Measure::Size { ("sizeof", ty) } else { ("_Alignof", types.innermost_element(ty)) };
        if types.is_error(ty) {
            return None;
        } else if types.is_void(ty) || types.is_function(ty) {
            self.report.extension(
                Warning::PointerArith,
                span,
                format_args!("'{name}' of 'void' or of a function is a GNU extension"),
            );
        } else {
            let place = operand.map_or(span, |operand| self.unit[operand].span);
            if !self.report.require_complete(
                &self.unit.types,
                needed,
                place,
                format_args!("invalid application of '{name}' to incomplete type"),
            ) {
                return None;
            }
        }
        let types = &self.unit.types;
        let kind = match (measure, operand.map(|operand| self.unit[operand].kind)) {
            (Measure::Size, _) => ExprKind::SizeOf { measured: ty, operand },
            (_, Some(ExprKind::Variable(id))) => {
                ExprKind::Integer(self.unit[id].attributes.values().alignment.unwrap_or(types.preferred_align_of(ty)))
            }
            (_, Some(ExprKind::Function(id))) => {
                ExprKind::Integer(self.unit[id].attributes.values().alignment.unwrap_or(types.align_of(ty)))
            }
            (_, Some(ExprKind::Member { field, .. })) => ExprKind::Integer(types.field_alignment(&types[field])),
            (Measure::PreferredAlignment, _) => ExprKind::Integer(types.preferred_align_of(ty)),
            _ => ExprKind::Integer(types.align_of(ty)),
        };
        Some(self.unit.add(kind, self.unit.types.size_type(), span, span.start))
    }

    fn element_offset(&mut self, ty: Type, index: ExprId) -> Option<(ExprId, Type)> {
        let span = self.unit[index].span;
        let types = &self.unit.types;
        if !types.is_array(ty) || !types.is_integer(self.unit.type_of(index)) {
            return self.report.refuse(span, "a subscript in 'offsetof' needs an array and an integer");
        }
        let element = types.element(ty)?;
        let size = types.size_of(element);
        let size_type = types.size_type();
        let index = self.convert(index, size_type, CastReason::UsualArithmetic);
        let size = self.size_constant(size, span);
        Some((self.size_operation(BinaryOperator::Multiply, index, size, span), element))
    }

    fn size_constant(&mut self, value: u64, span: Span) -> ExprId {
        self.unit.add(ExprKind::Integer(value), self.unit.types.size_type(), span, span.start)
    }

    fn size_operation(&mut self, operator: BinaryOperator, left: ExprId, right: ExprId, span: Span) -> ExprId {
        self.unit.add(ExprKind::Binary { operator, left, right }, self.unit.types.size_type(), span, span.start)
    }
}
