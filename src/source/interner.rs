//! Stores each distinct spelling once, so that names compare and index as small numbers.

use std::hash::Hasher;

use hashbrown::HashTable;
use rustc_hash::FxHasher;

use crate::table::{Id, define_id};

define_id! {
    /// An interned spelling: a name, or the text of any other token. Symbols are numbered densely from zero.
    pub struct Symbol;
}

/// The spellings of all symbols.
#[derive(Clone, Debug)]
pub struct Interner {
    bytes: Vec<u8>,
    /// Symbol `i` is spelled by the bytes from `bounds[i]` to `bounds[i + 1]`.
    bounds: Vec<u32>,
    entries: HashTable<Entry>,
}

/// Keeping the hash lets the table grow without reading the spellings again.
#[derive(Clone, Copy, Debug)]
struct Entry {
    hash: u32,
    symbol: Symbol,
}

impl Default for Interner {
    fn default() -> Self {
        Interner { bytes: Vec::new(), bounds: vec![0], entries: HashTable::with_capacity(3000) }
    }
}

impl Interner {
    #[inline]
    pub fn intern(&mut self, spelling: &[u8]) -> Symbol {
        let hash = hash_of(spelling);
        self.find(hash, spelling).unwrap_or_else(|| self.insert(hash, spelling))
    }

    /// The symbol for `text`, if any token was spelled that way.
    pub fn get(&self, text: &str) -> Option<Symbol> {
        self.find(hash_of(text.as_bytes()), text.as_bytes())
    }

    #[inline]
    pub fn bytes(&self, symbol: Symbol) -> &[u8] {
        &self.bytes[self.bounds[symbol.index()] as usize..self.bounds[symbol.index() + 1] as usize]
    }

    /// The spelling as text. Names and numbers are always UTF-8; read a quoted literal with [`Interner::bytes`].
    #[inline]
    pub fn text(&self, symbol: Symbol) -> &str {
        str::from_utf8(self.bytes(symbol)).unwrap_or("\u{FFFD}")
    }

    /// The number of symbols, which is the size of a table indexed by them.
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The total length of all spellings.
    pub fn byte_count(&self) -> usize {
        self.bytes.len()
    }

    #[inline]
    fn find(&self, hash: u32, spelling: &[u8]) -> Option<Symbol> {
        let entry = self.entries.find(widen(hash), |entry| entry.hash == hash && self.bytes(entry.symbol) == spelling);
        entry.map(|entry| entry.symbol)
    }

    fn insert(&mut self, hash: u32, spelling: &[u8]) -> Symbol {
        let symbol = Symbol::from_index(self.len());
        self.bytes.extend_from_slice(spelling);
        self.bounds.push(self.bytes.len() as u32);
        self.entries.insert_unique(widen(hash), Entry { hash, symbol }, |entry| widen(entry.hash));
        symbol
    }
}

#[inline]
fn hash_of(spelling: &[u8]) -> u32 {
    let mut hasher = FxHasher::default();
    hasher.write(spelling);
    hasher.finish() as u32
}

/// The table reads both the top and the bottom bits of a 64-bit hash.
#[inline]
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
