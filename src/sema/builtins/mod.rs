//! The functions that the compiler knows by name: its own builtins, and those of the C library that clang knows.
//!
//! `table` finds a [`Builtin`] by name, `declaration` gives it a C type and attributes, `call` and `atomic_call`
//! check its calls, and `fold` evaluates those that are constant.

mod atomic_call;
mod bit_cast;
mod call;
mod declaration;
mod fold;
mod kind;
mod object_size;
mod processor;
mod table;
mod vector_call;
mod x86;

pub(super) use declaration::BuiltinTypes;
pub use fold::fold;
pub use kind::*;
pub use object_size::size_of_argument;
pub use processor::{processor_feature, processor_identity};
pub use x86::{Immediate, X86Builtin, X86Row};

use crate::options::Dialect;

use crate::sema::types::{FloatKind, Type};
use crate::target::Target;

const PREFIX: &str = "__builtin_";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Builtin {
    pub kind: Kind,
    result: Slot,
    parameters: &'static [Slot],
    /// What [`Slot::T`] stands for. The name's suffix chooses it, as in `sqrtf` and `__builtin_clzl`.
    generic: Type,
    flags: Flags,
    /// Set when the name has no `__builtin_` before it, and so is the library's own.
    header: Option<&'static str>,
}

/// A type in a builtin's prototype. Some also say what the argument is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slot {
    Void,
    Bool,
    Int,
    Unsigned,
    Long,
    LongLong,
    UnsignedLongLong,
    Size,
    Double,
    LongDouble,
    T,
    ComplexT,
    TPointer,
    IntPointer,
    Pointer,
    ConstPointer,
    VolatilePointer,
    ConstVolatilePointer,
    PointerPointer,
    Chars,
    ConstChars,
    CharsPointer,
    WideChar,
    WideChars,
    ConstWideChars,
    PrintfFormat,
    ScanfFormat,
    /// A `size_t` that is a factor of the size of the memory returned.
    AllocationSize,
    AllocationAlign,
    VaList,
    /// A `va_list` that the builtin changes.
    VaListReference,
    File,
    JumpBuffer,
    SignalJumpBuffer,
    ContextPointer,
    /// `...`
    More,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    struct Flags: u16 {
        const NOTHROW = 1 << 0;
        /// Only the `__builtin_` form is `nothrow`.
        const PREFIXED_NOTHROW = 1 << 1;
        const CONST = 1 << 2;
        /// `const` where the math library leaves `errno` alone.
        const SETS_ERRNO = 1 << 3;
        const PURE = 1 << 4;
        const NORETURN = 1 << 5;
        const RETURNS_TWICE = 1 << 6;
        /// Standard C leaves the name to the program, so only the GNU dialects know it.
        const GNU = 1 << 7;
        /// There is no `__builtin_` form.
        const UNPREFIXED = 1 << 8;
        /// It may be declared before the types that its prototype needs.
        const ANY_TYPE = 1 << 9;
    }
}

/// The builtin that an external function called `name` is.
pub fn lookup(name: &str, dialect: &Dialect, target: &Target) -> Option<Builtin> {
    let mut builtin = table::find(name, target)?;
    let is_disabled = dialect.freestanding
        || !dialect.library_builtins
        || !dialect.gnu && builtin.flags.contains(Flags::GNU)
        || dialect.disabled_builtins.iter().any(|disabled| disabled == name);
    if builtin.flags.contains(Flags::SETS_ERRNO) && !target.defaults.math_errno && dialect.ignores_float_exceptions() {
        builtin.flags |= Flags::CONST;
    }
    if builtin.is_library() && is_disabled { None } else { Some(builtin) }
}

/// Answers `__has_builtin`, for the builtins that are not keywords.
pub fn has_builtin(name: &str, target: &Target) -> bool {
    table::find(name, target).is_some_and(|builtin| match builtin.kind {
        Kind::X86(builtin) => builtin.row().is_available(|feature| target.has_feature(feature)),
        _ => true,
    })
}

/// The library function that a call to the builtin `name` goes to: `strcpy` for `__builtin_strcpy`.
pub fn library_name(name: &str) -> &str {
    name.strip_prefix(PREFIX).unwrap_or(name)
}

impl Builtin {
    /// True for `memcpy`, and false for `__builtin_memcpy`.
    pub fn is_library(self) -> bool {
        self.header.is_some()
    }

    /// The header that declares a library function.
    pub fn header(self) -> Option<&'static str> {
        self.header
    }

    /// Whether a declaration of any type is this builtin while `jmp_buf` or its like has not been declared.
    pub fn ignores_declared_type(self) -> bool {
        self.flags.contains(Flags::ANY_TYPE)
    }

    /// False for those that, like `sizeof`, only ask about their argument.
    pub fn evaluates_arguments(self) -> bool {
        !matches!(self.kind, Kind::ClassifyType | Kind::ConstantP | Kind::ObjectSize { .. })
    }

    /// Whether clang gives its result the type `__fp16`, on which arithmetic is done in `float`.
    pub fn gives_storage_half(self) -> bool {
        let is_constant = matches!(self.kind, Kind::Math(Math::Infinity | Math::Nan { .. }));
        self.generic == Type::float(FloatKind::Float16) && self.result == Slot::T && !is_constant
    }

    /// Whether the result depends on the arguments alone, and the call changes nothing, not even `errno`.
    pub fn may_set_errno(self) -> bool {
        self.flags.contains(Flags::SETS_ERRNO)
    }

    pub fn is_const(self) -> bool {
        self.flags.contains(Flags::CONST)
    }
}
