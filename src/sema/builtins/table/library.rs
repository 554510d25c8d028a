//! The functions of the C library that clang knows. Most also have a `__builtin_` form.
//!
//! Which of them are `nothrow` follows no rule: it is what clang says, and it shows in the IR.

use super::{CONST, GNU, NONE, NORETURN, NOTHROW, PURE, UNPREFIXED, math, row};
use crate::ir::Intrinsic;
use crate::sema::builtins::Slot::*;
use crate::sema::builtins::{Bits, Builtin, Flags, Kind, Memory, Text, Variadic};
use crate::sema::types::{IntegerKind, Type};

const PREFIXED_NOTHROW: Flags = Flags::PREFIXED_NOTHROW;

pub(super) fn find(name: &str) -> Option<Builtin> {
    let from = |header| move |builtin: Builtin| builtin.declared_in(header);
    (string(name).map(from("string.h")))
        .or_else(|| strings(name).map(from("strings.h")))
        .or_else(|| stdio(name).map(from("stdio.h")))
        .or_else(|| stdlib(name).map(from("stdlib.h")))
        .or_else(|| wchar(name).map(from("wchar.h")))
        .or_else(|| ctype(name).map(from("ctype.h")))
        .or_else(|| setjmp(name).map(from("setjmp.h")))
        .or_else(|| stdarg(name).map(from("stdarg.h")))
        .or_else(|| unistd(name).map(from("unistd.h")))
        .or_else(|| math::find(name))
}

fn string(name: &str) -> Option<Builtin> {
    let copy = |flags, memory| row(Pointer, &[Pointer, ConstPointer, Size], flags).is(Kind::Memory(memory));
    Some(match name {
        "memcpy" => copy(NOTHROW, Memory::Copy(Intrinsic::Memcpy)),
        "memmove" => copy(NOTHROW, Memory::Copy(Intrinsic::Memmove)),
        "mempcpy" => copy(GNU | PREFIXED_NOTHROW, Memory::CopyToEnd),
        "memccpy" => row(Pointer, &[Pointer, ConstPointer, Int, Size], GNU | UNPREFIXED),
        "memset" => row(Pointer, &[Pointer, Int, Size], NOTHROW).is(Kind::Memory(Memory::Set(Intrinsic::Memset))),
        "memcmp" => row(Int, &[ConstPointer, ConstPointer, Size], PREFIXED_NOTHROW).is(Kind::Text(Text::CompareMemory)),
        "memchr" => row(Pointer, &[ConstPointer, Int, Size], NOTHROW).is(Kind::Text(Text::FindInMemory)),
        "strlen" => row(Size, &[ConstChars], NOTHROW).is(Kind::Text(Text::Length)),
        "strcmp" => row(Int, &[ConstChars, ConstChars], NOTHROW).is(Kind::Text(Text::CompareStrings)),
        "strncmp" => row(Int, &[ConstChars, ConstChars, Size], NOTHROW).is(Kind::Text(Text::CompareStrings)),
        "strchr" => row(Chars, &[ConstChars, Int], NOTHROW).is(Kind::Text(Text::FindInString)),
        "strrchr" => row(Chars, &[ConstChars, Int], NOTHROW),
        "strcpy" | "strcat" => row(Chars, &[Chars, ConstChars], NOTHROW),
        "strncpy" | "strncat" => row(Chars, &[Chars, ConstChars, Size], NOTHROW),
        "stpcpy" => row(Chars, &[Chars, ConstChars], NOTHROW | GNU),
        "stpncpy" => row(Chars, &[Chars, ConstChars, Size], NOTHROW | GNU),
        "strdup" => row(Chars, &[ConstChars], NOTHROW | GNU),
        "strndup" => row(Chars, &[ConstChars, Size], NOTHROW | GNU),
        "strpbrk" | "strstr" => row(Chars, &[ConstChars, ConstChars], NOTHROW),
        "strspn" => row(Size, &[ConstChars, ConstChars], NOTHROW),
        "strcspn" => row(Size, &[ConstChars, ConstChars], PREFIXED_NOTHROW),
        "strtok" => row(Chars, &[Chars, ConstChars], UNPREFIXED),
        "strxfrm" => row(Size, &[Chars, ConstChars, Size], UNPREFIXED),
        "strerror" => row(Chars, &[Int], UNPREFIXED),
        _ => return None,
    })
}

fn strings(name: &str) -> Option<Builtin> {
    Some(match name {
        "bzero" => row(Void, &[Pointer, Size], NOTHROW | GNU).is(Kind::Memory(Memory::Zero)),
        "bcopy" => row(Void, &[ConstPointer, Pointer, Size], NOTHROW | GNU).is(Kind::Memory(Memory::CopyBackwards)),
        "bcmp" => {
            row(Int, &[ConstPointer, ConstPointer, Size], PREFIXED_NOTHROW | GNU).is(Kind::Text(Text::CompareMemory))
        }
        "index" | "rindex" => row(Chars, &[ConstChars, Int], NOTHROW | GNU),
        "strcasecmp" => row(Int, &[ConstChars, ConstChars], GNU),
        "strncasecmp" => row(Int, &[ConstChars, ConstChars, Size], GNU),
        _ => return None,
    })
}

fn stdio(name: &str) -> Option<Builtin> {
    Some(match name {
        "printf" => row(Int, &[PrintfFormat, More], PREFIXED_NOTHROW),
        "fprintf" => row(Int, &[File, PrintfFormat, More], NOTHROW),
        "sprintf" => row(Int, &[Chars, PrintfFormat, More], NOTHROW),
        "snprintf" => row(Int, &[Chars, Size, PrintfFormat, More], NOTHROW),
        "vprintf" => row(Int, &[PrintfFormat, VaList], NOTHROW),
        "vfprintf" => row(Int, &[File, PrintfFormat, VaList], NOTHROW),
        "vsprintf" => row(Int, &[Chars, PrintfFormat, VaList], NOTHROW),
        "vsnprintf" => row(Int, &[Chars, Size, PrintfFormat, VaList], NOTHROW),
        "scanf" => row(Int, &[ScanfFormat, More], NONE),
        "fscanf" => row(Int, &[File, ScanfFormat, More], NONE),
        "sscanf" => row(Int, &[ConstChars, ScanfFormat, More], NONE),
        "vscanf" => row(Int, &[ScanfFormat, VaList], NONE),
        "vfscanf" => row(Int, &[File, ScanfFormat, VaList], NONE),
        "vsscanf" => row(Int, &[ConstChars, ScanfFormat, VaList], NONE),
        "fopen" => row(File, &[ConstChars, ConstChars], UNPREFIXED),
        "fread" => row(Size, &[Pointer, Size, Size, File], UNPREFIXED),
        "fwrite" => row(Size, &[ConstPointer, Size, Size, File], UNPREFIXED),
        _ => return None,
    })
}

fn stdlib(name: &str) -> Option<Builtin> {
    let absolute = row(T, &[T], CONST).is(Kind::Bits(Bits::Absolute));
    let to_float = row(T, &[ConstChars, CharsPointer], UNPREFIXED);
    let to_integer = row(T, &[ConstChars, CharsPointer, Int], UNPREFIXED);
    Some(match name {
        "abort" => row(Void, &[], NORETURN | NOTHROW),
        "exit" | "_Exit" => row(Void, &[Int], NORETURN | UNPREFIXED),
        "abs" => absolute.of(Type::INT),
        "labs" => absolute.of(Type::LONG),
        "llabs" => absolute.of(Type::integer(IntegerKind::LongLong)),
        "malloc" => row(Pointer, &[AllocationSize], PREFIXED_NOTHROW),
        "calloc" => row(Pointer, &[AllocationSize, AllocationSize], PREFIXED_NOTHROW),
        "realloc" => row(Pointer, &[Pointer, AllocationSize], PREFIXED_NOTHROW),
        "aligned_alloc" => row(Pointer, &[AllocationAlign, AllocationSize], UNPREFIXED),
        "memalign" => row(Pointer, &[AllocationAlign, AllocationSize], UNPREFIXED | GNU),
        "free" => row(Void, &[Pointer], PREFIXED_NOTHROW),
        "alloca" => row(Pointer, &[Size], NOTHROW | GNU).is(Kind::Memory(Memory::Alloca)),
        "strtof" => to_float.of(Type::FLOAT),
        "strtod" => to_float.of(Type::DOUBLE),
        "strtold" => to_float.of(Type::LONG_DOUBLE),
        "strtol" => to_integer.of(Type::LONG),
        "strtoul" => to_integer.of(Type::integer(IntegerKind::UnsignedLong)),
        "strtoll" => to_integer.of(Type::integer(IntegerKind::LongLong)),
        "strtoull" => to_integer.of(Type::integer(IntegerKind::UnsignedLongLong)),
        _ => return None,
    })
}

fn wchar(name: &str) -> Option<Builtin> {
    Some(match name {
        "wcslen" => row(Size, &[ConstWideChars], PURE).is(Kind::Text(Text::Length)),
        "wcscmp" => row(Int, &[ConstWideChars, ConstWideChars], PURE).is(Kind::Text(Text::CompareStrings)),
        "wcsncmp" => row(Int, &[ConstWideChars, ConstWideChars, Size], PURE).is(Kind::Text(Text::CompareStrings)),
        "wcschr" => row(WideChars, &[ConstWideChars, WideChar], PURE).is(Kind::Text(Text::FindInString)),
        "wmemcmp" => row(Int, &[ConstWideChars, ConstWideChars, Size], NOTHROW).is(Kind::Text(Text::CompareMemory)),
        "wmemchr" => row(WideChars, &[ConstWideChars, WideChar, Size], NOTHROW).is(Kind::Text(Text::FindInMemory)),
        "wmemcpy" | "wmemmove" => row(WideChars, &[WideChars, ConstWideChars, Size], NOTHROW),
        _ => return None,
    })
}

fn ctype(name: &str) -> Option<Builtin> {
    match name {
        "isalnum" | "isalpha" | "isblank" | "iscntrl" | "isdigit" | "isgraph" | "islower" | "isprint" | "ispunct"
        | "isspace" | "isupper" | "isxdigit" | "tolower" | "toupper" => Some(row(Int, &[Int], PURE | UNPREFIXED)),
        _ => None,
    }
}

fn setjmp(name: &str) -> Option<Builtin> {
    let saves = Flags::RETURNS_TWICE | Flags::ANY_TYPE | UNPREFIXED;
    let jumps = NORETURN | Flags::ANY_TYPE | UNPREFIXED;
    Some(match name {
        "setjmp" | "_setjmp" | "savectx" => row(Int, &[JumpBuffer], saves),
        "sigsetjmp" | "__sigsetjmp" => row(Int, &[SignalJumpBuffer, Int], saves),
        "getcontext" => row(Int, &[ContextPointer], saves),
        "longjmp" => row(Void, &[JumpBuffer, Int], jumps),
        "_longjmp" => row(Void, &[JumpBuffer, Int], jumps | GNU),
        "siglongjmp" => row(Void, &[SignalJumpBuffer, Int], jumps | GNU),
        _ => return None,
    })
}

fn stdarg(name: &str) -> Option<Builtin> {
    Some(match name {
        "va_start" => row(Void, &[VaListReference, More], NOTHROW).is(Kind::Variadic(Variadic::Start)),
        "va_end" => row(Void, &[VaListReference], NOTHROW).is(Kind::Variadic(Variadic::End)),
        "va_copy" => row(Void, &[VaListReference, VaListReference], NOTHROW).is(Kind::Variadic(Variadic::Copy)),
        _ => return None,
    })
}

fn unistd(name: &str) -> Option<Builtin> {
    Some(match name {
        "_exit" => row(Void, &[Int], NORETURN | GNU | UNPREFIXED),
        "vfork" => row(Int, &[], Flags::RETURNS_TWICE | Flags::ANY_TYPE | UNPREFIXED),
        _ => return None,
    })
}
