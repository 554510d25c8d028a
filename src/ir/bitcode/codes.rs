//! The numbers that the format gives to blocks, records and operators.

use crate::ir::{
    Align, AtomicOrdering, BinaryOperator, CallingConvention, CastOperator, FastMath, GepFlags, IntegerFlags,
};

pub mod block {
    pub const MODULE: u32 = 8;
    pub const ATTRIBUTE_LISTS: u32 = 9;
    pub const ATTRIBUTE_GROUPS: u32 = 10;
    pub const CONSTANTS: u32 = 11;
    pub const FUNCTION: u32 = 12;
    pub const IDENTIFICATION: u32 = 13;
    pub const VALUE_NAMES: u32 = 14;
    pub const METADATA: u32 = 15;
    pub const ATTACHMENTS: u32 = 16;
    pub const TYPES: u32 = 17;
    pub const SUMMARY: u32 = 20;
    pub const BUNDLE_TAGS: u32 = 21;
    pub const ATTACHMENT_KINDS: u32 = 22;
    pub const STRING_TABLE: u32 = 23;
    pub const SYMBOL_TABLE: u32 = 25;
}

pub mod module {
    pub const VERSION: u32 = 1;
    pub const TRIPLE: u32 = 2;
    pub const DATA_LAYOUT: u32 = 3;
    pub const ASSEMBLY: u32 = 4;
    pub const SECTION_NAME: u32 = 5;
    pub const VARIABLE: u32 = 7;
    pub const FUNCTION: u32 = 8;
    pub const ALIAS: u32 = 14;
    pub const SOURCE_NAME: u32 = 16;
    pub const INDIRECT_FUNCTION: u32 = 18;
}

pub mod ty {
    pub const COUNT: u32 = 1;
    pub const VOID: u32 = 2;
    pub const FLOAT: u32 = 3;
    pub const DOUBLE: u32 = 4;
    pub const OPAQUE: u32 = 6;
    pub const INTEGER: u32 = 7;
    pub const HALF: u32 = 10;
    pub const ARRAY: u32 = 11;
    pub const VECTOR: u32 = 12;
    pub const X86_FP80: u32 = 13;
    pub const FP128: u32 = 14;
    pub const METADATA: u32 = 16;
    pub const X86_MMX: u32 = 17;
    pub const LITERAL_STRUCT: u32 = 18;
    pub const STRUCT_NAME: u32 = 19;
    pub const NAMED_STRUCT: u32 = 20;
    pub const FUNCTION: u32 = 21;
    pub const BFLOAT: u32 = 23;
    pub const X86_AMX: u32 = 24;
    pub const POINTER: u32 = 25;
}

pub mod constant {
    pub const SET_TYPE: u32 = 1;
    pub const ZERO: u32 = 2;
    pub const UNDEF: u32 = 3;
    pub const INTEGER: u32 = 4;
    pub const WIDE_INTEGER: u32 = 5;
    pub const FLOAT: u32 = 6;
    pub const AGGREGATE: u32 = 7;
    pub const STRING: u32 = 8;
    pub const BINARY: u32 = 10;
    pub const CAST: u32 = 11;
    pub const EXTRACT_ELEMENT: u32 = 14;
    pub const BLOCK_ADDRESS: u32 = 21;
    pub const DATA: u32 = 22;
    pub const POISON: u32 = 26;
    pub const INLINE_ASSEMBLY: u32 = 30;
    pub const GET_ELEMENT_PTR: u32 = 32;
}

pub mod metadata {
    pub const VALUE: u32 = 2;
    pub const TUPLE: u32 = 3;
    pub const NAME: u32 = 4;
    pub const DISTINCT_TUPLE: u32 = 5;
    pub const KIND: u32 = 6;
    pub const LOCATION: u32 = 7;
    pub const NAMED_LIST: u32 = 10;
    pub const ATTACHMENT: u32 = 11;
    pub const EXPRESSION: u32 = 29;
    pub const STRINGS: u32 = 35;
    pub const GLOBAL_ATTACHMENT: u32 = 36;
}

pub mod function {
    pub const BLOCK_COUNT: u32 = 1;
    pub const BINARY: u32 = 2;
    pub const CAST: u32 = 3;
    pub const EXTRACT_ELEMENT: u32 = 6;
    pub const INSERT_ELEMENT: u32 = 7;
    pub const SHUFFLE_VECTOR: u32 = 8;
    pub const RETURN: u32 = 10;
    pub const BRANCH: u32 = 11;
    pub const SWITCH: u32 = 12;
    pub const INVOKE: u32 = 13;
    pub const UNREACHABLE: u32 = 15;
    pub const PHI: u32 = 16;
    pub const ALLOCA: u32 = 19;
    pub const LOAD: u32 = 20;
    pub const VA_ARG: u32 = 23;
    pub const EXTRACT_VALUE: u32 = 26;
    pub const INSERT_VALUE: u32 = 27;
    pub const COMPARE: u32 = 28;
    pub const SELECT: u32 = 29;
    pub const INDIRECT_BRANCH: u32 = 31;
    pub const SAME_LOCATION: u32 = 33;
    pub const CALL: u32 = 34;
    pub const LOCATION: u32 = 35;
    pub const FENCE: u32 = 36;
    pub const RESUME: u32 = 39;
    pub const LANDING_PAD: u32 = 47;
    pub const ATOMIC_LOAD: u32 = 41;
    pub const GET_ELEMENT_PTR: u32 = 43;
    pub const STORE: u32 = 44;
    pub const ATOMIC_STORE: u32 = 45;
    pub const COMPARE_EXCHANGE: u32 = 46;
    pub const BUNDLE: u32 = 55;
    pub const NEGATE: u32 = 56;
    pub const CALL_BRANCH: u32 = 57;
    pub const FREEZE: u32 = 58;
    pub const ATOMIC_UPDATE: u32 = 59;
    pub const DEBUG_VALUE: u32 = 61;
    pub const DEBUG_DECLARE: u32 = 62;
    pub const DEBUG_LABEL: u32 = 65;
}

/// Zero stands for no alignment.
pub fn alignment(align: impl Into<Option<Align>>) -> u64 {
    align.into().map_or(0, |align| u64::from(align.bytes().ilog2()) + 1)
}

/// The operands' type tells an integer operation from a floating-point one.
pub fn binary_operator(operator: BinaryOperator) -> u64 {
    use BinaryOperator::*;
    match operator {
        Add | FAdd => 0,
        Sub | FSub => 1,
        Mul | FMul => 2,
        UDiv => 3,
        SDiv | FDiv => 4,
        URem => 5,
        SRem | FRem => 6,
        Shl => 7,
        LShr => 8,
        AShr => 9,
        And => 10,
        Or => 11,
        Xor => 12,
    }
}

pub fn cast_operator(operator: CastOperator) -> u64 {
    use CastOperator::*;
    match operator {
        Trunc => 0,
        ZExt => 1,
        SExt => 2,
        FPToUI => 3,
        FPToSI => 4,
        UIToFP => 5,
        SIToFP => 6,
        FPTrunc => 7,
        FPExt => 8,
        PtrToInt => 9,
        IntToPtr => 10,
        BitCast => 11,
        AddrSpaceCast => 12,
    }
}

pub fn ordering(ordering: AtomicOrdering) -> u64 {
    match ordering {
        AtomicOrdering::Monotonic => 2,
        AtomicOrdering::Acquire => 3,
        AtomicOrdering::Release => 4,
        AtomicOrdering::AcquireRelease => 5,
        AtomicOrdering::SequentiallyConsistent => 6,
    }
}

pub fn calling_convention(convention: CallingConvention) -> u64 {
    match convention {
        CallingConvention::C => 0,
        CallingConvention::Fast => 8,
        CallingConvention::Cold => 9,
        CallingConvention::PreserveMost => 14,
        CallingConvention::PreserveAll => 15,
        CallingConvention::Tail => 18,
        CallingConvention::Stdcall => 64,
        CallingConvention::SystemV => 78,
        CallingConvention::Win64 => 79,
    }
}

/// No operator can have both `nuw` and `exact`, so they share a bit.
pub fn integer_flags(flags: IntegerFlags) -> u64 {
    let first = flags.intersects(IntegerFlags::NO_UNSIGNED_WRAP | IntegerFlags::EXACT);
    u64::from(first) | u64::from(flags.contains(IntegerFlags::NO_SIGNED_WRAP)) << 1
}

/// The bits are ours, but for `reassoc`: the lowest bit once stood for all of them.
pub fn fast_math(flags: FastMath) -> u64 {
    u64::from((flags - FastMath::REASSOCIATE).bits()) | u64::from(flags.contains(FastMath::REASSOCIATE)) << 7
}

/// `inbounds` implies `nusw`, which is the second bit.
pub fn gep_flags(flags: GepFlags) -> u64 {
    let bits_if = |flag, bits| if flags.contains(flag) { bits } else { 0 };
    bits_if(GepFlags::IN_BOUNDS, 0b11) | bits_if(GepFlags::NO_UNSIGNED_WRAP, 0b100)
}
