//! Inlines `always_inline` functions. It is the one pass of LLVM's that changes clang's output at `-O0`.
//!
//! Callees are taken in the order of the module, and the calls to each from the newest to the oldest, because that
//! order shows in the names and in the order of the allocas. Each call goes through these steps:
//!
//! | File | Does |
//! |---|---|
//! | `copy` | copies the blocks that can be reached to the end of the caller, folding constants on the way |
//! | `simplify` | replaces each instruction whose result is already at hand |
//! | `prune` | folds the branches that this has decided, erases dead blocks and merges straight runs |
//! | `alias_scopes`, `locations` | keep what `restrict` promised, and the callee's frame for a debugger |
//! | `unwinding` | leads the copy's exceptions to the landing pad of an `invoke` |
//! | `splice` | runs those, moves the allocas to the caller's entry, and puts the blocks in the call's place |

mod alias_scopes;
mod copy;
mod locations;
mod prune;
mod simplify;
mod splice;
mod unwinding;

use std::mem;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Attribute, Body, Builder, GlobalId, GlobalKind, Instruction, InstructionId, Intrinsic, Linkage, Module, Operation,
    TailKind, Value, Variable,
};

/// Functions that each call the next twice double in size at every step. Calls beyond this many copied instructions are
/// left for LLVM to inline.
const BUDGET: usize = 2_000_000;

/// A call, in the function that holds it.
type CallSite = (GlobalId, InstructionId);

impl Builder {
    /// `definitions` are all the functions that have a body, in the order in which they were built.
    pub fn inline_required_calls(&mut self, definitions: &[GlobalId]) {
        if !self.requires_inlining() {
            return;
        }
        let mut inliner =
            Inliner { builder: self, calls: FxHashMap::default(), referenced: FxHashSet::default(), budget: BUDGET };
        inliner.find_uses(definitions);
        let functions: Vec<GlobalId> = inliner.builder.functions().map(|(id, _)| id).collect();
        for callee in functions {
            inliner.inline_calls_to(callee);
        }
    }

    /// Marks the function being built `nounwind` if no exception can leave it.
    pub fn infer_nounwind(&mut self, function: GlobalId) {
        let body = &self.body;
        let may_unwind = |id: InstructionId| match body[id].operation {
            Operation::Call { .. } => !self.call_has(&body[id], Attribute::NoUnwind),
            operation => matches!(operation, Operation::Resume { .. }),
        };
        if !body.all_instructions().any(may_unwind) {
            let old = self.function_attributes(function);
            let new = self.attributes.change_function(old, |set| set.add(Attribute::NoUnwind));
            self.set_function_attributes(function, new);
        }
    }
}

struct Inliner<'a> {
    builder: &'a mut Builder,
    /// The direct calls to each function, oldest first.
    calls: FxHashMap<GlobalId, Vec<CallSite>>,
    /// The globals that are used in any other way.
    referenced: FxHashSet<GlobalId>,
    budget: usize,
}

impl Inliner<'_> {
    fn find_uses(&mut self, definitions: &[GlobalId]) {
        let module = &self.builder.module;
        let mut note_reference = |global| {
            self.referenced.insert(global);
        };
        for (_, global) in module.globals() {
            if let GlobalKind::Variable(Variable { initializer: Some(value), .. })
            | GlobalKind::Alias { target: value }
            | GlobalKind::IndirectFunction { resolver: value } = global.kind
            {
                module.for_each_global_in(value, &mut note_reference);
            }
        }
        for &caller in definitions {
            let Some(body) = module[caller].body() else { continue };
            for (id, instruction) in body.instructions.iter() {
                if instruction.block.is_none() {
                    continue;
                }
                let mut operands = body.operands(id);
                if let Some(callee) = module.direct_callee(instruction) {
                    self.calls.entry(callee).or_default().push((caller, id));
                    operands.next();
                }
                for constant in operands.filter_map(Value::as_constant) {
                    module.for_each_global_in(constant, &mut note_reference);
                }
            }
        }
    }

    fn inline_calls_to(&mut self, callee: GlobalId) {
        let module = &self.builder.module;
        let is_always_inline = module.function_has(callee, Attribute::AlwaysInline);
        let mut required = Vec::new();
        let mut is_still_used = self.referenced.contains(&callee);
        for (caller, call) in self.calls.remove(&callee).unwrap_or_default() {
            // The caller may have been erased since, or the call pruned.
            let Some(body) = module[caller].body() else { continue };
            if body[call].block.is_none() {
                continue;
            }
            let site_has = |attribute| module.call_site_has(&body[call], attribute);
            let is_strict = |function| module.function_has(function, Attribute::StrictFp);
            let is_possible = !site_has(Attribute::NoInline) && (is_strict(caller) || !is_strict(callee));
            if (is_always_inline || site_has(Attribute::AlwaysInline)) && is_possible {
                required.push((caller, call));
            } else {
                is_still_used = true;
            }
        }
        if required.is_empty() && !is_always_inline || !module.can_be_inlined(callee) {
            return;
        }
        let Some(body) = module[callee].body().cloned() else { return };
        let Some(rest) = self.budget.checked_sub(body.size() * required.len()) else { return };
        self.budget = rest;
        for site in required.into_iter().rev() {
            self.inline_call(site, callee, &body);
        }
        let is_discardable = matches!(self.builder[callee].linkage, Linkage::Internal | Linkage::AvailableExternally);
        if is_always_inline && is_discardable && !is_still_used {
            self.builder.delete_body(callee);
            self.builder.erase_global(callee);
        }
    }

    fn inline_call(&mut self, (caller, call): CallSite, callee: GlobalId, body: &Body) {
        self.builder.reopen_function(caller);
        for copy in splice::inline_call(self.builder, call, callee, body) {
            if let Some(target) = self.builder.direct_callee(&self.builder.body[copy]) {
                self.calls.entry(target).or_default().push((caller, copy));
            }
        }
        self.builder.finish_function();
        self.builder.inherit_vector_width(caller, callee);
    }
}

impl Module {
    fn requires_inlining(&self) -> bool {
        self.attributes.sets().any(|set| set.has(Attribute::AlwaysInline))
    }

    /// The function that a call names, if the call has that function's own type.
    fn direct_callee(&self, call: &Instruction) -> Option<GlobalId> {
        let callee = self.callee(call)?;
        (self[callee].value_type == call.operation.as_call()?.function_type).then_some(callee)
    }

    fn call_site_has(&self, call: &Instruction, attribute: Attribute) -> bool {
        call.operation.as_call().is_some_and(|call| self.attributes.of_function(call.attributes).has(attribute))
    }

    /// Whether the call or the function that it names has the attribute.
    fn call_has(&self, call: &Instruction, attribute: Attribute) -> bool {
        self.call_site_has(call, attribute)
            || self.direct_callee(call).is_some_and(|callee| self.function_has(callee, attribute))
    }

    /// A function cannot be inlined if it calls itself or depends on having a frame or labels of its own.
    fn can_be_inlined(&self, function: GlobalId) -> bool {
        let Some(body) = self[function].body() else { return false };
        let returns_twice = self.function_has(function, Attribute::ReturnsTwice);
        let mut has_return = false;
        for id in body.all_instructions() {
            let is_obstacle = match body[id].operation {
                Operation::IndirectBranch { .. } => true,
                Operation::Return { .. } => mem::replace(&mut has_return, true),
                Operation::Call { call, tail, .. } => {
                    self.direct_callee(&body[id]) == Some(function)
                        || tail == TailKind::MustTail
                        || self.called_intrinsic(&call) == Some(Intrinsic::VaStart)
                        || !returns_twice && self.call_has(&body[id], Attribute::ReturnsTwice)
                }
                Operation::Invoke { .. } => self.direct_callee(&body[id]) == Some(function),
                _ => false,
            };
            if is_obstacle {
                return false;
            }
        }
        !body.has_block_addresses()
    }

    fn inherit_vector_width(&mut self, caller: GlobalId, callee: GlobalId) {
        const KEY: &str = "min-legal-vector-width";
        let width = |function| {
            let text = self.attributes.of_function(self.function_attributes(function)).strings.get(KEY)?;
            text.parse::<u64>().ok()
        };
        if let (Some(own), Some(wanted)) = (width(caller), width(callee))
            && own < wanted
        {
            let old = self.function_attributes(caller);
            let new = self.attributes.change_function(old, |set| set.add_string(KEY, &wanted.to_string()));
            self.set_function_attributes(caller, new);
        }
    }
}
