//! The module's symbols. Each is declared when code or a constant first uses it, as in clang.
//!
//! This is the only way in which the lowering of a body adds a global that stands for something in the program. A
//! first use also releases the symbol's definition, if that was deferred.

mod function;
mod linkage;
mod variable;

use compact_str::CompactString;
use rustc_hash::{FxHashMap, FxHashSet};

use super::attributes::{AttributeLowering, LoweredAttributes};
use super::input::Input;
use super::types::{LoweredTypes, TypeLowering};
use crate::ir::{self, GlobalId, GlobalKind, Linkage};
use crate::sema::tree::{AttributeFlags, Entity, FunctionId, Storage, Unit, VariableId, Viewpoint};
use crate::sema::types::Types;
use crate::support::table::SideTable;

#[derive(Default)]
pub(super) struct SymbolTable {
    functions: SideTable<FunctionId, GlobalId>,
    variables: SideTable<VariableId, GlobalId>,
    /// The function whose prototype gave each global its type, where one did.
    pub prototypes: SideTable<GlobalId, FunctionId>,
    /// Deferred definitions that nothing has used yet, by symbol name.
    unused: FxHashMap<CompactString, Definition>,
    /// Deferred definitions that have been used, in the order of their first uses.
    pub needed: Vec<Definition>,
    /// The symbols that only `weakref` declarations have named so far.
    weak_references: FxHashSet<GlobalId>,
    /// While the module is provisional, what the latest body to use each global named it by.
    pub named_by: SideTable<GlobalId, Entity>,
}

#[derive(Clone, Copy)]
pub(super) struct Definition {
    pub entity: Entity,
    pub viewpoint: Viewpoint,
}

pub(super) struct Symbols<'v, 'a> {
    pub input: &'v Input<'a>,
    pub unit: &'a Unit,
    pub types: &'a Types,
    pub ir: &'v mut ir::Module,
    pub lowered_types: &'v mut LoweredTypes,
    pub lowered_attributes: &'v mut LoweredAttributes,
    pub table: &'v mut SymbolTable,
}

impl Symbols<'_, '_> {
    /// The global that has been made for an entity, if any has.
    pub fn global_of(&self, entity: Entity) -> Option<GlobalId> {
        let (used, is_defined) = match entity {
            Entity::Function(id) => (self.table.functions.get(id), self.unit[id].definition.is_some()),
            Entity::Variable(id) => (self.table.variables.get(id), self.unit[id].storage == Storage::Global),
        };
        if used.is_none() && is_defined {
            return self.ir.find_global(&self.input.symbol_name(entity));
        }
        used.copied()
    }

    /// Keeps a definition until its symbol is used.
    pub fn defer(&mut self, definition: Definition) {
        let name = self.input.symbol_name(definition.entity);
        if self.ir.find_global(&name).is_some() {
            self.table.needed.push(definition);
        } else {
            self.table.unused.insert(name.into(), definition);
        }
    }

    /// Records, for a body that is lowered early, what [`Symbols::use_again`] needs.
    #[inline]
    fn note_use(&mut self, global: GlobalId, entity: Entity) {
        if self.ir.note_use(global) {
            self.table.named_by.insert(global, entity);
            match entity {
                Entity::Function(id) if !self.can_classify(self.unit[id].ty) => self.ir.note_dependence_on_order(),
                // Declaring it would convert its type here.
                _ => _ = self.entity_type(entity),
            }
        }
    }

    /// Does what it did to the module that a body which was lowered early used `global`.
    pub fn use_again(&mut self, global: GlobalId, entity: Entity) {
        if self.ir[global].is_listed() {
            return self.note_strong_reference(global, entity);
        }
        let name = CompactString::new(self.ir[global].name());
        match entity {
            Entity::Function(function) => _ = self.function_named(&name, function, self.unit[function].ty),
            Entity::Variable(variable) => {
                let value_type = self.entity_type(entity);
                self.variable_named(&name, variable, value_type, self.unit[variable].ty);
            }
        }
    }

    fn note_first_use(&mut self, name: &str) {
        if let Some(definition) = self.table.unused.remove(name) {
            self.table.needed.push(definition);
        }
    }

    /// The symbol that a `weakref` declaration names. It is weak for as long as nothing else names it.
    fn weak_reference(&mut self, entity: Entity) -> Option<GlobalId> {
        let attributes = self.input.attributes_of(entity);
        if !attributes.has(AttributeFlags::WEAKREF) {
            return None;
        }
        let target = attributes.values().alias.as_ref()?;
        if let Some(global) = self.ir.find_global(target) {
            return Some(global);
        }
        let global = match entity {
            Entity::Function(function) => self.function_named(target, function, self.unit[function].ty),
            Entity::Variable(_) => {
                let ty = self.entity_type(entity);
                self.declare_untyped(target, ty)
            }
        };
        // Clang settles this while the symbol is still an ordinary one.
        self.ir[global].is_dso_local = self.is_dso_local(&self.ir[global]);
        self.ir[global].linkage = Linkage::ExternWeak;
        self.table.weak_references.insert(global);
        Some(global)
    }

    fn note_strong_reference(&mut self, global: GlobalId, entity: Entity) {
        if self.table.weak_references.remove(&global) && !self.input.attributes_of(entity).has(AttributeFlags::WEAK) {
            self.ir[global].linkage = Linkage::External;
        }
    }

    /// Declares a symbol of which only the name and an IR type are known.
    pub fn declare_untyped(&mut self, name: &str, ty: ir::Type) -> GlobalId {
        self.note_first_use(name);
        let is_function = matches!(self.ir.types.kind(ty), ir::TypeKind::Function(_));
        let kind = if is_function {
            GlobalKind::Function(Default::default())
        } else {
            GlobalKind::Variable(Default::default())
        };
        self.ir.add_global(name, ty, kind)
    }

    pub fn entity_type(&mut self, entity: Entity) -> ir::Type {
        let ty = match entity {
            Entity::Function(function) => self.unit[function].ty,
            Entity::Variable(variable) => self.unit[variable].ty,
        };
        self.type_lowering().memory_type(ty)
    }

    fn type_lowering(&mut self) -> TypeLowering<'_> {
        TypeLowering::new(self.input, &mut self.ir.types, self.lowered_types)
    }

    fn attributes(&mut self) -> AttributeLowering<'_> {
        AttributeLowering::new(self.input, self.ir, self.lowered_types, self.lowered_attributes)
    }
}
