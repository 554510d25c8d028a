//! Calls: finding the callee, making the instruction, and taking its result back from the ABI's form.

mod argument;
pub mod tail_call;

use self::argument::{Outgoing, Passed};
use crate::ir::{self, Align, Attribute, AttributeListId, TailKind, Value};
use crate::lower::abi::{Argument, FunctionAbi, Passing, is_empty_record};
use crate::lower::emit::Address;
use crate::lower::emit::coercion;
use crate::lower::emit::lifetime::Lifetime;
use crate::lower::function::{FunctionLowering, LValue, RValue, Shape, Slot};
use crate::lower::reason::Reason;
use crate::lower::{asm, builtins};
use crate::sema::tree::{AttributeFlags, CastKind, ExprId, ExprKind, FunctionId};
use crate::sema::types::Type;
use crate::source::Location;

/// A call whose callee and arguments have been evaluated.
struct PreparedCall<'r> {
    callee: Value,
    abi: &'r FunctionAbi,
    attributes: AttributeListId,
    arguments: &'r [Passed],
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
            let callee = self.scalar(callee);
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
        let arguments: Vec<Passed> = arguments.iter().map(|&(value, _)| Passed::Value(value)).collect();
        self.make_call(&PreparedCall::plain(callee, &abi, attributes, &arguments))
    }

    pub fn call_cleanup_function(&mut self, function: FunctionId, variable: Value) {
        let ty = self.unit[function].ty;
        let callee = self.module.symbols().address_of_function(function, ty).into();
        let abi = self.module.type_lowering().function_abi(ty);
        let attributes = self.module.attributes().call_attributes(&abi, None);
        let attributes = self.with_site_attributes(attributes, None, &[]);
        self.because(Reason::CleanupCall);
        self.make_call(&PreparedCall::plain(callee, &abi, attributes, &[Passed::Value(RValue::Scalar(variable))]));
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
        let (arguments, types) = self.evaluate_arguments(&unit[arguments], function_type);
        let abi = self.module.type_lowering().call_abi(function_type, &types);
        let attributes = self.module.attributes().call_attributes(&abi, function);
        let attributes = self.with_site_attributes(attributes, function, &arguments);
        let tail = self.tail_kind(call, function, &abi);
        self.because(if tail == TailKind::MustTail { Reason::TailCall } else { Reason::Call });
        let is_forbidden = function.is_some_and(|function| {
            let values = self.input.attributes_of(function).values();
            values.error_if_called.is_some() || values.warning_if_called.is_some()
        });
        let reported_at = is_forbidden.then_some(unit[call].span.start);
        let plain = PreparedCall::plain(callee, &abi, attributes, &arguments);
        let result = self.make_call(&PreparedCall { tail, slot, is_unused, reported_at, ..plain });
        if let Some(function) = function
            && let Some(mut debug) = self.module.debug_info()
        {
            debug.describe_callee(function, callee, abi.ir_type);
        }
        if let (Some(function), RValue::Scalar(pointer)) = (function, result) {
            self.assume_result_alignment(pointer, function, &arguments);
        }
        result
    }

    /// Adds what depends on the caller or on the arguments.
    fn with_site_attributes(
        &mut self,
        mut attributes: AttributeListId,
        callee: Option<FunctionId>,
        arguments: &[Passed],
    ) -> AttributeListId {
        if self.input.attributes_of(self.id).has(AttributeFlags::FLATTEN)
            && !callee.is_some_and(|callee| self.input.attributes_of(callee).has(AttributeFlags::NOINLINE))
        {
            attributes = self.ir().attributes.change_function(attributes, |set| set.add(Attribute::AlwaysInline));
        }
        let Some(callee) = callee else { return attributes };
        for (alignment, offset) in self.promised_alignments(callee, arguments).into_iter().flatten() {
            if let Some(bytes) = self.module.ir.as_unsigned(alignment)
                && bytes.is_power_of_two()
                && offset == 0
            {
                let align = Some(Align::from_bytes(bytes as u64));
                attributes = self.ir().attributes.change_result(attributes, |set| set.align = set.align.max(align));
            }
        }
        attributes
    }

    /// Promises what an attribute of the call cannot: an alignment that is not constant, or that has an offset.
    fn assume_result_alignment(&mut self, pointer: Value, callee: FunctionId, arguments: &[Passed]) {
        for (alignment, offset) in self.promised_alignments(callee, arguments).into_iter().flatten() {
            if offset != 0 || !self.module.ir.as_unsigned(alignment).is_some_and(u128::is_power_of_two) {
                let size_type = self.module.ir.size_type();
                let offset = (offset != 0).then(|| self.ir().size_value(offset));
                let alignment = self.ir().integer_cast(alignment, size_type, false, "casted.align");
                self.ir().assume_aligned(pointer, alignment, offset);
            }
        }
    }

    /// The alignment and offset that `assume_aligned` and `alloc_align` give the result.
    #[inline]
    fn promised_alignments(&mut self, callee: FunctionId, arguments: &[Passed]) -> [Option<(Value, u64)>; 2] {
        let values = self.input.attributes_of(callee).values();
        let by_argument = values.alloc_align.and_then(|index| match arguments.get(index as usize)? {
            Passed::Value(alignment) => Some((alignment.as_scalar()?, 0)),
            Passed::Object(_) => None,
        });
        [values.assume_aligned.map(|(alignment, offset)| (self.ir().size_value(alignment), offset)), by_argument]
    }

    fn make_call(&mut self, prepared: &PreparedCall) -> RValue {
        let abi = prepared.abi;
        let result = &prepared.abi.result;
        let mut outgoing = Outgoing::default();
        let reason = self.module.ir.origin.reason;
        let (memory, unused_result) = self.result_memory(prepared, &mut outgoing);
        for (&passed, argument) in prepared.arguments.iter().zip(&abi.parameters) {
            self.pass(passed, argument, &mut outgoing);
        }
        let unused_result = unused_result.map(|lifetime| lifetime.guarded(&mut self.module.ir, self.conditional_start));
        self.module.ir.origin.reason = reason;
        let function_type = exact_callee_type(&self.module.ir, prepared.callee, abi.ir_type).unwrap_or(abi.ir_type);
        let call = self.ir().call(function_type, prepared.callee, &outgoing.values, prepared.attributes, "call");
        self.ir().set_call_kind(call, abi.convention, prepared.tail);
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
            if let Some(lifetime) = unused_result {
                lifetime.end(self.ir());
            }
            self.because(Reason::NoReturn).unreachable();
            return self.continue_unreachable(result.ty);
        }
        let value = self.take_result(call, result, memory, prepared.slot);
        for lifetime in unused_result.into_iter().chain(outgoing.copies) {
            lifetime.end(self.ir());
        }
        value
    }

    /// The rest of the expression goes into a block that nothing leads to.
    fn continue_unreachable(&mut self, result: Type) -> RValue {
        self.module.ir.position = None;
        self.ir().ensure_block();
        self.undefined_value(result)
    }

    /// Where a result that comes back through memory, or in scattered pieces, is put. If it is unused, that memory
    /// lives only as long as the call.
    fn result_memory(
        &mut self,
        prepared: &PreparedCall,
        outgoing: &mut Outgoing,
    ) -> (Option<Address>, Option<Lifetime>) {
        let result = &prepared.abi.result;
        let (Passing::Indirect { .. } | Passing::Scattered { .. }) = result.passing else { return (None, None) };
        let mut lifetime = None;
        let own_slot = self.exit.slot.filter(|_| prepared.tail == TailKind::MustTail);
        let memory = prepared.slot.address.or(own_slot).unwrap_or_else(|| {
            let temporary = self.temporary(result.ty, "tmp");
            if prepared.is_unused {
                lifetime = self.start_lifetime(temporary);
            }
            temporary
        });
        if let Passing::Indirect { .. } = result.passing {
            outgoing.values.push(memory.pointer);
        }
        (Some(memory), lifetime)
    }

    fn take_result(&mut self, call: Value, result: &Argument, memory: Option<Address>, slot: Slot) -> RValue {
        self.because(Reason::Coercion);
        let (ty, offset) = match (result.passing, memory) {
            (Passing::Scattered { layout, .. }, Some(memory)) => {
                coercion::scatter(self.ir(), call, memory.with_element(layout));
                return self.load_temporary(memory, result.ty);
            }
            (_, Some(memory)) => return self.load_temporary(memory, result.ty),
            (Passing::Direct { ty, offset, .. }, None) => (ty, offset),
            (Passing::Extend { ty, .. }, None) => (ty, 0),
            _ => return self.undefined_value(result.ty),
        };
        match self.shape_of(result.ty) {
            Shape::Scalar if self.is_passed_unchanged(result) => return RValue::Scalar(call),
            Shape::Complex if self.is_passed_unchanged(result) => {
                return RValue::Complex([0, 1].map(|index| self.ir().extract_value(call, index, "")));
            }
            _ => {}
        }
        let memory = slot.address.unwrap_or_else(|| self.temporary(result.ty, "coerce"));
        if !is_empty_record(self.types, result.ty) {
            let part = coercion::passed_part(self.ir(), memory, ty, offset);
            coercion::store(&mut self.module.ir, call, part, self.types.size_of(result.ty) - offset, slot.is_volatile);
        }
        self.load(LValue::declared(memory, result.ty))
    }
}

impl<'r> PreparedCall<'r> {
    fn plain(callee: Value, abi: &'r FunctionAbi, attributes: AttributeListId, arguments: &'r [Passed]) -> Self {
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
