//! Arithmetic on complex numbers whose parts have been evaluated (C17 G.5).

use super::{Address, Emitter};
use crate::ir::{BinaryOperator as Opcode, BlockId, FloatPredicate, IntegerFlags, Value};
use crate::lower::reason::Reason;
use crate::sema::tree::UnaryOperator;

/// The real and the imaginary part.
pub type Complex = [Value; 2];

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

/// The operands `a + bi` and `c + di` of a binary operator.
#[derive(Clone, Copy)]
pub struct Operands {
    pub left: Complex,
    pub right: Complex,
    /// A floating operand that is real has no imaginary part, not even a zero, so that part is left out of the result.
    pub left_is_real: bool,
    pub right_is_real: bool,
    /// For integer parts.
    pub is_signed: bool,
}

impl Operands {
    pub fn add(self, ir: &mut Emitter) -> Complex {
        let Operands { left: [a, b], right: [c, d], .. } = self;
        let add = self.opcodes(ir).add;
        let real = ir.binary(add, a, c, "add.r");
        match (self.left_is_real, self.right_is_real) {
            (true, _) => [real, d],
            (_, true) => [real, b],
            _ => [real, ir.binary(add, b, d, "add.i")],
        }
    }

    pub fn subtract(self, ir: &mut Emitter) -> Complex {
        let Operands { left: [a, b], right: [c, d], .. } = self;
        let subtract = self.opcodes(ir).subtract;
        let real = ir.binary(subtract, a, c, "sub.r");
        match (self.left_is_real, self.right_is_real) {
            (true, _) => [real, ir.float_negate(d, "sub.i")],
            (_, true) => [real, b],
            _ => [real, ir.binary(subtract, b, d, "sub.i")],
        }
    }

    /// The textbook product, which is NaN for some infinite operands.
    pub fn multiply(self, ir: &mut Emitter) -> Complex {
        let Operands { left: [a, b], right: [c, d], .. } = self;
        if !is_float(ir, a) {
            integer_product(ir, self.left, self.right)
        } else if self.left_is_real {
            [ir.binary(Opcode::FMul, a, c, "mul.rl"), ir.binary(Opcode::FMul, a, d, "mul.ir")]
        } else if self.right_is_real {
            [ir.binary(Opcode::FMul, a, c, "mul.rl"), ir.binary(Opcode::FMul, b, c, "mul.il")]
        } else {
            float_product(ir, self.left, self.right)
        }
    }

    /// The textbook quotient, which can overflow on the way.
    pub fn divide(self, ir: &mut Emitter) -> Complex {
        if self.right_is_real {
            return self.left.map(|part| ir.binary(Opcode::FDiv, part, self.right[0], ""));
        }
        let opcodes = self.opcodes(ir);
        quotient(ir, opcodes, self.left, self.right)
    }

    fn opcodes(self, ir: &Emitter) -> Opcodes {
        if is_float(ir, self.left[0]) {
            FLOAT
        } else if self.is_signed {
            SIGNED
        } else {
            UNSIGNED
        }
    }
}

/// `+`, `-`, or GNU's `~`, which conjugates.
pub fn unary(ir: &mut Emitter, operator: UnaryOperator, [real, imaginary]: Complex) -> Complex {
    ir.because(Reason::ComplexArithmetic);
    match operator {
        UnaryOperator::Negate => [negate(ir, real, "neg.r"), negate(ir, imaginary, "neg.i")],
        UnaryOperator::Complement => [real, negate(ir, imaginary, "conj.i")],
        _ => [real, imaginary],
    }
}

/// Adds or subtracts one.
pub fn step(ir: &mut Emitter, [real, imaginary]: Complex, is_increment: bool) -> Complex {
    let (amount, name) = if is_increment { (1, "inc") } else { (-1, "dec") };
    let ty = ir.type_of(real);
    let (opcode, amount) = if is_float(ir, real) {
        (Opcode::FAdd, ir.float(ty, amount.into()))
    } else {
        (Opcode::Add, ir.integer(ty, amount.into()))
    };
    [ir.because(Reason::ComplexArithmetic).binary(opcode, real, amount.into(), name), imaginary]
}

/// The address of the real (0) or the imaginary (1) part.
pub fn part_address(ir: &mut Emitter, whole: Address, index: usize) -> Address {
    let name = ir.name_after(whole.pointer, [".realp", ".imagp"][index]);
    ir.with_reason(Reason::ComplexPart, |ir| ir.field_address(whole, index as u32, &name))
}

/// Returns the block that holds the test.
pub fn continue_if_nan(ir: &mut Emitter, value: Value, name: &str, otherwise: BlockId) -> BlockId {
    let test = ir.open_block();
    let next = ir.new_block(name);
    let is_nan = ir.float_compare(FloatPredicate::Uno, value, value, "isnan_cmp");
    let branch = ir.conditional_branch(is_nan, next, otherwise);
    ir.mark_likely(branch, false);
    ir.start_block(next);
    test
}

fn is_float(ir: &Emitter, part: Value) -> bool {
    ir.types.is_float(ir.type_of(part))
}

fn negate(ir: &mut Emitter, part: Value, name: &str) -> Value {
    if is_float(ir, part) { ir.float_negate(part, name) } else { ir.negate(IntegerFlags::empty(), part, name) }
}

fn float_product(ir: &mut Emitter, [a, b]: Complex, [c, d]: Complex) -> Complex {
    let factors = [(a, c, "mul_ac"), (b, d, "mul_bd"), (a, d, "mul_ad"), (b, c, "mul_bc")];
    let [ac, bd, ad, bc] = factors.map(|(left, right, name)| ir.binary(Opcode::FMul, left, right, name));
    [ir.binary(Opcode::FSub, ac, bd, "mul_r"), ir.binary(Opcode::FAdd, ad, bc, "mul_i")]
}

fn integer_product(ir: &mut Emitter, [a, b]: Complex, [c, d]: Complex) -> Complex {
    let ac = ir.binary(Opcode::Mul, a, c, "mul.rl");
    let bd = ir.binary(Opcode::Mul, b, d, "mul.rr");
    let real = ir.binary(Opcode::Sub, ac, bd, "mul.r");
    let bc = ir.binary(Opcode::Mul, b, c, "mul.il");
    let ad = ir.binary(Opcode::Mul, a, d, "mul.ir");
    [real, ir.binary(Opcode::Add, bc, ad, "mul.i")]
}

/// `(a + bi) / (c + di)` is `((ac + bd) + (bc - ad)i) / (cc + dd)`.
fn quotient(ir: &mut Emitter, opcodes: Opcodes, [a, b]: Complex, [c, d]: Complex) -> Complex {
    let terms = [(opcodes.add, [a, c], [b, d]), (opcodes.add, [c, c], [d, d]), (opcodes.subtract, [b, c], [a, d])];
    let [real, divisor, imaginary] = terms.map(|(opcode, first, second)| {
        let [first, second] = [first, second].map(|[left, right]| ir.binary(opcodes.multiply, left, right, ""));
        ir.binary(opcode, first, second, "")
    });
    [real, imaginary].map(|part| ir.binary(opcodes.divide, part, divisor, ""))
}
