//! Finds the tools of an installed LLVM that is new enough to read our IR.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::failure::Result;

/// The release of clang whose IR minicc writes, and so the oldest LLVM that is sure to read it.
pub const REFERENCE_VERSION: u32 = 19;
const NEWEST_VERSION_TRIED: u32 = 30;

/// Names the folder that holds the tools, and turns the search off.
const FOLDER_VARIABLE: &str = "MINICC_LLVM_BIN";

/// Homebrew keeps LLVM off the `PATH`.
const UNLISTED_FOLDERS: [&str; 4] = [
    "/opt/homebrew/opt/llvm@19/bin",
    "/opt/homebrew/opt/llvm/bin",
    "/usr/local/opt/llvm@19/bin",
    "/usr/local/opt/llvm/bin",
];

/// One of LLVM's programs.
pub struct Tool {
    pub path: PathBuf,
    pub version: u32,
}

impl Tool {
    pub fn command(&self) -> Command {
        Command::new(&self.path)
    }
}

/// Finds a tool such as `llc`, preferring the reference version.
pub fn find(name: &str) -> Result<Tool> {
    if let Some(folder) = env::var_os(FOLDER_VARIABLE).filter(|folder| !folder.is_empty()) {
        return chosen_tool(Path::new(&folder).join(name));
    }
    for version in REFERENCE_VERSION..=NEWEST_VERSION_TRIED {
        if let Ok(path) = which::which(format!("{name}-{version}")) {
            return Ok(Tool { path, version });
        }
    }
    let unlisted = UNLISTED_FOLDERS.iter().map(|folder| Path::new(folder).join(name));
    for path in std::iter::once(PathBuf::from(name)).chain(unlisted) {
        if let Some(version @ REFERENCE_VERSION..) = major_version(&path) {
            return Ok(Tool { path, version });
        }
    }
    let package = if name == "clang" { "clang" } else { "llvm" };
    Err(format!(
        "this needs '{name}' from LLVM {REFERENCE_VERSION} or newer, and none was found\n  \
         install it (apt install {package}-{REFERENCE_VERSION}, or brew install llvm@{REFERENCE_VERSION}), \
         or set {FOLDER_VARIABLE} to the folder that holds it"
    )
    .into())
}

/// Whether the search finds no such tool. A folder that was chosen and lacks it is an error instead.
pub fn is_missing(name: &str) -> bool {
    env::var_os(FOLDER_VARIABLE).is_none_or(|folder| folder.is_empty()) && find(name).is_err()
}

fn chosen_tool(path: PathBuf) -> Result<Tool> {
    let name = path.display();
    match major_version(&path) {
        Some(version @ REFERENCE_VERSION..) => Ok(Tool { path, version }),
        Some(old) => Err(format!("'{name}' is version {old}, but {REFERENCE_VERSION} or newer is needed").into()),
        None => Err(format!("{FOLDER_VARIABLE} is set, but '{name}' does not run").into()),
    }
}

/// What `tool --version` says, or `None` if it does not run.
pub fn major_version(tool: &Path) -> Option<u32> {
    let output = Command::new(tool).arg("--version").output().ok()?;
    let text = String::from_utf8_lossy(&output.stdout);
    text.split_once("version ")?.1.split('.').next()?.parse().ok()
}
