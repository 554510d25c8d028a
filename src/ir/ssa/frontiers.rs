//! Dominance frontiers: the frontier of A holds each block that A does not strictly dominate, though it dominates one
//! of that block's predecessors.
//!
//! Listing them all can take quadratic room, so each is searched for on demand, as Sreedhar and Gao do: it consists of
//! the targets of those edges out of A's subtree that lead no deeper into the dominator tree than A is.
//!
//! After `if (c) { while (d) e; }`, the `while`'s test dominates its body. The body's edge back to the test and the
//! test's edge to the block after the `if` lead no deeper than the test is, so those two blocks are the test's
//! frontier.

use smallvec::SmallVec;

use super::Dominators;
use crate::ir::{BlockId, Body, InstructionId};
use crate::support::table::Id;

pub(super) struct Frontiers {
    nodes: Vec<Node>,
}

/// A block in the dominator tree. One that cannot be reached has no successors here.
#[derive(Clone, Default)]
struct Node {
    depth: u32,
    successors: SmallVec<[BlockId; 4]>,
    children: SmallVec<[BlockId; 4]>,
    /// The least depth that an edge out of its subtree leads to.
    reach: u32,
    /// The alloca for which its subtree was searched last.
    searched_for: Option<InstructionId>,
}

impl Frontiers {
    pub fn new(body: &Body, dominators: &Dominators) -> Frontiers {
        let mut nodes = vec![Node { reach: u32::MAX, ..Node::default() }; body.blocks.len()];
        for &block in dominators.top_down() {
            nodes[block.index()].successors = body.block_successors(block).collect();
            if let Some(parent) = dominators.immediate(block) {
                nodes[block.index()].depth = nodes[parent.index()].depth + 1;
                nodes[parent.index()].children.push(block);
            }
        }
        for &block in dominators.top_down().iter().rev() {
            let Node { successors, children, .. } = &nodes[block.index()];
            let own = successors.iter().map(|successor| nodes[successor.index()].depth);
            let reach = own.chain(children.iter().map(|child| nodes[child.index()].reach)).min();
            nodes[block.index()].reach = reach.unwrap_or(u32::MAX);
        }
        Frontiers { nodes }
    }

    pub fn depth(&self, block: BlockId) -> u32 {
        self.nodes[block.index()].depth
    }

    /// Visits the frontier of `root`, less what the searches for the same `alloca` have found further down the tree.
    /// Those must come first, and no block is then searched twice.
    pub fn search(&mut self, root: BlockId, alloca: InstructionId, mut visit: impl FnMut(BlockId)) {
        let depth = self.depth(root);
        let mut pending = SmallVec::<[BlockId; 16]>::from_slice(&[root]);
        while let Some(block) = pending.pop() {
            let node = &mut self.nodes[block.index()];
            if node.reach <= depth && node.searched_for.replace(alloca) != Some(alloca) {
                let Node { successors, children, .. } = &self.nodes[block.index()];
                for &successor in successors {
                    if self.depth(successor) <= depth {
                        visit(successor);
                    }
                }
                pending.extend_from_slice(children);
            }
        }
    }
}
