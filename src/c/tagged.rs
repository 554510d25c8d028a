//! Structs, unions and enumerations.

use std::fmt;

use super::{Place, Type, handle};
use crate::sema::types::{self, EnumId, EnumeratorId, FieldId, RecordId};

handle! {
    /// A struct or a union. It displays as `struct tag`, or without a tag as the typedef that names it.
    pub struct Record(RecordId);
}

handle! {
    /// A member of a struct or union. It displays as its declaration.
    pub struct Field(FieldId);
}

handle! {
    /// An enumeration. It displays as `enum tag`, or without a tag as the typedef that names it.
    pub struct Enum(EnumId);
}

handle! {
    /// A constant of an enumeration. It displays as `NAME = value`.
    pub struct Enumerator(EnumeratorId);
}

impl<'a> Record<'a> {
    /// The name after `struct` or `union`, if it has one.
    pub fn tag(self) -> Option<&'a str> {
        Some(self.unit.text(self.row().tag?))
    }

    /// That of its definition, or else of its first declaration. `None` for the struct inside `va_list`.
    pub fn place(self) -> Option<Place<'a>> {
        self.unit.place(self.row().span)
    }

    /// Whether it is a union and not a struct.
    pub fn is_union(self) -> bool {
        self.row().is_union
    }

    /// `sizeof`, in bytes. `None` if it is declared but never defined.
    pub fn size(self) -> Option<u64> {
        Some(self.row().layout?.size)
    }

    /// `_Alignof`, in bytes. `None` if it is declared but never defined.
    pub fn alignment(self) -> Option<u64> {
        Some(self.row().layout?.align)
    }

    /// Its own members in order, with unnamed bit-fields and anonymous structs and unions among them.
    pub fn fields(self) -> impl ExactSizeIterator<Item = Field<'a>> {
        self.row().fields.iter().map(move |&id| Field { unit: self.unit, id })
    }

    fn row(self) -> &'a types::Record {
        &self.unit.tree.types[self.id]
    }
}

impl<'a> Field<'a> {
    /// `None` for an unnamed bit-field, and for an anonymous struct or union.
    pub fn name(self) -> Option<&'a str> {
        Some(self.unit.text(self.row().name?))
    }

    /// `None` for a member of the struct inside `va_list`.
    pub fn place(self) -> Option<Place<'a>> {
        self.unit.place(self.row().span)
    }

    /// The type that it is declared with.
    pub fn ty(self) -> Type<'a> {
        self.unit.ty(self.row().ty)
    }

    /// `offsetof`, in bytes. For a bit-field, that of the byte which holds its lowest bit.
    pub fn offset(self) -> u64 {
        self.row().byte_offset()
    }

    /// In bits from the start of the struct. Every target is little-endian, and fills a byte from its lowest bit.
    pub fn bit_offset(self) -> u64 {
        self.row().bit_offset
    }

    /// The width of a bit-field, and `None` for any other member.
    pub fn bit_width(self) -> Option<u32> {
        self.row().bit_width
    }

    /// The alignment that it is placed at, in bytes, after attributes and `#pragma pack`. `None` for a bit-field.
    pub fn alignment(self) -> Option<u64> {
        if self.bit_width().is_some() { None } else { Some(self.unit.tree.types.field_alignment(self.row())) }
    }

    fn row(self) -> &'a types::Field {
        &self.unit.tree.types[self.id]
    }
}

impl<'a> Enum<'a> {
    /// The name after `enum`, if it has one.
    pub fn tag(self) -> Option<&'a str> {
        Some(self.unit.text(self.row().tag?))
    }

    /// That of its definition, or else of its first declaration.
    pub fn place(self) -> Option<Place<'a>> {
        self.unit.place(self.row().span)
    }

    /// The integer type that holds it. `None` if it is declared without one, and never defined.
    pub fn underlying_type(self) -> Option<Type<'a>> {
        Some(self.unit.ty(self.row().underlying?))
    }

    /// Its constants, in the order in which they are written.
    pub fn enumerators(self) -> impl ExactSizeIterator<Item = Enumerator<'a>> {
        self.row().enumerators.iter().map(move |&id| Enumerator { unit: self.unit, id })
    }

    fn row(self) -> &'a types::Enum {
        &self.unit.tree.types[self.id]
    }
}

impl<'a> Enumerator<'a> {
    /// Its name in C.
    pub fn name(self) -> &'a str {
        self.unit.text(self.unit.tree.types[self.id].name)
    }

    /// Where its name is written.
    pub fn place(self) -> Option<Place<'a>> {
        self.unit.place(self.unit.tree.types[self.id].span)
    }

    /// Its value. One of type `unsigned __int128` keeps its bits, and so may come out negative.
    pub fn value(self) -> i128 {
        self.unit.tree.types[self.id].value
    }
}

impl fmt::Display for Record<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let record = self.row();
        formatter.pad(&self.unit.tree.types.spell_tag(record.keyword(), record.tag, record.typedef, self.unit.interner))
    }
}

impl fmt::Display for Field<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut text = self.ty().declaration_of(self.name().unwrap_or(""));
        if let Some(width) = self.bit_width() {
            text += &format!(" : {width}");
        }
        formatter.pad(&text)
    }
}

impl fmt::Display for Enum<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.unit.tree.types.spell_tag("enum", self.row().tag, self.row().typedef, self.unit.interner))
    }
}

impl fmt::Display for Enumerator<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&format!("{} = {}", self.name(), self.value()))
    }
}
