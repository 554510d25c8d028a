//! Finds the tools of an installed LLVM that is new enough to read our IR.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::failure::Result;
use crate::version::ClangVersion;

const OLDEST_VERSION_TRIED: u32 = 19;
const NEWEST_VERSION_TRIED: u32 = 30;

/// Names the folder that holds the tools, and turns the search off.
pub const FOLDER_VARIABLE: &str = "MINICC_LLVM_BIN";

/// Homebrew keeps LLVM off the `PATH`. `#` stands for the major version.
const UNLISTED_FOLDERS: [&str; 4] = [
    "/opt/homebrew/opt/llvm@#/bin",
    "/opt/homebrew/opt/llvm/bin",
    "/usr/local/opt/llvm@#/bin",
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

/// Finds a tool that reads the IR of the default version.
pub fn find(name: &str) -> Result<Tool> {
    find_for(name, ClangVersion::default())
}

/// Finds a tool such as `llc` that reads the IR of `clang`: that release's own, or else the oldest of the newer ones.
pub fn find_for(name: &str, clang: ClangVersion) -> Result<Tool> {
    if let Some(folder) = chosen_folder() {
        return chosen_tool(folder.join(name), clang);
    }
    let numbered = |version| numbered(name, version);
    // This is the usual case, and needs no tool to be asked for its version.
    if let Some(tool) = numbered(clang.major()) {
        return Ok(tool);
    }
    let mut tools: Vec<Tool> = (OLDEST_VERSION_TRIED..=NEWEST_VERSION_TRIED).filter_map(numbered).collect();
    let unlisted = UNLISTED_FOLDERS.map(|folder| Path::new(&folder.replace('#', &clang.to_string())).join(name));
    for path in std::iter::once(PathBuf::from(name)).chain(unlisted) {
        tools.extend(major_version(&path).map(|version| Tool { path, version }));
    }
    let found = match tools.iter().map(|tool| tool.version).max() {
        Some(newest) => format!("the newest that was found is {newest}"),
        None => "none was found".to_owned(),
    };
    let usable = tools.into_iter().filter(|tool| tool.version >= clang.major());
    usable.min_by_key(|tool| tool.version).ok_or_else(|| {
        let package = if name == "clang" { "clang" } else { "llvm" };
        format!(
            "this needs '{name}' from LLVM {clang} or newer{}, and {found}\n  \
             install it (apt install {package}-{clang}, or brew install llvm@{clang}), \
             or set {FOLDER_VARIABLE} to the folder that holds it",
            reason(clang)
        )
        .into()
    })
}

/// Finds a tool such as `llc-19`, which is of that very release, unless a folder has been chosen.
pub fn find_of_release(name: &str, clang: ClangVersion) -> Option<Tool> {
    match chosen_folder() {
        Some(_) => None,
        None => numbered(name, clang.major()),
    }
}

/// Whether the search finds no such tool. A folder that was chosen and lacks it is an error instead.
pub fn is_missing(name: &str, clang: ClangVersion) -> bool {
    chosen_folder().is_none() && find_for(name, clang).is_err()
}

fn numbered(name: &str, version: u32) -> Option<Tool> {
    Some(Tool { path: which::which(format!("{name}-{version}")).ok()?, version })
}

fn chosen_folder() -> Option<PathBuf> {
    env::var_os(FOLDER_VARIABLE).filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

fn chosen_tool(path: PathBuf, clang: ClangVersion) -> Result<Tool> {
    let name = path.display();
    match major_version(&path) {
        Some(version) if version >= clang.major() => Ok(Tool { path, version }),
        Some(old) => Err(format!("'{name}' is version {old}, but {clang} or newer is needed{}", reason(clang)).into()),
        None => Err(format!("{FOLDER_VARIABLE} is set, but '{name}' does not run").into()),
    }
}

fn reason(clang: ClangVersion) -> String {
    if clang == ClangVersion::default() { String::new() } else { format!(" for --clang-version={clang}") }
}

/// What `tool --version` says, or `None` if it does not run.
pub fn major_version(tool: &Path) -> Option<u32> {
    let output = Command::new(tool).arg("--version").output().ok()?;
    let text = String::from_utf8_lossy(&output.stdout);
    text.split_once("version ")?.1.split('.').next()?.parse().ok()
}
