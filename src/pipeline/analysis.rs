//! Preprocesses, parses and analyzes a unit piece by piece, so that few tokens and little syntax exist at a time.
//!
//! Unless the unit is small, a second thread parses and analyzes while this one preprocesses, and leaves the analysis
//! to this one when it is free. Each phase still sees its input in order, so the result does not depend on the threads.

use std::cell::{Cell, OnceCell};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{mem, thread};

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
const BATCH_TOKENS: usize = 1000;
const BATCH_BYTES: usize = 60_000;
const BATCHES_AHEAD: usize = 16;

/// A smaller unit is finished before a second thread would repay its start.
const TOKENS_FOR_TWO_THREADS: usize = 3500;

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
    /// Taken by the thread that parses, which drops it at the end.
    batches: Option<SyncSender<Parsed>>,
}

struct Analysis<'a, 'o> {
    analyzer: Analyzer<'a>,
    batches: Receiver<Parsed>,
    interner: &'a Interner,
    early: Option<&'a mut Early<'o>>,
}

/// There is no typed tree if preprocessing had to stop.
pub(super) fn analyze(
    mut preprocessor: Preprocessor,
    text: Arc<FileText>,
    options: &Options,
    early: Option<&mut Early>,
    clock: &mut Stopwatch,
) -> (Preprocessed, Option<sema::Unit>) {
    let (token_sender, token_receiver) = mpsc::channel();
    let (batch_sender, batch_receiver) = mpsc::sync_channel(BATCHES_AHEAD);
    let interner = preprocessor.interner.shared();
    let diagnostics = preprocessor.new_diagnostics();
    let writer = &mut preprocessor.interner;
    let mut parser = Parser::new(token_receiver.into_iter(), writer, &options.dialect);
    if !options.is_inspected && !options.preprocess.warnings.in_system_headers {
        parser.postpone_system_functions(writer);
    }
    let mut analyzer = Analyzer::new(&interner, writer, &options.target, &options.dialect, diagnostics.fork());
    if early.is_none() {
        analyzer.expect_source_bytes(text.bytes().len());
    }
    let parsing = Mutex::new(Parsing { parser, diagnostics, batches: Some(batch_sender) });
    let unclaimed = Mutex::new(Some(Analysis { analyzer, batches: batch_receiver, interner: &interner, early }));
    let parse = || locked(&parsing).run(&unclaimed);

    let (mut preprocessed, analyzer) = thread::scope(|scope| {
        let token_count = Cell::new(0);
        let has_helper = OnceCell::new();
        let pass_on = |token_batch: TokenBatch| {
            token_count.update(|count| count + token_batch.tokens.len());
            // The parser may have stopped at a fatal error.
            let _ = token_sender.send(token_batch);
            if token_count.get() >= TOKENS_FOR_TWO_THREADS {
                let spawn = |work| thread::Builder::new().stack_size(stack::FULL_SIZE).spawn_scoped(scope, work);
                has_helper.get_or_init(|| {
                    // Where address space is short, the heap needs it more than a second stack does.
                    threads::can_run_two()
                        && stack::has_room_for(2 * stack::FULL_SIZE)
                        && threads::spawn_beside(parse, spawn).is_ok()
                });
            }
        };
        let preprocessed = preprocessor.run(text, Some(&pass_on));
        drop(token_sender);
        clock.lap("preprocess");
        let goes_on = !preprocessed.diagnostics.should_stop();
        if goes_on && has_helper.get() != Some(&true) {
            parse();
        }
        // Dropping the analysis tells the parser to stop.
        let analysis = locked(&unclaimed).take().filter(|_| goes_on);
        (preprocessed, analysis.map(Analysis::run_to_end))
    });
    let unit = analyzer.map(|analyzer| {
        let (unit, diagnostics) = analyzer.finish();
        preprocessed.diagnostics.merge(mem::take(&mut locked(&parsing).diagnostics));
        preprocessed.diagnostics.merge(diagnostics);
        clock.lap("parse and analyze");
        unit
    });
    (preprocessed, unit)
}

/// A panic on the other thread is passed on when that is joined.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Parsing<'_> {
    /// Parses the whole unit, and analyzes it too until another thread claims that.
    fn run(&mut self, unclaimed: &Mutex<Option<Analysis>>) {
        let Some(sender) = self.batches.take() else { return };
        while let Some(batch) = self.next_batch()
            && sender.send(Parsed { batch, has_errors: self.diagnostics.has_errors() }).is_ok()
        {
            if let Some(analysis) = &mut *locked(unclaimed) {
                while let Ok(parsed) = analysis.batches.try_recv() {
                    analysis.analyze(&parsed);
                }
            }
        }
    }

    fn next_batch(&mut self) -> Option<Batch> {
        let Parsing { parser, diagnostics, .. } = self;
        let end = parser.tokens_read() + BATCH_TOKENS;
        let batch = Batch::new(Bump::with_capacity(BATCH_BYTES), |arena| {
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
            let defined = self.analyzer.external_declaration(declaration);
            let (unit, diagnostics) = self.analyzer.so_far();
            if let (Some(function), Some(early)) = (defined, &mut self.early)
                && !parsed.has_errors
                && !diagnostics.has_errors()
            {
                early.offer(function, unit, self.interner, diagnostics);
            }
        }
    }
}
