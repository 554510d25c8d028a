//! Decides which functions and variables are emitted, and in which order, as clang does.
//!
//! A definition that other units can see is emitted where it stands. Any other is deferred: if it turns out to be used,
//! it is emitted after the last declaration of the unit.
//!
//! ```text
//! static int a(void) { return 1; }      deferred
//! static int b(void) { return a(); }    deferred
//! static int c(void) { return 2; }      deferred, and never used
//! int main(void) { return b(); }        emitted first; then `b`, which uses `a`; then `a`
//! ```

mod alias;
mod annotations;
mod early;
mod function;
mod streaming;
mod trailer;
mod variable;

pub(crate) use early::EarlyLowering;
pub(crate) use streaming::BodySink;
pub(super) use trailer::PRODUCER;

use rustc_hash::FxHashMap;

use super::ModuleLowering;
use super::debug::DebugState;
use super::symbols::Definition;

use crate::ir::{self, GlobalId};
use crate::sema::tree::{Entity, Event, Point, TopLevel};
use crate::source::{Diagnostic, Span};

/// What has been defined so far.
#[derive(Default)]
pub(super) struct Definitions<'a> {
    /// The functions that have a body, in the order in which they got it.
    finished: Vec<GlobalId>,
    /// Each function whose type changed, with how many bodies were finished before that.
    retyped: FxHashMap<GlobalId, usize>,
    aliases: Vec<GlobalId>,
    annotations: annotations::Annotations,
    lists: trailer::Lists,
    early: early::EarlyBodies,
    /// There is none if the module keeps all its bodies.
    streaming: Option<streaming::Streaming<'a>>,
}

impl ModuleLowering<'_> {
    pub(super) fn emit_unit(&mut self) {
        self.emit_definitions();
        self.finish_unit();
    }

    fn emit_definitions(&mut self) {
        self.emit_sdk_version();
        self.debug = DebugState::begin(&self.input, &mut self.ir);
        self.name_compiler_for_windows();
        self.input.target_rules().add_first_module_flags(&mut self.ir, self.input.target);
        for event in self.unit.timeline.events() {
            self.input.viewpoint = event.viewpoint;
            if let Some(mut debug) = self.debug_info() {
                debug.advance_to(event.viewpoint.written);
            }
            self.handle(event);
        }
        if let Some(mut debug) = self.debug_info() {
            debug.advance_to(Point::END);
        }
        self.emit_needed();
    }

    fn finish_unit(&mut self) {
        self.retarget_calls();
        self.check_aliases();
        self.symbols().mark_local_symbols();
        self.emit_trailer();
        if self.input.inlines() {
            self.ir.inline_required_calls(&self.definitions.finished);
        }
    }

    fn handle(&mut self, event: &Event) {
        let definition = |entity| Definition { entity, viewpoint: event.viewpoint };
        match event.kind {
            TopLevel::Function(function) => self.offer(definition(function.into()), event.is_required),
            TopLevel::ExternalDefinition(function) => {
                let ty = self.unit[function].ty;
                self.symbols().address_of_function(function, ty);
            }
            TopLevel::Variable(variable) => self.offer(definition(variable.into()), event.is_required),
            TopLevel::Tentative(variable) => {
                if let Some(mut debug) = self.debug_info() {
                    debug.advance_to(Point::END);
                }
                let definition = definition(variable.into());
                match self.ir.find_global(&self.input.symbol_name(definition.entity)) {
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
            self.emit_definition(definition);
        } else {
            self.symbols().defer(definition);
        }
    }

    /// Depth first: what a definition needs is emitted before the next one that was already waiting.
    fn emit_needed(&mut self) {
        let mut stack = Vec::new();
        loop {
            stack.extend(self.symbol_table.needed.drain(..).rev());
            let Some(definition) = stack.pop() else { return };
            self.input.viewpoint = definition.viewpoint;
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
        self.ir[global].value_type = value_type;
        self.ir[global].kind = kind;
    }
}
