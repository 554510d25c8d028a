//! Folds operations on constants. Unlike the builder, LLVM's inliner knows the data layout, so it also folds loads
//! from constant variables, turns a `getelementptr` into an offset in bytes, and reinterprets vectors.

use super::Simplifier;
use crate::ir::constant::{little_endian, low_bits};
use crate::ir::{
    BinaryOperator, CastOperator, Constant, ConstantKind, GepFlags, IntegerFlags, IntegerPredicate, Linkage, Operation,
    Type, TypeKind, Value,
};

/// LLVM reads no larger value from the bytes of a constant.
const LARGEST_REINTERPRETED: u64 = 32;

/// A pointer, as another pointer and a constant number of bytes.
#[derive(Clone, Copy)]
pub(super) struct Address {
    pub base: Value,
    pub offset: i64,
    pub is_in_bounds: bool,
}

impl Address {
    pub fn distance_from(self, other: Address) -> Option<i64> {
        (self.base == other.base).then(|| self.offset.wrapping_sub(other.offset))
    }
}

impl Simplifier<'_> {
    pub(super) fn fold(&mut self, operation: Operation, ty: Type) -> Option<Constant> {
        match operation {
            Operation::Binary { operator, left, right, .. } => {
                self.fold_binary(operator, left.as_constant()?, right.as_constant()?)
            }
            Operation::Cast { operator, operand } => self.fold_cast(operator, operand.as_constant()?, ty),
            Operation::FloatNegate { operand } => self.ir.fold_float_negate(operand.as_constant()?),
            Operation::IntegerCompare { predicate, left, right } => {
                self.fold_compare(predicate, left.as_constant()?, right.as_constant()?)
            }
            Operation::FloatCompare { predicate, left, right } => {
                self.ir.fold_float_compare(predicate, left.as_constant()?, right.as_constant()?)
            }
            Operation::Select { condition, if_true, if_false } => {
                self.ir.fold_select([condition.as_constant()?, if_true.as_constant()?, if_false.as_constant()?])
            }
            Operation::GetElementPtr { element_type, flags, base, indices } => {
                if self.ir.body[indices].iter().all(|&index| self.is(index, 0) || self.is_undefined(index)) {
                    return base.as_constant();
                }
                let offset = self.gep_offset(element_type, self.ir.body[indices].iter().copied())?;
                self.fold_offset(base.as_constant()?, offset, flags)
            }
            Operation::Load { pointer, access } if !access.is_volatile => self.fold_load(pointer.as_constant()?, ty),
            Operation::ExtractValue { aggregate, index } => self.ir.element(aggregate.as_constant()?, index.into()),
            Operation::InsertValue { aggregate, element, index } => {
                self.ir.with_element(aggregate.as_constant()?, index.into(), element.as_constant()?)
            }
            Operation::ExtractElement { vector, index } => {
                self.ir.fold_extract_element(vector.as_constant()?, index.as_constant()?)
            }
            Operation::InsertElement { vector, element, index } => {
                self.ir.fold_insert_element([vector.as_constant()?, element.as_constant()?, index.as_constant()?])
            }
            Operation::ShuffleVector { left, right, mask } => {
                let vectors = [left.as_constant()?, right.as_constant()?];
                let mask = self.shuffle_mask(mask);
                self.ir.fold_shuffle(vectors, &mask, ty)
            }
            Operation::Call { call, .. } => self.fold_intrinsic_call(&call, ty),
            _ => None,
        }
    }

    /// An expression that the builder made, as it is with the help of the data layout.
    pub(super) fn fold_again(&mut self, constant: Constant) -> Constant {
        let folded = match *self.ir.constant(constant) {
            ConstantKind::Cast { operator, operand } => {
                let operand = self.fold_again(operand);
                self.fold_cast(operator, operand, self.ir.constant_type(constant))
            }
            ConstantKind::Binary { operator, left, right, .. } => {
                let [left, right] = [left, right].map(|operand| self.fold_again(operand));
                self.fold_binary(operator, left, right)
            }
            ConstantKind::GetElementPtr { flags, .. } => self.fold_offset(constant, 0, flags),
            _ => None,
        };
        folded.unwrap_or(constant)
    }

    pub(super) fn fold_binary(
        &mut self,
        operator: BinaryOperator,
        left: Constant,
        right: Constant,
    ) -> Option<Constant> {
        let address = |integer| match *self.ir.constant(integer) {
            ConstantKind::Cast { operator: CastOperator::PtrToInt, operand } => {
                Some(self.split_address(operand.into()))
            }
            _ => None,
        };
        if let (BinaryOperator::Sub, Some(first), Some(second)) = (operator, address(left), address(right))
            && let Some(distance) = first.distance_from(second)
        {
            return self.integer_like(left.into(), distance.into()).as_constant();
        }
        self.ir.fold_binary(operator, IntegerFlags::empty(), left, right)
    }

    pub(super) fn fold_compare(
        &mut self,
        predicate: IntegerPredicate,
        left: Constant,
        right: Constant,
    ) -> Option<Constant> {
        if let Some(folded) = self.ir.fold_integer_compare(predicate, left, right) {
            return Some(folded);
        }
        let holds = self.decide_addresses(predicate, left.into(), right.into())?;
        (self.ir.constant_type(left) == Type::PTR).then(|| self.ir.boolean(holds))
    }

    fn fold_cast(&mut self, operator: CastOperator, operand: Constant, ty: Type) -> Option<Constant> {
        if operator == CastOperator::BitCast && !self.ir.is_undefined(operand) {
            let mut bytes = vec![0; self.ir.types.store_size(ty) as usize];
            if self.read_bytes(operand, 0, &mut bytes).is_some()
                && let Some(reinterpreted) = self.constant_from_bytes(ty, &bytes)
            {
                return Some(reinterpreted);
            }
        }
        if let (CastOperator::PtrToInt, &ConstantKind::Cast { operator: CastOperator::IntToPtr, operand: number }) =
            (operator, self.ir.constant(operand))
            && let Some(number) = self.ir.as_unsigned(number)
        {
            let address = number & low_bits(self.width(operand.into()));
            return Some(self.ir.integer(ty, address as i128));
        }
        self.ir.fold_cast(operator, operand, ty)
    }

    /// Strips each `getelementptr` with constant indices from a pointer.
    pub(super) fn split_address(&self, pointer: Value) -> Address {
        let mut address = Address { base: pointer, offset: 0, is_in_bounds: true };
        while let Some(step) = self.constant_step(address.base) {
            address.base = step.base;
            address.offset = address.offset.wrapping_add(step.offset);
            address.is_in_bounds &= step.is_in_bounds;
        }
        address
    }

    fn constant_step(&self, pointer: Value) -> Option<Address> {
        let (base, offset, flags) = match pointer.as_constant() {
            Some(constant) => {
                let ConstantKind::GetElementPtr { element_type, flags, base, ref indices } =
                    *self.ir.constant(constant)
                else {
                    return None;
                };
                (base.into(), self.gep_offset(element_type, indices.iter().map(|&index| index.into()))?, flags)
            }
            None => {
                let Operation::GetElementPtr { element_type, flags, base, indices } = self.ir.operation_of(pointer)?
                else {
                    return None;
                };
                (base, self.gep_offset(element_type, self.ir.body[indices].iter().copied())?, flags)
            }
        };
        Some(Address { base, offset, is_in_bounds: flags.contains(GepFlags::IN_BOUNDS) })
    }

    fn gep_offset(&self, mut ty: Type, mut indices: impl Iterator<Item = Value>) -> Option<i64> {
        let types = &self.ir.types;
        let mut offset = (self.ir.as_signed(indices.next()?)? as u64).wrapping_mul(types.size(ty));
        for index in indices {
            let index = self.ir.as_signed(index)? as u64;
            offset = offset.wrapping_add(types.element_offset(ty, index));
            ty = types.element(ty, index);
        }
        Some(offset as i64)
    }

    fn fold_offset(&mut self, pointer: Constant, offset: i64, flags: GepFlags) -> Option<Constant> {
        let address = self.split_address(pointer.into());
        let base = address.base.as_constant()?;
        let offset = address.offset.wrapping_add(offset);
        let size_type = self.ir.types.pointer_sized_integer();
        let absolute = match *self.ir.constant(base) {
            ConstantKind::Zero => Some(0),
            ConstantKind::Cast { operator: CastOperator::IntToPtr, operand } => self.ir.as_signed(operand),
            _ => None,
        };
        if let Some(absolute) = absolute {
            let sum = self.ir.integer(size_type, absolute.wrapping_add(offset.into()));
            let ty = self.ir.constant_type(base);
            return self.ir.fold_cast(CastOperator::IntToPtr, sum, ty);
        }
        let is_within_variable = self.ir.as_global(base).is_some_and(|global| {
            let global = &self.ir[global];
            let size = self.ir.types.size(global.value_type);
            global.linkage != Linkage::ExternWeak && u64::try_from(offset).is_ok_and(|offset| offset <= size)
        });
        let flags = match (is_within_variable, address.is_in_bounds) {
            (true, _) => GepFlags::IN_BOUNDS,
            (false, true) => flags,
            (false, false) => GepFlags::empty(),
        };
        let offset = self.ir.integer(size_type, offset.into());
        Some(self.ir.constant_gep(Type::I8, base, &[offset], flags))
    }

    fn fold_load(&mut self, pointer: Constant, ty: Type) -> Option<Constant> {
        let address = self.split_address(pointer.into());
        let global = &self.ir[self.ir.as_global(address.base)?];
        let variable = global.as_variable()?;
        if !variable.is_constant || global.linkage.is_interposable() {
            return None;
        }
        let whole = variable.initializer?;
        let offset = u64::try_from(address.offset).ok()?;
        if offset >= self.ir.types.size(global.value_type) {
            return Some(self.ir.poison(ty));
        }
        if let Some(part) = self.part_of_type(whole, offset, ty) {
            return Some(part);
        }
        let size = self.ir.types.store_size(ty);
        if size > LARGEST_REINTERPRETED {
            return None;
        }
        let mut bytes = vec![0; size as usize];
        self.read_bytes(whole, offset, &mut bytes)?;
        self.constant_from_bytes(ty, &bytes)
    }

    /// The element of type `ty`, at any depth, that starts at `offset`.
    fn part_of_type(&mut self, mut whole: Constant, mut offset: u64, ty: Type) -> Option<Constant> {
        while offset != 0 || self.ir.constant_type(whole) != ty {
            let whole_type = self.ir.constant_type(whole);
            let index = self.ir.types.element_at_offset(whole_type, offset)?;
            offset -= self.ir.types.element_offset(whole_type, index);
            whole = self.ir.element(whole, index)?;
        }
        Some(whole)
    }

    /// Fills `bytes`, which are zero, with those of `whole` from `offset` on. Fails if one is part of an address.
    fn read_bytes(&mut self, whole: Constant, offset: u64, bytes: &mut [u8]) -> Option<()> {
        for (byte, offset) in bytes.iter_mut().zip(offset..) {
            *byte = self.byte_at(whole, offset)?;
        }
        Some(())
    }

    fn byte_at(&mut self, whole: Constant, offset: u64) -> Option<u8> {
        let ty = self.ir.constant_type(whole);
        match *self.ir.constant(whole) {
            ConstantKind::Zero | ConstantKind::Undef | ConstantKind::Poison => Some(0),
            ConstantKind::Integer(bits) | ConstantKind::Float(bits) if self.ir.types.bits(ty).is_multiple_of(8) => {
                Some(bits.to_le_bytes().get(offset as usize).copied().unwrap_or(0))
            }
            ConstantKind::Data(ref data) => Some(data.get(offset as usize).copied().unwrap_or(0)),
            ConstantKind::Aggregate(_) => {
                let Some(index) = self.ir.types.element_at_offset(ty, offset) else { return Some(0) };
                let element = self.ir.element(whole, index)?;
                self.byte_at(element, offset - self.ir.types.element_offset(ty, index))
            }
            _ => None,
        }
    }

    fn constant_from_bytes(&mut self, ty: Type, bytes: &[u8]) -> Option<Constant> {
        match *self.ir.types.kind(ty) {
            TypeKind::Integer { bits: bits @ ..=128 } if bits % 8 == 0 => {
                Some(self.ir.integer(ty, little_endian(bytes) as i128))
            }
            TypeKind::Float(_) => Some(self.ir.float_from_bits(ty, little_endian(bytes))),
            TypeKind::Vector { element, .. } => {
                let parts = bytes.chunks(self.ir.types.store_size(element) as usize);
                let elements: Option<Vec<Constant>> =
                    parts.map(|part| self.constant_from_bytes(element, part)).collect();
                Some(self.ir.aggregate(ty, &elements?))
            }
            _ => None,
        }
    }
}
