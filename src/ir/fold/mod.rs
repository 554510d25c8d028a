//! Constant folding, no more and no less than LLVM 19's builder does without a data layout.
//!
//! Each function gives nothing where LLVM makes an instruction. Of the operations on addresses, only `add`, `sub`,
//! `mul`, `xor`, `getelementptr` and the casts that keep or drop bits can be constant expressions.

mod binary;
mod cast;
mod compare;
mod wide;

use super::{Constant, ConstantKind, GepFlags, Module, Type};

/// Constants are printed recursively, so arithmetic on an address goes on in instructions once it is this deep.
const DEEPEST_EXPRESSION: u32 = 100;

impl Module {
    /// Whether `constant` may become an operand of one more constant expression.
    pub(super) fn can_be_nested(&self, constant: Constant) -> bool {
        self.is_shallower_than(constant, DEEPEST_EXPRESSION)
    }

    fn is_shallower_than(&self, constant: Constant, depth: u32) -> bool {
        depth > 0 && self.constant(constant).operands().all(|operand| self.is_shallower_than(operand, depth - 1))
    }

    pub(crate) fn constant_gep(
        &mut self,
        element_type: Type,
        base: Constant,
        indices: &[Constant],
        flags: GepFlags,
    ) -> Constant {
        if self.is_undefined(base) || indices.iter().all(|&index| self.is_zero(index) || self.is_undefined(index)) {
            return base;
        }
        self.intern(
            self.constant_type(base),
            ConstantKind::GetElementPtr { element_type, flags, base, indices: indices.into() },
        )
    }

    pub(super) fn fold_select(&mut self, [condition, if_true, if_false]: [Constant; 3]) -> Option<Constant> {
        let ty = self.constant_type(if_true);
        match self.constant(condition) {
            kind if kind.is_zero() => Some(if_false),
            ConstantKind::Integer(_) => Some(if_true),
            ConstantKind::Poison => Some(self.poison(ty)),
            ConstantKind::Undef => Some(if self.is_undefined(if_true) { if_true } else { if_false }),
            ConstantKind::Aggregate(_) => self.fold_elements([condition, if_true, if_false], ty, Module::fold_select),
            _ => (if_true == if_false).then_some(if_true),
        }
    }

    pub(super) fn fold_extract_element(&mut self, vector: Constant, index: Constant) -> Option<Constant> {
        let ty = self.constant_type(vector);
        match self.element_index(ty, index)? {
            Some(_) if self.constant(vector).is_expression() => self.lane_of_expression(vector, index),
            Some(index) => self.element(vector, index),
            None => Some(self.poison(self.types.scalar(ty))),
        }
    }

    pub(super) fn fold_insert_element(&mut self, [vector, element, index]: [Constant; 3]) -> Option<Constant> {
        let ty = self.constant_type(vector);
        match self.element_index(ty, index)? {
            Some(index) => self.with_element(vector, index, element),
            None => Some(self.poison(ty)),
        }
    }

    pub(super) fn fold_shuffle(&mut self, [left, right]: [Constant; 2], mask: &[i32], ty: Type) -> Option<Constant> {
        if mask.iter().all(|&index| index < 0) {
            return Some(self.poison(ty));
        }
        let length = self.types.element_count(self.constant_type(left));
        let pick = |&index: &i32| match u64::try_from(index) {
            Ok(index) if index < length => self.lane(left, index),
            Ok(index) => self.lane(right, index - length),
            Err(_) => Some(self.undef(self.types.scalar(ty))),
        };
        let elements: Vec<Constant> = mask.iter().map(pick).collect::<Option<_>>()?;
        Some(self.aggregate(ty, &elements))
    }

    /// A copy of an aggregate or vector with one element replaced.
    pub(super) fn with_element(&mut self, whole: Constant, index: u64, element: Constant) -> Option<Constant> {
        let ty = self.constant_type(whole);
        let places = 0..self.types.element_count(ty);
        let pick = |place| if place == index { Some(element) } else { self.element(whole, place) };
        let elements: Vec<Constant> = places.map(pick).collect::<Option<_>>()?;
        Some(self.aggregate(ty, &elements))
    }

    /// Like [`Module::element`], but that of an expression is an expression.
    fn lane(&mut self, vector: Constant, index: u64) -> Option<Constant> {
        if !self.constant(vector).is_expression() {
            return self.element(vector, index);
        }
        let index = self.integer(Type::I32, index.into());
        self.lane_of_expression(vector, index)
    }

    fn lane_of_expression(&mut self, vector: Constant, index: Constant) -> Option<Constant> {
        let ty = self.types.scalar(self.constant_type(vector));
        self.can_be_nested(vector).then(|| self.intern(ty, ConstantKind::ExtractElement { vector, index }))
    }

    /// The index if it is known. The inner value is missing when it names no element.
    fn element_index(&self, vector: Type, index: Constant) -> Option<Option<u64>> {
        if self.is_undefined(index) {
            return Some(None);
        }
        Some(u64::try_from(self.as_unsigned(index)?).ok().filter(|&index| index < self.types.element_count(vector)))
    }

    /// Folds vectors element by element into a vector of type `ty`.
    fn fold_elements<const N: usize>(
        &mut self,
        vectors: [Constant; N],
        ty: Type,
        fold: impl Fn(&mut Module, [Constant; N]) -> Option<Constant>,
    ) -> Option<Constant> {
        let mut results = Vec::new();
        for index in 0..self.types.element_count(ty) {
            let mut operands = vectors;
            for operand in &mut operands {
                *operand = self.lane(*operand, index)?;
            }
            results.push(fold(self, operands)?);
        }
        Some(self.aggregate(ty, &results))
    }

    fn is_poison(&self, constant: Constant) -> bool {
        *self.constant(constant) == ConstantKind::Poison
    }
}
