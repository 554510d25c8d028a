//! Gathers what the page knows about the module and about each function. `script/types.js` mirrors these types.

use std::io;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::Serialize;

use super::files::{File, Files, Place};
use crate::explain::views::address::Address;
use crate::explain::views::form::Form;
use crate::explain::views::graph::{Drawing, Graph};
use crate::explain::views::passes::{History, Passes};
use crate::explain::views::promotion::{self, Story};
use crate::explain::views::records::Picture;
use crate::explain::views::signature::{Signature, TargetSignatures, abi_name};
use crate::ir::ssa::Report;
use crate::ir::{GlobalId, Item};
use crate::source::Diagnostic;
use crate::support::table::Id;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ModuleFacts<'a> {
    target: &'static str,
    is_ssa: bool,
    has_passes: bool,
    functions: Vec<Heading>,
    /// What stands outside the functions' bodies, in the memory form and in the promoted form.
    outlines: [Vec<OutlineLine>; 2],
    notes: Notes,
    records: Vec<Picture>,
    files: Vec<File<'a>>,
    warnings: Vec<Warning>,
}

#[derive(Serialize)]
struct Warning {
    message: String,
    place: Option<Place>,
}

#[derive(Serialize)]
struct Heading {
    name: String,
    /// The number of its instructions.
    size: usize,
    place: Option<Place>,
}

#[derive(Serialize)]
struct OutlineLine {
    section: &'static str,
    text: String,
    note: usize,
    /// The number of the function that it declares or defines.
    function: Option<usize>,
}

#[derive(Serialize)]
pub struct FunctionFacts<'t> {
    forms: [Vec<Block>; 2],
    notes: Notes,
    graph: Option<Drawing>,
    stories: Vec<Story>,
    passes: Option<&'t History>,
    targets: Vec<(&'static str, Option<&'t Signature>)>,
}

#[derive(Serialize)]
struct Block {
    label: Line,
    lines: Vec<Line>,
}

/// The index of the block or instruction, its text, and the number of its note.
#[derive(Serialize)]
struct Line(usize, String, usize);

#[derive(PartialEq, Eq, Hash, Serialize)]
struct Note {
    brief: String,
    rule: String,
    place: Option<Place>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    addresses: Vec<Address>,
    #[serde(skip_serializing_if = "Option::is_none")]
    release: Option<String>,
}

/// Most notes hold for both forms, and are kept once.
type Notes = IndexSet<Note, FxBuildHasher>;

/// The text of one form, cut into items.
#[derive(Default)]
struct Text {
    outline: Vec<(Item, String)>,
    bodies: FxHashMap<GlobalId, Vec<(Item, String)>>,
}

/// What is to be told about a function.
#[derive(Default)]
pub struct Details<'r, 't> {
    pub has_lines: bool,
    pub has_graph: bool,
    /// What promotion did, for the stories of the variables.
    pub report: Option<&'r Report>,
    pub targets: &'t [TargetSignatures],
    pub passes: Option<&'t Passes>,
}

pub struct Collector<'a> {
    forms: [&'a Form<'a>; 2],
    texts: [Text; 2],
    files: Files<'a>,
}

impl<'a> Collector<'a> {
    /// Without `promoted`, that form has no lines.
    pub fn new(memory: &'a Form<'a>, promoted: Option<&'a Form<'a>>) -> io::Result<Self> {
        let texts = [Text::of(memory)?, promoted.map(Text::of).transpose()?.unwrap_or_default()];
        let forms = [memory, promoted.unwrap_or(memory)];
        Ok(Collector { forms, texts, files: Files::new(memory.program.sources) })
    }

    pub fn functions(&self) -> Vec<GlobalId> {
        self.forms[0].module.functions().map(|(id, _)| id).collect()
    }

    pub fn function<'t>(&mut self, id: GlobalId, details: Details<'_, 't>) -> FunctionFacts<'t> {
        let Details { has_lines, has_graph, report, targets, passes } = details;
        let [memory, promoted] = self.forms;
        let mut notes = Notes::default();
        let name = memory.program.function_of(id).map(|function| memory.program.function_name(function));
        FunctionFacts {
            forms: [0, 1].map(|form| if has_lines { self.blocks(form, id, &mut notes) } else { Vec::new() }),
            notes,
            graph: memory.module[id].body().filter(|_| has_graph).map(|body| Drawing::of(Graph::of(memory, id, body))),
            stories: report.map(|report| promotion::stories(memory, promoted, id, report)).unwrap_or_default(),
            passes: passes.and_then(|passes| passes.of(memory.module[id].name())),
            targets: targets
                .iter()
                .map(|target| (target.name, name.and_then(|name| target.signatures.get(name))))
                .collect(),
        }
    }

    pub fn module(mut self, warnings: &[Diagnostic], is_ssa: bool, has_passes: bool) -> ModuleFacts<'a> {
        let program = self.forms[0].program;
        let mut notes = Notes::default();
        ModuleFacts {
            target: abi_name(program.unit.types.target.abi),
            is_ssa,
            has_passes,
            functions: self.functions().into_iter().map(|id| self.heading(id)).collect(),
            outlines: [0, 1].map(|form| self.outline(form, &mut notes)),
            notes,
            records: program.decisions.records.iter().map(|(id, layout)| program.picture(*id, layout)).collect(),
            warnings: warnings.iter().map(|warning| self.warning(warning)).collect(),
            files: self.files.into_list(),
        }
    }

    fn warning(&mut self, warning: &Diagnostic) -> Warning {
        let flag = warning.warning_name().map(|name| format!(" [-W{name}]")).unwrap_or_default();
        Warning { message: format!("{}{flag}", warning.message), place: self.files.place_of(warning.span) }
    }

    fn heading(&mut self, id: GlobalId) -> Heading {
        let program = self.forms[0].program;
        let global = &program.module[id];
        let function = program.function_of(id);
        let definition =
            function.and_then(|it| program.unit[it].definition.as_ref()).filter(|_| !global.is_declaration());
        Heading {
            name: program.name_in_c(id).to_owned(),
            size: global.body().map_or(0, |body| body.all_instructions().count()),
            place: definition.and_then(|it| self.files.place_of(it.span)),
        }
    }

    fn outline(&mut self, form: usize, notes: &mut Notes) -> Vec<OutlineLine> {
        let items = std::mem::take(&mut self.texts[form].outline);
        let mut numbers = 0..;
        let describe = |(item, text): (Item, String)| {
            let section = match item {
                Item::NamedType(_) => "types",
                Item::Global(_) => "globals",
                Item::Function(_) => "functions",
                Item::AttributeGroup(_) => "attributes",
                Item::NamedMetadata | Item::MetadataNode(_) => "metadata",
                _ => "target",
            };
            let function = if let Item::Function(_) = item { numbers.next() } else { None };
            OutlineLine { section, text, note: self.note(form, item, notes), function }
        };
        items.into_iter().map(describe).collect()
    }

    fn blocks(&mut self, form: usize, function: GlobalId, notes: &mut Notes) -> Vec<Block> {
        let mut blocks: Vec<Block> = Vec::new();
        for (item, text) in self.texts[form].bodies.remove(&function).unwrap_or_default() {
            let note = self.note(form, item, notes);
            match (item, blocks.last_mut()) {
                (Item::Label(_, block), _) => {
                    blocks.push(Block { label: Line(block.index(), text, note), lines: Vec::new() })
                }
                (Item::Instruction(_, id), Some(block)) => block.lines.push(Line(id.index(), text, note)),
                _ => {}
            }
        }
        blocks
    }

    fn note(&mut self, form: usize, item: Item, notes: &mut Notes) -> usize {
        let note = self.forms[form].note(item);
        let place = note.excerpt.map(|excerpt| self.files.place(excerpt));
        notes
            .insert_full(Note {
                brief: note.brief,
                rule: note.rule,
                place,
                addresses: note.addresses,
                release: note.release,
            })
            .0
    }
}

impl Text {
    fn of(form: &Form) -> io::Result<Text> {
        let mut text = Text::default();
        form.for_each_item(|item, line| {
            match item {
                Item::Blank | Item::FunctionEnd(_) => {}
                Item::Label(function, _) | Item::Instruction(function, _) => {
                    text.bodies.entry(function).or_default().push((item, line.to_owned()));
                }
                _ => text.outline.push((item, line.to_owned())),
            }
            Ok(())
        })?;
        Ok(text)
    }
}
