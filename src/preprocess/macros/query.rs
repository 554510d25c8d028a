//! The builtin macros that ask about the compiler, such as `__has_include` and `__has_builtin`.

use super::features;
use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{Token, TokenKind};
use crate::source::{Diagnostic, Severity, WarningSettings};

/// A builtin macro that takes an operand in parentheses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::preprocess) enum Query {
    Include,
    IncludeNext,
    Embed,
    Builtin,
    Attribute,
    CAttribute,
    Feature,
    Extension,
    Warning,
    Identifier,
    TargetArchitecture,
    TargetPart,
    /// About something that minicc does not have at all, such as modules.
    Unsupported,
}

impl Preprocessor<'_> {
    /// Reads the operand of the macro `name`, and gives the number that replaces both.
    pub(super) fn answer(&mut self, query: Query, name: Token) -> Result<u32, Diagnostic> {
        let open = self.next_unexpanded();
        if open.kind != TokenKind::LeftParen {
            return Err(Diagnostic::error(
                name.span(),
                format!("missing '(' after '{}'", self.interner.text(name.symbol)),
            ));
        }
        let operand = match query {
            Query::Include | Query::IncludeNext | Query::Embed if !self.file.lexer.in_directive => {
                let message =
                    format!("'{}' must be used within a preprocessing directive", self.interner.text(name.symbol));
                return Err(Diagnostic::error(name.span(), message));
            }
            Query::Include | Query::IncludeNext => return self.nested(name, |this| this.has_include(query)),
            Query::Embed => return self.nested(name, Self::has_embed),
            Query::Attribute | Query::CAttribute => self.nested(name, |this| this.parenthesized(open, Self::next))?,
            _ => self.parenthesized(open, Self::next_unexpanded)?,
        };
        let word = |token: &Token| self.interner.text(token.symbol);
        match (query, &operand[..]) {
            (Query::Warning, strings) => match self.string_value(strings) {
                Some(flag) => Ok(flag.strip_prefix("-W").is_some_and(WarningSettings::is_known_flag).into()),
                None => Err(Diagnostic::error(open.span(), "expected string literal in '__has_warning'")),
            },
            (Query::CAttribute, [scope, colons, name]) if colons.kind == TokenKind::ColonColon => {
                Ok((self.context.has_c_attribute)(
                    Some(without_underscores(word(scope))),
                    without_underscores(word(name)),
                    self.context.target,
                ))
            }
            (_, [name]) if name.kind == TokenKind::Identifier => Ok(self.answer_about(query, word(name))),
            (Query::Identifier, [_]) => Ok(0),
            _ => Err(Diagnostic::error(open.span(), "builtin feature check macro requires a parenthesized identifier")),
        }
    }

    fn answer_about(&self, query: Query, word: &str) -> u32 {
        let bare = without_underscores(word);
        let is_keyword = || (self.context.is_keyword)(word, self.context.dialect);
        u32::from(match query {
            Query::CAttribute => return (self.context.has_c_attribute)(None, bare, self.context.target),
            Query::Builtin => {
                let is_built_into_the_parser = word.starts_with("__builtin_") && is_keyword();
                is_built_into_the_parser
                    || word.starts_with("__is_target_")
                    || (self.context.has_builtin)(word, self.context.target)
            }
            Query::Attribute => (self.context.has_attribute)(bare, self.context.target),
            Query::Feature => features::has_feature(bare, self.context.dialect, self.context.target),
            // Using an extension would be an error.
            Query::Extension if self.context.options.warnings.pedantic == Some(Severity::Error) => {
                features::has_feature(bare, self.context.dialect, self.context.target)
            }
            Query::Extension => features::has_extension(bare, self.context.dialect, self.context.target),
            Query::Identifier => !is_keyword(),
            Query::TargetArchitecture => self.context.target.architecture.names().contains(&word),
            Query::TargetPart => self.context.target.has_triple_part(word),
            _ => false,
        })
    }

    fn has_include(&mut self, query: Query) -> Result<u32, Diagnostic> {
        let header = self.header_name()?;
        if self.next_unexpanded().kind != TokenKind::RightParen {
            return Err(Diagnostic::error(header.span.after(), "missing ')' after '__has_include'"));
        }
        let found = self.find_header(&header, query == Query::IncludeNext)?;
        if let Some(found) = found {
            self.add_dependency(found, found.is_in_system_folder || self.file.is_system_header);
        }
        Ok(found.is_some().into())
    }

    /// The tokens up to the parenthesis that closes `open`, each obtained by `read`.
    pub(in crate::preprocess) fn parenthesized(
        &mut self,
        open: Token,
        read: fn(&mut Self) -> Token,
    ) -> Result<Vec<Token>, Diagnostic> {
        let mut tokens = Vec::new();
        let mut depth = 1;
        loop {
            let token = read(self);
            depth += token.kind.parenthesis_step();
            if depth == 0 {
                return Ok(tokens);
            } else if token.kind == TokenKind::End {
                return Err(Diagnostic::error(open.span(), "expected ')' to match this '('"));
            }
            tokens.push(token);
        }
    }
}

/// `__name__` means the same as `name` for attributes, features and embed parameters.
pub(in crate::preprocess) fn without_underscores(name: &str) -> &str {
    name.strip_prefix("__").and_then(|rest| rest.strip_suffix("__")).unwrap_or(name)
}
