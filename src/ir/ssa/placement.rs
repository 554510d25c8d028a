//! Decides where a variable needs phis: in the iterated dominance frontier of its stores, wherever it is live.

use super::dominators::Frontiers;
use super::{Dominators, Join, Promoter, Variable};
use crate::ir::{BlockId, Body, InstructionId};
use crate::table::Id;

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
        let marks = |join: &Join| placer.marks[join.block.index()];
        let mut live: Vec<_> = joins.iter_mut().filter(|join| marks(join).is_live == Some(variable.alloca)).collect();
        live.sort_by_key(|join| marks(join).position_in_text);
        for (version, join) in live.into_iter().enumerate() {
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
        Placer { frontiers: dominators.frontiers(body), marks }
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
        let mut defining: Vec<BlockId> = variable.stores().map(|store| store.block).collect();
        defining.dedup();
        let (mut joins, mut next) = (Vec::new(), 0);
        while let Some(&frontier_of) = defining.get(next) {
            next += 1;
            for &block in self.frontiers.get(frontier_of).into_iter().flatten() {
                let marks = &mut self.marks[block.index()];
                if marks.is_join.replace(variable.alloca) != mark {
                    marks.join_index = joins.len();
                    joins.push(Join { block, frontier_of: Default::default(), phi: None });
                    defining.extend((marks.is_live == mark && marks.stores != mark).then_some(block));
                }
                joins[marks.join_index].frontier_of.push(frontier_of);
            }
        }
        joins
    }
}
