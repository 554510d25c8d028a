//! `#define` and `#undef` (C23 6.10.5).
//!
//! A body in which nothing can be wrong is only skipped. It becomes tokens when the macro is first expanded, compared
//! with a redefinition, or printed.

use smallvec::SmallVec;

use super::{Macro, MacroId, MacroKind, Replacement, Role, UnreadBody};
use crate::options::Standard;
use crate::preprocess::lexer::Lexer;
use crate::preprocess::output::EventKind;
use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{Token, TokenFlags, TokenKind};
use crate::source::{Diagnostic, Symbol, Warning};
use crate::support::table::SideTable;

type Body = SmallVec<[Replacement; 32]>;

/// The parameters of the macro whose definition is being read.
#[derive(Debug, Default)]
pub(super) struct Parameters {
    names: Vec<Symbol>,
    /// Never cleared: an entry counts only if `names` has the name at that position.
    positions: SideTable<Symbol, u16>,
}

impl Parameters {
    fn push(&mut self, name: Symbol) {
        self.positions.insert(name, self.names.len() as u16);
        self.names.push(name);
    }

    fn position(&self, name: Symbol) -> Option<u16> {
        self.positions.get(name).copied().filter(|&position| self.names.get(usize::from(position)) == Some(&name))
    }
}

impl Preprocessor<'_> {
    pub(in crate::preprocess) fn define(&mut self) -> Result<(), Diagnostic> {
        let name = self.name_to_change()?;
        if self.is_poisoned(name) {
            return Ok(());
        }
        let mut definition = Macro::new(name.symbol, name.span(), MacroKind::Object);
        self.macros.current_parameters.names.clear();
        let mut first = None;
        if !matches!(self.file.lexer.next_byte(), Some(b' ' | b'\t' | b'\n')) {
            let token = self.lex();
            if token.kind == TokenKind::LeftParen && !token.flags.contains(TokenFlags::SPACE_BEFORE) {
                definition.kind = self.parameter_list()?;
                definition.parameters = self.macros.parameters.add_slice(&self.macros.current_parameters.names);
            } else {
                self.check_space_after_name(token);
                first = Some(token);
            }
        }
        if first.is_none()
            && self.may_postpone_body(&definition)
            && let Some(offset) = self.file.lexer.skip_harmless_body()
        {
            definition.unread_body = Some(UnreadBody { file: self.file.id, offset });
        } else {
            let mut body = body_of(|| first.take().unwrap_or_else(|| self.lex()));
            self.check_quotes_are_closed(&body);
            self.set_body(&mut definition, &mut body)?;
        }
        self.check_redefinition(&definition);
        self.macros.define(definition);
        if self.context.options.keep_definitions {
            self.record(EventKind::Definition(self.macros.definition_line(&definition, &self.interner)), name.location);
        }
        Ok(())
    }

    /// Not if the body is to be printed or compared at once, nor if a name in it could be an error.
    fn may_postpone_body(&self, definition: &Macro) -> bool {
        !self.context.options.keep_definitions
            && (self.file.is_system_header || self.macros.find(definition.name).is_none())
            && definition.kind != MacroKind::Variadic
            && !self.has_poisoned_names()
    }

    /// Makes the tokens of a macro's body, if that is still to be done.
    #[inline]
    pub(in crate::preprocess) fn read_body(&mut self, id: MacroId) {
        if let Some(unread) = self.macros.definitions[id].unread_body {
            self.read_postponed_body(id, unread);
        }
    }

    #[inline(never)]
    fn read_postponed_body(&mut self, id: MacroId, unread: UnreadBody) {
        let mut definition = Macro { unread_body: None, ..self.macros.definitions[id] };
        self.macros.current_parameters.names.clear();
        for &name in &self.macros.parameters[definition.parameters] {
            self.macros.current_parameters.push(name);
        }
        let mut lexer = Lexer::in_directive_at(self.sources.map().file(unread.file), unread.offset, self.rules);
        let mut body = body_of(|| lexer.next(&mut self.interner, &mut self.diagnostics));
        let outcome = self.set_body(&mut definition, &mut body);
        debug_assert!(outcome.is_ok(), "only a harmless body is postponed");
        self.macros.definitions[id] = definition;
    }

    fn set_body(&mut self, definition: &mut Macro, body: &mut [Replacement]) -> Result<(), Diagnostic> {
        self.assign_roles(body, definition.kind)?;
        definition.is_plain = body.iter().all(|item| item.role == Role::Text);
        definition.body = self.macros.bodies.add_slice(body);
        Ok(())
    }

    fn check_space_after_name(&mut self, next: Token) {
        if next.kind != TokenKind::End
            && !next.flags.contains(TokenFlags::SPACE_BEFORE)
            && self.context.dialect.standard >= Standard::C99
        {
            self.warn(
                Warning::UnnamedExtensionWarning,
                next.span(),
                "ISO C99 requires whitespace after the macro name",
            );
        }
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
    fn parameter_list(&mut self) -> Result<MacroKind, Diagnostic> {
        let fail = |token: Token, message: &str| {
            let message = if token.kind == TokenKind::End { "missing ')' in macro parameter list" } else { message };
            Err(Diagnostic::error(token.span(), message))
        };
        loop {
            let token = self.lex();
            let count = self.macros.current_parameters.names.len();
            let (name, after) = match token.kind {
                TokenKind::RightParen if count == 0 => return Ok(MacroKind::Function),
                TokenKind::Identifier => (token.symbol, self.lex()),
                TokenKind::Ellipsis => (self.macros.va_args, token),
                _ => return fail(token, "expected identifier in macro parameter list"),
            };
            if count > usize::from(u16::MAX) {
                return fail(token, "a macro may have at most 65536 parameters");
            }
            if self.macros.current_parameters.position(name).is_some() {
                return fail(token, &format!("duplicate macro parameter name '{}'", self.interner.text(name)));
            }
            self.macros.current_parameters.push(name);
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
    fn assign_roles(&self, body: &mut [Replacement], kind: MacroKind) -> Result<(), Diagnostic> {
        for at in (0..body.len()).rev() {
            let token = body[at].token;
            body[at].role = match token.kind {
                TokenKind::Identifier if kind == MacroKind::Variadic && token.symbol == self.macros.va_opt => {
                    Role::Optional(optional_length(token, &body[at + 1..])?)
                }
                TokenKind::Identifier => {
                    self.macros.current_parameters.position(token.symbol).map_or(Role::Text, Role::Parameter)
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
        let Some(id) = self.macros.find(new.name) else { return };
        if matches!(self.macros.definitions[id].kind, MacroKind::Builtin(_)) {
            return self.warn(Warning::BuiltinMacroRedefined, new.name_span, "redefining builtin macro");
        }
        if self.file.is_system_header {
            return;
        }
        self.read_body(id);
        let old = &self.macros.definitions[id];
        if !self.macros.are_identical(old, new) {
            let message = format!("'{}' macro redefined", self.interner.text(new.name));
            let warning = Diagnostic::warning(Warning::MacroRedefined, new.name_span, message);
            self.report(warning.with_note(old.name_span, "previous definition is here"));
        }
    }
}

/// The tokens up to the end of the line. Space before the first is no part of a body.
#[inline(always)]
fn body_of(mut next: impl FnMut() -> Token) -> Body {
    let mut body = Body::new();
    loop {
        let mut token = next();
        if token.kind == TokenKind::End {
            return body;
        }
        if body.is_empty() {
            token.flags = TokenFlags::empty();
        }
        body.push(Replacement { token, role: Role::Text });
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
