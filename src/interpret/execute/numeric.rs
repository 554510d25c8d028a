//! Arithmetic, comparisons and conversions on lanes of up to 128 bits, by the folder's own functions.

use super::general::General;
use super::{integer, wide};
use crate::interpret::decode::written_count;
use crate::interpret::fault::{Fault, Result, fail, undefined};
use crate::interpret::image::{self, Image, Lane};
use crate::interpret::math;
use crate::interpret::report::Kind;
use crate::ir::arithmetic::{self, low_bits, sign_extend};
use crate::ir::{
    AtomicOperator, BinaryOperator, CastOperator, FloatFormat, IntegerFlags, IntegerPredicate, Operation, Type, Types,
    Value,
};
use crate::support::float::Float;

impl General<'_, '_> {
    pub(super) fn compute(&self) -> Result<Image> {
        let types = self.types;
        let ty = types.scalar(self.instruction.ty);
        let is_wide = |ty| types.integer_bits(ty).is_some_and(|bits| bits > 128);
        if is_wide(ty) || self.body.operands(self.id).any(|operand| is_wide(self.type_of(operand))) {
            return wide::compute(self);
        }
        match self.instruction.operation {
            Operation::Binary { operator, mut flags, left, right } => {
                if operator == BinaryOperator::Shl && !self.core.unit().checks_signed_shifts {
                    flags = IntegerFlags::empty();
                }
                let right = written_count(self.body, right);
                self.lanewise([left, right], |[left, right]| binary(types, ty, operator, flags, [left, right]))
            }
            Operation::FloatNegate { operand } => {
                self.lanewise([operand], |[lane]| Ok(Lane { bits: lane.bits ^ 1 << (types.bits(ty) - 1), ..lane }))
            }
            Operation::Cast { operator: CastOperator::BitCast, operand } => Ok(self.reinterpret(operand)),
            Operation::Cast { operator, operand } => {
                let from = types.scalar(self.type_of(operand));
                self.lanewise([operand], |[lane]| cast(types, operator, lane, [from, ty]))
            }
            Operation::IntegerCompare { predicate, left, right } => {
                let bits = types.bits(types.scalar(self.type_of(left))) as u32;
                self.lanewise([left, right], |pair| Ok(Lane::new(holds(predicate, values(pair)?, bits).into())))
            }
            Operation::FloatCompare { predicate, left, right } => {
                let format = format_of(types, self.type_of(left));
                self.lanewise([left, right], |pair| {
                    let [left, right] = values(pair)?.map(|bits| Float { format, bits });
                    Ok(Lane::new(predicate.accepts(left.compare(right)).into()))
                })
            }
            _ => self.refuse(),
        }
    }

    /// In an image each `i1` of a vector has a byte, but a `bitcast` sees one bit of it.
    fn reinterpret(&self, operand: Value) -> Image {
        let types = self.types;
        let to = self.instruction.ty;
        let mut result = self.image(operand);
        if types.scalar(self.type_of(operand)) == Type::I1 {
            let pack = |flags: &[u8]| flags.iter().rev().fold(0, |byte, flag| byte << 1 | flag & 1);
            result.values = result.values.chunks(8).map(pack).collect();
            result.unset = result.unset.chunks(8).map(pack).collect();
        }
        if types.scalar(to) == Type::I1 {
            let unpack = |bytes: &[u8]| bytes.iter().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1)).collect();
            result = Image { values: unpack(&result.values), unset: unpack(&result.unset) };
        }
        result.resize(image::size(types, to));
        result
    }
}

/// The bits of lanes whose values matter.
pub(super) fn values<const N: usize>(lanes: [Lane; N]) -> Result<[u128; N]> {
    if lanes.iter().any(|lane| lane.unset != 0) { fail(Fault::UnsetOperand) } else { Ok(lanes.map(|lane| lane.bits)) }
}

pub(super) fn format_of(types: &Types, ty: Type) -> FloatFormat {
    types.float_format(types.scalar(ty)).unwrap_or(FloatFormat::Double)
}

fn binary(types: &Types, ty: Type, operator: BinaryOperator, flags: IntegerFlags, pair: [Lane; 2]) -> Result<Lane> {
    use BinaryOperator::*;
    let [left, right] = pair;
    if let Some(format) = types.float_format(ty) {
        let [left, right] = values(pair)?.map(|bits| Float { format, bits });
        return Ok(Lane::new(arithmetic::float(operator, left, right).bits));
    }
    let bits = types.bits(ty) as u32;
    let checked = |operands| match arithmetic::checked(operator, flags, operands, bits) {
        Some(result) => Ok(result),
        None => fail(Fault::Arithmetic { operator, operands, bits }),
    };
    match operator {
        And | Or | Xor => {
            let [bits, unset] = integer::bitwise(operator, [left.bits, left.unset], [right.bits, right.unset]);
            Ok(Lane { bits, unset })
        }
        Shl | LShr | AShr if flags.is_empty() => {
            let [count] = values([right])?;
            Ok(Lane { bits: checked([left.bits, count])?, unset: checked([left.unset, count])? })
        }
        _ => checked(values(pair)?).map(Lane::new),
    }
}

fn holds(predicate: IntegerPredicate, [left, right]: [u128; 2], bits: u32) -> bool {
    let order =
        if predicate.is_signed() { sign_extend(left, bits).cmp(&sign_extend(right, bits)) } else { left.cmp(&right) };
    predicate.accepts(order)
}

fn cast(types: &Types, operator: CastOperator, lane: Lane, [from, to]: [Type; 2]) -> Result<Lane> {
    use CastOperator::*;
    let extended = |bits| sign_extend(bits, types.bits(from) as u32);
    let float = |[bits]: [u128; 1]| Float { format: format_of(types, from), bits };
    let format = format_of(types, to);
    Ok(Lane::new(match operator {
        Trunc | ZExt | PtrToInt | IntToPtr | BitCast | AddrSpaceCast => return Ok(lane),
        SExt => return Ok(Lane { bits: extended(lane.bits) as u128, unset: extended(lane.unset) as u128 }),
        FPTrunc | FPExt => float(values([lane])?).convert(format).bits,
        UIToFP => Float::from_integer(format, values([lane])?[0] as i128, false).bits,
        SIToFP => Float::from_integer(format, extended(values([lane])?[0]), true).bits,
        FPToSI | FPToUI => {
            let bits = types.bits(to) as u32;
            let float = float(values([lane])?);
            match float.to_integer(bits, operator == FPToSI) {
                (value, true) => value as u128,
                (_, false) => return out_of_range(float.approximate(), bits, operator == FPToSI),
            }
        }
    }))
}

#[cold]
#[inline(never)]
pub(super) fn out_of_range<T>(value: f64, bits: u32, is_signed: bool) -> Result<T> {
    let largest = low_bits(bits) >> u32::from(is_signed);
    let smallest = if is_signed { !largest as i128 } else { 0 };
    undefined(Kind::FloatToInteger, format!("converts {value:?} to an integer type that holds {smallest} to {largest}"))
}

/// What `atomicrmw` stores.
pub(super) fn update(types: &Types, ty: Type, operator: AtomicOperator, old: Lane, operand: Lane) -> Result<Lane> {
    use AtomicOperator::*;
    let combine = |operator| binary(types, ty, operator, IntegerFlags::empty(), [old, operand]);
    let keep_if =
        |predicate| Ok(if holds(predicate, values([old, operand])?, types.bits(ty) as u32) { old } else { operand });
    match operator {
        Exchange => Ok(operand),
        Add => combine(BinaryOperator::Add),
        Sub => combine(BinaryOperator::Sub),
        And => combine(BinaryOperator::And),
        Nand => combine(BinaryOperator::And).map(|both| Lane { bits: !both.bits, ..both }),
        Or => combine(BinaryOperator::Or),
        Xor => combine(BinaryOperator::Xor),
        FAdd => combine(BinaryOperator::FAdd),
        FSub => combine(BinaryOperator::FSub),
        Max => keep_if(IntegerPredicate::Sgt),
        Min => keep_if(IntegerPredicate::Slt),
        UMax => keep_if(IntegerPredicate::Ugt),
        UMin => keep_if(IntegerPredicate::Ult),
        FMax | FMin => {
            let pair = values([old, operand])?.map(|bits| Float { format: format_of(types, ty), bits });
            Ok(Lane::new(math::extreme(pair, operator == FMax).bits))
        }
    }
}
