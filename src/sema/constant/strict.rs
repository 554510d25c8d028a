//! The kinds of constant that the language requires in particular places (C17 6.6).

use super::{Evaluator, Leniency, Value, evaluate, evaluate_integer, evaluate_truth};
use crate::sema::tree::{CastKind, CastReason, ExprId, ExprKind, UnaryOperator, Unit};
use crate::sema::types::{Type, TypeKind};

/// C17 6.6p6. It decides whether an array has variable length, and whether a zero is a null pointer.
pub fn is_integer_constant_expression(unit: &Unit, expr: ExprId) -> bool {
    has_constant_form(unit, expr, true) && is_number(unit, expr, Leniency::Undefined)
}

/// A comma is allowed only where it is not evaluated.
fn has_constant_form(unit: &Unit, id: ExprId, is_evaluated: bool) -> bool {
    let expr = &unit[id];
    if !unit.types.is_integer(expr.ty) {
        return false;
    }
    let check = |operand| has_constant_form(unit, operand, is_evaluated);
    let check_if = |operand, is_chosen: bool| has_constant_form(unit, operand, is_evaluated && is_chosen);
    let truth = |operand| evaluate_truth(unit, operand, Leniency::Undefined);
    match expr.kind {
        ExprKind::Integer(_) | ExprKind::WideInteger(_) | ExprKind::Enumerator(_) | ExprKind::Shared(_) => true,
        ExprKind::Variable(variable) => unit[variable].is_constexpr,
        ExprKind::SizeOf { measured, .. } => !unit.types.is_variable_length_array(measured),
        ExprKind::Call { .. } => evaluate_integer(unit, id, Leniency::Undefined).is_some(),
        ExprKind::Cast { reason: CastReason::Explicit, operand, .. }
            if matches!(unit[operand].kind, ExprKind::Float(_)) =>
        {
            true
        }
        ExprKind::Cast { operand, .. } => check(operand),
        ExprKind::Share { value, body } => check(value) && check(body),
        ExprKind::Unary { operator, operand } => operator != UnaryOperator::Dereference && check(operand),
        ExprKind::Binary { left, right, .. } => check(right) && check(left),
        ExprKind::Comma { left, right } => !is_evaluated && check(left) && check(right),
        ExprKind::Logical { is_and, left, right } => check(left) && check_if(right, truth(left) == Some(is_and)),
        // GNU C lets `__builtin_constant_p(x) ? a : b` be anything that folds.
        ExprKind::Conditional { condition, .. }
            if matches!(unit[unit.without_casts(condition)].kind, ExprKind::Call { .. }) =>
        {
            evaluate_integer(unit, id, Leniency::Undefined).is_some()
        }
        ExprKind::Conditional { condition, then, otherwise } => {
            let chosen = truth(condition);
            check(condition) && check_if(then, chosen == Some(true)) && check_if(otherwise, chosen == Some(false))
        }
        _ => false,
    }
}

/// C17 6.3.2.3p3, and C23's `nullptr`.
pub fn is_null_pointer_constant(unit: &Unit, id: ExprId) -> bool {
    let types = &unit.types;
    let expr = &unit[id];
    match expr.kind {
        _ if types.kind(expr.ty) == TypeKind::NullPointer => true,
        _ if expr.is_runtime_only => false,
        ExprKind::Cast { reason, operand, .. } if reason != CastReason::Explicit && !types.is_integer(expr.ty) => {
            is_null_pointer_constant(unit, operand)
        }
        ExprKind::Cast { operand, .. } if types.canonical(expr.ty) == Type::VOID_POINTER => {
            types.is_integer(unit.type_of(operand)) && is_null_pointer_constant(unit, operand)
        }
        _ => has_constant_form(unit, id, true) && evaluate_integer(unit, id, Leniency::Undefined) == Some(0),
    }
}

/// The first part of an initializer that is not known before the program runs (C17 6.6p7).
pub fn non_constant_part(unit: &Unit, id: ExprId) -> Option<ExprId> {
    unknown_part(unit, id, Leniency::Undefined)
}

/// Whether the initializer of an automatic object is sure to give, at run time, the value that it folds to.
pub fn is_known_initializer(unit: &Unit, id: ExprId) -> bool {
    unknown_part(unit, id, Leniency::Wrapping).is_none()
}

fn unknown_part(unit: &Unit, id: ExprId, leniency: Leniency) -> Option<ExprId> {
    let types = &unit.types;
    let expr = &unit[id];
    match expr.kind {
        ExprKind::Error | ExprKind::Zero | ExprKind::Keep | ExprKind::String(_) | ExprKind::Integer(_) => None,
        ExprKind::Cast { kind: CastKind::Integer, operand, .. }
            if matches!(unit[operand].kind, ExprKind::Integer(_)) =>
        {
            None
        }
        ExprKind::InitList(elements) => {
            let mut fields = types.record_of(expr.ty).into_iter().flat_map(|record| types.initializable_fields(record));
            unit[elements].iter().find_map(|&element| {
                let is_bit_field = fields.next().is_some_and(|field| types[field].bit_width.is_some());
                // The linker cannot put an address into a bit-field.
                if is_bit_field
                    && !matches!(unit[element].kind, ExprKind::Keep)
                    && !types.is_error(unit.type_of(element))
                {
                    let is_number =
                        matches!(evaluate(unit, element, leniency), Some(Value::Integer(_) | Value::Wide(_)));
                    return if is_number { None } else { Some(element) };
                }
                unknown_part(unit, element, leniency)
            })
        }
        ExprKind::Update { base, updates } => {
            unknown_part(unit, base, leniency).or_else(|| unknown_part(unit, updates, leniency))
        }
        ExprKind::UnionInit { value: operand, .. }
        | ExprKind::Cast { kind: CastKind::ToUnion | CastKind::ValueToAtomic, operand, .. } => {
            unknown_part(unit, operand, leniency)
        }
        _ if types.is_record(expr.ty) || types.is_array(expr.ty) => {
            match Evaluator::new(unit, leniency).aggregate(id) {
                Some(initializer) if initializer < id => unknown_part(unit, initializer, leniency).map(|_| id),
                _ => Some(id),
            }
        }
        _ => {
            if evaluate(unit, id, leniency).is_none() {
                Some(id)
            } else {
                None
            }
        }
    }
}

fn is_number(unit: &Unit, expr: ExprId, leniency: Leniency) -> bool {
    matches!(Evaluator::new(unit, leniency).value(expr), Some(Value::Integer(_) | Value::Wide(_)))
}
