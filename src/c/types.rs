//! Types.

use std::fmt;

use super::{Enum, Record, Typedef, Unit, handle};
use crate::sema::types::{self, Qualifiers, Types};

handle! {
    /// A type with its qualifiers, as the program wrote it.
    ///
    /// It displays as C, such as `const size_t *(*)(int)`; a spelling of over 2,000 bytes is cut short. Its methods see
    /// through typedefs. `==` does not, so compare the [`canonical`](Type::canonical) forms to ask for the same type.
    pub struct Type(types::Type);
}

/// What a type is, under any typedefs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TypeKind {
    /// `void`
    Void,
    /// `_Bool`
    Bool,
    /// Any other integer type that is no enumeration: the characters, `__int128` and `_BitInt(N)` too.
    Integer,
    /// A real floating type.
    Float,
    /// A `_Complex` type. Each of its two parts is an [`element`](Type::element).
    Complex,
    /// A pointer to a [`pointee`](Type::pointee).
    Pointer,
    /// C23's `nullptr_t`.
    NullPointer,
    /// An array of an [`element`](Type::element), with or without a [`length`](Type::length).
    Array,
    /// A `vector_size` type, with an [`element`](Type::element) and a [`length`](Type::length).
    Vector,
    /// A function, with a [`result`](Type::result) and [`parameters`](Type::parameters).
    Function,
    /// A struct; see [`Type::record`].
    Struct,
    /// A union; see [`Type::record`].
    Union,
    /// An enumeration; see [`Type::enumeration`].
    Enum,
    /// The `_Atomic` form of an [`element`](Type::element).
    Atomic,
}

impl<'a> Unit<'a> {
    pub(crate) fn ty(self, id: types::Type) -> Type<'a> {
        Type { unit: self, id }
    }
}

impl<'a> Type<'a> {
    /// What it is, under any typedefs.
    pub fn kind(self) -> TypeKind {
        match self.types().kind(self.id) {
            // A unit is only given out if it has no errors.
            types::TypeKind::Void | types::TypeKind::Error => TypeKind::Void,
            types::TypeKind::Integer(types::IntegerKind::Bool) => TypeKind::Bool,
            types::TypeKind::Integer(_) | types::TypeKind::BitInt { .. } => TypeKind::Integer,
            types::TypeKind::Float(_) => TypeKind::Float,
            types::TypeKind::Complex(_) => TypeKind::Complex,
            types::TypeKind::Pointer(_) => TypeKind::Pointer,
            types::TypeKind::NullPointer => TypeKind::NullPointer,
            types::TypeKind::Array { .. } => TypeKind::Array,
            types::TypeKind::Vector { .. } => TypeKind::Vector,
            types::TypeKind::Function(_) => TypeKind::Function,
            types::TypeKind::Record(id) if self.types()[id].is_union => TypeKind::Union,
            types::TypeKind::Record(_) => TypeKind::Struct,
            types::TypeKind::Enum(_) => TypeKind::Enum,
            types::TypeKind::Atomic(_) => TypeKind::Atomic,
        }
    }

    /// Whether it is `const`. An array has the qualifiers of its elements.
    pub fn is_const(self) -> bool {
        self.id.is_const()
    }

    /// Whether it is `volatile`.
    pub fn is_volatile(self) -> bool {
        self.id.is_volatile()
    }

    /// Whether it is a `restrict` pointer.
    pub fn is_restrict(self) -> bool {
        self.id.qualifiers().contains(Qualifiers::RESTRICT)
    }

    /// Whether it is a signed integer type, or an enumeration or a vector of one. For `char` the target decides.
    pub fn is_signed(self) -> bool {
        self.types().is_signed(self.id)
    }

    /// `sizeof`, in bytes. `None` for a function, an incomplete type and a variable length array.
    pub fn size(self) -> Option<u64> {
        let types = self.types();
        if !types.is_complete(self.id) || types.is_function(self.id) || types.is_variable_length_array(self.id) {
            return None;
        }
        Some(types.size_of(self.id))
    }

    /// `_Alignof`, in bytes. `None` for a function, and for an incomplete type that is no array.
    pub fn alignment(self) -> Option<u64> {
        let types = self.types();
        if !types.is_complete(types.innermost_element(self.id)) || types.is_function(self.id) {
            return None;
        }
        Some(types.align_of(self.id))
    }

    /// What a pointer points to.
    pub fn pointee(self) -> Option<Type<'a>> {
        Some(self.unit.ty(self.types().pointee(self.id)?))
    }

    /// What an array, a vector, a complex type or an atomic type is made of.
    pub fn element(self) -> Option<Type<'a>> {
        match self.types().kind(self.id) {
            types::TypeKind::Atomic(value) => Some(self.unit.ty(value)),
            _ => Some(self.unit.ty(self.types().element(self.id)?)),
        }
    }

    /// The number of elements of a vector, or of an array of constant size.
    pub fn length(self) -> Option<u64> {
        self.types().length(self.id)
    }

    /// What a function returns.
    pub fn result(self) -> Option<Type<'a>> {
        Some(self.unit.ty(self.types().signature(self.id)?.result))
    }

    /// A function's parameters, with arrays and functions as pointers. `None` also for `f()` before C23, which does
    /// not say.
    pub fn parameters(self) -> Option<impl ExactSizeIterator<Item = Type<'a>>> {
        let signature = self.types().signature(self.id).filter(|signature| signature.has_prototype)?;
        Some(signature.parameters.iter().map(move |&id| self.unit.ty(id)))
    }

    /// Whether it is a function whose parameters end in `...`.
    pub fn is_variadic(self) -> bool {
        self.types().signature(self.id).is_some_and(|signature| signature.is_variadic)
    }

    /// The struct or union that it is.
    pub fn record(self) -> Option<Record<'a>> {
        Some(Record { unit: self.unit, id: self.types().record_of(self.id)? })
    }

    /// The enumeration that it is.
    pub fn enumeration(self) -> Option<Enum<'a>> {
        let types::TypeKind::Enum(id) = self.types().kind(self.id) else { return None };
        Some(Enum { unit: self.unit, id })
    }

    /// The typedef that it was written as.
    pub fn typedef(self) -> Option<Typedef<'a>> {
        Some(Typedef { unit: self.unit, id: self.types().typedef_of(self.id)? })
    }

    /// The same type with no typedef in it, at any depth. An alignment that a typedef gave is lost with it.
    pub fn canonical(self) -> Type<'a> {
        self.unit.ty(self.types().canonical(self.id))
    }

    /// The C that declares `name` with this type, such as `int (*name)[3]`.
    pub fn declaration_of(self, name: &str) -> String {
        self.types().spell_declaration(self.id, name, self.unit.interner)
    }

    fn types(self) -> &'a Types {
        &self.unit.tree.types
    }
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.declaration_of(""))
    }
}
