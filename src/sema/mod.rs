//! Semantic analysis: from the syntax tree to a typed tree, or to diagnostics.
//!
//! [`Analyzer`] takes one external declaration at a time. It walks the syntax and looks up names, in `declare`,
//! `expression`, `initializer` and `statement`. What it builds is in [`tree`] and [`types`].
//!
//! Whatever needs no names is left to a part that borrows only the tree, the reporter and its own state. For `a + 1`
//! the analyzer finds `a`, `Literals` reads `1`, and `ExprBuilder` converts both and adds the sum to the tree.
//!
//! | Part | Its job |
//! |---|---|
//! | `Reporter` | errors, warnings and notes about extensions |
//! | `Literals` | numbers, characters and strings |
//! | `ExprBuilder` | operators and conversions |
//! | `BuiltinChecker`, `AsmChecker` | the operands of builtins and of inline assembly |
//! | `TypeBuilder` | types from keywords, qualifiers, derivations and attributes |
//! | `DeclarationChecker` | the constraints on a declaration, and its merging with earlier ones |
//! | `ObjectBuilder` | the parts of an object that is being initialized |
//! | `ControlFlow` | labels, jumps and returns |
//! | `Evaluator`, `Linter` | constants and warnings; they only read the tree |

mod analyzer;
mod asm;
pub mod builtins;
pub mod constant;
mod declare;
mod expression;
mod initializer;
mod lint;
mod overload;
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
