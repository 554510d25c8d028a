//! Stores each distinct spelling once, so that names compare and index as small numbers.
//!
//! Only the preprocessor adds spellings, through the one [`InternerWriter`]. Other threads may read them meanwhile.

use std::hash::BuildHasher;
use std::ops::Deref;
use std::sync::Arc;

use append_only_vec::AppendOnlyVec;
use compact_str::CompactString;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::lanes::{LANES, first_or_padded};
use crate::support::table::{Id, ShortHash, define_id};

define_id! {
    /// An interned spelling: a name, or the text of any other token. Symbols are numbered densely from zero.
    pub struct Symbol;
}

/// The spellings of all symbols.
#[derive(Debug, Default)]
pub struct Interner {
    spellings: AppendOnlyVec<Spelling>,
}

#[derive(Debug)]
enum Spelling {
    Text(CompactString),
    /// A literal or a stray byte in another encoding than UTF-8.
    Bytes(Box<[u8]>),
}

impl Interner {
    #[inline]
    pub fn bytes(&self, symbol: Symbol) -> &[u8] {
        match &self.spellings[symbol.index()] {
            Spelling::Text(text) => text.as_bytes(),
            Spelling::Bytes(bytes) => bytes,
        }
    }

    /// The spelling as text. Names and numbers are always UTF-8; read a quoted literal with [`Interner::bytes`].
    #[inline]
    pub fn text(&self, symbol: Symbol) -> &str {
        match &self.spellings[symbol.index()] {
            Spelling::Text(text) => text,
            Spelling::Bytes(_) => "\u{FFFD}",
        }
    }
}

/// Finds the symbol of a spelling, and makes one if there is none.
#[derive(Debug)]
pub struct InternerWriter {
    interner: Arc<Interner>,
    short: HashTable<(ShortKey, Symbol)>,
    long: HashTable<(ShortHash, Symbol)>,
    byte_count: usize,
}

/// A spelling of fewer than [`LANES`] bytes, padded with zeros, and its length. Comparing two takes no loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ShortKey([u8; LANES]);

impl Default for InternerWriter {
    fn default() -> Self {
        let short = HashTable::with_capacity(3000);
        let long = HashTable::with_capacity(1500);
        InternerWriter { interner: Arc::default(), short, long, byte_count: 0 }
    }
}

impl InternerWriter {
    pub fn intern(&mut self, spelling: &[u8]) -> Symbol {
        self.intern_start(spelling, spelling.len())
    }

    /// Interns the first `length` bytes of `text`. That is quicker when more text follows them.
    #[inline(always)]
    pub fn intern_start(&mut self, text: &[u8], length: usize) -> Symbol {
        if length >= LANES {
            return self.intern_long(&text[..length]);
        }
        let key = ShortKey::new(first_or_padded(text), length);
        match self.short.find(key.hash(), |entry| entry.0 == key) {
            Some(&(_, symbol)) => symbol,
            None => self.add_short(&text[..length]),
        }
    }

    pub fn shared(&self) -> Arc<Interner> {
        Arc::clone(&self.interner)
    }

    /// The total length of all spellings.
    pub fn byte_count(&self) -> usize {
        self.byte_count
    }

    #[inline(never)]
    fn add_short(&mut self, spelling: &[u8]) -> Symbol {
        let key = ShortKey::new(first_or_padded(spelling), spelling.len());
        let symbol = self.add(spelling);
        self.short.insert_unique(key.hash(), (key, symbol), |entry| entry.0.hash());
        symbol
    }

    #[inline(never)]
    fn intern_long(&mut self, spelling: &[u8]) -> Symbol {
        let hash = ShortHash::of(spelling);
        let found = self.long.find(hash.widened(), |&(other, symbol)| other == hash && self.bytes(symbol) == spelling);
        if let Some(&(_, symbol)) = found {
            return symbol;
        }
        let symbol = self.add(spelling);
        self.long.insert_unique(hash.widened(), (hash, symbol), |entry| entry.0.widened());
        symbol
    }

    fn add(&mut self, spelling: &[u8]) -> Symbol {
        self.byte_count += spelling.len();
        let text = CompactString::from_utf8(spelling);
        let stored = text.map_or_else(|_| Spelling::Bytes(spelling.into()), Spelling::Text);
        Symbol::from_index(self.spellings.push(stored))
    }
}

impl Deref for InternerWriter {
    type Target = Interner;

    #[inline]
    fn deref(&self) -> &Interner {
        &self.interner
    }
}

impl ShortKey {
    #[inline(always)]
    fn new(text: [u8; LANES], length: usize) -> ShortKey {
        const MASKS: [u128; LANES] = {
            let (mut masks, mut length) = ([0; LANES], 0);
            while length < LANES {
                masks[length] = !(u128::MAX << (8 * length));
                length += 1;
            }
            masks
        };
        let spelling = u128::from_le_bytes(text) & MASKS[length];
        ShortKey((spelling | (length as u128) << (8 * (LANES - 1))).to_le_bytes())
    }

    #[inline(always)]
    fn hash(self) -> u64 {
        FxBuildHasher.hash_one(self.0)
    }
}
