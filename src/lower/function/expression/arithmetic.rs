//! Arithmetic, bitwise and comparison operators on real numbers and on vectors.

use crate::ir::{
    self, BinaryOperator as Opcode, FastMath, FloatPredicate, IntegerFlags, IntegerPredicate, Intrinsic, Operation,
    Value,
};
use crate::lower::function::FunctionLowering;
use crate::lower::reason::Reason;
use crate::options::Contraction;
use crate::preprocess::FpContract;
use crate::sema::tree::{BinaryOperator, ExprId, ExprKind, UnaryOperator};
use crate::sema::types::{FloatKind, Type, TypeKind};

/// An operand that has been evaluated.
#[derive(Clone, Copy)]
pub struct Operand {
    pub value: Value,
    pub ty: Type,
}

impl FunctionLowering<'_, '_> {
    pub fn binary(&mut self, expr: ExprId, operator: BinaryOperator, left: ExprId, right: ExprId) -> Value {
        let (unit, ty) = (self.unit, self.unit[expr].ty);
        if self.has_excess_precision(ty) && !operator.is_comparison() {
            let value = self.with_excess_precision(expr);
            return self.round_excess_precision(value, ty);
        }
        if self.types.is_complex(unit[left].ty) || self.types.is_complex(unit[right].ty) {
            let truth = self.complex_equality(operator, left, right);
            return self.truth_as_integer(truth, ty, "conv");
        }
        let operands = [left, right].map(|operand| Operand { value: self.scalar(operand), ty: unit[operand].ty });
        if operator.is_comparison() {
            let truth = self.with_contraction(expr, operands[0].ty, |this, _| this.compare(operator, operands, "cmp"));
            return self.truth_as_integer(truth, ty, "conv");
        }
        self.combine(expr, operator, operands)
    }

    /// Applies an operator that is no comparison.
    pub fn combine(&mut self, expr: ExprId, operator: BinaryOperator, [left, right]: [Operand; 2]) -> Value {
        let types = self.types;
        if types.is_pointer(left.ty) || types.is_pointer(right.ty) {
            return self.pointer_arithmetic(expr, operator == BinaryOperator::Subtract, [left, right]);
        }
        if types.is_float(types.lane_type(left.ty)) {
            return self.with_contraction(expr, left.ty, |this, may_fuse| {
                this.float_arithmetic(operator, left.value, right.value, may_fuse)
            });
        }
        self.integer_arithmetic(operator, left.value, right.value, left.ty)
    }

    /// Unary `+` and `-`.
    pub fn sign(&mut self, expr: ExprId, operator: UnaryOperator, operand: ExprId) -> Value {
        let ty = self.unit[expr].ty;
        if self.has_excess_precision(ty) {
            let value = self.with_excess_precision(expr);
            return self.round_excess_precision(value, ty);
        }
        let value = self.scalar(operand);
        if operator == UnaryOperator::Plus {
            return value;
        }
        if self.types.is_float(self.types.lane_type(ty)) {
            return self.with_contraction(expr, ty, |this, _| {
                this.because(Reason::FloatArithmetic).float_negate(value, "fneg")
            });
        }
        let zero = self.zero(ty);
        self.integer_arithmetic(BinaryOperator::Subtract, zero, value, ty)
    }

    /// Whether signed overflow, and so pointer overflow, may be assumed not to happen.
    pub fn overflow_is_undefined(&self) -> bool {
        !self.module.dialect.wrapping_overflow
    }

    /// An addition, subtraction or multiplication, which is `nsw` if `is_signed` and overflow is undefined.
    pub fn overflowing(&mut self, opcode: Opcode, is_signed: bool, operands: [Value; 2], name: &str) -> Value {
        let (reason, flags) = match is_signed && self.overflow_is_undefined() {
            true => (Reason::SignedArithmetic, IntegerFlags::NO_SIGNED_WRAP),
            false => (Reason::WrappingArithmetic, IntegerFlags::empty()),
        };
        self.because(reason).binary_with(opcode, flags, operands[0], operands[1], name)
    }

    fn integer_arithmetic(&mut self, operator: BinaryOperator, left: Value, mut right: Value, ty: Type) -> Value {
        use BinaryOperator::*;
        let is_signed = self.types.is_signed(ty);
        let can_overflow = is_signed && !self.types.is_vector(ty);
        if operator.is_shift() {
            let width = self.type_of(left);
            right = self.because(Reason::ShiftWidth).integer_cast(right, width, false, "sh_prom");
        }
        let by_sign = |signed, unsigned| match is_signed {
            true => (Reason::SignedOperands, signed),
            false => (Reason::UnsignedOperands, unsigned),
        };
        let ((reason, opcode), name) = match operator {
            Add => return self.overflowing(Opcode::Add, can_overflow, [left, right], "add"),
            Subtract => return self.overflowing(Opcode::Sub, can_overflow, [left, right], "sub"),
            Multiply => return self.overflowing(Opcode::Mul, can_overflow, [left, right], "mul"),
            Divide => (by_sign(Opcode::SDiv, Opcode::UDiv), "div"),
            Remainder => (by_sign(Opcode::SRem, Opcode::URem), "rem"),
            ShiftRight => (by_sign(Opcode::AShr, Opcode::LShr), "shr"),
            ShiftLeft => ((Reason::Bitwise, Opcode::Shl), "shl"),
            BitAnd => ((Reason::Bitwise, Opcode::And), "and"),
            BitOr => ((Reason::Bitwise, Opcode::Or), "or"),
            _ => ((Reason::Bitwise, Opcode::Xor), "xor"),
        };
        self.because(reason).binary(opcode, left, right, name)
    }

    pub fn compare(&mut self, operator: BinaryOperator, [left, right]: [Operand; 2], name: &str) -> Value {
        use {BinaryOperator::*, FloatPredicate as Float, IntegerPredicate as Integer};
        let (signed, unsigned, float) = match operator {
            Less => (Integer::Slt, Integer::Ult, Float::Olt),
            Greater => (Integer::Sgt, Integer::Ugt, Float::Ogt),
            LessEqual => (Integer::Sle, Integer::Ule, Float::Ole),
            GreaterEqual => (Integer::Sge, Integer::Uge, Float::Oge),
            Equal => (Integer::Eq, Integer::Eq, Float::Oeq),
            _ => (Integer::Ne, Integer::Ne, Float::Une),
        };
        if self.types.is_float(self.types.lane_type(left.ty)) {
            return self.because(Reason::FloatArithmetic).float_compare(float, left.value, right.value, name);
        }
        let (reason, predicate) = match self.types.is_signed(left.ty) {
            _ if operator.is_equality() => (Reason::Direct, signed),
            true => (Reason::SignedOperands, signed),
            false => (Reason::UnsignedOperands, unsigned),
        };
        self.because(reason).integer_compare(predicate, left.value, right.value, name)
    }
}

/// Vectors have no short circuits.
impl FunctionLowering<'_, '_> {
    pub fn lanewise_logical(&mut self, is_and: bool, left: ExprId, right: ExprId, ty: Type) -> Value {
        let operands = [left, right].map(|operand| Operand { value: self.scalar(operand), ty: self.unit[operand].ty });
        let [left, right] = operands.map(|operand| self.compare_lanes_with_zero(BinaryOperator::NotEqual, operand));
        let truth = self.ir().binary(if is_and { Opcode::And } else { Opcode::Or }, left, right, "");
        self.truth_as_integer(truth, ty, "")
    }

    pub fn lanewise_not(&mut self, operand: ExprId, ty: Type) -> Value {
        let operand = Operand { value: self.scalar(operand), ty: self.unit[operand].ty };
        let truth = self.compare_lanes_with_zero(BinaryOperator::Equal, operand);
        self.truth_as_integer(truth, ty, "")
    }

    fn compare_lanes_with_zero(&mut self, operator: BinaryOperator, operand: Operand) -> Value {
        let zero = Operand { value: self.zero(operand.ty), ..operand };
        self.compare(operator, [operand, zero], "cmp")
    }
}

/// Floating point.
impl FunctionLowering<'_, '_> {
    /// Runs `lower` under the contraction rule that holds at `expr`. It is told whether to make `llvm.fmuladd`.
    #[inline]
    pub fn with_contraction<T>(&mut self, expr: ExprId, ty: Type, lower: impl FnOnce(&mut Self, bool) -> T) -> T {
        if self.types.is_integer(ty) {
            return lower(self, false);
        }
        let contraction = match self.definition.float_mode(expr).contraction {
            FpContract::Default => self.module.options.contraction,
            FpContract::Off => Contraction::Off,
            FpContract::On => Contraction::On,
            FpContract::Fast => Contraction::Fast,
        };
        let outer = self.module.ir.fast_math;
        self.module.ir.fast_math.set(FastMath::CONTRACT, contraction == Contraction::Fast);
        let lowered = lower(self, contraction == Contraction::On);
        self.module.ir.fast_math = outer;
        lowered
    }

    fn float_arithmetic(&mut self, operator: BinaryOperator, left: Value, right: Value, may_fuse: bool) -> Value {
        let (opcode, name) = match operator {
            BinaryOperator::Add => (Opcode::FAdd, "add"),
            BinaryOperator::Subtract => (Opcode::FSub, "sub"),
            BinaryOperator::Multiply => (Opcode::FMul, "mul"),
            _ => (Opcode::FDiv, "div"),
        };
        if may_fuse && matches!(opcode, Opcode::FAdd | Opcode::FSub) {
            let subtracts = opcode == Opcode::FSub;
            if let Some(fused) =
                self.fuse(left, false, right, subtracts).or_else(|| self.fuse(right, subtracts, left, false))
            {
                return fused;
            }
        }
        self.because(Reason::FloatArithmetic).binary(opcode, left, right, name)
    }

    /// Replaces `term`, if it is a product or a negated one that nothing else uses, by one `llvm.fmuladd`.
    fn fuse(&mut self, term: Value, negate_term: bool, mut addend: Value, negate_addend: bool) -> Option<Value> {
        let body = &self.module.ir.body;
        let outermost = term.as_instruction().filter(|&term| body[term].use_count() == 0)?;
        let (product, is_negated) = match body[outermost].operation {
            Operation::FloatNegate { operand } => {
                (operand.as_instruction().filter(|&product| body[product].use_count() == 1)?, true)
            }
            _ => (outermost, false),
        };
        let Operation::Binary { operator: Opcode::FMul, mut left, right, .. } = body[product].operation else {
            return None;
        };
        let ir = self.because(Reason::Contraction);
        if is_negated {
            ir.erase(outermost);
        }
        if negate_term != is_negated {
            left = ir.float_negate(left, "neg");
        }
        if negate_addend {
            addend = ir.float_negate(addend, "neg");
        }
        let ty = ir.type_of(addend);
        let fused = ir.call_intrinsic(Intrinsic::Fmuladd, ty, &[left, right, addend], "");
        ir.erase(product);
        Some(fused)
    }

    /// Whether arithmetic on `ty` is done in `float` and rounded only at the end of the expression.
    #[inline]
    pub fn has_excess_precision(&self, ty: Type) -> bool {
        matches!(self.types.kind(self.types.lane_type(ty)), TypeKind::Float(FloatKind::Float16))
            && !self.module.target_rules().has_half_arithmetic()
    }

    pub fn with_excess_precision(&mut self, expr: ExprId) -> Value {
        let unit = self.unit;
        self.within_expression(expr, |this| match unit[expr].kind {
            ExprKind::Binary { operator, left, right } => {
                let operands =
                    [left, right].map(|side| Operand { value: this.with_excess_precision(side), ty: unit[side].ty });
                this.combine(expr, operator, operands)
            }
            ExprKind::Unary { operator: UnaryOperator::Plus, operand } => this.with_excess_precision(operand),
            ExprKind::Unary { operator: UnaryOperator::Negate, operand } => {
                let value = this.with_excess_precision(operand);
                this.because(Reason::FloatArithmetic).float_negate(value, "fneg")
            }
            _ => {
                let value = this.scalar(expr);
                this.add_excess_precision(value, "ext")
            }
        })
    }

    pub fn add_excess_precision(&mut self, value: Value, name: &str) -> Value {
        let ir = self.because(Reason::ExcessPrecision);
        let ty = ir.module.types.with_shape_of(ir.type_of(value), ir::Type::FLOAT);
        ir.float_cast(value, ty, name)
    }

    pub fn round_excess_precision(&mut self, value: Value, ty: Type) -> Value {
        let ty = self.module.value_type(ty);
        self.because(Reason::ExcessPrecision).float_cast(value, ty, "unpromotion")
    }
}
