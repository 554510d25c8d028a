//! Parses and analyzes a unit batch by batch, so that little of its syntax tree exists at a time.
//!
//! For a large unit two threads take turns: while one analyzes the batch that it has parsed, the
//! other parses the next. Each phase still sees the declarations one by one and in order, so the
//! result does not depend on the threads.

use std::sync::Mutex;
use std::thread;

use bumpalo::Bump;

use super::{Options, STACK_SIZE};
use crate::preprocess::Preprocessed;
use crate::sema::{self, Analyzer};
use crate::source::Diagnostics;
use crate::syntax::Parser;
use crate::syntax::tree::ExternalDeclaration;

/// Enough tokens to outweigh a change of turn, and few enough for their tree to stay in the cache.
const BATCH_TOKENS: usize = 4000;

/// A smaller unit is finished before a second thread would repay its start.
const TOKENS_FOR_TWO_THREADS: usize = 20_000;

pub(super) fn analyze(preprocessed: &mut Preprocessed, options: &Options) -> sema::Unit {
    sema::intern_names(&mut preprocessed.interner);
    let Preprocessed { tokens, pragmas, interner, diagnostics, .. } = &*preprocessed;
    let mut parsing =
        Parsing { parser: Parser::new(tokens, pragmas, interner, &options.dialect), diagnostics: diagnostics.fork() };
    let mut analyzer = Analyzer::new(preprocessed, &options.target, &options.dialect, diagnostics.fork());

    let turns = Turns { parsing: Mutex::new(&mut parsing), analyzer: Mutex::new(&mut analyzer) };
    thread::scope(|scope| {
        if tokens.len() >= TOKENS_FOR_TWO_THREADS && thread::available_parallelism().is_ok_and(|cores| cores.get() > 1)
        {
            // If no thread can be had, this one does all the work.
            let _ = thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, || turns.work());
        }
        turns.work();
    });

    let syntax_diagnostics = parsing.diagnostics;
    let (unit, semantic_diagnostics) = analyzer.finish();
    preprocessed.diagnostics.merge(syntax_diagnostics);
    preprocessed.diagnostics.merge(semantic_diagnostics);
    unit
}

struct Turns<'r, 't> {
    parsing: Mutex<&'r mut Parsing<'t>>,
    analyzer: Mutex<&'r mut Analyzer<'t>>,
}

impl Turns<'_, '_> {
    fn work(&self) {
        let mut arena = Bump::new();
        while self.take_turn(&arena).is_some() {
            arena.reset();
        }
    }

    /// Returns `None` when no declaration is left, or when the other thread has panicked.
    fn take_turn(&self, arena: &Bump) -> Option<()> {
        let mut parsing = self.parsing.lock().ok()?;
        let batch = parsing.next_batch(arena);
        // Holding on to the parser until the analyzer is free keeps the batches in order.
        let mut analyzer = self.analyzer.lock().ok()?;
        drop(parsing);
        batch.iter().for_each(|declaration| analyzer.external_declaration(declaration));
        batch.last().map(|_| ())
    }
}

struct Parsing<'t> {
    parser: Parser<'t>,
    diagnostics: Diagnostics,
}

impl Parsing<'_> {
    fn next_batch<'a>(&mut self, arena: &'a Bump) -> Vec<ExternalDeclaration<'a>> {
        let end = self.parser.tokens_read() + BATCH_TOKENS;
        let mut batch = Vec::new();
        while self.parser.tokens_read() < end
            && let Some(declaration) = self.parser.next_declaration(arena, &mut self.diagnostics)
        {
            batch.push(declaration);
        }
        batch
    }
}
