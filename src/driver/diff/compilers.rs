//! Finds the reference clang, and has minicc follow its release.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};

use super::jobs::Job;
use crate::driver::system::failure::Result;
use crate::driver::system::llvm;
use crate::version::ClangVersion;

/// Names the reference compiler.
const CLANG_VARIABLE: &str = "MINICC_CLANG";

/// minicc's own flag. Its reference is clang's IR after LLVM's `mem2reg` pass.
pub const SSA_FLAG: &str = "--ssa";
pub const VERSION_FLAG: &str = "--clang-version=";

#[derive(Clone, Serialize, Deserialize)]
pub struct Compilers {
    pub minicc: PathBuf,
    /// `None` if there is none on this machine.
    pub clang: Option<PathBuf>,
    /// What that clang says its major version is.
    pub clang_major: Option<u32>,
    followed_major: u32,
}

impl Compilers {
    /// Without a `clang`, takes the one that the environment names, or the best one installed. Unless a release is
    /// `asked` for, minicc follows the one that is nearest to that clang's.
    pub fn find(minicc: PathBuf, clang: Option<PathBuf>, asked: Option<ClangVersion>) -> Result<Compilers> {
        let named = clang.or_else(|| env::var_os(CLANG_VARIABLE).filter(|name| !name.is_empty()).map(PathBuf::from));
        let clang = match named {
            Some(name) => Some(program(&name).ok_or_else(|| format!("cannot find the clang '{}'", name.display()))?),
            None => match llvm::find_for("clang", asked.unwrap_or_default()) {
                Ok(clang) => Some(clang.path),
                Err(_) => program("clang"),
            },
        };
        let clang_major = clang.as_deref().and_then(llvm::major_version);
        let distance = |version: &ClangVersion| clang_major.map(|major| major.abs_diff(version.major()));
        let nearest = ClangVersion::ALL.iter().copied().min_by_key(distance);
        Ok(Compilers { minicc, clang, clang_major, followed_major: asked.or(nearest).unwrap_or_default().major() })
    }

    /// The release that minicc follows.
    pub fn version(&self) -> ClangVersion {
        ClangVersion::from_major(self.followed_major).unwrap_or_default()
    }

    /// The compiler that is asked whether a program is valid.
    pub fn front_end(&self) -> &Path {
        self.clang.as_deref().unwrap_or(&self.minicc)
    }

    /// Has `compiler`, which is one of the two, compile the job.
    pub fn command(&self, compiler: &Path, job: &Job) -> Command {
        let mut command = Command::new(compiler);
        command.current_dir(&job.directory).arg(job.argument());
        if self.clang.as_deref() == Some(compiler) {
            command.args(common_flags(job));
        } else {
            command.arg(self.version_flag()).args(&job.flags);
        }
        command
    }

    pub fn version_flag(&self) -> String {
        format!("{VERSION_FLAG}{}", self.version())
    }
}

/// The job's flags, but for those that only minicc knows.
pub fn common_flags(job: &Job) -> impl Iterator<Item = &OsString> {
    job.flags.iter().filter(|&flag| flag != SSA_FLAG && !flag.as_encoded_bytes().starts_with(VERSION_FLAG.as_bytes()))
}

/// Looks for a program as a shell does. The path holds in any folder.
pub fn program(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    path::absolute(which::which(name).ok()?).ok()
}
