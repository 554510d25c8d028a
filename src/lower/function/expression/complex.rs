//! Complex numbers, which are lowered to a pair of values.

use crate::ir::{Access, Value};
use crate::lower::emit::complex::Complex;
use crate::lower::emit::{Address, complex};
use crate::lower::function::{FunctionLowering, LValue, RValue, Slot};
use crate::lower::reason::Reason;
use crate::sema::tree::{BinaryOperator, CastKind, ExprId, ExprKind, UnaryOperator};
use crate::sema::types::Type;

/// The parts of a complex number that were asked for, or that a real operand has.
pub type Parts = [Option<Value>; 2];

impl FunctionLowering<'_, '_> {
    pub fn complex(&mut self, expr: ExprId) -> Complex {
        whole(self.complex_parts(expr, [true; 2]))
    }

    /// The real (0) or the imaginary (1) part.
    pub fn one_complex_part(&mut self, expr: ExprId, index: usize) -> Value {
        self.complex_parts(expr, [index == 0, index == 1])[index].expect("a part that is wanted is computed")
    }

    /// A part that is not `wanted` need not be loaded or converted.
    pub fn complex_parts(&mut self, expr: ExprId, wanted: [bool; 2]) -> Parts {
        let unit = self.unit;
        let ty = self.unit[expr].ty;
        self.evaluating(expr, |this| match unit[expr].kind {
            ExprKind::Cast { kind: CastKind::RealToComplex, operand, .. } => {
                let value = this.scalar(operand);
                this.real_to_complex(value, unit[operand].ty, ty).map(Some)
            }
            ExprKind::Cast { operand, .. } => {
                let parts = this.complex_parts(operand, wanted);
                this.convert_parts(parts, unit[operand].ty, ty)
            }
            ExprKind::Comma { left, right } => {
                this.discard(left);
                this.complex_parts(right, wanted)
            }
            ExprKind::Member { .. } => this.read_complex(expr, wanted),
            _ if unit[expr].is_lvalue => this.read_complex(expr, wanted),
            _ => this.compute_complex(expr).map(Some),
        })
    }

    fn read_complex(&mut self, expr: ExprId, wanted: [bool; 2]) -> Parts {
        if let Some(constant) = self.known_content(expr) {
            return [0, 1].map(|index| Some(self.ir().extract_value(constant, index, "")));
        }
        let object = self.lvalue(expr);
        self.because(Reason::Load);
        self.load_parts(object, wanted)
    }

    fn compute_complex(&mut self, expr: ExprId) -> Complex {
        let unit = self.unit;
        let ty = self.unit[expr].ty;
        let element = self.types.real_type(self.types.without_atomic(ty));
        match unit[expr].kind {
            ExprKind::Imaginary(operand) => [self.zero(element), self.scalar(operand)],
            ExprKind::InitList(elements) if elements.len() == 2 => {
                [0, 1].map(|index| self.scalar(unit[elements][index]))
            }
            ExprKind::Call { .. } => self.call(expr, Slot::IGNORED, false).complex(),
            ExprKind::Binary { .. } | ExprKind::Unary { operator: UnaryOperator::Plus | UnaryOperator::Negate, .. }
                if self.has_excess_precision(element) =>
            {
                whole(self.parts_with_excess_precision(expr)).map(|part| self.round_excess_precision(part, element))
            }
            ExprKind::Unary { operator, operand } => {
                let parts = self.complex(operand);
                complex::unary(self.ir(), operator, parts)
            }
            ExprKind::Binary { operator, left, right } => {
                let operands = [left, right].map(|operand| self.complex_operand(operand));
                self.complex_arithmetic(expr, operator, operands, ty)
            }
            ExprKind::Assign { target, value } => self.in_atom(|this| {
                let parts = this.complex(value);
                let object = this.lvalue(target);
                this.because(Reason::Assignment);
                this.store(RValue::Complex(parts), object);
                parts
            }),
            ExprKind::CompoundAssign { operator, target, value, computation } => {
                self.in_atom(|this| this.complex_compound_assign(expr, operator, target, value, computation).complex())
            }
            ExprKind::IncDec { operand, is_increment, is_prefix } => {
                self.complex_step(operand, is_increment, is_prefix)
            }
            ExprKind::Conditional { condition, then, otherwise } => {
                let arms = self.choose(condition, [then, otherwise], Self::complex);
                let [(first, first_block), (second, second_block)] = arms;
                let real = self.ir().merge([(first[0], first_block), (second[0], second_block)], "cond.r");
                let imaginary = self.ir().merge([(first[1], first_block), (second[1], second_block)], "cond.i");
                [real, imaginary]
            }
            ExprKind::Share { value, body } => self.sharing(value, |this| this.complex(body)),
            ExprKind::Shared(operand) => self.shared_value(operand).complex(),
            ExprKind::Statements(block) => match self.statement_expression(block, ty, Slot::IGNORED) {
                Some(result) => self.load_complex(result),
                None => self.undefined_value(ty).complex(),
            },
            ExprKind::VaArg { list } => self.variadic_argument(expr, list, Slot::IGNORED).complex(),
            _ => [self.zero(element); 2],
        }
    }

    /// An operand of arithmetic. A real one has no imaginary part, not even a zero (C17 G.5).
    pub fn complex_operand(&mut self, expr: ExprId) -> Parts {
        if self.types.is_complex(self.unit[expr].ty) {
            self.complex(expr).map(Some)
        } else {
            [Some(self.scalar(expr)), None]
        }
    }

    /// An operand whose parts are `_Float16`, computed in `float`.
    fn parts_with_excess_precision(&mut self, expr: ExprId) -> Parts {
        match self.unit[expr].kind {
            _ if !self.types.is_complex(self.unit[expr].ty) => [Some(self.with_excess_precision(expr)), None],
            ExprKind::Binary { operator, left, right } => {
                let operands = [left, right].map(|operand| self.parts_with_excess_precision(operand));
                self.complex_arithmetic(expr, operator, operands, Type::COMPLEX_FLOAT).map(Some)
            }
            ExprKind::Unary { operator: operator @ (UnaryOperator::Plus | UnaryOperator::Negate), operand } => {
                let parts = whole(self.parts_with_excess_precision(operand));
                complex::unary(self.ir(), operator, parts).map(Some)
            }
            _ => self.complex(expr).map(|part| Some(self.add_excess_precision(part, "ext"))),
        }
    }

    fn complex_step(&mut self, operand: ExprId, is_increment: bool, is_prefix: bool) -> Complex {
        let object = self.lvalue(operand);
        let old = self.load_complex(object);
        let new = complex::step(self.ir(), old, is_increment);
        self.because(Reason::Assignment);
        self.in_atom(|this| this.store(RValue::Complex(new), object));
        if is_prefix { new } else { old }
    }

    /// A compound assignment that computes with complex numbers. Its target may be real.
    pub fn complex_compound_assign(
        &mut self,
        expr: ExprId,
        operator: BinaryOperator,
        target: ExprId,
        value: ExprId,
        computation: Type,
    ) -> RValue {
        let (right, computation) = if self.has_excess_precision(self.types.real_type(computation)) {
            (self.parts_with_excess_precision(value), Type::COMPLEX_FLOAT)
        } else {
            (self.complex_operand(value), computation)
        };
        let object = self.lvalue(target);
        let ty = self.types.without_atomic(self.unit[target].ty);
        self.because(Reason::Load);
        let left = match self.load(object) {
            RValue::Complex(parts) => self.convert_parts(parts.map(Some), ty, computation),
            real if self.types.is_float(ty) => self.convert_parts([real.as_scalar(), None], ty, computation),
            integer => self.real_to_complex(integer.scalar(), ty, computation).map(Some),
        };
        let result = self.complex_arithmetic(expr, operator, [left, right], computation);
        let result = if self.types.is_complex(ty) {
            RValue::Complex(whole(self.convert_parts(result.map(Some), computation, ty)))
        } else {
            RValue::Scalar(self.complex_to_scalar(result, computation, ty))
        };
        self.because(Reason::Assignment);
        self.store(result, object);
        result
    }

    fn real_to_complex(&mut self, value: Value, from: Type, to: Type) -> Complex {
        let element = self.types.real_type(to);
        self.because(Reason::Conversion);
        [self.convert_scalar(value, from, element), self.zero(element)]
    }

    fn convert_parts(&mut self, parts: Parts, from: Type, to: Type) -> Parts {
        let [from, to] = [from, to].map(|ty| self.types.real_type(self.types.without_atomic(ty)));
        self.because(Reason::Conversion);
        parts.map(|part| Some(self.convert_scalar(part?, from, to)))
    }

    pub fn load_complex(&mut self, object: LValue) -> Complex {
        whole(self.load_parts(object, [true; 2]))
    }

    fn load_parts(&mut self, object: LValue, wanted: [bool; 2]) -> Parts {
        if self.types.is_atomic(object.ty) {
            return self.atomic(object).load(Slot::IGNORED).complex().map(Some);
        }
        let mut parts = [None; 2];
        for (index, suffix) in [".real", ".imag"].into_iter().enumerate() {
            if wanted[index] || object.is_volatile {
                let Address { pointer, element, align } = complex::part_address(self.ir(), object.address, index);
                let name = self.module.ir.name_after(object.address.pointer, suffix);
                parts[index] = Some(self.ir().load(element, pointer, Access::new(align, object.is_volatile), &name));
            }
        }
        parts
    }

    /// Stores to an object that is not `_Atomic`.
    pub fn store_complex(&mut self, parts: Complex, object: LValue) {
        let addresses = [0, 1].map(|index| complex::part_address(self.ir(), object.address, index));
        for (part, address) in parts.into_iter().zip(addresses) {
            let store = self.ir().store(part, address.pointer, Access::new(address.align, object.is_volatile));
            self.ir().mark_key(store, Some(part));
        }
    }
}

fn whole(parts: Parts) -> Complex {
    parts.map(|part| part.expect("a part that is wanted is computed"))
}
