//! `#define` and `#undef` (C23 6.10.5).

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Macro, MacroKind, Replacement, Role};
use crate::options::Standard;
use crate::preprocess::output::EventKind;
use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{Token, TokenFlags, TokenKind};
use crate::source::{Diagnostic, Symbol, Warning};

/// The parameters of the macro that is being defined.
#[derive(Default)]
struct Parameters {
    names: Vec<Symbol>,
    positions: FxHashMap<Symbol, u16>,
}

impl Preprocessor<'_> {
    pub(in crate::preprocess) fn define(&mut self) -> Result<(), Diagnostic> {
        let name = self.name_to_change()?;
        if self.is_poisoned(name) {
            return Ok(());
        }
        let mut definition = Macro::new(name.symbol, name.span(), MacroKind::Object);
        let mut parameters = Parameters::default();
        let mut token = self.lex();
        if token.kind != TokenKind::End && !token.flags.contains(TokenFlags::SPACE_BEFORE) {
            if token.kind == TokenKind::LeftParen {
                definition.kind = self.parameter_list(&mut parameters)?;
                token = self.lex();
            } else if self.context.dialect.standard >= Standard::C99 {
                self.warn(
                    Warning::UnnamedExtensionWarning,
                    token.span(),
                    "ISO C99 requires whitespace after the macro name",
                );
            }
        }
        let mut body = SmallVec::<[Replacement; 32]>::new();
        token.flags = TokenFlags::empty();
        while token.kind != TokenKind::End {
            body.push(Replacement { token, role: Role::Text });
            token = self.lex();
        }
        self.check_quotes_are_closed(&body);
        self.assign_roles(&mut body, definition.kind, &parameters)?;
        definition.is_plain = body.iter().all(|item| item.role == Role::Text);
        definition.body = self.macros.bodies.add(body.iter().copied());
        definition.parameters = self.macros.parameters.add(parameters.names);
        self.check_redefinition(&definition);
        self.macros.define(definition);
        if self.context.options.keep_definitions {
            self.record(EventKind::Definition(self.macros.definition_line(&definition, &self.interner)), name.location);
        }
        Ok(())
    }

    pub(in crate::preprocess) fn undefine(&mut self) -> Result<(), Diagnostic> {
        let name = self.name_to_change()?;
        self.expect_line_end("undef");
        if self.is_poisoned(name) {
            return Ok(());
        }
        if self.macros.get(name.symbol).is_some_and(|old| matches!(old.kind, MacroKind::Builtin(_))) {
            self.warn(Warning::BuiltinMacroRedefined, name.span(), "undefining builtin macro");
        }
        self.macros.bind(name.symbol, None);
        if self.context.options.keep_definitions {
            self.record(EventKind::Definition([b"#undef ", self.spelling(name)].concat()), name.location);
        }
        Ok(())
    }

    /// The name after `#define`, `#undef` or `#ifdef`.
    pub(in crate::preprocess) fn macro_name(&mut self) -> Result<Token, Diagnostic> {
        let name = self.lex();
        let problem = match name.kind {
            TokenKind::Identifier => return Ok(name),
            TokenKind::End => "macro name missing",
            _ => "macro name must be an identifier",
        };
        Err(Diagnostic::error(name.span(), problem))
    }

    fn name_to_change(&mut self) -> Result<Token, Diagnostic> {
        let name = self.macro_name()?;
        if name.symbol == self.macros.defined {
            return Err(Diagnostic::error(name.span(), "'defined' cannot be used as a macro name"));
        }
        Ok(name)
    }

    /// Reads what follows the opening parenthesis.
    fn parameter_list(&mut self, parameters: &mut Parameters) -> Result<MacroKind, Diagnostic> {
        let fail = |token: Token, message: &str| {
            let message = if token.kind == TokenKind::End { "missing ')' in macro parameter list" } else { message };
            Err(Diagnostic::error(token.span(), message))
        };
        loop {
            let token = self.lex();
            let (name, after) = match token.kind {
                TokenKind::RightParen if parameters.names.is_empty() => return Ok(MacroKind::Function),
                TokenKind::Identifier => (token.symbol, self.lex()),
                TokenKind::Ellipsis => (self.macros.va_args, token),
                _ => return fail(token, "expected identifier in macro parameter list"),
            };
            let Ok(position) = u16::try_from(parameters.names.len()) else {
                return fail(token, "a macro may have at most 65536 parameters");
            };
            if parameters.positions.insert(name, position).is_some() {
                return fail(token, &format!("duplicate macro parameter name '{}'", self.interner.text(name)));
            }
            parameters.names.push(name);
            match after.kind {
                TokenKind::Comma => {}
                TokenKind::RightParen => return Ok(MacroKind::Function),
                TokenKind::Ellipsis => {
                    self.check_variadic_extension(token);
                    let close = self.lex();
                    if close.kind != TokenKind::RightParen {
                        return fail(close, "missing ')' in macro parameter list");
                    }
                    return Ok(MacroKind::Variadic);
                }
                _ => return fail(after, "expected comma in macro parameter list"),
            }
        }
    }

    fn check_variadic_extension(&mut self, parameter: Token) {
        if parameter.kind == TokenKind::Identifier {
            self.warn(Warning::VariadicMacros, parameter.span(), "named variadic macros are a GNU extension");
        } else if self.context.dialect.standard < Standard::C99 {
            self.warn(Warning::VariadicMacros, parameter.span(), "variadic macros are a C99 feature");
        }
    }

    /// Marks the parameters and operators of a body, and checks that each operator has its operands.
    fn assign_roles(
        &self,
        body: &mut [Replacement],
        kind: MacroKind,
        parameters: &Parameters,
    ) -> Result<(), Diagnostic> {
        for at in (0..body.len()).rev() {
            let token = body[at].token;
            body[at].role = match token.kind {
                TokenKind::Identifier if kind == MacroKind::Variadic && token.symbol == self.macros.va_opt => {
                    Role::Optional(optional_length(token, &body[at + 1..])?)
                }
                TokenKind::Identifier => {
                    parameters.positions.get(&token.symbol).map_or(Role::Text, |&n| Role::Parameter(n))
                }
                TokenKind::HashHash => Role::Paste,
                TokenKind::Hash if kind != MacroKind::Object => match body.get(at + 1).map(|operand| operand.role) {
                    Some(Role::Parameter(_) | Role::Optional(_)) => Role::Stringify,
                    _ if self.is_assembly() => Role::Text,
                    _ => return Err(Diagnostic::error(token.span(), "'#' is not followed by a macro parameter")),
                },
                _ => Role::Text,
            };
        }
        check_paste_operands(body, "macro expansion")
    }

    /// A quote that is never closed takes the rest of the line, so only the last token can be one.
    fn check_quotes_are_closed(&mut self, body: &[Replacement]) {
        if let Some(&Replacement { token: last, .. }) = body.last()
            && last.kind == TokenKind::Other
            && let [quote @ (b'"' | b'\''), ..] = *self.spelling(last)
            && !self.is_assembly()
        {
            self.warn(
                Warning::InvalidPpToken,
                last.span(),
                format!("missing terminating {} character", char::from(quote)),
            );
        }
    }

    fn check_redefinition(&mut self, new: &Macro) {
        let Some(old) = self.macros.get(new.name) else { return };
        if matches!(old.kind, MacroKind::Builtin(_)) {
            self.warn(Warning::BuiltinMacroRedefined, new.name_span, "redefining builtin macro");
        } else if !self.file.is_system_header && !self.macros.are_identical(old, new) {
            let message = format!("'{}' macro redefined", self.interner.text(new.name));
            let warning = Diagnostic::warning(Warning::MacroRedefined, new.name_span, message);
            self.report(warning.with_note(old.name_span, "previous definition is here"));
        }
    }
}

/// How many tokens lie inside the parentheses that `rest` begins with, after `__VA_OPT__`.
fn optional_length(keyword: Token, rest: &[Replacement]) -> Result<u16, Diagnostic> {
    let fail = |message| Diagnostic::error(keyword.span(), message);
    if rest.first().is_none_or(|open| open.token.kind != TokenKind::LeftParen) {
        return Err(fail("missing '(' following __VA_OPT__"));
    }
    let mut depth = 0;
    let close = rest.iter().position(|item| {
        depth += item.token.kind.parenthesis_step();
        depth == 0
    });
    let inner = &rest[1..close.ok_or_else(|| fail("missing ')' after __VA_OPT__"))?];
    if inner.iter().any(|item| matches!(item.role, Role::Optional(_))) {
        return Err(fail("__VA_OPT__ cannot be nested within its own replacement tokens"));
    }
    check_paste_operands(inner, "__VA_OPT__ argument")?;
    inner.len().try_into().map_err(|_| fail("__VA_OPT__ may hold at most 65535 tokens"))
}

fn check_paste_operands(body: &[Replacement], place: &str) -> Result<(), Diagnostic> {
    for (item, end) in [(body.first(), "start"), (body.last(), "end")] {
        if let Some(item) = item
            && item.role == Role::Paste
        {
            return Err(Diagnostic::error(item.token.span(), format!("'##' cannot appear at {end} of {place}")));
        }
    }
    Ok(())
}
