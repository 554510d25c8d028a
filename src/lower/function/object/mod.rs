//! Objects in memory: finding the one that an expression designates, and reading and writing it.

pub mod atomic;
mod counted;
mod lvalue;
mod memory;
mod register;
mod size;
