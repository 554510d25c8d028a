//! Evaluates `__builtin_object_size`: how many bytes lie between a pointer and the end of what it points into.

use crate::sema::constant::{Base, Evaluator, Leniency, has_side_effects};
use crate::sema::tree::{BinaryOperator, CastKind, ExprId, ExprKind, UnaryOperator, Unit};
use crate::sema::types::Type;

/// Bit 0 of the mode asks about the closest member instead of the whole object, and bit 1 for a lower bound.
/// `None` leaves the question to the optimizer.
pub(super) fn object_size(evaluator: &Evaluator, pointer: ExprId, mode: ExprId) -> Option<i128> {
    let unit = evaluator.unit;
    let mut evaluator = Evaluator::new(unit, Leniency::SideEffects);
    let mode = evaluator.integer(mode)?;
    let pointer = without_pointer_casts(unit, pointer);
    let in_member = if mode & 1 == 1 { room_in_member(&mut evaluator, pointer) } else { None };
    let known = in_member.or_else(|| room_in_object(&mut evaluator, pointer));
    let unknown = if mode & 2 == 0 { -1 } else { 0 };
    known.or_else(|| has_side_effects(unit, pointer).then_some(unknown))
}

fn without_pointer_casts(unit: &Unit, mut pointer: ExprId) -> ExprId {
    while let ExprKind::Cast { kind: CastKind::Pointer | CastKind::NoOp, operand, .. } = unit[pointer].kind {
        pointer = operand;
    }
    pointer
}

fn room_in_object(evaluator: &mut Evaluator, pointer: ExprId) -> Option<i128> {
    let unit = evaluator.unit;
    if let Some(size) = allocated_size(evaluator, pointer) {
        return Some(size);
    }
    let address = evaluator.pointer(pointer)?;
    let has_flexible_array = |ty| unit.types.record_of(ty).is_some_and(|id| unit.types[id].has_flexible_array);
    let ty = match address.base? {
        // An initializer can make such a variable larger than its type.
        Base::Variable(variable, _) if has_flexible_array(unit[variable].ty) => return None,
        Base::Variable(variable, _) => unit[variable].ty,
        Base::CompoundLiteral(expr) => unit.type_of(expr),
        Base::String(_) | Base::Function(..) | Base::Label(_) => return None,
    };
    Some(room(fixed_size(unit, ty)?, address.offset.into()))
}

/// The size that a call to a function with `alloc_size` asks for. A `const` local that holds the result stands for it.
fn allocated_size(evaluator: &mut Evaluator, pointer: ExprId) -> Option<i128> {
    let unit = evaluator.unit;
    let call = match unit[unit.without_casts(pointer)].kind {
        ExprKind::Variable(id) if unit[id].ty.is_const() && !unit[id].has_static_storage() => unit[id].initializer?,
        _ => pointer,
    };
    let ExprKind::Call { callee, arguments } = unit[unit.without_casts(call)].kind else { return None };
    let (size, count) = unit[unit.direct_callee(callee)?].attributes.values().alloc_size?;
    let mut argument = |position: u32| evaluator.integer(*unit[arguments].get(position as usize)?);
    argument(size)?.checked_mul(count.map_or(Some(1), argument)?).filter(|&bytes| bytes >= 0)
}

/// The room in the innermost array or member that the pointer was made from.
fn room_in_member(evaluator: &mut Evaluator, pointer: ExprId) -> Option<i128> {
    let unit = evaluator.unit;
    let (member, offset) = designated(evaluator, pointer)?;
    let is_known_object = evaluator.address(member).is_some();
    if matches!(unit[member].kind, ExprKind::String(_))
        || !is_known_object && (!matches!(unit[member].kind, ExprKind::Member { .. }) || may_run_on(unit, member))
    {
        return None;
    }
    Some(room(fixed_size(unit, unit.type_of(member))?, offset))
}

/// The lvalue that a pointer points into, and how many bytes into it.
fn designated(evaluator: &mut Evaluator, pointer: ExprId) -> Option<(ExprId, i128)> {
    let unit = evaluator.unit;
    let (start, index, sign) = match unit[pointer].kind {
        ExprKind::Cast { kind: CastKind::ArrayDecay, operand, .. } => return Some((operand, 0)),
        ExprKind::Unary { operator: UnaryOperator::AddressOf, operand } => match unit[operand].kind {
            ExprKind::Subscript { base, index, .. } => (base, index, 1),
            _ => return Some((operand, 0)),
        },
        ExprKind::Binary { operator: BinaryOperator::Add, left, right } => (left, right, 1),
        ExprKind::Binary { operator: BinaryOperator::Subtract, left, right } => (left, right, -1),
        _ => return None,
    };
    let stride = fixed_size(unit, unit.types.pointee(unit.type_of(start))?)?;
    let (member, offset) = designated(evaluator, start)?;
    Some((member, evaluator.integer(index)?.checked_mul(stride * sign)?.checked_add(offset)?))
}

/// An array that ends a struct reached through a pointer may have been allocated longer than it was declared.
fn may_run_on(unit: &Unit, member: ExprId) -> bool {
    let types = &unit.types;
    let mut inner = member;
    while let ExprKind::Member { base, field, arrow } = unit[inner].kind {
        let record = &types[types[field].record];
        if !record.is_union && record.fields.last() != Some(&field) {
            return false;
        }
        if arrow {
            break;
        }
        inner = base;
    }
    types.is_array(unit.type_of(member))
}

fn fixed_size(unit: &Unit, ty: Type) -> Option<i128> {
    let types = &unit.types;
    (types.is_complete(ty) && !types.is_variable_length_array(ty)).then(|| types.size_of(ty).into())
}

fn room(size: i128, offset: i128) -> i128 {
    if offset < 0 { 0 } else { (size - offset).max(0) }
}
