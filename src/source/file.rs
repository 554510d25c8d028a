//! One file's bytes, its lines, and the `#line` directives that renumber them.

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use encoding_rs_io::DecodeReaderBytesBuilder;
use md5::{Digest, Md5};

use super::lines::Lines;
use super::sorted_list::SortedList;
use super::{FileName, Location};
use crate::support::table::define_id;

define_id! {
    /// One inclusion of a file. A header that is read twice has two ids.
    pub struct FileId;
}

/// The contents of a file, shared by all of its inclusions.
#[derive(Debug)]
pub struct FileText {
    bytes: Cow<'static, [u8]>,
    /// Worked out on first use: most files are never asked for a line number.
    lines: OnceLock<Lines>,
    checksum: OnceLock<u128>,
    saved_length: usize,
}

impl FileText {
    pub fn new(bytes: impl Into<Cow<'static, [u8]>>) -> FileText {
        let bytes = bytes.into();
        FileText { saved_length: bytes.len(), bytes, lines: OnceLock::new(), checksum: OnceLock::new() }
    }

    /// Takes a file as an editor saved it. A byte order mark is honoured, and other bytes are kept as they are.
    pub fn decode(saved: Vec<u8>) -> io::Result<FileText> {
        if saved.first().is_none_or(u8::is_ascii) {
            return Ok(FileText::new(saved));
        }
        let mut bytes = Vec::new();
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(&*saved).read_to_end(&mut bytes)?;
        Ok(if bytes == saved { FileText::new(saved) } else { FileText::new(saved).rewritten(bytes) })
    }

    /// The same file with other bytes. Its checksum and its saved length stay those of the file as it was saved.
    pub fn rewritten(&self, bytes: Vec<u8>) -> FileText {
        FileText { checksum: self.checksum().into(), saved_length: self.saved_length, ..FileText::new(bytes) }
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn saved_length(&self) -> u64 {
        self.saved_length as u64
    }

    /// The MD5 digest, by which a debugger can tell that the file has changed.
    pub fn checksum(&self) -> u128 {
        *self.checksum.get_or_init(|| u128::from_be_bytes(Md5::digest(self.bytes()).into()))
    }

    /// The line and the byte column of `offset`, both counted from 1.
    #[inline]
    pub fn line_and_column(&self, offset: u32) -> (u32, u32) {
        let (line, start) = self.lines.get_or_init(|| Lines::of(&self.bytes)).line_at(&self.bytes, offset);
        (line, offset - start + 1)
    }

    /// The offsets of the line that holds `offset`, without its line break.
    pub fn line_around(&self, offset: u32) -> Range<usize> {
        let start = (offset + 1 - self.line_and_column(offset).1) as usize;
        let rest = &self.bytes[start..];
        start..start + memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())
    }
}

/// One inclusion of a file.
#[derive(Debug)]
pub struct SourceFile {
    /// The path as it was found, which is what `__FILE__` and diagnostics show.
    pub name: Arc<FileName>,
    pub text: Arc<FileText>,
    /// The location of the first byte.
    pub start: Location,
    /// The `#include` that brought this file in; nowhere for the main file.
    pub included_from: Location,
    pub is_system_header: bool,
    pub(super) line_directives: OnceLock<Box<SortedList<LineDirective>>>,
}

/// From `offset` on, a file claims another name and other line numbers.
#[derive(Clone, Debug)]
pub struct LineDirective {
    /// Where the first renumbered line begins.
    pub offset: u32,
    /// The number that this line gets.
    pub line: u32,
    pub name: Arc<FileName>,
    pub is_system_header: bool,
    /// Whether line markers say that this text came from a header.
    pub is_included: bool,
}

impl SourceFile {
    /// The directive in force at `offset`.
    pub fn line_directive_at(&self, offset: u32) -> Option<&LineDirective> {
        Some(self.line_directives.get()?.last_before(|directive| directive.offset <= offset)?.1)
    }
}
