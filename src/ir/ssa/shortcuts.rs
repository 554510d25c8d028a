//! Promotes the variables that plainly need no phi, which are most of them.

use super::{Fate, Promoter, Variable};
use crate::ir::{Attribute, ConstantKind, Value, ValueKind};

impl Promoter<'_> {
    /// Removes all of the variable's accesses and says how, if there is an easy way.
    pub(super) fn take_shortcut(&mut self, variable: &Variable) -> Option<Fate> {
        let Some(first) = variable.accesses.first() else { return Some(Fate::Unused) };
        let store_count = variable.stores().count();
        if store_count == 1 && self.forward_only_store(variable) {
            return Some(Fate::SingleStore);
        }
        // In a loop, a load at the top of the block could see a store from its bottom.
        let is_straight = first.stored.is_some() || store_count == 0;
        if is_straight && variable.accesses.iter().all(|access| access.block == first.block) {
            self.forward_within_block(variable);
            return Some(Fate::SingleBlock);
        }
        None
    }

    /// Gives the stored value to each load that is sure to see it. Returns whether that was all of them.
    fn forward_only_store(&mut self, variable: &Variable) -> bool {
        let Some(position) = variable.accesses.iter().position(|access| access.stored.is_some()) else { return false };
        let store = variable.accesses[position];
        let Some(value) = store.stored else { return false };
        let suits_every_load = self.can_stand_for_undef(self.report.resolve(value));
        let mut is_complete = true;
        for (index, load) in variable.accesses.iter().enumerate() {
            if index == position {
                continue;
            }
            let follows_store = if load.block == store.block {
                index > position
            } else {
                self.dominators.dominates(store.block, load.block)
            };
            if follows_store || suits_every_load {
                self.replace(load.instruction, value);
            } else {
                is_complete = false;
            }
        }
        if is_complete {
            self.erase_store(variable, store.instruction, value);
        }
        is_complete
    }

    /// A load that misses the store may yield anything, so also a value that exists everywhere and is not poison.
    fn can_stand_for_undef(&self, value: Value) -> bool {
        let module = &self.builder.module;
        match value.kind() {
            ValueKind::Instruction(_) => false,
            ValueKind::Constant(constant) => *module.constant(constant) != ConstantKind::Poison,
            ValueKind::Argument(index) => {
                let list = &module.attributes[module.function_attributes(self.function)];
                module.attributes[list.parameter(index)].has(Attribute::NoUndef)
            }
        }
    }

    fn forward_within_block(&mut self, variable: &Variable) {
        let mut current = self.builder.undef(variable.ty).into();
        for access in &variable.accesses {
            match access.stored {
                Some(value) => {
                    current = value;
                    self.erase_store(variable, access.instruction, value);
                }
                None => self.replace(access.instruction, current),
            }
        }
    }
}
