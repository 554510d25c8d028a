//! Takes one input as far as the command line asks, through the front end and then the back end.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use super::failure::{Failure, Result};
use super::invocation::{Input, Language, Product};
use super::session::Session;
use super::{back_end, dependencies, files};
use crate::pipeline::{self, Compilation, Goal};
use crate::preprocess;

/// Makes `product` from `input` and writes it to `destination`.
pub fn translate(session: &mut Session, input: &Input, product: Product, destination: &Path) -> Result {
    let invocation = session.invocation;
    let mut job = Job { session, input, product, destination };
    match input.language {
        _ if invocation.dry_run => job.describe(),
        Language::Ir | Language::Assembly => job.finish(files::read(&input.path)?),
        _ => job.compile(),
    }?;
    if invocation.time_report {
        session.report_timings(input.path.display());
    }
    Ok(())
}

struct Job<'a, 's> {
    session: &'a mut Session<'s>,
    input: &'a Input,
    product: Product,
    destination: &'a Path,
}

impl Job<'_, '_> {
    fn compile(&mut self) -> Result {
        let compilation = self.run_front_end()?;
        let outcome = self.write(&compilation);
        // The process is about to end, which frees memory faster than destructors do.
        if self.session.invocation.inputs().count() == 1 {
            std::mem::forget(compilation);
        }
        outcome
    }

    fn run_front_end(&mut self) -> Result<Compilation> {
        let invocation = self.session.invocation;
        let mut options = invocation.options.clone();
        options.preprocess.language = match self.input.language {
            Language::PreprocessedC => preprocess::Language::PreprocessedC,
            Language::AssemblyWithDirectives => preprocess::Language::Assembly,
            _ => preprocess::Language::C,
        };
        if invocation.verbose {
            self.list_search_folders(&options);
        }
        let source = files::read(&self.input.path)?;
        let compilation = pipeline::run(&self.input.path, source, &options, self.goal());
        let _ = compilation.write_diagnostics(&mut self.session.log, invocation.rendering);
        self.session.timings.extend(compilation.timings.iter().map(|&(phase, time)| (phase.to_owned(), time)));
        if compilation.has_errors() { Err(Failure::Reported) } else { Ok(compilation) }
    }

    fn goal(&self) -> Goal {
        match self.product {
            Product::Rule | Product::PreprocessedText => Goal::Preprocess,
            _ if self.input.language == Language::AssemblyWithDirectives => Goal::Preprocess,
            Product::Nothing => Goal::Check,
            _ => Goal::Print,
        }
    }

    fn write(&mut self, compilation: &Compilation) -> Result {
        let Session { invocation, janitor, .. } = *self.session;
        let headers = &compilation.preprocessed.dependencies;
        let check = |output: &Path| files::check_is_not_input(output, headers.iter().map(|header| &*header.path));
        check(self.destination)?;
        if let Some(destination) = dependencies::destination(invocation, self.input) {
            check(&destination)?;
            files::write(&destination, janitor, |out| {
                out.write_all(&dependencies::rule(invocation, self.input, headers))
            })?;
        }
        if matches!(self.product, Product::Rule | Product::Nothing) { Ok(()) } else { self.write_product(compilation) }
    }

    fn write_product(&mut self, compilation: &Compilation) -> Result {
        let invocation = self.session.invocation;
        let print = |out: &mut dyn Write| match &compilation.module {
            Some(module) => module.print(out),
            None if invocation.list_macros => compilation.preprocessed.write_macros(out),
            None => compilation.preprocessed.write_text(out, !invocation.omit_line_markers),
        };
        let start = Instant::now();
        let mut text = Vec::new();
        match self.needs_back_end() {
            true => print(&mut text).map_err(|error: io::Error| error.to_string())?,
            false => files::write(self.destination, self.session.janitor, print)?,
        }
        self.session.timings.push(("print".to_owned(), start.elapsed()));
        if self.needs_back_end() { self.finish(text) } else { Ok(()) }
    }

    fn needs_back_end(&self) -> bool {
        match self.product {
            Product::Rule | Product::PreprocessedText | Product::Nothing => false,
            Product::IrText => self.input.language == Language::Ir || back_end::optimizes(self.session.invocation),
            Product::Bitcode | Product::Assembly | Product::Object => true,
        }
    }

    /// Hands IR or assembly to the back end, and writes what comes out.
    fn finish(&mut self, text: Vec<u8>) -> Result {
        let result = self.run_back_end(text)?;
        let result = self.with_module_name(&result);
        files::write(self.destination, self.session.janitor, |out| out.write_all(&result))
    }

    fn run_back_end(&mut self, text: Vec<u8>) -> Result<Vec<u8>> {
        let outcome = match self.input.language {
            Language::Assembly | Language::AssemblyWithDirectives => back_end::assemble(self.session, &text),
            _ => back_end::translate_ir(self.session, text, self.product),
        };
        // The tools read a pipe, so their own messages do not name the file.
        outcome.map_err(|failure| format!("{}: {failure}", self.input.path.display()).into())
    }

    /// LLVM's tools name a module after the pipe that they read it from.
    fn with_module_name<'t>(&self, result: &'t [u8]) -> Cow<'t, [u8]> {
        let name = self.input.path.to_string_lossy().replace('\n', " ");
        match result.strip_prefix(b"; ModuleID = '<stdin>'") {
            Some(rest) => [format!("; ModuleID = '{name}'").as_bytes(), rest].concat().into(),
            None => result.into(),
        }
    }

    /// `-###`. The front end is no separate program, and the tools that follow it are joined by pipes.
    fn describe(&mut self) -> Result {
        let (input, destination) = (self.input.path.display(), self.destination.display());
        self.session.note(format_args!(" (in-process) {input} -> {destination}"));
        if self.needs_back_end() { self.run_back_end(Vec::new()).map(drop) } else { Ok(()) }
    }

    /// CMake reads this list, so it is worded as gcc words it.
    fn list_search_folders(&mut self, options: &pipeline::Options) {
        let (quoted, angled) = preprocess::search_folders(&options.preprocess, &options.target, &*options.host);
        for (form, folders) in [("\"...\"", quoted), ("<...>", angled)] {
            self.session.note(format_args!("#include {form} search starts here:"));
            folders.iter().for_each(|folder| self.session.note(format_args!(" {}", folder.display())));
        }
        self.session.note("End of search list.");
    }
}
