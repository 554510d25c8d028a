//! The functions of `math.h` and `complex.h`. Each row stands for a family such as `sin`, `sinf` and `sinl`.

use super::{CONST, GNU, NOTHROW, PURE, UNPREFIXED, row};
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
        "fma" => Some(intrinsic("fma", &[T, T, T], ERRNO)),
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
    const SETTING_ERRNO: [&str; 15] = [
        "acos", "asin", "atan", "cos", "cosh", "exp", "exp2", "log", "log10", "log2", "sin", "sinh", "sqrt", "tan",
        "tanh",
    ];
    const EXACT: [&str; 8] = ["ceil", "fabs", "floor", "nearbyint", "rint", "round", "roundeven", "trunc"];
    let among = |names: &[&'static str]| names.iter().copied().find(|&known| known == name);
    let to_integer = |result, name| row(result, &[T], ERRNO).is(Kind::Math(Math::ToInteger(name)));
    Some(match name {
        "acosh" | "asinh" | "atanh" | "erf" | "erfc" | "expm1" | "log1p" | "logb" | "tgamma" => row(T, &[T], ERRNO),
        "cbrt" => row(T, &[T], CONST),
        "lgamma" => row(T, &[T], NOTHROW),
        "atan2" | "fdim" | "hypot" | "nextafter" | "remainder" => row(T, &[T, T], ERRNO),
        "pow" => intrinsic("pow", &[T, T], ERRNO),
        "fmod" => row(T, &[T, T], ERRNO).is(Kind::Math(Math::Remainder)),
        "copysign" => intrinsic("copysign", &[T, T], CONST),
        "fmax" => intrinsic("maxnum", &[T, T], CONST),
        "fmin" => intrinsic("minnum", &[T, T], CONST),
        "fma" => intrinsic("fma", &[T, T, T], CONST),
        "lrint" => to_integer(Long, "lrint"),
        "lround" => to_integer(Long, "lround"),
        "llrint" => to_integer(LongLong, "llrint"),
        "llround" => to_integer(LongLong, "llround"),
        "ilogb" => row(Int, &[T], ERRNO),
        "ldexp" | "scalbn" => row(T, &[T, Int], ERRNO),
        "scalbln" => row(T, &[T, Long], ERRNO),
        "nexttoward" => row(T, &[T, LongDouble], ERRNO),
        "frexp" => row(T, &[T, IntPointer], NOTHROW),
        "modf" => row(T, &[T, TPointer], NOTHROW),
        "remquo" => row(T, &[T, T, IntPointer], NOTHROW),
        "nan" => row(T, &[ConstChars], PURE),
        _ => match among(&SETTING_ERRNO) {
            Some(name) => intrinsic(name, &[T], ERRNO),
            None => intrinsic(among(&EXACT)?, &[T], CONST),
        },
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
        "exp10" => intrinsic("exp10", &[T], ERRNO),
        "canonicalize" => intrinsic("canonicalize", &[T], CONST),
        "powi" => row(T, &[T, Int], CONST).is(Kind::Math(Math::WithExponent("powi"))),
        "ldexp" => row(T, &[T, Int], ERRNO).is(Kind::Math(Math::WithExponent("ldexp"))),
        "frexp" => row(T, &[T, IntPointer], NOTHROW).is(Kind::Math(Math::SplitExponent)),
        _ => return None,
    })
}

fn intrinsic(name: &'static str, parameters: &'static [Slot], flags: Flags) -> Builtin {
    row(T, parameters, flags).is(Kind::Math(Math::Intrinsic(name)))
}
