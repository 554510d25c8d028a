//! Semantic analysis: from the syntax tree to a typed tree, or to diagnostics.
//!
//! [`Analyzer`] takes one external declaration at a time. Its work is spread over `declare`, `expression`,
//! `initializer` and `statement`; what it builds is in [`tree`] and [`types`].

mod analyzer;
mod asm;
pub mod builtins;
pub mod constant;
mod declare;
mod expression;
mod initializer;
mod lint;
mod report;
mod scope;
mod statement;
mod suggest;
pub mod tree;
pub mod types;

pub use analyzer::Analyzer;
pub use declare::{has_attribute, has_c_attribute};
pub(crate) use expression::Purpose;
pub use tree::Unit;
