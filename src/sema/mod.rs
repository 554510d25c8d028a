//! Semantic analysis: from the syntax tree to a typed tree, or to diagnostics.

pub mod builtins;
pub mod constant;
pub mod tree;
pub mod types;

pub use tree::Unit;
