//! Evaluates `__builtin_object_size`: how many bytes lie between a pointer and the end of what it points into.
//!
//! The constant evaluator knows only offsets into known objects. This also follows which member or array a pointer
//! came from, which tells something even when the object around it is unknown, as in `&p->name[2]`.
//!
//! With `char name[8]` in the middle of the struct, that place is element 2 of a [`Part`] of length 8. So mode 1 gives
//! 6, whereas mode 0, which asks about the whole object, is left to the optimizer.

use crate::sema::constant::{Base, Evaluator, Leniency, has_side_effects};
use crate::sema::tree::{BinaryOperator, CastKind, ExprId, ExprKind, UnaryOperator, Unit, VariableId};
use crate::sema::types::{FieldId, Type};

/// Where a pointer points.
#[derive(Clone, Copy)]
struct Place {
    /// The size of the whole object, if that is known.
    size: Option<i128>,
    /// It is a variable or a literal, so an array at its end cannot be longer than it was declared.
    is_declared: bool,
    /// From the start of the object, or else from that of the first member that is known.
    offset: i128,
    within: Within,
}

#[derive(Clone, Copy)]
enum Within {
    Whole,
    Part(Part),
    /// A cast or an index out of bounds has lost track of it.
    Unknown,
}

/// An element of an array, or a member, which counts as an array of one.
#[derive(Clone, Copy)]
struct Part {
    element: Type,
    index: i128,
    length: i128,
    is_array: bool,
    /// Nothing follows the array in the whole object.
    is_last: bool,
}

/// Bit 0 of the mode asks about the closest member instead of the whole object, and bit 1 for a lower bound.
/// `None` leaves the question to the optimizer.
pub(super) fn object_size(outer: &Evaluator, pointer: ExprId, mode: ExprId) -> Option<i128> {
    let evaluator = &mut Evaluator::new(outer.unit, Leniency::SideEffects);
    evaluator.call = outer.call;
    let mode = evaluator.integer(mode)?;
    let unknown = if mode & 2 == 0 { -1 } else { 0 };
    // The condition of an attribute cannot wait for the optimizer.
    known_size(evaluator, pointer, mode)
        .or_else(|| (outer.call.is_some() || has_side_effects(outer.unit, pointer)).then_some(unknown))
}

/// What `pass_object_size` passes for an argument, if that is known without the optimizer.
pub fn size_of_argument(unit: &Unit, pointer: ExprId, mode: u8) -> Option<i128> {
    known_size(&mut Evaluator::new(unit, Leniency::SideEffects), pointer, mode.into())
}

fn known_size(evaluator: &mut Evaluator, mut pointer: ExprId, mode: i128) -> Option<i128> {
    let unit = evaluator.unit;
    while let ExprKind::Cast { kind: CastKind::Pointer | CastKind::NoOp, operand, .. } = unit[pointer].kind {
        pointer = operand;
    }
    pointed_at(evaluator, pointer)?.room(unit, mode)
}

fn pointed_at(evaluator: &mut Evaluator, pointer: ExprId) -> Option<Place> {
    let unit = evaluator.unit;
    match unit[pointer].kind {
        ExprKind::Unary { operator: UnaryOperator::AddressOf, operand } => designated(evaluator, operand),
        ExprKind::Cast { kind: CastKind::ArrayDecay, operand, .. } => {
            Some(designated(evaluator, operand)?.first_element(unit, unit.type_of(operand)))
        }
        ExprKind::Cast { kind: CastKind::Load, operand, .. }
            if let Some(argument) = evaluator.argument_for(operand) =>
        {
            evaluator.pointer(argument)?;
            pointed_at(evaluator, argument)
        }
        ExprKind::Cast { kind: CastKind::NoOp, operand, .. } => pointed_at(evaluator, operand),
        ExprKind::Cast { kind: CastKind::Pointer, operand, .. } => {
            Some(Place { within: Within::Unknown, ..pointed_at(evaluator, operand)? })
        }
        ExprKind::Binary { operator, left, right } => {
            let (start, index) = if unit.types.is_pointer(unit.type_of(left)) { (left, right) } else { (right, left) };
            advanced(evaluator, start, index, operator == BinaryOperator::Subtract)
        }
        ExprKind::Comma { right, .. } => pointed_at(evaluator, right),
        ExprKind::Conditional { condition, then, otherwise } => {
            let chosen = if evaluator.truth(condition)? { then } else { otherwise };
            pointed_at(evaluator, chosen)
        }
        _ => allocation(evaluator, pointer).or_else(|| {
            let address = evaluator.pointer(pointer)?;
            let (Base::Variable(_, object) | Base::CompoundLiteral(object)) = address.base? else { return None };
            Some(Place { offset: address.offset.into(), within: Within::Unknown, ..designated(evaluator, object)? })
        }),
    }
}

fn designated(evaluator: &mut Evaluator, lvalue: ExprId) -> Option<Place> {
    let unit = evaluator.unit;
    let declared = |size| Some(Place { size, is_declared: true, offset: 0, within: Within::Whole });
    match unit[lvalue].kind {
        ExprKind::Variable(variable) => declared(size_of_variable(unit, variable, unit.type_of(lvalue))),
        ExprKind::CompoundLiteral { .. } => declared(fixed_size(unit, unit.type_of(lvalue))),
        ExprKind::String(_) => declared(None),
        ExprKind::Unary { operator: UnaryOperator::Dereference, operand } => pointed_at(evaluator, operand),
        ExprKind::Subscript { base, index, .. } => advanced(evaluator, base, index, false),
        ExprKind::Member { base, field, arrow } => {
            let record = if arrow { pointed_at(evaluator, base) } else { designated(evaluator, base) };
            let offset = -i128::from(unit.types[field].byte_offset());
            let unknown = Place { size: None, is_declared: false, offset, within: Within::Whole };
            Some(record.unwrap_or(unknown).member(unit, field))
        }
        _ => None,
    }
}

fn advanced(evaluator: &mut Evaluator, start: ExprId, index: ExprId, is_backwards: bool) -> Option<Place> {
    let unit = evaluator.unit;
    let stride = fixed_size(unit, unit.types.pointee(unit.type_of(start))?)?;
    let steps = i128::from(evaluator.integer(index)? as i64) * if is_backwards { -1 } else { 1 };
    let place = pointed_at(evaluator, start)?;
    let within = match place.within {
        Within::Part(part) if (0..=part.length).contains(&(part.index + steps)) => {
            Within::Part(Part { index: part.index + steps, ..part })
        }
        Within::Part(_) => Within::Unknown,
        within => within,
    };
    Some(Place { offset: place.offset.checked_add(steps * stride)?, within, ..place })
}

/// What a function with `alloc_size` returns. A `const` local that holds the result stands for it.
fn allocation(evaluator: &mut Evaluator, pointer: ExprId) -> Option<Place> {
    let unit = evaluator.unit;
    let call = match unit[unit.without_casts(pointer)].kind {
        ExprKind::Variable(id) if unit[id].ty.is_const() && !unit[id].has_static_storage() => unit[id].initializer?,
        _ => pointer,
    };
    let ExprKind::Call { callee, arguments } = unit[unit.without_casts(call)].kind else { return None };
    let (size, count) = unit.attributes_of_callee(callee)?.values().alloc_size?;
    // The variable may be mentioned in its own initializer.
    if call > pointer {
        return None;
    }
    let arguments = &unit[arguments];
    let mut argument =
        |position: u32| evaluator.integer(*arguments.get(position as usize)?).filter(|&factor| factor >= 0);
    let size_format = unit.types.integer_format(unit.types.size_type())?;
    let size = argument(size).zip(count.map_or(Some(1), argument)).and_then(|(size, count)| size.checked_mul(count));
    Some(Place {
        size: size.filter(|&size| size_format.holds(size) && size <= i64::MAX.into()),
        is_declared: false,
        offset: 0,
        within: Within::Whole,
    })
}

impl Place {
    fn room(self, unit: &Unit, mode: i128) -> Option<i128> {
        let in_object = self.size.map(|size| (size - self.offset).max(0));
        match self.within {
            _ if self.offset < 0 => Some(0),
            Within::Part(part) if mode & 1 == 1 => {
                // An array that ends a struct may have been allocated longer than it was declared.
                let may_run_on =
                    part.is_array && part.is_last && part.length <= unit.longest_flexible_array && !self.is_declared;
                if may_run_on && (in_object.is_some() || mode == 1) {
                    return in_object;
                }
                Some(fixed_size(unit, part.element)? * (part.length - part.index))
            }
            Within::Unknown if mode == 3 => None,
            _ => in_object,
        }
    }

    fn member(self, unit: &Unit, id: FieldId) -> Place {
        let field = &unit.types[id];
        let record = &unit.types[unit.types[id].record];
        let is_last = record.is_union || record.fields.last() == Some(&id);
        let part = Part { element: field.ty, index: 0, length: 1, is_array: false, is_last };
        Place { offset: self.offset + i128::from(field.byte_offset()), ..self.enter(part) }
    }

    fn first_element(self, unit: &Unit, array: Type) -> Place {
        match (unit.types.element(array).zip(unit.types.length(array)), self.within) {
            (Some((element, length)), _) => {
                self.enter(Part { element, index: 0, length: length.into(), is_array: true, is_last: true })
            }
            (None, Within::Whole) => self,
            (None, _) => Place { within: Within::Unknown, ..self },
        }
    }

    fn enter(self, inner: Part) -> Place {
        let within = match self.within {
            Within::Whole => Within::Part(inner),
            Within::Part(outer) if outer.index < outer.length => {
                let is_last = inner.is_last && outer.is_last && outer.index + 1 == outer.length;
                Within::Part(Part { is_last, ..inner })
            }
            _ => Within::Unknown,
        };
        Place { within, ..self }
    }
}

/// The elements that an initializer gives to a flexible array make the variable larger than its type.
fn size_of_variable(unit: &Unit, variable: VariableId, ty: Type) -> Option<i128> {
    let types = &unit.types;
    let extra = || {
        let ExprKind::InitList(elements) = unit[unit[variable].initializer?].kind else { return None };
        let (field, &last) = types.initializable_fields(types.record_of(ty)?).zip(&unit[elements]).last()?;
        if types.is_unsized_array(types[field].ty) { fixed_size(unit, unit.type_of(last)) } else { None }
    };
    Some(fixed_size(unit, ty)? + extra().unwrap_or(0))
}

/// `void` has a size of one, as it does in GNU's pointer arithmetic.
fn fixed_size(unit: &Unit, ty: Type) -> Option<i128> {
    let types = &unit.types;
    let is_sized = types.is_complete(ty) && !types.is_variable_length_array(ty) && !types.is_function(ty);
    if is_sized || types.is_void(ty) { Some(types.size_of(ty).into()) } else { None }
}
