//! Warns about statements: suspicious conditions, empty bodies, unhandled enumerators and escaping addresses.

use rustc_hash::FxHashSet;

use super::Linter;
use crate::sema::tree::{
    AttributeFlags, CaseId, CastKind, Expr, ExprId, ExprKind, StmtId, StmtKind, UnaryOperator, VariableId,
};
use crate::sema::types::{EnumeratorId, TypeKind};
use crate::source::{Span, Warning};

impl Linter<'_> {
    pub(super) fn check_statements(&self) {
        let unit = self.unit;
        for id in self.statements() {
            match unit[id].kind {
                StmtKind::Expr(expr) => self.check_unused_value(id, expr),
                StmtKind::If { condition, then, otherwise } => {
                    self.check_condition(condition);
                    if otherwise.is_none() {
                        self.check_sole_branch(condition, then);
                    }
                }
                StmtKind::While { condition, .. }
                | StmtKind::Do { condition, .. }
                | StmtKind::For { condition: Some(condition), .. } => {
                    self.check_condition(condition);
                }
                StmtKind::Block { items, .. } => {
                    for pair in unit[items].windows(2) {
                        self.check_empty_loop(pair[0], pair[1]);
                        self.check_indentation(pair[0], pair[1]);
                    }
                }
                StmtKind::Switch { condition, cases, .. } => self.check_enumerators_handled(condition, &unit[cases]),
                StmtKind::Return { value: Some(value), .. } => self.check_returned_address(value),
                _ => {}
            }
        }
    }

    fn check_condition(&self, condition: ExprId) {
        self.check_address_as_condition(condition);
        if let Expr { kind: ExprKind::Assign { .. }, is_parenthesized: false, at, .. } = self.unit[condition] {
            let help = "write '==' to compare, or put the assignment in parentheses if you mean it";
            self.advise(Warning::Parentheses, at, "this condition is an assignment", help);
        }
    }

    /// Checks the body of an `if` that has no `else`.
    fn check_sole_branch(&self, condition: ExprId, then: StmtId) {
        match self.unit[then].kind {
            StmtKind::Null if self.ends_the_line_of(condition, then) => self.warn_of_empty_body("if", then),
            StmtKind::If { otherwise: Some(otherwise), .. } if !self.unit[then].span.start.is_from_macro() => {
                self.warn_of_dangling_else(otherwise);
            }
            _ => {}
        }
    }

    fn warn_of_dangling_else(&self, branch: StmtId) {
        let Some((file, offset)) = self.sources.file_and_offset(self.unit[branch].span.start) else { return };
        let file = self.sources.file(file);
        if let Some(keyword) = memchr::memmem::rfind(&file.text.bytes()[..offset as usize], b"else") {
            let message = "this 'else' belongs to the nearer of two 'if' statements";
            self.advise(
                Warning::DanglingElse,
                file.start.advanced(keyword as u32),
                message,
                "add braces to show which one you mean",
            );
        }
    }

    /// An empty loop is an idiom, unless what follows looks like its body.
    fn check_empty_loop(&self, statement: StmtId, next: StmtId) {
        let (keyword, last_clause, body) = match self.unit[statement].kind {
            StmtKind::While { condition, body, .. } => ("while", condition, body),
            StmtKind::For { step: Some(step), body, .. } => ("for", step, body),
            _ => return,
        };
        if !matches!(self.unit[body].kind, StmtKind::Null) || !self.ends_the_line_of(last_clause, body) {
            return;
        }
        let column =
            |id: StmtId| self.sources.presumed_position(self.unit[id].span.start).map(|position| position.column);
        if matches!(self.unit[next].kind, StmtKind::Block { .. }) || column(next) > column(statement) {
            self.warn_of_empty_body(keyword, body);
        }
    }

    /// `next` is indented like a body that has no braces. Conditional compilation between the two excuses that.
    fn check_indentation(&self, statement: StmtId, next: StmtId) {
        let unit = self.unit;
        let (StmtKind::If { then: body, otherwise: None, .. }
        | StmtKind::While { body, .. }
        | StmtKind::For { body, .. }) = unit[statement].kind
        else {
            return;
        };
        let is_plain =
            |id: StmtId| !matches!(unit[id].kind, StmtKind::Null | StmtKind::Label { .. } | StmtKind::Case { .. });
        if self.is_enabled(Warning::MisleadingIndentation, unit[next].span)
            && is_plain(body)
            && is_plain(next)
            && !matches!(unit[body].kind, StmtKind::Block { .. })
            && let [Some(outer), Some(inner), Some(following)] = [statement, body, next].map(|id| self.indentation(id))
            && inner == following
            && inner.len() > outer.len()
            && inner.starts_with(outer)
            && let Some((file, between)) =
                self.sources.file_range(unit[statement].span.to(unit[next].span.start.into()))
            && !self.sources.file(file).text.bytes()[between].contains(&b'#')
        {
            let message = "this is indented like part of the statement before it, but is not";
            self.advise(Warning::MisleadingIndentation, unit[next].span.start, message, "put braces around the body");
        }
    }

    /// The blanks before a statement that begins a line.
    fn indentation(&self, statement: StmtId) -> Option<&[u8]> {
        let start = self.unit[statement].span.start;
        if start.is_from_macro() {
            return None;
        }
        let (file, offset) = self.sources.file_and_offset(start)?;
        let before = &self.sources.file(file).text.bytes()[..offset as usize];
        let last = before.iter().rposition(|byte| !b" \t".contains(byte))?;
        if before[last] == b'\n' { Some(&before[last + 1..]) } else { None }
    }

    /// Whether only `)` stands between the expression and the semicolon: no new line, and no macro that is empty.
    fn ends_the_line_of(&self, clause: ExprId, semicolon: StmtId) -> bool {
        let gap = Span { start: self.unit[clause].span.end, end: self.unit[semicolon].span.start };
        if gap.end.is_from_macro() {
            return false;
        }
        let Some((file, range)) = self.sources.file_range(gap) else {
            return false;
        };
        self.sources.file(file).text.bytes()[range].iter().all(|byte| b") \t".contains(byte))
    }

    fn warn_of_empty_body(&self, keyword: &str, semicolon: StmtId) {
        let message = format_args!("this semicolon is the whole body of the '{keyword}'");
        self.advise(
            Warning::EmptyBody,
            self.unit[semicolon].span,
            message,
            "remove it, or put it on a line of its own if you mean it",
        );
    }

    fn check_enumerators_handled(&self, condition: ExprId, cases: &[CaseId]) {
        let Some(mut missing) = self.unhandled_enumerators(condition, cases) else { return };
        let types = &self.unit.types;
        missing.retain(|&enumerator| !types[enumerator].attributes.has(AttributeFlags::UNUSED));
        if !missing.is_empty() && self.constant(condition).is_none() {
            let (named, others) = missing.split_at(missing.len().min(3));
            let names: Vec<&str> = named.iter().map(|&enumerator| self.interner.text(types[enumerator].name)).collect();
            let more = if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
            let message = format_args!("this switch does not handle '{}'{more}", names.join("', '"));
            self.advise(Warning::Switch, self.unit[condition].span, message, "add the cases, or a 'default'");
        }
    }

    /// `None` unless the switch is over an enumeration and has no `default`.
    pub(super) fn unhandled_enumerators(&self, condition: ExprId, cases: &[CaseId]) -> Option<Vec<EnumeratorId>> {
        let types = &self.unit.types;
        let TypeKind::Enum(id) = types.kind(self.written(condition).ty) else { return None };
        let format = types.integer_format(self.unit.type_of(condition))?;
        let values: Vec<(i128, i128)> = cases.iter().map(|&case| self.unit[case].values).collect::<Option<_>>()?;
        let firsts: FxHashSet<i128> = values.iter().map(|&(first, _)| first).collect();
        let ranges: Vec<_> =
            values.iter().filter(|(first, last)| first != last).map(|&(first, last)| first..=last).collect();
        let is_handled = |value| firsts.contains(&value) || ranges.iter().any(|range| range.contains(&value));
        let mut missing = types[id].enumerators.clone();
        missing.retain(|&enumerator| !is_handled(format.wrap(types[enumerator].value)));
        Some(missing)
    }

    fn check_returned_address(&self, value: ExprId) {
        if let Some(variable) = self.local_behind(value) {
            let message = format_args!(
                "this returns the address of '{}', which dies when the function returns",
                self.name_of(variable)
            );
            self.advise(
                Warning::ReturnStackAddress,
                self.unit[value].span,
                message,
                "allocate it with 'malloc', or let the caller pass the memory in",
            );
        }
    }

    /// The automatic variable that a pointer points into.
    fn local_behind(&self, pointer: ExprId) -> Option<VariableId> {
        let mut object = match self.unit[pointer].kind {
            ExprKind::Cast { kind: CastKind::Pointer | CastKind::NoOp, operand, .. } => {
                return self.local_behind(operand);
            }
            ExprKind::Cast { kind: CastKind::ArrayDecay, operand, .. }
            | ExprKind::Unary { operator: UnaryOperator::AddressOf, operand } => operand,
            _ => return None,
        };
        while let ExprKind::Member { base, arrow: false, .. } = self.unit[object].kind {
            object = base;
        }
        match self.unit[object].kind {
            ExprKind::Variable(variable) if !self.unit[variable].has_static_storage() => Some(variable),
            ExprKind::Subscript { base, .. } => self.local_behind(base),
            _ => None,
        }
    }
}
