//! Lowers `__c11_atomic_*` and `__atomic_*`. As in clang, every operand and result passes through memory, so that
//! the forms that take values and those that take addresses are one.

use super::order::Orders;
use crate::ir::{self, Access, AtomicOperator, AtomicOrdering, BinaryOperator, Intrinsic, Value};
use crate::lower::builtins::Call;
use crate::lower::function::{Address, FunctionLowering, LValue, RValue};
use crate::sema::builtins::{AtomicFamily, AtomicOperation};
use crate::sema::tree::ExprId;
use crate::sema::types::Type;

/// The largest object that LLVM has atomic instructions for.
const LARGEST_INLINE_SIZE: u64 = 16;

/// The object that is operated on.
#[derive(Clone, Copy)]
struct Object {
    pointer: Value,
    access: Access,
    /// The type in which its bits travel.
    bits: ir::Type,
}

#[derive(Clone, Copy)]
struct Exchange {
    object: Object,
    expected: Address,
    desired: Address,
    /// Where the `_Bool` result goes.
    outcome: Address,
    failure_order: Value,
}

impl FunctionLowering<'_, '_> {
    pub(in crate::lower::builtins) fn atomic_builtin(
        &mut self,
        family: AtomicFamily,
        operation: AtomicOperation,
        call: Call,
    ) -> RValue {
        if family == AtomicFamily::Sync {
            return self.sync_builtin(operation, call);
        }
        let object = self.pointee(call.arguments[0]);
        match operation {
            AtomicOperation::Initialize => {
                self.atomic_initialize(call.arguments[1], object);
                RValue::Void
            }
            AtomicOperation::CompareExchange { is_weak } => {
                self.compare_exchange_builtin(family, object, is_weak, call)
            }
            _ => self.simple_atomic_builtin(family, operation, object, call),
        }
    }

    fn simple_atomic_builtin(
        &mut self,
        family: AtomicFamily,
        operation: AtomicOperation,
        object: LValue,
        call: Call,
    ) -> RValue {
        let (&order, operands) = call.arguments[1..].split_last().expect("sema has counted the arguments");
        let order = self.scalar(order);
        let operand = (operation != AtomicOperation::Load).then(|| {
            let operand = self.atomic_operand(family, operation, operands[0], object.ty);
            self.with_padding(operand, object.ty)
        });
        let result = match (family, operation) {
            (_, AtomicOperation::Store) => None,
            (AtomicFamily::GnuByAddress, _) => Some(self.pointee(operands[operands.len() - 1]).address),
            _ => Some(self.temporary(object.ty, "atomic-temp")),
        };
        let (name, orders) = match operation {
            AtomicOperation::Load => ("__atomic_load", Orders::LOAD),
            AtomicOperation::Store => ("__atomic_store", Orders::STORE),
            _ => ("__atomic_exchange", Orders::ANY),
        };
        if let Some(inline) = self.inline_object(object, operation) {
            let value = self.types.without_atomic(object.ty);
            self.for_each_ordering(order, orders, |this, ordering| {
                let object = Object { access: inline.access.atomic(ordering), ..inline };
                this.atomic_instruction(operation, object, value, operand, result);
            });
        } else {
            let addresses: Vec<Value> =
                [Some(object.address), operand, result].iter().flatten().map(|address| address.pointer).collect();
            self.call_libatomic(name, Type::VOID, self.types.size_of(object.ty), &addresses, &[order]);
        }
        match result.filter(|_| !self.types.is_void(call.result)) {
            Some(result) => {
                let element = self.module.memory_type(call.result);
                self.load_temporary(result.with_element(element), call.result)
            }
            None => RValue::Void,
        }
    }

    fn atomic_instruction(
        &mut self,
        operation: AtomicOperation,
        object: Object,
        value: Type,
        operand: Option<Address>,
        result: Option<Address>,
    ) {
        let operand = operand.map(|operand| self.ir().load(object.bits, operand.pointer, operand.align, ""));
        let outcome = match (operation, operand) {
            (_, None) => self.ir().load(object.bits, object.pointer, object.access, ""),
            (AtomicOperation::Store, Some(operand)) => self.ir().store(operand, object.pointer, object.access).into(),
            (AtomicOperation::Update { operator, gives_new_value }, Some(operand)) => {
                let operator = self.update_instruction(operator, value);
                let old = self.ir().atomic_update(operator, object.pointer, operand, object.access);
                if gives_new_value { self.updated_value(operator, old, operand) } else { old }
            }
            (_, Some(operand)) => {
                self.ir().atomic_update(AtomicOperator::Exchange, object.pointer, operand, object.access)
            }
        };
        if let Some(result) = result {
            self.ir().store(outcome, result.pointer, result.align);
        }
    }

    fn compare_exchange_builtin(
        &mut self,
        family: AtomicFamily,
        object: LValue,
        is_weak: Option<bool>,
        call: Call,
    ) -> RValue {
        let operation = AtomicOperation::CompareExchange { is_weak };
        let arguments = call.arguments;
        let order = self.scalar(arguments[arguments.len() - 2]);
        let given = self.pointee(arguments[1]).address;
        let desired = self.atomic_operand(family, operation, arguments[2], object.ty);
        let failure_order = self.scalar(arguments[arguments.len() - 1]);
        let is_weak = match is_weak {
            Some(is_weak) => self.ir().boolean(is_weak).into(),
            None => self.scalar(arguments[3]),
        };
        let value = self.types.without_atomic(object.ty);
        let value_type = self.module.memory_type(value);
        let expected = self.with_padding(given.with_element(value_type), object.ty);
        let desired = self.with_padding(desired, object.ty);
        let outcome = self.temporary(Type::BOOL, "cmpxchg.bool");

        let result = if let Some(inline) = self.inline_object(object, operation) {
            let exchange = Exchange { object: inline, expected, desired, outcome, failure_order };
            self.for_each_ordering(order, Orders::ANY, |this, ordering| {
                this.weak_or_strong_exchange(exchange, ordering, is_weak)
            });
            self.load_temporary(outcome, Type::BOOL)
        } else {
            let addresses = [object.address.pointer, expected.pointer, desired.pointer];
            let size = self.types.size_of(object.ty);
            self.call_libatomic("__atomic_compare_exchange", Type::BOOL, size, &addresses, &[order, failure_order])
        };
        // clang forgets this, and so loses the value that was found.
        if expected.pointer != given.pointer {
            self.copy_value_bytes(given, expected, value_type);
        }
        result
    }

    fn weak_or_strong_exchange(&mut self, exchange: Exchange, ordering: AtomicOrdering, is_weak: Value) {
        let emit = |this: &mut Self, is_weak| {
            this.for_each_ordering(exchange.failure_order, Orders::FAILURE, |this, on_failure| {
                this.exchange_instruction(exchange, ordering, on_failure, is_weak);
            });
        };
        if let Some(is_weak) = self.ir().as_unsigned(is_weak) {
            return emit(self, is_weak != 0);
        }
        // The second name is clang's own spelling.
        let [strong, weak, end] =
            ["cmpxchg.strong", "cmxchg.weak", "cmpxchg.continue"].map(|name| self.appended_block(name));
        let ir = self.ir();
        let (switch, no) = (ir.switch(is_weak, weak), ir.boolean(false));
        ir.add_case(switch, no, strong);
        for (block, is_weak) in [(strong, false), (weak, true)] {
            self.ir().position_at_end(block);
            emit(self, is_weak);
            self.ir().branch(end);
        }
        self.ir().position_at_end(end);
    }

    fn exchange_instruction(
        &mut self,
        exchange: Exchange,
        ordering: AtomicOrdering,
        on_failure: AtomicOrdering,
        is_weak: bool,
    ) {
        let Exchange { object, expected, desired, outcome, .. } = exchange;
        let ir = self.ir();
        let [old, new] = [expected, desired].map(|operand| ir.load(object.bits, operand.pointer, operand.align, ""));
        let pair = ir.compare_exchange([object.pointer, old, new], object.access.atomic(ordering), on_failure, is_weak);
        let [found, succeeded] = [0, 1].map(|index| ir.extract_value(pair, index, ""));
        let [failed, end] = ["cmpxchg.store_expected", "cmpxchg.continue"].map(|name| self.appended_block(name));
        let ir = self.ir();
        ir.conditional_branch(succeeded, end, failed);
        ir.position_at_end(failed);
        ir.store(found, expected.pointer, expected.align);
        ir.branch(end);
        ir.position_at_end(end);
        self.store_scalar(succeeded, LValue::new(outcome, Type::BOOL));
    }

    /// The memory that holds an operand.
    fn atomic_operand(
        &mut self,
        family: AtomicFamily,
        operation: AtomicOperation,
        operand: ExprId,
        object: Type,
    ) -> Address {
        let ty = self.unit.type_of(operand);
        if family == AtomicFamily::GnuByAddress {
            return self.pointee(operand).address;
        }
        // Only C11's pointer arithmetic counts in elements. GCC's counts in bytes.
        let is_counted = family == AtomicFamily::C11 && matches!(operation, AtomicOperation::Update { .. });
        let Some(element) = self.types.pointee(self.types.without_atomic(object)).filter(|_| is_counted) else {
            let temporary = self.temporary(ty, ".atomictmp");
            self.evaluate_into(operand, temporary);
            return temporary;
        };
        let (count, stride) = (self.scalar(operand), self.types.size_of(element));
        let bytes = self.ir().binary_immediate(BinaryOperator::Mul, count, stride.into(), "");
        let temporary = self.temporary(ty, ".atomictmp");
        self.store_scalar(bytes, LValue::new(temporary, ty));
        temporary
    }

    /// Copies a value that is smaller than its atomic type into one. clang leaves the padding undefined, after which a
    /// compare-and-exchange may never succeed.
    fn with_padding(&mut self, value: Address, atomic: Type) -> Address {
        if self.ir().types.size(value.element) >= self.types.size_of(atomic) {
            return value;
        }
        let padded = self.temporary(atomic, "atomic-temp");
        self.clear_atomic(padded, atomic);
        self.copy_value_bytes(padded, value, value.element);
        padded
    }

    fn copy_value_bytes(&mut self, destination: Address, source: Address, value: ir::Type) {
        let size = self.ir().types.size(value);
        let size = self.integer(self.module.size_type(), size);
        self.ir().copy_memory(Intrinsic::Memcpy, destination.aligned_pointer(), source.aligned_pointer(), size, false);
    }

    /// `None` if only the library can handle an object of this size.
    fn inline_object(&mut self, object: LValue, operation: AtomicOperation) -> Option<Object> {
        let (size, value) = (self.types.size_of(object.ty), self.types.without_atomic(object.ty));
        let is_float_arithmetic = matches!(operation, AtomicOperation::Update { .. }) && self.types.is_float(value);
        (size.is_power_of_two() && size <= LARGEST_INLINE_SIZE).then(|| Object {
            pointer: object.address.pointer,
            access: Access::new(object.address.align, object.is_volatile),
            bits: if is_float_arithmetic {
                self.module.value_type(value)
            } else {
                self.module.ir.types.integer_of_bytes(size)
            },
        })
    }
}
