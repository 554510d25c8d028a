//! Files as editors, operating systems and slides leave them give the clean file's tokens.

use super::*;
use crate::preprocess::MacroOption;

const CLEAN: &str = "/* é */\n#define SUM(a, b) \\\n  a + b // note\n#if 0\ndon't\n#else\n\
    int größe = SUM(1.5e+3, __LINE__) <<= \"é\\n\" 'x' ...;\n#endif\n";
const TOKENS: &str = "int größe = 1.5e+3 + 7 <<= \"é\\n\" 'x' ... ;";

#[test]
fn line_endings_and_spaces_do_not_matter() {
    for (from, to) in [
        ("\n", "\n"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\\\n", "\\ \t\n"),
        (" ", "\u{a0}"),
        (" = ", "\u{c}=\u{200b}"),
        ("#endif\n", "#endif"),
        ("#endif\n", "#endif\n\u{1a}"),
        ("größe", "gr\\u00f6\\U000000dfe"),
    ] {
        assert_eq!(words(&run(CLEAN.replace(from, to))), TOKENS, "{from:?} as {to:?}");
    }
}

#[test]
fn byte_order_marks_are_honoured() {
    let marked = format!("\u{feff}{CLEAN}");
    assert_eq!(words(&run(&marked)), TOKENS);
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(words(&run(marked.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>())), TOKENS);
    }
}

#[test]
fn latin1_bytes_stay_as_they_are_in_comments_and_strings() {
    let unit = run(b"/* \xe9 */ \"caf\xe9\" // \xfc");
    assert_eq!((unit.interner.bytes(unit.tokens[0].symbol), unit.tokens.len()), (&b"\"caf\xe9\""[..], 2));
    assert!(messages(&check(b"int caf\xe9;")).contains("1:8: error: source file is not valid UTF-8"));
}

#[test]
fn a_line_splice_may_come_anywhere() {
    let source = CLEAN.replace("\\\n", "").replace("__LINE__", "7");
    for (at, _) in source.char_indices() {
        for splice in ["\\\n", "\\\r\n\\\n"] {
            let spliced = format!("{}{splice}{}", &source[..at], &source[at..]);
            assert_eq!(words(&run(&spliced)), TOKENS, "{spliced}");
        }
    }
}

#[test]
fn typographic_characters_are_named_once_each() {
    let text = messages(&check("char *s = “a − b”; int x = 2 − ‘c’;"));
    let errors: Vec<&str> = text.lines().filter(|line| line.contains("error")).collect();
    assert_eq!(errors.len(), 3, "{text}");
    assert!(errors[0].ends_with("'“' <U+201C> (left double quotation mark); did you mean '\"'?"));
    assert!(errors[1].ends_with("'−' <U+2212> (minus sign); did you mean '-'?"));
}

#[test]
fn latin1_bytes_stay_as_they_are_in_a_definition_on_the_command_line() {
    let options = Options { macros: vec![MacroOption::Define(b"NAME=\"caf\xe9\"".into())], ..Options::default() };
    let unit = run_as(Path::new("test.c"), "NAME", &options);
    assert_eq!(unit.interner.bytes(unit.tokens[0].symbol), b"\"caf\xe9\"");
}
