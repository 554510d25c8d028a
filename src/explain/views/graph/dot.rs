//! Writes the control-flow graphs in Graphviz's language, one cluster for each function, with the IR in the blocks.

use std::io::{self, Write};

use rustc_hash::FxHashMap;

use super::{EdgeKind, Graph};
use crate::explain::Program;
use crate::explain::views::form::Form;
use crate::ir::{GlobalId, Item};
use crate::support::table::Id;

pub fn write_dot(program: &Program, is_ssa: bool, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "digraph module {{\n  node [shape=box, fontname=monospace];\n  edge [fontname=monospace];")?;
    Form::as_printed(program, is_ssa, |form| {
        let mut contents: FxHashMap<usize, String> = FxHashMap::default();
        form.for_each_item(|item, text| {
            if let Item::Instruction(function, id) = item
                && let Some(block) = form.module[function].body().and_then(|body| body[id].block())
            {
                contents.entry(block.index()).or_default().extend([text, "\n"]);
            } else if let Item::FunctionEnd(function) = item {
                write_cluster(form, function, &std::mem::take(&mut contents), out)?;
            }
            Ok(())
        })
    })?;
    writeln!(out, "}}")
}

fn write_cluster(
    form: &Form,
    function: GlobalId,
    contents: &FxHashMap<usize, String>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Some(body) = form.module[function].body() else { return Ok(()) };
    let graph = Graph::of(form, function, body);
    let number = function.index();
    writeln!(out, "  subgraph cluster_{number} {{\n    label={};", quoted(form.module[function].name()))?;
    for node in &graph.nodes {
        let text = format!("{}:\n{}", node.name, contents.get(&node.block).map_or("", String::as_str));
        writeln!(out, "    b{number}_{} [label={}];", node.block, quoted(&text))?;
    }
    for edge in &graph.edges {
        let style = if edge.kind == EdgeKind::Back { ", style=dashed" } else { "" };
        writeln!(out, "    b{number}_{} -> b{number}_{} [label={}{style}];", edge.from, edge.to, quoted(&edge.label))?;
    }
    writeln!(out, "  }}")
}

/// Graphviz reads entities in a label, and `\l` ends a line that is set flush left.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;").replace('\n', "\\l"))
}
