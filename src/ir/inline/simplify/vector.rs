//! Simplifies the instructions that move the elements of vectors.

use super::{RECURSION_LIMIT, Simplifier};
use crate::ir::{ConstantKind, Operation, Type, Value};

impl Simplifier<'_> {
    /// Follows an element back to where it was inserted.
    pub(super) fn extract_element(&mut self, mut vector: Value, index: Value) -> Option<Value> {
        let ty = self.ir.type_of(vector);
        let element_type = self.ir.types.scalar(ty);
        if self.is_undefined(vector) {
            return Some(self.ir.undef(element_type).into());
        }
        if self.is_undefined(index) {
            return Some(self.ir.poison(element_type).into());
        }
        let Some(wanted) = self.ir.as_unsigned(index) else { return self.splat_element(vector) };
        let mut wanted = u64::try_from(wanted).unwrap_or(u64::MAX);
        while wanted < self.ir.types.element_count(self.ir.type_of(vector)) {
            if let Some(constant) = vector.as_constant() {
                return self.ir.element(constant, wanted).map(Value::from);
            }
            match self.ir.operation_of(vector)? {
                Operation::InsertElement { vector: rest, element, index } => {
                    if self.ir.as_unsigned(index)? == wanted.into() {
                        return Some(element);
                    }
                    vector = rest;
                }
                Operation::ShuffleVector { left, right, mask } => {
                    let Some(source) = self.shuffled_element(left, right, mask, wanted) else { break };
                    (vector, wanted) = source;
                }
                _ => return None,
            }
        }
        Some(self.ir.poison(element_type).into())
    }

    /// The value that a vector has in every place.
    fn splat_element(&mut self, vector: Value) -> Option<Value> {
        if let Some(constant) = vector.as_constant() {
            let is_splat = !matches!(self.as_scalar(vector)?, ConstantKind::Aggregate(_));
            return self.ir.element(constant, 0).filter(|_| is_splat).map(Value::from);
        }
        self.broadcast_scalar(vector)
    }

    /// The scalar that a shuffle has copied to every place.
    pub(super) fn broadcast_scalar(&self, vector: Value) -> Option<Value> {
        let Operation::ShuffleVector { left, mask, .. } = self.ir.operation_of(vector)? else { return None };
        let Operation::InsertElement { element, index, .. } = self.ir.operation_of(left)? else { return None };
        (self.is(index, 0) && self.ir.is_zero(mask)).then_some(element)
    }

    pub(super) fn insert_element(&mut self, vector: Value, element: Value, index: Value) -> Option<Value> {
        let length = self.ir.types.element_count(self.ir.type_of(vector));
        if self.ir.as_unsigned(index).is_some_and(|index| index >= length.into()) {
            return Some(self.poison_like(vector));
        }
        self.is_poison(element).then_some(vector)
    }

    /// A shuffle that takes only constants, or that leaves each element of one vector where it was.
    pub(super) fn shuffle(&mut self, left: Value, right: Value, mask: Value, ty: Type) -> Option<Value> {
        let indices = self.shuffle_mask(mask);
        let length = self.ir.types.element_count(self.ir.type_of(left)) as i32;
        let unused = self.poison_like(left);
        let left = if indices.iter().any(|index| (0..length).contains(index)) { left } else { unused };
        let right = if indices.iter().any(|&index| index >= length) { right } else { unused };
        if let (Some(left), Some(right)) = (left.as_constant(), right.as_constant()) {
            return self.ir.fold_shuffle([left, right], &indices, ty).map(Value::from);
        }

        let mut root = None;
        for place in 0..indices.len() as u64 {
            let mut steps_left = RECURSION_LIMIT;
            let (mut vector, mut index) = self.shuffled_element(left, right, mask, place)?;
            while let Some(Operation::ShuffleVector { left, right, mask }) = self.ir.operation_of(vector) {
                steps_left = steps_left.checked_sub(1).filter(|&steps| steps > 0)?;
                (vector, index) = self.shuffled_element(left, right, mask, index)?;
            }
            if index != place || *root.get_or_insert(vector) != vector {
                return None;
            }
        }
        root.filter(|&root| self.ir.type_of(root) == ty)
    }

    /// The vector and the index that a shuffle takes its element at `place` from, unless that is poison.
    fn shuffled_element(&mut self, left: Value, right: Value, mask: Value, place: u64) -> Option<(Value, u64)> {
        let index = self.ir.element(mask.as_constant()?, place)?;
        let index = self.ir.as_unsigned(index)? as u64;
        let length = self.ir.types.element_count(self.ir.type_of(left));
        Some(if index < length { (left, index) } else { (right, index - length) })
    }

    /// The indices of a shuffle, with -1 for poison.
    pub(super) fn shuffle_mask(&self, mask: Value) -> Vec<i32> {
        let length = self.ir.types.element_count(self.ir.type_of(mask)) as usize;
        match mask.as_constant().map(|mask| self.ir.constant(mask)) {
            Some(ConstantKind::Aggregate(indices)) => {
                indices.iter().map(|&index| self.ir.as_signed(index).map_or(-1, |index| index as i32)).collect()
            }
            Some(ConstantKind::Zero) => vec![0; length],
            _ => vec![-1; length],
        }
    }
}
