//! Parses and analyzes a unit batch by batch, so that little of its syntax tree exists at a time.
//!
//! A large unit is parsed on a second thread, a few batches ahead. Each phase still sees the
//! declarations one by one and in order, so the result does not depend on the threads.

use std::sync::mpsc;
use std::{iter, thread};

use bumpalo::Bump;

use super::{Options, STACK_SIZE};
use crate::preprocess::Preprocessed;
use crate::sema::{self, Analyzer};
use crate::source::Diagnostics;
use crate::syntax::Parser;
use crate::syntax::tree::ExternalDeclaration;

/// Enough tokens to outweigh handing them over, and few enough for their tree to stay in the cache.
const BATCH_TOKENS: usize = 2000;
const BATCH_BYTES: usize = 100_000;
const BATCHES_AHEAD: usize = 8;

/// A smaller unit is finished before a second thread would repay its start.
const TOKENS_FOR_TWO_THREADS: usize = 10_000;

type Declarations<'a> = Vec<ExternalDeclaration<'a>>;

self_cell::self_cell! {
    /// Consecutive declarations, with the arena that holds their trees.
    struct Batch {
        owner: Bump,
        #[covariant]
        dependent: Declarations,
    }
}

pub(super) fn analyze(preprocessed: &mut Preprocessed, options: &Options) -> sema::Unit {
    sema::intern_names(&mut preprocessed.interner);
    let Preprocessed { tokens, pragmas, interner, diagnostics, .. } = &*preprocessed;
    let mut parser = Parser::new(tokens, pragmas, interner, &options.dialect);
    let mut syntax_diagnostics = diagnostics.fork();
    let mut analyzer = Analyzer::new(preprocessed, &options.target, &options.dialect, diagnostics.fork());

    let mut batches = iter::from_fn(|| next_batch(&mut parser, &mut syntax_diagnostics)).fuse();
    let mut analyze_batch = |batch: Batch| {
        batch.borrow_dependent().iter().for_each(|declaration| analyzer.external_declaration(declaration));
    };
    if tokens.len() >= TOKENS_FOR_TWO_THREADS && thread::available_parallelism().is_ok_and(|cores| cores.get() > 1) {
        parse_ahead(&mut batches, &mut analyze_batch);
    }
    batches.for_each(analyze_batch);

    let (unit, semantic_diagnostics) = analyzer.finish();
    preprocessed.diagnostics.merge(syntax_diagnostics);
    preprocessed.diagnostics.merge(semantic_diagnostics);
    unit
}

/// Makes the batches on another thread and consumes them on this one. If no thread can be had, it does nothing.
fn parse_ahead(batches: &mut (impl Iterator<Item = Batch> + Send), consume: impl FnMut(Batch)) {
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(BATCHES_AHEAD);
        let produce = move || batches.try_for_each(|batch| sender.send(batch).ok());
        if thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, produce).is_ok() {
            receiver.into_iter().for_each(consume);
        }
    });
}

fn next_batch(parser: &mut Parser, diagnostics: &mut Diagnostics) -> Option<Batch> {
    let end = parser.tokens_read() + BATCH_TOKENS;
    let batch = Batch::new(Bump::with_capacity(BATCH_BYTES), |arena| {
        let next = || (parser.tokens_read() < end).then(|| parser.next_declaration(arena, diagnostics))?;
        iter::from_fn(next).collect()
    });
    (!batch.borrow_dependent().is_empty()).then_some(batch)
}
