//! Arithmetic, bitwise and comparison operators on real numbers and on vectors.

use crate::ir::{self, BinaryOperator as Opcode, FastMath, Value};
use crate::lower::emit::arithmetic::Operand;
use crate::lower::function::FunctionLowering;
use crate::lower::reason::Reason;
use crate::options::Contraction;
use crate::preprocess::FpContract;
use crate::sema::tree::{BinaryOperator, ExprId, ExprKind, UnaryOperator};
use crate::sema::types::{FloatKind, Type, TypeKind};

impl FunctionLowering<'_, '_> {
    pub fn binary(&mut self, expr: ExprId, operator: BinaryOperator, left: ExprId, right: ExprId) -> Value {
        let unit = self.unit;
        let ty = self.unit[expr].ty;
        if self.has_excess_precision(ty) && !operator.is_comparison() {
            let value = self.with_excess_precision(expr);
            return self.round_excess_precision(value, ty);
        }
        if self.types.is_complex(unit[left].ty) || self.types.is_complex(unit[right].ty) {
            let truth = self.complex_equality(operator, left, right);
            return self.truth_as_integer(truth, ty, "conv");
        }
        let early_right = self.reverses_evaluation().then(|| self.scalar(right));
        let operands = [
            Operand { value: self.scalar(left), ty: unit[left].ty },
            Operand { value: early_right.unwrap_or_else(|| self.scalar(right)), ty: unit[right].ty },
        ];
        if operator.is_comparison() {
            let truth = self
                .with_contraction(expr, operands[0].ty, |this, _| this.arithmetic().compare(operator, operands, "cmp"));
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
                this.arithmetic().float(operator, left.value, right.value, may_fuse)
            });
        }
        if self.traps_overflow(left.ty)
            && let Some(result) = self.checked_operation(expr, operator, [left.value, right.value])
        {
            return result;
        }
        self.arithmetic().integer(operator, left.value, right.value, left.ty)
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
        self.combine(expr, BinaryOperator::Subtract, [zero, value].map(|value| Operand { value, ty }))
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
        self.arithmetic().compare(operator, [operand, zero], "cmp")
    }
}

/// Floating point.
impl FunctionLowering<'_, '_> {
    #[cold]
    pub fn enter_float_environment(&mut self, expr: ExprId) {
        let access = self.definition.float_mode(expr).has_environment_access;
        self.module.ir.float_environment = Some(self.input.dialect.float_environment(access));
    }

    /// Runs `lower` under the contraction rule that holds at `expr`. It is told whether to make `llvm.fmuladd`.
    #[inline]
    pub fn with_contraction<T>(&mut self, expr: ExprId, ty: Type, lower: impl FnOnce(&mut Self, bool) -> T) -> T {
        if self.types.is_integer(ty) {
            return lower(self, false);
        }
        let contraction = match self.definition.float_mode(expr).contraction {
            FpContract::Default => self.input.options.contraction,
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

    /// Whether arithmetic on `ty` is done in `float` and rounded only at the end of the expression.
    #[inline]
    pub fn has_excess_precision(&self, ty: Type) -> bool {
        match self.types.kind(self.types.lane_type(ty)) {
            TypeKind::Float(FloatKind::BFloat16) => {
                !self.input.target.enabled_features().any(|name| matches!(name, "bf16" | "avx10.2" | "avx10.2-256"))
            }
            TypeKind::Float(FloatKind::Float16) => {
                !self.input.target_rules().has_half_arithmetic() && !self.input.target.has_feature("avx512fp16")
            }
            _ => false,
        }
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
        let narrow = ir.type_of(value);
        let ty = ir.types.with_shape_of(narrow, ir::Type::FLOAT);
        ir.float_cast(value, ty, name)
    }

    pub fn round_excess_precision(&mut self, value: Value, ty: Type) -> Value {
        let ty = self.value_type(ty);
        self.because(Reason::ExcessPrecision).float_cast(value, ty, "unpromotion")
    }
}
