//! A table in which equal rows share one id, so that comparing ids compares rows.

use std::hash::{BuildHasher, Hash};
use std::ops::{Index, IndexMut};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::table::{Id, Table};

#[derive(Clone, Debug)]
pub(super) struct Interned<I, T> {
    rows: Table<I, T>,
    ids: HashTable<I>,
}

impl<I, T> Default for Interned<I, T> {
    fn default() -> Self {
        Interned { rows: Table::default(), ids: HashTable::new() }
    }
}

impl<I: Id, T: Hash + Eq> Interned<I, T> {
    #[inline]
    pub fn intern(&mut self, row: T) -> I {
        let hash = FxBuildHasher.hash_one(&row);
        if let Some(&id) = self.ids.find(hash, |&id| self.rows[id] == row) {
            return id;
        }
        let id = self.rows.push(row);
        self.ids.insert_unique(hash, id, |&id| FxBuildHasher.hash_one(&self.rows[id]));
        id
    }

    /// Adds a row that has an identity of its own. Only such a row may be changed afterwards.
    pub fn add_distinct(&mut self, row: T) -> I {
        self.rows.push(row)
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
