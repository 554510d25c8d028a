//! One call that is being expanded, and the small steps that the families share.

use crate::ir::{self, CastOperator, InstructionId, Value};
use crate::lower::emit::Emitter;

/// `_MM_FROUND_CUR_DIRECTION`: round as plain instructions do.
const CURRENT_ROUNDING: usize = 4;

pub(super) struct Expansion<'e> {
    pub ir: &'e mut Emitter,
    /// Without `__builtin_ia32_`.
    pub name: &'static str,
    /// The x86 intrinsic that the expansion may call.
    pub intrinsic: &'static str,
    pub operands: Vec<Value>,
    pub result: ir::Type,
}

impl Expansion<'_> {
    pub fn first<const N: usize>(&self) -> [Value; N] {
        std::array::from_fn(|index| self.operands[index])
    }

    /// The low byte of a constant operand, which is all that an instruction has room for.
    pub fn immediate(&self, index: usize) -> usize {
        self.ir.as_unsigned(self.operands[index]).map_or(0, |value| value as u8).into()
    }

    /// Whether there is an operand at `index`, and it asks for a rounding that only the intrinsic can do.
    pub fn has_own_rounding(&self, index: usize) -> bool {
        index < self.operands.len() && self.immediate(index) != CURRENT_ROUNDING
    }

    pub fn call(&mut self, operands: &[Value]) -> Value {
        let function = self.ir.declare_x86_intrinsic(self.intrinsic);
        super::call(self.ir, function, operands)
    }

    pub fn call_with_all_operands(&mut self) -> Value {
        self.call(&self.operands.clone())
    }

    pub fn lane_count(&self, vector: Value) -> usize {
        self.ir.types.element_count(self.ir.type_of(vector)) as usize
    }

    pub fn bits(&self, value: Value) -> usize {
        self.ir.types.bits(self.ir.type_of(value)) as usize
    }

    pub fn vector_type(&mut self, element: ir::Type, length: usize) -> ir::Type {
        self.ir.types.vector(element, length as u32)
    }

    pub fn zero_like(&mut self, value: Value) -> Value {
        let ty = self.ir.type_of(value);
        self.ir.zero(ty).into()
    }

    pub fn zero_result(&mut self) -> Value {
        self.ir.zero(self.result).into()
    }

    pub fn bit_cast(&mut self, value: Value, ty: ir::Type) -> Value {
        self.ir.cast(CastOperator::BitCast, value, ty, "")
    }

    pub fn lowest_lane(&mut self, vector: Value) -> Value {
        let index = self.ir.integer_value(ir::Type::I64, 0);
        self.ir.extract_element(vector, index, "")
    }

    pub fn with_lowest_lane(&mut self, vector: Value, element: Value) -> Value {
        let index = self.ir.integer_value(ir::Type::I64, 0);
        self.ir.insert_element(vector, element, index, "")
    }

    /// A vector of `length` lanes. `source` says for each where in the two vectors it comes from.
    pub fn shuffle(&mut self, from: [Value; 2], length: usize, name: &str, source: impl Fn(usize) -> usize) -> Value {
        let mask: Vec<i32> = (0..length).map(|lane| source(lane) as i32).collect();
        self.ir.shuffle_vector(from[0], from[1], &mask, name)
    }

    /// Like [`Self::shuffle`], from one vector.
    pub fn permute(&mut self, from: Value, length: usize, name: &str, source: impl Fn(usize) -> usize) -> Value {
        let ty = self.ir.type_of(from);
        let poison = self.ir.poison(ty).into();
        self.shuffle([from, poison], length, name, source)
    }

    /// Stores with the alignment of the value's type.
    pub fn store(&mut self, value: Value, pointer: Value) -> InstructionId {
        let align = self.ir.types.align(self.ir.type_of(value));
        self.ir.store(value, pointer, align)
    }
}
