//! One row for each intrinsic that minicc calls. A test compares every row with what LLVM declares.

use super::Overload::{Parameter, Result, ResultField};
use super::{Effects, Row};
use crate::ir::Attribute::{self, *};
use crate::ir::MemoryEffects as Memory;

/// Makes the enum and its table from rows of the form
/// `Variant = "name", [overloaded types], EFFECTS, [[attributes of each parameter]] -> [attributes of the result];`.
macro_rules! intrinsics {
    ($(
        $variant:ident = $name:literal, $overloads:tt, $effects:ident, [$($parameter:tt),*] $(-> [$result:ident])?;
    )*) => {
        /// A function whose meaning LLVM itself knows.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Intrinsic {
            $(#[doc = concat!("`llvm.", $name, "`")] $variant,)*
        }

        static ROWS: &[Row] = &[$(Row {
            name: $name,
            overloads: &$overloads,
            effects: $effects,
            parameters: &[$(&$parameter),*],
            result: &[$($result)?],
        }),*];
    };
}

impl Intrinsic {
    /// The name without `llvm.` and without the suffixes for types, such as `fabs`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    pub(super) fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }
}

const WELL_BEHAVED: &[Attribute] = &[NoCallback, NoFree, NoSync, NoUnwind, WillReturn];
/// A volatile transfer may synchronize with another thread.
const MAY_SYNCHRONIZE: &[Attribute] = &[NoCallback, NoFree, NoUnwind, WillReturn];

/// It can be moved anywhere, even to where it would not have run.
const PURE: Effects = effects(&[NoCallback, NoFree, NoSync, NoUnwind, Speculatable, WillReturn], Memory::None);
const NO_MEMORY: Effects = effects(WELL_BEHAVED, Memory::None);
const CONVERGENT: Effects = effects(&[Convergent, NoCallback, NoFree, NoSync, NoUnwind, WillReturn], Memory::None);
const ARGUMENTS_ONLY: Effects = effects(WELL_BEHAVED, Memory::ArgumentReadWrite);
const READS_ARGUMENTS: Effects = effects(WELL_BEHAVED, Memory::ArgumentRead);
const WRITES_ARGUMENTS: Effects = effects(WELL_BEHAVED, Memory::ArgumentWrite);
const READS_MEMORY: Effects = effects(WELL_BEHAVED, Memory::Read);
const COPIES: Effects = effects(MAY_SYNCHRONIZE, Memory::ArgumentReadWrite);
const FILLS: Effects = effects(MAY_SYNCHRONIZE, Memory::ArgumentWrite);
const PREFETCHES: Effects = effects(WELL_BEHAVED, Memory::ArgumentAndInaccessibleReadWrite);
const ASSUMES: Effects = effects(WELL_BEHAVED, Memory::InaccessibleWrite);
const HIDDEN_STATE: Effects = effects(WELL_BEHAVED, Memory::InaccessibleReadWrite);
const CONSTRAINED: Effects =
    effects(&[NoCallback, NoFree, NoSync, NoUnwind, StrictFp, WillReturn], Memory::InaccessibleReadWrite);
const ENDS_PROGRAM: Effects = Effects { attributes: &[Cold, NoReturn, NoUnwind], memory: None };
const TRAPS: Effects = effects(&[Cold, NoReturn, NoUnwind], Memory::InaccessibleWrite);
const READS: Effects = effects(WELL_BEHAVED, Memory::Read);
const WRITES_REGISTER: Effects = Effects { attributes: &[NoCallback, NoUnwind], memory: None };
const ANY_MEMORY: Effects = Effects { attributes: WELL_BEHAVED, memory: None };
const JUMPS: Effects = Effects { attributes: &[NoReturn, NoUnwind], memory: None };
const OPAQUE: Effects = Effects { attributes: &[NoUnwind], memory: None };

const fn effects(attributes: &'static [Attribute], memory: Memory) -> Effects {
    Effects { attributes, memory: Some(memory) }
}

intrinsics! {
    // Floating point.
    Acos = "acos", [Result], PURE, [];
    Asin = "asin", [Result], PURE, [];
    Atan = "atan", [Result], PURE, [];
    Atan2 = "atan2", [Result], PURE, [];
    Canonicalize = "canonicalize", [Result], PURE, [];
    Ceil = "ceil", [Result], PURE, [];
    Copysign = "copysign", [Result], PURE, [];
    Cos = "cos", [Result], PURE, [];
    Cosh = "cosh", [Result], PURE, [];
    Exp = "exp", [Result], PURE, [];
    Exp10 = "exp10", [Result], PURE, [];
    Exp2 = "exp2", [Result], PURE, [];
    Fabs = "fabs", [Result], PURE, [];
    Floor = "floor", [Result], PURE, [];
    Fma = "fma", [Result], PURE, [];
    Fmuladd = "fmuladd", [Result], PURE, [];
    Log = "log", [Result], PURE, [];
    Log10 = "log10", [Result], PURE, [];
    Log2 = "log2", [Result], PURE, [];
    Maxnum = "maxnum", [Result], PURE, [];
    Minnum = "minnum", [Result], PURE, [];
    Nearbyint = "nearbyint", [Result], PURE, [];
    Pow = "pow", [Result], PURE, [];
    Rint = "rint", [Result], PURE, [];
    Round = "round", [Result], PURE, [];
    Roundeven = "roundeven", [Result], PURE, [];
    Sin = "sin", [Result], PURE, [];
    Sinh = "sinh", [Result], PURE, [];
    Sqrt = "sqrt", [Result], PURE, [];
    Tan = "tan", [Result], PURE, [];
    Tanh = "tanh", [Result], PURE, [];
    Trunc = "trunc", [Result], PURE, [];
    Llrint = "llrint", [Result, Parameter(0)], PURE, [];
    Llround = "llround", [Result, Parameter(0)], PURE, [];
    Lrint = "lrint", [Result, Parameter(0)], PURE, [];
    Lround = "lround", [Result, Parameter(0)], PURE, [];
    Ldexp = "ldexp", [Result, Parameter(1)], PURE, [];
    Powi = "powi", [Result, Parameter(1)], PURE, [];
    Frexp = "frexp", [ResultField(0), ResultField(1)], PURE, [];
    Modf = "modf", [ResultField(0)], PURE, [];
    IsFpClass = "is.fpclass", [Parameter(0)], PURE, [[], [ImmArg]];
    GetRounding = "get.rounding", [], HIDDEN_STATE, [];
    SetRounding = "set.rounding", [], HIDDEN_STATE, [];

    // Floating point that depends on the environment.
    ConstrainedAcos = "experimental.constrained.acos", [Result], CONSTRAINED, [];
    ConstrainedAsin = "experimental.constrained.asin", [Result], CONSTRAINED, [];
    ConstrainedAtan = "experimental.constrained.atan", [Result], CONSTRAINED, [];
    ConstrainedAtan2 = "experimental.constrained.atan2", [Result], CONSTRAINED, [];
    ConstrainedCeil = "experimental.constrained.ceil", [Result], CONSTRAINED, [];
    ConstrainedCos = "experimental.constrained.cos", [Result], CONSTRAINED, [];
    ConstrainedCosh = "experimental.constrained.cosh", [Result], CONSTRAINED, [];
    ConstrainedExp = "experimental.constrained.exp", [Result], CONSTRAINED, [];
    ConstrainedExp2 = "experimental.constrained.exp2", [Result], CONSTRAINED, [];
    ConstrainedFadd = "experimental.constrained.fadd", [Result], CONSTRAINED, [];
    ConstrainedFdiv = "experimental.constrained.fdiv", [Result], CONSTRAINED, [];
    ConstrainedFloor = "experimental.constrained.floor", [Result], CONSTRAINED, [];
    ConstrainedFma = "experimental.constrained.fma", [Result], CONSTRAINED, [];
    ConstrainedFmul = "experimental.constrained.fmul", [Result], CONSTRAINED, [];
    ConstrainedFmuladd = "experimental.constrained.fmuladd", [Result], CONSTRAINED, [];
    ConstrainedFrem = "experimental.constrained.frem", [Result], CONSTRAINED, [];
    ConstrainedFsub = "experimental.constrained.fsub", [Result], CONSTRAINED, [];
    ConstrainedLog = "experimental.constrained.log", [Result], CONSTRAINED, [];
    ConstrainedLog10 = "experimental.constrained.log10", [Result], CONSTRAINED, [];
    ConstrainedLog2 = "experimental.constrained.log2", [Result], CONSTRAINED, [];
    ConstrainedMaxnum = "experimental.constrained.maxnum", [Result], CONSTRAINED, [];
    ConstrainedMinnum = "experimental.constrained.minnum", [Result], CONSTRAINED, [];
    ConstrainedNearbyint = "experimental.constrained.nearbyint", [Result], CONSTRAINED, [];
    ConstrainedPow = "experimental.constrained.pow", [Result], CONSTRAINED, [];
    ConstrainedPowi = "experimental.constrained.powi", [Result], CONSTRAINED, [];
    ConstrainedRint = "experimental.constrained.rint", [Result], CONSTRAINED, [];
    ConstrainedRound = "experimental.constrained.round", [Result], CONSTRAINED, [];
    ConstrainedRoundeven = "experimental.constrained.roundeven", [Result], CONSTRAINED, [];
    ConstrainedSin = "experimental.constrained.sin", [Result], CONSTRAINED, [];
    ConstrainedSinh = "experimental.constrained.sinh", [Result], CONSTRAINED, [];
    ConstrainedSqrt = "experimental.constrained.sqrt", [Result], CONSTRAINED, [];
    ConstrainedTan = "experimental.constrained.tan", [Result], CONSTRAINED, [];
    ConstrainedTanh = "experimental.constrained.tanh", [Result], CONSTRAINED, [];
    ConstrainedTrunc = "experimental.constrained.trunc", [Result], CONSTRAINED, [];
    ConstrainedFpext = "experimental.constrained.fpext", [Result, Parameter(0)], CONSTRAINED, [];
    ConstrainedFptosi = "experimental.constrained.fptosi", [Result, Parameter(0)], CONSTRAINED, [];
    ConstrainedFptoui = "experimental.constrained.fptoui", [Result, Parameter(0)], CONSTRAINED, [];
    ConstrainedFptrunc = "experimental.constrained.fptrunc", [Result, Parameter(0)], CONSTRAINED, [];
    ConstrainedLlrint = "experimental.constrained.llrint", [Result, Parameter(0)], CONSTRAINED, [];
    ConstrainedLlround = "experimental.constrained.llround", [Result, Parameter(0)], CONSTRAINED, [];
    ConstrainedLrint = "experimental.constrained.lrint", [Result, Parameter(0)], CONSTRAINED, [];
    ConstrainedLround = "experimental.constrained.lround", [Result, Parameter(0)], CONSTRAINED, [];
    ConstrainedSitofp = "experimental.constrained.sitofp", [Result, Parameter(0)], CONSTRAINED, [];
    ConstrainedUitofp = "experimental.constrained.uitofp", [Result, Parameter(0)], CONSTRAINED, [];
    ConstrainedLdexp = "experimental.constrained.ldexp", [Result, Parameter(1)], CONSTRAINED, [];
    ConstrainedFcmp = "experimental.constrained.fcmp", [Parameter(0)], CONSTRAINED, [];
    ConstrainedFcmps = "experimental.constrained.fcmps", [Parameter(0)], CONSTRAINED, [];

    // Integers.
    Bitreverse = "bitreverse", [Result], PURE, [];
    Bswap = "bswap", [Result], PURE, [];
    Ctpop = "ctpop", [Result], PURE, [];
    Fshl = "fshl", [Result], PURE, [];
    Fshr = "fshr", [Result], PURE, [];
    Smax = "smax", [Result], PURE, [];
    Smin = "smin", [Result], PURE, [];
    Umax = "umax", [Result], PURE, [];
    Umin = "umin", [Result], PURE, [];
    SaddSat = "sadd.sat", [Result], PURE, [];
    SsubSat = "ssub.sat", [Result], PURE, [];
    UaddSat = "uadd.sat", [Result], PURE, [];
    UsubSat = "usub.sat", [Result], PURE, [];
    Abs = "abs", [Result], PURE, [[], [ImmArg]];
    Ctlz = "ctlz", [Result], PURE, [[], [ImmArg]];
    Cttz = "cttz", [Result], PURE, [[], [ImmArg]];
    SaddWithOverflow = "sadd.with.overflow", [Parameter(0)], PURE, [];
    SsubWithOverflow = "ssub.with.overflow", [Parameter(0)], PURE, [];
    SmulWithOverflow = "smul.with.overflow", [Parameter(0)], PURE, [];
    UaddWithOverflow = "uadd.with.overflow", [Parameter(0)], PURE, [];
    UsubWithOverflow = "usub.with.overflow", [Parameter(0)], PURE, [];
    UmulWithOverflow = "umul.with.overflow", [Parameter(0)], PURE, [];

    // Vectors.
    ReduceAdd = "vector.reduce.add", [Parameter(0)], PURE, [];
    ReduceMul = "vector.reduce.mul", [Parameter(0)], PURE, [];
    ReduceAnd = "vector.reduce.and", [Parameter(0)], PURE, [];
    ReduceOr = "vector.reduce.or", [Parameter(0)], PURE, [];
    ReduceXor = "vector.reduce.xor", [Parameter(0)], PURE, [];
    ReduceSmax = "vector.reduce.smax", [Parameter(0)], PURE, [];
    ReduceSmin = "vector.reduce.smin", [Parameter(0)], PURE, [];
    ReduceUmax = "vector.reduce.umax", [Parameter(0)], PURE, [];
    ReduceUmin = "vector.reduce.umin", [Parameter(0)], PURE, [];
    ReduceFadd = "vector.reduce.fadd", [Parameter(1)], PURE, [];
    ReduceFmul = "vector.reduce.fmul", [Parameter(1)], PURE, [];
    ReduceFmax = "vector.reduce.fmax", [Parameter(0)], PURE, [];
    ReduceFmin = "vector.reduce.fmin", [Parameter(0)], PURE, [];
    MaskedLoad = "masked.load", [Result, Parameter(0)], READS_ARGUMENTS, [[NoCapture], [ImmArg]];
    MaskedStore = "masked.store", [Parameter(0), Parameter(1)], WRITES_ARGUMENTS, [[], [NoCapture], [ImmArg]];
    MaskedExpandLoad = "masked.expandload", [Result], READS_MEMORY, [[NoCapture]];
    MaskedCompressStore = "masked.compressstore", [Parameter(0)], WRITES_ARGUMENTS, [[], [NoCapture]];

    // Memory and addresses.
    Memcpy = "memcpy", [Parameter(0), Parameter(1), Parameter(2)], COPIES,
        [[NoAlias, NoCapture, WriteOnly], [NoAlias, NoCapture, ReadOnly], [], [ImmArg]];
    MemcpyInline = "memcpy.inline", [Parameter(0), Parameter(1), Parameter(2)], COPIES,
        [[NoAlias, NoCapture, WriteOnly], [NoAlias, NoCapture, ReadOnly], [], [ImmArg]];
    Memmove = "memmove", [Parameter(0), Parameter(1), Parameter(2)], COPIES,
        [[NoCapture, WriteOnly], [NoCapture, ReadOnly], [], [ImmArg]];
    Memset = "memset", [Parameter(0), Parameter(2)], FILLS, [[NoCapture, WriteOnly], [], [], [ImmArg]];
    MemsetInline = "memset.inline", [Parameter(0), Parameter(2)], FILLS,
        [[NoCapture, WriteOnly], [], [], [ImmArg]];
    LifetimeStart = "lifetime.start", [Parameter(1)], ARGUMENTS_ONLY, [[ImmArg], [NoCapture]];
    LifetimeEnd = "lifetime.end", [Parameter(1)], ARGUMENTS_ONLY, [[ImmArg], [NoCapture]];
    ObjectSize = "objectsize", [Result, Parameter(0)], PURE, [[], [ImmArg], [ImmArg], [ImmArg]];
    Prefetch = "prefetch", [Parameter(0)], PREFETCHES, [[NoCapture, ReadOnly], [ImmArg], [ImmArg], [ImmArg]];
    PtrMask = "ptrmask", [Result, Parameter(1)], PURE, [];
    ThreadLocalAddress = "threadlocal.address", [Result], PURE, [[NonNull]] -> [NonNull];
    ThreadPointer = "thread.pointer", [], NO_MEMORY, [];

    // The stack.
    FrameAddress = "frameaddress", [Result], NO_MEMORY, [[ImmArg]];
    ReturnAddress = "returnaddress", [], NO_MEMORY, [[ImmArg]];
    StackSave = "stacksave", [Result], ANY_MEMORY, [];
    StackRestore = "stackrestore", [Parameter(0)], ANY_MEMORY, [];
    VaStart = "va_start", [Parameter(0)], ANY_MEMORY, [];
    VaEnd = "va_end", [Parameter(0)], ANY_MEMORY, [];
    VaCopy = "va_copy", [Parameter(0)], ANY_MEMORY, [];
    SetJump = "eh.sjlj.setjmp", [], OPAQUE, [];
    LongJump = "eh.sjlj.longjmp", [], JUMPS, [];
    UnwindInit = "eh.unwind.init", [], OPAQUE, [];

    // Hints for the optimizer.
    Assume = "assume", [], ASSUMES, [[NoUndef]];
    Expect = "expect", [Result], NO_MEMORY, [];
    ExpectWithProbability = "expect.with.probability", [Result], NO_MEMORY, [[], [], [ImmArg]];
    IsConstant = "is.constant", [Parameter(0)], CONVERGENT, [];
    NoAliasScopeDecl = "experimental.noalias.scope.decl", [], HIDDEN_STATE, [];

    // Notes for other tools.
    VarAnnotation = "var.annotation", [Parameter(0), Parameter(1)], HIDDEN_STATE, [];
    PtrAnnotation = "ptr.annotation", [Result, Parameter(1)], HIDDEN_STATE, [];

    // The processor.
    ReadRegister = "read_register", [Result], READS, [];
    WriteRegister = "write_register", [Parameter(1)], WRITES_REGISTER, [];
    Trap = "trap", [], TRAPS, [];
    UbsanTrap = "ubsantrap", [], ENDS_PROGRAM, [[ImmArg]];
    DebugTrap = "debugtrap", [], OPAQUE, [];
    ClearCache = "clear_cache", [], OPAQUE, [];
    ReadCycleCounter = "readcyclecounter", [], ANY_MEMORY, [];
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::process::{Command, Stdio};

    use super::*;
    use crate::ir::{Module, Type};

    /// LLVM gives an intrinsic its attributes by its name, so the text changes on a round trip if a row is wrong.
    #[test]
    fn every_row_has_the_attributes_that_llvm_gives_it() {
        let mut module = Module::new(b"<stdin>", "x86_64-unknown-linux-gnu", "e", Default::default());
        // LLVM 19 does not have these.
        for row in ROWS.iter().filter(|row| !row.name.ends_with("atan2") && row.name != "modf") {
            // No signature is verified, but LLVM would upgrade some that have four or five parameters.
            let ty = module.types.function(Type::PTR, &[Type::PTR; 6], false);
            let attributes = module.intrinsic_attributes(row);
            module.declare_function(&format!("llvm.{}", row.name), ty, attributes);
        }
        let mut ours = Vec::new();
        module.print(&mut ours).unwrap();

        let mut opt = Command::new("opt-19");
        opt.args(["-S", "-disable-verify"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut opt = opt.spawn().expect("opt-19 is installed");
        opt.stdin.take().unwrap().write_all(&ours).unwrap();
        let theirs = opt.wait_with_output().unwrap().stdout;
        assert_eq!(String::from_utf8_lossy(&ours), String::from_utf8_lossy(&theirs));
    }
}
