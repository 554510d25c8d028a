//! Type-based alias analysis: the `!tbaa` metadata which says that objects of different types do not overlap.

use rustc_hash::FxHashMap;

use crate::ir::{self, AttachmentKind, Metadata, NodeId, Value};
use crate::lower::ModuleLowering;
use crate::lower::function::{Aliasing, FunctionLowering, LValue};
use crate::lower::record::FieldPlace;
use crate::options::Standard;
use crate::sema::tree::AttributeFlags;
use crate::sema::types::{FieldId, IntegerKind, RecordId, Type, TypeKind};

/// The nodes that have been made for the module.
#[derive(Default)]
pub(in crate::lower) struct AliasNodes {
    types: FxHashMap<Type, NodeId>,
    records: FxHashMap<RecordId, NodeId>,
    tags: FxHashMap<(NodeId, NodeId, u64), NodeId>,
}

impl FunctionLowering<'_, '_> {
    /// Tags a load or a store of `object`.
    #[inline]
    pub fn decorate_access(&mut self, access: impl Into<Value>, object: LValue) {
        if self.tracks_aliasing()
            && let Some(tag) = self.module.access_tag(object.aliasing, object.ty)
        {
            self.ir().attach(access, AttachmentKind::Tbaa, tag);
        }
    }

    /// Lists the members of what a `memcpy` copies, so that the optimizer can split it without losing their types.
    pub fn decorate_copy(&mut self, copy: Value, ty: Type) {
        let mut members = Vec::new();
        if self.tracks_aliasing() && self.module.list_members(ty, 0, false, &mut members).is_some() {
            let node = self.ir().metadata.tuple(members);
            self.ir().attach(copy, AttachmentKind::TbaaStruct, node);
        }
    }

    /// What holds for a member of `base`: its path from the outermost struct, unless anything may overlap it.
    #[inline]
    pub fn member_aliasing(&self, base: LValue, field: FieldId) -> Aliasing {
        if !self.tracks_aliasing() {
            return Aliasing::Unknown;
        }
        let field = &self.types[field];
        let (record, offset) = (&self.types[field.record], field.byte_offset());
        match base.aliasing {
            _ if self.may_alias(base) || record.is_union || self.types.is_vector(field.ty) => Aliasing::Anything,
            Aliasing::Member { record, offset: outer } => Aliasing::Member { record, offset: outer + offset },
            _ if record.has_flexible_array => Aliasing::ByType,
            _ => Aliasing::Member { record: field.record, offset },
        }
    }

    /// What holds for an element of `whole`, or for `whole` seen through a pointer cast.
    #[inline]
    pub fn derived_aliasing(&self, whole: LValue) -> Aliasing {
        if self.tracks_aliasing() && self.may_alias(whole) { Aliasing::Anything } else { Aliasing::ByType }
    }

    fn may_alias(&self, object: LValue) -> bool {
        object.aliasing == Aliasing::Anything
            || object.aliasing == Aliasing::ByType && self.module.has_may_alias(object.ty)
    }

    #[inline]
    fn tracks_aliasing(&self) -> bool {
        self.is_optimizing() && self.module.options.strict_aliasing
    }
}

impl ModuleLowering<'_> {
    fn access_tag(&mut self, aliasing: Aliasing, ty: Type) -> Option<NodeId> {
        let access = match aliasing {
            Aliasing::Unknown => return None,
            Aliasing::Anything => self.character_node(),
            Aliasing::ByType | Aliasing::Member { .. } => self.type_node(ty),
        };
        Some(match aliasing {
            Aliasing::Member { record, offset } => {
                let base = self.record_node(record);
                self.tag(base, access, offset)
            }
            _ => self.tag(access, access, 0),
        })
    }

    fn tag(&mut self, base: NodeId, access: NodeId, offset: u64) -> NodeId {
        *self.alias_nodes.tags.entry((base, access, offset)).or_insert_with(|| {
            let offset = number(&mut self.ir, offset);
            self.ir.metadata.tuple([Metadata::Node(base), Metadata::Node(access), offset])
        })
    }

    fn type_node(&mut self, ty: Type) -> NodeId {
        if let Some(&node) = self.alias_nodes.types.get(&ty) {
            return node;
        }
        let node = match self.types.record_of(ty) {
            _ if self.has_may_alias(ty) => self.character_node(),
            Some(id) if !self.types[id].is_union && !self.types[id].has_flexible_array => self.record_node(id),
            _ => {
                let character = self.character_node();
                self.scalar_name(ty).map_or(character, |name| self.scalar_node(&name, character))
            }
        };
        self.alias_nodes.types.insert(ty, node);
        node
    }

    /// Types that may overlap each other share a name. One without a name may overlap anything, as `char` may.
    fn scalar_name(&self, ty: Type) -> Option<String> {
        use IntegerKind::*;
        let name = match self.types.kind(ty) {
            TypeKind::Integer(Bool) if self.dialect.standard >= Standard::C23 => "bool",
            TypeKind::Integer(Bool) => "_Bool",
            TypeKind::Integer(Short | UnsignedShort) => "short",
            TypeKind::Integer(Int | UnsignedInt) => "int",
            TypeKind::Integer(Long | UnsignedLong) => "long",
            TypeKind::Integer(LongLong | UnsignedLongLong) => "long long",
            TypeKind::Integer(Int128 | UnsignedInt128) => "__int128",
            TypeKind::Enum(id) => return self.scalar_name(self.types[id].underlying?),
            TypeKind::BitInt { width, .. } => return Some(format!("_BitInt({width})")),
            TypeKind::Float(kind) => kind.spelling(),
            TypeKind::Pointer(_) => "any pointer",
            TypeKind::NullPointer => "nullptr_t",
            _ => return None,
        };
        Some(name.to_owned())
    }

    fn character_node(&mut self) -> NodeId {
        if let Some(&node) = self.alias_nodes.types.get(&Type::CHAR) {
            return node;
        }
        let root = self.ir.metadata.string("Simple C/C++ TBAA");
        let root = self.ir.metadata.tuple([root]);
        let node = self.scalar_node("omnipotent char", root);
        self.alias_nodes.types.insert(Type::CHAR, node);
        node
    }

    fn scalar_node(&mut self, name: &str, parent: NodeId) -> NodeId {
        let operands = [self.ir.metadata.string(name), Metadata::Node(parent), number(&mut self.ir, 0)];
        self.ir.metadata.tuple(operands)
    }

    fn record_node(&mut self, id: RecordId) -> NodeId {
        if let Some(&node) = self.alias_nodes.records.get(&id) {
            return node;
        }
        let (types, record) = (self.types, &self.types[id]);
        let mut operands = vec![self.ir.metadata.string(record.tag.map_or("", |tag| self.interner.text(tag)))];
        for field in types.initializable_fields(id).map(|field| &types[field]) {
            operands.extend([Metadata::Node(self.type_node(field.ty)), number(&mut self.ir, field.byte_offset())]);
        }
        let node = self.ir.metadata.tuple(operands);
        self.alias_nodes.records.insert(id, node);
        node
    }

    /// Adds the offset, size and tag of each scalar, array and union in `ty`. It fails at a flexible array.
    fn list_members(&mut self, ty: Type, offset: u64, may_alias: bool, members: &mut Vec<Metadata>) -> Option<()> {
        let (types, may_alias) = (self.types, may_alias || self.has_may_alias(ty));
        let Some(record) = types.record_of(ty).map(|id| &types[id]).filter(|record| !record.is_union) else {
            let node = if may_alias { self.character_node() } else { self.type_node(ty) };
            self.list_member(offset, types.size_of(ty), node, members);
            return Some(());
        };
        if record.has_flexible_array {
            return None;
        }
        for &field in &record.fields {
            let field_offset = offset + types[field].byte_offset();
            match self.type_lowering().field_place(field) {
                FieldPlace::Element(_) => self.list_members(types[field].ty, field_offset, may_alias, members)?,
                FieldPlace::BitField(place) if place.unit.shift == 0 => {
                    let node = self.character_node();
                    self.list_member(field_offset, u64::from(place.unit.bits / 8), node, members);
                }
                FieldPlace::BitField(_) | FieldPlace::Absent => {}
            }
        }
        Some(())
    }

    fn list_member(&mut self, offset: u64, size: u64, node: NodeId, members: &mut Vec<Metadata>) {
        let tag = self.tag(node, node, 0);
        members.extend([number(&mut self.ir, offset), number(&mut self.ir, size), Metadata::Node(tag)]);
    }

    fn has_may_alias(&self, mut ty: Type) -> bool {
        while let Some(typedef) = self.types.typedef_of(ty).map(|typedef| &self.types[typedef]) {
            if typedef.attributes.has(AttributeFlags::MAY_ALIAS) {
                return true;
            }
            ty = typedef.underlying;
        }
        match self.types.kind(ty) {
            TypeKind::Record(id) => self.types[id].attributes.has(AttributeFlags::MAY_ALIAS),
            TypeKind::Enum(id) => self.types[id].attributes.has(AttributeFlags::MAY_ALIAS),
            _ => false,
        }
    }
}

fn number(ir: &mut ir::Builder, value: u64) -> Metadata {
    Metadata::Constant(ir.integer(ir::Type::I64, value.into()))
}
