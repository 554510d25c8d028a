//! Lowers the `__sync_*` builtins, and the atomic builtins that need no temporaries: fences and flags.

use super::order::Orders;
use crate::ir::{self, Access, Align, AtomicOperator, AtomicOrdering, CastOperator, IntegerPredicate, Value};
use crate::lower::builtins::Call;
use crate::lower::function::{FunctionLowering, RValue};
use crate::sema::builtins::{AtomicOperation, AtomicSupport};
use crate::sema::tree::ExprId;
use crate::sema::types::Type;

const STRONGEST: AtomicOrdering = AtomicOrdering::SequentiallyConsistent;

impl FunctionLowering<'_, '_> {
    pub(super) fn sync_builtin(&mut self, operation: AtomicOperation, call: Call) -> RValue {
        let object = self.pointee(call.arguments[0]);
        let (pointer, size) = (object.address.pointer, self.types.size_of(object.ty));
        let integer = self.module.ir.types.integer_of_bytes(size);
        // These builtins take it on trust that the object is aligned to its size.
        let access = Access::from(object.address.align.max(Align::from_bytes(size)));
        let operands: Vec<Value> =
            call.arguments[1..].iter().map(|&operand| self.as_integer(operand, integer)).collect();
        let result = match operation {
            AtomicOperation::Release => {
                let zero = self.integer(integer, 0);
                self.ir().store(zero, pointer, access.atomic(AtomicOrdering::Release));
                return RValue::Void;
            }
            AtomicOperation::CompareAndSwap { gives_old_value } => {
                let operands = [pointer, operands[0], operands[1]];
                let pair = self.ir().compare_exchange(operands, access.atomic(STRONGEST), STRONGEST, false);
                if !gives_old_value {
                    return RValue::Scalar(self.ir().extract_value(pair, 1, ""));
                }
                self.ir().extract_value(pair, 0, "")
            }
            AtomicOperation::Update { operator, gives_new_value } => {
                let operator = self.update_instruction(operator, object.ty);
                let old = self.ir().atomic_update(operator, pointer, operands[0], access.atomic(STRONGEST));
                if gives_new_value { self.updated_value(operator, old, operands[0]) } else { old }
            }
            _ => self.ir().atomic_update(AtomicOperator::Exchange, pointer, operands[0], access.atomic(STRONGEST)),
        };
        RValue::Scalar(match self.types.is_pointer(call.result) {
            true => self.ir().cast(CastOperator::IntToPtr, result, ir::Type::PTR, ""),
            false => self.narrow_from_memory(result, call.result),
        })
    }

    fn as_integer(&mut self, operand: ExprId, integer: ir::Type) -> Value {
        let (value, ty) = (self.scalar(operand), self.unit.type_of(operand));
        match self.types.is_pointer(ty) {
            true => self.ir().cast(CastOperator::PtrToInt, value, integer, ""),
            false => self.widen_for_memory(value, ty),
        }
    }

    pub(in crate::lower::builtins) fn atomic_support(&mut self, operation: AtomicSupport, call: Call) -> RValue {
        let arguments = call.arguments;
        match operation {
            AtomicSupport::Synchronize => _ = self.ir().fence(STRONGEST, false),
            AtomicSupport::Fence { is_for_signals } => {
                let order = self.scalar(arguments[0]);
                self.for_each_ordering(order, Orders::FENCE, |this, ordering| {
                    this.ir().fence(ordering, is_for_signals)
                });
            }
            AtomicSupport::Clear => {
                let (flag, access, order) = self.flag_and_order(arguments);
                let zero = self.integer(ir::Type::I8, 0);
                self.for_each_ordering(order, Orders::CLEAR_FLAG, |this, ordering| {
                    this.ir().store(zero, flag, access.atomic(ordering))
                });
            }
            AtomicSupport::TestAndSet => return RValue::Scalar(self.test_and_set(arguments)),
            AtomicSupport::IsLockFree => return self.ask_if_lock_free(arguments),
            AtomicSupport::AlwaysLockFree => return RValue::Scalar(self.ir().boolean(false).into()),
        }
        RValue::Void
    }

    fn test_and_set(&mut self, arguments: &[ExprId]) -> Value {
        let (flag, access, order) = self.flag_and_order(arguments);
        let one = self.integer(ir::Type::I8, 1);
        let results = self.for_each_ordering(order, Orders::SET_FLAG, |this, ordering| {
            this.ir().atomic_update(AtomicOperator::Exchange, flag, one, access.atomic(ordering))
        });
        let incoming: Vec<_> = results.iter().filter_map(|&(old, block)| Some((old, block?))).collect();
        let old = if incoming.is_empty() { results[0].0 } else { self.ir().phi(ir::Type::I8, &incoming, "was_set") };
        self.ir().compare_with_zero(IntegerPredicate::Ne, old, "tobool")
    }

    fn flag_and_order(&mut self, arguments: &[ExprId]) -> (Value, Access, Value) {
        // The parameter is `volatile void *`, so only the type as written says whether the flag is volatile.
        let written = self.unit.type_of(self.unit.without_implicit_casts(arguments[0]));
        let is_volatile = self.types.pointee(written).is_some_and(Type::is_volatile);
        let flag = self.pointee(arguments[0]).address;
        (flag.pointer, Access::new(flag.align, is_volatile), self.scalar(arguments[1]))
    }

    fn ask_if_lock_free(&mut self, arguments: &[ExprId]) -> RValue {
        let size = self.scalar(arguments[0]);
        let object = match arguments.get(1) {
            Some(&object) => self.scalar(object),
            None => self.ir().zero(ir::Type::PTR).into(),
        };
        let arguments = [(RValue::Scalar(size), self.types.size_type()), (RValue::Scalar(object), Type::VOID_POINTER)];
        self.call_runtime("__atomic_is_lock_free", Type::BOOL, &arguments)
    }
}
