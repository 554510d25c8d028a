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

/// Finds a tool such as `llc`, preferring the reference version.
pub fn find(tool: &str) -> Result<PathBuf> {
    if let Some(folder) = env::var_os(FOLDER_VARIABLE).filter(|folder| !folder.is_empty()) {
        let path = Path::new(&folder).join(tool);
        return match major_version(&path) {
            Some(REFERENCE_VERSION..) => Ok(path),
            Some(old) => {
                Err(format!("'{}' is version {old}, but {REFERENCE_VERSION} or newer is needed", path.display()))
            }
            None => Err(format!("{FOLDER_VARIABLE} is set, but '{}' does not run", path.display())),
        }
        .map_err(Into::into);
    }
    let mut versioned = (REFERENCE_VERSION..=NEWEST_VERSION_TRIED).map(|version| format!("{tool}-{version}"));
    let unlisted = UNLISTED_FOLDERS.iter().map(|folder| Path::new(folder).join(tool));
    let mut unversioned = std::iter::once(PathBuf::from(tool)).chain(unlisted);
    let found = versioned.find_map(|name| which::which(name).ok());
    found.or_else(|| unversioned.find(|path| major_version(path) >= Some(REFERENCE_VERSION))).ok_or_else(|| {
        let package = if tool == "clang" { "clang" } else { "llvm" };
        format!(
            "this needs '{tool}' from LLVM {REFERENCE_VERSION} or newer, and none was found\n  \
             install it (apt install {package}-{REFERENCE_VERSION}, or brew install llvm@{REFERENCE_VERSION}), \
             or set {FOLDER_VARIABLE} to the folder that holds it"
        )
        .into()
    })
}

/// What `tool --version` says, or `None` if it does not run.
pub fn major_version(tool: &Path) -> Option<u32> {
    let output = Command::new(tool).arg("--version").output().ok()?;
    let text = String::from_utf8_lossy(&output.stdout);
    text.split_once("version ")?.1.split('.').next()?.parse().ok()
}
