//! The source files that the page shows, and places in them as its scripts count: in UTF-16 code units.

use indexmap::IndexMap;
use serde::Serialize;

use crate::explain::excerpt::Excerpt;
use crate::source::{FileId, SourceMap, Span};

/// A file's number, a start and an end.
pub type Place = [usize; 3];

pub struct Files<'a> {
    sources: &'a SourceMap,
    /// By name, since a header that is included twice has two ids.
    files: IndexMap<&'a str, File<'a>>,
}

#[derive(Serialize)]
pub struct File<'a> {
    name: &'a str,
    text: String,
    /// The offset in bytes and in code units after each character that is not ASCII.
    #[serde(skip)]
    landmarks: Vec<(usize, usize)>,
}

impl<'a> Files<'a> {
    /// The main file is the first.
    pub fn new(sources: &'a SourceMap) -> Files<'a> {
        let mut files = Files { sources, files: IndexMap::new() };
        files.number(sources.main_file());
        files
    }

    pub fn place_of(&mut self, span: Span) -> Option<Place> {
        Some(self.place(Excerpt::of(self.sources, span)?))
    }

    pub(super) fn place(&mut self, excerpt: Excerpt) -> Place {
        let number = self.number(excerpt.file);
        [number, self.files[number].code_units_before(excerpt.start), self.files[number].code_units_before(excerpt.end)]
    }

    pub(super) fn into_list(self) -> Vec<File<'a>> {
        self.files.into_values().collect()
    }

    fn number(&mut self, id: FileId) -> usize {
        let file = self.sources.file(id);
        let entry = self.files.entry(&file.name);
        let number = entry.index();
        entry.or_insert_with(|| File::new(&file.name, file.text.bytes()));
        number
    }
}

impl<'a> File<'a> {
    fn new(name: &'a str, bytes: &[u8]) -> File<'a> {
        let mut landmarks = Vec::new();
        let mut offset = 0;
        let mut units = 0;
        for chunk in bytes.utf8_chunks() {
            for character in chunk.valid().chars() {
                offset += character.len_utf8();
                units += character.len_utf16();
                if !character.is_ascii() {
                    landmarks.push((offset, units));
                }
            }
            if !chunk.invalid().is_empty() {
                offset += chunk.invalid().len();
                units += char::REPLACEMENT_CHARACTER.len_utf16();
                landmarks.push((offset, units));
            }
        }
        File { name, text: String::from_utf8_lossy(bytes).into_owned(), landmarks }
    }

    fn code_units_before(&self, offset: usize) -> usize {
        let passed = &self.landmarks[..self.landmarks.partition_point(|&(bytes, _)| bytes <= offset)];
        passed.last().map_or(offset, |&(bytes, units)| units + offset - bytes)
    }
}
