//! Lowers `__c11_atomic_*` and `__atomic_*`. As in clang, every operand and result passes through memory, so that
//! the forms that take values and those that take addresses are one.

use super::order::Orders;
use crate::ir::{self, Access, AtomicOperator, AtomicOrdering, BinaryOperator, Value};
use crate::lower::builtins::BuiltinCall;
use crate::lower::emit::atomic::{update_instruction, updated_value};
use crate::lower::emit::{Address, Emitter};
use crate::lower::function::{LValue, RValue};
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

impl BuiltinCall<'_, '_, '_> {
    pub(in crate::lower::builtins) fn atomic_builtin(
        &mut self,
        family: AtomicFamily,
        operation: AtomicOperation,
    ) -> RValue {
        if family == AtomicFamily::Sync {
            return self.sync_builtin(operation);
        }
        let object = self.function.pointee(self.arguments[0]);
        match operation {
            AtomicOperation::Initialize => {
                self.function.atomic(object).initialize(self.arguments[1]);
                RValue::Void
            }
            AtomicOperation::CompareExchange { is_weak } => self.compare_exchange_builtin(family, object, is_weak),
            _ => self.simple_atomic_builtin(family, operation, object),
        }
    }

    fn simple_atomic_builtin(&mut self, family: AtomicFamily, operation: AtomicOperation, object: LValue) -> RValue {
        let (&order, operands) = self.arguments[1..].split_last().expect("sema has counted the arguments");
        let order = self.function.scalar(order);
        let mut operand = None;
        if operation != AtomicOperation::Load {
            let value = self.atomic_operand(family, operation, operands[0], object.ty);
            operand = Some(self.with_padding(value, object.ty));
        }
        let result = match (family, operation) {
            (_, AtomicOperation::Store) => None,
            (AtomicFamily::GnuByAddress, _) => Some(self.function.pointee(operands[operands.len() - 1]).address),
            _ => Some(self.function.temporary(object.ty, "atomic-temp")),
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
            self.function.call_libatomic(name, Type::VOID, self.types.size_of(object.ty), &addresses, &[order]);
        }
        match result {
            Some(result) if !self.types.is_void(self.result) => {
                let element = self.function.memory_type(self.result);
                self.function.load_temporary(result.with_element(element), self.result)
            }
            _ => RValue::Void,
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
            (AtomicOperation::Store, Some(operand)) => {
                let store = self.ir().store(operand, object.pointer, object.access);
                return self.ir().mark_key(store, Some(operand));
            }
            (AtomicOperation::Update { operator, gives_new_value }, Some(operand)) => {
                let operator = update_instruction(self.types, operator, value);
                let old = self.ir().atomic_update(operator, object.pointer, operand, object.access);
                if gives_new_value { updated_value(self.ir(), operator, old, operand) } else { old }
            }
            (_, Some(operand)) => {
                self.ir().atomic_update(AtomicOperator::Exchange, object.pointer, operand, object.access)
            }
        };
        if let Some(result) = result {
            let store = self.ir().store(outcome, result.pointer, result.align);
            self.ir().mark_key(store, Some(outcome));
        }
    }

    fn compare_exchange_builtin(&mut self, family: AtomicFamily, object: LValue, is_weak: Option<bool>) -> RValue {
        let operation = AtomicOperation::CompareExchange { is_weak };
        let arguments = self.arguments;
        let order = self.function.scalar(arguments[arguments.len() - 2]);
        let given = self.function.pointee(arguments[1]).address;
        let desired = self.atomic_operand(family, operation, arguments[2], object.ty);
        let failure_order = self.function.scalar(arguments[arguments.len() - 1]);
        let is_weak = match is_weak {
            Some(is_weak) => self.ir().boolean(is_weak).into(),
            None => self.argument(3),
        };
        let value = self.types.without_atomic(object.ty);
        let value_type = self.function.memory_type(value);
        let expected = self.with_padding(given.with_element(value_type), object.ty);
        let desired = self.with_padding(desired, object.ty);
        let outcome = self.function.temporary(Type::BOOL, "cmpxchg.bool");

        let result = if let Some(inline) = self.inline_object(object, operation) {
            let exchange = Exchange { object: inline, expected, desired, outcome, failure_order };
            self.for_each_ordering(order, Orders::ANY, |this, ordering| {
                this.weak_or_strong_exchange(exchange, ordering, is_weak)
            });
            self.function.load_temporary(outcome, Type::BOOL)
        } else {
            let addresses = [object.address.pointer, expected.pointer, desired.pointer];
            let size = self.types.size_of(object.ty);
            self.function.call_libatomic(
                "__atomic_compare_exchange",
                Type::BOOL,
                size,
                &addresses,
                &[order, failure_order],
            )
        };
        // clang forgets this, and so loses the value that was found.
        if expected.pointer != given.pointer {
            copy_value_bytes(self.ir(), given, expected, value_type);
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
            ["cmpxchg.strong", "cmxchg.weak", "cmpxchg.continue"].map(|name| self.ir().appended_block(name));
        let ir = self.ir();
        let switch = ir.switch(is_weak, weak);
        let no = ir.boolean(false);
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
        let [failed, end] = ["cmpxchg.store_expected", "cmpxchg.continue"].map(|name| self.ir().appended_block(name));
        let ir = self.ir();
        ir.conditional_branch(succeeded, end, failed);
        ir.position_at_end(failed);
        let store = ir.store(found, expected.pointer, expected.align);
        ir.mark_key(store, Some(found));
        ir.branch(end);
        ir.position_at_end(end);
        self.function.store_scalar(succeeded, LValue::new(outcome, Type::BOOL));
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
            return self.function.pointee(operand).address;
        }
        // Only C11's pointer arithmetic counts in elements. GCC's counts in bytes.
        let is_counted = family == AtomicFamily::C11 && matches!(operation, AtomicOperation::Update { .. });
        let element = if is_counted { self.types.pointee(self.types.without_atomic(object)) } else { None };
        let Some(element) = element else {
            let temporary = self.function.temporary(ty, ".atomictmp");
            self.function.evaluate_into(operand, temporary);
            return temporary;
        };
        let count = self.function.scalar(operand);
        let stride = self.types.size_of(element);
        let bytes = self.ir().binary_immediate(BinaryOperator::Mul, count, stride.into(), "");
        let temporary = self.function.temporary(ty, ".atomictmp");
        self.function.store_scalar(bytes, LValue::new(temporary, ty));
        temporary
    }

    /// Copies a value that is smaller than its atomic type into one. clang leaves the padding undefined, after which a
    /// compare-and-exchange may never succeed.
    fn with_padding(&mut self, value: Address, atomic: Type) -> Address {
        if self.ir().types.size(value.element) >= self.types.size_of(atomic) {
            return value;
        }
        let padded = self.function.temporary(atomic, "atomic-temp");
        self.function.atomic(LValue::new(padded, atomic)).clear(padded);
        copy_value_bytes(self.ir(), padded, value, value.element);
        padded
    }

    /// `None` if only the library can handle an object of this size.
    fn inline_object(&mut self, object: LValue, operation: AtomicOperation) -> Option<Object> {
        let size = self.types.size_of(object.ty);
        let value = self.types.without_atomic(object.ty);
        let is_float_arithmetic = matches!(operation, AtomicOperation::Update { .. }) && self.types.is_float(value);
        if !size.is_power_of_two() || size > LARGEST_INLINE_SIZE {
            return None;
        }
        Some(Object {
            pointer: object.address.pointer,
            access: Access::new(object.address.align, object.is_volatile),
            bits: if is_float_arithmetic {
                self.function.value_type(value)
            } else {
                self.function.module.ir.types.integer_of_bytes(size)
            },
        })
    }
}

fn copy_value_bytes(ir: &mut Emitter, destination: Address, source: Address, value: ir::Type) {
    let size = ir.types.size(value);
    let size = ir.size_value(size);
    ir.copy_bytes(destination, source, size, false);
}
