//! C's types. Each is interned once in [`Types`] and named by a 32-bit [`Type`] that also holds its qualifiers.
//!
//! A type remembers the typedef that it was written with, for messages, debug information and typedef
//! alignment. [`Types::kind`] sees through that, and [`Types::canonical`] strips it at every depth.

mod compatibility;
mod complexity;
mod function;
mod kind;
mod layout;
mod operands;
mod query;
mod spelling;
mod tagged;

pub use complexity::Complexity;
pub use kind::*;
pub use layout::Layout;
pub use query::IntegerFormat;
pub use tagged::*;

use rustc_hash::FxHashMap;

use crate::sema::tree::{Attributes, ExprId, FunctionId};
use crate::source::{Span, Symbol};
use crate::support::table::{Id, SideTable, Table, define_id, index_by_ids};
use crate::target::Target;

define_id! { pub struct SignatureId; }
define_id! { pub struct TypedefId; }

/// An interned type with its qualifiers. An array carries those of its elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type(u32);

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Qualifiers: u8 {
        const CONST = 1;
        const VOLATILE = 2;
        const RESTRICT = 4;
        /// The object's address counts from one of x86's segments. These are named as they are spelled.
        const __SEG_FS = 8;
        const __SEG_GS = 16;
    }
}

const QUALIFIER_BITS: u32 = 5;

impl Qualifiers {
    /// Each with the number that `address_space` and LLVM give it.
    pub const ADDRESS_SPACES: [(Qualifiers, u32); 2] = [(Qualifiers::__SEG_GS, 256), (Qualifiers::__SEG_FS, 257)];
}

#[derive(Debug)]
pub struct Typedef {
    pub name: Symbol,
    pub span: Span,
    pub underlying: Type,
    /// The function in whose body it is declared.
    pub function: Option<FunctionId>,
    pub attributes: Attributes,
}

/// How a type was written, where its kind does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Spelling {
    Plain,
    Typedef(TypedefId),
    /// Qualifiers were applied to this array type as a whole, and have moved to its elements.
    QualifiedArray(Type),
}

#[derive(Debug)]
struct Entry {
    kind: TypeKind,
    spelling: Spelling,
    /// Unqualified, unless it is an array.
    canonical: Type,
    is_variably_modified: bool,
    complexity: Complexity,
    /// The pointers to it and to its `const` form, once they exist. They are asked for at every decay.
    pointers: [Option<Type>; 2],
}

#[derive(Debug)]
pub struct Types {
    pub target: Target,
    /// By [`IntegerKind`].
    integer_formats: [IntegerFormat; IntegerKind::ALL.len()],
    entries: Vec<Entry>,
    interned: FxHashMap<(TypeKind, Spelling), Type>,
    signatures: Table<SignatureId, Signature>,
    interned_signatures: FxHashMap<Signature, SignatureId>,
    pub typedefs: Table<TypedefId, Typedef>,
    typedef_types: SideTable<TypedefId, Type>,
    pub records: Table<RecordId, Record>,
    pub fields: Table<FieldId, Field>,
    pub enums: Table<EnumId, Enum>,
    pub enumerators: Table<EnumeratorId, Enumerator>,
    /// The values of those [`ArrayLength::Variable`] sizes that are constants, as the 2 in `int[2][n]` is.
    pub constant_lengths: FxHashMap<ExprId, u64>,
    /// `__builtin_va_list`.
    pub va_list: Type,
}

impl Type {
    pub const ERROR: Type = Type::at(0);
    pub const VOID: Type = Type::at(1);
    pub const NULL_POINTER: Type = Type::at(2);
    pub const BOOL: Type = Type::integer(IntegerKind::Bool);
    pub const CHAR: Type = Type::integer(IntegerKind::Char);
    pub const INT: Type = Type::integer(IntegerKind::Int);
    pub const UNSIGNED: Type = Type::integer(IntegerKind::UnsignedInt);
    pub const LONG: Type = Type::integer(IntegerKind::Long);
    pub const FLOAT: Type = Type::float(FloatKind::Float);
    pub const DOUBLE: Type = Type::float(FloatKind::Double);
    pub const LONG_DOUBLE: Type = Type::float(FloatKind::LongDouble);
    pub const VOID_POINTER: Type = Type::at(3 + IntegerKind::ALL.len() + FloatKind::ALL.len());
    pub const COMPLEX_FLOAT: Type = Type::at(4 + IntegerKind::ALL.len() + FloatKind::ALL.len());

    pub const fn integer(kind: IntegerKind) -> Type {
        Type::at(3 + kind as usize)
    }

    pub const fn float(kind: FloatKind) -> Type {
        Type::at(3 + IntegerKind::ALL.len() + kind as usize)
    }

    const fn at(index: usize) -> Type {
        Type((index as u32) << QUALIFIER_BITS)
    }

    #[inline]
    pub fn qualifiers(self) -> Qualifiers {
        Qualifiers::from_bits_truncate(self.0 as u8)
    }

    #[inline]
    pub fn is_const(self) -> bool {
        self.qualifiers().contains(Qualifiers::CONST)
    }

    #[inline]
    pub fn is_volatile(self) -> bool {
        self.qualifiers().contains(Qualifiers::VOLATILE)
    }

    /// Zero for an ordinary object.
    #[inline]
    pub fn address_space(self) -> u32 {
        let space = Qualifiers::ADDRESS_SPACES.into_iter().find(|&(space, _)| self.qualifiers().contains(space));
        space.map_or(0, |(_, number)| number)
    }

    #[inline]
    fn with(self, qualifiers: Qualifiers) -> Type {
        Type(self.0 | u32::from(qualifiers.bits()))
    }
}

/// Qualifiers are no part of the index, so a side table keyed by types has one row for `T` and `const T`.
impl Id for Type {
    #[inline]
    fn from_index(index: usize) -> Self {
        Type::at(index)
    }

    #[inline]
    fn index(self) -> usize {
        (self.0 >> QUALIFIER_BITS) as usize
    }
}

impl Spelling {
    fn typedef(self) -> Option<TypedefId> {
        if let Spelling::Typedef(typedef) = self { Some(typedef) } else { None }
    }
}

impl Types {
    pub fn new(target: Target) -> Self {
        let mut types = Types {
            integer_formats: IntegerKind::ALL.map(|kind| IntegerFormat::of(kind, &target)),
            target,
            entries: Vec::new(),
            interned: FxHashMap::default(),
            signatures: Table::default(),
            interned_signatures: FxHashMap::default(),
            typedefs: Table::default(),
            typedef_types: SideTable::default(),
            records: Table::default(),
            fields: Table::default(),
            enums: Table::default(),
            enumerators: Table::default(),
            constant_lengths: FxHashMap::default(),
            va_list: Type::ERROR,
        };
        // This order gives the constants of `Type` their values.
        let fixed = [TypeKind::Error, TypeKind::Void, TypeKind::NullPointer]
            .into_iter()
            .chain(IntegerKind::ALL.map(TypeKind::Integer))
            .chain(FloatKind::ALL.map(TypeKind::Float))
            .chain([TypeKind::Pointer(Type::VOID), TypeKind::Complex(Type::FLOAT)]);
        for kind in fixed {
            types.intern(kind);
        }
        types
    }

    /// What the type is, looking through any typedef.
    #[inline]
    pub fn kind(&self, ty: Type) -> TypeKind {
        self.entries[ty.index()].kind
    }

    /// The typedef that the type was written as.
    pub fn typedef_of(&self, ty: Type) -> Option<TypedefId> {
        self.entries[ty.index()].spelling.typedef()
    }

    /// The array type that `ty` was made from by adding qualifiers, unless that has a typedef name.
    pub fn array_before_qualifiers(&self, ty: Type) -> Option<Type> {
        match self.entries[ty.index()].spelling {
            Spelling::QualifiedArray(array) => Some(array),
            Spelling::Plain | Spelling::Typedef(_) => None,
        }
    }

    /// The same type with no typedef in it. Equal canonical types are the same type.
    #[inline]
    pub fn canonical(&self, ty: Type) -> Type {
        self.entries[ty.index()].canonical.with(ty.qualifiers())
    }

    /// Whether two types are the same but for typedefs and outermost qualifiers.
    #[inline]
    pub fn is_same_unqualified(&self, first: Type, second: Type) -> bool {
        self.entries[first.index()].canonical == self.entries[second.index()].canonical
    }

    /// Whether a variable length array is part of how the type is derived.
    #[inline]
    pub fn is_variably_modified(&self, ty: Type) -> bool {
        self.entries[ty.index()].is_variably_modified
    }

    pub fn intern(&mut self, kind: TypeKind) -> Type {
        self.intern_named(kind, Spelling::Plain)
    }

    pub fn pointer_to(&mut self, pointee: Type) -> Type {
        let slot = usize::from(pointee.qualifiers().bits());
        if let Some(&Some(pointer)) = self.entries[pointee.index()].pointers.get(slot) {
            return pointer;
        }
        let pointer = self.intern(TypeKind::Pointer(pointee));
        if let Some(remembered) = self.entries[pointee.index()].pointers.get_mut(slot) {
            *remembered = Some(pointer);
        }
        pointer
    }

    pub fn array_of(&mut self, element: Type, length: u64) -> Type {
        self.intern(TypeKind::Array { element, length: ArrayLength::Fixed(length) })
    }

    pub fn function(&mut self, signature: Signature) -> Type {
        let id = self.intern_signature(signature);
        self.intern(TypeKind::Function(id))
    }

    /// The type that a typedef's name stands for.
    pub fn named(&mut self, typedef: TypedefId) -> Type {
        if let Some(&ty) = self.typedef_types.get(typedef) {
            return ty;
        }
        let underlying = self.typedefs[typedef].underlying;
        let ty = self.intern_named(self.kind(underlying), Spelling::Typedef(typedef)).with(underlying.qualifiers());
        self.typedef_types.insert(typedef, ty);
        ty
    }

    /// Adds qualifiers. Those given to an array go to its elements (C17 6.7.3p10).
    pub fn qualified(&mut self, ty: Type, qualifiers: Qualifiers) -> Type {
        if ty.qualifiers().contains(qualifiers) {
            return ty;
        }
        match self.kind(ty) {
            TypeKind::Array { element, length } => {
                let element = self.qualified(element, qualifiers);
                let spelling = match self.entries[ty.index()].spelling {
                    Spelling::Plain => Spelling::QualifiedArray(ty),
                    spelling => spelling,
                };
                self.intern_named(TypeKind::Array { element, length }, spelling)
            }
            _ => ty.with(qualifiers),
        }
    }

    /// Removes the qualifiers of a type that is no array, and with them any typedef that holds them.
    #[inline]
    pub fn unqualified(&self, mut ty: Type) -> Type {
        while !ty.qualifiers().is_empty() {
            match self.typedef_of(ty).map(|typedef| self.typedefs[typedef].underlying) {
                Some(underlying) if !underlying.qualifiers().is_empty() => ty = underlying,
                _ => return Type::at(ty.index()),
            }
        }
        ty
    }

    /// Like [`Types::unqualified`], but for the elements of an array too.
    pub fn deeply_unqualified(&mut self, ty: Type) -> Type {
        match self.kind(ty) {
            TypeKind::Array { element, length } if !ty.qualifiers().is_empty() => {
                let element = self.deeply_unqualified(element);
                self.intern(TypeKind::Array { element, length })
            }
            _ => self.unqualified(ty),
        }
    }

    fn intern_named(&mut self, kind: TypeKind, spelling: Spelling) -> Type {
        if let Some(&ty) = self.interned.get(&(kind, spelling)) {
            return ty;
        }
        let canonical_kind = self.canonical_kind(kind);
        let canonical = if canonical_kind != kind || spelling != Spelling::Plain {
            Some(self.intern(canonical_kind))
        } else {
            None
        };
        let (qualifiers, is_variably_modified) = match kind {
            TypeKind::Array { element, length } => {
                let is_variable = matches!(length, ArrayLength::Variable(_) | ArrayLength::Star);
                (element.qualifiers(), is_variable || self.is_variably_modified(element))
            }
            TypeKind::Pointer(inner) | TypeKind::Atomic(inner) => {
                (Qualifiers::empty(), self.is_variably_modified(inner))
            }
            TypeKind::Function(id) => (Qualifiers::empty(), self.is_variably_modified(self[id].result)),
            _ => (Qualifiers::empty(), false),
        };
        let ty = Type::at(self.entries.len()).with(qualifiers);
        self.entries.push(Entry {
            kind,
            spelling,
            canonical: canonical.unwrap_or(ty),
            is_variably_modified,
            complexity: self.complexity_of_new(kind, spelling.typedef()),
            pointers: [None; 2],
        });
        self.interned.insert((kind, spelling), ty);
        ty
    }

    fn canonical_kind(&mut self, kind: TypeKind) -> TypeKind {
        match kind {
            TypeKind::Complex(element) => TypeKind::Complex(self.canonical(element)),
            TypeKind::Pointer(pointee) => TypeKind::Pointer(self.canonical(pointee)),
            TypeKind::Atomic(value) => TypeKind::Atomic(self.canonical(value)),
            TypeKind::Array { element, length } => TypeKind::Array { element: self.canonical(element), length },
            TypeKind::Vector { element, length } => TypeKind::Vector { element: self.canonical(element), length },
            TypeKind::Function(id) => {
                let signature = &self[id];
                let parameters = signature.parameters.iter().map(|&ty| self.entries[ty.index()].canonical).collect();
                let canonical = Signature { result: self.canonical(signature.result), parameters, ..*signature };
                TypeKind::Function(self.intern_signature(canonical))
            }
            _ => kind,
        }
    }

    fn intern_signature(&mut self, signature: Signature) -> SignatureId {
        *self.interned_signatures.entry(signature).or_insert_with_key(|key| self.signatures.push(key.clone()))
    }
}

index_by_ids! {
    Types:
    SignatureId => signatures: Signature,
    TypedefId => typedefs: Typedef,
    RecordId => records: Record,
    FieldId => fields: Field,
    EnumId => enums: Enum,
    EnumeratorId => enumerators: Enumerator,
}
