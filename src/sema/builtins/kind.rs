//! What a builtin does. Checking, folding and lowering each choose their code by this.

use super::X86Builtin;
use crate::ir::Intrinsic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// No more than a call to the library.
    Call,
    Math(Math),
    Classify(Classify),
    Bits(Bits),
    Overflow(Arithmetic),
    /// `__builtin_addc` and `__builtin_subc`.
    Carry(Arithmetic),
    Memory(Memory),
    /// A library call that has a value at compile time if its strings do.
    Text(Text),
    Variadic(Variadic),
    Hint(Hint),
    Machine(Machine),
    Processor(Processor),
    Alignment(Alignment),
    Atomic(AtomicFamily, AtomicOperation),
    AtomicSupport(AtomicSupport),
    ClassifyType,
    ConstantP,
    ObjectSize {
        is_dynamic: bool,
    },
    ShuffleVector,
    Source(Source),
    Vector(Vector),
    X86(X86Builtin),
}

/// The builtins that take vectors of any type. All but the reductions take a single number too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vector {
    Elementwise {
        operation: LaneOperation,
        operands: u8,
    },
    Reduce(LaneOperation),
    /// A second operand gives the result for the lanes that are zero.
    CountZeros(Bits),
    NontemporalLoad,
    NontemporalStore,
    /// `__builtin_nondeterministic_value`.
    AnyValue,
}

/// The intrinsic for each kind of lane that an operation takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LaneOperation {
    pub signed: Option<Intrinsic>,
    pub unsigned: Option<Intrinsic>,
    pub float: Option<Intrinsic>,
}

/// Where the call is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Line,
    Column,
    File,
    Function,
}

/// The intrinsic replaces the call unless the function may set `errno`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Math {
    /// The operands and the result have one type.
    Intrinsic(Intrinsic),
    ToInteger(Intrinsic),
    WithExponent(Intrinsic),
    Remainder,
    SplitExponent,
    SplitFraction,
    Infinity,
    Nan {
        is_signaling: bool,
    },
    MakeComplex,
    Conjugate,
    RealPart,
    ImaginaryPart,
}

/// Questions about floating values of any type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Classify {
    Is(FloatClasses),
    /// `__builtin_isfpclass`, whose second argument names the classes.
    IsAnyOf,
    InfinitySign,
    SignBit,
    /// `__builtin_fpclassify`.
    Choose,
    Compare(QuietComparison),
}

bitflags::bitflags! {
    /// The bits are those of `llvm.is.fpclass`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct FloatClasses: u16 {
        const SIGNALING_NAN = 0x001;
        const NAN = 0x003;
        const INFINITE = 0x204;
        const NORMAL = 0x108;
        const SUBNORMAL = 0x090;
        const ZERO = 0x060;
        const FINITE = 0x1f8;
        const NEGATIVE = 0x03c;
    }
}

/// A comparison that raises no exception for a NaN (C17 7.12.14).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuietComparison {
    Greater,
    GreaterEqual,
    Less,
    LessEqual,
    LessGreater,
    Unordered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bits {
    LeadingZeros,
    TrailingZeros,
    LeadingSignCopies,
    FirstSet,
    Population,
    Parity,
    SwapBytes,
    Reverse,
    RotateLeft,
    RotateRight,
    Absolute,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    /// `memcpy` and its kin.
    Copy(Intrinsic),
    /// `mempcpy`.
    CopyToEnd,
    /// `bcopy`, whose source comes first.
    CopyBackwards,
    Set(Intrinsic),
    Zero,
    Alloca,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Text {
    Length,
    CompareStrings,
    CompareMemory,
    FindInString,
    FindInMemory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variadic {
    Start,
    End,
    Copy,
    /// The same for the `char *` that is the list of an `ms_abi` function.
    /// It takes only the list, and ignores any more arguments.
    C23Start,
    MsStart,
    MsEnd,
    MsCopy,
}

/// What the program tells the optimizer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Expect,
    Unpredictable,
    Assume,
    AssumeAligned,
    Unreachable,
    Prefetch,
}

/// Access to the stack and the processor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Machine {
    /// The intrinsic takes the same arguments and gives the same result.
    Intrinsic(Intrinsic),
    FrameAddress,
    ReturnAddress,
    /// Gives back its argument: on these targets a return address needs no decoding.
    Identity,
    SetJump,
    LongJump,
    /// Windows's `_setjmp`, which is also passed the frame that `longjmp` is to unwind to.
    SetJumpWithFrame,
}

/// Questions for an x86 processor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Processor {
    /// `__builtin_cpu_init`.
    Detect,
    /// `__builtin_cpu_supports`.
    HasFeature,
    /// `__builtin_cpu_is`.
    Is,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alignment {
    Up,
    Down,
    Test,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtomicFamily {
    /// `__c11_atomic_*`, on `_Atomic` objects.
    C11,
    /// `__atomic_*` with values as arguments.
    Gnu,
    /// `__atomic_load`, `_store`, `_exchange` and `_compare_exchange`, which take every value by address.
    GnuByAddress,
    /// `__sync_*`, which take no memory order.
    Sync,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtomicOperation {
    Initialize,
    Load,
    Store,
    Exchange,
    CompareExchange {
        /// `None` when an argument says.
        is_weak: Option<bool>,
    },
    /// The `__sync` form, which takes the expected value itself.
    CompareAndSwap {
        gives_old_value: bool,
    },
    Update {
        operator: UpdateOperator,
        gives_new_value: bool,
    },
    /// `__sync_lock_release`.
    Release,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpdateOperator {
    Add,
    Subtract,
    And,
    Or,
    Xor,
    Nand,
    Max,
    Min,
}

/// The atomic builtins that have ordinary prototypes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtomicSupport {
    Fence { is_for_signals: bool },
    Synchronize,
    TestAndSet,
    Clear,
    IsLockFree,
    AlwaysLockFree,
}
