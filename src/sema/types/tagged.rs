//! Structs, unions and enumerations.

use super::{Complexity, Layout, Type, TypeKind, TypedefId, Types};
use crate::sema::tree::{Attributes, FunctionId, Point};
use crate::source::{Span, Symbol};
use crate::support::table::define_id;

define_id! { pub struct RecordId; }
define_id! { pub struct FieldId; }
define_id! { pub struct EnumId; }
define_id! { pub struct EnumeratorId; }

/// A struct or a union.
#[derive(Debug)]
pub struct Record {
    pub is_union: bool,
    pub tag: Option<Symbol>,
    /// For one without a tag, the typedef of its own declaration that names it.
    pub typedef: Option<TypedefId>,
    /// The tag or keyword of the definition, or else of the first declaration.
    pub span: Span,
    /// The function in whose body it is declared.
    pub function: Option<FunctionId>,
    /// The record in whose body it is defined.
    pub parent: Option<RecordId>,
    pub fields: Vec<FieldId>,
    /// `None` while the type is incomplete.
    pub layout: Option<Layout>,
    /// Where it got its layout.
    pub completed_at: Point,
    pub attributes: Attributes,
    /// The `#pragma pack` in force, in bytes.
    pub pack: Option<u64>,
    /// Bit-fields are laid out as Microsoft's compiler does.
    pub has_ms_layout: bool,
    /// It ends in a flexible array, or has a member that does.
    pub has_flexible_array: bool,
    /// Some member, at any depth, is `const`.
    pub has_const_member: bool,
    /// Some member, at any depth, is `volatile`.
    pub has_volatile_member: bool,
    pub complexity: Complexity,
}

#[derive(Debug)]
pub struct Field {
    /// `None` for an anonymous struct or union, and for an unnamed bit-field.
    pub name: Option<Symbol>,
    pub span: Span,
    pub ty: Type,
    pub record: RecordId,
    /// Its position in [`Record::fields`].
    pub index: u32,
    pub bit_width: Option<u32>,
    pub bit_offset: u64,
    pub attributes: Attributes,
}

#[derive(Debug)]
pub struct Enum {
    pub tag: Option<Symbol>,
    pub typedef: Option<TypedefId>,
    pub span: Span,
    pub function: Option<FunctionId>,
    /// The record in whose body it is declared.
    pub parent: Option<RecordId>,
    pub enumerators: Vec<EnumeratorId>,
    /// The integer type that holds it. `None` while the type is incomplete.
    pub underlying: Option<Type>,
    /// Where it got that type.
    pub completed_at: Point,
    /// The type that the integer promotions give it.
    pub promoted: Type,
    /// The program chose `underlying`, as in `enum e : short`.
    pub is_fixed: bool,
    pub is_defined: bool,
    pub attributes: Attributes,
}

#[derive(Debug)]
pub struct Enumerator {
    pub name: Symbol,
    pub span: Span,
    pub value: i128,
    pub ty: Type,
    pub owner: EnumId,
    pub attributes: Attributes,
}

impl Record {
    pub fn incomplete(is_union: bool, tag: Option<Symbol>, span: Span, function: Option<FunctionId>) -> Self {
        Record {
            is_union,
            tag,
            typedef: None,
            span,
            function,
            parent: None,
            fields: Vec::new(),
            layout: None,
            completed_at: Point::START,
            attributes: Attributes::default(),
            pack: None,
            has_ms_layout: false,
            has_flexible_array: false,
            has_const_member: false,
            has_volatile_member: false,
            complexity: Complexity::default(),
        }
    }

    pub fn keyword(&self) -> &'static str {
        if self.is_union { "union" } else { "struct" }
    }
}

impl Field {
    /// An unnamed bit-field is padding: no initializer gives it a value.
    pub fn is_padding(&self) -> bool {
        self.name.is_none() && self.bit_width.is_some()
    }

    pub fn byte_offset(&self) -> u64 {
        self.bit_offset / 8
    }
}

impl Types {
    /// Appends a field to a record whose definition is under way.
    pub fn add_field(&mut self, record: RecordId, name: Option<Symbol>, span: Span, ty: Type) -> FieldId {
        let index = self[record].fields.len() as u32;
        let attributes = Attributes::default();
        let inner = self.record_of(self.innermost_element(ty)).map(|inner| &self[inner]);
        let has_const = ty.is_const() || inner.is_some_and(|inner| inner.has_const_member);
        let has_volatile = ty.is_volatile() || inner.is_some_and(|inner| inner.has_volatile_member);
        let is_flexible =
            self.is_unsized_array(ty) || self.is_record(ty) && inner.is_some_and(|inner| inner.has_flexible_array);
        let complexity = self.complexity(ty);
        let owner = &mut self.records[record];
        owner.complexity = owner.complexity.including(complexity);
        owner.has_const_member |= has_const;
        owner.has_volatile_member |= has_volatile;
        owner.has_flexible_array |= is_flexible;
        let field =
            self.fields.push(Field { name, span, ty, record, index, bit_width: None, bit_offset: 0, attributes });
        self.records[record].fields.push(field);
        field
    }

    /// The fields that an [`InitList`](crate::sema::tree::ExprKind::InitList) gives values to, in order.
    pub fn initializable_fields(&self, record: RecordId) -> impl Iterator<Item = FieldId> {
        self[record].fields.iter().copied().filter(|&field| !self[field].is_padding())
    }

    /// Whether the type was complete by `point`.
    pub fn is_complete_at(&self, ty: Type, point: Point) -> bool {
        let completed_at = match self.kind(ty) {
            TypeKind::Record(id) => self[id].completed_at,
            TypeKind::Enum(id) => self[id].completed_at,
            _ => Point::START,
        };
        completed_at <= point && self.is_complete(ty)
    }

    /// Where a struct, union or enumeration is declared.
    pub fn tag_span(&self, ty: Type) -> Option<Span> {
        match self.kind(ty) {
            TypeKind::Record(id) => Some(self[id].span),
            TypeKind::Enum(id) => Some(self[id].span),
            _ => None,
        }
    }

    /// The record that an anonymous member is.
    pub fn anonymous_record(&self, field: FieldId) -> Option<RecordId> {
        match self.kind(self[field].ty) {
            TypeKind::Record(record) if self[field].name.is_none() => Some(record),
            _ => None,
        }
    }
}
