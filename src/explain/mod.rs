//! Says why the IR is as it is: as comments in a listing, as a graph for Graphviz, or as a page to explore.
//!
//! Nothing is derived again here. `why` words the reason and the subject that lowering recorded on each instruction,
//! `signature` and `records` word its decisions about the ABI and about layout, and `promotion` the report of the SSA
//! pass. In all that text, `backticks` mark code.

mod address;
mod excerpt;
mod form;
mod graph;
mod listing;
mod narrow;
mod page;
mod promotion;
mod records;
mod signature;
mod why;
mod words;

pub use graph::write_dot;
pub use listing::write_listing;
pub use page::write_page;
pub use signature::TargetSignatures;

use crate::ir::{self, GlobalId};
use crate::lower::decisions::Decisions;
use crate::sema::tree::{Entity, FunctionId, Unit};
use crate::sema::types::Type;
use crate::source::{Interner, SourceMap};

/// A compiled unit with all that is known about it. [`crate::pipeline::study`] makes one.
pub struct Program<'a> {
    pub unit: &'a Unit,
    pub interner: &'a Interner,
    pub sources: &'a SourceMap,
    /// As lowering left it, with every variable in memory.
    pub module: ir::Module,
    pub decisions: Decisions,
}

impl Program<'_> {
    /// The C names of the functions that the module defines or declares.
    pub fn function_names(&self) -> impl Iterator<Item = &str> {
        self.module.functions().filter_map(|(global, _)| Some(self.function_name(self.function_of(global)?)))
    }

    fn function_of(&self, global: GlobalId) -> Option<FunctionId> {
        if let Entity::Function(function) = *self.decisions.entities.get(&global)? { Some(function) } else { None }
    }

    fn function_name(&self, function: FunctionId) -> &str {
        self.interner.text(self.unit[function].name)
    }

    fn spell(&self, ty: Type) -> String {
        self.unit.types.spell(ty, self.interner)
    }

    fn spell_ir(&self, ty: ir::Type) -> String {
        String::from_utf8_lossy(self.module.types.spelling(ty)).into_owned()
    }
}
