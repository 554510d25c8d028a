//! Dominance: block A dominates block B if every path from the entry to B passes through A.
//!
//! The tree is found by the Semi-NCA algorithm, which stays close to linear on long `else if` chains.

use crate::ir::{BlockId, Body};
use crate::support::table::SideTable;

/// The dominator tree of the blocks that can be reached. Inside, a block is its number in a depth-first walk.
#[derive(Debug, Default)]
pub struct Dominators {
    numbers: SideTable<BlockId, usize>,
    blocks: Vec<BlockId>,
    /// The closest block that dominates each one. The entry block has itself.
    parents: Vec<usize>,
    /// Each block's place in a preorder of the tree, and the size of its subtree.
    subtrees: Vec<(usize, usize)>,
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
        self.numbers.get(block).filter(|&&number| number > 0).map(|&number| self.blocks[self.parents[number]])
    }

    /// A block dominates itself, and every block dominates one that cannot be reached.
    pub fn dominates(&self, upper: BlockId, lower: BlockId) -> bool {
        let Some(&lower) = self.numbers.get(lower) else { return true };
        self.numbers.get(upper).is_some_and(|&upper| {
            let (start, size) = self.subtrees[upper];
            (start..start + size).contains(&self.subtrees[lower].0)
        })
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
        let mut stack = Vec::from_iter(body.blocks().next().map(|entry| (entry, 0)));
        while let Some((block, parent)) = stack.pop() {
            if !self.is_reachable(block) {
                let number = self.blocks.len();
                self.numbers.insert(block, number);
                self.blocks.push(block);
                self.parents.push(parent);
                stack.extend(body.block_successors(block).into_iter().map(|successor| (successor, number)));
            }
        }
    }

    /// For each block, the earliest one from which a path leads to it through later blocks only.
    fn semidominators(&self, body: &Body) -> Vec<usize> {
        let mut semidominators = self.parents.clone();
        // A forest of the finished blocks. `lowest` is the least semidominator between a block and its ancestor.
        let (mut ancestors, mut lowest) = (self.parents.clone(), Vec::from_iter(0..self.blocks.len()));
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
        self.subtrees = vec![(0, 1); self.blocks.len()];
        for block in (1..self.blocks.len()).rev() {
            let parent = self.parents[block];
            self.subtrees[block].0 = self.subtrees[parent].1;
            self.subtrees[parent].1 += self.subtrees[block].1;
        }
        for block in 1..self.blocks.len() {
            self.subtrees[block].0 += self.subtrees[self.parents[block]].0;
        }
    }
}
