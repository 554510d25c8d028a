//! Checks calls to the atomic builtins, whose parameters take their types from the object that they work on.

use super::call::{BuiltinChecker, Call};
use super::{AtomicFamily, AtomicOperation, UpdateOperator};
use crate::sema::Purpose;
use crate::sema::tree::ExprId;
use crate::sema::types::{Qualifiers, Type, TypeKind, Types};

impl BuiltinChecker<'_, '_> {
    /// Converts the arguments and returns the type of the call.
    pub(super) fn atomic_call(
        &mut self,
        family: AtomicFamily,
        operation: AtomicOperation,
        call: &mut Call,
    ) -> Option<Type> {
        self.count_arguments(call, 1..=usize::MAX)?;
        let value = self.atomic_value_type(family, operation, call.arguments[0])?;
        let (parameters, result) = self.atomic_signature(family, operation, value);
        let count = 1 + parameters.len();
        // GCC lets a `__sync` call list variables to protect. They are not evaluated.
        self.count_arguments(call, count..=if family == AtomicFamily::Sync { usize::MAX } else { count })?;
        call.arguments.truncate(count);
        for (argument, parameter) in call.arguments[1..].iter_mut().zip(parameters) {
            *argument = self.build().convert_as_if_assigned(*argument, parameter, Purpose::Argument);
        }
        Some(result)
    }

    /// The type of the value in the object that the first argument points to.
    fn atomic_value_type(&mut self, family: AtomicFamily, operation: AtomicOperation, pointer: ExprId) -> Option<Type> {
        let ty = self.require(pointer, "a pointer", Types::is_pointer)?;
        let object = self.unit.types.pointee(ty)?;
        let is_c11 = family == AtomicFamily::C11;
        let wanted =
            if is_c11 { "a pointer to an '_Atomic' type" } else { "a pointer to a type that is not '_Atomic'" };
        self.require(pointer, wanted, |types, _| types.is_atomic(object) == is_c11)?;
        if operation != AtomicOperation::Load {
            self.require(pointer, "a pointer to something that is not 'const'", |_, _| !object.is_const())?;
        }
        let types = &self.unit.types;
        let value = types.unqualified(types.without_atomic(object));
        let is_integer = types.is_integer(value);
        let is_float = types.is_float(value) && types.size_of(value) <= 8;
        let is_integer_or_pointer = is_integer || types.is_pointer(value);
        let (is_allowed, wanted) = match (family, operation) {
            _ if matches!(types.kind(value), TypeKind::BitInt { .. }) => (false, "something other than a '_BitInt'"),
            (AtomicFamily::Sync, _) => (is_integer_or_pointer, "an integer or a pointer"),
            (_, AtomicOperation::Update { operator: UpdateOperator::Add | UpdateOperator::Subtract, .. }) => {
                let can_step = !is_c11 || types.pointee(value).is_none_or(|element| types.is_complete(element));
                (is_integer_or_pointer && can_step || is_float, "a number, or a pointer to a complete type")
            }
            (_, AtomicOperation::Update { operator: UpdateOperator::Max | UpdateOperator::Min, .. }) => {
                (is_integer || is_float, "a number")
            }
            (_, AtomicOperation::Update { .. }) => (is_integer, "an integer"),
            (AtomicFamily::Gnu, _) => (is_integer_or_pointer, "an integer or a pointer"),
            _ => (
                types.is_complete(value) && types.size_of(value) > 0 && !types.is_function(value),
                "an object with a size",
            ),
        };
        self.require(pointer, &format!("a pointer to {wanted}"), |_, _| is_allowed)?;
        Some(value)
    }

    /// The parameters after the first, and the result.
    fn atomic_signature(&mut self, family: AtomicFamily, operation: AtomicOperation, value: Type) -> (Vec<Type>, Type) {
        use AtomicOperation::*;
        const ORDER: Type = Type::INT;
        let types = &mut self.unit.types;
        let address = types.pointer_to(value);
        let constant = types.qualified(value, Qualifiers::CONST);
        let by_address = family == AtomicFamily::GnuByAddress;
        let operand = if by_address { types.pointer_to(constant) } else { value };
        match operation {
            Release => (vec![], Type::VOID),
            CompareAndSwap { gives_old_value } => {
                (vec![value, value], if gives_old_value { value } else { Type::BOOL })
            }
            _ if family == AtomicFamily::Sync => (vec![value], value),
            Initialize => (vec![value], Type::VOID),
            Load if by_address => (vec![address, ORDER], Type::VOID),
            Load => (vec![ORDER], value),
            Store => (vec![operand, ORDER], Type::VOID),
            Exchange if by_address => (vec![operand, address, ORDER], Type::VOID),
            Update { .. } if types.is_pointer(value) => (vec![types.pointer_difference_type(), ORDER], value),
            Exchange | Update { .. } => (vec![value, ORDER], value),
            CompareExchange { is_weak: Some(_) } => (vec![address, operand, ORDER, ORDER], Type::BOOL),
            CompareExchange { is_weak: None } => (vec![address, operand, Type::BOOL, ORDER, ORDER], Type::BOOL),
        }
    }
}
