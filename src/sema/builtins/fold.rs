//! Evaluates the builtin calls that clang evaluates at compile time.

use std::cmp::Ordering;

use super::object_size::object_size;
use super::{Alignment, AtomicSupport, Bits, Builtin, Classify, FloatClasses, Hint, Kind, Math, Text};
use crate::ir::Intrinsic;
use crate::sema::constant::{Address, Base, Evaluator, Leniency, Value, has_side_effects};
use crate::sema::tree::{ExprId, ExprKind, Unit};
use crate::sema::types::{IntegerFormat, Type, TypeKind, Types};
use crate::support::float::{Float, FloatFormat};

/// The value of the builtin call `call`, if it has a constant one.
pub fn fold(evaluator: &mut Evaluator, builtin: Builtin, call: ExprId, arguments: &[ExprId]) -> Option<Value> {
    let unit = evaluator.unit;
    let types = &unit.types;
    let ty = unit.type_of(call);
    match (builtin.kind, arguments) {
        (Kind::Math(math), _) if !builtin.is_library() => fold_math(evaluator, math, ty, arguments),
        (Kind::Classify(question), _) if !builtin.is_library() => classify(evaluator, question, arguments),
        (Kind::Bits(bits), _) => {
            Some(Value::Integer(types.integer_format(ty)?.wrap(fold_bits(evaluator, bits, arguments)?)))
        }
        (Kind::Alignment(operation), &[value, alignment]) => {
            let value = evaluator.integer(value)?;
            let mask = evaluator.integer(alignment)?.wrapping_sub(1);
            Some(Value::Integer(types.integer_format(ty)?.wrap(match operation {
                Alignment::Up => value.wrapping_add(mask) & !mask,
                Alignment::Down => value & !mask,
                Alignment::Test => (value & mask == 0).into(),
            })))
        }
        (Kind::Text(text), _) => fold_text(evaluator, text, arguments),
        (Kind::Hint(Hint::Expect), &[value, ..]) => evaluator.value(value),
        (Kind::Hint(Hint::AssumeAligned), &[pointer, ..]) => evaluator.value(pointer),
        (Kind::AtomicSupport(question), _) => is_lock_free(evaluator, question, arguments).map(Value::from),
        (Kind::ClassifyType, &[operand]) => Some(Value::Integer(type_class(types, unit.type_of(operand)))),
        (Kind::ConstantP, &[operand]) => is_constant(evaluator, operand).map(Value::from),
        (Kind::ObjectSize { .. }, &[pointer, mode]) => {
            Some(Value::Integer(types.integer_format(ty)?.wrap(object_size(evaluator, pointer, mode)?)))
        }
        _ => None,
    }
}

fn fold_math(evaluator: &mut Evaluator, math: Math, ty: Type, arguments: &[ExprId]) -> Option<Value> {
    if let (Math::MakeComplex, &[real, imaginary]) = (math, arguments) {
        return Some(Value::complex(evaluator.value(real)?, evaluator.value(imaginary)?));
    }
    let format = evaluator.unit.types.float_format(ty)?;
    Some(Value::Float(match (math, arguments) {
        (Math::Infinity, _) => Float::infinity(format),
        (Math::Nan { is_signaling }, &[payload]) => nan(evaluator.unit, format, is_signaling, payload)?,
        (Math::Intrinsic(Intrinsic::Fabs), &[operand]) => evaluator.float(operand)?.with_sign(false),
        (Math::Intrinsic(Intrinsic::Copysign), &[size, sign]) => {
            evaluator.float(size)?.with_sign(evaluator.float(sign)?.is_negative())
        }
        (Math::Intrinsic(which @ (Intrinsic::Maxnum | Intrinsic::Minnum)), &[first, second]) => {
            let wanted = if which == Intrinsic::Maxnum { Ordering::Greater } else { Ordering::Less };
            let first = evaluator.float(first)?;
            let second = evaluator.float(second)?;
            let by_sign = first.is_negative().cmp(&second.is_negative());
            let order = second.compare(first).map(|order| order.then(by_sign));
            if first.is_nan() || order == Some(wanted) { second } else { first }
        }
        _ => return None,
    }))
}

fn nan(unit: &Unit, format: FloatFormat, is_signaling: bool, payload: ExprId) -> Option<Float> {
    let ExprKind::String(string) = unit[unit.without_casts(payload)].kind else { return None };
    let text = unit[string].text();
    let payload = match text.strip_prefix("0x").or(text.strip_prefix("0X")) {
        _ if text.is_empty() => 0,
        Some(digits) => u128::from_str_radix(digits, 16).ok()?,
        None => u128::from_str_radix(&text, if text.starts_with('0') { 8 } else { 10 }).ok()?,
    };
    Some(Float::nan(format, is_signaling, payload))
}

fn classify(evaluator: &mut Evaluator, question: Classify, arguments: &[ExprId]) -> Option<Value> {
    Some(match (question, arguments) {
        (Classify::Is(classes), &[operand]) => classes.intersects(class_of(evaluator.float(operand)?)).into(),
        (Classify::IsAnyOf, &[operand, classes]) => {
            (i128::from(class_of(evaluator.float(operand)?).bits()) & evaluator.integer(classes)? != 0).into()
        }
        (Classify::InfinitySign, &[operand]) => {
            let value = evaluator.float(operand)?;
            Value::Integer(i128::from(value.is_infinite()) * if value.is_negative() { -1 } else { 1 })
        }
        (Classify::Choose, &[ref answers @ .., operand]) => {
            let class = class_of(evaluator.float(operand)?);
            let order = [FloatClasses::NAN, FloatClasses::INFINITE, FloatClasses::NORMAL, FloatClasses::SUBNORMAL];
            evaluator.value(answers[order.iter().take_while(|classes| !classes.intersects(class)).count()])?
        }
        _ => return None,
    })
}

/// The one bit that stands for the value's class and sign.
fn class_of(value: Float) -> FloatClasses {
    let either_sign = match () {
        _ if value.is_signaling() => return FloatClasses::SIGNALING_NAN,
        _ if value.is_nan() => return FloatClasses::NAN - FloatClasses::SIGNALING_NAN,
        _ if value.is_infinite() => FloatClasses::INFINITE,
        _ if value.is_zero() => FloatClasses::ZERO,
        _ if value.is_subnormal() => FloatClasses::SUBNORMAL,
        _ => FloatClasses::NORMAL,
    };
    if value.is_negative() { either_sign & FloatClasses::NEGATIVE } else { either_sign - FloatClasses::NEGATIVE }
}

fn fold_bits(evaluator: &mut Evaluator, operation: Bits, arguments: &[ExprId]) -> Option<i128> {
    let (&operand, rest) = arguments.split_first()?;
    let width = evaluator.unit.types.integer_format(evaluator.unit.type_of(operand))?.width;
    if width > 128 {
        return count_wide_bits(evaluator, operation, arguments, width.into());
    }
    let value = evaluator.integer(operand)?;
    let unsigned = |value| IntegerFormat { width, is_signed: false }.wrap(value) as u128;
    let bits = unsigned(value);
    let unused = 128 - width;
    let rotate_left = |amount: u32| (bits << amount | bits >> (width - amount)) as i128;
    Some(match operation {
        // Undefined, unless the type-generic form was given a value for this case.
        Bits::LeadingZeros | Bits::TrailingZeros if bits == 0 => evaluator.integer(*rest.first()?)?,
        Bits::LeadingZeros => (bits.leading_zeros() - unused).into(),
        Bits::TrailingZeros => bits.trailing_zeros().into(),
        Bits::LeadingSignCopies => {
            (unsigned(if value < 0 { !value } else { value }).leading_zeros() - unused - 1).into()
        }
        Bits::FirstSet if bits == 0 => 0,
        Bits::FirstSet => (bits.trailing_zeros() + 1).into(),
        Bits::Population => bits.count_ones().into(),
        Bits::Parity => (bits.count_ones() % 2).into(),
        Bits::SwapBytes => (bits.swap_bytes() >> unused) as i128,
        Bits::Reverse => (bits.reverse_bits() >> unused) as i128,
        Bits::RotateLeft => rotate_left(evaluator.integer(*rest.first()?)? as u32 % width),
        Bits::RotateRight => rotate_left(width - evaluator.integer(*rest.first()?)? as u32 % width),
        Bits::Absolute => return None,
    })
}

/// Only the type-generic forms take a `_BitInt`, and only an unsigned one.
fn count_wide_bits(evaluator: &mut Evaluator, operation: Bits, arguments: &[ExprId], width: u64) -> Option<i128> {
    let value = evaluator.value(arguments[0])?;
    let bits = evaluator.exact_integer(value, evaluator.unit.type_of(arguments[0]))?.into_parts().1;
    match (operation, bits.trailing_zeros()) {
        (Bits::Population, _) => Some(bits.count_ones().into()),
        (_, None) => evaluator.integer(*arguments.get(1)?),
        (Bits::TrailingZeros, Some(zeros)) => Some(zeros.into()),
        _ => Some((width - bits.bits()).into()),
    }
}

/// Reads the characters of a constant array one after another.
struct Characters {
    next: Address,
    ty: Type,
}

impl Characters {
    fn at(evaluator: &mut Evaluator, pointer: ExprId) -> Option<Characters> {
        let unit = evaluator.unit;
        let next = evaluator.pointer(pointer)?;
        let object = match next.base? {
            Base::Variable(_, expr) | Base::String(expr) | Base::CompoundLiteral(expr) => unit.type_of(expr),
            Base::Function(..) | Base::Label(_) => return None,
        };
        // Behind a `void *`, only bytes are read.
        let pointee = unit.types.pointee(unit.type_of(pointer))?;
        let element = unit.types.innermost_element(object);
        let is_bytes = unit.types.is_void(pointee) && unit.types.is_character(element);
        Some(Characters { next, ty: if is_bytes { element } else { pointee } })
    }

    /// Narrow characters compare as `unsigned char`.
    fn read(&mut self, evaluator: &mut Evaluator) -> Option<i128> {
        let Value::Integer(character) = evaluator.load(self.next, self.ty)? else { return None };
        self.next = self.next.plus(evaluator.unit.types.size_of(self.ty) as i64);
        Some(self.normalize(&evaluator.unit.types, character))
    }

    fn normalize(&self, types: &Types, character: i128) -> i128 {
        if types.is_character(self.ty) { character & 0xff } else { character }
    }
}

fn fold_text(evaluator: &mut Evaluator, operation: Text, arguments: &[ExprId]) -> Option<Value> {
    let limit = match arguments.get(2) {
        Some(&limit) => evaluator.integer(limit)?,
        None => i128::MAX,
    };
    match operation {
        Text::Length => {
            let mut string = Characters::at(evaluator, *arguments.first()?)?;
            let mut length = 0;
            while string.read(evaluator)? != 0 {
                length += 1;
            }
            Some(Value::Integer(length))
        }
        Text::CompareStrings | Text::CompareMemory if limit == 0 => {
            evaluator.pointer(arguments[0]).and(evaluator.pointer(arguments[1])).map(|_| Value::Integer(0))
        }
        Text::CompareStrings | Text::CompareMemory => {
            let mut first = Characters::at(evaluator, *arguments.first()?)?;
            let mut second = Characters::at(evaluator, *arguments.get(1)?)?;
            for _ in 0..limit {
                let left = first.read(evaluator)?;
                let right = second.read(evaluator)?;
                if left != right || left == 0 && operation == Text::CompareStrings {
                    return Some(Value::Integer(left.cmp(&right) as i128));
                }
            }
            Some(Value::Integer(0))
        }
        Text::FindInString | Text::FindInMemory => {
            let mut string = Characters::at(evaluator, *arguments.first()?)?;
            let wanted = string.normalize(&evaluator.unit.types, evaluator.integer(*arguments.get(1)?)?);
            for _ in 0..limit {
                let place = string.next;
                match string.read(evaluator)? {
                    found if found == wanted => return Some(Value::Address(place)),
                    0 if operation == Text::FindInString => break,
                    _ => {}
                }
            }
            Some(Value::Address(Address::NULL))
        }
    }
}

/// Only the library knows about an object that is too large or may be misaligned.
fn is_lock_free(evaluator: &mut Evaluator, question: AtomicSupport, arguments: &[ExprId]) -> Option<bool> {
    if !matches!(question, AtomicSupport::IsLockFree | AtomicSupport::AlwaysLockFree) {
        return None;
    }
    let unit = evaluator.unit;
    let size = evaluator.integer(*arguments.first()?)? as u64;
    let mut is_aligned = |object: ExprId| {
        if let Some(Address { base: None, offset }) = evaluator.pointer(object)
            && (offset as u64).is_multiple_of(size)
        {
            return true;
        }
        let pointee = unit.types.pointee(unit.type_of(unit.without_implicit_casts(object)));
        pointee.is_some_and(|ty| unit.types.is_complete(ty) && unit.types.align_of(ty) >= size)
    };
    let is_inline = size.is_power_of_two()
        && size <= unit.types.target.max_atomic_inline_size.into()
        && (size == 1 || arguments.get(1).is_none_or(|&object| is_aligned(object)));
    if is_inline || question == AtomicSupport::AlwaysLockFree { Some(is_inline) } else { None }
}

/// GCC's numbers for the kinds of type.
fn type_class(types: &Types, ty: Type) -> i128 {
    match types.kind(types.without_atomic(ty)) {
        TypeKind::Void => 0,
        TypeKind::Integer(_) if types.is_bool(ty) => 4,
        TypeKind::Integer(_) | TypeKind::Enum(_) => 1,
        TypeKind::Pointer(_) | TypeKind::Array { .. } | TypeKind::Function(_) => 5,
        TypeKind::Float(_) => 8,
        TypeKind::Complex(_) => 9,
        TypeKind::Record(record) => 12 + i128::from(types[record].is_union),
        TypeKind::BitInt { .. } => 18,
        TypeKind::Vector { .. } => 19,
        TypeKind::Error | TypeKind::NullPointer | TypeKind::Atomic(_) => -1,
    }
}

/// `None` leaves the answer to the optimizer, which may yet find a constant. Where C needs the answer now, it is no.
fn is_constant(evaluator: &mut Evaluator, operand: ExprId) -> Option<bool> {
    let needs_answer = evaluator.leniency == Leniency::Undefined;
    let leniency = std::mem::replace(&mut evaluator.leniency, Leniency::Undefined);
    let was_beyond_c = evaluator.has_gone_beyond_c.get();
    let value = evaluator.value(operand);
    evaluator.leniency = leniency;
    evaluator.has_gone_beyond_c.set(was_beyond_c);
    match value {
        Some(Value::Integer(_) | Value::Wide(_) | Value::Float(_) | Value::Complex(_))
        | Some(Value::Address(Address { base: None, .. } | Address { base: Some(Base::String(_)), offset: 0 })) => {
            Some(true)
        }
        _ => {
            if needs_answer || has_side_effects(evaluator.unit, operand) {
                Some(false)
            } else {
                None
            }
        }
    }
}
