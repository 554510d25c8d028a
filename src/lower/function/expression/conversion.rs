//! Conversions whose result is a scalar (C17 6.3).

use crate::ir::{self, BinaryOperator, CastOperator, FloatPredicate, IntegerPredicate, Operation, Value};
use crate::lower::emit::complex::Complex;
use crate::lower::function::FunctionLowering;
use crate::lower::reason::Reason;
use crate::sema::tree::{CastKind, ExprId};
use crate::sema::types::{Type, TypeKind};

impl FunctionLowering<'_, '_> {
    pub fn cast(&mut self, kind: CastKind, operand: ExprId, ty: Type) -> Value {
        let from = self.unit[operand].ty;

        match kind {
            CastKind::ArrayDecay => self.first_element(operand).address.pointer,
            CastKind::FunctionDecay => self.lvalue(operand).address.pointer,
            CastKind::NullToPointer => {
                if self.types.kind(from) == TypeKind::NullPointer {
                    self.discard(operand);
                }
                self.zero(ty)
            }
            CastKind::ComplexToReal => self.one_complex_part(operand, 0),
            CastKind::ComplexToBool => self.truth(operand),
            _ => {
                let value = self.scalar(operand);
                self.because(Reason::Conversion);
                self.cast_value(kind, value, from, ty)
            }
        }
    }

    fn cast_value(&mut self, kind: CastKind, value: Value, from: Type, to: Type) -> Value {
        let converted = self.value_type(to);
        match kind {
            CastKind::Load | CastKind::NoOp | CastKind::AtomicToValue | CastKind::ValueToAtomic => value,
            CastKind::Pointer => self.ir().cast(CastOperator::AddrSpaceCast, value, converted, ""),
            CastKind::IntegerToPointer => self.integer_to_pointer(value, from, converted, ""),
            CastKind::PointerToInteger => self.ir().cast(CastOperator::PtrToInt, value, converted, ""),
            CastKind::Bitcast => self.ir().cast(CastOperator::BitCast, value, converted, ""),
            CastKind::Splat => {
                let length = self.module.ir.types.element_count(converted) as u32;
                self.ir().splat(length, value, "splat")
            }
            _ => self.convert_scalar(value, from, to),
        }
    }

    /// Converts a scalar as assignment would, or each lane of a vector.
    pub fn convert_scalar(&mut self, value: Value, from: Type, to: Type) -> Value {
        let types = self.types;
        let from = types.without_atomic(from);
        let to = types.without_atomic(to);
        if types.is_same_unqualified(from, to) {
            return value;
        }
        if types.is_bool(to) {
            return self.with_reason(Reason::TruthTest, |this| this.is_not_zero(value));
        }
        if types.is_storage_half(from) || types.is_storage_half(to) {
            return self.convert_storage_half(value, from, to);
        }
        let source = self.module.ir.type_of(value);
        let target = self.value_type(to);
        let is_float = |ty| types.is_float(types.lane_type(ty));
        let operator = match (is_float(from), is_float(to)) {
            _ if source == target => return value,
            _ if self.module.ir.types.is_pointer(target) => {
                return self.integer_to_pointer(value, from, target, "conv");
            }
            _ if self.module.ir.types.is_pointer(source) => CastOperator::PtrToInt,
            (false, false) => return self.ir().integer_cast(value, target, types.is_signed(from), "conv"),
            (true, true) => return self.ir().float_cast(value, target, "conv"),
            (false, true) if types.is_signed(from) => CastOperator::SIToFP,
            (false, true) => CastOperator::UIToFP,
            (true, false) if types.is_signed(to) => CastOperator::FPToSI,
            (true, false) => CastOperator::FPToUI,
        };
        let value = if is_float(from) { self.ir().unfolded(value) } else { value };
        self.ir().cast(operator, value, target, "conv")
    }

    /// An integer and an `__fp16` meet in `float`.
    #[cold]
    fn convert_storage_half(&mut self, value: Value, from: Type, to: Type) -> Value {
        let target = self.value_type(to);
        if !self.types.is_float(to) {
            let float = self.ir().float_cast(value, ir::Type::FLOAT, "conv");
            return self.convert_scalar(float, Type::FLOAT, to);
        }
        if self.types.is_float(from) {
            let name = if self.types.is_storage_half(to) { "" } else { "conv" };
            return self.ir().float_cast(value, target, name);
        }
        let float = self.convert_scalar(value, from, Type::FLOAT);
        self.ir().float_cast(float, target, "conv")
    }

    /// The imaginary part is dropped, unless the question is whether the number is zero (C17 6.3.1.7).
    pub fn complex_to_scalar(&mut self, parts: Complex, from: Type, to: Type) -> Value {
        let element = self.types.real_type(self.types.without_atomic(from));
        if !self.types.is_bool(to) {
            return self.convert_scalar(parts[0], element, to);
        }
        let [real, imaginary] = parts.map(|part| self.convert_scalar(part, element, to));
        self.because(Reason::TruthTest).binary(BinaryOperator::Or, real, imaginary, "tobool")
    }

    fn integer_to_pointer(&mut self, value: Value, from: Type, to: ir::Type, name: &str) -> Value {
        let size_type = self.module.ir.size_type();
        let is_signed = self.types.is_signed(from);
        let integer = self.ir().integer_cast(value, size_type, is_signed, "conv");
        self.ir().cast(CastOperator::IntToPtr, integer, to, name)
    }

    fn is_not_zero(&mut self, value: Value) -> Value {
        let ir = self.ir();
        let ty = ir.type_of(value);
        // C widens the result of each comparison to `int`. Testing that gives the comparison back.
        if let Some(widening) = value.as_instruction()
            && let Operation::Cast { operator: CastOperator::ZExt, operand } = ir.body[widening].operation
            && ir.type_of(operand) == ir::Type::I1
        {
            let is_shared = self.shared.iter().any(|(_, shared)| shared.as_scalar() == Some(value));
            if self.module.ir.body[widening].use_count() == 0 && !is_shared {
                self.ir().erase(widening);
            }
            return operand;
        }
        if ir.types.is_float(ty) {
            let zero = ir.zero(ty);
            return ir.float_compare(FloatPredicate::Une, value, zero.into(), "tobool");
        }
        ir.compare_with_zero(IntegerPredicate::Ne, value, "tobool")
    }
}
