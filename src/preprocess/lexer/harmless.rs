//! Tells from its bytes that a macro's body has nothing to report, so that it need not become tokens until it is used.
//!
//! Only `#`, `##`, an unclosed quote and an [`Anomaly`](super::blank::Anomaly) can be at fault in the body of a macro
//! that is not variadic. Whatever might be one of those, or is merely rare, is declined.

use super::blank::comment_end;
use super::scan::LexicalRules;
use crate::source::lanes::{any_of, between, run_length};

/// The line break that ends the body at `at`, if the body is harmless.
pub(super) fn body_end(text: &[u8], mut at: usize, rules: LexicalRules) -> Option<usize> {
    loop {
        at += run_length(&text[at..], |lanes| {
            (between(lanes, b' ', b'~') | any_of(lanes, b"\t")) & !any_of(lanes, b"#%\"'/\\")
        });
        at = match text[at..] {
            [b'\n' | b'\r', ..] => return Some(at),
            [b'\\', b'\n', ..] => at + 2,
            [b'\\', b'\r', b'\n', ..] => at + 3,
            [b'%', b' ', ..] => at + 2,
            [b'/', ..] => {
                let mut has_anomaly = false;
                let end = comment_end(text, at, rules, &mut |_, _| has_anomaly = true);
                if has_anomaly {
                    return None;
                }
                end.unwrap_or(at + 1)
            }
            // After anything else it might open a raw string.
            [b'"', ..] if matches!(text[..at], [.., b' ' | b'\t' | b'(']) => string_end(text, at + 1)?,
            _ => return None,
        };
    }
}

/// The end of the string whose contents begin at `start`, if it is closed before any escape.
fn string_end(text: &[u8], start: usize) -> Option<usize> {
    let stop = start + run_length(&text[start..], |lanes| !any_of(lanes, b"\"\\\n\r"));
    (text.get(stop) == Some(&b'"')).then_some(stop + 1)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::options::{Dialect, Standard};
    use crate::preprocess::lexer::{Lexer, interner_with_punctuators};
    use crate::preprocess::{Language, TokenKind};
    use crate::source::{FileText, Location};

    #[test]
    fn the_lexer_finds_no_fault_in_a_harmless_body_and_the_same_end() {
        let characters = "    \t\n\r\0\\//**\"\"'#%:()é\u{a0}@Ru1.".split_inclusive(|_| true);
        let pieces: Vec<&str> = characters.chain(["\\\n", "\\\r\n", "/*", "*/", " \"a\""]).collect();
        let mut random = fastrand::Rng::with_seed(1);
        let interner = &mut interner_with_punctuators();
        let mut harmless_count = 0;
        for round in 0..60_000 {
            let (standard, gnu) = [(Standard::C89, false), (Standard::C23, true)][round % 2];
            let rules = LexicalRules::new(&Dialect { standard, gnu, ..Dialect::default() }, Language::C);
            let body: String = (0..random.usize(..10)).map(|_| pieces[random.usize(..pieces.len())]).collect();
            let source = format!(" {body}\n");
            let Some(end) = body_end(source.as_bytes(), 0, rules) else { continue };
            harmless_count += 1;
            let mut lexer = Lexer::new(Arc::new(FileText::new(source.clone().into_bytes())), Location::NONE, rules);
            lexer.in_directive = true;
            let mut diagnostics = Vec::new();
            loop {
                let token = lexer.next(interner, &mut diagnostics);
                match token.kind {
                    TokenKind::End => break,
                    TokenKind::Other => assert_eq!(interner.text(token.symbol), "@", "{source:?}"),
                    kind => assert!(!matches!(kind, TokenKind::Hash | TokenKind::HashHash), "{source:?}"),
                }
            }
            assert!(diagnostics.is_empty(), "{source:?}");
            assert_eq!(lexer.position, end, "{source:?}");
        }
        assert!(harmless_count > 10_000);
    }
}
