//! `minicc explain`: writes a program's IR with the reasons for it, as a listing, a page or a Graphviz graph.

use std::ffi::OsString;
use std::path::Path;

use super::session::Session;
use super::system::failure::{Failure, Result};
use super::system::temporaries::Temporaries;
use super::system::{files, output};
use super::{build, environment};
use crate::command_line::{Input, Invocation, Language, STANDARD_STREAM, Stage};
use crate::explain::{self, Program, TargetSignatures};
use crate::pipeline::{self, Compilation};
use crate::preprocess;
use crate::target::Target;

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
    let source = files::read(&input.path)?;
    let job = Job { options, invocation: &invocation, temporaries: &temporaries, compiler_options, input, source };
    pipeline::study(&input.path, &job.source, &job.compiler_options, |compilation, program| {
        job.write(compilation, program)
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

struct Job<'a> {
    options: &'a Options,
    invocation: &'a Invocation,
    temporaries: &'a Temporaries,
    compiler_options: pipeline::Options,
    input: &'a Input,
    source: Vec<u8>,
}

impl Job<'_> {
    fn write(&self, compilation: &Compilation, program: Option<Program>) -> Result {
        let mut session = Session::new(self.invocation, self.temporaries);
        let _ = compilation.write_diagnostics(&mut session.log, self.invocation.rendering);
        session.finish();
        let mut program = program.ok_or(Failure::Reported)?;
        if let Some(name) = &self.options.function {
            program.narrow_to(name)?;
        }
        let destination = self.invocation.output.as_deref().unwrap_or(Path::new(STANDARD_STREAM));
        let headers = compilation.preprocessed.dependencies.iter().map(|header| &*header.path);
        files::check_is_not_input(destination, headers.chain([&*self.input.path]))?;

        let extension = destination.extension().unwrap_or_default().to_ascii_lowercase();
        let Options { html, dot, .. } = *self.options;
        let is_ssa = self.compiler_options.code.ssa;
        output::write(destination, self.temporaries, |out| {
            if html || !dot && (extension == "html" || extension == "htm") {
                explain::write_page(&program, &self.signatures_on_all_targets(&program), is_ssa, out)
            } else if dot || extension == "dot" || extension == "gv" {
                explain::write_dot(&program, is_ssa, out)
            } else {
                explain::write_listing(&program, is_ssa, out)
            }
        })
    }

    fn signatures_on_all_targets(&self, program: &Program) -> Vec<TargetSignatures> {
        let names = program.function_names().collect();
        let file = (&*self.input.path, &*self.source);
        let on_target = |target: Target| match target.abi == self.compiler_options.target.abi {
            true => Some(TargetSignatures::of(program)),
            false => {
                pipeline::classify_for(target, file, &self.compiler_options, &names, |it| TargetSignatures::of(&it))
            }
        };
        Target::KNOWN_TRIPLES.iter().filter_map(|triple| Target::from_triple(triple)).filter_map(on_target).collect()
    }
}
