//! Compiles a unit for `explain`, which also needs what lowering decided, and the same source on the other targets.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;

use super::helper::Helper;
use super::reading::Source;
use super::stack::on_large_stack;
use super::stopwatch::Stopwatch;
use super::{Compilation, Compiled, Goal, Options};
use crate::explain::{self, Passes, Program, TargetSignatures};
use crate::lower::decisions::{Decisions, Recorder};
use crate::options::CodeOptions;
use crate::preprocess::Preprocessed;
use crate::sema;
use crate::target::Target;

/// A valid program with all that `minicc explain` shows about it. It needs the feature `explain`.
///
/// ```
/// let explanation = minicc::Explanation::new("id.c", "int id(int n) { return n; }", &minicc::Options::default())?;
/// let mut listing = Vec::new();
/// explanation.write_listing(&mut listing)?;
/// assert!(String::from_utf8(listing)?.contains("; reads `n`"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Explanation {
    /// With named values, and every variable in memory.
    compiled: Compiled,
    decisions: Decisions,
    name: PathBuf,
    source: Vec<u8>,
    options: Options,
    passes: Option<Passes>,
}

impl Explanation {
    /// Compiles `source`, the contents of the file called `name`.
    pub fn new(
        name: impl AsRef<Path>,
        source: impl Into<Vec<u8>>,
        options: &Options,
    ) -> Result<Explanation, Box<Compilation>> {
        let name = name.as_ref().to_owned();
        let source = source.into();
        let mut options = options.resolved();
        options.code.value_names = true;
        on_large_stack(|| {
            let (mut preprocessed, unit) = analyze(&name, &source, &options);
            let valid_unit = unit.as_ref().filter(|_| !preprocessed.diagnostics.has_errors());
            let lowered = valid_unit.map(|unit| recorder(unit, &mut preprocessed, &options).lower());
            let compilation = Compilation { preprocessed, module: None, text: None, unit, timings: Vec::new() };
            match lowered {
                Some((module, decisions)) if !compilation.has_errors() => Ok(Explanation {
                    compiled: Compiled::new(module, compilation),
                    decisions,
                    name,
                    source,
                    options,
                    passes: None,
                }),
                _ => Err(Box::new(compilation)),
            }
        })
    }

    /// The run that made it, with its warnings.
    pub fn compilation(&self) -> &Compilation {
        self.compiled.compilation()
    }

    /// The module, before any of LLVM's passes.
    pub fn module(&self) -> &crate::ir::Module {
        &self.compiled.module
    }

    /// Takes what `opt -print-changed -print-module-scope` wrote about the module and the text that it made, for
    /// the page and for [`Explanation::write_passes`].
    pub fn read_passes(&mut self, log: &str, optimized: &str) {
        self.passes = Some(Passes::read(log, optimized));
    }

    /// Writes what each pass changed in each function, and the result. There is nothing before
    /// [`Explanation::read_passes`].
    pub fn write_passes(&self, out: &mut dyn Write) -> io::Result<()> {
        self.passes.as_ref().map_or(Ok(()), |passes| passes.write(out))
    }

    /// Keeps one function and what it refers to. The error says which functions there are.
    pub fn narrow_to(&mut self, function: &str) -> Result<(), String> {
        let function = self.program().find_definition(function)?;
        if let Some(passes) = &mut self.passes {
            passes.keep_only(self.compiled.module[function].name());
        }
        on_large_stack(|| explain::keep_only(&mut self.compiled.module, function));
        Ok(())
    }

    /// Writes the IR with the source and the reasons as comments.
    pub fn write_listing(&self, out: &mut dyn Write) -> io::Result<()> {
        on_large_stack(|| explain::write_listing(&self.program(), self.options.code.ssa, out))
    }

    /// Writes the lines of the listing as JSON, each with its reason and its place in the source.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        on_large_stack(|| explain::write_json(&self.program(), self.options.code.ssa, out))
    }

    /// Writes the control-flow graphs for Graphviz.
    pub fn write_dot(&self, out: &mut dyn Write) -> io::Result<()> {
        on_large_stack(|| explain::write_dot(&self.program(), self.options.code.ssa, out))
    }

    /// Writes the self-contained page.
    pub fn write_page(&self, out: &mut dyn Write) -> io::Result<()> {
        on_large_stack(|| {
            explain::write_page(
                &self.program(),
                &self.signatures(),
                self.passes.as_ref(),
                self.compiled.warnings(),
                self.options.code.ssa,
                out,
            )
        })
    }

    /// Those of the module's functions, on every target.
    pub(crate) fn signatures(&self) -> Vec<TargetSignatures> {
        let targets = Target::KNOWN_TRIPLES.iter().filter_map(|triple| Target::from_triple(triple));
        targets.filter_map(|target| self.signatures_on(target)).collect()
    }

    pub(crate) fn program(&self) -> Program<'_> {
        self.compiled.program(&self.decisions)
    }

    /// Reads the source as a program for `target`, only to classify the signatures of this module's functions.
    ///
    /// Few machines have every target's C library. Where its headers are missing, the portable ones stand in, and those
    /// functions are classified whose types come from no other.
    fn signatures_on(&self, target: Target) -> Option<TargetSignatures> {
        let program = self.program();
        if target.abi == self.options.target.abi {
            return Some(TargetSignatures::of(&program));
        }
        let code = CodeOptions::new(&target, self.options.code.optimization);
        let mut options = Options { target, code, ..self.options.clone() };
        options.preprocess.sysroot = None;
        options.preprocess.warnings = Default::default();
        options.preprocess.warnings.error_limit = 0;
        let (mut preprocessed, mut unit) = analyze(&self.name, &self.source, &options);
        if preprocessed.diagnostics.has_errors() {
            // `size_t` and `int32_t` may come with a header that is missing even then.
            options = options.with_portable_headers();
            options.preprocess.allow_missing_headers = true;
            options.preprocess.forced_includes.extend(["stddef.h".into(), "stdint.h".into()]);
            (preprocessed, unit) = analyze(&self.name, &self.source, &options);
        }
        let unit = &unit?;
        let names: HashSet<&str> = program.function_names().collect();
        let mut wanted = Vec::new();
        for (id, function) in unit.functions.iter() {
            if !function.is_implicit && names.contains(preprocessed.interner.text(function.name)) {
                wanted.push(id);
            }
        }
        let (module, decisions) = recorder(unit, &mut preprocessed, &options).classify(wanted);
        let Preprocessed { interner, sources, .. } = &preprocessed;
        Some(TargetSignatures::of(&Program { unit, interner, sources, module: &module, decisions: &decisions }))
    }
}

fn analyze(name: &Path, source: &[u8], options: &Options) -> (Preprocessed, Option<sema::Unit>) {
    let source = Source::new(name, source.to_vec());
    let mut clock = Stopwatch::start(&*options.host);
    thread::scope(|scope| source.read(options, Goal::Lower, None, &mut Helper::new(scope), &mut clock))
}

fn recorder<'a>(unit: &'a sema::Unit, preprocessed: &'a mut Preprocessed, options: &'a Options) -> Recorder<'a> {
    let Preprocessed { interner, sources, diagnostics, .. } = preprocessed;
    Recorder::new(unit, interner, sources, &options.dialect, &options.code, diagnostics)
}
