//! Completes a command line with what lies outside it: files of flags, environment variables and the installed system.

mod macos_sdk;

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::system::failure::Result;
use super::system::llvm;
use super::{precompiled, response_files};
use crate::command_line::{self, Invocation, Query};
use crate::version::ClangVersion;

/// Gives `--clang-version=` its default.
const VERSION_VARIABLE: &str = "MINICC_CLANG_VERSION";

pub fn invocation(words: Vec<OsString>) -> Result<Invocation> {
    let mut arguments = command_line::split(response_files::expand(words)?)?;
    let mut invocation = command_line::parse(&arguments)?;
    // What is found outside goes before the command line, which so has the last word.
    for find_flags in [configured_flags, version_flags, host_flags, macos_sdk::flags] {
        let flags = find_flags(&invocation)?;
        if !flags.is_empty() {
            arguments.splice(..0, command_line::split(flags)?);
            invocation = command_line::parse(&arguments)?;
        }
    }
    invocation.options.target.sdk_version = macos_sdk::version(&invocation);
    precompiled::skip_its_includes(&mut invocation)?;
    let preprocess = &mut invocation.options.preprocess;
    preprocess.tool_folders = [folders(llvm::FOLDER_VARIABLE), folders("PATH")].concat();
    preprocess.include_folders.extend(folders("CPATH"));
    preprocess.system_folders.extend(folders("C_INCLUDE_PATH"));
    if let Ok(seconds) = env::var("SOURCE_DATE_EPOCH") {
        let seconds: u32 = seconds.parse().map_err(|_| "SOURCE_DATE_EPOCH is not a number of seconds")?;
        preprocess.timestamp = Some(seconds.into());
    }
    Ok(invocation)
}

fn configured_flags(invocation: &Invocation) -> Result<Vec<OsString>> {
    let mut flags = Vec::new();
    for file in &invocation.configuration_files {
        flags.extend(response_files::configuration(file)?);
    }
    Ok(flags)
}

fn version_flags(invocation: &Invocation) -> Result<Vec<OsString>> {
    let value = env::var_os(VERSION_VARIABLE).filter(|value| !value.is_empty() && invocation.machine.clang.is_none());
    let Some(value) = value else { return Ok(Vec::new()) };
    let value = value.to_string_lossy();
    let version: ClangVersion =
        value.parse().map_err(|reason| format!("invalid value '{value}' in {VERSION_VARIABLE}: {reason}"))?;
    Ok(vec![format!("--clang-version={version}").into()])
}

/// Names the target, where the host is not the usual one of its kind.
fn host_flags(invocation: &Invocation) -> Result<Vec<OsString>> {
    use env::consts::{ARCH, OS};
    let needs_target = !matches!(invocation.query, Some(Query::Help | Query::AllFlags));
    if invocation.machine.triple.is_some() || !needs_target {
        return Ok(Vec::new());
    }
    if !invocation.options.target.is_host() {
        return Err(format!("minicc cannot compile for this machine ({ARCH}, {OS}); name another with --target").into());
    }
    // A minicc that is linked with musl may also run on a system that has glibc.
    let is_alpine = cfg!(target_env = "musl") && Path::new("/etc/alpine-release").exists();
    Ok(is_alpine.then(|| format!("--target={ARCH}-alpine-linux-musl").into()).into_iter().collect())
}

/// An empty element of the list is the current folder, but an empty list has no elements.
fn folders(variable: &str) -> Vec<PathBuf> {
    let Some(list) = env::var_os(variable).filter(|list| !list.is_empty()) else { return Vec::new() };
    env::split_paths(&list).map(|folder| if folder.as_os_str().is_empty() { ".".into() } else { folder }).collect()
}
