//! Decodes `getelementptr`: what each index selects, how many bytes that adds, and the sum.

use serde::Serialize;

use super::form::Form;
use crate::explain::words::{self, code};
use crate::ir::{Constant, ConstantKind, GlobalId, InstructionId, Operation, Type, Value};

/// A table can hold thousands of addresses. The first few show how it is done.
const MOST_PER_LINE: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Address {
    pub base: String,
    pub steps: Vec<IndexStep>,
    /// For example `%p + %i × 12 + 4`.
    pub sum: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct IndexStep {
    pub index: String,
    pub meaning: String,
    pub bytes: String,
}

/// An index as it is written, and its value if that is known.
type Index = (String, Option<i128>);

impl Form<'_> {
    /// The instruction itself if it is a `getelementptr`, after any constant ones among its operands.
    pub fn addresses_in_instruction(&self, function: GlobalId, id: InstructionId) -> Vec<Address> {
        let mut addresses = Vec::new();
        let Some(body) = self.module[function].body() else { return addresses };
        body.for_each_operand(id, |it| {
            if let Some(constant) = it.as_constant() {
                self.find_addresses(constant, &mut addresses);
            }
        });
        if let Operation::GetElementPtr { element_type, base, indices, .. } = body[id].operation {
            let index =
                |&index: &Value| (self.text_view.value(function, index).to_string(), self.module.as_signed(index));
            let base = base
                .as_constant()
                .map_or_else(|| self.text_view.value(function, base).to_string(), |it| self.base(it, &addresses));
            addresses.push(self.decode(base, element_type, body[indices].iter().map(index)));
        }
        addresses
    }

    pub fn find_addresses(&self, constant: Constant, found: &mut Vec<Address>) {
        let kind = self.module.constant(constant);
        for operand in kind.operands() {
            if found.len() < MOST_PER_LINE {
                self.find_addresses(operand, found);
            }
        }
        if let ConstantKind::GetElementPtr { element_type, base, indices, .. } = kind {
            let index = |&index: &Constant| (self.text_view.constant(index).to_string(), self.module.as_signed(index));
            found.push(self.decode(self.base(*base, found), *element_type, indices.iter().map(index)));
        }
    }

    /// A base that is itself a `getelementptr` was decoded just before.
    fn base(&self, base: Constant, found: &[Address]) -> String {
        match (self.module.constant(base), found.last()) {
            (ConstantKind::GetElementPtr { .. }, Some(inner)) => inner.sum.clone(),
            _ => self.text_view.constant(base).to_string(),
        }
    }

    fn decode(&self, base: String, mut ty: Type, indices: impl Iterator<Item = Index>) -> Address {
        let types = &self.module.types;
        let mut steps = Vec::new();
        let mut sum = base.clone();
        let mut constant_bytes = 0i128;
        for (position, (index, value)) in indices.enumerate() {
            let meaning;
            let bytes;
            if let Some(element) = value.filter(|_| position > 0 && types.as_struct(ty).is_some()) {
                let offset = types.field_offsets(ty)[element as usize];
                meaning = self.describe_element(ty, element as u32);
                bytes = offset.to_string();
                constant_bytes = constant_bytes.wrapping_add(offset.into());
                ty = types.element(ty, element as u64);
            } else {
                meaning = self.describe_stride(ty, position, value);
                if position > 0 {
                    ty = types.element(ty, 0);
                }
                bytes = format!("{index} × {}", types.size(ty));
                match value {
                    Some(value) => {
                        constant_bytes = constant_bytes.wrapping_add(value.wrapping_mul(types.size(ty).into()))
                    }
                    None => sum = format!("{sum} + {bytes}"),
                }
            }
            steps.push(IndexStep { index, meaning, bytes });
        }
        if constant_bytes != 0 || sum == base {
            sum = format!("{sum} {} {}", if constant_bytes < 0 { '-' } else { '+' }, constant_bytes.unsigned_abs());
        }
        Address { base, steps, sum }
    }

    fn describe_stride(&self, ty: Type, position: usize, value: Option<i128>) -> String {
        let name = code(self.program.spell_ir(ty));
        match (position, value) {
            (0, Some(0)) => format!("stays at the {name} that the base points to"),
            (0, _) => format!("steps over that many whole {name}"),
            _ => format!("selects an element of the {name}"),
        }
    }

    fn describe_element(&self, ty: Type, element: u32) -> String {
        let Some(&record) = self.records.get(&ty) else {
            return format!("selects that element of {}", code(self.program.spell_ir(ty)));
        };
        let fields = self.fields.get(&(ty, element)).map_or(&[][..], Vec::as_slice);
        let names = words::list(fields.iter().map(|&field| code(self.program.field_name(field))));
        let record = code(self.program.record_name(record));
        match fields[..] {
            [] => format!("selects padding in {record}"),
            [field] if self.program.unit.types[field].bit_width.is_none() => {
                format!("selects field {names} of {record}")
            }
            _ => format!("selects the unit of {record} that holds {names}"),
        }
    }
}
