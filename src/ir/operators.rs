//! The operators, predicates and flags that instructions carry.

use std::cmp::Ordering;

use bitflags::bitflags;

use super::keywords;

keywords! {
    /// Arithmetic on two operands. `U` is for unsigned, `S` for signed and `F` for floating-point.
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
    /// A conversion from one type to another.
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
        AddrSpaceCast = "addrspacecast",
    }
}

keywords! {
    /// What an `icmp` asks. `U` is for unsigned and `S` for signed.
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
    pub(crate) fn accepts(self, order: Ordering) -> bool {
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

    pub(crate) fn is_signed(self) -> bool {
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
    /// What an `fcmp` asks. If an operand is a NaN, those with `O` are false and those with `U` are true.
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
    pub(crate) fn accepts(self, order: Option<Ordering>) -> bool {
        // The predicates are listed so that each bit of their number accepts one outcome.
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
    /// How an atomic access is ordered with other threads' accesses. `Monotonic` is C's `memory_order_relaxed`.
    pub enum AtomicOrdering {
        Monotonic = "monotonic",
        Acquire = "acquire",
        Release = "release",
        AcquireRelease = "acq_rel",
        SequentiallyConsistent = "seq_cst",
    }
}

keywords! {
    /// What an `atomicrmw` makes of the old value and its operand.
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
    /// Where a call puts its arguments, and which registers it keeps.
    pub enum CallingConvention {
        /// The target's ordinary one.
        C,
        Fast = "fastcc",
        Cold = "coldcc",
        Tail = "tailcc",
        PreserveMost = "preserve_mostcc",
        PreserveAll = "preserve_allcc",
        Win64 = "win64cc",
        SystemV = "x86_64_sysvcc",
        Stdcall = "x86_stdcallcc",
    }
}

keywords! {
    /// Whether a call reuses its caller's frame.
    pub enum TailKind {
        /// Left to the optimizer.
        None,
        Tail = "tail",
        MustTail = "musttail",
        NoTail = "notail",
    }
}

keywords! {
    /// What an operand bundle says.
    pub enum BundleTag {
        Align = "align",
    }
}

bitflags! {
    /// Promises that make an integer operation's result poison when they are broken.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct IntegerFlags: u8 {
        /// `nuw`: it does not overflow as unsigned numbers.
        const NO_UNSIGNED_WRAP = 1;
        /// `nsw`: it does not overflow as signed numbers.
        const NO_SIGNED_WRAP = 2;
        /// `exact`: a division leaves no remainder, or a shift loses no ones.
        const EXACT = 4;
    }

    /// Promises that make the result of a `getelementptr` poison when they are broken.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct GepFlags: u8 {
        /// The base and the result point into one object, or just past its end.
        const IN_BOUNDS = 1;
        /// `nuw`: as unsigned numbers, adding the offset to the base does not wrap around.
        const NO_UNSIGNED_WRAP = 2;
    }

    /// Liberties that the optimizer may take with a floating-point operation.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct FastMath: u8 {
        /// `reassoc`: operations may be regrouped.
        const REASSOCIATE = 1;
        /// `nnan`: no operand or result is a NaN.
        const NO_NANS = 2;
        /// `ninf`: no operand or result is infinite.
        const NO_INFINITIES = 4;
        /// `nsz`: the sign of a zero does not matter.
        const NO_SIGNED_ZEROS = 8;
        /// `arcp`: a division may become a product with the reciprocal.
        const RECIPROCAL = 16;
        /// `contract`: a product and a sum may be fused.
        const CONTRACT = 32;
        /// `afn`: functions such as `sin` may be approximated.
        const APPROXIMATE_FUNCTIONS = 64;
    }
}
