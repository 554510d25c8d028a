//! Atomic operations. `object` reads and writes `_Atomic` objects, `builtin` lowers `__c11_atomic_*` and
//! `__atomic_*`, `sync` the older `__sync_*` and the fences, and `order` turns a memory order into LLVM's.

mod builtin;
mod object;
mod order;
mod sync;

use crate::ir::{self, AtomicOperator, Attribute, AttributeListId, BinaryOperator, IntegerPredicate, Intrinsic, Value};
use crate::lower::function::{FunctionLowering, RValue};
use crate::sema::builtins::UpdateOperator;
use crate::sema::types::Type;

impl FunctionLowering<'_, '_> {
    /// Calls libatomic's routine for objects of any size. It takes the size, addresses, and then memory orders.
    fn call_libatomic(&mut self, name: &str, result: Type, size: u64, addresses: &[Value], orders: &[Value]) -> RValue {
        let size = (self.integer(self.module.size_type(), size), self.types.size_type());
        let addresses = addresses.iter().map(|&address| (address, Type::VOID_POINTER));
        let arguments = [size].into_iter().chain(addresses).chain(orders.iter().map(|&order| (order, Type::INT)));
        let arguments: Vec<(RValue, Type)> = arguments.map(|(value, ty)| (RValue::Scalar(value), ty)).collect();

        let types: Vec<Type> = arguments.iter().map(|&(_, ty)| ty).collect();
        let function_type = self.module.type_lowering().runtime_call_abi(result, &types).ir_type;
        let attributes = self.ir().attributes.change_function(AttributeListId::EMPTY, |set| {
            set.add(Attribute::NoUnwind);
            set.add(Attribute::WillReturn);
        });
        self.module.address_of_runtime_function(name, function_type, attributes);
        self.call_runtime(name, result, &arguments)
    }

    fn update_instruction(&self, operator: UpdateOperator, value: Type) -> AtomicOperator {
        use AtomicOperator::*;
        let [signed, unsigned, float] = match operator {
            UpdateOperator::Add => [Add, Add, FAdd],
            UpdateOperator::Subtract => [Sub, Sub, FSub],
            UpdateOperator::And => [And; 3],
            UpdateOperator::Or => [Or; 3],
            UpdateOperator::Xor => [Xor; 3],
            UpdateOperator::Nand => [Nand; 3],
            UpdateOperator::Max => [Max, UMax, FMax],
            UpdateOperator::Min => [Min, UMin, FMin],
        };
        match value {
            _ if self.types.is_float(value) => float,
            _ if self.types.is_signed(value) => signed,
            _ => unsigned,
        }
    }

    /// `atomicrmw` gives the old value, so the new one is computed a second time.
    fn updated_value(&mut self, operator: AtomicOperator, old: Value, operand: Value) -> Value {
        let binary = |ir: &mut ir::Builder, operator| ir.binary(operator, old, operand, "");
        let keep_old_if = |ir: &mut ir::Builder, predicate| {
            let is_kept = ir.integer_compare(predicate, old, operand, "tst");
            ir.select(is_kept, old, operand, "newval")
        };
        let ir = self.ir();
        match operator {
            AtomicOperator::Exchange => operand,
            AtomicOperator::Add => binary(ir, BinaryOperator::Add),
            AtomicOperator::Sub => binary(ir, BinaryOperator::Sub),
            AtomicOperator::And => binary(ir, BinaryOperator::And),
            AtomicOperator::Or => binary(ir, BinaryOperator::Or),
            AtomicOperator::Xor => binary(ir, BinaryOperator::Xor),
            AtomicOperator::FAdd => binary(ir, BinaryOperator::FAdd),
            AtomicOperator::FSub => binary(ir, BinaryOperator::FSub),
            AtomicOperator::Nand => {
                let both = binary(ir, BinaryOperator::And);
                ir.not(both, "")
            }
            AtomicOperator::Max => keep_old_if(ir, IntegerPredicate::Sgt),
            AtomicOperator::Min => keep_old_if(ir, IntegerPredicate::Slt),
            AtomicOperator::UMax => keep_old_if(ir, IntegerPredicate::Ugt),
            AtomicOperator::UMin => keep_old_if(ir, IntegerPredicate::Ult),
            AtomicOperator::FMax => self.uniform_intrinsic(Intrinsic::Maxnum, &[old, operand]),
            AtomicOperator::FMin => self.uniform_intrinsic(Intrinsic::Minnum, &[old, operand]),
        }
    }
}
