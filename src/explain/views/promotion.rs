//! Tells, step by step, how the SSA pass took each variable out of memory, or why it could not.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::form::Form;
use crate::explain::words::{self, code, count};
use crate::ir::ssa::{Access, Fate, Join, Obstacle, Report, Variable};
use crate::ir::{BlockId, Body, GlobalId, InstructionId, Intrinsic, Operation, Value};
use crate::lower::reason::{Reason, Subject};
use crate::support::table::Id;

#[derive(Serialize)]
pub struct Story {
    name: String,
    verdict: String,
    phis: usize,
    steps: Vec<Slide>,
}

/// One step of a story. Blocks and instructions are given by their indices.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Slide {
    title: &'static str,
    paragraphs: Vec<String>,
    blocks: Vec<(usize, Role)>,
    /// Each with a remark.
    instructions: Vec<(usize, Role, String)>,
    /// Lines to show at the top of blocks.
    phis: Vec<(usize, String)>,
    shows_result: bool,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Role {
    Slot,
    Store,
    Load,
    Frontier,
    Phi,
    Dead,
    Obstacle,
}

/// A story for each alloca of `function`, in the order in which they were made.
pub fn stories(memory: &Form, promoted: &Form, function: GlobalId, report: &Report) -> Vec<Story> {
    let Some((before, after)) = memory.module[function].body().zip(promoted.module[function].body()) else {
        return Vec::new();
    };
    let mut variables: Vec<&Variable> = report.variables.iter().collect();
    variables.sort_by_key(|variable| variable.alloca);
    let tell = |variable| Narrator { memory, promoted, function, before, after, report, variable }.story();
    variables.into_iter().map(tell).collect()
}

struct Narrator<'a> {
    memory: &'a Form<'a>,
    promoted: &'a Form<'a>,
    function: GlobalId,
    before: &'a Body,
    after: &'a Body,
    report: &'a Report,
    variable: &'a Variable,
}

impl Narrator<'_> {
    fn story(&self) -> Story {
        let name = self.name();
        let without_phis = |reason: String| vec![self.accesses(), self.renaming(reason), self.result()];
        let phis = self.kept_phis().count();
        let (verdict, steps) = match self.variable.fate {
            Fate::Stays { obstacle, user } => ("stays".to_owned(), vec![self.obstacle(obstacle, user)]),
            Fate::Unused => ("unused".to_owned(), vec![self.accesses(), self.result()]),
            Fate::SingleStore if self.may_be_unset() => (
                "one store".to_owned(),
                without_phis(format!(
                    "{name} is stored only once, but not on every path. Where it is unset any value will do, and so each \
                     load becomes the stored value. A program that reads it unset has undefined behaviour."
                )),
            ),
            Fate::SingleStore => (
                "one store".to_owned(),
                without_phis(format!(
                    "{name} is stored only once, so no two values can ever meet. Each load becomes the stored value."
                )),
            ),
            Fate::SingleBlock => (
                "one block".to_owned(),
                without_phis(format!(
                    "{name} is used in one block only. Reading from its top, each load becomes the value stored last."
                )),
            ),
            Fate::Renamed(_) => {
                let renaming = self.renaming(format!(
                    "Walk the graph from the entry, carrying the current value of {name}. A store or a phi replaces \
                     that value, a load becomes it, and each edge hands it to the phi at its end."
                ));
                let verdict = if phis == 0 { "no phi".to_owned() } else { count(phis, "phi") };
                (verdict, vec![self.accesses(), self.frontier(), self.placement(), renaming, self.result()])
            }
        };
        Story { name: name.trim_matches('`').to_owned(), verdict, phis, steps }
    }

    fn may_be_unset(&self) -> bool {
        let surroundings = self.memory.surroundings(self.function, self.before);
        self.variable.accesses.iter().any(|access| surroundings.early_loads.contains(&access.instruction))
    }

    fn is_copied_or_filled(&self, user: InstructionId) -> bool {
        use Intrinsic::{Memcpy, Memmove, Memset};
        let intrinsic =
            self.after[user].operation.as_call().and_then(|call| self.promoted.module.called_intrinsic(call));
        matches!(intrinsic, Some(Memcpy | Memmove | Memset))
    }

    fn obstacle(&self, obstacle: Obstacle, user: InstructionId) -> Slide {
        // The user can be a phi that the promotion of a pointer has added.
        let name = self.name();
        let program = self.memory.program;
        let place = program.quote(program.excerpt_of(&self.after[user]));
        let (remark, consequence) = match obstacle {
            Obstacle::Volatile => ("a volatile access", "Every volatile access must really happen, in memory."),
            Obstacle::OtherType => ("it is accessed as another type", "Only bytes in memory can be seen as two types."),
            Obstacle::AddressStored => ("its address is stored", "Any store through a pointer might now change it."),
            Obstacle::AddressPassed if self.is_copied_or_filled(user) => (
                "its bytes are copied or filled as a block",
                "This pass promotes only what is loaded and stored whole. LLVM's SROA pass splits such objects first.",
            ),
            Obstacle::AddressPassed if matches!(Subject::of(&self.after[user]), Subject::Statement(_)) => {
                ("inline assembly takes it in memory", "The assembly needs real memory to reach.")
            }
            Obstacle::AddressPassed => {
                ("its address is passed to a function", "The callee needs real memory to reach.")
            }
            Obstacle::PartAddressed => (
                "`getelementptr` reaches into it",
                "This pass promotes only what is loaded and stored whole. LLVM's SROA pass splits such objects first.",
            ),
            Obstacle::AddressUsed => ("its address is used as a value", "A register has no address."),
        };
        Slide {
            title: "Stays in memory",
            paragraphs: vec![format!("{name} keeps its alloca because of {place}: {remark}."), consequence.to_owned()],
            blocks: self.after[user].block().map(|block| (block.index(), Role::Obstacle)).into_iter().collect(),
            instructions: vec![self.slot_mark(), (user.index(), Role::Obstacle, remark.to_owned())],
            ..Slide::default()
        }
    }

    fn accesses(&self) -> Slide {
        let name = self.name();
        let accesses = &self.variable.accesses;
        let stores = self.variable.stores().count();
        let mut paragraphs = vec![format!(
            "{name} has {} and {}. Its address is used for nothing else, so it does not need one.",
            count(stores, "store"),
            count(accesses.len() - stores, "load"),
        )];
        if self.variable.was_pointed_to {
            paragraphs
                .push("Its address was kept in another variable, but that one has been promoted already.".to_owned());
        }
        let marks = accesses.iter().map(|access| (access.instruction.index(), role(access), String::new()));
        Slide {
            title: "Stores",
            paragraphs,
            blocks: accesses.iter().map(|access| (access.block.index(), role(access))).collect(),
            instructions: marks.chain([self.slot_mark()]).collect(),
            ..Slide::default()
        }
    }

    fn frontier(&self) -> Slide {
        let mut step = self.step_with_stores("Frontier");
        step.paragraphs.push(
            "A block's dominance frontier is where paths through it first meet paths that avoid it. Only there can \
             a stored value meet another. A phi is a new value too, so its block's frontier counts as well."
                .to_owned(),
        );
        for join in self.variable.joins() {
            let is_telling = |block: &&BlockId| **block != join.block || join.frontier_of.len() == 1;
            let sources = words::list(join.frontier_of.iter().rev().filter(is_telling).map(|&block| self.block(block)));
            step.paragraphs.push(format!("{} is in the frontier of {sources}.", self.block(join.block)));
            step.blocks.push((join.block.index(), Role::Frontier));
        }
        if self.variable.joins().is_empty() {
            step.paragraphs.push("These blocks have an empty frontier.".to_owned());
        }
        step
    }

    fn placement(&self) -> Slide {
        let mut step = self.step_with_stores("Phis");
        let name = self.name();
        step.paragraphs.push(format!(
            "A block of the frontier gets a phi only if {name} is live there: a load can follow with no store between."
        ));
        for &Join { block, phi, .. } in self.variable.joins() {
            let (role, outcome) = match phi {
                None => (Role::Dead, "dead, so it needs no phi".to_owned()),
                Some(phi) if self.is_kept(phi) => {
                    step.phis.push((block.index(), self.phi_text(phi, |_| "?".to_owned())));
                    (Role::Phi, format!("live, so it gets the phi {}", code(self.value(phi.into()))))
                }
                Some(phi) => (
                    Role::Frontier,
                    format!("live, but its phi would only ever be {}, and is dropped", code(self.value(phi.into()))),
                ),
            };
            step.paragraphs.push(format!("In {} it is {outcome}.", self.block(block)));
            step.blocks.push((block.index(), role));
        }
        step
    }

    fn renaming(&self, method: String) -> Slide {
        let mut step = Slide { title: "Renaming", paragraphs: vec![method], ..self.accesses() };
        let remark = |access: &Access| match access.stored {
            Some(value) => format!("{} is now {}", self.name(), code(self.value(value))),
            None if self.after[access.instruction].block().is_some() => "never reached".to_owned(),
            None => format!("becomes {}", code(self.value(access.instruction.into()))),
        };
        for ((_, _, text), access) in step.instructions.iter_mut().zip(&self.variable.accesses) {
            *text = remark(access);
        }
        for (block, phi) in self.kept_phis() {
            step.blocks.push((block.index(), Role::Phi));
            step.phis.push((block.index(), self.phi_text(phi, |value| self.value(value))));
        }
        step
    }

    fn result(&self) -> Slide {
        let mut values: FxHashMap<InstructionId, Role> = FxHashMap::default();
        let stored = self.variable.stores().filter_map(|store| self.report.resolve(store.stored?).as_instruction());
        values
            .extend(stored.map(|value| (value, Role::Store)).chain(self.kept_phis().map(|(_, phi)| (phi, Role::Phi))));
        let name = self.name();
        Slide {
            title: "Result",
            paragraphs: vec![format!(
                "The alloca, the stores and the loads of {name} are gone, like those of the other promoted variables. \
                 Each value that it held has a name of its own and one definition: static single assignment."
            )],
            blocks: self.kept_phis().map(|(block, _)| (block.index(), Role::Phi)).collect(),
            instructions: values
                .into_iter()
                .map(|(id, role)| (id.index(), role, format!("a value of {name}")))
                .collect(),
            shows_result: true,
            ..Slide::default()
        }
    }

    fn step_with_stores(&self, title: &'static str) -> Slide {
        let stores = || self.variable.stores();
        Slide {
            title,
            blocks: stores().map(|store| (store.block.index(), Role::Store)).collect(),
            instructions: stores().map(|store| (store.instruction.index(), Role::Store, String::new())).collect(),
            ..Slide::default()
        }
    }

    fn slot_mark(&self) -> (usize, Role, String) {
        (self.variable.alloca.index(), Role::Slot, String::new())
    }

    fn kept_phis(&self) -> impl Iterator<Item = (BlockId, InstructionId)> {
        self.variable.phis().filter(|&(_, phi)| self.is_kept(phi))
    }

    fn is_kept(&self, phi: InstructionId) -> bool {
        self.after[phi].block().is_some()
    }

    fn phi_text(&self, phi: InstructionId, spell: impl Fn(Value) -> String) -> String {
        let Operation::Phi { incoming } = self.after[phi].operation else { return String::new() };
        let label = |block| self.memory.text_view.block(self.function, block).to_string();
        let edges: Vec<String> =
            self.after[incoming].iter().map(|it| format!("[ {}, %{} ]", spell(it.value), label(it.block))).collect();
        let ty = self.memory.program.spell_ir(self.variable.ty);
        format!("  {} = phi {ty} {}", self.value(phi.into()), edges.join(", "))
    }

    /// The steps are shown on the memory form, so a value without a name has the number that it has there.
    fn value(&self, value: Value) -> String {
        let value = self.report.resolve(value);
        let is_numbered = value.as_constant().is_none() && self.after.value_name(value).is_none();
        if is_numbered { self.memory } else { self.promoted }.text_view.value(self.function, value).to_string()
    }

    fn block(&self, block: BlockId) -> String {
        code(self.memory.text_view.block(self.function, block).to_string())
    }

    fn name(&self) -> String {
        let alloca = &self.before[self.variable.alloca];
        match (Subject::of(alloca), Reason::of(alloca)) {
            (Subject::Variable(variable), Reason::LocalVariable | Reason::Parameter) => {
                self.memory.program.quote_variable(variable)
            }
            _ => code(self.memory.text_view.value(self.function, self.variable.alloca.into()).to_string()),
        }
    }
}

fn role(access: &Access) -> Role {
    if access.stored.is_some() { Role::Store } else { Role::Load }
}
