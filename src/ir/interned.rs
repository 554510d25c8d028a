//! A table in which equal rows share one id, so that comparing ids compares rows.

use std::borrow::Borrow;
use std::hash::Hash;
use std::ops::{Index, IndexMut};

use hashbrown::HashTable;

use crate::support::table::{Id, ShortHash, Table};

#[derive(Clone, Debug)]
pub(super) struct Interned<I, T> {
    rows: Table<I, T>,
    ids: HashTable<(ShortHash, I)>,
}

impl<I, T> Default for Interned<I, T> {
    fn default() -> Self {
        Interned { rows: Table::default(), ids: HashTable::new() }
    }
}

impl<I: Id, T: Hash + Eq> Interned<I, T> {
    #[inline]
    pub fn intern(&mut self, row: T) -> I {
        let hash = ShortHash::of(&row);
        self.find(hash, |known| *known == row).unwrap_or_else(|| self.add(hash, row))
    }

    /// Allocates only if the row is new.
    pub fn intern_slice(&mut self, bytes: &[u8]) -> I
    where
        T: Borrow<[u8]> + for<'a> From<&'a [u8]>,
    {
        let hash = ShortHash::of(bytes);
        self.find(hash, |known| known.borrow() == bytes).unwrap_or_else(|| self.add(hash, bytes.into()))
    }

    #[inline]
    fn find(&self, hash: ShortHash, is_wanted: impl Fn(&T) -> bool) -> Option<I> {
        let found = self.ids.find(hash.widened(), |&(other, id)| other == hash && is_wanted(&self.rows[id]));
        found.map(|&(_, id)| id)
    }

    fn add(&mut self, hash: ShortHash, row: T) -> I {
        let id = self.rows.push(row);
        self.ids.insert_unique(hash.widened(), (hash, id), |entry| entry.0.widened());
        id
    }

    /// Adds a row that has an identity of its own. Only such a row may be changed afterwards.
    pub fn add_distinct(&mut self, row: T) -> I {
        self.rows.push(row)
    }

    pub fn reserve_ahead(&mut self) {
        self.rows.reserve_ahead();
    }

    pub fn rows(&self) -> &[T] {
        self.rows.rows()
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }
}

impl<I: Id, T> Index<I> for Interned<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.rows[id]
    }
}

impl<I: Id, T> IndexMut<I> for Interned<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.rows[id]
    }
}
