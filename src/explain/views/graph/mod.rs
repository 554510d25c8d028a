//! A function's control-flow graph: its blocks, the C in each, and labelled edges.

mod dot;
mod layout;

pub use dot::write_dot;
pub(super) use layout::Drawing;

use indexmap::IndexMap;
use serde::Serialize;

use super::form::Form;
use crate::explain::excerpt::Excerpt;
use crate::explain::words;
use crate::ir::ssa::Dominators;
use crate::ir::{BlockId, Body, GlobalId, Instruction, Operation};
use crate::lower::reason::{Reason, Subject};
use crate::sema::tree::StmtKind;
use crate::support::table::Id;

const MOST_SOURCE_LINES: usize = 4;
const SOURCE_WIDTH: usize = 30;
const MOST_EDGE_LABELS: usize = 3;

/// Blocks are given by their indices.
pub(super) struct Graph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Node {
    block: usize,
    name: String,
    source: Vec<String>,
    is_reachable: bool,
    dominator: Option<usize>,
}

#[derive(Serialize)]
struct Edge {
    from: usize,
    to: usize,
    label: String,
    kind: EdgeKind,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum EdgeKind {
    Plain,
    True,
    False,
    /// It leads to a block that dominates its start, which makes that block the head of a loop.
    Back,
}

impl Graph {
    pub fn of(form: &Form, function: GlobalId, body: &Body) -> Graph {
        let dominators = Dominators::of(body);
        let node = |block: BlockId| Node {
            block: block.index(),
            name: form.text_view.block(function, block).to_string(),
            source: source_lines(form, body, block),
            is_reachable: dominators.is_reachable(block),
            dominator: dominators.immediate(block).map(Id::index),
        };
        let edges = body.blocks().flat_map(|block| edges_from(form, (function, body), &dominators, block));
        Graph { nodes: body.blocks().map(node).collect(), edges: edges.collect() }
    }
}

/// One edge for each successor, with the labels of all the ways that lead there.
fn edges_from(form: &Form, (function, body): (GlobalId, &Body), dominators: &Dominators, from: BlockId) -> Vec<Edge> {
    let Some(terminator) = body.terminator(from) else { return Vec::new() };
    let mut ways: IndexMap<BlockId, (EdgeKind, Vec<String>)> = IndexMap::new();
    for (index, to) in body.successors(terminator).into_iter().enumerate() {
        let (kind, label) = match (body[terminator].operation, index) {
            (Operation::ConditionalBranch { .. }, 0) => (EdgeKind::True, Some("true".to_owned())),
            (Operation::ConditionalBranch { .. }, _) => (EdgeKind::False, Some("false".to_owned())),
            (Operation::Invoke { .. }, 1) => (EdgeKind::Plain, Some("unwind".to_owned())),
            (Operation::Switch { .. }, 0) => (EdgeKind::Plain, Some("default".to_owned())),
            (Operation::Switch { cases, .. }, _) => {
                (EdgeKind::Plain, Some(form.text_view.value(function, body[cases][index - 1].value).to_string()))
            }
            _ => (EdgeKind::Plain, None),
        };
        ways.entry(to).or_insert((kind, Vec::new())).1.extend(label);
    }
    let join = |(to, (kind, mut labels)): (BlockId, (EdgeKind, Vec<String>))| {
        let is_back = dominators.is_reachable(from) && dominators.dominates(to, from);
        if is_back && labels.is_empty() {
            labels.push("loop".to_owned());
        }
        let label = shortened(labels, MOST_EDGE_LABELS).join(", ");
        Edge { from: from.index(), to: to.index(), label, kind: if is_back { EdgeKind::Back } else { kind } }
    };
    ways.into_iter().map(join).collect()
}

/// The largest pieces of C that the block finishes. An expression's instructions come after those of its operands.
fn source_lines(form: &Form, body: &Body, block: BlockId) -> Vec<String> {
    let program = form.program;
    let mut pieces: Vec<Excerpt> = Vec::new();
    let telling = body.instructions(block).map(|id| &body[id]).filter(|instruction| is_telling(form, instruction));
    for excerpt in telling.filter_map(|instruction| program.excerpt_of(instruction)) {
        while pieces.pop_if(|last| excerpt.contains(*last)).is_some() {}
        if !pieces.last().is_some_and(|last| last.contains(excerpt)) {
            pieces.push(excerpt);
        }
    }
    let lines =
        pieces.into_iter().take(MOST_SOURCE_LINES + 1).map(|it| words::one_line(program.text_of(it), SOURCE_WIDTH));
    shortened(lines.collect(), MOST_SOURCE_LINES)
}

fn is_telling(form: &Form, instruction: &Instruction) -> bool {
    use StmtKind::{Break, Continue, Goto, IndirectGoto, Return, Switch};
    match (Subject::of(instruction), Reason::of(instruction)) {
        _ if matches!(instruction.operation, Operation::Alloca { .. }) => false,
        (Subject::Function, _) | (_, Reason::FallThrough | Reason::LifetimeStart | Reason::LifetimeEnd) => false,
        (Subject::Variable(variable), _) => form.program.unit[variable].initializer.is_some(),
        (Subject::Expression(_), _) => true,
        (Subject::Statement(statement), _) => {
            let kind = form.program.unit[statement].kind;
            matches!(kind, Break | Continue | Goto(_) | IndirectGoto(_) | Return { .. } | Switch { .. })
        }
    }
}

fn shortened(mut items: Vec<String>, most: usize) -> Vec<String> {
    if items.len() > most {
        items.truncate(most - 1);
        items.push("…".to_owned());
    }
    items
}
