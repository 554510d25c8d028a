//! Inlines `always_inline` functions. It is the one pass of LLVM's that changes clang's output at `-O0`.
//!
//! Callees are taken in the order of the module, and the calls to each from the newest to the oldest, because that
//! order shows in the names and in the order of the allocas.

mod alias_scopes;
mod copy;
mod locations;
mod prune;
mod simplify;
mod splice;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Attribute, Body, Builder, Call, GlobalId, GlobalKind, InstructionId, Intrinsic, Linkage, Module, Operation,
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
        functions.into_iter().for_each(|callee| inliner.inline_calls_to(callee));
    }

    /// Marks the function being built `nounwind` if all of its calls are.
    pub fn infer_nounwind(&mut self, function: GlobalId) {
        let body = &self.body;
        let may_unwind =
            |id: InstructionId| body[id].operation.as_call().is_some() && !self.call_has(body, id, Attribute::NoUnwind);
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
        for (_, global) in module.globals() {
            let value = match global.kind {
                GlobalKind::Variable(ref variable) => variable.initializer,
                GlobalKind::Alias { target } | GlobalKind::IndirectFunction { resolver: target } => Some(target),
                GlobalKind::Function(_) => None,
            };
            value
                .into_iter()
                .for_each(|value| module.for_each_global_in(value, &mut |used| _ = self.referenced.insert(used)));
        }
        for (caller, body) in definitions.iter().filter_map(|&caller| Some((caller, module[caller].body()?))) {
            for id in body.instructions.ids().filter(|&id| body[id].block.is_some()) {
                let callee = body[id].operation.as_call().and_then(|call| module.direct_callee(call));
                callee.into_iter().for_each(|callee| self.calls.entry(callee).or_default().push((caller, id)));
                let mut skips_callee = callee.is_some();
                body.for_each_operand(id, |operand| {
                    if let (false, Some(constant)) = (std::mem::take(&mut skips_callee), operand.as_constant()) {
                        module.for_each_global_in(constant, &mut |used| _ = self.referenced.insert(used));
                    }
                });
            }
        }
    }

    fn inline_calls_to(&mut self, callee: GlobalId) {
        let module = &self.builder.module;
        let is_live = |&(caller, call): &CallSite| module[caller].body().is_some_and(|body| body[call].block.is_some());
        let sites = self.calls.remove(&callee).unwrap_or_default();
        let is_always_inline = module.function_has(callee, Attribute::AlwaysInline);
        let (required, others): (Vec<_>, Vec<_>) = sites.into_iter().filter(is_live).partition(|&(caller, call)| {
            let has = |attribute| module[caller].body().is_some_and(|body| module.call_site_has(body, call, attribute));
            (is_always_inline || has(Attribute::AlwaysInline)) && !has(Attribute::NoInline)
        });
        if required.is_empty() && !is_always_inline || !module.can_be_inlined(callee) {
            return;
        }
        let Some(body) = module[callee].body().cloned() else { return };
        let Some(rest) = self.budget.checked_sub(body.instructions.len() * required.len()) else { return };
        self.budget = rest;
        for (caller, call) in required.into_iter().rev() {
            self.builder.reopen_function(caller);
            for copied in splice::inline_call(self.builder, call, callee, &body) {
                let target =
                    self.builder.body[copied].operation.as_call().and_then(|call| self.builder.direct_callee(call));
                target.into_iter().for_each(|target| self.calls.entry(target).or_default().push((caller, copied)));
            }
            self.builder.finish_function();
            self.builder.inherit_vector_width(caller, callee);
        }
        let is_discardable = matches!(self.builder[callee].linkage, Linkage::Internal | Linkage::AvailableExternally);
        if is_always_inline && is_discardable && others.is_empty() && !self.referenced.contains(&callee) {
            self.builder[callee].kind = GlobalKind::Function(Default::default());
            self.builder.erase_global(callee);
        }
    }
}

impl Module {
    fn requires_inlining(&self) -> bool {
        self.attributes.sets().any(|set| set.has(Attribute::AlwaysInline))
    }

    /// The function that a call names, if the call has that function's own type.
    fn direct_callee(&self, call: &Call) -> Option<GlobalId> {
        self.as_global(call.callee).filter(|&callee| self[callee].value_type == call.function_type)
    }

    fn call_site_has(&self, body: &Body, call: InstructionId, attribute: Attribute) -> bool {
        let call = body[call].operation.as_call();
        call.is_some_and(|call| self.attributes[self.attributes[call.attributes].function].has(attribute))
    }

    /// Whether the call or the function that it names has the attribute.
    fn call_has(&self, body: &Body, call: InstructionId, attribute: Attribute) -> bool {
        let callee = body[call].operation.as_call().and_then(|call| self.direct_callee(call));
        self.call_site_has(body, call, attribute) || callee.is_some_and(|callee| self.function_has(callee, attribute))
    }

    /// A function cannot be inlined if it calls itself or depends on having a frame or labels of its own.
    fn can_be_inlined(&self, function: GlobalId) -> bool {
        let Some(body) = self[function].body() else { return false };
        let is_obstacle = |id: InstructionId| match body[id].operation {
            Operation::IndirectBranch { .. } => true,
            Operation::Call { call, tail, .. } => {
                let callee = self.direct_callee(&call);
                callee == Some(function)
                    || tail == super::TailKind::MustTail
                    || self.called_intrinsic(&call) == Some(Intrinsic::VaStart)
                    || self.call_has(body, id, Attribute::ReturnsTwice)
                        && !self.function_has(function, Attribute::ReturnsTwice)
            }
            _ => false,
        };
        let return_count =
            body.all_instructions().filter(|&id| matches!(body[id].operation, Operation::Return { .. })).count();
        return_count <= 1 && !body.has_block_addresses() && !body.all_instructions().any(is_obstacle)
    }

    fn inherit_vector_width(&mut self, caller: GlobalId, callee: GlobalId) {
        const KEY: &str = "min-legal-vector-width";
        let width = |function| {
            let set = &self.attributes[self.attributes[self.function_attributes(function)].function];
            set.strings.get(KEY).and_then(|width| width.parse::<u64>().ok())
        };
        if let Some(wider) = width(callee).filter(|&wider| width(caller).is_some_and(|own| own < wider)) {
            let old = self.function_attributes(caller);
            let new = self.attributes.change_function(old, |set| set.add_string(KEY, &wider.to_string()));
            self.set_function_attributes(caller, new);
        }
    }
}
