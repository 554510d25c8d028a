//! Says why the IR is as it is: for one instruction, or in a listing, a graph for Graphviz or a page to explore.
//!
//! Nothing is derived again here. `why` words the reason and the subject that lowering recorded on each instruction, and
//! `views` shows whole modules. In all that text, `backticks` mark code.

mod excerpt;
mod program;
#[cfg(feature = "explain")]
mod views;
mod why;
pub mod words;

pub use program::Program;
#[cfg(feature = "explain")]
pub use views::{
    Files, Focus, Passes, Place, TargetSignatures, Vocabulary, abi_name, focused_facts, keep_only, write_dot,
    write_json, write_listing, write_page,
};
pub use why::Reasons;
