//! The bytes of a unit's constants, once its globals have addresses.

use super::Unit;
use crate::interpret::image::part_offset;
use crate::ir::arithmetic::{self, little_endian, low_bits};
use crate::ir::{Constant, ConstantKind, GlobalId, Type};
use crate::support::table::Id;

impl Unit {
    pub(in crate::interpret) fn address_of(&self, global: GlobalId) -> u64 {
        self.addresses.get(global).copied().unwrap_or(0)
    }

    /// Writes a constant at the start of `bytes`, which are zero. So is `undef`, as padding is in static storage.
    pub(in crate::interpret) fn write_constant(&self, constant: Constant, bytes: &mut [u8]) {
        let module = self.module();
        let ty = module.constant_type(constant);
        let mut write = |data: &[u8]| bytes[..data.len()].copy_from_slice(data);
        match *module.constant(constant) {
            ConstantKind::Zero | ConstantKind::Undef | ConstantKind::Poison => {}
            ConstantKind::Data(ref data) => write(data),
            ConstantKind::WideInteger(ref bits) => write(&bits.to_bytes_le()),
            ConstantKind::Aggregate(ref elements) => {
                for (index, &element) in (0..).zip(elements) {
                    self.write_constant(element, &mut bytes[part_offset(&module.types, ty, index)..]);
                }
            }
            ConstantKind::Cast { operand, .. } if module.types.is_vector(module.constant_type(operand)) => {
                self.write_constant(operand, bytes);
            }
            _ => write(&self.scalar_constant(constant).to_le_bytes()[..module.types.store_size(ty).min(16) as usize]),
        }
    }

    /// The bits of a number or an address.
    pub(in crate::interpret) fn scalar_constant(&self, constant: Constant) -> u128 {
        let module = self.module();
        let bits = module.types.bits(module.constant_type(constant)) as u32;
        let value = match *module.constant(constant) {
            ConstantKind::Integer(value) | ConstantKind::Float(value) => value,
            ConstantKind::Global(global) => self.address_of(global).into(),
            ConstantKind::BlockAddress { function, block } => {
                u128::from(self.address_of(function)) + block.index() as u128 + 1
            }
            ConstantKind::Cast { operand, .. } => self.scalar_constant(operand),
            ConstantKind::Binary { operator, left, right, .. } => {
                arithmetic::integer(operator, self.scalar_constant(left), self.scalar_constant(right), bits)
                    .unwrap_or(0)
            }
            ConstantKind::ExtractElement { vector, index } => {
                let mut bytes = vec![0; module.types.size(module.constant_type(vector)) as usize];
                self.write_constant(vector, &mut bytes);
                let first = self.scalar_constant(index) as usize * bits as usize;
                little_endian(&bytes[first / 8..][..bits.div_ceil(8) as usize]) >> (first % 8)
            }
            ConstantKind::GetElementPtr { element_type, base, ref indices, .. } => {
                let index = |&index| module.as_signed(index).unwrap_or_else(|| self.scalar_constant(index) as i128);
                let offset = self.offset_of_indices(element_type, indices.iter().map(|it| index(it) as i64));
                self.scalar_constant(base).wrapping_add(offset.into())
            }
            _ => return 0,
        };
        value & low_bits(bits)
    }

    /// How far a `getelementptr` with these indices moves.
    pub(in crate::interpret) fn offset_of_indices(&self, mut ty: Type, mut indices: impl Iterator<Item = i64>) -> u64 {
        let types = &self.module().types;
        let mut offset = types.size(ty).wrapping_mul(indices.next().unwrap_or(0) as u64);
        for index in indices {
            let element = types.element(ty, index as u64);
            let step = match types.as_struct(ty) {
                Some(_) => types.field_offsets(ty)[index as usize],
                None => types.size(element).wrapping_mul(index as u64),
            };
            offset = offset.wrapping_add(step);
            ty = element;
        }
        offset
    }
}
