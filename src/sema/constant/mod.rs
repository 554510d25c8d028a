//! The constant evaluator. Array sizes, case labels, static initializers and lowering's shortcuts all use it.
//!
//! It folds whatever clang folds, which is more than C's constant expressions: it reads `const` objects and
//! calls builtins. [`is_integer_constant_expression`] is the standard's stricter test.

mod address;
mod arithmetic;
mod complex;
mod conversion;
mod effects;

mod object;
mod strict;
mod wide;

pub use arithmetic::satisfies;
pub use effects::has_side_effects;

pub use strict::{is_integer_constant_expression, is_known_initializer, is_null_pointer_constant, non_constant_part};

use std::cell::Cell;

use num_bigint::BigInt;

use crate::sema::builtins;
use crate::sema::tree::{
    Condition, Expr, ExprId, ExprKind, FunctionId, LabelId, Local, StmtId, StmtKind, UnaryOperator, Unit, VariableId,
};
use crate::sema::types::{FieldId, Type, TypeKind};
use crate::support::float::Float;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Void,
    /// Within the range of its type; see [`IntegerFormat::wrap`](crate::sema::types::IntegerFormat::wrap).
    Integer(i128),
    /// A value of a `_BitInt` that an `i128` cannot hold.
    Wide(Box<BigInt>),
    Float(Float),
    /// The real and imaginary parts.
    Complex(Box<[Value; 2]>),
    Vector(Box<[Value]>),
    /// A pointer, or one that was cast to an integer type of its size.
    Address(Address),
    /// `&&first - &&second`
    LabelDifference(LabelId, LabelId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Address {
    /// `None` for a null pointer and for an integer cast to a pointer.
    pub base: Option<Base>,
    /// In bytes.
    pub offset: i64,
}

/// What an address points into. Each but a label comes with the expression that names it, for its type there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Base {
    Variable(VariableId, ExprId),
    Function(FunctionId, ExprId),
    String(ExprId),
    CompoundLiteral(ExprId),
    Label(LabelId),
}

/// What may happen on the way to a value. Each level allows what the one before it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Leniency {
    /// What clang asks before it leaves out code.
    Exact,
    /// Overflow wraps. A value is still the one that the code would give at run time.
    Wrapping,
    /// C needs a value here, as in a static initializer, so `__builtin_constant_p` does not wait for the optimizer.
    Undefined,
    /// An operand whose value is not needed may have side effects, or not be constant.
    SideEffects,
}

/// The value of an expression. An lvalue is read. A struct, union or array has none: see [`initializer_of`].
pub fn evaluate(unit: &Unit, expr: ExprId, leniency: Leniency) -> Option<Value> {
    Evaluator::new(unit, leniency).static_value(expr)
}

/// Whether an expression would be constant if the program could not change the rounding mode.
pub fn is_constant_but_for_rounding(unit: &Unit, expr: ExprId) -> bool {
    let mut evaluator = Evaluator { assumes_default_rounding: true, ..Evaluator::new(unit, Leniency::Exact) };
    evaluator.static_value(expr).is_some()
}

/// The value of an expression of integer type.
#[inline]
pub fn evaluate_integer(unit: &Unit, expr: ExprId, leniency: Leniency) -> Option<i128> {
    Evaluator::new(unit, leniency).integer(expr)
}

/// Whether a scalar is non-zero.
pub fn evaluate_truth(unit: &Unit, expr: ExprId, leniency: Leniency) -> Option<bool> {
    Evaluator::new(unit, leniency).truth(expr)
}

/// Whether the condition of an attribute is known to hold when the function is called with these arguments.
pub fn holds_for_arguments<'a>(unit: &'a Unit, condition: &'a Condition, arguments: &'a [ExprId]) -> bool {
    let mut evaluator = Evaluator::new(unit, Leniency::Undefined);
    evaluator.call = Some((&condition.parameters, arguments));
    evaluator.truth(condition.test) == Some(true)
}

/// The initializer that an aggregate value is a copy of, when it is a compound literal or part of a `const` object.
pub fn initializer_of(unit: &Unit, expr: ExprId) -> Option<ExprId> {
    Evaluator::new(unit, Leniency::Undefined).aggregate(expr)
}

/// The operation that makes an otherwise constant expression overflow, with its wrapped result.
pub fn find_overflow(unit: &Unit, expr: ExprId) -> Option<(ExprId, i128)> {
    let mut evaluator = Evaluator::new(unit, Leniency::Undefined);
    evaluator.value(expr);
    evaluator.overflow
}

pub struct Evaluator<'a> {
    pub unit: &'a Unit,
    pub leniency: Leniency,
    /// In the condition of an attribute, the function's parameters and the arguments that they stand for.
    pub call: Option<(&'a [VariableId], &'a [ExprId])>,
    /// The variables whose initializers are being read, since one may mention itself.
    reading: Vec<VariableId>,
    /// Initializers can double the work at each step, so reading them has a budget.
    reads: u32,
    /// The union members that addresses have gone through. Only the one that was initialized can be read.
    union_members: Vec<FieldId>,
    /// The latest first operand of `a ?: b`, which is needed twice but must be evaluated once.
    shared: Option<(ExprId, Value)>,
    overflow: Option<(ExprId, i128)>,
    /// The last in the unit of the names that were evaluated. It tells which declarations have been seen.
    latest_name: Option<ExprId>,
    /// Whether a variable has been read. An object that is reached through one may have been changed since.
    has_read_variable: bool,
    assumes_default_rounding: bool,
    /// Whether it has gone beyond C's constant expressions, which a `constexpr` initializer must keep to.
    pub has_gone_beyond_c: Cell<bool>,
}

impl<'a> Evaluator<'a> {
    #[inline]
    pub fn new(unit: &'a Unit, leniency: Leniency) -> Self {
        Evaluator {
            unit,
            leniency,
            call: None,
            reading: Vec::new(),
            reads: 0,
            union_members: Vec::new(),
            shared: None,
            overflow: None,
            latest_name: None,
            has_read_variable: false,
            assumes_default_rounding: false,
            has_gone_beyond_c: Cell::new(false),
        }
    }

    #[inline]
    fn static_value(&mut self, expr: ExprId) -> Option<Value> {
        self.value(expr).filter(|value| !matches!(value, Value::Address(address) if !self.is_static(*address)))
    }

    /// Unlike [`evaluate`], this may give the address of an automatic variable.
    #[inline]
    pub fn value(&mut self, id: ExprId) -> Option<Value> {
        let expr = &self.unit[id];
        if expr.is_runtime_only && self.leniency < Leniency::SideEffects {
            return None;
        }
        if expr.is_lvalue { self.read(id) } else { self.compute(id) }
    }

    #[inline]
    pub fn integer(&mut self, expr: ExprId) -> Option<i128> {
        match self.value(expr)? {
            Value::Integer(value) => Some(value),
            _ => None,
        }
    }

    pub fn float(&mut self, expr: ExprId) -> Option<Float> {
        match self.value(expr)? {
            Value::Float(value) => Some(value),
            _ => None,
        }
    }

    pub fn pointer(&mut self, expr: ExprId) -> Option<Address> {
        match self.value(expr)? {
            Value::Address(address) => Some(address),
            _ => None,
        }
    }

    pub fn truth(&mut self, expr: ExprId) -> Option<bool> {
        let value = self.value(expr)?;
        self.is_true(&value)
    }

    /// The argument that `lvalue` stands for, if it names a parameter of [`Evaluator::call`].
    #[inline]
    pub fn argument_for(&self, lvalue: ExprId) -> Option<ExprId> {
        let (parameters, arguments) = self.call?;
        let ExprKind::Variable(variable) = self.unit[lvalue].kind else { return None };
        arguments.get(parameters.iter().position(|&parameter| parameter == variable)?).copied()
    }

    /// Whether an inexact result of `expr` is not known until the program runs, because it may change how that rounds.
    #[inline]
    fn leaves_rounding_to_run_time(&self, expr: ExprId) -> bool {
        let changes = &self.unit.strict_float_changes;
        self.leniency < Leniency::Undefined
            && !self.assumes_default_rounding
            && changes[..changes.partition_point(|&(first, _)| first <= expr)].last().is_some_and(|change| change.1)
    }

    /// Evaluates an expression whose value is not needed.
    pub fn discard(&mut self, expr: ExprId) -> Option<()> {
        let unit = self.unit;
        let is_constant = match unit[expr] {
            Expr { is_lvalue: true, .. } => self.address(expr).is_some(),
            Expr { ty, .. } if unit.types.is_record(ty) => {
                self.aggregate(expr).is_some_and(|list| non_constant_part(unit, list).is_none())
            }
            _ => self.value(expr).is_some(),
        };
        if is_constant || self.leniency == Leniency::SideEffects { Some(()) } else { None }
    }

    fn compute(&mut self, id: ExprId) -> Option<Value> {
        let unit = self.unit;
        let types = &unit.types;
        let ty = unit[id].ty;
        Some(match unit[id].kind {
            ExprKind::Integer(value) => Value::Integer(types.integer_format(ty)?.wrap(value.into())),
            ExprKind::WideInteger(bits) => self.long_literal(bits, types.integer_format(ty)?),
            ExprKind::Float(bits) => Value::Float(Float { format: types.float_format(ty)?, bits: unit[bits] }),
            ExprKind::Enumerator(enumerator) => Value::Integer(types.integer_format(ty)?.wrap(types[enumerator].value)),
            ExprKind::Imaginary(operand) => Value::complex(self.zero(unit.type_of(operand))?, self.value(operand)?),
            ExprKind::NullPointer | ExprKind::Zero => self.zero(ty)?,
            ExprKind::LabelAddress(label) => Value::Address(Address::of(Base::Label(label))),
            ExprKind::SizeOf { measured, .. } if !types.is_variable_length_array(measured) => {
                Value::Integer(types.size_of(measured).into())
            }
            ExprKind::Cast { kind, operand, .. } => return self.cast(kind, operand, ty),
            ExprKind::Unary { operator: UnaryOperator::AddressOf, operand } => Value::Address(self.address(operand)?),
            ExprKind::Unary { operator, operand } => return self.unary(id, operator, operand),
            ExprKind::Binary { operator, left, right } => return self.binary(id, operator, left, right),
            ExprKind::Logical { is_and, left, right } if !types.is_vector(ty) => {
                self.logical(is_and, left, right)?.into()
            }
            ExprKind::Comma { left, right } => self.discard(left).and_then(|()| self.value(right))?,
            ExprKind::Conditional { condition, then, otherwise } => {
                let chosen = if self.truth(condition)? { then } else { otherwise };
                self.value(chosen)?
            }
            ExprKind::Share { value, body } => {
                self.shared = Some((value, self.value(value)?));
                self.value(body)?
            }
            ExprKind::Shared(operand) => match &self.shared {
                Some((shared, value)) if *shared == operand => value.clone(),
                _ => self.value(operand)?,
            },
            ExprKind::Call { callee, arguments } => {
                builtins::fold(self, unit[unit.direct_callee(callee)?].builtin?, id, &unit[arguments])?
            }
            ExprKind::Statements(block) => self.block_value(block)?,
            ExprKind::InitList(elements) => self.braced(&unit[elements], ty)?,
            _ => return None,
        })
    }

    fn logical(&mut self, is_and: bool, left: ExprId, right: ExprId) -> Option<bool> {
        let deciding = !is_and;
        match self.truth(left) {
            Some(left) if left == deciding => Some(deciding),
            Some(_) => self.truth(right),
            None if self.leniency == Leniency::SideEffects => self.truth(right).filter(|&right| right == deciding),
            None => None,
        }
    }

    /// The value of a statement expression's block, if running it does nothing else.
    fn block_value(&mut self, block: StmtId) -> Option<Value> {
        let unit = self.unit;
        let StmtKind::Block { items, .. } = unit[block].kind else { return None };
        let Some((&last, others)) = unit[items].split_last() else { return Some(Value::Void) };
        for &statement in others {
            self.run(statement)?;
        }
        match unit[last].kind {
            StmtKind::Expr(value) => self.value(value),
            _ => self.run(last).map(|()| Value::Void),
        }
    }

    /// Succeeds if control passes through the statement without any effect.
    fn run(&mut self, statement: StmtId) -> Option<()> {
        let unit = self.unit;
        match unit[statement].kind {
            StmtKind::Null => Some(()),
            StmtKind::Expr(expr) => self.discard(expr),
            StmtKind::Block { items, .. } => unit[items].iter().try_for_each(|&item| self.run(item)),
            StmtKind::Declaration(locals) => unit[locals].iter().try_for_each(|&local| self.declare(local)),
            StmtKind::If { condition, then, otherwise } => {
                let chosen = if self.truth(condition)? { Some(then) } else { otherwise };
                chosen.map_or(Some(()), |chosen| self.run(chosen))
            }
            StmtKind::While { condition, .. } => self.leave_loop(condition),
            StmtKind::Do { body, condition, .. } => {
                self.run(body)?;
                self.leave_loop(condition)
            }
            StmtKind::For { init, condition, .. } => {
                if let Some(init) = init {
                    self.run(init)?;
                }
                self.leave_loop(condition?)
            }
            _ => None,
        }
    }

    fn leave_loop(&mut self, condition: ExprId) -> Option<()> {
        if self.truth(condition)? { None } else { Some(()) }
    }

    fn declare(&mut self, local: Local) -> Option<()> {
        let Local::Variable(id) = local else { return None };
        let variable = &self.unit[id];
        if variable.has_static_storage()
            || variable.attributes.values().cleanup.is_some()
            || self.unit.types.is_variably_modified(variable.ty)
        {
            return None;
        }
        match variable.initializer {
            None => Some(()),
            Some(value) if self.unit.types.is_scalar(variable.ty) => self.value(value).map(|_| ()),
            Some(value) => {
                if is_known_initializer(self.unit, value) {
                    Some(())
                } else {
                    None
                }
            }
        }
    }

    fn braced(&mut self, elements: &[ExprId], ty: Type) -> Option<Value> {
        match (self.unit.types.kind(ty), elements) {
            (TypeKind::Vector { element, length }, _) => {
                let lanes = (0..length as usize).map(|index| match elements.get(index) {
                    Some(&lane) => self.value(lane),
                    None => self.zero(element),
                });
                lanes.collect::<Option<_>>().map(Value::Vector)
            }
            (TypeKind::Complex(_), &[real, imaginary]) => {
                Some(Value::complex(self.value(real)?, self.value(imaginary)?))
            }
            _ => None,
        }
    }

    /// The zero of a scalar or vector type.
    pub fn zero(&self, ty: Type) -> Option<Value> {
        let types = &self.unit.types;
        Some(match types.kind(ty) {
            TypeKind::Integer(_) | TypeKind::BitInt { .. } | TypeKind::Enum(_) => Value::Integer(0),
            TypeKind::Float(_) => Value::Float(Float { format: types.float_format(ty)?, bits: 0 }),
            TypeKind::Pointer(_) | TypeKind::NullPointer => Value::Address(Address::NULL),
            TypeKind::Complex(element) => Value::complex(self.zero(element)?, self.zero(element)?),
            TypeKind::Vector { element, length } => Value::Vector(vec![self.zero(element)?; length as usize].into()),
            TypeKind::Atomic(value) => self.zero(value)?,
            _ => return None,
        })
    }

    fn is_true(&self, value: &Value) -> Option<bool> {
        match value {
            Value::Integer(value) => Some(*value != 0),
            Value::Wide(_) => Some(true),
            Value::Float(value) => Some(!value.is_zero()),
            Value::Complex(parts) => Some(self.is_true(&parts[0])? || self.is_true(&parts[1])?),
            Value::Address(Address { base: None, offset }) => Some(*offset != 0),
            Value::Address(address) => {
                if self.is_weak(*address) {
                    None
                } else {
                    Some(true)
                }
            }
            Value::Void | Value::Vector(_) | Value::LabelDifference(..) => None,
        }
    }

    /// Goes on past undefined behaviour, if that is allowed.
    fn undefined(&self) -> Option<()> {
        self.has_gone_beyond_c.set(true);
        if self.leniency >= Leniency::Wrapping { Some(()) } else { None }
    }
}

impl Value {
    pub fn complex(real: Value, imaginary: Value) -> Value {
        Value::Complex(Box::new([real, imaginary]))
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Value {
        Value::Integer(truth.into())
    }
}
