//! The pragmas that later phases act on. They travel beside the tokens, so the grammar never sees them.

mod attribute;
pub(super) mod handlers;
mod language;
mod loops;
mod pack;
mod poison;

use crate::source::{Span, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pragma {
    /// The index of the first token that follows it.
    pub token_index: u32,
    pub span: Span,
    pub kind: PragmaKind,
}

/// What a pragma says. Pushes and pops are already worked out: each value is the state from here on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PragmaKind {
    /// `pack`: the largest alignment of a member in bytes, or none for the natural layout.
    Pack(Option<u32>),
    /// `ms_struct on` or `off`.
    MsStruct(bool),
    /// `weak NAME`, or `weak NAME = TARGET`.
    Weak { name: Symbol, target: Option<Symbol> },
    /// `redefine_extname NAME LINK_NAME`.
    RedefineExtname { name: Symbol, link_name: Symbol },
    /// `GCC visibility`: the word that was pushed (`default`, `hidden`, `internal` or `protected`), or none.
    Visibility(Option<Symbol>),
    /// `STDC FP_CONTRACT` or `clang fp contract`. It lasts to the end of the enclosing block.
    FpContract(FpContract),
    /// `STDC CX_LIMITED_RANGE`. It lasts to the end of the enclosing block.
    ComplexLimitedRange(bool),
    /// `STDC FENV_ACCESS`. It lasts to the end of the enclosing block.
    EnvironmentAccess(bool),
    /// `clang optimize on` or `off`.
    Optimize(bool),
    /// `clang attribute`: the `target` of the functions that are declared without one, or none.
    FunctionTarget(Option<Symbol>),
    /// One name of `unused(NAME, ...)`.
    Unused(Symbol),
    /// `comment(lib, "NAME")`, on ELF targets: a library for the linker to add.
    DependentLibrary(Symbol),
    /// A hint for the loop that follows.
    Loop(LoopHint),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FpContract {
    /// Whatever the command line says.
    Default,
    Off,
    On,
    Fast,
}

/// `unroll`, `nounroll`, `GCC unroll`, or one option of `clang loop`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoopHint {
    Unroll(bool),
    UnrollFull,
    UnrollCount(u32),
    Vectorize(bool),
    VectorizeWidth(u32),
    Interleave(bool),
    InterleaveCount(u32),
    Distribute(bool),
}
