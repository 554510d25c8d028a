//! What later releases of LLVM have changed in the rows of `table`.

use super::table::Intrinsic;
use super::{Overload, Row};
use crate::ir::Attribute::*;
use crate::ir::MemoryEffects;
use crate::version::{ClangVersion, Difference};

impl Intrinsic {
    pub(super) fn row_in(self, clang: ClangVersion) -> Row {
        use Intrinsic::*;
        let mut row = *self.row();
        match self {
            LifetimeStart | LifetimeEnd if clang.has(Difference::UnsizedLifetimeMarkers) => {
                row.overloads = &[Overload::Parameter(0)];
                row.parameters = &[&[NoCapture]];
            }
            MaskedLoad if clang.has(Difference::MaskedAccessAlignAttribute) => row.parameters = &[&[NoCapture]],
            MaskedStore if clang.has(Difference::MaskedAccessAlignAttribute) => row.parameters = &[&[], &[NoCapture]],
            ThreadPointer if clang.has(Difference::ThreadPointerAddressSpace) => row.overloads = &[Overload::Result],
            UbsanTrap if clang.has(Difference::TrapWritesMemory) => {
                row.effects.memory = Some(MemoryEffects::InaccessibleWrite);
            }
            _ if clang.has(Difference::IntrinsicsCreateNoPoison) && self.creates_no_poison() => {
                row.effects.attributes =
                    &[NoCallback, NoCreateUndefOrPoison, NoFree, NoSync, NoUnwind, Speculatable, WillReturn];
            }
            _ => {}
        }
        row
    }

    /// Whether LLVM says so. It is true of others too, such as `tan`.
    #[rustfmt::skip]
    fn creates_no_poison(self) -> bool {
        use Intrinsic::*;
        matches!(
            self,
            Canonicalize | Ceil | Copysign | Cos | Exp | Exp10 | Exp2 | Fabs | Floor | Fma | Fmuladd | Frexp | IsFpClass
                | Ldexp | Llrint | Llround | Log | Log10 | Log2 | Lrint | Lround | Maxnum | Minnum | Nearbyint | Pow
                | Powi | Rint | Round | Roundeven | Sin | Sqrt | Trunc
                | Bitreverse | Bswap | Ctpop | Fshl | Fshr | PtrMask | Smax | Smin | Umax | Umin
                | SaddSat | SsubSat | UaddSat | UsubSat
                | SaddWithOverflow | SsubWithOverflow | SmulWithOverflow
                | UaddWithOverflow | UsubWithOverflow | UmulWithOverflow
        )
    }
}
