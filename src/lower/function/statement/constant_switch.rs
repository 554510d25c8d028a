//! Finds what a `switch` on a constant runs, so that the rest can be left out. It gives up where clang does.
//!
//! `switch (2) { case 1: a(); case 2: b(); case 3: c(); break; default: d(); }` is lowered as `b(); c();`. The whole
//! `switch` is kept if what is left out has a label, if a declaration is skipped, or if a `break` is inside an `if`.

use crate::lower::function::search::{contains_label, search_statements};
use crate::sema::tree::{CaseId, Child, StmtId, StmtKind, Unit, Visit};

/// The statements from the case for `value` up to its `break`, unless more than those must be kept.
pub fn statements_that_run(unit: &Unit, body: StmtId, cases: &[CaseId], value: i128) -> Option<Vec<StmtId>> {
    let is_match = |case: CaseId| unit[case].values.is_some_and(|(first, _)| first == value);
    let chosen = match cases.iter().rfind(|&&case| unit[case].is_range || is_match(case)) {
        Some(&case) if unit[case].is_range => return None,
        Some(&case) => Some(case),
        None => cases.iter().copied().find(|&case| unit[case].values.is_none()),
    };
    if chosen.is_none() {
        return if contains_label(unit, body) { None } else { Some(Vec::new()) };
    }
    let mut collector = CaseCollector { unit, sought: chosen, statements: Vec::new() };
    collector.collect(body)?;
    collector.sought.is_none().then_some(collector.statements)
}

struct CaseCollector<'a> {
    unit: &'a Unit,
    /// The case to start at, until it is found.
    sought: Option<CaseId>,
    statements: Vec<StmtId>,
}

#[derive(PartialEq, Eq)]
enum Outcome {
    /// The case is further on.
    Skipped,
    FallsThrough,
    Breaks,
}

impl CaseCollector<'_> {
    fn collect(&mut self, statement: StmtId) -> Option<Outcome> {
        let unit = self.unit;
        match unit[statement].kind {
            StmtKind::Case { case, body } => {
                self.sought.take_if(|sought| *sought == case);
                self.collect(body)
            }
            StmtKind::Block { items, .. } => self.collect_block(statement, &unit[items]),
            _ if self.sought.is_some() => (!contains_label(unit, statement)).then_some(Outcome::Skipped),
            StmtKind::Break => Some(Outcome::Breaks),
            _ if can_break(unit, statement) => None,
            _ => {
                self.statements.push(statement);
                Some(Outcome::FallsThrough)
            }
        }
    }

    fn collect_block(&mut self, block: StmtId, items: &[StmtId]) -> Option<Outcome> {
        let unit = self.unit;
        let starts_running = self.sought.is_none();
        let start = self.statements.len();
        let mut has_declaration = false;
        for (index, &item) in items.iter().enumerate() {
            let was_seeking = self.sought.is_some();
            has_declaration |= declares(unit, item);
            let outcome = self.collect(item)?;
            // The statements that run might use a variable whose declaration was skipped.
            if was_seeking && self.sought.is_none() && has_declaration {
                return None;
            }
            if outcome == Outcome::Breaks {
                return items[index + 1..].iter().all(|&rest| !contains_label(unit, rest)).then_some(outcome);
            }
        }
        if self.sought.is_some() {
            return Some(Outcome::Skipped);
        }
        // The variables must die at the end of the block, so it can only be kept whole.
        if has_declaration {
            if !starts_running || can_break(unit, block) {
                return None;
            }
            self.statements.truncate(start);
            self.statements.push(block);
        }
        Some(Outcome::FallsThrough)
    }
}

fn is_breakable(kind: StmtKind) -> bool {
    matches!(kind, StmtKind::While { .. } | StmtKind::Do { .. } | StmtKind::For { .. } | StmtKind::Switch { .. })
}

fn can_break(unit: &Unit, statement: StmtId) -> bool {
    search_statements(unit, Child::Stmt(statement), |_, kind| match kind {
        StmtKind::Break => Visit::Found,
        _ if is_breakable(kind) => Visit::Skip,
        _ => Visit::Enter,
    })
}

/// Whether the statement adds to the scope that it is in.
fn declares(unit: &Unit, statement: StmtId) -> bool {
    search_statements(unit, Child::Stmt(statement), |_, kind| match kind {
        StmtKind::Declaration(_) => Visit::Found,
        StmtKind::Case { .. } | StmtKind::Label { .. } => Visit::Enter,
        _ => Visit::Skip,
    })
}
