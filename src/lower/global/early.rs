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
//! | a later declaration changes what a finished body relied on | the unit is compiled again, without any of this |

use std::mem;

use super::BodySink;
use crate::ir::{self, Attribute, GlobalId};
use crate::lower::input::Input;
use crate::lower::types::TypeUse;
use crate::lower::{ModuleLowering, Progress};
use crate::options::{CodeOptions, DebugInfo};
use crate::sema::tree::{AttributeFlags, Entity, ExprKind, FunctionDefinition, FunctionId, Storage, Unit};
use crate::sema::types::Type;
use crate::source::Diagnostics;
use crate::support::table::{Id, SideTable};

/// These make a symbol's address uncertain, or stand for another symbol.
const INDIRECT: AttributeFlags = AttributeFlags::WEAK.union(AttributeFlags::WEAKREF).union(AttributeFlags::WEAK_IMPORT);

/// The functions that have been lowered so far.
#[derive(Default)]
pub(crate) struct EarlyLowering {
    progress: Option<Progress>,
    bodies: EarlyBodies,
}

#[derive(Default)]
pub(super) struct EarlyBodies {
    of: SideTable<FunctionId, Box<EarlyBody>>,
    /// A replay has found that its body would now come out differently.
    is_outdated: bool,
}

/// What is left of a body that has gone to the sink.
pub(super) struct EarlyBody {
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

    /// Tries a function of a unit that has had no errors. Returns whether `sink` got its body.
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
        let body = lowering.lower_early(id, definition, sink);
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
    let is_inlined = function.attributes.has(AttributeFlags::ALWAYS_INLINE) && input.inlines();
    (has_prototype || function.builtin.is_some_and(|builtin| !builtin.is_library()))
        && !function.attributes.has(INDIRECT)
        && !function.attributes.is_alias()
        && !is_inlined
        && !input.is_inline_builtin(id)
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
        self.ir.hand_over_function(|module, body| sink.accept(module, function, body));
        let describe = |global| GlobalUse {
            global,
            entity: self.symbol_table.named_by.get(global).copied(),
            callee: Callee::of(&self.ir, global),
        };
        Some(Box::new(EarlyBody { types, globals: globals.into_iter().map(describe).collect(), widest_vector }))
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
        self.ir.begin_function(function);
        self.ir.hand_over_function(|_, _| {});
        let may_change = self.may_change_early_body(function, body.globals.iter().map(|used| used.global));
        self.definitions.early.is_outdated |= may_change;
        Some(body.widest_vector)
    }
}
