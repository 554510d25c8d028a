//! Turns the pragmas that change the program into [`Pragma`] values, and refuses those that minicc cannot honour.

use super::handlers::inside_parentheses;
use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{FpContract, LoopHint, Pragma, PragmaKind, Token, TokenKind};
use crate::source::{Diagnostic, Span, Warning};

impl Preprocessor<'_> {
    /// Reads the pragma `tokens`, whose first two words are given.
    pub(super) fn language_pragma(&mut self, first: &str, second: &str, tokens: &[Token]) -> Result<(), Diagnostic> {
        let span = tokens[0].span().to(tokens[tokens.len() - 1].span());
        let has_namespace = matches!(first, "GCC" | "clang" | "STDC") && tokens.len() > 1;
        let (name, operand) = if has_namespace { (second, &tokens[2..]) } else { (first, &tokens[1..]) };
        let words: Vec<String> = operand.iter().map(|token| self.interner.text(token.symbol).into()).collect();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let kinds = match (if has_namespace { first } else { "" }, name, &words[..]) {
            ("", "pack", _) => self.pack(operand, span)?.map(|kind| vec![kind]),
            ("", "ms_struct", [state @ ("on" | "off" | "reset")]) => Some(vec![PragmaKind::MsStruct(*state == "on")]),
            ("", "weak" | "redefine_extname" | "unused", _) => naming_pragma(name, operand),
            ("GCC", "visibility", _) => self.visibility(&words, operand, span)?.map(|kind| vec![kind]),
            ("STDC", "FP_CONTRACT", [state]) | ("clang", "fp", ["contract", "(", state, ")"]) => {
                fp_contract(state).map(|state| vec![PragmaKind::FpContract(state)])
            }
            ("STDC", "CX_LIMITED_RANGE", [state]) => Some(vec![PragmaKind::ComplexLimitedRange(*state == "ON")]),
            ("STDC", "FENV_ACCESS", ["OFF" | "DEFAULT"]) | ("STDC", "FENV_ROUND", ["FE_TONEAREST" | "FE_DYNAMIC"]) => {
                Some(Vec::new())
            }
            ("clang", "optimize", [state @ ("on" | "off")]) => Some(vec![PragmaKind::Optimize(*state == "on")]),
            ("" | "GCC", "nounroll", []) => Some(vec![PragmaKind::Loop(LoopHint::Unroll(false))]),
            ("" | "GCC", "unroll", _) => Some(vec![PragmaKind::Loop(self.unroll(operand, span)?)]),
            ("clang", "loop", _) => Some(self.loop_options(operand, span)?),
            ("STDC", "FENV_ACCESS" | "FENV_ROUND", _)
            | ("clang", "fp" | "attribute" | "section", _)
            | ("", "float_control" | "options" | "align" | "unroll_and_jam" | "nounroll_and_jam", _) => {
                let written = if has_namespace { format!("{first} {name}") } else { name.into() };
                return Err(Diagnostic::error(span, format!("this use of '#pragma {written}' is not supported")));
            }
            ("", "mark" | "region" | "endregion" | "omp" | "comment", _)
            | ("GCC", "dependency", _)
            | ("clang", "assume_nonnull" | "final" | "restrict_expansion" | "unsafe_buffer_usage", _) => {
                Some(Vec::new())
            }
            _ => return Err(Diagnostic::warning(Warning::UnknownPragmas, span, "unknown pragma ignored")),
        };
        let kinds = kinds.ok_or_else(|| ignored(span, &format!("malformed '#pragma {name}'")))?;
        let token_index = self.token_count() as u32;
        self.pragmas.extend(kinds.into_iter().map(|kind| Pragma { token_index, span, kind }));
        Ok(())
    }

    /// `pack(N)`, `pack()`, or `pack(push or pop, LABEL, N)` in which the last two are optional.
    fn pack(&mut self, operand: &[Token], span: Span) -> Result<Option<PragmaKind>, Diagnostic> {
        let Some(inner) = inside_parentheses(operand) else { return Ok(None) };
        let mut items: Vec<Token> = inner.iter().copied().filter(|token| token.kind != TokenKind::Comma).collect();
        let mut alignment = None;
        if let Some(number) = items.pop_if(|last| last.kind == TokenKind::Number) {
            let invalid = || ignored(span, "expected #pragma pack parameter to be '1', '2', '4', '8', or '16'");
            let value = self.constant(&[number]).filter(|value| matches!(value, 0 | 1 | 2 | 4 | 8 | 16));
            alignment = Some(value.ok_or_else(invalid)?);
        }
        let label = items.get(1).map(|label| label.symbol);
        let state = &mut self.pragma_state;
        match items.first().map(|action| self.interner.text(action.symbol)) {
            _ if items.len() > 2 => return Ok(None),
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
        if let Some(alignment) = alignment {
            state.pack = Some(alignment).filter(|&alignment| alignment != 0);
        }
        Ok(Some(PragmaKind::Pack(state.pack)))
    }

    fn visibility(&mut self, words: &[&str], operand: &[Token], span: Span) -> Result<Option<PragmaKind>, Diagnostic> {
        let stack = &mut self.pragma_state.visibility_stack;
        match words {
            ["push", "(", "default" | "hidden" | "internal" | "protected", ")"] => stack.push(operand[2].symbol),
            ["pop"] if stack.pop().is_none() => {
                return Err(Diagnostic::error(span, "#pragma visibility pop with no matching #pragma visibility push"));
            }
            ["pop"] => {}
            _ => return Ok(None),
        }
        Ok(Some(PragmaKind::Visibility(stack.last().copied())))
    }

    fn unroll(&mut self, operand: &[Token], span: Span) -> Result<LoopHint, Diagnostic> {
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
    fn loop_options(&mut self, operand: &[Token], span: Span) -> Result<Vec<PragmaKind>, Diagnostic> {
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
            [width @ .., comma, last] if comma.kind == TokenKind::Comma => {
                Some(width).filter(|_| self.interner.text(last.symbol) == "fixed")?
            }
            _ => value,
        };
        let count = self.loop_count(value).filter(|&count| count > 0);
        let state = self.interner.text(value.first()?.symbol);
        let switch = matches!(state, "enable" | "disable").then_some(state == "enable");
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
    fn constant(&mut self, tokens: &[Token]) -> Option<u32> {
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

/// The pragmas whose operands are names of functions or variables.
fn naming_pragma(pragma: &str, operand: &[Token]) -> Option<Vec<PragmaKind>> {
    let name = |token: &Token| (token.kind == TokenKind::Identifier).then_some(token.symbol);
    let kind = match (pragma, operand) {
        ("weak", [only]) => PragmaKind::Weak { name: name(only)?, target: None },
        ("weak", [alias, equal, target]) if equal.kind == TokenKind::Equal => {
            PragmaKind::Weak { name: name(alias)?, target: Some(name(target)?) }
        }
        ("redefine_extname", [old, new]) => PragmaKind::RedefineExtname { name: name(old)?, link_name: name(new)? },
        ("unused", _) => {
            return inside_parentheses(operand)?.iter().step_by(2).map(|it| name(it).map(PragmaKind::Unused)).collect();
        }
        _ => return None,
    };
    Some(vec![kind])
}

fn fp_contract(state: &str) -> Option<FpContract> {
    match state {
        "ON" | "on" => Some(FpContract::On),
        "OFF" | "off" => Some(FpContract::Off),
        "fast" => Some(FpContract::Fast),
        "DEFAULT" => Some(FpContract::Default),
        _ => None,
    }
}

fn ignored(span: Span, problem: &str) -> Diagnostic {
    Diagnostic::warning(Warning::IgnoredPragmas, span, format!("{problem} - ignored"))
}
