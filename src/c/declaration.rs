//! Functions, variables and typedefs.

use std::fmt;

use super::{Place, Type, handle};
use crate::sema::tree::{self, FunctionId, VariableId};
use crate::sema::types::TypedefId;

/// Which other declarations of a name mean the same thing (C17 6.2.2).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Linkage {
    /// None do: it is a parameter.
    None,
    /// Those in this unit: it is `static`.
    Internal,
    /// Those in the whole program.
    External,
}

handle! {
    /// A function, with what all its declarations say together. It displays as a declaration.
    pub struct Function(FunctionId);
}

handle! {
    /// A variable or a parameter, with what all its declarations say together. It displays as a declaration.
    pub struct Variable(VariableId);
}

handle! {
    /// A name for a type. It displays as its declaration.
    pub struct Typedef(TypedefId);
}

impl<'a> Function<'a> {
    /// Its name in C.
    pub fn name(self) -> &'a str {
        self.unit.text(self.unit.tree[self.id].name)
    }

    /// That of its definition, or else of its latest declaration.
    pub fn place(self) -> Option<Place<'a>> {
        self.unit.place(self.unit.tree[self.id].span)
    }

    /// A function type, which has the result and the parameters' types.
    pub fn ty(self) -> Type<'a> {
        self.unit.ty(self.unit.tree[self.id].ty)
    }

    /// Whether other units can see it.
    pub fn linkage(self) -> Linkage {
        Linkage::of(self.unit.tree[self.id].linkage)
    }

    /// Whether this unit has its body, or makes it an alias.
    pub fn is_defined(self) -> bool {
        self.unit.tree.is_defined(self.id.into())
    }

    /// Whether any of its declarations says `inline`.
    pub fn is_inline(self) -> bool {
        self.unit.tree[self.id].is_inline()
    }

    /// Whether any expression in this unit names it.
    pub fn is_referenced(self) -> bool {
        self.unit.tree[self.id].is_referenced
    }

    /// The parameters of its definition, with their names. Without a definition, see [`Type::parameters`].
    pub fn parameters(self) -> Option<impl ExactSizeIterator<Item = Variable<'a>>> {
        let definition = self.unit.tree.functions[self.id].definition.as_ref()?;
        Some(definition.parameters.iter().map(move |&id| Variable { unit: self.unit, id }))
    }
}

impl<'a> Variable<'a> {
    /// Its name in C, which is empty for a parameter that has none.
    pub fn name(self) -> &'a str {
        self.unit.tree[self.id].name.map_or("", |name| self.unit.text(name))
    }

    /// That of its definition, or else of its latest declaration.
    pub fn place(self) -> Option<Place<'a>> {
        self.unit.place(self.unit.tree[self.id].span)
    }

    /// Its type. A parameter that is written as an array or a function is a pointer.
    pub fn ty(self) -> Type<'a> {
        self.unit.ty(self.unit.tree[self.id].ty)
    }

    /// Whether other units can see it.
    pub fn linkage(self) -> Linkage {
        Linkage::of(self.unit.tree[self.id].linkage)
    }

    /// Whether this unit gives it storage, with or without an initializer, or makes it an alias.
    pub fn is_defined(self) -> bool {
        self.linkage() == Linkage::None || self.unit.tree.is_defined(self.id.into())
    }

    /// Whether each thread has its own.
    pub fn is_thread_local(self) -> bool {
        self.unit.tree[self.id].is_thread_local
    }

    /// Whether any expression in this unit names it.
    pub fn is_referenced(self) -> bool {
        self.unit.tree[self.id].is_referenced
    }
}

impl<'a> Typedef<'a> {
    /// The name that it declares.
    pub fn name(self) -> &'a str {
        self.unit.text(self.unit.tree.types[self.id].name)
    }

    /// `None` for one of the compiler's own, such as `__builtin_va_list`.
    pub fn place(self) -> Option<Place<'a>> {
        self.unit.place(self.unit.tree.types[self.id].span)
    }

    /// The type that it names, as written, which may be another typedef.
    pub fn ty(self) -> Type<'a> {
        self.unit.ty(self.unit.tree.types[self.id].underlying)
    }
}

impl Linkage {
    fn of(linkage: tree::Linkage) -> Linkage {
        match linkage {
            tree::Linkage::None => Linkage::None,
            tree::Linkage::Internal => Linkage::Internal,
            tree::Linkage::External => Linkage::External,
        }
    }
}

impl fmt::Display for Function<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.ty().declaration_of(self.name()))
    }
}

impl fmt::Display for Variable<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.ty().declaration_of(self.name()))
    }
}

impl fmt::Display for Typedef<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&format!("typedef {}", self.ty().declaration_of(self.name())))
    }
}
