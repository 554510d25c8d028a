//! Checks the arguments of an x86 builtin that become part of the instruction.

use super::{Immediate, X86Builtin};
use crate::sema::builtins::call::{BuiltinChecker, Call};

impl BuiltinChecker<'_, '_> {
    pub(in crate::sema::builtins) fn check_x86_call(&mut self, builtin: X86Builtin, call: &Call) -> Option<()> {
        let row = builtin.row();
        // clang lets a variable through here, and its back end then fails.
        if row.name == "prefetchi" {
            self.constant_argument(call.arguments[1], 0..=3)?;
        }
        let mut tiles = Vec::new();
        for (&argument, immediate) in call.arguments.iter().zip(row.immediates()) {
            let Some(immediate) = immediate else { continue };
            let value = self.build().integer_constant(argument, "this argument")?;
            let Immediate::OneOf(choices) = immediate else { continue };
            let span = self.unit[argument].span;
            if !choices.contains(&value) {
                let choices: Vec<String> = choices.iter().map(i128::to_string).collect();
                return self.report.refuse(span, format!("this argument must be one of {}", choices.join(", ")));
            }
            // An instruction of two tiles may name one twice.
            if row.features.starts_with("amx") && call.arguments.len() == 3 {
                if tiles.contains(&value) {
                    return self.report.refuse(span, "the arguments must name different tiles");
                }
                tiles.push(value);
            }
        }
        Some(())
    }
}
