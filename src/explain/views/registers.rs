//! Names the registers in which each argument and the result travel.
//!
//! The ABIs of x86-64 Linux and RISC-V make the front end count registers. On the others only LLVM's back end does, so
//! its counting is followed here.

use crate::ir::{self, TypeKind};
use crate::lower::abi::{Argument, Passing, Registers, Rule};
use crate::target::Abi;

type Bank = &'static [&'static str];

const XMM: Bank = &["xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7"];
const AARCH64: Banks =
    Banks(&["x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7"], &["v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7"]);
const RISCV: Banks =
    Banks(&["a0", "a1", "a2", "a3", "a4", "a5", "a6", "a7"], &["fa0", "fa1", "fa2", "fa3", "fa4", "fa5", "fa6", "fa7"]);
const ALL: Registers = Registers { integer: u32::MAX, float: u32::MAX };
const NONE: Registers = Registers { integer: 0, float: 0 };
const ONE_INTEGER: Registers = Registers { integer: 1, float: 0 };

/// A target's integer and floating-point registers.
#[derive(Clone, Copy, Default)]
struct Banks(Bank, Bank);

/// Where one value travels.
#[derive(Default)]
pub struct Place {
    pub taken: Vec<&'static str>,
    /// The argument registers that are free after it.
    pub left: Vec<&'static str>,
    /// All of it, or what `taken` does not hold.
    pub is_on_stack: bool,
}

/// Hands out the registers of one signature: first to its result, and then to each parameter.
pub struct Allocation<'a> {
    abi: Abi,
    types: &'a ir::Types,
    arguments: Banks,
    results: Banks,
    free: Registers,
}

impl<'a> Allocation<'a> {
    pub fn new(abi: Abi, types: &'a ir::Types) -> Self {
        let (arguments, results) = match abi {
            Abi::SystemV => (Banks(&["rdi", "rsi", "rdx", "rcx", "r8", "r9"], XMM), Banks(&["rax", "rdx"], XMM)),
            Abi::Win64 => (Banks(&["rcx", "rdx", "r8", "r9"], &XMM[..4]), Banks(&["rax"], XMM)),
            Abi::Aapcs64 | Abi::DarwinArm64 => (AARCH64, AARCH64),
            Abi::RiscV => (RISCV, RISCV),
            _ => Default::default(),
        };
        let free = Registers { integer: arguments.0.len() as u32, float: arguments.1.len() as u32 };
        Allocation { abi, types, arguments, results, free }
    }

    pub fn argument_registers(&self) -> Vec<&'static str> {
        self.arguments.split(ALL, NONE).1
    }

    pub fn result(&mut self, result: &Argument) -> Place {
        let taken = match (result.passing, self.abi) {
            (Passing::Indirect { .. }, Abi::Aapcs64 | Abi::DarwinArm64) => vec!["x8"],
            (Passing::Indirect { .. }, _) => return self.take(ONE_INTEGER),
            (Passing::Direct { ty, .. }, Abi::SystemV) if self.is_x87(ty) => vec!["st0"],
            (Passing::Direct { ty, .. }, Abi::SystemV) if self.fields(ty).iter().any(|&field| self.is_x87(field)) => {
                vec!["st0", "st1"]
            }
            (_, Abi::SystemV | Abi::RiscV) => self.results.split(ALL, result.needed).0,
            _ => self.results.split(ALL, self.needed_by(result)).0,
        };
        Place { taken, left: self.argument_registers(), is_on_stack: false }
    }

    pub fn parameter(&mut self, argument: &Argument) -> Place {
        match self.abi {
            Abi::SystemV | Abi::RiscV => self.as_counted(argument),
            Abi::Aapcs64 | Abi::DarwinArm64 => self.all_or_none(argument),
            // Each value takes one position, and so uses up a register of both banks.
            Abi::Win64 if argument.passing != Passing::Ignore => {
                let is_float = self.needed_by(argument).float > 0 && !self.is_vector(argument);
                self.take(if is_float { Registers { integer: 0, float: 1 } } else { ONE_INTEGER })
            }
            _ => self.take(NONE),
        }
    }

    fn as_counted(&mut self, argument: &Argument) -> Place {
        let is_refused = self.abi == Abi::SystemV && argument.rule == Rule::OutOfRegisters;
        self.free = argument.free;
        let place = self.take(if is_refused { NONE } else { argument.needed });
        let has_no_register = place.taken.is_empty() && argument.passing != Passing::Ignore;
        Place { is_on_stack: place.is_on_stack || has_no_register, ..place }
    }

    /// A value that does not fit closes its bank to all later ones.
    fn all_or_none(&mut self, argument: &Argument) -> Place {
        let needed = self.needed_by(argument);
        if self.abi == Abi::Aapcs64 && matches!(argument.passing, Passing::Direct { ty: ir::Type::I128, .. }) {
            self.free.integer -= self.free.integer % 2;
        }
        if needed.integer > self.free.integer {
            self.free.integer = 0;
        }
        if needed.float > self.free.float {
            self.free.float = 0;
        }
        self.take(needed)
    }

    fn take(&mut self, needed: Registers) -> Place {
        let (taken, _) = self.arguments.split(self.free, needed);
        let used = match self.abi {
            Abi::Win64 if needed != NONE => Registers { integer: 1, float: 1 },
            _ => needed,
        };
        self.free.integer = self.free.integer.saturating_sub(used.integer);
        self.free.float = self.free.float.saturating_sub(used.float);
        let is_on_stack = !self.arguments.0.is_empty() && taken.len() < (needed.integer + needed.float) as usize;
        Place { taken, left: self.arguments.split(self.free, NONE).1, is_on_stack }
    }

    fn needed_by(&self, argument: &Argument) -> Registers {
        match argument.passing {
            Passing::Direct { ty, .. }
            | Passing::Extend { ty, .. }
            | Passing::Scattered { unpadded: ty, .. }
            | Passing::Expanded { scalars: ty } => self.needed_for(ty),
            Passing::Indirect { .. } => ONE_INTEGER,
            Passing::Ignore => NONE,
        }
    }

    fn needed_for(&self, ty: ir::Type) -> Registers {
        let add = |sum: Registers, more: Registers| Registers {
            integer: sum.integer + more.integer,
            float: sum.float + more.float,
        };
        match *self.types.kind(ty) {
            TypeKind::Float(_) | TypeKind::Vector { .. } => Registers { integer: 0, float: 1 },
            TypeKind::Array { element, length } => (0..length).map(|_| self.needed_for(element)).fold(NONE, add),
            TypeKind::Struct(_) => self.fields(ty).iter().map(|&field| self.needed_for(field)).fold(NONE, add),
            _ => Registers { integer: self.types.size(ty).div_ceil(8) as u32, float: 0 },
        }
    }

    fn fields(&self, ty: ir::Type) -> &[ir::Type] {
        self.types.as_struct(ty).map_or(&[], |body| &body.fields)
    }

    fn is_x87(&self, ty: ir::Type) -> bool {
        ty == ir::Type::X86_FP80
    }

    /// On Windows the back end passes one by its address.
    fn is_vector(&self, argument: &Argument) -> bool {
        matches!(argument.passing, Passing::Direct { ty, .. } if self.types.is_vector(ty))
    }
}

impl Banks {
    /// The last `free` registers of each bank, cut into the first `needed` and the rest.
    fn split(self, free: Registers, needed: Registers) -> (Vec<&'static str>, Vec<&'static str>) {
        let split = |bank: Bank, free: u32, needed: u32| {
            let free = &bank[bank.len().saturating_sub(free as usize)..];
            free.split_at(free.len().min(needed as usize))
        };
        let integer = split(self.0, free.integer, needed.integer);
        let float = split(self.1, free.float, needed.float);
        ([integer.0, float.0].concat(), [integer.1, float.1].concat())
    }
}
