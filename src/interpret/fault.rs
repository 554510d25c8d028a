//! Why an instruction cannot be done. A fault holds only what `report` cannot find in the machine, which it leaves as
//! it was before the instruction.

use super::report::Kind;
use super::word::Word;
use crate::ir::BinaryOperator;

/// The fault is boxed so that success is cheap to return.
pub type Result<T = ()> = std::result::Result<T, Box<Fault>>;

#[derive(Clone, Debug)]
pub enum Fault {
    /// The pointer does not allow this, for whatever reason.
    Access(Access),
    /// Arithmetic takes a pointer out of its object, or out of its array.
    Escape { pointer: Word, distance: i128 },
    /// A subscript is outside an array whose length is known.
    Subscript { array: Word, index: i64, length: u64 },
    /// Pointers into different objects are ordered or subtracted.
    Unrelated([u64; 2]),
    /// An operand has bits that were never set.
    UnsetOperand,
    /// A library function needs the value of a byte that was never set.
    UnsetMemory { address: u64 },
    /// A library function finds no zero before the end of what the pointer may reach.
    Unterminated(Word),
    /// No fault of the program: it wants input that the system does not have yet.
    Blocked,
    /// Nor is this: nothing reads its output any more.
    BrokenPipe,
    /// A variable is read that nothing has been stored in.
    NeverSet,
    /// The function that is returning has no value for a caller that needs one.
    NoResult,
    /// The operands are zero-extended.
    Arithmetic { operator: BinaryOperator, operands: [u128; 2], bits: u32 },
    /// Anything else. The predicate goes after a quotation of the expression, and before the name of the object.
    Stated { kind: Kind, predicate: String, object: Option<u64> },
    /// This says all by itself.
    Sentence { kind: Kind, text: String },
}

#[derive(Clone, Copy, Debug)]
pub struct Access {
    pub pointer: Word,
    pub size: u64,
    pub align: u64,
    pub is_write: bool,
}

#[cold]
#[inline(never)]
pub fn fail<T>(fault: Fault) -> Result<T> {
    Err(Box::new(fault))
}

/// "`f(x)`", and then `predicate`.
pub fn undefined<T>(kind: Kind, predicate: impl Into<String>) -> Result<T> {
    fail(Fault::Stated { kind, predicate: predicate.into(), object: None })
}

/// "`f(x)`", `predicate`, and the name of the object at `address`.
pub fn undefined_on<T>(kind: Kind, predicate: impl Into<String>, address: u64) -> Result<T> {
    fail(Fault::Stated { kind, predicate: predicate.into(), object: Some(address) })
}

pub fn unsupported<T>(what: impl std::fmt::Display) -> Result<T> {
    fail(Fault::Sentence { kind: Kind::Unsupported, text: format!("the interpreter cannot run {what}") })
}

pub fn over_limit<T>(text: String) -> Result<T> {
    fail(Fault::Sentence { kind: Kind::Limit, text })
}
