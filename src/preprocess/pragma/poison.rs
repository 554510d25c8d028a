//! `#pragma GCC poison`, which makes it an error to write certain names.
//!
//! A name is checked where it is read from the file or made by `##`, so it counts even in an argument that is dropped,
//! and does not count in the body of a macro that was defined earlier.

use crate::preprocess::macros::builtin::Builtin;
use crate::preprocess::macros::{Macro, MacroKind};
use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{Token, TokenKind};
use crate::source::{Diagnostic, Warning};

impl Preprocessor<'_> {
    pub(super) fn poison(&mut self, names: &[Token]) -> Result<(), Diagnostic> {
        for &name in names {
            if name.kind != TokenKind::Identifier {
                return Err(Diagnostic::error(name.span(), "can only poison identifier tokens"));
            }
            if !self.pragma_state.poisoned.insert(name.symbol) {
                continue;
            }
            if self.macros.find(name.symbol).is_some() {
                self.warn(Warning::Unnamed, name.span(), "poisoning existing macro");
            } else {
                self.macros.define(Macro::new(name.symbol, name.span(), MacroKind::Builtin(Builtin::Poisoned)));
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(in crate::preprocess) fn has_poisoned_names(&self) -> bool {
        !self.pragma_state.poisoned.is_empty()
    }

    #[inline(always)]
    pub(in crate::preprocess) fn is_poisoned(&self, token: Token) -> bool {
        self.has_poisoned_names() && self.pragma_state.poisoned.contains(&token.symbol)
    }

    #[inline(always)]
    pub(in crate::preprocess) fn check_poison(&mut self, token: Token) {
        if self.has_poisoned_names() {
            self.report_if_poisoned(token);
        }
    }

    #[cold]
    fn report_if_poisoned(&mut self, token: Token) {
        if self.is_poisoned(token) {
            self.error(token.span(), "attempt to use a poisoned identifier");
        }
    }
}
