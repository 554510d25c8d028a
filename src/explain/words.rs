//! Small helpers for writing English.

use std::fmt::Display;

/// More items than this are not worth reading in a sentence.
const LONGEST_LIST: usize = 8;

pub fn code(text: impl Display) -> String {
    // A backquote in a literal would end the quotation, so a grave accent stands for it.
    format!("`{}`", text.to_string().replace('`', "\u{2cb}"))
}

/// "1 byte", "2 bytes".
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    match number.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// "a", "a and b", "a, b and c". A long list ends in "and 3 more".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    if items.len() > LONGEST_LIST {
        let left_out = items.drain(LONGEST_LIST - 1..).len();
        items.push(format!("{left_out} more"));
    }
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// "a `long`", "an `int`".
pub fn with_article(noun: &str) -> String {
    let word = noun.trim_start_matches('`');
    let is_vowel = word.starts_with(['a', 'e', 'i', 'o', 'u']) && !word.starts_with("union");
    format!("{} {noun}", if is_vowel { "an" } else { "a" })
}

/// Source text made fit to stand inside one line: blanks are joined, and what exceeds `width` is cut off.
pub fn one_line(bytes: &[u8], width: usize) -> String {
    let start = &bytes[..bytes.len().min(width * 8)];
    let text = String::from_utf8_lossy(start);
    let words: Vec<&str> =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|w| !w.is_empty()).collect();
    let line = words.join(" ");
    if line.chars().count() <= width && start.len() == bytes.len() {
        line
    } else {
        let kept: String = line.chars().take(width - 1).collect();
        format!("{kept}…{}", closers(&kept))
    }
}

/// What it takes to close the brackets and the quotes that are open at the end of `text`.
fn closers(text: &str) -> String {
    let mut open = Vec::new();
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match (open.last(), character) {
            (Some('"' | '\''), '\\') => _ = characters.next(),
            (Some(&closer), _) if closer == character => _ = open.pop(),
            (Some('"' | '\''), _) => {}
            (_, '"' | '\'') => open.push(character),
            (_, '(') => open.push(')'),
            (_, '[') => open.push(']'),
            (_, '{') => open.push('}'),
            _ => {}
        }
    }
    open.into_iter().rev().collect()
}
