//! The preprocessor's state, and the loop that reads a file through it.
//!
//! Each job adds its own methods to [`Preprocessor`] in its own file. An `#include` reads the header by calling
//! [`Preprocessor::read_file`] again, so the stack of open files is the call stack.

use std::path::Path;
use std::sync::Arc;

use super::directive::conditional::{Conditional, GuardSearch};
use super::include::search::{Found, Headers};
use super::lexer::blank::replace_trigraphs;
use super::lexer::scan::LexicalRules;
use super::lexer::{Lexer, interner_with_punctuators};
use super::macros::Macros;
use super::macros::expand::Expander;
use super::macros::predefined;
use super::output::{Event, EventKind, TextRecord};
use super::pragma::handlers::PragmaState;
use super::{Context, Language, Pragma, Preprocessed, Token, TokenBatch, TokenKind, limits};
use crate::options::Standard;
use crate::source::{
    Diagnostic, Diagnostics, FileId, FileName, FileText, InternerWriter, Location, Severity, SourceMap, Span, Warning,
    WarningPolicy,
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
    pub(super) sources: Arc<SourceMap>,
    pub(super) headers: Headers<'a>,
    pub(super) macros: Macros,
    pub(super) expander: Expander,
    pub(super) pragma_state: PragmaState,
    pub(super) file: OpenFile,
    pub(super) inclusion_count: u32,
    /// Whether the built-in `<x86intrin.h>` has been read, which lacks most of the real one's macros.
    pub(super) has_partial_intrinsics: bool,
    /// The time that `__DATE__` and `__TIME__` give, once either has been used.
    pub(super) translation_time: Option<i64>,

    pub(super) tokens: Vec<Token>,
    pub(super) pragmas: Vec<Pragma>,
    /// Takes the tokens and pragmas as they are made. Without it they are collected.
    receiver: Option<&'a dyn Fn(TokenBatch)>,
    tokens_passed_on: usize,
    pub(super) events: Vec<Event>,
    comments: Vec<Span>,
    pub(super) policy: Arc<WarningPolicy>,
    pub(super) diagnostics: Vec<Diagnostic>,
    error_count: usize,
    /// Set by a fatal error: no more text is read and no more macros expand.
    pub(super) is_halted: bool,
}

/// The file that is being read.
pub(super) struct OpenFile {
    pub id: FileId,
    pub lexer: Lexer,
    /// How the search found it, unless it is the main file or made-up text.
    pub header: Option<Found>,
    /// How many files are open around it.
    pub depth: u32,
    pub is_system_header: bool,
    pub conditionals: Vec<Conditional>,
    pub guard: GuardSearch,
    /// The files that its line markers say have included the text at hand, outermost first.
    pub marker_includers: Vec<Arc<FileName>>,
}

impl OpenFile {
    fn new(id: FileId, lexer: Lexer, header: Option<Found>, depth: u32, is_system_header: bool) -> OpenFile {
        OpenFile {
            id,
            lexer,
            header,
            depth,
            is_system_header,
            conditionals: Vec::new(),
            guard: GuardSearch::NotStarted,
            marker_includers: Vec::new(),
        }
    }
}

impl<'a> Preprocessor<'a> {
    pub fn new(main_path: &Path, context: Context<'a>) -> Preprocessor<'a> {
        let rules = LexicalRules::new(context.dialect, context.options.language);
        let mut interner = interner_with_punctuators();
        let nothing = Lexer::new(Arc::new(FileText::new(Vec::new())), Location::NONE, rules);
        Preprocessor {
            context,
            rules,
            macros: Macros::with_builtins(&mut interner),
            interner,
            sources: Arc::default(),
            headers: Headers::new(main_path, &context),
            expander: Expander::default(),
            pragma_state: PragmaState::default(),
            file: OpenFile::new(FileId::from_index(0), nothing, None, 0, false),
            inclusion_count: 0,
            has_partial_intrinsics: false,
            translation_time: None,
            tokens: Vec::new(),
            pragmas: Vec::new(),
            receiver: None,
            tokens_passed_on: 0,
            events: Vec::new(),
            comments: Vec::new(),
            policy: Arc::new(WarningPolicy::new(context.options.warnings.clone())),
            diagnostics: Vec::new(),
            error_count: 0,
            is_halted: false,
        }
    }

    /// An empty list under this unit's rules, in which a later phase can report on the tokens that it has been given.
    pub fn new_diagnostics(&self) -> Diagnostics {
        Diagnostics::new(self.sources.clone(), self.policy.clone())
    }

    /// Reads the predefined macros, what the command line adds, and then the main file.
    pub fn run(mut self, text: Arc<FileText>, receiver: Option<&'a dyn Fn(TokenBatch)>) -> Preprocessed {
        let name = Arc::new(FileName::of_path(&self.headers.main_path));
        let text = self.without_trigraphs(&text).map_or(text, Arc::new);
        self.tokens.reserve(BATCH_CAPACITY + if receiver.is_some() { 0 } else { text.bytes().len() / 8 });
        self.expander.allow_for_source(text.bytes().len());
        if let Some(main) = self.open(name, text, Location::NONE, None, false) {
            self.file = OpenFile { depth: 0, ..main };
        }
        let start = self.file.lexer.location();
        let is_preprocessed = self.context.options.language == Language::PreprocessedC;
        if !is_preprocessed {
            self.read_definitions(start);
        }
        self.receiver = receiver;
        if !is_preprocessed {
            for path in &self.context.options.forced_includes {
                self.include_forced(path, start);
            }
        }
        self.read_to_end();
        self.finish()
    }

    /// Reads what counts only for the macros that it defines.
    fn read_definitions(&mut self, start: Location) {
        let built_in = predefined::definitions(&self.context);
        self.read_made_up_file("<built-in>", built_in, start, true);
        let command_line = predefined::command_line(&self.context.options.macros);
        self.read_made_up_file("<command line>", command_line, start, false);
        for path in &self.context.options.macro_includes {
            self.include_forced(path, start);
        }
        self.tokens.clear();
        self.pragmas.clear();
        self.comments.clear();
        self.events.retain(|event| matches!(event.kind, EventKind::Definition(_)));
        for event in &mut self.events {
            event.token_index = 0;
        }
    }

    fn read_made_up_file(&mut self, name: &str, text: Vec<u8>, from: Location, is_system_header: bool) {
        let name = Arc::new(FileName::new(name.as_bytes()));
        self.read_file(name, Arc::new(FileText::new(text)), from, None, is_system_header);
    }

    /// Preprocesses a whole file, and then goes back to the one that includes it.
    pub(super) fn read_file(
        &mut self,
        name: Arc<FileName>,
        text: Arc<FileText>,
        from: Location,
        header: Option<Found>,
        system: bool,
    ) {
        let Some(file) = self.open(name, text, from, header, system) else { return };
        let includer = std::mem::replace(&mut self.file, file);
        self.record(EventKind::EnterFile, self.file.lexer.location());
        self.read_to_end();
        let finished = std::mem::replace(&mut self.file, includer);
        if let (Some(found), GuardSearch::Found(guard)) = (finished.header, finished.guard) {
            self.headers.set_guard(found.header, guard);
        }
        let next_line = self.sources.file(self.file.id).start.advanced(self.file.lexer.next_line_offset());
        self.record(EventKind::ResumeFile, if self.file.lexer.location() == from { from } else { next_line });
        if self.is_halted {
            self.file.lexer.skip_to_end();
        }
    }

    fn open(
        &mut self,
        name: Arc<FileName>,
        text: Arc<FileText>,
        from: Location,
        header: Option<Found>,
        is_system_header: bool,
    ) -> Option<OpenFile> {
        let Some(id) = self.sources.add_file(name, text.clone(), from, is_system_header) else {
            self.report(Diagnostic::fatal(from, "translation unit is too large: it has more than 2 GiB of source"));
            return None;
        };
        let lexer = Lexer::new(text, self.sources.file(id).start, self.rules);
        Some(OpenFile::new(id, lexer, header, self.file.depth + 1, is_system_header))
    }

    fn read_to_end(&mut self) {
        self.file.lexer.comments = self.context.options.keep_comments.then(Vec::new);
        loop {
            let token = self.copy_plain_tokens();
            if self.tokens.len() >= BATCH_TOKENS {
                self.pass_on_tokens();
            }
            let Some(token) = self.unless_expanded(token) else { continue };
            match token.kind {
                TokenKind::End => break,
                TokenKind::Other if !self.context.text_output => self.emit_stray(token),
                _ => self.tokens.push(token),
            }
        }
        self.comments.extend(self.file.lexer.comments.take().into_iter().flatten());
        self.check_conditionals_are_closed();
    }

    fn pass_on_tokens(&mut self) {
        let Some(receive) = self.receiver else { return };
        // Filling memory that the parser's core has just freed is slow, so this buffer stays and a copy is sent.
        let tokens = self.tokens.clone();
        self.tokens.clear();
        self.tokens_passed_on += tokens.len();
        receive(TokenBatch { tokens, pragmas: std::mem::take(&mut self.pragmas) });
    }

    /// How many tokens have been made so far.
    pub(super) fn token_count(&self) -> usize {
        self.tokens_passed_on + self.tokens.len()
    }

    fn finish(mut self) -> Preprocessed {
        self.tokens.push(Token::fixed(TokenKind::End, self.file.lexer.end_of_last_line()));
        if !self.is_halted {
            self.pass_on_tokens();
        }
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
            sources: self.sources,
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
        self.policy.severity(warning, location, &self.sources).is_some()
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
