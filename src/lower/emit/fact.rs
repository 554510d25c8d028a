//! What C says about a program and clang's IR leaves out. When the IR is made for the interpreter, each such fact is a
//! call of a function whose name starts with `minicc.`. No other IR has them.

use super::Emitter;
use crate::ir::{self, AttributeListId, Value};
use crate::sema::types::{Type, Types};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// Gives its operand, a constant, so that the operation on it is left for the program to do.
    Unfolded,
    /// The variable that the call is made for lives at this address, though no `alloca` was made for it.
    Home,
    /// The `const` variable at this address has its value now.
    Constant,
    /// This is the length of a variable length array.
    Length,
    /// Gives a pointer that may reach only so many bytes: a member, or one row of a variable length array.
    Part,
    /// Gives a pointer that may reach its whole object again, whichever array in it the pointer was taken from.
    Whole,
    /// Moves a `va_list` on, and gives the address of the argument that it passed.
    NextArgument,
}

const NAMES: [(Fact, &str); 7] = [
    (Fact::Unfolded, "unfolded"),
    (Fact::Home, "home"),
    (Fact::Constant, "constant"),
    (Fact::Length, "length"),
    (Fact::Part, "part"),
    (Fact::Whole, "whole"),
    (Fact::NextArgument, "next_argument"),
];

impl Fact {
    /// The fact that a call of this function states.
    pub fn of_function(name: &str) -> Option<Fact> {
        let word = name.strip_prefix("minicc.")?.split('.').next()?;
        NAMES.iter().find(|&&(_, known)| known == word).map(|&(fact, _)| fact)
    }
}

/// Where facts are kept, each argument that matches `...` is one IR value. This tells whether that is the address of a
/// copy.
pub fn is_passed_by_address(types: &Types, ty: Type) -> bool {
    !types.is_scalar(ty) || types.is_complex(ty) || types.size_of(ty) > 8
}

impl Emitter {
    pub fn state(&mut self, fact: Fact, result: ir::Type, operands: &[Value]) -> Value {
        let name = format!("minicc.{}.{}", NAMES[fact as usize].1, self.types.spelling(result).escape_ascii());
        let ty = self.types.function(result, &[], true);
        let function = match self.find_global(&name) {
            Some(function) => function,
            None => self.declare_function(&name, ty, AttributeListId::EMPTY),
        };
        let callee = self[function].address().into();
        self.call(ty, callee, operands, AttributeListId::EMPTY, "")
    }

    /// `operand`, in a form that is not folded if facts are kept.
    #[inline]
    pub fn unfolded(&mut self, operand: Value) -> Value {
        if !self.keeps_facts || operand.as_constant().is_none() {
            return operand;
        }
        self.state(Fact::Unfolded, self.type_of(operand), &[operand])
    }

    /// An operation on integers. If facts are kept, it is folded only where it is defined.
    #[inline]
    pub fn partial_binary(
        &mut self,
        operator: ir::BinaryOperator,
        flags: ir::IntegerFlags,
        [mut left, right]: [Value; 2],
        name: &str,
    ) -> Value {
        if self.keeps_facts && self.may_be_undefined(operator, flags, [left, right]) {
            left = self.unfolded(left);
        }
        self.binary_with(operator, flags, left, right, name)
    }

    /// For constants. Those of more than 128 bits are all left to the interpreter.
    fn may_be_undefined(
        &self,
        operator: ir::BinaryOperator,
        flags: ir::IntegerFlags,
        [left, right]: [Value; 2],
    ) -> bool {
        if self.types.integer_bits(self.type_of(left)).is_some_and(|bits| bits > 128) {
            return left.as_constant().is_some();
        }
        let (Some(first), Some(second)) = (self.as_unsigned(left), self.as_unsigned(right)) else { return false };
        ir::arithmetic::checked(operator, flags, [first, second], self.width_of(left)).is_none()
    }

    fn width_of(&self, integer: Value) -> u32 {
        self.types.bits(self.type_of(integer)) as u32
    }
}
