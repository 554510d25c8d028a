//! What a run of the compiler leaves behind.

use std::fmt;
use std::io::{self, Write};
use std::ops::Deref;
use std::path::Path;
use std::time::Duration;

use termcolor::{NoColor, WriteColor};

use super::{Options, stack};
use crate::lower::decisions::{Decisions, Recorder};
use crate::preprocess::Preprocessed;
use crate::source::{self, Diagnostic, Position, RenderOptions, SourceMap, Span};
use crate::{explain, ir, sema};

/// All that came of one run, whether or not the program was valid. It displays as its diagnostics.
pub struct Compilation {
    /// Present if the goal was [`Goal::Lower`](super::Goal::Lower), and there were no errors.
    pub module: Option<ir::Module>,
    /// Present if the goal was [`Goal::Print`](super::Goal::Print), and there were no errors.
    pub text: Option<ir::ModuleText>,
    /// The files, and the diagnostics of every phase. The tokens are kept only if the goal was to preprocess.
    pub(crate) preprocessed: Preprocessed,
    pub(super) unit: Option<sema::Unit>,
    pub(crate) timings: Vec<(&'static str, Duration)>,
}

impl Compilation {
    /// The errors and warnings, in source order.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        self.preprocessed.diagnostics.reported()
    }

    /// Whether any diagnostic is an error.
    pub fn has_errors(&self) -> bool {
        self.preprocessed.diagnostics.has_errors()
    }

    /// The file's declarations and types, unless it has errors or was only preprocessed.
    pub fn unit(&self) -> Option<crate::c::Unit<'_>> {
        let tree = self.unit.as_ref().filter(|_| !self.has_errors())?;
        Some(crate::c::Unit::new(tree, &self.preprocessed.interner, &self.preprocessed.sources))
    }

    /// The files that were read, which turn a [`Span`] into a file, a line and a column.
    pub fn sources(&self) -> &SourceMap {
        &self.preprocessed.sources
    }

    /// The files that the host supplied, each once and in order.
    pub fn headers(&self) -> impl Iterator<Item = &Path> {
        self.preprocessed.dependencies.iter().map(|header| &*header.path)
    }

    /// Writes the text of `-E`. It is empty unless the goal was [`Goal::Preprocess`](super::Goal::Preprocess).
    pub fn write_preprocessed(&self, out: &mut dyn Write) -> io::Result<()> {
        self.preprocessed.write_text(out, true)
    }

    pub(crate) fn render(
        &self,
        found: &[Diagnostic],
        out: &mut dyn WriteColor,
        options: RenderOptions,
    ) -> io::Result<()> {
        source::render(out, found, self.sources(), &self.preprocessed.interner, options)
    }

    /// Lowers a unit that was only checked, and keeps the facts that the interpreter needs.
    pub(crate) fn lower_with_facts(mut self, options: &Options) -> Result<(Compiled, Decisions), Box<Compilation>> {
        let Preprocessed { interner, sources, diagnostics, .. } = &mut self.preprocessed;
        let lowered = self.unit.as_ref().filter(|_| !diagnostics.has_errors()).map(|unit| {
            stack::on_large_stack(|| {
                Recorder::new(unit, interner, sources, &options.dialect, &options.code, diagnostics)
                    .keeping_facts()
                    .lower()
            })
        });
        match lowered {
            Some((module, decisions)) if !self.has_errors() => Ok((Compiled::new(module, self), decisions)),
            _ => Err(Box::new(self)),
        }
    }

    /// What is left of a later tool's findings under this unit's warning flags and pragmas.
    pub(crate) fn apply_warning_policy(&self, found: Vec<Diagnostic>) -> Vec<Diagnostic> {
        let mut diagnostics = self.preprocessed.diagnostics.fork();
        for diagnostic in found {
            diagnostics.report(diagnostic);
        }
        diagnostics.reported().to_vec()
    }
}

impl fmt::Display for Compilation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut text = NoColor::new(Vec::new());
        self.render(self.diagnostics(), &mut text, RenderOptions::default()).map_err(|_| fmt::Error)?;
        formatter.write_str(&String::from_utf8_lossy(text.get_ref()))
    }
}

impl fmt::Debug for Compilation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for Compilation {}

/// A valid program: its [module](ir::Module), to which it dereferences, and what is known about its source.
///
/// ```
/// use minicc::ir::Operation;
///
/// let options = minicc::Options::from_flags(["-Wall"])?;
/// let program = minicc::compile("next.c", "int next(int n) {\n  int unused;\n  return n + 1;\n}", &options)?;
///
/// let warning = &program.warnings()[0];
/// assert_eq!(warning.warning_name(), Some("unused-variable"));
/// assert_eq!(program.position(warning.span).unwrap().to_string(), "next.c:2:7");
///
/// let body = program.globals().find_map(|(_, global)| global.body()).unwrap();
/// let sum = body.all_instructions().find(|&id| matches!(body[id].operation, Operation::Binary { .. })).unwrap();
/// assert_eq!(program.position(body[sum].span).unwrap().line, 3);
/// assert_eq!(program.reason(body, sum), "`n + 1`: signed overflow is undefined, so `nsw`");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Compiled {
    pub(super) module: ir::Module,
    /// Without its module, and with its typed tree.
    pub(super) compilation: Compilation,
    reasons: explain::Reasons,
}

impl Compiled {
    pub(super) fn new(module: ir::Module, compilation: Compilation) -> Compiled {
        Compiled { module, compilation, reasons: explain::Reasons::default() }
    }

    /// The warnings, in source order. [`Compiled::compilation`] displays them with excerpts.
    pub fn warnings(&self) -> &[Diagnostic] {
        self.compilation.diagnostics()
    }

    /// The file, line and column at which the span of an instruction, a global or a warning starts.
    pub fn position(&self, span: Span) -> Option<Position<'_>> {
        self.compilation.sources().position(span)
    }

    /// Why an instruction of one of this module's bodies is there, in the words of `minicc explain`.
    pub fn reason(&self, body: &ir::Body, instruction: ir::InstructionId) -> String {
        // Decisions about signatures and layouts explain declarations only.
        self.reasons.of(&self.program(&Decisions::default()), body, instruction)
    }

    /// The run that made it.
    pub fn compilation(&self) -> &Compilation {
        &self.compilation
    }

    /// Keeps the module, and frees the rest.
    pub fn into_module(self) -> ir::Module {
        self.module
    }

    pub(super) fn program<'a>(&'a self, decisions: &'a Decisions) -> explain::Program<'a> {
        let Preprocessed { interner, sources, .. } = &self.compilation.preprocessed;
        explain::Program { unit: self.tree(), interner, sources, module: &self.module, decisions }
    }

    pub(crate) fn tree(&self) -> &sema::Unit {
        self.compilation.unit.as_ref().expect("a module is made from a typed tree")
    }
}

impl Deref for Compiled {
    type Target = ir::Module;

    fn deref(&self) -> &ir::Module {
        &self.module
    }
}

impl fmt::Debug for Compiled {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Compiled").field("warnings", &self.warnings()).finish_non_exhaustive()
    }
}
