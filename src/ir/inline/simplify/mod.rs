//! LLVM's instruction simplification, which its inliner applies to each copied instruction.
//!
//! An instruction is simplified when its result is a constant or a value that already exists; nothing new is ever made.
//! In `(c & 0) != 0`, with `c` loaded from memory, `and` gives way to `0`, and then `icmp ne 0, 0` to `false`.
//!
//! The text must be clang's, so a rule that is true but that LLVM lacks would be a fault here. Left out are LLVM's
//! rules that need one computed value in two places, because unoptimized code loads a variable anew at each use.

mod binary;
mod compare;
mod constant;
mod float;
mod float_intrinsic;
mod intrinsic;
mod known_bits;
mod nonzero;
mod range;
mod sign_bits;
mod vector;

use rustc_hash::FxHashMap;

use crate::ir::constant::{low_bits, sign_extend};
use crate::ir::{
    BinaryOperator, BlockId, Builder, CastOperator, Constant, ConstantKind, Edge, EdgesId, InstructionId, IntegerFlags,
    Intrinsic, Operation, Type, Value,
};

/// How often a rule may ask whether some other operation would simplify. It is LLVM's limit, and shows in the results.
const RECURSION_LIMIT: u32 = 3;

/// The result of an operation whose operands are all constants.
pub(super) fn fold(builder: &mut Builder, mut operation: Operation, ty: Type) -> Option<Constant> {
    let mut simplifier = Simplifier { ir: builder, block: None };
    operation.visit_direct_operands(|operand| {
        if let Some(constant) = operand.as_constant() {
            *operand = simplifier.fold_again(constant).into();
        }
    });
    simplifier.fold(operation, ty)
}

/// Replaces each instruction of `blocks` that can be simplified.
pub(super) fn simplify_blocks(builder: &mut Builder, blocks: &[BlockId]) {
    let instructions: Vec<InstructionId> = blocks.iter().flat_map(|&block| builder.body.instructions(block)).collect();
    let mut replacements = FxHashMap::default();
    for &id in &instructions {
        builder.body.map_operands(id, |operand| resolve(&replacements, operand));
        let block = builder.body[id].block();
        if let Some(value) = (Simplifier { ir: builder, block }).simplify(id) {
            let value = resolve(&replacements, value);
            if value != id.into() {
                replacements.insert(id.into(), value);
            }
        }
    }
    // A use can come before its definition in the text.
    for &id in &instructions {
        builder.body.map_operands(id, |operand| resolve(&replacements, operand));
    }
    for id in instructions {
        if replacements.contains_key(&id.into()) {
            builder.erase(id);
        }
    }
}

fn resolve(replacements: &FxHashMap<Value, Value>, mut value: Value) -> Value {
    while let Some(&replacement) = replacements.get(&value) {
        value = replacement;
    }
    value
}

struct Simplifier<'a> {
    ir: &'a mut Builder,
    /// Where the value is wanted. The branch that leads there may have tested it.
    block: Option<BlockId>,
}

/// An integer constant of at most 128 bits, or a vector that has it in every element.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Integer {
    unsigned: u128,
    signed: i128,
}

impl Simplifier<'_> {
    fn simplify(&mut self, id: InstructionId) -> Option<Value> {
        let instruction = self.ir.body[id];
        let ty = instruction.ty;
        if let Operation::GetElementPtr { base, indices, .. } = instruction.operation
            && let Some(poison) = self.poison_among(&[&[base], &self.ir.body[indices]].concat(), ty)
        {
            return Some(poison);
        }
        if let Some(folded) = self.fold(instruction.operation, ty) {
            return Some(folded.into());
        }
        match instruction.operation {
            Operation::Binary { operator, left, right, .. } if self.ir.types.is_float(self.ir.types.scalar(ty)) => {
                self.float_binary(operator, instruction.fast_math, left, right)
            }
            Operation::Binary { operator, flags, left, right } => {
                let result = self.binary(operator, left, right, RECURSION_LIMIT)?;
                // Only zero and the least signed number are their own negations, and the second overflows.
                let is_own_negation = operator == BinaryOperator::Sub && result == right && self.is(left, 0);
                Some(if is_own_negation && flags.contains(IntegerFlags::NO_SIGNED_WRAP) { left } else { result })
            }
            Operation::FloatNegate { operand } => self.float_negated(operand),
            Operation::IntegerCompare { predicate, left, right } => {
                self.compare(predicate, left, right, RECURSION_LIMIT)
            }
            Operation::FloatCompare { predicate, left, right } => self.float_compare(predicate, left, right),
            Operation::Cast { operator, operand } => self.cast(operator, operand, ty),
            Operation::GetElementPtr { element_type, base, indices, .. } => {
                let indices = &self.ir.body[indices];
                let steps_over_nothing = indices.len() == 1 && self.ir.types.size(element_type) == 0;
                let stays = steps_over_nothing || indices.iter().all(|&index| self.ir.is_zero(index));
                stays.then_some(base)
            }
            Operation::Phi { incoming } => self.phi(id.into(), incoming),
            Operation::Select { condition, if_true, if_false } => self.select(condition, if_true, if_false),
            Operation::ExtractValue { aggregate, index } => self.extract_value(aggregate, index),
            Operation::ExtractElement { vector, index } => self.extract_element(vector, index),
            Operation::InsertElement { vector, element, index } => self.insert_element(vector, element, index),
            Operation::ShuffleVector { left, right, mask } => self.shuffle(left, right, mask, ty),
            Operation::Call { call, .. } => self.intrinsic_call(&call, ty),
            _ => None,
        }
    }

    /// A cast that undoes the one before it.
    fn cast(&mut self, second: CastOperator, operand: Value, ty: Type) -> Option<Value> {
        use CastOperator::*;
        let (first, source) = self.as_cast(operand)?;
        let types = &self.ir.types;
        let undoes = match (first, second) {
            (ZExt | SExt, Trunc) | (FPExt, FPTrunc) | (BitCast, BitCast) => true,
            (PtrToInt, IntToPtr) | (IntToPtr, PtrToInt) => types.bits(self.ir.type_of(operand)) >= types.bits(ty),
            _ => false,
        };
        (undoes && self.ir.type_of(source) == ty).then_some(source)
    }

    /// A phi with only one value, apart from itself and from those that are undefined.
    fn phi(&mut self, phi: Value, incoming: EdgesId) -> Option<Value> {
        let mut common = None;
        let mut undefined = None;
        for &Edge { value, .. } in &self.ir.body[incoming] {
            if self.is_undefined(value) {
                if undefined.is_none() || !self.is_poison(value) {
                    undefined = Some(value);
                }
            } else if value != phi && common.replace(value).is_some_and(|other| other != value) {
                return None;
            }
        }
        match (common, undefined) {
            // An instruction may not have run on the path that brings no value.
            (Some(common), Some(_)) if common.as_instruction().is_some() => None,
            _ => common.or(undefined),
        }
    }

    fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Option<Value> {
        if let Some(known) = self.as_integer(condition) {
            return Some(if known.unsigned == 0 { if_false } else { if_true });
        }
        if self.is_poison(condition) {
            return Some(self.poison_like(if_true));
        }
        if if_true == if_false || self.is_poison(if_false) {
            return Some(if_true);
        }
        if self.is_poison(if_true) {
            return Some(if_false);
        }
        let is_boolean = self.ir.type_of(condition) == self.ir.type_of(if_true);
        (is_boolean && self.is(if_true, -1) && self.is(if_false, 0)).then_some(condition)
    }

    fn extract_value(&self, mut aggregate: Value, wanted: u32) -> Option<Value> {
        while let Operation::InsertValue { aggregate: rest, element, index } = self.ir.operation_of(aggregate)? {
            if index == wanted {
                return Some(element);
            }
            aggregate = rest;
        }
        None
    }

    /// The one result that `simplify` gives for every incoming value of `phi`. `other` is the other operand.
    fn over_phi(
        &mut self,
        phi: Value,
        other: Value,
        mut simplify: impl FnMut(&mut Self, Value) -> Option<Value>,
    ) -> Option<Value> {
        let Operation::Phi { incoming } = self.ir.operation_of(phi)? else { return None };
        // Without dominators it is unknown whether an instruction's value exists on the incoming edges.
        if other.as_instruction().is_some() {
            return None;
        }
        let mut common = None;
        for index in 0..self.ir.body[incoming].len() {
            let Edge { value, block } = self.ir.body[incoming][index];
            let here = self.block.replace(block);
            let result = simplify(self, value);
            self.block = here;
            let result = result?;
            if *common.get_or_insert(result) != result {
                return None;
            }
        }
        common
    }
}

/// Matching and making values.
impl Simplifier<'_> {
    /// The bits of an integer or a pointer, or of each element of a vector.
    fn width(&self, value: Value) -> u32 {
        self.ir.types.bits(self.ir.types.scalar(self.ir.type_of(value))) as u32
    }

    /// A scalar constant, or the element that a constant vector has in every place.
    fn as_scalar(&self, value: Value) -> Option<&ConstantKind> {
        match self.ir.constant(value.as_constant()?) {
            ConstantKind::Aggregate(elements) if elements.iter().all(|&element| element == elements[0]) => {
                Some(self.ir.constant(elements[0]))
            }
            kind => Some(kind),
        }
    }

    /// A null pointer counts as zero.
    fn as_integer(&self, value: Value) -> Option<Integer> {
        let unsigned = match *self.as_scalar(value)? {
            ConstantKind::Integer(bits) if self.width(value) <= 128 => bits,
            ConstantKind::Zero => 0,
            _ => return None,
        };
        Some(Integer { unsigned, signed: sign_extend(unsigned, self.width(value)) })
    }

    /// Whether `value` is the constant that has the low bits of `number`.
    fn is(&self, value: Value, number: i128) -> bool {
        self.as_integer(value).is_some_and(|it| it.unsigned == number as u128 & low_bits(self.width(value)))
    }

    fn is_poison(&self, value: Value) -> bool {
        self.as_scalar(value) == Some(&ConstantKind::Poison)
    }

    fn is_undefined(&self, value: Value) -> bool {
        value.as_constant().is_some_and(|constant| self.ir.is_undefined(constant))
    }

    fn as_cast(&self, value: Value) -> Option<(CastOperator, Value)> {
        let Operation::Cast { operator, operand } = self.ir.operation_of(value)? else { return None };
        Some((operator, operand))
    }

    fn as_intrinsic_call(&self, value: Value) -> Option<(Intrinsic, &[Value])> {
        let Operation::Call { call, .. } = self.ir.operation_of(value)? else { return None };
        Some((self.ir.called_intrinsic(&call)?, &self.ir.body[call.arguments]))
    }

    /// The operands of `value`, if it is a `wanted` operation that makes all these `promises`.
    fn operands_with(&self, value: Value, wanted: BinaryOperator, promises: IntegerFlags) -> Option<(Value, Value)> {
        let Operation::Binary { operator, flags, left, right } = self.ir.operation_of(value)? else { return None };
        (operator == wanted && flags.contains(promises)).then_some((left, right))
    }

    fn operands(&self, value: Value, wanted: BinaryOperator) -> Option<(Value, Value)> {
        self.operands_with(value, wanted, IntegerFlags::empty())
    }

    /// `number` in the type of `model`.
    fn integer_like(&mut self, model: Value, number: i128) -> Value {
        let ty = self.ir.type_of(model);
        if number == 0 { self.ir.zero(ty).into() } else { self.ir.integer(ty, number).into() }
    }

    fn poison_like(&mut self, model: Value) -> Value {
        let ty = self.ir.type_of(model);
        self.ir.poison(ty).into()
    }

    /// Poison of type `ty`, if one of `operands` is poison.
    fn poison_among(&mut self, operands: &[Value], ty: Type) -> Option<Value> {
        let has_poison = operands.iter().any(|&operand| self.is_poison(operand));
        has_poison.then(|| self.ir.poison(ty).into())
    }
}
