//! minicc is a C front end that writes the LLVM IR that clang 19 writes.
//!
//! [`compile`] is the way in; [`pipeline`] has an example.

pub mod code_options;
mod cores;
pub mod dialect;
pub mod driver;
pub mod explain;
pub mod float;
pub mod ir;
pub mod lower;
pub mod pipeline;
pub mod preprocess;
pub mod sema;
mod short;
pub mod source;
pub mod syntax;
pub mod table;
pub mod target;

pub use pipeline::{Options, compile};
