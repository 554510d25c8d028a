//! The macros whose values are computed: `__LINE__` and its kin.

use super::calendar::DateTime;
use super::query::Query;
use super::substitute::quote;
use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{Context, Token, TokenKind};
use crate::source::Warning;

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
    Query(Query),
    /// A name that `#pragma GCC poison` forbids. It expands to itself, and is a macro only to stay off the fast path.
    Poisoned,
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
        ("__has_include", Builtin::Query(Query::Include)),
        ("__has_include_next", Builtin::Query(Query::IncludeNext)),
        ("__has_embed", Builtin::Query(Query::Embed)),
        ("__has_builtin", Builtin::Query(Query::Builtin)),
        ("__has_attribute", Builtin::Query(Query::Attribute)),
        ("__has_c_attribute", Builtin::Query(Query::CAttribute)),
        ("__has_feature", Builtin::Query(Query::Feature)),
        ("__has_extension", Builtin::Query(Query::Extension)),
        ("__has_warning", Builtin::Query(Query::Warning)),
        ("__is_identifier", Builtin::Query(Query::Identifier)),
        ("__is_target_arch", Builtin::Query(Query::TargetArchitecture)),
        ("__is_target_vendor", Builtin::Query(Query::TargetPart)),
        ("__is_target_os", Builtin::Query(Query::TargetPart)),
        ("__is_target_environment", Builtin::Query(Query::TargetPart)),
        ("__is_target_variant_os", Builtin::Query(Query::Unsupported)),
        ("__is_target_variant_environment", Builtin::Query(Query::Unsupported)),
        ("__has_constexpr_builtin", Builtin::Query(Query::Unsupported)),
        ("__has_declspec_attribute", Builtin::Query(Query::Unsupported)),
        ("__building_module", Builtin::Query(Query::Unsupported)),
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
                let end = self.sources.map().expansion_end(name.location);
                number(self.sources.map().presumed_position(end).map_or(1, |position| position.line))
            }
            Builtin::File => string(&self.remap(self.presumed_file_name(name))),
            Builtin::FileName => {
                string(self.presumed_file_name(name).rsplit(|&byte| std::path::is_separator(byte.into())).next()?)
            }
            Builtin::BaseFile => {
                string(&self.remap(self.sources.map().file(self.sources.map().main_file()).name.as_bytes()))
            }
            Builtin::IncludeLevel => number(self.include_depth() + self.file.marker_includers.len() as u32),
            Builtin::Counter => {
                self.expander.counter += 1;
                number(self.expander.counter - 1)
            }
            Builtin::Date | Builtin::Time | Builtin::Timestamp => string(self.date_or_time(builtin, name).as_bytes()),
            Builtin::FloatEvaluationMethod => number(self.context.target.float_evaluation_method() as _),
            Builtin::Pragma => return self.pragma_operator(name),
            Builtin::Query(query) => {
                let answer = self.answer(query, name);
                number(self.ok_or_report(answer).unwrap_or(0))
            }
            Builtin::Poisoned => return Some(name),
        };
        Some(self.make_token(kind, &spelling, name))
    }

    fn presumed_file_name(&self, name: Token) -> &[u8] {
        self.sources.map().presumed_position(name.location).map_or(b"", |position| position.file_name.as_bytes())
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
}
