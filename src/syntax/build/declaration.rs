//! Declarations (C23 6.7) and function definitions (C23 6.9.2).

use smallvec::SmallVec;

use super::Builder;
use crate::syntax::pairs::{Child, Children, Pair, Rule};
use crate::syntax::terminal::Terminal;
use crate::syntax::tree::*;

impl<'a> Builder<'a, '_, '_> {
    /// Returns `None` if the declaration goes past a limit.
    pub fn next_external_declaration(&mut self) -> Option<ExternalDeclaration<'a>> {
        let start = self.parser.position;
        if (self.starts_prose(start) || self.starts_stray_expression(start))
            && let Some(end) = self.skip_stray_text(start, u32::MAX)
        {
            self.parser.position = end;
            return Some(ExternalDeclaration::Error);
        }
        let pair =
            self.parsed(|parser, store| parser.parse_item(Rule::external_declaration, start, u32::MAX, store))?;
        self.parser.position = pair.end;
        let span = self.span(pair);
        let declaration = match pair.rule {
            Rule::file_scope_declaration => self.declaration_or_definition(pair),
            Rule::static_assertion => self.static_assertion(pair).map(ExternalDeclaration::StaticAssert),
            Rule::empty_declaration => Some(ExternalDeclaration::Empty(span)),
            Rule::file_scope_asm => self.file_scope_asm(pair),
            _ => {
                self.fault(pair);
                None
            }
        };
        Some(declaration.unwrap_or(ExternalDeclaration::Error))
    }

    fn declaration_or_definition(&mut self, pair: Pair) -> Option<ExternalDeclaration<'a>> {
        let children = &mut pair.children();
        let declaration = self.declaration(pair, children);
        if !matches!(children.peek(), Child::Node(Rule::block | Rule::parameter_declarations)) {
            match children.any_node() {
                Some(fault) if defined_function(&declaration).is_some() => self.after_function_declarator(fault),
                Some(fault) if declaration.declarators.is_empty() => self.missing_semicolon(fault, "this type"),
                Some(fault) => self.missing_semicolon(fault, "this declaration"),
                None => {}
            }
            return Some(ExternalDeclaration::Declaration(self.alloc(declaration)));
        }
        let Some((declarator, function)) = defined_function(&declaration) else {
            self.missing_semicolon(children.node(), "this declaration");
            return Some(ExternalDeclaration::Declaration(self.alloc(declaration)));
        };
        self.in_scope(|this| {
            this.declare_parameters(function);
            let parameter_declarations = children
                .node_if(Rule::parameter_declarations)
                .map_or(&[][..], |pair| this.parameter_declarations(pair));
            let body = this.function_body(children.node())?;
            let Declaration { specifiers, span, .. } = declaration;
            let has_syntax_error = this.fault_count > 0;
            let definition =
                FunctionDefinition { specifiers, declarator, parameter_declarations, body, has_syntax_error, span };
            Some(ExternalDeclaration::Function(this.alloc(definition)))
        })
    }

    fn declare_parameters(&mut self, function: DerivationKind) {
        if let DerivationKind::Prototype { parameters, .. } = function {
            for name in parameters.iter().filter_map(|parameter| parameter.declarator.name) {
                self.parser.scopes.declare(name.symbol, false);
            }
        }
    }

    fn parameter_declarations(&mut self, pair: Pair) -> &'a [Declaration<'a>] {
        let list = &mut pair.children();
        let mut declarations = Vec::new();
        while let Some(pair) = list.any_node() {
            let children = &mut pair.children();
            declarations.push(self.declaration(pair, children));
            self.semicolon(children, "this declaration");
        }
        self.list(&declarations)
    }

    fn function_body(&mut self, pair: Pair) -> Option<Block<'a>> {
        if pair.rule != Rule::block {
            self.fault(pair);
            return None;
        }
        self.is_in_unclosed_function = pair.descendants().any(|rule| rule == Rule::unclosed_brace);
        Some(self.block(pair))
    }

    pub(super) fn block_declaration(&mut self, pair: Pair, is_in_for: bool) -> StmtKind<'a> {
        let children = &mut pair.children();
        let mut declaration = self.declaration(pair, children);
        if children.peek() == Child::Node(Rule::block) && defined_function(&declaration).is_some() {
            self.nested_function(children.node());
        } else if is_in_for {
            // In `for (int i = 0, i < n, ...)` what looks like the last declarator is the condition.
            if let [_, .., InitDeclarator { initializer: None, .. }] = declaration.declarators
                && matches!(children.peek(), Child::Node(_))
            {
                declaration.declarators.split_off_last();
            }
            self.expect(children);
        } else {
            self.semicolon(children, "this declaration");
        }
        StmtKind::Declaration(self.alloc(declaration))
    }

    /// The specifiers and declarators of `pair`, up to the `;` or function body.
    fn declaration(&mut self, pair: Pair, children: &mut Children) -> Declaration<'a> {
        let specifiers = children.node_if(Rule::specifiers).map_or(&[][..], |pair| self.specifiers(pair));
        let faults_before = self.fault_count;
        let is_typedef =
            specifiers.iter().any(|specifier| matches!(specifier.kind, SpecifierKind::Storage(StorageClass::Typedef)));
        let mut declarators = SmallVec::<[InitDeclarator; 2]>::new();
        let mut attributes = &[][..];
        while let Some(pair) = children.node_if(Rule::init_declarator) {
            declarators.extend(self.with_current_names(pair, Rule::init_declarator, |this, pair| {
                this.init_declarator(pair, attributes, is_typedef)
            }));
            if let Some(comma) = children.token_if(Terminal::Comma) {
                self.check_comma_is_meant(comma);
            }
            attributes = self.attributes(children);
        }
        let span = self.span(pair);
        let is_lost = declarators.is_empty() && self.fault_count > faults_before;
        let specifiers = if is_lost { self.surviving_type(specifiers, span) } else { specifiers };
        Declaration { specifiers, declarators: self.list(&declarators), span }
    }

    /// A comma that ends a line, with no declarator on the next, is a mistyped `;`.
    fn check_comma_is_meant(&mut self, comma: u32) {
        use Terminal::*;
        if !self.starts_line(comma + 1) {
            return;
        }
        let may_be_declarator = match self.parser.terminal(comma + 1) {
            Name | TypedefName => matches!(
                self.parser.terminal(comma + 2),
                Comma
                    | Semicolon
                    | Terminal::EQUAL
                    | LeftParen
                    | LeftBracket
                    | LeftBrace
                    | RightBrace
                    | Asm
                    | Attribute
            ),
            next => matches!(next, Terminal::STAR | LeftParen | Attribute),
        };
        if !may_be_declarator {
            self.expected("';' at the end of this declaration", comma);
        }
    }

    fn init_declarator(&mut self, pair: Pair, before: Attributes<'a>, is_typedef: bool) -> Option<InitDeclarator<'a>> {
        let children = &mut pair.children();
        let mut declarator = self.declarator(children.node());
        let name = declarator.name?;
        if children.token_if(Terminal::Asm).is_some() {
            declarator.asm_label = self.in_parentheses(&mut children.node().children(), Self::asm_strings);
        }
        self.add_attributes(&mut declarator, before, children);
        // The name's scope begins before its initializer (C23 6.2.1p7).
        self.parser.scopes.declare(name.symbol, is_typedef);
        let initializer = children.token_if(Terminal::EQUAL).map(|_| {
            let initializer = self.with_current_names(children.node(), Rule::initializer, |this, pair| {
                this.initializer(&mut pair.children())
            });
            self.alloc(initializer)
        });
        Some(InitDeclarator { declarator, initializer })
    }

    pub(super) fn static_assertion(&mut self, pair: Pair) -> Option<&'a StaticAssert<'a>> {
        let children = &mut pair.children();
        Self::skip_extensions(children);
        children.token();
        let assertion = self.in_parentheses(children, |this, children| {
            let condition = *this.assignment(children);
            let message = children.token_if(Terminal::Comma).and_then(|_| this.required_strings(children));
            Some(this.alloc(StaticAssert { condition, message, span: this.span(pair) }))
        });
        self.semicolon(children, "this static assertion");
        assertion
    }

    fn file_scope_asm(&mut self, pair: Pair) -> Option<ExternalDeclaration<'a>> {
        let children = &mut pair.children();
        Self::skip_extensions(children);
        children.token();
        let template = self.in_parentheses(children, Self::asm_strings);
        self.semicolon(children, "this 'asm' block");
        Some(ExternalDeclaration::Asm(template?))
    }
}

/// The declarator and its function derivation, if a body may follow this declaration.
fn defined_function<'a>(declaration: &Declaration<'a>) -> Option<(Declarator<'a>, DerivationKind<'a>)> {
    let [InitDeclarator { declarator, initializer: None }] = *declaration.declarators else { return None };
    let mut kinds = declarator.derivations.iter().map(|derivation| derivation.kind);
    let first = kinds.find(|kind| !matches!(kind, DerivationKind::Attributes(_)))?;
    let is_function = matches!(first, DerivationKind::Prototype { .. } | DerivationKind::OldStyle(_));
    (is_function && declarator.asm_label.is_none()).then_some((declarator, first))
}
