//! Reads the constraint of an asm operand, such as `"=&r"`.

use std::fmt::Write;

use crate::sema::tree::{AsmOperand, Constraint};
use crate::source::Interner;
use crate::target::{OperandClass, Target};

pub(super) struct ConstraintReader<'a> {
    pub target: &'a Target,
    pub interner: &'a Interner,
}

impl ConstraintReader<'_> {
    pub fn output(&self, text: &str) -> Option<Constraint> {
        let mut constraint = self.read(text.strip_prefix(['=', '+'])?, &[])?;
        constraint.is_read_write = text.starts_with('+');
        if constraint.allows_register || constraint.allows_memory { Some(constraint) } else { None }
    }

    pub fn input(&self, text: &str, outputs: &[AsmOperand]) -> Option<Constraint> {
        if text.is_empty() || text.contains(['=', '+', '&']) {
            return None;
        }
        self.read(text, outputs)
    }

    fn read(&self, mut text: &str, outputs: &[AsmOperand]) -> Option<Constraint> {
        let mut constraint = Constraint::default();
        while !text.is_empty() {
            let length = match self.tied_output(text, outputs) {
                Some((output, length)) => tie(&mut constraint, output, outputs).map(|()| length)?,
                None => self.letter(text, &mut constraint)?,
            };
            text = &text[length..];
        }
        Some(constraint)
    }

    /// The output that `text` starts by naming, as `0` or `[name]` does, and the length of that name.
    fn tied_output(&self, text: &str, outputs: &[AsmOperand]) -> Option<(usize, usize)> {
        if let Some((name, _)) = text.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            let is_named = |output: &AsmOperand| output.name.is_some_and(|own| self.interner.text(own) == name);
            return Some((outputs.iter().position(is_named)?, name.len() + 2));
        }
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        Some((text[..digits].parse().ok()?, digits))
    }

    /// Adds what `text` starts with, and returns its length.
    fn letter(&self, text: &str, constraint: &mut Constraint) -> Option<usize> {
        let letter = text.get(..1)?;
        constraint.is_early_clobber |= letter == "&";
        constraint.allows_register |= "rgX".contains(letter);
        constraint.allows_memory |= "moV<>gX".contains(letter);
        constraint.letters += match letter {
            "#" => return Some(text.find(',').unwrap_or(text.len())),
            "*" | "?" | "!" | "=" | "+" => "",
            "&" | "%" if constraint.letters.ends_with(letter) => "",
            "," => "|",
            "g" => "imr",
            _ if "&%rmoV<>XinEF".contains(letter) => letter,
            _ => {
                let machine = self.target.machine_constraint(text)?;
                constraint.allows_register |= machine.class == OperandClass::Register;
                constraint.allows_memory |= machine.class == OperandClass::Memory;
                constraint.letters += &machine.spelling;
                return Some(machine.length);
            }
        };
        Some(1)
    }
}

/// A tied input goes wherever its output may go.
fn tie(constraint: &mut Constraint, output: usize, outputs: &[AsmOperand]) -> Option<()> {
    let other = &outputs.get(output)?.constraint;
    if other.is_read_write || constraint.tied_output.replace(output).is_some_and(|earlier| earlier != output) {
        return None;
    }
    constraint.allows_register = other.allows_register;
    constraint.allows_memory = other.allows_memory;
    write!(constraint.letters, "{output}").ok()
}
