//! Compiles a program whose headers are held in memory, as an editor or a web page would, for each target.
//!
//! Try `cargo run --example headers_in_memory`. It touches no file, so it also runs as WebAssembly.

use std::error::Error;

use minicc::Options;
use minicc::source::MemoryHost;
use minicc::target::Target;

const HEADER: &str = "#pragma once
#include <stddef.h>
struct range { size_t start, end; };
";

const PROGRAM: &str = "#include <range.h>
size_t length(struct range range) { return range.end - range.start; }
";

fn main() -> Result<(), Box<dyn Error>> {
    let mut host = MemoryHost::new();
    host.insert("include/range.h", HEADER);
    for triple in Target::KNOWN_TRIPLES {
        let options = Options::from_flags(["-Iinclude", "-g", "-target", triple])?.with_host(host.clone());
        let mut text = Vec::new();
        minicc::compile("length.c", PROGRAM, &options)?.print(&mut text)?;
        let text = String::from_utf8(text)?;
        let signature = text.lines().find_map(|line| line.strip_prefix("define ")?.split(" #").next());
        println!("{triple:24} {}", signature.ok_or("no function was defined")?);
    }
    Ok(())
}
