//! The bounds that keep runaway input from taking all time or memory. `docs/preprocessor.md` lists them.

/// Files open at once. This is clang's limit too.
pub const INCLUDE_DEPTH: u32 = 200;
/// Headers read in one translation unit, not counting those that a guard skips.
pub const INCLUSIONS: u32 = 500_000;
/// Tokens in the translation unit, checked at each `#include`.
pub const TOKENS: usize = 1 << 25;
/// The size of one header.
pub const FILE_BYTES: u64 = 1 << 29;
/// The size of one `#embed` resource.
pub const RESOURCE_BYTES: u64 = 1 << 24;
/// Macro calls inside the arguments of other macro calls.
pub const ARGUMENT_DEPTH: u32 = 4096;
/// Parentheses and operators inside each other in `#if`.
pub const EXPRESSION_DEPTH: u32 = 1024;
/// Tokens that macro expansion and `#embed` may make or copy, to which each byte of source adds a few.
pub const EXPANSION_TOKENS: usize = 1 << 25;
pub const EXPANSION_TOKENS_PER_SOURCE_BYTE: usize = 8;
/// What a builtin macro takes from that budget for each macro around it, since it looks through them all.
pub const BUILTIN_MACRO_COST: usize = 16;
/// The total length of all distinct spellings, which `#` and `##` can double at each step.
pub const SPELLING_BYTES: usize = 1 << 28;
pub const DIAGNOSTICS: usize = 100_000;
