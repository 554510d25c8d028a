//! Names source files: a path split from the compilation folder, rewritten by `-fdebug-prefix-map`, and a checksum.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::DebugInfo;
use super::node::Description;
use crate::ir::{Field, Metadata, NodeId, NodeKind, StringId};
use crate::lower::input::source_name;
use crate::options::CodeOptions;
use crate::source::{FileId, FileName, FileText, Location, Position, path_from_bytes};
use crate::version::Difference;

/// How many bytes are searched for the end of a line.
const LOOKAHEAD: usize = 256;

#[derive(Default)]
pub(super) struct Files<'a> {
    /// The compilation folder, rewritten already.
    folder: Vec<u8>,
    /// By name, and by whether that is the file's own and not one from `#line`, whose text has not been seen.
    nodes: FxHashMap<(&'a [u8], bool), NodeId>,
    /// Most questions are about the same line as the one before, and nearly all about the same file.
    latest_line: Option<Line>,
    latest: Option<(&'a FileName, NodeId)>,
    placeless: Option<NodeId>,
    /// It gets its text last, so that another thread can work that out meanwhile.
    main_checksum: Option<StringId>,
}

/// A place in the source. What the compiler declares by itself is in the main file, at line 0.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub file: NodeId,
    pub line: u32,
    pub column: u16,
}

/// A line of a file, from its start to its line break or to some place before that.
#[derive(Clone, Copy)]
struct Line {
    start: Location,
    length: u32,
    file: NodeId,
    number: u32,
}

impl Line {
    /// How many bytes of the line come before `location`, if it is in the line.
    fn offset_of(self, location: Location) -> Option<u32> {
        let offset = location.to_bits().wrapping_sub(self.start.to_bits());
        (offset < self.length).then_some(offset)
    }
}

impl Files<'_> {
    pub fn new(options: &CodeOptions) -> Self {
        let folder = options.compilation_folder.as_deref().unwrap_or(Path::new(".")).as_os_str().as_encoded_bytes();
        Files { folder: rewritten(options, folder), ..Files::default() }
    }
}

impl<'a> DebugInfo<'_, 'a> {
    #[inline]
    pub(super) fn place_of(&mut self, location: Location) -> Place {
        let location = if self.input.target.clang.has(Difference::MacroArgumentLocations) {
            self.input.sources.file_location(location)
        } else {
            self.input.sources.expansion_location(location)
        };
        if self.state.files.latest_line.is_none_or(|line| line.offset_of(location).is_none()) {
            self.state.files.latest_line = self.line_around(location);
        }
        let Some(line) = self.state.files.latest_line else {
            return Place { file: self.placeless_file_node(), line: 0, column: 0 };
        };
        let column = if self.input.options.debug_columns { location.distance_from(line.start) + 1 } else { 0 };
        // LLVM has sixteen bits for the column, and drops one that does not fit.
        Place { file: line.file, line: line.number, column: column.try_into().unwrap_or(0) }
    }

    fn line_around(&mut self, location: Location) -> Option<Line> {
        let position = self.input.sources.presumed_position(location)?;
        let file = self.input.sources.file(position.file);
        let before = position.column - 1;
        let rest = file.text.bytes().get(location.distance_from(file.start) as usize..).unwrap_or_default();
        // Looking only so far keeps a file of one long line from taking quadratic time.
        let rest = &rest[..rest.len().min(LOOKAHEAD)];
        let after = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()) as u32;
        let file = self.file_node(position);
        Some(Line { start: location.back(before), length: before + after, file, number: position.line })
    }

    pub(super) fn main_file_node(&mut self) -> NodeId {
        let (name, content) = self.main_file();
        let folder = self.state.files.folder.clone();
        self.new_file_node(&rewritten(self.input.options, name), &folder, content)
    }

    /// It differs from the compile unit's file in that its path is split as any other is.
    fn placeless_file_node(&mut self) -> NodeId {
        let (name, content) = self.main_file();
        let node = self.state.files.placeless.unwrap_or_else(|| self.describe_file(name, content));
        *self.state.files.placeless.insert(node)
    }

    /// The name, and the text unless that is only the result of preprocessing it.
    fn main_file(&self) -> (&'a [u8], Option<FileId>) {
        let file = self.input.sources.main_file();
        let name = source_name(self.input.sources);
        let is_original = name == b"-" || name == self.input.sources.file(file).name.as_bytes();
        let mut name = name;
        while let Some(rest) = name.strip_prefix(b"./") {
            name = rest;
        }
        (name, is_original.then_some(file))
    }

    #[inline]
    fn file_node(&mut self, position: Position<'a>) -> NodeId {
        let name = position.file_name;
        if let Some((latest, node)) = self.state.files.latest
            && std::ptr::eq(latest, name)
        {
            return node;
        }
        let is_own_name = std::ptr::eq(name, &*self.input.sources.file(position.file).name);
        let known = self.state.files.nodes.get(&(name.as_bytes(), is_own_name)).copied();
        let node = known.unwrap_or_else(|| self.describe_file(name.as_bytes(), is_own_name.then_some(position.file)));
        self.state.files.nodes.insert((name.as_bytes(), is_own_name), node);
        self.state.files.latest = Some((name, node));
        node
    }

    fn describe_file(&mut self, file_name: &[u8], content: Option<FileId>) -> NodeId {
        let path = rewritten(self.input.options, file_name);
        let current = &self.state.files.folder;
        let (folder, name) = match (path_from_bytes(&path).is_absolute(), path_from_bytes(file_name).is_absolute()) {
            (true, _) => split_at_common_folder(&path, current),
            (false, true) => (Vec::new(), path),
            (false, false) => (current.clone(), path),
        };
        self.new_file_node(&name, &folder, content)
    }

    fn new_file_node(&mut self, name: &[u8], folder: &[u8], content: Option<FileId>) -> NodeId {
        let mut description = Description::new(NodeKind::File)
            .with(Field::FileName, self.ir.metadata.string(name))
            .with(Field::Directory, self.ir.metadata.string(folder));
        if let Some(file) = content
            && self.input.options.records_checksums()
        {
            let checksum = self.checksum_field(file);
            description = description.with(Field::ChecksumKind, "CSK_MD5").with(Field::Checksum, checksum);
        }
        self.shared_node(description)
    }

    fn checksum_field(&mut self, file: FileId) -> Metadata {
        let sources = self.input.sources;
        let text = &sources.file(file).text;
        let main = &sources.file(sources.main_file()).text;
        // The main file may include itself.
        let is_like_main = || text.bytes().len() == main.bytes().len() && text.checksum() == main.checksum();
        if file != sources.main_file() && !is_like_main() {
            return self.text_field(&spelled_checksum(text));
        }
        Metadata::String(*self.state.files.main_checksum.get_or_insert_with(|| self.ir.metadata.reserve_string()))
    }

    pub(super) fn fill_main_checksum(&mut self) {
        let Some(reserved) = self.state.files.main_checksum else { return };
        let sources = self.input.sources;
        self.ir.metadata.fill_string(reserved, &spelled_checksum(&sources.file(sources.main_file()).text));
    }
}

fn spelled_checksum(text: &FileText) -> String {
    format!("{:032x}", text.checksum())
}

/// Applies the last prefix mapping that fits.
fn rewritten(options: &CodeOptions, path: &[u8]) -> Vec<u8> {
    let apply = |(old, new): &(String, String)| Some([new.as_bytes(), path.strip_prefix(old.as_bytes())?].concat());
    options.debug_prefix_map.iter().rev().find_map(apply).unwrap_or_else(|| path.to_owned())
}

/// The folder that an absolute path shares with `current`, unless that is just the root, and the rest of the path.
fn split_at_common_folder(path: &[u8], current: &[u8]) -> (Vec<u8>, Vec<u8>) {
    let whole = path_from_bytes(path);
    let parts = || whole.components();
    let common = parts().zip(path_from_bytes(current).components()).take_while(|(ours, theirs)| ours == theirs).count();
    if common <= 1 {
        return (Vec::new(), path.to_owned());
    }
    let text = |path: PathBuf| path.into_os_string().into_encoded_bytes();
    (text(parts().take(common).collect()), text(parts().skip(common).collect()))
}
