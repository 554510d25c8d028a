//! Runs the grammar, and remembers what it matched.
//!
//! Names are no part of the grammar's input, and neither is what stands between braces. So the statements and
//! declarations of a program are far fewer inputs, many times over, and each short one is matched only once. One that
//! is new is mostly made of parts that are not, which `outline.rs` matches one by one.

mod outline;

use append_only_vec::AppendOnlyVec;
use bumpalo::Bump;
use hashbrown::HashTable;
use pest::Parser as _;

use super::build::is_fault;
use crate::support::table::{List, Pool, ShortHash};
use outline::Outline;

const LONGEST_CACHED_INPUT: usize = 128;

#[derive(pest_derive::Parser)]
#[grammar = "syntax/c.pest"]
struct Grammar;

/// What a rule matched at the start of some input: a parse tree that knows only positions, and so fits any tokens of
/// the same classes.
#[derive(Clone, Copy)]
pub(super) struct Shape<'s> {
    /// Parents come before their children.
    pub nodes: &'s [Node],
    pub fit: Fit,
}

/// How well a match fits its input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    /// It covers all of the input, and finds nothing wrong there.
    Exact,
    /// A fault reaches the end of the input, so more input might not have it.
    CutShort,
    /// It ends early, has a fault, or takes a name for an unknown type, which depends on what follows the input.
    Loose,
}

/// Positions count from the start of the input.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub rule: Rule,
    pub start: u32,
    pub end: u32,
    /// The index of the first node that is not inside this one.
    pub after: u32,
}

/// Owns the matches, apart from the matcher, so that it can run while earlier ones are borrowed.
#[derive(Default)]
pub(super) struct Store {
    /// Holds what is needed for one external declaration only.
    pub scratch: Bump,
    cached: AppendOnlyVec<Box<[Node]>>,
}

#[derive(Default)]
pub(super) struct Matcher {
    cache: HashTable<CacheEntry>,
    inputs: Pool<u8>,
    /// The nodes of the matches that are being made. Those of a part lie above those of what contains it.
    nodes: Vec<Node>,
    /// How many parts lie around the input at hand.
    depth: u32,
    /// Kept for their allocations.
    spare_outlines: Vec<Outline>,
    /// The grammar is run on each input as it is.
    #[cfg(test)]
    pub takes_no_shortcuts: bool,
}

struct CacheEntry {
    rule: Rule,
    fit: Fit,
    hash: ShortHash,
    input: List<u8>,
    /// An index into [`Store::cached`].
    nodes: u32,
}

impl Matcher {
    /// Returns `None` if the rule does not match, or if pest runs out of stack.
    #[inline]
    pub fn shape<'s>(&mut self, rule: Rule, classes: &[u8], store: &'s Store) -> Option<Shape<'s>> {
        #[cfg(test)]
        if self.takes_no_shortcuts {
            self.cache.clear();
            return self.cached(rule, classes, store, |this| this.run_grammar(rule, classes));
        }
        self.cached(rule, classes, store, |this| {
            this.match_in_parts(rule, classes, store).or_else(|| this.run_grammar(rule, classes))
        })
    }

    /// The match that is remembered for this input, or else the one whose nodes `make` pushes.
    #[inline]
    fn cached<'s>(
        &mut self,
        rule: Rule,
        classes: &[u8],
        store: &'s Store,
        make: impl FnOnce(&mut Self) -> Option<Fit>,
    ) -> Option<Shape<'s>> {
        let hash = ShortHash::of(classes);
        let entry = self.cache.find(hash.widened(), |entry| entry.rule == rule && self.inputs[entry.input] == *classes);
        if let Some(entry) = entry {
            return Some(Shape { nodes: &store.cached[entry.nodes as usize], fit: entry.fit });
        }
        let first = self.nodes.len();
        let fit = make(self)?;
        let nodes = if classes.len() <= LONGEST_CACHED_INPUT {
            let index = store.cached.push(self.nodes[first..].into());
            let entry = CacheEntry { rule, fit, hash, input: self.inputs.add_slice(classes), nodes: index as u32 };
            self.cache.insert_unique(hash.widened(), entry, |entry| entry.hash.widened());
            &store.cached[index]
        } else {
            &*store.scratch.alloc_slice_copy(&self.nodes[first..])
        };
        self.nodes.truncate(first);
        Some(Shape { nodes, fit })
    }

    /// Pushes the nodes that `rule` matches.
    fn run_grammar(&mut self, rule: Rule, classes: &[u8]) -> Option<Fit> {
        let first = self.nodes.len();
        // While a node is open, its `after` names its parent.
        let mut open = 0;
        for event in Grammar::parse(rule, str::from_utf8(classes).ok()?).ok()?.tokens() {
            let count = (self.nodes.len() - first) as u32;
            match event {
                pest::Token::Start { rule, pos } => {
                    self.nodes.push(Node { rule, start: pos.pos() as u32, end: 0, after: open });
                    open = count;
                }
                pest::Token::End { pos, .. } => {
                    let node = &mut self.nodes[first + open as usize];
                    node.end = pos.pos() as u32;
                    open = std::mem::replace(&mut node.after, count);
                }
            }
        }
        Some(Fit::of(&self.nodes[first..], classes.len() as u32))
    }
}

impl Fit {
    fn of(nodes: &[Node], input_length: u32) -> Fit {
        let mut fit = if nodes[0].end == input_length { Fit::Exact } else { Fit::Loose };
        for node in nodes {
            if is_fault(node.rule) && node.end == input_length {
                return Fit::CutShort;
            } else if is_fault(node.rule) || node.rule == Rule::unknown_type {
                fit = Fit::Loose;
            }
        }
        fit
    }
}
