//! Blocks: what begins and ends with one, the declarations in it, and GNU's statement expressions.

use smallvec::SmallVec;

use super::jump::RegionId;
use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::tree::{ExprId, ExprKind, FloatMode, Local, StmtId, StmtKind, VariableId};
use crate::sema::types::Type;
use crate::source::{Span, Warning};
use crate::syntax::tree as ast;

/// The state to return to at the end of a block.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    region: Option<RegionId>,
    next_variable: VariableId,
    float_mode: FloatMode,
}

impl Analyzer<'_> {
    #[inline]
    pub(super) fn scoped<T>(&mut self, analyze: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.mark();
        self.scopes.enter();
        let result = analyze(self);
        self.scopes.leave();
        self.return_to(mark);
        result
    }

    pub(super) fn mark(&mut self) -> Mark {
        let region = self.body().jumps.region;
        Mark { region, next_variable: self.unit.variables.next_id(), float_mode: self.pragma_state.float_mode }
    }

    pub(super) fn return_to(&mut self, mark: Mark) {
        self.body().jumps.region = mark.region;
        self.control_flow().settle_return_slots(mark.next_variable);
        self.set_float_mode(mark.float_mode);
    }

    pub(in crate::sema) fn set_float_mode(&mut self, mode: FloatMode) {
        self.pragma_state.float_mode = mode;
        if let Some(body) = &mut self.body
            && body.float_modes.last().map_or(FloatMode::DEFAULT, |&(_, last)| last) != mode
        {
            body.float_modes.push((self.unit.expressions.next_id(), mode));
        }
        self.note_float_environment();
    }

    /// Tells the constant evaluator where rounding must be left to run time, which is never outside a body.
    pub(super) fn note_float_environment(&mut self) {
        let environment = self.dialect.float_environment(self.pragma_state.float_mode.has_environment_access);
        let is_strict = self.body.is_some() && !environment.is_default();
        let next = self.unit.expressions.next_id();
        let changes = &mut self.unit.strict_float_changes;
        while changes.pop_if(|(first, _)| *first >= next).is_some() {}
        if changes.last().is_some_and(|&(_, was_strict)| was_strict) != is_strict {
            changes.push((next, is_strict));
        }
    }

    pub(super) fn block_items(&mut self, block: &ast::Block) -> StmtId {
        let first = self.body().items.len();
        let implicit_count = self.scopes.implicit_functions.len();
        for item in block.items {
            let id = self.statement(item);
            if !matches!(item.kind, ast::StmtKind::Pragma(_)) {
                self.body().items.push(id);
            }
        }
        if let Some(&(_, span)) = std::mem::take(&mut self.pragma_state.loop_hints).first() {
            self.report.conflict(block.close.into(), "expected a loop to follow the loop pragma", span);
        }
        self.scopes.implicit_functions.truncate(implicit_count);
        self.check_declaration_order(block);
        let items = self.body.as_mut().map(|body| body.items.drain(first..));
        let items = self.unit.statement_lists.add(items.into_iter().flatten());
        self.unit.add_statement(StmtKind::Block { items, closing_brace: block.close }, block.span)
    }

    fn check_declaration_order(&mut self, block: &ast::Block) {
        let warning = if self.is_at_least(Standard::C99) {
            Warning::DeclarationAfterStatement
        } else {
            Warning::DeclarationAfterStatementInC89
        };
        let is_declaration =
            |item: &&ast::Stmt| matches!(item.kind, ast::StmtKind::Declaration(_) | ast::StmtKind::StaticAssert(_));
        let mut after_first_statement =
            block.items.iter().skip_while(|item| is_declaration(item) || matches!(item.kind, ast::StmtKind::Pragma(_)));
        if let Some(late) = after_first_statement.find(is_declaration) {
            self.report.warn(warning, late.span, "mixing declarations and code needs C99");
        }
    }

    pub(super) fn declaration_statement(&mut self, declaration: &ast::Declaration, is_in_for: bool) -> StmtKind {
        let mut locals = SmallVec::<[Local; 4]>::new();
        self.block_declaration(declaration, is_in_for, &mut |local| locals.push(local));
        StmtKind::Declaration(self.unit.local_lists.add(locals))
    }

    pub(in crate::sema) fn statement_expression(&mut self, block: &ast::Block, span: Span) -> Option<ExprId> {
        if self.body.is_none() {
            return self.report.refuse(span, "a statement expression is only allowed inside a function");
        }
        self.report.extension(Warning::GnuStatementExpression, span, "a statement expression is a GNU extension");
        let was_in_prototype = std::mem::take(&mut self.is_in_prototype);
        let id = self.scoped(|this| {
            this.control_flow().guard_against_jumps(span, "a statement expression", false);
            this.block_items(block)
        });
        self.is_in_prototype = was_in_prototype;
        let StmtKind::Block { items, .. } = self.unit[id].kind else { return None };
        let last = self.unit[items].iter().rev().find(|&&item| !matches!(self.unit[item].kind, StmtKind::Null));
        Some(self.unit.add(
            ExprKind::Statements(id),
            last.map_or(Type::VOID, |&last| self.type_of_statement(last)),
            span,
            span.start,
        ))
    }

    fn type_of_statement(&self, id: StmtId) -> Type {
        match self.unit[id].kind {
            StmtKind::Expr(value) => self.unit.types.unqualified(self.unit.type_of(value)),
            StmtKind::Label { body, .. } => self.type_of_statement(body),
            _ => Type::VOID,
        }
    }
}
