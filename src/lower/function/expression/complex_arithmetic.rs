//! The binary operators on complex numbers (C17 G.5).

use super::arithmetic::Operand;
use super::complex::Parts;
use crate::ir::{self, AttachmentKind, BinaryOperator as Opcode, BlockId, FloatPredicate, Metadata, Value};
use crate::lower::function::{Complex, FunctionLowering, RValue};
use crate::lower::reason::Reason;
use crate::sema::tree::{BinaryOperator, ExprId};
use crate::sema::types::Type;
use crate::support::float::FloatFormat;

/// The instructions for the parts.
#[derive(Clone, Copy)]
struct Opcodes {
    add: Opcode,
    subtract: Opcode,
    multiply: Opcode,
    divide: Opcode,
}

const FLOAT: Opcodes =
    Opcodes { add: Opcode::FAdd, subtract: Opcode::FSub, multiply: Opcode::FMul, divide: Opcode::FDiv };
const SIGNED: Opcodes =
    Opcodes { add: Opcode::Add, subtract: Opcode::Sub, multiply: Opcode::Mul, divide: Opcode::SDiv };
const UNSIGNED: Opcodes = Opcodes { divide: Opcode::UDiv, ..SIGNED };

/// LLVM's weights for a branch that is almost never taken.
const UNLIKELY: [i128; 2] = [1, (1 << 20) - 1];

impl FunctionLowering<'_, '_> {
    pub fn complex_arithmetic(
        &mut self,
        expr: ExprId,
        operator: BinaryOperator,
        operands: [Parts; 2],
        ty: Type,
    ) -> Complex {
        let element = self.types.real_type(ty);
        let is_float = self.types.is_float(element);
        let opcodes = match self.types.is_signed(element) {
            _ if is_float => FLOAT,
            true => SIGNED,
            false => UNSIGNED,
        };
        let has_limited_range =
            self.definition.float_mode(expr).has_limited_complex_range || self.module.options.fast_math.is_all();
        let needs_care = is_float && !has_limited_range;
        let zero = self.zero(element);
        let [[a, b], [c, d]] = operands.map(|parts| parts.map(|part| part.unwrap_or(zero)));
        let [left_is_real, right_is_real] = operands.map(|[_, imaginary]| is_float && imaginary.is_none());
        self.with_contraction(expr, element, |this, _| {
            let ir = this.because(Reason::ComplexArithmetic);
            match operator {
                BinaryOperator::Add => {
                    let real = ir.binary(opcodes.add, a, c, "add.r");
                    [
                        real,
                        if left_is_real {
                            d
                        } else if right_is_real {
                            b
                        } else {
                            ir.binary(opcodes.add, b, d, "add.i")
                        },
                    ]
                }
                BinaryOperator::Subtract => {
                    let real = ir.binary(opcodes.subtract, a, c, "sub.r");
                    match (left_is_real, right_is_real) {
                        (true, _) => [real, ir.float_negate(d, "sub.i")],
                        (_, true) => [real, b],
                        _ => [real, ir.binary(opcodes.subtract, b, d, "sub.i")],
                    }
                }
                BinaryOperator::Multiply if !is_float => integer_product(ir, [a, b], [c, d]),
                BinaryOperator::Multiply if left_is_real || right_is_real => {
                    let (first, second, name) = if left_is_real { (a, d, "mul.ir") } else { (b, c, "mul.il") };
                    [ir.binary(Opcode::FMul, a, c, "mul.rl"), ir.binary(Opcode::FMul, first, second, name)]
                }
                BinaryOperator::Multiply => {
                    let product = float_product(ir, [a, b], [c, d]);
                    if needs_care { this.recover_infinities(product, [a, b, c, d], ty) } else { product }
                }
                _ if right_is_real => [a, b].map(|part| ir.binary(Opcode::FDiv, part, c, "")),
                _ if needs_care => this.call_complex_routine("div", [a, b, c, d], ty),
                _ => quotient(ir, opcodes, [a, b], [c, d]),
            }
        })
    }

    /// `==` or `!=`, as an `i1`.
    pub fn complex_equality(&mut self, operator: BinaryOperator, left: ExprId, right: ExprId) -> Value {
        let ty = self.types.real_type(self.unit[left].ty);
        let operands = [left, right].map(|operand| self.complex_operand(operand));
        let zero = self.zero(ty);
        let [real, imaginary] = [(0, "cmp.r"), (1, "cmp.i")].map(|(index, name)| {
            self.compare(operator, operands.map(|parts| Operand { value: parts[index].unwrap_or(zero), ty }), name)
        });
        let (opcode, name) =
            if operator == BinaryOperator::Equal { (Opcode::And, "and.ri") } else { (Opcode::Or, "or.ri") };
        self.because(Reason::ComplexArithmetic).binary(opcode, real, imaginary, name)
    }

    /// If both parts of a product are NaN, an operand may have been infinite, and the runtime library works it out.
    fn recover_infinities(&mut self, product: Complex, operands: [Value; 4], ty: Type) -> Complex {
        self.because(Reason::ComplexInfinity);
        let done = self.new_block("complex_mul_cont");
        let first = self.continue_if_nan(product[0], "complex_mul_imag_nan", done);
        let second = self.continue_if_nan(product[1], "complex_mul_libcall", done);
        let (recovered, third) = (self.call_complex_routine("mul", operands, ty), self.current_block());
        self.start_block(done);
        [(0, "real_mul_phi"), (1, "imag_mul_phi")].map(|(index, name)| {
            let (ty, incoming) = (
                self.type_of(product[index]),
                [(product[index], first), (product[index], second), (recovered[index], third)],
            );
            self.because(Reason::ComplexInfinity).phi(ty, &incoming, name)
        })
    }

    /// Returns the block that holds the test.
    fn continue_if_nan(&mut self, value: Value, name: &str, otherwise: BlockId) -> BlockId {
        let (test, next) = (self.current_block(), self.new_block(name));
        let ir = self.ir();
        let is_nan = ir.float_compare(FloatPredicate::Uno, value, value, "isnan_cmp");
        let branch = ir.conditional_branch(is_nan, next, otherwise);
        let [taken, not_taken] = UNLIKELY.map(|weight| Metadata::Constant(ir.integer(ir::Type::I32, weight)));
        let title = ir.metadata.string("branch_weights");
        let weights = ir.metadata.tuple([title, taken, not_taken]);
        ir.attach(branch, AttachmentKind::Profile, weights);
        self.start_block(next);
        test
    }

    /// Calls a routine such as `__muldc3`.
    fn call_complex_routine(&mut self, operation: &str, operands: [Value; 4], ty: Type) -> Complex {
        let element = self.types.real_type(ty);
        let mode = match self.types.float_format(element) {
            Some(FloatFormat::Half) => 'h',
            Some(FloatFormat::Single) => 's',
            Some(FloatFormat::X87Extended) => 'x',
            Some(FloatFormat::Quad) => 't',
            Some(FloatFormat::Double) | None => 'd',
        };
        let arguments = operands.map(|operand| (RValue::Scalar(operand), element));
        self.call_routine(&format!("__{operation}{mode}c3"), ty, &arguments, &[ir::Attribute::NoUnwind]).complex()
    }
}

fn float_product(ir: &mut ir::Builder, [a, b]: Complex, [c, d]: Complex) -> Complex {
    let factors = [(a, c, "mul_ac"), (b, d, "mul_bd"), (a, d, "mul_ad"), (b, c, "mul_bc")];
    let [ac, bd, ad, bc] = factors.map(|(left, right, name)| ir.binary(Opcode::FMul, left, right, name));
    [ir.binary(Opcode::FSub, ac, bd, "mul_r"), ir.binary(Opcode::FAdd, ad, bc, "mul_i")]
}

fn integer_product(ir: &mut ir::Builder, [a, b]: Complex, [c, d]: Complex) -> Complex {
    let (ac, bd) = (ir.binary(Opcode::Mul, a, c, "mul.rl"), ir.binary(Opcode::Mul, b, d, "mul.rr"));
    let real = ir.binary(Opcode::Sub, ac, bd, "mul.r");
    let (bc, ad) = (ir.binary(Opcode::Mul, b, c, "mul.il"), ir.binary(Opcode::Mul, a, d, "mul.ir"));
    [real, ir.binary(Opcode::Add, bc, ad, "mul.i")]
}

/// `(a + bi) / (c + di)` is `((ac + bd) + (bc - ad)i) / (cc + dd)`.
fn quotient(ir: &mut ir::Builder, opcodes: Opcodes, [a, b]: Complex, [c, d]: Complex) -> Complex {
    let terms = [(opcodes.add, [a, c], [b, d]), (opcodes.add, [c, c], [d, d]), (opcodes.subtract, [b, c], [a, d])];
    let [real, divisor, imaginary] = terms.map(|(opcode, first, second)| {
        let [first, second] = [first, second].map(|[left, right]| ir.binary(opcodes.multiply, left, right, ""));
        ir.binary(opcode, first, second, "")
    });
    [real, imaginary].map(|part| ir.binary(opcodes.divide, part, divisor, ""))
}
