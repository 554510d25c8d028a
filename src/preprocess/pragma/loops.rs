//! The pragmas that give hints for the loop after them: `unroll` and `clang loop`.

use super::handlers::inside_parentheses;
use super::language::ignored;
use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{LoopHint, PragmaKind, Token, TokenKind};
use crate::source::{Diagnostic, Span};

impl Preprocessor<'_> {
    pub(super) fn unroll(&mut self, operand: &[Token], span: Span) -> Result<LoopHint, Diagnostic> {
        if operand.is_empty() {
            return Ok(LoopHint::Unroll(true));
        }
        let count = match option_groups(operand).next() {
            Some(group) if operand[0].kind == TokenKind::LeftParen => {
                if group.len() < operand.len() {
                    return Err(ignored(span, "extra tokens at the end of '#pragma unroll'"));
                }
                inside_parentheses(group).unwrap_or(group)
            }
            _ => operand,
        };
        match self.loop_count(count) {
            Some(0 | 1) => Ok(LoopHint::Unroll(false)),
            Some(count) => Ok(LoopHint::UnrollCount(count)),
            None => Err(Diagnostic::error(span, "the count of '#pragma unroll' must be made of integer literals")),
        }
    }

    /// The `option(value)` pairs of `#pragma clang loop`.
    pub(super) fn loop_options(&mut self, operand: &[Token], span: Span) -> Result<Vec<PragmaKind>, Diagnostic> {
        if operand.is_empty() {
            return Err(Diagnostic::error(span, "'#pragma clang loop' needs an option"));
        }
        let unsupported = || Diagnostic::error(span, "this option of '#pragma clang loop' is not supported");
        let hint = |option: &[Token]| match option[0].kind {
            TokenKind::Identifier => self.loop_option(option).map(PragmaKind::Loop).ok_or_else(unsupported),
            _ => Err(ignored(span, "extra tokens at the end of '#pragma clang loop'")),
        };
        option_groups(operand).map(hint).collect()
    }

    fn loop_option(&mut self, option: &[Token]) -> Option<LoopHint> {
        let value = inside_parentheses(&option[1..])?;
        let value = match value {
            [width @ .., comma, last] if comma.kind == TokenKind::Comma => match self.spelling(*last) {
                b"fixed" => width,
                _ => return None,
            },
            _ => value,
        };
        let count = self.loop_count(value).filter(|&count| count > 0);
        let state = self.interner.text(value.first()?.symbol);
        let switch = match state {
            "enable" => Some(true),
            "disable" => Some(false),
            _ => None,
        };
        match self.interner.text(option[0].symbol) {
            "unroll" if state == "full" => Some(LoopHint::UnrollFull),
            "unroll" => switch.map(LoopHint::Unroll),
            "vectorize" => switch.map(LoopHint::Vectorize),
            "interleave" => switch.map(LoopHint::Interleave),
            "distribute" => switch.map(LoopHint::Distribute),
            "unroll_count" => count.map(LoopHint::UnrollCount),
            "vectorize_width" => count.map(LoopHint::VectorizeWidth),
            "interleave_count" => count.map(LoopHint::InterleaveCount),
            _ => None,
        }
    }

    /// The count at the start of `tokens`. A second operand after it is dropped, with a warning.
    fn loop_count(&mut self, tokens: &[Token]) -> Option<u32> {
        use TokenKind::{Identifier, Number, RightParen};
        let ends_count =
            |pair: &[Token]| matches!((pair[0].kind, pair[1].kind), (Number | RightParen, Number | Identifier));
        let length = tokens.windows(2).position(ends_count).map_or(tokens.len(), |last| last + 1);
        if let Some(extra) = tokens.get(length) {
            self.report(ignored(extra.span(), "extra tokens after the count"));
        }
        self.constant(&tokens[..length])
    }

    /// The value of an expression made of literals.
    pub(super) fn constant(&mut self, tokens: &[Token]) -> Option<u32> {
        if tokens.iter().any(|token| token.kind == TokenKind::Identifier) {
            return None;
        }
        let end = Token::fixed(TokenKind::End, tokens.first()?.location);
        self.evaluate(&[tokens, &[end]].concat()).ok()?.try_into().ok()
    }
}

/// Splits after each outermost `)`.
fn option_groups(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    let mut depth = 0;
    tokens.split_inclusive(move |token| {
        depth += token.kind.parenthesis_step();
        depth == 0 && token.kind == TokenKind::RightParen
    })
}
