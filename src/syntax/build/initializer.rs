//! Initializers and their designators (C23 6.7.11).

use super::Builder;
use crate::source::Warning;
use crate::syntax::pairs::{Child, Children, Pair, Rule};
use crate::syntax::terminal::Terminal;
use crate::syntax::tree::*;

impl<'a> Builder<'a, '_, '_> {
    pub(super) fn initializer(&mut self, children: &mut Children) -> Initializer<'a> {
        match children.node_if(Rule::initializer_list) {
            Some(list) => self.initializer_list(list),
            None => Initializer::Expr(*self.assignment(children)),
        }
    }

    pub(super) fn initializer_list(&mut self, pair: Pair) -> Initializer<'a> {
        let contents = self.with_contents(pair);
        let children = &mut contents.children();
        let open = children.token();
        let mut items = bumpalo::collections::Vec::with_capacity_in(contents.count_of(Terminal::Comma) + 1, self.arena);
        while !matches!(children.peek(), Child::Token(Terminal::RightBrace) | Child::Node(Rule::unclosed_brace)) {
            let designators = children.node_if(Rule::designation).map_or(&[][..], |pair| self.designation(pair));
            items.push(InitializerItem { designators, value: self.initializer(children) });
            if children.token_if(Terminal::Comma).is_none() {
                break;
            }
        }
        let span = self.span(pair);
        match self.close(children, open) {
            Some(_) => Initializer::List(self.alloc(InitializerList { items: items.into_bump_slice(), span })),
            None => Initializer::Expr(Expr { kind: ExprKind::Error, span }),
        }
    }

    fn designation(&mut self, pair: Pair) -> &'a [Designator<'a>] {
        let children = &mut pair.children();
        let span = self.span(pair);
        if let Some(name) = self.optional_name(children) {
            self.warn(Warning::GnuDesignator, span, "'name:' is an old GNU form of the designator '.name ='");
            return self.list(&[Designator { kind: DesignatorKind::Member(name), span }]);
        }
        let mut designators = Vec::new();
        while let Child::Node(Rule::member_designator | Rule::index_designator) = children.peek() {
            designators.extend(self.designator(children.node()));
        }
        if children.peek() == Child::End {
            self.warn(Warning::GnuDesignator, span.after(), "a designator without '=' is an old GNU form");
        } else {
            self.expect(children);
        }
        self.list(&designators)
    }

    pub(super) fn designator(&mut self, pair: Pair) -> Option<Designator<'a>> {
        let children = &mut pair.children();
        let open = children.token();
        let kind = if pair.rule == Rule::member_designator {
            DesignatorKind::Member(self.required_name(children)?)
        } else {
            let (first, last) = self.value_or_range(children);
            self.close(children, open)?;
            last.map_or(DesignatorKind::Index(first), |last| DesignatorKind::Range(first, last))
        };
        Some(Designator { kind, span: self.span(pair) })
    }

    /// `first`, or the GNU form `first ... last`.
    pub(super) fn value_or_range(&mut self, children: &mut Children) -> (&'a Expr<'a>, Option<&'a Expr<'a>>) {
        let first = self.expression(children);
        let last = children.token_if(Terminal::Ellipsis).map(|_| self.expression(children));
        (first, last)
    }
}
