//! The builtins that exist only with `__builtin_` before their names.

use super::{CONST, NONE, NORETURN, NOTHROW, polymorphic, row};
use crate::ir::Intrinsic;
use crate::sema::builtins::Slot::*;
use crate::sema::builtins::{
    Alignment, Arithmetic, Bits, Builtin, Classify, Flags, FloatClasses, Hint, Kind, Machine, Math, Memory, Processor,
    QuietComparison, Slot, Source, Variadic,
};
use crate::sema::types::{IntegerKind, Type};
use crate::target::{Architecture, Target};

pub(super) fn find(name: &str, target: &Target) -> Option<Builtin> {
    general(name)
        .or_else(|| classification(name))
        .or_else(|| checked_by_the_library(name))
        .or_else(|| bit_counting(name))
        .or_else(|| bit_moving(name, target))
        .or_else(|| overflow(name))
        .or_else(|| carry(name))
        .or_else(|| machine(name))
        .or_else(|| microsoft_variadic(name).filter(|_| target.architecture == Architecture::X86_64))
        .or_else(|| super::vector::find(name, target.clang))
        .or_else(|| x86(name).filter(|_| target.architecture.is_x86()))
}

fn general(name: &str) -> Option<Builtin> {
    let object_size = |is_dynamic| row(Size, &[ConstPointer, Int], NOTHROW).is(Kind::ObjectSize { is_dynamic });
    Some(match name {
        "expect" => row(Long, &[Long, Long], CONST).is(Kind::Hint(Hint::Expect)),
        "expect_with_probability" => row(Long, &[Long, Long, Double], CONST).is(Kind::Hint(Hint::Expect)),
        "unpredictable" => row(Long, &[Long], CONST).is(Kind::Hint(Hint::Unpredictable)),
        "assume" => row(Void, &[Bool], NOTHROW).is(Kind::Hint(Hint::Assume)),
        "assume_aligned" => row(Pointer, &[ConstPointer, Size, More], CONST).is(Kind::Hint(Hint::AssumeAligned)),
        "unreachable" => row(Void, &[], NOTHROW | NORETURN).is(Kind::Hint(Hint::Unreachable)),
        "prefetch" => row(Void, &[ConstPointer, More], CONST).is(Kind::Hint(Hint::Prefetch)),
        "constant_p" => polymorphic(Kind::ConstantP, CONST),
        "classify_type" => polymorphic(Kind::ClassifyType, CONST),
        "complex" => polymorphic(Kind::Math(Math::MakeComplex), CONST),
        "shufflevector" => polymorphic(Kind::ShuffleVector, CONST),
        "align_up" => polymorphic(Kind::Alignment(Alignment::Up), CONST),
        "align_down" => polymorphic(Kind::Alignment(Alignment::Down), CONST),
        "is_aligned" => polymorphic(Kind::Alignment(Alignment::Test), CONST),
        "LINE" => polymorphic(Kind::Source(Source::Line), CONST),
        "COLUMN" => polymorphic(Kind::Source(Source::Column), CONST),
        "FILE" => polymorphic(Kind::Source(Source::File), CONST),
        "FUNCTION" => polymorphic(Kind::Source(Source::Function), CONST),
        "object_size" => object_size(false),
        "dynamic_object_size" => object_size(true),
        "stdarg_start" => row(Void, &[VaListReference, More], NOTHROW).is(Kind::Variadic(Variadic::Start)),
        "alloca_uninitialized" => row(Pointer, &[Size], NOTHROW).is(Kind::Memory(Memory::Alloca)),
        "alloca_with_align" | "alloca_with_align_uninitialized" => {
            row(Pointer, &[Size, Size], NOTHROW).is(Kind::Memory(Memory::Alloca))
        }
        "memcpy_inline" => {
            row(Void, &[Pointer, ConstPointer, Size], NOTHROW).is(Kind::Memory(Memory::Copy(Intrinsic::MemcpyInline)))
        }
        "memset_inline" => {
            row(Void, &[Pointer, Int, Size], NOTHROW).is(Kind::Memory(Memory::Set(Intrinsic::MemsetInline)))
        }
        _ => return None,
    })
}

fn classification(name: &str) -> Option<Builtin> {
    let sign_bit = row(Int, &[T], CONST).is(Kind::Classify(Classify::SignBit));
    let question = match name {
        "isnan" => Classify::Is(FloatClasses::NAN),
        "issignaling" => Classify::Is(FloatClasses::SIGNALING_NAN),
        "isinf" => Classify::Is(FloatClasses::INFINITE),
        "isfinite" => Classify::Is(FloatClasses::FINITE),
        "isnormal" => Classify::Is(FloatClasses::NORMAL),
        "issubnormal" => Classify::Is(FloatClasses::SUBNORMAL),
        "iszero" => Classify::Is(FloatClasses::ZERO),
        "isfpclass" => Classify::IsAnyOf,
        "isinf_sign" => Classify::InfinitySign,
        "signbit" => Classify::SignBit,
        "signbitf" => return Some(sign_bit.of(Type::FLOAT)),
        "signbitl" => return Some(sign_bit.of(Type::LONG_DOUBLE)),
        "fpclassify" => Classify::Choose,
        "isgreater" => Classify::Compare(QuietComparison::Greater),
        "isgreaterequal" => Classify::Compare(QuietComparison::GreaterEqual),
        "isless" => Classify::Compare(QuietComparison::Less),
        "islessequal" => Classify::Compare(QuietComparison::LessEqual),
        "islessgreater" => Classify::Compare(QuietComparison::LessGreater),
        "isunordered" => Classify::Compare(QuietComparison::Unordered),
        _ => return None,
    };
    Some(polymorphic(Kind::Classify(question), CONST))
}

/// What `_FORTIFY_SOURCE` calls. The extra `size_t` is the size of the destination.
fn checked_by_the_library(name: &str) -> Option<Builtin> {
    let copy = row(Pointer, &[Pointer, ConstPointer, Size, Size], NOTHROW);
    Some(match name.strip_prefix("__")?.strip_suffix("_chk")? {
        "memcpy" => copy.is(Kind::Memory(Memory::Copy(Intrinsic::Memcpy))),
        "memmove" => copy.is(Kind::Memory(Memory::Copy(Intrinsic::Memmove))),
        "mempcpy" => copy,
        "memset" => row(Pointer, &[Pointer, Int, Size, Size], NOTHROW).is(Kind::Memory(Memory::Set(Intrinsic::Memset))),
        "memccpy" => row(Pointer, &[Pointer, ConstPointer, Int, Size, Size], NOTHROW),
        "strcpy" | "stpcpy" | "strcat" => row(Chars, &[Chars, ConstChars, Size], NOTHROW),
        "strncpy" | "stpncpy" | "strncat" => row(Chars, &[Chars, ConstChars, Size, Size], NOTHROW),
        "strlcpy" | "strlcat" => row(Size, &[Chars, ConstChars, Size, Size], NOTHROW),
        "printf" => row(Int, &[Int, PrintfFormat, More], NONE),
        "fprintf" => row(Int, &[File, Int, PrintfFormat, More], NONE),
        "sprintf" => row(Int, &[Chars, Int, Size, PrintfFormat, More], NONE),
        "snprintf" => row(Int, &[Chars, Size, Int, Size, PrintfFormat, More], NONE),
        "vprintf" => row(Int, &[Int, PrintfFormat, VaList], NONE),
        "vfprintf" => row(Int, &[File, Int, PrintfFormat, VaList], NONE),
        "vsprintf" => row(Int, &[Chars, Int, Size, PrintfFormat, VaList], NONE),
        "vsnprintf" => row(Int, &[Chars, Size, Int, Size, PrintfFormat, VaList], NONE),
        _ => return None,
    })
}

fn bit_counting(name: &str) -> Option<Builtin> {
    let families = [
        ("clz", Bits::LeadingZeros),
        ("ctz", Bits::TrailingZeros),
        ("popcount", Bits::Population),
        ("parity", Bits::Parity),
        ("clrsb", Bits::LeadingSignCopies),
        ("ffs", Bits::FirstSet),
    ];
    let (suffix, bits) = families.into_iter().find_map(|(stem, bits)| Some((name.strip_prefix(stem)?, bits)))?;
    let counts_zeros = matches!(bits, Bits::LeadingZeros | Bits::TrailingZeros);
    let operand = match suffix {
        "g" if counts_zeros || bits == Bits::Population => return Some(polymorphic(Kind::Bits(bits), CONST)),
        "s" if counts_zeros => Type::integer(IntegerKind::UnsignedShort),
        _ => integer_of_suffix(suffix, matches!(bits, Bits::LeadingSignCopies | Bits::FirstSet))?,
    };
    Some(row(Int, &[T], CONST).is(Kind::Bits(bits)).of(operand))
}

fn bit_moving(name: &str, target: &Target) -> Option<Builtin> {
    let (stem, width) = name.split_at(name.find(|letter: char| letter.is_ascii_digit())?);
    let (bits, parameters): (_, &[Slot]) = match stem {
        "bswap" if width != "8" => (Bits::SwapBytes, &[T]),
        "bitreverse" => (Bits::Reverse, &[T]),
        "rotateleft" => (Bits::RotateLeft, &[T, T]),
        "rotateright" => (Bits::RotateRight, &[T, T]),
        _ => return None,
    };
    let operand = match width {
        "8" => Type::integer(IntegerKind::UnsignedChar),
        "16" => Type::integer(IntegerKind::UnsignedShort),
        "32" => Type::UNSIGNED,
        "64" => target.int64_type.to_unsigned().into(),
        _ => return None,
    };
    Some(row(T, parameters, CONST).is(Kind::Bits(bits)).of(operand))
}

/// `add_overflow` takes any integers, and `saddl_overflow` takes signed longs.
fn overflow(name: &str) -> Option<Builtin> {
    let name = name.strip_suffix("_overflow")?;
    if let Some((arithmetic, "")) = split_arithmetic(name) {
        return Some(polymorphic(Kind::Overflow(arithmetic), NOTHROW));
    }
    let (arithmetic, suffix) = split_arithmetic(name.strip_prefix(['s', 'u'])?)?;
    let operand = integer_of_suffix(suffix, name.starts_with('s'))?;
    Some(row(Bool, &[T, T, TPointer], NOTHROW).is(Kind::Overflow(arithmetic)).of(operand))
}

fn carry(name: &str) -> Option<Builtin> {
    let (arithmetic, rest) = split_arithmetic(name).filter(|&(arithmetic, _)| arithmetic != Arithmetic::Multiply)?;
    let operand = match rest.strip_prefix('c')? {
        "b" => Type::integer(IntegerKind::UnsignedChar),
        "s" => Type::integer(IntegerKind::UnsignedShort),
        suffix => integer_of_suffix(suffix, false)?,
    };
    Some(row(T, &[T, T, T, TPointer], NOTHROW).is(Kind::Carry(arithmetic)).of(operand))
}

fn split_arithmetic(name: &str) -> Option<(Arithmetic, &str)> {
    let stems = [("add", Arithmetic::Add), ("sub", Arithmetic::Subtract), ("mul", Arithmetic::Multiply)];
    stems.into_iter().find_map(|(stem, arithmetic)| Some((arithmetic, name.strip_prefix(stem)?)))
}

fn integer_of_suffix(suffix: &str, is_signed: bool) -> Option<Type> {
    let (signed, unsigned) = match suffix {
        "" => (IntegerKind::Int, IntegerKind::UnsignedInt),
        "l" => (IntegerKind::Long, IntegerKind::UnsignedLong),
        "ll" => (IntegerKind::LongLong, IntegerKind::UnsignedLongLong),
        _ => return None,
    };
    Some(Type::integer(if is_signed { signed } else { unsigned }))
}

fn machine(name: &str) -> Option<Builtin> {
    let (builtin, operation) = match name {
        "trap" => (row(Void, &[], NOTHROW | NORETURN), Machine::Intrinsic(Intrinsic::Trap)),
        "debugtrap" => (row(Void, &[], NOTHROW), Machine::Intrinsic(Intrinsic::DebugTrap)),
        "flt_rounds" => (row(Int, &[], NOTHROW), Machine::Intrinsic(Intrinsic::GetRounding)),
        "set_flt_rounds" => (row(Void, &[Int], NOTHROW), Machine::Intrinsic(Intrinsic::SetRounding)),
        "readcyclecounter" => (row(UnsignedLongLong, &[], NOTHROW), Machine::Intrinsic(Intrinsic::ReadCycleCounter)),
        "thread_pointer" => (row(Pointer, &[], CONST), Machine::Intrinsic(Intrinsic::ThreadPointer)),
        "unwind_init" => (row(Void, &[], NONE), Machine::Intrinsic(Intrinsic::UnwindInit)),
        "__clear_cache" => (row(Void, &[Chars, Chars], NOTHROW), Machine::Intrinsic(Intrinsic::ClearCache)),
        "frame_address" => (row(Pointer, &[Unsigned], NOTHROW), Machine::FrameAddress),
        "return_address" => (row(Pointer, &[Unsigned], NOTHROW), Machine::ReturnAddress),
        "extract_return_addr" | "frob_return_addr" => (row(Pointer, &[Pointer], NOTHROW), Machine::Identity),
        "setjmp" => (row(Int, &[PointerPointer], Flags::RETURNS_TWICE), Machine::SetJump),
        "longjmp" => (row(Void, &[PointerPointer, Int], NORETURN), Machine::LongJump),
        _ => return None,
    };
    Some(builtin.is(Kind::Machine(operation)))
}

fn x86(name: &str) -> Option<Builtin> {
    let (builtin, question) = match name {
        "cpu_init" => (row(Void, &[], NOTHROW), Processor::Detect),
        "cpu_supports" => (row(Bool, &[ConstChars], CONST), Processor::HasFeature),
        "cpu_is" => (row(Bool, &[ConstChars], CONST), Processor::Is),
        _ => return None,
    };
    Some(builtin.is(Kind::Processor(question)))
}

fn microsoft_variadic(name: &str) -> Option<Builtin> {
    let operation = match name {
        "ms_va_start" => Variadic::MsStart,
        "ms_va_end" => Variadic::MsEnd,
        "ms_va_copy" => Variadic::MsCopy,
        _ => return None,
    };
    Some(polymorphic(Kind::Variadic(operation), NOTHROW))
}
