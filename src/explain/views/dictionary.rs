//! The text files that say what a rule, a word of the IR or a pass is.

use std::collections::BTreeMap;

/// Reads entries of the form `key, key | text`. An indented line continues the text, and `#` and a space start a comment.
pub fn dictionary(text: &str) -> BTreeMap<String, String> {
    let text = text.replace("\n    ", " ");
    let entries = text.lines().filter(|line| !line.starts_with("# ")).filter_map(|line| line.split_once(" | "));
    entries.flat_map(|(keys, text)| keys.split(", ").map(|key| (key.to_owned(), text.to_owned()))).collect()
}
