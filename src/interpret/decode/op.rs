//! The compact form of an instruction. Types, layouts and flags have been looked up, and operands are registers.

use crate::interpret::word::Demand;
use crate::ir::{BinaryOperator, FloatPredicate};

/// An index into the registers of the call under way.
pub type Register = u32;
/// An index into a function's ops.
pub type Position = u32;

/// An operation on two numbers.
#[derive(Clone, Copy, Debug)]
pub struct Binary {
    pub result: Register,
    pub left: Register,
    pub right: Register,
    /// How many of a register's 64 bits the operands leave unused.
    pub spare: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Unary {
    pub result: Register,
    pub operand: Register,
}

/// A load or a store.
#[derive(Clone, Copy, Debug)]
pub struct Transfer {
    pub value: Register,
    pub pointer: Register,
    /// The bits of the address that must be zero.
    pub misalignment: u8,
}

#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Op {
    Nothing,

    // Variables whose address is never taken live in registers.
    EnterScope(Register),
    LeaveScope(Register),
    /// Reads a variable, which must have been stored in.
    Read(Unary),
    Copy(Unary),
    /// Copies the value of a `return`.
    Give(Unary, Demand),

    // Memory.
    Load8(Transfer),
    Load16(Transfer),
    Load32(Transfer),
    Load64(Transfer),
    LoadPointer(Transfer),
    Store8(Transfer),
    Store16(Transfer),
    Store32(Transfer),
    Store64(Transfer),
    StorePointer(Transfer),
    /// The assignment of a struct, whose source may be its destination but may not overlap it otherwise.
    Assign {
        to: Register,
        from: Register,
        size: Register,
        misalignment: u8,
    },

    // Addresses.
    Member(Unary, u32),
    /// Pointer arithmetic. The right operand counts elements of this many bytes.
    Advance(Binary, u32),
    /// A subscript of an array whose length is known.
    Element {
        is_accessed: bool,
        narrows: bool,
        result: Register,
        array: Register,
        index: Register,
        scale: u32,
        length: u32,
    },
    /// The decay of an array of so many bytes that is only a part of an object.
    Narrow(Unary, u32),
    /// Drops a pointer's bounds, and so many of its upper bits if it becomes an integer.
    Whole(Unary, u8),
    ToPointer(Unary),
    Distance(Binary),
    SamePointer(Binary),
    OtherPointer(Binary),
    PointerBelow(Binary),
    PointerNotAbove(Binary),

    // Integers of up to 64 bits.
    Add(Binary),
    Subtract(Binary),
    Multiply(Binary),
    Divide(Binary),
    Remainder(Binary),
    SignedAdd(Binary),
    SignedSubtract(Binary),
    SignedMultiply(Binary),
    SignedDivide(Binary),
    SignedRemainder(Binary),
    ShiftLeft(Binary),
    ShiftRight(Binary),
    SignedShiftLeft(Binary),
    SignedShiftRight(Binary),
    And(Binary),
    Or(Binary),
    Xor(Binary),
    Equal(Binary),
    NotEqual(Binary),
    Below(Binary),
    NotAbove(Binary),
    Less(Binary),
    NotGreater(Binary),
    /// The number is the result's spare bits.
    Truncate(Unary, u8),
    /// The numbers are the spare bits of the operand and of the result.
    SignExtend(Unary, u8, u8),
    /// Narrows the byte of a `_Bool`, which must hold 0 or 1.
    ToBool(Unary),

    // `float` and `double`, told apart by their spare bits.
    Real(Binary, BinaryOperator),
    CompareReals(Binary, FloatPredicate),
    /// A product and a sum of `double`s, each rounded.
    MultiplyAdd(Binary, Register),
    SignedToDouble(Unary, u8),
    DoubleToSigned(Unary, u8),
    FloatToDouble(Unary),
    DoubleToFloat(Unary),

    // Control. Tables that do not fit here are in the function's code.
    Select(Binary, Register),
    Phi {
        result: Register,
        words: u32,
        edges: u32,
    },
    Jump(Position),
    Branch {
        condition: Register,
        if_true: Position,
        if_false: Position,
    },
    Switch {
        condition: Register,
        table: u32,
    },

    // The rest need more than a call's registers and the memory.
    Call(u32),
    Return {
        value: Register,
        words: u32,
        demand: Demand,
    },
    /// Begins the life of a local that is in memory. One with lifetime markers may be alive already.
    Create {
        result: Register,
        plan: u32,
        is_scoped: bool,
    },
    Destroy(Register),
    /// Anything rare, which is run straight from the IR.
    General,
}
