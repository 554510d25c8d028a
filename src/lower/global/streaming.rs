//! Hands each body to a sink as soon as nothing can change it any more.
//!
//! Two steps at the end of the unit change finished bodies, and both act only on calls to a few known functions:
//!
//! | Step | Acts on calls to | Also reads |
//! |---|---|---|
//! | Retargeting | a function that was declared before its parameters were known, and is defined later | |
//! | Inlining | an `always_inline` function, and one that a `flatten` function calls | that function's body |
//!
//! So a body stays in the module if it is one of those that the inliner reads, or if it names one of these functions.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{self, GlobalId};
use crate::lower::ModuleLowering;
use crate::sema::tree::{AttributeFlags, Child, Entity, FunctionId, Local, StmtId, StmtKind, Visit};
use crate::support::table::SideTable;

/// Takes the bodies that are final, in the order in which they are built.
pub trait BodySink {
    /// `module` has all that `body` refers to. The sink may take the body's contents.
    fn accept(&mut self, module: &ir::Module, function: GlobalId, body: &mut ir::Body);
}

pub(super) struct Streaming<'a> {
    sink: &'a mut (dyn BodySink + 'static),
    /// The symbols that the unit defines as functions.
    defined_names: FxHashMap<Cow<'a, str>, FunctionId>,
    /// The symbols of the functions that may be inlined.
    inlined_names: FxHashSet<Cow<'a, str>>,
    /// The declarations that await their definition, and were not made from its prototype.
    untyped: FxHashSet<GlobalId>,
    /// The globals that have the `inlined_names`.
    inlined: FxHashSet<GlobalId>,
    /// How many places in the module's order have been looked for among the names.
    classified_count: usize,
}

impl<'a> ModuleLowering<'a> {
    pub(in crate::lower) fn stream_to(&mut self, sink: &'a mut (dyn BodySink + 'static)) {
        let mut defined_names = FxHashMap::default();
        let mut inlined_names = FxHashSet::default();
        for (id, function) in self.unit.functions.iter() {
            let Some(definition) = &function.definition else { continue };
            let name = self.input.symbol_name(Entity::Function(id));
            defined_names.insert(name.clone(), id);
            if !self.input.inlines() {
                continue;
            }
            if function.attributes.has(AttributeFlags::FLATTEN) {
                self.add_callee_names(definition.body, &mut inlined_names);
            }
            if self.input.is_inline_builtin(id) {
                inlined_names.insert(self.input.inline_copy_name(id).into());
            } else if function.attributes.has(AttributeFlags::ALWAYS_INLINE) {
                inlined_names.insert(name);
            }
        }
        self.definitions.streaming = Some(Streaming {
            sink,
            defined_names,
            inlined_names,
            untyped: FxHashSet::default(),
            inlined: FxHashSet::default(),
            classified_count: 0,
        });
    }

    /// Adds at least the symbols that `body` calls directly.
    fn add_callee_names(&self, body: StmtId, names: &mut FxHashSet<Cow<'a, str>>) {
        let mut callees = Vec::new();
        self.unit.search(Child::Stmt(body), &mut |node| {
            if let Child::Expr(expr) = node {
                callees.extend(self.unit.direct_callee(expr));
            } else if let Child::Stmt(statement) = node
                && let StmtKind::Declaration(locals) = self.unit[statement].kind
            {
                for &local in &self.unit[locals] {
                    if let Local::Variable(variable) = local {
                        callees.extend(self.unit[variable].attributes.values().cleanup);
                    }
                }
            }
            Visit::Enter
        });
        for callee in callees {
            let name = self.input.symbol_name(Entity::Function(callee));
            if let Some(library_name) = name.strip_prefix("__builtin_") {
                names.insert(library_name.to_owned().into());
            }
            names.insert(name);
        }
    }

    /// Ends the function being built, whose body goes to the sink or else into the module.
    pub(super) fn finish_body(&mut self, function: GlobalId) {
        self.definitions.finished.push(function);
        let Some(streaming) = &mut self.definitions.streaming else { return self.ir.finish_function() };
        streaming.classify_new_globals(&self.ir, &self.symbol_table.prototypes);
        streaming.untyped.remove(&function);
        if self.ir.current_function().is_none() {
            // It went to the sink early.
            return;
        }
        if streaming.must_keep(&self.ir, function) {
            return self.ir.finish_function();
        }
        if self.input.options.ssa {
            ir::ssa::promote_open_function(&mut self.ir, function);
        }
        self.ir.hand_over_function(|module, body| streaming.sink.accept(module, function, body));
    }

    /// Whether a body that uses the globals `used` should not have been handed over.
    pub(super) fn may_change_early_body(
        &mut self,
        function: GlobalId,
        mut used: impl Iterator<Item = GlobalId>,
    ) -> bool {
        let Some(streaming) = &mut self.definitions.streaming else { return false };
        streaming.classify_new_globals(&self.ir, &self.symbol_table.prototypes);
        streaming.untyped.remove(&function);
        used.any(|global| streaming.changes_users(global))
    }
}

impl Streaming<'_> {
    fn classify_new_globals(&mut self, module: &ir::Module, prototypes: &SideTable<GlobalId, FunctionId>) {
        for id in module.listed_since(&mut self.classified_count) {
            let global = &module[id];
            if global.is_declaration()
                && let Some(definer) = self.defined_names.get(global.name())
                && prototypes.get(id) != Some(definer)
            {
                self.untyped.insert(id);
            }
            if self.inlined_names.contains(global.name()) {
                self.inlined.insert(id);
            }
        }
    }

    fn changes_users(&self, global: GlobalId) -> bool {
        self.untyped.contains(&global) || self.inlined.contains(&global)
    }

    fn must_keep(&self, builder: &ir::Builder, function: GlobalId) -> bool {
        let body = &builder.body;
        // The address of a block can be written only with its body at hand.
        if body.has_block_addresses() || self.inlined.contains(&function) {
            return true;
        }
        if self.untyped.is_empty() && self.inlined.is_empty() {
            return false;
        }
        let mut may_change = false;
        let mut check = |global| may_change |= self.changes_users(global);
        for instruction in body.all_instructions() {
            body.for_each_operand(instruction, |operand| {
                if let Some(constant) = operand.as_constant() {
                    builder.for_each_global_in(constant, &mut check);
                }
            });
        }
        may_change
    }
}
