//! A compiled unit with all that is known about it.

use crate::ir::{self, GlobalId};
use crate::lower::decisions::Decisions;
use crate::sema::tree::{Entity, FunctionId, Unit};
use crate::sema::types::Type;
use crate::source::{Interner, SourceMap};

pub struct Program<'a> {
    pub unit: &'a Unit,
    pub interner: &'a Interner,
    pub sources: &'a SourceMap,
    /// As lowering left it, with every variable in memory.
    pub module: &'a ir::Module,
    pub decisions: &'a Decisions,
}

impl Program<'_> {
    /// The C names of the functions that the module defines or declares.
    pub fn function_names(&self) -> impl Iterator<Item = &str> {
        self.module.functions().filter_map(|(global, _)| Some(self.function_name(self.function_of(global)?)))
    }

    pub fn function_of(&self, global: GlobalId) -> Option<FunctionId> {
        if let Entity::Function(function) = *self.decisions.entities.get(&global)? { Some(function) } else { None }
    }

    pub(super) fn function_with(&self, body: &ir::Body) -> Option<FunctionId> {
        let (_, global) =
            self.module.globals().find(|(_, global)| global.body().is_some_and(|it| std::ptr::eq(it, body)))?;
        let mut functions = self.unit.functions.iter();
        functions.find(|(_, function)| function.definition.is_some() && function.span == global.span).map(|(id, _)| id)
    }

    /// What the program calls a function of the module. One that it does not know has only its name in the IR.
    pub fn name_in_c(&self, global: GlobalId) -> &str {
        self.function_of(global).map_or(self.module[global].name(), |function| self.function_name(function))
    }

    pub(super) fn function_name(&self, function: FunctionId) -> &str {
        self.interner.text(self.unit[function].name)
    }

    pub(super) fn spell(&self, ty: Type) -> String {
        self.unit.types.spell(ty, self.interner)
    }

    pub(super) fn spell_ir(&self, ty: ir::Type) -> String {
        String::from_utf8_lossy(self.module.types.spelling(ty)).into_owned()
    }
}
