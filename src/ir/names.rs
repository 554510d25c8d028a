//! Makes names unique as LLVM's symbol tables do: a taken name gets the next number of one counter for the whole table.

use compact_str::CompactString;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::support::table::ShortHash;

/// Nearly all names are short enough to need no allocation.
pub(super) type Name = CompactString;

#[derive(Clone, Debug)]
pub(super) struct UniqueNames<T> {
    /// Every name that was ever claimed, with its owner.
    claims: Vec<(Name, T)>,
    /// The indices of those in use.
    in_use: HashTable<(ShortHash, u32)>,
    separator: &'static str,
    first_suffix: u32,
    next_suffix: u32,
}

impl<T: Copy> UniqueNames<T> {
    pub fn new(separator: &'static str, first_suffix: u32) -> Self {
        UniqueNames { claims: Vec::new(), in_use: HashTable::new(), separator, first_suffix, next_suffix: first_suffix }
    }

    /// Gives `owner` the name that it wants or, if that is taken, the same with a suffix.
    pub fn claim(&mut self, wanted: &str, owner: T) -> Name {
        // Most functions have more names than this, so smaller tables would only be outgrown.
        const FEWEST: usize = 28;
        self.claims.reserve(FEWEST.saturating_sub(self.claims.len()));
        self.in_use.reserve(FEWEST.saturating_sub(self.in_use.len()), |entry| entry.0.widened());
        let mut name = Name::new(wanted);
        loop {
            let hash = ShortHash::of(name.as_bytes());
            let entry =
                self.in_use.entry(hash.widened(), is_claim_of(&self.claims, hash, &name), |entry| entry.0.widened());
            if let Entry::Vacant(free) = entry {
                free.insert((hash, self.claims.len() as u32));
                self.claims.push((name.clone(), owner));
                return name;
            }
            name.truncate(wanted.len());
            name.push_str(self.separator);
            name.push_str(itoa::Buffer::new().format(self.next_suffix));
            self.next_suffix += 1;
        }
    }

    pub fn suffixes_tried(&self) -> u32 {
        self.next_suffix - self.first_suffix
    }

    pub fn release(&mut self, name: &str) {
        let hash = ShortHash::of(name.as_bytes());
        if let Ok(entry) = self.in_use.find_entry(hash.widened(), is_claim_of(&self.claims, hash, name)) {
            entry.remove();
        }
    }

    pub fn owner(&self, name: &str) -> Option<T> {
        let hash = ShortHash::of(name.as_bytes());
        let &(_, index) = self.in_use.find(hash.widened(), is_claim_of(&self.claims, hash, name))?;
        Some(self.claims[index as usize].1)
    }
}

fn is_claim_of<T>(claims: &[(Name, T)], hash: ShortHash, name: &str) -> impl Fn(&(ShortHash, u32)) -> bool {
    move |&(other, index)| other == hash && claims[index as usize].0 == name
}
