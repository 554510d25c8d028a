//! Walks the blocks with each variable's current value, giving it to the loads and to the phis of the next blocks.

use std::mem;

use super::{Promoter, Variable};
use crate::ir::{BlockId, ConstantKind, InstructionId, NodeId, Operation, Value};
use crate::support::table::{Id, SideTable};

/// An edge that the walk has yet to follow.
struct Visit {
    from: BlockId,
    to: BlockId,
    /// The cases of a `switch` can share a block, whose phis then list it that often.
    edge_count: usize,
    /// How many changes had been made at the end of `from`.
    change_count: usize,
}

/// A variable's value, with the debug location of the store that last gave it one.
#[derive(Clone, Copy)]
struct Definition {
    value: Value,
    location: Option<NodeId>,
}

struct Walk<'v> {
    variables: &'v [Variable],
    /// The variable that each load, store and new phi belongs to.
    owners: SideTable<InstructionId, usize>,
    current: Vec<Definition>,
    /// Each change to `current` with the value before it, to be undone when the walk turns back.
    changes: Vec<(usize, Definition)>,
    pending: Vec<Visit>,
    is_visited: Vec<bool>,
    edge_counts: Vec<usize>,
}

impl Promoter<'_> {
    pub(super) fn rename(&mut self, variables: &[Variable]) {
        let mut walk = self.start_walk(variables);
        let Some(entry) = self.builder.body.first_block else { return };
        self.rename_block(&mut walk, entry);
        while let Some(visit) = walk.pending.pop() {
            for (owner, value) in walk.changes.drain(visit.change_count..).rev() {
                walk.current[owner] = value;
            }
            self.add_phi_edges(&walk, &visit);
            if !walk.is_visited[visit.to.index()] {
                self.rename_block(&mut walk, visit.to);
            }
        }
        let mut phis = variables.iter().flat_map(Variable::phis).collect();
        self.drop_needless_phis(&mut phis);
        self.add_unreachable_edges(&phis);
    }

    fn start_walk<'v>(&mut self, variables: &'v [Variable]) -> Walk<'v> {
        let mut owners = SideTable::default();
        for (owner, variable) in variables.iter().enumerate() {
            for access in &variable.accesses {
                owners.insert(access.instruction, owner);
            }
            for (_, phi) in variable.phis() {
                owners.insert(phi, owner);
            }
        }
        let block_count = self.builder.body.blocks.len();
        Walk {
            variables,
            owners,
            current: variables
                .iter()
                .map(|variable| Definition { value: self.builder.undef(variable.ty).into(), location: None })
                .collect(),
            changes: Vec::new(),
            pending: Vec::new(),
            is_visited: vec![false; block_count],
            edge_counts: vec![0; block_count],
        }
    }

    fn add_phi_edges(&mut self, walk: &Walk, visit: &Visit) {
        let mut cursor = self.builder.body[visit.to].first();
        while let Some(phi) = cursor
            && self.is_phi(phi)
        {
            if let Some(&owner) = walk.owners.get(phi) {
                let Definition { value, location } = walk.current[owner];
                self.locate_phi(phi, location, walk.is_visited[visit.to.index()]);
                for _ in 0..visit.edge_count {
                    self.builder.add_incoming(phi.into(), value, visit.from);
                }
            }
            cursor = self.builder.body[phi].next();
        }
    }

    /// A phi's location is what the locations of all the stores that it merges have in common.
    fn locate_phi(&mut self, phi: InstructionId, store: Option<NodeId>, has_other_edges: bool) {
        let location = match (self.builder.body.debug_location(phi), store) {
            (earlier, _) if !has_other_edges || earlier == store => store,
            (Some(earlier), Some(store)) => self.builder.metadata.merged(earlier, store),
            _ => None,
        };
        self.builder.body.set_debug_location(phi, location);
    }

    fn rename_block(&mut self, walk: &mut Walk, block: BlockId) {
        walk.is_visited[block.index()] = true;
        let last_phi = self.builder.body.instructions(block).take_while(|&id| self.is_phi(id)).last();
        let mut cursor = self.builder.body[block].first();
        while let Some(id) = cursor {
            cursor = self.builder.body[id].next();
            let Some(&owner) = walk.owners.get(id) else { continue };
            match self.builder.body[id].operation {
                Operation::Load { .. } => self.replace(id, walk.current[owner].value),
                Operation::Store { value, .. } => {
                    walk.define(owner, Definition { value, location: self.builder.body.debug_location(id) });
                    self.erase_store(&walk.variables[owner], id, value);
                }
                _ => {
                    walk.define(owner, Definition { value: id.into(), ..walk.current[owner] });
                    // Each `#dbg_value` goes in front of those for the phis before it.
                    let next = last_phi.and_then(|last| self.builder.body[last].next());
                    self.add_debug_value(&walk.variables[owner], id.into(), next.unwrap_or(id));
                }
            }
        }
        if let Some(terminator) = self.builder.body.terminator(block) {
            walk.plan_visits(block, &self.builder.body.successors(terminator));
        }
    }

    fn is_phi(&self, instruction: InstructionId) -> bool {
        matches!(self.builder.body[instruction].operation, Operation::Phi { .. })
    }

    /// Dropping one phi can make another needless.
    fn drop_needless_phis(&mut self, phis: &mut Vec<(BlockId, InstructionId)>) {
        let mut previous_count = usize::MAX;
        while phis.len() < previous_count {
            previous_count = phis.len();
            phis.retain(|&(block, phi)| {
                let Some(value) = self.only_value(block, phi) else { return true };
                self.replace(phi, value);
                false
            });
        }
    }

    /// The one value that a phi merges with itself or with undefined ones, if that is all it does.
    fn only_value(&mut self, block: BlockId, phi: InstructionId) -> Option<Value> {
        let Operation::Phi { incoming } = self.builder.body[phi].operation else { return None };
        let mut only = None;
        let mut undefined = None;
        for value in self.builder.body[incoming].iter().map(|edge| self.report.resolve(edge.value)) {
            match value.as_constant().map(|constant| self.builder.constant(constant)) {
                Some(ConstantKind::Undef) => undefined = Some(value),
                Some(ConstantKind::Poison) => undefined = undefined.or(Some(value)),
                _ if value == phi.into() => {}
                _ if *only.get_or_insert(value) != value => return None,
                _ => {}
            }
        }
        let home = only.and_then(Value::as_instruction).and_then(|id| self.builder.body[id].block());
        let is_available = home.is_none_or(|home| home != block && self.dominators.dominates(home, block));
        if undefined.is_some() && !is_available {
            return None;
        }
        only.or(undefined)
    }

    /// A phi must list every predecessor, even one that the walk could not reach.
    fn add_unreachable_edges(&mut self, phis: &[(BlockId, InstructionId)]) {
        let body = &self.builder.body;
        let mut sources = SideTable::<BlockId, Vec<BlockId>>::default();
        for from in body.blocks().filter(|&block| !self.dominators.is_reachable(block)) {
            for to in body.block_successors(from) {
                sources.slot(to).get_or_insert_default().push(from);
            }
        }
        for &(block, phi) in phis {
            for &from in sources.get(block).into_iter().flatten() {
                let ty = self.builder.body[phi].ty;
                let poison = self.builder.poison(ty);
                self.builder.add_incoming(phi.into(), poison.into(), from);
            }
        }
    }
}

impl Walk<'_> {
    fn define(&mut self, owner: usize, definition: Definition) {
        self.changes.push((owner, mem::replace(&mut self.current[owner], definition)));
    }

    /// LLVM takes the first successor first and the others backwards, which is the order of each phi's values.
    fn plan_visits(&mut self, from: BlockId, successors: &[BlockId]) {
        for to in successors {
            self.edge_counts[to.index()] += 1;
        }
        let first = self.pending.len();
        for &to in successors {
            let edge_count = mem::take(&mut self.edge_counts[to.index()]);
            if edge_count > 0 {
                self.pending.push(Visit { from, to, edge_count, change_count: self.changes.len() });
            }
        }
        self.pending[first..].rotate_left(successors.len().min(1));
    }
}
