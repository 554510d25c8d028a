//! `--clang-version`. That the IR is that release's is checked on all of c-tests/ by scripts/versions.

use crate::sandbox::{Sandbox, assert_contains};

const PROGRAM: &str = r#"
    int printf(const char *, ...);
    double atan2(double, double), modf(double, double *);
    struct Padded { char small; long large; int list[2]; };
    union Either { char small; long large; };
    static struct Padded make(int n) { return (struct Padded){1, n, {n, n + 1}}; }
    __attribute__((pure)) static int second(struct Padded copy, unsigned i) { return copy.list[i]; }
    __attribute__((noinline)) static __int128 last(int a, int b, int c, int d, int e, __int128 wide, int f) {
        return a + b + c + d + e + wide + f;
    }
    int main(void) {
        union Either either = {3};
        double whole, part = modf(2.5, &whole);
        int *numbers = (int[]){4, 5}, **indirect = &numbers;
        printf("%d %d %d %d ", make(6).list[1], second(make(8), 1), either.small, (*indirect)[1]);
        printf("%g %g %g %d\n", whole, part, atan2(0, whole), (int)last(1, 2, 3, 4, 5, 6, 7));
    }
"#;
const OUTPUT: &str = "7 9 3 5 2 0.5 0 28\n";

fn with_program() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", PROGRAM);
    sandbox
}

#[test]
fn the_flag_outranks_the_environment() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "__clang_major__\n");
    assert_eq!(sandbox.ok("minicc -E -P a.c").trim(), "19");
    assert_eq!(sandbox.ok("MINICC_CLANG_VERSION=21 minicc -E -P a.c").trim(), "21");
    assert_eq!(sandbox.ok("MINICC_CLANG_VERSION=21 minicc --clang-version=20 -E -P a.c").trim(), "20");
}

#[test]
fn an_unknown_release_is_refused() {
    let sandbox = with_program();
    sandbox.fails("minicc --clang-version=18 a.c", "18");
    sandbox.fails("MINICC_CLANG_VERSION=new minicc a.c", "MINICC_CLANG_VERSION");
}

#[test]
fn the_back_end_must_be_as_new_as_the_ir() {
    let sandbox = with_program();
    let old_tools = "MINICC_LLVM_BIN=$(clang-19 -print-resource-dir)/../../../bin minicc --clang-version=22";
    sandbox.fails(&format!("{old_tools} -c a.c"), "22 or newer");
    sandbox.ok(&format!("{old_tools} -S -emit-llvm a.c"));
}

#[test]
fn programs_behave_alike_under_every_release() {
    let sandbox = with_program();
    for release in 19..=22 {
        let version = format!("--clang-version={release}");
        for flags in ["-O0", "-g -O2", "--ssa -fno-math-errno"] {
            assert_eq!(
                sandbox.ok(&format!("minicc {version} {flags} a.c -lm && ./a.out")),
                OUTPUT,
                "{version} {flags}"
            );
        }
        assert_eq!(sandbox.ok(&format!("minicc run --check {version} -fno-math-errno a.c")), OUTPUT, "{version}");
    }
}

#[test]
fn the_module_is_clang_22s_before_and_after_the_passes() {
    let sandbox = with_program();
    for flags in ["-O0", "-g -O2 -Xclang -disable-llvm-passes", "-O2"] {
        let module = |compiler| sandbox.ok(&format!("{compiler} {flags} -S -emit-llvm a.c -o - | grep -v ' version '"));
        assert_eq!(module("minicc --clang-version=22"), module("clang-22"), "{flags}");
    }
}

#[test]
fn verdicts_follow_the_release() {
    let sandbox = Sandbox::new();
    for (source, refusing, accepting) in [
        ("long *f(int *p) { return p; }", 22, 21),
        ("int f(int a) { return 1 < a < 3; }", 21, 20),
        ("void f(void) { for (static int i; i;) {} }", 20, 21),
    ] {
        sandbox.write("a.c", source);
        sandbox.fails(&format!("minicc --clang-version={refusing} -fsyntax-only a.c"), "error");
        sandbox.ok(&format!("minicc --clang-version={accepting} -fsyntax-only a.c 2>&1"));
    }
}

#[test]
fn explain_says_which_release_brought_what() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "struct S { int a, b; }; int f(struct S *s) { return s->b; }\n");
    assert_contains(&sandbox.ok("minicc explain --clang-version=22 a.c"), "Since clang 20");
    assert!(!sandbox.ok("minicc explain a.c").contains("Since clang"));
}
