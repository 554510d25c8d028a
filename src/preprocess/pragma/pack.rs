//! `#pragma pack`, which limits the alignment of the members of later structs.

use super::handlers::inside_parentheses;
use super::language::ignored;
use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{PragmaKind, Token, TokenKind};
use crate::source::{Diagnostic, Span, Warning};

impl Preprocessor<'_> {
    /// `pack(N)`, `pack()`, or `pack(push or pop, LABEL, N)` in which the last two are optional. Gives nothing if the
    /// pragma is malformed.
    pub(super) fn pack(&mut self, operand: &[Token], span: Span) -> Result<Option<PragmaKind>, Diagnostic> {
        let Some(mut items) = inside_parentheses(operand).and_then(comma_separated) else { return Ok(None) };
        let mut alignment = None;
        if let Some(number) = items.pop_if(|last| last.kind == TokenKind::Number) {
            alignment = self.constant(&[number]);
            if !matches!(alignment, Some(0 | 1 | 2 | 4 | 8 | 16)) {
                return Err(ignored(span, "expected #pragma pack parameter to be '1', '2', '4', '8', or '16'"));
            }
        }
        if items.len() > 2 || items.iter().any(|item| item.kind != TokenKind::Identifier) {
            return Ok(None);
        }
        let label = items.get(1).map(|label| label.symbol);
        let state = &mut self.pragma_state;
        match items.first().map(|action| self.interner.text(action.symbol)) {
            None => state.pack = None,
            Some("push") => state.pack_stack.push((label, state.pack)),
            Some("pop") => match state.pack_stack.iter().rposition(|entry| label.is_none() || entry.0 == label) {
                Some(position) => {
                    state.pack = state.pack_stack[position].1;
                    state.pack_stack.truncate(position);
                }
                None if alignment.is_none() => {
                    return Err(ignored(span, "#pragma pack(pop, ...) has no matching push"));
                }
                None => {}
            },
            Some("show") => {
                let message = format!("value of #pragma pack(show) == {}", state.pack.unwrap_or(8));
                return Err(Diagnostic::warning(Warning::Unnamed, span, message));
            }
            Some(_) => return Ok(None),
        }
        match alignment {
            Some(0) => state.pack = None,
            Some(bytes) => state.pack = Some(bytes),
            None => {}
        }
        Ok(Some(PragmaKind::Pack(state.pack)))
    }
}

/// The items of a list in which each is one token.
fn comma_separated(tokens: &[Token]) -> Option<Vec<Token>> {
    if tokens.is_empty() {
        return Some(Vec::new());
    }
    let single = |item: &[Token]| if let [only] = item { Some(*only) } else { None };
    tokens.split(|token| token.kind == TokenKind::Comma).map(single).collect()
}
