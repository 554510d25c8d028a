//! Lowers a function as soon as it has been analyzed, while later ones are still being parsed.
//!
//! Clang's order of definitions is known only at the end of the unit. But a body is nearly always the same wherever it
//! comes, and only leaves different traces in the module: it declares what it is the first to use.
//!
//! ```text
//! static void a(void) { puts("x"); }         lowered first; it uses `puts`, then "x"
//! int main(void) { puts("y"); a(); }         lowered second; it uses `puts`, "y" and `a`
//! ```
//!
//! So the bodies are built in a provisional module, which records their uses, and go to the sink. At the end the unit is
//! emitted as always, except that such a function has its uses replayed in place of being lowered. Here `main` comes
//! first, so "y" becomes `@.str` and "x" becomes `@.str.1`.
//!
//! | If | Then |
//! |---|---|
//! | the function names something that may yet change, or its body comes to depend on the order | it is left for the end |
//! | it may be inlined, or names a function that may be | its body is held back from the sink, for the inliner |
//! | a later declaration changes what a finished body relied on | the unit is compiled again, without any of this |

use std::mem;

use super::BodySink;
use crate::ir::{self, Attribute, GlobalId};
use crate::lower::input::Input;
use crate::lower::types::TypeUse;
use crate::lower::{ModuleLowering, Progress};
use crate::options::{CodeOptions, DebugInfo};
use crate::sema::tree::{AttributeFlags, Entity, ExprKind, Function, FunctionDefinition, FunctionId, Storage, Unit};
use crate::sema::types::Type;
use crate::source::{Diagnostics, SourceMap};
use crate::support::table::{Id, SideTable};

/// These make a symbol's address uncertain, or stand for another symbol.
const INDIRECT: AttributeFlags = AttributeFlags::WEAK.union(AttributeFlags::WEAKREF).union(AttributeFlags::WEAK_IMPORT);

/// The functions that have been lowered so far.
#[derive(Default)]
pub(crate) struct EarlyLowering {
    progress: Option<Progress>,
    bodies: EarlyBodies,
    /// A program that has one `always_inline` function often has more, whose prototypes do not say so.
    expects_always_inline: bool,
}

#[derive(Default)]
pub(super) struct EarlyBodies {
    of: SideTable<FunctionId, Box<EarlyBody>>,
    /// A replay has found that its body would now come out differently.
    is_outdated: bool,
}

pub(super) struct EarlyBody {
    /// There is none if it has gone to the sink.
    held: Option<Box<ir::Body>>,
    types: Box<[TypeUse]>,
    globals: Box<[GlobalUse]>,
    widest_vector: u64,
}

struct GlobalUse {
    global: GlobalId,
    /// A literal, a `static` local and an intrinsic have none: they are the same whoever uses them first.
    entity: Option<Entity>,
    callee: Option<Callee>,
}

/// What a call reads from the declaration of its function.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Callee {
    ty: ir::Type,
    never_returns: bool,
}

impl Callee {
    fn of(module: &ir::Module, global: GlobalId) -> Option<Callee> {
        module[global].as_function()?;
        Some(Callee { ty: module[global].value_type, never_returns: module.function_has(global, Attribute::NoReturn) })
    }
}

impl EarlyLowering {
    /// Debug information, the names of values and which calls can unwind depend on the order throughout. Promotion
    /// needs the finished function.
    pub fn suits(options: &CodeOptions) -> bool {
        options.debug_info == DebugInfo::None && !options.value_names && !options.exceptions && !options.ssa
    }

    /// Must be told of each function as it is defined, whether or not that is to be tried.
    pub fn note_definition(&mut self, function: &Function, sources: &SourceMap) {
        self.expects_always_inline |=
            function.attributes.has(AttributeFlags::ALWAYS_INLINE) && !sources.is_in_system_header(function.span.start);
    }

    /// Tries a function of a unit that has had no errors. Returns whether its tree is no longer needed.
    pub fn lower(
        &mut self,
        mut input: Input,
        id: FunctionId,
        mut errors: Diagnostics,
        sink: &mut dyn BodySink,
    ) -> bool {
        let Some(definition) = &input.unit[id].definition else { return false };
        if !can_be_lowered_early(&input, id, definition) {
            return false;
        }
        input.viewpoint = definition.viewpoint;
        let progress = self.progress.take().unwrap_or_else(|| Progress::provisional(&input));
        let mut lowering = ModuleLowering::resume(input, &mut errors, progress);
        let body = lowering.lower_early(id, definition, self.expects_always_inline, sink);
        self.progress = Some(lowering.suspend());
        let Some(body) = body else { return false };
        self.bodies.of.insert(id, body);
        true
    }

    /// Makes the rest of the module. There is none if a body that `sink` has is outdated.
    pub fn finish(
        self,
        input: Input,
        diagnostics: &mut Diagnostics,
        sink: &mut (dyn BodySink + 'static),
    ) -> Option<ir::Module> {
        if self.progress.is_some() && has_changed_symbol(input.unit) {
            return None;
        }
        let progress = self.progress.map_or_else(|| Progress::new(&input), |progress| progress.settled(&input));
        let mut lowering = ModuleLowering::resume(input, diagnostics, progress);
        lowering.definitions.early = self.bodies;
        lowering.stream_to(sink);
        lowering.emit_unit();
        lowering.ir.types.spell_again();
        if lowering.definitions.early.is_outdated { None } else { Some(lowering.ir.builder.module) }
    }
}

/// An inline function is left too, since most of those are never used.
fn can_be_lowered_early(input: &Input, id: FunctionId, definition: &FunctionDefinition) -> bool {
    let unit = input.unit;
    let function = &unit[id];
    if function.is_inline()
        || function.attributes.has(AttributeFlags::FLATTEN)
        || function.attributes.values().asm_label.is_some()
        || !is_settled_function(input, id, definition.ty)
    {
        return false;
    }
    let expressions =
        &unit.expressions.rows()[definition.expressions.start.index()..definition.expressions.end.index()];
    expressions.iter().all(|expr| match expr.kind {
        ExprKind::Function(function) => is_settled_function(input, function, expr.ty),
        ExprKind::Variable(variable) if unit[variable].storage == Storage::Global => {
            let variable = &unit[variable];
            // A deferred definition sees the value that a constant gets later.
            let may_get_value = variable.ty.is_const() && variable.initializer.is_none();
            let is_known = unit.types.is_complete(expr.ty) && !(may_get_value && definition.viewpoint.is_deferred());
            is_known
                && !variable.is_thread_local
                && !variable.attributes.has(INDIRECT)
                && !variable.attributes.is_alias()
        }
        ExprKind::LabelAddress(_) | ExprKind::Error => false,
        _ => true,
    })
}

/// `ty` is the function's type where it is named.
fn is_settled_function(input: &Input, id: FunctionId, ty: Type) -> bool {
    let function = &input.unit[id];
    let has_prototype = input.types.signature(ty).is_some_and(|signature| signature.has_prototype);
    (has_prototype || function.builtin.is_some_and(|builtin| !builtin.is_library()))
        && !function.attributes.has(INDIRECT)
        && !function.attributes.is_alias()
        && !input.is_inline_builtin(id)
}

fn may_be_inlined(input: &Input, function: &Function, expects_always_inline: bool) -> bool {
    let is_to_come = || function.definition.is_none() && !input.sources.is_in_system_header(function.span.start);
    function.attributes.has(AttributeFlags::ALWAYS_INLINE) || expects_always_inline && is_to_come()
}

/// Whether something that had been named became weak, an alias or another symbol.
fn has_changed_symbol(unit: &Unit) -> bool {
    unit.changed_attributes().any(|(before, after)| {
        before.flags & INDIRECT != after.flags & INDIRECT
            || before.is_alias() != after.is_alias()
            || before.values().asm_label != after.values().asm_label
    })
}

impl ModuleLowering<'_> {
    fn lower_early(
        &mut self,
        id: FunctionId,
        definition: &FunctionDefinition,
        expects_always_inline: bool,
        sink: &mut dyn BodySink,
    ) -> Option<Box<EarlyBody>> {
        let abi = self.type_lowering().definition_abi(definition.ty);
        let function = self.symbols().global_of_function(id, definition.ty);
        let fits = self.ir[function].is_declaration() && self.ir[function].value_type == abi.ir_type;
        let widest_vector = if fits { Some(self.emit_body(id, function, &abi)) } else { None };

        let types = self.lowered_types.take_uses();
        let globals = self.ir.take_uses();
        let is_in_lists = mem::take(&mut self.definitions.lists) != Default::default();
        let (Some(widest_vector), Some(types), Some(globals)) = (widest_vector, types, globals) else {
            self.ir.abandon_function();
            return None;
        };
        if is_in_lists || !self.diagnostics.reported().is_empty() {
            self.ir.abandon_function();
            return None;
        }
        let describe = |global| GlobalUse {
            global,
            entity: self.symbol_table.named_by.get(global).copied(),
            callee: Callee::of(&self.ir, global),
        };
        let globals: Box<[GlobalUse]> = globals.into_iter().map(describe).collect();
        let concerns_inliner = |used: &GlobalUse| match used.entity {
            Some(Entity::Function(id)) => may_be_inlined(&self.input, &self.unit[id], expects_always_inline),
            _ => false,
        };
        let mut held = None;
        if self.input.inlines() && globals.iter().any(concerns_inliner) {
            self.ir.hand_over_function(|_, body| held = Some(Box::new(body.take_copy())));
        } else {
            self.ir.hand_over_function(|module, body| sink.accept(module, function, body));
        }
        Some(Box::new(EarlyBody { held, types, globals, widest_vector }))
    }

    /// If the function was lowered early, does to the module what lowering it now would do, and returns what
    /// [`ModuleLowering::emit_body`] would.
    pub(super) fn replay_body(&mut self, id: FunctionId, function: GlobalId) -> Option<u64> {
        let body = self.definitions.early.of.slot(id).take()?;
        for used in body.types {
            self.type_lowering().replay(used);
        }
        for &GlobalUse { global, entity, callee } in &body.globals {
            match entity {
                Some(entity) => self.symbols().use_again(global, entity),
                None => self.ir.ensure_listed(global),
            }
            self.definitions.early.is_outdated |= Callee::of(&self.ir, global) != callee;
        }
        if let Some(held) = body.held {
            self.ir.begin_with_body(function, *held);
            return Some(body.widest_vector);
        }
        self.ir.begin_function(function);
        self.ir.hand_over_function(|_, _| {});
        let may_change = self.may_change_early_body(function, body.globals.iter().map(|used| used.global));
        self.definitions.early.is_outdated |= may_change;
        Some(body.widest_vector)
    }
}
