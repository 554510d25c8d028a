//! Pointer arithmetic, which counts in elements (C17 6.5.6).

use crate::ir::{self, BinaryOperator, CastOperator, GepFlags, IntegerFlags, Value};
use crate::lower::emit::Address;
use crate::lower::emit::arithmetic::Operand;
use crate::lower::function::{FunctionLowering, LValue};
use crate::lower::reason::Reason;
use crate::sema::constant::is_null_pointer_constant;
use crate::sema::tree::{self, ExprId, ExprKind};
use crate::sema::types::Type;
use crate::version::Difference;

impl FunctionLowering<'_, '_> {
    pub fn pointer_arithmetic(&mut self, expr: ExprId, subtracts: bool, [left, right]: [Operand; 2]) -> Value {
        let (pointer, index) = if self.types.is_pointer(left.ty) { (left, right) } else { (right, left) };
        let element = self.types.pointee(pointer.ty).unwrap_or(Type::VOID);
        if self.types.is_pointer(index.ty) {
            return self.pointer_difference(left.value, right.value, element);
        }
        if !subtracts && self.types.is_character(element) && self.adds_to_null(expr) {
            let ty = self.module.ir.type_of(pointer.value);
            return self.because(Reason::Conversion).cast(CastOperator::IntToPtr, index.value, ty, "");
        }
        let mut value = self.widen_index(index.value, index.ty, "idx.ext");
        self.because(Reason::PointerArithmetic);
        if subtracts {
            value = self.ir().negate(IntegerFlags::empty(), value, "idx.neg");
        }
        let (value, element) = self.scale_index(value, element, "vla.index");
        let is_forwards = !subtracts && !self.types.is_signed(index.ty);
        self.advance(pointer.value, element, value, is_forwards, "add.ptr")
    }

    /// The object at `pointer + index`, `index + pointer` or `pointer - index`.
    pub fn pointee_of_sum(
        &mut self,
        sum: ExprId,
        operator: tree::BinaryOperator,
        [left, right]: [ExprId; 2],
    ) -> LValue {
        let (unit, types) = (self.unit, self.types);
        let is_index_first = !types.is_pointer(unit[left].ty);
        let (pointer, index) = if is_index_first { (right, left) } else { (left, right) };
        let early_index = if is_index_first { Some(self.scalar(index)) } else { None };
        let base = self.pointee(pointer);
        let steps = early_index.unwrap_or_else(|| self.scalar(index));
        let operands = [
            Operand { value: base.address.pointer, ty: unit[pointer].ty },
            Operand { value: steps, ty: unit[index].ty },
        ];
        let moved = self.pointer_arithmetic(sum, operator == tree::BinaryOperator::Subtract, operands);

        let ty = types.pointee(unit[sum].ty).unwrap_or(Type::VOID);
        // Clang takes a step of unknown size for no step at all, and so promises too much.
        let size =
            if types.is_variable_length_array(ty) { self.align_of(ty).bytes() } else { types.size_of(ty).max(1) };
        let offset = self.module.ir.as_unsigned(steps).map_or(size, |steps| size.wrapping_mul(steps as u64));
        let address = Address::new(moved, self.memory_type(ty), base.address.align.at_offset(offset));
        LValue {
            has_declared_alignment: base.has_declared_alignment,
            aliasing: base.aliasing,
            ..LValue::new(address, ty)
        }
    }

    /// `++` and `--` on a pointer.
    pub fn step_pointer(&mut self, pointer: Value, element: Type, is_increment: bool) -> Value {
        self.because(Reason::PointerArithmetic);
        if let Some((mut count, element)) = self.element_count(element) {
            if !is_increment {
                count = self.ir().negate(IntegerFlags::NO_SIGNED_WRAP, count, "vla.negsize");
            }
            return self.advance(pointer, element, count, is_increment, "vla.inc");
        }
        let amount = self.ir().integer_value(ir::Type::I32, if is_increment { 1 } else { -1 });
        let name = if self.types.is_function(element) { "incdec.funcptr" } else { "incdec.ptr" };
        self.advance(pointer, element, amount, is_increment, name)
    }

    pub fn widen_index(&mut self, index: Value, ty: Type, name: &str) -> Value {
        let size_type = self.module.ir.size_type();
        let is_signed = self.types.is_signed(ty);
        self.because(Reason::IndexWidth).integer_cast(index, size_type, is_signed, name)
    }

    /// A variable length array has no IR type, so an index that counts those is made to count their elements.
    #[inline]
    pub fn scale_index(&mut self, index: Value, element: Type, name: &str) -> (Value, Type) {
        let Some((count, element)) = self.element_count(element) else { return (index, element) };
        let flags =
            if self.input.dialect.wrapping_pointers { IntegerFlags::empty() } else { IntegerFlags::NO_SIGNED_WRAP };
        let scale = |this: &mut Self| this.ir().binary_with(BinaryOperator::Mul, flags, index, count, name);
        (self.with_reason(Reason::VariableLength, scale), element)
    }

    /// In GNU C, a pointer to `void` or to a function moves by bytes.
    fn advance(&mut self, pointer: Value, element: Type, index: Value, is_forwards: bool, name: &str) -> Value {
        let element = if self.types.is_function(element) { ir::Type::I8 } else { self.memory_type(element) };
        let flags = self.pointer_arithmetic_flags(is_forwards);
        let pointer = self.ir().unfolded(pointer);
        self.ir().gep(element, pointer, &[index], flags, name)
    }

    /// A pointer that may wrap may leave its object. `is_forwards` says that an unsigned index is added.
    pub fn pointer_arithmetic_flags(&self, is_forwards: bool) -> GepFlags {
        if self.input.dialect.wrapping_pointers {
            GepFlags::empty()
        } else if is_forwards && self.input.target.clang.has(Difference::UnsignedIndexNuw) {
            GepFlags::IN_BOUNDS | GepFlags::NO_UNSIGNED_WRAP
        } else {
            GepFlags::IN_BOUNDS
        }
    }

    /// `(char *)0 + n` is an old way to turn an integer into a pointer. Clang honours it, though C leaves it undefined.
    fn adds_to_null(&self, expr: ExprId) -> bool {
        let unit = self.unit;
        let ExprKind::Binary { left, right, .. } = unit[expr].kind else { return false };
        let pointer = if self.types.is_pointer(unit[left].ty) { left } else { right };
        is_null_pointer_constant(unit, unit.without_casts(pointer))
    }

    fn pointer_difference(&mut self, left: Value, right: Value, element: Type) -> Value {
        let size_type = self.module.ir.size_type();
        let ir = self.because(Reason::PointerDifference);
        let left = ir.cast(CastOperator::PtrToInt, left, size_type, "sub.ptr.lhs.cast");
        let right = ir.cast(CastOperator::PtrToInt, right, size_type, "sub.ptr.rhs.cast");
        let bytes = ir.binary(BinaryOperator::Sub, left, right, "sub.ptr.sub");
        if self.types.size_of(element) == 1 {
            return bytes;
        }
        let size = self.measured_size(element);
        self.ir().binary_with(BinaryOperator::SDiv, IntegerFlags::EXACT, bytes, size, "sub.ptr.div")
    }
}
