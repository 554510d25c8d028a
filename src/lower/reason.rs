//! Why each instruction exists. Lowering records it where it decides, and `explain` puts it into words.

use crate::ir;
use crate::sema::tree::{ExprId, StmtId, VariableId};
use crate::support::table::Id;

/// The part of the typed tree that an instruction was made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The function as a whole: its result and its way out.
    Function,
    Statement(StmtId),
    Expression(ExprId),
    Variable(VariableId),
}

impl Subject {
    pub fn of(instruction: &ir::Instruction) -> Subject {
        let index = (instruction.subject >> 2) as usize;
        match instruction.subject & 3 {
            0 => Subject::Function,
            1 => Subject::Statement(Id::from_index(index)),
            2 => Subject::Expression(Id::from_index(index)),
            _ => Subject::Variable(Id::from_index(index)),
        }
    }

    #[inline]
    pub(super) fn pack(self) -> u32 {
        let (index, tag) = match self {
            Subject::Function => (0, 0),
            Subject::Statement(statement) => (statement.index(), 1),
            Subject::Expression(expression) => (expression.index(), 2),
            Subject::Variable(variable) => (variable.index(), 3),
        };
        (index as u32) << 2 | tag
    }
}

macro_rules! reasons {
    ($($(#[$documentation:meta])* $name:ident,)*) => {
        /// The purpose of an instruction. Its [`Subject`] gives the types, names and operators.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Reason { $($(#[$documentation])* $name,)* }

        impl Reason {
            pub const ALL: &[Reason] = &[$(Reason::$name,)*];
        }
    };
}

reasons! {
    /// The instruction does just what its subject says.
    Direct,

    // Storage.
    LocalVariable,
    /// A parameter is a variable, so its value is kept in memory too.
    Parameter,
    /// An old-style definition receives a promoted argument and narrows it again.
    OldStyleParameter,
    /// The slot in which each `return` leaves the result.
    ReturnSlot,
    /// Memory for a value that has no name in the program.
    Temporary,
    CompoundLiteral,
    VariableLengthArray,
    /// The length of a variable length array, or a size that follows from it.
    VariableLength,
    SaveStack,
    RestoreStack,
    LifetimeStart,
    LifetimeEnd,
    ThreadLocal,

    // Reading and writing.
    Load,
    Assignment,
    Initialization,
    /// What an initializer leaves out is zero.
    ImplicitZero,
    /// `-ftrivial-auto-var-init` leaves no automatic storage undefined.
    Filler,
    /// Most of the object is zero, so all of it is cleared first.
    ClearFirst,
    /// An initializer sets the bytes between and after the members to zero.
    ZeroedPadding,
    /// All bytes of the initial value are the same.
    RepeatedByte,
    /// The initial value is copied from a constant.
    CopyConstant,
    CopyAggregate,
    /// A `_Bool` or a `_BitInt` has more bits in memory than its value has.
    MemoryWidth,
    BitFieldRead,
    BitFieldWrite,
    /// The value of an assignment to a bit-field is what the field then holds.
    BitFieldResult,
    VectorLane,
    ComplexPart,

    // Addresses.
    Member,
    Subscript,
    ArrayDecay,
    /// An index must be as wide as a pointer.
    IndexWidth,
    PointerArithmetic,
    PointerDifference,

    // Computing.
    Conversion,
    /// A scalar is true when it is not zero.
    TruthTest,
    /// C gives a comparison or a logical operator the type `int`.
    TruthAsInteger,
    /// Overflow is undefined, which `nsw` tells the optimizer.
    SignedArithmetic,
    /// The result wraps around, because it is unsigned, narrower than `int`, a vector, or under `-fwrapv`.
    WrappingArithmetic,
    /// The operands are signed, and there is another instruction for unsigned ones.
    SignedOperands,
    UnsignedOperands,
    /// `-ftrapv` ends the program where signed arithmetic overflows.
    OverflowCheck,
    FloatArithmetic,
    /// A product and a sum in one expression may be rounded once (C17 6.5p8).
    Contraction,
    /// `_Float16` is computed as `float` where the machine has no instructions for it.
    ExcessPrecision,
    Bitwise,
    /// LLVM wants both operands of a shift to have one type.
    ShiftWidth,
    ComplexArithmetic,
    /// A product that came out as NaN may really be infinite (C17 G.5.1).
    ComplexInfinity,
    /// An `_Atomic` object is updated by a compare-and-exchange that is retried until it succeeds.
    AtomicRetry,

    // Control.
    /// Every block ends in a terminator, even if the next one follows it.
    FallThrough,
    Condition,
    /// The right operand of `&&` or `||` is evaluated only if the left one does not decide.
    ShortCircuit,
    /// Takes the value of whichever path was followed.
    Merge,
    /// Both arms of `?:` are constants, so no branch is needed.
    Select,
    LoopBack,
    Switch,
    CaseRange,
    /// `break`, `continue`, `goto`, or the jump of a `return` to the function's one exit.
    Jump,
    ComputedGoto,
    /// Remembers, or looks up, where to go once a scope's cleanups have run.
    CleanupDestination,
    /// The call that the `cleanup` attribute asks for.
    CleanupCall,
    /// Leads an exception through the cleanups of the scopes that it leaves.
    Unwinding,
    /// A cleanup has thrown while an exception was on its way.
    Termination,
    ReturnValue,
    /// Reaching the end of `main` returns 0 (C17 5.1.2.2.3).
    MainReturnsZero,
    Return,

    // Calls.
    Call,
    TailCall,
    /// The function called never returns.
    NoReturn,
    /// A value is taken apart, or put together, to travel in the registers that the ABI gives it.
    Coercion,
    /// An argument travels as a copy in memory.
    IndirectArgument,
    /// A result travels through memory that the caller provides.
    IndirectResult,
    VariadicArgument,
    /// How many bytes lie behind a pointer, as the optimizer or the caller knows it.
    ObjectSize,
}

impl Reason {
    pub fn of(instruction: &ir::Instruction) -> Reason {
        Reason::ALL.get(usize::from(instruction.reason.0)).copied().unwrap_or(Reason::Direct)
    }
}

impl From<Reason> for ir::Reason {
    #[inline]
    fn from(reason: Reason) -> ir::Reason {
        ir::Reason(reason as u8)
    }
}
