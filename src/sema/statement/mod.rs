//! Statements (C17 6.8), and the state that lasts for one function's body.

mod block;
mod control_flow;
mod jump;
mod returns;
mod switch;

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use self::jump::Jumps;
use self::returns::ReturnSlot;
use self::switch::OpenSwitch;
use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::declare::AttributeName;
use crate::sema::tree::{ExprId, FloatMode, FunctionId, LabelId, LoopHintsId, StmtId, StmtKind, VariableId};
use crate::sema::types::Type;
use crate::source::{Span, Symbol};
use crate::support::table::List;
use crate::syntax::tree as ast;

/// The function whose body is being analyzed.
pub(super) struct Body {
    pub function: FunctionId,
    /// The type as the definition spells it.
    pub written_type: Type,
    pub parameters: Vec<VariableId>,
    pub is_old_style: bool,
    pub labels: Vec<LabelId>,
    pub float_modes: Vec<(ExprId, FloatMode)>,
    pub likelihoods: BTreeMap<StmtId, bool>,
    result: Type,
    labels_by_name: FxHashMap<Symbol, LabelId>,
    jumps: Jumps,
    switches: Vec<OpenSwitch>,
    can_break: bool,
    can_continue: bool,
    /// The parser skipped part of the body, which may have held labels.
    is_damaged: bool,
    /// One for each variable in scope that could live in the caller's slot.
    return_slots: Vec<ReturnSlot>,
    /// The statements of all open blocks, innermost last.
    items: Vec<StmtId>,
}

impl Body {
    pub fn new(
        function: FunctionId,
        written_type: Type,
        result: Type,
        parameters: Vec<VariableId>,
        is_old_style: bool,
    ) -> Self {
        Body {
            function,
            written_type,
            parameters,
            is_old_style,
            labels: Vec::new(),
            float_modes: Vec::new(),
            likelihoods: BTreeMap::new(),
            result,
            labels_by_name: FxHashMap::default(),
            jumps: Jumps::default(),
            switches: Vec::new(),
            can_break: false,
            can_continue: false,
            is_damaged: false,
            return_slots: Vec::new(),
            items: Vec::new(),
        }
    }
}

impl Analyzer<'_> {
    /// The body shares the scope of the parameters, which is already open.
    pub(super) fn function_body(&mut self, body: Body, block: &ast::Block) -> (StmtId, Body) {
        self.body = Some(Box::new(body));
        self.set_float_mode(self.pragma_state.float_mode);
        let mark = self.mark();
        let block = self.block_items(block);
        self.return_to(mark);
        self.control_flow().check_jumps();
        let body = self.body.take().expect("the body was set above");
        self.note_float_environment();
        (block, *body)
    }

    fn body(&mut self) -> &mut Body {
        self.body.as_mut().expect("statements occur only in a function's body")
    }

    pub(super) fn note_syntax_error(&mut self) {
        if let Some(body) = &mut self.body {
            body.is_damaged = true;
        }
    }

    fn statement(&mut self, syntax: &ast::Stmt) -> StmtId {
        use ast::StmtKind::*;
        let span = syntax.span;
        let hints = self.take_loop_hints(syntax);
        let kind = match syntax.kind {
            Null => StmtKind::Null,
            Error => StmtKind::Expr(self.expression(&ast::Expr { kind: ast::ExprKind::Error, span })),
            Expr(expr) => StmtKind::Expr(self.discarded(expr)),
            Block(block) => return self.scoped(|this| this.block_items(block)),
            Declaration(declaration) => self.declaration_statement(declaration, false),
            StaticAssert(assertion) => {
                self.static_assertion(assertion);
                StmtKind::Declaration(List::EMPTY)
            }
            LocalLabels(names) => self.control_flow().declare_local_labels(names),
            Pragma(index) => {
                self.pragma(index);
                StmtKind::Null
            }
            Labeled { labels, statement } => return self.labeled(labels, statement),
            Attributed { attributes, statement } => return self.attributed(attributes, statement),
            If { arms, otherwise } => return self.scoped_since_c99(|this| this.if_chain(arms, otherwise, span)),
            Switch { condition, body } => self.scoped_since_c99(|this| this.switch(condition, body)),
            While { condition, body } => self.scoped_since_c99(|this| {
                let condition = this.tested(condition);
                StmtKind::While { condition, body: this.loop_body(body), hints }
            }),
            Do { body, condition, .. } => self.scoped_since_c99(|this| {
                let body = this.loop_body(body);
                StmtKind::Do { body, condition: this.tested(condition), hints }
            }),
            For(parts) => self.scoped_since_c99(|this| this.for_loop(parts, hints)),
            Goto(name) => StmtKind::Goto(self.control_flow().use_label(name)),
            IndirectGoto(target) => self.indirect_goto(target, span),
            Break if self.body().can_break => StmtKind::Break,
            Break => self.invalid_statement(span, "'break' is not in a loop or a 'switch'"),
            Continue if self.body().can_continue => StmtKind::Continue,
            Continue => self.invalid_statement(span, "'continue' is not in a loop"),
            Return(value) => {
                let value = value.map(|value| self.expression(value));
                self.control_flow().return_statement(value, span)
            }
            Asm(asm) => self.asm_statement(asm, span),
        };
        self.unit.add_statement(kind, span)
    }

    fn invalid_statement(&mut self, span: Span, message: &str) -> StmtKind {
        self.report.error(span, message);
        StmtKind::Null
    }

    fn tested(&mut self, syntax: &ast::Expr) -> ExprId {
        let id = self.expression(syntax);
        self.build().condition(id)
    }

    /// Since C99 each selection and iteration statement is a block, and so is each of its substatements.
    fn scoped_since_c99<T>(&mut self, analyze: impl FnOnce(&mut Self) -> T) -> T {
        if self.is_at_least(Standard::C99) { self.scoped(analyze) } else { analyze(self) }
    }

    fn substatement(&mut self, syntax: &ast::Stmt) -> StmtId {
        match syntax.kind {
            ast::StmtKind::Block(_) => self.statement(syntax),
            _ => self.scoped_since_c99(|this| this.statement(syntax)),
        }
    }

    fn if_chain(&mut self, arms: &[ast::IfArm], otherwise: Option<&ast::Stmt>, span: Span) -> StmtId {
        let analyzed: smallvec::SmallVec<[_; 4]> =
            arms.iter().map(|arm| (self.tested(arm.condition), self.substatement(&arm.body))).collect();
        let mut rest = otherwise.map(|otherwise| self.substatement(otherwise));
        for (arm, (condition, then)) in arms.iter().zip(analyzed).rev() {
            rest =
                Some(self.unit.add_statement(
                    StmtKind::If { condition, then, otherwise: rest },
                    Span::at(arm.if_keyword).to(span),
                ));
        }
        rest.unwrap_or_else(|| self.unit.add_statement(StmtKind::Null, span))
    }

    fn for_loop(&mut self, parts: &ast::For, hints: Option<LoopHintsId>) -> StmtKind {
        let init = match parts.start.kind {
            ast::StmtKind::Null => None,
            ast::StmtKind::Declaration(declaration) => {
                self.report.feature(Standard::C99, declaration.span, "a declaration in a 'for' loop");
                let kind = self.declaration_statement(declaration, true);
                Some(self.unit.add_statement(kind, parts.start.span))
            }
            _ => Some(self.statement(&parts.start)),
        };
        // As in clang, a statement expression in these two may break out of this loop or continue it.
        let (condition, step) = self.in_loop(|this| {
            (parts.condition.map(|test| this.tested(test)), parts.step.map(|step| this.discarded(step)))
        });
        StmtKind::For { init, condition, step, body: self.loop_body(&parts.body), hints }
    }

    fn loop_body(&mut self, syntax: &ast::Stmt) -> StmtId {
        self.in_loop(|this| this.substatement(syntax))
    }

    fn in_loop<T>(&mut self, analyze: impl FnOnce(&mut Self) -> T) -> T {
        let body = self.body();
        let outer = (std::mem::replace(&mut body.can_break, true), std::mem::replace(&mut body.can_continue, true));
        let result = analyze(self);
        let body = self.body();
        (body.can_break, body.can_continue) = outer;
        result
    }

    #[inline]
    fn take_loop_hints(&mut self, next: &ast::Stmt) -> Option<LoopHintsId> {
        let &(_, span) = self.pragma_state.loop_hints.first()?;
        if let ast::StmtKind::Pragma(_) = next.kind {
            return None;
        }
        let hints = self.pragma_state.loop_hints.drain(..).map(|(hint, _)| hint).collect();
        if !matches!(next.kind, ast::StmtKind::While { .. } | ast::StmtKind::Do { .. } | ast::StmtKind::For(_)) {
            self.report.conflict(next.span, "expected a loop to follow the loop pragma", span);
        }
        Some(self.unit.loop_hints.push(hints))
    }

    fn attributed(&mut self, attributes: ast::Attributes, syntax: &ast::Stmt) -> StmtId {
        let id = self.statement(syntax);
        for attribute in attributes {
            match self.known_attribute(attribute) {
                None | Some(AttributeName::Inert) => {}
                // Those before a label are the label's, where they change nothing.
                Some(AttributeName::Flag(_) | AttributeName::Deprecated)
                    if matches!(syntax.kind, ast::StmtKind::Labeled { .. }) =>
                {
                    if let StmtKind::Label { label, .. } = self.unit[id].kind {
                        self.unit.labels[label].is_referenced = true;
                    }
                }
                Some(AttributeName::Likely(is_likely)) => {
                    if self.body().likelihoods.insert(id, is_likely) == Some(!is_likely) {
                        self.report.error(attribute.span, "the 'likely' and 'unlikely' attributes are not compatible");
                    }
                }
                Some(AttributeName::MustTail) => self.control_flow().require_tail_call(id, attribute.span),
                Some(AttributeName::Fallthrough) if !matches!(syntax.kind, ast::StmtKind::Null) => {
                    self.report.error(attribute.span, "'fallthrough' only applies to an empty statement");
                }
                Some(AttributeName::Fallthrough) if self.body().switches.is_empty() => {
                    self.report.error(attribute.span, "'fallthrough' is not in a 'switch'")
                }
                Some(AttributeName::Fallthrough) => self.unit.fallthroughs.push(id),
                Some(_) => self.report.error(
                    attribute.span,
                    format!("the '{}' attribute cannot be applied to a statement", self.text(attribute.name.symbol)),
                ),
            }
        }
        id
    }
}
