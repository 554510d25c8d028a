//! The listing as JSON, for other programs to read.

use std::io::{self, Write};

use serde::Serialize;

use super::form::Form;
use crate::explain::Program;
use crate::explain::excerpt::Excerpt;
use crate::ir::Item;

/// It goes up only when a field changes its meaning or goes away.
const VERSION: u32 = 1;

#[derive(Serialize)]
struct Line<'a> {
    kind: &'static str,
    text: &'a str,
    function: Option<&'a str>,
    reason: String,
    source: Option<Source<'a>>,
}

#[derive(Serialize)]
struct Source<'a> {
    file: &'a str,
    start: Position,
    end: Position,
}

#[derive(Serialize)]
struct Position {
    line: u32,
    column: u32,
}

pub fn write_json(program: &Program, is_ssa: bool, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "{{\"version\":{VERSION},\"lines\":[")?;
    let mut separator = "\n";
    Form::as_printed(program, is_ssa, |form| {
        form.for_each_item(|item, text| {
            let (kind, function) = match item {
                Item::Blank => return Ok(()),
                Item::Header => ("header", None),
                Item::Assembly => ("assembly", None),
                Item::NamedType(_) => ("type", None),
                Item::Global(_) => ("global", None),
                Item::Function(function) => ("function", Some(function)),
                Item::Label(function, _) => ("label", Some(function)),
                Item::Instruction(function, _) => ("instruction", Some(function)),
                Item::FunctionEnd(function) => ("end", Some(function)),
                Item::AttributeGroup(_) => ("attributes", None),
                Item::NamedMetadata | Item::MetadataNode(_) => ("metadata", None),
            };
            let note = form.note(item);
            let function = function.map(|function| form.module[function].name());
            let source = note.excerpt.map(|excerpt| source_of(program, excerpt));
            out.write_all(std::mem::replace(&mut separator, ",\n").as_bytes())?;
            Ok(serde_json::to_writer(&mut *out, &Line { kind, text, function, reason: note.brief, source })?)
        })
    })?;
    writeln!(out, "\n]}}")
}

fn source_of<'a>(program: &Program<'a>, excerpt: Excerpt) -> Source<'a> {
    let file = program.sources.file(excerpt.file);
    let position = |offset: usize| {
        let (line, column) = file.text.line_and_column(offset as u32);
        Position { line, column }
    };
    Source { file: &file.name, start: position(excerpt.start), end: position(excerpt.end) }
}
