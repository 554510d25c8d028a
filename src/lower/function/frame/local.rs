//! Declarations in a block: a variable's storage, its initial value, and its cleanup.

use crate::lower::debug::Home;
use crate::lower::emit::Address;
use crate::lower::emit::fact::Fact;
use crate::lower::emit::lifetime::Lifetime;
use crate::lower::function::cleanup::Action;
use crate::lower::function::{FunctionLowering, LValue, RValue, Shape, Slot};
use crate::lower::reason::Reason;
use crate::options::Filler;
use crate::sema::constant::is_known_initializer;
use crate::sema::tree::{Child, ExprId, Local, StmtId, TypeSite, VariableId};

impl FunctionLowering<'_, '_> {
    pub fn declare(&mut self, local: Local, declaration: StmtId) {
        match local {
            Local::Typedef(typedef) => self.evaluate_type(self.types[typedef].underlying, TypeSite::Typedef(typedef)),
            Local::Variable(id) => self.within_variable(id, |this| {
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
        if self.module.ir.is_reachable() {
            let home = match self.exit.pointer_to_slot {
                Some(pointer) if variable.lives_in_return_slot => Home::Behind(pointer),
                _ => Home::At(address.pointer),
            };
            if let Some(mut debug) = self.module.debug_info() {
                debug.describe_local(id, None, home);
            }
            self.module.annotate_local(&variable.attributes, variable.span, address.pointer);
        }
        if let Some(initializer) = variable.initializer
            && self.prepare_to_lower(Child::Expr(initializer))
        {
            self.located(variable.span.start, |this| {
                this.in_atom(|this| this.initialize_variable(id, address, initializer))
            });
            if variable.ty.is_const() {
                self.state_if_kept(Fact::Constant, address.pointer);
            }
        } else if self.input.options.automatic_filler.is_some() {
            self.located(variable.span.start, |this| this.in_atom(|this| this.fill_variable(id, address)));
        } else {
            // To match clang: even an empty atom gives back the number of an outer one that has no instruction yet.
            self.in_atom(|_| ());
        }
        if let Some(function) = variable.attributes.values().cleanup
            && self.module.ir.is_reachable()
        {
            self.module.symbols().address_of_function(function, self.unit[function].ty);
            self.add_cleanup(Action::Call { function, variable: address.pointer });
        }
    }

    fn allocate(&mut self, id: VariableId, declaration: StmtId) -> Address {
        let variable = &self.unit[id];
        let align = self.input.variable_align(id);
        if self.types.is_variable_length_array(variable.ty) {
            return self.allocate_variable_length(variable.ty, align, declaration);
        }
        if let Some(slot) = self.exit.slot
            && variable.lives_in_return_slot
        {
            self.state_if_kept(Fact::Home, slot.pointer);
            return slot;
        }
        let ty = self.memory_type(variable.ty);
        self.because(Reason::LocalVariable);
        let address = self.module.ir.stack_slot(ty, align, self.variable_name(id));
        self.mark_lifetime_of_variable(id, address);
        address
    }

    fn mark_lifetime_of_variable(&mut self, variable: VariableId, address: Address) {
        if (self.is_optimizing() || self.keeps_facts())
            && self.module.ir.is_reachable()
            && !self.bypassed.contains(variable)
            && !self.has_label_in_block()
        {
            let lifetime = Lifetime::start(self.ir(), address);
            self.add_cleanup(Action::EndLifetime(lifetime));
        }
    }

    /// A variable lives from the start of its block (C17 6.2.4p6), so it survives a `goto` back to such a label.
    fn has_label_in_block(&self) -> bool {
        match self.cleanups.block_has_label() {
            Some(has_label) => has_label,
            None => self.module.ir.labels.has_any(),
        }
    }

    /// There are no markers without optimization.
    pub fn start_lifetime(&mut self, object: Address) -> Option<Lifetime> {
        if self.is_optimizing() { Some(Lifetime::start(self.ir(), object)) } else { None }
    }

    fn initialize_variable(&mut self, id: VariableId, address: Address, initializer: ExprId) {
        let variable = &self.unit[id];
        let is_aggregate = self.types.is_array(variable.ty) || self.types.is_record(variable.ty);
        self.because(Reason::Initialization);
        if is_aggregate
            && !self.types.is_variable_length_array(variable.ty)
            && (variable.is_constexpr || is_known_initializer(self.unit, initializer))
            && let Some(constant) = self.module.constants().try_memory_constant(initializer, variable.ty)
        {
            let Some(filler) = self.filler_of(id) else {
                return self.write_constant(id, address, constant);
            };
            let constant = self.ir().fill_undefined(constant, filler);
            let constant = self.ir().fill_padding(constant, Filler::Zero);
            return self.write_constant(id, address, constant);
        }
        self.fill_variable(id, address);
        let object = LValue::new(address, variable.ty);
        match self.shape_of(variable.ty) {
            Shape::Aggregate if self.types.is_atomic(variable.ty) => {
                self.full_expression(initializer, |this| this.atomic(object).initialize(initializer))
            }
            Shape::Scalar if variable.is_constexpr => {
                let constant = self.module.constants().try_constant(initializer).map(Into::into);
                let value = constant.unwrap_or_else(|| self.scalar(initializer));
                self.initialize(RValue::Scalar(value), object);
            }
            Shape::Aggregate => {
                self.full_expression(initializer, |this| this.aggregate(initializer, Slot::initializing(object)))
            }
            _ => {
                let value = self.full_expression(initializer, |this| this.rvalue(initializer));
                self.initialize(value, object);
            }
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
