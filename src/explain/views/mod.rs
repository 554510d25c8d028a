//! The listing, the graphs and the page.
//!
//! A `form` is the module with its variables in memory or in registers, and `notes` has something to say about each of
//! its lines. `signature` and `records` word lowering's decisions about the ABI and about layout, and `promotion` the
//! report of the SSA pass.

mod address;
mod dictionary;
mod form;
mod graph;
mod json;
mod listing;
mod narrow;
mod notes;
mod page;
mod passes;
mod promotion;
mod records;
mod registers;
mod releases;
mod signature;

use dictionary::dictionary;
pub use graph::write_dot;
pub use json::write_json;
pub use listing::write_listing;
pub use narrow::keep_only;
pub use page::{Files, Focus, Place, Vocabulary, focused_facts, write_page};
pub use passes::Passes;
pub use signature::{TargetSignatures, abi_name};
