//! Tables indexed by typed 32-bit ids, in which the trees and the IR are stored.

use std::fmt;
use std::hash::{BuildHasher, Hash};
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use rustc_hash::FxBuildHasher;

/// The position of a row in a [`Table`]. Declare one with `define_id!`.
pub trait Id: Copy {
    fn from_index(index: usize) -> Self;
    fn index(self) -> usize;
}

/// Declares an [`Id`] type. It is never zero inside, so an `Option` of it is also 32 bits wide.
macro_rules! define_id {
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident;) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name(std::num::NonZeroU32);

        impl $crate::support::table::Id for $name {
            #[inline]
            fn from_index(index: usize) -> Self {
                $name(std::num::NonZeroU32::MIN.saturating_add(index as u32))
            }

            #[inline]
            fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }
    };
}
pub(crate) use define_id;

/// Lets a struct that holds tables be indexed directly by the ids of each.
macro_rules! index_by_ids {
    ($owner:ty: $($id:ty => $table:ident: $row:ty,)*) => {$(
        impl std::ops::Index<$id> for $owner {
            type Output = $row;

            #[inline]
            fn index(&self, id: $id) -> &$row {
                &self.$table[id]
            }
        }
    )*};
}
pub(crate) use index_by_ids;

/// An array with the value of an expression for each byte, worked out at compile time.
macro_rules! byte_table {
    (|$byte:ident| $value:expr) => {{
        let $byte = 0u8;
        let (mut table, mut index) = ([$value; 256], 1);
        while index < table.len() {
            let $byte = index as u8;
            table[index] = $value;
            index += 1;
        }
        table
    }};
}
pub(crate) use byte_table;

/// Rows of `T`, each named by the id that [`Table::push`] returned for it.
#[derive(Clone)]
pub struct Table<I, T> {
    rows: Vec<T>,
    id: PhantomData<I>,
}

impl<I, T: fmt::Debug> fmt::Debug for Table<I, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.rows.fmt(formatter)
    }
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Table { rows: Vec::new(), id: PhantomData }
    }
}

impl<I: Id, T> Table<I, T> {
    #[inline]
    pub fn push(&mut self, row: T) -> I {
        let id = self.next_id();
        self.rows.push(row);
        id
    }

    /// The id that the next row will get.
    #[inline]
    pub fn next_id(&self) -> I {
        I::from_index(self.rows.len())
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn reserve(&mut self, additional: usize) {
        self.rows.reserve(additional);
    }

    /// Grows a table that is getting full eightfold, so that little is copied. Room that stays unused costs no memory.
    #[inline]
    pub fn reserve_ahead(&mut self) {
        if self.rows.len() > self.rows.capacity() / 4 * 3 {
            self.rows.reserve(7 * self.rows.len().min(1 << 20));
        }
    }

    pub fn clear(&mut self) {
        self.rows.clear();
    }

    /// Removes the rows from `first` on.
    pub fn truncate(&mut self, first: I) {
        self.rows.truncate(first.index());
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + ExactSizeIterator + use<I, T> {
        (0..self.rows.len()).map(I::from_index)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (I, &T)> + ExactSizeIterator {
        self.ids().zip(&self.rows)
    }

    pub fn rows(&self) -> &[T] {
        &self.rows
    }

    pub fn rows_mut(&mut self) -> &mut [T] {
        &mut self.rows
    }
}

impl<I: Id, T> Index<I> for Table<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.rows[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for Table<I, T> {
    #[inline]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.rows[id.index()]
    }
}

/// A fact about some rows of another table, kept beside it and grown on demand.
#[derive(Clone)]
pub struct SideTable<I, T> {
    rows: Vec<Option<T>>,
    id: PhantomData<I>,
}

impl<I, T: fmt::Debug> fmt::Debug for SideTable<I, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.rows.fmt(formatter)
    }
}

impl<I, T> Default for SideTable<I, T> {
    fn default() -> Self {
        SideTable { rows: Vec::new(), id: PhantomData }
    }
}

impl<I: Id, T> SideTable<I, T> {
    /// It has no facts yet, but need not grow for the first `count` ids.
    pub fn with_rows(count: usize) -> Self {
        SideTable { rows: std::iter::repeat_with(|| None).take(count).collect(), id: PhantomData }
    }

    #[inline]
    pub fn get(&self, id: I) -> Option<&T> {
        self.rows.get(id.index())?.as_ref()
    }

    /// The place for the fact about `id`, to read, fill or clear.
    #[inline]
    pub fn slot(&mut self, id: I) -> &mut Option<T> {
        if id.index() >= self.rows.len() {
            self.rows.resize_with(id.index() + 1, || None);
        }
        &mut self.rows[id.index()]
    }

    #[inline]
    pub fn insert(&mut self, id: I, fact: T) -> Option<T> {
        self.slot(id).replace(fact)
    }

    pub fn map<U>(self, change: impl Fn(T) -> U) -> SideTable<I, U> {
        SideTable { rows: self.rows.into_iter().map(|row| row.map(&change)).collect(), id: PhantomData }
    }

    pub fn clear(&mut self) {
        self.rows.clear();
    }
}

/// Ids in the order in which they first came.
#[derive(Clone, Debug)]
pub struct FirstUses<I> {
    in_order: Vec<I>,
    has_come: SideTable<I, ()>,
}

impl<I> Default for FirstUses<I> {
    fn default() -> Self {
        FirstUses { in_order: Vec::new(), has_come: SideTable::default() }
    }
}

impl<I: Id> FirstUses<I> {
    /// Returns whether the id is new.
    #[inline]
    pub fn add(&mut self, id: I) -> bool {
        let is_new = self.has_come.insert(id, ()).is_none();
        if is_new {
            self.in_order.push(id);
        }
        is_new
    }

    /// Gives the ids, and starts afresh.
    pub fn take(&mut self) -> Box<[I]> {
        for &id in &self.in_order {
            *self.has_come.slot(id) = None;
        }
        self.in_order.drain(..).collect()
    }
}

/// A short list whose items are stored elsewhere. Index what holds them with it.
#[derive(PartialEq, Eq, Hash)]
pub struct List<T> {
    start: u32,
    len: u32,
    item: PhantomData<T>,
}

impl<T> Clone for List<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for List<T> {}

impl<T> fmt::Debug for List<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "List({}..{})", self.start, self.start + self.len)
    }
}

impl<T> List<T> {
    pub(crate) const EMPTY: Self = List { start: 0, len: 0, item: PhantomData };

    /// How many items it has.
    pub fn len(self) -> usize {
        self.len as usize
    }

    /// Whether it has no items.
    pub fn is_empty(self) -> bool {
        self.len == 0
    }
}

/// Many short lists stored end to end, so that a node with children needs no allocation of its own.
#[derive(Clone, Debug)]
pub struct Pool<T> {
    items: Vec<T>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Pool { items: Vec::new() }
    }
}

impl<T> Pool<T> {
    pub fn add(&mut self, items: impl IntoIterator<Item = T>) -> List<T> {
        self.add_with(|all| all.extend(items))
    }

    pub fn add_slice(&mut self, items: &[T]) -> List<T>
    where
        T: Copy,
    {
        self.add_with(|all| all.extend_from_slice(items))
    }

    pub fn clear(&mut self) {
        self.items.clear();
    }

    /// How many items all the lists have together.
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Removes the lists that were added since the pool had this length.
    pub fn truncate(&mut self, len: usize) {
        self.items.truncate(len);
    }

    #[inline]
    fn add_with(&mut self, extend: impl FnOnce(&mut Vec<T>)) -> List<T> {
        let start = self.items.len();
        extend(&mut self.items);
        List { start: start as u32, len: (self.items.len() - start) as u32, item: PhantomData }
    }
}

impl<T> Index<List<T>> for Pool<T> {
    type Output = [T];

    #[inline]
    fn index(&self, list: List<T>) -> &[T] {
        &self.items[list.start as usize..][..list.len()]
    }
}

impl<T> IndexMut<List<T>> for Pool<T> {
    #[inline]
    fn index_mut(&mut self, list: List<T>) -> &mut [T] {
        &mut self.items[list.start as usize..][..list.len()]
    }
}

/// Kept in a hash table beside an id, it lets the table grow, and pass over other rows, without reading them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShortHash(u32);

impl ShortHash {
    #[inline]
    pub fn of(row: impl Hash) -> ShortHash {
        ShortHash(FxBuildHasher.hash_one(row) as u32)
    }

    /// A hash table reads both the top and the bottom bits of 64.
    #[inline]
    pub fn widened(self) -> u64 {
        u64::from(self.0) << 32 | u64::from(self.0)
    }
}
