//! The macros whose values are computed: `__LINE__` and its kin, and the `__has_...` questions.

use super::calendar::DateTime;
use super::features;
use super::substitute::quote;
use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{Context, Token, TokenKind};
use crate::source::{Diagnostic, Severity, Warning, WarningSettings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::preprocess) enum Builtin {
    Line,
    File,
    FileName,
    BaseFile,
    IncludeLevel,
    Counter,
    Date,
    Time,
    Timestamp,
    FloatEvaluationMethod,
    Pragma,
    Question(Question),
    /// A name that `#pragma GCC poison` forbids. It expands to itself, and is a macro only to stay off the fast path.
    Poisoned,
}

/// A builtin macro that takes an operand in parentheses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::preprocess) enum Question {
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

impl Builtin {
    pub const NAMES: &[(&str, Builtin)] = &[
        ("__LINE__", Builtin::Line),
        ("__FILE__", Builtin::File),
        ("__FILE_NAME__", Builtin::FileName),
        ("__BASE_FILE__", Builtin::BaseFile),
        ("__INCLUDE_LEVEL__", Builtin::IncludeLevel),
        ("__COUNTER__", Builtin::Counter),
        ("__DATE__", Builtin::Date),
        ("__TIME__", Builtin::Time),
        ("__TIMESTAMP__", Builtin::Timestamp),
        ("__FLT_EVAL_METHOD__", Builtin::FloatEvaluationMethod),
        ("_Pragma", Builtin::Pragma),
        ("__has_include", Builtin::Question(Question::Include)),
        ("__has_include_next", Builtin::Question(Question::IncludeNext)),
        ("__has_embed", Builtin::Question(Question::Embed)),
        ("__has_builtin", Builtin::Question(Question::Builtin)),
        ("__has_attribute", Builtin::Question(Question::Attribute)),
        ("__has_c_attribute", Builtin::Question(Question::CAttribute)),
        ("__has_feature", Builtin::Question(Question::Feature)),
        ("__has_extension", Builtin::Question(Question::Extension)),
        ("__has_warning", Builtin::Question(Question::Warning)),
        ("__is_identifier", Builtin::Question(Question::Identifier)),
        ("__is_target_arch", Builtin::Question(Question::TargetArchitecture)),
        ("__is_target_vendor", Builtin::Question(Question::TargetPart)),
        ("__is_target_os", Builtin::Question(Question::TargetPart)),
        ("__is_target_environment", Builtin::Question(Question::TargetPart)),
        ("__is_target_variant_os", Builtin::Question(Question::Unsupported)),
        ("__is_target_variant_environment", Builtin::Question(Question::Unsupported)),
        ("__has_constexpr_builtin", Builtin::Question(Question::Unsupported)),
        ("__has_declspec_attribute", Builtin::Question(Question::Unsupported)),
        ("__building_module", Builtin::Question(Question::Unsupported)),
    ];
}

impl Preprocessor<'_> {
    /// The token that replaces `name`, if any does.
    pub(super) fn expand_builtin(&mut self, builtin: Builtin, name: Token) -> Option<Token> {
        let number = |value: u32| (TokenKind::Number, value.to_string().into_bytes());
        let string = |text: &[u8]| (TokenKind::String, quote(text));
        let (kind, spelling) = match builtin {
            Builtin::Line => {
                // As in GCC and clang, a macro call that spans lines is on its last one.
                let end = self.sources.expansion_end(name.location);
                number(self.sources.presumed_position(end).map_or(1, |position| position.line))
            }
            Builtin::File => string(&self.remap(self.presumed_file_name(name))),
            Builtin::FileName => {
                string(self.presumed_file_name(name).rsplit(|&byte| std::path::is_separator(byte.into())).next()?)
            }
            Builtin::BaseFile => string(&self.remap(self.sources.file(self.sources.main_file()).name.as_bytes())),
            Builtin::IncludeLevel => number(self.file.depth + self.file.marker_includers.len() as u32),
            Builtin::Counter => {
                self.expander.counter += 1;
                number(self.expander.counter - 1)
            }
            Builtin::Date | Builtin::Time | Builtin::Timestamp => string(self.date_or_time(builtin, name).as_bytes()),
            Builtin::FloatEvaluationMethod => number(0),
            Builtin::Pragma => return self.pragma_operator(name),
            Builtin::Question(question) => number(self.answer(question, name).map_err(|e| self.report(e)).unwrap_or(0)),
            Builtin::Poisoned => return Some(name),
        };
        Some(self.make_token(kind, &spelling, name))
    }

    fn presumed_file_name(&self, name: Token) -> &[u8] {
        self.sources.presumed_position(name.location).map_or(b"", |position| position.file_name.as_bytes())
    }

    /// Applies the longest matching `-fmacro-prefix-map`.
    fn remap(&self, path: &[u8]) -> Vec<u8> {
        let matches = self.context.options.macro_prefix_map.iter().filter(|(old, _)| path.starts_with(old.as_bytes()));
        matches
            .max_by_key(|(old, _)| old.len())
            .map_or(path.into(), |(old, new)| [new.as_bytes(), &path[old.len()..]].concat())
    }

    fn date_or_time(&mut self, builtin: Builtin, name: Token) -> String {
        self.warn(Warning::DateTime, name.span(), "expansion of date or time macro is not reproducible");
        let Context { options, host, .. } = self.context;
        let local = |time: i64| time.saturating_add(host.utc_offset(time).into());
        let seconds = match options.timestamp {
            Some(fixed) => fixed,
            None if builtin == Builtin::Timestamp => match host.modified(self.headers.path_of(self.file.header)) {
                Some(modified) => local(modified),
                None => return "??? ??? ?? ??:??:?? ????".into(),
            },
            None => *self.translation_time.get_or_insert_with(|| local(host.now().as_secs() as i64)),
        };
        let time = DateTime::from_seconds_since_1970(seconds);
        match builtin {
            Builtin::Date => time.date(),
            Builtin::Time => time.time(),
            _ => time.timestamp(),
        }
    }

    fn answer(&mut self, question: Question, name: Token) -> Result<u32, Diagnostic> {
        let open = self.next_unexpanded();
        if open.kind != TokenKind::LeftParen {
            return Err(Diagnostic::error(
                name.span(),
                format!("missing '(' after '{}'", self.interner.text(name.symbol)),
            ));
        }
        let operand = match question {
            Question::Include | Question::IncludeNext | Question::Embed if !self.file.lexer.in_directive => {
                let message =
                    format!("'{}' must be used within a preprocessing directive", self.interner.text(name.symbol));
                return Err(Diagnostic::error(name.span(), message));
            }
            Question::Include | Question::IncludeNext => return self.nested(name, |this| this.has_include(question)),
            Question::Embed => return self.nested(name, Self::has_embed),
            Question::Attribute | Question::CAttribute => {
                self.nested(name, |this| this.parenthesized(open, Self::next))?
            }
            _ => self.parenthesized(open, Self::next_unexpanded)?,
        };
        let word = |token: &Token| self.interner.text(token.symbol);
        match (question, &operand[..]) {
            (Question::Warning, strings) => match self.string_value(strings) {
                Some(flag) => Ok(flag.strip_prefix("-W").is_some_and(WarningSettings::is_known_flag).into()),
                None => Err(Diagnostic::error(open.span(), "expected string literal in '__has_warning'")),
            },
            (Question::CAttribute, [scope, colons, name]) if colons.kind == TokenKind::ColonColon => {
                Ok((self.context.has_c_attribute)(
                    Some(without_underscores(word(scope))),
                    without_underscores(word(name)),
                ))
            }
            (_, [name]) if name.kind == TokenKind::Identifier => Ok(self.answer_about(question, word(name))),
            (Question::Identifier, [_]) => Ok(0),
            _ => Err(Diagnostic::error(open.span(), "builtin feature check macro requires a parenthesized identifier")),
        }
    }

    fn answer_about(&self, question: Question, word: &str) -> u32 {
        let bare = without_underscores(word);
        u32::from(match question {
            Question::CAttribute => return (self.context.has_c_attribute)(None, bare),
            Question::Builtin => {
                word.starts_with("__is_target_") || (self.context.has_builtin)(word, self.context.target)
            }
            Question::Attribute => (self.context.has_attribute)(bare),
            Question::Feature => features::has_feature(bare, self.context.dialect),
            // Using an extension would be an error.
            Question::Extension if self.context.options.warnings.pedantic == Some(Severity::Error) => {
                features::has_feature(bare, self.context.dialect)
            }
            Question::Extension => features::has_extension(bare, self.context.dialect),
            Question::Identifier => !features::is_keyword(word, self.context.dialect),
            Question::TargetArchitecture => self.context.target.architecture.names().contains(&word),
            Question::TargetPart => self.context.target.has_triple_part(word),
            _ => false,
        })
    }

    fn has_include(&mut self, question: Question) -> Result<u32, Diagnostic> {
        let header = self.header_name()?;
        if self.next_unexpanded().kind != TokenKind::RightParen {
            return Err(Diagnostic::error(header.span.after(), "missing ')' after '__has_include'"));
        }
        let found = self.find_header(&header, question == Question::IncludeNext)?;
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
