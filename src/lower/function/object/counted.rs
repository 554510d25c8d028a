//! `counted_by`: another member holds the length of a flexible array, so its size can be worked out at run time.

use crate::ir::{self, Align, BinaryOperator, GepFlags, IntegerFlags, IntegerPredicate, Value};
use crate::lower::emit::{Address, Emitter};
use crate::lower::function::FunctionLowering;
use crate::lower::reason::Reason;
use crate::lower::record::FieldPlace;
use crate::sema::constant::has_side_effects;
use crate::sema::tree::{ExprId, ExprKind, UnaryOperator};
use crate::sema::types::{FieldId, RecordId, Types};
use crate::source::Symbol;
use crate::version::Difference;

impl FunctionLowering<'_, '_> {
    /// The bytes behind `p->array`, `&p->array` or `&p->array[index]`, if the array is counted.
    pub(super) fn counted_size(&mut self, pointer: ExprId) -> Option<Value> {
        let (array, index) = self.array_and_index(pointer);
        let ExprKind::Member { field, .. } = self.unit[array].kind else { return None };
        let name = self.types[field].attributes.values().counted_by?;
        if has_side_effects(self.unit, pointer) {
            return None;
        }
        let element_size = self.types.size_of(self.types.element(self.types[field].ty)?);
        let (count, is_signed) = self.load_count(array, name)?;
        let size_type = self.ir().size_type();
        let flags = if is_signed { IntegerFlags::NO_SIGNED_WRAP } else { IntegerFlags::NO_UNSIGNED_WRAP };
        let mut count = self.ir().integer_cast(count, size_type, is_signed, "");
        let index = index.map(|index| {
            let value = self.scalar(index);
            let is_signed = self.types.is_signed(self.unit[index].ty);
            self.because(Reason::ObjectSize).integer_cast(value, size_type, is_signed, "")
        });
        let ir = self.ir();
        if let Some(index) = index {
            count = ir.binary_with(BinaryOperator::Sub, flags, count, index, "");
        }
        let element_size = ir.size_value(element_size);
        let size = ir.binary_with(BinaryOperator::Mul, flags, count, element_size, "");
        Some(zero_if_negative(ir, size, count, index))
    }

    /// The same as clang 21 works it out, which leaves `&p->array` to the optimizer.
    pub(super) fn counted_bytes(&mut self, pointer: ExprId) -> Option<Value> {
        let (unit, types) = (self.unit, self.types);
        let (array, index) = self.array_and_index(pointer);
        let ExprKind::Member { field, .. } = unit[array].kind else { return None };
        let name = types[field].attributes.values().counted_by?;
        let is_whole_array = matches!(unit[unit.without_implicit_casts(pointer)].kind, ExprKind::Unary { operand, .. } if operand == array);
        if is_whole_array || has_side_effects(unit, pointer) {
            return None;
        }
        let element_size = self.ir().size_value(types.size_of(types.element(types[field].ty)?));
        let (count, is_signed) = self.load_count(array, name)?;
        let size_type = self.ir().size_type();
        let count = self.ir().integer_cast(count, size_type, is_signed, "count");
        let index = index.map(|index| {
            let value = self.scalar(index);
            let is_signed = types.is_signed(unit[index].ty);
            (self.because(Reason::ObjectSize).integer_cast(value, size_type, is_signed, "index"), is_signed)
        });
        let no_wrap = |is_signed| if is_signed { IntegerFlags::NO_SIGNED_WRAP } else { IntegerFlags::NO_UNSIGNED_WRAP };
        let ir = self.ir();
        let mut size =
            ir.binary_with(BinaryOperator::Mul, no_wrap(is_signed), count, element_size, "flexible_array_member_size");
        if let Some((index, is_index_signed)) = index {
            let skipped =
                ir.binary_with(BinaryOperator::Mul, no_wrap(is_index_signed), index, element_size, "index_size");
            size = ir.binary_with(BinaryOperator::Sub, no_wrap(is_signed), size, skipped, "result");
        }
        Some(zero_if_negative(ir, size, size, index.map(|(index, _)| index)))
    }

    fn array_and_index(&self, pointer: ExprId) -> (ExprId, Option<ExprId>) {
        let unit = self.unit;
        let bare = |expr| unit.without_implicit_casts(expr);
        let ExprKind::Unary { operator: UnaryOperator::AddressOf, operand } = unit[bare(pointer)].kind else {
            return (bare(pointer), None);
        };
        match unit[operand].kind {
            ExprKind::Subscript { base, index, .. } if matches!(unit[index].kind, ExprKind::Integer(0)) => {
                (bare(base), None)
            }
            ExprKind::Subscript { base, index, .. } => (bare(base), Some(index)),
            _ => (operand, None),
        }
    }

    /// Loads the member `name` of the struct that holds `array`. Also returns whether it is signed.
    fn load_count(&mut self, array: ExprId, name: Symbol) -> Option<(Value, bool)> {
        let types = self.types;
        let mut member = array;
        let (base, arrow, record) = loop {
            let ExprKind::Member { base, field, arrow } = self.unit[member].kind else { return None };
            match self.unit[base].kind {
                ExprKind::Member { field: outer, .. } if types[outer].name.is_none() => member = base,
                _ => break (base, arrow, types[field].record),
            }
        };
        let path = path_to(types, record, name).unwrap_or_default();
        let count = path.last().map(|&field| &types[field]);
        let Some(count) = count.filter(|count| types.is_integer(count.ty) && count.bit_width.is_none()) else {
            self.refuse(self.unit[array].span, "'counted_by' must name an integer member that is no bit-field");
            return None;
        };
        let whole = if arrow { self.pointee(base) } else { self.lvalue(base) }.address;
        self.because(Reason::ObjectSize);
        let is_direct = self.input.target.clang.has(Difference::CountAddressInOneStep)
            && path.iter().all(|&field| !types[types[field].record].is_union);
        let (address, name) = if is_direct {
            (self.count_in_one_step(whole, &path), "counted_by.load")
        } else {
            (self.count_step_by_step(whole, &path), "..counted_by.load")
        };
        // Clang always claims the alignment of an `int`, even where the member lacks it.
        let address = Address { align: address.align.min(Align::from_bytes(4)), ..address };
        Some((self.ir().plain_load(address, name), types.is_signed(count.ty)))
    }

    fn count_step_by_step(&mut self, mut address: Address, path: &[FieldId]) -> Address {
        let types = self.types;
        for &field in path {
            if let FieldPlace::Element(index) = self.module.type_lowering().field_place(field)
                && !types[types[field].record].is_union
            {
                address = self.ir().field_address(address, index, "..counted_by.gep");
            }
            address = address.with_element(self.memory_type(types[field].ty));
        }
        address
    }

    fn count_in_one_step(&mut self, whole: Address, path: &[FieldId]) -> Address {
        let mut indices = vec![self.ir().integer_value(ir::Type::I32, 0)];
        let mut count = whole;
        for &field in path {
            if let FieldPlace::Element(index) = self.module.type_lowering().field_place(field) {
                indices.push(self.ir().integer_value(ir::Type::I32, index));
            }
            count.element = self.memory_type(self.types[field].ty);
            count.align = count.align.at_offset(self.types[field].byte_offset());
        }
        count.pointer = self.ir().gep(whole.element, whole.pointer, &indices, GepFlags::IN_BOUNDS, "counted_by.gep");
        count
    }
}

/// `size`, unless what is left of the array, or the index into it, is negative.
fn zero_if_negative(ir: &mut Emitter, size: Value, left: Value, index: Option<Value>) -> Value {
    let [minus_one, zero] = [u64::MAX, 0].map(|number| ir.size_value(number));
    let mut is_inside = ir.integer_compare(IntegerPredicate::Sgt, left, minus_one, "");
    if let Some(index) = index {
        let is_after_start = ir.integer_compare(IntegerPredicate::Sgt, index, minus_one, "");
        is_inside = ir.binary(BinaryOperator::And, is_after_start, is_inside, "");
    }
    ir.select(is_inside, size, zero, "")
}

/// The fields that lead to a member, through any anonymous ones.
fn path_to(types: &Types, record: RecordId, name: Symbol) -> Option<Vec<FieldId>> {
    types[record].fields.iter().find_map(|&field| match types[field].name {
        Some(found) => (found == name).then(|| vec![field]),
        None => Some([vec![field], path_to(types, types.record_of(types[field].ty)?, name)?].concat()),
    })
}
