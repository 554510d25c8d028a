//! Writes constants into automatic storage: initializers that are known, and under `-ftrivial-auto-var-init` a filler
//! that comes before any value of the program.

use crate::ir::{self, AttachmentKind, GepFlags, IntegerFlags, IntegerPredicate, Operation, Value};
use crate::lower::emit::{Address, constant_fill};
use crate::lower::function::{FunctionLowering, Shape};
use crate::lower::reason::Reason;
use crate::options::Filler;
use crate::sema::tree::{AttributeFlags, Child, Entity, ExprKind, VariableId, Visit};

/// An array of integers beyond this size is set without making its constant.
const LARGE_ARRAY: u64 = 1 << 12;

impl FunctionLowering<'_, '_> {
    pub(super) fn write_constant(&mut self, id: VariableId, address: Address, constant: ir::Constant) {
        let is_volatile = self.unit[id].ty.is_volatile();
        if constant_fill::write_in_place(self.ir(), address, constant, is_volatile) {
            return;
        }
        let ty = self.module.ir.constant_type(constant);
        let size = self.module.ir.types.size(ty);
        // To match clang, a small constant is stored piece by piece only under this flag.
        if self.input.options.automatic_filler == Some(Filler::Pattern) && self.is_optimizing() && size <= 64 {
            return self.fill_piecewise(id, address.with_element(ty), constant);
        }
        let source = self.private_copy(id, constant, address.align);
        let size = self.ir().size_value(size);
        let copy = self.because(Reason::CopyConstant).copy_bytes(address, source, size, is_volatile);
        self.ir().mark_key(copy, None);
    }

    fn fill_piecewise(&mut self, id: VariableId, address: Address, constant: ir::Constant) {
        let ty = address.element;
        for index in 0..self.module.ir.types.element_count(ty) {
            let ir = self.ir();
            let Some(element) = ir.element(constant, index) else { return };
            let offset = ir.types.element_offset(ty, index);
            let part = if ir.types.as_struct(ty).is_some() {
                ir.byte_address(address, offset, "")
            } else {
                let (element_type, index) = (ir.types.element(ty, 0), ir.size_value(index));
                let pointer = ir.gep(element_type, address.pointer, &[index], ir::GepFlags::empty(), "");
                Address::new(pointer, element_type, address.align.at_offset(offset))
            };
            self.write_constant(id, part, element);
        }
    }

    /// A global that holds `constant` for the variable to be copied from.
    fn private_copy(&mut self, id: VariableId, constant: ir::Constant, align: ir::Align) -> Address {
        let function = self.input.symbol_name(Entity::Function(self.id));
        let name = format!("__const.{function}.{}", self.variable_name(id));
        let global = self.module.symbols().add_private_constant(&name, constant, align);
        let ir = &mut self.module.ir;
        ir[global].span = self.unit[id].span;
        Address::new(ir[global].address(), ir[global].value_type, align)
    }

    #[inline]
    pub(super) fn filler_of(&self, id: VariableId) -> Option<Filler> {
        let is_exempt = || self.unit[id].attributes.has(AttributeFlags::UNINITIALIZED);
        self.input.options.automatic_filler.filter(|_| !is_exempt())
    }

    /// Fills a variable, unless its initializer is sure to write all of it before anything reads it.
    pub(super) fn fill_variable(&mut self, id: VariableId, address: Address) {
        let Some(filler) = self.filler_of(id) else { return };
        let (unit, variable) = (self.unit, &self.unit[id]);
        let reads_itself = |initializer| {
            unit.search(Child::Expr(initializer), &mut |node| match node {
                Child::Expr(expr) if matches!(unit[expr].kind, ExprKind::Variable(named) if named == id) => {
                    Visit::Found
                }
                _ => Visit::Enter,
            })
        };
        let is_written_whole = self.shape_of(variable.ty) != Shape::Aggregate
            && variable.initializer.is_some_and(|initializer| !reads_itself(initializer));
        if is_written_whole || !self.module.ir.is_reachable() {
            return;
        }
        self.filling(|this| match this.element_count(variable.ty) {
            Some((count, _)) => this.fill_variable_length(id, address, count, filler),
            None => this.fill_fixed(id, address, filler),
        });
    }

    /// Fills what `alloca` has given.
    pub fn fill_bytes(&mut self, address: Address, size: Value) {
        let Some(filler) = self.input.options.automatic_filler else { return };
        let byte = if filler == Filler::Zero { 0 } else { self.module.ir.pattern_byte() };
        self.filling(|this| _ = this.ir().set_bytes(address, byte, size, false));
    }

    fn fill_fixed(&mut self, id: VariableId, address: Address, filler: Filler) {
        let ty = self.memory_type(self.unit[id].ty);
        let is_volatile = self.unit[id].ty.is_volatile();
        let ir = self.ir();
        let mut innermost = ty;
        while matches!(ir.types.kind(innermost), ir::TypeKind::Array { .. }) {
            innermost = ir.types.element(innermost, 0);
        }
        if filler == Filler::Pattern && ir.types.size(ty) > LARGE_ARRAY && ir.types.is_integer(innermost) {
            let (byte, size) = (ir.pattern_byte(), ir.size_value(ir.types.size(ty)));
            let fill = ir.set_bytes(address, byte, size, is_volatile);
            return ir.mark_key(fill, None);
        }
        let mut constant = ir.filler(filler, ty);
        if filler == Filler::Pattern {
            constant = ir.fill_padding(constant, filler);
        }
        self.write_constant(id, address, constant);
    }

    fn fill_variable_length(&mut self, id: VariableId, address: Address, count: Value, filler: Filler) {
        let is_volatile = self.unit[id].ty.is_volatile();
        let ir = self.ir();
        let step = ir.types.size(address.element);
        let size_in_bytes = |this: &mut Self| {
            let step_value = this.ir().size_value(step);
            let multiply = ir::BinaryOperator::Mul;
            if step == 1 {
                count
            } else {
                this.ir().binary_with(multiply, IntegerFlags::NO_UNSIGNED_WRAP, count, step_value, "")
            }
        };
        if filler == Filler::Zero {
            let size = size_in_bytes(self);
            self.ir().set_bytes(address, 0, size, is_volatile);
            return;
        }
        let element = ir.filler(filler, address.element);
        let element = ir.fill_padding(element, filler);
        let [setup, repeat, done] = ["vla-setup.loop", "vla-init.loop", "vla-init.cont"].map(|name| ir.new_block(name));
        let is_empty = ir.compare_with_zero(IntegerPredicate::Eq, count, "vla.iszerosized");
        ir.conditional_branch(is_empty, done, setup);
        ir.start_block(setup);
        let size = size_in_bytes(self);
        let ir = self.ir();
        let end = ir.gep(ir::Type::I8, address.pointer, &[size], GepFlags::IN_BOUNDS, "vla.end");
        ir.start_block(repeat);
        let current = ir.phi(ir::Type::PTR, &[(address.pointer, setup)], "vla.cur");
        let first_element = Address { align: ir.types.align(address.element), ..address };
        let source = self.private_copy(id, element, first_element.align);
        let ir = self.ir();
        let step_value = ir.size_value(step);
        let align = ir::Align::from_bytes(address.align.bytes().min(1 << step.trailing_zeros().min(32)));
        ir.copy_bytes(Address { pointer: current, align, ..address }, source, step_value, is_volatile);
        let next = ir.gep(ir::Type::I8, current, &[step_value], GepFlags::IN_BOUNDS, "vla.next");
        let is_done = ir.integer_compare(IntegerPredicate::Eq, next, end, "vla-init.isdone");
        ir.conditional_branch(is_done, done, repeat);
        ir.add_incoming(current, next, repeat);
        ir.start_block(done);
    }

    /// Marks what `fill` writes, so that the optimizer's remarks can tell it from the program's own stores.
    fn filling(&mut self, fill: impl FnOnce(&mut Self)) {
        let first = self.module.ir.instruction_count();
        self.with_reason(Reason::Filler, fill);
        let ir = self.ir();
        let text = ir.metadata.string("auto-init");
        let note = ir.metadata.tuple([text]);
        for instruction in ir.instructions_since(first) {
            ir.set_reason(instruction, Reason::Filler.into());
            if matches!(ir.body[instruction].operation, Operation::Store { .. } | Operation::Call { .. }) {
                ir.attach(instruction, AttachmentKind::Annotation, note);
            }
        }
    }
}
