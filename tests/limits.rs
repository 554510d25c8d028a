//! Extreme inputs: what is too deep or too big is refused briefly, and what is merely long compiles.

use std::fmt::Write;
use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use wait_timeout::ChildExt;

/// A release build must answer in 5 seconds. An unoptimized one is up to twenty times slower.
const TIME_ALLOWED: Duration = Duration::from_secs(if cfg!(debug_assertions) { 100 } else { 5 });
const LONGEST_REFUSAL: usize = 4000;
const TOO_DEEP: usize = 200_000;

struct Outcome {
    status: Option<i32>,
    messages: String,
    ir: String,
}

fn compile(source: &str) -> Outcome {
    compile_with(&[], source)
}

fn compile_with(flags: &[&str], source: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("input.c"), source).unwrap();
    let mut child = Command::new(env!("CARGO_BIN_EXE_minicc"))
        .args(["-w", "-emit-llvm", "input.c"])
        .args(flags)
        .current_dir(folder.path())
        .stdin(Stdio::null())
        .stderr(fs::File::create(path("messages")).unwrap())
        .spawn()
        .unwrap();
    if child.wait_timeout(TIME_ALLOWED).unwrap().is_none() {
        child.kill().unwrap();
    }
    let status = child.wait().unwrap().code();
    let read = |name| fs::read_to_string(path(name)).unwrap_or_default();
    Outcome { status, messages: read("messages"), ir: read("input.ll") }
}

#[track_caller]
fn assert_refused(source: &str, reason: &str) {
    let Outcome { status, messages, ir } = compile(source);
    assert!(messages.len() <= LONGEST_REFUSAL, "the refusal has {} bytes", messages.len());
    assert_eq!(status, Some(1), "{messages}");
    assert!(messages.contains(reason) && messages.contains("input.c:"), "{messages}");
    assert!(ir.is_empty());
}

/// The IR must contain `text` exactly `count` times.
#[track_caller]
fn assert_compiles(source: &str, text: &str, count: usize) {
    let Outcome { status, messages, ir } = compile(source);
    assert_eq!(status, Some(0), "{messages}");
    assert_eq!(ir.matches(text).count(), count);
}

fn nest(open: &str, core: &str, close: &str, depth: usize) -> String {
    [open.repeat(depth), core.to_owned(), close.repeat(depth)].concat()
}

fn in_function(body: &str) -> String {
    format!("int f(int); int g(int a, int *p) {{ {body}; return a; }}")
}

fn numbered(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect()
}

#[test]
fn deep_brackets_are_refused() {
    for source in [
        in_function(&nest("(", "a", ")", TOO_DEEP)),
        in_function(&nest("{", "", "}", TOO_DEEP)),
        in_function(&nest("f(", "a", ")", TOO_DEEP)),
        in_function(&nest("p[", "a", "]", TOO_DEEP)),
        in_function(&nest("({", "a", ";})", TOO_DEEP)),
        in_function(&"(".repeat(TOO_DEEP)),
        nest("struct {", "int a;", "} a;", TOO_DEEP),
        format!("int a = {};", nest("{", "1", "}", TOO_DEEP)),
        format!("int {};", nest("(*", "a", ")", TOO_DEEP)),
        format!("{} a;", nest("typeof(", "int", ")", TOO_DEEP)),
    ] {
        assert_refused(&source, "brackets are nested");
    }
}

#[test]
fn deep_operators_and_statements_are_refused() {
    for prefix in ["(int)", "!", "- ", "sizeof ", "a = ", "a ? a : ", "if (a) ", "while (a) ", "for (;;) "] {
        assert_refused(&in_function(&nest(prefix, "a", "", TOO_DEEP)), "nested more than");
    }
    assert_refused(&in_function(&nest("a ? ", "a", " : a", TOO_DEEP)), "nested more than");
    assert_refused(&in_function(&nest("do ", "a", "; while (a)", TOO_DEEP)), "nested more than");
}

#[test]
fn endless_chains_are_refused() {
    assert_refused(&in_function(&nest("a + ", "a", "", TOO_DEEP)), "operators");
    assert_refused(&in_function(&nest("", "p", "[0]", TOO_DEEP)), "operators");
    assert_refused(&format!("int {};", nest("*", "a", "", TOO_DEEP)), "levels");
    assert_refused(&format!("int {};", nest("", "a", "[1]", TOO_DEEP)), "levels");
}

#[test]
fn a_long_body_under_hundreds_of_changed_typedefs_compiles() {
    assert_compiles(
        &in_function(&nest("{ typedef int T; { int T;", &"a++;".repeat(50_000), "}}", 400)),
        "add nsw",
        50_000,
    );
}

#[test]
fn a_long_statement_under_hundreds_of_loops_that_hide_typedefs_is_refused() {
    let typedefs = numbered(400, |n| format!("typedef int T{n};"));
    let loops = numbered(400, |n| format!("for (int T{n};;)"));
    assert_refused(&in_function(&format!("{typedefs} {loops} {} a++;", "a++,".repeat(30_000))), "typedef names");
}

#[test]
fn types_that_grow_through_declarations_are_refused() {
    let chain = numbered(20_000, |n| format!("typedef T{n} T{}[1];", n + 1));
    assert_refused(&format!("typedef int T0; {chain}"), "steps");
    let doubling = numbered(60, |n| format!("union U{} {{ union U{n} a, b; }};", n + 1));
    assert_refused(&format!("union U0 {{ int a; }}; {doubling}"), "parts");
}

#[test]
fn a_long_chain_of_constants_compiles() {
    let chain = numbered(5000, |n| format!("const int a{} = a{n} + 1;", n + 1));
    assert_compiles(&format!("const int a0 = 0; {chain}"), "constant i32 5000,", 1);
}

#[test]
fn runaway_macros_are_refused() {
    let calls = nest("SAME(", "1", ")", TOO_DEEP);
    assert_refused(&format!("#define SAME(x) x\nint a = {calls};"), "macro");
    let mut doubling = String::from("#define M0 1,\n");
    for level in 1..=50 {
        writeln!(doubling, "#define M{level} M{0} M{0}", level - 1).unwrap();
    }
    assert_refused(&format!("{doubling}int a[] = {{M50}};"), "macro");
}

#[test]
fn a_file_that_includes_itself_twice_is_refused() {
    assert_refused("#include \"input.c\"\n#include \"input.c\"\n", "include");
}

#[test]
fn a_huge_array_with_one_designated_element_is_refused() {
    assert_refused("int a[1L << 32] = {[(1L << 32) - 1] = 1};", "too");
}

#[test]
fn nesting_up_to_the_limits_compiles() {
    assert_compiles(&in_function(&nest("f(", "a", ")", 1000)), "call i32 @f", 1000);
    assert_compiles(&in_function(&nest("{ f(a);", "", "}", 1000)), "call i32 @f", 1000);
    assert_compiles(&in_function(&nest("if (a) ", "a", "", 4900)), "icmp", 4900);
    assert_compiles(&in_function(&nest("~", "a", "", 4900)), "xor", 4900);
    assert_compiles(&in_function(&nest("a ? a : ", "a", "", 4900)), "phi", 4900);
    assert_compiles(&in_function(&nest("a + ", "a", "", 99_000)), "add nsw", 99_000);
}

#[test]
fn ten_thousand_else_if_arms_compile() {
    let arms = numbered(10_000, |n| format!("if (a == {n}) a = f({n}); else "));
    assert_compiles(&in_function(&arms), "call i32 @f", 10_000);
}

#[test]
fn an_endless_chain_of_else_if_is_refused() {
    assert_refused(&in_function(&"if (a) a++; else\n".repeat(TOO_DEEP)), "more than 100000 arms");
    let chain = "if (a) a++; else\n".repeat(60_000);
    assert_refused(&in_function(&format!("{chain} {{ {chain}; }}")), "more than 100000 arms");
}

#[test]
fn a_chain_of_structs_is_described_with_a_bounded_stack() {
    let chain = numbered(30_000, |n| format!("struct s{n} {{ struct s{} *next; }};\n", n + 1));
    let Outcome { status, messages, ir } = compile_with(&["-g"], &format!("{chain}struct s0 first;"));
    assert_eq!(status, Some(0), "{messages}");
    assert_eq!(ir.matches("name: \"next\"").count(), 30_000);
}

#[test]
fn forty_thousand_terms_compile() {
    assert_compiles(&in_function(&nest("a + ", "a", "", 40_000)), "add nsw", 40_000);
    assert_compiles(&in_function(&nest("a && ", "a", "", 40_000)), "icmp", 40_001);
    assert_compiles(&in_function(&nest("f(a), ", "a", "", 40_000)), "call i32 @f", 40_000);
    assert_compiles(&format!("int a = {};", nest("1 + ", "0", "", 40_000)), "global i32 40000", 1);
}

#[test]
fn forty_thousand_cases_compile() {
    let separate = numbered(40_000, |n| format!("case {n}: return f({n});"));
    assert_compiles(&in_function(&format!("switch (a) {{ {separate} }}")), "call i32 @f", 40_000);
    let stacked = numbered(40_000, |n| format!("case {n}: "));
    assert_compiles(&in_function(&format!("switch (a) {{ {stacked} f(a); }}")), "\n    i32 ", 40_000);
}

#[test]
fn a_table_of_a_million_elements_compiles() {
    let elements = numbered(1_000_000, |n| format!("{},", n % 1000 + 1));
    assert_compiles(&format!("int table[] = {{{elements}}};"), "i32 1000,", 999);
}

#[test]
fn fifty_thousand_undeclared_names_are_refused() {
    assert_refused(&in_function(&numbered(50_000, |n| format!("variable{n};\n"))), "too many errors");
}
