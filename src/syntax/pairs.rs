//! Runs the grammar over a window of tokens, and walks what it matched.
//!
//! The result is a tree of rules in which tokens are implicit: they are the positions that no child
//! covers. [`Children`] yields both in source order.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use pest::Parser as _;
use rustc_hash::FxHashMap;

use super::scopes::Generation;
use super::terminal::{Classed, Terminal};

const LONGEST_KEPT_INPUT: usize = 64;

#[derive(pest_derive::Parser)]
#[grammar = "syntax/c.pest"]
struct Grammar;

/// Consecutive tokens, classed under one generation of typedef names.
pub(super) struct Window {
    /// The index of the first token in the translation unit.
    pub start: u32,
    pub tokens: Vec<Classed>,
    pub generation: Generation,
}

impl Window {
    /// The grammar's input. Making it also tells the `[` of an attribute from any other.
    fn classes(&mut self) -> Option<String> {
        let mut classes: Vec<u8> = self.tokens.iter().map(|token| token.class).collect();
        let mut next = 0;
        while let Some(offset) = memchr::memchr(b'[', &classes[next..]) {
            let index = next + offset;
            next = index + 1;
            if classes.get(next) == Some(&b'[') {
                self.tokens[index] = Terminal::AttributeBracket.into();
                classes[index] = self.tokens[index].class;
            }
        }
        String::from_utf8(classes).ok()
    }
}

/// One match of a rule at the start of a window.
pub(super) struct Parse {
    window: Window,
    nodes: Nodes,
}

/// Parents come before their children.
type Nodes = Arc<[Node]>;

/// Positions count from the start of the window.
#[derive(Clone, Copy)]
struct Node {
    rule: Rule,
    start: u32,
    end: u32,
    /// The index of the first node that is not inside this one.
    after: u32,
}

/// Runs the grammar. Names are not part of its input, so the prototypes in a header are a few inputs
/// many times over, and the matches of short inputs are kept.
#[derive(Default)]
pub(super) struct Matcher {
    known: FxHashMap<(Rule, String), Nodes>,
}

impl Matcher {
    /// Returns `None` if the rule does not match, or if pest runs out of stack.
    pub fn parse(&mut self, rule: Rule, mut window: Window) -> Option<Parse> {
        let classes = window.classes()?;
        if classes.len() > LONGEST_KEPT_INPUT {
            return Some(Parse { nodes: run_grammar(rule, &classes)?, window });
        }
        let nodes = match self.known.entry((rule, classes)) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => {
                let nodes = run_grammar(rule, &new.key().1)?;
                new.insert(nodes).clone()
            }
        };
        Some(Parse { window, nodes })
    }
}

fn run_grammar(rule: Rule, classes: &str) -> Option<Nodes> {
    let events = Grammar::parse(rule, classes).ok()?.tokens();
    let mut nodes: Vec<Node> = Vec::with_capacity(events.len() / 2);
    // While a node is open, its `after` names its parent.
    let mut open = 0;
    for event in events {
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
    Some(nodes.into())
}

impl Parse {
    pub fn root(&self) -> Pair<'_> {
        self.pair(0)
    }

    #[inline]
    fn pair(&self, index: u32) -> Pair<'_> {
        let Node { rule, start, end, after } = self.nodes[index as usize];
        let (start, end) = (self.window.start + start, self.window.start + end);
        Pair { parse: self, rule, start, end, first_child: index + 1, after }
    }
}

/// A rule and the tokens `start..end` that it matched.
#[derive(Clone, Copy)]
pub(super) struct Pair<'p> {
    parse: &'p Parse,
    pub rule: Rule,
    pub start: u32,
    pub end: u32,
    first_child: u32,
    after: u32,
}

impl<'p> Pair<'p> {
    #[inline]
    pub fn children(self) -> Children<'p> {
        let mut children = Children {
            parse: self.parse,
            position: self.start,
            tokens_end: self.end,
            end: self.end,
            next_node: self.first_child,
            after: self.after,
        };
        children.find_tokens_end();
        children
    }

    pub fn generation(self) -> Generation {
        self.parse.window.generation
    }

    /// The rules of all the nodes inside this one.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Rule> {
        self.parse.nodes[self.first_child as usize..self.after as usize].iter().map(|node| node.rule)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Child {
    Token(Terminal),
    Node(Rule),
    End,
}

/// A cursor over the tokens and nodes directly inside a pair.
pub(super) struct Children<'p> {
    parse: &'p Parse,
    /// The index of the next token.
    pub position: u32,
    /// Where the next node starts, or else `end`.
    tokens_end: u32,
    end: u32,
    next_node: u32,
    after: u32,
}

impl<'p> Children<'p> {
    #[inline]
    pub fn peek(&self) -> Child {
        if self.position < self.tokens_end {
            let window = &self.parse.window;
            Child::Token(window.tokens[(self.position - window.start) as usize].terminal)
        } else if self.next_node < self.after {
            Child::Node(self.parse.nodes[self.next_node as usize].rule)
        } else {
            Child::End
        }
    }

    /// Passes the token that comes next, if a token does, and returns its index.
    #[inline]
    pub fn token(&mut self) -> u32 {
        let index = self.position;
        self.position += u32::from(index < self.tokens_end);
        index
    }

    #[inline]
    pub fn token_if(&mut self, terminal: Terminal) -> Option<u32> {
        (self.peek() == Child::Token(terminal)).then(|| self.token())
    }

    /// Takes the next node. After [`Children::skip_rest`] that is an empty fault.
    #[inline]
    pub fn node(&mut self) -> Pair<'p> {
        if self.next_node == self.after {
            let (start, after) = (self.end, self.after);
            self.skip_rest();
            return Pair {
                parse: self.parse,
                rule: Rule::missing_expression,
                start,
                end: start,
                first_child: after,
                after,
            };
        }
        let pair = self.parse.pair(self.next_node);
        self.position = pair.end;
        self.next_node = pair.after;
        self.find_tokens_end();
        pair
    }

    #[inline]
    pub fn node_if(&mut self, rule: Rule) -> Option<Pair<'p>> {
        (self.peek() == Child::Node(rule)).then(|| self.node())
    }

    /// Takes the node that comes next, if a node does.
    #[inline]
    pub fn any_node(&mut self) -> Option<Pair<'p>> {
        matches!(self.peek(), Child::Node(_)).then(|| self.node())
    }

    pub fn skip_rest(&mut self) {
        (self.position, self.tokens_end, self.next_node) = (self.end, self.end, self.after);
    }

    #[inline]
    fn find_tokens_end(&mut self) {
        self.tokens_end = if self.next_node < self.after { self.parse.pair(self.next_node).start } else { self.end };
    }
}
