//! Warns about tests whose outcome does not depend on the values tested.

use super::Linter;
use crate::sema::constant::{is_null_pointer_constant, satisfies};
use crate::sema::tree::{AttributeFlags, BinaryOperator, CastKind, ExprId, ExprKind, UnaryOperator, VariableId};
use crate::sema::types::TypeKind;
use crate::source::Warning;

/// `variable operator limit`
struct Bound {
    variable: VariableId,
    operator: BinaryOperator,
    limit: i128,
}

impl Linter<'_> {
    /// `n < 0 && n > 9`, and `c != 'y' || c != 'n'`.
    pub(super) fn check_overlap(&self, id: ExprId, is_and: bool, left: ExprId, right: ExprId) {
        if !self.is_enabled(Warning::TautologicalOverlapCompare, self.unit[id].span) {
            return;
        }
        let Some(first) = self.bound(left) else { return };
        let Some(second) = self.bound(right) else { return };
        let samples = [i128::MIN, first.limit, first.limit.min(second.limit) + 1, second.limit, i128::MAX];
        let outcomes = samples.map(|value| {
            let [first, second] = [&first, &second].map(|bound| satisfies(bound.operator, value.cmp(&bound.limit)));
            if is_and { first && second } else { first || second }
        });
        if first.variable == second.variable && outcomes == [!is_and; 5] && !self.unit[id].at.is_from_macro() {
            let message = format_args!("together these comparisons are always {}", !is_and);
            let help = format!("did you mean '{}'?", if is_and { "||" } else { "&&" });
            self.advise(Warning::TautologicalOverlapCompare, self.unit[id].at, message, help);
        }
    }

    fn bound(&self, comparison: ExprId) -> Option<Bound> {
        let ExprKind::Binary { operator, left, right } = self.unit[comparison].kind else { return None };
        let variable = self.plain_variable(left)?;
        let limit = self.literal(right)?;
        let is_exact = self.unit.types.is_integer(self.unit.type_of(left)) && operator.is_comparison();
        if is_exact { Some(Bound { variable, operator, limit }) } else { None }
    }

    /// The value of an integer constant that is written out. One from a macro may differ in another configuration.
    fn literal(&self, operand: ExprId) -> Option<i128> {
        let expr = self.written(operand);
        let ExprKind::Integer(value) = expr.kind else { return None };
        if self.first_byte(expr)?.is_ascii_digit() && !expr.at.is_from_macro() { Some(value.into()) } else { None }
    }

    /// `(flags & 8) == 4`
    pub(super) fn check_masked_comparison(&self, id: ExprId, left: ExprId, right: ExprId) {
        if let ExprKind::Binary { operator, left: value, right: mask } = self.written(left).kind
            && matches!(operator, BinaryOperator::BitAnd | BinaryOperator::BitOr)
            && self.is_enabled(Warning::TautologicalBitwiseCompare, self.unit[id].span)
            && [mask, right].iter().all(|&operand| matches!(self.unit[operand].kind, ExprKind::Integer(_)))
            && let (Some(mask), Some(wanted)) = (self.literal(mask), self.literal(right))
            && wanted != if operator == BinaryOperator::BitAnd { wanted & mask } else { wanted | mask }
            && !self.unit[value].span.start.is_from_macro()
            && self.function.is_some()
        {
            let message = format_args!("the result of '{} {mask}' can never be {wanted}", operator.spelling());
            self.warn(Warning::TautologicalBitwiseCompare, self.unit[id].at, message);
        }
    }

    /// `size >= 0`
    pub(super) fn check_unsigned_against_zero(
        &self,
        id: ExprId,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
    ) {
        let types = &self.unit.types;
        let ty = self.written(left).ty;
        if matches!(operator, BinaryOperator::Less | BinaryOperator::GreaterEqual)
            && self.is_enabled(Warning::TautologicalUnsignedZeroCompare, self.unit[id].span)
            && self.literal(right) == Some(0)
            && matches!(types.kind(ty), TypeKind::Integer(_))
            && !types.is_signed(ty)
            && types.size_of(ty) > 1
            && self.is_unconstrained(left)
            && self.is_live(id)
        {
            let outcome = operator == BinaryOperator::GreaterEqual;
            let message = format_args!("an unsigned value is never negative, so this is always {outcome}");
            self.warn(Warning::TautologicalUnsignedZeroCompare, self.unit[id].at, message);
        }
    }

    /// `array == NULL`
    pub(super) fn check_null_comparison(&self, id: ExprId, left: ExprId, right: ExprId) {
        for (address, other) in [(left, right), (right, left)] {
            if let Some(name) = self.never_null(address)
                && is_null_pointer_constant(self.unit, self.unit.without_implicit_casts(other))
                && !self.unit[id].at.is_from_macro()
            {
                let message = format_args!("the address of '{name}' is never null");
                self.warn(Warning::TautologicalPointerCompare, self.unit[address].span, message);
            }
        }
    }

    /// `if (is_ready)`, where `is_ready()` was meant, and `if (array)`.
    pub(super) fn check_address_as_condition(&self, condition: ExprId) {
        let Some(name) = self.never_null(condition) else { return };
        let expr = self.written(condition);
        let help = match expr.kind {
            ExprKind::Function(_) => format!("write '{name}()' to call it"),
            _ => "test what it holds instead".to_owned(),
        };
        let message = format_args!("the address of '{name}' is always true");
        self.advise(Warning::PointerBoolConversion, expr.span, message, help);
    }

    /// The name of the function, array or variable whose address `pointer` plainly is. A weak one may be missing.
    fn never_null(&self, pointer: ExprId) -> Option<&str> {
        let unit = self.unit;
        let object = match unit[pointer].kind {
            ExprKind::Cast { kind: CastKind::ArrayDecay | CastKind::FunctionDecay, operand, .. }
            | ExprKind::Unary { operator: UnaryOperator::AddressOf, operand } => &unit[operand],
            _ => return None,
        };
        let (name, attributes) = match object.kind {
            ExprKind::Function(id) => (unit[id].name, &unit[id].attributes),
            ExprKind::Variable(id) => (unit[id].name?, &unit[id].attributes),
            ExprKind::Member { field, .. } => (unit.types[field].name?, &unit.types[field].attributes),
            _ => return None,
        };
        let is_from_macro = object.at.is_from_macro() || unit[pointer].at.is_from_macro();
        if is_from_macro || attributes.has(AttributeFlags::WEAK | AttributeFlags::WEAKREF | AttributeFlags::WEAK_IMPORT)
        {
            return None;
        }
        Some(self.interner.text(name))
    }
}
