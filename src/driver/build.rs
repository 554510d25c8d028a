//! The compiler's main job: check the command line, translate every input, and link.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::back_end::toolchain;
use super::session::Session;
use super::system::failure::{Failure, Result};
use super::system::temporaries::Temporaries;
use super::system::{files, parallel};
use super::translate::translate;
use super::{database, dependencies};
use crate::command_line::{Input, Invocation, Item, Language, Product, STANDARD_STREAM, Stage, is_standard_stream};
use crate::source::{Diagnostic, Span, Warning};

/// An input, and where what is made from it goes.
type Job<'a> = (&'a Input, PathBuf);

pub fn build(invocation: &Invocation, temporaries: &Temporaries) -> Result {
    check(invocation, temporaries)?;
    match invocation.program() {
        Some(program) => build_program(invocation, temporaries, program),
        None => build_each(invocation, temporaries),
    }
}

/// Refuses inputs that cannot be used, and warns about arguments that will have no effect.
pub fn check(invocation: &Invocation, temporaries: &Temporaries) -> Result {
    let links_something = |item: &Item| !matches!(item, Item::LibraryFolder(_)) && invocation.last_stage == Stage::Link;
    if invocation.inputs().next().is_none() && !invocation.items.iter().any(links_something) {
        return Err("no input files".into());
    }
    let only_compiles =
        invocation.last_stage != Stage::Link && invocation.inputs().any(|input| input.language != Language::Object);
    for input in invocation.inputs() {
        // What only the linker would read is then merely unused, even if it is a folder.
        if only_compiles && input.language == Language::Object && input.path.is_dir() {
            continue;
        }
        check_input(input, invocation.last_stage)?;
    }
    let mut warnings = invocation.warnings.clone();
    for message in unused_arguments(invocation) {
        warnings.push(Diagnostic::warning(Warning::UnusedCommandLineArgument, Span::NONE, message));
    }
    Session::with(invocation, temporaries, |session| session.report(warnings))
}

pub fn build_program(invocation: &Invocation, temporaries: &Temporaries, program: &Path) -> Result {
    check_output(invocation, program)?;
    let folder = temporaries.folder()?;
    let mut jobs = Vec::new();
    let mut objects = Vec::new();
    for (index, input) in invocation.inputs().enumerate() {
        if input.language.yields(Product::Object) {
            let temporary = || folder.path().join(format!("{index}-{}", input.sibling("o").display()));
            let object = invocation.saved_temporary(input, "o").unwrap_or_else(temporary);
            check_output(invocation, &object)?;
            jobs.push((input, object.clone()));
            objects.push(object);
        } else {
            objects.push(input.path.clone());
        }
    }
    translate_all(invocation, temporaries, &jobs)?;
    Session::with(invocation, temporaries, |session| toolchain::link(session, &objects, program))
}

/// Translates the inputs side by side. One that fails does not stop the others.
fn translate_all(invocation: &Invocation, temporaries: &Temporaries, jobs: &[Job]) -> Result {
    database::write_entries(invocation, temporaries, jobs)?;
    let destinations: HashSet<_> = jobs.iter().map(|(_, destination)| destination).collect();
    let are_independent = destinations.len() == jobs.len() || invocation.product() == Product::Nothing;
    let threads = if jobs.len() > 1 && are_independent { parallel::core_count() } else { 1 };
    let results = parallel::map(jobs, threads, |(input, destination)| {
        let mut session = Session::new(invocation, temporaries);
        (translate(&mut session, input, invocation.product_of(input), destination), session)
    });
    let mut overall = Ok(());
    for (outcome, session) in results {
        session.finish();
        if let Err(failure) = outcome {
            failure.report();
            overall = Err(if matches!(failure, Failure::ClosedPipe) { failure } else { Failure::Reported });
        }
    }
    overall
}

fn build_each(invocation: &Invocation, temporaries: &Temporaries) -> Result {
    let product = invocation.product();
    let inputs = invocation.inputs().filter(|input| input.language.yields(product));
    let jobs: Vec<_> = inputs.map(|input| (input, destination(invocation, input))).collect();
    let names_file = invocation.output.as_deref().is_some_and(|output| !is_standard_stream(output));
    if names_file && jobs.len() > 1 && product != Product::Nothing {
        return Err("cannot specify -o when generating multiple output files".into());
    }
    for (_, destination) in &jobs {
        check_output(invocation, destination)?;
    }
    translate_all(invocation, temporaries, &jobs)
}

fn destination(invocation: &Invocation, input: &Input) -> PathBuf {
    match (invocation.product_of(input), &invocation.output) {
        (Product::Nothing, _) | (Product::Rule | Product::PreprocessedText, None) => STANDARD_STREAM.into(),
        (_, Some(output)) => output.clone(),
        (Product::IrText | Product::Assembly, None) if is_standard_stream(&input.path) => STANDARD_STREAM.into(),
        (Product::PrecompiledHeader, None) => input.path.with_added_extension("gch"),
        (product, None) => input.sibling(extension(product)),
    }
}

fn extension(product: Product) -> &'static str {
    match product {
        Product::IrText => "ll",
        Product::Bitcode => "bc",
        Product::Assembly => "s",
        _ => "o",
    }
}

fn check_input(input: &Input, last_stage: Stage) -> Result {
    let name = input.path.display();
    if is_standard_stream(&input.path) {
        return Ok(());
    }
    let metadata = input.path.metadata().map_err(|error| Failure::file("read", &input.path, &error))?;
    match input.language {
        _ if metadata.is_dir() => Err(format!("'{name}' is a folder, not a file").into()),
        Language::Foreign => Err(format!("'{name}' is not C; if it is, put -x c before it").into()),
        Language::Header if last_stage == Stage::Link => {
            Err(format!("'{name}' is a header, which cannot be linked; include it from a C file").into())
        }
        _ => Ok(()),
    }
}

fn check_output(invocation: &Invocation, output: &Path) -> Result {
    let rules = invocation.inputs().filter_map(|input| dependencies::destination(invocation, input));
    let sources = invocation.inputs().filter(|input| input.language == Language::C);
    let saved =
        sources.flat_map(|input| ["i", "bc", "s"].map(|kind| invocation.saved_temporary(input, kind))).flatten();
    for output in rules.chain(saved).chain(invocation.database_entry.clone()).chain([output.to_owned()]) {
        files::check_is_not_input(&output, invocation.inputs().map(|input| &*input.path))?;
    }
    Ok(())
}

fn unused_arguments(invocation: &Invocation) -> impl Iterator<Item = String> {
    let is_unused = |item: &&Item| match item {
        _ if invocation.last_stage == Stage::Link => false,
        Item::Input(input) => !input.language.yields(invocation.product()),
        _ => true,
    };
    let describe =
        |item: &Item| format!("argument unused during compilation: '{}'", item.words().join(OsStr::new(" ")).display());
    invocation.items.iter().filter(is_unused).map(describe)
}
