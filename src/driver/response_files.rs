//! Replaces each `@FILE` argument with the words in that file, and reads the files of `--config`.

use std::ffi::OsString;
use std::path::Path;

use bstr::ByteSlice;

use super::system::failure::Result;
use super::system::files;
use crate::source::FileText;

pub fn expand(words: Vec<OsString>) -> Result<Vec<OsString>> {
    let mut expanded = Vec::with_capacity(words.len());
    expand_into(&mut expanded, words, &[])?;
    Ok(expanded)
}

/// The words of a configuration file, in which a line may be a comment or go on after a backslash.
pub fn configuration(path: &Path) -> Result<Vec<OsString>> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let text = files::read(path)?.replace("\\\n", "").replace("<CFGDIR>", folder.as_os_str().as_encoded_bytes());
    let lines = text.lines().filter(|line| !line.trim_ascii_start().starts_with(b"#"));
    expand(lines.flat_map(split_words).collect())
}

fn expand_into(expanded: &mut Vec<OsString>, words: Vec<OsString>, open_files: &[&Path]) -> Result {
    for word in words {
        // As in gcc, a word that names no file stays as it is: `@rpath/libfoo.dylib` is an ordinary value.
        let path = word.as_encoded_bytes().strip_prefix(b"@").and_then(|name| name.to_path().ok());
        match path.filter(|path| path.exists()) {
            None => expanded.push(word),
            Some(path) if open_files.contains(&path) => {
                return Err(format!("the response file '{}' includes itself", path.display()).into());
            }
            Some(path) => {
                let text = FileText::decode(files::read(path)?).map_err(|error| error.to_string())?;
                let inner = split_words(text.bytes());
                expand_into(expanded, inner, &[open_files, &[path]].concat())?;
            }
        }
    }
    Ok(())
}

/// gcc's quoting is not the shell's: a backslash escapes anything even inside single quotes, and `#` is no comment.
fn split_words(text: &[u8]) -> Vec<OsString> {
    let mut words = Vec::new();
    let mut word: Option<Vec<u8>> = None;
    let mut quote = None;
    let mut bytes = text.iter().copied();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => word.get_or_insert_default().extend(bytes.next()),
            _ if quote == Some(byte) => quote = None,
            b'"' | b'\'' if quote.is_none() => {
                quote = Some(byte);
                word.get_or_insert_default();
            }
            _ if quote.is_none() && byte.is_ascii_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(byte),
        }
    }
    words.extend(word);
    words.iter().map(|word| word.to_os_str_lossy().into_owned()).collect()
}
