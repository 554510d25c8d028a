//! Decides where a variable needs phis: in the iterated dominance frontier of its stores, wherever it is live.

use std::collections::BinaryHeap;

use super::frontiers::Frontiers;
use super::{Dominators, Join, Promoter, Variable};
use crate::ir::{Body, InstructionId};
use crate::support::table::Id;

pub(super) struct Placer {
    frontiers: Frontiers,
    marks: Vec<Marks>,
}

/// A mark holds the alloca for which it is true, so that nothing has to be cleared between variables.
#[derive(Clone, Copy, Default)]
struct Marks {
    position_in_text: usize,
    stores: Option<InstructionId>,
    /// A load can see the value that the variable has when the block is entered.
    is_live: Option<InstructionId>,
    is_join: Option<InstructionId>,
    join_index: usize,
}

impl Promoter<'_> {
    /// Adds the variable's phis, still without incoming values. They are numbered in the order of the text.
    pub(super) fn place_phis(&mut self, placer: &mut Placer, variable: &Variable) -> Vec<Join> {
        placer.mark_live_blocks(self, variable);
        let mut joins = placer.iterated_frontier(variable);
        let is_live = |join: &&mut Join| placer.marks[join.block.index()].is_live == Some(variable.alloca);
        for (version, join) in joins.iter_mut().filter(is_live).enumerate() {
            let Some(first) = self.builder.body[join.block].first() else { continue };
            let name = self.builder.body.value_name(variable.alloca.into()).unwrap_or_default();
            let name = [name, ".", itoa::Buffer::new().format(version)].concat();
            self.position_for(variable, first);
            join.phi = self.builder.phi(variable.ty, &[], &name).as_instruction();
        }
        joins
    }
}

impl Placer {
    pub fn new(body: &Body, dominators: &Dominators) -> Placer {
        let mut marks = vec![Marks::default(); body.blocks.len()];
        for (position, block) in body.blocks().enumerate() {
            marks[block.index()].position_in_text = position;
        }
        Placer { frontiers: Frontiers::new(body, dominators), marks }
    }

    /// Walks backwards from each load that no store precedes in its block, as far as the stores.
    fn mark_live_blocks(&mut self, promoter: &Promoter, variable: &Variable) {
        let mark = Some(variable.alloca);
        let mut pending = Vec::new();
        for access in variable.accesses.iter().filter(|access| !promoter.report.is_replaced(access.instruction)) {
            let marks = &mut self.marks[access.block.index()];
            if access.stored.is_some() {
                marks.stores = mark;
            } else if marks.stores != mark {
                pending.push(access.block);
            }
        }
        while let Some(block) = pending.pop() {
            if self.marks[block.index()].is_live.replace(variable.alloca) != mark {
                let predecessors = promoter.builder.body.predecessors(block);
                pending.extend(predecessors.filter(|predecessor| self.marks[predecessor.index()].stores != mark));
            }
        }
    }

    /// A phi defines the variable anew, so the frontier of its block is searched too.
    fn iterated_frontier(&mut self, variable: &Variable) -> Vec<Join> {
        let mark = Some(variable.alloca);
        let mut deepest_first: BinaryHeap<_> =
            variable.stores().map(|store| (self.frontiers.depth(store.block), store.block)).collect();
        let mut joins = Vec::new();
        while let Some((_, root)) = deepest_first.pop() {
            let first_new = joins.len();
            self.frontiers.search(root, variable.alloca, |block| {
                let marks = &mut self.marks[block.index()];
                if marks.is_join.replace(variable.alloca) != mark {
                    marks.join_index = joins.len();
                    joins.push(Join { block, frontier_of: Default::default(), phi: None });
                }
                let sources = &mut joins[marks.join_index].frontier_of;
                if sources.last() != Some(&root) {
                    sources.push(root);
                }
            });
            let live = joins[first_new..].iter().filter(|join| self.marks[join.block.index()].is_live == mark);
            deepest_first.extend(live.map(|join| (self.frontiers.depth(join.block), join.block)));
        }
        joins.sort_by_key(|join| self.marks[join.block.index()].position_in_text);
        joins
    }
}
