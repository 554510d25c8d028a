//! The options that several phases read: which C is compiled, and how code is generated for it.

mod code;
mod dialect;

pub use code::{
    BranchProtection, CodeOptions, Contraction, DebugInfo, LinkTimeOptimization, Optimization, StackProtector,
    Visibility,
};
pub use dialect::{Dialect, Standard};
