//! Labels and `goto`, and the rule that no jump may enter the scope of certain declarations (C17 6.8.6.1p1).
//!
//! Each such declaration opens a [`Region`] that lasts to the end of its block. In `goto in; { int a[n]; in:; }` the
//! `goto` is in no region and the label is in that of `a`. A jump is valid if its label's region holds the jump too, so
//! this one is an error. Jumps are checked when the body has ended, since a label may come after its `goto`.

use rustc_hash::FxHashMap;

use super::control_flow::ControlFlow;
use crate::sema::tree::{CaseId, ExprId, ExprKind, Label, LabelId, StmtId, StmtKind};
use crate::sema::types::{Qualifiers, Type};
use crate::sema::{Analyzer, Purpose};
use crate::source::{Diagnostic, Span, Warning};
use crate::support::table::{List, Table, define_id};
use crate::syntax::tree::{self as ast, LabelKind, Name};

define_id! { pub(super) struct RegionId; }

/// A stretch of the body that can only be entered from its start. Regions nest, and are numbered as they begin.
struct Region {
    parent: Option<RegionId>,
    /// The last region that begins within it, or itself. Known once the body has ended.
    last_inside: Option<RegionId>,
    span: Span,
    what: &'static str,
    /// Leaving it runs code, which `goto *` cannot arrange.
    guards_exit: bool,
}

#[derive(Default)]
pub(super) struct Jumps {
    /// The innermost region around the current point.
    pub region: Option<RegionId>,
    regions: Table<RegionId, Region>,
    label_regions: FxHashMap<LabelId, Option<RegionId>>,
    /// Each `goto`, with its label unless it is indirect.
    gotos: Vec<(Option<LabelId>, Option<RegionId>, Span)>,
}

impl Jumps {
    pub fn is_in_scope_of_cleanup(&self) -> bool {
        std::iter::successors(self.region, |&id| self.regions[id].parent).any(|id| self.regions[id].guards_exit)
    }

    /// A region around `to` that is not around `from`.
    fn entered(&self, from: Option<RegionId>, to: Option<RegionId>) -> Option<&Region> {
        let region = &self.regions[to?];
        let is_inside = from >= to && region.last_inside.is_none_or(|last| from <= Some(last));
        if is_inside { None } else { Some(region) }
    }

    /// Called when the body has ended.
    fn close_regions(&mut self) {
        for id in self.regions.ids().rev() {
            let last = *self.regions[id].last_inside.get_or_insert(id);
            if let Some(parent) = self.regions[id].parent {
                self.regions[parent].last_inside.get_or_insert(last);
            }
        }
    }
}

impl Analyzer<'_> {
    pub(super) fn labeled(&mut self, labels: &[ast::Label], syntax: &ast::Stmt) -> StmtId {
        enum Opened {
            Label(LabelId),
            Case(CaseId),
        }
        let mut open = |label: &ast::Label| match label.kind {
            LabelKind::Named { name, attributes } => {
                self.control_flow().define_label(name, !attributes.is_empty()).map(Opened::Label)
            }
            LabelKind::Case { value, last } => self.case_label(Some((value, last)), label.span).map(Opened::Case),
            LabelKind::Default => self.case_label(None, label.span).map(Opened::Case),
        };
        let opened: smallvec::SmallVec<[_; 4]> =
            labels.iter().filter_map(|label| Some((open(label)?, label.span))).collect();
        let mut body = self.statement(syntax);
        for (opened, span) in opened.into_iter().rev() {
            let kind = match opened {
                Opened::Label(label) => StmtKind::Label { label, body },
                Opened::Case(case) => StmtKind::Case { case, body },
            };
            body = self.unit.add_statement(kind, span.to(syntax.span));
        }
        body
    }

    pub(super) fn indirect_goto(&mut self, target: &ast::Expr, span: Span) -> StmtKind {
        self.report.extension(Warning::GnuLabelAsValue, span, "'goto *' is a GNU extension");
        let pointee = self.unit.types.qualified(Type::VOID, Qualifiers::CONST);
        let target = self.expression(target);
        let pointer = self.unit.types.pointer_to(pointee);
        let jumps = &mut self.body().jumps;
        jumps.gotos.push((None, jumps.region, span));
        StmtKind::IndirectGoto(self.build().convert_as_if_assigned(target, pointer, Purpose::Argument))
    }

    pub(in crate::sema) fn label_address(&mut self, name: Name, span: Span) -> Option<ExprId> {
        if self.body.is_none() {
            return self.report.refuse(span, "a label's address can only be taken inside a function");
        }
        self.report.extension(Warning::GnuLabelAsValue, span, "taking a label's address is a GNU extension");
        let id = self.control_flow().label_named(name);
        let label = &mut self.unit.labels[id];
        label.is_referenced = true;
        label.is_address_taken = true;
        Some(self.unit.add(ExprKind::LabelAddress(id), Type::VOID_POINTER, span, span.start))
    }
}

impl ControlFlow<'_, '_> {
    /// From here to the end of the block, jumps from outside are errors.
    pub fn guard_against_jumps(&mut self, span: Span, what: &'static str, guards_exit: bool) {
        let jumps = &mut self.body.jumps;
        jumps.region =
            Some(jumps.regions.push(Region { last_inside: None, parent: jumps.region, span, what, guards_exit }));
    }

    /// Reports a jump at `span` that would enter a guarded region.
    pub(super) fn check_jump(
        &mut self,
        from: Option<RegionId>,
        to: Option<RegionId>,
        span: Span,
        message: &str,
    ) -> bool {
        let Some(region) = self.body.jumps.entered(from, to) else { return true };
        let error = Diagnostic::error(span, message)
            .with_note(region.span, format!("the jump would enter the scope of {}", region.what));
        self.report.add(error);
        false
    }

    /// The attribute that a label usually has is `unused`, so one with any counts as referenced.
    fn define_label(&mut self, name: Name, has_attributes: bool) -> Option<LabelId> {
        let id = self.label_named(name);
        let label = &mut self.unit.labels[id];
        if label.is_defined {
            self.report.conflict(
                name.span,
                format!("redefinition of label '{}'", self.report.text(name.symbol)),
                self.unit[id].span,
            );
            return None;
        }
        label.is_defined = true;
        label.span = name.span;
        label.is_referenced |= has_attributes;
        let jumps = &mut self.body.jumps;
        jumps.label_regions.insert(id, jumps.region);
        Some(id)
    }

    pub fn declare_local_labels(&mut self, names: &[Name]) -> StmtKind {
        for &name in names {
            let id = self.add_label(name);
            self.local_labels.bind(name.symbol, id);
        }
        StmtKind::Declaration(List::EMPTY)
    }

    fn label_named(&mut self, name: Name) -> LabelId {
        self.local_labels
            .get(name.symbol)
            .or_else(|| self.body.labels_by_name.get(&name.symbol).copied())
            .unwrap_or_else(|| {
                let id = self.add_label(name);
                self.body.labels_by_name.insert(name.symbol, id);
                id
            })
    }

    fn add_label(&mut self, name: Name) -> LabelId {
        let label = Label {
            name: name.symbol,
            span: name.span,
            is_defined: false,
            is_referenced: false,
            is_address_taken: false,
        };
        let id = self.unit.labels.push(label);
        self.body.labels.push(id);
        id
    }

    /// Notes a jump from here to the label.
    pub fn use_label(&mut self, name: Name) -> LabelId {
        let id = self.label_named(name);
        self.unit.labels[id].is_referenced = true;
        let jumps = &mut self.body.jumps;
        jumps.gotos.push((Some(id), jumps.region, name.span));
        id
    }

    pub fn check_jumps(&mut self) {
        if self.body.is_damaged {
            return;
        }
        let labels = std::mem::take(&mut self.body.labels);
        for label in labels.iter().map(|&id| self.unit[id]).filter(|label| !label.is_defined).collect::<Vec<_>>() {
            let error =
                Diagnostic::error(label.span, format!("use of undeclared label '{}'", self.report.text(label.name)));
            self.report.add(self.report.with_nearest(
                error,
                label.name,
                labels.iter().map(|&id| self.report.text(self.unit[id].name)),
            ));
        }
        let addressed: Vec<LabelId> = labels.iter().copied().filter(|&id| self.unit[id].is_address_taken).collect();
        self.body.jumps.close_regions();
        for (label, from, span) in std::mem::take(&mut self.body.jumps.gotos) {
            if label.is_none() && addressed.is_empty() {
                self.report.error(span, "'goto *' in a function that takes the address of no label");
            } else if !self.body.jumps.regions.is_empty() {
                let targets = if label.is_some() { label.as_slice() } else { &addressed };
                for &target in targets {
                    if !self.check_goto(from, target, label.is_none(), span) {
                        break;
                    }
                }
            }
        }
        self.body.labels = labels;
    }

    fn check_goto(&mut self, from: Option<RegionId>, label: LabelId, is_indirect: bool, span: Span) -> bool {
        let jumps = &self.body.jumps;
        let Some(&to) = jumps.label_regions.get(&label) else { return true };
        let mut left = std::iter::successors(from, |&id| jumps.regions[id].parent).take_while(|&id| Some(id) > to);
        if is_indirect && left.any(|id| jumps.regions[id].guards_exit) {
            self.report.error(span, "'goto *' cannot leave the scope of a variable with a cleanup function");
            return false;
        }
        self.check_jump(from, to, span, "cannot jump from this 'goto' to its label")
    }
}
