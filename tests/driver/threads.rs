//! A unit is handled in instalments and, if it is large, on two threads. Neither may show in the result.

use crate::sandbox::Sandbox;

/// Each repetition has a different number of tokens, so that an instalment ends at every place in it at some time.
fn large_program(extra: &str) -> String {
    let part = |n: usize| {
        let padding = "0 + ".repeat(n % 17);
        format!(
            r#"#pragma pack(push, {})
            struct s{n} {{ char c; long l; }};
            #pragma pack(pop)
            #pragma GCC diagnostic {} "-Wunused-variable"
            #define TWICE{n}(x) ((x) + (x) + __LINE__)
            typedef int T{n};
            [[maybe_unused]] static int helper{n}(struct s{n} *p) {{
                int unused, T{n} = {padding} sizeof *p;
                #pragma unroll 2
                for (int i = 0; i < T{n}; i++) if (p->l) puts("text {n}"); else do {{ T{n}--; }} while (0);
                return TWICE{n}(T{n} * p->c);
            }}
            int function{n}(T{n} a) {{ return helper{n}(&(struct s{n}){{ .l = a }}); }}
            "#,
            1 << (n % 4),
            ["ignored", "warning"][n % 2],
        )
    };
    format!("int puts(const char *);\n{}{extra}", (0..600).map(part).collect::<String>())
}

const LABEL_ADDRESS: &str =
    "int jump(int n) { static void *to[] = { &&a, &&b }; goto *to[n]; a: return 1; b: return 2; }";
/// Both make a body change after it was finished.
const LATE_PARAMETERS: &str = "int late(); int early(void) { return late(1); } int late(int n) { return n; }";
const FLATTEN: &str = "__attribute__((flatten)) int flat(void) { return function1(1); }";

#[test]
fn a_large_unit_has_clangs_ir_on_one_core_and_on_all() {
    let sandbox = Sandbox::new();
    for extra in [LABEL_ADDRESS, LATE_PARAMETERS, FLATTEN] {
        sandbox.write("large.c", large_program(extra));
        sandbox.ok("flags='-w -S -emit-llvm large.c'
            minicc $flags -o all.ll; taskset -c 0 minicc $flags -o one.ll; cmp all.ll one.ll
            clang-19 $flags -o clang.ll; diff <(grep -v ' version ' all.ll) <(grep -v ' version ' clang.ll)");
    }
}

#[test]
fn a_large_unit_has_clangs_debug_information() {
    let sandbox = Sandbox::new();
    sandbox.write("large.c", large_program(FLATTEN));
    sandbox.ok("minicc diff -w -g large.c");
}

#[test]
fn the_late_checksum_and_a_zero_byte_are_written_as_clang_does() {
    let sandbox = Sandbox::new();
    let source = r#"#ifndef AGAIN
        #define AGAIN
        #include "self.c"
        void outer(void) { inner(); __asm__("a\0b"); }
        #else
        void inner(void) {}
        #endif
        "#;
    sandbox.write("self.c", source);
    sandbox.ok("minicc diff -w -g $PWD/self.c");
}

#[test]
fn a_body_that_may_still_change_is_held_back() {
    const CASES: &[&str] = &[
        "struct s; int late(struct s); void *early(void) { return late; } struct s { int a; };
         int calls(struct s v) { return late(v); } int late(struct s v) { return v.a; }",
        "void alike(int) asm(\"late\"); void early(void) { alike(1); } int late(int n) { return n; }",
        "int callee(int n) { return n; } __attribute__((flatten)) int flat(void) { return callee(1); }",
        "int clean(int *p) { return *p; }
         __attribute__((flatten)) void flat(void) { int n __attribute__((cleanup(clean))) = 1; }",
        "static int late(void); int early(void) { return late(); } long address(void) { return (long)late + 1; }
         static __attribute__((always_inline)) int late(void) { return 1; }",
        "static inline __attribute__((always_inline)) int first(int n) { return n + 1; }
         static int second(int); int outside(int); int calls(int n) { return first(n) + second(n) + outside(n); }
         int plain(int n) { return calls(n); }
         static __attribute__((always_inline)) int second(int n) { return first(n) * plain(n); }",
    ];
    let sandbox = Sandbox::new();
    for source in CASES {
        sandbox.write("held.c", source);
        sandbox.ok("minicc diff -w held.c");
    }
}

#[test]
fn a_long_sum_on_an_address_needs_no_deep_stack() {
    let sandbox = Sandbox::new();
    sandbox.write("sum.c", format!("int a[1]; int *f(void) {{ return a{}; }}", " + 1".repeat(20_000)));
    sandbox.ok("minicc -w -emit-llvm sum.c -o - | llvm-as-19 -disable-output");
}

#[test]
fn every_mode_gives_the_same_text_on_one_core_and_on_all() {
    let sandbox = Sandbox::new();
    sandbox.write("large.c", large_program(LABEL_ADDRESS));
    for mode in ["-g", "--ssa", "-O2 -Xclang -disable-llvm-passes -fno-discard-value-names"] {
        sandbox.ok(&format!(
            "flags='-w -S -emit-llvm large.c {mode}'
            minicc $flags -o all.ll; taskset -c 0 minicc $flags -o one.ll; cmp all.ll one.ll"
        ));
    }
}

#[test]
fn diagnostics_follow_the_pragmas_and_the_order_of_the_source() {
    let sandbox = Sandbox::new();
    sandbox.write("large.c", large_program("int a = ;\n#error second\nint b = missing;\n"));
    let check = "minicc -fsyntax-only -fno-caret-diagnostics large.c 2>&1 || true";
    let messages = sandbox.ok(check);
    assert_eq!(messages, sandbox.ok(&format!("taskset -c 0 {check}")));
    assert_eq!(messages.matches("unused variable").count(), 300);
    let errors: Vec<_> = messages.lines().filter_map(|line| Some(line.split_once("error: ")?.1)).collect();
    assert_eq!(errors, ["expected an expression, found ';'", "second", "use of undeclared identifier 'missing'"]);
}

#[test]
fn a_fatal_error_late_in_preprocessing_is_the_only_one() {
    let sandbox = Sandbox::new();
    sandbox.write("large.c", format!("int a = missing;\n{}", large_program("#include <absent.h>\n")));
    let messages = sandbox.ok("minicc -w -fsyntax-only -fno-caret-diagnostics large.c 2>&1 || true");
    assert!(messages.contains("'absent.h' file not found") && !messages.contains("missing"), "{messages}");
}
