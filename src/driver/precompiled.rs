//! Precompiled headers. minicc reads a header about as fast as it could load a saved one, so the file that it writes only
//! includes the headers that it was made from.

use std::path::{Path, PathBuf};

use bstr::ByteSlice;

use super::system::failure::Result;
use super::system::files;
use crate::command_line::{Input, Invocation, is_standard_stream};

const FIRST_LINE: &[u8] = b"/* A precompiled header of minicc. */\n";

pub fn contents(invocation: &Invocation, header: &Input) -> Result<Vec<u8>> {
    let mut text = FIRST_LINE.to_vec();
    for path in invocation.options.preprocess.forced_includes.iter().chain([&header.path]) {
        if is_standard_stream(path) || path.as_os_str().as_encoded_bytes().find_byteset(b"\"\n").is_some() {
            return Err(format!("'{}' cannot be named in a precompiled header", path.display()).into());
        }
        text.extend(directive(path));
    }
    Ok(text)
}

/// As in clang, an `-include` is left out if the precompiled header was made with it.
pub fn skip_its_includes(invocation: &mut Invocation) -> Result {
    let Some(file) = &invocation.precompiled_header else { return Ok(()) };
    let text = files::read(file)?;
    if !text.starts_with(FIRST_LINE) {
        return Err(format!("'{}' is not a precompiled header of minicc; make it again", file.display()).into());
    }
    invocation.options.preprocess.forced_includes.retain(|path| !text.contains_str(directive(path)));
    Ok(())
}

/// A header that is not in the current folder is left for the search path.
fn directive(path: &Path) -> Vec<u8> {
    let path: PathBuf = std::path::absolute(path).ok().filter(|path| path.exists()).unwrap_or_else(|| path.into());
    [b"#include \"", path.as_os_str().as_encoded_bytes(), b"\"\n"].concat()
}
