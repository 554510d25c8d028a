//! What an error says beyond its first line: earlier declarations, spellings and suggestions.

/// The rendered diagnostics of a program that has exactly one.
fn only_message(source: &str) -> String {
    let failed = minicc::compile("input.c", source, &minicc::Options::default()).expect_err("an error");
    assert_eq!(failed.diagnostics().len(), 1, "{failed}");
    failed.to_string()
}

#[track_caller]
fn assert_says(source: &str, expected: &str) {
    let message = only_message(source);
    assert!(message.contains(expected), "{message}");
}

#[test]
fn a_near_name_is_suggested() {
    assert_says("int count; int f(void) { return cont; }", "did you mean 'count'?");
    assert_says("int print(int); int f(void) { return pirnt(1); }", "did you mean 'print'?");
    assert_says("typedef int length; lenght x;", "did you mean 'length'?");
    assert_says("struct s { int width; } s; int f(void) { return s.widht; }", "did you mean 'width'?");
    assert_says("void f(void) { goto doen; done:; }", "did you mean 'done'?");
    assert_says("void f(int x) { for (;;) { braek; } }", "did you mean 'break'?");
    assert_says("unsinged x;", "did you mean 'unsigned'?");
}

#[test]
fn a_distant_name_is_not() {
    assert!(!only_message("int count; int f(void) { return total; }").contains("did you mean"));
}

#[test]
fn a_missing_header_is_named() {
    assert_says("void *f(void) { return malloc(1); }", "#include <stdlib.h>");
    assert_says("void *p = NULL;", "#include <stddef.h>");
    assert_says("uint8_t byte;", "#include <stdint.h>");
}

#[test]
fn the_other_member_operator_is_suggested() {
    assert_says("struct s { int x; } s; int f(void) { return s->x; }", "did you mean '.'?");
    assert_says("struct s { int x; } *p; int f(void) { return p.x; }", "did you mean '->'?");
}

#[test]
fn the_earlier_declaration_is_shown() {
    assert_says("int f(int);\nint f(long);", "it was declared with type 'int (int)'");
    assert_says("struct s;\nstruct s f(void) {}", "it is declared here, but not yet defined");
    assert_says("const int x = 1;\nvoid f(void) { x = 2; }", "it is declared 'const' here");
}

#[test]
fn types_keep_their_spelling() {
    assert_says("typedef char *text; double f(text t) { return t; }", "'text' (aka 'char *')");
    assert_says("int (*table[2])(void); double f(void) { return table; }", "'int (**)(void)'");
}

#[test]
fn one_mistake_is_reported_once() {
    only_message("int f(void) { return missing + missing * missing; }");
    only_message("struct s { unknown x; } s; int f(void) { return s.x + 1; }");
    only_message("int a[-1]; int f(void) { return a[0] + sizeof a; }");
}

#[test]
fn a_place_on_line_zero_is_named() {
    assert_says("#line 0\nint x = y;", "input.c:0:9: error: ");
    assert_says("#line 4294967295\n\nint x = y;", "input.c:0:9: error: ");
    assert_says("# 0 \"first.h\"\nint x;\nlong x;", "first.h:0:5: note: ");
}
