//! Where headers are found, when they are skipped, and what is said about them.

use std::fs;

use crate::preprocess::Language;
use tempfile::TempDir;

use super::*;

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn run_in(folder: &TempDir, source: &str) -> Preprocessed {
    let folders = |names: &[&str]| names.iter().map(|name| folder.path().join(name)).collect();
    let options = Options {
        quote_folders: folders(&["quote"]),
        include_folders: folders(&["system", "user", "user"]),
        system_folders: folders(&["system"]),
        after_folders: folders(&["after"]),
        ..Options::default()
    };
    run_as(&folder.path().join("main.c"), source, &options)
}

#[test]
fn folders_are_searched_in_order_and_once_each() {
    let folder = folder_with(&[
        ("x.h", "beside\n#include <x.h>\n"),
        ("quote/y.h", "quote\n#include_next <x.h>\n"),
        ("user/x.h", "user\n#include_next <x.h>\n"),
        ("system/x.h", "system\n#include_next <x.h>\n"),
        ("after/x.h", "after\n#if __has_include_next(<x.h>) || __has_include(<y.h>)\nmore\n#endif\n"),
    ]);
    assert_eq!(words(&run_in(&folder, "#include \"x.h\"")), "beside user system after");
    assert_eq!(words(&run_in(&folder, "#include \"y.h\"")), "quote user system after");
}

#[test]
fn only_a_guard_around_everything_skips_a_header() {
    for (header, expected, inclusions) in [
        ("/* note */\n#ifndef G\n#define G\na\n#endif // G\n", "a", 1),
        ("#if !defined(G)\n#define G\na\n#endif\n", "a", 1),
        ("#ifndef G\n#define G\na\n#endif\nb\n", "a b b", 2),
        ("b\n#ifndef G\n#define G\na\n#endif\n", "b a b", 2),
        ("#ifndef G\n#define G\na\n#else\nb\n#endif\n", "a b", 2),
        ("#if !defined G || 1\n#define G\na\n#endif\n", "a a", 2),
        ("#ifndef G\na\n#endif\n", "a a", 2),
    ] {
        let unit = run_in(&folder_with(&[("g.h", header)]), "#include \"g.h\"\n#include \"g.h\"\n");
        assert_eq!(words(&unit), expected, "{header}");
        assert_eq!(unit.sources.files().filter(|(_, file)| file.name.ends_with("g.h")).count(), inclusions, "{header}");
    }
}

#[test]
fn pragma_once_knows_a_file_by_any_path_but_not_its_copy() {
    let folder = folder_with(&[("a.h", "#pragma once\na\n"), ("user/a.h", "#pragma once\na\n")]);
    assert_eq!(words(&run_in(&folder, "#include \"a.h\"\n#include \"user/../a.h\"\n")), "a");
    assert_eq!(words(&run_in(&folder, "#include \"a.h\"\n#include <a.h>\n")), "a a");
}

#[test]
fn system_headers_are_quiet_and_listed_as_such() {
    let noisy = "#if 1\n#endif extra\n";
    let folder = folder_with(&[("user/u.h", noisy), ("system/s.h", noisy)]);
    let unit = run_in(&folder, "#include <s.h>\n#include <u.h>\n#include <stddef.h>\n");
    assert_eq!(unit.diagnostics.reported().len(), 1);
    assert!(messages(&unit).contains("u.h:2:8: warning: extra tokens"));
    let listed =
        unit.dependencies.iter().map(|it| (it.path.file_name().unwrap().to_str().unwrap(), it.is_system_header));
    assert_eq!(listed.collect::<Vec<_>>(), [("s.h", true), ("u.h", false)]);
}

#[test]
fn an_error_shows_its_macros_and_includes() {
    let folder = folder_with(&[("a.h", "#define JOIN(a, b) a##b\n#define BAD JOIN(+, /)\nBAD\n")]);
    let text = messages(&run_in(&folder, "\n#include \"a.h\"\n")).replace(&format!("{}/", folder.path().display()), "");
    let expected = [
        "In file included from main.c:2:",
        "a.h:3:1: error: pasting formed '+/', an invalid preprocessing token [-Winvalid-token-paste]",
        "a.h:2:13: note: expanded from macro 'BAD'",
        "a.h:1:21: note: expanded from macro 'JOIN'",
    ];
    assert_eq!(text.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_missing_header_gets_advice() {
    let folder = folder_with(&[("mine.h", "")]);
    for (name, advice) in [
        ("stdoi.h", "did you mean <stdio.h>?"),
        ("mine.h", "write #include \"mine.h\""),
        ("arm_neon.h", "only for x86"),
    ] {
        let text = messages(&run_in(&folder, &format!("#include <{name}>")));
        assert!(text.contains("file not found") && text.contains(advice), "{text}");
    }
}

#[test]
fn intrinsics_come_from_the_resource_folder() {
    let folder = folder_with(&[("include/immintrin.h", "from_clang\n"), ("include/stdbool.h", "not_this_one\n")]);
    let options = Options { resource_folder: Some(folder.path().into()), ..Options::default() };
    let unit = run_as(Path::new("test.c"), "#include <immintrin.h>\n#include <stdbool.h>\n", &options);
    assert_eq!(words(&unit), "from_clang");
}

#[test]
fn the_package_of_missing_intrinsics_is_named() {
    let folder = folder_with(&[]);
    let options = Options { resource_folder: Some(folder.path().into()), ..Options::default() };
    let text = messages(&run_as(Path::new("test.c"), "#include <immintrin.h>\n", &options));
    assert!(text.contains("'immintrin.h' file not found") && text.contains("libclang-common-19-dev"), "{text}");
}

#[test]
fn assembly_keeps_its_comments_quotes_and_dollars() {
    let options = Options { language: Language::Assembly, ..Options::default() };
    let unit = run_as(Path::new("test.S"), "#define N 4\n# load N\nmov $N, %eax # it's N\n", &options);
    assert_eq!(words(&unit), "# load 4 mov $ 4 , % eax # it 's N");
    assert_eq!(words(&run("#define N 4\n$N a$N")), "$N a$N");
}

#[test]
fn printed_pragmas_need_no_macros() {
    let source = "#define N 2\n#pragma clang deprecated(N)\n#pragma pack(N)\na _Pragma(\"other N\") b";
    let unit = run(source);
    let mut text = Vec::new();
    unit.write_text(&mut text, false).unwrap();
    let lines: Vec<&str> = str::from_utf8(&text).unwrap().lines().map(str::trim).collect();
    assert_eq!(lines, ["#pragma pack(2)", "a", "#pragma other N", "b"]);
}

#[test]
fn printed_text_reads_back_with_the_same_tokens_and_lines() {
    let source =
        "#include <stdio.h>\n#define ID(x) x\n-ID(-)1 ID(a)ID(b) ID(/)* ID(.)ID(.)ID(.)\n#line 70 \"a\\\\b.c\"\nlast";
    let first = run(source);
    let mut text = Vec::new();
    first.write_text(&mut text, true).unwrap();
    let second = run(text);
    assert_eq!(words(&second), words(&first));
    let last = second.sources.presumed_position(second.tokens[second.tokens.len() - 2].location).unwrap();
    assert_eq!((&**last.file_name, last.line), ("a\\b.c", 70));
    assert!(second.sources.is_in_system_header(second.tokens[0].location));
}

#[test]
fn a_miss_in_a_subfolder_hides_no_other_header() {
    let folder = folder_with(&[
        ("user/sub/b.h", "b"),
        ("system/sub/a.h", "a"),
        ("after/sub/c.h", "c"),
        ("after/only/d.h", "d"),
        ("after/only/e.h", "e"),
    ]);
    let source = "#include <sub/a.h>\n#include <sub/b.h>\n#include <sub/c.h>\n#include <only/d.h>\n#include <only/e.h>";
    assert_eq!(words(&run_in(&folder, source)), "a b c d e");
}
