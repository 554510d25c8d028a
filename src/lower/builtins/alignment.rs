//! Lowers `__builtin_align_up`, `__builtin_align_down` and `__builtin_is_aligned`, on integers and on pointers.

use super::BuiltinCall;
use crate::ir::{self, BinaryOperator, CastOperator, IntegerPredicate, Intrinsic, Value};
use crate::sema::builtins::Alignment;

impl BuiltinCall<'_, '_, '_> {
    pub(super) fn alignment_builtin(&mut self, operation: Alignment) -> Value {
        let [mut value, alignment] = self.first_arguments();
        let is_pointer = self.types.is_pointer(self.unit.type_of(self.arguments[0]));
        let integer = if is_pointer { self.ir().size_type() } else { self.ir().type_of(value) };
        let flags = self.function.pointer_arithmetic_flags(false);
        let ir = self.ir();
        let alignment = ir.integer_cast(alignment, integer, false, "alignment");
        let mask = ir.binary_immediate(BinaryOperator::Sub, alignment, 1, "mask");
        match operation {
            Alignment::Test => {
                let address = ir.cast(CastOperator::PtrToInt, value, integer, "src_addr");
                let excess = ir.binary(BinaryOperator::And, address, mask, "set_bits");
                return ir.compare_with_zero(IntegerPredicate::Eq, excess, "is_aligned");
            }
            Alignment::Up if is_pointer => value = ir.gep(ir::Type::I8, value, &[mask], flags, "over_boundary"),
            Alignment::Up => value = ir.binary(BinaryOperator::Add, value, mask, "over_boundary"),
            Alignment::Down => {}
        }
        let kept = ir.not(mask, "inverted_mask");
        if is_pointer {
            let ty = ir.type_of(value);
            ir.call_intrinsic(Intrinsic::PtrMask, ty, &[value, kept], "aligned_result")
        } else {
            ir.binary(BinaryOperator::And, value, kept, "aligned_result")
        }
    }
}
