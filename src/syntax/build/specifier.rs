//! Declaration specifiers, with the bodies of structs, unions and enumerations (C23 6.7.2 to 6.7.6).

use smallvec::SmallVec;

use super::Builder;
use super::attribute::is_attribute_list;
use crate::source::{Span, Warning};
use crate::syntax::pairs::{Child, Children, Pair, Rule};
use crate::syntax::terminal::Terminal;
use crate::syntax::tree::*;

impl<'a> Builder<'a, '_, '_> {
    pub(super) fn specifiers(&mut self, pair: Pair) -> Specifiers<'a> {
        // Without nodes inside, each token is one specifier.
        let Some(tokens) = pair.only_tokens() else {
            return self.specifiers_while(&mut pair.children(), |child| child != Child::End);
        };
        self.arena.alloc_slice_fill_iter(tokens.iter().map(|token| Specifier {
            kind: self.one_word_specifier(token.terminal, token.index),
            span: self.token_span(token.index),
        }))
    }

    /// The qualifiers after a `*` or a `[`.
    pub(super) fn qualifiers(&mut self, children: &mut Children) -> Specifiers<'a> {
        self.specifiers_while(children, |child| {
            matches!(child, Child::Token(Terminal::Qualifier(_) | Terminal::Storage(_))) || is_attribute_list(child)
        })
    }

    /// What is left of a declaration that has lost its declarators: a tag that it defines is still of use,
    /// and an unknown type name is still to be reported.
    pub(super) fn surviving_type(&self, specifiers: Specifiers<'a>, span: Span) -> Specifiers<'a> {
        let kept = specifiers.iter().find(|specifier| match specifier.kind {
            SpecifierKind::Record(record) => record.tag.is_some() && record.body.is_some(),
            SpecifierKind::Enum(enumeration) => enumeration.enumerators.is_some(),
            SpecifierKind::UnknownTypeName(_) => true,
            _ => false,
        });
        self.list(&[kept.copied().unwrap_or(Specifier { kind: SpecifierKind::Error, span })])
    }

    #[inline]
    fn specifiers_while(&mut self, children: &mut Children, belongs: impl Fn(Child) -> bool) -> Specifiers<'a> {
        let mut specifiers = SmallVec::<[Specifier; 4]>::new();
        while belongs(children.peek()) {
            let start = self.token_span(children.position);
            let kind = self.specifier(children).unwrap_or(SpecifierKind::Error);
            specifiers.push(Specifier { kind, span: start.to(self.token_span(children.position - 1)) });
        }
        self.list(&specifiers)
    }

    fn specifier(&mut self, children: &mut Children) -> Option<SpecifierKind<'a>> {
        if is_attribute_list(children.peek()) {
            return Some(self.attribute_specifier(children));
        }
        let Child::Token(terminal) = children.peek() else { return self.nested(children, Self::compound_specifier) };
        Some(self.one_word_specifier(terminal, children.token()))
    }

    #[inline]
    fn one_word_specifier(&self, terminal: Terminal, index: u32) -> SpecifierKind<'a> {
        match terminal {
            Terminal::Type(keyword) => SpecifierKind::Type(keyword),
            Terminal::Qualifier(qualifier) => SpecifierKind::Qualifier(qualifier),
            Terminal::Storage(class) => SpecifierKind::Storage(class),
            Terminal::Inline => SpecifierKind::Inline,
            Terminal::Noreturn => SpecifierKind::Noreturn,
            Terminal::EXTENSION => SpecifierKind::Extension,
            Terminal::Convention => SpecifierKind::Attributes(self.list(&[self.keyword_attribute(index)])),
            _ => SpecifierKind::TypedefName(self.symbol(index)),
        }
    }

    fn compound_specifier(&mut self, children: &mut Children) -> Option<SpecifierKind<'a>> {
        let children = &mut children.node().children();
        let keyword = children.token();
        Some(match self.parser.terminal(keyword) {
            Terminal::Struct => SpecifierKind::Record(self.record(false, children)?),
            Terminal::Union => SpecifierKind::Record(self.record(true, children)?),
            Terminal::Enum => SpecifierKind::Enum(self.enumeration(children)?),
            Terminal::Typeof => SpecifierKind::Typeof(self.type_or_value(children)?),
            Terminal::TypeofUnqual => SpecifierKind::TypeofUnqual(self.type_or_value(children)?),
            Terminal::Alignas => SpecifierKind::Alignas(self.type_or_value(children)?),
            Terminal::Qualifier(_) => SpecifierKind::Atomic(self.parenthesized_type(children)?),
            Terminal::BitInt => {
                let width = self.in_parentheses(children, |this, children| Some(this.assignment(children)))?;
                SpecifierKind::BitInt(width)
            }
            _ => SpecifierKind::UnknownTypeName(self.symbol(keyword)),
        })
    }

    /// The parenthesized operand of `typeof` or `alignas`.
    fn type_or_value(&mut self, children: &mut Children) -> Option<TypeOrExpr<'a>> {
        let pair = children.node();
        match pair.rule {
            Rule::parenthesized_type if self.is_no_longer_type(pair) => Some(TypeOrExpr::Expr(self.former_type(pair))),
            Rule::parenthesized_type => Some(TypeOrExpr::Type(self.parenthesized_type(&mut pair.children())?)),
            Rule::parenthesized => {
                let kind = self.parenthesized(pair);
                Some(TypeOrExpr::Expr(self.expr(kind, self.span(pair))))
            }
            _ => {
                self.fault(pair);
                None
            }
        }
    }

    /// The attributes and the tag after `struct`, `union` or `enum`.
    fn tag(&mut self, children: &mut Children) -> Option<(Attributes<'a>, Option<Name>)> {
        let standard_list = (children.peek() == Child::Token(Terminal::AttributeBracket)).then_some(children.position);
        let attributes = self.attributes(children);
        if let Some(fault) = children.node_if(Rule::missing_tag) {
            self.fault(fault);
            return None;
        }
        let tag = self.optional_name(children);
        // A mere use of a tag cannot have standard attributes (C23 6.7.3.2p3).
        if let Some(list) = standard_list
            && children.peek() == Child::End
            && self.parser.terminal(children.position) != Terminal::Semicolon
        {
            self.error(list, MISPLACED_ATTRIBUTES);
        }
        Some((attributes, tag))
    }

    fn record(&mut self, is_union: bool, children: &mut Children) -> Option<&'a Record<'a>> {
        let (before, tag) = self.tag(children)?;
        let body = children.node_if(Rule::member_list).map(|pair| self.member_list(pair));
        let after = self.attributes(children);
        Some(self.alloc(Record { is_union, tag, attributes: self.joined(before, after), body }))
    }

    fn member_list(&mut self, pair: Pair) -> RecordBody<'a> {
        let children = &mut pair.children();
        let open = children.token();
        let pack = self.parser.tokens.pack_at(open);
        let mut members = Vec::new();
        let mut position = open + 1;
        loop {
            while let Some(pragma) = self.pragma_before(position) {
                members.push(RecordMember::Pragma(pragma));
            }
            if position >= children.position {
                break;
            }
            let Some(member) = self.parsed(|parser, store| parser.parse_item(Rule::member, position, pair.end, store))
            else {
                break;
            };
            if member.rule != Rule::null_statement {
                members.push(self.record_member(member));
            }
            position = member.end;
        }
        self.close(children, open);
        RecordBody { members: self.list(&members), pack }
    }

    fn record_member(&mut self, pair: Pair) -> RecordMember<'a> {
        match pair.rule {
            Rule::member_declaration => self.member_declaration(pair),
            Rule::static_assertion => {
                self.static_assertion(pair).map_or(RecordMember::Error, RecordMember::StaticAssert)
            }
            _ => {
                self.fault(pair);
                RecordMember::Error
            }
        }
    }

    fn member_declaration(&mut self, pair: Pair) -> RecordMember<'a> {
        let children = &mut pair.children();
        let faults_before = self.fault_count;
        let specifiers = self.specifiers(children.node());
        let mut declarators = SmallVec::<[FieldDeclarator; 2]>::new();
        let mut attributes = &[][..];
        while let Some(pair) = children.node_if(Rule::member_declarator) {
            declarators.extend(self.member_declarator(pair, attributes));
            children.token_if(Terminal::Comma);
            attributes = self.attributes(children);
        }
        let span = self.span(pair);
        let is_lost = declarators.is_empty() && self.fault_count > faults_before;
        if children.peek() == Child::End {
            self.warn(Warning::UnnamedExtensionWarning, span.after(), "expected ';' after the last member");
        } else {
            self.semicolon(children, "this member");
        }
        if is_lost {
            return RecordMember::Error;
        }
        RecordMember::Fields { specifiers, declarators: self.list(&declarators), span }
    }

    fn member_declarator(&mut self, pair: Pair, before: Attributes<'a>) -> Option<FieldDeclarator<'a>> {
        let children = &mut pair.children();
        let mut declarator = match children.node_if(Rule::declarator) {
            Some(pair) => Some(self.declarator(pair)).filter(|declarator| declarator.name.is_some())?,
            None => Declarator::empty(self.token_span(pair.start)),
        };
        self.add_attributes(&mut declarator, before, children);
        let width = children.token_if(Terminal::Colon).map(|_| self.assignment(children));
        self.add_attributes(&mut declarator, &[], children);
        Some(FieldDeclarator { declarator, width })
    }

    fn enumeration(&mut self, children: &mut Children) -> Option<&'a Enum<'a>> {
        let (before, tag) = self.tag(children)?;
        let fixed_type = children.token_if(Terminal::Colon).map(|_| {
            let pair = children.node();
            let specifiers = self.specifiers(pair);
            let span = self.span(pair);
            self.alloc(TypeName { specifiers, declarator: Declarator::empty(span), span })
        });
        let enumerators = children.node_if(Rule::enumerator_list).map(|pair| self.enumerator_list(pair));
        if enumerators.is_some_and(<[_]>::is_empty) {
            return None;
        }
        let after = self.attributes(children);
        Some(self.alloc(Enum { tag, attributes: self.joined(before, after), fixed_type, enumerators }))
    }

    fn enumerator_list(&mut self, pair: Pair) -> &'a [Enumerator<'a>] {
        let children = &mut self.with_contents(pair).children();
        let open = children.token();
        let mut enumerators = Vec::new();
        while !matches!(
            children.peek(),
            Child::Token(Terminal::RightBrace) | Child::Node(Rule::unclosed_enumerators) | Child::End
        ) {
            match children.node_if(Rule::enumerator) {
                Some(pair) => enumerators.push(self.with_current_names(pair, Rule::enumerator, Self::enumerator)),
                None => _ = self.expect(children),
            }
        }
        self.close(children, open);
        self.list(&enumerators)
    }

    fn enumerator(&mut self, pair: Pair) -> Enumerator<'a> {
        let children = &mut pair.children();
        let name = self.name(children.token());
        let attributes = self.attributes(children);
        let value = children.token_if(Terminal::EQUAL).map(|_| self.assignment(children));
        // An enumerator's scope begins after its value (C23 6.2.1p7).
        self.parser.scopes.declare(name.symbol, false);
        Enumerator { name, attributes, value }
    }
}
