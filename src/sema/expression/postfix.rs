//! Subscripts, members and compound literals (C17 6.5.2).

use super::ExprBuilder;
use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::tree::{Expr, ExprId, ExprKind, TypeSite};
use crate::source::{Diagnostic, Location, Span};
use crate::syntax::tree as ast;

impl Analyzer<'_> {
    pub(super) fn member(&mut self, syntax: &ast::Member, span: Span) -> Option<ExprId> {
        let name = syntax.name;
        let mut arrow = syntax.is_arrow;
        let mut base = if arrow { self.operand(syntax.base)? } else { self.checked_expression(syntax.base)? };
        let types = &self.unit.types;
        let base_type = self.unit.type_of(base);
        let holder = if arrow { types.pointee(base_type) } else { Some(base_type) };
        let Some((mut ty, record)) = holder.and_then(|ty| Some((ty, types.record_of(ty)?))) else {
            let error = Diagnostic::error(
                syntax.at,
                format!("cannot look for member '{}' in {}", self.text(name.symbol), self.quote(base_type)),
            );
            self.report.add(error.with_help(match types.pointee(base_type) {
                None if types.is_record(base_type) => "it is not a pointer; did you mean '.'?",
                Some(pointee) if types.is_record(pointee) => "it is a pointer; did you mean '->'?",
                _ if arrow => "'->' needs a pointer to a struct or union",
                _ => "'.' needs a struct or union",
            }));
            return None;
        };
        if !self.report.require_complete(&self.unit.types, ty, syntax.at, "cannot access a member of incomplete type") {
            return None;
        }
        let is_lvalue = arrow || self.unit[base].is_lvalue;
        for field in self.member_path(ty, record, name)? {
            self.check_availability(name.symbol, name.span, |unit| &unit.types[field].attributes);
            ty = self.unit.types.qualified(self.unit.types[field].ty, ty.qualifiers());
            base = self.unit.add(ExprKind::Member { base, field, arrow }, ty, span, name.span.start);
            self.unit.expressions[base].is_lvalue = is_lvalue;
            arrow = false;
        }
        Some(base)
    }

    pub(super) fn compound_literal(
        &mut self,
        type_name: &ast::TypeName,
        list: &ast::InitializerList,
        span: Span,
    ) -> Option<ExprId> {
        self.report.feature(Standard::C99, span, "a compound literal");
        let (mut ty, evaluated) = self.evaluated_type_name(type_name);
        if self.unit.types.is_variable_length_array(ty) {
            ty = self.type_builder().with_constant_lengths(ty, span, "a compound literal");
        }
        if self.unit.types.is_function(ty) {
            return self.report.refuse(span, format!("a compound literal cannot have type {}", self.quote(ty)));
        }
        if !self.unit.types.is_unsized_array(ty)
            && !self.report.require_complete(&self.unit.types, ty, span, "compound literal has incomplete type")
        {
            return None;
        }
        let is_static = self.body.is_none() && !self.is_in_prototype;
        let initializer = self.initializer(ty, &ast::Initializer::List(list), false);
        let completed = self.unit.type_of(self.unit.checked(initializer)?);
        if is_static && !self.checker().require_constant_initializer(initializer) {
            return None;
        }
        let ty = if self.unit.types.is_unsized_array(ty) { completed } else { ty };
        let id = self.unit.add_lvalue(ExprKind::CompoundLiteral { initializer, is_static }, ty, span, span.start);
        self.note_typeof_operand(TypeSite::Expression(id), evaluated);
        Some(id)
    }
}

impl ExprBuilder<'_, '_> {
    #[inline]
    pub fn subscript(&mut self, first: ExprId, second: ExprId, span: Span, open: Location) -> Option<ExprId> {
        let second = self.decayed_value(second);
        let second = self.unit.checked(second)?;
        let is_vector = self.unit.types.is_vector(self.unit.type_of(first));
        let first = if is_vector { first } else { self.decayed_value(first) };
        let index_first = !is_vector && !self.unit.types.is_pointer(self.unit.type_of(self.unit.checked(first)?));
        let (base, index) = if index_first { (second, first) } else { (first, second) };
        let Expr { ty, is_lvalue, span: Span { start: at, .. }, .. } = self.unit[base];
        let types = &mut self.unit.types;
        let element =
            if is_vector { Some(types.qualified(types.lane_type(ty), ty.qualifiers())) } else { types.pointee(ty) };
        let Some(element) = element else {
            let ty = self.quote(self.unit.type_of(first));
            return self
                .report
                .refuse(open.into(), format!("subscripted value of type {ty} is not an array, a pointer or a vector"));
        };
        if !self.unit.types.is_integer(self.unit.type_of(index)) {
            return self.report.refuse(
                open.into(),
                format!("array subscript of type {} is not an integer", self.quote(self.unit.type_of(index))),
            );
        }
        if self.unit.types.is_function(element) {
            return self.report.refuse(span, "cannot subscript a pointer to a function");
        }
        if !is_vector {
            self.require_steppable(ty, open)?;
        }
        let id = self.unit.add(ExprKind::Subscript { base, index, index_first }, element, span, at);
        self.unit.expressions[id].is_lvalue = is_lvalue || !is_vector;
        Some(id)
    }
}
