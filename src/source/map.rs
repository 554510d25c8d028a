//! Decodes a [`Location`] into a file, a line and the macro expansions that led there.
//!
//! Every inclusion of a file and every expansion of a macro owns a range of locations. A token that came out of a
//! macro has three places, as in clang: where its characters are written (*spelling*), the outermost macro call
//! (*expansion*), and the one a reader would point at (*file*): the spelling of an argument, or else the call.

use std::fmt;
use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};

use super::sorted_list::SortedList;
use super::{FileId, FileName, FileText, LineDirective, Location, SourceFile, Span, Symbol};
use crate::support::table::Id;

/// All the files and macro expansions of one translation unit, which give a [`Span`] its meaning.
// Other threads may read it while one adds to it.
#[derive(Debug, Default)]
pub struct SourceMap {
    files: SortedList<SourceFile>,
    expansions: SortedList<ExpansionRun>,
    file_space_used: AtomicU32,
}

/// Expansions that were added together, and the first and last location that they own.
#[derive(Debug)]
struct ExpansionRun {
    start: Location,
    end: Location,
    expansions: Box<[Expansion]>,
}

/// A copy of some tokens, made while expanding a macro.
#[derive(Clone, Copy, Debug)]
pub struct Expansion {
    pub(super) start: Location,
    /// Where the first copied token was before.
    pub original: Location,
    /// What the copy replaces: the macro call, or the parameter in the macro's body.
    pub site: Span,
    pub kind: ExpansionKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExpansionKind {
    /// The body of the named macro.
    Body(Symbol),
    Argument,
}

/// A place as people name it, after any `#line`. It displays as `file:line:column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<'a> {
    pub(crate) file: FileId,
    /// The path by which the file was found.
    pub file_name: &'a FileName,
    /// Counted from 1.
    pub line: u32,
    /// Counted from 1, in bytes.
    pub column: u32,
}

impl fmt::Display for Position<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}:{}", self.file_name, self.line, self.column)
    }
}

impl SourceMap {
    /// Where `span` starts, as a diagnostic shows it. Text from a macro's body is at the call of the macro, and text from
    /// an argument is where that is written.
    pub fn position(&self, span: Span) -> Option<Position<'_>> {
        self.presumed_position(self.file_location(span.start))
    }

    /// The bytes of the file that `span` covers, by the same rule.
    pub fn text(&self, span: Span) -> Option<&[u8]> {
        let (file, range) = self.file_range(span)?;
        Some(&self.file(file).text.bytes()[range])
    }

    /// Gives locations to one inclusion of a file. Fails when the locations have run out.
    pub(crate) fn add_file(
        &self,
        name: Arc<FileName>,
        text: Arc<FileText>,
        included_from: Location,
        is_system_header: bool,
    ) -> Option<FileId> {
        let claimed = claim(self.file_space_used.load(Ordering::Relaxed), text.bytes().len().try_into().ok()?)?;
        self.file_space_used.store(claimed.end, Ordering::Relaxed);
        let start = Location(claimed.start);
        let file = SourceFile { name, text, start, included_from, is_system_header, line_directives: OnceLock::new() };
        Some(FileId::from_index(self.files.items.push(file)))
    }

    /// `end` is the last location of the last expansion.
    pub(super) fn add_expansions(&self, expansions: &[Expansion], end: Location) {
        if let Some(first) = expansions.first() {
            self.expansions.items.push(ExpansionRun { start: first.start, end, expansions: expansions.into() });
        }
    }

    pub(crate) fn add_line_directive(&self, file: FileId, directive: LineDirective) {
        self.file(file).line_directives.get_or_init(Box::default).items.push(directive);
    }

    /// The file that was given to the compiler.
    pub(crate) fn main_file(&self) -> FileId {
        FileId::from_index(0)
    }

    pub(crate) fn file(&self, file: FileId) -> &SourceFile {
        &self.files.items[file.index()]
    }

    /// Every inclusion, in the order in which they began.
    pub(crate) fn files(&self) -> impl Iterator<Item = (FileId, &SourceFile)> {
        self.files.items.iter().enumerate().map(|(index, file)| (FileId::from_index(index), file))
    }

    /// The position that `__LINE__` and debug information use: that of the outermost macro call, after `#line`.
    pub(crate) fn presumed_position(&self, location: Location) -> Option<Position<'_>> {
        let (id, offset) = self.file_and_offset(location)?;
        let file = self.file(id);
        let (line, column) = file.text.line_and_column(offset);
        let Some(directive) = file.line_directive_at(offset) else {
            return Some(Position { file: id, file_name: &file.name, line, column });
        };
        let line = directive.line.wrapping_add(line - file.text.line_and_column(directive.offset).0);
        Some(Position { file: id, file_name: &directive.name, line, column })
    }

    /// The file and byte offset of `location`, or of the outermost macro call that produced it.
    pub(crate) fn file_and_offset(&self, location: Location) -> Option<(FileId, u32)> {
        let location = self.expansion_location(location);
        let (index, file) = self.files.last_before(|file| file.start.0 <= location.0)?;
        Some((FileId::from_index(index), location.distance_from(file.start).min(file.text.bytes().len() as u32)))
    }

    /// Whether `location`, or the outermost macro call that produced it, is in a system header.
    pub(crate) fn is_in_system_header(&self, location: Location) -> bool {
        self.file_and_offset(location).is_some_and(|(file, offset)| {
            let file = self.file(file);
            file.line_directive_at(offset).map_or(file.is_system_header, |directive| directive.is_system_header)
        })
    }

    /// Whether the token here was written in the body of a macro that a system header defines.
    pub(crate) fn is_in_system_macro(&self, location: Location) -> bool {
        location.is_from_macro() && self.is_in_system_header(self.spelling_location(location))
    }

    pub(crate) fn is_in_main_file(&self, location: Location) -> bool {
        self.file_and_offset(location).is_some_and(|(file, offset)| {
            file == self.main_file()
                && self.file(file).line_directive_at(offset).is_none_or(|directive| !directive.is_included)
        })
    }

    /// The innermost expansion that produced `location`, and where the token was before it.
    pub(crate) fn expansion_of(&self, location: Location) -> Option<(&Expansion, Location)> {
        if !location.is_from_macro() {
            return None;
        }
        let (_, run) = self.expansions.last_before(|run| run.start.0 <= location.0)?;
        let expansion = &run.expansions[run.expansions.partition_point(|it| it.start.0 <= location.0) - 1];
        Some((expansion, expansion.original.advanced(location.distance_from(expansion.start))))
    }

    pub(super) fn last_macro_location(&self) -> Option<Location> {
        self.expansions.items.iter().next_back().map(|run| run.end)
    }

    /// The name in the outermost macro call that produced `location`.
    pub(crate) fn expansion_location(&self, mut location: Location) -> Location {
        while let Some((expansion, _)) = self.expansion_of(location) {
            location = expansion.site.start;
        }
        location
    }

    /// The end of the outermost macro call that produced `location`.
    pub(crate) fn expansion_end(&self, mut location: Location) -> Location {
        while let Some((expansion, _)) = self.expansion_of(location) {
            location = expansion.site.end;
        }
        location
    }

    /// Where the characters of the token at `location` are written.
    pub(crate) fn spelling_location(&self, mut location: Location) -> Location {
        while let Some((_, original)) = self.expansion_of(location) {
            location = original;
        }
        location
    }

    /// Where a reader of the file would point for `location`: at a macro's argument, or else at the call.
    pub(crate) fn file_location(&self, location: Location) -> Location {
        self.leave_macros(location, |site| site.start)
    }

    /// The bytes of one file that a reader would mark for `span`. A range that is empty marks a single point.
    pub(crate) fn file_range(&self, span: Span) -> Option<(FileId, Range<usize>)> {
        let (file, start) = self.file_and_offset(self.file_location(span.start))?;
        let end = match self.file_and_offset(self.leave_macros(span.end, |site| site.end)) {
            Some((end_file, end)) if end_file == file && span.end != span.start => end.max(start),
            _ => start,
        };
        Some((file, start as usize..end as usize))
    }

    /// The macros whose bodies produced `location`, innermost first, each with the place in its definition.
    pub(crate) fn macro_backtrace(&self, mut location: Location) -> Vec<(Symbol, Location)> {
        let mut frames = Vec::new();
        while let Some((expansion, original)) = self.expansion_of(location) {
            location = match expansion.kind {
                ExpansionKind::Argument => original,
                ExpansionKind::Body(name) => {
                    frames.push((name, self.spelling_location(original)));
                    expansion.site.start
                }
            };
        }
        frames
    }

    /// The `#include` lines that led to `location`, innermost first.
    pub(crate) fn include_chain(&self, location: Location) -> impl Iterator<Item = Location> {
        let includer = |&location: &Location| {
            let (file, _) = self.file_and_offset(location)?;
            Some(self.file(file).included_from).filter(|includer| !includer.is_none())
        };
        std::iter::successors(includer(&location), includer)
    }

    /// A key by which locations sort in the order that the compiler reads them.
    pub(crate) fn reading_order(&self, location: Location) -> Vec<u32> {
        let location = self.file_location(location);
        let mut key: Vec<u32> = std::iter::once(location).chain(self.include_chain(location)).map(|at| at.0).collect();
        key.reverse();
        key
    }

    fn leave_macros(&self, mut location: Location, side: impl Fn(Span) -> Location) -> Location {
        while let Some((expansion, original)) = self.expansion_of(location) {
            location = if expansion.kind == ExpansionKind::Argument { original } else { side(expansion.site) };
        }
        location
    }
}

/// Takes the `length` locations after those `used` in one half of the space, and one more so that the end of a span is
/// never the start of the next range.
#[inline]
pub(super) fn claim(used: u32, length: u32) -> Option<Range<u32>> {
    let start = used + 1;
    let end = start.checked_add(length)?;
    (end < Location::FIRST_IN_MACRO - 1).then_some(start..end)
}
