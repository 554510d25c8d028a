//! Warnings about valid programs that are probably wrong. They are read from the finished tree, and change nothing.
//!
//! The nodes of one external declaration lie together in their tables, so most checks are one pass over a slice.
//! Only when a check finds something is the function's control flow worked out, to keep quiet about dead code.

mod calls;
mod constants;
mod declarations;
mod enumerations;
mod flow;
mod format;
mod operators;
mod pointless;
mod sequence;
mod statements;
mod tautology;
mod trail;
mod unused;
mod walk;

use std::cell::{OnceCell, RefCell};
use std::fmt::Display;

use rustc_hash::FxHashSet;

use crate::options::Dialect;
use crate::sema::constant::{Leniency, evaluate_integer};
use crate::sema::tree::{
    CastKind, CastReason, Expr, ExprId, ExprKind, FunctionId, StmtId, TopLevel, UnaryOperator, Unit, VariableId,
};
use crate::sema::types::Type;
use crate::source::{Diagnostic, Diagnostics, Interner, SourceMap, Span, Warning};
use crate::support::table::Id;

/// How large the tree was before a declaration.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    expressions: usize,
    statements: usize,
    variables: usize,
    events: usize,
}

impl Mark {
    pub fn of(unit: &Unit) -> Mark {
        Mark {
            expressions: unit.expressions.len(),
            statements: unit.statements.len(),
            variables: unit.variables.len(),
            events: unit.timeline.events().len(),
        }
    }
}

/// Checks the external declaration that has been analyzed, without errors, since `start`.
pub fn declaration(unit: &Unit, start: Mark, interner: &Interner, dialect: &Dialect, diagnostics: &mut Diagnostics) {
    let function = unit.timeline.events()[start.events..].iter().find_map(|event| match event.kind {
        TopLevel::Function(function) => Some(function),
        _ => None,
    });
    if function.is_none() && unit.expressions.len() == start.expressions {
        return;
    }
    run(unit, start, function, interner, dialect, diagnostics, |linter| {
        linter.check_expressions();
        if let Some(function) = function {
            linter.check_statements();
            linter.check_flow(function);
            linter.check_recursion(function);
            linter.check_unused_locals(function);
        }
    });
}

/// Checks what can be known only at the end of the file.
pub fn whole_unit(unit: &Unit, interner: &Interner, dialect: &Dialect, diagnostics: &mut Diagnostics) {
    run(unit, Mark::default(), None, interner, dialect, diagnostics, |linter| linter.check_unused_statics());
}

fn run(
    unit: &Unit,
    start: Mark,
    function: Option<FunctionId>,
    interner: &Interner,
    dialect: &Dialect,
    diagnostics: &mut Diagnostics,
    check: impl FnOnce(&Linter),
) {
    let sources = diagnostics.sources();
    let linter = Linter {
        unit,
        start,
        function,
        interner,
        dialect,
        sources,
        diagnostics,
        found: RefCell::default(),
        live: OnceCell::new(),
        statement_values: OnceCell::new(),
    };
    check(&linter);
    let mut found = linter.found.take();
    // What a syntax error has swallowed may be the missing use, or the missing `return`.
    if found.is_empty() || linter.expressions().any(|id| matches!(unit[id].kind, ExprKind::Error)) {
        return;
    }
    found.sort_by_cached_key(|warning| sources.reading_order(warning.span.start));
    for warning in found {
        diagnostics.report(warning);
    }
}

struct Linter<'a> {
    unit: &'a Unit,
    start: Mark,
    function: Option<FunctionId>,
    interner: &'a Interner,
    dialect: &'a Dialect,
    sources: &'a SourceMap,
    diagnostics: &'a Diagnostics,
    found: RefCell<Vec<Diagnostic>>,
    /// The expressions that the program can come to evaluate.
    live: OnceCell<FxHashSet<ExprId>>,
    statement_values: OnceCell<FxHashSet<StmtId>>,
}

impl Linter<'_> {
    /// Goes backwards, which meets each expression before its operands.
    fn check_expressions(&self) {
        let mut context = constants::Context::default();
        for id in self.expressions().rev() {
            match self.unit[id].kind {
                ExprKind::Binary { operator, left, right } => {
                    self.check_binary(id, operator, left, right);
                    self.check_right_operand(id, operator, left, right);
                    self.check_overflow(id, operator, &mut context);
                }
                ExprKind::CompoundAssign { operator, target, value, .. } => {
                    self.check_right_operand(id, operator, target, value)
                }
                ExprKind::Logical { is_and, left, right } => {
                    if !is_and {
                        self.check_and_within_or(left, right);
                    }
                    self.check_overlap(id, is_and, left, right);
                    self.check_address_as_condition(left);
                    self.check_address_as_condition(right);
                }
                ExprKind::Cast { kind: kind @ (CastKind::Integer | CastKind::FloatToInteger), reason, operand }
                    if is_as_if_assigned(reason) =>
                {
                    self.check_constant_conversion(id, kind, operand, &context);
                    self.check_enum_conversion(id, operand);
                }
                ExprKind::Unary { operator: UnaryOperator::Not, operand } => self.check_address_as_condition(operand),
                ExprKind::Unary { operator, operand } => context.note_unary(self.unit, operator, operand),
                ExprKind::InitList(elements) => context.note_list(self.unit, id, &self.unit[elements]),
                ExprKind::Subscript { base, index, .. } => {
                    self.check_index(id, base, index, &context);
                    self.check_character_index(index);
                }
                ExprKind::Assign { target, value } => self.check_assignment(id, target, value, &mut context),
                ExprKind::SizeOf { operand: Some(operand), .. } => self.check_size_of_parameter(operand),
                ExprKind::Call { callee, arguments } => {
                    self.check_format(callee, &self.unit[arguments]);
                    self.check_library_call(callee, &self.unit[arguments]);
                }
                ExprKind::IncDec { operand, .. } => self.check_sequencing(id, operand),
                _ => {}
            }
        }
    }

    fn expressions(&self) -> impl DoubleEndedIterator<Item = ExprId> {
        (self.start.expressions..self.unit.expressions.len()).map(ExprId::from_index)
    }

    fn statements(&self) -> impl Iterator<Item = StmtId> {
        (self.start.statements..self.unit.statements.len()).map(StmtId::from_index)
    }

    fn variables(&self) -> impl Iterator<Item = VariableId> {
        (self.start.variables..self.unit.variables.len()).map(VariableId::from_index)
    }

    fn is_enabled(&self, warning: Warning, span: Span) -> bool {
        self.diagnostics.is_enabled(warning, span.start)
    }

    #[cold]
    fn warn(&self, warning: Warning, span: impl Into<Span>, message: impl Display) {
        self.report(Diagnostic::warning(warning, span, message.to_string()));
    }

    #[cold]
    fn advise(&self, warning: Warning, span: impl Into<Span>, message: impl Display, help: impl Into<String>) {
        self.report(Diagnostic::warning(warning, span, message.to_string()).with_help(help));
    }

    fn report(&self, warning: Diagnostic) {
        if warning.warning.is_some_and(|flag| self.is_enabled(flag, warning.span)) {
            self.found.borrow_mut().push(warning);
        }
    }

    /// Macros often put what would be a mistake behind a constant condition, or in `sizeof`.
    fn is_live(&self, expr: ExprId) -> bool {
        self.live.get_or_init(|| self.live_expressions()).contains(&expr)
    }

    #[inline]
    fn constant(&self, expr: ExprId) -> Option<i128> {
        if self.unit[expr].is_runtime_only { None } else { evaluate_integer(self.unit, expr, Leniency::Undefined) }
    }

    /// The expression as the program wrote it.
    fn written(&self, expr: ExprId) -> &Expr {
        &self.unit[self.unit.without_implicit_casts(expr)]
    }

    /// The character with which the expression is written.
    fn first_byte(&self, expr: &Expr) -> Option<u8> {
        let (file, offset) = self.sources.file_and_offset(expr.at)?;
        self.sources.file(file).text.bytes().get(offset as usize).copied()
    }

    fn quote(&self, ty: Type) -> String {
        self.unit.types.quote(ty, self.interner)
    }

    fn name_of(&self, variable: VariableId) -> &str {
        self.unit[variable].name.map_or("", |name| self.interner.text(name))
    }
}

fn is_as_if_assigned(reason: CastReason) -> bool {
    matches!(reason, CastReason::Assignment | CastReason::Initialization | CastReason::Argument | CastReason::Return)
}
