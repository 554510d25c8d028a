//! Describes structs, unions and enumerations.

use super::DebugInfo;
use super::node::{self, Description, bits};
use crate::ir::{self, Field, Metadata, NodeId, NodeKind};
use crate::lower::record::FieldPlace;
use crate::sema::tree::{FunctionId, Point};
use crate::sema::types::{EnumId, EnumeratorId, FieldId, RecordId};
use crate::source::{Span, Symbol};

/// Pointers can chain any number of records, and the stack must not follow them all.
const MAX_DEPTH: u32 = 10_000;

impl DebugInfo<'_, '_> {
    pub(super) fn describe_record(&mut self, id: RecordId) -> NodeId {
        let record = &self.types[id];
        // Describing the record around it describes this one too.
        let scope = self.scope_of_tag(record.tag, record.parent, record.function);
        if let Some(&node) = self.state.types.records.get(id) {
            return node;
        }
        let kind = if record.is_union { "DW_TAG_union_type" } else { "DW_TAG_structure_type" };
        let head = self.tagged_head(kind, record.tag, scope, record.span);
        if record.layout.is_none() {
            return self.shared_node(head.with(Field::Flags, "DIFlagFwdDecl"));
        }
        let node = node::reserve(self.ir);
        self.state.types.records.insert(id, node);
        if record.completed_at <= self.state.types.position {
            self.complete_record(id, node, head);
        } else {
            self.state.types.waiting.insert(record.completed_at, (id, node, head));
        }
        node
    }

    /// Notes how far the unit has been read. As in clang, members are not described before their definition is passed.
    #[inline]
    pub fn advance_to(&mut self, position: Point) {
        self.state.types.position = self.state.types.position.max(position);
        while let Some(first) = self.state.types.waiting.first_entry()
            && *first.key() <= position
        {
            let (id, node, head) = first.remove();
            self.complete_record(id, node, head);
        }
    }

    fn complete_record(&mut self, id: RecordId, node: NodeId, head: Description) {
        if self.state.types.depth == MAX_DEPTH {
            self.state.types.postponed.push((id, node, head));
            return;
        }
        self.state.types.depth += 1;
        self.describe_members(id, node, head);
        while self.state.types.depth == 1
            && let Some((id, node, head)) = self.state.types.postponed.pop()
        {
            self.describe_members(id, node, head);
        }
        self.state.types.depth -= 1;
    }

    fn describe_members(&mut self, id: RecordId, node: NodeId, head: Description) {
        let record = &self.types[id];
        let Some(layout) = record.layout else { return };
        let members: Vec<_> = self.types.initializable_fields(id).map(|field| self.member_node(field, node)).collect();
        let is_alignment_chosen = record.pack.is_some() || record.attributes.values().alignment.is_some();
        let description = head
            .with(Field::Size, bits(layout.size))
            .with(Field::Align, bits(is_alignment_chosen.then_some(layout.align)))
            .with(Field::Elements, self.list_node(members));
        self.fill_node(node, description);
    }

    pub(super) fn describe_enum(&mut self, id: EnumId) -> NodeId {
        if let Some(&node) = self.state.types.enums.get(id) {
            return node;
        }
        let enumeration = &self.types[id];
        let scope = self.scope_of_tag(enumeration.tag, enumeration.parent, enumeration.function);
        let head = self.tagged_head("DW_TAG_enumeration_type", enumeration.tag, scope, enumeration.span);
        let size = bits(enumeration.underlying.map(|underlying| self.types.size_of(underlying)));
        let (Some(underlying), true) = (enumeration.underlying, enumeration.is_defined) else {
            return self.shared_node(head.with(Field::Size, size).with(Field::Flags, "DIFlagFwdDecl"));
        };
        let enumerators: Vec<_> = enumeration.enumerators.iter().map(|&id| self.enumerator_node(id)).collect();
        let description = head
            .with(Field::BaseType, self.describe_type(underlying))
            .with(Field::Size, size)
            .with(Field::Align, bits(enumeration.attributes.values().alignment))
            .with(Field::Elements, self.list_node(enumerators));
        let node = self.shared_node(description);
        self.state.types.enums.insert(id, node);
        self.state.enums.push(node);
        node
    }

    /// A tag that is declared inside a record is visible outside it (C17 6.2.1p4), so only a type without one is nested.
    fn scope_of_tag(
        &mut self,
        tag: Option<Symbol>,
        parent: Option<RecordId>,
        function: Option<FunctionId>,
    ) -> Option<NodeId> {
        match parent {
            Some(parent) if tag.is_none() => Some(self.describe_record(parent)),
            _ => self.subprogram_of(function),
        }
    }

    fn tagged_head(
        &mut self,
        kind: &'static str,
        tag: Option<Symbol>,
        scope: Option<NodeId>,
        span: Span,
    ) -> Description {
        let place = self.place_of(span.start);
        Description::new(NodeKind::CompositeType)
            .with(Field::Tag, kind)
            .with(Field::Name, self.name_field(tag))
            .with(Field::Scope, scope)
            .with(Field::File, (!span.is_none()).then_some(place.file))
            .with(Field::Line, place.line)
    }

    fn member_node(&mut self, id: FieldId, record: NodeId) -> NodeId {
        let field = &self.types[id];
        let place = self.place_of(field.span.start);
        let head = Description::new(NodeKind::DerivedType)
            .with(Field::Tag, "DW_TAG_member")
            .with(Field::Name, self.name_field(field.name))
            .with(Field::Scope, record)
            .with(Field::File, place.file)
            // To match clang, the members of `va_list` are on the line of their first use.
            .with(Field::Line, if field.span.is_none() { self.state.cursor.line } else { place.line })
            .always(Field::BaseType, self.describe_type(field.ty));
        let description = if field.bit_width.is_some()
            && let FieldPlace::BitField(packed) = self.type_lowering().field_place(id)
        {
            let unit_offset = self.ir.integer(ir::Type::I64, i128::from(packed.unit.byte_offset) * 8);
            head.with(Field::Size, packed.width)
                .with(Field::Offset, field.bit_offset)
                .with(Field::Flags, "DIFlagBitField")
                .with(Field::ExtraData, Metadata::Constant(unit_offset))
        } else {
            let of_type = || if self.types.is_unsized_array(field.ty) { None } else { self.chosen_alignment(field.ty) };
            head.with(Field::Size, bits(self.types.size_of(field.ty)))
                .with(Field::Align, bits(field.attributes.values().alignment.or_else(of_type)))
                .with(Field::Offset, field.bit_offset)
        };
        self.shared_node(description)
    }

    fn enumerator_node(&mut self, id: EnumeratorId) -> NodeId {
        let enumerator = &self.types[id];
        let description = Description::new(NodeKind::Enumerator)
            .with(Field::Name, self.name_field(enumerator.name))
            .always(Field::Value, self.integer_field(enumerator.value))
            .with(Field::IsUnsigned, (!self.types.is_signed(enumerator.ty)).then_some(true));
        self.shared_node(description)
    }
}
