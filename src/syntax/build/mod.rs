//! Builds the syntax tree from what the grammar matched, and keeps the scopes of typedef names.
//!
//! Each function takes either the pair of its rule, or a cursor at the start of a silent rule.

mod asm;
mod attribute;
mod declaration;
mod declarator;
mod expression;
mod fault;
mod initializer;
mod keyword_call;
mod specifier;
mod statement;
mod stray_text;

pub(super) use fault::is_fault;

use bumpalo::Bump;

use super::Parser;
use super::limits::{Limit, LimitExceeded, MAX_NESTING};
use super::matcher::Store;
use super::pairs::{Child, Children, Pair, Rule};
use super::terminal::Terminal;
use super::tree::{Name, Strings};
use crate::preprocess::Pragma;
use crate::source::{Diagnostics, Location, Span, Symbol};

pub(super) struct Builder<'a, 'p, 't> {
    parser: &'p mut Parser<'t>,
    arena: &'a Bump,
    store: &'p Store,
    diagnostics: &'p mut Diagnostics,
    depth: u32,
    /// The operators so far in the expression being built.
    operator_count: u32,
    /// How many arms of `else if` chains lead to this place. The typed tree nests each in the one before.
    if_arm_count: usize,
    /// The syntax errors met so far, whether reported or not.
    fault_count: u32,
    /// The function being built lacks a `}`, and so runs to the end of the file.
    is_in_unclosed_function: bool,
}

impl<'a, 'p, 't> Builder<'a, 'p, 't> {
    pub fn new(
        parser: &'p mut Parser<'t>,
        arena: &'a Bump,
        store: &'p Store,
        diagnostics: &'p mut Diagnostics,
    ) -> Self {
        Builder {
            parser,
            arena,
            store,
            diagnostics,
            depth: 0,
            operator_count: 0,
            if_arm_count: 0,
            fault_count: 0,
            is_in_unclosed_function: false,
        }
    }

    /// Builds `pair`, first parsing it again as `rule` if a typedef name has come or gone since it was matched.
    #[inline]
    fn with_current_names<T>(&mut self, pair: Pair, rule: Rule, build: impl FnOnce(&mut Self, Pair) -> T) -> T {
        let is_stale = pair.generation() != self.parser.scopes.generation() && pair.start < pair.end;
        if !is_stale {
            return build(self, pair);
        }
        let current = self.parsed(|parser, store| parser.parse_again(rule, pair, store)).unwrap_or(pair);
        let built = build(self, current);
        if current.end < pair.end {
            self.unexpected(current.end);
        }
        built
    }

    /// The same as `braces`, but with what stands between them.
    fn with_contents<'b>(&mut self, braces: Pair<'b>) -> Pair<'b>
    where
        'p: 'b,
    {
        self.parsed(|parser, store| parser.parse_inside(braces, store)).unwrap_or(braces)
    }

    /// Returns `None` if the tokens go past a limit.
    #[inline]
    fn parsed(
        &mut self,
        parse: impl FnOnce(&mut Parser, &'p Store) -> Result<Pair<'p>, LimitExceeded>,
    ) -> Option<Pair<'p>> {
        parse(self.parser, self.store).map_err(|(limit, index)| self.refuse(limit, index)).ok()
    }

    /// Takes the next pragma, if it comes before the token at `position`.
    #[inline]
    fn pragma_before(&mut self, position: u32) -> Option<&'a Pragma> {
        self.parser.tokens.pragma_before(position).map(|pragma| self.alloc(pragma))
    }

    #[inline]
    fn in_scope<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> T {
        let scope = self.parser.scopes.enter();
        let built = build(self);
        self.parser.scopes.leave(scope);
        built
    }

    /// Builds something one level deeper. Past the limit, `build` finds nothing left to read.
    #[inline]
    fn nested<T>(&mut self, children: &mut Children, build: impl FnOnce(&mut Self, &mut Children) -> T) -> T {
        if self.depth >= MAX_NESTING {
            self.refuse(Limit::Nesting, children.position);
            children.skip_rest();
        }
        self.depth += 1;
        let built = build(self, children);
        self.depth -= 1;
        built
    }

    fn optional_name(&self, children: &mut Children) -> Option<Name> {
        matches!(children.peek(), Child::Token(Terminal::Name | Terminal::TypedefName))
            .then(|| self.name(children.token()))
    }

    fn required_name(&mut self, children: &mut Children) -> Option<Name> {
        let name = self.optional_name(children);
        if name.is_none() {
            self.fault(children.node());
        }
        name
    }

    /// One or more names with commas between them.
    fn names(&mut self, children: &mut Children) -> &'a [Name] {
        let mut names = Vec::from_iter(self.required_name(children));
        while children.token_if(Terminal::Comma).is_some() {
            names.extend(self.required_name(children));
        }
        self.list(&names)
    }

    fn strings(&self, pair: Pair) -> Strings<'a> {
        self.arena.alloc_slice_fill_iter((pair.start..pair.end).map(|index| self.name(index)))
    }

    fn required_strings(&mut self, children: &mut Children) -> Option<Strings<'a>> {
        let pair = children.node();
        if pair.rule != Rule::strings {
            self.fault(pair);
            return None;
        }
        Some(self.strings(pair))
    }

    #[inline(always)]
    fn alloc<T: Copy>(&self, node: T) -> &'a T {
        self.arena.alloc(node)
    }

    #[inline]
    fn list<T: Copy>(&self, nodes: &[T]) -> &'a [T] {
        match nodes {
            [] => &[],
            &[only] => self.alloc([only]),
            _ => self.arena.alloc_slice_copy(nodes),
        }
    }

    #[inline]
    fn name(&self, index: u32) -> Name {
        Name { symbol: self.symbol(index), span: self.token_span(index) }
    }

    #[inline]
    fn symbol(&self, index: u32) -> Symbol {
        self.parser.tokens[index].symbol
    }

    #[inline]
    fn location(&self, index: u32) -> Location {
        self.parser.tokens[index].location
    }

    #[inline]
    fn token_span(&self, index: u32) -> Span {
        self.parser.tokens[index].span()
    }

    /// An empty pair has the span of the token after it.
    #[inline]
    fn span(&self, pair: Pair) -> Span {
        self.token_span(pair.start).to(self.token_span(pair.end.max(pair.start + 1) - 1))
    }
}
