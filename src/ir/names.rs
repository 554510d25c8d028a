//! Makes names unique as LLVM's symbol tables do: a taken name gets the next number of one counter for the whole table.

use std::collections::hash_map::Entry;

use compact_str::CompactString;
use rustc_hash::FxHashMap;

/// Nearly all names are short enough to need no allocation.
pub(super) type Name = CompactString;

#[derive(Clone, Debug)]
pub(super) struct UniqueNames<T> {
    owners: FxHashMap<Name, T>,
    separator: &'static str,
    next_suffix: u32,
}

impl<T: Copy> UniqueNames<T> {
    pub fn new(separator: &'static str, first_suffix: u32) -> Self {
        UniqueNames { owners: FxHashMap::default(), separator, next_suffix: first_suffix }
    }

    /// Gives `owner` the name that it wants or, if that is taken, the same with a suffix.
    pub fn claim(&mut self, wanted: &str, owner: T) -> Name {
        let mut name = Name::new(wanted);
        loop {
            if let Entry::Vacant(free) = self.owners.entry(name.clone()) {
                free.insert(owner);
                return name;
            }
            name.truncate(wanted.len());
            name.extend([self.separator, itoa::Buffer::new().format(self.next_suffix)]);
            self.next_suffix += 1;
        }
    }

    pub fn release(&mut self, name: &str) {
        self.owners.remove(name);
    }

    pub fn owner(&self, name: &str) -> Option<T> {
        self.owners.get(name).copied()
    }
}
