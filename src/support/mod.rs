//! Containers and arithmetic that every phase may use. Nothing here knows C or the IR.

pub mod float;
pub(crate) mod short;
pub(crate) mod sorted_text;
pub mod table;
pub(crate) mod wide;
