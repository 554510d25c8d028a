//! Turns the arguments of `minicc diff` into jobs: files, folders of files and compilation databases.

use std::ffi::OsString;
use std::fs::Metadata;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use crate::command_line::{self, Argument, Language, Meaning, is_standard_stream};
use crate::driver::system::failure::{Failure, Result};
use crate::driver::system::files;

/// The file beside a program that is its standard input has one of these extensions.
const INPUT_EXTENSIONS: [&str; 2] = ["stdin", "in"];

/// Some editors put it at the start of a file in UTF-8.
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// One file, and how to compile it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub directory: PathBuf,
    pub file: PathBuf,
    pub flags: Vec<OsString>,
}

impl Job {
    /// The file, as seen from the current folder.
    pub fn path(&self) -> PathBuf {
        let path = self.directory.join(&self.file);
        path.strip_prefix(".").unwrap_or(&path).to_owned()
    }

    /// The file's name in a form that no compiler takes for a flag or a response file.
    pub fn argument(&self) -> PathBuf {
        match self.file.as_os_str().as_encoded_bytes() {
            [b'-' | b'@', ..] => Path::new(".").join(&self.file),
            _ => self.file.clone(),
        }
    }

    /// The file that is the program's standard input.
    pub fn input(&self) -> Option<PathBuf> {
        let path = self.path();
        INPUT_EXTENSIONS.iter().map(|extension| path.with_extension(extension)).find(|input| input.is_file())
    }

    pub fn with_marks(&self) -> Result<Job> {
        Ok(Job { flags: [self.flags.clone(), self.marked_flags()?].concat(), ..self.clone() })
    }

    /// The flags on the file's lines of the form `// flags: -std=c23`.
    pub fn marked_flags(&self) -> Result<Vec<OsString>> {
        let source = files::read(&self.path())?;
        let lines = source.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&source).lines();
        let faulty = |fault: String| format!("in the flags of '{}': {fault}", self.path().display());
        let mut words = Vec::new();
        for mark in lines.filter_map(|line| line.trim_ascii_start().strip_prefix(b"// flags:")) {
            let split = shlex::split(&mark.trim_ascii().to_str_lossy());
            words.extend(split.ok_or_else(|| faulty("a quote is not closed".into()))?.into_iter().map(OsString::from));
        }
        Ok(compiler_flags(&command_line::split(words).map_err(|error| faulty(error.to_string()))?))
    }
}

/// The paths among the arguments.
pub fn inputs(arguments: &[Argument]) -> Vec<&Path> {
    let mut paths = Vec::new();
    for argument in arguments {
        if let Meaning::Input(path) = &argument.meaning {
            paths.push(path.as_path());
        }
    }
    paths
}

/// The jobs for a mixture of paths and compiler flags. The flags apply to every path.
///
/// A pipe can be read only once, so its text is put into a file in the folder `copies`.
pub fn from_arguments(arguments: &[Argument], copies: &Path) -> Result<Vec<Job>> {
    let mut jobs = Vec::new();
    for (index, path) in inputs(arguments).into_iter().enumerate() {
        let metadata = || path.metadata().map_err(|error| Failure::file("read", path, &error));
        if is_standard_stream(path) || is_stream(path, &metadata()?) {
            let copy = copies.join(format!("input-{index}.c"));
            files::write_scratch(&copy, files::read(path)?)?;
            let mut job = job(copy);
            job.flags = vec!["-iquote".into(), ".".into()];
            jobs.push(job);
        } else if metadata()?.is_dir() {
            jobs.extend(from_folder(path)?);
        } else if has_extension(path, "json") {
            jobs.extend(from_database(path)?);
        } else if matches!(Language::of(path), Language::C | Language::PreprocessedC) {
            jobs.push(job(path.to_owned()));
        } else if has_extension(path, "ll") {
            return Err(format!("'{}' can be compared only with one other .ll file", path.display()).into());
        } else {
            return Err(format!("'{}' is not a C file, a folder or a compilation database", path.display()).into());
        }
    }
    let shared_flags = compiler_flags(arguments);
    for job in &mut jobs {
        job.flags.extend_from_slice(&shared_flags);
    }
    Ok(jobs)
}

/// A name such as `/dev/stdin` may lead to an ordinary file here, and to another in a child process.
fn is_stream(path: &Path, metadata: &Metadata) -> bool {
    let is_descriptor = ["/dev/stdin", "/dev/fd", "/proc/self"].iter().any(|name| path.starts_with(name));
    is_descriptor || !metadata.is_file() && !metadata.is_dir()
}

pub fn job(file: PathBuf) -> Job {
    Job { directory: ".".into(), file, flags: Vec::new() }
}

fn from_folder(path: &Path) -> Result<Vec<Job>> {
    let mut jobs = Vec::new();
    for entry in WalkDir::new(path).sort_by_file_name() {
        let file = entry.map_err(|error| error.to_string())?.into_path();
        if has_extension(&file, "c") && file.is_file() {
            jobs.push(job(file));
        }
    }
    Ok(jobs)
}

/// One entry of a compile_commands.json. It has either `arguments` or `command`.
#[derive(Deserialize)]
struct Entry {
    directory: PathBuf,
    file: PathBuf,
    arguments: Option<Vec<String>>,
    command: Option<String>,
}

fn from_database(path: &Path) -> Result<Vec<Job>> {
    let invalid =
        |reason: String| Failure::from(format!("'{}' is not a compilation database: {reason}", path.display()));
    let entries: Vec<Entry> =
        serde_json::from_slice(&files::read(path)?).map_err(|error| invalid(error.to_string()))?;
    let mut jobs = Vec::new();
    for entry in entries.into_iter().filter(|entry| has_extension(&entry.file, "c")) {
        let words = entry.arguments.or_else(|| shlex::split(&entry.command?));
        let words = words.ok_or_else(|| invalid(format!("no usable command for '{}'", entry.file.display())))?;
        let flags = compiler_flags(&command_line::split(words.into_iter().skip(1).map(OsString::from).collect())?);
        jobs.push(Job { directory: path.with_file_name("").join(entry.directory), file: entry.file, flags });
    }
    Ok(jobs)
}

/// The flags that say how to compile, without those that say what to write and where.
pub fn compiler_flags(arguments: &[Argument]) -> Vec<OsString> {
    let wanted = arguments.iter().filter(|argument| match &argument.meaning {
        Meaning::Input(path) => path.as_os_str().as_encoded_bytes().starts_with(b"@"),
        Meaning::Flag(flag, _) => !flag.chooses_output,
        Meaning::Other(_) | Meaning::Unknown => true,
    });
    wanted.flat_map(|argument| argument.words.clone()).collect()
}

/// The words of each flag, which are two where the value stands apart.
pub fn grouped(flags: &[OsString]) -> Vec<Vec<OsString>> {
    match command_line::split(flags.into()) {
        Ok(arguments) => arguments.into_iter().map(|argument| argument.words).collect(),
        Err(_) => flags.iter().map(|flag| vec![flag.clone()]).collect(),
    }
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|actual| actual == extension)
}
