//! Decides which functions and variables are emitted, and in which order, as clang does.
//!
//! A global is declared in the module when it is first used. A definition that other units can see is emitted where it
//! stands. Any other waits: if it turns out to be used, it is emitted after the last declaration of the unit.

mod alias;
mod function;
mod function_attributes;
mod linkage;
mod trailer;
mod variable;

pub(super) use trailer::PRODUCER;

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use super::ModuleLowering;

use crate::ir::{self, AttributeSetId, GlobalId};
use crate::sema::tree::{
    AttributeFlags, Attributes, Entity, Event, Function, FunctionId, Point, Storage, TopLevel, VariableId, Viewpoint,
};
use crate::source::{Diagnostic, Span};
use crate::support::table::SideTable;

#[derive(Default)]
pub(super) struct Globals<'a> {
    functions: SideTable<FunctionId, GlobalId>,
    variables: SideTable<VariableId, GlobalId>,
    /// Definitions that nothing has used yet, by symbol name.
    unused: FxHashMap<Cow<'a, str>, Definition>,
    /// Definitions that are needed and wait for the end of the unit.
    needed: Vec<Definition>,
    /// That of what is being emitted.
    viewpoint: Viewpoint,
    /// That of the code for which each function was first declared.
    declared_from: SideTable<FunctionId, Viewpoint>,
    /// The functions that have a body, in the order in which they got it.
    finished: Vec<GlobalId>,
    /// Each function whose type changed, with how many bodies were finished before that.
    retyped: FxHashMap<GlobalId, usize>,
    /// The symbols that only `weakref` declarations have named so far.
    weak_references: FxHashSet<GlobalId>,
    aliases: Vec<GlobalId>,
    /// The widest vector that the current function passes or receives, in bits.
    widest_vector: u64,
    /// What each function's attributes become with those from options, and then with a vector width.
    with_options: SideTable<AttributeSetId, AttributeSetId>,
    with_width: FxHashMap<(AttributeSetId, u64), AttributeSetId>,
    lists: trailer::Lists,
}

#[derive(Clone, Copy)]
struct Definition {
    entity: Entity,
    viewpoint: Viewpoint,
}

impl<'a> ModuleLowering<'a> {
    /// The global that has been made for an entity, if any has.
    pub fn global_of(&self, entity: Entity) -> Option<GlobalId> {
        let (used, is_defined) = match entity {
            Entity::Function(id) => (self.globals.functions.get(id), self.unit[id].definition.is_some()),
            Entity::Variable(id) => (self.globals.variables.get(id), self.unit[id].storage == Storage::Global),
        };
        used.copied().or_else(|| is_defined.then(|| self.ir.find_global(&self.symbol_name(entity)))?)
    }

    pub(super) fn emit_unit(&mut self) {
        self.emit_definitions();
        self.finish_unit();
    }

    pub(super) fn emit_definitions(&mut self) {
        self.begin_debug_info();
        for event in self.unit.timeline.events() {
            self.globals.viewpoint = event.viewpoint;
            self.advance_debug_info(event.viewpoint.written);
            self.handle(event);
        }
        self.advance_debug_info(Point::END);
        self.emit_needed();
    }

    pub(super) fn expects_inlining(&self) -> bool {
        let is_inlined = |it: &Function| it.is_referenced && it.attributes.has(AttributeFlags::ALWAYS_INLINE);
        self.inlines() && self.unit.functions.rows().iter().any(is_inlined)
    }

    /// Whether finishing the unit will change bodies that have been emitted.
    pub(super) fn must_revise_bodies(&self) -> bool {
        self.globals.retyped.values().any(|&finished| finished > 0) || self.inlines() && self.ir.requires_inlining()
    }

    pub(super) fn finish_unit(&mut self) {
        self.retarget_calls();
        self.check_aliases();
        self.mark_local_symbols();
        self.emit_trailer();
        if self.inlines() {
            self.ir.inline_required_calls(&self.globals.finished);
        }
    }

    /// With optimization, inlining is left to LLVM.
    fn inlines(&self) -> bool {
        self.options.llvm_passes && !self.options.optimization.is_on()
    }

    fn handle(&mut self, event: &Event) {
        let definition = |entity| Definition { entity, viewpoint: event.viewpoint };
        match event.kind {
            TopLevel::Function(function) => self.offer(definition(function.into()), event.is_required),
            TopLevel::ExternalDefinition(function) => _ = self.address_of_function(function, self.unit[function].ty),
            TopLevel::Variable(variable) => self.offer(definition(variable.into()), event.is_required),
            TopLevel::Tentative(variable) => {
                self.advance_debug_info(Point::END);
                let definition = definition(variable.into());
                match self.ir.find_global(&self.symbol_name(definition.entity)) {
                    Some(global) if self.ir[global].is_declaration() => self.emit_definition(definition),
                    Some(_) => {}
                    None => self.offer(definition, event.is_required),
                }
            }
            TopLevel::Alias(entity) => self.emit_alias(entity),
            TopLevel::Asm(text) => {
                self.ir.assembly.extend_from_slice(&self.unit[text].bytes);
                if self.ir.assembly.last().is_some_and(|&last| last != b'\n') {
                    self.ir.assembly.push(b'\n');
                }
            }
        }
    }

    /// Emits a definition now if it must be, and otherwise remembers it.
    fn offer(&mut self, definition: Definition, is_required: bool) {
        if is_required {
            return self.emit_definition(definition);
        }
        let name = self.symbol_name(definition.entity);
        if self.ir.find_global(&name).is_some() {
            self.globals.needed.push(definition);
        } else {
            self.globals.unused.insert(name, definition);
        }
    }

    /// Notes the first use of a symbol, which may have a definition waiting.
    fn note_first_use(&mut self, name: &str) {
        self.globals.needed.extend(self.globals.unused.remove(name));
    }

    /// Depth first: what a definition needs is emitted before the next one that was already waiting.
    fn emit_needed(&mut self) {
        let mut stack = Vec::new();
        loop {
            stack.extend(self.globals.needed.drain(..).rev());
            let Some(definition) = stack.pop() else { return };
            self.globals.viewpoint = definition.viewpoint;
            self.emit_definition(definition);
        }
    }

    fn emit_definition(&mut self, definition: Definition) {
        match definition.entity {
            Entity::Function(function) => self.define_function(function),
            Entity::Variable(variable) => self.define_variable(variable),
        }
    }

    /// Whether `global` is still free to be defined. Two entities can share a symbol through an asm label or an alias.
    fn check_undefined(&mut self, global: GlobalId, span: Span) -> bool {
        let global = &self.ir[global];
        if !global.is_declaration() && global.span != span {
            let message = format!("definition with same mangled name '{}' as another definition", global.name());
            self.diagnostics
                .report(Diagnostic::error(span, message).with_note(global.span, "previous definition is here"));
        }
        global.is_declaration()
    }

    /// Makes `global` a fresh declaration of another type or kind, at the place where clang would create its successor.
    fn redeclare(&mut self, global: GlobalId, value_type: ir::Type, kind: ir::GlobalKind) {
        self.ir.move_global_to_end(global);
        (self.ir[global].value_type, self.ir[global].kind) = (value_type, kind);
    }

    /// The name in the IR. An asm label starts with the byte 1 where the target would otherwise add a prefix to it.
    pub fn symbol_name(&self, entity: Entity) -> Cow<'a, str> {
        let name = match entity {
            Entity::Function(function) => Some(self.unit[function].name),
            Entity::Variable(variable) => self.unit[variable].name,
        };
        match &self.unit.attributes(entity).values().asm_label {
            Some(label) if self.target.user_label_prefix.is_empty() || label.starts_with("llvm.") => label.into(),
            Some(label) => format!("\u{1}{label}").into(),
            None => match (entity, name.map_or("", |name| self.interner.text(name))) {
                (Entity::Function(function), "main") if !self.dialect.freestanding => {
                    self.target_rules().name_of_main(self.signature_of(self.unit[function].ty)).into()
                }
                (_, name) => name.into(),
            },
        }
    }

    /// How much of the unit the code that is being emitted can see.
    pub fn viewpoint(&self) -> Viewpoint {
        self.globals.viewpoint
    }

    /// The attributes that the code being emitted can see.
    #[inline]
    pub fn attributes_of(&self, entity: impl Into<Entity>) -> &'a Attributes {
        self.unit.attributes_seen(entity.into(), self.globals.viewpoint)
    }
}
