//! Compiles a unit for `explain`, which also needs the typed tree and what lowering decided.

use std::collections::HashSet;
use std::path::Path;

use super::{Compilation, Goal, Options, STACK_SIZE, Stopwatch, read};
use crate::explain::Program;
use crate::lower::decisions::Recorder;
use crate::options::CodeOptions;
use crate::preprocess::Preprocessed;
use crate::sema;
use crate::target::Target;

/// Compiles `source` with named values, and hands `examine` the outcome and, if there were no errors, the program.
/// That runs on the compiler's large stack, because it follows the same trees.
pub fn study<T>(
    name: &Path,
    source: &[u8],
    options: &Options,
    examine: impl FnOnce(&Compilation, Option<Program>) -> T,
) -> T {
    stacker::grow(STACK_SIZE, || {
        let mut options = options.resolved();
        options.code.value_names = true;
        let (mut preprocessed, unit) = analyze(name, source, &options);
        let unit = unit.filter(|_| !preprocessed.diagnostics.has_errors());
        let lowered = unit.as_ref().map(|unit| recorder(unit, &mut preprocessed, &options).lower());
        let compilation = Compilation { preprocessed, module: None, _unit: None, timings: Vec::new() };
        let Preprocessed { interner, sources, .. } = &compilation.preprocessed;
        let program = unit.as_ref().zip(lowered).filter(|_| !compilation.has_errors());
        let program = program.map(|(unit, (module, decisions))| Program { unit, interner, sources, module, decisions });
        examine(&compilation, program)
    })
}

/// Reads `source` as a program for another target, only to classify the signatures of the named functions.
///
/// Few machines have every target's C library. Where its headers are missing, those functions are still classified
/// whose types do not come from them.
pub fn classify_for<T>(
    target: Target,
    (name, source): (&Path, &[u8]),
    options: &Options,
    functions: &HashSet<&str>,
    examine: impl FnOnce(Program) -> T,
) -> Option<T> {
    let code = CodeOptions::new(&target, options.code.optimization);
    let mut options = Options { target, code, ..options.clone() };
    options.preprocess.sysroot = None;
    options.preprocess.allow_missing_headers = true;
    options.preprocess.warnings = Default::default();
    options.preprocess.warnings.error_limit = 0;
    let (mut preprocessed, mut unit) = analyze(name, source, &options);
    if preprocessed.diagnostics.has_errors() {
        // `size_t` and `int32_t` usually come with the headers that are missing.
        options.preprocess.forced_includes.extend(["stddef.h".into(), "stdint.h".into()]);
        (preprocessed, unit) = analyze(name, source, &options);
    }
    let unit = &unit?;
    let is_wanted =
        |it: &sema::tree::Function| !it.is_implicit && functions.contains(preprocessed.interner.text(it.name));
    let wanted = unit.functions.iter().filter(|(_, function)| is_wanted(function)).map(|(id, _)| id).collect();
    let (module, decisions) = recorder(unit, &mut preprocessed, &options).classify(wanted);
    Some(examine(Program { unit, interner: &preprocessed.interner, sources: &preprocessed.sources, module, decisions }))
}

fn analyze(name: &Path, source: &[u8], options: &Options) -> (Preprocessed, Option<sema::Unit>) {
    read(name, source.to_vec(), options, Goal::Lower, &mut Stopwatch::start())
}

fn recorder<'a>(unit: &'a sema::Unit, preprocessed: &'a mut Preprocessed, options: &'a Options) -> Recorder<'a> {
    let Preprocessed { interner, sources, diagnostics, .. } = preprocessed;
    Recorder::new(unit, interner, sources, &options.dialect, &options.code, diagnostics)
}
