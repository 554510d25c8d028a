//! Replaces each `@FILE` argument with the words in that file.

use std::ffi::OsString;
use std::path::Path;

use clap_lex::OsStrExt;

use crate::driver::failure::Result;
use crate::driver::files;
use crate::source::FileText;

pub fn expand(words: Vec<OsString>) -> Result<Vec<OsString>> {
    let mut expanded = Vec::with_capacity(words.len());
    expand_into(&mut expanded, words, &[])?;
    Ok(expanded)
}

fn expand_into(expanded: &mut Vec<OsString>, words: Vec<OsString>, open_files: &[&Path]) -> Result {
    for word in words {
        // As in gcc, a word that names no file stays as it is: `@rpath/libfoo.dylib` is an ordinary value.
        match word.strip_prefix("@").map(Path::new).filter(|path| path.exists()) {
            None => expanded.push(word),
            Some(path) if open_files.contains(&path) => {
                return Err(format!("the response file '{}' includes itself", path.display()).into());
            }
            Some(path) => {
                let text = FileText::decode(files::read(path)?).map_err(|error| error.to_string())?;
                let inner = split_words(&String::from_utf8_lossy(text.bytes()));
                expand_into(expanded, inner, &[open_files, &[path]].concat())?;
            }
        }
    }
    Ok(())
}

/// gcc's quoting is not the shell's: a backslash escapes anything even inside single quotes, and `#` is no comment.
fn split_words(text: &str) -> Vec<OsString> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut quote = None;
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => word.get_or_insert_default().extend(characters.next()),
            _ if quote == Some(character) => quote = None,
            '"' | '\'' if quote.is_none() => {
                quote = Some(character);
                word.get_or_insert_default();
            }
            _ if quote.is_none() && character.is_ascii_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(character),
        }
    }
    words.into_iter().chain(word).map(OsString::from).collect()
}
