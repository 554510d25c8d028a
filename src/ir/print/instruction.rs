//! Prints instructions.

use super::Printer;
use crate::ir::{
    Access, BlockId, Body, Call, Edge, FastMath, GepFlags, Instruction, InstructionId, NodeId, OperandBundle,
    Operation, Type, Value,
};
use crate::version::Difference;

impl Printer<'_> {
    #[inline(always)]
    pub(super) fn instruction(&mut self, body: &Body, id: InstructionId) {
        let instruction = &body[id];
        match instruction.operation {
            Operation::DebugRecord { address: None, subject, location, .. } => {
                return self.debug_record(body, "label", None, subject, location);
            }
            Operation::DebugRecord { address: Some(address), is_indirect, subject, location } => {
                return self.debug_record(body, "declare", Some((address, is_indirect)), subject, location);
            }
            Operation::DebugValue { value, is_indirect, subject, location } => {
                return self.debug_record(body, "value", Some((value, is_indirect)), subject, location);
            }
            _ => {}
        }
        self.put("  ");
        if instruction.ty != Type::VOID {
            self.value(body, id.into()).put(" = ");
        }
        self.operation(body, instruction);
        if let Some(location) = body.debug_location(id) {
            self.debug_location(location);
        }
        if instruction.has_attachments {
            self.attachments(body.attachments(id), ", ");
        }
    }

    #[inline]
    fn operation(&mut self, body: &Body, instruction: &Instruction) -> &mut Self {
        let &Instruction { ty, fast_math, .. } = instruction;
        match instruction.operation {
            Operation::Alloca { allocated_type, count, align } => {
                self.put("alloca ").ty(allocated_type);
                let is_implied = |&count: &Value| {
                    self.module.as_unsigned(count) == Some(1) && body.type_of(self.module, count) == Type::I32
                };
                if let Some(count) = count.filter(|count| !is_implied(count)) {
                    self.put(", ").typed_value(body, count);
                }
                self.access_suffix(align.into())
            }
            Operation::Load { pointer, access } => self.load(body, ty, pointer, access),
            Operation::Store { value, pointer, access } => self.store(body, value, pointer, access),
            Operation::GetElementPtr { element_type, flags, base, indices } => {
                self.gep_keywords(flags);
                self.ty(element_type).address_operand(body, base).put(", ").value_list(body, &body[indices])
            }
            Operation::Binary { operator, flags, left, right } => {
                self.put(operator.keyword()).integer_flags(flags).fast_math(fast_math).pair(body, left, right)
            }
            Operation::FloatNegate { operand } => {
                self.put("fneg").fast_math(fast_math).put(" ").typed_value(body, operand)
            }
            Operation::Freeze { operand } => self.put("freeze ").typed_value(body, operand),
            Operation::Cast { operator, operand } => {
                self.put(operator.keyword()).put(" ").typed_value(body, operand).put(" to ").ty(ty)
            }
            Operation::IntegerCompare { predicate, left, right } => {
                self.put("icmp ").put(predicate.keyword()).pair(body, left, right)
            }
            Operation::FloatCompare { predicate, left, right } => {
                self.put("fcmp").fast_math(fast_math).put(" ").put(predicate.keyword()).pair(body, left, right)
            }
            Operation::Select { condition, if_true, if_false } => {
                self.put("select").fast_math(fast_math).put(" ").value_list(body, &[condition, if_true, if_false])
            }
            Operation::Phi { incoming } => {
                self.put("phi").fast_math(fast_math).put(" ").ty(ty).incoming(body, &body[incoming])
            }
            Operation::Call { ref call, convention, tail, bundle } => {
                self.text.keyword(tail.keyword());
                self.put("call").fast_math(fast_math);
                if !convention.keyword().is_empty() {
                    self.put(" ").put(convention.keyword());
                }
                self.call(body, call);
                if let Some(bundle) = bundle {
                    self.bundle(body, body[bundle]);
                }
                self
            }
            Operation::VaArg { list } => self.put("va_arg ").typed_value(body, list).put(", ").ty(ty),
            Operation::ExtractValue { aggregate, index } => {
                self.put("extractvalue ").typed_value(body, aggregate).index(index)
            }
            Operation::InsertValue { aggregate, element, index } => {
                self.put("insertvalue ").value_list(body, &[aggregate, element]).index(index)
            }
            Operation::ExtractElement { vector, index } => {
                self.put("extractelement ").value_list(body, &[vector, index])
            }
            Operation::InsertElement { vector, element, index } => {
                self.put("insertelement ").value_list(body, &[vector, element, index])
            }
            Operation::ShuffleVector { left, right, mask } => {
                self.put("shufflevector ").value_list(body, &[left, right]).put(", ");
                match mask.as_constant() {
                    Some(mask) => self.shuffle_mask(mask),
                    None => self.typed_value(body, mask),
                }
            }
            Operation::AtomicUpdate { operator, pointer, operand, access } => {
                self.text.put("atomicrmw ").put_if(access.is_volatile, "volatile ").keyword(operator.keyword());
                self.value_list(body, &[pointer, operand]).access_suffix(access)
            }
            Operation::CompareExchange { pointer, expected, desired, access, on_failure, is_weak } => {
                self.text.put("cmpxchg ").put_if(is_weak, "weak ").put_if(access.is_volatile, "volatile ");
                self.value_list(body, &[pointer, expected, desired])
                    .ordering(access)
                    .access_suffix(access.atomic(on_failure))
            }
            Operation::Fence { ordering, is_single_thread } => {
                self.text.put("fence ").put_if(is_single_thread, "syncscope(\"singlethread\") ");
                self.put(ordering.keyword())
            }
            Operation::DebugRecord { .. } | Operation::DebugValue { .. } => self,
            Operation::Return { value: Some(value) } => self.put("ret ").typed_value(body, value),
            Operation::Return { value: None } => self.put("ret void"),
            Operation::Branch { target } => self.put("br label ").block(body, target),
            Operation::ConditionalBranch { condition, if_true, if_false } => {
                self.put("br i1 ").value(body, condition).put(", label ").block(body, if_true);
                self.put(", label ").block(body, if_false)
            }
            Operation::Switch { condition, default, cases } => self
                .put("switch ")
                .typed_value(body, condition)
                .put(", label ")
                .block(body, default)
                .cases(body, &body[cases]),
            Operation::IndirectBranch { address, destinations } => {
                self.put("indirectbr ").typed_value(body, address).put(", ").label_list(body, &body[destinations])
            }
            Operation::CallBranch { ref call, destinations } => {
                self.put("callbr").call(body, call).put("\n          to label ").block(body, body[destinations][0]);
                self.put(" ").label_list(body, &body[destinations][1..])
            }
            Operation::Invoke { ref call, convention, destinations } => {
                self.put("invoke");
                if !convention.keyword().is_empty() {
                    self.put(" ").put(convention.keyword());
                }
                self.call(body, call).put("\n          to label ").block(body, body[destinations][0]);
                self.put(" unwind label ").block(body, body[destinations][1])
            }
            Operation::LandingPad { is_cleanup, catches } => {
                self.put("landingpad ").ty(ty).text.put_if(is_cleanup, "\n          cleanup");
                for &caught in &body[catches] {
                    self.put("\n          catch ").typed_value(body, caught);
                }
                self
            }
            Operation::Resume { exception } => self.put("resume ").typed_value(body, exception),
            Operation::Unreachable => self.put("unreachable"),
        }
    }

    /// Half of all instructions are loads and stores. In functions of their own, their words are copied without calls.
    #[inline(never)]
    fn load(&mut self, body: &Body, ty: Type, pointer: Value, access: Access) -> &mut Self {
        self.put("load ").access_prefix(access).ty(ty).address_operand(body, pointer).access_suffix(access)
    }

    #[inline(never)]
    fn store(&mut self, body: &Body, value: Value, pointer: Value, access: Access) -> &mut Self {
        self.put("store ").access_prefix(access).typed_value(body, value);
        self.address_operand(body, pointer).access_suffix(access)
    }

    fn call(&mut self, body: &Body, call: &Call) -> &mut Self {
        let attributes = &self.module.attributes[call.attributes];
        let signature = self.module.types.signature(call.function_type);
        let shown_type = if signature.is_variadic { call.function_type } else { signature.result };
        self.attributes(attributes.result).put(" ").ty(shown_type).put(" ").value(body, call.callee).put("(");
        for (index, &argument) in body[call.arguments].iter().enumerate() {
            self.text.comma(index);
            self.ty(body.type_of(self.module, argument)).attributes(attributes.parameter(index));
            self.put(" ").value(body, argument);
        }
        self.put(")").group_reference(attributes.function)
    }

    fn bundle(&mut self, body: &Body, bundle: OperandBundle) {
        self.text.put(" [ ").quoted(bundle.tag.keyword());
        self.put("(").value_list(body, &body[bundle.operands]).put(") ]");
    }

    #[inline(always)]
    fn address_operand(&mut self, body: &Body, pointer: Value) -> &mut Self {
        if self.module.types.has_address_spaces {
            self.put(", ").typed_value(body, pointer)
        } else {
            self.put(", ptr ").value(body, pointer)
        }
    }

    #[inline]
    pub(super) fn gep_keywords(&mut self, flags: GepFlags) -> &mut Self {
        self.text.put("getelementptr ").put_if(flags.contains(GepFlags::IN_BOUNDS), "inbounds ");
        self.text.put_if(flags.contains(GepFlags::NO_UNSIGNED_WRAP), "nuw ");
        self
    }

    /// `operand` comes with whether it only points to what the record is about.
    fn debug_record(
        &mut self,
        body: &Body,
        kind: &str,
        operand: Option<(Value, bool)>,
        subject: NodeId,
        location: NodeId,
    ) {
        self.put("    #dbg_").put(kind).put("(");
        match operand {
            Some((operand, is_indirect)) => {
                // A record does not keep its operand from being erased.
                match operand.as_instruction().filter(|&id| body[id].block.is_none()) {
                    Some(erased) if self.module.clang.has(Difference::PoisonInDebugRecords) => {
                        self.ty(body[erased].ty).put(" poison")
                    }
                    Some(erased) => self.ty(body[erased].ty).put(" undef"),
                    None => self.typed_value(body, operand),
                };
                let steps = if is_indirect { "DW_OP_deref" } else { "" };
                self.put(", ").node(subject).put(", !DIExpression(").put(steps).put(")")
            }
            None => self.node(subject),
        };
        self.put(", ").node(location).put(")");
    }

    /// Two operands of one type, which is written once.
    #[inline]
    fn pair(&mut self, body: &Body, left: Value, right: Value) -> &mut Self {
        self.put(" ").typed_value(body, left).put(", ").value(body, right)
    }

    fn value_list(&mut self, body: &Body, values: &[Value]) -> &mut Self {
        for (index, &value) in values.iter().enumerate() {
            self.text.comma(index);
            self.typed_value(body, value);
        }
        self
    }

    fn label_list(&mut self, body: &Body, blocks: &[BlockId]) -> &mut Self {
        self.put("[");
        for (index, &block) in blocks.iter().enumerate() {
            self.text.comma(index).put("label ");
            self.block(body, block);
        }
        self.put("]")
    }

    fn incoming(&mut self, body: &Body, edges: &[Edge]) -> &mut Self {
        self.put(" ");
        for (index, edge) in edges.iter().enumerate() {
            self.text.comma(index).put("[ ");
            self.value(body, edge.value).put(", ").block(body, edge.block).put(" ]");
        }
        self
    }

    fn cases(&mut self, body: &Body, cases: &[Edge]) -> &mut Self {
        self.put(" [");
        for case in cases {
            self.put("\n    ").typed_value(body, case.value).put(", label ").block(body, case.block);
        }
        self.put("\n  ]")
    }

    fn index(&mut self, index: u32) -> &mut Self {
        self.text.put(", ").number(index);
        self
    }

    #[inline]
    fn access_prefix(&mut self, access: Access) -> &mut Self {
        self.text.put_if(access.ordering.is_some(), "atomic ").put_if(access.is_volatile, "volatile ");
        self
    }

    #[inline(always)]
    fn access_suffix(&mut self, access: Access) -> &mut Self {
        self.ordering(access).put(", align ");
        // Nearly every alignment is one digit.
        let bytes = access.align.bytes();
        if bytes < 10 {
            self.text.bytes.push(b'0' + bytes as u8);
        } else {
            self.text.number(bytes);
        }
        self
    }

    #[inline]
    fn ordering(&mut self, access: Access) -> &mut Self {
        match access.ordering {
            Some(ordering) => self.put(" ").put(ordering.keyword()),
            None => self,
        }
    }

    #[inline]
    fn fast_math(&mut self, flags: FastMath) -> &mut Self {
        const KEYWORDS: [&str; 7] = [" reassoc", " nnan", " ninf", " nsz", " arcp", " contract", " afn"];
        if flags.is_all() {
            return self.put(" fast");
        }
        if !flags.is_empty() {
            for (bit, keyword) in KEYWORDS.into_iter().enumerate() {
                self.text.put_if(flags.bits() & 1 << bit != 0, keyword);
            }
        }
        self
    }
}
