//! Walks what the grammar matched in a window of tokens.
//!
//! The result is a tree of rules in which tokens are implicit: they are the positions that no child
//! covers. [`Children`] yields both in source order.
//!
//! In `f(a, b);` the statement has one node inside it, `arguments`, which covers the tokens 1 to 5. So its children are
//! the token `f`, that node and the token `;`.

pub(super) use super::matcher::Rule;
use super::matcher::{Fit, Node, Shape};
use super::scopes::Generation;
use super::terminal::Terminal;

/// A token of a window, as it was classed for the grammar.
#[derive(Clone, Copy)]
pub(super) struct WindowToken {
    /// Its position in the translation unit.
    pub index: u32,
    pub terminal: Terminal,
}

impl WindowToken {
    #[inline]
    pub fn is_name(self) -> bool {
        matches!(self.terminal, Terminal::Name | Terminal::TypedefName)
    }
}

/// One match of a rule at the start of a window.
pub(super) struct Parse<'p> {
    /// The tokens of the window, and then the one after it.
    tokens: &'p [WindowToken],
    shape: Shape<'p>,
    /// The typedef names under which the tokens were classed.
    generation: Generation,
}

impl<'p> Parse<'p> {
    pub fn new(tokens: &'p [WindowToken], shape: Shape<'p>, generation: Generation) -> Self {
        Parse { tokens, shape, generation }
    }

    #[inline(always)]
    pub fn root(&'p self) -> Pair<'p> {
        self.pair(self.shape.nodes[0], 1)
    }

    /// Whether a wider window might give another match.
    pub fn may_want_more(&self) -> bool {
        self.shape.fit == Fit::CutShort
    }

    #[inline(always)]
    fn pair(&'p self, node: Node, first_child: u32) -> Pair<'p> {
        let start = self.index_at(node.start);
        let end = self.index_at(node.end);
        Pair {
            parse: self,
            rule: node.rule,
            start,
            end,
            places: [node.start, node.end],
            nodes: [first_child, node.after],
        }
    }

    #[inline(always)]
    fn index_at(&self, place: u32) -> u32 {
        self.tokens[place as usize].index
    }
}

/// A rule and the tokens `start..end` that it matched.
#[derive(Clone, Copy)]
pub(super) struct Pair<'p> {
    parse: &'p Parse<'p>,
    pub rule: Rule,
    pub start: u32,
    pub end: u32,
    /// Where those tokens start and end in the window.
    places: [u32; 2],
    /// Where the nodes inside it start and end.
    nodes: [u32; 2],
}

impl<'p> Pair<'p> {
    #[inline(always)]
    pub fn children(self) -> Children<'p> {
        let [place, end] = self.places;
        let [next_node, after] = self.nodes;
        let mut children = Children {
            parse: self.parse,
            next: Child::End,
            after_tokens: Child::End,
            position: 0,
            place,
            tokens_end: end,
            end,
            next_node,
            after,
        };
        children.go_to_node(place, next_node);
        children
    }

    /// Its tokens, if there is no node inside it.
    #[inline]
    pub fn only_tokens(self) -> Option<&'p [WindowToken]> {
        let [start, end] = self.places;
        (self.nodes[0] == self.nodes[1]).then(|| &self.parse.tokens[start as usize..end as usize])
    }

    /// How many of its tokens are `terminal`, not counting those between inner braces.
    pub fn count_of(self, terminal: Terminal) -> usize {
        let [start, end] = self.places;
        self.parse.tokens[start as usize..end as usize].iter().filter(|token| token.terminal == terminal).count()
    }

    pub fn generation(self) -> Generation {
        self.parse.generation
    }

    /// The rules of all the nodes inside this one, but not of those between braces.
    pub fn descendants(self) -> impl Iterator<Item = Rule> {
        self.parse.shape.nodes[self.nodes[0] as usize..self.nodes[1] as usize].iter().map(|node| node.rule)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(2))]
pub(super) enum Child {
    Token(Terminal),
    Node(Rule),
    End,
}

/// A cursor over the tokens and nodes directly inside a pair.
pub(super) struct Children<'p> {
    parse: &'p Parse<'p>,
    next: Child,
    /// The index of the next token in the translation unit, and its place in the window.
    pub position: u32,
    place: u32,
    /// The place where the next node starts, or else `end`, and what is there.
    tokens_end: u32,
    after_tokens: Child,
    end: u32,
    next_node: u32,
    after: u32,
}

impl<'p> Children<'p> {
    #[inline(always)]
    pub fn peek(&self) -> Child {
        self.next
    }

    /// Passes the token that comes next, if a token does, and returns its index.
    #[inline(always)]
    pub fn token(&mut self) -> u32 {
        let index = self.position;
        self.go_to(self.place + u32::from(self.place < self.tokens_end));
        index
    }

    #[inline(always)]
    pub fn token_if(&mut self, terminal: Terminal) -> Option<u32> {
        (self.peek() == Child::Token(terminal)).then(|| self.token())
    }

    /// Takes the next node. After [`Children::skip_rest`] that is an empty fault.
    #[inline(always)]
    pub fn node(&mut self) -> Pair<'p> {
        let (node, first_child) = match self.next_node < self.after {
            true => (self.parse.shape.nodes[self.next_node as usize], self.next_node + 1),
            false => {
                (Node { rule: Rule::missing_expression, start: self.end, end: self.end, after: self.after }, self.after)
            }
        };
        self.go_to_node(node.end, node.after);
        self.parse.pair(node, first_child)
    }

    /// The same as [`Children::node`], but out of the way of the code for valid programs.
    #[cold]
    #[inline(never)]
    pub fn fault(&mut self) -> Pair<'p> {
        self.node()
    }

    #[inline(always)]
    pub fn node_if(&mut self, rule: Rule) -> Option<Pair<'p>> {
        (self.peek() == Child::Node(rule)).then(|| self.node())
    }

    /// Takes the node that comes next, if a node does.
    #[inline(always)]
    pub fn any_node(&mut self) -> Option<Pair<'p>> {
        self.is_at_node().then(|| self.node())
    }

    #[inline(always)]
    pub fn is_at_node(&self) -> bool {
        matches!(self.peek(), Child::Node(_))
    }

    pub fn skip_rest(&mut self) {
        self.go_to_node(self.end, self.after);
    }

    #[inline(always)]
    fn go_to_node(&mut self, place: u32, next_node: u32) {
        let node = self.parse.shape.nodes[..self.after as usize].get(next_node as usize);
        self.next_node = next_node;
        self.tokens_end = node.map_or(self.end, |node| node.start);
        self.after_tokens = node.map_or(Child::End, |node| Child::Node(node.rule));
        self.go_to(place);
    }

    #[inline(always)]
    fn go_to(&mut self, place: u32) {
        let WindowToken { index, terminal } = self.parse.tokens[place as usize];
        self.place = place;
        self.position = index;
        // Whether a token or a node comes next is too irregular for a branch.
        self.next = std::hint::select_unpredictable(place < self.tokens_end, Child::Token(terminal), self.after_tokens);
    }
}
