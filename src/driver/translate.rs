//! Takes one input as far as the command line asks, through the front end and then the back end.

use std::io::Write;
use std::path::Path;
use std::time::Instant;

use bstr::ByteSlice;

use super::back_end::{self, BackEnd, Handover, assembler};
use super::session::Session;
use super::system::failure::{Failure, Result};
use super::system::{files, output};
use super::{dependencies, precompiled};
use crate::command_line::{Input, Language, Product, is_standard_stream};
use crate::pipeline::{self, Compilation, Goal};
use crate::preprocess;

/// Makes `product` from `input` and writes it to `destination`.
pub fn translate(session: &mut Session, input: &Input, product: Product, destination: &Path) -> Result {
    let invocation = session.invocation;
    if invocation.saved_temporaries.is_some() && input.language == Language::C && !invocation.dry_run {
        save_temporaries(session, input, product);
    }
    let mut job = Job { session, input, product, destination, is_temporary: false };
    match input.language {
        _ if invocation.dry_run => job.describe(),
        Language::Ir | Language::Assembly => job.pass_on(),
        _ => job.compile(),
    }?;
    if invocation.time_report {
        session.report_timings(input.path.display());
    }
    Ok(())
}

/// `-save-temps`. No step reads the file of the one before, so each is made on its own, and only the last reports faults.
fn save_temporaries(session: &Session, input: &Input, last: Product) {
    let steps = [(Product::PreprocessedText, "i"), (Product::Bitcode, "bc"), (Product::Assembly, "s")];
    let count = match last {
        Product::Nothing | Product::IrText | Product::Bitcode => 1,
        Product::Assembly => 2,
        Product::Object => 3,
        Product::Rule | Product::PreprocessedText | Product::PrecompiledHeader => 0,
    };
    let session = &mut Session::new(session.invocation, session.temporaries);
    for &(product, extension) in &steps[..if is_standard_stream(&input.path) { 0 } else { count }] {
        let Some(destination) = &session.invocation.saved_temporary(input, extension) else { return };
        if (Job { session, input, product, destination, is_temporary: true }).compile().is_err() {
            return;
        }
    }
}

struct Job<'a, 's> {
    session: &'a mut Session<'s>,
    input: &'a Input,
    product: Product,
    destination: &'a Path,
    /// The product is a file of `-save-temps`.
    is_temporary: bool,
}

impl<'s> Job<'_, 's> {
    fn pass_on(&mut self) -> Result {
        let back_end = self.start_back_end(Handover::Bitcode)?;
        self.finish(back_end, files::read(&self.input.path)?, None)
    }

    fn compile(&mut self) -> Result {
        // Errors in the program come before the news that LLVM is missing.
        let mut back_end = self.start_back_end(Handover::Bitcode);
        let compilation = self.run_front_end()?;
        if Handover::needed_for(&compilation) == Handover::Text {
            back_end = self.start_back_end(Handover::Text);
        }
        let outcome = self.write(&compilation, back_end?);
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
        options.is_inspected = false;
        options.code.exact_srcloc = matches!(self.product, Product::Assembly | Product::Object);
        options.code.split_debug_file = invocation.split_debug_file(self.input).map(|file| file.display().to_string());
        if invocation.verbose {
            self.list_search_folders(&options);
        }
        let source = files::read(&self.input.path)?;
        let compilation = pipeline::run(&self.input.path, source, &options, self.goal());
        if invocation.list_headers {
            self.list_headers(&compilation);
        }
        let _ = compilation.render(compilation.diagnostics(), &mut self.session.log, invocation.rendering);
        self.session.timings.extend(compilation.timings.iter().map(|&(phase, time)| (phase.to_owned(), time)));
        if compilation.has_errors() { Err(Failure::Reported) } else { Ok(compilation) }
    }

    fn goal(&self) -> Goal {
        match self.product {
            Product::Rule | Product::PreprocessedText => Goal::Preprocess,
            _ if self.input.language == Language::AssemblyWithDirectives => Goal::Preprocess,
            Product::Nothing | Product::PrecompiledHeader => Goal::Check,
            Product::IrText if !self.needs_llvm() => Goal::Print,
            // LLVM's tools are given bitcode.
            _ => Goal::Lower,
        }
    }

    fn write(&mut self, compilation: &Compilation, back_end: Option<BackEnd<'s>>) -> Result {
        let Session { invocation, temporaries, .. } = *self.session;
        let rule_file = dependencies::destination(invocation, self.input);
        for output in [Some(self.destination), invocation.program(), rule_file.as_deref()].into_iter().flatten() {
            files::check_is_not_header(output, compilation)?;
        }
        if let Some(rule_file) = rule_file {
            let rule = dependencies::rule(invocation, self.input, &compilation.preprocessed.dependencies);
            output::write(&rule_file, temporaries, |out| out.write_all(&rule))?;
        }
        if matches!(self.product, Product::Rule | Product::Nothing) {
            return Ok(());
        }
        if self.product == Product::PrecompiledHeader {
            let contents = precompiled::contents(invocation, self.input)?;
            return output::write(self.destination, temporaries, |out| out.write_all(&contents));
        }
        self.write_product(compilation, back_end)
    }

    fn write_product(&mut self, compilation: &Compilation, back_end: Option<BackEnd<'s>>) -> Result {
        let invocation = self.session.invocation;
        let is_for_passes = back_end.is_some() && back_end::optimizes(invocation);
        let print = |out: &mut dyn Write| match compilation {
            Compilation { text: Some(text), .. } => pipeline::write_text(text, out),
            Compilation { module: Some(module), .. } if is_for_passes => {
                module.write_bitcode_for_passes(out, invocation.options.code.optimization.is_on())
            }
            Compilation { module: Some(module), .. } => module.write_bitcode(out),
            _ if invocation.list_macros => compilation.preprocessed.write_macros(out),
            _ => compilation.preprocessed.write_text(out, !invocation.omit_line_markers),
        };
        let start = Instant::now();
        let is_final = back_end.is_none() && !self.needs_assembler();
        let mut text = Vec::new();
        if is_final {
            output::write(self.destination, self.session.temporaries, print)?;
        } else {
            print(&mut text).map_err(|error| error.to_string())?;
        }
        self.session.timings.push(("print".to_owned(), start.elapsed()));
        if is_final { Ok(()) } else { self.finish(back_end, text, Some(compilation)) }
    }

    fn needs_assembler(&self) -> bool {
        self.product == Product::Object
            && matches!(self.input.language, Language::Assembly | Language::AssemblyWithDirectives)
    }

    fn needs_llvm(&self) -> bool {
        match self.product {
            Product::Rule | Product::PreprocessedText | Product::Nothing | Product::PrecompiledHeader => false,
            Product::Bitcode if self.is_temporary => false,
            Product::IrText | Product::Bitcode => {
                self.input.language == Language::Ir || back_end::optimizes(self.session.invocation)
            }
            Product::Assembly | Product::Object => !self.needs_assembler(),
        }
    }

    fn start_back_end(&mut self, handover: Handover) -> Result<Option<BackEnd<'s>>> {
        if !self.needs_llvm() {
            return Ok(None);
        }
        BackEnd::start(self.session, self.input, self.product, handover).map(Some)
    }

    /// Hands IR to the back end, or else assembly to the assembler, and writes what comes out.
    fn finish(&mut self, back_end: Option<BackEnd<'s>>, text: Vec<u8>, origin: Option<&Compilation>) -> Result {
        let outcome = match back_end {
            Some(back_end) => back_end.translate(self.session, text, origin),
            None => assembler::assemble(self.session, self.input, &text),
        };
        // The tools read a pipe, so their own messages do not name the file.
        let result = outcome.map_err(|failure| match failure {
            Failure::Message(message) => format!("{}: {message}", self.input.path.display()).into(),
            failure => failure,
        })?;
        output::write(self.destination, self.session.temporaries, |out| {
            // For the same reason they name the module after the pipe.
            let Some(rest) = result.strip_prefix(b"; ModuleID = '<stdin>'") else { return out.write_all(&result) };
            let name = self.input.path.as_os_str().as_encoded_bytes().replace("\n", " ").replace("\r", " ");
            out.write_all(&[b"; ModuleID = '", &name[..], b"'"].concat())?;
            out.write_all(rest)
        })
    }

    /// `-###`. The front end is no separate program, and the tools that follow it are joined by pipes.
    fn describe(&mut self) -> Result {
        let input = self.input.path.display();
        self.session.note(format_args!(" (in-process) {input} -> {}", self.destination.display()));
        if self.needs_assembler() {
            assembler::assemble(self.session, self.input, &[])?;
        }
        self.start_back_end(Handover::Bitcode).map(drop)
    }

    /// `-H`. As in clang, what the command line includes is left out.
    fn list_headers(&mut self, compilation: &Compilation) {
        let sources = compilation.sources();
        for (_, file) in sources.files() {
            let includers: Vec<_> = sources.include_chain(file.start).collect();
            // The command line counts as included at the very start, where no directive can name a header.
            if includers.last().is_some_and(|&outermost| outermost != sources.file(sources.main_file()).start) {
                self.session.note(format_args!("{} {}", ".".repeat(includers.len()), file.name));
            }
        }
    }

    /// CMake reads this list, so it is worded as gcc words it.
    fn list_search_folders(&mut self, options: &pipeline::Options) {
        let (quoted, angled) = preprocess::search_folders(&options.preprocess, &options.target, &*options.host);
        for (form, folders) in [("\"...\"", quoted), ("<...>", angled)] {
            self.session.note(format_args!("#include {form} search starts here:"));
            for folder in folders {
                self.session.note(format_args!(" {}", folder.display()));
            }
        }
        self.session.note("End of search list.");
    }
}
