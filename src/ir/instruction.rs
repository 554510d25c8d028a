//! Instructions: what each does, and which source text it was made for.

use std::cmp::Ordering;

use bitflags::bitflags;

use super::body::{DestinationsId, EdgesId};
use super::{Align, AttributeListId, BlockId, BundleId, InstructionId, NodeId, Type, Value, keywords};
use crate::source::Span;
use crate::support::table::List;

#[derive(Clone, Copy, Debug)]
pub struct Instruction {
    pub operation: Operation,
    /// The type of the result, which is `void` if there is none.
    pub ty: Type,
    pub span: Span,
    pub reason: Reason,
    pub subject: u32,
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

/// Lists, edges and destinations are kept in the [`Body`](super::Body), which can be indexed with them.
#[derive(Clone, Copy, Debug)]
pub enum Operation {
    Alloca {
        allocated_type: Type,
        count: Option<Value>,
        align: Align,
    },
    Load {
        pointer: Value,
        access: Access,
    },
    Store {
        value: Value,
        pointer: Value,
        access: Access,
    },
    GetElementPtr {
        element_type: Type,
        flags: GepFlags,
        base: Value,
        indices: List<Value>,
    },
    Binary {
        operator: BinaryOperator,
        flags: IntegerFlags,
        left: Value,
        right: Value,
    },
    FloatNegate {
        operand: Value,
    },
    Cast {
        operator: CastOperator,
        operand: Value,
    },
    IntegerCompare {
        predicate: IntegerPredicate,
        left: Value,
        right: Value,
    },
    FloatCompare {
        predicate: FloatPredicate,
        left: Value,
        right: Value,
    },
    Select {
        condition: Value,
        if_true: Value,
        if_false: Value,
    },
    Phi {
        incoming: EdgesId,
    },
    Call {
        call: Call,
        convention: CallingConvention,
        tail: TailKind,
        bundle: Option<BundleId>,
    },
    VaArg {
        list: Value,
    },
    ExtractValue {
        aggregate: Value,
        index: u32,
    },
    InsertValue {
        aggregate: Value,
        element: Value,
        index: u32,
    },
    ExtractElement {
        vector: Value,
        index: Value,
    },
    InsertElement {
        vector: Value,
        element: Value,
        index: Value,
    },
    ShuffleVector {
        left: Value,
        right: Value,
        mask: Value,
    },
    AtomicUpdate {
        operator: AtomicOperator,
        pointer: Value,
        operand: Value,
        access: Access,
    },
    CompareExchange {
        pointer: Value,
        expected: Value,
        desired: Value,
        access: Access,
        on_failure: AtomicOrdering,
        is_weak: bool,
    },
    Fence {
        ordering: AtomicOrdering,
        is_single_thread: bool,
    },
    /// `#dbg_declare`, or `#dbg_label` if there is no address. It is a note between instructions, and no use.
    DebugRecord {
        address: Option<Value>,
        /// The address holds only a pointer to the variable.
        is_indirect: bool,
        subject: NodeId,
        location: NodeId,
    },
    /// `#dbg_value`: from here on the variable `subject` has this value. It is no use either.
    DebugValue {
        value: Value,
        is_indirect: bool,
        subject: NodeId,
        location: NodeId,
    },
    Return {
        value: Option<Value>,
    },
    Branch {
        target: BlockId,
    },
    ConditionalBranch {
        condition: Value,
        if_true: BlockId,
        if_false: BlockId,
    },
    Switch {
        condition: Value,
        default: BlockId,
        cases: EdgesId,
    },
    IndirectBranch {
        address: Value,
        destinations: DestinationsId,
    },
    /// `callbr`. The first destination is where it falls through to.
    CallBranch {
        call: Call,
        destinations: DestinationsId,
    },
    Unreachable,
}

#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub function_type: Type,
    pub callee: Value,
    pub arguments: List<Value>,
    pub attributes: AttributeListId,
}

/// Operands of a call that are not passed to the callee, as in `[ "align"(ptr %p, i64 16) ]`.
#[derive(Clone, Copy, Debug)]
pub struct OperandBundle {
    pub tag: BundleTag,
    pub operands: List<Value>,
}

keywords! {
    /// What an operand bundle says.
    pub enum BundleTag {
        Align = "align",
    }
}

/// How memory is read or written. A plain [`Align`] converts to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    pub align: Align,
    pub is_volatile: bool,
    pub ordering: Option<AtomicOrdering>,
}

impl From<Align> for Access {
    fn from(align: Align) -> Access {
        Access { align, is_volatile: false, ordering: None }
    }
}

impl Access {
    pub fn new(align: Align, is_volatile: bool) -> Access {
        Access { align, is_volatile, ordering: None }
    }

    pub fn atomic(self, ordering: AtomicOrdering) -> Access {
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

    pub fn previous(&self) -> Option<InstructionId> {
        self.previous
    }

    pub fn next(&self) -> Option<InstructionId> {
        self.next
    }

    /// How many operands of other instructions are this one's result.
    pub fn use_count(&self) -> u32 {
        self.use_count
    }
}

impl Operation {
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
                | Unreachable
        )
    }

    pub fn as_call(&self) -> Option<&Call> {
        if let Operation::Call { call, .. } | Operation::CallBranch { call, .. } = self { Some(call) } else { None }
    }

    /// Visits the operands that are held in the operation itself, and returns the list that holds the others.
    #[inline(always)]
    pub(super) fn visit_direct_operands(&mut self, mut visit: impl FnMut(&mut Value)) -> List<Value> {
        use Operation::*;
        match self {
            Phi { .. } | Fence { .. } | DebugRecord { .. } | DebugValue { .. } | Branch { .. } | Unreachable => {}
            Alloca { count: optional, .. } | Return { value: optional } => optional.iter_mut().for_each(visit),
            Load { pointer: only, .. }
            | FloatNegate { operand: only }
            | Cast { operand: only, .. }
            | VaArg { list: only }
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
                [first, second, third].into_iter().for_each(visit);
            }
            GetElementPtr { base, indices, .. } => {
                visit(base);
                return *indices;
            }
            Call { call, .. } | CallBranch { call, .. } => {
                visit(&mut call.callee);
                return call.arguments;
            }
        }
        List::EMPTY
    }
}

keywords! {
    pub enum BinaryOperator {
        Add = "add",
        Sub = "sub",
        Mul = "mul",
        UDiv = "udiv",
        SDiv = "sdiv",
        URem = "urem",
        SRem = "srem",
        Shl = "shl",
        LShr = "lshr",
        AShr = "ashr",
        And = "and",
        Or = "or",
        Xor = "xor",
        FAdd = "fadd",
        FSub = "fsub",
        FMul = "fmul",
        FDiv = "fdiv",
        FRem = "frem",
    }
}

impl BinaryOperator {
    /// Whether it is an integer operation whose operands can be exchanged. All of those are also associative.
    pub(super) fn is_commutative(self) -> bool {
        use BinaryOperator::*;
        matches!(self, Add | Mul | And | Or | Xor)
    }
}

keywords! {
    pub enum CastOperator {
        Trunc = "trunc",
        ZExt = "zext",
        SExt = "sext",
        FPTrunc = "fptrunc",
        FPExt = "fpext",
        FPToUI = "fptoui",
        FPToSI = "fptosi",
        UIToFP = "uitofp",
        SIToFP = "sitofp",
        PtrToInt = "ptrtoint",
        IntToPtr = "inttoptr",
        BitCast = "bitcast",
    }
}

keywords! {
    pub enum IntegerPredicate {
        Eq = "eq",
        Ne = "ne",
        Ugt = "ugt",
        Uge = "uge",
        Ult = "ult",
        Ule = "ule",
        Sgt = "sgt",
        Sge = "sge",
        Slt = "slt",
        Sle = "sle",
    }
}

impl IntegerPredicate {
    /// Whether it holds for operands that are in this order.
    pub(super) fn accepts(self, order: Ordering) -> bool {
        use IntegerPredicate::*;
        match self {
            Eq => order.is_eq(),
            Ne => order.is_ne(),
            Ugt | Sgt => order.is_gt(),
            Uge | Sge => order.is_ge(),
            Ult | Slt => order.is_lt(),
            Ule | Sle => order.is_le(),
        }
    }

    pub(super) fn is_signed(self) -> bool {
        self != self.unsigned()
    }

    pub(super) fn unsigned(self) -> IntegerPredicate {
        use IntegerPredicate::*;
        match self {
            Sgt => Ugt,
            Sge => Uge,
            Slt => Ult,
            Sle => Ule,
            Eq | Ne | Ugt | Uge | Ult | Ule => self,
        }
    }

    /// The predicate that says the same with the operands exchanged.
    pub(super) fn swapped(self) -> IntegerPredicate {
        use IntegerPredicate::*;
        match self {
            Eq | Ne => self,
            Ugt => Ult,
            Uge => Ule,
            Ult => Ugt,
            Ule => Uge,
            Sgt => Slt,
            Sge => Sle,
            Slt => Sgt,
            Sle => Sge,
        }
    }
}

keywords! {
    /// In this order, the bits of a predicate's number accept equal, greater, less and unordered operands.
    pub enum FloatPredicate {
        False = "false",
        Oeq = "oeq",
        Ogt = "ogt",
        Oge = "oge",
        Olt = "olt",
        Ole = "ole",
        One = "one",
        Ord = "ord",
        Uno = "uno",
        Ueq = "ueq",
        Ugt = "ugt",
        Uge = "uge",
        Ult = "ult",
        Ule = "ule",
        Une = "une",
        True = "true",
    }
}

impl FloatPredicate {
    /// Whether it holds for operands that are in this order, or that are unordered if there is none.
    pub(super) fn accepts(self, order: Option<Ordering>) -> bool {
        let bit = match order {
            Some(Ordering::Equal) => 1,
            Some(Ordering::Greater) => 2,
            Some(Ordering::Less) => 4,
            None => 8,
        };
        self as u8 & bit != 0
    }
}

keywords! {
    pub enum AtomicOrdering {
        Monotonic = "monotonic",
        Acquire = "acquire",
        Release = "release",
        AcquireRelease = "acq_rel",
        SequentiallyConsistent = "seq_cst",
    }
}

keywords! {
    pub enum AtomicOperator {
        Exchange = "xchg",
        Add = "add",
        Sub = "sub",
        And = "and",
        Nand = "nand",
        Or = "or",
        Xor = "xor",
        Max = "max",
        Min = "min",
        UMax = "umax",
        UMin = "umin",
        FAdd = "fadd",
        FSub = "fsub",
        FMax = "fmax",
        FMin = "fmin",
    }
}

keywords! {
    pub enum CallingConvention {
        C = "",
        Fast = "fastcc",
        Cold = "coldcc",
        Tail = "tailcc",
        PreserveMost = "preserve_mostcc",
        PreserveAll = "preserve_allcc",
    }
}

keywords! {
    pub enum TailKind {
        None = "",
        Tail = "tail",
        MustTail = "musttail",
        NoTail = "notail",
    }
}

bitflags! {
    /// Promises that make an integer operation's result poison when they are broken.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct IntegerFlags: u8 {
        const NO_UNSIGNED_WRAP = 1;
        const NO_SIGNED_WRAP = 2;
        const EXACT = 4;
    }

    /// Promises that make the result of a `getelementptr` poison when they are broken.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct GepFlags: u8 {
        /// The base and the result point into one object, or just past its end.
        const IN_BOUNDS = 1;
    }

    /// Liberties that the optimizer may take with a floating-point operation.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct FastMath: u8 {
        const REASSOCIATE = 1;
        const NO_NANS = 2;
        const NO_INFINITIES = 4;
        const NO_SIGNED_ZEROS = 8;
        const RECIPROCAL = 16;
        const CONTRACT = 32;
        const APPROXIMATE_FUNCTIONS = 64;
    }
}
