//! Runs the grammar, and remembers what it matched.
//!
//! Names are no part of the grammar's input, and neither is what stands between braces. So the statements and
//! declarations of a program are far fewer inputs, many times over, and each short one is matched only once.

use std::hash::BuildHasher;

use bumpalo::Bump;
use hashbrown::HashTable;
use pest::Parser as _;
use rustc_hash::FxBuildHasher;

use super::build::is_fault;
use crate::support::table::{List, Pool};

const LONGEST_CACHED_INPUT: usize = 64;

#[derive(pest_derive::Parser)]
#[grammar = "syntax/c.pest"]
struct Grammar;

/// What a rule matched at the start of some input: a parse tree that knows only positions, and so fits any tokens of
/// the same classes.
#[derive(Clone, Copy)]
pub(super) struct Shape<'s> {
    /// Parents come before their children.
    pub nodes: &'s [Node],
    /// A fault reaches the end of the input, so more input might not have it.
    pub is_cut_short: bool,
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

#[derive(Default)]
pub(super) struct Matcher {
    cache: HashTable<CacheEntry>,
    inputs: Pool<u8>,
    nodes: Pool<Node>,
    /// The nodes of the latest run of the grammar.
    latest: Vec<Node>,
    #[cfg(test)]
    pub forgets: bool,
}

struct CacheEntry {
    rule: Rule,
    is_cut_short: bool,
    input: List<u8>,
    nodes: List<Node>,
}

impl Matcher {
    /// Returns `None` if the rule does not match, or if pest runs out of stack.
    #[inline]
    pub fn shape<'s>(&mut self, rule: Rule, classes: &[u8], scratch: &'s Bump) -> Option<Shape<'s>> {
        #[cfg(test)]
        if self.forgets {
            self.cache.clear();
        }
        let hash = FxBuildHasher.hash_one(classes);
        let entry = self.cache.find(hash, |entry| entry.rule == rule && self.inputs[entry.input] == *classes);
        let (nodes, is_cut_short) = match entry {
            Some(entry) => (&self.nodes[entry.nodes], entry.is_cut_short),
            None => self.match_and_cache(rule, classes, hash)?,
        };
        Some(Shape { nodes: scratch.alloc_slice_copy(nodes), is_cut_short })
    }

    fn match_and_cache(&mut self, rule: Rule, classes: &[u8], hash: u64) -> Option<(&[Node], bool)> {
        run_grammar(rule, str::from_utf8(classes).ok()?, &mut self.latest)?;
        let is_cut_short = self.latest.iter().any(|node| node.end as usize == classes.len() && is_fault(node.rule));
        if classes.len() <= LONGEST_CACHED_INPUT {
            let input = self.inputs.add_slice(classes);
            let nodes = self.nodes.add_slice(&self.latest);
            let rehash = |entry: &CacheEntry| FxBuildHasher.hash_one(&self.inputs[entry.input]);
            self.cache.insert_unique(hash, CacheEntry { rule, is_cut_short, input, nodes }, rehash);
        }
        Some((&self.latest, is_cut_short))
    }
}

fn run_grammar(rule: Rule, classes: &str, nodes: &mut Vec<Node>) -> Option<()> {
    nodes.clear();
    // While a node is open, its `after` names its parent.
    let mut open = 0;
    for event in Grammar::parse(rule, classes).ok()?.tokens() {
        let count = nodes.len() as u32;
        match event {
            pest::Token::Start { rule, pos } => {
                nodes.push(Node { rule, start: pos.pos() as u32, end: 0, after: open });
                open = count;
            }
            pest::Token::End { pos, .. } => {
                let node = &mut nodes[open as usize];
                node.end = pos.pos() as u32;
                open = std::mem::replace(&mut node.after, count);
            }
        }
    }
    Some(())
}
