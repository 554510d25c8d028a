//! Symbols that stand for others: the `alias` and `ifunc` attributes.

use rustc_hash::FxHashMap;

use crate::ir::{self, Attribute, GlobalId, GlobalKind, Linkage};
use crate::lower::ModuleLowering;
use crate::sema::tree::{AttributeFlags, Entity};
use crate::source::Diagnostic;
use crate::target::ObjectFormat;

impl ModuleLowering<'_> {
    pub(super) fn emit_alias(&mut self, entity: Entity) {
        let attributes = self.input.attributes_of(entity);
        let name = self.input.symbol_name(entity);
        let existing = self.ir.find_global(&name);
        if attributes.has(AttributeFlags::WEAKREF)
            || existing.is_some_and(|global| !self.check_undefined(global, self.unit.span(entity)))
        {
            return;
        }
        let ty = self.symbols().entity_type(entity);
        let kind = match (&attributes.values().alias, &attributes.values().ifunc) {
            (Some(target), _) => {
                if let Entity::Function(function) = entity {
                    self.symbols().declare_as_alias(target, function);
                }
                GlobalKind::Alias { target: self.alias_target(target, ty) }
            }
            (_, Some(resolver)) => {
                GlobalKind::IndirectFunction { resolver: self.alias_target(resolver, ir::Type::VOID) }
            }
            _ => return,
        };
        let global = match self.ir.find_global(&name) {
            Some(global) => {
                self.redeclare(global, ty, kind);
                global
            }
            None => self.ir.add_global(&name, ty, kind),
        };
        self.symbols().set_definition_linkage(global, entity);
        self.place_definition(global, entity);
        if let Entity::Variable(variable) = entity {
            self.ir[global].thread_local = self.symbols().thread_local_mode(variable);
            if let Some(mut debug) = self.debug_info() {
                debug.note_alias(variable);
            }
        }
        self.definitions.aliases.push(global);
    }

    /// Reports each alias that does not lead to a definition in this unit.
    pub(super) fn check_aliases(&mut self) {
        let mut chain_ends = FxHashMap::default();
        for index in 0..self.definitions.aliases.len() {
            let alias = self.definitions.aliases[index];
            let is_ifunc = matches!(self.ir[alias].kind, GlobalKind::IndirectFunction { .. });
            let problem = match self.final_target(alias, &mut chain_ends).map(|target| (target, &self.ir[target])) {
                _ if is_ifunc && self.input.target.object_format != ObjectFormat::Elf => {
                    "is not supported on this target"
                }
                None => "definition is part of a cycle",
                Some((_, target)) if target.linkage == Linkage::Common => "cannot point to a common symbol",
                Some((_, target)) if is_ifunc && (target.is_declaration() || target.as_function().is_none()) => {
                    "must point to a defined function"
                }
                Some((_, target)) if target.is_declaration() => "must point to a defined variable or function",
                Some((_, target)) if is_ifunc && self.ir.types.signature(target.value_type).result != ir::Type::PTR => {
                    "resolver function must return a pointer"
                }
                Some((target, _)) => {
                    self.settle_alias(alias, target);
                    continue;
                }
            };
            let message = format!("{} {problem}", if is_ifunc { "ifunc" } else { "alias" });
            self.diagnostics.report(Diagnostic::error(self.ir[alias].span, message));
        }
    }

    fn settle_alias(&mut self, alias: GlobalId, target: GlobalId) {
        let is_via_weak_alias = self.direct_target(alias).is_some_and(|next| self.ir[next].linkage.is_interposable());
        let address = self.ir[target].address();
        match &mut self.ir[alias].kind {
            // LLVM does not allow an alias of an alias that the linker could replace.
            GlobalKind::Alias { target } if is_via_weak_alias => *target = address,
            // A resolver runs before any sanitizer is ready.
            GlobalKind::IndirectFunction { .. } => {
                let old = self.ir.function_attributes(target);
                let new =
                    self.ir.attributes.change_function(old, |set| set.add(Attribute::DisableSanitizerInstrumentation));
                self.ir.set_function_attributes(target, new);
            }
            _ => {}
        }
    }

    /// What is at the end of a chain of aliases, unless the chain is a cycle. `ends` has the answers for known links.
    fn final_target(&self, alias: GlobalId, ends: &mut FxHashMap<GlobalId, Option<GlobalId>>) -> Option<GlobalId> {
        let mut links = Vec::new();
        let mut end = self.direct_target(alias);
        while let Some(link) = end
            && matches!(self.ir[link].kind, GlobalKind::Alias { .. })
        {
            if let Some(&known) = ends.get(&link) {
                end = known;
                break;
            }
            // Meeting this link again before its end is known means a cycle.
            ends.insert(link, None);
            links.push(link);
            end = self.direct_target(link);
        }
        ends.extend(links.into_iter().map(|link| (link, end)));
        end.filter(|&end| end != alias)
    }

    fn direct_target(&self, global: GlobalId) -> Option<GlobalId> {
        match self.ir[global].kind {
            GlobalKind::Alias { target } | GlobalKind::IndirectFunction { resolver: target } => {
                self.ir.as_global(target)
            }
            _ => None,
        }
    }

    fn alias_target(&mut self, name: &str, ty: ir::Type) -> ir::Constant {
        let global = self.ir.find_global(name).unwrap_or_else(|| self.symbols().declare_untyped(name, ty));
        self.ir[global].address()
    }
}
