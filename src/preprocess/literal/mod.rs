//! Decodes the spellings of constants and string literals, for `#if` and for semantic analysis.
//!
//! Each function hands its errors and warnings to `report`, and returns nothing after an error.

mod number;
mod quoted;

pub use number::{FloatConstant, FloatSuffix, IntegerConstant, IntegerSuffix, Number, number};
pub use quoted::{Encoding, character, string};
