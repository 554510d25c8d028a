//! The start of a function: a slot for its result, and a home in memory for each parameter.

use crate::ir::{self, Value};
use crate::lower::abi::{Argument, Passing};
use crate::lower::debug::Home;
use crate::lower::function::{Address, FunctionLowering, LValue, RValue, Shape};
use crate::lower::reason::{Reason, Subject};
use crate::sema::tree::{AttributeFlags, TypeSite, VariableId};

impl FunctionLowering<'_, '_> {
    pub fn prologue(&mut self) {
        let (unit, parameters) = (self.unit, &self.definition.parameters);
        let entry = self.new_block("entry");
        self.resume_at_end(entry);
        self.exit.slot = self.result_slot();
        if self.module.attributes_of(self.id).has(AttributeFlags::NAKED) {
            return;
        }
        if let Some(slot) = self.exit.slot.filter(|_| self.definition.returns_zero_at_end) {
            let zero = self.because(Reason::MainReturnsZero).zero(slot.element);
            self.store_result(zero.into(), slot);
        }
        if let Passing::Indirect { .. } = self.abi.result.passing {
            self.ir().set_name(Value::argument(0), "agg.result");
        }
        let received: smallvec::SmallVec<[RValue; 8]> = (parameters.iter().zip(&self.abi.parameters))
            .map(|(&id, argument)| self.within(Subject::Variable(id), unit[id].span, |this| this.receive(id, argument)))
            .collect();
        for (((&id, argument), value), position) in parameters.iter().zip(&self.abi.parameters).zip(received).zip(1..) {
            let home =
                self.within(Subject::Variable(id), unit[id].span, |this| this.define_parameter(id, argument, value));
            self.module.describe_local(id, Some(position), home);
        }
        for &id in parameters {
            self.evaluate_type(unit[id].declared_type, TypeSite::Variable(id));
        }
    }

    fn result_slot(&mut self) -> Option<Address> {
        let ty = self.module.signature_of(self.definition.ty).result;
        if self.types.is_void(ty) {
            return None;
        }
        let Passing::Indirect { align, by_value } = self.abi.result.passing else {
            let (element, align) = (self.module.value_type(ty), self.module.align_of(ty));
            self.because(Reason::ReturnSlot);
            return Some(self.alloca(element, align, "retval"));
        };
        let slot = Address::new(Value::argument(0), self.module.memory_type(ty), align);
        if !by_value {
            self.because(Reason::IndirectResult);
            let for_debugger = self.naturally_aligned_alloca(ir::Type::PTR, "result.ptr");
            self.plain_store(slot.pointer, for_debugger);
            self.exit.pointer_to_slot = Some(for_debugger.pointer);
        }
        Some(slot)
    }

    /// Turns IR arguments into a scalar, or into the address of any other value.
    fn receive(&mut self, id: VariableId, argument: &Argument) -> RValue {
        let (ty, first) = (argument.ty, Value::argument(argument.first_ir_argument));
        let (is_scalar, align) = (self.shape_of(ty) == Shape::Scalar, self.module.variable_align(id));
        self.because(Reason::Parameter);
        let address = match argument.passing {
            _ if is_scalar && self.travels_as_itself(argument) => return RValue::Scalar(self.unpromote(first, id)),
            Passing::Indirect { align, .. } => Address::new(first, self.module.memory_type(ty), align),
            Passing::Ignore => self.object_alloca(ty, self.module.align_of(ty), "tmp"),
            Passing::Scattered { layout, .. } => {
                let object = self.object_alloca(ty, align, "tmp");
                self.because(Reason::Coercion);
                for (position, index) in (argument.first_ir_argument..).zip(self.scattered_fields(layout)) {
                    let field = self.field_address(object.with_element(layout), index, "");
                    self.plain_store(Value::argument(position), field);
                }
                object
            }
            Passing::Direct { ty: coerced, offset, .. } => self.receive_coerced(id, argument, coerced, offset),
            Passing::Extend { ty: coerced, .. } => self.receive_coerced(id, argument, coerced, 0),
        };
        if !is_scalar {
            return RValue::Aggregate(address);
        }
        let value = self.load_scalar(LValue::new(address, ty));
        RValue::Scalar(self.unpromote(value, id))
    }

    fn receive_coerced(&mut self, id: VariableId, argument: &Argument, coerced: ir::Type, offset: u64) -> Address {
        let name = self.variable_name(id);
        let object = self.object_alloca(argument.ty, self.module.variable_align(id), name);
        let part = self.travelling_part(object, coerced, offset);
        if argument.ir_argument_count == 1 {
            let value = Value::argument(argument.first_ir_argument);
            self.ir().set_name(value, format_args!("{name}.coerce"));
            self.coerced_store(value, part, self.types.size_of(argument.ty) - offset, false);
            return object;
        }
        let room = self.module.ir.types.size(part.element);
        let fits = self.module.ir.types.size(coerced) <= room;
        let whole = if fits { part.with_element(coerced) } else { self.alloca(coerced, object.align, "coerce") };
        for index in 0..argument.ir_argument_count {
            let value = Value::argument(argument.first_ir_argument + index);
            self.ir().set_name(value, format_args!("{name}.coerce{index}"));
            let field = self.field_address(whole, index as u32, "");
            self.plain_store(value, field);
        }
        if !fits {
            let room = self.integer(ir::Type::I64, room);
            self.copy_bytes(part, whole, room, false);
        }
        object
    }

    /// An old-style definition is called with promoted arguments (C17 6.9.1p10).
    fn unpromote(&mut self, value: Value, id: VariableId) -> Value {
        if !self.definition.is_old_style {
            return value;
        }
        let ty = self.module.value_type(self.unit[id].ty);
        let ir = self.because(Reason::OldStyleParameter);
        if ir.types.is_float(ty) {
            ir.float_cast(value, ty, "arg.unpromote")
        } else {
            ir.integer_cast(value, ty, false, "arg.unpromote")
        }
    }

    fn define_parameter(&mut self, id: VariableId, argument: &Argument, received: RValue) -> Home {
        let (ty, name) = (self.unit[id].ty, self.variable_name(id));
        self.because(Reason::Parameter);
        let mut pointer_to_it = None;
        let address = if let RValue::Aggregate(address) = received {
            self.ir().set_name(address.pointer, name);
            if let Passing::Indirect { by_value: false, .. } = argument.passing {
                let for_debugger =
                    self.naturally_aligned_alloca(ir::Type::PTR, &self.name(format_args!("{name}.indirect_addr")));
                self.store_scalar(address.pointer, LValue::new(for_debugger, crate::sema::types::Type::VOID_POINTER));
                pointer_to_it = Some(for_debugger.pointer);
            }
            address
        } else {
            self.ir().set_name(received.scalar(), name);
            let address =
                self.object_alloca(ty, self.module.variable_align(id), &self.name(format_args!("{name}.addr")));
            self.initialize(received, LValue::new(address, ty));
            address
        };
        self.module.locals.insert(id, address);
        pointer_to_it.map_or(Home::At(address.pointer), Home::Behind)
    }
}
