//! Decodes branches, and the instructions that choose a value.

use super::{Decoder, Op, Position};
use crate::interpret::signature::Class;
use crate::interpret::word::Demand;
use crate::ir::{BlockId, InstructionId, Operation, Type};

#[derive(Debug)]
pub struct SwitchTable {
    /// In ascending order.
    cases: Box<[(u64, Position)]>,
    default: Position,
}

impl SwitchTable {
    #[inline]
    pub fn target(&self, value: u64) -> Position {
        // Cases often count up from the first, which spares the search.
        let guess = value.wrapping_sub(self.cases.first().map_or(0, |&(first, _)| first));
        match self.cases.get(guess as usize) {
            Some(&(case, target)) if case == value => target,
            _ => self.cases.binary_search_by_key(&value, |&(case, _)| case).map_or(self.default, |at| self.cases[at].1),
        }
    }
}

impl Decoder<'_> {
    pub(super) fn control(&mut self, id: InstructionId) -> Option<Op> {
        let body = self.body;
        Some(match body[id].operation {
            Operation::Branch { target } => Op::Jump(self.start_of(target)?),
            Operation::ConditionalBranch { condition, if_true, if_false } => Op::Branch {
                condition: self.register(condition),
                if_true: self.start_of(if_true)?,
                if_false: self.start_of(if_false)?,
            },
            Operation::Switch { condition, default, cases } if self.words_of(condition) == 1 => {
                let mut table = Vec::new();
                for case in &body[cases] {
                    table.push((self.module.as_unsigned(case.value)? as u64, self.start_of(case.block)?));
                }
                table.sort_unstable();
                self.code.switches.push(SwitchTable { cases: table.into(), default: self.start_of(default)? });
                Op::Switch { condition: self.register(condition), table: self.code.switches.len() as u32 - 1 }
            }
            // Lowering makes no phi whose operand is another phi of the same block, so they can be run one by one.
            Operation::Phi { incoming } => {
                let mut edges = Vec::new();
                for edge in &body[incoming] {
                    if let Some(&branch) = self.block_ends.get(edge.block) {
                        edges.push((branch, self.register(edge.value)));
                    }
                }
                edges.sort_unstable();
                self.code.phis.push(edges.into());
                let words = self.words_of(id.into()) as u32;
                Op::Phi { result: self.register(id), words, edges: self.code.phis.len() as u32 - 1 }
            }
            Operation::Select { condition, if_true, if_false }
                if self.type_of(condition) == Type::I1 && self.words_of(if_true) == 1 =>
            {
                Op::Select(self.operands(id, [if_true, if_false], 0), self.register(condition))
            }
            Operation::Return { value: None } => Op::Return { value: 0, words: 0, demand: Demand::Nothing },
            Operation::Return { value: Some(value) } => Op::Return {
                value: self.register(value),
                words: self.words_of(value) as u32,
                demand: self.result_demand(),
            },
            _ => return None,
        })
    }

    /// A character may be a byte of anything, so returning one that is not set is only a copy.
    pub(super) fn result_demand(&self) -> Demand {
        let types = self.unit.types();
        let Some(signature) = self.definition.and_then(|definition| types.signature(definition.ty)) else {
            return Demand::Nothing;
        };
        match Class::of(types, signature.result) {
            Class::Number(_) if !types.is_character(signature.result) => Demand::Number,
            Class::Pointer(_) => Demand::Pointer,
            _ => Demand::Nothing,
        }
    }

    fn start_of(&self, block: BlockId) -> Option<Position> {
        self.code.block_starts.get(block).copied()
    }
}
