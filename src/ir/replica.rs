//! Keeps a copy of a growing module's types, constants, attributes and names, for another thread to read.
//!
//! None of these change once a function that uses them is finished, so only the new ones are ever sent.

use super::{AttributeList, AttributeSet, ConstantKind, Global, Module, Type, TypeKind};

/// How many rows of each table the copy has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sizes {
    types: usize,
    constants: usize,
    sets: usize,
    lists: usize,
    globals: usize,
}

/// The rows that the copy lacks.
pub(super) struct Additions {
    types: Vec<TypeKind>,
    constants: Vec<(Type, ConstantKind)>,
    sets: Vec<AttributeSet>,
    lists: Vec<AttributeList>,
    globals: Vec<Global>,
}

impl Module {
    /// A module that can become a copy of this one through [`Module::catch_up`].
    pub(super) fn empty_replica(&self) -> Module {
        Module::new(&self.source_name, &self.triple, self.types.layout().text())
    }

    pub(super) fn sizes(&self) -> Sizes {
        let (sets, lists) = (self.attributes.sets.len(), self.attributes.lists.len());
        let (types, constants) = (self.types.kinds.len(), self.constants.len());
        Sizes { types, constants, sets, lists, globals: self.globals.len() }
    }

    pub(super) fn additions_since(&self, sizes: Sizes) -> Additions {
        Additions {
            types: self.types.kinds.rows()[sizes.types..].to_vec(),
            constants: self.constants.rows()[sizes.constants..].to_vec(),
            sets: self.attributes.sets.rows()[sizes.sets..].to_vec(),
            lists: self.attributes.lists.rows()[sizes.lists..].to_vec(),
            globals: self.globals.rows()[sizes.globals..].to_vec(),
        }
    }

    /// The new rows can be read by their ids, but are not found by their contents or their names.
    pub(super) fn catch_up(&mut self, additions: Additions) {
        self.types.add_copies(additions.types);
        additions.constants.into_iter().for_each(|row| _ = self.constants.add_distinct(row));
        additions.sets.into_iter().for_each(|row| _ = self.attributes.sets.add_distinct(row));
        additions.lists.into_iter().for_each(|row| _ = self.attributes.lists.add_distinct(row));
        additions.globals.into_iter().for_each(|row| _ = self.globals.push(row));
    }
}
