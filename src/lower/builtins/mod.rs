//! Lowers calls to builtins, atomic operations and inline assembly.

mod alignment;
mod asm;
mod atomic;
mod bits;
mod machine;
mod math;
mod memory;
mod overflow;
mod processor;

use crate::ir::{Intrinsic, Value};
use crate::lower::function::{FunctionLowering, RValue};
use crate::sema::builtins::{self, Builtin, Kind};
use crate::sema::constant::{self, Evaluator, Leniency};
use crate::sema::tree::{ExprId, ExprKind, FunctionId};
use crate::sema::types::Type;

/// A call to a builtin.
#[derive(Clone, Copy)]
struct Call<'a> {
    builtin: Builtin,
    arguments: &'a [ExprId],
    result: Type,
}

impl FunctionLowering<'_, '_> {
    /// `None` when the call is an ordinary one after all, and nothing has been emitted.
    pub(super) fn builtin_call(&mut self, builtin: Builtin, function: FunctionId, expr: ExprId) -> Option<RValue> {
        let unit = self.unit;
        let ExprKind::Call { callee, arguments } = unit[expr].kind else { return None };
        // Only a prototype guarantees the arguments that the code below expects.
        self.types.signature(self.types.pointee(unit.type_of(callee))?).filter(|signature| signature.has_prototype)?;
        let call = Call { builtin, arguments: &unit[arguments], result: unit.type_of(expr) };
        if let Some(value) = self.folded_builtin(call, expr) {
            return Some(RValue::Scalar(value));
        }
        let is_renamed = unit[function].attributes.values().asm_label.is_some();
        let expanded = if is_renamed { None } else { self.expand_builtin(call) };
        if expanded.is_some() || builtin.is_library() {
            return expanded;
        }
        let name = builtins::library_name(self.module.interner.text(unit[function].name));
        let callee = self.module.address_of_library_function(name, function);
        Some(self.call_with_arguments(callee.into(), expr, Some(function)))
    }

    /// To match clang, only numbers are folded here: `strchr("ab", 'b')` stays a call.
    fn folded_builtin(&mut self, call: Call, expr: ExprId) -> Option<Value> {
        if !self.types.is_real(call.result) {
            return None;
        }
        let value =
            builtins::fold(&mut Evaluator::new(self.unit, Leniency::Exact), call.builtin, expr, call.arguments)?;
        let is_number = matches!(value, constant::Value::Integer(_) | constant::Value::Float(_));
        is_number.then(|| self.module.value_constant(&value, call.result)).flatten().map(Value::from)
    }

    fn expand_builtin(&mut self, call: Call) -> Option<RValue> {
        Some(match call.builtin.kind {
            Kind::Call | Kind::Text(_) | Kind::ClassifyType | Kind::Source(_) => return None,
            Kind::Math(math) => self.math_builtin(math, call)?,
            Kind::Classify(question) => RValue::Scalar(self.classification(question, call)),
            Kind::Bits(operation) => RValue::Scalar(self.bit_operation(operation, call)),
            Kind::Overflow(arithmetic) => RValue::Scalar(self.checked_arithmetic(arithmetic, call)),
            Kind::Carry(arithmetic) => RValue::Scalar(self.arithmetic_with_carry(arithmetic, call)),
            Kind::Memory(operation) => self.memory_builtin(operation, call)?,
            Kind::Variadic(operation) => self.variadic_builtin(operation, call),
            Kind::Hint(hint) => self.hint(hint, call),
            Kind::Machine(operation) => self.machine_builtin(operation, call),
            Kind::Processor(question) => {
                let answer = self.processor_builtin(question, call.arguments);
                self.result_of(call, answer)
            }
            Kind::Alignment(operation) => RValue::Scalar(self.alignment_builtin(operation, call.arguments)),
            Kind::Atomic(family, operation) => self.atomic_builtin(family, operation, call),
            Kind::AtomicSupport(operation) => self.atomic_support(operation, call),
            Kind::ConstantP => RValue::Scalar(self.is_constant_later(call.arguments[0])),
            Kind::ObjectSize { is_dynamic } => RValue::Scalar(self.object_size_later(call, is_dynamic)),
            Kind::ShuffleVector => RValue::Scalar(self.shuffle(call.arguments)),
        })
    }

    fn shuffle(&mut self, arguments: &[ExprId]) -> Value {
        let [left, right] = self.scalars(arguments);
        let mask: Vec<i32> = arguments[2..].iter().map(|&index| self.constant_argument(index) as i32).collect();
        self.ir().shuffle_vector(left, right, &mask, "shuffle")
    }

    /// The values of the first arguments.
    fn scalars<const N: usize>(&mut self, arguments: &[ExprId]) -> [Value; N] {
        std::array::from_fn(|index| self.scalar(arguments[index]))
    }

    /// An argument that sema has found to be constant.
    fn constant_argument(&self, argument: ExprId) -> i128 {
        constant::evaluate_integer(self.unit, argument, Leniency::Undefined).unwrap_or_default()
    }

    /// Calls an intrinsic that is overloaded on the type of its first operand, which is also that of its result.
    fn uniform_intrinsic(&mut self, intrinsic: Intrinsic, operands: &[Value]) -> Value {
        let ty = self.ir().type_of(operands[0]);
        self.ir().call_intrinsic(intrinsic, ty, operands, "")
    }

    /// The value of a call that has one only if its type is not `void`.
    fn result_of(&self, call: Call, value: Value) -> RValue {
        if self.types.is_void(call.result) { RValue::Void } else { RValue::Scalar(value) }
    }
}
