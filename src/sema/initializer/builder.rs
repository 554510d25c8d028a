//! The part of analysis that puts analyzed values into the parts of an object.

use crate::sema::constant::has_side_effects;
use crate::sema::expression::ExprBuilder;
use crate::sema::report::Reporter;
use crate::sema::tree::{Expr, ExprId, ExprKind, Unit};
use crate::sema::types::{Type, TypeKind};
use crate::sema::{Analyzer, Purpose};
use crate::source::{Span, Warning};

/// Fills [slots](super::slot), and makes the expression that they add up to. It looks up no names.
pub(in crate::sema) struct ObjectBuilder<'s, 'a> {
    pub unit: &'s mut Unit,
    pub report: &'s mut Reporter<'a>,
    /// How many elements all designators so far have skipped or repeated.
    pub unwritten_elements: &'s mut u64,
}

impl<'a> Analyzer<'a> {
    #[inline]
    pub(in crate::sema) fn object_builder(&mut self) -> ObjectBuilder<'_, 'a> {
        ObjectBuilder {
            unit: &mut self.unit,
            report: &mut self.report,
            unwritten_elements: &mut self.unwritten_elements,
        }
    }
}

impl<'a> ObjectBuilder<'_, 'a> {
    pub fn build(&mut self) -> ExprBuilder<'_, 'a> {
        ExprBuilder { unit: self.unit, report: self.report }
    }

    pub fn quote(&self, ty: Type) -> String {
        self.unit.types.quote(ty, self.report.interner)
    }

    /// The first position from `position` on that an item without a designator can be for.
    pub fn next_position(&self, ty: Type, position: u64) -> Option<u64> {
        let types = &self.unit.types;
        match types.kind(ty) {
            TypeKind::Record(record) if types[record].is_union && position > 0 => None,
            TypeKind::Record(record) => {
                let rest = types[record].fields.get(position as usize..)?;
                rest.iter()
                    .map(|&field| &types[field])
                    .find(|field| !field.is_padding())
                    .map(|field| field.index.into())
            }
            TypeKind::Complex(_) => {
                if position < 2 {
                    Some(position)
                } else {
                    None
                }
            }
            _ => types.length(ty).is_none_or(|length| position < length).then_some(position),
        }
    }

    pub fn part_type(&self, ty: Type, position: u64) -> Option<Type> {
        let types = &self.unit.types;
        types.record_of(ty).map(|record| types[types[record].fields[position as usize]].ty).or(types.element(ty))
    }

    /// Initializes all of an object from one expression.
    pub fn whole_value(&mut self, ty: Type, value: ExprId) -> Option<ExprId> {
        let Expr { kind, ty: value_type, span, .. } = self.unit[self.unit.checked(value)?];
        let types = &self.unit.types;
        let TypeKind::Array { element, .. } = types.kind(ty) else {
            let converted = self.build().convert_as_if_assigned(value, ty, Purpose::Initialization);
            return self.unit.checked(converted);
        };
        match kind {
            ExprKind::String(_) if self.is_string_for(ty, value) => self.string_initializer(ty, element, value),
            ExprKind::String(_) => self
                .report
                .refuse(span, format!("this string literal cannot initialize an array of {}", self.quote(element))),
            // A GNU extension.
            ExprKind::CompoundLiteral { initializer, .. }
                if self.unit.types.are_compatible_unqualified(ty, value_type)
                    && !has_side_effects(self.unit, value) =>
            {
                Some(initializer)
            }
            _ => self.report.refuse(span, "an array's initializer must be a list in braces or a string literal"),
        }
    }

    pub fn is_string_for(&mut self, array: Type, value: ExprId) -> bool {
        let (ExprKind::String(_), TypeKind::Array { element, .. }) =
            (self.unit[value].kind, self.unit.types.kind(array))
        else {
            return false;
        };
        let unit = self.unit.types.innermost_element(self.unit.type_of(value));
        let types = &mut self.unit.types;
        types.is_character(element) && types.is_character(unit) || types.are_compatible_unqualified(element, unit)
    }

    fn string_initializer(&mut self, array: Type, element: Type, string: ExprId) -> Option<ExprId> {
        let Expr { ty, span, .. } = self.unit[string];
        let needed = self.unit.types.length(ty)?;
        let length = self.unit.types.length(array).unwrap_or(needed);
        if length < needed - 1 {
            self.report.warn(Warning::ExcessInitializers, span, "initializer string is too long for the array");
        }
        let ty = self.unit.types.array_of(element, length);
        Some(self.unit.expressions.push(Expr { ty, ..self.unit[string] }))
    }

    /// Whether the value is for all of the subobject, rather than for its first scalar.
    pub fn is_value_for(&mut self, ty: Type, value: ExprId) -> bool {
        let types = &self.unit.types;
        let value_type = types.without_atomic(self.unit.type_of(value));
        match types.kind(ty) {
            TypeKind::Array { element, .. } => {
                let is_misfit_string =
                    matches!(self.unit[value].kind, ExprKind::String(_)) && types.is_character(element);
                is_misfit_string || self.is_string_for(ty, value)
            }
            TypeKind::Record(_) => types.is_same_unqualified(ty, value_type),
            TypeKind::Vector { .. } => types.is_vector(value_type),
            _ => true,
        }
    }

    pub fn add_zero(&mut self, ty: Type, span: Span) -> ExprId {
        let ty = if self.unit.types.is_array(ty) { ty } else { self.unit.types.unqualified(ty) };
        self.unit.add(ExprKind::Zero, ty, span, span.start)
    }
}
