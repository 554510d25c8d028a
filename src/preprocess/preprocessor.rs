//! The preprocessor's state, and the loop that reads a file through it.
//!
//! Each job adds its own methods to [`Preprocessor`] in its own file. `open_files.rs` keeps the stack of files, so the
//! loop can stop after any token and go on later, on any thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::include::search::Headers;
use super::lexer::blank::replace_trigraphs;
use super::lexer::scan::LexicalRules;
use super::lexer::{Lexer, interner_with_punctuators};
use super::macros::Macros;
use super::macros::expand::Expander;
use super::macros::predefined;
use super::open_files::{Includer, OpenFile};
use super::output::{Event, EventKind, TextRecord};
use super::pragma::handlers::PragmaState;
use super::{Context, Language, Pragma, Preprocessed, Token, TokenBatch, TokenKind, limits};
use crate::options::Standard;
use crate::source::{
    Diagnostic, Diagnostics, FileId, FileName, FileText, InternerWriter, Location, Severity, SourceMapWriter, Span,
    Warning, WarningPolicy,
};
use crate::support::table::Id;

/// Enough tokens to outweigh handing them over, and few enough to stay in the processor's cache.
const BATCH_TOKENS: usize = 1900;
/// Leaves room for the end of an expansion.
const BATCH_CAPACITY: usize = 2048;

/// Preprocesses one translation unit.
pub struct Preprocessor<'a> {
    pub(super) context: Context<'a>,
    pub(super) rules: LexicalRules,

    pub interner: InternerWriter,
    pub(super) sources: SourceMapWriter,
    pub(super) headers: Headers<'a>,
    pub(super) macros: Macros,
    pub(super) expander: Expander,
    pub(super) pragma_state: PragmaState,
    pub(super) file: OpenFile,
    /// The files that are open around `file`, outermost first.
    pub(super) includers: Vec<Includer>,
    /// The files of `-include` that are still to come.
    forced_includes: &'a [PathBuf],
    progress: Progress,
    pub(super) inclusion_count: u32,
    /// Whether the built-in `<x86intrin.h>` has been read, which lacks most of the real one's macros.
    pub(super) has_partial_intrinsics: bool,
    /// The time that `__DATE__` and `__TIME__` give, once either has been used.
    pub(super) translation_time: Option<i64>,

    pub(super) tokens: Vec<Token>,
    pub(super) pragmas: Vec<Pragma>,
    tokens_passed_on: usize,
    pub(super) events: Vec<Event>,
    pub(super) comments: Vec<Span>,
    pub(super) policy: Arc<WarningPolicy>,
    pub(super) diagnostics: Vec<Diagnostic>,
    error_count: usize,
    /// Set by a fatal error: no more text is read and no more macros expand.
    pub(super) is_halted: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    NotStarted,
    Reading,
    Ended,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    Enough,
    EndOfFile,
}

impl<'a> Preprocessor<'a> {
    pub fn new(main_path: &Path, text: Arc<FileText>, context: Context<'a>) -> Preprocessor<'a> {
        let rules = LexicalRules::new(context.dialect, context.options.language);
        let mut interner = interner_with_punctuators();
        let nothing = Lexer::new(Arc::new(FileText::new(Vec::new())), Location::NONE, rules);
        let mut preprocessor = Preprocessor {
            context,
            rules,
            macros: Macros::with_builtins(&mut interner),
            interner,
            sources: SourceMapWriter::default(),
            headers: Headers::new(main_path, &context),
            expander: Expander::default(),
            pragma_state: PragmaState::default(),
            file: OpenFile::new(FileId::from_index(0), nothing, None, false),
            includers: Vec::new(),
            forced_includes: &[],
            progress: Progress::NotStarted,
            inclusion_count: 0,
            has_partial_intrinsics: false,
            translation_time: None,
            tokens: Vec::new(),
            pragmas: Vec::new(),
            tokens_passed_on: 0,
            events: Vec::new(),
            comments: Vec::new(),
            policy: Arc::new(WarningPolicy::new(context.options.warnings.clone())),
            diagnostics: Vec::new(),
            error_count: 0,
            is_halted: false,
        };
        preprocessor.open_main_file(text);
        preprocessor
    }

    /// An empty list under this unit's rules, in which a later phase can report on the tokens that it has been given.
    pub fn new_diagnostics(&self) -> Diagnostics {
        Diagnostics::new(self.sources.map().clone(), self.policy.clone())
    }

    /// Reads the whole unit, and keeps its tokens.
    pub fn run(mut self) -> Preprocessed {
        let size = self.sources.map().file(self.file.id).text.bytes().len();
        self.tokens.reserve(size / 8);
        self.read_tokens(usize::MAX);
        self.finish()
    }

    /// The next tokens of the unit. They break off if the preprocessor has to stop.
    pub fn next_batch(&mut self) -> Option<TokenBatch> {
        self.read_tokens(BATCH_TOKENS);
        if self.is_halted {
            self.read_tokens(usize::MAX);
            self.tokens.clear();
        }
        if self.tokens.is_empty() {
            return None;
        }
        self.sources.publish();
        // Filling memory that the parser's core has just freed is slow, so this buffer stays and a copy is sent.
        let tokens = self.tokens.clone();
        self.tokens.clear();
        self.tokens_passed_on += tokens.len();
        Some(TokenBatch { tokens, pragmas: std::mem::take(&mut self.pragmas) })
    }

    /// Reads on until there are `wanted` tokens, or the unit has ended.
    fn read_tokens(&mut self, wanted: usize) {
        if self.progress == Progress::NotStarted {
            self.begin();
        }
        while self.progress == Progress::Reading && self.read_in_file(wanted) == Stop::EndOfFile {
            if self.leave_file() {
                self.enter_forced_include();
            } else {
                self.tokens.push(Token::fixed(TokenKind::End, self.file.lexer.end_of_last_line()));
                self.progress = Progress::Ended;
            }
        }
    }

    /// The predefined macros and what the command line adds come before the main file.
    fn begin(&mut self) {
        self.progress = Progress::Reading;
        self.tokens.reserve(BATCH_CAPACITY);
        if self.context.options.language != Language::PreprocessedC {
            self.read_definitions();
            self.forced_includes = &self.context.options.forced_includes;
            self.enter_forced_include();
        }
    }

    fn enter_forced_include(&mut self) {
        while self.includers.is_empty()
            && let Some(path) = self.forced_includes.split_off_first()
        {
            self.include_forced(path);
        }
    }

    /// Reads what counts only for the macros that it defines.
    fn read_definitions(&mut self) {
        let built_in = predefined::definitions(&self.context);
        self.read_made_up_file("<built-in>", built_in, true);
        let command_line = predefined::command_line(&self.context.options.macros);
        self.read_made_up_file("<command line>", command_line, false);
        for path in &self.context.options.macro_includes {
            self.include_forced(path);
            self.read_up_to_main_file();
        }
        self.tokens.clear();
        self.pragmas.clear();
        self.comments.clear();
        self.events.retain(|event| matches!(event.kind, EventKind::Definition(_)));
        for event in &mut self.events {
            event.token_index = 0;
        }
    }

    fn read_made_up_file(&mut self, name: &str, text: Vec<u8>, is_system_header: bool) {
        let name = Arc::new(FileName::new(name.as_bytes()));
        self.enter_file(name, Arc::new(FileText::new(text)), self.file.lexer.location(), None, is_system_header);
        self.read_up_to_main_file();
    }

    fn read_up_to_main_file(&mut self) {
        while !self.includers.is_empty() {
            self.read_in_file(usize::MAX);
            self.leave_file();
        }
    }

    /// A directive may enter another file on the way, but none is left.
    fn read_in_file(&mut self, wanted: usize) -> Stop {
        while self.tokens.len() < wanted {
            let token = self.copy_plain_tokens();
            let Some(token) = self.unless_expanded(token) else { continue };
            match token.kind {
                TokenKind::End => return Stop::EndOfFile,
                TokenKind::Other if !self.context.text_output => self.emit_stray(token),
                _ => self.tokens.push(token),
            }
        }
        Stop::Enough
    }

    /// How many tokens have been made so far.
    pub(super) fn token_count(&self) -> usize {
        self.tokens_passed_on + self.tokens.len()
    }

    /// The unit must have been read to its end.
    pub fn finish(mut self) -> Preprocessed {
        if self.context.text_output {
            // `-dM` prints them.
            for id in self.macros.definitions.ids() {
                self.read_body(id);
            }
        }
        let mut diagnostics = self.new_diagnostics();
        for diagnostic in self.diagnostics {
            diagnostics.report(diagnostic);
        }
        Preprocessed {
            tokens: self.tokens,
            interner: self.interner.shared(),
            sources: self.sources.map().clone(),
            diagnostics,
            dependencies: self.headers.into_dependencies(),
            record: TextRecord { events: self.events, comments: self.comments, macros: self.macros, rules: self.rules },
        }
    }

    /// `text` with its trigraphs replaced, if it has any and the dialect knows them.
    pub(super) fn without_trigraphs(&self, text: &FileText) -> Option<FileText> {
        let by_dialect = !self.context.dialect.gnu && self.context.dialect.standard < Standard::C23;
        self.context
            .options
            .trigraphs
            .unwrap_or(by_dialect)
            .then(|| replace_trigraphs(text.bytes()))?
            .map(|bytes| text.rewritten(bytes))
    }

    /// The next token of the file itself, with no directive obeyed and no macro expanded.
    #[inline(never)]
    pub(super) fn lex(&mut self) -> Token {
        let token = self.file.lexer.next(&mut self.interner, &mut self.diagnostics);
        self.check_poison(token);
        token
    }

    /// The same for text in which a poisoned name may stand.
    #[inline(never)]
    pub(super) fn lex_unchecked(&mut self) -> Token {
        self.file.lexer.next(&mut self.interner, &mut self.diagnostics)
    }

    /// A token that the preprocessor makes up, standing where `place` does.
    pub(super) fn make_token(&mut self, kind: TokenKind, spelling: &[u8], place: Token) -> Token {
        if self.interner.byte_count() + spelling.len() > limits::SPELLING_BYTES {
            self.report(Diagnostic::fatal(place.span(), "macro expansion makes more than 256 MiB of new tokens"));
            return place;
        }
        Token { kind, symbol: self.interner.intern(spelling), ..place }
    }

    pub(super) fn spelling(&self, token: Token) -> &[u8] {
        self.interner.bytes(token.symbol)
    }

    pub(super) fn is_assembly(&self) -> bool {
        self.context.options.language == Language::Assembly
    }

    /// Notes something that `-E` shows between the tokens.
    pub(super) fn record(&mut self, kind: EventKind, location: Location) {
        if self.context.text_output {
            self.events.push(Event { token_index: self.tokens.len(), location, kind });
        }
    }

    pub(super) fn error(&mut self, span: impl Into<Span>, message: impl Into<String>) {
        self.report(Diagnostic::error(span, message));
    }

    pub(super) fn warn(&mut self, warning: Warning, span: impl Into<Span>, message: impl Into<String>) {
        self.report(Diagnostic::warning(warning, span, message));
    }

    pub(super) fn ok_or_report<T>(&mut self, outcome: Result<T, Diagnostic>) -> Option<T> {
        outcome.map_err(|error| self.report(error)).ok()
    }

    pub(super) fn is_enabled(&self, warning: Warning, location: Location) -> bool {
        self.policy.severity(warning, location, self.sources.map()).is_some()
    }

    #[cold]
    pub(super) fn report(&mut self, mut diagnostic: Diagnostic) {
        if self.is_halted || diagnostic.warning.is_some_and(|warning| !self.is_enabled(warning, diagnostic.span.start))
        {
            return;
        }
        if self.diagnostics.len() >= limits::DIAGNOSTICS {
            diagnostic = Diagnostic::fatal(diagnostic.span, "too many diagnostics emitted, stopping now");
        }
        self.error_count += usize::from(diagnostic.is_error());
        let limit = self.context.options.warnings.error_limit;
        if diagnostic.severity == Severity::Fatal || limit != 0 && self.error_count > limit {
            self.is_halted = true;
            self.file.lexer.skip_to_end();
        }
        self.diagnostics.push(diagnostic);
    }
}
