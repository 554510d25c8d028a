//! Objects in memory: finding the one that an expression designates, and reading and writing it.

pub mod aliasing;
mod bit_field;
mod lvalue;
mod memory;
