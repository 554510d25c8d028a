//! minicc is a C front end that writes the LLVM IR that clang writes: that of clang 19, or of [a later one](version).
//!
//! ```
//! let source = "int square(int n) { return n * n; }";
//! let module = minicc::compile("square.c", source, &minicc::Options::default())?;
//!
//! let names: Vec<_> = module.globals().map(|(_, global)| global.name()).collect();
//! assert_eq!(names, ["square"]);
//!
//! let mut text = Vec::new();
//! module.print(&mut text)?;
//! assert!(String::from_utf8(text)?.contains("mul nsw i32"));
//!
//! let failed = minicc::compile("oops.c", "int x = y;", &minicc::Options::default()).err().unwrap();
//! assert_eq!(failed.diagnostics().len(), 1);
//! assert!(failed.to_string().contains("oops.c:1:9"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Choose a target, a standard or any other flag | [`Options::from_flags`] |
//! | Read headers from memory | [`Options::with_host`] and [`source::MemoryHost`] |
//! | Read warnings, and each instruction's place and reason | [`Compiled`] |
//! | Read errors | [`Compilation`] and [`source::Diagnostic`] |
//! | Read C's declarations, types and layouts | [`Compilation::unit`] and [`c`] |
//! | Walk the IR | [`ir`] |
//! | Run a program, step through it, and catch undefined behaviour | [`interpret`] |
//! | Only preprocess, check or print | [`pipeline::run`] |
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `explain` | `Explanation`: the listing, the page and the graphs of `minicc explain` |
//! | `cli`, the default | the `minicc` command, and `explain` |
//!
//! Without `cli` the crate starts no other program, and builds for `wasm32-unknown-unknown`.

#![warn(missing_docs)]
// Much of the command line, and some of each phase's output, is of use only to the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub mod c;
mod command_line;
/// The `minicc` command, for its `main` and its tests. It is no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod driver;
mod explain;
pub mod interpret;
pub mod ir;
mod lower;
mod options;
pub mod pipeline;
/// What the playground asks of the library. It is no part of the library's interface.
#[cfg(feature = "explain")]
#[doc(hidden)]
pub mod playground;
mod preprocess;
mod sema;
pub mod source;
mod support;
mod syntax;
pub mod target;
pub mod version;

pub use command_line::FlagError;
#[cfg(feature = "explain")]
pub use pipeline::Explanation;
pub use pipeline::{Compilation, Compiled, Options, compile};
