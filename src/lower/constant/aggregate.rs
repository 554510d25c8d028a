//! Constant arrays, structs and unions, from their braced initializers.

use super::pieces::Pieces;
use crate::ir::{self, Constant};
use crate::lower::ModuleLowering;
use crate::sema::constant::has_side_effects;
use crate::sema::tree::{CastKind, ExprId, ExprKind, StringLiteral};
use crate::sema::types::{FieldId, Type};

/// From this many zeros at the end of an array, clang writes them as one `zeroinitializer`.
const LONG_RUN: u64 = 8;

impl ModuleLowering<'_> {
    /// `initializer` is one that [`initializer_of`](crate::sema::constant::initializer_of) gives.
    pub(super) fn aggregate_constant(&mut self, initializer: ExprId) -> Option<Constant> {
        let unit = self.unit;
        let ty = self.types.without_atomic(unit[initializer].ty);
        let mut pieces = Pieces::default();
        match unit[initializer].kind {
            ExprKind::Zero => return Some(self.null_constant(ty)),
            ExprKind::String(list) if unit[list].is_embedded_list => {
                return Some(self.embedded_list_constant(initializer, &unit[list]));
            }
            ExprKind::String(_) => return Some(self.string_constant(initializer)),
            ExprKind::Cast { kind: CastKind::ToUnion, operand, .. } => return self.union_cast_constant(operand, ty),
            ExprKind::InitList(elements) if self.types.is_array(ty) => {
                return self.array_list_constant(&unit[elements], ty);
            }
            ExprKind::Update { base, updates } => {
                let base = self.try_constant(base)?;
                pieces.add(self, base, 0)?;
                self.overwrite(&mut pieces, 0, updates)?;
            }
            _ => self.add_fields(&mut pieces, 0, initializer, false)?,
        }
        let desired = self.value_type(ty);
        Some(pieces.finish(self, desired))
    }

    fn array_list_constant(&mut self, initializers: &[ExprId], ty: Type) -> Option<Constant> {
        let (element, desired) = (self.types.element(ty)?, self.value_type(ty));
        let to_constant = |&initializer: &ExprId| self.try_memory_constant(initializer, element);
        let elements = initializers.iter().map(to_constant).collect::<Option<_>>()?;
        let filler = self.null_constant(element);
        Some(self.array_constant(elements, filler, desired))
    }

    /// What [`Self::array_constant`] would make of these elements, without a constant for each.
    fn embedded_list_constant(&mut self, initializer: ExprId, list: &StringLiteral) -> Constant {
        let ty = self.unit[initializer].ty;
        let unit_size = usize::from(list.unit_size);
        let Some(last_nonzero) = list.bytes.iter().rposition(|&byte| byte != 0) else { return self.null_constant(ty) };
        let count = last_nonzero / unit_size + 1;
        let zeros = self.size_of(ty) / unit_size as u64 - count as u64;
        if zeros < LONG_RUN {
            return self.string_constant(initializer);
        }
        let element = self.ir.types.integer_of_bytes(list.unit_size.into());
        if count < LONG_RUN as usize {
            let elements = (0..count).map(|index| self.ir.integer(element, list.unit(index).into())).collect();
            let filler = self.ir.zero(element);
            let desired = self.value_type(ty);
            return self.array_constant(elements, filler, desired);
        }
        let head = self.ir.data_array(element, list.bytes[..count * unit_size].to_vec());
        let tail = self.ir.types.array(element, zeros);
        let tail = self.ir.zero(tail);
        self.ir.literal_struct(&[head, tail], true)
    }

    /// An array of `elements` and then zeros. It is a packed struct if the elements differ in type, or if a long run of
    /// zeros is written apart.
    pub(super) fn array_constant(
        &mut self,
        mut elements: Vec<Constant>,
        filler: Constant,
        desired: ir::Type,
    ) -> Constant {
        let length = self.ir.types.element_count(desired);
        let Some(last_nonzero) = elements.iter().rposition(|&element| !self.ir.is_zero(element)) else {
            return self.ir.zero(desired);
        };
        let zeros = length.saturating_sub(last_nonzero as u64 + 1);
        if zeros < LONG_RUN {
            elements.resize(length as usize, filler);
            return self.uniform_array(&elements).unwrap_or_else(|| self.ir.literal_struct(&elements, true));
        }
        let common_type = self.common_type(&elements);
        elements.truncate(last_nonzero + 1);
        if common_type.is_some() && elements.len() as u64 >= LONG_RUN {
            elements = Vec::from_iter(self.uniform_array(&elements));
        }
        let zero_type = common_type.unwrap_or(self.ir.types.element(desired, 0));
        let tail = self.ir.types.array(zero_type, zeros);
        elements.push(self.ir.zero(tail));
        self.ir.literal_struct(&elements, true)
    }

    fn uniform_array(&mut self, elements: &[Constant]) -> Option<Constant> {
        let element = self.common_type(elements)?;
        let ty = self.ir.types.array(element, elements.len() as u64);
        Some(self.ir.aggregate(ty, elements))
    }

    fn common_type(&self, elements: &[Constant]) -> Option<ir::Type> {
        let first = self.ir.constant_type(*elements.first()?);
        elements.iter().all(|&element| self.ir.constant_type(element) == first).then_some(first)
    }

    fn union_cast_constant(&mut self, operand: ExprId, ty: Type) -> Option<Constant> {
        let mut fields = vec![self.try_memory_constant(operand, self.unit[operand].ty)?];
        let padding = self.size_of(ty) - self.ir.types.size(self.ir.constant_type(fields[0]));
        if padding > 0 {
            fields.push(self.padding_bytes(padding));
        }
        Some(self.ir.literal_struct(&fields, false))
    }

    /// Adds what the list of a struct or union gives to its fields. The record starts at byte `start`.
    fn add_fields(&mut self, pieces: &mut Pieces, start: u64, list: ExprId, is_update: bool) -> Option<()> {
        let unit = self.unit;
        match unit[list].kind {
            ExprKind::UnionInit { field: Some(field), value } => {
                self.add_field(pieces, start, field, Some(value), is_update)
            }
            ExprKind::InitList(elements) => {
                let record = self.types.record_of(self.types.without_atomic(unit[list].ty))?;
                let mut values = unit[elements].iter().copied();
                let mut fields = self.types.initializable_fields(record);
                fields.try_for_each(|field| self.add_field(pieces, start, field, values.next(), is_update))
            }
            _ => Some(()),
        }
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
        if crate::lower::record::is_absent(self.types, id) {
            return (!value.is_some_and(|value| has_side_effects(self.unit, value))).then_some(());
        }
        let constant = match value {
            None if is_update => return Some(()),
            None => self.null_constant(field.ty),
            Some(value) if matches!(self.unit[value].kind, ExprKind::Keep) => return Some(()),
            Some(value) if is_update && field.bit_width.is_none() => {
                return self.overwrite_part(pieces, start + field.byte_offset(), value, field.ty);
            }
            Some(value) => self.try_memory_constant(value, field.ty)?,
        };
        match field.bit_width {
            Some(width) => pieces.add_bits(self, self.ir.as_unsigned(constant)?, width, start * 8 + field.bit_offset),
            None => pieces.add(self, constant, start + field.byte_offset()),
        }
    }

    /// Applies a list of updates to the aggregate that starts at byte `start`.
    fn overwrite(&mut self, pieces: &mut Pieces, start: u64, updates: ExprId) -> Option<()> {
        let unit = self.unit;
        let (ExprKind::InitList(elements), Some(element)) = (unit[updates].kind, self.types.element(unit[updates].ty))
        else {
            return self.add_fields(pieces, start, updates, true);
        };
        let stride = self.size_of(element);
        (0..)
            .zip(&unit[elements])
            .try_for_each(|(index, &value)| self.overwrite_part(pieces, start + index * stride, value, element))
    }

    fn overwrite_part(&mut self, pieces: &mut Pieces, offset: u64, value: ExprId, ty: Type) -> Option<()> {
        match self.unit[value].kind {
            ExprKind::Keep => Some(()),
            ExprKind::InitList(_) | ExprKind::UnionInit { .. }
                if self.types.is_record(ty) || self.types.is_array(ty) =>
            {
                self.overwrite(pieces, offset, value)?;
                let desired = self.memory_type(ty);
                pieces.condense(self, offset, desired)
            }
            _ => {
                let constant = self.try_memory_constant(value, ty)?;
                pieces.add(self, constant, offset)
            }
        }
    }
}
