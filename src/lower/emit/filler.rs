//! The constants with which `-ftrivial-auto-var-init` fills variables, padding included.

use super::Emitter;
use crate::ir::{self, CastOperator, Constant, ConstantKind, Type};
use crate::options::Filler;

impl Emitter {
    pub fn filler(&mut self, filler: Filler, ty: Type) -> Constant {
        if filler == Filler::Zero {
            return self.zero(ty);
        }
        if self.types.is_integer(ty) {
            let bits = i128::from_le_bytes([self.pattern_byte(); 16]);
            return self.integer(ty, bits);
        }
        if self.types.is_float(ty) {
            let bits = u128::MAX >> (128 - self.types.bits(ty));
            return self.float_from_bits(ty, bits);
        }
        if !self.types.is_aggregate(ty) && !self.types.is_vector(ty) {
            let address = self.filler(filler, self.size_type());
            return self.cast(CastOperator::IntToPtr, address.into(), ty, "").as_constant().unwrap_or(address);
        }
        let count = self.types.element_count(ty);
        let elements = if self.types.as_struct(ty).is_some() {
            (0..count).map(|index| self.filler(filler, self.types.element(ty, index))).collect()
        } else {
            vec![self.filler(filler, self.types.element(ty, 0)); count as usize]
        };
        self.aggregate(ty, &elements)
    }

    /// No address that repeats this byte is valid. With 32 bits that holds only of the last page.
    pub fn pattern_byte(&self) -> u8 {
        if self.size_type() == Type::I64 { 0xAA } else { 0xFF }
    }

    /// Gives the undefined parts of `constant` the value `filler`.
    pub fn fill_undefined(&mut self, constant: Constant, filler: Filler) -> Constant {
        let ty = self.constant_type(constant);
        match self.constant(constant) {
            _ if self.is_undefined(constant) => self.filler(filler, ty),
            ConstantKind::Aggregate(elements) => {
                let mut elements = elements.to_vec();
                for element in &mut elements {
                    *element = self.fill_undefined(*element, filler);
                }
                self.aggregate(ty, &elements)
            }
            _ => constant,
        }
    }

    /// Makes the padding of each struct in `constant` a field of its own that holds `filler`.
    pub fn fill_padding(&mut self, constant: Constant, filler: Filler) -> Constant {
        let ty = self.constant_type(constant);
        if self.types.as_struct(ty).is_some() {
            return self.fill_struct_padding(constant, filler);
        }
        if !self.types.is_aggregate(ty) || !self.types.is_aggregate(self.types.element(ty, 0)) {
            return constant;
        }
        let mut elements: Vec<Constant> = Vec::new();
        let mut latest = None;
        for index in 0..self.types.element_count(ty) {
            let Some(element) = self.element(constant, index) else { return constant };
            // Long runs of one element are usual.
            let known = latest.filter(|&(plain, _)| plain == element);
            let padded = known.map_or_else(|| self.fill_padding(element, filler), |(_, padded)| padded);
            latest = Some((element, padded));
            elements.push(padded);
        }
        let Some(&first) = elements.first() else { return constant };
        let element_type = self.constant_type(first);
        let ty = self.types.array(element_type, elements.len() as u64);
        self.aggregate(ty, &elements)
    }

    fn fill_struct_padding(&mut self, constant: Constant, filler: Filler) -> Constant {
        let ty = self.constant_type(constant);
        let mut fields = Vec::new();
        let mut is_changed = false;
        let mut end = 0;
        let count = self.types.element_count(ty);
        for index in 0..=count {
            let start = if index < count { self.types.element_offset(ty, index) } else { self.types.size(ty) };
            if start > end {
                let padding = self.types.array(ir::Type::I8, start - end);
                fields.push(self.filler(filler, padding));
                is_changed = true;
            }
            if index < count
                && let Some(field) = self.element(constant, index)
            {
                let padded = self.fill_padding(field, filler);
                is_changed |= padded != field;
                fields.push(padded);
                end = start + self.types.size(self.constant_type(field));
            }
        }
        let is_packed = self.types.as_struct(ty).is_some_and(|body| body.is_packed);
        if is_changed { self.literal_struct(&fields, is_packed) } else { constant }
    }
}
