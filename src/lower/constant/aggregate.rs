//! Constant arrays, structs and unions, from their braced initializers.

use std::ops::Range;

use super::ConstantLowering;
use super::array::{LONG_RUN, array_constant, padding_bytes};
use super::pieces::Pieces;
use crate::ir::Constant;
use crate::lower::record::is_absent;
use crate::sema::constant::has_side_effects;
use crate::sema::tree::{CastKind, ExprId, ExprKind, StringLiteral};
use crate::sema::types::{FieldId, Type};
use crate::version::Difference;

impl ConstantLowering<'_, '_> {
    /// `initializer` is one that [`initializer_of`](crate::sema::constant::initializer_of) gives.
    pub(super) fn aggregate_constant(&mut self, initializer: ExprId) -> Option<Constant> {
        let unit = self.unit;
        let ty = self.types.without_atomic(unit[initializer].ty);
        let mut pieces = Pieces::default();
        match unit[initializer].kind {
            ExprKind::Zero => return Some(self.null_constant(ty)),
            ExprKind::String(list) if unit[list].is_packed_list => {
                return Some(self.packed_list_constant(initializer, &unit[list]));
            }
            ExprKind::String(_) => return Some(self.string_constant(initializer)),
            ExprKind::Cast { kind: CastKind::ToUnion, operand, .. } => return self.union_cast_constant(operand, ty),
            ExprKind::InitList(elements) if self.types.is_array(ty) => {
                return self.array_list_constant(&unit[elements], ty);
            }
            ExprKind::Update { base, updates } => {
                let base = self.try_constant(base)?;
                pieces.add(&mut self.module.ir, base, 0)?;
                self.overwrite(&mut pieces, 0, updates)?;
            }
            _ => self.add_fields(&mut pieces, 0, initializer, false)?,
        }
        let desired = self.module.type_lowering().value_type(ty);
        Some(pieces.finish(&mut self.module.ir, desired))
    }

    fn array_list_constant(&mut self, initializers: &[ExprId], ty: Type) -> Option<Constant> {
        let element = self.types.element(ty)?;
        let desired = self.module.type_lowering().value_type(ty);
        let to_constant = |&initializer: &ExprId| self.try_memory_constant(initializer, element);
        let elements = initializers.iter().map(to_constant).collect::<Option<_>>()?;
        let filler = self.null_constant(element);
        Some(array_constant(&mut self.module.ir, elements, filler, desired))
    }

    /// What [`array_constant`] would make of these elements, without a constant for each.
    fn packed_list_constant(&mut self, initializer: ExprId, list: &StringLiteral) -> Constant {
        let ty = self.unit[initializer].ty;
        let unit_size = usize::from(list.unit_size);
        let Some(last_nonzero) = list.bytes.iter().rposition(|&byte| byte != 0) else { return self.null_constant(ty) };
        let count = last_nonzero / unit_size + 1;
        let zeros = self.types.size_of(ty) / unit_size as u64 - count as u64;
        if zeros < LONG_RUN {
            return self.string_constant(initializer);
        }
        let element = self.module.ir.types.integer_of_bytes(list.unit_size.into());
        if count < LONG_RUN as usize {
            let elements = (0..count).map(|index| self.module.ir.integer(element, list.unit(index).into())).collect();
            let filler = self.module.ir.zero(element);
            let desired = self.module.type_lowering().value_type(ty);
            return array_constant(&mut self.module.ir, elements, filler, desired);
        }
        let head = self.module.ir.data_array(element, list.bytes[..count * unit_size].to_vec());
        let tail = self.module.ir.types.array(element, zeros);
        let tail = self.module.ir.zero(tail);
        self.module.ir.literal_struct(&[head, tail], true)
    }

    fn union_cast_constant(&mut self, operand: ExprId, ty: Type) -> Option<Constant> {
        let mut fields = vec![self.try_memory_constant(operand, self.unit[operand].ty)?];
        let padding = self.types.size_of(ty) - self.module.ir.types.size(self.module.ir.constant_type(fields[0]));
        if padding > 0 {
            fields.push(padding_bytes(&mut self.module.ir, padding));
        }
        Some(self.module.ir.literal_struct(&fields, false))
    }

    /// Adds what the list of a struct or union gives to its fields. The record starts at byte `start`.
    fn add_fields(&mut self, pieces: &mut Pieces, start: u64, list: ExprId, is_update: bool) -> Option<()> {
        let unit = self.unit;
        let ty = self.types.without_atomic(unit[list].ty);
        let mut end = 0;
        match unit[list].kind {
            ExprKind::UnionInit { field: Some(field), value } => {
                self.add_field(pieces, start, field, Some(value), is_update)?;
                end = self.end_of(field);
            }
            ExprKind::UnionInit { field: None, .. } => {}
            ExprKind::InitList(elements) => {
                let mut values = unit[elements].iter().copied();
                for field in self.types.initializable_fields(self.types.record_of(ty)?) {
                    if !is_absent(self.types, field) {
                        self.add_zeroed_padding(pieces, start + end..start + self.types[field].byte_offset())?;
                        end = self.end_of(field);
                    }
                    self.add_field(pieces, start, field, values.next(), is_update)?;
                }
                // A flexible array may have filled the padding at the end.
                if !is_update {
                    end = end.max(pieces.size());
                }
            }
            _ => return Some(()),
        }
        self.add_zeroed_padding(pieces, start + end..start + self.types.size_of(ty))
    }

    /// The offset of the first byte after a field.
    fn end_of(&self, id: FieldId) -> u64 {
        let field = &self.types[id];
        match field.bit_width {
            Some(width) => (field.bit_offset + u64::from(width)).div_ceil(8),
            None => field.byte_offset() + self.types.size_of(field.ty),
        }
    }

    fn add_zeroed_padding(&mut self, pieces: &mut Pieces, bytes: Range<u64>) -> Option<()> {
        let ir = &mut self.module.ir;
        if bytes.is_empty() || !ir.clang.has(Difference::ZeroedPadding) {
            return Some(());
        }
        let zeros = padding_bytes(ir, bytes.end - bytes.start);
        pieces.add(ir, zeros, bytes.start)
    }

    fn add_field(
        &mut self,
        pieces: &mut Pieces,
        start: u64,
        id: FieldId,
        value: Option<ExprId>,
        is_update: bool,
    ) -> Option<()> {
        let field = &self.types[id];
        if is_absent(self.types, id) {
            let is_constant = value.is_none_or(|value| !has_side_effects(self.unit, value));
            return is_constant.then_some(());
        }
        let is_wide_bit_field = field.bit_width.is_some() && self.types.is_wide_integer(field.ty);
        let constant = match value {
            None if is_update => return Some(()),
            None => self.null_constant(field.ty),
            Some(value) if matches!(self.unit[value].kind, ExprKind::Keep) => return Some(()),
            Some(value) if is_update && field.bit_width.is_none() => {
                return self.overwrite_part(pieces, start + field.byte_offset(), value, field.ty);
            }
            Some(value) if is_wide_bit_field => self.try_constant(value)?,
            Some(value) => self.try_memory_constant(value, field.ty)?,
        };
        match field.bit_width {
            Some(width) if is_wide_bit_field => {
                let bytes = self.module.ir.wide_value(constant, false).unwrap_or_default().to_bytes_le().1;
                for (first, &byte) in (0..width).step_by(8).zip(bytes.iter().chain(std::iter::repeat(&0))) {
                    let position = start * 8 + field.bit_offset + u64::from(first);
                    pieces.add_bits(&mut self.module.ir, byte.into(), (width - first).min(8), position)?;
                }
                Some(())
            }
            Some(width) => {
                let bits = self.module.ir.as_unsigned(constant)?;
                pieces.add_bits(&mut self.module.ir, bits, width, start * 8 + field.bit_offset)
            }
            None => pieces.add(&mut self.module.ir, constant, start + field.byte_offset()),
        }
    }

    /// Applies a list of updates to the aggregate that starts at byte `start`.
    fn overwrite(&mut self, pieces: &mut Pieces, start: u64, updates: ExprId) -> Option<()> {
        let unit = self.unit;
        let (ExprKind::InitList(elements), Some(element)) = (unit[updates].kind, self.types.element(unit[updates].ty))
        else {
            return self.add_fields(pieces, start, updates, true);
        };
        let stride = self.types.size_of(element);
        for (index, &value) in (0..).zip(&unit[elements]) {
            self.overwrite_part(pieces, start + index * stride, value, element)?;
        }
        Some(())
    }

    fn overwrite_part(&mut self, pieces: &mut Pieces, offset: u64, value: ExprId, ty: Type) -> Option<()> {
        match self.unit[value].kind {
            ExprKind::Keep => Some(()),
            ExprKind::InitList(_) | ExprKind::UnionInit { .. }
                if self.types.is_record(ty) || self.types.is_array(ty) =>
            {
                self.overwrite(pieces, offset, value)?;
                let desired = self.module.type_lowering().memory_type(ty);
                pieces.condense(&mut self.module.ir, offset, desired)
            }
            _ => {
                let constant = self.try_memory_constant(value, ty)?;
                pieces.add(&mut self.module.ir, constant, offset)
            }
        }
    }
}
