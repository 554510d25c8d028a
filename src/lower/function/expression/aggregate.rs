//! Expressions whose value is a struct, a union or an array. Each builds its value in a [`Slot`] that its user names.

use crate::ir::AttachmentKind;
use crate::lower::emit::Address;
use crate::lower::function::{FunctionLowering, LValue, RValue, Slot};
use crate::lower::reason::Reason;
use crate::sema::builtins::Kind;
use crate::sema::tree::{CastKind, ExprId, ExprKind};
use crate::sema::types::Type;

impl FunctionLowering<'_, '_> {
    pub fn aggregate(&mut self, expr: ExprId, mut slot: Slot) {
        self.clear_if_mostly_zero(expr, &mut slot);
        self.build(expr, &mut slot);
    }

    pub fn copy_aggregate(&mut self, destination: LValue, source: LValue, is_volatile: bool) {
        let size = self.byte_count(destination.ty);
        let copy = self.ir().with_reason(Reason::CopyAggregate, |ir| {
            ir.copy_bytes(destination.address, source.address, size, is_volatile)
        });
        self.ir().mark_key(copy, None);
        if let Some(mut analysis) = self.module.alias_analysis()
            && let Some(members) = analysis.copied_members(destination.ty)
        {
            self.ir().attach(copy, AttachmentKind::TbaaStruct, members);
        }
    }

    /// A slot that wants no value is given memory if the expression cannot do without.
    pub fn build(&mut self, expr: ExprId, slot: &mut Slot) {
        let unit = self.unit;
        let ty = self.unit[expr].ty;
        self.evaluating(expr, |this| match unit[expr].kind {
            ExprKind::Cast { kind, operand, .. } => this.build_cast(kind, operand, ty, slot),
            ExprKind::Call { .. } => this.build_by_call(expr, *slot),
            ExprKind::Assign { target, value } => this.in_atom(|this| this.assign_aggregate(target, value, slot)),
            ExprKind::Comma { left, right } => {
                this.discard(left);
                this.build(right, slot);
            }
            ExprKind::Conditional { condition, then, otherwise } => {
                this.choose(condition, [then, otherwise], |this, arm| this.build(arm, slot));
            }
            ExprKind::Share { value, body } => this.sharing(value, |this| this.build(body, slot)),
            ExprKind::Statements(block) => _ = this.statement_expression(block, ty, *slot),
            ExprKind::VaArg { list } => _ = this.variadic_argument(expr, list, *slot),
            ExprKind::CompoundLiteral { initializer, .. } if !slot.may_be_read => {
                let slot = this.ensured(*slot, ty);
                this.aggregate(initializer, slot);
            }
            ExprKind::InitList(_) | ExprKind::UnionInit { .. } | ExprKind::Update { .. } | ExprKind::Zero => {
                let slot = this.ensured(*slot, ty);
                this.build_from_initializer(expr, slot);
            }
            ExprKind::Keep => {}
            _ => {
                let source = this.lvalue(expr);
                if this.types.is_atomic(ty) {
                    this.atomic(source).load(*slot);
                } else {
                    this.copy_to_slot(*slot, LValue { ty, ..source });
                }
            }
        });
    }

    pub fn copy_to_slot(&mut self, slot: Slot, source: LValue) {
        if let Some(address) = slot.address {
            self.copy_aggregate(LValue::new(address, source.ty), source, slot.is_volatile || source.is_volatile);
        }
    }

    fn ensured(&mut self, slot: Slot, ty: Type) -> Slot {
        if slot.address.is_some() { slot } else { Slot::fresh(self.temporary(ty, "agg.tmp.ensured")) }
    }

    fn build_cast(&mut self, kind: CastKind, operand: ExprId, ty: Type, slot: &mut Slot) {
        let from = self.unit[operand].ty;
        let is_padded = self.types.size_of(from) != self.types.size_of(ty);
        match (kind, slot.address) {
            (CastKind::ToUnion, None) => self.discard(operand),
            (CastKind::ToUnion, Some(address)) => {
                let member = LValue::new(address.with_element(self.memory_type(from)), from);
                self.initialize_part(operand, member, slot.is_zeroed);
            }
            (CastKind::ValueToAtomic, Some(address)) if is_padded => self.pad_for_atomic(operand, ty, address, *slot),
            (CastKind::AtomicToValue, Some(_)) if is_padded => {
                let padded = self.temporary(from, "atomic-to-nonatomic.temp");
                self.aggregate(operand, Slot::fresh(padded));
                let value = self.ir().field_address(padded, 0, "");
                self.copy_to_slot(*slot, LValue::new(value, ty));
            }
            _ => {
                // Reading a volatile object is a side effect, so it is copied even if nothing wants the value.
                if kind == CastKind::Load && from.is_volatile() {
                    *slot = self.ensured(*slot, ty);
                }
                self.build(operand, slot);
            }
        }
    }

    fn pad_for_atomic(&mut self, value: ExprId, ty: Type, address: Address, slot: Slot) {
        if let ExprKind::Cast { kind: CastKind::AtomicToValue, operand, .. } = self.unit[value].kind {
            return self.build(operand, &mut { slot });
        }
        if !slot.is_zeroed {
            self.clear(address, ty);
        }
        let address = Some(self.ir().field_address(address, 0, ""));
        self.aggregate(value, Slot { address, is_zeroed: true, ..slot });
    }

    /// The callee may write its result early, so it must not be given memory that it can also read.
    fn build_by_call(&mut self, call: ExprId, slot: Slot) {
        if self.is_atomic_builtin(call) {
            if let RValue::Aggregate(result) = self.call(call, Slot::IGNORED, false) {
                self.copy_to_slot(slot, LValue::new(result, self.unit[call].ty));
            }
            return;
        }
        if !slot.may_be_read {
            self.call(call, slot, slot.address.is_none());
            return;
        }
        let ty = self.unit[call].ty;
        let temporary = self.temporary(ty, "tmp");
        let lifetime = self.start_lifetime(temporary);
        if let Some(lifetime) = lifetime {
            // To match clang, the flag is made although this end does not test it.
            lifetime.guarded(&mut self.module.ir, self.conditional_start);
        }
        if let RValue::Aggregate(result) = self.call(call, Slot { address: Some(temporary), ..slot }, false) {
            self.copy_to_slot(slot, LValue { is_volatile: false, ..LValue::new(result, ty) });
        }
        if let Some(lifetime) = lifetime {
            lifetime.end(self.ir());
        }
    }

    fn is_atomic_builtin(&self, call: ExprId) -> bool {
        let ExprKind::Call { callee, .. } = self.unit[call].kind else { return false };
        let builtin = self.unit.direct_callee(callee).and_then(|callee| self.unit[callee].builtin);
        builtin.is_some_and(|builtin| matches!(builtin.kind, Kind::Atomic(..)))
    }

    fn assign_aggregate(&mut self, target: ExprId, value: ExprId, slot: &mut Slot) {
        let object = self.lvalue(target);
        if self.types.is_atomic(object.ty) {
            *slot = self.ensured(*slot, self.unit[value].ty);
            self.build(value, slot);
            return self.store(slot.address.map_or(RValue::Void, RValue::Aggregate), object);
        }
        let has_volatile_member = self.types.record_of(object.ty).is_some_and(|id| self.types[id].has_volatile_member);
        let is_volatile = object.is_volatile || has_volatile_member;
        self.aggregate(value, Slot { is_volatile, may_be_read: true, ..Slot::fresh(object.address) });
        self.copy_to_slot(*slot, object);
    }
}
