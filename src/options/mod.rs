//! The options that several phases read: which C is compiled, and how code is generated for it.

mod code;
mod dialect;
mod system_code;

pub use code::{
    BranchProtection, CodeOptions, Contraction, DebugInfo, Filler, LinkTimeOptimization, Optimization, StackProtector,
    Visibility,
};
pub use dialect::{Dialect, Standard};
pub use system_code::{CodeModel, SystemCode};
