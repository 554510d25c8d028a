//! What a program may ask of each architecture's instructions: asm constraints, registers and bit counting.

use std::borrow::Cow;

use super::Architecture::{self, X86, X86_64};
use super::Target;

/// One of an architecture's own constraints, such as x86's `a` or `@ccz`.
pub(crate) struct MachineConstraint<'a> {
    /// How many bytes of the program's text it takes.
    pub(crate) length: usize,
    pub(crate) class: OperandClass,
    /// As LLVM spells it.
    pub(crate) spelling: Cow<'a, str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OperandClass {
    Register,
    Memory,
    Constant,
}

/// Names of registers: single ones, and numbered ones as a prefix, a range and the suffixes that they may have.
type Registers = (&'static str, &'static [(&'static str, std::ops::Range<u8>, &'static [&'static str])]);

const X86_REGISTERS: Registers = (
    "ax bx cx dx si di bp sp al ah bl bh cl ch dl dh eax ebx ecx edx esi edi ebp esp rax rbx rcx rdx rsi rdi rbp rsp \
     st flags fpcr fpsr dirflag argp frame",
    &[
        ("r", 8..32, &["", "d", "w", "b"]),
        ("st(", 1..8, &[")"]),
        ("mm", 0..8, &[""]),
        ("xmm", 0..32, &[""]),
        ("ymm", 0..32, &[""]),
        ("zmm", 0..32, &[""]),
        ("k", 0..8, &[""]),
    ],
);

const AARCH64_REGISTERS: Registers = (
    "sp wsp fp lr",
    &[("x", 0..31, &[""]), ("w", 0..31, &[""]), ("v", 0..32, &[""]), ("d", 0..32, &[""]), ("s", 0..32, &[""])],
);

const RISCV_REGISTERS: Registers = (
    "zero ra sp gp tp fp",
    &[
        ("x", 0..32, &[""]),
        ("f", 0..32, &[""]),
        ("a", 0..8, &[""]),
        ("t", 0..7, &[""]),
        ("s", 0..12, &[""]),
        ("fa", 0..8, &[""]),
        ("ft", 0..12, &[""]),
        ("fs", 0..12, &[""]),
    ],
);

/// RISC-V's registers by the names of its calling convention, in the order of their numbers.
const RISCV_ROLES: &str =
    "zero ra sp gp tp t0 t1 t2 s0 s1 a0 a1 a2 a3 a4 a5 a6 a7 s2 s3 s4 s5 s6 s7 s8 s9 s10 s11 t3 t4 t5 t6";

impl Target {
    /// The constraint that `text` starts with.
    pub(crate) fn machine_constraint<'a>(&self, text: &'a str) -> Option<MachineConstraint<'a>> {
        let letter = text.get(..1)?;
        let (registers, memory, constants) = match self.architecture {
            X86_64 | X86 => ("abcdSDAtufqyvxkQRl", "", "IJKLMNOeZsCG"),
            Architecture::AArch64 => ("wxyzS", "Q", "IJKLMNYZ"),
            Architecture::RiscV64 => ("fsS", "A", "IJK"),
            Architecture::Wasm32 => ("", "", ""),
        };
        let is_x86 = self.architecture.is_x86();
        let long = |length, spelling: String| MachineConstraint {
            length,
            class: OperandClass::Register,
            spelling: spelling.into(),
        };
        if text.starts_with("@cc") && (is_x86 || self.architecture == Architecture::AArch64) {
            return Some(long(text.len(), format!("{{{text}}}")));
        }
        if is_x86 && let Some(pair @ ("Yz" | "Y2" | "Yt" | "Yi" | "Ym" | "Yk")) = text.get(..2) {
            return Some(long(2, format!("^{pair}")));
        }
        let classes =
            [(registers, OperandClass::Register), (memory, OperandClass::Memory), (constants, OperandClass::Constant)];
        let class = match letter {
            "p" => OperandClass::Register,
            _ => classes.into_iter().find(|(letters, _)| letters.contains(letter))?.1,
        };
        let spelling = match (is_x86, letter) {
            (true, "a") => "{ax}",
            (true, "b") => "{bx}",
            (true, "c") => "{cx}",
            (true, "d") => "{dx}",
            (true, "S") => "{si}",
            (true, "D") => "{di}",
            (true, "t") => "{st}",
            (true, "u") => "{st(1)}",
            (false, "p") => "r",
            _ => letter,
        };
        Some(MachineConstraint { length: 1, class, spelling: spelling.into() })
    }

    /// The registers that a global register variable can name.
    pub(crate) fn reserved_registers(&self) -> &'static [&'static str] {
        match self.architecture {
            X86_64 => &["rsp", "rbp"],
            X86 => &["esp", "ebp"],
            Architecture::AArch64 => &["sp"],
            Architecture::RiscV64 => &["sp", "gp", "tp", "x2", "x3", "x4"],
            Architecture::Wasm32 => &[],
        }
    }

    /// LLVM's name for a register that a clobber or a `register` variable names, if there is such a register.
    pub(crate) fn register_name(&self, name: &str) -> Option<String> {
        let name = name.strip_prefix(['%', '#']).unwrap_or(name);
        // GCC also numbers the registers, and x86's first eight are these.
        let name = match (self.architecture, name.as_bytes()) {
            (X86_64 | X86, &[digit @ b'0'..=b'7']) => {
                ["ax", "dx", "cx", "bx", "si", "di", "bp", "sp"][usize::from(digit - b'0')]
            }
            _ => name,
        };
        let (single, numbered) = match self.architecture {
            X86_64 | X86 => X86_REGISTERS,
            Architecture::AArch64 => AARCH64_REGISTERS,
            Architecture::RiscV64 => RISCV_REGISTERS,
            Architecture::Wasm32 => return None,
        };
        let is_numbered = numbered.iter().any(|(prefix, numbers, suffixes)| {
            let number = |suffix| name.strip_prefix(prefix)?.strip_suffix(suffix)?.parse::<u8>().ok();
            suffixes.iter().filter_map(number).any(|number| numbers.contains(&number))
        });
        if !is_numbered && !single.split(' ').any(|known| known == name) {
            return None;
        }
        if self.architecture == Architecture::RiscV64
            && let Some(number) = RISCV_ROLES.split(' ').position(|role| role == name)
        {
            return Some(format!("x{number}"));
        }
        Some(name.to_owned())
    }

    /// Whether two names are parts of one register, as `cx` and `rcx` are.
    pub(crate) fn is_same_register(&self, first: &str, second: &str) -> bool {
        let [first, second] = [first, second].map(|name| match self.architecture {
            X86_64 | X86 if name.len() == 3 && !name.contains(char::is_numeric) => {
                name.strip_prefix(['e', 'r']).unwrap_or(name)
            }
            _ => name,
        });
        first == second
    }

    /// The values that a constraint for a small constant allows.
    pub(crate) fn immediate_range(&self, constraint: &str) -> Option<std::ops::RangeInclusive<i128>> {
        Some(match (self.architecture, constraint) {
            (X86_64 | X86, "I") | (Architecture::RiscV64, "K") => 0..=31,
            (X86_64 | X86, "J") => 0..=63,
            (X86_64 | X86, "K") => -128..=127,
            (X86_64 | X86, "M") => 0..=3,
            (X86_64 | X86, "N") => 0..=255,
            (X86_64 | X86, "O") => 0..=127,
            (Architecture::RiscV64, "I") => -2048..=2047,
            (Architecture::RiscV64, "J") => 0..=0,
            _ => return None,
        })
    }

    /// What every asm statement is assumed to change.
    pub(crate) fn implied_clobbers(&self) -> &'static [&'static str] {
        if self.architecture.is_x86() { &["dirflag", "fpsr", "flags"] } else { &[] }
    }

    /// Whether `{att|intel}` in a template chooses between dialects. Elsewhere braces are part of the syntax.
    pub(crate) fn has_assembly_dialects(&self) -> bool {
        self.architecture != Architecture::AArch64
    }
}

impl Architecture {
    /// Whether the instruction that counts zeros gives the width when all bits are zero, so that clang relies on it.
    pub(crate) fn counts_zeros_of_zero(self) -> bool {
        matches!(self, Architecture::AArch64 | Architecture::Wasm32)
    }
}
