//! Braced initializers that are carried out at run time, one member or element after another.

use crate::ir::{self, GepFlags, IntegerPredicate, Value};
use crate::lower::emit::Address;
use crate::lower::function::{FunctionLowering, LValue, RValue, Shape, Slot};
use crate::lower::reason::Reason;
use crate::sema::constant;
use crate::sema::tree::{CastKind, ExprId, ExprKind};
use crate::sema::types::Type;
use crate::version::Difference;

/// An object of up to this many bytes is written part by part, whatever the parts are.
const SMALL_OBJECT: u64 = 16;

/// What becomes of the elements after the last one in an array's list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rest {
    Zero,
    Keep,
}

impl FunctionLowering<'_, '_> {
    pub fn build_from_initializer(&mut self, initializer: ExprId, slot: Slot) {
        let (Some(address), ty) = (slot.address, self.unit[initializer].ty) else { return };
        let object = LValue::new(address, ty);
        match self.unit[initializer].kind {
            ExprKind::Update { base, updates } => {
                self.initialize_part(base, object, slot.is_zeroed);
                self.build_list(updates, object, Slot { is_zeroed: false, ..slot }, Rest::Keep);
            }
            _ => self.build_list(initializer, object, slot, Rest::Zero),
        }
    }

    fn build_list(&mut self, list: ExprId, object: LValue, slot: Slot, rest: Rest) {
        let unit = self.unit;
        let types = self.types;
        let clears = !slot.is_zeroed && self.input.target.clang.has(Difference::ZeroedPadding);
        let size = types.size_of(object.ty);
        match (unit[list].kind, types.record_of(object.ty)) {
            (ExprKind::UnionInit { field: Some(field), value }, _) => {
                let member = self.member(object, field);
                self.initialize_part(value, member, slot.is_zeroed);
                if clears {
                    self.clear_padding(object.address, types.size_of(member.ty)..size);
                }
            }
            (ExprKind::UnionInit { field: None, .. }, _) => {}
            (ExprKind::InitList(elements), Some(record)) => {
                let mut written = 0;
                let mut postponed = Vec::new();
                for (field, &element) in types.initializable_fields(record).zip(&unit[elements]) {
                    if !types.is_unsized_array(types[field].ty) {
                        if clears {
                            written = self.clear_padding_before(object.address, field, written, rest);
                        }
                        let member = self.within_expression(element, |this| this.member(object, field));
                        if self.reverses_evaluation() {
                            postponed.push((element, member));
                        } else {
                            self.initialize_part(element, member, slot.is_zeroed);
                        }
                    }
                }
                for (element, member) in postponed.into_iter().rev() {
                    self.initialize_part(element, member, slot.is_zeroed);
                }
                if clears {
                    self.clear_padding(object.address, written..size);
                }
            }
            (ExprKind::InitList(elements), None) if !types.is_variable_length_array(object.ty) => {
                self.build_array(list, &unit[elements], object.address, slot, rest);
            }
            _ => self.initialize_to_zero(object, slot.is_zeroed),
        }
    }

    /// Initializes a member or an element. `is_zeroed` says that it holds zero already.
    pub fn initialize_part(&mut self, initializer: ExprId, part: LValue, is_zeroed: bool) {
        match self.unit[initializer].kind {
            ExprKind::Keep => {}
            ExprKind::Zero => self.initialize_to_zero(part, is_zeroed),
            _ if is_zeroed && self.is_plain_zero(initializer) => {}
            _ => {
                self.because(Reason::Initialization);
                self.initialize_from(initializer, part, Slot { is_zeroed, ..Slot::initializing(part) });
            }
        }
    }

    fn initialize_to_zero(&mut self, object: LValue, is_zeroed: bool) {
        self.because(Reason::ImplicitZero);
        match self.shape_of(object.ty) {
            _ if is_zeroed => {}
            Shape::Scalar if object.is_whole() => {
                let zero = self.zero(self.types.without_atomic(object.ty));
                self.initialize(RValue::Scalar(zero), object);
            }
            Shape::Scalar => {
                let zero = self.zero(object.ty);
                self.store_scalar(zero, object);
            }
            _ => self.clear(object.address, object.ty),
        }
    }

    pub fn clear(&mut self, address: Address, ty: Type) {
        if self.types.size_of(ty) != 0 || self.types.is_variable_length_array(ty) {
            let size = self.byte_count(ty);
            self.ir().set_bytes(address, 0, size, false);
        }
    }

    fn build_array(&mut self, list: ExprId, elements: &[ExprId], array: Address, slot: Slot, rest: Rest) {
        let ty = self.unit[list].ty;
        let given = elements.len() as u64;
        let (Some(element), Some(length)) = (self.types.element(ty), self.types.length(ty)) else { return };
        let size = self.types.size_of(element);
        let first = Address::new(array.pointer, self.memory_type(element), array.align.at_offset(size));
        if given * size > SMALL_OBJECT && rest == Rest::Zero && self.copy_constant_array(list, slot).is_some() {
            return;
        }
        for step in 0..given {
            let index = if self.reverses_evaluation() { given - 1 - step } else { step };
            let initializer = elements[index as usize];
            let pointer =
                self.within_expression(initializer, |this| this.element_pointer(first, index, "arrayinit.element"));
            self.initialize_part(initializer, LValue::new(Address { pointer, ..first }, element), slot.is_zeroed);
        }
        if given < length && !slot.is_zeroed {
            let start = self.element_pointer(first, given, "arrayinit.start");
            let end = self.element_pointer(first, length, "arrayinit.end");
            self.fill_rest(LValue::new(Address { pointer: start, ..first }, element), end, rest);
        }
    }

    fn copy_constant_array(&mut self, list: ExprId, slot: Slot) -> Option<()> {
        let ty = self.unit[list].ty;
        let constant = self.module.constants().try_memory_constant(list, ty)?;
        let align = self.align_of(ty);
        let global = self.module.symbols().add_variable("constinit", constant, true, ir::Linkage::Private);
        let global = &mut self.module.ir[global];
        global.align = Some(align);
        global.span = self.unit[list].span;
        let source = Address::new(global.address(), global.value_type, align);
        self.copy_to_slot(slot, LValue::new(source, ty));
        Some(())
    }

    fn element_pointer(&mut self, first: Address, index: u64, name: &str) -> Value {
        if index == 0 {
            return first.pointer;
        }
        let index = self.ir().size_value(index);
        self.because(Reason::Subscript).gep(first.element, first.pointer, &[index], GepFlags::IN_BOUNDS, name)
    }

    /// Loops over the elements from `start` up to `end`. Clang makes the loop even when they are all to be kept.
    fn fill_rest(&mut self, start: LValue, end: Value, rest: Rest) {
        let before = self.module.ir.open_block();
        let body = self.ir().new_block("arrayinit.body");
        self.ir().start_block(body);
        let pointer =
            self.because(Reason::ImplicitZero).phi(ir::Type::PTR, &[(start.address.pointer, before)], "arrayinit.cur");
        let current = Address { pointer, ..start.address };
        self.initialize_to_zero(LValue { address: current, ..start }, rest == Rest::Keep);
        let next = self.element_pointer(current, 1, "arrayinit.next");
        let last = self.module.ir.open_block();
        let after = self.ir().new_block("arrayinit.end");
        let ir = self.because(Reason::ImplicitZero);
        let is_done = ir.integer_compare(IntegerPredicate::Eq, next, end, "arrayinit.done");
        ir.conditional_branch(is_done, after, body);
        ir.add_incoming(pointer, next, last);
        self.ir().start_block(after);
    }

    /// Clears a large object at once if at least three quarters of it will be zero.
    pub fn clear_if_mostly_zero(&mut self, initializer: ExprId, slot: &mut Slot) {
        let size = self.types.size_of(self.unit[initializer].ty);
        if let Some(address) = slot.address
            && !slot.is_zeroed
            && !slot.is_volatile
            && size > SMALL_OBJECT
            && self.non_zero_bytes(initializer) <= size / 4
        {
            let size = self.ir().integer_value(ir::Type::I64, size);
            self.with_reason(Reason::ClearFirst, |this| this.ir().set_bytes(address, 0, size, false));
            slot.is_zeroed = true;
        }
    }

    fn non_zero_bytes(&self, initializer: ExprId) -> u64 {
        match self.unit[initializer].kind {
            _ if self.is_plain_zero(initializer) => 0,
            ExprKind::InitList(elements) => self.unit[elements].iter().map(|&part| self.non_zero_bytes(part)).sum(),
            ExprKind::UnionInit { value, .. } => self.non_zero_bytes(value),
            _ => self.types.size_of(self.unit[initializer].ty),
        }
    }

    /// Whether it is a zero as written, under conversions that keep all bits zero.
    fn is_plain_zero(&self, expr: ExprId) -> bool {
        match self.unit[expr].kind {
            ExprKind::Zero | ExprKind::Integer(0) => true,
            ExprKind::Float(bits) => self.unit[bits] == 0,
            ExprKind::Cast { kind: CastKind::Load | CastKind::ArrayDecay | CastKind::FunctionDecay, .. } => false,
            ExprKind::Cast { kind: CastKind::NullToPointer, .. } => !constant::has_side_effects(self.unit, expr),
            ExprKind::Cast { operand, .. } => self.is_plain_zero(operand),
            _ => false,
        }
    }
}
