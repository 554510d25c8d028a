//! Has Csmith generate programs. Each is one file with Csmith's headers in it, so a compiler needs no flag to find them.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use bstr::ByteSlice;

use super::execute::Execution;
use super::{amalgamate, compilers};
use crate::driver::system::failure::Result;
use crate::driver::system::files;
use crate::driver::system::temporaries::Temporaries;

/// Csmith follows pointers into packed structs, which is undefined. With half its usual number of functions it is twice
/// as quick, and so is the reduction of what it finds.
const DEFAULT_FLAGS: [&str; 3] = ["--no-packed-struct", "--max-funcs", "5"];

const PRELUDE: &str = include_str!("csmith_prelude.h");

/// The header with Csmith's safe arithmetic, and those of its includes that are not for other platforms.
const MAIN_HEADER: &str = "random_inc.h";
const HEADERS: [&str; 2] = ["platform_generic.h", "safe_math.h"];

pub struct Generator {
    program: PathBuf,
    flags: Vec<String>,
    /// What takes the place of the `#include`.
    runtime: Vec<u8>,
}

impl Generator {
    /// `flags` come after the default ones, and so override them.
    pub fn find(flags: Option<&str>) -> Result<Generator> {
        let advice = "install it (apt install csmith libcsmith-dev, or brew install csmith)";
        let program = compilers::program("csmith").ok_or_else(|| format!("--csmith needs Csmith\n  {advice}"))?;
        let header = find_header(&program).ok_or_else(|| {
            format!("cannot find Csmith's '{MAIN_HEADER}'\n  {advice}, or set CSMITH_HOME to where it was built")
        })?;
        let flags = shlex::split(flags.unwrap_or_default()).ok_or("--csmith-flags has a quote that is not closed")?;
        let headers = amalgamate::with_chosen_headers(&header, |name| HEADERS.contains(&name))?;
        let runtime = [PRELUDE.as_bytes(), &headers].concat();
        Ok(Generator { program, flags, runtime })
    }

    /// Writes the seed's program into `folder`, which Csmith also uses for a file of its own.
    pub fn generate(&self, seed: u64, folder: &Path, temporaries: &Temporaries) -> Result<PathBuf> {
        let mut csmith = Command::new(&self.program);
        csmith.current_dir(folder).args(["--seed", &seed.to_string()]).args(DEFAULT_FLAGS).args(&self.flags);
        let run = Execution::of_tool(&mut csmith, temporaries)?;
        if !run.succeeded() {
            let messages = run.stderr_text() + run.stdout_text().lines().next().unwrap_or_default();
            return Err(format!("Csmith failed on seed {seed} ({run}): {}", messages.trim_end()).into());
        }
        let path = folder.join(file_name(seed));
        files::write_scratch(&path, run.stdout.replacen("#include \"csmith.h\"", &self.runtime, 1))?;
        Ok(path)
    }
}

pub fn file_name(seed: u64) -> String {
    format!("csmith-{seed}.c")
}

/// Packages put it in `include/`, `include/csmith/` or a folder with the version, in which it may be under `runtime/`.
fn find_header(program: &Path) -> Option<PathBuf> {
    let installed = fs::canonicalize(program).ok().and_then(|path| Some(path.parent()?.parent()?.to_owned()));
    let mut folders = Vec::new();
    for prefix in env::var_os("CSMITH_HOME").map(PathBuf::from).into_iter().chain(installed) {
        let include = prefix.join("include");
        let entries = fs::read_dir(&include).into_iter().flatten().flatten();
        folders.extend([prefix, include]);
        folders
            .extend(entries.filter(|it| it.file_name().as_encoded_bytes().starts_with(b"csmith")).map(|it| it.path()));
    }
    let headers =
        folders.iter().flat_map(|folder| [folder.join(MAIN_HEADER), folder.join("runtime").join(MAIN_HEADER)]);
    headers.into_iter().find(|header| header.is_file())
}
