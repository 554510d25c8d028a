//! Describes types as the program spelled them, with their typedefs and qualifiers.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::DebugInfo;
use super::node::{Description, bits};
use crate::ir::{Field, Metadata, NodeId, NodeKind};
use crate::options::Standard;
use crate::sema::constant::{self, Leniency};
use crate::sema::tree::Point;
use crate::sema::types::{ArrayLength, Convention, EnumId, Qualifiers, RecordId, Type, TypeKind, TypedefId};
use crate::support::table::SideTable;
use crate::version::Difference;

/// The length of an array that has none, or none that a debugger can find.
const UNKNOWN_LENGTH: Metadata = Metadata::Word("-1");
/// The first encoding that DWARF leaves to compilers. Clang gives it to complex integers.
const COMPLEX_INTEGER: Metadata = Metadata::Number(128);

#[derive(Default)]
pub(super) struct Described {
    nodes: FxHashMap<Type, Option<NodeId>>,
    pub records: SideTable<RecordId, NodeId>,
    /// The records that are completed further on in the unit than `position`, in that order.
    pub waiting: BTreeMap<Point, (RecordId, NodeId, Description)>,
    pub position: Point,
    /// How many records are being completed, each for a member of the one before.
    pub depth: u32,
    /// The records that were too deep to be completed at once.
    pub postponed: Vec<(RecordId, NodeId, Description)>,
    pub enums: SideTable<EnumId, NodeId>,
    /// For a variable length array, the hidden variable that holds its length.
    pub lengths: FxHashMap<Type, NodeId>,
}

impl DebugInfo<'_, '_> {
    /// `void` has no node.
    pub(super) fn describe_type(&mut self, ty: Type) -> Option<NodeId> {
        if let Some(&node) = self.state.types.nodes.get(&ty) {
            return node;
        }
        let (mut node, inner_qualifiers) = match self.types.typedef_of(ty) {
            Some(typedef) => (Some(self.typedef_node(typedef)), self.types[typedef].underlying.qualifiers()),
            None if self.types.is_array(ty) => {
                let array = self.types.array_before_qualifiers(ty).unwrap_or(ty);
                (Some(self.array_node(array)), array.qualifiers())
            }
            None => (self.unqualified_node(ty), Qualifiers::empty()),
        };
        for (qualifier, tag) in [
            (Qualifiers::RESTRICT, "DW_TAG_restrict_type"),
            (Qualifiers::VOLATILE, "DW_TAG_volatile_type"),
            (Qualifiers::CONST, "DW_TAG_const_type"),
        ] {
            if ty.qualifiers().difference(inner_qualifiers).contains(qualifier) {
                node = Some(self.shared_node(derived(tag, node)));
            }
        }
        self.state.types.nodes.insert(ty, node);
        node
    }

    /// The type of a function. A last entry of null stands for `...`.
    pub(super) fn signature_node(
        &mut self,
        result: Type,
        parameters: impl IntoIterator<Item = Type>,
        is_variadic: bool,
        convention: Convention,
    ) -> NodeId {
        let mut types: Vec<_> = [result].into_iter().chain(parameters).map(|ty| self.describe_type(ty)).collect();
        if is_variadic {
            types.push(None);
        }
        let convention = match convention {
            Convention::Win64 => "DW_CC_LLVM_Win64".into(),
            Convention::SystemV => "DW_CC_LLVM_X86_64SysV".into(),
            Convention::PreserveMost => "DW_CC_LLVM_PreserveMost".into(),
            Convention::PreserveAll => "DW_CC_LLVM_PreserveAll".into(),
            Convention::Stdcall => "DW_CC_BORLAND_stdcall".into(),
            Convention::C | Convention::Registers(_) | Convention::Fast | Convention::Cold | Convention::Tail => {
                Metadata::Null
            }
        };
        let types = self.list_node(types);
        self.shared_node(
            Description::new(NodeKind::SubroutineType).with(Field::Convention, convention).with(Field::Types, types),
        )
    }

    /// The alignment of a type, if the program chose it with an attribute or with `#pragma pack`.
    pub(super) fn chosen_alignment(&self, ty: Type) -> Option<u64> {
        let types = self.types;
        let is_packed = types.record_of(ty).is_some_and(|record| types[record].pack.is_some());
        let element_of = |&ty: &Type| if types.is_array(ty) { types.element(ty) } else { None };
        let mut layers = std::iter::successors(Some(ty), element_of);
        let has_attribute = layers.any(|ty| match types.kind(ty) {
            _ if types.typedef_alignment(ty).is_some() => true,
            TypeKind::Record(record) => types[record].attributes.values().alignment.is_some(),
            TypeKind::Enum(id) => types[id].attributes.values().alignment.is_some(),
            _ => false,
        });
        (is_packed || has_attribute).then(|| types.align_of(ty))
    }

    fn unqualified_node(&mut self, ty: Type) -> Option<NodeId> {
        let types = self.types;
        let size = bits(self.types.size_of(ty));
        let description = match types.kind(ty) {
            TypeKind::Error | TypeKind::Void => return None,
            TypeKind::Record(record) => return Some(self.describe_record(record)),
            TypeKind::Enum(id) => return Some(self.describe_enum(id)),
            TypeKind::Function(id) => {
                let signature = &types[id];
                let parameters = signature.parameters.iter().copied();
                let is_open = !signature.has_prototype;
                let is_variadic = signature.is_variadic || is_open;
                return Some(self.signature_node(signature.result, parameters, is_variadic, signature.convention));
            }
            TypeKind::Pointer(pointee) => {
                derived("DW_TAG_pointer_type", self.describe_type(pointee)).with(Field::Size, size)
            }
            TypeKind::Atomic(value) => derived("DW_TAG_atomic_type", self.describe_type(value)),
            TypeKind::Vector { element, length } => {
                let lanes = self.subrange_node(length.into());
                array(self.describe_type(element), size)
                    .with(Field::Flags, "DIFlagVector")
                    .with(Field::Elements, self.list_node([lanes]))
            }
            TypeKind::NullPointer => Description::new(NodeKind::BasicType)
                .with(Field::Tag, "DW_TAG_unspecified_type")
                .with(Field::Name, self.text_field("decltype(nullptr)")),
            TypeKind::BitInt { width, .. } if self.ir.clang.has(Difference::BitIntWidthInDebugInfo) => {
                Description::new(NodeKind::BasicType)
                    .with(Field::Name, self.text_field(&format!("{}({width})", self.arithmetic_name(ty))))
                    .with(Field::Size, size)
                    .with(Field::DataSize, u64::from(width))
                    .with(Field::Encoding, self.encoding(ty))
            }
            _ => Description::new(NodeKind::BasicType)
                .with(Field::Name, self.text_field(self.arithmetic_name(ty)))
                .with(Field::Size, size)
                .with(Field::Encoding, self.encoding(ty)),
        };
        Some(self.shared_node(description))
    }

    fn arithmetic_name(&self, ty: Type) -> &'static str {
        match self.types.kind(ty) {
            _ if self.types.is_bool(ty) && self.input.dialect.standard >= Standard::C23 => "bool",
            TypeKind::Integer(kind) => kind.spelling(),
            TypeKind::Float(kind) => kind.spelling(),
            TypeKind::BitInt { is_signed: true, .. } => "_BitInt",
            TypeKind::BitInt { is_signed: false, .. } => "unsigned _BitInt",
            _ => "complex",
        }
    }

    fn encoding(&self, ty: Type) -> Metadata {
        let types = self.types;
        let is_signed = self.types.is_signed(ty);
        Metadata::Word(match types.kind(ty) {
            TypeKind::Complex(element) if types.is_float(element) => "DW_ATE_complex_float",
            TypeKind::Complex(_) => return COMPLEX_INTEGER,
            TypeKind::Float(_) => "DW_ATE_float",
            _ if types.is_bool(ty) => "DW_ATE_boolean",
            _ if types.is_character(ty) && is_signed => "DW_ATE_signed_char",
            _ if types.is_character(ty) => "DW_ATE_unsigned_char",
            _ if is_signed => "DW_ATE_signed",
            _ => "DW_ATE_unsigned",
        })
    }

    fn typedef_node(&mut self, id: TypedefId) -> NodeId {
        let typedef = &self.types[id];
        let underlying = self.describe_type(typedef.underlying);
        let place = self.place_of(typedef.span.start);
        let description = Description::new(NodeKind::DerivedType)
            .with(Field::Tag, "DW_TAG_typedef")
            .with(Field::Name, self.name_field(typedef.name))
            .with(Field::Scope, self.subprogram_of(typedef.function))
            .with(Field::File, place.file)
            .with(Field::Line, place.line)
            .always(Field::BaseType, underlying)
            .with(Field::Align, bits(typedef.attributes.values().alignment));
        self.shared_node(description)
    }

    /// An array of arrays is one node with several dimensions, as far down as the first typedef.
    fn array_node(&mut self, ty: Type) -> NodeId {
        let mut inner = ty;
        let mut dimensions = Vec::new();
        while let (TypeKind::Array { element, length }, None) = (self.types.kind(inner), self.types.typedef_of(inner)) {
            let count = self.array_length(inner, length);
            dimensions.push(self.subrange_node(count));
            inner = element;
            if self.types.array_before_qualifiers(inner).is_some() {
                break;
            }
        }
        let description = array(self.describe_type(inner), bits(self.types.size_of(ty)))
            .with(Field::Align, bits(self.chosen_alignment(ty)))
            .with(Field::Elements, self.list_node(dimensions));
        self.shared_node(description)
    }

    fn array_length(&mut self, array: Type, length: ArrayLength) -> Metadata {
        match length {
            ArrayLength::Fixed(length) => length.into(),
            ArrayLength::Variable(length) => match self.state.types.lengths.get(&array) {
                Some(&variable) => variable.into(),
                None => constant::evaluate_integer(self.unit, length, Leniency::Exact)
                    .map_or(UNKNOWN_LENGTH, |length| self.integer_field(length)),
            },
            ArrayLength::Unknown | ArrayLength::Star => UNKNOWN_LENGTH,
        }
    }

    fn subrange_node(&mut self, count: Metadata) -> NodeId {
        self.shared_node(Description::new(NodeKind::Subrange).always(Field::Count, count))
    }
}

fn derived(tag: &'static str, base: Option<NodeId>) -> Description {
    Description::new(NodeKind::DerivedType).with(Field::Tag, tag).always(Field::BaseType, base)
}

fn array(element: Option<NodeId>, size: Metadata) -> Description {
    Description::new(NodeKind::CompositeType)
        .with(Field::Tag, "DW_TAG_array_type")
        .with(Field::BaseType, element)
        .with(Field::Size, size)
}
