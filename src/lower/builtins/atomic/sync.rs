//! Lowers the `__sync_*` builtins, and the atomic builtins that need no temporaries: fences and flags.

use super::order::Orders;
use crate::ir::{self, Access, Align, AtomicOperator, AtomicOrdering, CastOperator, IntegerPredicate, Value};
use crate::lower::builtins::BuiltinCall;
use crate::lower::emit::atomic::{update_instruction, updated_value};
use crate::lower::function::RValue;
use crate::sema::builtins::{AtomicOperation, AtomicSupport};
use crate::sema::tree::ExprId;
use crate::sema::types::Type;
use crate::version::Difference;

const STRONGEST: AtomicOrdering = AtomicOrdering::SequentiallyConsistent;

impl BuiltinCall<'_, '_, '_> {
    pub(super) fn sync_builtin(&mut self, operation: AtomicOperation) -> RValue {
        let object = self.function.pointee(self.arguments[0]);
        let pointer = object.address.pointer;
        let size = self.types.size_of(object.ty);
        let integer = self.function.module.ir.types.integer_of_bytes(size);
        // These builtins take it on trust that the object is aligned to its size.
        let access = Access::from(object.address.align.max(Align::from_bytes(size)));
        let operands: Vec<Value> =
            self.arguments[1..].iter().map(|&operand| self.as_integer(operand, integer)).collect();
        let result = match operation {
            AtomicOperation::Release => {
                let zero = self.ir().integer_value(integer, 0);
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
                let operator = update_instruction(self.types, operator, object.ty);
                let old = self.ir().atomic_update(operator, pointer, operands[0], access.atomic(STRONGEST));
                if gives_new_value { updated_value(self.ir(), operator, old, operands[0]) } else { old }
            }
            _ => self.ir().atomic_update(AtomicOperator::Exchange, pointer, operands[0], access.atomic(STRONGEST)),
        };
        RValue::Scalar(if self.types.is_pointer(self.result) {
            let ty = self.function.value_type(self.result);
            self.ir().cast(CastOperator::IntToPtr, result, ty, "")
        } else {
            self.function.narrow_from_memory(result, self.result)
        })
    }

    fn as_integer(&mut self, operand: ExprId, integer: ir::Type) -> Value {
        let value = self.function.scalar(operand);
        let ty = self.unit.type_of(operand);
        if self.types.is_pointer(ty) {
            self.ir().cast(CastOperator::PtrToInt, value, integer, "")
        } else {
            self.function.widen_for_memory(value, ty)
        }
    }

    pub(in crate::lower::builtins) fn atomic_support(&mut self, operation: AtomicSupport) -> RValue {
        match operation {
            AtomicSupport::Synchronize => _ = self.ir().fence(STRONGEST, false),
            AtomicSupport::Fence { is_for_signals } => {
                let order = self.argument(0);
                self.for_each_ordering(order, Orders::FENCE, |this, ordering| {
                    this.ir().fence(ordering, is_for_signals)
                });
            }
            AtomicSupport::Clear => {
                let (flag, access, order) = self.flag_and_order();
                let zero = self.ir().integer_value(ir::Type::I8, 0);
                let is_expression = self.ir().clang.has(Difference::FlagBuiltinsAreAtomicExpressions);
                self.for_each_ordering(
                    order,
                    if is_expression { Orders::STORE } else { Orders::CLEAR_FLAG },
                    |this, ordering| {
                        let store = this.ir().store(zero, flag, access.atomic(ordering));
                        this.ir().mark_key(store, None);
                    },
                );
            }
            AtomicSupport::TestAndSet if self.ir().clang.has(Difference::FlagBuiltinsAreAtomicExpressions) => {
                return self.test_and_set_through_memory();
            }
            AtomicSupport::TestAndSet => return RValue::Scalar(self.test_and_set()),
            AtomicSupport::IsLockFree => return self.ask_if_lock_free(),
            AtomicSupport::AlwaysLockFree => return RValue::Scalar(self.ir().boolean(false).into()),
        }
        RValue::Void
    }

    fn test_and_set(&mut self) -> Value {
        let (flag, access, order) = self.flag_and_order();
        let one = self.ir().integer_value(ir::Type::I8, 1);
        let results = self.for_each_ordering(order, Orders::SET_FLAG, |this, ordering| {
            this.ir().atomic_update(AtomicOperator::Exchange, flag, one, access.atomic(ordering))
        });
        let incoming: Vec<_> = results.iter().filter_map(|&(old, block)| Some((old, block?))).collect();
        let old = if incoming.is_empty() { results[0].0 } else { self.ir().phi(ir::Type::I8, &incoming, "was_set") };
        self.ir().compare_with_zero(IntegerPredicate::Ne, old, "tobool")
    }

    fn test_and_set_through_memory(&mut self) -> RValue {
        let (flag, access, order) = self.flag_and_order();
        let result = self.function.temporary(Type::BOOL, "atomic-temp");
        self.for_each_ordering(order, Orders::ANY, |this, ordering| {
            let ir = this.ir();
            let one = ir.integer_value(ir::Type::I8, 1);
            let old = ir.atomic_update(AtomicOperator::Exchange, flag, one, access.atomic(ordering));
            let mut was_set = ir.compare_with_zero(IntegerPredicate::Ne, old, "tobool");
            if ir.clang.has(Difference::FlagResultIsByte) || ir.keeps_facts {
                was_set = ir.cast(CastOperator::ZExt, was_set, ir::Type::I8, "storedv");
            }
            let store = ir.plain_store(was_set, result);
            ir.mark_key(store, Some(was_set));
        });
        self.function.load_temporary(result, Type::BOOL)
    }

    fn flag_and_order(&mut self) -> (Value, Access, Value) {
        // The parameter is `volatile void *`, so only the type as written says whether the flag is volatile.
        let written = self.unit.type_of(self.unit.without_implicit_casts(self.arguments[0]));
        let is_volatile = self.types.pointee(written).is_some_and(Type::is_volatile);
        let flag = self.function.pointee(self.arguments[0]).address;
        (flag.pointer, Access::new(flag.align, is_volatile), self.argument(1))
    }

    fn ask_if_lock_free(&mut self) -> RValue {
        let size = self.argument(0);
        let object = match self.arguments.get(1) {
            Some(&object) => self.function.scalar(object),
            None => self.ir().zero(ir::Type::PTR).into(),
        };
        let arguments = [(RValue::Scalar(size), self.types.size_type()), (RValue::Scalar(object), Type::VOID_POINTER)];
        self.function.call_runtime("__atomic_is_lock_free", Type::BOOL, &arguments, &[])
    }
}
