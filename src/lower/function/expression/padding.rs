//! Sets the padding of a struct or union to zero while its initializer is carried out, as clang does from 20 on.

use std::ops::Range;

use super::initializer::Rest;
use crate::ir::{self, GepFlags};
use crate::lower::emit::Address;
use crate::lower::function::FunctionLowering;
use crate::lower::reason::Reason;
use crate::lower::record::FieldPlace;
use crate::sema::types::FieldId;

impl FunctionLowering<'_, '_> {
    /// Clears from byte `written` up to `field`, and the whole unit of a bit-field. Returns where the field or its unit
    /// ends.
    pub(super) fn clear_padding_before(&mut self, record: Address, field: FieldId, written: u64, rest: Rest) -> u64 {
        let FieldPlace::BitField(place) = self.module.type_lowering().field_place(field) else {
            let field = &self.types[field];
            self.clear_padding(record, written..field.byte_offset());
            return field.byte_offset() + self.types.size_of(field.ty);
        };
        let start = place.unit.byte_offset;
        let end = start + u64::from(place.unit.bits / 8);
        if end <= written {
            return written;
        }
        self.clear_padding(record, written..start);
        // Clang clears the unit in an update too, and so loses the bit-fields that were to be kept.
        if rest == Rest::Zero {
            let unit = self.padding_address(record, start);
            let ty = self.ir().types.integer(place.unit.bits);
            let zero = self.ir().zero(ty).into();
            self.ir().plain_store(zero, unit);
        }
        end
    }

    pub(super) fn clear_padding(&mut self, record: Address, bytes: Range<u64>) {
        if !bytes.is_empty() {
            let padding = self.padding_address(record, bytes.start);
            let size = self.ir().integer_value(ir::Type::I64, bytes.end - bytes.start);
            self.ir().set_bytes(padding, 0, size, false);
        }
    }

    fn padding_address(&mut self, record: Address, offset: u64) -> Address {
        let ir = self.because(Reason::ZeroedPadding);
        let mut pointer = record.pointer;
        if offset != 0 {
            let index = ir.size_value(offset);
            pointer = ir.gep(ir::Type::I8, pointer, &[index], GepFlags::empty(), "");
        }
        Address::new(pointer, ir::Type::I8, record.align.at_offset(offset))
    }
}
