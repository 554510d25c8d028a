//! Global register variables, such as the stack pointer in Linux. Intrinsics read and write them by name.

use crate::ir::{self, CastOperator, Intrinsic, Metadata, Value};
use crate::lower::function::FunctionLowering;
use crate::sema::tree::VariableId;

impl FunctionLowering<'_, '_> {
    pub(super) fn read_register(&mut self, variable: VariableId) -> Value {
        let name = self.register_operand(variable);
        let ty = self.value_type(self.unit[variable].ty);
        let integer = self.ir().size_type();
        let value = self.ir().call_intrinsic(Intrinsic::ReadRegister, integer, &[name], "");
        self.ir().cast(CastOperator::IntToPtr, value, ty, "")
    }

    pub(super) fn write_register(&mut self, variable: VariableId, value: Value) {
        let name = self.register_operand(variable);
        let integer = self.ir().size_type();
        let value = self.ir().cast(CastOperator::PtrToInt, value, integer, "");
        self.ir().call_intrinsic(Intrinsic::WriteRegister, ir::Type::VOID, &[name, value], "");
    }

    fn register_operand(&mut self, variable: VariableId) -> Value {
        let register = self.unit[variable].attributes.values().asm_label.as_deref().unwrap_or_default();
        let ir = self.ir();
        // The module names the register only if this function is emitted.
        ir.note_dependence_on_order();
        let name = ir.metadata.string(register);
        let node = ir.metadata.tuple([name]);
        *ir.metadata.named_mut(&format!("llvm.named.register.{register}")) = vec![node];
        ir.metadata_operand(Metadata::Node(node)).into()
    }
}
