//! Finds the blocks from `malloc` that the program can no longer reach.

use super::{Memory, Object, Role, slot_of};

impl Memory {
    /// Any 8 aligned bytes that hold an address count as a pointer. `registers` are those of the calls under way.
    pub fn leaked_blocks(&self, registers: impl Iterator<Item = u64>) -> Vec<&Object> {
        if self.living().all(|object| object.role != Role::Heap) {
            return Vec::new();
        }
        let mut is_reached = vec![false; self.objects.len()];
        let roots = self.living().filter(|object| object.role != Role::Heap).map(|object| object.base);
        let mut pending: Vec<u64> = roots.chain(registers).collect();
        while let Some(address) = pending.pop() {
            let Some(object) = self.object(address) else { continue };
            if !std::mem::replace(&mut is_reached[slot_of(address)], true) {
                let words = object.bytes.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes));
                pending.extend(words.filter(|&word| self.is_alive(word)));
            }
        }
        let mut leaked: Vec<_> = self.living().filter(|object| !is_reached[slot_of(object.base)]).collect();
        leaked.sort_by_key(|object| object.serial);
        leaked
    }
}
