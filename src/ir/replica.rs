//! A copy of a growing module's types, constants, attributes and names, with which its bodies can be read elsewhere.
//!
//! None of these change once a finished body uses them, so the copy only ever needs the new ones.

use super::{AttributeList, AttributeSet, ConstantKind, Global, Module, Type, TypeKind};

/// The copy. Its rows can be read by their ids, but are not found by their contents or their names.
pub(crate) struct Replica(Module);

/// Stays with the original, and knows how many rows of each table the copy has.
pub(crate) struct ReplicaSource {
    types: usize,
    constants: usize,
    sets: usize,
    lists: usize,
    globals: usize,
}

/// The rows that the copy lacks.
pub(crate) struct Additions {
    types: Vec<TypeKind>,
    constants: Vec<(Type, ConstantKind)>,
    sets: Vec<AttributeSet>,
    lists: Vec<AttributeList>,
    globals: Vec<Global>,
}

impl Replica {
    /// A copy that has none of the rows that were added to `original` yet.
    pub fn new(original: &Module) -> (Replica, ReplicaSource) {
        let mut empty =
            Module::new(&original.source_name, &original.triple, original.types.layout().text(), original.clang);
        // The original may name a struct only after it has been copied.
        empty.types.are_names_postponed = true;
        let source = ReplicaSource::at_end_of(&empty);
        (Replica(empty), source)
    }

    pub fn catch_up(&mut self, additions: Additions) -> &Module {
        let module = &mut self.0;
        module.types.add_copies(additions.types);
        for constant in additions.constants {
            module.constants.add_distinct(constant);
        }
        for set in additions.sets {
            module.attributes.sets.add_distinct(set);
        }
        for list in additions.lists {
            module.attributes.lists.add_distinct(list);
        }
        for global in additions.globals {
            module.globals.push(global);
        }
        module
    }
}

impl ReplicaSource {
    /// What has been added to `original` since the last call.
    pub fn take_additions(&mut self, original: &Module) -> Additions {
        let additions = Additions {
            types: original.types.kinds.rows()[self.types..].to_vec(),
            constants: original.constants.rows()[self.constants..].to_vec(),
            sets: original.attributes.sets.rows()[self.sets..].to_vec(),
            lists: original.attributes.lists.rows()[self.lists..].to_vec(),
            globals: original.globals.rows()[self.globals..].iter().map(Global::name_only).collect(),
        };
        *self = ReplicaSource::at_end_of(original);
        additions
    }

    fn at_end_of(module: &Module) -> ReplicaSource {
        ReplicaSource {
            types: module.types.count(),
            constants: module.constants.len(),
            sets: module.attributes.sets.len(),
            lists: module.attributes.lists.len(),
            globals: module.globals.len(),
        }
    }
}
