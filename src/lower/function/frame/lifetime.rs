//! Lifetime markers, which let the optimizer give one stack slot to objects that never live at the same time.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{self, Attribute, AttributeListId, Intrinsic, Value};
use crate::lower::function::cleanup::Action;
use crate::lower::function::{Address, FunctionLowering};
use crate::lower::reason::Reason;
use crate::sema::tree::{Child, FunctionDefinition, LabelId, Local, StmtId, StmtKind, Unit, VariableId};

/// An object whose lifetime has been started.
#[derive(Clone, Copy)]
pub struct Lifetime {
    pointer: Value,
    size: Value,
}

impl FunctionLowering<'_, '_> {
    pub fn mark_lifetime_of_variable(&mut self, variable: VariableId, address: Address) {
        if self.is_optimizing()
            && self.is_reachable()
            && !self.bypassed.contains(variable)
            && !self.has_label_in_block()
            && let Some(lifetime) = self.start_lifetime(address)
        {
            self.add_cleanup(Action::EndLifetime(lifetime));
        }
    }

    /// There are no markers without optimization.
    pub fn start_lifetime(&mut self, address: Address) -> Option<Lifetime> {
        self.is_optimizing().then(|| {
            let size = self.integer(ir::Type::I64, self.module.ir.types.size(address.element));
            self.aside(Reason::LifetimeStart, |this| {
                this.lifetime_marker(Intrinsic::LifetimeStart, address.pointer, size)
            });
            Lifetime { pointer: address.pointer, size }
        })
    }

    pub fn end_lifetime(&mut self, Lifetime { pointer, size }: Lifetime) {
        self.aside(Reason::LifetimeEnd, |this| this.lifetime_marker(Intrinsic::LifetimeEnd, pointer, size));
    }

    /// In an operand that may be skipped, clang keeps a flag that says whether the temporary for a result was made.
    pub fn flag_if_conditional(&mut self) -> Option<Address> {
        let fork = self.module.ir.body.terminator(self.conditional_start?)?;
        self.aside(Reason::LifetimeStart, |this| {
            let flag = this.alloca(ir::Type::I1, ir::Align::ONE, "cleanup.cond");
            let [no, yes] = [0, 1].map(|truth| this.integer(ir::Type::I1, truth));
            this.before(fork, |this| this.plain_store(no, flag));
            this.plain_store(yes, flag);
            Some(flag)
        })
    }

    pub fn end_lifetime_if(&mut self, lifetime: Lifetime, flag: Option<Address>) {
        let Some(flag) = flag else { return self.end_lifetime(lifetime) };
        self.aside(Reason::LifetimeEnd, |this| {
            let [done, action] = ["cleanup.done", "cleanup.action"].map(|name| this.new_block(name));
            let is_active = this.plain_load(flag, "cleanup.is_active");
            this.ir().conditional_branch(is_active, action, done);
            this.start_block(action);
            this.end_lifetime(lifetime);
            this.start_block(done);
        });
    }

    fn lifetime_marker(&mut self, intrinsic: Intrinsic, pointer: Value, size: Value) {
        let ir = self.ir();
        let call = ir.call_intrinsic(intrinsic, ir::Type::VOID, &[size, pointer], "");
        let attributes = ir.attributes.change_function(AttributeListId::EMPTY, |set| set.add(Attribute::NoUnwind));
        ir.set_call_attributes(call, attributes);
    }

    /// A variable lives from the start of its block (C17 6.2.4p6), so it survives a `goto` back to such a label.
    fn has_label_in_block(&self) -> bool {
        match self.cleanups.first_label_of_block {
            Some(first) => self.cleanups.labels.len() > first,
            None => self.module.labels.has_any(),
        }
    }
}

/// The variables whose declaration a jump can pass over. Their lifetime has no one point at which it starts.
#[derive(Default)]
pub struct Bypassed {
    variables: FxHashSet<VariableId>,
    /// A computed `goto` can land anywhere.
    is_everything: bool,
}

impl Bypassed {
    pub fn find(unit: &Unit, definition: &FunctionDefinition) -> Bypassed {
        let mut finder = Finder {
            unit,
            scopes: vec![],
            labels: FxHashMap::default(),
            gotos: vec![],
            jumps: vec![],
            found: Self::default(),
        };
        finder.visit(Child::Stmt(definition.body), None, None);
        let gotos = finder.gotos.iter().map(|&(label, from)| (from, finder.labels.get(&label).copied().flatten()));
        finder.jumps.extend(gotos);
        finder.follow_jumps();
        finder.found
    }

    fn contains(&self, variable: VariableId) -> bool {
        self.is_everything || self.variables.contains(&variable)
    }
}

/// The newest variable in scope at some point, as an index into [`Finder::scopes`].
type Scope = Option<usize>;

struct Finder<'a> {
    unit: &'a Unit,
    /// Each variable, with the scope that it is declared in.
    scopes: Vec<(VariableId, Scope)>,
    labels: FxHashMap<LabelId, Scope>,
    gotos: Vec<(LabelId, Scope)>,
    /// Where each starts and where it lands.
    jumps: Vec<(Scope, Scope)>,
    found: Bypassed,
}

impl Finder<'_> {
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
                    unit[variable].initializer.map(|initializer| self.visit(Child::Expr(initializer), scope, switch));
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
            to.into_iter().for_each(|to| widen(&mut origins[to], (from, from)));
        }
        for (index, &(variable, outer)) in self.scopes.iter().enumerate().rev() {
            if origins[index].is_some_and(|(earliest, latest)| earliest < Some(index) || latest > Some(last[index])) {
                self.found.variables.insert(variable);
            }
            if let Some(outer) = outer {
                last[outer] = last[outer].max(last[index]);
                origins[index].into_iter().for_each(|inner| widen(&mut origins[outer], inner));
            }
        }
    }
}
