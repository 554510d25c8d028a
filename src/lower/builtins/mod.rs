//! Lowers calls to builtins.

mod alignment;

mod atomic;
mod bits;
mod machine;
mod math;
mod memory;
mod overflow;
mod processor;
mod vector;
mod x86;

use crate::ir::Value;
use crate::lower::emit::Emitter;
use crate::lower::function::{FunctionLowering, RValue};
use crate::sema::builtins::{self, AtomicFamily, Builtin, Kind};
use crate::sema::constant::{self, Evaluator, Leniency};
use crate::sema::tree::{ExprId, ExprKind, FunctionId, Unit};
use crate::sema::types::{Type, Types};
use crate::source::Span;

/// One call of a builtin. It has the function evaluate its arguments.
struct BuiltinCall<'b, 'f, 'a> {
    function: &'b mut FunctionLowering<'f, 'a>,
    unit: &'a Unit,
    types: &'a Types,
    builtin: Builtin,
    arguments: &'a [ExprId],
    result: Type,
    span: Span,
}

/// `None` when the call is an ordinary one after all, and nothing has been emitted.
pub(super) fn lower_call(
    function: &mut FunctionLowering,
    builtin: Builtin,
    callee: FunctionId,
    expr: ExprId,
) -> Option<RValue> {
    let unit = function.unit;
    let types = function.types;
    let ExprKind::Call { callee: pointer, arguments } = unit[expr].kind else { return None };
    // Only a prototype guarantees the arguments that the code below expects.
    if !types.signature(types.pointee(unit[pointer].ty)?)?.has_prototype {
        return None;
    }
    let mut call = BuiltinCall {
        function,
        unit,
        types,
        builtin,
        arguments: &unit[arguments],
        result: unit[expr].ty,
        span: unit[expr].span,
    };
    if let Some(value) = call.fold(expr) {
        return Some(RValue::Scalar(value));
    }
    let is_renamed = unit[callee].attributes.values().asm_label.is_some();
    let expanded = if is_renamed { None } else { call.expand() };
    if expanded.is_some() || builtin.is_library() {
        return expanded;
    }
    let name = builtins::library_name(function.input.interner.text(unit[callee].name));
    let address = function.module.symbols().address_of_library_function(name, callee);
    Some(function.call_with_arguments(address.into(), expr, Some(callee)))
}

impl BuiltinCall<'_, '_, '_> {
    fn ir(&mut self) -> &mut Emitter {
        &mut self.function.module.ir
    }

    fn in_atom(&mut self, lower: impl FnOnce(&mut Self) -> RValue) -> RValue {
        let outer = self.ir().open_atom();
        let lowered = lower(self);
        self.ir().close_atom(outer);
        lowered
    }

    /// To match clang, only numbers are folded here: `strchr("ab", 'b')` stays a call.
    fn fold(&mut self, expr: ExprId) -> Option<Value> {
        if !self.types.is_real(self.result) {
            return None;
        }
        let mut evaluator = Evaluator::new(self.unit, Leniency::Wrapping);
        let value = builtins::fold(&mut evaluator, self.builtin, expr, self.arguments)?;
        if !matches!(value, constant::Value::Integer(_) | constant::Value::Float(_)) {
            return None;
        }
        Some(self.function.module.constants().value_constant(&value, self.result)?.into())
    }

    fn expand(&mut self) -> Option<RValue> {
        Some(match self.builtin.kind {
            Kind::Call | Kind::Text(_) | Kind::ClassifyType | Kind::Source(_) => return None,
            Kind::Math(math) => self.math_builtin(math)?,
            Kind::Classify(question) => RValue::Scalar(self.classification(question)),
            Kind::Bits(operation) => RValue::Scalar(self.bit_operation(operation)),
            Kind::Overflow(arithmetic) => RValue::Scalar(self.checked_arithmetic(arithmetic)),
            Kind::Carry(arithmetic) => RValue::Scalar(self.arithmetic_with_carry(arithmetic)),
            Kind::Memory(operation) => self.memory_builtin(operation)?,
            Kind::Variadic(operation) => self.variadic_builtin(operation),
            Kind::Hint(hint) => self.hint(hint),
            Kind::Machine(operation) => self.machine_builtin(operation),
            Kind::Processor(question) => {
                let answer = self.processor_builtin(question);
                self.result_of(answer)
            }
            Kind::Alignment(operation) => RValue::Scalar(self.alignment_builtin(operation)),
            Kind::Atomic(family @ AtomicFamily::Sync, operation) => self.atomic_builtin(family, operation),
            Kind::Atomic(family, operation) => self.in_atom(|this| this.atomic_builtin(family, operation)),
            Kind::AtomicSupport(operation) => self.in_atom(|this| this.atomic_support(operation)),
            Kind::ConstantP => RValue::Scalar(self.is_constant_later(self.arguments[0])),
            Kind::ObjectSize { is_dynamic } => RValue::Scalar(self.object_size_later(is_dynamic)),
            Kind::Vector(builtin) => self.vector_builtin(builtin),
            Kind::X86(builtin) => {
                let value = self.x86_builtin(builtin);
                self.result_of(value)
            }
            Kind::ShuffleVector => RValue::Scalar(self.shuffle()),
        })
    }

    /// Evaluates the argument at `index`, which is a scalar.
    fn argument(&mut self, index: usize) -> Value {
        self.function.scalar(self.arguments[index])
    }

    fn first_arguments<const N: usize>(&mut self) -> [Value; N] {
        std::array::from_fn(|index| self.argument(index))
    }

    fn all_arguments(&mut self) -> Vec<Value> {
        (0..self.arguments.len()).map(|index| self.argument(index)).collect()
    }

    /// An argument that sema has found to be constant.
    fn constant_argument(&self, argument: ExprId) -> i128 {
        constant::evaluate_integer(self.unit, argument, Leniency::Undefined).unwrap_or_default()
    }

    /// The value of a call that has one only if its type is not `void`.
    fn result_of(&self, value: Value) -> RValue {
        if self.types.is_void(self.result) { RValue::Void } else { RValue::Scalar(value) }
    }
}
