//! Says what has stopped a program, in the program's own names. A report is data until it is rendered.

mod arithmetic;
mod kind;
mod names;
mod place;
mod pointers;
mod render;
mod unset;

pub use kind::Kind;
pub use names::{birthplace, declared_type, name_of_object};
pub use place::Place;

use indexmap::IndexMap;

use super::execute::{Activation, Core};
use super::fault::Fault;
use super::memory::{Object, Role, Site};
use super::program::{Program, Unit, expression_of};
use crate::explain::words::count;
use crate::ir::{Instruction, Operation};
use crate::sema::tree::{ExprId, ExprKind};
use crate::source::Span;

/// How many calls a report lists.
const STACK_LIMIT: usize = 12;

/// Why a program was stopped, or a leak. [`Program::render`] shows it with excerpts of the source.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// What it is about.
    pub kind: Kind,
    /// What the program did, with the values, in one sentence. `Backticks` mark code.
    pub message: String,
    /// Where it did that. There is no place before `main` starts.
    pub place: Option<Place>,
    /// The address of the object that it is about, for [`Machine::object_at`](super::Machine::object_at).
    pub object: Option<u64>,
    /// Other places that explain it, such as where the object was made and where it died.
    pub notes: Vec<Note>,
    /// The innermost calls under way: each function's name, and where it is.
    pub stack: Vec<(String, Option<Place>)>,
    /// How many calls are under way, with those that are not listed.
    pub depth: usize,
    /// How far from the start of the object the program has reached, in bytes, if that is out of bounds.
    pub offset: Option<i128>,
    /// The variable of the innermost call that it is about, if that has no address.
    pub variable: Option<String>,
}

/// A remark of a [`Report`] about a second place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// The place.
    pub place: Place,
    /// What is said about it.
    pub message: String,
}

/// Builds the report for one fault.
struct Reporter<'c, 'p> {
    core: &'c Core<'p>,
    program: &'p Program,
    report: Report,
    /// The address that is out of bounds.
    reached: Option<i128>,
}

/// The instruction that has failed.
#[derive(Clone, Copy)]
struct Culprit<'p> {
    frame: Activation<'p>,
    unit: &'p Unit,
    instruction: &'p Instruction,
}

pub fn describe(core: &Core, fault: Fault) -> Report {
    let program = core.program;
    let called = |frame: &Activation| (program.name(frame.code.symbol).to_owned(), program.place_of(frame.site()));
    let report = Report {
        kind: Kind::Unsupported,
        message: String::new(),
        place: core.site().and_then(|site| program.place_of(site)),
        object: None,
        notes: Vec::new(),
        stack: core.frames.iter().rev().take(STACK_LIMIT).map(called).collect(),
        depth: core.frames.len(),
        offset: None,
        variable: None,
    };
    let mut reporter = Reporter { core, program, report, reached: None };
    let (kind, message) = reporter.word(fault);
    let offset = reporter.reached.zip(reporter.report.object).map(|(address, base)| address - i128::from(base));
    Report { kind, message, offset, ..reporter.report }
}

/// One report for each place that has made blocks which are lost.
pub fn leaks(core: &Core) -> Vec<Report> {
    let registers = core.registers[..core.registers_in_use()].iter().map(|word| word.bits);
    let mut by_site: IndexMap<Option<Site>, Vec<&Object>> = IndexMap::new();
    for block in core.memory.leaked_blocks(registers) {
        by_site.entry(block.made).or_default().push(block);
    }
    let describe = |(site, blocks): (Option<Site>, Vec<&Object>)| {
        let bytes = count(blocks.iter().map(|block| block.size).sum::<u64>(), "byte");
        let origin = site.map_or("the C library".into(), |site| names::quote_site(core.program, site));
        Report {
            kind: Kind::Leak,
            message: format!(
                "{origin} leaks {bytes} in {}, never freed and out of reach",
                count(blocks.len(), "block")
            ),
            place: site.and_then(|site| core.program.place_of(site)),
            object: Some(blocks[0].base),
            notes: Vec::new(),
            stack: Vec::new(),
            depth: 0,
            offset: None,
            variable: None,
        }
    };
    by_site.into_iter().map(describe).collect()
}

impl<'p> Reporter<'_, 'p> {
    fn word(&mut self, fault: Fault) -> (Kind, String) {
        match fault {
            Fault::Sentence { kind, text } => (kind, text),
            Fault::Stated { kind, predicate, object } => {
                let object = object.map(|address| format!(" {}", self.mention(address))).unwrap_or_default();
                (kind, format!("{} {predicate}{object}", self.subject()))
            }
            Fault::Access(access) => self.access(access),
            Fault::Escape { pointer, distance } => self.escape(pointer, distance),
            Fault::Subscript { array, index, length } => self.subscript(array, index, length),
            Fault::Unrelated(addresses) => self.unrelated(addresses),
            Fault::Unterminated(pointer) => self.unterminated(pointer),
            Fault::UnsetOperand => (Kind::Unset, self.unset_operand()),
            Fault::UnsetMemory { address } => (Kind::Unset, self.unset_memory(address)),
            Fault::NeverSet => (Kind::Unset, self.never_set()),
            Fault::NoResult => (Kind::MissingReturn, self.no_result()),
            Fault::Arithmetic { operator, operands, bits } => self.arithmetic(operator, operands, bits),
            Fault::Blocked | Fault::BrokenPipe => (Kind::Unsupported, "a standard stream cannot be used".into()),
        }
    }

    /// There is none if the C library fails while no function of the program is running.
    fn culprit(&self) -> Option<Culprit<'p>> {
        let frame = *self.core.frames.last()?;
        Some(Culprit { frame, unit: self.core.unit(), instruction: self.program.instruction_at(frame.site()) })
    }

    /// What a sentence about the fault starts with.
    fn subject(&self) -> String {
        self.core.site().map_or("the C library".into(), |site| names::quote_site(self.program, site))
    }

    /// The same for an access to memory, which in `*p = 1` is `*p`. It also becomes the report's place.
    fn accessor(&mut self) -> String {
        let Some((culprit, expr)) = self.culprit().and_then(|it| Some((it, accessed(it.unit, it.instruction)?))) else {
            return self.subject();
        };
        self.report.place = self.place_in(culprit, culprit.unit.tree()[expr].span);
        names::quote(culprit.unit, expr)
    }

    fn place_in(&self, culprit: Culprit, span: Span) -> Option<Place> {
        self.program.place(self.program.symbols[culprit.frame.code.symbol as usize].unit, span)
    }

    fn note(&mut self, place: Option<Place>, message: String) {
        self.report.notes.extend(place.map(|place| Note { place, message }));
    }

    /// Names the object at `address`, and adds notes on where it was made and where it died.
    fn mention(&mut self, address: u64) -> String {
        let Some(object) = self.core.memory.object(address).filter(|object| object.role != Role::Null) else {
            return if address == 0 { "a null pointer".into() } else { "no object".into() };
        };
        self.report.object.get_or_insert(object.base);
        let name = name_of_object(self.program, object);
        let (birth, death) = match object.role {
            Role::Heap => ("the block was allocated here".into(), "the block was freed here".into()),
            Role::Stream => ("the file was opened here".into(), "the file was closed here".into()),
            _ if names::is_declared(self.program, object) => {
                (format!("{name} is declared here"), format!("the lifetime of {name} ended here"))
            }
            _ => ("it was made here".into(), "its lifetime ended here".into()),
        };
        let birthplace =
            names::birthplace(self.program, object).filter(|place| Some(place) != self.report.place.as_ref());
        self.note(birthplace, birth);
        self.note(object.died.and_then(|site| self.program.place_of(site)), death);
        name
    }
}

/// The lvalue that an instruction reads or writes, or else the expression that it was made for.
fn accessed(unit: &Unit, instruction: &Instruction) -> Option<ExprId> {
    let expr = expression_of(instruction)?;
    let is_access = matches!(instruction.operation, Operation::Load { .. } | Operation::Store { .. });
    Some(match unit.tree()[expr].kind {
        ExprKind::Assign { target, .. } | ExprKind::CompoundAssign { target, .. } if is_access => target,
        ExprKind::IncDec { operand, .. } if is_access => operand,
        _ => expr,
    })
}
