//! Each target's triple, predefined macros and header folders.

use std::collections::BTreeSet;
use std::process::Command;

use crate::options::{CodeOptions, Optimization, Standard};

use super::*;

/// The macros that name the compiler, and those for blocks, which minicc does not have.
const DIFFERENT_MACROS: [&str; 5] = ["__minicc", "__VERSION__", "__clang_version__", "__BLOCKS__", "__block "];

fn clang(flags: &[&str], source: &str) -> String {
    let file = tempfile::NamedTempFile::with_suffix(".c").unwrap();
    std::fs::write(&file, source).unwrap();
    let output =
        Command::new("clang-19").args(flags).arg(file.path()).args(["-o", "-"]).output().expect("clang-19 is needed");
    String::from_utf8(output.stdout).unwrap()
}

fn run_for(target: &Target, dialect: &Dialect, level: Optimization, source: &'static str) -> Preprocessed {
    let code = CodeOptions::new(target, level);
    let options = crate::Options { target: target.clone(), dialect: dialect.clone(), code, ..Default::default() };
    run_with(Path::new("test.c"), source, &options)
}

fn comparable(definitions: &str) -> BTreeSet<&str> {
    definitions.lines().filter(|line| !DIFFERENT_MACROS.iter().any(|name| line.contains(name))).collect()
}

#[test]
fn predefined_macros_are_clangs() {
    for triple in Target::KNOWN_TRIPLES {
        for (flags, standard, gnu, level) in [
            (["-std=gnu17", "-O0"], Standard::C17, true, Optimization::O0),
            (["-std=c89", "-O2"], Standard::C89, false, Optimization::O2),
            (["-std=c23", "-Os"], Standard::C23, false, Optimization::Os),
        ] {
            let dialect = Dialect { standard, gnu, ..Dialect::default() };
            let mut ours = Vec::new();
            run_for(&Target::from_triple(triple).unwrap(), &dialect, level, "").write_macros(&mut ours).unwrap();
            let ours = String::from_utf8(ours).unwrap();
            let theirs = clang(&["-target", triple, "-E", "-dM", flags[0], flags[1]], "");
            let ours = comparable(&ours);
            let theirs = comparable(&theirs);
            let differences: Vec<_> = ours.symmetric_difference(&theirs).collect();
            assert!(differences.is_empty(), "{triple} {flags:?}: {differences:#?}");
        }
    }
}

#[test]
fn triples_are_written_as_clang_writes_them() {
    let others =
        ["x86_64-linux-gnu", "x86_64-w64-mingw32", "aarch64-apple-darwin23", "arm64-apple-macos14.2", "wasm32-wasip1"];
    for triple in Target::KNOWN_TRIPLES.iter().chain(&others) {
        let target = Target::from_triple(triple).unwrap();
        let expected =
            format!("target datalayout = \"{}\"\ntarget triple = \"{}\"\n", target.data_layout, target.triple);
        assert!(clang(&["-target", triple, "-S", "-emit-llvm"], "").contains(&expected), "{triple}");
    }
    for unknown in ["", "x86_64-freebsd", "i386-w64-mingw32", "x86_64-pc-windows-msvc", "arm64-apple-ios"] {
        assert_eq!(Target::from_triple(unknown), None);
    }
}

#[test]
fn processor_features_are_clangs() {
    for triple in Target::KNOWN_TRIPLES {
        let source = "void f(void) {}";
        let options = crate::Options { target: Target::from_triple(triple).unwrap(), ..Default::default() };
        let mut ours = Vec::new();
        crate::compile("test.c", source, &options).unwrap().print(&mut ours).unwrap();
        let features =
            |module: &str| module.split(' ').find(|word| word.starts_with("\"target-features")).unwrap().to_owned();
        let theirs = clang(&["-target", triple, "-S", "-emit-llvm"], source);
        assert_eq!(features(str::from_utf8(&ours).unwrap()), features(&theirs), "{triple}");
    }
}

#[test]
fn the_hosts_headers_serve_no_other_target() {
    let target = Target::from_triple("arm64-apple-macosx").unwrap();
    let unit = run_for(&target, &Dialect::default(), Optimization::O0, "#include <stdint.h>\n#include <stdio.h>\n");
    let text = messages(&unit);
    assert!(
        text.starts_with("test.c:2:10: fatal error: 'stdio.h' file not found") && text.contains("-isysroot"),
        "{text}"
    );
}
