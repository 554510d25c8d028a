//! Positions inside an aggregate, and the designators that name them.

use smallvec::SmallVec;

use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::types::{Type, TypeKind};
use crate::source::{Span, Warning};
use crate::syntax::tree::{self as ast, DesignatorKind};

/// A range of positions in one aggregate. A position is an element's index, or a field's among all fields.
#[derive(Clone, Copy)]
pub(super) struct PositionRange {
    pub first: u64,
    pub last: u64,
    pub span: Span,
}

impl Analyzer<'_> {
    /// The result is never empty.
    pub(super) fn resolve_designators(
        &mut self,
        mut ty: Type,
        designators: &[ast::Designator],
    ) -> Option<SmallVec<[PositionRange; 4]>> {
        let mut ranges = SmallVec::<[PositionRange; 4]>::new();
        let mut count = 1u64;
        for designator in designators {
            self.report.feature(Standard::C99, designator.span, "a designated initializer");
            match (designator.kind, self.unit.types.kind(ty)) {
                (_, TypeKind::Error) => return None,
                (DesignatorKind::Member(name), TypeKind::Record(record)) => {
                    for field in self.member_path(ty, record, name)? {
                        let position = self.unit.types[field].index.into();
                        ranges.push(PositionRange { first: position, last: position, span: designator.span });
                        ty = self.unit.types[field].ty;
                    }
                }
                (DesignatorKind::Member(_), _) => {
                    return self.report.refuse(
                        designator.span,
                        format!("a member designator needs a struct or union, not {}", self.quote(ty)),
                    );
                }
                (DesignatorKind::Index(index), TypeKind::Array { element, .. }) => {
                    let position = self.designated_index(ty, index)?;
                    ranges.push(PositionRange { first: position, last: position, span: designator.span });
                    ty = element;
                }
                (DesignatorKind::Range(first, last), TypeKind::Array { element, .. }) => {
                    self.report.extension(
                        Warning::GnuRangeDesignator,
                        designator.span,
                        "a range designator is a GNU extension",
                    );
                    let first = self.designated_index(ty, first)?;
                    let last = self.designated_index(ty, last)?;
                    if first > last {
                        return self
                            .report
                            .refuse(designator.span, format!("designated range [{first}, {last}] is empty"));
                    }
                    count = count.saturating_mul(last - first + 1);
                    ranges.push(PositionRange { first, last, span: designator.span });
                    ty = element;
                }
                _ => {
                    return self.report.refuse(
                        designator.span,
                        format!("an index designator needs an array, not {}", self.quote(ty)),
                    );
                }
            }
        }
        // What a range repeats may hold ranges of its own, so each copy counts with all that it could contain.
        let types = &self.unit.types;
        let each = types.size_of(ty) / types.align_of(ty);
        self.object_builder().charge_unwritten((count - 1).saturating_mul(each.max(1)), designators[0].span)?;
        Some(ranges)
    }

    fn designated_index(&mut self, array: Type, syntax: &ast::Expr) -> Option<u64> {
        let index = self.constant_expression(syntax, "a designator's index")?;
        match self.unit.types.length(array) {
            _ if index < 0 => self.report.refuse(syntax.span, format!("designator index {index} is negative")),
            Some(length) if index >= length.into() => self
                .report
                .refuse(syntax.span, format!("designator index {index} is past the array's {length} elements")),
            _ => Some(index.min(i64::MAX.into()) as u64),
        }
    }
}
