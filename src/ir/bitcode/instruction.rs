//! The record of each instruction.
//!
//! An operand is written as its distance back from the instruction, which is mostly small. One that is defined later, as
//! can happen because blocks are in any order, has a type that the reader cannot know yet. Where the record does not
//! imply that type, it follows the operand.

use super::Writer;
use super::codes::{self, function as code};
use super::stream::signed;
use crate::ir::{
    Access, AtomicOrdering, BlockId, Body, Call, ConstantKind, Instruction, InstructionId, Metadata, OperandBundle,
    Operation, TailKind, Type, Value,
};
use crate::support::table::Id;

/// The scopes of an atomic operation.
const THIS_THREAD: u64 = 0;
const ALL_THREADS: u64 = 1;

/// The integer predicates follow the floating-point ones. Our enums list both, and the atomic operators, in LLVM's order.
const FIRST_INTEGER_PREDICATE: u64 = 32;

/// The bits of a call, beside its calling convention.
const TAIL: u64 = 1;
const MUST_TAIL: u64 = 1 << 14;
const HAS_FUNCTION_TYPE: u64 = 1 << 15;
const NO_TAIL: u64 = 1 << 16;
const HAS_FAST_MATH: u64 = 1 << 17;

impl Writer<'_> {
    #[inline(always)]
    pub(super) fn write_instruction(&mut self, body: &Body, id: InstructionId) {
        self.operands.clear();
        let code = self.encode_instruction(body, id);
        self.out.record(code, &self.operands);
    }

    /// Fills in the operands, and returns the record's code.
    #[inline(always)]
    fn encode_instruction(&mut self, body: &Body, id: InstructionId) -> u32 {
        let Instruction { operation, ty, fast_math, .. } = body[id];
        let fast_math = codes::fast_math(fast_math);
        match operation {
            Operation::Alloca { allocated_type, count, align } => {
                const HAS_ELEMENT_TYPE: u64 = 1 << 6;
                let count_type = count.map_or(Type::I32, |count| body.type_of(self.module, count));
                let count = count.map_or(self.locals.one, |count| self.value_number(count));
                // The alignment outgrew its five bits, and goes on from bit 8.
                let align = codes::alignment(align);
                let flags = HAS_ELEMENT_TYPE | (align % 32) | (align / 32) << 8;
                self.ty(allocated_type).ty(count_type).number(count).number(flags);
                code::ALLOCA
            }
            Operation::Load { pointer, access } => {
                self.typed(body, pointer).ty(ty).access(access);
                if access.ordering.is_some() { code::ATOMIC_LOAD } else { code::LOAD }
            }
            Operation::Store { value, pointer, access } => {
                self.typed(body, pointer).typed(body, value).access(access);
                if access.ordering.is_some() { code::ATOMIC_STORE } else { code::STORE }
            }
            Operation::GetElementPtr { element_type, flags, base, indices } => {
                self.number(codes::gep_flags(flags))
                    .ty(element_type)
                    .typed(body, base)
                    .typed_list(body, &body[indices]);
                code::GET_ELEMENT_PTR
            }
            Operation::Binary { operator, flags, left, right } => {
                self.typed(body, left).value(right).number(codes::binary_operator(operator));
                self.flags(codes::integer_flags(flags) | fast_math);
                code::BINARY
            }
            Operation::FloatNegate { operand } => {
                self.typed(body, operand).number(0u64).flags(fast_math);
                code::NEGATE
            }
            Operation::Freeze { operand } => {
                self.typed(body, operand);
                code::FREEZE
            }
            Operation::Cast { operator, operand } => {
                self.typed(body, operand).ty(ty).number(codes::cast_operator(operator));
                code::CAST
            }
            Operation::IntegerCompare { predicate, left, right } => {
                self.typed(body, left).value(right).number(FIRST_INTEGER_PREDICATE + predicate as u64);
                code::COMPARE
            }
            Operation::FloatCompare { predicate, left, right } => {
                self.typed(body, left).value(right).number(predicate as u64).flags(fast_math);
                code::COMPARE
            }
            Operation::Select { condition, if_true, if_false } => {
                self.typed(body, if_true).value(if_false).typed(body, condition).flags(fast_math);
                code::SELECT
            }
            Operation::Phi { incoming } => {
                self.ty(ty);
                for edge in &body[incoming] {
                    let distance = i64::from(self.locals.current) - i64::from(self.value_number(edge.value));
                    self.number(signed(distance)).block(edge.block);
                }
                self.flags(fast_math);
                code::PHI
            }
            Operation::Call { ref call, convention, tail, bundle } => {
                if let Some(bundle) = bundle {
                    self.write_bundle(body, body[bundle]);
                }
                let tail = match tail {
                    TailKind::None => 0,
                    TailKind::Tail => TAIL,
                    TailKind::MustTail => TAIL | MUST_TAIL,
                    TailKind::NoTail => NO_TAIL,
                };
                let has_fast_math = if fast_math == 0 { 0 } else { HAS_FAST_MATH };
                let flags = codes::calling_convention(convention) << 1 | tail | HAS_FUNCTION_TYPE | has_fast_math;
                self.attribute_list(call).number(flags).flags(fast_math).callee_and_arguments(body, id, call);
                code::CALL
            }
            Operation::VaArg { list } => {
                self.ty(Type::PTR).value(list).ty(ty);
                code::VA_ARG
            }
            Operation::ExtractValue { aggregate, index } => {
                self.typed(body, aggregate).number(index);
                code::EXTRACT_VALUE
            }
            Operation::InsertValue { aggregate, element, index } => {
                self.typed(body, aggregate).typed(body, element).number(index);
                code::INSERT_VALUE
            }
            Operation::ExtractElement { vector, index } => {
                self.typed(body, vector).typed(body, index);
                code::EXTRACT_ELEMENT
            }
            Operation::InsertElement { vector, element, index } => {
                self.typed(body, vector).value(element).typed(body, index);
                code::INSERT_ELEMENT
            }
            Operation::ShuffleVector { left, right, mask } => {
                self.typed(body, left).value(right).value(mask);
                code::SHUFFLE_VECTOR
            }
            Operation::AtomicUpdate { operator, pointer, operand, access } => {
                self.typed(body, pointer).typed(body, operand).number(operator as u64).number(access.is_volatile);
                self.ordering(access.ordering).number(codes::alignment(access.align));
                code::ATOMIC_UPDATE
            }
            Operation::CompareExchange { pointer, expected, desired, access, on_failure, is_weak } => {
                self.typed(body, pointer).typed(body, expected).value(desired).number(access.is_volatile);
                self.ordering(access.ordering).number(codes::ordering(on_failure));
                self.number(is_weak).number(codes::alignment(access.align));
                code::COMPARE_EXCHANGE
            }
            Operation::Fence { ordering, is_single_thread } => {
                self.number(codes::ordering(ordering)).number(if is_single_thread { THIS_THREAD } else { ALL_THREADS });
                code::FENCE
            }
            Operation::Return { value } => {
                self.typed_list(body, value.as_slice());
                code::RETURN
            }
            Operation::Branch { target } => {
                self.block(target);
                code::BRANCH
            }
            Operation::ConditionalBranch { condition, if_true, if_false } => {
                self.block(if_true).block(if_false).value(condition);
                code::BRANCH
            }
            Operation::Switch { condition, default, cases } => {
                self.ty(body.type_of(self.module, condition)).value(condition).block(default);
                for case in &body[cases] {
                    self.number(self.value_number(case.value)).block(case.block);
                }
                code::SWITCH
            }
            Operation::IndirectBranch { address, destinations } => {
                self.ty(Type::PTR).value(address).blocks(&body[destinations]);
                code::INDIRECT_BRANCH
            }
            Operation::CallBranch { ref call, destinations } => {
                let labels = &body[destinations][1..];
                self.attribute_list(call).number(HAS_FUNCTION_TYPE).block(body[destinations][0]);
                self.number(labels.len() as u64).blocks(labels).callee_and_arguments(body, id, call);
                code::CALL_BRANCH
            }
            Operation::Invoke { ref call, convention, destinations } => {
                const HAS_FUNCTION_TYPE: u64 = 1 << 13;
                self.attribute_list(call).number(codes::calling_convention(convention) | HAS_FUNCTION_TYPE);
                self.blocks(&body[destinations]).callee_and_arguments(body, id, call);
                code::INVOKE
            }
            Operation::LandingPad { is_cleanup, catches } => {
                const CATCH: u64 = 0;
                self.ty(ty).number(is_cleanup).number(catches.len() as u64);
                for &caught in &body[catches] {
                    self.number(CATCH).typed(body, caught);
                }
                code::LANDING_PAD
            }
            Operation::Resume { exception } => {
                self.typed(body, exception);
                code::RESUME
            }
            Operation::Unreachable => code::UNREACHABLE,
            Operation::DebugRecord { .. } | Operation::DebugValue { .. } => unreachable!("these are no instructions"),
        }
    }

    /// It is a record of its own, just before its call.
    fn write_bundle(&mut self, body: &Body, bundle: OperandBundle) {
        self.number(bundle.tag as u64).typed_list(body, &body[bundle.operands]);
        self.out.record(code::BUNDLE, &self.operands);
        self.operands.clear();
    }

    fn callee_and_arguments(&mut self, body: &Body, id: InstructionId, call: &Call) {
        self.ty(call.function_type);
        match self.locals.stand_ins.get(&id) {
            Some(&assembly) => self.distance(assembly),
            None => self.typed(body, call.callee),
        };
        let parameters = &self.module.types.signature(call.function_type).parameters;
        let (fixed, variadic) = body[call.arguments].split_at(parameters.len());
        for (&argument, &ty) in fixed.iter().zip(parameters) {
            if ty == Type::METADATA
                && let Some(constant) = argument.as_constant()
                && let ConstantKind::Metadata(Metadata::Node(node)) = *self.module.constant(constant)
            {
                self.distance(self.metadata.number(node) as u32);
            } else if ty == Type::METADATA
                && let Some(constant) = argument.as_constant()
                && let ConstantKind::Metadata(Metadata::String(string)) = *self.module.constant(constant)
            {
                self.distance(string.index() as u32);
            } else {
                self.value(argument);
            }
        }
        self.typed_list(body, variadic);
    }

    #[inline(always)]
    fn number(&mut self, number: impl Into<u64>) -> &mut Self {
        self.operands.push(number.into());
        self
    }

    /// Flags are left out when none is set.
    #[inline(always)]
    fn flags(&mut self, flags: u64) -> &mut Self {
        if flags == 0 { self } else { self.number(flags) }
    }

    #[inline(always)]
    fn ty(&mut self, ty: Type) -> &mut Self {
        let number = self.types.number(ty);
        self.number(number)
    }

    #[inline(always)]
    fn distance(&mut self, number: u32) -> &mut Self {
        self.number(self.locals.current.wrapping_sub(number))
    }

    #[inline(always)]
    fn value(&mut self, value: Value) -> &mut Self {
        self.distance(self.value_number(value))
    }

    #[inline(always)]
    fn typed(&mut self, body: &Body, value: Value) -> &mut Self {
        let number = self.value_number(value);
        self.distance(number);
        if number >= self.locals.current { self.ty(body.type_of(self.module, value)) } else { self }
    }

    #[inline]
    fn typed_list(&mut self, body: &Body, values: &[Value]) -> &mut Self {
        for &value in values {
            self.typed(body, value);
        }
        self
    }

    #[inline(always)]
    fn block(&mut self, block: BlockId) -> &mut Self {
        self.number(self.locals.block(block))
    }

    fn blocks(&mut self, blocks: &[BlockId]) -> &mut Self {
        for &block in blocks {
            self.block(block);
        }
        self
    }

    fn attribute_list(&mut self, call: &Call) -> &mut Self {
        let number = self.attributes.number(call.attributes);
        self.number(number)
    }

    #[inline(always)]
    fn access(&mut self, access: Access) -> &mut Self {
        self.number(codes::alignment(access.align)).number(access.is_volatile).ordering(access.ordering)
    }

    #[inline(always)]
    fn ordering(&mut self, ordering: Option<AtomicOrdering>) -> &mut Self {
        match ordering {
            Some(ordering) => self.number(codes::ordering(ordering)).number(ALL_THREADS),
            None => self,
        }
    }
}
