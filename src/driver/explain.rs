//! `minicc explain`: writes a program's IR with the reasons for it, as a listing, a page or a Graphviz graph.

use std::ffi::OsString;
use std::path::Path;

use super::back_end::{self, BackEnd};
use super::session::Session;
use super::system::failure::{Failure, Result};
use super::system::temporaries::Temporaries;
use super::system::{files, output};
use super::{build, environment};
use crate::command_line::{Input, Invocation, Language, STANDARD_STREAM, Stage};
use crate::pipeline::Explanation;
use crate::preprocess;

#[derive(clap::Args)]
pub(super) struct Options {
    /// Show only this function, and what it refers to
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// Write the page, whatever the output is called
    #[arg(long, group = "format")]
    html: bool,
    /// Write the control-flow graphs for Graphviz
    #[arg(long, group = "format")]
    dot: bool,
    /// Write the listing as JSON
    #[arg(long, group = "format")]
    json: bool,
    /// Write what each of LLVM's passes changes, at the level that -O gives
    #[arg(long, group = "format")]
    passes: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Listing,
    Page,
    Dot,
    Json,
    Passes,
}

impl Options {
    fn format(&self, destination: &Path) -> Format {
        let extension = destination.extension().unwrap_or_default().to_ascii_lowercase();
        match (self, extension.to_str().unwrap_or_default()) {
            (Options { html: true, .. }, _) => Format::Page,
            (Options { dot: true, .. }, _) => Format::Dot,
            (Options { json: true, .. }, _) => Format::Json,
            (Options { passes: true, .. }, _) => Format::Passes,
            (_, "html" | "htm") => Format::Page,
            (_, "dot" | "gv") => Format::Dot,
            (_, "json") => Format::Json,
            _ => Format::Listing,
        }
    }
}

pub(super) fn main(options: &Options, compiler_words: Vec<OsString>) -> Result {
    let invocation = environment::invocation(compiler_words)?;
    let temporaries = Temporaries::default();
    build::check(&invocation, &temporaries)?;
    let input = only_input(&invocation)?;
    let mut compiler_options = invocation.options.clone();
    if input.language == Language::PreprocessedC {
        compiler_options.preprocess.language = preprocess::Language::PreprocessedC;
    }
    let outcome = Explanation::new(&input.path, files::read(&input.path)?, &compiler_options);
    let compilation = match &outcome {
        Ok(explanation) => explanation.compilation(),
        Err(compilation) => compilation,
    };
    let mut session = Session::new(&invocation, &temporaries);
    let _ = compilation.render(compilation.diagnostics(), &mut session.log, invocation.rendering);
    session.finish();

    let mut explanation = outcome.map_err(|_| Failure::Reported)?;
    let destination = invocation.output.as_deref().unwrap_or(Path::new(STANDARD_STREAM));
    files::check_is_not_input(destination, explanation.compilation().headers().chain([&*input.path]))?;
    let format = options.format(destination);
    let optimizes = back_end::optimizes(&invocation);
    if format == Format::Passes && !optimizes {
        return Err("'--passes' needs a level of optimization, such as -O2".into());
    }
    if format == Format::Passes || format == Format::Page && optimizes {
        let mut session = Session::new(&invocation, &temporaries);
        let log = BackEnd::log_of_passes(&mut session, explanation.module(), options.function.as_deref());
        match log {
            Ok((log, optimized)) => explanation.read_passes(&log, &optimized),
            Err(Failure::Message(why)) if format == Format::Page => {
                session.note(format_args!("minicc: note: the page has no Passes view: {why}"));
            }
            Err(failure) => return Err(failure),
        }
        session.finish();
    }
    if let Some(name) = &options.function {
        explanation.narrow_to(name)?;
    }
    output::write(destination, &temporaries, |out| match format {
        Format::Page => explanation.write_page(out),
        Format::Dot => explanation.write_dot(out),
        Format::Json => explanation.write_json(out),
        Format::Passes => explanation.write_passes(out),
        Format::Listing if optimizes => {
            writeln!(out, "; This is the IR before LLVM's passes. `--passes` shows what they make of it.")?;
            explanation.write_listing(out)
        }
        Format::Listing => explanation.write_listing(out),
    })
}

fn only_input(invocation: &Invocation) -> Result<&Input> {
    if invocation.last_stage != Stage::Link && !(invocation.emit_llvm && invocation.last_stage == Stage::Compile) {
        return Err("'minicc explain' always shows IR; leave out -c, -S, -E, -M and -fsyntax-only".into());
    }
    match invocation.inputs().collect::<Vec<_>>()[..] {
        [input] if input.language.is_c() => Ok(input),
        _ => Err("'minicc explain' takes exactly one C file".into()),
    }
}
