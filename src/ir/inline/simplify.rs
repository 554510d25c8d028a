//! The tidying that LLVM does to an inlined body, as far as unoptimized C gives it anything to do.

use rustc_hash::FxHashMap;

use crate::ir::BinaryOperator::*;
use crate::ir::constant::low_bits;
use crate::ir::{
    BinaryOperator, BlockId, Builder, CastOperator, Constant, ConstantKind, InstructionId, IntegerPredicate, Operation,
    Type, Value,
};

/// The result of an operation whose operands have become constants.
pub(super) fn fold(builder: &mut Builder, operation: Operation, ty: Type) -> Option<Constant> {
    match operation {
        Operation::Binary { operator, flags, left, right } => {
            builder.fold_binary(operator, flags, left.as_constant()?, right.as_constant()?)
        }
        Operation::Cast { operator, operand } => builder.fold_cast(operator, operand.as_constant()?, ty),
        Operation::FloatNegate { operand } => builder.fold_float_negate(operand.as_constant()?),
        Operation::IntegerCompare { predicate, left, right } => {
            builder.fold_integer_compare(predicate, left.as_constant()?, right.as_constant()?)
        }
        Operation::FloatCompare { predicate, left, right } => {
            builder.fold_float_compare(predicate, left.as_constant()?, right.as_constant()?)
        }
        Operation::Load { pointer, access } if !access.is_volatile => {
            let mut value = constant_at(builder, pointer.as_constant()?)?;
            while builder.constant_type(value) != ty {
                let is_wider =
                    builder.types.integer_bits(builder.constant_type(value)) > builder.types.integer_bits(ty);
                value = match builder.element(value, 0) {
                    None if is_wider && builder.types.is_integer(ty) => {
                        builder.fold_cast(CastOperator::Trunc, value, ty)?
                    }
                    first => first?,
                };
            }
            Some(value)
        }
        _ => None,
    }
}

/// The part of a constant global that an address points to.
fn constant_at(builder: &mut Builder, address: Constant) -> Option<Constant> {
    match builder.constant(address).clone() {
        ConstantKind::Global(global) if !builder[global].linkage.is_interposable() => {
            builder[global].as_variable().filter(|variable| variable.is_constant)?.initializer
        }
        ConstantKind::GetElementPtr { element_type, base, indices, .. } if builder.is_zero(indices[0]) => {
            let whole = constant_at(builder, base).filter(|&whole| builder.constant_type(whole) == element_type)?;
            indices[1..]
                .iter()
                .try_fold(whole, |part, &index| builder.module.element(part, builder.as_unsigned(index)? as u64))
        }
        _ => None,
    }
}

/// Replaces each instruction that only restates another value, then joins each block to an only successor.
pub(super) fn tidy(builder: &mut Builder, blocks: &mut Vec<BlockId>) {
    let instructions: Vec<InstructionId> = blocks.iter().flat_map(|&block| builder.body.instructions(block)).collect();
    let mut replacements = FxHashMap::default();
    for &id in &instructions {
        builder.body.map_operands(id, |operand| replacements.get(&operand).copied().unwrap_or(operand));
        replacements.extend(simplified(builder, id).map(|value| (Value::from(id), value)));
    }
    for &id in instructions.iter().rev() {
        builder.body.map_operands(id, |operand| replacements.get(&operand).copied().unwrap_or(operand));
    }
    instructions.into_iter().filter(|&id| replacements.contains_key(&id.into())).for_each(|id| builder.erase(id));
    for &block in &*blocks {
        while let Some(Operation::Branch { target }) =
            builder.body.terminator(block).map(|last| builder.body[last].operation)
            && target != block
            && builder.body[target].users().len() == 1
        {
            builder.merge_blocks(block, target);
        }
    }
    blocks.retain(|&block| builder.body[block].is_placed());
}

fn simplified(builder: &mut Builder, id: InstructionId) -> Option<Value> {
    let (operation, ty) = (builder.body[id].operation, builder.body[id].ty);
    if let Some(folded) = fold(builder, operation, ty) {
        return Some(folded.into());
    }
    match operation {
        Operation::GetElementPtr { base, indices, .. } => {
            builder.body[indices].iter().all(|&index| builder.is_zero(index)).then_some(base)
        }
        Operation::Binary { operator, left, right, .. } => {
            without_identity(builder, operator, left, right).or_else(|| {
                matches!(operator, Add | Mul | And | Or | Xor)
                    .then(|| without_identity(builder, operator, right, left))?
            })
        }
        Operation::Cast { operator: CastOperator::Trunc | CastOperator::BitCast, operand } => {
            cast_source(builder, operand).filter(|&source| builder.type_of(source) == ty)
        }
        Operation::IntegerCompare { predicate: IntegerPredicate::Ne, left, right } if builder.is_zero(right) => {
            let mut widened = std::iter::successors(Some(left), |&value| cast_source(builder, value));
            widened.find(|&value| builder.type_of(value) == Type::I1)
        }
        Operation::Phi { incoming } => {
            let first = builder.body[incoming].first()?.value;
            builder.body[incoming].iter().all(|edge| edge.value == first).then_some(first)
        }
        Operation::Select { condition, if_true, if_false } => {
            builder.as_unsigned(condition).map(|value| if value == 0 { if_false } else { if_true })
        }
        _ => None,
    }
}

/// What `value` is a widened or reinterpreted form of.
fn cast_source(builder: &Builder, value: Value) -> Option<Value> {
    match builder.operation_of(value)? {
        Operation::Cast { operator: CastOperator::ZExt | CastOperator::SExt | CastOperator::BitCast, operand } => {
            Some(operand)
        }
        _ => None,
    }
}

fn without_identity(builder: &mut Builder, operator: BinaryOperator, value: Value, constant: Value) -> Option<Value> {
    let ty = builder.type_of(value);
    if matches!(operator, FMul | FDiv) {
        return (constant == builder.float(ty, 1.0).into()).then_some(value);
    }
    match (operator, builder.as_signed(constant)?, builder.operation_of(value)) {
        (Add | Sub | Or | Xor | Shl | LShr | AShr, 0, _) | (Mul | UDiv | SDiv, 1, _) | (And, -1, _) => Some(value),
        (Mul | And, 0, _) | (Or, -1, _) => Some(constant),
        (URem | SRem, 1, _) => Some(builder.zero(ty).into()),
        (Xor, _, Some(Operation::Binary { operator: Xor, left, right, .. })) if right == constant => Some(left),
        // A mask that clears only the zeros that a shift brought in.
        (And, mask, Some(Operation::Binary { operator: shift @ (Shl | LShr), right, .. })) => {
            let (all, count) = (low_bits(builder.types.integer_bits(ty)?), builder.as_unsigned(right)?.min(127));
            let possible = if shift == Shl { (all << count) & all } else { all >> count };
            (possible & !(mask as u128) == 0).then_some(value)
        }
        _ => None,
    }
}
