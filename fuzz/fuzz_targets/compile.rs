//! Any bytes must give IR or diagnostics, without a panic, a hang or runaway memory. Bodies that are printed as they
//! are lowered must give the same text as bodies that are kept.

#![no_main]

use std::path::Path;

use minicc::Options;
use minicc::code_options::{CodeOptions, DebugInfo, Optimization};
use minicc::dialect::Standard;
use minicc::pipeline::{Goal, run};

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    let options = options(source.len());
    if let Some(printed) = text(source, &options, Goal::Print) {
        assert!(text(source, &options, Goal::Lower) == Some(printed));
    }
});

/// The input's length chooses them, so that every input is plain C.
fn options(length: usize) -> Options {
    let mut options = Options::default();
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
    let compilation = run(Path::new("input.c"), source.to_vec(), options, goal);
    let messages = compilation.to_string();
    let Some(module) = &compilation.module else {
        assert!(compilation.has_errors() && !messages.is_empty());
        return None;
    };
    let mut text = Vec::new();
    module.print(&mut text).expect("a vector accepts everything");
    Some(text)
}
