//! Checks calls to the builtins that work on vectors of any type.

use super::call::{BuiltinChecker, Call};
use super::{LaneOperation, Vector};
use crate::ir::Intrinsic;
use crate::sema::Purpose;
use crate::sema::types::{Type, TypeKind, Types};
use crate::version::Difference;

impl LaneOperation {
    /// The intrinsic for `ty`, which is a vector or a single number.
    pub fn intrinsic(self, types: &Types, ty: Type) -> Option<Intrinsic> {
        let lane = if types.is_vector(ty) { types.lane_type(ty) } else { ty };
        match types.kind(lane) {
            TypeKind::Float(_) => self.float,
            TypeKind::Integer(_) | TypeKind::BitInt { .. } if types.is_signed(lane) => self.signed,
            TypeKind::Integer(_) | TypeKind::BitInt { .. } => self.unsigned,
            _ => None,
        }
    }

    fn lanes_in_words(self) -> &'static str {
        match (self.signed, self.unsigned, self.float) {
            (None, ..) => "floating-point numbers",
            (.., None) => "integers",
            (_, None, _) => "signed integers or floating-point numbers",
            _ => "real numbers",
        }
    }
}

impl BuiltinChecker<'_, '_> {
    /// Returns the type of the call, or `None` after an error.
    pub(super) fn vector_call(&mut self, builtin: Vector, call: &mut Call) -> Option<Type> {
        match builtin {
            Vector::Elementwise { operation, operands } => self.elementwise_call(operation, operands.into(), call),
            Vector::CountZeros(_) => {
                let counts = Some(Intrinsic::Ctlz);
                let on_integers = LaneOperation { signed: counts, unsigned: counts, float: None };
                self.elementwise_call(on_integers, call.arguments.len().clamp(1, 2), call)
            }
            Vector::Reduce(operation) => {
                self.count_arguments(call, 1..=1)?;
                let wanted = format!("a vector of {}", operation.lanes_in_words());
                let vector = self.require(call.arguments[0], &wanted, |types, ty| {
                    types.is_vector(ty) && operation.intrinsic(types, ty).is_some()
                })?;
                Some(self.unit.types.lane_type(vector))
            }
            Vector::NontemporalLoad => {
                self.count_arguments(call, 1..=1)?;
                self.nontemporal_type(call)
            }
            Vector::NontemporalStore => {
                self.count_arguments(call, 2..=2)?;
                let ty = self.nontemporal_type(call)?;
                let value = self.build().convert_as_if_assigned(call.arguments[0], ty, Purpose::Argument);
                call.arguments[0] = self.unit.checked(value)?;
                Some(Type::VOID)
            }
            Vector::AnyValue => {
                self.count_arguments(call, 1..=1)?;
                self.require(call.arguments[0], "a real number or a vector", |types, ty| {
                    matches!(types.kind(ty), TypeKind::Integer(_) | TypeKind::Float(_) | TypeKind::Vector { .. })
                })
            }
        }
    }

    fn elementwise_call(&mut self, operation: LaneOperation, count: usize, call: &mut Call) -> Option<Type> {
        self.count_arguments(call, count..=count)?;
        let converts = !self.unit.types.target.clang.has(Difference::UnbalancedElementwise);
        for argument in call.arguments.iter_mut().filter(|_| converts) {
            *argument = self.build().promote(*argument);
        }
        if converts
            && let [left, right] = &mut call.arguments[..]
            && [*left, *right].iter().all(|&operand| self.unit.types.is_real(self.unit.type_of(operand)))
        {
            (*left, *right, _) = self.build().balance(*left, *right);
        }
        let wanted = format!("of a type that holds {}", operation.lanes_in_words());
        let first = self.require(call.arguments[0], &wanted, |types, ty| operation.intrinsic(types, ty).is_some())?;
        for &other in &call.arguments[1..] {
            self.require(other, "of the same type as the first", |types, ty| types.is_same_unqualified(ty, first))?;
        }
        Some(first)
    }

    /// The type that the last argument points to.
    fn nontemporal_type(&mut self, call: &Call) -> Option<Type> {
        let pointer =
            self.require(*call.arguments.last()?, "a pointer to a number, a pointer or a vector", |types, ty| {
                types.pointee(ty).is_some_and(|ty| types.is_real(ty) || types.is_pointer(ty) || types.is_vector(ty))
            })?;
        Some(self.unit.types.unqualified(self.unit.types.pointee(pointer)?))
    }
}
