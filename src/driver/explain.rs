//! `minicc explain`: writes a program's IR with the reasons for it, as a listing, a page or a Graphviz graph.

use std::ffi::OsString;
use std::path::Path;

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
    #[arg(long, conflicts_with = "dot")]
    html: bool,
    /// Write the control-flow graphs for Graphviz
    #[arg(long)]
    dot: bool,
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
    if let Some(name) = &options.function {
        explanation.narrow_to(name)?;
    }
    let destination = invocation.output.as_deref().unwrap_or(Path::new(STANDARD_STREAM));
    files::check_is_not_input(destination, explanation.compilation().headers().chain([&*input.path]))?;
    let extension = destination.extension().unwrap_or_default().to_ascii_lowercase();
    output::write(destination, &temporaries, |out| {
        if options.html || !options.dot && (extension == "html" || extension == "htm") {
            explanation.write_page(out)
        } else if options.dot || extension == "dot" || extension == "gv" {
            explanation.write_dot(out)
        } else {
            explanation.write_listing(out)
        }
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
