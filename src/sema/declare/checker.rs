//! The part of analysis that checks declarations once their types and attributes are known.

use rustc_hash::FxHashMap;

use super::SectionUse;
use super::specifiers::Specified;
use crate::sema::Analyzer;
use crate::sema::constant::non_constant_part;
use crate::sema::expression::ExprBuilder;
use crate::sema::report::Reporter;
use crate::sema::tree::{ExprId, Unit};
use crate::sema::types::Type;
use crate::source::Span;
use crate::syntax::tree::StorageClass;

const LARGEST_ALIGNMENT: i128 = 1 << 32;

/// Checks a declaration, alone and against the earlier ones. It looks up no names.
pub(in crate::sema) struct DeclarationChecker<'s, 'a> {
    pub unit: &'s mut Unit,
    pub report: &'s mut Reporter<'a>,
    /// The first thing that was put in each named section.
    pub sections: &'s mut FxHashMap<String, SectionUse>,
}

impl<'a> Analyzer<'a> {
    #[inline]
    pub(in crate::sema) fn checker(&mut self) -> DeclarationChecker<'_, 'a> {
        DeclarationChecker { unit: &mut self.unit, report: &mut self.report, sections: &mut self.sections }
    }
}

impl<'a> DeclarationChecker<'_, 'a> {
    pub fn build(&mut self) -> ExprBuilder<'_, 'a> {
        ExprBuilder { unit: self.unit, report: self.report }
    }

    pub fn quote(&self, ty: Type) -> String {
        self.unit.types.quote(ty, self.report.interner)
    }

    pub fn require_constant_initializer(&mut self, initializer: ExprId) -> bool {
        let Some(culprit) = non_constant_part(self.unit, initializer) else { return true };
        self.report.error(self.unit[culprit].span, "initializer element is not a compile-time constant");
        false
    }

    /// C17 6.7.5p2 and p5.
    pub(super) fn check_alignas(&mut self, specified: &Specified, requested: Option<u64>, ty: Type) {
        let Some(span) = specified.alignas else { return };
        let natural = self.unit.types.align_of(ty);
        if specified.storage == Some(StorageClass::Register) {
            self.report.error(span, "'_Alignas' cannot be applied to a 'register' variable");
        } else if requested.is_some_and(|requested| requested < natural) {
            self.report.error(
                span,
                format!("requested alignment is less than the {natural} that type {} needs", self.quote(ty)),
            );
        }
    }

    pub fn valid_alignment(&mut self, alignment: i128, span: Span) -> Option<u64> {
        if alignment > LARGEST_ALIGNMENT {
            self.report.error(span, format!("requested alignment must be {LARGEST_ALIGNMENT} bytes or smaller"));
        } else if alignment <= 0 || alignment.count_ones() != 1 {
            self.report.error(span, "requested alignment is not a power of 2");
        } else {
            return Some(alignment as u64);
        }
        None
    }
}
