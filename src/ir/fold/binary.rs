//! Folds arithmetic.

use crate::ir::BinaryOperator::{self, *};
use crate::ir::{CastOperator, Constant, ConstantKind, IntegerFlags, Module, Type, arithmetic};
use crate::support::float::Float;
use crate::version::Difference;

impl Module {
    pub(crate) fn fold_binary(
        &mut self,
        operator: BinaryOperator,
        flags: IntegerFlags,
        left: Constant,
        right: Constant,
    ) -> Option<Constant> {
        if let Some(simplified) = self.simplify_binary(operator, left, right) {
            return Some(simplified);
        }
        let is_expressible =
            matches!(operator, Add | Sub | Xor) || operator == Mul && !self.clang.has(Difference::NoConstantProducts);
        if !is_expressible || !self.can_be_nested(left) || !self.can_be_nested(right) {
            return None;
        }
        Some(self.intern(self.constant_type(left), ConstantKind::Binary { operator, flags, left, right }))
    }

    pub(in crate::ir) fn fold_float_negate(&mut self, operand: Constant) -> Option<Constant> {
        let ty = self.constant_type(operand);
        match *self.constant(operand) {
            ConstantKind::Undef | ConstantKind::Poison => Some(operand),
            ConstantKind::Float(bits) => {
                Some(self.float_from_bits(ty, (-Float { format: self.types.float_format(ty)?, bits }).bits))
            }
            _ if self.types.is_vector(ty) => {
                self.fold_elements([operand], ty, |module, [element]| module.fold_float_negate(element))
            }
            _ => None,
        }
    }

    fn simplify_binary(&mut self, operator: BinaryOperator, left: Constant, right: Constant) -> Option<Constant> {
        let ty = self.constant_type(left);
        let fold = |module: &mut Module, [left, right]: [Constant; 2]| {
            module.fold_binary(operator, IntegerFlags::empty(), left, right)
        };
        match (self.constant(left), self.constant(right)) {
            _ if self.is_wide(ty) => self.fold_wide_binary(operator, left, right),
            (&ConstantKind::Integer(left), &ConstantKind::Integer(right)) => {
                let bits = self.types.integer_bits(ty)?;
                Some(match arithmetic::integer(operator, left, right, bits) {
                    Some(result) => self.integer(ty, result as i128),
                    None => self.poison(ty),
                })
            }
            (&ConstantKind::Float(left), &ConstantKind::Float(right)) => {
                let format = self.types.float_format(ty)?;
                let [left, right] = [left, right].map(|bits| Float { format, bits });
                let result = arithmetic::float(operator, left, right);
                Some(self.float_from_bits(ty, result.bits))
            }
            (ConstantKind::Poison, _) | (_, ConstantKind::Poison) => Some(self.poison(ty)),
            _ if self.types.is_vector(ty) => {
                if matches!(operator, UDiv | SDiv | URem | SRem) && self.has_zero_element(right) {
                    return Some(self.poison(ty));
                }
                if self.is_identity(operator, right) {
                    return Some(left);
                }
                if operator.is_commutative() && self.is_identity(operator, left) {
                    return Some(right);
                }
                self.fold_elements([left, right], ty, fold)
            }
            (ConstantKind::Undef, _) | (_, ConstantKind::Undef) => Some(self.fold_undef(operator, left, right, ty)),
            (ConstantKind::Integer(_), _) if operator.is_commutative() => fold(self, [right, left]),
            _ => self.simplify_address_arithmetic(operator, left, right, ty),
        }
    }

    /// Whether `vector`, as the right operand, leaves the left as it is.
    fn is_identity(&mut self, operator: BinaryOperator, vector: Constant) -> bool {
        let identity = match operator {
            Add | Sub | Or | Xor | Shl | LShr | AShr => 0,
            Mul | UDiv | SDiv => 1,
            And => -1,
            _ => return false,
        };
        vector == self.integer(self.constant_type(vector), identity)
    }

    fn has_zero_element(&mut self, vector: Constant) -> bool {
        let length = self.types.element_count(self.constant_type(vector));
        (0..length).any(|index| self.element(vector, index).is_some_and(|element| self.is_zero(element)))
    }

    /// `undef` stands for whichever value makes the result simplest.
    fn fold_undef(&mut self, operator: BinaryOperator, left: Constant, right: Constant, ty: Type) -> Constant {
        let are_both = left == right;
        let is_right = self.is_undefined(right);
        let defined = self.as_unsigned(if is_right { left } else { right });
        match operator {
            UDiv | SDiv | URem | SRem if is_right || defined == Some(0) => self.poison(ty),
            Shl | LShr | AShr if is_right => self.poison(ty),
            Xor if are_both => self.zero(ty),
            Add | Sub | Xor => self.undef(ty),
            _ if are_both => left,
            Mul if defined.is_some_and(|value| value & 1 == 1) => self.undef(ty),
            UDiv | SDiv if defined == Some(1) => left,
            Shl | LShr | AShr if defined == Some(0) => left,
            Or => self.integer(ty, -1),
            FAdd | FSub | FMul | FDiv | FRem => self.float(ty, f64::NAN),
            _ => self.zero(ty),
        }
    }

    /// At least one operand is an expression that only the linker can compute.
    fn simplify_address_arithmetic(
        &mut self,
        operator: BinaryOperator,
        left: Constant,
        right: Constant,
        ty: Type,
    ) -> Option<Constant> {
        if operator == And {
            // A variable's definition may align it further.
            self.note_dependence_on_order();
        }
        match (operator, self.as_signed(right)) {
            (Add | Sub | Or | Xor | Shl | LShr | AShr, Some(0)) | (Mul | UDiv | SDiv, Some(1)) | (And, Some(-1)) => {
                return Some(left);
            }
            (Mul | And, Some(0)) | (Or, Some(-1)) => return Some(right),
            (UDiv | SDiv | URem | SRem, Some(0)) => return Some(self.poison(ty)),
            (URem | SRem, Some(1)) => return Some(self.zero(ty)),
            (And, Some(mask)) if (mask as u128) < self.known_alignment(left) => return Some(self.zero(ty)),
            _ => {}
        }
        let ConstantKind::Binary { operator: inner, left: first, right: second, .. } = *self.constant(left) else {
            return None;
        };
        if inner != operator || !operator.is_commutative() {
            return None;
        }
        let rest =
            self.simplify_binary(operator, second, right).filter(|&rest| !self.constant(rest).is_expression())?;
        self.fold_binary(operator, IntegerFlags::empty(), first, rest)
    }

    /// What an address converted to an integer is known to be a multiple of.
    fn known_alignment(&self, integer: Constant) -> u128 {
        let ConstantKind::Cast { operator: CastOperator::PtrToInt, operand } = *self.constant(integer) else {
            return 1;
        };
        let Some(global) = self.as_global(operand).map(|global| &self[global]) else { return 1 };
        if global.as_function().is_some() { 4 } else { global.align.map_or(1, |align| align.bytes().into()) }
    }
}
