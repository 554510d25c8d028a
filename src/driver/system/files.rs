//! Reads inputs, and tells when two names are one file.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::failure::{Failure, Result};
use crate::command_line::is_standard_stream;
use crate::pipeline::Compilation;

/// An input may be a stream that never ends.
const SIZE_LIMIT: u64 = 512 << 20;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let too_large = || format!("'{}' is too large: the limit is {} MiB", path.display(), SIZE_LIMIT >> 20).into();
    read_within_limit(path).map_err(|error| Failure::file("read", path, &error))?.ok_or_else(too_large)
}

fn read_within_limit(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    if is_standard_stream(path) {
        io::stdin().take(SIZE_LIMIT).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        if size >= SIZE_LIMIT {
            return Ok(None);
        }
        bytes.try_reserve_exact(size as usize)?;
        file.take(SIZE_LIMIT).read_to_end(&mut bytes)?;
    }
    Ok(Some(bytes).filter(|bytes| (bytes.len() as u64) < SIZE_LIMIT))
}

/// Writes a file in one of our temporary folders, where nobody would see it half written.
pub fn write_scratch(path: &Path, bytes: impl AsRef<[u8]>) -> Result {
    fs::write(path, bytes).map_err(|error| Failure::file("write", path, &error))
}

/// Refuses to overwrite a header. Only one of the output's length need be looked at again.
pub fn check_is_not_header(output: &Path, compilation: &Compilation) -> Result {
    let output_length = length(output);
    let headers = compilation.preprocessed.dependencies.iter();
    let suspects = headers.filter(|header| header.length.is_none() || header.length == output_length);
    check_is_not_input(output, suspects.map(|header| &*header.path))
}

/// Refuses to overwrite an input, under whichever name it is reached.
pub fn check_is_not_input<'a>(output: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> Result {
    let output_length = length(output);
    if is_standard_stream(output) || output_length.is_none() {
        return Ok(());
    }
    for input in inputs {
        // Two names for one file have one length, and that is cheaper to ask for than an identity.
        if length(input) == output_length && same_file::is_same_file(input, output).unwrap_or(false) {
            return Err(format!("the output '{}' is also the input '{}'", output.display(), input.display()).into());
        }
    }
    Ok(())
}

fn length(file: &Path) -> Option<u64> {
    file.metadata().ok().filter(fs::Metadata::is_file).map(|metadata| metadata.len())
}
