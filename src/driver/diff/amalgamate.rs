//! Makes one file of a program and the headers that stand beside it, so that it can be moved and shrunk as a whole.

use std::fs;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;

use super::jobs::BYTE_ORDER_MARK;
use crate::driver::system::failure::Result;
use crate::driver::system::files;
use crate::driver::system::output::folder_of;

/// Headers that include each other are copied again and again, so past this size they are left as they are.
const SIZE_LIMIT: usize = 16 << 20;

/// The file's text, with each `#include "header"` replaced by that header if it is found from the including file.
pub fn with_headers(path: &Path) -> Result<Vec<u8>> {
    with_chosen_headers(path, |_| true)
}

/// The same, for the headers whose names are chosen.
pub fn with_chosen_headers(path: &Path, is_chosen: fn(&str) -> bool) -> Result<Vec<u8>> {
    let mut amalgam = Amalgam { is_chosen, text: Vec::new(), open: Vec::new(), once: Vec::new() };
    amalgam.add(path)?;
    Ok(amalgam.text)
}

struct Amalgam {
    is_chosen: fn(&str) -> bool,
    text: Vec<u8>,
    /// The files that are being copied, and those that had `#pragma once`.
    open: Vec<PathBuf>,
    once: Vec<PathBuf>,
}

impl Amalgam {
    fn add(&mut self, path: &Path) -> Result {
        let identity = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if self.open.contains(&identity) || self.once.contains(&identity) {
            return Ok(());
        }
        self.open.push(identity.clone());
        let source = files::read(path)?;
        for line in source.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&source).lines() {
            if let Some(header) = self.header_named_by(line, folder_of(path)) {
                self.add(&header)?;
            } else if directive(line, "pragma") == Some("once") {
                self.once.push(identity.clone());
            } else {
                self.text.extend_from_slice(line);
                self.text.push(b'\n');
            }
        }
        self.open.pop();
        Ok(())
    }

    fn header_named_by(&self, line: &[u8], folder: &Path) -> Option<PathBuf> {
        let (name, _) = directive(line, "include")?.strip_prefix('"')?.split_once('"')?;
        let header = folder.join(name);
        ((self.is_chosen)(name) && self.text.len() < SIZE_LIMIT && header.is_file()).then_some(header)
    }
}

/// What follows the name, if the line is that directive.
pub fn directive<'a>(line: &'a [u8], name: &str) -> Option<&'a str> {
    let rest = line.trim_ascii_start().strip_prefix(b"#")?.trim_ascii_start().strip_prefix(name.as_bytes())?;
    rest.trim_ascii().to_str().ok()
}
