//! Turns the pragmas that change the program into [`Pragma`] values, and refuses those that minicc cannot honour.

use super::handlers::inside_parentheses;
use crate::ir::FastMath;
use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{FpContract, LoopHint, Pragma, PragmaKind, Token, TokenKind};
use crate::source::{Diagnostic, Span, Warning};
use crate::target::ObjectFormat;

/// The liberties that leave a program no way to know which exceptions it raises.
const IMPRECISE: FastMath =
    FastMath::all().difference(FastMath::NO_NANS).difference(FastMath::NO_INFINITIES).difference(FastMath::CONTRACT);

impl Preprocessor<'_> {
    /// Reads the pragma `tokens`, whose first two words are given.
    pub(super) fn language_pragma(&mut self, first: &str, second: &str, tokens: &[Token]) -> Result<(), Diagnostic> {
        let span = tokens[0].span().to(tokens[tokens.len() - 1].span());
        let has_namespace = matches!(first, "GCC" | "clang" | "STDC") && tokens.len() > 1;
        let (name, operand) = if has_namespace { (second, &tokens[2..]) } else { (first, &tokens[1..]) };
        let interner = self.interner.shared();
        let words: Vec<&str> = operand.iter().map(|token| interner.text(token.symbol)).collect();
        let kinds = match (if has_namespace { first } else { "" }, name, &words[..]) {
            ("", "pack", _) => self.pack(operand, span)?.map(|kind| vec![kind]),
            ("", "ms_struct", [state @ ("on" | "off" | "reset")]) => Some(vec![PragmaKind::MsStruct(*state == "on")]),
            ("", "weak" | "redefine_extname" | "unused", _) => naming_pragma(name, operand),
            ("", "comment", _) if self.context.target.object_format == ObjectFormat::Elf => {
                Some(vec![self.comment(operand, span)?])
            }
            ("GCC", "visibility", _) => self.visibility(&words, operand, span)?.map(|kind| vec![kind]),
            ("STDC", "FP_CONTRACT", [state @ ("ON" | "OFF" | "DEFAULT")])
            | ("clang", "fp", ["contract", "(", state @ ("on" | "off" | "fast"), ")"]) => {
                Some(vec![PragmaKind::FpContract(fp_contract(state))])
            }
            ("STDC", "CX_LIMITED_RANGE", [state @ ("ON" | "OFF" | "DEFAULT")]) => {
                Some(vec![PragmaKind::ComplexLimitedRange(*state == "ON")])
            }
            ("STDC", "FENV_ACCESS", _) if !self.context.target.has_float_environment() => {
                return Err(ignored(span, "'#pragma STDC FENV_ACCESS' has no meaning on this target"));
            }
            ("STDC", "FENV_ACCESS", ["ON"]) if self.context.code.fast_math.intersects(IMPRECISE) => {
                return Err(Diagnostic::error(span, "'#pragma STDC FENV_ACCESS ON' needs precise floating point"));
            }
            ("STDC", "FENV_ACCESS", [state @ ("ON" | "OFF" | "DEFAULT")]) => {
                Some(vec![PragmaKind::EnvironmentAccess(*state == "ON")])
            }
            ("STDC", "FENV_ROUND", ["FE_TONEAREST" | "FE_DYNAMIC"]) => Some(Vec::new()),
            ("clang", "optimize", [state @ ("on" | "off")]) => Some(vec![PragmaKind::Optimize(*state == "on")]),
            ("" | "GCC", "nounroll", []) => Some(vec![PragmaKind::Loop(LoopHint::Unroll(false))]),
            ("" | "GCC", "unroll", _) => Some(vec![PragmaKind::Loop(self.unroll(operand, span)?)]),
            ("clang", "attribute", _) => Some(vec![self.attribute_pragma(&words, operand, span)?]),
            ("clang", "loop", _) => Some(self.loop_options(operand, span)?),
            ("", "ms_struct", _) | ("STDC", "FP_CONTRACT" | "CX_LIMITED_RANGE" | "FENV_ACCESS", _) => None,
            ("STDC", "FENV_ROUND", _)
            | ("clang", "fp" | "section" | "optimize" | "module", _)
            | ("", "float_control" | "options" | "align" | "unroll_and_jam" | "nounroll_and_jam", _) => {
                let written = if has_namespace { format!("{first} {name}") } else { name.into() };
                return Err(Diagnostic::error(span, format!("this use of '#pragma {written}' is not supported")));
            }
            ("", "section" | "data_seg" | "bss_seg" | "const_seg" | "code_seg" | "alloc_text", _)
                if self.context.dialect.microsoft =>
            {
                return Err(Diagnostic::error(span, format!("'#pragma {name}' is not supported")));
            }
            ("", "mark" | "region" | "endregion" | "omp", _)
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

    /// `comment(KIND)` or `comment(KIND, "TEXT")`. Of Microsoft's kinds only `lib` means anything in an ELF object.
    fn comment(&mut self, operand: &[Token], span: Span) -> Result<PragmaKind, Diagnostic> {
        let malformed =
            || Diagnostic::error(span, "'#pragma comment' needs a kind and an optional string in parentheses");
        let (kind, text) = match inside_parentheses(operand) {
            Some([kind]) => (kind, Vec::new()),
            Some([kind, comma, strings @ ..]) if comma.kind == TokenKind::Comma => {
                (kind, self.string_bytes(strings).ok_or_else(malformed)?)
            }
            _ => return Err(malformed()),
        };
        match self.interner.text(kind.symbol) {
            "lib" => Ok(PragmaKind::DependentLibrary(self.interner.intern(&text))),
            other @ ("linker" | "compiler" | "exestr" | "user") => {
                Err(ignored(span, &format!("'#pragma comment({other})' has no meaning on this target")))
            }
            _ => Err(Diagnostic::error(kind.span(), "unknown kind of '#pragma comment'")),
        }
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

fn fp_contract(state: &str) -> FpContract {
    match state {
        "ON" | "on" => FpContract::On,
        "OFF" | "off" => FpContract::Off,
        "fast" => FpContract::Fast,
        _ => FpContract::Default,
    }
}

pub(super) fn ignored(span: Span, problem: &str) -> Diagnostic {
    Diagnostic::warning(Warning::IgnoredPragmas, span, format!("{problem} - ignored"))
}
