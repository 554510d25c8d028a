//! Gives LLVM the uses of each value in the order in which clang would have made them.
//!
//! LLVM keeps a value's uses in a list, newest first, and its passes walk those lists. So their order shows in the
//! optimized code, above all in the order of a block's predecessors. A reader of bitcode makes the uses in the order of
//! the text, which is not the order of building: the exit of a `switch` may be led to by its first case, then by its
//! last, and only then by the `switch` itself. A use-list record takes the reader's list, `last, first, switch`, and
//! says where each belongs: `1, 2, 0`.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Writer;
use crate::ir::{BlockId, Body, ConstantKind, GlobalId, GlobalKind, InstructionId, Module, Value, Variable};
use crate::support::table::Id;

const USE_LISTS_BLOCK: u32 = 18;
const VALUE_RECORD: u32 = 1;
const BLOCK_RECORD: u32 = 2;

/// When a use was made: which body its user is in, and when within that body.
type Moment = (u32, usize);

/// The uses of the globals in the bodies that have been written, in the order of the text.
#[derive(Default)]
pub struct GlobalUses(FxHashMap<GlobalId, Vec<Moment>>);

impl Writer<'_> {
    /// LLVM has all the uses of a global only once it has read the last body.
    pub(super) fn write_use_lists(&mut self, body: &Body, ordinal: u32, is_last: bool) {
        self.out.enter(USE_LISTS_BLOCK);
        self.write_value_uses(body, ordinal);
        for block in body.blocks() {
            self.write_block_uses(body, block);
        }
        if is_last {
            self.write_global_uses();
        }
        self.out.end();
    }

    fn write_value_uses(&mut self, body: &Body, ordinal: u32) {
        // Each with whether it comes after the value's definition.
        let mut uses: Vec<(u32, bool, InstructionId)> = Vec::new();
        for user in body.all_instructions() {
            let here = self.value_number(user.into());
            for operand in body.operands(user) {
                if let Some(global) = self.module.as_global(operand) {
                    self.global_uses.0.entry(global).or_default().push((ordinal, user.index()));
                } else if operand.as_constant().is_none() {
                    let number = self.value_number(operand);
                    uses.push((number, number < here, user));
                }
            }
        }
        uses.sort_by_key(|&(number, ..)| number);
        for uses in uses.chunk_by(|first, second| first.0 == second.0) {
            // Early uses go to a placeholder, and are turned around when they are moved to the real value.
            let (early, late) = uses.split_at(uses.partition_point(|&(_, is_late, _)| !is_late));
            let as_read = late.iter().rev().chain(early).map(|&(.., user)| (0, user.index()));
            self.write_order(VALUE_RECORD, uses[0].0.into(), as_read.collect());
        }
    }

    fn write_block_uses(&mut self, body: &Body, block: BlockId) {
        let mut users: Vec<(usize, InstructionId)> = body[block].users().iter().copied().enumerate().collect();
        users.sort_by_key(|&(_, user)| body[user].block().map(|from| self.locals.block(from)));
        let mut as_read: Vec<Moment> = users.iter().rev().map(|&(age, _)| (1, age)).collect();
        if body[block].is_address_taken {
            as_read.push((0, 0));
        }
        self.write_order(BLOCK_RECORD, self.locals.block(block), as_read);
    }

    /// A global that constants use too is left as it is read: they are made when LLVM first needs them.
    fn write_global_uses(&mut self) {
        let in_constants = self.module.globals_in_constants();
        let mut uses = std::mem::take(&mut self.global_uses.0);
        for (id, global) in self.module.globals() {
            if let Some(mut as_read) = uses.remove(&id)
                && !in_constants.contains(&id)
            {
                as_read.reverse();
                self.write_order(VALUE_RECORD, self.value_number(Value::from(global.address())).into(), as_read);
            }
        }
    }

    /// `as_read` is the list that the reader has, to be sorted newest first.
    fn write_order(&mut self, code: u32, subject: u64, as_read: Vec<Moment>) {
        if as_read.is_sorted_by_key(|&moment| Reverse(moment)) {
            return;
        }
        let mut wanted: Vec<usize> = (0..as_read.len()).collect();
        wanted.sort_by_key(|&index| Reverse(as_read[index]));
        let mut operands = vec![subject; as_read.len() + 1];
        for (place, index) in wanted.into_iter().enumerate() {
            operands[index] = place as u64;
        }
        self.out.record(code, &operands);
    }
}

impl Module {
    fn globals_in_constants(&self) -> FxHashSet<GlobalId> {
        let mut found = FxHashSet::default();
        for (_, kind) in self.constants.rows() {
            if !matches!(kind, ConstantKind::Global(_)) {
                found.extend(kind.operands().filter_map(|operand| self.as_global(operand)));
            }
        }
        for (_, global) in self.globals() {
            if let GlobalKind::Variable(Variable { initializer: Some(value), .. }) = global.kind {
                found.extend(self.as_global(value));
            }
        }
        found
    }
}
