//! The compiler as a library: C source and options in, a module of IR or diagnostics out.
//!
//! ```
//! let source = "int square(int n) { return n * n; }";
//! let module = minicc::compile("square.c", source, &minicc::Options::default())?;
//!
//! let names: Vec<_> = module.globals().map(|(_, global)| global.name()).collect();
//! assert_eq!(names, ["square"]);
//!
//! let mut text = Vec::new();
//! module.print(&mut text)?;
//! assert!(String::from_utf8(text)?.contains("mul nsw i32"));
//!
//! let failed = minicc::compile("oops.c", "int x = y;", &minicc::Options::default()).err().unwrap();
//! assert_eq!(failed.diagnostics().len(), 1);
//! assert!(failed.to_string().contains("oops.c:1:9"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod study;

pub use study::{classify_for, study};

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fmt, io, thread};

use termcolor::{NoColor, WriteColor};

use crate::ir::ssa::Scope;
use crate::lower::Purpose;
use crate::options::{CodeOptions, DebugInfo, Dialect};
use crate::preprocess::{self, Preprocessed, Preprocessor};
use crate::source::{self, Diagnostic, FileText, Host, RenderOptions, Span, SystemHost};
use crate::target::Target;
use crate::{ir, lower, sema};

/// The phases recurse over the program's nesting, which `syntax` limits. Only the part in use costs memory.
/// Unoptimized code has much larger frames.
const STACK_SIZE: usize = if cfg!(debug_assertions) { 1 << 30 } else { 256 << 20 };

/// The checksum of a smaller file takes less time than starting a thread for it.
const BYTES_FOR_CHECKSUM_THREAD: usize = 1 << 18;

/// Everything that a command line can say about one translation unit. The default is what no flags at all give.
#[derive(Clone, Debug)]
pub struct Options {
    pub target: Target,
    pub dialect: Dialect,
    pub preprocess: preprocess::Options,
    pub code: CodeOptions,
    /// Where headers, the date and the current folder come from. The default is the real machine.
    pub host: Arc<dyn Host>,
    /// About the flags that made these options. Each compilation reports them first.
    pub flag_warnings: Vec<Diagnostic>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            target: Target::default(),
            dialect: Dialect::default(),
            preprocess: preprocess::Options::default(),
            code: CodeOptions::default(),
            host: Arc::new(SystemHost),
            flag_warnings: Vec::new(),
        }
    }
}

impl Options {
    /// A copy with the host's answers filled in, so that the phases after preprocessing need no host.
    fn resolved(&self) -> Options {
        let mut options = self.clone();
        options.target.adapt_to(&*self.host);
        if self.code.debug_info != DebugInfo::None && self.code.compilation_folder.is_none() {
            options.code.compilation_folder = Some(self.host.current_folder());
        }
        options
    }
}

/// How far [`run`] goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    Preprocess,
    /// Parse and analyze, for the diagnostics.
    Check,
    Lower,
    /// Lower, for a module that will only be printed. That is quicker, but its bodies cannot be walked.
    Print,
}

/// All that came of one run. It displays as its diagnostics.
pub struct Compilation {
    /// The files, and the diagnostics of every phase. The tokens are kept only if the goal was [`Goal::Preprocess`].
    pub preprocessed: Preprocessed,
    /// Present if the goal was at least [`Goal::Lower`] and there were no errors.
    pub module: Option<ir::Module>,
    /// It is freed with the rest, which a process that is about to end need not do.
    _unit: Option<sema::Unit>,
    pub timings: Vec<(&'static str, Duration)>,
}

/// Compiles `source`, the contents of the file called `name`. To see the warnings of a valid program, use [`run`].
pub fn compile(
    name: impl AsRef<Path>,
    source: impl Into<Vec<u8>>,
    options: &Options,
) -> Result<ir::Module, Box<Compilation>> {
    let mut compilation = run(name.as_ref(), source.into(), options, Goal::Lower);
    compilation.module.take().ok_or_else(|| Box::new(compilation))
}

/// Runs the phases up to `goal`, on a stack of their own so that the caller's may be small.
pub fn run(name: &Path, source: Vec<u8>, options: &Options, goal: Goal) -> Compilation {
    stacker::grow(STACK_SIZE, || run_phases(name, source, &options.resolved(), goal))
}

fn run_phases(name: &Path, source: Vec<u8>, options: &Options, goal: Goal) -> Compilation {
    let mut clock = Stopwatch::start();
    let (mut preprocessed, unit) = read(name, source, options, goal, &mut clock);
    let mut module = None;
    if let Some(unit) = unit.as_ref().filter(|_| goal >= Goal::Lower && !preprocessed.diagnostics.has_errors()) {
        let Preprocessed { interner, sources, diagnostics, .. } = &mut preprocessed;
        let purpose = if goal == Goal::Print { Purpose::OnlyPrinting } else { Purpose::Anything };
        module = Some(lower::lower(unit, interner, sources, &options.dialect, &options.code, diagnostics, purpose));
        clock.lap("lower");
        if options.code.ssa && !diagnostics.has_errors() {
            module = module.map(|module| ir::ssa::promote(module, Scope::Optimizable, |_, _| {}));
            clock.lap("promote to SSA");
        }
    }
    Compilation {
        module: module.filter(|_| !preprocessed.diagnostics.has_errors()),
        preprocessed,
        _unit: unit,
        timings: clock.laps,
    }
}

/// Runs the phases before lowering, as far as `goal` needs them.
fn read(
    name: &Path,
    source: Vec<u8>,
    options: &Options,
    goal: Goal,
    clock: &mut Stopwatch,
) -> (Preprocessed, Option<sema::Unit>) {
    let context = preprocess::Context {
        options: &options.preprocess,
        target: &options.target,
        dialect: &options.dialect,
        code: &options.code,
        host: &*options.host,
        text_output: goal == Goal::Preprocess,
        has_builtin: sema::builtins::has_builtin,
        has_attribute: sema::has_attribute,
        has_c_attribute: sema::has_c_attribute,
    };
    let name = if name == Path::new("-") { Path::new("<stdin>") } else { name };
    let preprocessor = Preprocessor::new(name, context);
    let text = match FileText::decode(source) {
        Ok(text) => Arc::new(text),
        Err(error) => {
            let mut preprocessed = preprocessor.run(Arc::new(FileText::new(Vec::new())), None);
            preprocessed.diagnostics.report(Diagnostic::fatal(Span::NONE, format!("cannot decode the file: {error}")));
            return (preprocessed, None);
        }
    };
    if goal == Goal::Preprocess {
        let preprocessed = preprocessor.run(text, None);
        clock.lap("preprocess");
        return (preprocessed, None);
    }
    thread::scope(|scope| {
        if goal >= Goal::Lower && options.code.records_checksums() && text.bytes().len() >= BYTES_FOR_CHECKSUM_THREAD {
            // If no thread can be had, the checksum is computed when it is needed.
            let _ = thread::Builder::new().spawn_scoped(scope, || text.checksum());
        }
        analysis::analyze(preprocessor, Arc::clone(&text), options, clock)
    })
}

impl Compilation {
    /// The errors and warnings, in source order.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        self.preprocessed.diagnostics.reported()
    }

    pub fn has_errors(&self) -> bool {
        self.preprocessed.diagnostics.has_errors()
    }

    pub fn write_diagnostics(&self, out: &mut dyn WriteColor, options: RenderOptions) -> io::Result<()> {
        source::render(out, self.diagnostics(), &self.preprocessed.sources, &self.preprocessed.interner, options)
    }

    /// Writes what a later tool has found, under this unit's warning flags and pragmas. Returns whether any is an error.
    pub(crate) fn write_more_diagnostics(
        &self,
        found: Vec<Diagnostic>,
        out: &mut dyn WriteColor,
        options: RenderOptions,
    ) -> bool {
        let Preprocessed { diagnostics, sources, interner, .. } = &self.preprocessed;
        let mut diagnostics = diagnostics.fork();
        for diagnostic in found {
            diagnostics.report(diagnostic);
        }
        let _ = source::render(out, diagnostics.reported(), sources, interner, options);
        diagnostics.has_errors()
    }
}

impl fmt::Display for Compilation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut text = NoColor::new(Vec::new());
        self.write_diagnostics(&mut text, RenderOptions::default()).map_err(|_| fmt::Error)?;
        formatter.write_str(&String::from_utf8_lossy(text.get_ref()))
    }
}

impl fmt::Debug for Compilation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for Compilation {}

struct Stopwatch {
    last: Instant,
    laps: Vec<(&'static str, Duration)>,
}

impl Stopwatch {
    fn start() -> Stopwatch {
        Stopwatch { last: Instant::now(), laps: Vec::new() }
    }

    fn lap(&mut self, phase: &'static str) {
        let start = std::mem::replace(&mut self.last, Instant::now());
        self.laps.push((phase, self.last - start));
    }
}
