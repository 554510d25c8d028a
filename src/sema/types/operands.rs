//! Which types an operator accepts, and the type that it works in.

use super::{IntegerKind, Type, TypeKind, Types};
use crate::sema::tree::BinaryOperator;

impl Types {
    /// Each lane of a comparison is a signed integer as wide as the operands' lanes.
    pub fn comparison_vector(&mut self, vector: Type) -> Option<Type> {
        let element = match self.size_of(self.lane_type(vector)) {
            1 => Type::CHAR,
            8 => Type::integer(IntegerKind::LongLong),
            size => self.integer_of_size(size, true)?,
        };
        Some(self.intern(TypeKind::Vector { element, length: self.length(vector)? as u32 }))
    }

    #[inline]
    pub fn are_arithmetic_operands(&self, operator: BinaryOperator, left: Type, right: Type) -> bool {
        use BinaryOperator::*;
        [left, right].into_iter().all(|ty| match operator {
            Remainder | ShiftLeft | ShiftRight | BitAnd | BitXor | BitOr => self.is_integer(ty),
            Less | Greater | LessEqual | GreaterEqual => self.is_real(ty),
            Multiply | Divide | Add | Subtract | Equal | NotEqual => self.is_arithmetic(ty),
        })
    }

    pub fn can_cast(&self, from: Type, to: Type) -> bool {
        let is_bits = |ty| self.is_vector(ty) || self.is_integer(ty);
        match (self.kind(from), self.kind(to)) {
            (_, TypeKind::Void) => true,
            (_, TypeKind::Array { .. }) => false,
            _ if self.is_same_unqualified(from, to) => true,
            (TypeKind::Vector { .. }, _) | (_, TypeKind::Vector { .. }) => {
                is_bits(from) && is_bits(to) && self.size_of(from) == self.size_of(to)
            }
            (TypeKind::NullPointer, _) => self.is_pointer(to) || self.is_bool(to),
            (TypeKind::Pointer(_), TypeKind::Pointer(_)) => true,
            (TypeKind::Pointer(_), _) => self.is_integer(to),
            (_, TypeKind::Pointer(_)) => self.is_integer(from),
            _ => self.is_arithmetic(from) && self.is_arithmetic(to),
        }
    }

    /// Both types are promoted.
    pub fn common_arithmetic_type(&mut self, left: Type, right: Type) -> Type {
        if self.is_same_unqualified(left, right) {
            return if left == right { left } else { self.common_spelling(left, right) };
        }
        let first = self.real_type(left);
        let second = self.real_type(right);
        let real = match (self.kind(first), self.kind(second)) {
            (TypeKind::Float(first), TypeKind::Float(second)) => Type::float(first.max(second)),
            (TypeKind::Float(_), _) => first,
            (_, TypeKind::Float(_)) => second,
            _ => self.common_integer_type(first, second),
        };
        if self.is_complex(left) || self.is_complex(right) { self.intern(TypeKind::Complex(real)) } else { real }
    }

    fn common_integer_type(&self, first: Type, second: Type) -> Type {
        let width = |ty| self.integer_format(ty).map_or(0, |format| format.width);
        // A `_BitInt` ranks below the standard type of its width. Each unsigned kind follows its signed one.
        let rank = |ty| match self.kind(ty) {
            TypeKind::Integer(kind) => (width(ty), 1 + kind as u8 / 2),
            _ => (width(ty), 0),
        };
        let (higher, lower) = if (rank(first), !self.is_signed(first)) >= (rank(second), !self.is_signed(second)) {
            (first, second)
        } else {
            (second, first)
        };
        match self.kind(higher) {
            TypeKind::Integer(kind)
                if self.is_signed(higher) && !self.is_signed(lower) && width(higher) == width(lower) =>
            {
                Type::integer(kind.to_unsigned())
            }
            _ => higher,
        }
    }
}
