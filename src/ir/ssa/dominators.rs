//! Dominance: block A dominates block B if every path from the entry to B passes through A.
//!
//! The tree is found by the Semi-NCA algorithm, which stays close to linear on long `else if` chains.
//!
//! Take `if (c) a; else b; d;`, and let a depth-first walk number its blocks: entry 0, `a` 1, `d` 2, `b` 3. The walk
//! came to `d` from `a`, but a path also leads there from the entry through the later block `b`, so the semidominator
//! of `d` is 0. Its immediate dominator is its nearest ancestor in the walk whose number is no higher: the entry, and
//! not `a`.

use crate::ir::{BlockId, Body};
use crate::support::table::SideTable;

/// The dominator tree of the blocks that can be reached. Inside, a block is its number in a depth-first walk.
#[derive(Debug, Default)]
pub struct Dominators {
    numbers: SideTable<BlockId, usize>,
    blocks: Vec<BlockId>,
    /// The closest block that dominates each one. The entry block has itself.
    parents: Vec<usize>,
    subtrees: Vec<Subtree>,
}

/// Where a block and those that it dominates lie in a preorder of the tree.
#[derive(Clone, Copy, Debug)]
struct Subtree {
    start: usize,
    size: usize,
}

impl Dominators {
    pub fn of(body: &Body) -> Dominators {
        let mut tree = Dominators::default();
        tree.number_blocks(body);
        let semidominators = tree.semidominators(body);
        for (block, &semidominator) in semidominators.iter().enumerate() {
            while tree.parents[block] > semidominator {
                tree.parents[block] = tree.parents[tree.parents[block]];
            }
        }
        tree.measure_subtrees();
        tree
    }

    pub fn is_reachable(&self, block: BlockId) -> bool {
        self.numbers.get(block).is_some()
    }

    /// The closest other block that dominates `block`.
    pub fn immediate(&self, block: BlockId) -> Option<BlockId> {
        let &number = self.numbers.get(block)?;
        (number > 0).then(|| self.blocks[self.parents[number]])
    }

    /// A block dominates itself, and every block dominates one that cannot be reached.
    pub fn dominates(&self, upper: BlockId, lower: BlockId) -> bool {
        let Some(&lower) = self.numbers.get(lower) else { return true };
        let Some(&upper) = self.numbers.get(upper) else { return false };
        let Subtree { start, size } = self.subtrees[upper];
        (start..start + size).contains(&self.subtrees[lower].start)
    }

    /// The blocks that can be reached, each after all that dominate it.
    pub fn top_down(&self) -> &[BlockId] {
        &self.blocks
    }

    fn predecessors(&self, body: &Body, block: BlockId) -> impl Iterator<Item = usize> {
        body.predecessors(block).filter_map(|predecessor| self.numbers.get(predecessor).copied())
    }

    /// Walks depth first, and leaves each block's parent in that walk in `parents`.
    fn number_blocks(&mut self, body: &Body) {
        let Some(entry) = body.blocks().next() else { return };
        let mut stack = vec![(entry, 0)];
        while let Some((block, parent)) = stack.pop() {
            if !self.is_reachable(block) {
                let number = self.blocks.len();
                self.numbers.insert(block, number);
                self.blocks.push(block);
                self.parents.push(parent);
                stack.extend(body.block_successors(block).map(|successor| (successor, number)));
            }
        }
    }

    /// For each block, the earliest one from which a path leads to it through later blocks only.
    fn semidominators(&self, body: &Body) -> Vec<usize> {
        let mut semidominators = self.parents.clone();
        // A forest of the finished blocks. `lowest` is the least semidominator between a block and its ancestor.
        let mut ancestors = self.parents.clone();
        let mut lowest: Vec<usize> = (0..self.blocks.len()).collect();
        let mut path = Vec::new();
        for block in (1..self.blocks.len()).rev() {
            for predecessor in self.predecessors(body, self.blocks[block]) {
                let mut step = predecessor;
                while ancestors[step] > block {
                    path.push(step);
                    step = ancestors[step];
                }
                for step in path.drain(..).rev() {
                    lowest[step] = lowest[step].min(lowest[ancestors[step]]);
                    ancestors[step] = ancestors[ancestors[step]];
                }
                semidominators[block] = semidominators[block].min(lowest[predecessor]);
            }
            lowest[block] = semidominators[block];
        }
        semidominators
    }

    /// A parent has a lower number than its children, so two plain loops do the work of a walk.
    fn measure_subtrees(&mut self) {
        self.subtrees = vec![Subtree { start: 0, size: 1 }; self.blocks.len()];
        for block in (1..self.blocks.len()).rev() {
            let parent = self.parents[block];
            self.subtrees[block].start = self.subtrees[parent].size;
            self.subtrees[parent].size += self.subtrees[block].size;
        }
        for block in 1..self.blocks.len() {
            self.subtrees[block].start += self.subtrees[self.parents[block]].start;
        }
    }
}
