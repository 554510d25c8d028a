//! The instructions that compute values and reach memory. One whose operands are all constants is folded if LLVM
//! would fold it, and then no instruction is made.

use std::cmp::Ordering;

use smallvec::SmallVec;

use super::Builder;
use crate::ir::{
    Access, Align, AtomicOperator, AtomicOrdering, AttributeListId, BinaryOperator, Call, CallingConvention,
    CastOperator, Constant, FloatPredicate, GepFlags, InstructionId, IntegerFlags, IntegerPredicate, Operation,
    TailKind, Type, Value,
};

/// Memory.
impl Builder {
    /// A stack slot that lives as long as the function, among the others at the start of the entry block.
    pub fn entry_alloca(&mut self, allocated_type: Type, align: Align, name: &str) -> Value {
        self.among_entry_allocas(|builder| builder.alloca(allocated_type, None, align, name))
    }

    pub fn alloca(&mut self, allocated_type: Type, count: Option<Value>, align: Align, name: &str) -> Value {
        self.insert(Operation::Alloca { allocated_type, count, align }, Type::PTR, name).into()
    }

    pub fn load(&mut self, ty: Type, pointer: Value, access: impl Into<Access>, name: &str) -> Value {
        self.insert(Operation::Load { pointer, access: access.into() }, ty, name).into()
    }

    pub fn store(&mut self, value: Value, pointer: Value, access: impl Into<Access>) -> InstructionId {
        self.insert(Operation::Store { value, pointer, access: access.into() }, Type::VOID, "")
    }

    pub fn gep(&mut self, element_type: Type, base: Value, indices: &[Value], flags: GepFlags, name: &str) -> Value {
        if let Some(base) = base.as_constant()
            && let Some(indices) = indices.iter().map(|index| index.as_constant()).collect::<Option<SmallVec<[_; 4]>>>()
            && self.can_be_nested(base)
        {
            return self.constant_gep(element_type, base, &indices, flags).into();
        }
        let indices = self.body.operands.add(indices.iter().copied());
        self.insert(Operation::GetElementPtr { element_type, flags, base, indices }, self.type_of(base), name).into()
    }

    /// The address of a field: `getelementptr ..., i32 0, i32 field`.
    pub fn struct_gep(&mut self, struct_type: Type, base: Value, field: u32, flags: GepFlags, name: &str) -> Value {
        let indices = [0, field].map(|index| self.integer(Type::I32, index.into()).into());
        self.gep(struct_type, base, &indices, flags, name)
    }

    pub fn atomic_update(&mut self, operator: AtomicOperator, pointer: Value, operand: Value, access: Access) -> Value {
        self.insert(Operation::AtomicUpdate { operator, pointer, operand, access }, self.type_of(operand), "").into()
    }

    /// `cmpxchg`, whose result is the old value and whether it was replaced.
    pub fn compare_exchange(
        &mut self,
        [pointer, expected, desired]: [Value; 3],
        access: Access,
        on_failure: AtomicOrdering,
        is_weak: bool,
    ) -> Value {
        let fields = [self.type_of(expected), Type::I1];
        let ty = self.types.literal_struct(&fields, false);
        let operation = Operation::CompareExchange { pointer, expected, desired, access, on_failure, is_weak };
        self.insert(operation, ty, "").into()
    }

    pub fn fence(&mut self, ordering: AtomicOrdering, is_single_thread: bool) -> InstructionId {
        self.insert(Operation::Fence { ordering, is_single_thread }, Type::VOID, "")
    }
}

/// Arithmetic and comparisons.
impl Builder {
    pub fn binary(&mut self, operator: BinaryOperator, left: Value, right: Value, name: &str) -> Value {
        self.binary_with(operator, IntegerFlags::empty(), left, right, name)
    }

    pub fn binary_with(
        &mut self,
        operator: BinaryOperator,
        flags: IntegerFlags,
        left: Value,
        right: Value,
        name: &str,
    ) -> Value {
        if self.float_environment.is_some()
            && let Some(call) =
                self.constrain(Operation::Binary { operator, flags, left, right }, self.type_of(left), name)
        {
            return call;
        }
        if let Some([left, right]) = constants([left, right])
            && let Some(folded) = self.fold_binary(operator, flags, left, right)
        {
            return folded.into();
        }
        self.insert_with_fast_math(Operation::Binary { operator, flags, left, right }, self.type_of(left), name)
    }

    /// `left` combined with a constant of its own type.
    pub fn binary_immediate(&mut self, operator: BinaryOperator, left: Value, right: i128, name: &str) -> Value {
        let right = self.module.integer(self.type_of(left), right);
        self.binary(operator, left, right.into(), name)
    }

    pub fn not(&mut self, operand: Value, name: &str) -> Value {
        self.binary_immediate(BinaryOperator::Xor, operand, -1, name)
    }

    pub fn negate(&mut self, flags: IntegerFlags, operand: Value, name: &str) -> Value {
        let zero = self.module.zero(self.type_of(operand));
        self.binary_with(BinaryOperator::Sub, flags, zero.into(), operand, name)
    }

    pub fn float_negate(&mut self, operand: Value, name: &str) -> Value {
        if let Some(folded) = operand.as_constant().and_then(|operand| self.fold_float_negate(operand)) {
            return folded.into();
        }
        self.insert_with_fast_math(Operation::FloatNegate { operand }, self.type_of(operand), name)
    }

    pub fn integer_compare(&mut self, predicate: IntegerPredicate, left: Value, right: Value, name: &str) -> Value {
        if let Some([left, right]) = constants([left, right])
            && let Some(folded) = self.fold_integer_compare(predicate, left, right)
        {
            return folded.into();
        }
        let ty = self.comparison_type(left);
        self.insert(Operation::IntegerCompare { predicate, left, right }, ty, name).into()
    }

    /// Compares an integer or a pointer with zero.
    pub fn compare_with_zero(&mut self, predicate: IntegerPredicate, operand: Value, name: &str) -> Value {
        let zero = self.module.zero(self.type_of(operand));
        self.integer_compare(predicate, operand, zero.into(), name)
    }

    pub fn float_compare(&mut self, predicate: FloatPredicate, left: Value, right: Value, name: &str) -> Value {
        if let Some(call) = self.constrain(Operation::FloatCompare { predicate, left, right }, Type::I1, name) {
            return call;
        }
        if let Some([left, right]) = constants([left, right])
            && let Some(folded) = self.fold_float_compare(predicate, left, right)
        {
            return folded.into();
        }
        let ty = self.comparison_type(left);
        let comparison = self.insert(Operation::FloatCompare { predicate, left, right }, ty, name);
        self.body[comparison].fast_math = self.fast_math;
        comparison.into()
    }

    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value, name: &str) -> Value {
        if let Some(folded) = constants([condition, if_true, if_false]).and_then(|all| self.fold_select(all)) {
            return folded.into();
        }
        self.insert_with_fast_math(Operation::Select { condition, if_true, if_false }, self.type_of(if_true), name)
    }

    fn comparison_type(&mut self, operand: Value) -> Type {
        self.module.types.with_shape_of(self.type_of(operand), Type::I1)
    }

    #[inline(always)]
    pub(super) fn insert_with_fast_math(&mut self, operation: Operation, ty: Type, name: &str) -> Value {
        let instruction = self.insert(operation, ty, name);
        if !self.fast_math.is_empty() && self.types.is_float(self.types.scalar(ty)) {
            self.body[instruction].fast_math = self.fast_math;
        }
        instruction.into()
    }
}

/// Conversions. Each returns its operand if that already has the type.
impl Builder {
    pub fn cast(&mut self, operator: CastOperator, operand: Value, ty: Type, name: &str) -> Value {
        if self.type_of(operand) == ty {
            return operand;
        }
        if let Some(call) = self.constrain(Operation::Cast { operator, operand }, ty, name) {
            return call;
        }
        match operand.as_constant().and_then(|operand| self.fold_cast(operator, operand, ty)) {
            Some(folded) => folded.into(),
            None => self.insert(Operation::Cast { operator, operand }, ty, name).into(),
        }
    }

    /// `trunc`, `sext` or `zext`, as the widths require.
    pub fn integer_cast(&mut self, operand: Value, ty: Type, is_signed: bool, name: &str) -> Value {
        let operator = match self.compare_widths(operand, ty) {
            Ordering::Greater => CastOperator::Trunc,
            _ if is_signed => CastOperator::SExt,
            _ => CastOperator::ZExt,
        };
        self.cast(operator, operand, ty, name)
    }

    /// `fptrunc` or `fpext`, as the widths require.
    pub fn float_cast(&mut self, operand: Value, ty: Type, name: &str) -> Value {
        let operator = match self.compare_widths(operand, ty) {
            Ordering::Greater => CastOperator::FPTrunc,
            Ordering::Less => CastOperator::FPExt,
            Ordering::Equal if self.type_of(operand) == ty => return operand,
            // No instruction leads from `half` to `bfloat`, or back.
            Ordering::Equal => {
                let floats = self.module.types.with_shape_of(ty, Type::FLOAT);
                let float = self.cast(CastOperator::FPExt, operand, floats, name);
                return self.cast(CastOperator::FPTrunc, float, ty, name);
            }
        };
        self.cast(operator, operand, ty, name)
    }

    fn compare_widths(&self, operand: Value, ty: Type) -> Ordering {
        self.types.bits(self.type_of(operand)).cmp(&self.types.bits(ty))
    }
}

/// Aggregates and vectors.
impl Builder {
    pub fn extract_value(&mut self, aggregate: Value, index: u32, name: &str) -> Value {
        if let Some(folded) = aggregate.as_constant().and_then(|aggregate| self.element(aggregate, index.into())) {
            return folded.into();
        }
        let ty = self.types.element(self.type_of(aggregate), index.into());
        self.insert(Operation::ExtractValue { aggregate, index }, ty, name).into()
    }

    pub fn insert_value(&mut self, aggregate: Value, element: Value, index: u32, name: &str) -> Value {
        if let Some([aggregate, element]) = constants([aggregate, element])
            && let Some(folded) = self.with_element(aggregate, index.into(), element)
        {
            return folded.into();
        }
        self.insert(Operation::InsertValue { aggregate, element, index }, self.type_of(aggregate), name).into()
    }

    pub fn extract_element(&mut self, vector: Value, index: Value, name: &str) -> Value {
        if let Some([vector, index]) = constants([vector, index])
            && let Some(folded) = self.fold_extract_element(vector, index)
        {
            return folded.into();
        }
        self.insert(Operation::ExtractElement { vector, index }, self.types.scalar(self.type_of(vector)), name).into()
    }

    pub fn insert_element(&mut self, vector: Value, element: Value, index: Value, name: &str) -> Value {
        if let Some(folded) = constants([vector, element, index]).and_then(|all| self.fold_insert_element(all)) {
            return folded.into();
        }
        self.insert(Operation::InsertElement { vector, element, index }, self.type_of(vector), name).into()
    }

    /// Picks elements of two vectors by their index in both together. A negative index gives poison.
    pub fn shuffle_vector(&mut self, left: Value, right: Value, mask: &[i32], name: &str) -> Value {
        let element = self.types.scalar(self.type_of(left));
        let ty = self.types.vector(element, mask.len() as u32);
        if let Some(folded) = constants([left, right]).and_then(|both| self.fold_shuffle(both, mask, ty)) {
            return folded.into();
        }
        let mask_type = self.types.vector(Type::I32, mask.len() as u32);
        let to_constant =
            |&index: &i32| if index < 0 { self.poison(Type::I32) } else { self.integer(Type::I32, index.into()) };
        let indices: Vec<Constant> = mask.iter().map(to_constant).collect();
        let mask = self.aggregate(mask_type, &indices).into();
        self.insert(Operation::ShuffleVector { left, right, mask }, ty, name).into()
    }

    /// A vector with `element` in every place.
    pub fn splat(&mut self, length: u32, element: Value, name: &str) -> Value {
        let ty = self.module.types.vector(self.type_of(element), length);
        let poison = self.poison(ty).into();
        let first = self.zero(Type::I64).into();
        let inserted = self.insert_element(poison, element, first, "");
        self.set_name(inserted, format_args!("{name}.splatinsert"));
        let splat = self.shuffle_vector(inserted, poison, &vec![0; length as usize], "");
        self.set_name(splat, format_args!("{name}.splat"));
        splat
    }
}

/// Calls.
impl Builder {
    /// A call by the C convention. A `void` call has no name, whatever is passed.
    pub fn call(
        &mut self,
        function_type: Type,
        callee: Value,
        arguments: &[Value],
        attributes: AttributeListId,
        name: &str,
    ) -> Value {
        let arguments = self.body.operands.add(arguments.iter().copied());
        let call = Call { function_type, callee, arguments, attributes: self.with_strictness(attributes) };
        let operation = Operation::Call { call, convention: CallingConvention::C, tail: TailKind::None, bundle: None };
        self.insert_with_fast_math(operation, self.types.signature(function_type).result, name)
    }

    pub fn set_call_kind(&mut self, call: Value, new_convention: CallingConvention, new_tail: TailKind) {
        if let Some(Operation::Call { convention, tail, .. }) = self.operation_mut(call) {
            *convention = new_convention;
            *tail = new_tail;
        } else if let Some(Operation::Invoke { convention, .. }) = self.operation_mut(call) {
            *convention = new_convention;
        }
    }

    pub fn set_call_attributes(&mut self, call: Value, attributes: AttributeListId) {
        let attributes = self.with_strictness(attributes);
        if let Some(
            Operation::Call { call, .. } | Operation::CallBranch { call, .. } | Operation::Invoke { call, .. },
        ) = self.operation_mut(call)
        {
            call.attributes = attributes;
        }
    }

    pub fn va_arg(&mut self, list: Value, ty: Type, name: &str) -> Value {
        self.insert(Operation::VaArg { list }, ty, name).into()
    }

    fn operation_mut(&mut self, value: Value) -> Option<&mut Operation> {
        Some(&mut self.body[value.as_instruction()?].operation)
    }
}

#[inline]
fn constants<const N: usize>(values: [Value; N]) -> Option<[Constant; N]> {
    let mut constants = [values[0].as_constant()?; N];
    for (constant, value) in constants.iter_mut().zip(values) {
        *constant = value.as_constant()?;
    }
    Some(constants)
}
