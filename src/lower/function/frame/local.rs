//! Declarations in a block: a variable's storage, its initial value, and its cleanup.

use crate::lower::debug::Home;
use crate::lower::function::cleanup::Action;
use crate::lower::function::{Address, FunctionLowering, LValue, RValue, Shape, Slot};
use crate::lower::reason::{Reason, Subject};
use crate::sema::constant::is_known_initializer;
use crate::sema::tree::{Child, ExprId, Local, StmtId, TypeSite, VariableId};

impl FunctionLowering<'_, '_> {
    pub fn declare(&mut self, local: Local, declaration: StmtId) {
        match local {
            Local::Typedef(typedef) => self.evaluate_type(self.types[typedef].underlying, TypeSite::Typedef(typedef)),
            Local::Variable(id) => self.within(Subject::Variable(id), self.unit[id].span, |this| {
                this.evaluate_type(this.unit[id].ty, TypeSite::Variable(id));
                if this.unit[id].has_static_storage() {
                    this.module.define_static_local(id);
                } else {
                    this.define_automatic(id, declaration);
                }
            }),
        }
    }

    fn define_automatic(&mut self, id: VariableId, declaration: StmtId) {
        let variable = &self.unit[id];
        let address = self.allocate(id, declaration);
        self.module.locals.insert(id, address);
        if self.is_reachable() {
            let pointer_to_slot = self.exit.pointer_to_slot.filter(|_| variable.lives_in_return_slot);
            self.module.describe_local(id, None, pointer_to_slot.map_or(Home::At(address.pointer), Home::Behind));
        }
        if let Some(initializer) = variable.initializer
            && self.prepare_to_lower(Child::Expr(initializer))
        {
            self.located(variable.span.start, |this| this.initialize_variable(id, address, initializer));
        }
        if let Some(function) = variable.attributes.values().cleanup
            && self.is_reachable()
        {
            self.module.address_of_function(function, self.unit[function].ty);
            self.add_cleanup(Action::Call { function, variable: address.pointer });
        }
    }

    fn allocate(&mut self, id: VariableId, declaration: StmtId) -> Address {
        let (variable, align) = (&self.unit[id], self.module.variable_align(id));
        if self.types.is_variable_length_array(variable.ty) {
            return self.allocate_variable_length(variable.ty, align, declaration);
        }
        if let Some(slot) = self.exit.slot.filter(|_| variable.lives_in_return_slot) {
            return slot;
        }
        let ty = self.module.memory_type(variable.ty);
        self.because(Reason::LocalVariable);
        let address = self.alloca(ty, align, self.variable_name(id));
        self.mark_lifetime_of_variable(id, address);
        address
    }

    fn initialize_variable(&mut self, id: VariableId, address: Address, initializer: ExprId) {
        let variable = &self.unit[id];
        let is_aggregate = self.types.is_array(variable.ty) || self.types.is_record(variable.ty);
        self.because(Reason::Initialization);
        if is_aggregate
            && !self.types.is_variable_length_array(variable.ty)
            && (variable.is_constexpr || is_known_initializer(self.unit, initializer))
            && let Some(constant) = self.module.try_memory_constant(initializer, variable.ty)
        {
            return self.fill_with_constant(id, address, constant);
        }
        let object = LValue::new(address, variable.ty);
        match self.shape_of(variable.ty) {
            Shape::Aggregate if self.types.is_atomic(variable.ty) => self.atomic_initialize(initializer, object),
            Shape::Scalar if variable.is_constexpr => {
                let constant = self.module.try_constant(initializer).map(Into::into);
                let value = constant.unwrap_or_else(|| self.scalar(initializer));
                self.initialize(RValue::Scalar(value), object);
            }
            _ => self.initialize_from(initializer, object, Slot::initializing(object)),
        }
    }

    /// Gives an object its first value. `slot` describes it, in case it is an aggregate.
    pub fn initialize_from(&mut self, initializer: ExprId, object: LValue, slot: Slot) {
        if self.shape_of(self.unit[initializer].ty) == Shape::Aggregate {
            return self.aggregate(initializer, slot);
        }
        let value = self.rvalue(initializer);
        self.initialize(value, object);
    }
}
