//! Pairs the instructions that the reader sees with those that the machine runs.
//!
//! The machine's IR also marks lifetimes and states facts, and leaves scopes through cleanup blocks. Both are lowered
//! from the same tree, so an instruction's *twin* is the one with the same subject, reason and kind:
//!
//! ```text
//! shown                            run
//!                                  call void @llvm.lifetime.start(i64 4, ptr %i)
//! store i32 0, ptr %i       <->    store i32 0, ptr %i
//! br label %for.cond               br label %for.cond
//! %0 = load i32, ptr %i     <->    %0 = load i32, ptr %i
//! ```
//!
//! Jumps and phis have no twins, since the blocks differ. In SSA form the promoted loads and stores are not shown.

use std::mem::{Discriminant, discriminant};

use rustc_hash::FxHashMap;

use crate::explain::Program;
use crate::ir::{BlockId, Body, GlobalId, Instruction, InstructionId, Module, Operation};
use crate::lower::emit::fact::Fact;
use crate::lower::reason::{Reason, Subject};
use crate::sema::tree::{Local, StmtKind, Storage, VariableId};
use crate::support::table::SideTable;

/// By the function that the machine runs.
pub struct Routes(SideTable<GlobalId, Route>);

pub struct Route {
    /// In the module that is shown.
    pub function: GlobalId,
    /// Its number among that module's functions.
    pub index: usize,
    /// By the instruction that is shown.
    pub twins: SideTable<InstructionId, InstructionId>,
    /// By the instruction that is run.
    pub shown: SideTable<InstructionId, InstructionId>,
    /// The line of each instruction at which a step by lines can stop.
    pub lines: SideTable<InstructionId, u32>,
    /// Where each block stands in the text.
    pub order: SideTable<BlockId, usize>,
    /// The variables that the function's outermost block declares.
    pub outermost: Vec<VariableId>,
}

type Kind = (Option<(u32, u8)>, Discriminant<Operation>);

impl Routes {
    /// `shown` is the module of `program`, or that in SSA form.
    pub fn new(run: &Module, shown: &Module, program: &Program) -> Result<Routes, String> {
        let indices: FxHashMap<GlobalId, usize> = shown.functions().map(|(id, _)| id).zip(0..).collect();
        let mut routes = SideTable::default();
        for (id, global) in run.globals() {
            let Some(run_body) = global.body() else { continue };
            let find = || {
                let function = shown.find_global(global.name())?;
                Some((function, program.module[function].body()?, shown[function].body()?))
            };
            let (function, memory_body, body) = find().ok_or_else(|| format!("`{}` cannot be shown", global.name()))?;
            let mut route = Route {
                function,
                index: indices[&function],
                twins: SideTable::default(),
                shown: SideTable::default(),
                lines: SideTable::default(),
                order: SideTable::default(),
                outermost: outermost_variables(program, function).unwrap_or_default(),
            };
            route.pair(&by_kind(program.module, memory_body), &by_kind(run, run_body), body);
            route.survey(program, body);
            routes.insert(id, route);
        }
        Ok(Routes(routes))
    }

    pub fn of(&self, run_function: GlobalId) -> &Route {
        self.0.get(run_function).expect("each function with a body has a route")
    }

    /// The first line from `line` on at which a run can stop.
    pub fn next_line_with_code(&self, shown: &Module, run: &Module, line: u32) -> Option<u32> {
        let routes = run.functions().filter_map(|(id, _)| self.0.get(id));
        let lines = routes.flat_map(|route| {
            let instructions = shown[route.function].body().into_iter().flat_map(Body::all_instructions);
            instructions.filter_map(|id| route.lines.get(id).copied())
        });
        lines.filter(|&other| other >= line).min()
    }
}

impl Route {
    /// Promotion keeps the ids of the memory form, and takes some instructions out of their blocks.
    fn pair(&mut self, memory: &Groups, run: &Groups, shown: &Body) {
        for (kind, group) in memory {
            let Some(twins) = run.get(kind).filter(|twins| twins.len() == group.len()) else { continue };
            for (&id, &twin) in group.iter().zip(twins).filter(|&(&id, _)| shown[id].block().is_some()) {
                self.twins.insert(id, twin);
                self.shown.insert(twin, id);
            }
        }
    }

    fn survey(&mut self, program: &Program, body: &Body) {
        for (position, block) in body.blocks().enumerate() {
            self.order.insert(block, position);
        }
        for id in body.all_instructions() {
            *self.lines.slot(id) = line_of(program, self.function, &body[id]);
        }
    }
}

type Groups = FxHashMap<Kind, Vec<InstructionId>>;

fn by_kind(module: &Module, body: &Body) -> Groups {
    let mut groups = Groups::default();
    for id in body.all_instructions() {
        let instruction = &body[id];
        let is_fact = module.callee(instruction).is_some_and(|it| Fact::of_function(module[it].name()).is_some());
        let origin = match instruction.operation {
            _ if is_fact => continue,
            Operation::Branch { .. } | Operation::Phi { .. } => continue,
            // Which `return` it is made for depends on whether there are cleanups.
            Operation::Return { .. } => None,
            // The machine has one instruction for all of `va_arg`, and its own numbers for the ways out of a scope.
            _ if matches!(Reason::of(instruction), Reason::VariadicArgument | Reason::CleanupDestination) => continue,
            _ => Some((instruction.subject, instruction.reason.0)),
        };
        groups.entry((origin, discriminant(&instruction.operation))).or_default().push(id);
    }
    groups
}

fn outermost_variables(program: &Program, function: GlobalId) -> Option<Vec<VariableId>> {
    let unit = program.unit;
    let definition = unit[program.function_of(function)?].definition.as_ref()?;
    let StmtKind::Block { items, .. } = unit[definition.body].kind else { return None };
    let mut variables = Vec::new();
    for &item in &unit[items] {
        let StmtKind::Declaration(locals) = unit[item].kind else { continue };
        for local in &unit[locals] {
            if let &Local::Variable(variable) = local {
                variables.push(variable);
            }
        }
    }
    Some(variables)
}

/// Whether it is a `ret`, or loads the function's result for one.
fn is_leaving(instruction: &Instruction) -> bool {
    match instruction.operation {
        Operation::Return { .. } => true,
        Operation::Load { .. } => Subject::of(instruction) == Subject::Function,
        _ => false,
    }
}

/// What only prepares a call, or leads from one statement to the next, belongs to no line.
fn line_of(program: &Program, function: GlobalId, instruction: &Instruction) -> Option<u32> {
    let (file, offset) = match (instruction.operation, Subject::of(instruction)) {
        (Operation::Alloca { count: None, .. } | Operation::Phi { .. }, _) => return None,
        (Operation::Branch { .. }, _) if Reason::of(instruction) != Reason::Jump => return None,
        (_, Subject::Variable(variable)) if program.unit[variable].storage == Storage::Parameter => return None,
        (_, Subject::Function) if is_leaving(instruction) => {
            let definition = program.unit[program.function_of(function)?].definition.as_ref()?;
            program.excerpt(definition.span).map(|whole| (whole.file, whole.end.saturating_sub(1)))?
        }
        (_, Subject::Function) => return None,
        _ => program.excerpt_of(instruction).map(|excerpt| (excerpt.file, excerpt.start))?,
    };
    let sources = program.sources;
    (file == sources.main_file()).then(|| sources.file(file).text.line_and_column(offset as u32).0)
}
