//! Preprocesses, parses and analyzes a unit piece by piece, so that few tokens and little syntax exist at a time.
//!
//! The main thread analyzes. It asks the parser for declarations, which asks the preprocessor for tokens. The helper
//! runs those two ahead of the asking. Each phase sees its input in order, so the result does not depend on which thread
//! runs it.

use std::iter;
use std::sync::Arc;
use std::time::Duration;

use bumpalo::Bump;

use super::Options;
use super::early::Early;
use super::helper::Helper;
use super::stage::Stage;
use super::stopwatch::Stopwatch;
use crate::preprocess::{Preprocessed, Preprocessor, TokenBatch};
use crate::sema::{self, Analyzer};
use crate::source::{Diagnostics, Host, Interner};
use crate::syntax::Parser;
use crate::syntax::tree::ExternalDeclaration;

/// Enough tokens to outweigh handing them over, and few enough for their tree to stay in the cache.
const BATCH_TOKENS: usize = 1000;
const BYTES_PER_TOKEN: usize = 60;
const TOKEN_BATCHES_AHEAD: usize = 32;
const SYNTAX_BATCHES_AHEAD: usize = 16;

/// A unit with a smaller main file and fewer batches is finished before the helper would repay its start.
const BYTES_FOR_HELPER: usize = 8 << 10;
const BATCHES_FOR_HELPER: usize = 8;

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

struct Preprocessing<'a> {
    preprocessor: Preprocessor<'a>,
    host: &'a dyn Host,
    elapsed: Duration,
}

struct Parsing<'a> {
    parser: Parser<'a>,
    diagnostics: Diagnostics,
}

/// There is no typed tree if preprocessing had to stop. `size` is that of the main file.
pub(super) fn analyze<'scope>(
    preprocessor: Preprocessor<'scope>,
    size: usize,
    options: &'scope Options,
    mut early: Option<&mut Early>,
    helper: &mut Helper<'scope, '_>,
    clock: &mut Stopwatch,
) -> (Preprocessed, Option<sema::Unit>) {
    let interner = preprocessor.interner.shared();
    let diagnostics = preprocessor.new_diagnostics();
    let preprocessing = Preprocessing { preprocessor, host: &*options.host, elapsed: Duration::ZERO };
    let tokens = Stage::new(preprocessing, TOKEN_BATCHES_AHEAD, helper.signal());

    let mut preprocessing = tokens.phase();
    let writer = &mut preprocessing.as_mut().expect("it has not been taken").preprocessor.interner;
    let source = Arc::clone(&tokens);
    let mut parser = Parser::new(iter::from_fn(move || source.next()), writer, &options.dialect);
    if !options.is_inspected && !options.preprocess.warnings.in_system_headers {
        parser.postpone_system_functions(writer);
    }
    let mut analyzer = Analyzer::new(&interner, writer, &options.target, &options.dialect, diagnostics.fork());
    drop(preprocessing);
    analyzer.expect_source_bytes(size);

    let syntax = Stage::new(Parsing { parser, diagnostics }, SYNTAX_BATCHES_AHEAD, helper.signal());
    helper.offer(tokens.clone());
    helper.offer(syntax.clone());
    if size >= BYTES_FOR_HELPER {
        helper.start();
    }
    for (count, parsed) in iter::from_fn(|| syntax.next()).enumerate() {
        if count == BATCHES_FOR_HELPER {
            helper.start();
        }
        analyze_batch(&mut analyzer, &parsed, early.as_deref_mut(), &interner);
    }
    // The parser may have stopped at a fatal error, but the preprocessor's own come first.
    while tokens.next().is_some() {}

    let preprocessing = tokens.phase().take().expect("it has not been taken");
    let parsing = syntax.phase().take().expect("it has not been taken");
    clock.add("preprocess", preprocessing.elapsed);
    let mut preprocessed = preprocessing.preprocessor.finish();
    if preprocessed.diagnostics.should_stop() {
        return (preprocessed, None);
    }
    let (unit, diagnostics) = analyzer.finish();
    preprocessed.diagnostics.merge(parsing.diagnostics);
    preprocessed.diagnostics.merge(diagnostics);
    clock.lap("parse and analyze");
    (preprocessed, Some(unit))
}

fn analyze_batch(analyzer: &mut Analyzer, parsed: &Parsed, mut early: Option<&mut Early>, interner: &Interner) {
    for declaration in parsed.batch.borrow_dependent() {
        let (unit, diagnostics) = analyzer.so_far();
        if let Some(early) = &mut early
            && early.is_due_before(declaration)
            && !parsed.has_errors
            && !diagnostics.has_errors()
        {
            early.lower_waiting(unit, interner, diagnostics);
        }
        if let Some(function) = analyzer.external_declaration(declaration)
            && let Some(early) = &mut early
        {
            let (unit, diagnostics) = analyzer.so_far();
            early.add(function, unit, diagnostics.sources());
        }
    }
}

impl Iterator for Preprocessing<'_> {
    type Item = TokenBatch;

    fn next(&mut self) -> Option<TokenBatch> {
        let start = self.host.now();
        let batch = self.preprocessor.next_batch();
        self.elapsed += self.host.now().saturating_sub(start);
        batch
    }
}

impl Iterator for Parsing<'_> {
    type Item = Parsed;

    fn next(&mut self) -> Option<Parsed> {
        let Parsing { parser, diagnostics } = self;
        let end = parser.tokens_read() + BATCH_TOKENS;
        let batch = Batch::new(Bump::with_capacity(BYTES_PER_TOKEN * BATCH_TOKENS), |arena| {
            let mut declarations = Vec::new();
            while parser.tokens_read() < end && parser.read(arena, diagnostics, &mut declarations) {}
            declarations
        });
        if batch.borrow_dependent().is_empty() {
            return None;
        }
        Some(Parsed { batch, has_errors: diagnostics.has_errors() })
    }
}
