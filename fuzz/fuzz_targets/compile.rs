//! Any bytes must give IR or diagnostics, without a panic, a hang or runaway memory. Bodies that are printed as they
//! are lowered must give the same text as bodies that are kept. Some inputs are also preprocessed to text and explained.

#![no_main]

use std::io;
use std::path::Path;

use minicc::pipeline::{Goal, run};
use minicc::target::Target;
use minicc::{Explanation, Options};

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
    let triple = Target::KNOWN_TRIPLES.get(length % 11).unwrap_or(&Target::KNOWN_TRIPLES[0]);
    let standard = ["-std=gnu17", "-std=gnu23", "-std=gnu89"][length % 3];
    let mode = ["-O0", "-g", "--ssa", "-O2"][length / 3 % 4];
    let mut flags = vec!["-target", triple, standard, mode];
    if length % 5 < 2 {
        flags.push("-Weverything");
    }
    Options::from_flags(flags).expect("the flags are valid")
}

fn text(source: &[u8], options: &Options, goal: Goal) -> Option<Vec<u8>> {
    let compilation = run(Path::new(NAME), source.to_vec(), options, goal);
    let messages = compilation.to_string();
    let mut text = Vec::new();
    let printed = match (&compilation.module, &compilation.text) {
        (Some(module), _) => module.print(&mut text),
        (_, Some(module_text)) => module_text.print(&mut text),
        (None, None) => {
            assert!(compilation.has_errors() && !messages.is_empty());
            return None;
        }
    };
    printed.expect("a vector accepts everything");
    Some(text)
}

fn write_other_views(source: &[u8], options: &Options) -> io::Result<()> {
    let out = &mut io::sink();
    run(Path::new(NAME), source.to_vec(), options, Goal::Preprocess).write_preprocessed(out)?;
    let Ok(explanation) = Explanation::new(NAME, source, options) else { return Ok(()) };
    explanation.write_listing(out)?;
    explanation.write_dot(out)?;
    explanation.write_page(out)
}
