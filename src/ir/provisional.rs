//! Lets bodies be built before it is known in which order the module will have them.
//!
//! That order decides the order of the globals, and the suffixes in names such as `@.str.2` and `%struct.anon.0`. So
//! while a module is provisional it only records what each body uses, and such names are written as gaps. Settling it
//! takes every global off the list and every struct out of its name. Their ids stay, and so the bodies stay right as they
//! are listed and named again.

use std::mem;

use super::module::{Definition, global_names};
use super::names::Name;
use super::{Body, GlobalId, GlobalKind, Module, Type};
use crate::support::table::{FirstUses, Id};

/// What the body that is being built has relied on.
#[derive(Clone, Debug, Default)]
pub(super) struct Provisional {
    globals: FirstUses<GlobalId>,
    depends_on_order: bool,
    /// How many globals there were before the body.
    earlier_count: usize,
    /// A global has been added without a note of its use. Other bodies may use it so too, unseen.
    has_unnoted_global: bool,
}

impl Module {
    pub(crate) fn make_provisional(&mut self) {
        self.provisional = Some(Box::default());
        self.types.are_names_postponed = true;
    }

    #[inline]
    pub(crate) fn is_provisional(&self) -> bool {
        self.provisional.is_some()
    }

    /// Returns whether the module is provisional and this is the body's first use of `global`.
    #[inline]
    pub(crate) fn note_use(&mut self, global: GlobalId) -> bool {
        self.provisional.as_mut().is_some_and(|provisional| provisional.globals.add(global))
    }

    /// Adds a global that nothing looks for by its name, which can therefore wait.
    pub(crate) fn add_unshared_global(&mut self, name: &str, value_type: Type, kind: GlobalKind) -> GlobalId {
        if !self.is_provisional() {
            return self.add_global(name, value_type, kind);
        }
        let global = self.add_unlisted_global(name, value_type, kind);
        self.note_use(global);
        global
    }

    /// Uses a global again that takes the name that its first user wants, as a string literal does.
    pub(crate) fn use_shared_global(&mut self, global: GlobalId, name: &str) {
        if self.is_provisional() {
            self.note_use(global);
            if self[global].name() != name {
                self.note_dependence_on_order();
            }
        } else if !self[global].is_listed() {
            self.list_global(global, name);
        }
    }

    /// Says that the body could come out differently once the definitions before it are in the module.
    pub(crate) fn note_dependence_on_order(&mut self) {
        if let Some(provisional) = &mut self.provisional {
            provisional.depends_on_order = true;
        }
    }

    /// The globals that the last body used, in order, unless it depends on the order in another way too.
    pub(crate) fn take_uses(&mut self) -> Option<Box<[GlobalId]>> {
        let provisional = self.provisional.as_mut()?;
        let globals = provisional.globals.take();
        let earlier_count = mem::replace(&mut provisional.earlier_count, self.globals.len());
        let new_count = globals.iter().filter(|global| global.index() >= earlier_count).count();
        provisional.has_unnoted_global |= earlier_count + new_count < self.globals.len();
        if mem::take(&mut provisional.depends_on_order) || provisional.has_unnoted_global {
            None
        } else {
            Some(globals)
        }
    }

    /// From here on, a global that is added under a name from before gets the id from before.
    pub(crate) fn settle(&mut self) {
        self.provisional = None;
        self.reserved_names = mem::replace(&mut self.global_names, global_names());
        for global in mem::take(&mut self.order).into_iter().flatten() {
            self.globals[global].position = None;
        }
        self.types.are_names_postponed = false;
        self.metadata.forget_named();
    }

    /// Lists a global that has lost its place, under the name that it wanted.
    pub(crate) fn ensure_listed(&mut self, global: GlobalId) {
        if !self[global].is_listed() {
            self.list_global(global, &Name::new(self[global].name()));
        }
    }

    /// Takes a body that was handed over, unless its function has turned out to be unused.
    pub(crate) fn give_back_body(&mut self, function: GlobalId, body: Body) {
        if self[function].is_listed() {
            self.replace_definition(function, Definition::Body(Box::new(body)));
        }
    }
}
