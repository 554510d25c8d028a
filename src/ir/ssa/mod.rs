//! Promotes allocas to registers, as LLVM's `mem2reg` pass does, and reports each step that it took.
//!
//! `variables` finds the allocas that are only loaded and stored. `shortcuts` settles those that need no phi. For
//! the others, `placement` puts a phi wherever two stores can meet and the value is still needed, and `renaming`
//! gives each load the value that reaches it. The order of all this shows in the text, so it is LLVM's order.
//!
//! In `int x = 1; if (c) x = 2; return x;` there are stores in the entry block and in the `then` block. The block after
//! the `if` is in the dominance frontier of the second and loads `x`, so it gets a phi. Renaming comes to that phi once
//! with 1 and once with 2, gives the phi to the load, and erases the load, the stores and the alloca.

mod dominators;
mod frontiers;
mod locations;
mod placement;
mod renaming;
mod shortcuts;
#[cfg(test)]
mod tests;
mod variables;

pub use dominators::Dominators;

use std::mem;

use smallvec::SmallVec;

use self::placement::Placer;
use super::{
    Attribute, BlockId, Body, Builder, GlobalId, InstructionId, Module, Operation, Origin, Reason, Type, Value,
};
use crate::support::table::SideTable;

/// What became of one function's allocas. Its ids hold both before and after the promotion.
#[derive(Debug, Default)]
pub struct Report {
    pub variables: Vec<Variable>,
    /// The value of each load, and of each phi that turned out to merge nothing.
    replacements: SideTable<InstructionId, Value>,
}

#[derive(Debug)]
pub struct Variable {
    pub alloca: InstructionId,
    pub ty: Type,
    /// Its loads and stores, in the order of the text.
    pub accesses: Vec<Access>,
    pub fate: Fate,
    /// Its address was kept in another variable, which had to be promoted first.
    pub was_pointed_to: bool,
    /// Users that only mark its lifetime.
    markers: Vec<InstructionId>,
    /// The `#dbg_declare` that names it.
    declaration: Option<InstructionId>,
}

#[derive(Clone, Copy, Debug)]
pub struct Access {
    pub instruction: InstructionId,
    pub block: BlockId,
    /// What a store writes. A load has nothing here.
    pub stored: Option<Value>,
}

#[derive(Debug)]
pub enum Fate {
    Stays {
        obstacle: Obstacle,
        user: InstructionId,
    },
    Unused,
    /// Its one store gives every load its value.
    SingleStore,
    /// All of its accesses are in one block, where each load follows a store.
    SingleBlock,
    /// These blocks are in the dominance frontier of a store or of a phi, in the order of the text.
    Renamed(Vec<Join>),
}

/// Why an alloca must stay in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Volatile,
    /// It is read or written as another type than its own.
    OtherType,
    AddressStored,
    AddressPassed,
    /// A `getelementptr` reaches into it.
    PartAddressed,
    AddressUsed,
}

#[derive(Debug)]
pub struct Join {
    pub block: BlockId,
    /// The nearest blocks with a store or a phi in whose frontier it lies.
    pub frontier_of: SmallVec<[BlockId; 4]>,
    /// None is placed where the variable is dead.
    pub phi: Option<InstructionId>,
}

/// Which functions to work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Those without `optnone`.
    Optimizable,
    All,
}

/// Promotes the allocas of each function, and hands its report to `receive`.
pub fn promote(module: Module, scope: Scope, mut receive: impl FnMut(GlobalId, Report)) -> Module {
    let functions: Vec<GlobalId> = module.functions().map(|(id, _)| id).collect();
    let mut builder = Builder::new(module, true);
    for function in functions {
        if builder[function].body().is_some()
            && (scope == Scope::All || !builder.function_has(function, Attribute::OptNone))
        {
            builder.reopen_function(function);
            receive(function, promote_body(&mut builder, function));
            builder.finish_function();
        }
    }
    builder.module
}

/// Promotes the allocas of the function being built, unless it has `optnone`.
pub fn promote_open_function(builder: &mut Builder, function: GlobalId) {
    if !builder.function_has(function, Attribute::OptNone) {
        // What is added here belongs to no line and to no floating-point mode.
        let fast_math = mem::take(&mut builder.fast_math);
        builder.debug_location = None;
        promote_body(builder, function);
        builder.fast_math = fast_math;
    }
}

fn promote_body(builder: &mut Builder, function: GlobalId) -> Report {
    sort_predecessors(&mut builder.body);
    let dominators = Dominators::of(&builder.body);
    let mut promoter = Promoter { builder, function, dominators, report: Report::default() };
    promoter.run();
    promoter.report
}

/// LLVM's pass works on text that was read back in, which leaves the edges to each block in the order of that text.
fn sort_predecessors(body: &mut Body) {
    for block in body.blocks.rows_mut() {
        block.users.clear();
    }
    let terminators: Vec<InstructionId> = body.blocks().filter_map(|block| body.terminator(block)).collect();
    for terminator in terminators {
        for successor in body.successors(terminator) {
            body.blocks[successor].users.push(terminator);
        }
    }
}

impl Report {
    /// What stands for `value` once the loads and the needless phis are gone.
    pub fn resolve(&self, mut value: Value) -> Value {
        while let Some(&replacement) = value.as_instruction().and_then(|id| self.replacements.get(id)) {
            value = replacement;
        }
        value
    }

    fn is_replaced(&self, instruction: InstructionId) -> bool {
        self.replacements.get(instruction).is_some()
    }
}

impl Variable {
    pub fn stores(&self) -> impl Iterator<Item = &Access> {
        self.accesses.iter().filter(|access| access.stored.is_some())
    }

    pub fn joins(&self) -> &[Join] {
        if let Fate::Renamed(joins) = &self.fate { joins } else { &[] }
    }

    /// Each phi that was placed for it, with its block.
    pub fn phis(&self) -> impl Iterator<Item = (BlockId, InstructionId)> {
        self.joins().iter().filter_map(|join| Some((join.block, join.phi?)))
    }
}

struct Promoter<'a> {
    builder: &'a mut Builder,
    function: GlobalId,
    dominators: Dominators,
    report: Report,
}

impl Promoter<'_> {
    /// Promoting a pointer can free the variable that it points to, so this goes on until nothing is left to promote.
    fn run(&mut self) {
        for round in 0.. {
            let (staying, mut promotable): (Vec<_>, Vec<_>) =
                variables::find(self.builder).into_iter().partition(|it| matches!(it.fate, Fate::Stays { .. }));
            let has_work = !promotable.is_empty();
            if has_work {
                for variable in &mut promotable {
                    variable.was_pointed_to = round > 0;
                }
                self.promote_all(promotable);
            }
            if !has_work || staying.iter().all(|variable| self.is_still_obstructed(variable)) {
                return self.report.variables.extend(staying);
            }
        }
    }

    fn is_still_obstructed(&self, variable: &Variable) -> bool {
        let Fate::Stays { obstacle, user } = variable.fate else { return false };
        let user = &self.builder.body[user];
        user.block.is_some() && (obstacle != Obstacle::PartAddressed || user.use_count() > 0)
    }

    fn promote_all(&mut self, mut variables: Vec<Variable>) {
        let first = self.report.variables.len();
        let mut placer = None;
        let mut index = 0;
        while let Some(variable) = variables.get_mut(index) {
            for marker in variable.markers.drain(..) {
                self.builder.erase(marker);
            }
            if let Some(fate) = self.take_shortcut(variable) {
                variable.fate = fate;
                // The last variable takes this one's turn, as in LLVM. That decides the order of a block's phis.
                self.report.variables.push(variables.swap_remove(index));
            } else {
                let placer = placer.get_or_insert_with(|| Placer::new(&self.builder.body, &self.dominators));
                variable.fate = Fate::Renamed(self.place_phis(placer, variable));
                index += 1;
            }
        }
        if !variables.is_empty() {
            self.rename(&variables);
        }
        self.report.variables.extend(variables);
        self.sweep(first);
    }

    /// Removes what is left of the variables from `first` on, and makes the users of their loads use the values.
    fn sweep(&mut self, first: usize) {
        let nowhere = self.builder.poison(Type::PTR).into();
        for variable in &self.report.variables[first..] {
            // Accesses remain only in blocks that cannot be reached.
            self.report.replacements.insert(variable.alloca, nowhere);
            // As in LLVM, a debugger is still told of a variable that is never used.
            if let Some(declaration) = variable.declaration
                && !matches!(variable.fate, Fate::Unused)
            {
                self.builder.erase(declaration);
            }
            self.builder.erase(variable.alloca);
        }
        let body = &mut self.builder.body;
        let report = &self.report;
        for id in body.instructions.ids() {
            if let Operation::DebugValue { value, .. } = &mut body[id].operation {
                *value = report.resolve(*value);
            } else if body[id].block.is_some() {
                let mut is_stale = false;
                body.for_each_operand(id, |operand| {
                    is_stale |= operand.as_instruction().is_some_and(|it| report.is_replaced(it))
                });
                if is_stale {
                    body.map_operands(id, |operand| report.resolve(operand));
                }
            }
        }
    }

    /// Erases a load or a phi whose result is known to be `value`.
    fn replace(&mut self, instruction: InstructionId, value: Value) {
        let mut value = self.report.resolve(value);
        if value == instruction.into() {
            // Only code that cannot be reached can store what it is about to load.
            let ty = self.builder.body[instruction].ty;
            value = self.builder.poison(ty).into();
        }
        self.report.replacements.insert(instruction, value);
        self.builder.erase(instruction);
    }

    fn erase_store(&mut self, variable: &Variable, store: InstructionId, value: Value) {
        self.add_debug_value(variable, value, store);
        self.builder.erase(store);
    }

    /// A variable that has lost its address needs a `#dbg_value` wherever its value changes.
    fn add_debug_value(&mut self, variable: &Variable, value: Value, before: InstructionId) {
        let declaration = variable.declaration.map(|id| self.builder.body[id].operation);
        if let Some(Operation::DebugRecord { is_indirect, subject, location, .. }) = declaration {
            self.position_for(variable, before);
            let location = self.builder.metadata.lineless(location);
            self.builder.insert(Operation::DebugValue { value, is_indirect, subject, location }, Type::VOID, "");
        }
    }

    /// Prepares to add an instruction that stands for the same source text as the variable's alloca.
    fn position_for(&mut self, variable: &Variable, before: InstructionId) {
        self.builder.origin = Origin { reason: Reason::default(), ..self.builder.body[variable.alloca].origin() };
        self.builder.position_before(before);
    }
}
