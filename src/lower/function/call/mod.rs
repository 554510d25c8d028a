//! Calls: finding the callee, and making the instruction.

mod argument;
mod expanded;
mod features;
mod promises;
mod result;
pub mod tail_call;

use self::argument::{CallArgument, IrArguments};
use crate::ir::{self, AttachmentKind, Attribute, AttributeListId, TailKind, Value};
use crate::lower::abi::{Argument, FunctionAbi, Passing};
use crate::lower::function::cleanup::Action;
use crate::lower::function::{FunctionLowering, RValue, Shape, Slot};
use crate::lower::reason::Reason;
use crate::lower::{asm, builtins};
use crate::sema::builtins::Builtin;
use crate::sema::tree::{AttributeFlags, Attributes, CastKind, ExprId, ExprKind, FunctionId};
use crate::sema::types::Type;
use crate::source::Location;
use crate::version::Difference;

/// A call whose callee and arguments have been evaluated.
struct PreparedCall<'r> {
    callee: Value,
    abi: &'r FunctionAbi,
    attributes: AttributeListId,
    arguments: &'r [CallArgument],
    tail: TailKind,
    /// Where an aggregate result goes.
    slot: Slot,
    is_unused: bool,
    /// The place for the back end to name, if the callee has the `error` or the `warning` attribute.
    reported_at: Option<Location>,
}

impl FunctionLowering<'_, '_> {
    /// `is_unused` says that nothing will look at an aggregate result.
    pub fn call(&mut self, call: ExprId, slot: Slot, is_unused: bool) -> RValue {
        let unit = self.unit;
        let ExprKind::Call { callee, .. } = unit[call].kind else { return RValue::Void };
        let Some((function, ty)) = self.named_callee(callee) else {
            let callee = self.function_pointer(callee);
            return self.evaluate_and_call(callee, call, None, slot, is_unused);
        };
        if let Some(builtin) = unit[function].builtin
            && !self.input.calls_inline_copy(function)
            && let Some(result) = builtins::lower_call(self, builtin, function, call)
        {
            return result;
        }
        let callee = self.module.symbols().direct_callee(function, ty).into();
        self.evaluate_and_call(callee, call, Some(function), slot, is_unused)
    }

    /// Calls `callee` with the arguments of `call`, and with the attributes that a call of `function` has.
    pub fn call_with_arguments(&mut self, callee: Value, call: ExprId, function: Option<FunctionId>) -> RValue {
        self.evaluate_and_call(callee, call, function, Slot::IGNORED, false)
    }

    /// Calls a support routine that has no C declaration. The call is given the attributes `promises`.
    pub fn call_runtime(
        &mut self,
        name: &str,
        result: Type,
        arguments: &[(RValue, Type)],
        promises: &[Attribute],
    ) -> RValue {
        let types: Vec<Type> = arguments.iter().map(|&(_, ty)| ty).collect();
        let abi = self.module.type_lowering().runtime_call_abi(result, &types);
        let callee =
            self.module.symbols().address_of_runtime_function(name, abi.ir_type, AttributeListId::EMPTY).into();
        let attributes = self.module.attributes().call_attributes(&abi, None);
        let attributes = self.ir().attributes.change_function(attributes, |set| {
            for &promise in promises {
                set.add(promise);
            }
        });
        let arguments: Vec<CallArgument> = arguments.iter().map(|&(value, _)| CallArgument::Value(value)).collect();
        self.make_call(&PreparedCall::plain(callee, &abi, attributes, &arguments))
    }

    pub fn call_cleanup_function(&mut self, function: FunctionId, variable: Value) {
        let ty = self.unit[function].ty;
        let callee = self.module.symbols().address_of_function(function, ty).into();
        let abi = self.module.type_lowering().function_abi(ty);
        let attributes = self.module.attributes().call_attributes(&abi, None);
        let attributes = self.inlined_if_flattened(attributes);
        self.because(Reason::CleanupCall);
        self.make_call(&PreparedCall::plain(
            callee,
            &abi,
            attributes,
            &[CallArgument::Value(RValue::Scalar(variable))],
        ));
        if self.input.target.clang.has(Difference::AllCalleesDescribed)
            && let Some(mut debug) = self.module.debug_info()
        {
            debug.describe_callee(function, callee, abi.ir_type);
        }
    }

    /// A value for code that cannot be reached.
    pub fn undefined_value(&mut self, ty: Type) -> RValue {
        let part = self.value_type(self.types.real_type(self.types.without_atomic(ty)));
        match self.shape_of(ty) {
            _ if self.types.is_void(ty) => RValue::Void,
            Shape::Scalar => RValue::Scalar(self.ir().undef(part).into()),
            Shape::Complex => RValue::Complex([self.ir().undef(part).into(); 2]),
            Shape::Aggregate => RValue::Aggregate(self.temporary(ty, "undef.agg.tmp")),
        }
    }

    fn function_pointer(&mut self, callee: ExprId) -> Value {
        match self.unit[callee].kind {
            ExprKind::Cast { kind: CastKind::Load, operand, .. }
                if self.input.target.clang.has(Difference::CalleeLoadAtCall) && !self.is_const_variable(operand) =>
            {
                let object = self.lvalue(operand);
                self.within_expression(operand, |this| {
                    this.with_reason(Reason::Load, |this| this.load(object).scalar())
                })
            }
            _ => self.scalar(callee),
        }
    }

    fn is_const_variable(&self, expr: ExprId) -> bool {
        matches!(self.unit[expr].kind, ExprKind::Variable(_)) && self.unit[expr].ty.is_const()
    }

    /// A math function touches no memory of the program's but `errno`, unless something is passed through memory.
    fn tag_if_only_errno(&mut self, function: FunctionId, abi: &FunctionAbi, result: RValue) {
        let is_indirect = |argument: &Argument| matches!(argument.passing, Passing::Indirect { .. });
        if let RValue::Scalar(call) = result
            && self.unit[function].builtin.is_some_and(Builtin::may_set_errno)
            && self.input.target.clang.has(Difference::MathCallsAliasInt)
            && self.input.options.math_errno
            && self.module.ir.float_environment.is_none()
            && !self.input.calls_inline_copy(function)
            && self.is_passed_unchanged(&abi.result)
            && !abi.parameters.iter().any(is_indirect)
            && let Some(mut analysis) = self.module.alias_analysis()
        {
            let tag = analysis.errno_tag();
            self.ir().attach(call, AttachmentKind::Tbaa, tag);
        }
    }

    /// The function in `f()`. To clang, `(*f)()` is a call through a pointer that happens to be constant.
    fn named_callee(&self, callee: ExprId) -> Option<(FunctionId, Type)> {
        let ExprKind::Cast { kind: CastKind::FunctionDecay, operand, .. } = self.unit[callee].kind else { return None };
        let ExprKind::Function(function) = self.unit[operand].kind else { return None };
        Some((function, self.unit[operand].ty))
    }

    fn evaluate_and_call(
        &mut self,
        callee: Value,
        call: ExprId,
        function: Option<FunctionId>,
        slot: Slot,
        is_unused: bool,
    ) -> RValue {
        let unit = self.unit;
        let ExprKind::Call { callee: pointer, arguments } = unit[call].kind else { return RValue::Void };
        let function_type = self.types.pointee(unit[pointer].ty).unwrap_or(unit[pointer].ty);
        let no_attributes = Attributes::default();
        let declared = function.map_or(&no_attributes, |function| self.input.attributes_of(function));
        let (arguments, types) = self.evaluate_arguments(&unit[arguments], function_type, declared);
        if let Some(function) = function {
            self.check_call_features(function, call, &types);
        }
        let abi = self.module.type_lowering().call_abi(function_type, &types);
        let mut attributes = self.module.attributes().call_attributes(&abi, function);
        if !declared.has(AttributeFlags::NOINLINE) {
            attributes = self.inlined_if_flattened(attributes);
        }
        let promises = promises::find(self.ir(), declared, &arguments);
        for promise in &promises {
            attributes = promise.add_to(self.ir(), attributes);
        }
        let tail =
            if declared.has(AttributeFlags::NOT_TAIL_CALLED) { TailKind::NoTail } else { self.tail_kind(call, &abi) };
        let is_forbidden = declared.values().error_if_called.is_some() || declared.values().warning_if_called.is_some();
        let reported_at = is_forbidden.then_some(unit[call].span.start);

        self.because(if tail == TailKind::MustTail { Reason::TailCall } else { Reason::Call });
        let arguments = &arguments;
        let prepared = PreparedCall { callee, abi: &abi, attributes, arguments, tail, slot, is_unused, reported_at };
        let result = self.make_call(&prepared);
        if let Some(function) = function
            && self.module.debug.is_some()
            && !(self.input.target.clang.has(Difference::NoReturnCalleesUndescribed)
                && prepared.ends_block(&self.module.ir))
            && let Some(mut debug) = self.module.debug_info()
        {
            debug.describe_callee(function, callee, abi.ir_type);
        }
        if let Some(function) = function
            && self.is_optimizing()
        {
            self.tag_if_only_errno(function, &abi, result);
        }
        if let RValue::Scalar(pointer) = result {
            for promise in &promises {
                promise.assume(self.ir(), pointer);
            }
        }
        result
    }

    /// Each call in a `flatten` function asks to be inlined.
    #[inline]
    fn inlined_if_flattened(&mut self, attributes: AttributeListId) -> AttributeListId {
        if !self.attributes.has(AttributeFlags::FLATTEN) {
            return attributes;
        }
        self.ir().attributes.change_function(attributes, |set| set.add(Attribute::AlwaysInline))
    }

    fn make_call(&mut self, prepared: &PreparedCall) -> RValue {
        let abi = prepared.abi;
        let result = &prepared.abi.result;
        let mut outgoing = IrArguments::default();
        let reason = self.module.ir.origin.reason;
        let (memory, unused_result) = self.result_memory(prepared, &mut outgoing);
        for (&passed, argument) in prepared.arguments.iter().zip(&abi.parameters) {
            self.pass(passed, argument, &mut outgoing);
        }
        let unused_result = unused_result.map(|lifetime| lifetime.guarded(&mut self.module.ir, self.conditional_start));
        let unused_result = unused_result.map(Action::EndLifetime);
        if let Some(action) = unused_result {
            self.open_unwinding_scope(action);
        }
        let landing_pad = self.landing_pad_for(prepared.callee, prepared.attributes);
        self.module.ir.origin.reason = reason;
        let function_type = exact_callee_type(&self.module.ir, prepared.callee, abi.ir_type).unwrap_or(abi.ir_type);
        let call = self.ir().call(function_type, prepared.callee, &outgoing.values, prepared.attributes, "");
        self.ir().set_call_kind(call, abi.convention, prepared.tail);
        if let Some(landing_pad) = landing_pad {
            self.unwind_to(call, landing_pad);
        }
        self.ir().set_name(call, "call");
        if let Some(location) = prepared.reported_at {
            asm::attach_source_lines(self.module, call, &[location]);
        }
        for &value in outgoing.values.iter().chain([&call]) {
            self.note_passed_type(self.module.ir.type_of(value));
        }

        if prepared.tail == TailKind::MustTail {
            // LLVM wants a `ret` after a tail call, even after one that never returns.
            let value = if self.module.ir.type_of(call) == ir::Type::VOID { None } else { Some(call) };
            self.ir().ret(value);
            return self.continue_unreachable(result.ty);
        }
        if never_returns(&self.module.ir, prepared) {
            self.end_unused_result(unused_result);
            self.because(Reason::NoReturn).unreachable();
            return self.continue_unreachable(result.ty);
        }
        let value = self.take_result(call, result, memory, prepared.slot);
        self.end_unused_result(unused_result);
        for lifetime in outgoing.copies {
            lifetime.end(self.ir());
        }
        value
    }

    fn end_unused_result(&mut self, end: Option<Action>) {
        if let Some(action) = end {
            self.close_unwinding_scope(action, |this| this.perform(action));
        }
    }

    /// The rest of the expression goes into a block that nothing leads to.
    fn continue_unreachable(&mut self, result: Type) -> RValue {
        self.module.ir.position = None;
        self.ir().ensure_block();
        self.undefined_value(result)
    }
}

impl<'r> PreparedCall<'r> {
    fn ends_block(&self, ir: &ir::Module) -> bool {
        self.tail == TailKind::MustTail || never_returns(ir, self)
    }

    fn plain(callee: Value, abi: &'r FunctionAbi, attributes: AttributeListId, arguments: &'r [CallArgument]) -> Self {
        PreparedCall {
            callee,
            abi,
            attributes,
            arguments,
            tail: TailKind::None,
            slot: Slot::IGNORED,
            is_unused: false,
            reported_at: None,
        }
    }
}

/// A call without a prototype is variadic to be safe. It need not be if the callee is known to take just these.
fn exact_callee_type(ir: &ir::Module, callee: Value, called_as: ir::Type) -> Option<ir::Type> {
    let called_as = ir.types.signature(called_as);
    if !called_as.is_variadic {
        return None;
    }
    let callee = &ir[ir.as_global(callee)?];
    callee.as_function()?;
    let own = ir.types.signature(callee.value_type);
    (own.result == called_as.result && own.parameters == called_as.parameters).then_some(callee.value_type)
}

fn never_returns(ir: &ir::Module, call: &PreparedCall) -> bool {
    let is_noreturn = |list: AttributeListId| ir.attributes[ir.attributes[list].function].has(Attribute::NoReturn);
    let is_declared_noreturn =
        |callee| ir[callee].value_type == call.abi.ir_type && is_noreturn(ir.function_attributes(callee));
    is_noreturn(call.attributes) || ir.as_global(call.callee).is_some_and(is_declared_noreturn)
}
