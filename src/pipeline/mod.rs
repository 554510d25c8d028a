//! Runs the phases: C source and options in, a module of IR or diagnostics out.
//!
//! [`compile`] is enough for most uses. [`run`] can stop earlier, or skip what only walking a module needs.

mod analysis;
mod compilation;
mod early;
#[cfg(feature = "explain")]
mod explanation;
mod helper;
mod options;
mod reading;
mod stack;
mod stage;
mod stopwatch;
mod streaming;
mod threads;
#[cfg(feature = "cli")]
mod writing;

pub use compilation::{Compilation, Compiled};
#[cfg(feature = "explain")]
pub use explanation::Explanation;
pub use options::Options;
#[cfg(feature = "explain")]
pub(crate) use stack::on_large_stack;
#[cfg(feature = "cli")]
pub(crate) use writing::write_text;

use std::path::Path;
use std::{mem, thread};

use self::early::{Early, Product};
use self::helper::Helper;
use self::reading::Source;
use self::stopwatch::Stopwatch;
use self::streaming::TextSink;
use crate::ir::ssa::Scope;
use crate::lower::BodySink;
use crate::preprocess::Preprocessed;
use crate::{ir, lower, sema};

/// The checksum of a smaller file takes less time than starting a thread for it.
const BYTES_FOR_CHECKSUM_THREAD: usize = 1 << 18;

/// How far [`run`] goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    /// Only preprocess, for [`Compilation::write_preprocessed`].
    Preprocess,
    /// Parse and analyze, for the diagnostics.
    Check,
    /// Make the module.
    Lower,
    /// Make only the module's text, for [`Compilation::text`]. That is quicker, and takes less memory.
    Print,
}

/// Compiles `source`, the contents of the file called `name`, to the IR that clang has before LLVM optimizes it.
///
/// The error holds the diagnostics. [The crate's page](crate) has an example.
pub fn compile(
    name: impl AsRef<Path>,
    source: impl Into<Vec<u8>>,
    options: &Options,
) -> Result<Compiled, Box<Compilation>> {
    let mut compilation = run(name.as_ref(), source.into(), options, Goal::Lower);
    match compilation.module.take() {
        Some(module) => Ok(Compiled::new(module, compilation)),
        None => Err(Box::new(compilation)),
    }
}

/// Runs the phases up to `goal`, on a stack of their own so that the caller's may be small.
pub fn run(name: &Path, source: Vec<u8>, options: &Options, goal: Goal) -> Compilation {
    stack::on_large_stack(|| run_phases(name, source, &options.resolved(), goal))
}

fn run_phases(name: &Path, source: Vec<u8>, options: &Options, goal: Goal) -> Compilation {
    let mut clock = Stopwatch::start(&*options.host);
    let source = Source::new(name, source);
    let mut lowers_early = Early::suits(options, goal);
    loop {
        let outcome =
            thread::scope(|scope| try_phases(&source, options, goal, lowers_early, Helper::new(scope), &mut clock));
        if let Some(compilation) = outcome {
            return compilation;
        }
        // Only a run that lowers early can be outdated.
        lowers_early = false;
    }
}

/// Returns `None` if a later declaration has outdated a function that was lowered early.
fn try_phases<'scope>(
    source: &'scope Source,
    options: &'scope Options,
    goal: Goal,
    lowers_early: bool,
    mut helper: Helper<'scope, '_>,
    clock: &mut Stopwatch,
) -> Option<Compilation> {
    let mut sink = (goal == Goal::Print).then(|| TextSink::new(&mut helper));
    let mut early = lowers_early.then(|| Early::new(options, sink.take()));
    let (mut preprocessed, unit) = source.read(options, goal, early.as_mut(), &mut helper, clock);
    for warning in &options.flag_warnings {
        preprocessed.diagnostics.report(warning.clone());
    }
    let mut module = None;
    let mut text = None;
    if let Some(unit) = &unit
        && goal >= Goal::Lower
        && !preprocessed.diagnostics.has_errors()
    {
        if let Some(early) = early {
            match early.finish(unit, &mut preprocessed)? {
                Product::Text(made) => text = Some(made),
                Product::Module(made) => module = Some(made),
            }
            clock.lap("lower");
        } else if let Some(mut sink) = sink {
            let rest = make_module(unit, &mut preprocessed, options, Some(&mut sink), clock);
            text = Some(sink.finish(rest));
        } else {
            module = Some(make_module(unit, &mut preprocessed, options, None, clock));
        }
    }
    if preprocessed.diagnostics.has_errors() {
        module = None;
        text = None;
    }
    Some(Compilation { module, text, preprocessed, unit, timings: mem::take(&mut clock.laps) })
}

/// Lowers the unit, and for `--ssa` promotes the bodies that did not go to `sink`.
fn make_module(
    unit: &sema::Unit,
    preprocessed: &mut Preprocessed,
    options: &Options,
    sink: Option<&mut (dyn BodySink + 'static)>,
    clock: &mut Stopwatch,
) -> ir::Module {
    let Preprocessed { interner, sources, diagnostics, .. } = preprocessed;
    let text = &sources.file(sources.main_file()).text;
    let mut module = thread::scope(|scope| {
        // Lowering leaves the second core more idle than analysis does, and needs the checksum only at its end.
        if options.code.records_checksums() && text.bytes().len() >= BYTES_FOR_CHECKSUM_THREAD && threads::can_run_two()
        {
            // If no thread can be had, the checksum is computed when it is needed.
            let _ = threads::spawn_beside(|| text.checksum(), |work| thread::Builder::new().spawn_scoped(scope, work));
        }
        lower::lower(unit, interner, sources, &options.dialect, &options.code, diagnostics, sink)
    });
    clock.lap("lower");
    if options.code.ssa && !diagnostics.has_errors() {
        module = ir::ssa::promote(module, Scope::Optimizable, |_, _| {});
        clock.lap("promote to SSA");
    }
    module
}
