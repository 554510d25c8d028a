//! `switch` and its labels (C17 6.8.4.2).

use std::collections::BTreeMap;

use super::jump::RegionId;
use crate::sema::Analyzer;
use crate::sema::tree::{Case, CaseId, Expr, ExprId, StmtKind};
use crate::sema::types::IntegerFormat;
use crate::source::{Span, Warning};
use crate::syntax::tree as ast;

pub(super) struct OpenSwitch {
    /// `None` if the condition is faulty.
    format: Option<IntegerFormat>,
    region: Option<RegionId>,
    cases: Vec<CaseId>,
    default: Option<Span>,
    /// The last value and the place of each case, by its first value.
    covered: BTreeMap<i128, (i128, Span)>,
}

impl Analyzer<'_> {
    pub(super) fn switch(&mut self, condition: &ast::Expr, body: &ast::Stmt) -> StmtKind {
        let condition = self.expression(condition);
        let condition = self.build().promote(condition);
        let Expr { ty, span, .. } = self.unit[condition];
        let format = self.unit.types.integer_format(ty);
        if format.is_none() && !self.unit.is_error(condition) {
            self.report.error(span, format!("'switch' needs an integer, not {}", self.quote(ty)));
        }
        let outer = self.body();
        let could_break = std::mem::replace(&mut outer.can_break, true);
        outer.switches.push(OpenSwitch {
            format,
            region: outer.jumps.region,
            cases: Vec::new(),
            default: None,
            covered: BTreeMap::new(),
        });
        let body = self.substatement(body);
        self.body().can_break = could_break;
        let cases = self.body().switches.pop().into_iter().flat_map(|switch| switch.cases);
        StmtKind::Switch { condition, body, cases: self.unit.case_lists.add(cases) }
    }

    /// `values` is `None` for `default`.
    pub(super) fn case_label(
        &mut self,
        values: Option<(&ast::Expr, Option<&ast::Expr>)>,
        span: Span,
    ) -> Option<CaseId> {
        let here = self.body().jumps.region;
        let Some(&OpenSwitch { format, region, default, .. }) = self.body().switches.last() else {
            return self.report.refuse(
                span,
                if values.is_some() { "'case' is not in a 'switch'" } else { "'default' is not in a 'switch'" },
            );
        };
        let case = match values {
            Some((first, last)) => {
                let written = self.operand(first)?;
                let values = self.case_values(written, last, format)?;
                Case { values: Some(values), is_range: last.is_some(), written: Some(written), span }
            }
            None => {
                if let Some(earlier) = default {
                    self.report.conflict(span, "a 'switch' can have only one 'default'", earlier);
                }
                self.body().switches.last_mut()?.default = Some(span);
                Case { values: None, is_range: false, written: None, span }
            }
        };
        self.control_flow().check_jump(region, here, span, "cannot jump from the 'switch' to this label");
        let id = self.unit.cases.push(case);
        self.body().switches.last_mut()?.cases.push(id);
        Some(id)
    }

    fn case_values(
        &mut self,
        first: ExprId,
        last: Option<&ast::Expr>,
        format: Option<IntegerFormat>,
    ) -> Option<(i128, i128)> {
        let low = self.build().integer_constant(first, "a case label")?;
        let high = last.map_or(Some(low), |last| self.constant_expression(last, "a case label"))?;
        let format = format?;
        let span = self.unit[first].span;
        if format.width > 128 && low < 0 && !self.unit.types.is_signed(self.unit.type_of(first)) {
            return self.report.refuse(span, "a case label must fit in a signed integer of 128 bits");
        }
        let low = format.wrap(low);
        let high = format.wrap(high);
        if let Some(last) = last {
            self.report.extension(Warning::GnuCaseRange, last.span, "a case range is a GNU extension");
        }
        if format.compare(low, high).is_gt() {
            self.report.warn(Warning::Unnamed, span, "empty case range specified");
            return Some((low, high));
        }
        let covered = &mut self.body().switches.last_mut()?.covered;
        match covered.range(..=high).next_back().filter(|(_, (end, _))| *end >= low) {
            Some((&start, &(_, earlier))) => {
                self.report.conflict(span, format!("duplicate case value '{}'", format.spell(start.max(low))), earlier)
            }
            None => {
                covered.insert(low, (high, span));
            }
        }
        Some((low, high))
    }
}
