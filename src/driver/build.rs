//! The compiler's main job: check the command line, translate every input, and link.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::failure::{Failure, Result};
use super::files::{self, STANDARD_STREAM};
use super::invocation::{Input, Invocation, Item, Language, Product, Stage};
use super::janitor::Janitor;
use super::session::Session;
use super::translate::translate;
use super::{back_end, dependencies, parallel};
use crate::source::Warning;
use crate::target::ObjectFormat;

/// An input, and where what is made from it goes.
pub type Step<'a> = (&'a Input, PathBuf);

pub fn build(invocation: &Invocation, janitor: &Janitor) -> Result {
    check(invocation, janitor)?;
    if invocation.last_stage == Stage::Link {
        build_and_link(invocation, janitor)
    } else {
        build_each(invocation, janitor)
    }
}

/// Refuses inputs that cannot be used, and warns about arguments that will have no effect.
pub fn check(invocation: &Invocation, janitor: &Janitor) -> Result {
    let links_something = |item: &Item| !matches!(item, Item::LibraryFolder(_)) && invocation.last_stage == Stage::Link;
    if invocation.inputs().next().is_none() && !invocation.items.iter().any(links_something) {
        return Err("no input files".into());
    }
    invocation.inputs().try_for_each(|input| check_input(input, invocation.last_stage))?;
    Session::with(invocation, janitor, |session| {
        let unused = unused_arguments(invocation).map(|message| (Warning::UnusedCommandLineArgument, message));
        let warnings = invocation.warnings.iter().cloned().chain(unused);
        let outcomes: Vec<_> = warnings.map(|(warning, message)| session.warn(warning, message)).collect();
        outcomes.into_iter().collect()
    })
}

/// A step for each input that needs translating into `product`, with its result in the temporary `folder`.
/// The destination of any other input is the input itself.
pub fn temporary_steps<'a>(invocation: &'a Invocation, product: Product, folder: &Path) -> Vec<Step<'a>> {
    let destination = |index, input: &Input| match input.language.yields(product) {
        true => folder.join(format!("{index}-{}", input.sibling(extension(product)).display())),
        false => input.path.clone(),
    };
    invocation.inputs().enumerate().map(|(index, input)| (input, destination(index, input))).collect()
}

/// Translates the inputs side by side. One that fails does not stop the others.
pub fn translate_all(invocation: &Invocation, janitor: &Janitor, steps: &[Step], product: Product) -> Result {
    let steps: Vec<_> = steps.iter().filter(|(input, _)| input.language.yields(product)).collect();
    let destinations: HashSet<_> = steps.iter().map(|(_, destination)| destination).collect();
    let are_independent = destinations.len() == steps.len() || product == Product::Nothing;
    let threads = if steps.len() > 1 && are_independent { crate::cores::count() } else { 1 };
    let results = parallel::map(&steps, threads, |(input, destination)| {
        let mut session = Session::new(invocation, janitor);
        (translate(&mut session, input, product, destination), session)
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

fn build_each(invocation: &Invocation, janitor: &Janitor) -> Result {
    let product = invocation.product();
    let inputs = invocation.inputs().filter(|input| input.language.yields(product));
    let steps: Vec<_> = inputs.map(|input| (input, destination(invocation, input))).collect();
    let names_file = invocation.output.as_deref().is_some_and(|output| !files::is_standard_stream(output));
    if names_file && steps.len() > 1 && product != Product::Nothing {
        return Err("cannot specify -o when generating multiple output files".into());
    }
    steps.iter().try_for_each(|(_, destination)| check_output(invocation, destination))?;
    translate_all(invocation, janitor, &steps, product)
}

fn build_and_link(invocation: &Invocation, janitor: &Janitor) -> Result {
    let default_name = if invocation.options.target.object_format == ObjectFormat::Coff { "a.exe" } else { "a.out" };
    let output = invocation.output.as_deref().unwrap_or(Path::new(default_name));
    check_output(invocation, output)?;
    let folder = janitor.folder()?;
    let steps = temporary_steps(invocation, Product::Object, folder.path());
    translate_all(invocation, janitor, &steps, Product::Object)?;
    let objects: Vec<_> = steps.into_iter().map(|(_, object)| object).collect();
    Session::with(invocation, janitor, |session| back_end::link(session, &objects, output))
}

fn destination(invocation: &Invocation, input: &Input) -> PathBuf {
    match (invocation.product(), &invocation.output) {
        (Product::Nothing, _) | (Product::Rule | Product::PreprocessedText, None) => STANDARD_STREAM.into(),
        (_, Some(output)) => output.clone(),
        (Product::IrText | Product::Assembly, None) if files::is_standard_stream(&input.path) => STANDARD_STREAM.into(),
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
    if files::is_standard_stream(&input.path) {
        return Ok(());
    }
    let metadata = input.path.metadata().map_err(|error| Failure::file("read", &input.path, &error))?;
    match input.language {
        _ if metadata.is_dir() => Err(format!("'{name}' is a folder, not a file").into()),
        Language::Foreign => Err(format!("'{name}' is not C; if it is, put -x c before it").into()),
        Language::Header if last_stage > Stage::Check => {
            Err(format!("'{name}' is a header, and precompiled headers are not supported").into())
        }
        _ => Ok(()),
    }
}

fn check_output(invocation: &Invocation, output: &Path) -> Result {
    let rules = invocation.inputs().filter_map(|input| dependencies::destination(invocation, input));
    let mut outputs = rules.chain([output.to_owned()]);
    outputs.try_for_each(|output| files::check_is_not_input(&output, invocation.inputs().map(|input| &*input.path)))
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
