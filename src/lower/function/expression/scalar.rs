//! The entry points for expressions, and those whose value is one IR value: a number, a pointer or a vector.

use crate::ir::{self, CastOperator, Value};
use crate::lower::function::{FunctionLowering, RValue, Shape, Slot};
use crate::lower::reason::Reason;
use crate::sema::constant::{self, Leniency};
use crate::sema::tree::{CastKind, CastReason, ExprId, ExprKind, TypeSite, UnaryOperator};
use crate::sema::types::{Type, TypeKind};

impl FunctionLowering<'_, '_> {
    /// The value of an expression of any type.
    #[inline]
    pub fn rvalue(&mut self, expr: ExprId) -> RValue {
        self.rvalue_named(expr, "agg-temp")
    }

    /// The same, for the places where clang gives an aggregate's temporary its other name.
    pub fn rvalue_in_temporary(&mut self, expr: ExprId) -> RValue {
        self.rvalue_named(expr, "agg.tmp")
    }

    #[inline]
    fn rvalue_named(&mut self, expr: ExprId, name: &str) -> RValue {
        let ty = self.unit[expr].ty;
        match self.shape_of(ty) {
            Shape::Scalar if self.types.is_void(ty) => {
                self.discard(expr);
                RValue::Void
            }
            Shape::Scalar => RValue::Scalar(self.scalar(expr)),
            Shape::Complex => RValue::Complex(self.complex(expr)),
            Shape::Aggregate => {
                let temporary = self.temporary(ty, name);
                self.aggregate(expr, Slot::fresh(temporary));
                RValue::Aggregate(temporary)
            }
        }
    }

    /// Evaluates an expression for its side effects.
    pub fn discard(&mut self, expr: ExprId) {
        let ty = self.unit[expr].ty;
        match self.shape_of(ty) {
            // To clang, an element of unqualified `void` is no lvalue.
            _ if self.unit[expr].is_lvalue && self.types.canonical(ty) != Type::VOID => _ = self.lvalue(expr),
            Shape::Scalar if self.types.is_void(ty) => _ = self.void_expression(expr),
            Shape::Scalar => _ = self.scalar(expr),
            Shape::Complex => _ = self.complex_parts(expr, [false; 2]),
            Shape::Aggregate => self.aggregate(expr, Slot::IGNORED),
        }
    }

    /// Evaluates an expression of type `void`. Clang still computes a value for `*p` and for `p[i]`, and merges two such
    /// values after `?:`, so that value is returned.
    pub fn void_expression(&mut self, expr: ExprId) -> RValue {
        self.evaluating(expr, |this| {
            match this.unit[expr].kind {
                ExprKind::Call { .. } => _ = this.call(expr, Slot::IGNORED, true),
                ExprKind::Cast { operand, .. } => this.discard(operand),
                ExprKind::Statements(block) => _ = this.statement_expression(block, Type::VOID, Slot::IGNORED),
                ExprKind::Unary { operand, .. } => return RValue::Scalar(this.scalar(operand)),
                ExprKind::Subscript { .. } => return RValue::Scalar(this.read_scalar(expr)),
                ExprKind::Comma { left, right } => {
                    this.discard(left);
                    return this.void_expression(right);
                }
                ExprKind::Conditional { condition, then, otherwise } => {
                    return this.scalar_conditional(condition, [then, otherwise]);
                }
                ExprKind::Share { value, body } => return this.sharing(value, |this| this.void_expression(body)),
                ExprKind::Variable(_) => _ = this.lvalue(expr),
                _ => {}
            }
            RValue::Void
        })
    }

    /// The value of an expression of scalar or vector type. An lvalue is read.
    pub fn scalar(&mut self, expr: ExprId) -> Value {
        self.evaluating(expr, |this| {
            if this.unit[expr].is_lvalue { this.read_scalar(expr) } else { this.compute_scalar(expr) }
        })
    }

    fn read_scalar(&mut self, expr: ExprId) -> Value {
        if let Some(constant) = self.known_content(expr) {
            return constant;
        }
        if let ExprKind::Subscript { base, index, .. } = self.unit[expr].kind
            && self.types.is_vector(self.unit[base].ty)
        {
            return self.lane(base, index);
        }
        let object = self.lvalue(expr);
        self.because(Reason::Load);
        self.load(object).scalar()
    }

    /// Clang does not load a `const` variable whose value it knows, nor an integer member of one.
    #[inline]
    pub fn known_content(&mut self, expr: ExprId) -> Option<Value> {
        let unit = self.unit;
        let ty = self.unit[expr].ty;
        match unit[expr].kind {
            ExprKind::Variable(_) if ty.is_const() => {}
            ExprKind::Member { .. } if !unit[expr].is_runtime_only && self.types.is_integer(ty) => {}
            _ => return None,
        }
        let value = constant::evaluate(unit, expr, Leniency::Wrapping)?;
        if let ExprKind::Member { base, .. } = unit[expr].kind {
            self.discard(base);
        }
        let constant = self.module.constants().value_constant(&value, ty)?;
        if let Some(mut debug) = self.module.debug_info() {
            debug.note_known_value(expr, &value);
        }
        Some(constant.into())
    }

    fn compute_scalar(&mut self, expr: ExprId) -> Value {
        let unit = self.unit;
        let ty = self.unit[expr].ty;
        match unit[expr].kind {
            // `nullptr_t` has one value, so there is nothing to read.
            ExprKind::Cast { kind: CastKind::Load, operand, .. } if self.types.kind(ty) == TypeKind::NullPointer => {
                self.discard(operand);
                self.zero(ty)
            }
            ExprKind::Cast { kind: CastKind::Load, operand, .. } => match unit[operand].kind {
                ExprKind::Reinterpret(value) if !unit[value].is_lvalue => self.bit_cast_value(value, ty),
                _ => self.scalar(operand),
            },
            ExprKind::Cast { kind, reason, operand } => {
                // Only a written type has lengths of its own: those of a parameter's type belong to the callee.
                if reason == CastReason::Explicit {
                    self.evaluate_type(ty, TypeSite::Expression(expr));
                }
                let value = self.cast(kind, operand, ty);
                self.after_conversion(expr, value)
            }
            ExprKind::Integer(value) => self.integer_of_type(ty, value.into()),
            ExprKind::WideInteger(_) => {
                self.module.constants().try_constant(expr).expect("a literal is constant").into()
            }
            ExprKind::Enumerator(enumerator) => self.integer_of_type(ty, self.types[enumerator].value),
            ExprKind::Float(bits) => {
                let ty = self.value_type(ty);
                self.ir().float_from_bits(ty, unit[bits]).into()
            }
            ExprKind::NullPointer | ExprKind::Zero => self.zero(ty),
            ExprKind::Available(version) => self.is_available(version),
            ExprKind::LabelAddress(label) => {
                self.module.ir.address_of_label(label, self.input.label_name(label)).into()
            }
            ExprKind::SizeOf { measured, operand } => self.size_of(expr, measured, operand),
            ExprKind::OffsetOf(sum) => self.offset_of(sum),
            ExprKind::Call { .. } => self.call(expr, Slot::IGNORED, false).scalar(),
            ExprKind::Unary { operator, operand } => self.unary(expr, operator, operand),
            ExprKind::Binary { operator, left, right } => self.binary(expr, operator, left, right),
            ExprKind::Logical { is_and, left, right } if self.types.is_vector(ty) => {
                self.lanewise_logical(is_and, left, right, ty)
            }
            ExprKind::Logical { is_and, left, right } => {
                let truth = self.logical(is_and, left, right);
                self.truth_as_integer(truth, ty, if is_and { "land.ext" } else { "lor.ext" })
            }
            ExprKind::Assign { target, value } => self.in_atom(|this| this.assign(target, value)),
            ExprKind::CompoundAssign { operator, target, value, computation } => {
                self.in_atom(|this| this.compound_assign(expr, operator, target, value, computation).scalar())
            }
            ExprKind::IncDec { operand, is_increment, is_prefix } => self.step(operand, is_increment, is_prefix),
            ExprKind::Comma { left, right } => {
                self.discard(left);
                self.scalar(right)
            }
            ExprKind::Conditional { condition, then, otherwise } => {
                self.scalar_conditional(condition, [then, otherwise]).scalar()
            }
            ExprKind::Share { value, body } => self.sharing(value, |this| this.scalar(body)),
            ExprKind::Shared(operand) => self.shared_value(operand).scalar(),
            ExprKind::Statements(block) => match self.statement_expression(block, ty, Slot::IGNORED) {
                Some(result) => self.load_scalar(result),
                None => self.undefined_value(ty).scalar(),
            },
            ExprKind::VaArg { list } => self.variadic_argument(expr, list, Slot::IGNORED).scalar(),
            ExprKind::InitList(elements) => self.vector_literal(&unit[elements], ty),
            // What is left is a member or a lane of a value that is no lvalue.
            _ => self.read_scalar(expr),
        }
    }

    fn integer_of_type(&mut self, ty: Type, value: i128) -> Value {
        let ty = self.value_type(ty);
        self.ir().integer_value(ty, value)
    }

    fn size_of(&mut self, expr: ExprId, measured: Type, operand: Option<ExprId>) -> Value {
        if self.types.is_variable_length_array(measured) {
            match operand {
                Some(operand) => self.discard(operand),
                None => self.evaluate_type(measured, TypeSite::Expression(expr)),
            }
        }
        self.measured_size(measured)
    }

    /// Adds up the steps of an `offsetof`. Each is a constant, or an index times the size of an element.
    fn offset_of(&mut self, sum: ExprId) -> Value {
        let ExprKind::Binary { left: earlier, right: step, .. } = self.unit[sum].kind else { return self.scalar(sum) };
        let earlier = self.offset_of(earlier);
        let step = match self.unit[step].kind {
            ExprKind::Binary { left: index, right: size, .. } => {
                // To match clang, the index is widened at the debug location of the `offsetof`.
                let index = match self.unit[index].kind {
                    ExprKind::Cast { kind: kind @ CastKind::Integer, reason, operand }
                        if reason != CastReason::Explicit =>
                    {
                        self.within_expression(index, |this| this.cast(kind, operand, this.unit[index].ty))
                    }
                    _ => self.scalar(index),
                };
                let size = self.scalar(size);
                self.ir().binary(ir::BinaryOperator::Mul, index, size, "")
            }
            _ => self.scalar(step),
        };
        self.ir().binary(ir::BinaryOperator::Add, earlier, step, "")
    }

    fn unary(&mut self, expr: ExprId, operator: UnaryOperator, operand: ExprId) -> Value {
        let ty = self.unit[expr].ty;
        let is_complex = self.types.is_complex(self.unit[operand].ty);
        match operator {
            UnaryOperator::AddressOf => {
                let pointer = self.lvalue(operand).address.pointer;
                self.address_of_member(operand, pointer)
            }
            UnaryOperator::Dereference => self.read_scalar(expr),
            UnaryOperator::Plus | UnaryOperator::Negate => self.sign(expr, operator, operand),
            UnaryOperator::Complement => {
                let value = self.scalar(operand);
                self.because(Reason::Bitwise).not(value, "not")
            }
            UnaryOperator::Not if self.types.is_vector(ty) => self.lanewise_not(operand, ty),
            UnaryOperator::Not => {
                let truth = self.truth(operand);
                let opposite = self.ir().not(truth, "lnot");
                self.truth_as_integer(opposite, ty, "lnot.ext")
            }
            UnaryOperator::Real | UnaryOperator::Imaginary if is_complex => {
                self.one_complex_part(operand, usize::from(operator == UnaryOperator::Imaginary))
            }
            UnaryOperator::Real => self.scalar(operand),
            UnaryOperator::Imaginary => {
                self.discard(operand);
                self.zero(ty)
            }
        }
    }

    /// Gives an `i1`, or a vector of them, the type of the operator that computed it. In a vector, true is -1.
    pub fn truth_as_integer(&mut self, truth: Value, ty: Type, name: &str) -> Value {
        let converted = self.value_type(ty);
        let is_vector = self.types.is_vector(ty);
        let (operator, name) = if is_vector { (CastOperator::SExt, "sext") } else { (CastOperator::ZExt, name) };
        self.because(Reason::TruthAsInteger).cast(operator, truth, converted, name)
    }

    fn lane(&mut self, vector: ExprId, index: ExprId) -> Value {
        let vector = self.scalar(vector);
        let index = self.scalar(index);
        self.because(Reason::VectorLane).extract_element(vector, index, "vecext")
    }

    fn vector_literal(&mut self, elements: &[ExprId], ty: Type) -> Value {
        let vector_type = self.value_type(ty);
        let mut vector = self.ir().poison(vector_type).into();
        for index in 0..self.module.ir.types.element_count(vector_type) {
            let lane = match elements.get(index as usize) {
                Some(&element) => self.scalar(element),
                None => self.zero(self.types.lane_type(ty)),
            };
            let index = self.ir().integer_value(ir::Type::I32, index);
            vector = self.because(Reason::VectorLane).insert_element(vector, lane, index, "vecinit");
        }
        vector
    }
}
