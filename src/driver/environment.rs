//! Completes a command line with what lies outside it: response files and environment variables.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use super::system::failure::Result;
use super::{precompiled, response_files};
use crate::command_line::{self, Invocation};

pub fn invocation(words: Vec<OsString>) -> Result<Invocation> {
    let mut invocation = command_line::parse(&command_line::split(response_files::expand(words)?)?)?;
    precompiled::skip_its_includes(&mut invocation)?;
    let preprocess = &mut invocation.options.preprocess;
    preprocess.include_folders.extend(folders("CPATH"));
    preprocess.system_folders.extend(folders("C_INCLUDE_PATH"));
    if let Ok(seconds) = env::var("SOURCE_DATE_EPOCH") {
        let seconds: u32 = seconds.parse().map_err(|_| "SOURCE_DATE_EPOCH is not a number of seconds")?;
        preprocess.timestamp = Some(seconds.into());
    }
    Ok(invocation)
}

/// An empty element of the list is the current folder, but an empty list has no elements.
fn folders(variable: &str) -> Vec<PathBuf> {
    let Some(list) = env::var_os(variable).filter(|list| !list.is_empty()) else { return Vec::new() };
    env::split_paths(&list).map(|folder| if folder.as_os_str().is_empty() { ".".into() } else { folder }).collect()
}
