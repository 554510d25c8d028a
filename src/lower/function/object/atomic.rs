//! Reads and writes objects of `_Atomic` type. Every such access is sequentially consistent (C17 6.2.6.1p9).

use crate::ir::{self, Access, AtomicOperator, AtomicOrdering, CastOperator, Intrinsic, Value};
use crate::lower::emit::Address;
use crate::lower::emit::atomic::{update_instruction, updated_value};
use crate::lower::function::{Aliasing, FunctionLowering, LValue, RValue, Shape, Slot};
use crate::sema::builtins::UpdateOperator;
use crate::sema::tree::{BinaryOperator, ExprId};
use crate::sema::types::Type;
use crate::sema::types::Types;

const ORDERING: AtomicOrdering = AtomicOrdering::SequentiallyConsistent;

/// `memory_order_seq_cst`, as the library takes it.
const SEQUENTIALLY_CONSISTENT: i128 = 5;

/// The accesses to one `_Atomic` object, which may be larger than its value.
pub struct AtomicObject<'o, 'f, 'a> {
    function: &'o mut FunctionLowering<'f, 'a>,
    types: &'a Types,
    object: LValue,
    /// The type without `_Atomic`.
    value_type: Type,
}

impl<'f, 'a> FunctionLowering<'f, 'a> {
    pub fn atomic(&mut self, object: LValue) -> AtomicObject<'_, 'f, 'a> {
        let types = self.types;
        AtomicObject { function: self, types, object, value_type: types.without_atomic(object.ty) }
    }

    /// Calls libatomic's routine for objects of any size. It takes the size, addresses, and then memory orders.
    pub fn call_libatomic(
        &mut self,
        name: &str,
        result: Type,
        size: u64,
        addresses: &[Value],
        orders: &[Value],
    ) -> RValue {
        let mut arguments = vec![(RValue::Scalar(self.ir().size_value(size)), self.types.size_type())];
        arguments.extend(addresses.iter().map(|&address| (RValue::Scalar(address), Type::VOID_POINTER)));
        arguments.extend(orders.iter().map(|&order| (RValue::Scalar(order), Type::INT)));
        let types: Vec<Type> = arguments.iter().map(|&(_, ty)| ty).collect();
        let function_type = self.module.type_lowering().runtime_call_abi(result, &types).ir_type;
        let attributes = self.ir().attributes.change_function(ir::AttributeListId::EMPTY, |set| {
            set.add(ir::Attribute::NoUnwind);
            set.add(ir::Attribute::WillReturn);
        });
        self.module.symbols().address_of_runtime_function(name, function_type, attributes);
        self.call_runtime(name, result, &arguments, &[])
    }
}

impl AtomicObject<'_, '_, '_> {
    pub fn load(&mut self, slot: Slot) -> RValue {
        let is_aggregate = Shape::of(self.types, self.object.ty) == Shape::Aggregate;
        if self.needs_libatomic() {
            let copy = match slot.address {
                Some(address) if is_aggregate => address,
                _ => self.function.temporary(self.object.ty, "atomic-temp"),
            };
            self.ask_libatomic("__atomic_load", Type::VOID, &[copy]);
            return self.value_in(copy);
        }
        let ty = self.bits_type(false);
        let bits = self.function.ir().load(ty, self.object.address.pointer, access(self.object), "atomic-load");
        self.function.tag_access(bits, self.object);
        match slot.address {
            _ if !is_aggregate => self.decode(bits),
            Some(copy) => {
                self.function.ir().store(bits, copy.pointer, Access::new(copy.align, slot.is_volatile));
                RValue::Aggregate(copy)
            }
            None => RValue::Void,
        }
    }

    /// An aggregate `value` already has the atomic type, padding included. Initialization is not atomic.
    pub fn store(&mut self, value: RValue, is_initialization: bool) {
        if is_initialization {
            self.fill(value);
        } else if self.needs_libatomic() {
            let copy = self.in_temporary(value);
            self.ask_libatomic("__atomic_store", Type::VOID, &[copy]);
        } else {
            let bits = self.encode(value, false);
            let store = self.function.ir().store(bits, self.object.address.pointer, access(self.object));

            self.function.tag_access(store, self.object);
        }
    }

    pub fn initialize(&mut self, initializer: ExprId) {
        if Shape::of(self.types, self.object.ty) != Shape::Aggregate {
            let value = self.function.rvalue(initializer);
            return self.fill(value);
        }
        let mut slot = Slot::initializing(self.object);
        if !self.types.is_atomic(self.function.unit.type_of(initializer)) && self.has_padding() {
            self.clear(self.object.address);
            slot = Slot { address: Some(self.value_address(self.object.address)), is_zeroed: true, ..slot };
        }
        self.function.aggregate(initializer, slot);
    }

    /// `++` and `--` as one instruction. `None` if the type needs a loop.
    pub fn step(&mut self, is_increment: bool, is_prefix: bool) -> Option<Value> {
        let value = self.value_type;
        if self.types.is_bool(value) {
            return if is_increment { Some(self.set_bool(is_prefix)) } else { None };
        }
        let ty = self.function.value_type(value);
        if ty != self.function.memory_type(value) || ty == ir::Type::X86_FP80 {
            return None;
        }
        let one = if self.types.is_integer(value) {
            self.function.ir().integer(ty, 1)
        } else if self.types.is_float(value) {
            self.function.ir().float(ty, 1.0)
        } else {
            return None;
        };
        let operator = if is_increment { UpdateOperator::Add } else { UpdateOperator::Subtract };
        Some(self.update_in_place(operator, one.into(), is_prefix))
    }

    fn set_bool(&mut self, is_prefix: bool) -> Value {
        let one = self.function.ir().integer_value(ir::Type::I8, 1);
        if is_prefix {
            self.function.ir().store(one, self.object.address.pointer, access(self.object));
            return self.function.ir().boolean(true).into();
        }
        let old = self.function.ir().atomic_update(
            AtomicOperator::Exchange,
            self.object.address.pointer,
            one,
            update_access(self.object),
        );
        self.function.narrow_from_memory(old, Type::BOOL)
    }

    /// A compound assignment as one instruction. `None` if it needs a loop.
    pub fn compound_assign(&mut self, operator: BinaryOperator, right: Value, right_type: Type) -> Option<Value> {
        let value = self.value_type;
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
        if !are_integers || self.function.value_type(value) != self.function.memory_type(value) {
            return None;
        }
        let operand = self.function.convert_scalar(right, right_type, value);
        Some(self.update_in_place(operator, operand, true))
    }

    fn update_in_place(&mut self, operator: UpdateOperator, operand: Value, gives_new_value: bool) -> Value {
        let operator = update_instruction(self.types, operator, self.value_type);
        let old = self.function.ir().atomic_update(
            operator,
            self.object.address.pointer,
            operand,
            update_access(self.object),
        );
        if gives_new_value { updated_value(self.function.ir(), operator, old, operand) } else { old }
    }

    /// Returns the value that was found, and whether it was the expected one and so has been replaced.
    pub fn compare_exchange(&mut self, expected: RValue, desired: RValue) -> (RValue, Value) {
        if self.needs_libatomic() {
            let copies = [expected, desired].map(|value| self.in_temporary(value));
            let succeeded = self.ask_libatomic("__atomic_compare_exchange", Type::BOOL, &copies);
            return (self.value_in(copies[0]), succeeded.scalar());
        }
        let [expected, desired] = [expected, desired].map(|value| self.encode(value, true));
        let ir = self.function.ir();
        let pair =
            ir.compare_exchange([self.object.address.pointer, expected, desired], access(self.object), ORDERING, false);
        let [found, succeeded] = [0, 1].map(|index| ir.extract_value(pair, index, ""));
        (self.decode(found), succeeded)
    }

    /// The value inside an atomic object, which may be followed by padding.
    pub fn value_address(&mut self, address: Address) -> Address {
        if self.has_padding() { self.function.ir().field_address(address, 0, "") } else { address }
    }

    fn has_padding(&self) -> bool {
        self.types.size_of(self.object.ty) != self.types.size_of(self.value_type)
    }

    pub fn clear(&mut self, address: Address) {
        let zero = self.function.ir().integer_value(ir::Type::I8, 0);
        let size = self.function.ir().integer_value(ir::Type::I64, self.types.size_of(self.object.ty));
        self.function.ir().set_memory(Intrinsic::Memset, address.aligned_pointer(), zero, size, false);
    }

    /// Stores with no atomicity. Unused bits are cleared, because a compare-and-exchange looks at them too.
    fn fill(&mut self, value: RValue) {
        if let RValue::Aggregate(source) = value {
            return self.function.copy_aggregate(
                self.object,
                LValue::new(source, self.object.ty),
                self.object.is_volatile,
            );
        }
        let ty = self.value_type;
        let part = self.function.memory_type(self.types.real_type(ty));
        if self.has_padding() || self.function.ir().types.store_size(part) != self.function.ir().types.size(part) {
            self.clear(self.object.address);
        }
        let address = self.value_address(self.object.address);
        self.function
            .store(value, LValue { address, ty, is_volatile: false, aliasing: Aliasing::Anything, ..self.object });
    }

    fn in_temporary(&mut self, value: RValue) -> Address {
        if let RValue::Aggregate(address) = value {
            return address;
        }
        let temporary = self.function.temporary(self.object.ty, "atomic-temp");
        self.function.atomic(LValue::declared(temporary, self.object.ty)).fill(value);
        temporary
    }

    fn value_in(&mut self, copy: Address) -> RValue {
        if Shape::of(self.types, self.object.ty) == Shape::Aggregate {
            return RValue::Aggregate(copy);
        }
        let address = self.value_address(copy);
        self.function.load_temporary(address, self.value_type)
    }

    /// The type in which an atomic instruction moves the value. `cmpxchg` takes only integers and pointers.
    fn bits_type(&mut self, is_compared: bool) -> ir::Type {
        let ty = self.function.memory_type(self.object.ty);
        let is_plain_float = self.function.ir().types.is_float(ty) && ty != ir::Type::X86_FP80;
        if self.function.ir().types.is_pointer(ty) || is_plain_float && !is_compared {
            ty
        } else {
            self.function.ir().types.integer_of_bytes(self.types.size_of(self.object.ty))
        }
    }

    /// Whether a value becomes its atomic object's bits by a cast, without going through memory.
    fn fills_its_object(&mut self) -> bool {
        let ty = self.function.memory_type(self.object.ty);
        !self.function.ir().types.is_aggregate(ty) && ty != ir::Type::X86_FP80
    }

    fn encode(&mut self, value: RValue, is_compared: bool) -> Value {
        let ty = self.bits_type(is_compared);
        if let Some(scalar) = value.as_scalar()
            && self.fills_its_object()
        {
            let stored = self.function.widen_for_memory(scalar, self.value_type);
            return self.function.ir().cast(CastOperator::BitCast, stored, ty, "");
        }
        let copy = self.in_temporary(value);
        self.function.ir().load(ty, copy.pointer, copy.align, "")
    }

    fn decode(&mut self, bits: Value) -> RValue {
        if self.fills_its_object() {
            let ty = self.function.memory_type(self.object.ty);
            let stored = self.function.ir().cast(CastOperator::BitCast, bits, ty, "");
            return RValue::Scalar(self.function.narrow_from_memory(stored, self.value_type));
        }
        let copy = self.function.temporary(self.object.ty, "atomic-temp");
        self.function.ir().store(bits, copy.pointer, copy.align);
        self.value_in(copy)
    }

    fn needs_libatomic(&self) -> bool {
        let size = self.types.size_of(self.object.ty);
        !size.is_power_of_two()
            || size > self.object.address.align.bytes()
            || size > self.function.input.target.max_atomic_inline_size.into()
    }

    /// The routine that compares takes a second order, for when it fails.
    fn ask_libatomic(&mut self, name: &str, result: Type, copies: &[Address]) -> RValue {
        let orders = vec![self.function.ir().integer_value(ir::Type::I32, SEQUENTIALLY_CONSISTENT); copies.len()];
        let addresses: Vec<Value> = [self.object.address].iter().chain(copies).map(|address| address.pointer).collect();
        self.function.call_libatomic(name, result, self.types.size_of(self.object.ty), &addresses, &orders)
    }
}

fn access(object: LValue) -> Access {
    Access::new(object.address.align, object.is_volatile).atomic(ORDERING)
}

/// To match clang, which never marks these volatile.
fn update_access(object: LValue) -> Access {
    Access::from(object.address.align).atomic(ORDERING)
}
