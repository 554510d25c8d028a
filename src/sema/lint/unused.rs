//! Warns about what is never used: variables, parameters, labels, functions and the values of statements.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Linter;
use crate::sema::tree::{
    AttributeFlags, Attributes, CastKind, CastReason, Defined, ExprId, ExprKind, FunctionId, Linkage, StmtId, StmtKind,
    Storage, UnaryOperator, VariableId,
};
use crate::sema::types::{Type, TypeKind};
use crate::source::{Span, Warning};

impl Linter<'_> {
    pub(super) fn check_unused_locals(&self, function: FunctionId) {
        let unit = self.unit;
        let Some(definition) = &unit[function].definition else { return };
        if unit[function].attributes.has(AttributeFlags::NAKED) {
            return;
        }
        let locals =
            || self.variables().filter(|&id| matches!(unit[id].storage, Storage::Automatic | Storage::StaticLocal(_)));
        for id in locals().chain(definition.parameters.iter().copied()).filter(|&id| !unit[id].is_referenced) {
            let (warning, noun) = match unit[id].storage {
                Storage::Parameter => (Warning::UnusedParameter, "parameter"),
                _ => (Warning::UnusedVariable, "variable"),
            };
            self.warn_of_variable(warning, id, &format!("unused {noun} "), "");
        }
        for label in definition.labels.iter().map(|&label| unit[label]).filter(|label| !label.is_referenced) {
            self.warn(
                Warning::UnusedLabel,
                label.span,
                format_args!("unused label '{}'", self.interner.text(label.name)),
            );
        }
        if [Warning::UnusedButSetVariable, Warning::UnusedButSetParameter]
            .iter()
            .any(|&warning| self.is_enabled(warning, definition.span))
        {
            self.check_set_but_unused();
        }
    }

    /// Counts the mentions of each variable, less those as the target of a statement that only assigns to it.
    fn check_set_but_unused(&self) {
        let unit = self.unit;
        let variable_in = |expr: ExprId| if let ExprKind::Variable(id) = unit[expr].kind { Some(id) } else { None };
        let mut mentions = FxHashMap::<VariableId, i32>::default();
        for variable in self.expressions().filter_map(variable_in) {
            *mentions.entry(variable).or_default() += 1;
        }
        let values = self.values_of_statement_expressions();
        for statement in self.statements() {
            if let StmtKind::Expr(expr) | StmtKind::For { step: Some(expr), .. } = unit[statement].kind
                && let ExprKind::Assign { target, .. }
                | ExprKind::CompoundAssign { target, .. }
                | ExprKind::IncDec { operand: target, .. } = unit[expr].kind
                && let Some(variable) = variable_in(target)
                && !unit.type_of(target).is_volatile()
                && !unit[target].is_parenthesized
                && !values.contains(&statement)
            {
                *mentions.entry(variable).or_default() -= 1;
            }
        }
        for (id, _) in mentions.into_iter().filter(|&(_, count)| count == 0) {
            match unit[id].storage {
                Storage::Global => {}
                Storage::Parameter => {
                    self.warn_of_variable(Warning::UnusedButSetParameter, id, "parameter ", " is set but never used")
                }
                _ => self.warn_of_variable(Warning::UnusedButSetVariable, id, "variable ", " is set but never used"),
            }
        }
    }

    pub(super) fn check_unused_statics(&self) {
        let unit = self.unit;
        let of_functions = unit.functions.rows().iter().map(|function| function.attributes.values());
        let of_variables = unit.variables.rows().iter().map(|variable| variable.attributes.values());
        let mut aliased = FxHashSet::default();
        for values in of_functions.chain(of_variables) {
            if let Some(target) = values.alias.as_deref().or(values.ifunc.as_deref()) {
                aliased.insert(target);
            }
        }
        for function in unit.functions.rows() {
            if function.linkage != Linkage::Internal || function.is_referenced {
                continue;
            }
            let name = self.interner.text(function.name);
            let values = function.attributes.values();
            let is_kept = is_excused(&function.attributes)
                || values.constructor.or(values.destructor).is_some()
                || aliased.contains(&name);
            let is_shared = function.is_inline() && !self.sources.is_in_main_file(function.span.start);
            if function.definition.is_some() && !is_kept && !is_shared {
                self.warn(Warning::UnusedFunction, function.span, format_args!("unused function '{name}'"));
            }
        }
        for (id, variable) in unit.variables.iter() {
            if variable.linkage == Linkage::Internal
                && !variable.is_referenced
                && variable.defined != Defined::No
                && self.sources.is_in_main_file(variable.span.start)
                && !aliased.contains(&self.name_of(id))
            {
                let warning =
                    if variable.ty.is_const() { Warning::UnusedConstVariable } else { Warning::UnusedVariable };
                self.warn_of_variable(warning, id, "unused variable ", "");
            }
        }
    }

    fn warn_of_variable(&self, warning: Warning, id: VariableId, before: &str, after: &str) {
        let variable = &self.unit[id];
        if self.is_enabled(warning, variable.span)
            && variable.name.is_some()
            && !is_excused(&variable.attributes)
            && !self.is_excused_type(variable.ty)
        {
            self.warn(warning, variable.span, format_args!("{before}'{}'{after}", self.name_of(id)));
        }
    }

    fn is_excused_type(&self, ty: Type) -> bool {
        let types = &self.unit.types;
        types.typedef_of(ty).is_some_and(|typedef| is_excused(&types[typedef].attributes))
            || match types.kind(types.innermost_element(ty)) {
                TypeKind::Record(record) => is_excused(&types[record].attributes),
                TypeKind::Enum(id) => is_excused(&types[id].attributes),
                _ => false,
            }
    }

    pub(super) fn check_unused_value(&self, statement: StmtId, expr: ExprId) {
        let Some((warning, span, message)) = self.wasted_value(expr) else { return };
        // A macro may be written to serve as both a statement and an expression.
        let is_from_macro =
            warning != Warning::UnusedResult && (span.start.is_from_macro() || self.unit[expr].at.is_from_macro());
        if !is_from_macro
            && self.is_enabled(warning, span)
            && !self.values_of_statement_expressions().contains(&statement)
            && self.is_live(expr)
        {
            self.warn(warning, span, message);
        }
    }

    fn wasted_value(&self, id: ExprId) -> Option<(Warning, Span, &'static str)> {
        let unit = self.unit;
        let expr = &self.unit[id];
        match expr.kind {
            ExprKind::Assign { .. }
            | ExprKind::CompoundAssign { .. }
            | ExprKind::IncDec { .. }
            | ExprKind::Statements(_) => None,
            ExprKind::VaArg { .. } | ExprKind::Share { .. } | ExprKind::CompoundLiteral { .. } => None,
            _ if unit.types.is_void(expr.ty) || expr.ty.is_volatile() => None,
            ExprKind::Call { callee, .. } => {
                let attributes = &unit[unit.direct_callee(callee)?].attributes;
                if attributes.has(AttributeFlags::WARN_UNUSED_RESULT) {
                    return Some((
                        Warning::UnusedResult,
                        expr.span,
                        "this function's result must be used, but is ignored",
                    ));
                }
                let has_no_effect = attributes.has(AttributeFlags::CONST | AttributeFlags::PURE);
                if has_no_effect {
                    Some((Warning::UnusedValue, expr.span, "this call has no effect, and its result is not used"))
                } else {
                    None
                }
            }
            ExprKind::Cast { kind: CastKind::Load, operand, .. } => self.wasted_value(operand),
            ExprKind::Unary { operator: UnaryOperator::Real | UnaryOperator::Imaginary, operand }
                if unit.type_of(operand).is_volatile() =>
            {
                None
            }
            ExprKind::Cast { reason, operand, .. } if reason != CastReason::Explicit => self.wasted_value(operand),
            ExprKind::Comma { right, .. } => {
                let wasted = self.wasted_value(right)?;
                if self.constant(right) == Some(0) { None } else { Some(wasted) }
            }
            ExprKind::Logical { left, right, .. } | ExprKind::Conditional { then: left, otherwise: right, .. } => {
                let wasted = self.wasted_value(right)?;
                self.wasted_value(left)?;
                Some(wasted)
            }
            ExprKind::Binary { operator, .. } if operator.is_comparison() => {
                Some((Warning::UnusedComparison, expr.at.into(), "the result of this comparison is not used"))
            }
            _ => Some((Warning::UnusedValue, expr.at.into(), "the value of this expression is not used")),
        }
    }

    /// The last statement of each `({ ... })`, whose value is not thrown away.
    fn find_values_of_statement_expressions(&self) -> impl Iterator<Item = StmtId> {
        let unit = self.unit;
        self.expressions().filter_map(move |expr| {
            let ExprKind::Statements(block) = unit[expr].kind else { return None };
            let StmtKind::Block { items, .. } = unit[block].kind else { return None };
            let mut last = *unit[items].iter().rfind(|&&item| !matches!(unit[item].kind, StmtKind::Null))?;
            while let StmtKind::Label { body, .. } = unit[last].kind {
                last = body;
            }
            Some(last)
        })
    }

    fn values_of_statement_expressions(&self) -> &FxHashSet<StmtId> {
        self.statement_values.get_or_init(|| self.find_values_of_statement_expressions().collect())
    }
}

fn is_excused(attributes: &Attributes) -> bool {
    attributes.has(AttributeFlags::UNUSED | AttributeFlags::USED) || attributes.values().cleanup.is_some()
}
