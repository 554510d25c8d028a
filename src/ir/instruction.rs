//! Instructions: what each does, and which source text it was made for.

use super::{
    Align, AtomicOperator, AtomicOrdering, AttributeListId, BinaryOperator, BlockId, BundleId, BundleTag,
    CallingConvention, CastOperator, DestinationsId, EdgesId, FastMath, FloatPredicate, GepFlags, InstructionId,
    IntegerFlags, IntegerPredicate, NodeId, TailKind, Type, Value,
};
use crate::source::Span;
use crate::support::table::List;

/// One step of a function. Its [`InstructionId`] is also the [`Value`] of its result.
#[derive(Clone, Copy, Debug)]
pub struct Instruction {
    /// What it does, and with which operands.
    pub operation: Operation,
    /// The type of the result, which is `void` if there is none.
    pub ty: Type,
    /// The source text that it was made for.
    pub span: Span,
    pub(crate) reason: Reason,
    pub(crate) subject: u32,
    /// The liberties that a floating-point operation may take. Any other has none.
    pub fast_math: FastMath,
    pub(super) has_attachments: bool,
    pub(super) use_count: u32,
    pub(super) block: Option<BlockId>,
    pub(super) previous: Option<InstructionId>,
    pub(super) next: Option<InstructionId>,
}

/// Why an instruction exists. The front end gives the numbers their meaning; zero says nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reason(pub u8);

/// What a builder records on each new instruction.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub span: Span,
    pub reason: Reason,
    /// The front end's number for the construct that the instruction belongs to.
    pub subject: u32,
}

/// What an instruction does. Its lists, edges and destinations are read by indexing the [`Body`](super::Body).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Operation {
    /// `alloca`: makes a stack slot, and gives its address.
    Alloca {
        /// The type of one element.
        allocated_type: Type,
        /// How many elements there are, unless it is just one.
        count: Option<Value>,
        /// The alignment of the slot.
        align: Align,
    },
    /// `load`: reads a value of the instruction's type.
    Load {
        /// The address.
        pointer: Value,
        /// How it is read.
        access: Access,
    },
    /// `store`: writes a value.
    Store {
        /// What is written.
        value: Value,
        /// The address.
        pointer: Value,
        /// How it is written.
        access: Access,
    },
    /// `getelementptr`: computes an address, and reaches no memory.
    GetElementPtr {
        /// What the first index counts, and the others reach into.
        element_type: Type,
        /// What it promises.
        flags: GepFlags,
        /// The address to start from.
        base: Value,
        /// One for each level of the type.
        indices: List<Value>,
    },
    /// `add`, `fmul` and the other operations on two numbers of one type.
    Binary {
        /// Which operation it is.
        operator: BinaryOperator,
        /// What it promises.
        flags: IntegerFlags,
        /// The first operand.
        left: Value,
        /// The second operand.
        right: Value,
    },
    /// `fneg`: flips the sign.
    FloatNegate {
        /// A floating-point number, or a vector of them.
        operand: Value,
    },
    /// `freeze`: gives its operand, or one fixed value of any kind if that is `undef` or `poison`.
    Freeze {
        /// What is frozen.
        operand: Value,
    },
    /// `zext`, `ptrtoint` and the other conversions, to the instruction's type.
    Cast {
        /// Which conversion it is.
        operator: CastOperator,
        /// What is converted.
        operand: Value,
    },
    /// `icmp`: compares integers or pointers.
    IntegerCompare {
        /// What is asked.
        predicate: IntegerPredicate,
        /// The first operand.
        left: Value,
        /// The second operand.
        right: Value,
    },
    /// `fcmp`: compares floating-point numbers.
    FloatCompare {
        /// What is asked.
        predicate: FloatPredicate,
        /// The first operand.
        left: Value,
        /// The second operand.
        right: Value,
    },
    /// `select`: picks one of two values without a branch.
    Select {
        /// An `i1`, or a vector with one for each element.
        condition: Value,
        /// The result if the condition holds.
        if_true: Value,
        /// The result otherwise.
        if_false: Value,
    },
    /// `phi`: picks a value by the block that control came from.
    Phi {
        /// One value for each edge into this block.
        incoming: EdgesId,
    },
    /// `call`, of a function or of inline assembly.
    Call {
        /// The callee and its arguments.
        call: Call,
        /// How arguments and registers are passed.
        convention: CallingConvention,
        /// Whether it may or must reuse the caller's frame.
        tail: TailKind,
        /// Operands that are not passed to the callee.
        bundle: Option<BundleId>,
    },
    /// `va_arg`: takes the next variadic argument.
    VaArg {
        /// The address of the `va_list`.
        list: Value,
    },
    /// `extractvalue`: gives one element of a struct or an array.
    ExtractValue {
        /// The whole.
        aggregate: Value,
        /// Which element it gives.
        index: u32,
    },
    /// `insertvalue`: gives a struct or an array with one element replaced.
    InsertValue {
        /// The whole.
        aggregate: Value,
        /// The new element.
        element: Value,
        /// Which element it replaces.
        index: u32,
    },
    /// `extractelement`: gives one element of a vector.
    ExtractElement {
        /// The whole.
        vector: Value,
        /// Which element it gives.
        index: Value,
    },
    /// `insertelement`: gives a vector with one element replaced.
    InsertElement {
        /// The whole.
        vector: Value,
        /// The new element.
        element: Value,
        /// Which element it replaces.
        index: Value,
    },
    /// `shufflevector`: picks elements of two vectors.
    ShuffleVector {
        /// The vector whose elements are numbered from zero.
        left: Value,
        /// The vector whose elements are numbered on from there.
        right: Value,
        /// A constant vector of the numbers to pick.
        mask: Value,
    },
    /// `atomicrmw`: changes memory in one step, and gives the old value.
    AtomicUpdate {
        /// How the old value and the operand make the new value.
        operator: AtomicOperator,
        /// The address.
        pointer: Value,
        /// What the old value is combined with.
        operand: Value,
        /// The alignment and the ordering.
        access: Access,
    },
    /// `cmpxchg`: replaces a value if it is as expected, and gives the old value and whether it did.
    CompareExchange {
        /// The address.
        pointer: Value,
        /// What must be there.
        expected: Value,
        /// What is then written.
        desired: Value,
        /// The alignment, and the ordering if it succeeds.
        access: Access,
        /// The ordering if it fails.
        on_failure: AtomicOrdering,
        /// It may fail even when the value is as expected.
        is_weak: bool,
    },
    /// `fence`: orders the accesses around it.
    Fence {
        /// How strongly it orders them.
        ordering: AtomicOrdering,
        /// It orders them only for this thread's signal handlers.
        is_single_thread: bool,
    },
    /// `#dbg_declare` or `#dbg_label`: a note for debuggers. This does not count as a use of the address.
    DebugRecord {
        /// Where the variable lives. A label has none.
        address: Option<Value>,
        /// The address holds only a pointer to the variable.
        is_indirect: bool,
        /// The description of the variable or the label.
        subject: NodeId,
        /// Where it is declared.
        location: NodeId,
    },
    /// `#dbg_value`: from here on the variable `subject` has this value. This does not count as a use of the value.
    DebugValue {
        /// The variable's new value.
        value: Value,
        /// The value is only a pointer to the variable.
        is_indirect: bool,
        /// The description of the variable.
        subject: NodeId,
        /// The scope that it is in.
        location: NodeId,
    },
    /// `ret`: leaves the function.
    Return {
        /// The result, unless the function is `void`.
        value: Option<Value>,
    },
    /// `br` without a condition.
    Branch {
        /// The next block.
        target: BlockId,
    },
    /// `br` with a condition.
    ConditionalBranch {
        /// An `i1`.
        condition: Value,
        /// The next block if it holds.
        if_true: BlockId,
        /// The next block otherwise.
        if_false: BlockId,
    },
    /// `switch`: branches on an integer.
    Switch {
        /// The integer.
        condition: Value,
        /// The next block if no case has its value.
        default: BlockId,
        /// Constants, each with its block.
        cases: EdgesId,
    },
    /// `indirectbr`: a computed `goto`.
    IndirectBranch {
        /// The address of a block.
        address: Value,
        /// All the blocks that it can be.
        destinations: DestinationsId,
    },
    /// `callbr`: inline assembly that can jump, which is `asm goto`.
    CallBranch {
        /// The assembly and its operands.
        call: Call,
        /// The block that it falls through to, and then those that it can jump to.
        destinations: DestinationsId,
    },
    /// `invoke`: a call after which control goes elsewhere if an exception passes. Only `-fexceptions` makes one.
    Invoke {
        /// The callee and its arguments.
        call: Call,
        /// How arguments and registers are passed.
        convention: CallingConvention,
        /// The block that it returns to, and then the landing pad.
        destinations: DestinationsId,
    },
    /// `landingpad`: starts the block that an exception enters, and gives the exception.
    LandingPad {
        /// Cleanups run here, and then the exception goes on.
        is_cleanup: bool,
        /// The types of exception that it stops. In C each is null, which stands for all.
        catches: List<Value>,
    },
    /// `resume`: lets an exception go on to the caller.
    Resume {
        /// What a landing pad gave.
        exception: Value,
    },
    /// `unreachable`: control never gets here.
    Unreachable,
}

/// What is called, and with what. [`Module::callee`](super::Module::callee) gives the function.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    /// The signature that the call assumes. The callee can have another, if it had no prototype.
    pub function_type: Type,
    /// A function's address, a pointer that was computed, or inline assembly.
    pub callee: Value,
    /// In order, as the calling convention has lowered them.
    pub arguments: List<Value>,
    pub(crate) attributes: AttributeListId,
}

/// Operands of a call that are not passed to the callee, as in `[ "align"(ptr %p, i64 16) ]`.
#[derive(Clone, Copy, Debug)]
pub struct OperandBundle {
    /// What the operands are for.
    pub tag: BundleTag,
    /// In order.
    pub operands: List<Value>,
}

/// How memory is read or written. A plain [`Align`] converts to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    /// What the address is a multiple of.
    pub align: Align,
    /// The access may not be removed, repeated, or reordered with another volatile one.
    pub is_volatile: bool,
    /// Only an atomic access has one.
    pub ordering: Option<AtomicOrdering>,
}

impl From<Align> for Access {
    fn from(align: Align) -> Access {
        Access { align, is_volatile: false, ordering: None }
    }
}

impl Access {
    pub(crate) fn new(align: Align, is_volatile: bool) -> Access {
        Access { align, is_volatile, ordering: None }
    }

    pub(crate) fn atomic(self, ordering: AtomicOrdering) -> Access {
        Access { ordering: Some(ordering), ..self }
    }
}

impl Instruction {
    /// The block that holds the instruction, unless it was erased or made without an insertion point.
    pub fn block(&self) -> Option<BlockId> {
        self.block
    }

    pub(super) fn origin(&self) -> Origin {
        Origin { span: self.span, reason: self.reason, subject: self.subject }
    }

    /// The instruction before it in its block.
    pub fn previous(&self) -> Option<InstructionId> {
        self.previous
    }

    /// The instruction after it in its block.
    pub fn next(&self) -> Option<InstructionId> {
        self.next
    }

    /// How many operands of other instructions are this one's result.
    pub fn use_count(&self) -> u32 {
        self.use_count
    }
}

impl Operation {
    /// Whether it ends a block.
    pub fn is_terminator(&self) -> bool {
        use Operation::*;
        matches!(
            self,
            Return { .. }
                | Branch { .. }
                | ConditionalBranch { .. }
                | Switch { .. }
                | IndirectBranch { .. }
                | CallBranch { .. }
                | Invoke { .. }
                | Resume { .. }
                | Unreachable
        )
    }

    /// The call that a `call`, a `callbr` or an `invoke` makes.
    pub fn as_call(&self) -> Option<&Call> {
        use Operation::*;
        if let Call { call, .. } | CallBranch { call, .. } | Invoke { call, .. } = self { Some(call) } else { None }
    }

    /// Visits the operands that are held in the operation itself, and returns the list that holds the others.
    #[inline(always)]
    pub(super) fn visit_direct_operands(&mut self, mut visit: impl FnMut(&mut Value)) -> List<Value> {
        use Operation::*;
        match self {
            Phi { .. } | Fence { .. } | DebugRecord { .. } | DebugValue { .. } | Branch { .. } | Unreachable => {}
            Alloca { count: None, .. } | Return { value: None } => {}
            Alloca { count: Some(only), .. }
            | Return { value: Some(only) }
            | Load { pointer: only, .. }
            | FloatNegate { operand: only }
            | Freeze { operand: only }
            | Cast { operand: only, .. }
            | VaArg { list: only }
            | Resume { exception: only }
            | ExtractValue { aggregate: only, .. }
            | ConditionalBranch { condition: only, .. }
            | Switch { condition: only, .. }
            | IndirectBranch { address: only, .. } => visit(only),
            Store { value: first, pointer: second, .. }
            | Binary { left: first, right: second, .. }
            | IntegerCompare { left: first, right: second, .. }
            | FloatCompare { left: first, right: second, .. }
            | InsertValue { aggregate: first, element: second, .. }
            | ExtractElement { vector: first, index: second }
            | AtomicUpdate { pointer: first, operand: second, .. } => {
                visit(first);
                visit(second);
            }
            Select { condition: first, if_true: second, if_false: third }
            | InsertElement { vector: first, element: second, index: third }
            | ShuffleVector { left: first, right: second, mask: third }
            | CompareExchange { pointer: first, expected: second, desired: third, .. } => {
                visit(first);
                visit(second);
                visit(third);
            }
            LandingPad { catches, .. } => return *catches,
            GetElementPtr { base, indices, .. } => {
                visit(base);
                return *indices;
            }
            Call { call, .. } | CallBranch { call, .. } | Invoke { call, .. } => {
                visit(&mut call.callee);
                return call.arguments;
            }
        }
        List::EMPTY
    }
}
