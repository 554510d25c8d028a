//! The expressions that look like calls but take types: `_Generic` and some GNU builtins.

use super::Builder;
use crate::syntax::pairs::{Child, Children, Pair, Rule};
use crate::syntax::terminal::Terminal;
use crate::syntax::tree::*;

impl<'a> Builder<'a, '_, '_> {
    pub(super) fn keyword_call(&mut self, pair: Pair) -> ExprKind<'a> {
        let children = &mut pair.children();
        let keyword = self.parser.terminal(children.token());
        let kind = self.in_parentheses(children, |this, children| match pair.rule {
            Rule::generic_selection => this.generic_selection(children),
            Rule::offsetof_builtin => this.offsetof(children),
            Rule::value_and_type_builtin => this.value_and_type(keyword, children),
            Rule::bit_cast_builtin => this.bit_cast(children),
            Rule::types_compatible_builtin => this.types_compatible(children),
            Rule::available_builtin => this.available(children),
            _ => Some(this.choose(children)),
        });
        kind.unwrap_or(ExprKind::Error)
    }

    fn generic_selection(&mut self, children: &mut Children) -> Option<ExprKind<'a>> {
        let controlling = self.type_or_expression(children);
        let mut associations = Vec::new();
        while associations.is_empty() || children.peek() == Child::Token(Terminal::Comma) {
            self.expect(children);
            associations.push(self.association(children.node()));
        }
        Some(ExprKind::Generic(self.alloc(Generic { controlling, associations: self.list(&associations) })))
    }

    fn association(&mut self, pair: Pair) -> Association<'a> {
        let children = &mut pair.children();
        let type_name = match children.token_if(Terminal::Default) {
            Some(_) => None,
            None => self.required_type_name(children),
        };
        self.expect(children);
        Association { type_name, value: *self.assignment(children), span: self.span(pair) }
    }

    fn offsetof(&mut self, children: &mut Children) -> Option<ExprKind<'a>> {
        let type_name = self.required_type_name(children);
        self.expect(children);
        let first = self.required_name(children);
        let mut path =
            Vec::from_iter(first.map(|name| Designator { kind: DesignatorKind::Member(name), span: name.span }));
        while let Child::Node(Rule::member_designator | Rule::subscript) = children.peek() {
            path.extend(self.designator(children.node()));
        }
        Some(ExprKind::Offsetof(self.alloc(Offsetof { type_name: type_name?, path: self.list(&path) })))
    }

    fn value_and_type(&mut self, keyword: Terminal, children: &mut Children) -> Option<ExprKind<'a>> {
        let operand = self.assignment(children);
        self.expect(children);
        let type_name = self.required_type_name(children)?;
        Some(match keyword {
            Terminal::VaArg => ExprKind::VaArg { list: operand, type_name },
            _ => ExprKind::ConvertVector { operand, type_name },
        })
    }

    fn bit_cast(&mut self, children: &mut Children) -> Option<ExprKind<'a>> {
        let type_name = self.required_type_name(children);
        self.expect(children);
        let operand = self.assignment(children);
        Some(ExprKind::BitCast { type_name: type_name?, operand })
    }

    fn types_compatible(&mut self, children: &mut Children) -> Option<ExprKind<'a>> {
        let first = self.required_type_name(children);
        self.expect(children);
        let second = self.required_type_name(children);
        Some(ExprKind::TypesCompatible(first?, second?))
    }

    fn choose(&mut self, children: &mut Children) -> ExprKind<'a> {
        let condition = self.assignment(children);
        self.expect(children);
        let first = self.assignment(children);
        self.expect(children);
        let second = self.assignment(children);
        ExprKind::Choose(self.alloc([*condition, *first, *second]))
    }

    fn available(&mut self, children: &mut Children) -> Option<ExprKind<'a>> {
        let mut systems = Vec::new();
        while let Some(system) = children.token_if(Terminal::Name) {
            systems.push((self.name(system), self.name(children.token())));
            self.expect(children);
        }
        if children.token_if(Terminal::Binary(BinaryOperator::Multiply)).is_none() {
            if children.peek() == Child::Token(Terminal::RightParen) {
                self.expected("'*', which stands for all other systems", children.position);
            }
            return None;
        }
        Some(ExprKind::Available(self.list(&systems)))
    }

    pub(super) fn type_or_expression(&mut self, children: &mut Children) -> TypeOrExpr<'a> {
        match children.node_if(Rule::type_name) {
            Some(pair) => TypeOrExpr::Type(self.type_name(pair)),
            None => TypeOrExpr::Expr(self.assignment(children)),
        }
    }
}
