//! Declarators, parameters and type names (C23 6.7.7 and 6.7.8).

use smallvec::SmallVec;

use super::Builder;
use crate::syntax::limits::{Limit, MAX_DERIVATIONS};
use crate::syntax::pairs::{Child, Children, Pair, Rule};
use crate::syntax::terminal::Terminal;
use crate::syntax::tree::*;

type Derivations<'a> = SmallVec<[Derivation<'a>; 4]>;

impl<'a> Builder<'a, '_, '_> {
    /// Any of the three kinds of declarator: named, abstract, or a parameter's.
    pub(super) fn declarator(&mut self, pair: Pair) -> Declarator<'a> {
        let mut declarator = Declarator::empty(self.span(pair));
        match pair.only_tokens() {
            // Nearly all declarators are one of these.
            Some([]) => {}
            Some([name]) if name.is_name() => declarator.name = Some(self.name(name.index)),
            Some([star]) => declarator.derivations = self.plain_pointer(star.index),
            Some([star, name]) if name.is_name() => {
                declarator.name = Some(self.name(name.index));
                declarator.derivations = self.plain_pointer(star.index);
            }
            _ => {
                let mut derivations = Derivations::new();
                self.declarator_level(pair, &mut declarator, &mut derivations);
                if derivations.len() > MAX_DERIVATIONS {
                    self.refuse(Limit::Derivations, pair.start);
                }
                declarator.derivations = self.list(&derivations);
            }
        }
        declarator
    }

    fn plain_pointer(&self, star: u32) -> &'a [Derivation<'a>] {
        self.alloc([Derivation { kind: DerivationKind::Pointer(&[]), span: self.token_span(star) }])
    }

    /// Adds what one level of parentheses derives: its suffixes bind tighter than its pointers.
    fn declarator_level(&mut self, pair: Pair, declarator: &mut Declarator<'a>, derivations: &mut Derivations<'a>) {
        let children = &mut pair.children();
        let mut pointers = Derivations::new();
        while let Some(star) = children.token_if(Terminal::STAR) {
            let kind = DerivationKind::Pointer(self.qualifiers(children));
            pointers.push(Derivation { kind, span: self.token_span(star) });
        }
        if let Some(open) = children.token_if(Terminal::LeftParen) {
            let attributes = self.attributes(children);
            self.declarator_level(children.node(), declarator, derivations);
            if !attributes.is_empty() {
                derivations.push(Derivation { kind: DerivationKind::Attributes(attributes), span: attributes[0].span });
            }
            self.close(children, open);
            if children.peek() == Child::Token(Terminal::AttributeBracket) {
                self.error(children.position, MISPLACED_ATTRIBUTES);
            }
        } else if let Some(fault) = children.node_if(Rule::missing_declarator) {
            self.fault(fault);
            declarator.name = self.skipped_name(fault);
            derivations.push(Derivation { kind: DerivationKind::Error, span: self.span(fault) });
        } else if let Some(name) = self.optional_name(children) {
            declarator.name = Some(name);
            declarator.attributes = self.attributes(children);
        }
        while children.peek() != Child::End {
            derivations.push(self.suffix(children));
        }
        while let Some(pointer) = pointers.pop() {
            derivations.push(pointer);
        }
    }

    /// The name that a fault has skipped in `int[] a` or `int a, int b`. Declaring it keeps its uses quiet.
    fn skipped_name(&self, fault: Pair) -> Option<Name> {
        use Terminal::{Comma, LeftBracket, RightBracket, Semicolon};
        let terminal = |index| self.parser.terminal(index);
        let is_declared = |&index: &u32| {
            terminal(index) == Terminal::Name
                && (terminal(index - 1).is_specifier() || matches!(terminal(index - 1), RightBracket | Terminal::STAR))
                && matches!(terminal(index + 1), Comma | Semicolon | LeftBracket | Terminal::EQUAL)
        };
        let mut before_initializer =
            (fault.start + 1..fault.end).take_while(|&index| terminal(index - 1) != Terminal::EQUAL);
        before_initializer.find(is_declared).map(|index| self.name(index))
    }

    fn suffix(&mut self, children: &mut Children) -> Derivation<'a> {
        let start = self.token_span(children.position);
        let kind = match children.peek() {
            Child::Token(Terminal::AttributeBracket) => DerivationKind::Attributes(self.attributes(children)),
            Child::Node(Rule::array_suffix) => self.array_suffix(children.node()),
            Child::Node(Rule::identifier_list) => self.identifier_list(children.node()),
            _ => self.in_scope(|this| this.parameter_list(children.node())),
        };
        Derivation { kind, span: start.to(self.token_span(children.position - 1)) }
    }

    fn array_suffix(&mut self, pair: Pair) -> DerivationKind<'a> {
        let children = &mut pair.children();
        let open = children.token();
        let qualifiers = self.qualifiers(children);
        let mut size = match children.peek() {
            Child::Token(Terminal::RightBracket) => ArraySize::Missing,
            _ if children.node_if(Rule::variable_length).is_some() => ArraySize::Star,
            _ => ArraySize::Expr(*self.assignment(children)),
        };
        let is_static = qualifiers.iter().any(|qualifier| matches!(qualifier.kind, SpecifierKind::Storage(_)));
        if is_static && !matches!(size, ArraySize::Expr(_)) {
            self.error(open, "'static' in an array declarator needs a size after it");
        }
        if self.close(children, open).is_none() {
            size = ArraySize::Expr(Expr { kind: ExprKind::Error, span: self.span(pair) });
        }
        DerivationKind::Array(self.alloc(ArrayDerivation { qualifiers, size }))
    }

    fn identifier_list(&mut self, pair: Pair) -> DerivationKind<'a> {
        let children = &mut pair.children();
        let open = children.token();
        if children.token_if(Terminal::RightParen).is_some() {
            return DerivationKind::OldStyle(&[]);
        }
        let faults_before = self.fault_count;
        let names = self.names(children);
        if let Some(index) =
            (open..children.position).find(|&index| self.parser.terminal(index) == Terminal::TypedefName)
        {
            self.expected("the name of a parameter", index);
        }
        self.close(children, open);
        if self.fault_count > faults_before {
            return DerivationKind::Prototype {
                parameters: self.list(&[self.lost_parameter(pair)]),
                is_variadic: false,
            };
        }
        DerivationKind::OldStyle(names)
    }

    fn parameter_list(&mut self, pair: Pair) -> DerivationKind<'a> {
        let children = &mut pair.children();
        let open = children.token();
        let mut parameters = SmallVec::<[Parameter; 6]>::new();
        while let Some(pair) = children.node_if(Rule::parameter) {
            parameters.push(self.with_current_names(pair, Rule::parameter, Self::parameter));
            children.token_if(Terminal::Comma);
        }
        let is_variadic = children.token_if(Terminal::Ellipsis).is_some();
        if self.close(children, open).is_none() {
            parameters.push(self.lost_parameter(pair));
        }
        DerivationKind::Prototype { parameters: self.list(&parameters), is_variadic }
    }

    fn parameter(&mut self, pair: Pair) -> Parameter<'a> {
        let children = &mut pair.children();
        if let Some(fault) = children.node_if(Rule::missing_parameter) {
            self.fault(fault);
            return self.lost_parameter(pair);
        }
        let specifiers = children.node_if(Rule::specifiers).map_or(&[][..], |pair| self.specifiers(pair));
        let mut declarator = self.declarator(children.node());
        self.add_attributes(&mut declarator, &[], children);
        if let Some(name) = declarator.name {
            self.parser.scopes.declare(name.symbol, false);
        }
        Parameter { specifiers, declarator }
    }

    /// Stands for whatever a syntax error hid, so that calls are not checked against half a prototype.
    fn lost_parameter(&self, pair: Pair) -> Parameter<'a> {
        let span = self.span(pair);
        Parameter {
            specifiers: self.list(&[Specifier { kind: SpecifierKind::Error, span }]),
            declarator: Declarator::empty(span),
        }
    }

    /// Gives a declarator the attributes written `before` it, and those that come next.
    #[inline]
    pub(super) fn add_attributes(
        &mut self,
        declarator: &mut Declarator<'a>,
        before: Attributes<'a>,
        children: &mut Children,
    ) {
        let after = self.attributes(children);
        if !before.is_empty() || !after.is_empty() {
            declarator.attributes = self.joined(self.joined(before, declarator.attributes), after);
        }
    }

    pub(super) fn type_name(&mut self, pair: Pair) -> &'a TypeName<'a> {
        let children = &mut pair.children();
        let specifiers = self.specifiers(children.node());
        let declarator = self.declarator(children.node());
        self.alloc(TypeName { specifiers, declarator, span: self.span(pair) })
    }

    pub(super) fn required_type_name(&mut self, children: &mut Children) -> Option<&'a TypeName<'a>> {
        let pair = children.node();
        if pair.rule == Rule::type_name {
            return Some(self.type_name(pair));
        }
        if pair.start == pair.end {
            self.fault(pair);
            return None;
        }
        let span = self.span(pair);
        let specifiers =
            self.list(&[Specifier { kind: SpecifierKind::UnknownTypeName(self.symbol(pair.start)), span }]);
        Some(self.alloc(TypeName { specifiers, declarator: Declarator::empty(span), span }))
    }

    pub(super) fn parenthesized_type(&mut self, children: &mut Children) -> Option<&'a TypeName<'a>> {
        self.in_parentheses(children, Self::required_type_name)
    }
}
