//! Inline assembly, with its template and constraints already read.

use super::{ExprId, ExprKind, LabelId, Unit};
use crate::source::{Location, Symbol};

#[derive(Clone, Debug)]
pub struct AsmStatement {
    pub template: Vec<TemplatePiece>,
    /// Where each line of the template starts, for the back end's messages.
    pub line_starts: Vec<Location>,
    pub is_volatile: bool,
    pub outputs: Vec<AsmOperand>,
    pub inputs: Vec<AsmOperand>,
    pub clobbers: Vec<String>,
    pub labels: Vec<LabelId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TemplatePiece {
    Byte(u8),
    /// `%0` or `%[name]`, or with a modifier `%k0`.
    Operand {
        number: usize,
        modifier: Option<char>,
    },
    /// `%=`
    UniqueNumber,
    /// The punctuation of `{att|intel}`.
    Dialect(u8),
}

#[derive(Clone, Debug)]
pub struct AsmOperand {
    pub name: Option<Symbol>,
    pub constraint: Constraint,
    /// An lvalue for an output or a memory input. Another input is a value, unless it is a struct or union.
    pub expr: ExprId,
}

/// Where an operand may be. One that allows neither a register nor memory is a constant.
#[derive(Clone, Debug, Default)]
pub struct Constraint {
    /// The letters as the back end spells them, without `=` or `+`.
    pub letters: String,
    pub allows_register: bool,
    pub allows_memory: bool,
    /// `+`
    pub is_read_write: bool,
    /// `&`
    pub is_early_clobber: bool,
    /// The output whose place this input shares.
    pub tied_output: Option<usize>,
}

impl Unit {
    /// The register of an operand that was declared as in `register int x asm("r10")`.
    pub fn register_of(&self, operand: ExprId) -> Option<String> {
        let ExprKind::Variable(id) = self[self.without_casts(operand)].kind else { return None };
        if !self[id].is_register {
            return None;
        }
        let label = self[id].attributes.values().asm_label.as_ref()?;
        self.types.target.register_name(label)
    }
}
