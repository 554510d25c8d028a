//! What a type can be (C17 6.2.5).

use super::{EnumId, RecordId, SignatureId, Type};
use crate::sema::tree::ExprId;
pub use crate::target::IntegerKind;
use crate::target::{Abi, Architecture, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// A tag of its own makes the commonest question, which kind it is, one load.
#[repr(u8)]
pub enum TypeKind {
    /// The type of something that has been reported. Every check accepts it, so errors do not cascade.
    Error,
    Void,
    NullPointer,
    Integer(IntegerKind),
    BitInt {
        width: u32,
        is_signed: bool,
    },
    Float(FloatKind),
    Complex(Type),
    Pointer(Type),
    Array {
        element: Type,
        length: ArrayLength,
    },
    Vector {
        element: Type,
        length: u32,
    },
    Function(SignatureId),
    Record(RecordId),
    Enum(EnumId),
    Atomic(Type),
}

/// In order of rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FloatKind {
    BFloat16,
    Float16,
    /// `__fp16`, which is only stored: its values are promoted to `float`.
    StorageHalf,
    Float,
    Double,
    LongDouble,
    Float128,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ArrayLength {
    Fixed(u64),
    /// `[]`
    Unknown,
    /// The size, which keeps its own integer type. It can be a constant if the elements have variable length.
    Variable(ExprId),
    /// `[*]`
    Star,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub result: Type,
    /// Adjusted: arrays and functions are pointers. They keep their qualifiers, except in a canonical type.
    pub parameters: Box<[Type]>,
    pub is_variadic: bool,
    /// False for `f()` before C23, which says nothing about the parameters.
    pub has_prototype: bool,
    pub is_noreturn: bool,
    pub convention: Convention,
    /// The parameters with `pass_object_size`, one bit each. A hidden `size_t` travels after each of them.
    pub sized_parameters: u32,
}

impl Signature {
    /// An ordinary function with a prototype.
    pub fn new(result: Type, parameters: impl Into<Box<[Type]>>, is_variadic: bool) -> Self {
        let parameters = parameters.into();
        Signature {
            result,
            parameters,
            is_variadic,
            has_prototype: true,
            is_noreturn: false,
            convention: Convention::C,
            sized_parameters: 0,
        }
    }
}

/// A calling convention. `Fast`, `Cold` and `Tail` are minicc's extensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Convention {
    C,
    Fast,
    Cold,
    Tail,
    PreserveMost,
    PreserveAll,
    /// `ms_abi` and `sysv_abi`, on the x86-64 targets where each is not the ordinary one.
    Win64,
    SystemV,
    /// On 32-bit x86, the callee pops its arguments.
    Stdcall,
    /// On 32-bit x86, `regparm`: how many registers hold arguments.
    Registers(u8),
}

impl Convention {
    /// Whether clang has an attribute for it too.
    pub fn is_clangs(self) -> bool {
        !matches!(self, Convention::Fast | Convention::Cold | Convention::Tail)
    }

    /// The rules by which its arguments travel on `target`.
    pub(crate) fn abi(self, target: &Target) -> Abi {
        match self {
            Convention::Win64 => Abi::Win64,
            Convention::SystemV => Abi::SystemV,
            _ => target.abi,
        }
    }

    /// Whether the architecture's back end implements it.
    pub fn exists_on(self, architecture: Architecture) -> bool {
        use Architecture::*;
        match self {
            Convention::C | Convention::Fast => true,
            Convention::Win64 | Convention::SystemV => architecture == X86_64,
            Convention::Stdcall | Convention::Registers(_) => architecture == X86,
            Convention::Cold => matches!(architecture, X86_64 | Wasm32),
            Convention::Tail | Convention::PreserveMost | Convention::PreserveAll => {
                matches!(architecture, X86_64 | AArch64)
            }
        }
    }
}

impl FloatKind {
    pub const ALL: [FloatKind; 7] = [
        FloatKind::BFloat16,
        FloatKind::Float16,
        FloatKind::StorageHalf,
        FloatKind::Float,
        FloatKind::Double,
        FloatKind::LongDouble,
        FloatKind::Float128,
    ];
}
