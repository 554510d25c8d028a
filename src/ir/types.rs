//! IR types. Each is interned, and is measured and spelled once, when it is first made.

use std::num::NonZeroU32;

use super::data_layout::{Align, Alignments, DataLayout};
use super::interned::Interned;
use super::names::UniqueNames;
use super::print::{Gap, spell_type};
use crate::support::float::FloatFormat;
use crate::support::table::{Id, Table, define_id};

define_id! {
    /// A type of a module. Equal types have equal handles.
    pub struct Type;
}

impl Type {
    /// `void`
    pub const VOID: Type = Type::predefined(0);
    /// `ptr`
    pub const PTR: Type = Type::predefined(1);
    /// `i1`
    pub const I1: Type = Type::predefined(2);
    /// `i8`
    pub const I8: Type = Type::predefined(3);
    /// `i16`
    pub const I16: Type = Type::predefined(4);
    /// `i32`
    pub const I32: Type = Type::predefined(5);
    /// `i64`
    pub const I64: Type = Type::predefined(6);
    /// `i128`
    pub const I128: Type = Type::predefined(7);
    /// `metadata`
    pub const METADATA: Type = Type::predefined(8);
    /// `bfloat`
    pub const BFLOAT: Type = Type::float(FloatFormat::Brain);
    /// `half`
    pub const HALF: Type = Type::float(FloatFormat::Half);
    /// `float`
    pub const FLOAT: Type = Type::float(FloatFormat::Single);
    /// `double`
    pub const DOUBLE: Type = Type::float(FloatFormat::Double);
    /// `x86_fp80`
    pub const X86_FP80: Type = Type::float(FloatFormat::X87Extended);
    /// `fp128`
    pub const FP128: Type = Type::float(FloatFormat::Quad);

    pub(crate) const fn float(format: FloatFormat) -> Type {
        Type::predefined(9 + format as u32)
    }

    /// Whether it is one of the constants above, none of which has parts.
    pub(crate) fn is_predefined(self) -> bool {
        self <= Type::FP128
    }

    const fn predefined(index: u32) -> Type {
        Type(NonZeroU32::MIN.saturating_add(index))
    }
}

/// What a [`Type`] is. [`Types::kind`] gives it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TypeKind {
    /// No value at all.
    Void,
    /// An address. It says nothing of what is there.
    Pointer,
    /// An address outside the ordinary space, such as one that counts from x86's `gs` segment.
    SpacePointer {
        /// It is never zero.
        address_space: u32,
    },
    /// The type of some arguments of intrinsics.
    Metadata,
    /// `x86_mmx`: an MMX register, as the intrinsics for it take and give one.
    X86Mmx,
    /// `x86_amx`: an AMX tile, as the intrinsics for it take and give one.
    X86Amx,
    /// It has no sign: each operation says how it reads the bits.
    Integer {
        /// The width.
        bits: u32,
    },
    /// A floating-point number.
    Float(FloatFormat),
    /// Elements of one type, one after another in memory.
    Array {
        /// Their type.
        element: Type,
        /// How many there are.
        length: u64,
    },
    /// Numbers that one instruction works on together.
    Vector {
        /// Their type.
        element: Type,
        /// How many there are.
        length: u32,
    },
    /// Fields of any types.
    Struct(StructType),
    /// A signature.
    Function(FunctionType),
}

impl TypeKind {
    /// The types that this one is made of. A signature's result comes before its parameters.
    pub(super) fn parts(&self) -> impl DoubleEndedIterator<Item = Type> {
        let (first, others): (_, &[Type]) = match self {
            TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => (Some(element), &[]),
            TypeKind::Function(signature) => (Some(&signature.result), &signature.parameters),
            TypeKind::Struct(body) => (None, &body.fields),
            _ => (None, &[]),
        };
        first.into_iter().chain(others).copied()
    }
}

/// A struct of the IR. Its fields need not be those of C's: bit-fields share one, and a union has only one member.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct StructType {
    /// A struct without a name is written out in full wherever it is used.
    pub name: Option<Box<str>>,
    /// In the order of their addresses.
    pub fields: Box<[Type]>,
    /// There is no padding between the fields.
    pub is_packed: bool,
    /// The fields are not known.
    pub is_opaque: bool,
}

/// A signature, as the calling convention has lowered it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FunctionType {
    /// It is [`Type::VOID`] if there is none.
    pub result: Type,
    /// Those before any `...`.
    pub parameters: Box<[Type]>,
    /// It ends in `...`.
    pub is_variadic: bool,
}

#[derive(Clone, Debug)]
struct TypeLayout {
    bits: u128,
    alignments: Alignments,
    field_offsets: Box<[u64]>,
}

/// All the types of a module.
#[derive(Clone, Debug)]
pub struct Types {
    layout: DataLayout,
    pub(super) kinds: Interned<Type, TypeKind>,
    layouts: Table<Type, TypeLayout>,
    spellings: Table<Type, Box<[u8]>>,
    struct_names: UniqueNames<()>,
    /// Until there is a [`TypeKind::SpacePointer`], the printer need not ask for the type of an address.
    pub(crate) has_address_spaces: bool,
    /// A named struct keeps the name that it wants for now, and is spelled as a gap.
    pub(super) are_names_postponed: bool,
}

impl Types {
    pub(super) fn new(layout: DataLayout) -> Types {
        let mut types = Types {
            layout,
            kinds: Interned::default(),
            layouts: Table::default(),
            spellings: Table::default(),
            struct_names: UniqueNames::new(".", 0),
            has_address_spaces: false,
            are_names_postponed: false,
        };
        let integers = [1, 8, 16, 32, 64, 128].map(|bits| TypeKind::Integer { bits });
        let floats = FloatFormat::ALL.iter().map(|&format| TypeKind::Float(format));
        let simple = [TypeKind::Void, TypeKind::Pointer].into_iter().chain(integers).chain([TypeKind::Metadata]);
        for kind in simple.chain(floats) {
            types.intern(kind);
        }
        types
    }

    pub(crate) fn integer(&mut self, bits: u32) -> Type {
        match bits {
            1 => Type::I1,
            8 => Type::I8,
            16 => Type::I16,
            32 => Type::I32,
            64 => Type::I64,
            _ => self.intern(TypeKind::Integer { bits }),
        }
    }

    pub(crate) fn pointer(&mut self, address_space: u32) -> Type {
        if address_space == 0 {
            return Type::PTR;
        }
        self.has_address_spaces = true;
        self.intern(TypeKind::SpacePointer { address_space })
    }

    /// The integer type that is `count` bytes wide.
    pub(crate) fn integer_of_bytes(&mut self, count: u64) -> Type {
        self.integer(count as u32 * 8)
    }

    /// Filler of a given size: `i8`, or an array of it.
    pub(crate) fn bytes(&mut self, count: u64) -> Type {
        if count == 1 { Type::I8 } else { self.array(Type::I8, count) }
    }

    /// The integer type as wide as a pointer.
    pub(crate) fn pointer_sized_integer(&self) -> Type {
        if self.layout.pointer_bits() == 32 { Type::I32 } else { Type::I64 }
    }

    pub(crate) fn array(&mut self, element: Type, length: u64) -> Type {
        self.intern(TypeKind::Array { element, length })
    }

    pub(crate) fn vector(&mut self, element: Type, length: u32) -> Type {
        self.intern(TypeKind::Vector { element, length })
    }

    pub(crate) fn function(&mut self, result: Type, parameters: &[Type], is_variadic: bool) -> Type {
        self.intern(TypeKind::Function(FunctionType { result, parameters: parameters.into(), is_variadic }))
    }

    pub(crate) fn literal_struct(&mut self, fields: &[Type], is_packed: bool) -> Type {
        self.intern(TypeKind::Struct(StructType { fields: fields.into(), is_packed, ..StructType::default() }))
    }

    /// A new struct that is opaque until [`Types::set_fields`]. A name in use gets a numeric suffix.
    pub(crate) fn named_struct(&mut self, name: &str) -> Type {
        let name = Some(if self.are_names_postponed { name.into() } else { self.struct_names.claim(name, ()).into() });
        let ty = self.kinds.add_distinct(TypeKind::Struct(StructType { name, is_opaque: true, ..Default::default() }));
        self.record_new(ty);
        ty
    }

    /// Gives a struct whose name was postponed its name.
    pub(crate) fn name_struct(&mut self, ty: Type, name: &str) {
        if let TypeKind::Struct(body) = &mut self.kinds[ty] {
            body.name = Some(self.struct_names.claim(name, ()).into());
        }
    }

    /// Replaces the gaps that postponed names have left.
    pub(crate) fn spell_again(&mut self) {
        for ty in self.spellings.ids() {
            if Gap::is_in(&self.spellings[ty]) {
                self.spellings[ty] = spell_type(self, ty);
            }
        }
    }

    pub(crate) fn set_fields(&mut self, named_struct: Type, fields: &[Type], is_packed: bool) {
        if let TypeKind::Struct(body) = &mut self.kinds[named_struct] {
            *body = StructType { name: body.name.take(), fields: fields.into(), is_packed, is_opaque: false };
        }
        self.layouts[named_struct] = self.measure(named_struct);
    }

    /// `scalar` itself, or a vector of it if `shape` is a vector.
    pub(crate) fn with_shape_of(&mut self, shape: Type, scalar: Type) -> Type {
        match *self.kind(shape) {
            TypeKind::Vector { length, .. } => self.vector(scalar, length),
            _ => scalar,
        }
    }

    /// What a type is.
    #[inline]
    pub fn kind(&self, ty: Type) -> &TypeKind {
        &self.kinds[ty]
    }

    /// How the type is written in the IR's text.
    #[inline]
    pub(crate) fn spelling(&self, ty: Type) -> &[u8] {
        &self.spellings[ty]
    }

    pub(crate) fn layout(&self) -> &DataLayout {
        &self.layout
    }

    pub(super) fn count(&self) -> usize {
        self.layouts.len()
    }

    #[inline]
    pub(crate) fn integer_bits(&self, ty: Type) -> Option<u32> {
        if let TypeKind::Integer { bits } = *self.kind(ty) { Some(bits) } else { None }
    }

    pub(crate) fn float_format(&self, ty: Type) -> Option<FloatFormat> {
        if let TypeKind::Float(format) = *self.kind(ty) { Some(format) } else { None }
    }

    /// The struct, if the type is one.
    pub fn as_struct(&self, ty: Type) -> Option<&StructType> {
        if let TypeKind::Struct(body) = self.kind(ty) { Some(body) } else { None }
    }

    /// The signature that a function type stands for.
    ///
    /// # Panics
    /// If `ty` is not a function type.
    pub fn signature(&self, ty: Type) -> &FunctionType {
        let TypeKind::Function(signature) = self.kind(ty) else { panic!("not a function type") };
        signature
    }

    pub(crate) fn is_integer(&self, ty: Type) -> bool {
        self.integer_bits(ty).is_some()
    }

    #[inline]
    pub(crate) fn is_pointer(&self, ty: Type) -> bool {
        ty == Type::PTR || self.has_address_spaces && self.address_space(ty) != 0
    }

    pub(crate) fn address_space(&self, pointer: Type) -> u32 {
        if let TypeKind::SpacePointer { address_space } = *self.kind(pointer) { address_space } else { 0 }
    }

    pub(crate) fn is_float(&self, ty: Type) -> bool {
        self.float_format(ty).is_some()
    }

    pub(crate) fn is_vector(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Vector { .. })
    }

    pub(crate) fn is_aggregate(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Array { .. } | TypeKind::Struct(_))
    }

    /// The element of a vector, and any other type itself.
    pub(crate) fn scalar(&self, ty: Type) -> Type {
        if let TypeKind::Vector { element, .. } = *self.kind(ty) { element } else { ty }
    }

    /// How many elements an array, vector or struct has. Other types have none.
    pub fn element_count(&self, ty: Type) -> u64 {
        match self.kind(ty) {
            TypeKind::Array { length, .. } => *length,
            TypeKind::Vector { length, .. } => u64::from(*length),
            TypeKind::Struct(body) => body.fields.len() as u64,
            _ => 0,
        }
    }

    /// The type at `index` in an array, vector or struct, and any other type itself.
    pub fn element(&self, ty: Type, index: u64) -> Type {
        match self.kind(ty) {
            TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => *element,
            TypeKind::Struct(body) => body.fields[index as usize],
            _ => ty,
        }
    }

    /// The bits of a value, without the padding that follows it in memory: 80 for `x86_fp80`.
    pub fn bits(&self, ty: Type) -> u64 {
        self.layouts[ty].bits as u64
    }

    /// The bytes that a store writes: 10 for `x86_fp80`.
    pub fn store_size(&self, ty: Type) -> u64 {
        self.layouts[ty].bits.div_ceil(8) as u64
    }

    /// The bytes from one array element to the next: 16 for `x86_fp80`.
    pub fn size(&self, ty: Type) -> u64 {
        self.align(ty).round_up(self.store_size(ty))
    }

    /// The alignment that the ABI demands.
    pub fn align(&self, ty: Type) -> Align {
        self.layouts[ty].alignments.abi
    }

    pub(crate) fn preferred_align(&self, ty: Type) -> Align {
        self.layouts[ty].alignments.preferred
    }

    /// The byte offset of each field of a struct.
    pub fn field_offsets(&self, ty: Type) -> &[u64] {
        &self.layouts[ty].field_offsets
    }

    /// The byte offset of the element at `index` in an array, vector or struct.
    pub fn element_offset(&self, ty: Type, index: u64) -> u64 {
        match self.kind(ty) {
            TypeKind::Struct(_) => self.field_offsets(ty)[index as usize],
            _ => index.wrapping_mul(self.size(self.element(ty, index))),
        }
    }

    /// The index of the last element of an array, vector or struct that starts at or before `offset`.
    pub(super) fn element_at_offset(&self, ty: Type, offset: u64) -> Option<u64> {
        let index = match self.kind(ty) {
            TypeKind::Struct(_) => {
                (self.field_offsets(ty).partition_point(|&start| start <= offset) as u64).checked_sub(1)?
            }
            _ => offset.checked_div(self.size(self.element(ty, 0)))?,
        };
        (index < self.element_count(ty)).then_some(index)
    }

    /// Adds another module's types. A named struct comes before the types of its fields, so it is given no size.
    pub(super) fn add_copies(&mut self, kinds: Vec<TypeKind>) {
        for kind in kinds {
            let is_named = matches!(kind, TypeKind::Struct(StructType { name: Some(_), .. }));
            self.has_address_spaces |= matches!(kind, TypeKind::SpacePointer { .. });
            let ty = self.kinds.add_distinct(kind);
            self.layouts.push(self.measure(if is_named { Type::VOID } else { ty }));
            self.spellings.push(spell_type(self, ty));
        }
    }

    pub(super) fn intern(&mut self, kind: TypeKind) -> Type {
        let ty = self.kinds.intern(kind);
        if ty.index() == self.layouts.len() {
            self.record_new(ty);
        }
        ty
    }

    fn record_new(&mut self, ty: Type) {
        self.layouts.push(self.measure(ty));
        self.spellings.push(spell_type(self, ty));
    }

    fn measure(&self, ty: Type) -> TypeLayout {
        let natural = |bits: u64| (u128::from(bits), Alignments::both(bits.div_ceil(8).next_power_of_two()));
        let (bits, alignments) = match *self.kind(ty) {
            TypeKind::Void | TypeKind::Metadata | TypeKind::Function(_) => natural(0),
            TypeKind::X86Mmx => natural(64),
            TypeKind::X86Amx => (8192, Alignments::both(64)),
            TypeKind::Pointer | TypeKind::SpacePointer { .. } => natural(self.layout.pointer_bits().into()),
            TypeKind::Integer { bits } => (bits.into(), self.layout.integer_alignments(bits)),
            TypeKind::Float(format) => (format.bits().into(), self.layout.float_alignments(format.bits())),
            TypeKind::Vector { element, length } => natural(self.bits(element) * u64::from(length)),
            TypeKind::Array { element, length } => {
                (u128::from(self.size(element).wrapping_mul(length)) * 8, self.layouts[element].alignments)
            }
            TypeKind::Struct(ref body) => return self.measure_struct(body),
        };
        TypeLayout { bits, alignments, field_offsets: Box::default() }
    }

    fn measure_struct(&self, body: &StructType) -> TypeLayout {
        let mut size = 0;
        let mut abi = Align::ONE;
        let mut field_offsets = Vec::with_capacity(body.fields.len());
        for &field in &body.fields {
            let align = if body.is_packed { Align::ONE } else { self.align(field) };
            let offset = align.round_up(size);
            field_offsets.push(offset);
            size = offset.wrapping_add(self.size(field));
            abi = abi.max(align);
        }
        let alignments = Alignments { abi, preferred: abi.max(Align::from_bytes(8)) };
        TypeLayout { bits: u128::from(abi.round_up(size)) * 8, alignments, field_offsets: field_offsets.into() }
    }
}
