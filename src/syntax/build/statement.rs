//! Statements and blocks (C23 6.8).

use smallvec::SmallVec;

use super::Builder;
use crate::options::Standard;
use crate::preprocess::{Pragma, PragmaKind};
use crate::source::{Diagnostic, Warning};
use crate::syntax::limits::{Limit, MAX_IF_ARMS};
use crate::syntax::pairs::{Child, Children, Pair, Rule};
use crate::syntax::terminal::Terminal;
use crate::syntax::tree::*;

type Items<'a> = SmallVec<[Stmt<'a>; 8]>;

impl<'a> Builder<'a, '_, '_> {
    pub(super) fn block(&mut self, pair: Pair) -> Block<'a> {
        let children = &mut pair.children();
        let open = children.token();
        let mut items = Items::new();
        self.in_scope(|this| this.block_items(open + 1, children.position, &mut items));
        self.place_pragmas(children.position, &mut items);
        let close = self.location(children.position);
        self.close(children, open);
        Block { items: self.list(&items), close, span: self.span(pair) }
    }

    /// Parses the items one by one, since each may change what the names in the next are. `close` is the block's end.
    fn block_items(&mut self, mut position: u32, close: u32, items: &mut Items<'a>) {
        while position < close && !self.diagnostics.should_stop() {
            if self.starts_prose(position)
                && let Some(after) = self.skip_stray_text(position, close)
            {
                items.push(Stmt { kind: StmtKind::Error, span: self.token_span(position) });
                position = after;
            } else if let Some(item) =
                self.parsed(|parser, store| parser.parse_item(Rule::statement, position, close + 1, store))
            {
                self.block_item(item, items);
                position = item.end;
            }
        }
    }

    fn block_item(&mut self, pair: Pair, items: &mut Items<'a>) {
        self.place_pragmas(pair.start, items);
        let is_after_statement = items.last().is_some_and(|item| !matches!(item.kind, StmtKind::LocalLabels(_)));
        if pair.rule == Rule::local_labels && is_after_statement {
            self.error(pair.start, "'__label__' must come first in its block");
        }
        items.push(self.statement(pair));
    }

    #[inline]
    fn place_pragmas(&mut self, position: u32, items: &mut Items<'a>) {
        while let Some(pragma) = self.pragma_before(position) {
            self.place_pragma(pragma, items);
        }
    }

    #[cold]
    fn place_pragma(&mut self, pragma: &'a Pragma, items: &mut Items<'a>) {
        let Pragma { kind, span, .. } = *pragma;
        // C23 7.3.4 and 7.12.2.
        if matches!(kind, PragmaKind::FpContract(_) | PragmaKind::ComplexLimitedRange(_))
            && items.iter().any(|item| !matches!(item.kind, StmtKind::Pragma(_)))
        {
            self.diagnostics.report(Diagnostic::error(span, "this pragma must come first in its block"));
        }
        items.push(Stmt { kind: StmtKind::Pragma(pragma), span });
    }

    fn statement(&mut self, pair: Pair) -> Stmt<'a> {
        let children = &mut pair.children();
        let kind = match pair.rule {
            Rule::expression_statement => {
                let expression = self.expression(children);
                self.semicolon(children, "this expression");
                StmtKind::Expr(expression)
            }
            Rule::block => {
                let block = self.block(pair);
                StmtKind::Block(self.alloc(block))
            }
            Rule::declaration => self.block_declaration(pair, false),
            Rule::static_assertion => self.static_assertion(pair).map_or(StmtKind::Error, StmtKind::StaticAssert),
            Rule::null_statement => StmtKind::Null,
            Rule::local_labels => self.local_labels(children),
            Rule::labeled_statement => self.labeled_statement(children),
            Rule::attributed_statement => {
                let mut attributes = self.attributes(children);
                if let Child::Node(Rule::static_assertion | Rule::local_labels) = children.peek() {
                    self.error(pair.start, MISPLACED_ATTRIBUTES);
                    attributes = &[];
                }
                let statement = self.inner_statement(children);
                StmtKind::Attributed { attributes, statement: self.alloc(statement) }
            }
            Rule::if_statement => self.in_scope_since_c99(|this| this.if_statement(children)),
            Rule::switch_statement | Rule::while_statement => {
                self.in_scope_since_c99(|this| this.switch_or_while(children))
            }
            Rule::do_statement => self.in_scope_since_c99(|this| this.do_statement(children)),
            Rule::for_statement => self.in_scope_since_c99(|this| this.for_statement(children)),
            Rule::return_statement => self.return_statement(children),
            Rule::jump_statement => self.jump_statement(children),
            Rule::goto_statement => self.goto_statement(children),
            Rule::asm_statement => self.asm_statement(children),
            _ => {
                self.fault(pair);
                StmtKind::Error
            }
        };
        let mut extent = pair;
        if matches!(kind, StmtKind::Do { .. } | StmtKind::Goto(_) | StmtKind::IndirectGoto(_) | StmtKind::Asm(_)) {
            extent.end -= 1;
        }
        Stmt { kind, span: self.span(extent) }
    }

    /// Since C99 each selection and iteration statement is a scope, and so is each of its substatements.
    #[inline]
    fn in_scope_since_c99<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> T {
        if self.parser.standard >= Standard::C99 { self.in_scope(build) } else { build(self) }
    }

    fn inner_statement(&mut self, children: &mut Children) -> Stmt<'a> {
        if let Child::Node(Rule::for_statement | Rule::while_statement | Rule::do_statement) = children.peek() {
            return self.inner_loop(children);
        }
        self.nested_statement(children)
    }

    /// Pragmas are block items, so a loop that has some but is in no block is given one.
    fn inner_loop(&mut self, children: &mut Children) -> Stmt<'a> {
        let mut items = Items::new();
        self.place_pragmas(children.position, &mut items);
        let statement = self.nested_statement(children);
        if items.is_empty() {
            return statement;
        }
        items.push(statement);
        let block =
            Block { items: self.list(&items), close: self.location(children.position - 1), span: statement.span };
        Stmt { kind: StmtKind::Block(self.alloc(block)), span: statement.span }
    }

    fn nested_statement(&mut self, children: &mut Children) -> Stmt<'a> {
        self.nested(children, |this, children| {
            this.with_current_names(children.node(), Rule::statement, Self::statement)
        })
    }

    /// The statement that a selection or a loop controls, which is a scope of its own (C23 6.8.5p3).
    fn body(&mut self, children: &mut Children) -> Stmt<'a> {
        let start = children.position;
        let mut body = self.in_scope_since_c99(|this| this.inner_statement(children));
        if is_declaration(&body) {
            self.error(start, "a declaration cannot stand here without braces around it");
            body.kind = StmtKind::Error;
        }
        body
    }

    fn local_labels(&mut self, children: &mut Children) -> StmtKind<'a> {
        children.token();
        let names = self.names(children);
        self.semicolon(children, "these labels");
        StmtKind::LocalLabels(names)
    }

    fn labeled_statement(&mut self, children: &mut Children) -> StmtKind<'a> {
        let mut labels = SmallVec::<[Label; 2]>::new();
        while let Some(label) = children.node_if(Rule::label) {
            labels.push(self.label(label));
        }
        let next = self.token_span(children.position);
        let (statement, c23_form) = match children.peek() {
            Child::End => (Stmt { kind: StmtKind::Null, span: next }, Some("a label at the end of a block")),
            Child::Node(Rule::declaration) => (self.inner_statement(children), Some("a label before a declaration")),
            _ => (self.inner_statement(children), None),
        };
        if let Some(form) = c23_form
            && self.parser.standard < Standard::C23
        {
            self.warn(Warning::C23ExtensionWarning, next, &format!("{form} is a C23 extension"));
        }
        StmtKind::Labeled { labels: self.list(&labels), statement: self.alloc(statement) }
    }

    fn label(&mut self, pair: Pair) -> Label<'a> {
        let children = &mut pair.children();
        let first = children.token();
        let kind = match self.parser.terminal(first) {
            Terminal::Case => {
                let (value, last) = self.value_or_range(children);
                LabelKind::Case { value, last }
            }
            Terminal::Default => LabelKind::Default,
            _ => {
                children.token();
                LabelKind::Named { name: self.name(first), attributes: self.attributes(children) }
            }
        };
        self.expect(children);
        Label { kind, span: self.span(pair) }
    }

    /// Passes a keyword and the parenthesized expression after it.
    fn condition(&mut self, children: &mut Children) -> &'a Expr<'a> {
        let keyword = children.token();
        let condition = self.in_parentheses(children, |this, children| Some(this.expression(children)));
        let close = self.token_span(children.position.max(keyword + 1) - 1);
        condition.unwrap_or_else(|| self.expr(ExprKind::Error, close))
    }

    fn if_statement(&mut self, children: &mut Children) -> StmtKind<'a> {
        let mut arms = SmallVec::<[IfArm; 2]>::new();
        while let Some(pair) = children.node_if(Rule::if_arm) {
            if self.if_arm_count == MAX_IF_ARMS {
                self.refuse(Limit::IfArms, pair.start);
                children.skip_rest();
                break;
            }
            self.if_arm_count += 1;
            arms.push(self.with_current_names(pair, Rule::if_arm, Self::if_arm));
            children.token_if(Terminal::Else);
        }
        let otherwise = (children.peek() != Child::End).then(|| self.body(children));
        self.if_arm_count -= arms.len();
        StmtKind::If { arms: self.list(&arms), otherwise: otherwise.map(|body| self.alloc(body)) }
    }

    fn if_arm(&mut self, pair: Pair) -> IfArm<'a> {
        let children = &mut pair.children();
        let condition = self.condition(children);
        IfArm { if_keyword: self.location(pair.start), condition, body: self.body(children) }
    }

    fn switch_or_while(&mut self, children: &mut Children) -> StmtKind<'a> {
        let is_switch = children.peek() == Child::Token(Terminal::Switch);
        let condition = self.condition(children);
        let body = self.body(children);
        let body = self.alloc(body);
        if is_switch { StmtKind::Switch { condition, body } } else { StmtKind::While { condition, body } }
    }

    fn do_statement(&mut self, children: &mut Children) -> StmtKind<'a> {
        children.token();
        let body = self.body(children);
        let keyword = self.token_span(children.position);
        let condition = match children.any_node() {
            Some(fault) => {
                self.fault(fault);
                self.expr(ExprKind::Error, keyword)
            }
            None => self.condition(children),
        };
        self.semicolon(children, "this 'do' loop");
        StmtKind::Do { body: self.alloc(body), condition }
    }

    fn for_statement(&mut self, children: &mut Children) -> StmtKind<'a> {
        let open = children.token() + 1;
        self.expect(children);
        let start = self.for_start(children);
        let condition = self.for_clause(children);
        self.expect(children);
        let step = self.for_clause(children);
        self.close(children, open);
        let body = self.body(children);
        StmtKind::For(self.alloc(For { start, condition, step, body }))
    }

    fn for_start(&mut self, children: &mut Children) -> Stmt<'a> {
        if let Some(pair) = children.node_if(Rule::declaration) {
            return Stmt { kind: self.block_declaration(pair, true), span: self.span(pair) };
        }
        let start = match self.for_clause(children) {
            Some(expression) => Stmt { kind: StmtKind::Expr(expression), span: expression.span },
            None => Stmt { kind: StmtKind::Null, span: self.token_span(children.position) },
        };
        self.expect(children);
        start
    }

    fn for_clause(&mut self, children: &mut Children) -> Option<&'a Expr<'a>> {
        let pair = children.node_if(Rule::for_clause)?;
        Some(self.with_current_names(pair, Rule::for_clause, |this, pair| this.expression(&mut pair.children())))
    }

    fn return_statement(&mut self, children: &mut Children) -> StmtKind<'a> {
        children.token();
        let value = (children.peek() != Child::Token(Terminal::Semicolon)).then(|| self.expression(children));
        self.semicolon(children, "this 'return' statement");
        StmtKind::Return(value)
    }

    fn jump_statement(&mut self, children: &mut Children) -> StmtKind<'a> {
        let is_break = self.parser.terminal(children.token()) == Terminal::Break;
        self.semicolon(children, if is_break { "'break'" } else { "'continue'" });
        if is_break { StmtKind::Break } else { StmtKind::Continue }
    }

    fn goto_statement(&mut self, children: &mut Children) -> StmtKind<'a> {
        children.token();
        let kind = match children.token_if(Terminal::STAR) {
            Some(_) => StmtKind::IndirectGoto(self.expression(children)),
            None => self.required_name(children).map_or(StmtKind::Error, StmtKind::Goto),
        };
        self.semicolon(children, "this 'goto' statement");
        kind
    }
}

fn is_declaration(statement: &Stmt) -> bool {
    match statement.kind {
        StmtKind::Declaration(_) | StmtKind::StaticAssert(_) | StmtKind::LocalLabels(_) => true,
        StmtKind::Labeled { statement, .. } => is_declaration(statement),
        _ => false,
    }
}
