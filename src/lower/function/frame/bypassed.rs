//! Finds the variables whose declaration a jump can pass over. Such a variable gets no lifetime markers.
//!
//! Each variable opens a scope inside that of the variable before it, so the scopes form a tree, numbered in the order
//! of the source. A jump passes over a variable if it lands in that variable's scope and starts outside it:
//!
//! ```text
//! int a;            scope 0
//! goto end;         starts in scope 0
//! int b;            scope 1, inside 0
//! end: ;            lands in scope 1, so `b` is passed over and `a` is not
//! ```

use rustc_hash::{FxHashMap, FxHashSet};

use crate::sema::tree::{Child, FunctionDefinition, LabelId, Local, StmtId, StmtKind, Unit, VariableId};

#[derive(Default)]
pub struct Bypassed {
    variables: FxHashSet<VariableId>,
    /// A computed `goto` can land anywhere.
    is_everything: bool,
}

impl Bypassed {
    pub fn find(unit: &Unit, definition: &FunctionDefinition) -> Bypassed {
        let mut finder = JumpFinder {
            unit,
            scopes: vec![],
            labels: FxHashMap::default(),
            gotos: vec![],
            jumps: vec![],
            found: Self::default(),
        };
        finder.visit(Child::Stmt(definition.body), None, None);
        for (label, from) in std::mem::take(&mut finder.gotos) {
            finder.jumps.push((from, finder.labels.get(&label).copied().flatten()));
        }
        finder.follow_jumps();
        finder.found
    }

    pub fn contains(&self, variable: VariableId) -> bool {
        self.is_everything || self.variables.contains(&variable)
    }
}

/// The newest variable in scope at some point, as an index into [`JumpFinder::scopes`].
type Scope = Option<usize>;

struct JumpFinder<'a> {
    unit: &'a Unit,
    /// Each variable, with the scope that it is declared in.
    scopes: Vec<(VariableId, Scope)>,
    labels: FxHashMap<LabelId, Scope>,
    gotos: Vec<(LabelId, Scope)>,
    /// Where each starts and where it lands.
    jumps: Vec<(Scope, Scope)>,
    found: Bypassed,
}

impl JumpFinder<'_> {
    /// `switch` is the scope of the innermost `switch`. Returns the scope of what follows the node.
    fn visit(&mut self, node: Child, scope: Scope, switch: Scope) -> Scope {
        match node {
            Child::Stmt(statement) => self.visit_statement(statement, scope, switch),
            Child::Expr(_) => self.visit_children(node, scope, switch),
        }
    }

    fn visit_statement(&mut self, statement: StmtId, mut scope: Scope, switch: Scope) -> Scope {
        let unit = self.unit;
        match unit[statement].kind {
            StmtKind::Declaration(locals) => {
                for local in &unit[locals] {
                    let &Local::Variable(variable) = local else { continue };
                    self.scopes.push((variable, scope));
                    scope = Some(self.scopes.len() - 1);
                    if let Some(initializer) = unit[variable].initializer {
                        self.visit(Child::Expr(initializer), scope, switch);
                    }
                }
                return scope;
            }
            StmtKind::Label { label, body } => {
                self.labels.insert(label, scope);
                return self.visit_statement(body, scope, switch);
            }
            StmtKind::Case { body, .. } => {
                self.jumps.push((switch, scope));
                return self.visit_statement(body, scope, switch);
            }
            StmtKind::Switch { .. } => return self.visit_children(Child::Stmt(statement), scope, scope),
            StmtKind::Goto(label) => self.gotos.push((label, scope)),
            StmtKind::IndirectGoto(_) => self.found.is_everything = true,
            _ => {}
        }
        self.visit_children(Child::Stmt(statement), scope, switch)
    }

    fn visit_children(&mut self, node: Child, scope: Scope, switch: Scope) -> Scope {
        let mut inner = scope;
        self.unit.for_each_under(node, |child| inner = self.visit(child, inner, switch));
        scope
    }

    /// A jump passes over the variables that are in scope where it lands, and not where it starts.
    fn follow_jumps(&mut self) {
        // For each scope: the last of those inside it, and the earliest and the latest start of a jump into any of them.
        let mut last: Vec<usize> = (0..self.scopes.len()).collect();
        let mut origins: Vec<Option<(Scope, Scope)>> = vec![None; self.scopes.len()];
        let widen = |origins: &mut Option<(Scope, Scope)>, (earliest, latest): (Scope, Scope)| {
            *origins = Some(origins.map_or((earliest, latest), |known| (known.0.min(earliest), known.1.max(latest))));
        };
        for &(from, to) in &self.jumps {
            if let Some(to) = to {
                widen(&mut origins[to], (from, from));
            }
        }
        for (index, &(variable, outer)) in self.scopes.iter().enumerate().rev() {
            if origins[index].is_some_and(|(earliest, latest)| earliest < Some(index) || latest > Some(last[index])) {
                self.found.variables.insert(variable);
            }
            if let Some(outer) = outer {
                last[outer] = last[outer].max(last[index]);
                if let Some(inner) = origins[index] {
                    widen(&mut origins[outer], inner);
                }
            }
        }
    }
}
