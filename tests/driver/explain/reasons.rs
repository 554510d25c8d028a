//! What the reasons say: that it is true, and in the program's own words.

use std::path::Path;

use minicc::{Explanation, Options};
use walkdir::WalkDir;

use crate::sandbox::assert_contains;

fn listing(name: &Path, source: impl Into<Vec<u8>>, flags: &[&str]) -> Option<String> {
    let explanation = Explanation::new(name, source, &Options::from_flags(flags).unwrap()).ok()?;
    let mut text = Vec::new();
    explanation.write_listing(&mut text).unwrap();
    Some(String::from_utf8(text).unwrap())
}

#[track_caller]
fn assert_says(source: &str, flags: &[&str], parts: &[&str]) {
    let listing = listing(Path::new("test.c"), source, flags).expect("the program is valid");
    for part in parts {
        assert_contains(&listing, part);
    }
}

#[track_caller]
fn assert_never_says(source: &str, part: &str) {
    let listing = listing(Path::new("test.c"), source, &[]).expect("the program is valid");
    assert!(!listing.contains(part), "{listing}");
}

#[test]
fn what_a_macro_puts_together_is_quoted_as_it_expands() {
    assert_says(
        "#define SQ(x) x*x
         #define EACH(e, l) for (e = l; e != 0; e = e->next)
         #define TWICE(x) ((x) + (x))
         struct N { struct N *next; };
         int f(int a) { return SQ(a+1); }
         void g(struct N *e, struct N *list) { EACH(e, list) {} }
         int h(int *v) { return TWICE(v[1] * 3) - 1; }",
        &[],
        &[
            "; `1 * a` (from `SQ`): signed",
            "; `SQ(a+1)`: signed",
            "; branches on `e != 0` (from `EACH`)",
            "; reads `e->next` (from `EACH`)",
            "; reads `v[1]`\n",
            "; `TWICE(v[1] * 3) - 1`: signed",
        ],
    );
}

#[test]
fn a_macro_is_named_for_what_it_adds_and_not_for_its_arguments() {
    assert_says(
        "#define FAIL(n) report(\"failed\", (n) + 1)
         struct N { int size; };
         void report(const char *, int);
         void f(struct N *node) { FAIL(node->size); }",
        &[],
        &["; a literal in `FAIL(node->size)`", "; reads `node->size`\n", "; calls `report` (from `FAIL`)"],
    );
}

#[test]
fn the_parts_of_an_initialized_object_are_named() {
    assert_says(
        "struct R { struct { int x, y; } at; int size[2]; char *name; };
         void f(int n) { struct R r = { { n, 2 }, { n, n + 1 } }; }
         struct R g(char *text) { return (struct R){ .name = text }; }",
        &[],
        &[
            "; the address of `r.at.x`",
            "; initializes `r.at.y`",
            "; initializes `(struct R){…}.name`",
            "; initializes `r.size[0]`",
            "; initializes `r.size[1]`",
            "leaves out `r.name`, so it is zero",
        ],
    );
}

#[test]
fn undefined_behaviour_is_pointed_out() {
    let source = "int zero(void) { return 1 / 0; }
        int wide(void) { return 1e20; }
        int shift(int x) { return x << 33; }
        int over(int x) { return x + (2147483647 + 1); }
        int open(int x) { if (x > 0) return 1; }
        int unset(int c, int n) { int x; if (c) x = n + 1; return x; }";
    assert_says(
        source,
        &[],
        &[
            "`1 / 0` divides by zero, which is undefined, so `poison`",
            "`1e20` does not fit `int`, which is undefined",
            "it shifts 32 bits by 33, which is undefined",
            "`2147483647 + 1` overflows, which is undefined",
            "the result of `open` from its slot; it is unset on a path that has no `return`",
            "reads `x`; on some path it has not been set yet",
        ],
    );
    assert_says(source, &["--ssa"], &["`undef` comes from a path on which it was never set"]);
    assert_never_says("int f(int c) { int x; if (c) x = 1; else x = 2; return x; }", "not been set");
    assert_never_says("void g(int *); int f(void) { int x; g(&x); return x; }", "not been set");
}

#[test]
fn causes_that_leave_no_instruction_are_given() {
    assert_says(
        "void g(void);
         int less(int a, unsigned b) { return a < b; }
         void null(int *p) { if (!p) g(); }
         void fall(int c) { switch (c) { case 0: g(); case 'b': g(); } }
         int hours(int n) { return n * (60 * 60); }",
        &[],
        &[
            "the signed `a` is converted to `unsigned int`, so `ult`",
            "`p` is true when it is not null",
            "branches on `p`; the `!` only swaps the two targets",
            "no `break` comes before `case 'b'`, so control falls into it",
            "`60 * 60` is 3600",
        ],
    );
    assert_never_says("int f(int a, int b) { if (!!a) return !(a && b); return 0; }", "swaps");
}

#[test]
fn a_debugger_is_told_of_each_parameter_by_its_name() {
    assert_says("int f(int first, int second) { return 0; }", &["-g"], &["where `first` is", "where `second` is"]);
}

#[test]
fn a_backquote_in_a_literal_does_not_end_its_quotation() {
    assert_says("int f(int c) { return c == '`'; }", &[], &["; `c == '\u{2cb}'`: equality"]);
}

/// The reason of each instruction.
fn reasons(listing: &str) -> impl Iterator<Item = &str> {
    let is_instruction = |line: &&str| line.starts_with("  ") && !line.starts_with("  ; ");
    listing.lines().filter(is_instruction).filter_map(|line| Some(line.split_once(" ; ")?.1))
}

fn is_balanced(code: &str) -> bool {
    let count = |bracket| code.matches(bracket).count();
    code.contains(['"', '\'']) || [('(', ')'), ('[', ']'), ('{', '}')].iter().all(|pair| count(pair.0) == count(pair.1))
}

#[test]
fn quotations_are_whole_and_nearly_every_reason_has_one() {
    let files = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("c-tests")).into_iter().flatten();
    let mut count = 0;
    let mut nameless = 0;
    for path in files.map(|entry| entry.into_path()).filter(|path| path.extension().is_some_and(|it| it == "c")) {
        let Some(listing) = listing(&path, std::fs::read(&path).unwrap(), &[]) else { continue };
        for reason in reasons(&listing) {
            let quotations: Vec<&str> = reason.split('`').skip(1).step_by(2).collect();
            assert!(quotations.iter().all(|it| !it.is_empty() && is_balanced(it)), "{}: {reason}", path.display());
            count += 1;
            nameless += usize::from(quotations.is_empty());
        }
    }
    assert!(count > 10_000 && nameless * 20 < count, "{nameless} of {count} reasons name nothing");
}
