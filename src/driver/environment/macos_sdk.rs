//! Finds the SDK of macOS, and the version of macOS to compile for, where the command line leaves them open.
//!
//! | | First | Then | Last |
//! |---|---|---|---|
//! | The SDK | `-isysroot` | `SDKROOT` | what `xcrun` says |
//! | The version | the triple, or `-mmacos-version-min=` | `MACOSX_DEPLOYMENT_TARGET` | the SDK's, or this Mac's if older |

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::command_line::Invocation;
use crate::driver::system::failure::Result;
use crate::target::{System, parse_version};

/// The flags that say what was found.
pub fn flags(invocation: &Invocation) -> Result<Vec<OsString>> {
    let mut flags = Vec::new();
    if invocation.options.target.system != System::MacOs {
        return Ok(flags);
    }
    let given = invocation.options.preprocess.sysroot.clone();
    let sdk = given.clone().or_else(find);
    if let (None, Some(sdk)) = (given, &sdk) {
        flags.extend(["-isysroot".into(), sdk.into()]);
    }
    if !invocation.machine.names_macos_version() {
        let wanted = env::var("MACOSX_DEPLOYMENT_TARGET").ok().filter(|version| !version.is_empty());
        let version = wanted.or_else(|| runnable_version(sdk.as_deref()?));
        flags.extend(version.map(|version| format!("-mmacos-version-min={version}").into()));
    }
    Ok(flags)
}

/// The numbers of the SDK's version, which the IR records.
pub fn version(invocation: &Invocation) -> Option<Vec<u32>> {
    let sdk =
        invocation.options.preprocess.sysroot.as_ref().filter(|_| invocation.options.target.system == System::MacOs)?;
    stated_version(sdk)?.split('.').map(|number| number.parse().ok()).collect()
}

fn find() -> Option<PathBuf> {
    let named = env::var_os("SDKROOT").map(PathBuf::from);
    let is_usable = |folder: &PathBuf| folder.is_absolute() && folder.is_dir() && folder.parent().is_some();
    named
        .filter(is_usable)
        .or_else(|| ask("xcrun", &["--sdk", "macosx", "--show-sdk-path"]).map(PathBuf::from).filter(is_usable))
}

fn runnable_version(sdk: &Path) -> Option<String> {
    let in_name = || Some(sdk.file_name()?.to_str()?.strip_prefix("MacOSX")?.strip_suffix(".sdk")?.to_owned());
    let of_sdk = stated_version(sdk).or_else(in_name).filter(|version| parse_version(version) >= Some([10, 0, 0]))?;
    let of_host = ask("sw_vers", &["-productVersion"]).filter(|version| parse_version(version).is_some());
    of_host.into_iter().chain([of_sdk]).min_by_key(|version| parse_version(version))
}

fn stated_version(sdk: &Path) -> Option<String> {
    let settings: serde_json::Value = serde_json::from_slice(&fs::read(sdk.join("SDKSettings.json")).ok()?).ok()?;
    Some(settings["Version"].as_str()?.to_owned())
}

/// What one of Apple's tools prints, if it is installed and succeeds.
fn ask(tool: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(tool).args(arguments).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
}
