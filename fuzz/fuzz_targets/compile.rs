//! Any bytes must give IR or diagnostics, without a panic, a hang or runaway memory.

#![no_main]

use std::io;

use minicc::dialect::Standard;

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    let mut options = minicc::Options::default();
    options.dialect.standard = [Standard::C17, Standard::C23, Standard::C89][source.len() % 3];
    match minicc::compile("input.c", source, &options) {
        Ok(module) => module.print(&mut io::sink()).expect("a sink accepts everything"),
        Err(failed) => assert!(failed.has_errors() && !failed.to_string().is_empty()),
    }
});
