//! The part of analysis that makes an expression out of operands that are already analyzed.

use crate::sema::Analyzer;
use crate::sema::constant::{Leniency, Value, evaluate, evaluate_integer, is_integer_constant_expression};
use crate::sema::report::Reporter;
use crate::sema::tree::{Expr, ExprId, ExprKind, Unit};
use crate::sema::types::Type;
use crate::source::{Span, Warning};

/// Checks operators and makes conversions. It looks up no names.
pub(in crate::sema) struct ExprBuilder<'s, 'a> {
    pub unit: &'s mut Unit,
    pub report: &'s mut Reporter<'a>,
}

impl<'a> Analyzer<'a> {
    #[inline]
    pub(in crate::sema) fn build(&mut self) -> ExprBuilder<'_, 'a> {
        ExprBuilder { unit: &mut self.unit, report: &mut self.report }
    }
}

impl ExprBuilder<'_, '_> {
    pub fn quote(&self, ty: Type) -> String {
        self.unit.types.quote(ty, self.report.interner)
    }

    /// The value of something that is compared with zero.
    pub fn condition(&mut self, id: ExprId) -> ExprId {
        let value = self.value(id);
        let Expr { ty, span, .. } = self.unit[value];
        if self.unit.types.is_scalar(ty) || self.unit.is_error(value) {
            return value;
        }
        self.invalid(span, format!("a condition must be a number or a pointer, not {}", self.quote(ty)))
    }

    /// The value of `what`, which must be an integer constant. GNU C accepts anything that folds.
    pub fn integer_constant(&mut self, id: ExprId, what: &str) -> Option<i128> {
        let Expr { ty, span, .. } = self.unit[self.unit.checked(id)?];
        if !self.unit.types.is_integer(ty) {
            return self.report.refuse(span, format!("{what} must have integer type, not {}", self.quote(ty)));
        }
        let Some(value) = evaluate_integer(self.unit, id, Leniency::Undefined) else {
            let is_wide = matches!(evaluate(self.unit, id, Leniency::Undefined), Some(Value::Wide(_)));
            let demand =
                if is_wide { "fit in a signed integer of 128 bits" } else { "be an integer constant expression" };
            return self.report.refuse(span, format!("{what} must {demand}"));
        };
        if self.report.is_enabled(Warning::GnuFoldingConstant, span.start)
            && !is_integer_constant_expression(self.unit, id)
        {
            self.report.extension(
                Warning::GnuFoldingConstant,
                span,
                "this is not an integer constant expression; folding it is a GNU extension",
            );
        }
        Some(value)
    }

    /// Reports an error, and gives an expression that stands in for the faulty one.
    #[cold]
    pub fn invalid(&mut self, span: Span, message: impl Into<String>) -> ExprId {
        self.report.error(span, message);
        self.unit.add(ExprKind::Error, Type::ERROR, span, span.start)
    }
}
