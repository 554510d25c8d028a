//! Reads and writes objects of `_Atomic` type. Every such access is sequentially consistent (C17 6.2.6.1p9).

use super::order::SEQUENTIALLY_CONSISTENT;
use crate::ir::{self, Access, AtomicOperator, AtomicOrdering, CastOperator, Intrinsic, Value};
use crate::lower::function::{Address, Aliasing, FunctionLowering, LValue, RValue, Shape, Slot};
use crate::sema::builtins::UpdateOperator;
use crate::sema::tree::{BinaryOperator, ExprId};
use crate::sema::types::Type;

const ORDERING: AtomicOrdering = AtomicOrdering::SequentiallyConsistent;

impl FunctionLowering<'_, '_> {
    pub(in crate::lower) fn atomic_load(&mut self, object: LValue, slot: Slot) -> RValue {
        let is_aggregate = Shape::of(self.types, object.ty) == Shape::Aggregate;
        if self.needs_libatomic(object) {
            let copy =
                slot.address.filter(|_| is_aggregate).unwrap_or_else(|| self.temporary(object.ty, "atomic-temp"));
            self.ask_libatomic("__atomic_load", Type::VOID, object, &[copy]);
            return self.value_in(copy, object.ty);
        }
        let ty = self.travelling_type(object.ty, false);
        let bits = self.ir().load(ty, object.address.pointer, access(object), "atomic-load");
        self.decorate_access(bits, object);
        match slot.address {
            _ if !is_aggregate => self.decode_atomic(bits, object.ty),
            Some(copy) => {
                self.ir().store(bits, copy.pointer, Access::new(copy.align, slot.is_volatile));
                RValue::Aggregate(copy)
            }
            None => RValue::Void,
        }
    }

    /// An aggregate `value` already has the atomic type, padding included. Initialization is not atomic.
    pub(in crate::lower) fn atomic_store(&mut self, value: RValue, object: LValue, is_initialization: bool) {
        if is_initialization {
            self.fill_atomic(value, object);
        } else if self.needs_libatomic(object) {
            let copy = self.in_atomic_temporary(value, object.ty);
            self.ask_libatomic("__atomic_store", Type::VOID, object, &[copy]);
        } else {
            let bits = self.encode_atomic(value, object.ty, false);
            let store = self.ir().store(bits, object.address.pointer, access(object));
            self.decorate_access(store, object);
        }
    }

    pub(in crate::lower) fn atomic_initialize(&mut self, initializer: ExprId, object: LValue) {
        if Shape::of(self.types, object.ty) != Shape::Aggregate {
            let value = self.rvalue(initializer);
            return self.fill_atomic(value, object);
        }
        let mut slot = Slot::initializing(object);
        if !self.types.is_atomic(self.unit.type_of(initializer)) && self.has_padding(object.ty) {
            self.clear_atomic(object.address, object.ty);
            slot =
                Slot { address: Some(self.atomic_value_address(object.address, object.ty)), is_zeroed: true, ..slot };
        }
        self.aggregate(initializer, slot);
    }

    /// `++` and `--` as one instruction. `None` if the type needs a loop.
    pub(in crate::lower) fn atomic_step(
        &mut self,
        object: LValue,
        is_increment: bool,
        is_prefix: bool,
    ) -> Option<Value> {
        let value = self.types.without_atomic(object.ty);
        if self.types.is_bool(value) {
            return is_increment.then(|| self.set_atomic_bool(object, is_prefix));
        }
        let ty = self.module.value_type(value);
        let one = match () {
            _ if ty != self.module.memory_type(value) || ty == ir::Type::X86_FP80 => return None,
            _ if self.types.is_integer(value) => self.ir().integer(ty, 1),
            _ if self.types.is_float(value) => self.ir().float(ty, 1.0),
            _ => return None,
        };
        let operator = if is_increment { UpdateOperator::Add } else { UpdateOperator::Subtract };
        Some(self.update_in_place(object, operator, one.into(), is_prefix))
    }

    fn set_atomic_bool(&mut self, object: LValue, is_prefix: bool) -> Value {
        let one = self.integer(ir::Type::I8, 1);
        if is_prefix {
            self.ir().store(one, object.address.pointer, access(object));
            return self.ir().boolean(true).into();
        }
        let old = self.ir().atomic_update(AtomicOperator::Exchange, object.address.pointer, one, update_access(object));
        self.narrow_from_memory(old, Type::BOOL)
    }

    /// A compound assignment as one instruction. `None` if it needs a loop.
    pub(in crate::lower) fn atomic_compound_assign(
        &mut self,
        object: LValue,
        operator: BinaryOperator,
        right: Value,
        right_type: Type,
    ) -> Option<Value> {
        let value = self.types.without_atomic(object.ty);
        let operator = match operator {
            BinaryOperator::Add => UpdateOperator::Add,
            BinaryOperator::Subtract => UpdateOperator::Subtract,
            BinaryOperator::BitAnd => UpdateOperator::And,
            BinaryOperator::BitOr => UpdateOperator::Or,
            BinaryOperator::BitXor => UpdateOperator::Xor,
            _ => return None,
        };
        // clang would truncate a floating operand before adding it, which gives -1 for `-2 + 1.5`.
        let are_integers = self.types.is_integer(value) && self.types.is_integer(right_type);
        (are_integers && self.module.value_type(value) == self.module.memory_type(value)).then(|| {
            let operand = self.convert_scalar(right, right_type, value);
            self.update_in_place(object, operator, operand, true)
        })
    }

    fn update_in_place(
        &mut self,
        object: LValue,
        operator: UpdateOperator,
        operand: Value,
        gives_new_value: bool,
    ) -> Value {
        let operator = self.update_instruction(operator, self.types.without_atomic(object.ty));
        let old = self.ir().atomic_update(operator, object.address.pointer, operand, update_access(object));
        if gives_new_value { self.updated_value(operator, old, operand) } else { old }
    }

    /// Returns the value that was found, and whether it was the expected one and so has been replaced.
    pub(in crate::lower) fn atomic_compare_exchange(
        &mut self,
        object: LValue,
        expected: RValue,
        desired: RValue,
    ) -> (RValue, Value) {
        if self.needs_libatomic(object) {
            let copies = [expected, desired].map(|value| self.in_atomic_temporary(value, object.ty));
            let succeeded = self.ask_libatomic("__atomic_compare_exchange", Type::BOOL, object, &copies);
            return (self.value_in(copies[0], object.ty), succeeded.scalar());
        }
        let [expected, desired] = [expected, desired].map(|value| self.encode_atomic(value, object.ty, true));
        let ir = self.ir();
        let pair = ir.compare_exchange([object.address.pointer, expected, desired], access(object), ORDERING, false);
        let [found, succeeded] = [0, 1].map(|index| ir.extract_value(pair, index, ""));
        (self.decode_atomic(found, object.ty), succeeded)
    }

    /// The value inside an atomic object, which may be followed by padding.
    pub(in crate::lower) fn atomic_value_address(&mut self, object: Address, atomic: Type) -> Address {
        if self.has_padding(atomic) { self.field_address(object, 0, "") } else { object }
    }

    fn has_padding(&self, atomic: Type) -> bool {
        self.types.size_of(atomic) != self.types.size_of(self.types.without_atomic(atomic))
    }

    pub(super) fn clear_atomic(&mut self, object: Address, atomic: Type) {
        let zero = self.integer(ir::Type::I8, 0);
        let size = self.integer(ir::Type::I64, self.types.size_of(atomic));
        self.ir().set_memory(Intrinsic::Memset, object.aligned_pointer(), zero, size, false);
    }

    /// Stores with no atomicity. Unused bits are cleared, because a compare-and-exchange looks at them too.
    fn fill_atomic(&mut self, value: RValue, object: LValue) {
        if let RValue::Aggregate(source) = value {
            return self.copy_aggregate(object, LValue::new(source, object.ty), object.is_volatile);
        }
        let ty = self.types.without_atomic(object.ty);
        let part = self.module.memory_type(self.types.real_type(ty));
        if self.has_padding(object.ty) || self.ir().types.store_size(part) != self.ir().types.size(part) {
            self.clear_atomic(object.address, object.ty);
        }
        let address = self.atomic_value_address(object.address, object.ty);
        self.store(value, LValue { address, ty, is_volatile: false, aliasing: Aliasing::Anything, ..object });
    }

    fn in_atomic_temporary(&mut self, value: RValue, atomic: Type) -> Address {
        if let RValue::Aggregate(address) = value {
            return address;
        }
        let temporary = self.temporary(atomic, "atomic-temp");
        self.fill_atomic(value, LValue::declared(temporary, atomic));
        temporary
    }

    fn value_in(&mut self, copy: Address, atomic: Type) -> RValue {
        if Shape::of(self.types, atomic) == Shape::Aggregate {
            return RValue::Aggregate(copy);
        }
        let address = self.atomic_value_address(copy, atomic);
        self.load_temporary(address, self.types.without_atomic(atomic))
    }

    /// The type in which an atomic instruction moves the value. `cmpxchg` takes only integers and pointers.
    fn travelling_type(&mut self, atomic: Type, is_compared: bool) -> ir::Type {
        let ty = self.module.memory_type(atomic);
        let is_plain_float = self.ir().types.is_float(ty) && ty != ir::Type::X86_FP80;
        match ty == ir::Type::PTR || is_plain_float && !is_compared {
            true => ty,
            false => self.module.ir.types.integer_of_bytes(self.types.size_of(atomic)),
        }
    }

    /// Whether a value becomes its atomic object's bits by a cast, without going through memory.
    fn fills_its_object(&mut self, atomic: Type) -> bool {
        let ty = self.module.memory_type(atomic);
        !self.ir().types.is_aggregate(ty) && ty != ir::Type::X86_FP80
    }

    fn encode_atomic(&mut self, value: RValue, atomic: Type, is_compared: bool) -> Value {
        let ty = self.travelling_type(atomic, is_compared);
        if let Some(scalar) = value.as_scalar().filter(|_| self.fills_its_object(atomic)) {
            let stored = self.widen_for_memory(scalar, self.types.without_atomic(atomic));
            return self.ir().cast(CastOperator::BitCast, stored, ty, "");
        }
        let copy = self.in_atomic_temporary(value, atomic);
        self.ir().load(ty, copy.pointer, copy.align, "")
    }

    fn decode_atomic(&mut self, bits: Value, atomic: Type) -> RValue {
        if self.fills_its_object(atomic) {
            let ty = self.module.memory_type(atomic);
            let stored = self.ir().cast(CastOperator::BitCast, bits, ty, "");
            return RValue::Scalar(self.narrow_from_memory(stored, self.types.without_atomic(atomic)));
        }
        let copy = self.temporary(atomic, "atomic-temp");
        self.ir().store(bits, copy.pointer, copy.align);
        self.value_in(copy, atomic)
    }

    fn needs_libatomic(&self, object: LValue) -> bool {
        let size = self.types.size_of(object.ty);
        !size.is_power_of_two()
            || size > object.address.align.bytes()
            || size > self.module.target.max_atomic_inline_size.into()
    }

    /// The routine that compares takes a second order, for when it fails.
    fn ask_libatomic(&mut self, name: &str, result: Type, object: LValue, copies: &[Address]) -> RValue {
        let orders = vec![self.integer(ir::Type::I32, SEQUENTIALLY_CONSISTENT); copies.len()];
        let addresses: Vec<Value> = [object.address].iter().chain(copies).map(|address| address.pointer).collect();
        self.call_libatomic(name, result, self.types.size_of(object.ty), &addresses, &orders)
    }
}

fn access(object: LValue) -> Access {
    Access::new(object.address.align, object.is_volatile).atomic(ORDERING)
}

/// To match clang, which never marks these volatile.
fn update_access(object: LValue) -> Access {
    Access::from(object.address.align).atomic(ORDERING)
}
