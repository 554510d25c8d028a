//! Preprocesses, parses and analyzes a unit piece by piece, so that few tokens and little syntax exist at a time.
//!
//! Each phase sees its input in order, so the result does not depend on which thread runs it:
//!
//! | Unit | This thread | A second | A third |
//! |---|---|---|---|
//! | small | preprocesses, and then does the rest | | |
//! | ordinary | preprocesses, and then takes over the analysis | parses, and until then analyzes | |
//! | large | preprocesses | parses | takes over the analysis |

use std::cell::Cell;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};

use bumpalo::Bump;

use super::early::Early;
use super::stopwatch::Stopwatch;
use super::{Options, stack, threads};
use crate::preprocess::{Preprocessed, Preprocessor, TokenBatch};
use crate::sema::{self, Analyzer};
use crate::source::{Diagnostics, FileText, Interner};
use crate::syntax::Parser;
use crate::syntax::tree::ExternalDeclaration;

/// Enough tokens to outweigh handing them over, and few enough for their tree to stay in the cache.
const BATCH_TOKENS: usize = 2000;
const BYTES_PER_TOKEN: usize = 60;
const BATCHES_AHEAD: usize = 16;

/// With fewer batches of tokens, a unit is finished before a second thread would repay its start.
const ORDINARY_UNIT: usize = 8;
/// The preprocessor gets no further ahead of the parser than this many batches. A longer unit is large.
const TOKENS_AHEAD: usize = 32;

type Declarations<'a> = Vec<ExternalDeclaration<'a>>;

self_cell::self_cell! {
    /// Consecutive declarations, with the arena that holds their trees.
    struct Batch {
        owner: Bump,
        #[covariant]
        dependent: Declarations,
    }
}

struct Parsed {
    batch: Batch,
    /// Whether there has been a syntax error in this batch or before it.
    has_errors: bool,
}

/// One core changes it all the time, so it shares no line of the cache with what the other changes.
#[repr(align(128))]
struct Parsing<'a> {
    parser: Parser<'a>,
    diagnostics: Diagnostics,
    batches: SyncSender<Parsed>,
}

struct Analysis<'a, 'o> {
    analyzer: Analyzer<'a>,
    batches: Receiver<Parsed>,
    interner: &'a Interner,
    early: Option<&'a mut Early<'o>>,
}

/// The work after preprocessing, each part of which is taken by one thread, and what comes of it.
struct Stages<'a, 'o> {
    parsing: Mutex<Option<Parsing<'a>>>,
    analysis: Mutex<Option<Analysis<'a, 'o>>>,
    syntax_errors: Mutex<Option<Diagnostics>>,
    analyzed: Mutex<Option<Analyzer<'a>>>,
}

/// There is no typed tree if preprocessing had to stop.
pub(super) fn analyze(
    mut preprocessor: Preprocessor,
    text: Arc<FileText>,
    options: &Options,
    early: Option<&mut Early>,
    clock: &mut Stopwatch,
) -> (Preprocessed, Option<sema::Unit>) {
    let (token_sender, token_receiver) = mpsc::sync_channel(TOKENS_AHEAD);
    // With no other thread, all the tokens wait here until the preprocessor is done.
    let (overflow_sender, overflow_receiver) = mpsc::channel();
    let (batch_sender, batch_receiver) = mpsc::sync_channel(BATCHES_AHEAD);
    let interner = preprocessor.interner.shared();
    let diagnostics = preprocessor.new_diagnostics();
    let writer = &mut preprocessor.interner;
    let mut parser = Parser::new(token_receiver.into_iter().chain(overflow_receiver), writer, &options.dialect);
    if !options.is_inspected && !options.preprocess.warnings.in_system_headers {
        parser.postpone_system_functions(writer);
    }
    let mut analyzer = Analyzer::new(&interner, writer, &options.target, &options.dialect, diagnostics.fork());
    if early.is_none() {
        analyzer.expect_source_bytes(text.bytes().len());
    }
    let stages = Stages {
        parsing: Mutex::new(Some(Parsing { parser, diagnostics, batches: batch_sender })),
        analysis: Mutex::new(Some(Analysis { analyzer, batches: batch_receiver, interner: &interner, early })),
        syntax_errors: Mutex::default(),
        analyzed: Mutex::default(),
    };

    let mut preprocessed = thread::scope(|scope| {
        let batch_count = Cell::new(0);
        let has_parser = Cell::new(false);
        let pass_on = |token_batch: TokenBatch| {
            batch_count.update(|count| count + 1);
            match batch_count.get() {
                ORDINARY_UNIT if threads::can_run_two() => has_parser.set(start_helper(scope, || stages.parse())),
                TOKENS_AHEAD if has_parser.get() => _ = start_helper(scope, || stages.claim_analysis()),
                // Even on one core, taking turns keeps the tokens few and in the cache.
                TOKENS_AHEAD => has_parser.set(start_helper(scope, || stages.parse())),
                _ => {}
            }
            // The parser may have stopped at a fatal error.
            if has_parser.get() || batch_count.get() <= TOKENS_AHEAD {
                let _ = token_sender.send(token_batch);
            } else {
                let _ = overflow_sender.send(token_batch);
            }
        };
        let preprocessed = preprocessor.run(text, Some(&pass_on));
        drop((token_sender, overflow_sender));
        clock.lap("preprocess");
        if preprocessed.diagnostics.should_stop() {
            // Dropping the analysis tells the parser to stop.
            locked(&stages.analysis).take();
        } else if !has_parser.get() {
            stages.parse();
        }
        stages.claim_analysis();
        preprocessed
    });
    let analyzer = locked(&stages.analyzed).take().filter(|_| !preprocessed.diagnostics.should_stop());
    let unit = analyzer.map(|analyzer| {
        let (unit, diagnostics) = analyzer.finish();
        if let Some(syntax_errors) = locked(&stages.syntax_errors).take() {
            preprocessed.diagnostics.merge(syntax_errors);
        }
        preprocessed.diagnostics.merge(diagnostics);
        clock.lap("parse and analyze");
        unit
    });
    (preprocessed, unit)
}

/// Returns whether there is now a thread for `work`.
fn start_helper<'scope>(scope: &'scope Scope<'scope, '_>, work: impl FnOnce() + Send + 'scope) -> bool {
    let spawn = |work| thread::Builder::new().stack_size(stack::FULL_SIZE).spawn_scoped(scope, work);
    // Where address space is short, the heap needs it more than another stack does.
    stack::has_room_for(2 * stack::FULL_SIZE) && threads::spawn_beside(work, spawn).is_ok()
}

/// A panic on the other thread is passed on when that is joined.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Stages<'_, '_> {
    fn parse(&self) {
        let Some(parsing) = locked(&self.parsing).take() else { return };
        let errors = parsing.run(&self.analysis);
        *locked(&self.syntax_errors) = Some(errors);
    }

    /// Analyzes the rest of the unit, unless another thread does.
    fn claim_analysis(&self) {
        let Some(analysis) = locked(&self.analysis).take() else { return };
        let analyzer = analysis.run_to_end();
        *locked(&self.analyzed) = Some(analyzer);
    }
}

impl Parsing<'_> {
    /// Parses the whole unit, and analyzes it too until another thread claims that.
    fn run(mut self, unclaimed: &Mutex<Option<Analysis>>) -> Diagnostics {
        while let Some(batch) = self.next_batch()
            && self.batches.send(Parsed { batch, has_errors: self.diagnostics.has_errors() }).is_ok()
        {
            if let Some(analysis) = &mut *locked(unclaimed) {
                while let Ok(parsed) = analysis.batches.try_recv() {
                    analysis.analyze(&parsed);
                }
            }
        }
        self.diagnostics
    }

    fn next_batch(&mut self) -> Option<Batch> {
        let Parsing { parser, diagnostics, .. } = self;
        let end = parser.tokens_read() + BATCH_TOKENS;
        let batch = Batch::new(Bump::with_capacity(BYTES_PER_TOKEN * BATCH_TOKENS), |arena| {
            let mut declarations = Vec::new();
            while parser.tokens_read() < end && parser.read(arena, diagnostics, &mut declarations) {}
            declarations
        });
        (!batch.borrow_dependent().is_empty()).then_some(batch)
    }
}

impl<'a> Analysis<'a, '_> {
    fn run_to_end(mut self) -> Analyzer<'a> {
        while let Ok(parsed) = self.batches.recv() {
            self.analyze(&parsed);
        }
        self.analyzer
    }

    fn analyze(&mut self, parsed: &Parsed) {
        for declaration in parsed.batch.borrow_dependent() {
            let (unit, diagnostics) = self.analyzer.so_far();
            if let Some(early) = &mut self.early
                && early.is_due_before(declaration)
                && !parsed.has_errors
                && !diagnostics.has_errors()
            {
                early.lower_waiting(unit, self.interner, diagnostics);
            }
            if let Some(function) = self.analyzer.external_declaration(declaration)
                && let Some(early) = &mut self.early
            {
                early.add(function, self.analyzer.so_far().0);
            }
        }
    }
}
