//! Any bytes must give IR or diagnostics, without a panic, a hang or runaway memory. Bodies that are printed as they
//! are lowered must give the same text as bodies that are kept. Some inputs are also preprocessed to text and explained.

#![no_main]

use std::io;
use std::path::Path;

use minicc::Options;
use minicc::options::{CodeOptions, DebugInfo, Optimization, Standard};
use minicc::explain::{self, TargetSignatures};
use minicc::pipeline::{Goal, run, study};
use minicc::target::Target;

const NAME: &str = "input.c";

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    let options = options(source.len());
    if let Some(printed) = text(source, &options, Goal::Print) {
        assert!(text(source, &options, Goal::Lower) == Some(printed));
    }
    if source.len() % 7 == 0 {
        write_other_views(source, &options).expect("a sink accepts everything");
    }
});

/// The input's length chooses them, so that every input is plain C.
fn options(length: usize) -> Options {
    let triple = Target::KNOWN_TRIPLES.get(length % 11);
    let target = triple.and_then(|triple| Target::from_triple(triple)).unwrap_or_default();
    let code = CodeOptions::new(&target, Optimization::default());
    let mut options = Options { target, code, ..Options::default() };
    options.dialect.standard = [Standard::C17, Standard::C23, Standard::C89][length % 3];
    let code = &mut options.code;
    match length / 3 % 4 {
        0 => {}
        1 => code.debug_info = DebugInfo::Full,
        2 => (code.ssa, code.value_names, code.optnone) = (true, true, false),
        _ => *code = CodeOptions::new(&options.target, Optimization::O2),
    }
    if length % 5 < 2 {
        options.preprocess.warnings.apply("everything");
    }
    options
}

fn text(source: &[u8], options: &Options, goal: Goal) -> Option<Vec<u8>> {
    let compilation = run(Path::new(NAME), source.to_vec(), options, goal);
    let messages = compilation.to_string();
    let Some(module) = &compilation.module else {
        assert!(compilation.has_errors() && !messages.is_empty());
        return None;
    };
    let mut text = Vec::new();
    module.print(&mut text).expect("a vector accepts everything");
    Some(text)
}

fn write_other_views(source: &[u8], options: &Options) -> io::Result<()> {
    let (out, is_ssa) = (&mut io::sink(), options.code.ssa);
    run(Path::new(NAME), source.to_vec(), options, Goal::Preprocess).preprocessed.write_text(out, true)?;
    study(Path::new(NAME), source, options, |_, program| {
        let Some(program) = program else { return Ok(()) };
        explain::write_listing(&program, is_ssa, out)?;
        explain::write_dot(&program, is_ssa, out)?;
        explain::write_page(&program, &[TargetSignatures::of(&program)], is_ssa, out)
    })
}
