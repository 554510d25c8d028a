//! Writes outputs. A file appears whole or not at all, and an error leaves the old one as it was.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::failure::{Failure, Result};
use super::files;
use super::temporaries::{HIDDEN_PREFIX, Temporaries};
use crate::command_line::is_standard_stream;

const BLOCK_SIZE: usize = 256 * 1024;
/// As in Linux.
const MAX_LINKS: usize = 40;

/// What a path leads to, after its symbolic links.
enum Destination {
    StandardOutput,
    /// A device, a pipe or a name for an open descriptor. Those can be written but not replaced.
    Stream {
        appends: bool,
    },
    /// A link stays a link: it is the file behind it that is replaced.
    File(PathBuf),
}

/// Writes what `contents` produces to `path`.
pub fn write(
    path: &Path,
    temporaries: &Temporaries,
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result {
    let failed = |error| Failure::file("write", path, &error);
    match Destination::of(path).map_err(failed)? {
        Destination::StandardOutput => print(contents),
        Destination::Stream { appends } => {
            let stream = File::options().write(true).append(appends).truncate(!appends).open(path).map_err(failed)?;
            buffered(stream, contents).map_err(failed)
        }
        Destination::File(file) => replace(&file, temporaries, contents).map_err(failed),
    }
}

/// Writes what `contents` produces to standard output.
pub fn print(contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
    buffered(io::stdout().lock(), contents).map_err(|error| Failure::file("write", Path::new("<stdout>"), &error))
}

/// Has another program write `path`. `run_tool` is told which file to make.
///
/// A linker deletes its output when it fails, and records the output's name in libraries, maps and dependency files.
/// So it is given the real name, and the old file is put aside meanwhile.
pub fn write_with_tool(path: &Path, temporaries: &Temporaries, run_tool: impl FnOnce(&Path) -> Result) -> Result {
    let failed = |error| Failure::file("write", path, &error);
    let Destination::File(file) = Destination::of(path).map_err(failed)? else {
        let folder = temporaries.folder()?;
        let file = folder.path().join("a.out");
        run_tool(&file)?;
        let bytes = files::read(&file)?;
        return write(path, temporaries, |out| out.write_all(&bytes));
    };
    temporaries.in_critical_section(|| {
        let mut backup = None;
        if file.exists() {
            let name = tempfile::Builder::new().prefix(HIDDEN_PREFIX).tempfile_in(folder_of(&file)).map_err(failed)?;
            fs::rename(&file, &name).map_err(failed)?;
            backup = Some(name.into_temp_path());
        }
        let outcome = run_tool(&file);
        if outcome.is_err() {
            match backup {
                Some(backup) => backup.persist(&file).map_err(|error| failed(error.into()))?,
                None => _ = fs::remove_file(&file),
            }
        }
        outcome
    })
}

impl Destination {
    fn of(path: &Path) -> io::Result<Destination> {
        if is_standard_stream(path) {
            return Ok(Destination::StandardOutput);
        }
        let mut path = path.to_owned();
        for _ in 0..MAX_LINKS {
            let Ok(metadata) = path.symlink_metadata() else { return Ok(Destination::File(path)) };
            if metadata.is_file() {
                return Ok(Destination::File(path));
            }
            if !metadata.is_symlink() {
                return Ok(Destination::Stream { appends: false });
            }
            let folder = fs::canonicalize(folder_of(&path))?;
            if folder.starts_with("/proc") && folder.ends_with("fd") {
                return Ok(Destination::descriptor(&folder, Path::new(path.file_name().unwrap_or_default())));
            }
            path = folder_of(&path).join(fs::read_link(&path)?);
        }
        Err(io::Error::other("Too many levels of symbolic links"))
    }

    /// Opening a descriptor by its name loses its position. What a shell has written there before must stay, and
    /// anything else is an old output.
    fn descriptor(folder: &Path, number: &Path) -> Destination {
        const APPEND_FLAG: u32 = 0o2000;
        let facts = fs::read_to_string(folder.with_file_name("fdinfo").join(number)).unwrap_or_default();
        let flags = facts.lines().find_map(|line| u32::from_str_radix(line.strip_prefix("flags:")?.trim(), 8).ok());
        match number.to_str() {
            Some("1") if folder.starts_with(format!("/proc/{}", std::process::id())) => Destination::StandardOutput,
            Some("1" | "2") => Destination::Stream { appends: true },
            _ => Destination::Stream { appends: flags.is_some_and(|flags| flags & APPEND_FLAG != 0) },
        }
    }
}

fn replace(
    file: &Path,
    temporaries: &Temporaries,
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    if fs::metadata(file).is_ok_and(|metadata| metadata.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = folder_of(file);
    // An unnamed file needs no watch for signals, whose thread would be a tenth of the time for a small file.
    #[cfg(target_os = "linux")]
    if let Some(draft) = super::unnamed_file::UnnamedFile::create_in(folder) {
        buffered(&draft.file, contents)?;
        if draft.link(file).is_err() {
            let named = tempfile::Builder::new().prefix(HIDDEN_PREFIX).make_in(folder, |path| draft.link(path))?;
            named.persist(file)?;
        }
        return Ok(());
    }
    let draft = temporaries.file_in(folder)?;
    buffered(draft.as_file(), contents)?;
    draft.persist(file)?;
    Ok(())
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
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
