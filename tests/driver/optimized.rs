//! The IR that LLVM's passes leave, which depends on more than the text of the IR that they are given.

use crate::sandbox::{Sandbox, assert_contains};

#[track_caller]
fn assert_identical(source: &str, flags: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("input.c", source);
    assert_contains(&sandbox.ok(&format!("minicc diff {flags} input.c")), "1/1 files");
}

#[test]
fn assignments_are_tracked_where_clang_tracks_them() {
    let source = "void use(int *); void escape(void) { int x = 1; use(&x); }";
    for flags in ["-O2 -g", "-O1 -gline-tables-only", "-O2 -g --target=arm64-apple-macosx"] {
        assert_identical(source, flags);
    }
}

#[test]
fn new_names_go_on_from_the_last_suffix() {
    let source = r#"int printf(const char *, ...);
        void first(void) { printf("first\n"); }
        void second(void) { printf("second\n"); }
        int dot(int *a, int *b, int n) {
            int sum = 0;
            for (int i = 0; i < n; i++)
                sum += a[i] * b[i] + a[i];
            return sum;
        }"#;
    assert_identical(source, "-O2 -fno-discard-value-names");
}

#[test]
fn uses_are_in_the_order_of_their_making() {
    let source = "int step(int);
        static int later(int);
        int classify(int c, int *p) {
            for (int i = 0; i < c; i++) {
                switch (p[i]) {
                case 1: case 2: step(1); break;
                case 3: if (step(2)) continue; return later(c);
                case 4: goto out;
                case 5: break;
                }
                int seen = step(i);
                if (seen > 3) break;
            }
            step(c);
        out:
            return later(step(0));
        }
        static int later(int n) { return step(n) ? step(n + 1) : n; }";
    assert_identical(source, "-O2");
}
