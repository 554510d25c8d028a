//! The functions of system headers are parsed only when they are named. `-Wsystem-headers` has them all parsed at once.

use std::collections::BTreeSet;

use crate::sandbox::{Sandbox, assert_contains};

/// Compiles `main.c` both ways, with `header` as `<library.h>`.
#[track_caller]
fn assert_no_difference(header: &str, main: &str, flags: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("library.h", header);
    sandbox.write("main.c", main);
    sandbox.ok(&format!(
        "minicc -w -isystem . {flags} -emit-llvm main.c -o late.ll
        minicc -w -isystem . {flags} -emit-llvm main.c -o all.ll -Wsystem-headers; diff late.ll all.ll"
    ));
}

#[test]
fn every_function_of_the_c_library_is_declared_alike() {
    let headers = "ctype fcntl math pthread setjmp signal stdio stdlib string sys/stat time ucontext unistd wchar";
    let includes: String = headers.split(' ').map(|name| format!("#include <{name}.h>\n")).collect();
    for flags in ["-D_GNU_SOURCE", "-O2 -g -D_FORTIFY_SOURCE=2 -D_FILE_OFFSET_BITS=64"] {
        let options = minicc::Options::from_flags(flags.split(' ')).unwrap();
        let compiled = minicc::compile("headers.c", includes.clone(), &options).unwrap();
        let unit = compiled.compilation().unit().unwrap();
        let names: BTreeSet<&str> = unit.functions().map(|function| function.name()).collect();
        assert!(names.len() > 1000);
        let addresses: String =
            names.iter().filter(|name| !name.starts_with("__builtin")).map(|name| format!("{name},")).collect();
        let main = format!("{includes} void *all[] = {{ {addresses} }};");
        assert_no_difference("", &main, &format!("{flags} -Xclang -disable-llvm-passes"));
    }
}

#[test]
fn a_declaration_means_what_it_meant_where_it_stood() {
    const CASES: &[(&str, &str)] = &[
        ("int f(void);", "#pragma GCC visibility push(hidden)\nint g(void) { return f(); }"),
        ("int f(void); int f(void) asm(\"other\");", "int g(void) { return f(); }"),
        ("static inline __attribute__((used)) void f(void) {}", ""),
        ("static inline __attribute__((__constructor__)) void f(void) {}", ""),
        ("enum e { A = 2 } f(void); int h(void), i(void);", "int g(void) { return A + i(); }"),
        ("int f(int size); typedef int t(void);", "typedef long size; t g; int g(void) { return f(1); }"),
        (
            "static inline int a(int); static inline int b(int n) { return a(n); }
             static inline int a(int n) { return n ? b(n - 1) : 0; }",
            "int g(void) { return b(2); }",
        ),
        (
            "#pragma pack(push, 1)\nstatic inline int f(void) { return sizeof(struct { char c; int i; }); }\n#pragma pack(pop)\n",
            "int g(void) { return f(); }",
        ),
        (
            "static inline float f(float a) {\n#pragma STDC FP_CONTRACT OFF\nreturn a * a + a; }",
            "float g(float a) { return f(a) * a + a; }",
        ),
    ];
    for (header, main) in CASES {
        assert_no_difference(header, &format!("#include <library.h>\n{main}"), "");
    }
}

#[test]
fn the_programs_own_code_is_checked_against_them() {
    let sandbox = Sandbox::new();
    sandbox.write("clash.c", "#include <math.h>\nint y1;");
    sandbox.fails("minicc -fsyntax-only clash.c", "redefinition of 'y1'");
    sandbox.write("typo.c", "#include <stdio.h>\nint main(void) { putchra('a'); }");
    sandbox.fails("minicc -fsyntax-only typo.c", "did you mean 'putchar'?");
    sandbox.write("library.h", "#define DEFINE static inline void f(void) { missing; }\n");
    sandbox.write("macro.c", "#include <library.h>\nDEFINE");
    sandbox.fails("minicc -isystem . -fsyntax-only macro.c", "undeclared identifier 'missing'");
}

#[test]
fn what_a_system_header_names_of_the_programs_own_counts_as_used() {
    let sandbox = Sandbox::new();
    sandbox.write("library.h", "static inline int sort(void) { return compare(); }");
    sandbox.write("main.c", "static int compare(void) { return 0; }\n#include <library.h>\n");
    sandbox.ok("minicc -isystem . -Wall -Werror -fsyntax-only main.c");
}

#[test]
fn a_fault_in_one_is_reported_once_it_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("library.h", "static inline int f(void) { return 1 +; }");
    sandbox.write("main.c", "#include <library.h>\nint g(void) { return NAME; }");
    sandbox.ok("minicc -isystem . -DNAME=0 -fsyntax-only main.c");
    assert_contains(&sandbox.ok("minicc -isystem . '-DNAME=f()' -fsyntax-only main.c 2>&1 || true"), "library.h:1:39");
}
