//! Folds comparisons.

use std::cmp::Ordering;

use crate::ir::IntegerPredicate::{self, *};
use crate::ir::{
    Constant, ConstantKind, FloatPredicate, GepFlags, GlobalId, GlobalKind, Linkage, Module, Type, UnnamedAddress,
};
use crate::support::float::Float;

impl Module {
    pub(in crate::ir) fn fold_integer_compare(
        &mut self,
        predicate: IntegerPredicate,
        left: Constant,
        right: Constant,
    ) -> Option<Constant> {
        let ty = self.types.with_shape_of(self.constant_type(left), Type::I1);
        if self.is_poison(left) || self.is_poison(right) {
            return Some(self.poison(ty));
        }
        if ty != Type::I1 {
            return self
                .fold_elements([left, right], ty, |module, [l, r]| module.fold_integer_compare(predicate, l, r));
        }
        let is_either_undef = self.is_undefined(left) || self.is_undefined(right);
        if is_either_undef && (matches!(predicate, Eq | Ne) || left == right) {
            return Some(self.undef(ty));
        }
        if self.as_global(left).is_some() && self.as_global(right).is_some() {
            self.note_dependence_on_order();
        }
        let holds =
            if is_either_undef { predicate.accepts(Ordering::Equal) } else { self.decide(predicate, left, right)? };
        Some(self.boolean(holds))
    }

    pub(in crate::ir) fn fold_float_compare(
        &mut self,
        predicate: FloatPredicate,
        left: Constant,
        right: Constant,
    ) -> Option<Constant> {
        let operand_type = self.constant_type(left);
        let ty = self.types.with_shape_of(operand_type, Type::I1);
        let order = match (self.constant(left), self.constant(right)) {
            (ConstantKind::Poison, _) | (_, ConstantKind::Poison) => return Some(self.poison(ty)),
            (ConstantKind::Undef, _) | (_, ConstantKind::Undef) => None,
            (&ConstantKind::Float(left), &ConstantKind::Float(right)) => {
                let format = self.types.float_format(operand_type)?;
                Float { format, bits: left }.compare(Float { format, bits: right })
            }
            _ if ty == Type::I1 => return None,
            _ => {
                return self
                    .fold_elements([left, right], ty, |module, [l, r]| module.fold_float_compare(predicate, l, r));
            }
        };
        Some(self.integer(ty, predicate.accepts(order).into()))
    }

    fn decide(&self, predicate: IntegerPredicate, left: Constant, right: Constant) -> Option<bool> {
        let is_signed = predicate.is_signed();
        let order = match (self.as_unsigned(left), self.as_unsigned(right)) {
            _ if left == right => Ordering::Equal,
            _ if self.is_wide(self.constant_type(left)) => {
                self.wide_value(left, is_signed)?.cmp(&self.wide_value(right, is_signed)?)
            }
            (Some(_), Some(_)) if is_signed => self.as_signed(left).cmp(&self.as_signed(right)),
            (Some(left), Some(right)) => left.cmp(&right),
            _ if is_signed => return None,
            _ if self.is_zero(right) && (matches!(predicate, Uge | Ult) || self.is_never_null(left)) => {
                Ordering::Greater
            }
            _ if self.is_zero(left) && (matches!(predicate, Ule | Ugt) || self.is_never_null(right)) => Ordering::Less,
            _ if matches!(predicate, Eq | Ne) && self.are_distinct(left, right) => Ordering::Less,
            _ => return None,
        };
        Some(predicate.accepts(order))
    }

    fn is_never_null(&self, pointer: Constant) -> bool {
        let exists =
            |global: GlobalId| self[global].linkage != Linkage::ExternWeak && self.address_space_of(&self[global]) == 0;
        match *self.constant(pointer) {
            ConstantKind::Global(global) => exists(global) && !matches!(self[global].kind, GlobalKind::Alias { .. }),
            ConstantKind::GetElementPtr { base, flags, .. } => {
                flags.contains(GepFlags::IN_BOUNDS) && self.as_global(base).is_some_and(exists)
            }
            ConstantKind::BlockAddress { .. } => true,
            _ => false,
        }
    }

    fn are_distinct(&self, left: Constant, right: Constant) -> bool {
        use ConstantKind::{BlockAddress, Global};
        match (self.constant(left), self.constant(right)) {
            (&Global(left), &Global(right)) => self.has_own_address(left) && self.has_own_address(right),
            (Global(_), BlockAddress { .. }) | (BlockAddress { .. }, Global(_)) => true,
            (BlockAddress { function: left, .. }, BlockAddress { function: right, .. }) => left != right,
            _ => false,
        }
    }

    fn has_own_address(&self, global: GlobalId) -> bool {
        let global = &self[global];
        let takes_space = match global.kind {
            GlobalKind::Variable(_) => self.types.size(global.value_type) > 0,
            GlobalKind::Alias { .. } => false,
            _ => true,
        };
        takes_space && !global.linkage.is_interposable() && global.unnamed_address == UnnamedAddress::Significant
    }
}
