//! Lowers the math functions that LLVM has intrinsics for, and the macros of `math.h` that classify a value.

use super::BuiltinCall;
use crate::ir::{
    self, AttributeListId, BinaryOperator, CastOperator, FloatPredicate, IntegerPredicate, Intrinsic, MemoryEffects,
    Value,
};
use crate::lower::emit::{Address, Emitter};
use crate::lower::function::{LValue, RValue};
use crate::sema::builtins::{Classify, Math, QuietComparison};
use crate::sema::tree::ExprId;
use crate::sema::types::Type;
use crate::support::float::Float;
use crate::version::Difference;

impl BuiltinCall<'_, '_, '_> {
    /// `None` when the library must do it, above all to set `errno`.
    pub(super) fn math_builtin(&mut self, math: Math) -> Option<RValue> {
        let arguments = self.arguments;
        Some(match math {
            Math::SplitExponent => RValue::Scalar(self.split_exponent()),
            Math::SplitFraction => RValue::Scalar(self.split_fraction()?),
            Math::Intrinsic(Intrinsic::Atan2) if !self.ir().clang.has(Difference::Atan2Intrinsic) => return None,
            _ if !self.builtin.is_const()
                && (!self.builtin.may_set_errno() || self.function.input.options.math_errno) =>
            {
                return None;
            }
            Math::Infinity | Math::Nan { .. } => return None,
            Math::Intrinsic(intrinsic) => {
                let operands = self.all_arguments();
                RValue::Scalar(self.ir().uniform_intrinsic(intrinsic, &operands))
            }
            Math::ToInteger(intrinsic) => {
                let result = self.function.value_type(self.result);
                let operand = self.argument(0);
                RValue::Scalar(self.ir().call_intrinsic(intrinsic, result, &[operand], ""))
            }
            Math::WithExponent(intrinsic) => {
                let result = self.function.value_type(self.result);
                let operands = self.first_arguments::<2>();
                RValue::Scalar(self.ir().call_intrinsic(intrinsic, result, &operands, ""))
            }
            Math::Remainder => {
                let [left, right] = self.first_arguments();
                let ir = self.ir();
                let is_unnamed =
                    ir.float_environment.is_some() && ir.clang.has(Difference::UnnamedConstrainedRemainder);
                RValue::Scalar(ir.binary(BinaryOperator::FRem, left, right, if is_unnamed { "" } else { "fmod" }))
            }
            Math::MakeComplex => RValue::Complex(self.first_arguments()),
            Math::Conjugate => {
                let [real, imaginary] = self.function.complex(arguments[0]);
                RValue::Complex([real, self.ir().float_negate(imaginary, "neg")])
            }
            Math::RealPart => RValue::Scalar(self.function.complex(arguments[0])[0]),
            Math::ImaginaryPart => RValue::Scalar(self.function.complex(arguments[0])[1]),
        })
    }

    fn split_exponent(&mut self) -> Value {
        let [operand, pointer] = self.first_arguments();
        let ir = self.ir();
        let parts = [ir.type_of(operand), ir::Type::I32];
        let pair_type = ir.types.literal_struct(&parts, false);
        let pair = ir.call_intrinsic(Intrinsic::Frexp, pair_type, &[operand], "");
        let exponent = ir.extract_value(pair, 1, "");
        let address = Address::new(pointer, ir::Type::I32, self.function.align_of(Type::INT));
        self.function.store_scalar(exponent, LValue::new(address, Type::INT));
        self.ir().extract_value(pair, 0, "")
    }

    fn split_fraction(&mut self) -> Option<Value> {
        // The interpreter's library checks the pointer.
        let ir = self.ir();
        if !ir.clang.has(Difference::ModfIntrinsic) || ir.float_environment.is_some() || ir.keeps_facts {
            return None;
        }
        let operand = self.argument(0);
        let whole_part = self.function.pointee(self.arguments[1]).address;
        let ir = self.ir();
        let parts = [ir.type_of(operand); 2];
        let pair_type = ir.types.literal_struct(&parts, false);
        let pair = ir.call_intrinsic(Intrinsic::Modf, pair_type, &[operand], "");
        let [fraction, whole] = [0, 1].map(|index| ir.extract_value(pair, index, ""));
        self.function.store_scalar(whole, LValue::new(whole_part, self.result));
        Some(fraction)
    }

    pub(super) fn classification(&mut self, question: Classify) -> Value {
        let arguments = self.arguments;
        let answer = match question {
            Classify::Choose => return self.choose_by_class(),
            Classify::InfinitySign => return self.infinity_sign(arguments[0]),
            Classify::Is(classes) => self.is_of_class(arguments[0], classes.bits().into()),
            Classify::IsAnyOf => self.is_of_class(arguments[0], self.constant_argument(arguments[1])),
            Classify::SignBit => {
                let operand = self.argument(0);
                sign_bit(self.ir(), operand)
            }
            Classify::Compare(comparison) => {
                let [left, right] = self.first_arguments();
                self.ir().float_compare(predicate(comparison), left, right, "cmp")
            }
        };
        self.ir().cast(CastOperator::ZExt, answer, ir::Type::I32, "")
    }

    fn is_of_class(&mut self, operand: ExprId, classes: i128) -> Value {
        let operands = [self.function.scalar(operand), self.ir().integer_value(ir::Type::I32, classes)];
        self.ir().call_intrinsic(Intrinsic::IsFpClass, ir::Type::I1, &operands, "")
    }

    fn infinity_sign(&mut self, operand: ExprId) -> Value {
        let operand = self.function.scalar(operand);
        let (_, is_infinite) = magnitude_and_is_infinite(self.ir(), operand);
        let is_negative = sign_bit(self.ir(), operand);
        let [minus_one, zero, one] = [-1, 0, 1].map(|value| self.ir().integer_value(ir::Type::I32, value));
        let sign = self.ir().select(is_negative, minus_one, one, "");
        self.ir().select(is_infinite, sign, zero, "")
    }

    /// `__builtin_fpclassify(nan, infinite, normal, subnormal, zero, operand)` tests for one class after another.
    fn choose_by_class(&mut self) -> Value {
        let operand = self.argument(5);
        let ty = self.ir().type_of(operand);
        let start = self.ir().position;
        let end = self.ir().appended_block("fpclassify_end");
        self.ir().position_at_end(end);
        let result = self.ir().phi(ir::Type::I32, &[], "fpclassify_result");
        self.ir().position = start;
        let answer_if = |this: &mut Self, condition, answer, otherwise| {
            let answer = this.function.scalar(answer);
            let next = this.ir().appended_block(otherwise);
            add_incoming_from_here(this.ir(), result, answer);
            this.ir().conditional_branch(condition, end, next);
            this.ir().position_at_end(next);
        };

        let zero = self.ir().zero(ty).into();
        let is_zero = self.ir().float_compare(FloatPredicate::Oeq, operand, zero, "iszero");
        answer_if(self, is_zero, self.arguments[4], "fpclassify_not_zero");
        let is_nan = self.ir().float_compare(FloatPredicate::Uno, operand, operand, "cmp");
        answer_if(self, is_nan, self.arguments[0], "fpclassify_not_nan");
        let (magnitude, is_infinite) = magnitude_and_is_infinite(self.ir(), operand);
        answer_if(self, is_infinite, self.arguments[1], "fpclassify_not_inf");

        let smallest = self.ir().types.float_format(ty).map_or(0, |format| Float::smallest_normal(format).bits);
        let smallest = self.ir().float_from_bits(ty, smallest).into();
        let is_normal = self.ir().float_compare(FloatPredicate::Uge, magnitude, smallest, "isnormal");
        let normal = self.argument(2);
        let subnormal = self.argument(3);
        let answer = self.ir().select(is_normal, normal, subnormal, "");
        add_incoming_from_here(self.ir(), result, answer);
        self.ir().branch(end);
        self.ir().position_at_end(end);
        result
    }
}

fn predicate(comparison: QuietComparison) -> FloatPredicate {
    match comparison {
        QuietComparison::Greater => FloatPredicate::Ogt,
        QuietComparison::GreaterEqual => FloatPredicate::Oge,
        QuietComparison::Less => FloatPredicate::Olt,
        QuietComparison::LessEqual => FloatPredicate::Ole,
        QuietComparison::LessGreater => FloatPredicate::One,
        QuietComparison::Unordered => FloatPredicate::Uno,
    }
}

fn sign_bit(ir: &mut Emitter, operand: Value) -> Value {
    let width = ir.types.bits(ir.type_of(operand)) as u32;
    let integer = ir.types.integer(width);
    let bits = ir.cast(CastOperator::BitCast, operand, integer, "");
    ir.compare_with_zero(IntegerPredicate::Slt, bits, "")
}

fn magnitude_and_is_infinite(ir: &mut Emitter, operand: Value) -> (Value, Value) {
    let magnitude = ir.uniform_intrinsic(Intrinsic::Fabs, &[operand]);
    let pure = ir.attributes.change_function(AttributeListId::EMPTY, |set| set.memory = Some(MemoryEffects::None));
    ir.set_call_attributes(magnitude, pure);
    let ty = ir.type_of(operand);
    let infinity = ir.float(ty, f64::INFINITY).into();
    (magnitude, ir.float_compare(FloatPredicate::Oeq, magnitude, infinity, "isinf"))
}

fn add_incoming_from_here(ir: &mut Emitter, phi: Value, value: Value) {
    let block = ir.open_block();
    ir.add_incoming(phi, value, block);
}
