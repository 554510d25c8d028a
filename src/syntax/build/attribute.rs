//! Attributes, in the GNU form and the standard one (C23 6.7.13).

use smallvec::SmallVec;

use super::Builder;
use super::expression::{Arguments, push_argument};
use super::fault::is_fault;
use crate::syntax::pairs::{Child, Children, Pair, Rule};
use crate::syntax::terminal::Terminal;
use crate::syntax::tree::*;

impl<'a> Builder<'a, '_, '_> {
    /// The attributes of all the attribute lists that come next.
    #[inline]
    pub(super) fn attributes(&mut self, children: &mut Children) -> Attributes<'a> {
        if is_attribute_list(children.peek()) { self.attribute_lists(children) } else { &[] }
    }

    fn attribute_lists(&mut self, children: &mut Children) -> Attributes<'a> {
        let mut attributes = SmallVec::new();
        while is_attribute_list(children.peek()) {
            self.next_attribute_list(children, &mut attributes);
        }
        self.list(&attributes)
    }

    /// The one attribute list that comes next, as a specifier.
    pub(super) fn attribute_specifier(&mut self, children: &mut Children) -> SpecifierKind<'a> {
        let is_standard = children.peek() == Child::Token(Terminal::AttributeBracket);
        let mut attributes = SmallVec::new();
        self.next_attribute_list(children, &mut attributes);
        let attributes = self.list(&attributes);
        if is_standard { SpecifierKind::StandardAttributes(attributes) } else { SpecifierKind::Attributes(attributes) }
    }

    fn next_attribute_list(&mut self, children: &mut Children, attributes: &mut SmallVec<[Attribute<'a>; 4]>) {
        let keyword = children.token();
        let syntax = match self.parser.terminal(keyword) {
            Terminal::Convention => return attributes.push(self.keyword_attribute(keyword)),
            Terminal::Attribute => AttributeSyntax::Gnu,
            _ => AttributeSyntax::Standard,
        };
        self.attribute_list(children.node(), syntax, attributes);
    }

    /// A keyword such as `__stdcall`.
    pub(super) fn keyword_attribute(&self, keyword: u32) -> Attribute<'a> {
        let name = self.name(keyword);
        let syntax = AttributeSyntax::Gnu;
        Attribute { syntax, scope: None, name, arguments: &[], has_parentheses: false, span: name.span }
    }

    /// `first`, then `second`.
    #[inline]
    pub(super) fn joined(&self, first: Attributes<'a>, second: Attributes<'a>) -> Attributes<'a> {
        match (first, second) {
            ([], only) | (only, []) => only,
            _ => self.list(&[first, second].concat()),
        }
    }

    fn attribute_list(&mut self, pair: Pair, syntax: AttributeSyntax, attributes: &mut SmallVec<[Attribute<'a>; 4]>) {
        let children = &mut pair.children();
        let open = children.position;
        let is_bracketed = children.token_if(Terminal::LeftBracket).is_some();
        if !is_bracketed {
            self.expect(children);
            self.expect(children);
        } else if syntax == AttributeSyntax::Gnu {
            self.expected("'('", open);
        }
        loop {
            if let Some(attribute) = children.node_if(Rule::attribute) {
                attributes.push(self.attribute(attribute, syntax));
            }
            if children.token_if(Terminal::Comma).is_none() {
                break;
            }
        }
        self.close(children, open);
        self.close(children, open);
    }

    fn attribute(&mut self, pair: Pair, syntax: AttributeSyntax) -> Attribute<'a> {
        let children = &mut pair.children();
        let first = self.name(children.token());
        let (scope, name) = match children.token_if(Terminal::ColonColon) {
            Some(_) => (Some(first), self.name(children.token())),
            None => (None, first),
        };
        let mut arguments = Arguments::new();
        let open = children.token_if(Terminal::LeftParen);
        if let Some(open) = open {
            while let Some(argument) = children.node_if(Rule::attribute_argument) {
                push_argument(&mut arguments, self.attribute_argument(argument, syntax));
                children.token_if(Terminal::Comma);
            }
            self.close(children, open);
        }
        Attribute {
            syntax,
            scope,
            name,
            arguments: self.list(&arguments),
            has_parentheses: open.is_some(),
            span: self.span(pair),
        }
    }

    /// A standard attribute may hold any tokens. A GNU one holds expressions, or now and then a type.
    fn attribute_argument(&mut self, pair: Pair, syntax: AttributeSyntax) -> Expr<'a> {
        let may_be_tokens = syntax == AttributeSyntax::Standard || self.parser.terminal(pair.start).is_specifier();
        if may_be_tokens
            && pair.descendants().any(|rule| matches!(rule, Rule::other_tokens | Rule::block) || is_fault(rule))
        {
            return Expr { kind: ExprKind::Tokens, span: self.span(pair) };
        }
        let children = &mut pair.children();
        let is_expression = children.peek() != Child::Node(Rule::other_tokens);
        let value = is_expression.then(|| *self.assignment(children));
        if let Some(rest) = children.any_node() {
            self.expected(if is_expression { "',' or ')'" } else { "an expression" }, rest.start);
        }
        value.unwrap_or(Expr { kind: ExprKind::Error, span: self.span(pair) })
    }
}

#[inline]
pub(super) fn is_attribute_list(child: Child) -> bool {
    matches!(child, Child::Token(Terminal::Attribute | Terminal::AttributeBracket | Terminal::Convention))
}
