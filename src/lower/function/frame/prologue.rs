//! The start of a function: a slot for its result, and a home in memory for each parameter.

use smallvec::SmallVec;

use crate::ir::{self, Value};
use crate::lower::abi::{Argument, Passing};
use crate::lower::debug::Home;
use crate::lower::emit::fact::Fact;
use crate::lower::emit::{Address, coercion};
use crate::lower::function::{FunctionLowering, LValue, RValue, Shape};
use crate::lower::reason::Reason;
use crate::sema::tree::{AttributeFlags, TypeSite, VariableId};

impl FunctionLowering<'_, '_> {
    pub fn prologue(&mut self) {
        let unit = self.unit;
        let parameters: SmallVec<[VariableId; 8]> =
            self.definition.received_parameters(unit).map(|(_, id)| id).collect();
        let entry = self.ir().new_block("entry");
        self.ir().resume_at_end(entry);
        self.exit.slot = self.result_slot();
        if self.attributes.has(AttributeFlags::NAKED) {
            return;
        }
        if let Some(slot) = self.exit.slot
            && self.definition.returns_zero_at_end
        {
            let zero = self.because(Reason::MainReturnsZero).zero(slot.element);
            self.store_result(zero.into(), slot);
        }
        if let Passing::Indirect { .. } = self.abi.result.passing {
            self.ir().set_name(Value::argument(0), "agg.result");
        }
        // Clang takes in all the arguments before it gives any parameter its home.
        let mut received = SmallVec::<[RValue; 8]>::new();
        for (&id, argument) in parameters.iter().zip(&self.abi.parameters) {
            received.push(self.within_variable(id, |this| this.receive(id, argument)));
        }
        for (index, value) in received.into_iter().enumerate() {
            let id = parameters[index];
            let argument = &self.abi.parameters[index];
            self.within_variable(id, |this| {
                let home = this.define_parameter(id, argument, value);
                if let Some(mut debug) = this.module.debug_info() {
                    debug.describe_local(id, Some(index as u32 + 1), home);
                }
                if let Some(address) = this.module.locals.get(id) {
                    this.module.annotate_local(&unit[id].attributes, unit[id].span, address.pointer);
                }
            });
        }
        for id in parameters {
            self.evaluate_type(unit[id].declared_type, TypeSite::Variable(id));
        }
    }

    fn result_slot(&mut self) -> Option<Address> {
        let ty = self.input.signature_of(self.definition.ty).result;
        if self.types.is_void(ty) {
            return None;
        }
        let Passing::Indirect { align, by_value } = self.abi.result.passing else {
            let element = self.value_type(ty);
            let align = self.align_of(ty);
            self.because(Reason::ReturnSlot);
            return Some(self.ir().stack_slot(element, align, "retval"));
        };
        let slot = Address::new(Value::argument(0), self.memory_type(ty), align);
        if !by_value {
            self.because(Reason::IndirectResult);
            let for_debugger = self.ir().natural_slot(ir::Type::PTR, "result.ptr");
            self.ir().plain_store(slot.pointer, for_debugger);
            self.exit.pointer_to_slot = Some(for_debugger.pointer);
        }
        Some(slot)
    }

    /// Turns IR arguments into a scalar, or into the address of any other value.
    fn receive(&mut self, id: VariableId, argument: &Argument) -> RValue {
        let ty = argument.ty;
        let first = Value::argument(argument.first_ir_argument);
        let is_scalar = self.shape_of(ty) == Shape::Scalar;
        let align = self.input.variable_align(id);
        self.because(Reason::Parameter);
        let address = match argument.passing {
            _ if is_scalar && self.is_passed_unchanged(argument) => return RValue::Scalar(self.unpromote(first, id)),
            // The stack of 32-bit x86 aligns no argument beyond four bytes.
            Passing::Indirect { align, .. } if align < self.align_of(ty) => {
                let aligned = self.temporary(ty, "coerce");
                let size = self.module.ir.size_value(self.types.size_of(ty));
                self.ir().copy_bytes(aligned, Address::new(first, aligned.element, align), size, false);
                aligned
            }
            Passing::Expanded { .. } => {
                let object = self.object_slot(ty, align, "tmp");
                self.because(Reason::Coercion);
                self.receive_members(object, argument, self.variable_name(id));
                object
            }
            Passing::Indirect { align, .. } => Address::new(first, self.memory_type(ty), align),
            Passing::Ignore => self.object_slot(ty, self.align_of(ty), "tmp"),
            Passing::Scattered { layout, .. } => {
                let object = self.object_slot(ty, align, "tmp");
                self.because(Reason::Coercion);
                for (position, index) in
                    (argument.first_ir_argument..).zip(coercion::scattered_fields(self.ir(), layout))
                {
                    self.ir().store_field(Value::argument(position), object.with_element(layout), index);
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
        let object = self.object_slot(argument.ty, self.input.variable_align(id), name);
        let part = coercion::passed_part(self.ir(), object, coerced, offset);
        if argument.ir_argument_count == 1 {
            let value = Value::argument(argument.first_ir_argument);
            self.ir().set_name(value, format_args!("{name}.coerce"));
            coercion::store(&mut self.module.ir, value, part, self.types.size_of(argument.ty) - offset, false);
            return object;
        }
        let room = self.module.ir.types.size(part.element);
        let fits = self.module.ir.types.size(coerced) <= room;
        let whole =
            if fits { part.with_element(coerced) } else { self.ir().stack_slot(coerced, object.align, "coerce") };
        for index in 0..argument.ir_argument_count {
            let value = Value::argument(argument.first_ir_argument + index);
            self.ir().set_name(value, format_args!("{name}.coerce{index}"));
            self.ir().store_field(value, whole, index as u32);
        }
        if !fits {
            let room = self.ir().integer_value(ir::Type::I64, room);
            self.ir().copy_bytes(part, whole, room, false);
        }
        object
    }

    /// An old-style definition is called with promoted arguments (C17 6.9.1p10).
    fn unpromote(&mut self, value: Value, id: VariableId) -> Value {
        if !self.definition.is_old_style {
            return value;
        }
        let ty = self.value_type(self.unit[id].ty);
        let ir = self.because(Reason::OldStyleParameter);
        if ir.types.is_float(ty) {
            ir.float_cast(value, ty, "arg.unpromote")
        } else {
            ir.integer_cast(value, ty, false, "arg.unpromote")
        }
    }

    fn define_parameter(&mut self, id: VariableId, argument: &Argument, received: RValue) -> Home {
        let ty = self.unit[id].ty;
        let name = self.variable_name(id);
        self.because(Reason::Parameter);
        let mut pointer_to_it = None;
        let address = if let RValue::Aggregate(address) = received {
            self.ir().set_name(address.pointer, name);
            self.state_if_kept(Fact::Home, address.pointer);
            if let Passing::Indirect { by_value: false, .. } = argument.passing {
                let name = self.module.ir.format_name(format_args!("{name}.indirect_addr"));
                let for_debugger = self.ir().natural_slot(ir::Type::PTR, &name);
                let store = self.ir().plain_store(address.pointer, for_debugger);
                if let Some(mut analysis) = self.module.alias_analysis() {
                    let tag = analysis.pointer_tag(ty);
                    self.ir().attach(store, ir::AttachmentKind::Tbaa, tag);
                }
                pointer_to_it = Some(for_debugger.pointer);
            }
            address
        } else {
            self.ir().set_name(received.scalar(), name);
            let address = self.object_slot(
                ty,
                self.input.variable_align(id),
                &self.module.ir.format_name(format_args!("{name}.addr")),
            );
            self.initialize(received, LValue::new(address, ty));
            if ty.is_const() {
                self.state_if_kept(Fact::Constant, address.pointer);
            }
            address
        };
        self.module.locals.insert(id, address);
        pointer_to_it.map_or(Home::At(address.pointer), Home::Behind)
    }
}
