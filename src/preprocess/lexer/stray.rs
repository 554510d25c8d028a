//! Characters that are no part of C, above all those that a word processor or a slide puts in place of ASCII.

use super::scan::{first_character, scan};
use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{Token, TokenKind};
use crate::source::Diagnostic;

/// A character, its name, and what it was meant to be.
const LOOK_ALIKES: &[(char, &str, &str)] = &[
    ('“', "left double quotation mark", "\""),
    ('”', "right double quotation mark", "\""),
    ('„', "double low quotation mark", "\""),
    ('‘', "left single quotation mark", "'"),
    ('’', "right single quotation mark", "'"),
    ('−', "minus sign", "-"),
    ('‐', "hyphen", "-"),
    ('‑', "non-breaking hyphen", "-"),
    ('–', "en dash", "-"),
    ('—', "em dash", "--"),
    ('×', "multiplication sign", "*"),
    ('∗', "asterisk operator", "*"),
    ('÷', "division sign", "/"),
    ('∕', "division slash", "/"),
    ('≤', "less-than or equal to", "<="),
    ('≥', "greater-than or equal to", ">="),
    ('≠', "not equal to", "!="),
    ('→', "rightwards arrow", "->"),
    ('…', "horizontal ellipsis", "..."),
    ('∼', "tilde operator", "~"),
    ('∣', "divides", "|"),
    ('\u{37e}', "Greek question mark", ";"),
    ('；', "fullwidth semicolon", ";"),
    ('，', "fullwidth comma", ","),
    ('：', "fullwidth colon", ":"),
    ('＝', "fullwidth equals sign", "="),
    ('（', "fullwidth left parenthesis", "("),
    ('）', "fullwidth right parenthesis", ")"),
    ('｛', "fullwidth left curly bracket", "{"),
    ('｝', "fullwidth right curly bracket", "}"),
];

impl Preprocessor<'_> {
    /// Passes on a stray token. One that is not ASCII is reported here, and mended so that it causes no second error.
    #[cold]
    pub(in crate::preprocess) fn emit_stray(&mut self, token: Token) {
        let spelling = self.spelling(token);
        if spelling.first().is_some_and(u8::is_ascii) {
            return self.tokens.push(token);
        }
        let character = first_character(spelling);
        let meant = match character.and_then(look_alike) {
            Some((_, "\"")) => "\"\"",
            Some((_, "'")) => "'?'",
            other => other.map_or("", |(_, meant)| meant),
        };
        let error = self.look_alike_error(token).unwrap_or_else(|| match character {
            Some(other) => {
                Diagnostic::error(token.span(), format!("unexpected character <U+{:04X}>", u32::from(other)))
            }
            None => {
                Diagnostic::error(token.span(), "source file is not valid UTF-8").with_help("save the file as UTF-8")
            }
        });
        self.report(error);
        let (kind, _) = scan(meant.as_bytes(), self.rules);
        if kind != TokenKind::End {
            let mended = self.make_token(kind, meant.as_bytes(), token);
            self.tokens.push(mended);
        }
    }

    pub(in crate::preprocess) fn look_alike_error(&self, token: Token) -> Option<Diagnostic> {
        let character = first_character(self.spelling(token))?;
        let (name, meant) = look_alike(character)?;
        let message = format!(
            "unexpected character '{character}' <U+{:04X}> ({name}); did you mean '{meant}'?",
            u32::from(character)
        );
        Some(Diagnostic::error(token.span(), message).with_help("word processors and slides often make this change"))
    }
}

fn look_alike(character: char) -> Option<(&'static str, &'static str)> {
    LOOK_ALIKES.iter().find(|entry| entry.0 == character).map(|&(_, name, meant)| (name, meant))
}
