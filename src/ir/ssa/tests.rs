//! Compares dominators and frontiers with their definitions, on seeded random graphs. Many are irreducible, and many
//! have blocks that cannot be reached.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::Dominators;
use super::frontiers::Frontiers;
use crate::ir::{BlockId, Body, Builder, InstructionId, Module, Type, Value};
use crate::support::table::Id;

const GRAPH_COUNT: u64 = 400;

fn random_graph(seed: u64) -> Body {
    let mut random = Rng::with_seed(seed);
    let mut builder = Builder::new(Module::new(b"graph", "", "", Default::default()), false);
    let blocks: Vec<BlockId> = (0..random.usize(2..16)).map(|_| builder.new_block("")).collect();
    for &block in &blocks {
        builder.append_block(block);
        builder.position_at_end(block);
        if random.u32(..8) == 0 {
            builder.ret(None);
            continue;
        }
        // Nothing may lead back to the entry block.
        let switch = builder.switch(Value::argument(0), blocks[random.usize(1..blocks.len())]);
        for case in 0..random.i128(0..3) {
            let value = builder.integer(Type::I32, case);
            builder.add_case(switch, value, blocks[random.usize(1..blocks.len())]);
        }
    }
    builder.body
}

/// The blocks that a path from the entry reaches without passing through `avoided`.
fn reached_without(body: &Body, avoided: Option<BlockId>) -> BTreeSet<BlockId> {
    let mut reached = BTreeSet::new();
    let mut pending: Vec<BlockId> = body.blocks().take(1).collect();
    while let Some(block) = pending.pop() {
        if Some(block) != avoided && reached.insert(block) {
            pending.extend(body.block_successors(block));
        }
    }
    reached
}

fn dominates(body: &Body, upper: BlockId, lower: BlockId) -> bool {
    !reached_without(body, Some(upper)).contains(&lower)
}

fn frontier(body: &Body, block: BlockId) -> BTreeSet<BlockId> {
    let mut frontier = BTreeSet::new();
    for predecessor in reached_without(body, None) {
        for successor in body.block_successors(predecessor) {
            let is_strictly_dominated = successor != block && dominates(body, block, successor);
            if dominates(body, block, predecessor) && !is_strictly_dominated {
                frontier.insert(successor);
            }
        }
    }
    frontier
}

#[test]
fn a_block_dominates_those_that_no_path_reaches_without_it() {
    for seed in 0..GRAPH_COUNT {
        let body = random_graph(seed);
        let tree = Dominators::of(&body);
        let reached = reached_without(&body, None);
        for lower in body.blocks() {
            assert_eq!(tree.is_reachable(lower), reached.contains(&lower), "seed {seed}");
            for upper in body.blocks() {
                assert_eq!(tree.dominates(upper, lower), dominates(&body, upper, lower), "seed {seed}");
            }
        }
    }
}

#[test]
fn the_immediate_dominator_is_dominated_by_all_the_others() {
    for seed in 0..GRAPH_COUNT {
        let body = random_graph(seed);
        let tree = Dominators::of(&body);
        for block in reached_without(&body, None) {
            let strict: Vec<_> = body.blocks().filter(|&it| it != block && dominates(&body, it, block)).collect();
            let closest = strict.iter().find(|&&lowest| strict.iter().all(|&it| dominates(&body, it, lowest)));
            assert_eq!(tree.immediate(block), closest.copied(), "seed {seed}");
        }
    }
}

#[test]
fn searches_for_one_variable_find_the_frontiers_of_its_blocks() {
    for seed in 0..GRAPH_COUNT {
        let body = random_graph(seed);
        let tree = Dominators::of(&body);
        let mut frontiers = Frontiers::new(&body, &tree);
        let mut random = Rng::with_seed(seed);
        for (variable, &block) in tree.top_down().iter().enumerate() {
            let mut roots = vec![block];
            roots.extend(random.choose_multiple(tree.top_down().iter().copied(), variable % 3));
            roots.sort_by_key(|&root| std::cmp::Reverse(frontiers.depth(root)));
            let mut found = BTreeSet::new();
            let mut expected = BTreeSet::new();
            for root in roots {
                frontiers.search(root, InstructionId::from_index(variable), |join| _ = found.insert(join));
                expected.extend(frontier(&body, root));
            }
            assert_eq!(found, expected, "seed {seed}");
        }
    }
}
