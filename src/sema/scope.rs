//! What each name means at the current point (C17 6.2.1).
//!
//! There is no table for each scope. All bindings are on one stack, and each name points to its innermost one, which
//! remembers the one that it hides. In `int x; { long x; }` the inner `x` is pushed with a link to the outer, and
//! leaving the block pops it and points the name back.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::sema::tree::{FunctionId, LabelId, VariableId};
use crate::sema::types::{EnumId, EnumeratorId, RecordId, Type, TypedefId};
use crate::source::Symbol;
use crate::support::table::SideTable;

/// An ordinary identifier. A variable or function has the type that this scope's declarations give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Variable(VariableId, Type),
    Function(FunctionId, Type),
    Typedef(TypedefId),
    Enumerator(EnumeratorId),
    /// Its declaration was faulty, so its uses are not checked.
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tag {
    Record(RecordId),
    Enum(EnumId),
}

#[derive(Default)]
pub(super) struct Scopes {
    pub ordinary: Namespace<Meaning>,
    pub tags: Namespace<Tag>,
    /// Those declared with `__label__`. Any other label belongs to its whole function.
    pub labels: Namespace<LabelId>,
    /// The functions that calls have declared in the open blocks. Each lasts to the end of its braces, even
    /// if the call was in a narrower scope, such as a condition or a parameter list.
    pub implicit_functions: IndexSet<Symbol, FxBuildHasher>,
}

/// What a parameter list declared, kept so that a function's body can see it.
#[derive(Default)]
pub(super) struct SavedScope {
    ordinary: Vec<(Symbol, Meaning)>,
    tags: Vec<(Symbol, Tag)>,
}

impl Scopes {
    pub fn is_at_file_scope(&self) -> bool {
        self.ordinary.depth == 0
    }

    pub fn enter(&mut self) {
        self.ordinary.depth += 1;
        self.tags.depth += 1;
        self.labels.depth += 1;
    }

    pub fn leave(&mut self) {
        self.ordinary.leave();
        self.tags.leave();
        self.labels.leave();
    }

    pub fn save_innermost(&self) -> SavedScope {
        SavedScope { ordinary: self.ordinary.innermost().collect(), tags: self.tags.innermost().collect() }
    }

    pub fn restore(&mut self, saved: SavedScope) {
        for (name, meaning) in saved.ordinary.into_iter().rev() {
            self.ordinary.bind(name, meaning);
        }
        for (name, tag) in saved.tags.into_iter().rev() {
            self.tags.bind(name, tag);
        }
    }
}

/// A stack of bindings, with the innermost one of each name at hand.
pub(super) struct Namespace<T> {
    innermost: SideTable<Symbol, u32>,
    bindings: Vec<Binding<T>>,
    depth: u32,
}

struct Binding<T> {
    name: Symbol,
    meaning: T,
    depth: u32,
    hidden: Option<u32>,
}

impl<T> Default for Namespace<T> {
    fn default() -> Self {
        Namespace { innermost: SideTable::default(), bindings: Vec::new(), depth: 0 }
    }
}

impl<T: Copy> Namespace<T> {
    #[inline]
    pub fn get(&self, name: Symbol) -> Option<T> {
        self.binding(name).map(|binding| binding.meaning)
    }

    /// The meaning that the innermost scope itself gives the name.
    #[inline]
    pub fn get_here(&self, name: Symbol) -> Option<T> {
        self.binding(name).filter(|binding| binding.depth == self.depth).map(|binding| binding.meaning)
    }

    /// The meaning of the name at file scope, even where a block hides it.
    pub fn get_outermost(&self, name: Symbol) -> Option<T> {
        self.chain(name).find(|binding| binding.depth == 0).map(|binding| binding.meaning)
    }

    /// The meanings that the innermost scope to declare the name has given it, latest first.
    pub fn all_of_innermost_scope(&self, name: Symbol) -> impl Iterator<Item = T> {
        let depth = self.binding(name).map(|binding| binding.depth);
        self.chain(name).take_while(move |binding| Some(binding.depth) == depth).map(|binding| binding.meaning)
    }

    fn chain(&self, name: Symbol) -> impl Iterator<Item = &Binding<T>> {
        std::iter::successors(self.binding(name), |binding| Some(&self.bindings[binding.hidden? as usize]))
    }

    pub fn bind(&mut self, name: Symbol, meaning: T) {
        let hidden = self.innermost.insert(name, self.bindings.len() as u32);
        self.bindings.push(Binding { name, meaning, depth: self.depth, hidden });
    }

    /// Every binding, innermost first.
    pub fn all(&self) -> impl Iterator<Item = (Symbol, T)> {
        self.bindings.iter().rev().map(|binding| (binding.name, binding.meaning))
    }

    fn innermost(&self) -> impl Iterator<Item = (Symbol, T)> {
        let here = self.bindings.iter().rev().take_while(|binding| binding.depth == self.depth);
        here.map(|binding| (binding.name, binding.meaning))
    }

    #[inline]
    fn binding(&self, name: Symbol) -> Option<&Binding<T>> {
        self.innermost.get(name).map(|&index| &self.bindings[index as usize])
    }

    #[inline]
    fn leave(&mut self) {
        while let Some(binding) = self.bindings.pop_if(|binding| binding.depth == self.depth) {
            *self.innermost.slot(binding.name) = binding.hidden;
        }
        self.depth -= 1;
    }
}
