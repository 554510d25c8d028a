//! Writes the output of `-E` and `-dM`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use smallvec::SmallVec;

use super::lexer::scan::{LexicalRules, scan};
use super::macros::Macros;
use super::macros::substitute::quote;
use super::{Preprocessed, Token, TokenFlags, TokenKind};
use crate::source::{FileName, Location, Span, Symbol};
use crate::support::short::Short;
use crate::support::table::SideTable;

/// A gap of up to this many lines is filled with empty lines, and a longer one gets a line marker.
const LONGEST_FILLED_GAP: u32 = 8;
const BUFFER_SIZE: usize = 1 << 16;

/// What the text needs to know besides the tokens.
#[derive(Debug)]
pub(super) struct TextRecord {
    pub events: Vec<Event>,
    /// For `-C`.
    pub comments: Vec<Span>,
    pub macros: Macros,
    pub rules: LexicalRules,
}

/// Something that happened before the token at `token_index`.
#[derive(Debug)]
pub(super) struct Event {
    pub token_index: usize,
    pub location: Location,
    pub kind: EventKind,
}

#[derive(Debug)]
pub(super) enum EventKind {
    EnterFile,
    ResumeFile,
    Renumber,
    /// A `#pragma` or `#ident` line for the compiler proper.
    Directive(Vec<u8>),
    /// A `#define` or `#undef` line for `-dD`.
    Definition(Vec<u8>),
}

impl Preprocessed {
    /// Writes the text of `-E`; without `line_markers`, that of `-E -P`.
    pub fn write_text(&self, out: &mut dyn Write, line_markers: bool) -> io::Result<()> {
        let text = Vec::with_capacity(BUFFER_SIZE + 4096);
        let mut printer = Printer {
            unit: self,
            line_markers,
            text,
            file_name: None,
            line: 1,
            previous: None,
            spellings: SideTable::default(),
            comments: self.record.comments.iter().map(|comment| (comment.start.to_bits(), *comment)).collect(),
            open_files: Vec::new(),
        };
        if let Some((_, main)) = self.sources.files().next() {
            printer.mark(main.start, "");
            printer.open_files.push(main.start);
        }
        let mut events = self.record.events.iter().peekable();
        for (index, &token) in self.tokens.iter().enumerate() {
            while let Some(event) = events.next_if(|event| event.token_index <= index) {
                printer.event(event);
            }
            printer.comments_before(token.location);
            match token.kind {
                TokenKind::End => printer.leave_file(),
                TokenKind::Embed => printer.embedded_bytes(token),
                _ => printer.token(token),
            }
            if printer.text.len() >= BUFFER_SIZE {
                out.write_all(&printer.text)?;
                printer.text.clear();
            }
        }
        out.write_all(&printer.text)
    }

    /// Writes the macros that are defined at the end, sorted by name, for `-dM`.
    pub fn write_macros(&self, out: &mut dyn Write) -> io::Result<()> {
        let macros = &self.record.macros;
        let mut definitions: Vec<_> = macros.in_force().collect();
        definitions.sort_by_key(|definition| self.interner.bytes(definition.name));
        for definition in definitions {
            out.write_all(&macros.definition_line(definition, &self.interner))?;
            out.write_all(b"\n")?;
        }
        Ok(())
    }
}

struct Printer<'a> {
    unit: &'a Preprocessed,
    line_markers: bool,
    text: Vec<u8>,
    /// The place in the source that the current line of output stands for.
    file_name: Option<&'a FileName>,
    line: u32,
    /// The last token, if it is on the current line.
    previous: Option<Token>,
    /// A cache of the spellings that are short and on one line, which are quicker to copy from here.
    spellings: SideTable<Symbol, Short<16>>,
    /// Those that are still to be written, by where they start.
    comments: BTreeMap<u32, Span>,
    /// The start of the main file, and of each file that is being included.
    open_files: Vec<Location>,
}

impl Printer<'_> {
    fn token(&mut self, token: Token) {
        match self.previous {
            Some(previous) if !token.flags.contains(TokenFlags::LINE_START) => {
                let were_adjacent = previous.span().end == token.location && !previous.location.is_from_macro();
                let needs_space = || {
                    !were_adjacent && self.would_join(previous, token) && !self.are_spelled_together(previous, token)
                };
                if token.flags.contains(TokenFlags::SPACE_BEFORE) || needs_space() {
                    self.text.push(b' ');
                }
            }
            _ => {
                let column = self.move_to(token.location);
                // A `#` that a macro made must not look like a directive when the text is read again.
                let is_made_hash = token.kind == TokenKind::Hash && token.location.is_from_macro();
                self.text.resize(self.text.len() + (column as usize - 1).max(is_made_hash.into()), b' ');
            }
        }
        match self.spellings.get(token.symbol) {
            Some(short) => short.append_to(&mut self.text),
            None => self.spell(token),
        }
        self.previous = Some(token);
    }

    /// A comma comes before the token and another after it, so nothing can join with these numbers.
    fn embedded_bytes(&mut self, token: Token) {
        for &byte in self.unit.interner.bytes(token.symbol) {
            self.text.extend_from_slice(itoa::Buffer::new().format(byte).as_bytes());
            self.text.push(b',');
        }
        self.text.pop();
    }

    fn spell(&mut self, token: Token) {
        let spelling = self.unit.interner.bytes(token.symbol);
        self.text.extend_from_slice(spelling);
        // Only a raw string can hold a line break.
        if token.kind == TokenKind::String && spelling[0] != b'"' {
            self.line = self.line.wrapping_add(memchr::memchr_iter(b'\n', spelling).count() as u32);
        } else {
            *self.spellings.slot(token.symbol) = Short::new(spelling);
        }
    }

    /// Whether the two would be read as something else if nothing stood between them.
    fn would_join(&self, left: Token, right: Token) -> bool {
        use TokenKind::*;
        let is_separator = |kind| matches!(kind, LeftParen | RightParen | Comma | Semicolon | LeftBrace | RightBracket);
        if is_separator(left.kind) || matches!(right.kind, LeftParen | RightParen | Comma | Semicolon) {
            return false;
        }
        let [left_text, right_text] = [left, right].map(|token| self.unit.interner.bytes(token.symbol));
        let mut joined = SmallVec::<[u8; 64]>::from_slice(left_text);
        joined.extend_from_slice(right_text);
        matches!((left.kind, right_text), (Dot, [b'.', ..]) | (Slash, [b'/' | b'*', ..]))
            || scan(&joined, self.unit.record.rules).1 != left_text.len()
    }

    /// In a macro's body too they were read as two tokens. Linker scripts have such names as `.data..percpu`.
    fn are_spelled_together(&self, left: Token, right: Token) -> bool {
        let [start, next] = [left, right].map(|token| self.unit.sources.spelling_location(token.location));
        let is_written =
            self.unit.sources.text(Span { start, end: next }) == Some(self.unit.interner.bytes(left.symbol));
        is_written && (left.kind, right.kind) == (TokenKind::Dot, TokenKind::Dot)
    }

    fn event(&mut self, event: &Event) {
        match &event.kind {
            EventKind::EnterFile => {
                let sources = &self.unit.sources;
                if let Some((file, _)) = sources.file_and_offset(event.location) {
                    self.comments_before(sources.file(file).included_from);
                }
                self.open_files.push(event.location);
                self.mark(event.location, " 1");
            }
            EventKind::ResumeFile => {
                self.leave_file();
                self.mark(event.location, " 2");
            }
            EventKind::Renumber => self.mark(event.location, ""),
            EventKind::Directive(line) | EventKind::Definition(line) => {
                self.comments_before(event.location);
                self.move_to(event.location);
                self.text.extend_from_slice(line);
                self.new_line();
            }
        }
    }

    fn leave_file(&mut self) {
        if let Some((file, _)) = self.open_files.pop().and_then(|start| self.unit.sources.file_and_offset(start)) {
            let file = self.unit.sources.file(file);
            self.comments_before(file.start.advanced(file.text.bytes().len() as u32));
        }
        self.end_line();
    }

    /// Writes the comments that come before `location` in its file.
    #[inline]
    fn comments_before(&mut self, location: Location) {
        if self.comments.is_empty() {
            return;
        }
        let location = self.unit.sources.expansion_location(location);
        let Some((_, offset)) = self.unit.sources.file_and_offset(location) else { return };
        while let Some((&start, &comment)) =
            self.comments.range(location.back(offset).to_bits()..location.to_bits()).next()
        {
            self.comments.remove(&start);
            self.comment(comment);
        }
    }

    fn comment(&mut self, comment: Span) {
        let sources = &self.unit.sources;
        let (Some(text), Some(position)) = (sources.text(comment), sources.presumed_position(comment.start)) else {
            return;
        };
        let spaces =
            if self.previous.is_some() && position.line == self.line { 1 } else { self.move_to(comment.start) - 1 };
        self.text.resize(self.text.len() + spaces as usize, b' ');
        self.text.extend_from_slice(text);
        self.line = self.line.wrapping_add(memchr::memchr_iter(b'\n', text).count() as u32);
        // Like a semicolon, a comment joins with nothing.
        self.previous = Some(Token::fixed(TokenKind::Semicolon, Location::NONE));
        if !text.starts_with(b"/*") {
            self.end_line();
        }
    }

    /// Begins the line of output that stands for `location`, and returns its column.
    fn move_to(&mut self, location: Location) -> u32 {
        self.end_line();
        let Some(position) = self.unit.sources.presumed_position(location) else { return 1 };
        let gap = position.line.wrapping_sub(self.line);
        if self.line_markers
            && gap <= LONGEST_FILLED_GAP
            && self.file_name.is_some_and(|name| std::ptr::eq(name, position.file_name))
        {
            for _ in 0..gap {
                self.new_line();
            }
        } else {
            self.mark(location, "");
        }
        position.column
    }

    /// Writes a line marker for `location`.
    fn mark(&mut self, location: Location, flag: &str) {
        self.end_line();
        let sources = &self.unit.sources;
        let Some(position) = sources.presumed_position(location) else { return };
        self.file_name = Some(position.file_name);
        self.line = position.line;
        if !self.line_markers {
            return;
        }
        let system_flag = if sources.is_in_system_header(location) { " 3" } else { "" };
        self.text.extend_from_slice(b"# ");
        self.text.extend_from_slice(itoa::Buffer::new().format(position.line).as_bytes());
        self.text.push(b' ');
        self.text.extend(quote(position.file_name.as_bytes()));
        self.text.extend_from_slice(flag.as_bytes());
        self.text.extend_from_slice(system_flag.as_bytes());
        self.text.push(b'\n');
    }

    fn end_line(&mut self) {
        if self.previous.take().is_some() {
            self.new_line();
        }
    }

    fn new_line(&mut self) {
        self.text.push(b'\n');
        self.line = self.line.wrapping_add(1);
    }
}
