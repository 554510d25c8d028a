//! Describes the layout of each struct and union: its fields, its padding, and the IR elements that hold them.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::explain::Program;
use crate::explain::words::{code, count};
use crate::ir;
use crate::lower::record::{FieldPlace, RecordLayout};
use crate::sema::types::{FieldId, RecordId};

/// All positions and lengths are in bits.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    name: String,
    ir_name: String,
    is_union: bool,
    bits: u128,
    summary: String,
    /// The fields and the padding between them, in order.
    parts: Vec<Part>,
    elements: Vec<Element>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Part {
    /// Padding has none.
    name: Option<String>,
    /// A field's declaration.
    text: String,
    start: u128,
    bits: u128,
    /// A flexible array has no size, and goes on past the end.
    is_flexible: bool,
    element: Option<u32>,
    remark: String,
}

#[derive(Serialize)]
struct Element {
    text: String,
    start: u128,
    bits: u128,
}

impl Program<'_> {
    pub(super) fn picture(&self, id: RecordId, layout: &RecordLayout) -> Picture {
        let record = &self.unit.types[id];
        let bits = in_bits(record.layout.map_or(0, |layout| layout.size));
        let mut parts = Vec::new();
        let mut end = 0;
        for (&field, &place) in record.fields.iter().zip(&layout.places) {
            let part = self.field_part(field, place);
            parts.extend(padding(end, part.start, || self.reason_for_gap(field)));
            end = end.max(part.start + part.bits);
            parts.push(part);
        }
        let align = record.layout.map_or(1, |layout| layout.align);
        if parts.last().is_some_and(|last| last.is_flexible) {
            end = bits;
        }
        parts.extend(padding(end, bits, || format!("the size is a multiple of {align}, so that arrays stay aligned")));
        let mut name = self.record_name(id);
        let ir_name = self.spell_ir(layout.ty);
        let summary = self.summarize_record(id);
        let mut elements = self.elements(layout);
        if let Some((outer, offset)) = self.place_of_anonymous(id) {
            name += &format!(" in {}", self.record_name(outer));
            let starts = parts.iter_mut().map(|part| &mut part.start);
            for start in starts.chain(elements.iter_mut().map(|element| &mut element.start)) {
                *start += offset;
            }
        }
        Picture { name, ir_name, is_union: record.is_union, bits, summary, parts, elements }
    }

    /// The members of an anonymous struct or union count as those of the record around it, so their offsets do too.
    fn place_of_anonymous(&self, id: RecordId) -> Option<(RecordId, u128)> {
        let types = &self.unit.types;
        let parent = types[id].parent?;
        let field = types[parent].fields.iter().find(|&&field| types.anonymous_record(field) == Some(id))?;
        let (outer, offset) = self.place_of_anonymous(parent).unwrap_or((parent, 0));
        Some((outer, offset + u128::from(types[*field].bit_offset)))
    }

    /// For example "16 bytes, aligned to 8".
    pub(super) fn summarize_record(&self, id: RecordId) -> String {
        let layout = self.unit.types[id].layout;
        layout.map_or_else(String::new, |layout| format!("{}, aligned to {}", count(layout.size, "byte"), layout.align))
    }

    pub(super) fn record_name(&self, id: RecordId) -> String {
        let record = &self.unit.types[id];
        match (record.tag, record.typedef) {
            (Some(tag), _) => format!("{} {}", record.keyword(), self.interner.text(tag)),
            (None, Some(typedef)) => self.interner.text(self.unit.types[typedef].name).to_owned(),
            (None, None) => format!("{} (unnamed)", record.keyword()),
        }
    }

    pub(super) fn field_name(&self, field: FieldId) -> &str {
        self.unit.types[field].name.map_or("(unnamed)", |name| self.interner.text(name))
    }

    /// The fields that each element of each named struct type holds.
    pub(super) fn fields_by_element(&self) -> FxHashMap<(ir::Type, u32), Vec<FieldId>> {
        let mut held: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (record, layout) in &self.decisions.records {
            for (&field, &place) in self.unit.types[*record].fields.iter().zip(&layout.places) {
                if let Some(element) = element_of(place) {
                    held.entry((layout.ty, element)).or_default().push(field);
                }
            }
        }
        held
    }

    fn field_part(&self, id: FieldId, place: FieldPlace) -> Part {
        let types = &self.unit.types;
        let field = &self.unit.types[id];
        let mut text =
            types.spell_declaration(field.ty, field.name.map_or("", |it| self.interner.text(it)), self.interner);
        text.extend(field.bit_width.map(|width| format!(" : {width}")));
        let remark = match place {
            FieldPlace::BitField(bit_field) => {
                let shift = bit_field.unit.shift;
                let unit = bit_field.unit.bits;
                format!(
                    "reached by loading an `i{unit}`, shifting by {shift} and keeping {}",
                    count(bit_field.width, "bit")
                )
            }
            FieldPlace::Absent => "takes no room, so the IR type leaves it out".to_owned(),
            FieldPlace::Element(_) if types.is_unsized_array(field.ty) => {
                "a flexible array: its elements follow the struct".to_owned()
            }
            FieldPlace::Element(_) => String::new(),
        };
        let bits = field.bit_width.map_or_else(|| in_bits(types.size_of(field.ty)), u128::from);
        let name = Some(self.field_name(id).to_owned());
        let is_flexible = types.is_unsized_array(field.ty);
        Part { name, text, start: field.bit_offset.into(), bits, is_flexible, element: element_of(place), remark }
    }

    fn reason_for_gap(&self, next: FieldId) -> String {
        let field = &self.unit.types[next];
        let name = code(self.field_name(next));
        match field.bit_width {
            Some(0) => "a bit-field of width 0 closes the unit".to_owned(),
            Some(_) => format!("{name} starts a new unit of its type, {}", code(self.spell(field.ty))),
            None => {
                format!("{name} must start at a multiple of {}", count(self.unit.types.field_alignment(field), "byte"))
            }
        }
    }

    fn elements(&self, layout: &RecordLayout) -> Vec<Element> {
        let types = &self.module.types;
        let describe = |(index, &offset): (usize, &u64)| {
            let ty = types.element(layout.ty, index as u64);
            Element { text: self.spell_ir(ty), start: in_bits(offset), bits: in_bits(types.size(ty)) }
        };
        types.field_offsets(layout.ty).iter().enumerate().map(describe).collect()
    }
}

fn element_of(place: FieldPlace) -> Option<u32> {
    match place {
        FieldPlace::Element(element) => Some(element),
        FieldPlace::BitField(bit_field) => Some(bit_field.element),
        FieldPlace::Absent => None,
    }
}

fn padding(start: u128, end: u128, reason: impl FnOnce() -> String) -> Option<Part> {
    (start < end).then(|| Part {
        name: None,
        text: "padding".to_owned(),
        start,
        bits: end - start,
        is_flexible: false,
        element: None,
        remark: reason(),
    })
}

fn in_bits(bytes: u64) -> u128 {
    u128::from(bytes) * 8
}
