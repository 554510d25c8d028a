//! Temporaries that live until the end of their full expression (C17 6.2.4p8), such as that of `f()` in `f().member`.

use crate::ir::Value;
use crate::lower::emit::Address;
use crate::lower::emit::lifetime::Lifetime;
use crate::lower::function::cleanup::Action;
use crate::lower::function::{FunctionLowering, LValue};
use crate::sema::tree::{Child, ExprId, ExprKind, Visit};
use crate::version::Difference;

impl FunctionLowering<'_, '_> {
    /// Runs `lower` on an expression that is part of no other, and then ends its temporaries.
    #[inline]
    pub fn full_expression<T>(&mut self, expr: ExprId, lower: impl FnOnce(&mut Self) -> T) -> T {
        let depth = self.cleanups.depth();
        let lowered = lower(self);
        if self.cleanups.depth() > depth {
            self.located(self.unit[expr].span.start, |this| this.run_cleanups_down_to(depth));
        }
        lowered
    }

    /// Like [`Self::truth`], for the condition of a statement.
    pub fn truth_of_full_expression(&mut self, condition: ExprId) -> Value {
        let value = self.full_expression(condition, |this| this.rvalue(condition));
        self.truth_of_value(condition, value)
    }

    /// The object that holds the struct or union `base`, whose member is wanted.
    #[inline]
    pub fn whole_of_member(&mut self, base: ExprId) -> LValue {
        if !self.needs_temporary(base) {
            return self.lvalue(base);
        }
        let temporary = self.within_expression(base, |this| {
            this.located(this.unit[base].span.start, |this| this.value_in_temporary(base))
        });
        LValue::declared(temporary, self.unit[base].ty)
    }

    fn value_in_temporary(&mut self, value: ExprId) -> Address {
        let temporary = self.temporary(self.unit[value].ty, "ref.tmp");
        if self.is_optimizing() {
            // Starting before any choice spares the end a flag that says whether the start was reached.
            let ir = &mut self.module.ir;
            let lifetime = match self.conditional_start.and_then(|fork| ir.body.terminator(fork)) {
                Some(branch) => {
                    let location = ir.location_without_atom(branch);
                    ir.before(branch, |ir| ir.with_location(location, |ir| Lifetime::start(ir, temporary)))
                }
                None => Lifetime::start(ir, temporary),
            };
            self.add_cleanup(Action::EndLifetime(lifetime));
        }
        self.evaluate_into(value, temporary);
        temporary
    }

    /// A condition that has a temporary is computed as a value, so that all its paths meet where that ends.
    #[inline]
    pub fn has_temporaries(&self, condition: ExprId) -> bool {
        let unit = self.unit;
        self.input.target.clang.has(Difference::TemporaryLifetimes)
            && unit.search(Child::Expr(condition), &mut |node| match node {
                Child::Expr(expr) => match unit[expr].kind {
                    ExprKind::Member { base, arrow: false, .. } if self.needs_temporary(base) => Visit::Found,
                    _ => Visit::Enter,
                },
                Child::Stmt(_) => Visit::Skip,
            })
    }

    #[inline]
    fn needs_temporary(&self, base: ExprId) -> bool {
        let base = &self.unit[base];
        !base.is_lvalue
            && !matches!(base.kind, ExprKind::Member { .. })
            && self.input.target.clang.has(Difference::TemporaryLifetimes)
    }
}
