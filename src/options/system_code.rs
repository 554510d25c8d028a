//! The flags that kernels and boot code need: where the code lies, what it assumes of the stack, and how it is hardened.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SystemCode {
    /// `-mcmodel=`.
    pub model: Option<CodeModel>,
    /// `-mstack-alignment=`, in bytes.
    pub stack_alignment: u32,
    /// `-mskip-rax-setup`: without vector registers, a variadic call need not count them in `%al`.
    pub skips_rax_setup: bool,
    /// `-mno-implicit-float`, which is also what `-msoft-float` means on x86.
    pub avoids_implicit_float: bool,
    /// `-mfunction-return=thunk-extern`.
    pub returns_through_thunk: bool,
    /// `-mindirect-branch-cs-prefix`.
    pub prefixes_indirect_branches: bool,
    /// Where the stack protector finds its value: `-mstack-protector-guard=` and its kin.
    pub guard: Option<&'static str>,
    pub guard_register: Option<&'static str>,
    pub guard_symbol: Option<String>,
    pub guard_offset: Option<i32>,
}

/// How far apart code and data may be. The numbers are those of the IR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeModel {
    Small = 1,
    /// In the top two gigabytes of the address space.
    Kernel = 2,
    Medium = 3,
    Large = 4,
}

impl CodeModel {
    pub fn name(self) -> &'static str {
        match self {
            CodeModel::Small => "small",
            CodeModel::Kernel => "kernel",
            CodeModel::Medium => "medium",
            CodeModel::Large => "large",
        }
    }
}
