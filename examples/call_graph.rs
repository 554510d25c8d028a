//! Reads a C file's IR, and reports who calls whom, which functions are recursive, and how much stack a call can take.
//!
//! Try `cargo run --example call_graph c-tests/demo/linked-list.c`. Flags for the compiler may follow the file.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;

use minicc::ir::{Body, GlobalId, Module, Operation};

#[derive(Default)]
struct Node {
    callees: BTreeSet<GlobalId>,
    calls_through_pointers: usize,
    /// The size of its variables. Saved registers and arrays of variable length come on top.
    frame_bytes: u64,
}

/// Only the functions that have a body.
type Graph = BTreeMap<GlobalId, Node>;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().ok_or("usage: call_graph FILE.c [FLAG...]")?;
    let module = minicc::compile(&path, std::fs::read(&path)?, &minicc::Options::from_flags(arguments)?)?;

    let mut graph = Graph::new();
    for (id, function) in module.functions() {
        if let Some(body) = function.body() {
            graph.insert(id, read_body(&module, body));
        }
    }

    let mut depths = BTreeMap::new();
    for (&id, node) in &graph {
        let stack = match deepest_stack(&graph, id, &mut depths) {
            Some(bytes) => format!("{bytes} with its callees"),
            None if reaches_itself(&graph, id) => "recursive".to_owned(),
            None => "calls a recursive function".to_owned(),
        };
        println!("{}: {} bytes of variables, {stack}", module[id].name(), node.frame_bytes);
        for &callee in &node.callees {
            let place = if graph.contains_key(&callee) { "" } else { " (defined elsewhere)" };
            println!("  -> {}{place}", module[callee].name());
        }
        if node.calls_through_pointers > 0 {
            println!("  -> {} through a pointer", node.calls_through_pointers);
        }
    }
    Ok(())
}

fn read_body(module: &Module, body: &Body) -> Node {
    let mut node = Node::default();
    for id in body.all_instructions() {
        match body[id].operation {
            Operation::Alloca { allocated_type, count: None, .. } => {
                node.frame_bytes += module.types.size(allocated_type)
            }
            Operation::Call { call, .. } if module.called_intrinsic(&call).is_some() => {}
            Operation::Call { call, .. } if call.callee.as_constant().is_none() => node.calls_through_pointers += 1,
            _ => node.callees.extend(module.callee(&body[id])),
        }
    }
    node
}

/// The bytes of variables along the deepest chain of calls within the file, or `None` if recursion leaves it open.
fn deepest_stack(graph: &Graph, function: GlobalId, known: &mut BTreeMap<GlobalId, Option<u64>>) -> Option<u64> {
    let Some(node) = graph.get(&function) else { return Some(0) };
    if let Some(&depth) = known.get(&function) {
        return depth;
    }
    // A callee that comes back here finds this.
    known.insert(function, None);
    let mut deepest = 0;
    for &callee in &node.callees {
        deepest = deepest.max(deepest_stack(graph, callee, known)?);
    }
    let depth = Some(node.frame_bytes + deepest);
    known.insert(function, depth);
    depth
}

fn reaches_itself(graph: &Graph, function: GlobalId) -> bool {
    let mut seen = BTreeSet::new();
    let mut pending = vec![function];
    while let Some(caller) = pending.pop() {
        let Some(node) = graph.get(&caller) else { continue };
        for &callee in &node.callees {
            if seen.insert(callee) {
                pending.push(callee);
            }
        }
    }
    seen.contains(&function)
}
