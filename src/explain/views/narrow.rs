//! Cuts a module down to one function and what it refers to, so that it is still valid IR.

use rustc_hash::FxHashSet;

use crate::explain::{Program, words};
use crate::ir::{Constant, ConstantKind, GlobalId, GlobalKind, Module};

impl Program<'_> {
    /// The error says which functions there are.
    pub fn find_definition(&self, name: &str) -> Result<GlobalId, String> {
        let definitions = || self.module.functions().filter(|(_, it)| it.body().is_some()).map(|(global, _)| global);
        let name_of = |global| self.function_of(global).map_or(self.module[global].name(), |it| self.function_name(it));
        let Some(function) = definitions().find(|&global| name_of(global) == name) else {
            let mut others: Vec<&str> = definitions().map(name_of).collect();
            others.sort_by_key(|other| strsim::levenshtein(other, name));
            let others = words::list(others.into_iter().map(|other| format!("'{other}'")));
            let others = if others.is_empty() { "none" } else { &others };
            return Err(format!("the IR defines no function '{name}'; it defines {others}"));
        };
        Ok(function)
    }
}

pub fn keep_only(module: &mut Module, function: GlobalId) {
    let mut needs = Needs { module, names: FxHashSet::default(), contents: FxHashSet::default() };
    needs.add_with_contents(function);
    let Needs { names, contents, .. } = needs;
    for id in module.globals().map(|(id, _)| id).filter(|id| !contents.contains(id)).collect::<Vec<_>>() {
        if !names.contains(&id) {
            module.erase_global(id);
        } else if module[id].body().is_some() {
            module.delete_body(id);
        }
    }
}

struct Needs<'a> {
    module: &'a Module,
    /// The functions that need only be declared.
    names: FxHashSet<GlobalId>,
    contents: FxHashSet<GlobalId>,
}

impl Needs<'_> {
    fn add_with_contents(&mut self, id: GlobalId) {
        if !self.contents.insert(id) {
            return;
        }
        match &self.module[id].kind {
            GlobalKind::Variable(variable) => {
                if let Some(value) = variable.initializer {
                    self.add(value, false);
                }
            }
            GlobalKind::Alias { target } | GlobalKind::IndirectFunction { resolver: target } => self.add(*target, true),
            GlobalKind::Function(function) => {
                let Some(body) = function.body() else { return };
                if let Some(routine) = function.personality {
                    self.add(routine, false);
                }
                for instruction in body.all_instructions() {
                    body.for_each_operand(instruction, |it| {
                        if let Some(constant) = it.as_constant() {
                            self.add(constant, false);
                        }
                    });
                }
            }
        }
    }

    fn add(&mut self, constant: Constant, needs_definition: bool) {
        match *self.module.constant(constant) {
            ConstantKind::Global(id) if self.module[id].as_function().is_some() && !needs_definition => {
                self.names.insert(id);
            }
            ConstantKind::Global(id) | ConstantKind::BlockAddress { function: id, .. } => self.add_with_contents(id),
            ref kind => {
                for operand in kind.operands() {
                    self.add(operand, needs_definition);
                }
            }
        }
    }
}
