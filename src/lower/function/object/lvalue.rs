//! Finds the object that an expression designates.

use crate::ir::{self, Align, GepFlags};
use crate::lower::emit::{Address, complex};
use crate::lower::function::{Aliasing, FunctionLowering, LValue, Part, RValue, Slot};
use crate::lower::reason::Reason;
use crate::lower::record::{BitField, FieldPlace};
use crate::sema::constant::is_null_pointer_constant;
use crate::sema::tree::{CastKind, CastReason, ExprId, ExprKind, TypeSite, UnaryOperator, VariableId};
use crate::sema::types::{FieldId, Type};
use crate::version::Difference;

impl FunctionLowering<'_, '_> {
    /// The object that `expr` designates. A struct or union that is only a value is put into a temporary.
    pub fn lvalue(&mut self, expr: ExprId) -> LValue {
        let unit = self.unit;
        let ty = self.unit[expr].ty;
        self.evaluating(expr, |this| match unit[expr].kind {
            ExprKind::Variable(variable) => this.variable(variable, ty),
            ExprKind::Function(function) => {
                let address = this.module.symbols().address_of_function(function, ty);
                LValue::declared(Address::new(address, ir::Type::I8, this.align_of(ty)), ty)
            }
            ExprKind::String(_) => {
                let global = this.module.constants().global_of_string(expr);
                let global = &this.module.ir[global];
                let align = this.align_of(ty);
                LValue::declared(Address::new(global.address(), global.value_type, align), ty)
            }
            ExprKind::Member { base, field, arrow } => {
                let flags = if this.is_null_based(base) { GepFlags::empty() } else { this.ir().field_flags() };
                let base = if arrow { this.pointee(base) } else { this.whole_of_member(base) };
                this.member_with_flags(base, field, flags)
            }
            ExprKind::Subscript { base, index, index_first } => this.subscript(base, index, index_first, ty),
            ExprKind::Unary { operator: UnaryOperator::Dereference, operand } => this.pointee(operand),
            ExprKind::Unary { operator: part @ (UnaryOperator::Real | UnaryOperator::Imaginary), operand } => {
                this.complex_part(operand, usize::from(part == UnaryOperator::Imaginary), ty)
            }
            ExprKind::CompoundLiteral { initializer, is_static } => this.compound_literal(expr, initializer, is_static),
            ExprKind::Cast { kind: CastKind::Load | CastKind::NoOp, operand, .. } if !unit.types.is_atomic(ty) => {
                this.lvalue(operand)
            }
            ExprKind::Reinterpret(operand) => this.bytes_as(operand, ty),
            ExprKind::Comma { left, right } => {
                this.discard(left);
                this.lvalue(right)
            }
            _ => LValue::declared(this.materialize(expr), ty),
        })
    }

    /// The object that a pointer points to. Its alignment can be better known than the pointer's type says.
    pub fn pointee(&mut self, pointer: ExprId) -> LValue {
        let unit = self.unit;
        let types = self.types;
        let ty = types.pointee(unit[pointer].ty).unwrap_or(Type::VOID);
        match unit[pointer].kind {
            ExprKind::Cast { kind: CastKind::ArrayDecay, operand, .. } => {
                self.within_expression(pointer, |this| this.first_element(operand))
            }
            ExprKind::Unary { operator: UnaryOperator::AddressOf, operand } => self.lvalue(operand),
            ExprKind::Cast { kind: CastKind::Pointer | CastKind::NoOp, operand, reason }
                if types.pointee(unit[operand].ty).is_some_and(|source| !types.is_void(source)) =>
            {
                if reason == CastReason::Explicit {
                    self.evaluate_type(ty, TypeSite::Expression(pointer));
                }
                if let Some(mut debug) = self.module.debug_info() {
                    debug.note_mention(pointer);
                }
                let mut source = self.pointee(operand);
                let own = self.module.ir.type_of(source.address.pointer);
                if self.module.ir.types.address_space(own) != ty.address_space() {
                    let converted = self.value_type(unit[pointer].ty);
                    let ir = self.because(Reason::Conversion);
                    source.address.pointer =
                        ir.cast(ir::CastOperator::AddrSpaceCast, source.address.pointer, converted, "");
                }
                source.address.pointer = self.after_conversion(pointer, source.address.pointer);
                self.reinterpret(source, ty, reason == CastReason::Explicit)
            }
            // The interpreter's facts about the operand are stated only where it is computed as a value.
            ExprKind::Binary { operator, left, right }
                if self.input.target.clang.has(Difference::AlignmentThroughSums) && !self.keeps_facts() =>
            {
                self.within_expression(pointer, |this| this.pointee_of_sum(pointer, operator, [left, right]))
            }
            _ => {
                let pointer = self.scalar(pointer);
                LValue::new(Address::new(pointer, self.memory_type(ty), self.pointee_align(ty)), ty)
            }
        }
    }

    /// Nothing is known of a struct that is completed only after this code is emitted.
    fn pointee_align(&self, ty: Type) -> Align {
        match self.types.record_of(ty) {
            Some(_) if !self.types.is_complete_at(ty, self.input.viewpoint.emitted) => Align::ONE,
            _ => self.align_of(ty),
        }
    }

    /// What an array decays to a pointer to.
    pub fn first_element(&mut self, array: ExprId) -> LValue {
        let ty = self.unit[array].ty;
        let whole = self.lvalue(array);
        let array_type = self.value_type(ty);
        let element = self.types.element(ty).unwrap_or(ty);
        let mut pointer = whole.address.pointer;
        if self.types.is_variable_length_array(ty) {
            pointer = self.variable_length_row(array, pointer);
        } else {
            let zero = self.ir().size_value(0);
            pointer = self.ir().unfolded(pointer);
            pointer = self.because(Reason::ArrayDecay).gep(
                array_type,
                pointer,
                &[zero, zero],
                GepFlags::IN_BOUNDS,
                "arraydecay",
            );
        }
        let address = Address::new(pointer, self.memory_type(element), whole.address.align);
        LValue { has_declared_alignment: whole.has_declared_alignment, ..LValue::new(address, element) }
    }

    /// Whether a chain of members starts as in `((T *)0)->member`, and that makes a difference.
    fn is_null_based(&self, mut base: ExprId) -> bool {
        if !self.input.target.clang.has(Difference::NullBasedMembers) {
            return false;
        }
        while let ExprKind::Member { base: outer, .. } = self.unit[base].kind {
            base = outer;
        }
        self.types.is_pointer(self.unit[base].ty) && is_null_pointer_constant(self.unit, self.unit.without_casts(base))
    }

    pub fn member(&mut self, base: LValue, id: FieldId) -> LValue {
        let flags = self.ir().field_flags();
        self.member_with_flags(base, id, flags)
    }

    fn member_with_flags(&mut self, base: LValue, id: FieldId, flags: GepFlags) -> LValue {
        let field = &self.types[id];
        let name = match field.name {
            Some(name) if self.module.ir.keeps_names() => self.input.interner.text(name),
            _ => "",
        };
        self.with_reason(Reason::Member, |this| match this.module.type_lowering().field_place(id) {
            FieldPlace::BitField(place) => this.bit_field(base, id, place, flags, name),
            place => this.whole_member(base, id, place, flags, name),
        })
    }

    /// The bit-field `field` of the struct or union `base`.
    fn bit_field(&mut self, base: LValue, field: FieldId, place: BitField, flags: GepFlags, name: &str) -> LValue {
        let ty = self.types[field].ty;
        let is_volatile = base.is_volatile || ty.is_volatile();
        let widened = if is_volatile { place.volatile_unit } else { None };
        let element = self.ir().types.integer(widened.unwrap_or(place.unit).bits);
        let address = match widened {
            Some(unit) if unit.byte_offset != 0 => {
                let index = self.ir().size_value(unit.byte_offset * 8 / u64::from(unit.bits));
                let pointer = self.ir().gep(element, base.address.pointer, &[index], GepFlags::IN_BOUNDS, "");
                Address::new(pointer, element, base.address.align.at_offset(unit.byte_offset))
            }
            None if place.element != 0 => self.ir().element_address(base.address, place.element, flags, name),
            _ => base.address,
        };
        let object = LValue::declared(address.with_element(element), ty);
        LValue { part: Part::BitField(field), is_volatile, aliasing: Aliasing::Unknown, ..object }
    }

    fn whole_member(&mut self, base: LValue, id: FieldId, place: FieldPlace, flags: GepFlags, name: &str) -> LValue {
        let field = &self.types[id];
        let address = match place {
            _ if self.types[field.record].is_union => base.address,
            FieldPlace::Element(index) => self.ir().element_address(base.address, index, flags, name),
            _ if field.byte_offset() == 0 => base.address,
            _ => self.ir().byte_address(base.address, field.byte_offset(), ""),
        };
        let mut address = address.with_element(self.memory_type(field.ty));
        address.pointer = self.module.annotate_member(&field.attributes, field.span, address.pointer);
        LValue {
            is_volatile: base.is_volatile || field.ty.is_volatile(),
            aliasing: self.module.alias_analysis().map_or(Aliasing::Unknown, |analysis| analysis.of_member(base, id)),
            ..LValue::declared(address, field.ty)
        }
    }

    fn variable(&mut self, id: VariableId, ty: Type) -> LValue {
        if let Some(&address) = self.module.locals.get(id) {
            return LValue::declared(address, ty);
        }
        let variable = &self.unit[id];
        let element = self.memory_type(ty);
        if !variable.has_static_storage() {
            // Only the length of an array in an unevaluated place can name a variable that has no storage here.
            self.refuse(self.module.ir.origin.span, "this variable cannot be used here, because it has no storage");
            return LValue::new(Address::new(self.ir().poison(ir::Type::PTR), element, Align::ONE), ty);
        }
        if variable.is_register {
            let nowhere = Address::new(self.ir().poison(ir::Type::PTR), element, Align::ONE);
            return LValue { part: Part::Register(id), ..LValue::new(nowhere, ty) };
        }
        let global = self.module.symbols().global_of_variable(id, ty);
        let pointer = if variable.is_thread_local {
            self.because(Reason::ThreadLocal).thread_local_address(global)
        } else {
            self.module.ir[global].address().into()
        };
        LValue::declared(Address::new(pointer, element, self.input.declaration_align(id, ty)), ty)
    }

    /// Sees an object through a pointer cast. A cast that the program wrote promises the new type's alignment.
    fn reinterpret(&mut self, source: LValue, ty: Type, is_explicit: bool) -> LValue {
        let keeps_alignment = source.has_declared_alignment || !is_explicit;
        let align = if keeps_alignment { source.address.align } else { self.pointee_align(ty) };
        let address = Address::new(source.address.pointer, self.memory_type(ty), align);
        let aliasing = self.derived_aliasing(source);
        LValue { has_declared_alignment: source.has_declared_alignment, aliasing, ..LValue::new(address, ty) }
    }

    /// What holds for an element of `whole`, or for `whole` seen through a pointer cast.
    #[inline]
    fn derived_aliasing(&mut self, whole: LValue) -> Aliasing {
        match self.module.alias_analysis() {
            Some(analysis) if analysis.overlaps_anything(whole) => Aliasing::Anything,
            _ => Aliasing::ByType,
        }
    }

    fn bytes_as(&mut self, operand: ExprId, ty: Type) -> LValue {
        let address = if self.unit[operand].is_lvalue {
            self.lvalue(operand).address
        } else {
            let copy = self.temporary(self.unit[operand].ty, "ref.tmp");
            self.evaluate_into(operand, copy);
            copy
        };
        self.read_as(address, ty)
    }

    /// `__builtin_bit_cast` of a value, to a scalar. The copy's lifetime ends here; clang waits for the full expression.
    pub fn bit_cast_value(&mut self, value: ExprId, ty: Type) -> ir::Value {
        let copy = self.temporary(self.unit[value].ty, "ref.tmp");
        let lifetime = self.start_lifetime(copy);
        self.evaluate_into(value, copy);
        let object = self.read_as(copy, ty);
        let result = self.with_reason(Reason::Load, |this| this.load_scalar(object));
        if let Some(lifetime) = lifetime {
            lifetime.end(self.ir());
        }
        result
    }

    fn read_as(&mut self, address: Address, ty: Type) -> LValue {
        LValue { aliasing: Aliasing::Anything, ..LValue::declared(address.with_element(self.memory_type(ty)), ty) }
    }

    fn subscript(&mut self, base: ExprId, index: ExprId, index_first: bool, ty: Type) -> LValue {
        let unit = self.unit;
        let types = self.types;
        let early_index = if index_first != self.reverses_evaluation() { Some(self.scalar(index)) } else { None };
        let array = match unit[base].kind {
            _ if types.is_vector(unit[base].ty) => {
                let vector = self.lvalue(base);
                let lane = Part::Lane(early_index.unwrap_or_else(|| self.scalar(index)));
                return LValue { part: lane, aliasing: Aliasing::Unknown, ..vector };
            }
            // One `getelementptr` can do both the decay of an array and the subscript.
            ExprKind::Cast { kind: CastKind::ArrayDecay, operand, .. }
                if !types.is_variable_length_array(unit[operand].ty) =>
            {
                Some(operand)
            }
            _ => None,
        };

        let whole = if let Some(array) = array { self.lvalue(array) } else { self.pointee(base) };
        let value = early_index.unwrap_or_else(|| self.scalar(index));
        let value = self.widen_index(value, unit[index].ty, "idxprom");
        self.because(Reason::Subscript);
        let (value, element) = self.scale_index(value, ty, "");

        let size = types.size_of(element);
        let offset = self.module.ir.as_unsigned(value).map_or(size, |index| size.wrapping_mul(index as u64));
        let indices = [self.ir().size_value(0), value];
        let Address { pointer, align, .. } = whole.address;
        let indices = if array.is_some() { &indices[..] } else { &indices[1..] };
        let flags = self.pointer_arithmetic_flags(!types.is_signed(unit[index].ty));
        let pointer = self.ir().unfolded(pointer);
        let pointer = self.ir().gep(whole.address.element, pointer, indices, flags, "arrayidx");
        let address = Address::new(pointer, self.memory_type(element), align.at_offset(offset));
        let aliasing = if array.is_some() { self.derived_aliasing(whole) } else { whole.aliasing };
        LValue { has_declared_alignment: whole.has_declared_alignment, aliasing, ..LValue::new(address, ty) }
    }

    /// `__real__` or `__imag__` as an lvalue.
    fn complex_part(&mut self, operand: ExprId, index: usize, ty: Type) -> LValue {
        let whole = self.lvalue(operand);
        if !self.types.is_complex(whole.ty) {
            return whole;
        }
        let address = complex::part_address(self.ir(), whole.address, index);
        LValue { address, ty, aliasing: self.derived_aliasing(whole), ..whole }
    }

    fn compound_literal(&mut self, literal: ExprId, initializer: ExprId, is_static: bool) -> LValue {
        let ty = self.unit[literal].ty;
        let align = self.align_of(self.unit[literal].ty);
        if is_static && let Some(global) = self.module.constants().global_of_compound_literal(literal) {
            let address = self.module.ir[global].address();
            return LValue::declared(Address::new(address, self.memory_type(ty), align), ty);
        }
        self.evaluate_type(ty, TypeSite::Expression(literal));
        self.because(Reason::CompoundLiteral);
        let object = LValue::declared(self.object_slot(ty, align, ".compoundliteral"), ty);
        self.begin_literal(object.address);
        self.because(Reason::Initialization);
        self.initialize_from(initializer, object, Slot::initializing(object));
        object
    }

    /// Puts a value into memory.
    fn materialize(&mut self, expr: ExprId) -> Address {
        let value = match self.unit[expr].kind {
            ExprKind::Call { .. } if self.types.is_record(self.unit[expr].ty) => self.call(expr, Slot::IGNORED, false),
            ExprKind::Statements(_) => self.rvalue_in_temporary(expr),
            _ => RValue::Void,
        };
        if let RValue::Aggregate(address) = value {
            return address;
        }
        let temporary = self.temporary(self.unit[expr].ty, "tmp");
        match value {
            RValue::Void => self.evaluate_into(expr, temporary),
            _ => self.store(value, LValue::new(temporary, self.unit[expr].ty)),
        }
        temporary
    }
}
