//! Makes names unique as LLVM's symbol tables do: a taken name gets the next number of one counter for the whole table.

use rustc_hash::FxHashMap;

#[derive(Clone, Debug)]
pub(super) struct UniqueNames<T> {
    owners: FxHashMap<Box<str>, T>,
    separator: &'static str,
    next_suffix: u32,
}

impl<T: Copy> UniqueNames<T> {
    pub fn new(separator: &'static str, first_suffix: u32) -> Self {
        UniqueNames { owners: FxHashMap::default(), separator, next_suffix: first_suffix }
    }

    /// Gives `owner` the name that it wants or, if that is taken, the same with a suffix.
    pub fn claim(&mut self, wanted: &str, owner: T) -> Box<str> {
        let mut name = Box::<str>::from(wanted);
        while self.owners.contains_key(&name) {
            name = [wanted, self.separator, itoa::Buffer::new().format(self.next_suffix)].concat().into();
            self.next_suffix += 1;
        }
        self.owners.insert(name.clone(), owner);
        name
    }

    pub fn release(&mut self, name: &str) {
        self.owners.remove(name);
    }

    pub fn owner(&self, name: &str) -> Option<T> {
        self.owners.get(name).copied()
    }
}
