//! Warns about expressions whose result is known, or is not the one that they seem to ask for.

use super::Linter;
use super::constants::Context;
use crate::sema::tree::{BinaryOperator, ExprId, ExprKind, Storage, VariableId};
use crate::sema::types::{IntegerKind, TypeKind};
use crate::source::Warning;

impl Linter<'_> {
    /// The variable that an operand names outside any macro. A volatile one may change between two reads.
    pub(super) fn plain_variable(&self, operand: ExprId) -> Option<VariableId> {
        let expr = self.written(operand);
        let ExprKind::Variable(variable) = expr.kind else { return None };
        if !expr.ty.is_volatile() && !expr.at.is_from_macro() { Some(variable) } else { None }
    }

    fn same_variable(&self, id: ExprId, left: ExprId, right: ExprId) -> Option<VariableId> {
        self.plain_variable(right)
            .filter(|&variable| self.plain_variable(left) == Some(variable) && !self.unit[id].at.is_from_macro())
    }

    pub(super) fn check_assignment(&self, id: ExprId, target: ExprId, value: ExprId, context: &mut Context) {
        if let ExprKind::Member { field, .. } = self.unit[target].kind {
            if let Some(width) = self.unit.types[field].bit_width {
                context.bit_field_value = Some(value);
                self.check_bit_field_value(target, width, value);
            }
        } else if let Some(variable) = self.same_variable(id, target, value) {
            self.warn(
                Warning::SelfAssign,
                self.unit[id].at,
                format_args!("'{}' is assigned to itself", self.name_of(variable)),
            );
        }
    }

    /// `x != x` is how a program tests for NaN.
    pub(super) fn check_self_comparison(&self, id: ExprId, left: ExprId, right: ExprId) {
        if let Some(variable) = self.same_variable(id, left, right)
            && self.unit.types.is_integer(self.unit[variable].ty)
            && self.is_live(id)
        {
            self.warn(
                Warning::TautologicalCompare,
                self.unit[id].at,
                format_args!("'{}' is compared with itself", self.name_of(variable)),
            );
        }
    }

    /// `a < b < c`
    pub(super) fn check_chained_comparison(&self, id: ExprId, operator: BinaryOperator, left: ExprId) {
        let is_relational = |operator: BinaryOperator| operator.is_comparison() && !operator.is_equality();
        if is_relational(operator) && self.bare_operator(left).is_some_and(is_relational) {
            let message = "this compares the 0 or 1 that the first comparison gives";
            self.advise(
                Warning::ChainedComparison,
                self.unit[id].at,
                message,
                "write 'a < b && b < c' to test a range",
            );
        }
    }

    /// `byte == EOF`
    pub(super) fn check_range_of_comparison(&self, id: ExprId, left: ExprId, right: ExprId) {
        let types = &self.unit.types;
        if !matches!(self.unit[left].kind, ExprKind::Cast { .. })
            || self.unit[right].is_runtime_only
            || !types.is_signed(self.unit.type_of(left))
        {
            return;
        }
        let narrow = self.written(left);
        if let Some(format) = types.integer_format(narrow.ty).filter(|format| (8..32).contains(&format.width))
            && let Some(value) = self.constant(right).filter(|&value| !format.holds(value))
            && self.is_unconstrained(left)
            && !self.unit[id].at.is_from_macro()
            && self.is_live(id)
        {
            let ty = self.quote(types.unqualified(narrow.ty));
            let message =
                format_args!("{value} is outside the range of {ty}, so this comparison always has the same result");
            self.warn(Warning::TautologicalConstantOutOfRangeCompare, self.unit[id].at, message);
        }
    }

    /// `"count: " + n`
    pub(super) fn check_string_plus_integer(&self, id: ExprId, left: ExprId) {
        if matches!(self.written(left).kind, ExprKind::String(string) if self.unit[string].predefined.is_none()) {
            let message = "adding an integer to a string skips characters, and appends nothing";
            self.advise(
                Warning::StringPlusInt,
                self.unit[id].at,
                message,
                "use 'snprintf' to join them, or write '&\"...\"[n]' if you mean it",
            );
        }
    }

    pub(super) fn check_size_of_parameter(&self, operand: ExprId) {
        if let ExprKind::Variable(id) = self.unit[operand].kind
            && self.unit[id].storage == Storage::Parameter
            && self.unit.types.is_array(self.unit[id].declared_type)
        {
            let message = format_args!(
                "'{}' is a parameter, so this is the size of a pointer, not of the array",
                self.name_of(id)
            );
            self.advise(
                Warning::SizeofArrayArgument,
                self.unit[operand].span,
                message,
                "pass the length as another parameter",
            );
        }
    }

    /// `sizeof p / sizeof p[0]`
    pub(super) fn check_element_count(&self, id: ExprId, left: ExprId, right: ExprId) {
        let types = &self.unit.types;
        if let ExprKind::SizeOf { measured: whole, operand: Some(_) } = self.unit[left].kind
            && let ExprKind::SizeOf { measured: element, .. } = self.unit[right].kind
            && types.pointee(whole).is_some_and(|pointee| types.is_same_unqualified(pointee, element))
            && !types.is_pointer(element)
        {
            let message = "this divides the size of a pointer, so it is not the number of elements";
            self.advise(Warning::SizeofPointerDiv, self.unit[id].at, message, "keep the length beside the pointer");
        }
    }

    pub(super) fn check_character_index(&self, index: ExprId) {
        let expr = &self.unit[index];
        if self.unit.types.kind(expr.ty) == TypeKind::Integer(IntegerKind::Char) && self.constant(index).is_none() {
            let message = "this index is a 'char', which may be negative";
            self.advise(Warning::CharSubscripts, expr.span, message, "cast it to 'unsigned char'");
        }
    }
}
