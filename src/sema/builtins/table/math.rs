//! The functions of `math.h` and `complex.h`. Each row stands for a family such as `sin`, `sinf` and `sinl`.

use super::{CONST, GNU, NOTHROW, PURE, UNPREFIXED, row};
use crate::ir::Intrinsic;
use crate::sema::builtins::Slot::*;
use crate::sema::builtins::{Builtin, Classify, Flags, FloatClasses, Kind, Math, Slot};
use crate::sema::types::{FloatKind, Type};
use crate::target::Target;

const ERRNO: Flags = Flags::SETS_ERRNO.union(NOTHROW);

const SUFFIXES: [(&str, Type); 3] = [("", Type::DOUBLE), ("f", Type::FLOAT), ("l", Type::LONG_DOUBLE)];

/// The library's own names.
pub(super) fn find(name: &str) -> Option<Builtin> {
    in_family(name, &SUFFIXES, |name| {
        let real = real(name).or_else(|| never_prefixed(name)).map(|builtin| builtin.declared_in("math.h"));
        real.or_else(|| Some(complex(name)?.declared_in("complex.h")))
    })
}

/// The names that follow `__builtin_`, where these differ from the library's.
pub(super) fn find_prefixed(name: &str, target: &Target) -> Option<Builtin> {
    let any = |name: &str| match name {
        "fma" => Some(intrinsic(Intrinsic::Fma, &[T, T, T], ERRNO)),
        "nexttoward" => Some(row(T, &[T, T], ERRNO)),
        _ => only_prefixed(name).or_else(|| real(name)),
    };
    let quad = [("f128", Type::float(FloatKind::Float128))];
    let half = [("f16", Type::float(FloatKind::Float16))];
    in_family(name, &SUFFIXES, only_prefixed)
        .or_else(|| in_family(name, &quad, any).filter(|_| target.has_float128))
        .or_else(|| in_family(name, &half, any).filter(|builtin| target.has_float16 && builtin.kind != Kind::Call))
}

fn in_family(name: &str, suffixes: &[(&str, Type)], find: impl Fn(&str) -> Option<Builtin>) -> Option<Builtin> {
    suffixes.iter().find_map(|&(suffix, ty)| Some(find(name.strip_suffix(suffix)?)?.of(ty)))
}

fn real(name: &str) -> Option<Builtin> {
    let to_integer = |result, intrinsic| row(result, &[T], ERRNO).is(Kind::Math(Math::ToInteger(intrinsic)));
    Some(match name {
        "acosh" | "asinh" | "atanh" | "erf" | "erfc" | "expm1" | "log1p" | "logb" | "tgamma" => row(T, &[T], ERRNO),
        "cbrt" => row(T, &[T], CONST),
        "lgamma" => row(T, &[T], NOTHROW),
        "fdim" | "hypot" | "nextafter" | "remainder" => row(T, &[T, T], ERRNO),
        "acos" => intrinsic(Intrinsic::Acos, &[T], ERRNO),
        "asin" => intrinsic(Intrinsic::Asin, &[T], ERRNO),
        "atan" => intrinsic(Intrinsic::Atan, &[T], ERRNO),
        "atan2" => intrinsic(Intrinsic::Atan2, &[T, T], ERRNO),
        "cos" => intrinsic(Intrinsic::Cos, &[T], ERRNO),
        "cosh" => intrinsic(Intrinsic::Cosh, &[T], ERRNO),
        "exp" => intrinsic(Intrinsic::Exp, &[T], ERRNO),
        "exp2" => intrinsic(Intrinsic::Exp2, &[T], ERRNO),
        "log" => intrinsic(Intrinsic::Log, &[T], ERRNO),
        "log10" => intrinsic(Intrinsic::Log10, &[T], ERRNO),
        "log2" => intrinsic(Intrinsic::Log2, &[T], ERRNO),
        "sin" => intrinsic(Intrinsic::Sin, &[T], ERRNO),
        "sinh" => intrinsic(Intrinsic::Sinh, &[T], ERRNO),
        "sqrt" => intrinsic(Intrinsic::Sqrt, &[T], ERRNO),
        "tan" => intrinsic(Intrinsic::Tan, &[T], ERRNO),
        "tanh" => intrinsic(Intrinsic::Tanh, &[T], ERRNO),
        "ceil" => intrinsic(Intrinsic::Ceil, &[T], CONST),
        "fabs" => intrinsic(Intrinsic::Fabs, &[T], CONST),
        "floor" => intrinsic(Intrinsic::Floor, &[T], CONST),
        "nearbyint" => intrinsic(Intrinsic::Nearbyint, &[T], CONST),
        "rint" => intrinsic(Intrinsic::Rint, &[T], CONST),
        "round" => intrinsic(Intrinsic::Round, &[T], CONST),
        "roundeven" => intrinsic(Intrinsic::Roundeven, &[T], CONST),
        "trunc" => intrinsic(Intrinsic::Trunc, &[T], CONST),
        "pow" => intrinsic(Intrinsic::Pow, &[T, T], ERRNO),
        "fmod" => row(T, &[T, T], ERRNO).is(Kind::Math(Math::Remainder)),
        "copysign" => intrinsic(Intrinsic::Copysign, &[T, T], CONST),
        "fmax" => intrinsic(Intrinsic::Maxnum, &[T, T], CONST),
        "fmin" => intrinsic(Intrinsic::Minnum, &[T, T], CONST),
        "fma" => intrinsic(Intrinsic::Fma, &[T, T, T], CONST),
        "lrint" => to_integer(Long, Intrinsic::Lrint),
        "lround" => to_integer(Long, Intrinsic::Lround),
        "llrint" => to_integer(LongLong, Intrinsic::Llrint),
        "llround" => to_integer(LongLong, Intrinsic::Llround),
        "ilogb" => row(Int, &[T], ERRNO),
        "ldexp" | "scalbn" => row(T, &[T, Int], ERRNO),
        "scalbln" => row(T, &[T, Long], ERRNO),
        "nexttoward" => row(T, &[T, LongDouble], ERRNO),
        "frexp" => row(T, &[T, IntPointer], NOTHROW),
        "modf" => row(T, &[T, TPointer], NOTHROW).is(Kind::Math(Math::SplitFraction)),
        "remquo" => row(T, &[T, T, IntPointer], NOTHROW),
        "nan" => row(T, &[ConstChars], PURE),
        _ => return None,
    })
}

fn complex(name: &str) -> Option<Builtin> {
    Some(match name {
        "cacos" | "cacosh" | "casin" | "casinh" | "catan" | "catanh" | "ccos" | "ccosh" | "cexp" | "clog" | "csin"
        | "csinh" | "csqrt" | "ctan" | "ctanh" => row(ComplexT, &[ComplexT], ERRNO),
        "cpow" => row(ComplexT, &[ComplexT, ComplexT], ERRNO),
        "cproj" => row(ComplexT, &[ComplexT], CONST),
        "conj" => row(ComplexT, &[ComplexT], CONST).is(Kind::Math(Math::Conjugate)),
        "cabs" | "carg" => row(T, &[ComplexT], ERRNO),
        "creal" => row(T, &[ComplexT], CONST).is(Kind::Math(Math::RealPart)),
        "cimag" => row(T, &[ComplexT], CONST).is(Kind::Math(Math::ImaginaryPart)),
        _ => return None,
    })
}

fn never_prefixed(name: &str) -> Option<Builtin> {
    let is_finite = Kind::Classify(Classify::Is(FloatClasses::FINITE));
    Some(match name {
        "finite" => row(Int, &[T], CONST | UNPREFIXED | GNU).is(is_finite),
        "__finite" => row(Int, &[T], CONST | UNPREFIXED).is(is_finite),
        "__exp10" | "__sinpi" | "__cospi" | "__tanpi" => row(T, &[T], ERRNO | UNPREFIXED),
        _ => return None,
    })
}

fn only_prefixed(name: &str) -> Option<Builtin> {
    Some(match name {
        "inf" | "huge_val" => row(T, &[], CONST).is(Kind::Math(Math::Infinity)),
        "nan" => row(T, &[ConstChars], PURE).is(Kind::Math(Math::Nan { is_signaling: false })),
        "nans" => row(T, &[ConstChars], PURE).is(Kind::Math(Math::Nan { is_signaling: true })),
        "exp10" => intrinsic(Intrinsic::Exp10, &[T], ERRNO),
        "canonicalize" => intrinsic(Intrinsic::Canonicalize, &[T], CONST),
        "powi" => row(T, &[T, Int], CONST).is(Kind::Math(Math::WithExponent(Intrinsic::Powi))),
        "ldexp" => row(T, &[T, Int], ERRNO).is(Kind::Math(Math::WithExponent(Intrinsic::Ldexp))),
        "frexp" => row(T, &[T, IntPointer], NOTHROW).is(Kind::Math(Math::SplitExponent)),
        _ => return None,
    })
}

fn intrinsic(intrinsic: Intrinsic, parameters: &'static [Slot], flags: Flags) -> Builtin {
    row(T, parameters, flags).is(Kind::Math(Math::Intrinsic(intrinsic)))
}
