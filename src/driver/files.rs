//! Reads inputs and writes outputs. An output file appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use super::failure::{Failure, Result};
use super::janitor::Janitor;

/// The name that stands for standard input or standard output.
pub const STANDARD_STREAM: &str = "-";

/// An input may be a stream that never ends.
const SIZE_LIMIT: u64 = 512 << 20;
const BLOCK_SIZE: usize = 256 * 1024;

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == STANDARD_STREAM
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let outcome = match is_standard_stream(path) {
        true => io::stdin().take(SIZE_LIMIT).read_to_end(&mut bytes),
        false => File::open(path).and_then(|file| {
            bytes.reserve_exact(file.metadata()?.len().min(SIZE_LIMIT) as usize);
            file.take(SIZE_LIMIT).read_to_end(&mut bytes)
        }),
    };
    match outcome.map_err(|error| Failure::file("read", path, &error))? as u64 {
        SIZE_LIMIT => Err(format!("'{}' is too large: the limit is {} MiB", path.display(), SIZE_LIMIT >> 20).into()),
        _ => Ok(bytes),
    }
}

/// Writes what `contents` produces to `path`.
pub fn write(path: &Path, janitor: &Janitor, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
    if is_standard_stream(path) {
        return print(contents);
    }
    let outcome = match is_stream(path) {
        true => File::options().append(true).open(path).and_then(|stream| buffered(stream, contents)),
        false => replace(path, janitor, contents),
    };
    outcome.map_err(|error| Failure::file("write", path, &error))
}

/// Writes what `contents` produces to standard output.
pub fn print(contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
    buffered(io::stdout().lock(), contents).map_err(|error| Failure::file("write", Path::new("<stdout>"), &error))
}

/// Refuses to overwrite an input, under whichever name it is reached.
pub fn check_is_not_input<'a>(output: &Path, mut inputs: impl Iterator<Item = &'a Path>) -> Result {
    let length = |path: &Path| path.metadata().ok().filter(fs::Metadata::is_file).map(|metadata| metadata.len());
    let output_length = length(output);
    if is_standard_stream(output) || output_length.is_none() {
        return Ok(());
    }
    // Two names for one file have one length, and that is cheaper to ask for than an identity.
    let might_be_output = |input: &Path| length(input) == output_length;
    match inputs.find(|input| might_be_output(input) && same_file::is_same_file(input, output).unwrap_or(false)) {
        Some(input) => Err(format!("the output '{}' is also the input '{}'", output.display(), input.display()).into()),
        None => Ok(()),
    }
}

/// Whether `path` is a device, a pipe or a name for an open descriptor. Those can be written but not replaced.
fn is_stream(path: &Path) -> bool {
    let names_descriptor = (path.starts_with("/dev") || path.starts_with("/proc")) && path.is_symlink();
    names_descriptor || fs::metadata(path).is_ok_and(|metadata| !metadata.is_file())
}

fn replace(path: &Path, janitor: &Janitor, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let destination = follow_link(path);
    if fs::metadata(&destination).is_ok_and(|metadata| metadata.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = destination.parent().unwrap_or(Path::new(""));
    // An unnamed file needs no janitor, whose thread would be a tenth of the time for a small file.
    #[cfg(target_os = "linux")]
    if let Some(draft) = super::unnamed_file::UnnamedFile::create_in(folder) {
        buffered(&draft.file, contents)?;
        return draft.link(&destination).or_else(|_| {
            let named = tempfile::Builder::new()
                .prefix(super::janitor::DRAFT_PREFIX)
                .make_in(folder, |path| draft.link(path))?;
            Ok(named.persist(&destination)?)
        });
    }
    let draft = janitor.file_in(folder)?;
    buffered(draft.as_file(), contents)?;
    draft.persist(destination)?;
    Ok(())
}

/// A link stays a link: it is the file behind it that is replaced.
fn follow_link(path: &Path) -> PathBuf {
    match fs::read_link(path) {
        Ok(target) => fs::canonicalize(path).unwrap_or_else(|_| path.with_file_name("").join(target)),
        Err(_) => path.to_owned(),
    }
}

fn buffered(sink: impl Write, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut writer = BlockWriter(BufWriter::with_capacity(BLOCK_SIZE, sink));
    contents(&mut writer)?;
    writer.flush()
}

/// Passes on only whole blocks until it is flushed. A file system takes those twice as fast as odd pieces.
struct BlockWriter<W: Write>(BufWriter<W>);

impl<W: Write> Write for BlockWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let room = BLOCK_SIZE - self.0.buffer().len() % BLOCK_SIZE;
        self.0.write(&bytes[..bytes.len().min(room)])
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
