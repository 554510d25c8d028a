//! `#pragma clang attribute`, in the form with which libraries give a `target` to all the functions of a file.

use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{PragmaKind, Token};
use crate::source::{Diagnostic, Span};

impl Preprocessor<'_> {
    /// `words` are the texts of the tokens in `operand`.
    pub(super) fn attribute_pragma(
        &mut self,
        words: &[&str],
        operand: &[Token],
        span: Span,
    ) -> Result<PragmaKind, Diagnostic> {
        const BEFORE_FEATURES: usize = 7;
        let unsupported = || {
            Diagnostic::error(span, "this use of '#pragma clang attribute' is not supported")
                .with_help("minicc has only 'push(__attribute__((target(\"...\"))), apply_to = function)' and 'pop'")
        };
        match words {
            ["pop"] if self.pragma_state.target_stack.pop().is_none() => {
                return Err(Diagnostic::error(span, "'#pragma clang attribute pop' has no matching 'push'"));
            }
            ["pop"] => {}
            ["push", "(", "__attribute__", "(", "(", "target" | "__target__", "(", rest @ ..] => {
                let ([features @ .., ")", ")", ")", ",", "apply_to", "=", "function", ")"]
                | [features @ .., ")", ")", ")", ",", "apply_to", "=", "any", "(", "function", ")", ")"]) = rest
                else {
                    return Err(unsupported());
                };
                let features =
                    self.string_bytes(&operand[BEFORE_FEATURES..][..features.len()]).ok_or_else(unsupported)?;
                self.pragma_state.target_stack.push(self.interner.intern(&features));
            }
            _ => return Err(unsupported()),
        }
        // As in clang, the outermost holds.
        Ok(PragmaKind::FunctionTarget(self.pragma_state.target_stack.first().copied()))
    }
}
