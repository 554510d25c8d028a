//! The stack of files that are being read: the main file, and the headers inside each other.

use std::mem;
use std::sync::Arc;

use super::directive::conditional::{Conditional, GuardSearch};
use super::include::search::Found;
use super::lexer::Lexer;
use super::output::EventKind;
use super::preprocessor::Preprocessor;
use crate::source::{Diagnostic, FileId, FileName, FileText, Location};

/// The file that is being read.
pub(super) struct OpenFile {
    pub id: FileId,
    pub lexer: Lexer,
    /// How the search found it, unless it is the main file or made-up text.
    pub header: Option<Found>,
    pub is_system_header: bool,
    pub conditionals: Vec<Conditional>,
    pub guard: GuardSearch,
    /// The files that its line markers say have included the text at hand, outermost first.
    pub marker_includers: Vec<Arc<FileName>>,
}

impl OpenFile {
    pub fn new(id: FileId, lexer: Lexer, header: Option<Found>, is_system_header: bool) -> OpenFile {
        OpenFile {
            id,
            lexer,
            header,
            is_system_header,
            conditionals: Vec::new(),
            guard: GuardSearch::NotStarted,
            marker_includers: Vec::new(),
        }
    }
}

/// A file that waits for the end of another.
pub(super) struct Includer {
    file: OpenFile,
    /// Where it names the other.
    from: Location,
}

impl Preprocessor<'_> {
    pub(super) fn open_main_file(&mut self, text: Arc<FileText>) {
        let name = Arc::new(FileName::of_path(&self.headers.main_path));
        let text = self.without_trigraphs(&text).map_or(text, Arc::new);
        self.expander.allow_for_source(text.bytes().len());
        if let Some(main) = self.open(name, text, Location::NONE, None, false) {
            self.file = main;
        }
    }

    /// The next tokens come from this file.
    pub(super) fn enter_file(
        &mut self,
        name: Arc<FileName>,
        text: Arc<FileText>,
        from: Location,
        header: Option<Found>,
        is_system_header: bool,
    ) {
        let Some(file) = self.open(name, text, from, header, is_system_header) else { return };
        self.includers.push(Includer { file: mem::replace(&mut self.file, file), from });
        self.record(EventKind::EnterFile, self.file.lexer.location());
    }

    /// Goes back from the end of a file to its includer. Returns false if it is the main file.
    pub(super) fn leave_file(&mut self) -> bool {
        self.comments.extend(self.file.lexer.comments.take().into_iter().flatten());
        self.check_conditionals_are_closed();
        let Some(Includer { file, from }) = self.includers.pop() else { return false };
        let finished = mem::replace(&mut self.file, file);
        if let (Some(found), GuardSearch::Found(guard)) = (finished.header, finished.guard) {
            self.headers.set_guard(found.header, guard);
        }
        let next_line = self.sources.map().file(self.file.id).start.advanced(self.file.lexer.next_line_offset());
        self.record(EventKind::ResumeFile, if self.file.lexer.location() == from { from } else { next_line });
        if self.is_halted {
            self.file.lexer.skip_to_end();
        }
        true
    }

    /// How many files are open around the one that is being read.
    pub(super) fn include_depth(&self) -> u32 {
        self.includers.len() as u32
    }

    fn open(
        &mut self,
        name: Arc<FileName>,
        text: Arc<FileText>,
        from: Location,
        header: Option<Found>,
        is_system_header: bool,
    ) -> Option<OpenFile> {
        let Some(id) = self.sources.map().add_file(name, text.clone(), from, is_system_header) else {
            self.report(Diagnostic::fatal(from, "translation unit is too large: it has more than 2 GiB of source"));
            return None;
        };
        let mut lexer = Lexer::new(text, self.sources.map().file(id).start, self.rules);
        lexer.comments = self.context.options.keep_comments.then(Vec::new);
        Some(OpenFile::new(id, lexer, header, is_system_header))
    }
}
