//! minicc is a C front end that writes the LLVM IR that clang 19 writes.
//!
//! [`compile`] is the way in; [`pipeline`] has an example.

mod command_line;
mod cores;
pub mod driver;
pub mod explain;
pub mod ir;
pub mod lower;
pub mod options;
pub mod pipeline;
pub mod preprocess;
pub mod sema;
pub mod source;
pub mod support;
pub mod syntax;
pub mod target;

pub use command_line::FlagError;
pub use pipeline::{Options, compile};
