//! Tests of the preprocessor and the diagnostics, for what one C file in `c-tests/` cannot show.

mod headers;
mod host;
mod limits;
mod saved_files;
mod targets;
mod warnings;

use std::path::Path;

use crate::options::Dialect;
use crate::pipeline::{self, Goal};
use crate::preprocess::{Options, Preprocessed};
use crate::source::{RenderOptions, render};
use crate::target::Target;
use termcolor::NoColor;

fn run(source: impl AsRef<[u8]>) -> Preprocessed {
    run_as(Path::new("test.c"), source, &Options::default())
}

fn run_as(path: &Path, source: impl AsRef<[u8]>, options: &Options) -> Preprocessed {
    run_with(path, source, &crate::Options { preprocess: options.clone(), ..crate::Options::default() })
}

fn run_with(path: &Path, source: impl AsRef<[u8]>, options: &crate::Options) -> Preprocessed {
    pipeline::run(path, source.as_ref().to_vec(), options, Goal::Preprocess).preprocessed
}

/// Stray characters are reported only on the way to the parser.
fn check(source: impl AsRef<[u8]>) -> Preprocessed {
    pipeline::run(Path::new("test.c"), source.as_ref().to_vec(), &crate::Options::default(), Goal::Check).preprocessed
}

/// The tokens, with one space between each two.
#[track_caller]
fn words(unit: &Preprocessed) -> String {
    assert!(!unit.diagnostics.has_errors(), "{}", messages(unit));
    let spellings = unit.tokens.iter().map(|token| String::from_utf8_lossy(unit.interner.bytes(token.symbol)));
    spellings.collect::<Vec<_>>().join(" ").trim_end().to_owned()
}

/// The diagnostics, one line each.
fn messages(unit: &Preprocessed) -> String {
    rendered(unit, RenderOptions { one_line: true })
}

fn rendered(unit: &Preprocessed, options: RenderOptions) -> String {
    let mut out = NoColor::new(Vec::new());
    render(&mut out, unit.diagnostics.reported(), &unit.sources, &unit.interner, options).unwrap();
    String::from_utf8(out.into_inner()).unwrap()
}
