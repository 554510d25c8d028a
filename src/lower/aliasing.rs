//! Type-based alias analysis: the `!tbaa` metadata which says that objects of different types do not overlap.
//!
//! Types form a tree under `char`, which overlaps everything. An access is tagged with the outermost struct that it is
//! known to be in, the type that it reads, and its offset: `p->b` in `struct S { int a, b; }` has the tag `(S, int,
//! 4)`.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use crate::ir::{self, Metadata, NodeId};
use crate::lower::function::{Aliasing, LValue};
use crate::lower::input::Input;
use crate::lower::record::FieldPlace;
use crate::lower::types::{LoweredTypes, TypeLowering};
use crate::options::Standard;
use crate::sema::tree::{AttributeFlags, FunctionId, Linkage};
use crate::sema::types::{FieldId, IntegerKind, RecordId, Type, TypeKind, Types};
use crate::source::Symbol;
use crate::version::Difference;

const CHARACTER: &str = "omnipotent char";

/// The nodes that have been made for the module.
#[derive(Default)]
pub(super) struct AliasNodes {
    types: FxHashMap<Type, NodeId>,
    records: FxHashMap<RecordId, NodeId>,
    local_records: FxHashMap<(FunctionId, Symbol), IndexSet<RecordId>>,
    tags: FxHashMap<(NodeId, NodeId, u64), NodeId>,
}

/// Makes the tags. It adds metadata to the module, and lays out the records that are copied.
pub(super) struct AliasAnalysis<'t> {
    pub types: &'t Types,
    pub input: &'t Input<'t>,
    pub ir: &'t mut ir::Module,
    pub lowered_types: &'t mut LoweredTypes,
    pub nodes: &'t mut AliasNodes,
}

impl AliasAnalysis<'_> {
    /// The `!tbaa` of a load or a store of `object`.
    pub fn access_tag(&mut self, object: LValue) -> Option<NodeId> {
        let access = match object.aliasing {
            Aliasing::Unknown => return None,
            Aliasing::Anything => self.character_node(),
            Aliasing::ByType | Aliasing::Member { .. } => self.type_node(object.ty),
        };
        if let Aliasing::Member { record, offset } = object.aliasing {
            let base = self.record_node(record);
            return Some(self.tag(base, access, offset));
        }
        Some(self.tag(access, access, 0))
    }

    /// The `!tbaa` of a pointer whose type the program need not have.
    pub fn pointer_tag(&mut self, pointee: Type) -> NodeId {
        let pointer = self.pointer_node(pointee);
        self.tag(pointer, pointer, 0)
    }

    pub fn errno_tag(&mut self) -> NodeId {
        let int = self.type_node(Type::INT);
        self.tag(int, int, 0)
    }

    /// The `!tbaa.struct` of a `memcpy`, which lets the optimizer split it without losing the types of the members.
    pub fn copied_members(&mut self, ty: Type) -> Option<NodeId> {
        let mut members = Vec::new();
        self.list_members(ty, 0, false, &mut members)?;
        Some(self.ir.metadata.tuple(members))
    }

    /// What holds for a member of `base`: its path from the outermost struct, unless anything may overlap it.
    pub fn of_member(&self, base: LValue, field: FieldId) -> Aliasing {
        let field = &self.types[field];
        let record = &self.types[field.record];
        if self.overlaps_anything(base) || record.is_union || self.types.is_vector(field.ty) {
            return Aliasing::Anything;
        }
        match base.aliasing {
            Aliasing::Member { record, offset } => Aliasing::Member { record, offset: offset + field.byte_offset() },
            _ if record.has_flexible_array => Aliasing::ByType,
            _ => Aliasing::Member { record: field.record, offset: field.byte_offset() },
        }
    }

    pub fn overlaps_anything(&self, object: LValue) -> bool {
        object.aliasing == Aliasing::Anything || object.aliasing == Aliasing::ByType && self.has_may_alias(object.ty)
    }

    fn tag(&mut self, base: NodeId, access: NodeId, offset: u64) -> NodeId {
        *self.nodes.tags.entry((base, access, offset)).or_insert_with(|| {
            let offset = number(self.ir, offset);
            self.ir.metadata.tuple([Metadata::Node(base), Metadata::Node(access), offset])
        })
    }

    fn type_node(&mut self, ty: Type) -> NodeId {
        if let Some(&node) = self.nodes.types.get(&ty) {
            return node;
        }
        let node = match self.types.record_of(ty) {
            _ if self.has_may_alias(ty) => self.character_node(),
            Some(id) if !self.types[id].is_union && !self.types[id].has_flexible_array => self.record_node(id),
            _ if let Some(pointee) = self.types.pointee(ty) => self.pointer_node(pointee),
            _ => {
                let character = self.character_node();
                self.scalar_name(ty).map_or(character, |name| self.scalar_node(&name, character))
            }
        };
        self.nodes.types.insert(ty, node);
        node
    }

    /// `int **` is `p2 int`. Where clang cannot name the target alike in every unit, the pointer is any pointer.
    fn pointer_node(&mut self, pointee: Type) -> NodeId {
        if !self.ir.clang.has(Difference::TypedPointerAliasing) {
            return self.any_pointer_node(1);
        }
        let types = self.types;
        let mut target = types.innermost_element(pointee);
        let mut depth = 1;
        while let Some(pointee) = types.pointee(target) {
            target = types.innermost_element(pointee);
            depth += 1;
        }
        let name = match types.kind(target) {
            TypeKind::Integer(_) | TypeKind::Float(_) | TypeKind::NullPointer => {
                Some(self.scalar_name(target).unwrap_or_else(|| CHARACTER.to_owned()))
            }
            TypeKind::Record(id) => self.mangled_name(id),
            _ => None,
        };
        let any = self.any_pointer_node(depth);
        name.map_or(any, |name| self.scalar_node(&format!("p{depth} {name}"), any))
    }

    fn any_pointer_node(&mut self, depth: u32) -> NodeId {
        let character = self.character_node();
        let mut node = self.scalar_node("any pointer", character);
        if self.ir.clang.has(Difference::PointerDepthAliasing) {
            for level in 2..=depth {
                node = self.scalar_node(&format!("any p{level} pointer"), node);
            }
        }
        node
    }

    /// The name that C++ gives to the type of a tagged record, such as `_ZTS4node`.
    fn mangled_name(&mut self, id: RecordId) -> Option<String> {
        let record = &self.types[id];
        let tag = record.tag?;
        let counted = |name| {
            let text = self.input.interner.text(name);
            format!("{}{text}", text.len())
        };
        let Some(owner) = record.function else { return Some(format!("_ZTS{}", counted(tag))) };
        // Records of one name in one function are numbered as they are first asked for.
        let namesakes = self.nodes.local_records.entry((owner, tag)).or_default();
        let number = match namesakes.insert_full(id).0 {
            0 => String::new(),
            position @ 1..=10 => format!("_{}", position - 1),
            position => format!("__{}_", position - 1),
        };
        let function = &self.input.unit[owner];
        let linkage = if function.linkage == Linkage::External { "" } else { "L" };
        Some(format!("_ZTSZ{linkage}{}E{}{number}", counted(function.name), counted(tag)))
    }

    /// Types that may overlap each other share a name. One without a name may overlap anything, as `char` may.
    fn scalar_name(&self, ty: Type) -> Option<String> {
        use IntegerKind::*;
        let name = match self.types.kind(ty) {
            TypeKind::Integer(Bool) if self.input.dialect.standard >= Standard::C23 => "bool",
            TypeKind::Integer(Bool) => "_Bool",
            TypeKind::Integer(Short | UnsignedShort) => "short",
            TypeKind::Integer(Int | UnsignedInt) => "int",
            TypeKind::Integer(Long | UnsignedLong) => "long",
            TypeKind::Integer(LongLong | UnsignedLongLong) => "long long",
            TypeKind::Integer(Int128 | UnsignedInt128) => "__int128",
            TypeKind::Enum(id) => return self.scalar_name(self.types[id].underlying?),
            TypeKind::BitInt { width, .. } => return Some(format!("_BitInt({width})")),
            TypeKind::Float(kind) => kind.spelling(),
            TypeKind::NullPointer => "nullptr_t",
            _ => return None,
        };
        Some(name.to_owned())
    }

    fn character_node(&mut self) -> NodeId {
        if let Some(&node) = self.nodes.types.get(&Type::CHAR) {
            return node;
        }
        let root = self.ir.metadata.string("Simple C/C++ TBAA");
        let root = self.ir.metadata.tuple([root]);
        let node = self.scalar_node(CHARACTER, root);
        self.nodes.types.insert(Type::CHAR, node);
        node
    }

    fn scalar_node(&mut self, name: &str, parent: NodeId) -> NodeId {
        let operands = [self.ir.metadata.string(name), Metadata::Node(parent), number(self.ir, 0)];
        self.ir.metadata.tuple(operands)
    }

    fn record_node(&mut self, id: RecordId) -> NodeId {
        if let Some(&node) = self.nodes.records.get(&id) {
            return node;
        }
        let types = self.types;
        let record = &self.types[id];
        let mut operands = vec![self.ir.metadata.string(record.tag.map_or("", |tag| self.input.interner.text(tag)))];
        for field in types.initializable_fields(id).map(|field| &types[field]) {
            operands.extend([Metadata::Node(self.type_node(field.ty)), number(self.ir, field.byte_offset())]);
        }
        let node = self.ir.metadata.tuple(operands);
        self.nodes.records.insert(id, node);
        node
    }

    /// Adds the offset, size and tag of each scalar, array and union in `ty`. It fails at a flexible array.
    fn list_members(&mut self, ty: Type, offset: u64, may_alias: bool, members: &mut Vec<Metadata>) -> Option<()> {
        let types = self.types;
        let may_alias = may_alias || self.has_may_alias(ty);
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
            let mut lowering = TypeLowering::new(self.input, &mut self.ir.types, self.lowered_types);
            match lowering.field_place(field) {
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
        members.extend([number(self.ir, offset), number(self.ir, size), Metadata::Node(tag)]);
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

fn number(ir: &mut ir::Module, value: u64) -> Metadata {
    Metadata::Constant(ir.integer(ir::Type::I64, value.into()))
}
