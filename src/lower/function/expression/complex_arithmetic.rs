//! The binary operators on complex numbers, with the calls that keep their infinities right (C17 G.5).

use super::complex::Parts;
use crate::ir::{self, BinaryOperator as Opcode, Value};
use crate::lower::emit::arithmetic::Operand;
use crate::lower::emit::complex::Complex;
use crate::lower::emit::complex::{self, Operands};
use crate::lower::function::{FunctionLowering, RValue};
use crate::lower::reason::Reason;
use crate::sema::tree::{BinaryOperator, ExprId};
use crate::sema::types::Type;
use crate::support::float::FloatFormat;

impl FunctionLowering<'_, '_> {
    pub fn complex_arithmetic(
        &mut self,
        expr: ExprId,
        operator: BinaryOperator,
        [left, right]: [Parts; 2],
        ty: Type,
    ) -> Complex {
        let element = self.types.real_type(ty);
        let is_float = self.types.is_float(element);
        let zero = self.zero(element);
        let operands = Operands {
            left: left.map(|part| part.unwrap_or(zero)),
            right: right.map(|part| part.unwrap_or(zero)),
            left_is_real: is_float && left[1].is_none(),
            right_is_real: is_float && right[1].is_none(),
            is_signed: self.types.is_signed(element),
        };
        let has_limited_range =
            self.definition.float_mode(expr).has_limited_complex_range || self.input.options.limited_complex_range;
        let minds_infinities = is_float && !has_limited_range && !operands.right_is_real;
        self.with_contraction(expr, element, |this, _| {
            let ir = this.because(Reason::ComplexArithmetic);
            match operator {
                BinaryOperator::Add => operands.add(ir),
                BinaryOperator::Subtract => operands.subtract(ir),
                BinaryOperator::Multiply if minds_infinities && !operands.left_is_real => {
                    let product = operands.multiply(ir);
                    this.recover_infinities(product, operands, ty)
                }
                BinaryOperator::Multiply => operands.multiply(ir),
                _ if minds_infinities => this.call_complex_routine("div", operands, ty),
                _ => operands.divide(ir),
            }
        })
    }

    /// `==` or `!=`, as an `i1`.
    pub fn complex_equality(&mut self, operator: BinaryOperator, left: ExprId, right: ExprId) -> Value {
        let ty = self.types.real_type(self.unit[left].ty);
        let operands = [left, right].map(|operand| self.complex_operand(operand));
        let zero = self.zero(ty);
        let [real, imaginary] = [(0, "cmp.r"), (1, "cmp.i")].map(|(index, name)| {
            self.arithmetic().compare(
                operator,
                operands.map(|parts| Operand { value: parts[index].unwrap_or(zero), ty }),
                name,
            )
        });
        let (opcode, name) =
            if operator == BinaryOperator::Equal { (Opcode::And, "and.ri") } else { (Opcode::Or, "or.ri") };
        self.because(Reason::ComplexArithmetic).binary(opcode, real, imaginary, name)
    }

    /// If both parts of a product are NaN, an operand may have been infinite, and the runtime library works it out.
    fn recover_infinities(&mut self, product: Complex, operands: Operands, ty: Type) -> Complex {
        self.because(Reason::ComplexInfinity);
        let done = self.ir().new_block("complex_mul_cont");
        let first = complex::continue_if_nan(self.ir(), product[0], "complex_mul_imag_nan", done);
        let second = complex::continue_if_nan(self.ir(), product[1], "complex_mul_libcall", done);
        let recovered = self.call_complex_routine("mul", operands, ty);
        let third = self.module.ir.open_block();
        self.ir().start_block(done);
        [(0, "real_mul_phi"), (1, "imag_mul_phi")].map(|(index, name)| {
            let ty = self.module.ir.type_of(product[index]);
            let incoming = [(product[index], first), (product[index], second), (recovered[index], third)];
            self.because(Reason::ComplexInfinity).phi(ty, &incoming, name)
        })
    }

    /// Calls a routine such as `__muldc3`.
    fn call_complex_routine(&mut self, operation: &str, operands: Operands, ty: Type) -> Complex {
        let element = self.types.real_type(ty);
        let mode = match self.types.float_format(element) {
            Some(FloatFormat::Brain | FloatFormat::Half) => 'h',
            Some(FloatFormat::Single) => 's',
            Some(FloatFormat::X87Extended) => 'x',
            Some(FloatFormat::Quad) => 't',
            Some(FloatFormat::Double) | None => 'd',
        };
        let Operands { left: [a, b], right: [c, d], .. } = operands;
        let arguments = [a, b, c, d].map(|part| (RValue::Scalar(part), element));
        self.call_runtime(&format!("__{operation}{mode}c3"), ty, &arguments, &[ir::Attribute::NoUnwind]).complex()
    }
}
