//! A function's control-flow graph: its blocks, the C in each, and labelled edges.

mod dot;
mod layout;
mod routing;

pub use dot::write_dot;
pub(super) use layout::Drawing;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::form::Form;
use crate::explain::excerpt::Excerpt;
use crate::explain::{Program, words};
use crate::ir::ssa::Dominators;
use crate::ir::{BlockId, Body, GlobalId, Instruction, Operation};
use crate::lower::reason::{Reason, Subject};
use crate::sema::tree::{Case, ExprId, StmtKind, Unit};
use crate::support::table::Id;

const MOST_SOURCE_LINES: usize = 4;
const SOURCE_WIDTH: usize = 44;
const LABEL_WIDTH: usize = 16;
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
    let written_cases = written_cases(form, &body[terminator]);
    let mut ways: IndexMap<BlockId, (EdgeKind, Vec<String>)> = IndexMap::new();
    for (index, to) in body.successors(terminator).into_iter().enumerate() {
        let (kind, label) = match (body[terminator].operation, index) {
            (Operation::ConditionalBranch { .. }, 0) => (EdgeKind::True, Some("true".to_owned())),
            (Operation::ConditionalBranch { .. }, _) => (EdgeKind::False, Some("false".to_owned())),
            (Operation::Invoke { .. }, 1) => (EdgeKind::Plain, Some("unwind".to_owned())),
            (Operation::Switch { .. }, 0) => (EdgeKind::Plain, Some("default".to_owned())),
            (Operation::Switch { cases, .. }, _) => {
                let value = body[cases][index - 1].value;
                let written = form.module.as_unsigned(value).and_then(|value| written_cases.get(&value)).cloned();
                (EdgeKind::Plain, written.or_else(|| Some(form.text_view.value(function, value).to_string())))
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

/// How a `switch` statement spells its single cases, such as `'b'` or `RED`, by their bits.
fn written_cases(form: &Form, terminator: &Instruction) -> FxHashMap<u128, String> {
    let unit = form.program.unit;
    let (Subject::Statement(statement), Reason::Switch) = (Subject::of(terminator), Reason::of(terminator)) else {
        return FxHashMap::default();
    };
    let StmtKind::Switch { condition, cases, .. } = unit[statement].kind else { return FxHashMap::default() };
    let mask = u128::MAX >> 128u64.saturating_sub(8 * unit.types.size_of(unit[condition].ty));
    let spell =
        |case: Case| Some((case.values?.0 as u128 & mask, form.program.spell_expression(case.written?, LABEL_WIDTH)));
    unit[cases].iter().map(|&case| unit[case]).filter(|case| !case.is_range).filter_map(spell).collect()
}

/// A piece of C that a block carries out.
#[derive(Clone, Copy)]
struct Piece {
    excerpt: Excerpt,
    subject: Subject,
    /// It is only a part of what the macro in `excerpt` expands to.
    is_in_macro: bool,
}

impl Piece {
    fn contains(self, other: Piece, unit: &Unit) -> bool {
        match (self.subject, other.subject) {
            (Subject::Expression(outer), Subject::Expression(inner)) if self.is_in_macro => {
                // An expression comes right after its operands.
                (first_node(unit, outer)..=outer).contains(&inner)
            }
            _ => self.excerpt.contains(other.excerpt),
        }
    }

    fn text(self, program: &Program) -> String {
        match self.subject {
            Subject::Expression(expr) => program.spell_expression(expr, SOURCE_WIDTH),
            _ => words::one_line(program.text_of(self.excerpt), SOURCE_WIDTH),
        }
    }
}

fn first_node(unit: &Unit, mut expr: ExprId) -> ExprId {
    loop {
        let mut first = expr;
        unit.for_each_operand(unit.without_casts(expr), |operand| first = first.min(unit.without_casts(operand)));
        if first == expr {
            return unit.without_casts(expr);
        }
        expr = first;
    }
}

/// The largest pieces of C that the block finishes. An expression's instructions come after those of its operands.
fn source_lines(form: &Form, body: &Body, block: BlockId) -> Vec<String> {
    let program = form.program;
    let mut pieces: Vec<Piece> = Vec::new();
    for instruction in body.instructions(block).map(|id| &body[id]).filter(|instruction| is_telling(form, instruction))
    {
        let Some(excerpt) = program.excerpt_of(instruction) else { continue };
        let is_in_macro = program.macro_around(instruction.span).is_some();
        let piece = Piece { excerpt, subject: Subject::of(instruction), is_in_macro };
        while pieces.pop_if(|last| piece.contains(*last, program.unit)).is_some() {}
        if !pieces.last().is_some_and(|last| last.contains(piece, program.unit)) {
            pieces.push(piece);
        }
    }
    let lines = pieces.into_iter().take(MOST_SOURCE_LINES + 1).map(|piece| piece.text(program));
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
