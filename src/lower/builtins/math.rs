//! Lowers the math functions that LLVM has intrinsics for, and the macros of `math.h` that classify a value.

use super::Call;
use crate::ir::{
    self, AttributeListId, BinaryOperator, CastOperator, FloatPredicate, IntegerPredicate, Intrinsic, MemoryEffects,
    Value,
};
use crate::lower::function::{Address, FunctionLowering, LValue, RValue};
use crate::sema::builtins::{Classify, Math, QuietComparison};
use crate::sema::tree::ExprId;
use crate::sema::types::Type;
use crate::support::float::Float;

impl FunctionLowering<'_, '_> {
    /// `None` when the library must do it, above all to set `errno`.
    pub(super) fn math_builtin(&mut self, math: Math, call: Call) -> Option<RValue> {
        let arguments = call.arguments;
        Some(match math {
            Math::SplitExponent => RValue::Scalar(self.split_exponent(arguments)),
            _ if !call.builtin.is_const() => return None,
            Math::Infinity | Math::Nan { .. } => return None,
            Math::Intrinsic(intrinsic) => {
                let operands: Vec<Value> = arguments.iter().map(|&argument| self.scalar(argument)).collect();
                RValue::Scalar(self.uniform_intrinsic(intrinsic, &operands))
            }
            Math::ToInteger(intrinsic) => {
                let (result, operand) = (self.module.value_type(call.result), self.scalar(arguments[0]));
                let ir = self.ir();
                RValue::Scalar(ir.call_intrinsic(intrinsic, result, &[operand], ""))
            }
            Math::WithExponent(intrinsic) => {
                let (result, operands) = (self.module.value_type(call.result), self.scalars::<2>(arguments));
                RValue::Scalar(self.ir().call_intrinsic(intrinsic, result, &operands, ""))
            }
            Math::Remainder => {
                let [left, right] = self.scalars(arguments);
                RValue::Scalar(self.ir().binary(BinaryOperator::FRem, left, right, "fmod"))
            }
            Math::MakeComplex => RValue::Complex(self.scalars(arguments)),
            Math::Conjugate => {
                let [real, imaginary] = self.complex(arguments[0]);
                RValue::Complex([real, self.ir().float_negate(imaginary, "neg")])
            }
            Math::RealPart => RValue::Scalar(self.complex(arguments[0])[0]),
            Math::ImaginaryPart => RValue::Scalar(self.complex(arguments[0])[1]),
        })
    }

    fn split_exponent(&mut self, arguments: &[ExprId]) -> Value {
        let [operand, pointer] = self.scalars(arguments);
        let ir = self.ir();
        let parts = [ir.type_of(operand), ir::Type::I32];
        let pair_type = ir.types.literal_struct(&parts, false);
        let pair = ir.call_intrinsic(Intrinsic::Frexp, pair_type, &[operand], "");
        let exponent = ir.extract_value(pair, 1, "");
        let address = Address::new(pointer, ir::Type::I32, self.module.align_of(Type::INT));
        self.store_scalar(exponent, LValue::new(address, Type::INT));
        self.ir().extract_value(pair, 0, "")
    }

    pub(super) fn classification(&mut self, question: Classify, call: Call) -> Value {
        let arguments = call.arguments;
        let answer = match question {
            Classify::Choose => return self.choose_by_class(arguments),
            Classify::InfinitySign => return self.infinity_sign(arguments[0]),
            Classify::Is(classes) => self.is_of_class(arguments[0], classes.bits().into()),
            Classify::IsAnyOf => self.is_of_class(arguments[0], self.constant_argument(arguments[1])),
            Classify::SignBit => {
                let operand = self.scalar(arguments[0]);
                self.sign_bit(operand)
            }
            Classify::Compare(comparison) => {
                let [left, right] = self.scalars(arguments);
                self.ir().float_compare(predicate(comparison), left, right, "cmp")
            }
        };
        self.ir().cast(CastOperator::ZExt, answer, ir::Type::I32, "")
    }

    fn is_of_class(&mut self, operand: ExprId, classes: i128) -> Value {
        let operands = [self.scalar(operand), self.integer(ir::Type::I32, classes)];
        let ir = self.ir();
        ir.call_intrinsic(Intrinsic::IsFpClass, ir::Type::I1, &operands, "")
    }

    fn sign_bit(&mut self, operand: Value) -> Value {
        let ir = self.ir();
        let width = ir.types.bits(ir.type_of(operand)) as u32;
        let integer = ir.types.integer(width);
        let bits = ir.cast(CastOperator::BitCast, operand, integer, "");
        ir.compare_with_zero(IntegerPredicate::Slt, bits, "")
    }

    fn infinity_sign(&mut self, operand: ExprId) -> Value {
        let operand = self.scalar(operand);
        let (_, is_infinite) = self.magnitude_and_is_infinite(operand);
        let is_negative = self.sign_bit(operand);
        let [minus_one, zero, one] = [-1, 0, 1].map(|value| self.integer(ir::Type::I32, value));
        let sign = self.ir().select(is_negative, minus_one, one, "");
        self.ir().select(is_infinite, sign, zero, "")
    }

    fn magnitude_and_is_infinite(&mut self, operand: Value) -> (Value, Value) {
        let magnitude = self.uniform_intrinsic(Intrinsic::Fabs, &[operand]);
        let ir = self.ir();
        let pure = ir.attributes.change_function(AttributeListId::EMPTY, |set| set.memory = Some(MemoryEffects::None));
        ir.set_call_attributes(magnitude, pure);
        let ty = ir.type_of(operand);
        let infinity = ir.float(ty, f64::INFINITY).into();
        (magnitude, ir.float_compare(FloatPredicate::Oeq, magnitude, infinity, "isinf"))
    }

    /// `__builtin_fpclassify(nan, infinite, normal, subnormal, zero, operand)` tests for one class after another.
    fn choose_by_class(&mut self, arguments: &[ExprId]) -> Value {
        let operand = self.scalar(arguments[5]);
        let ty = self.ir().type_of(operand);
        let start = self.ir().position;
        let end = self.appended_block("fpclassify_end");
        self.ir().position_at_end(end);
        let result = self.ir().phi(ir::Type::I32, &[], "fpclassify_result");
        self.ir().position = start;
        let answer_if = |this: &mut Self, condition, answer, otherwise| {
            let answer = this.scalar(answer);
            let next = this.appended_block(otherwise);
            this.add_incoming_from_here(result, answer);
            this.ir().conditional_branch(condition, end, next);
            this.ir().position_at_end(next);
        };

        let zero = self.ir().zero(ty).into();
        let is_zero = self.ir().float_compare(FloatPredicate::Oeq, operand, zero, "iszero");
        answer_if(self, is_zero, arguments[4], "fpclassify_not_zero");
        let is_nan = self.ir().float_compare(FloatPredicate::Uno, operand, operand, "cmp");
        answer_if(self, is_nan, arguments[0], "fpclassify_not_nan");
        let (magnitude, is_infinite) = self.magnitude_and_is_infinite(operand);
        answer_if(self, is_infinite, arguments[1], "fpclassify_not_inf");

        let smallest = self.ir().types.float_format(ty).map_or(0, |format| Float::smallest_normal(format).bits);
        let smallest = self.ir().float_from_bits(ty, smallest).into();
        let is_normal = self.ir().float_compare(FloatPredicate::Uge, magnitude, smallest, "isnormal");
        let [normal, subnormal] = self.scalars(&arguments[2..]);
        let answer = self.ir().select(is_normal, normal, subnormal, "");
        self.add_incoming_from_here(result, answer);
        self.ir().branch(end);
        self.ir().position_at_end(end);
        result
    }

    /// A block at the end of the function, wherever the current one is.
    pub(super) fn appended_block(&mut self, name: &str) -> ir::BlockId {
        let block = self.ir().new_block(name);
        self.ir().append_block(block);
        block
    }

    fn add_incoming_from_here(&mut self, phi: Value, value: Value) {
        let block = self.current_block();
        self.ir().add_incoming(phi, value, block);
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
