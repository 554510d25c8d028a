//! Functions are lowered in the order of the source, and the module must still be in clang's.

use fastrand::Rng;

use crate::sandbox::{Sandbox, assert_contains};

const FUNCTION_COUNT: usize = 8;

const PRELUDE: &str = r#"
    int puts(const char *); void *memcpy(void *, const void *, unsigned long); _Noreturn void stop(void);
    struct twin { long a, b, c; }; struct later;
    struct { int a; } first; union { char a; struct { long b; }; } second;
    typedef struct { struct { float x, y; } inner; } Pair;
    static struct { const char *text; } table[] = { "one", "shared" };
    extern struct { int a[9]; } elsewhere; extern const int constant; extern int unsized[];
    _Thread_local int own; struct twin whole;
    void take(struct twin); Pair make(void); struct later *opaque(void);
"#;

const EPILOGUE: &str = "struct later { long a; }; const int constant = 3; int unsized[20];";

/// In these `@` stands for a digit.
const STATEMENTS: &[&str] = &[
    "f@();",
    "f@();",
    "f@();",
    "static void (*const pointer)(void) = f@; pointer();",
    r#"puts("text @");"#,
    r#"puts("shared");"#,
    r#"puts("f@");"#,
    "puts(__func__);",
    "puts(table[0].text);",
    r#"static const char *same = "text @"; puts(same);"#,
    "static struct { int a; } same = { @ }; same.a++;",
    "static int kept __attribute__((used));",
    "int list[] = { 1, 2, 3, @, 5 };",
    "struct twin { char a[@ + 1]; } twin = { 0 }; twin.a[0]++;",
    "struct { short a; } unnamed; unnamed.a = 1;",
    "first.a++;",
    "second.b++;",
    "static void *address = &elsewhere;",
    "take(whole);",
    "struct twin local = { 0 }; take(local);",
    "make();",
    "Pair pair; pair.inner.x = __builtin_fabsf(pair.inner.y);",
    "memcpy(opaque(), (struct later *)&whole, 8);",
    r#"__builtin_printf("%d", @);"#,
    "if (constant) stop();",
    "unsized[@] = own;",
    "if ((long)&whole & 7 || (void *)&first == &second) stop();",
    "_Complex double z = 1; z *= z;",
    "int n = @ + 1, rows[n][n]; __typeof__(rows[n++]) row; rows[0][0] = sizeof row;",
    "switch (first.a) { case 0: first.a++; __attribute__((fallthrough)); default:; }",
];

fn program(random: &mut Rng) -> String {
    let storages: Vec<&str> = (0..FUNCTION_COUNT).map(|_| ["", "static", "static"][random.usize(..3)]).collect();
    let mut source = PRELUDE.to_owned();
    for (number, storage) in storages.iter().enumerate() {
        source += &format!("{storage} void f{number}(void);\n");
    }
    for (number, storage) in storages.iter().enumerate() {
        source += &format!("{storage} void f{number}(void) {{\n");
        for _ in 0..random.usize(1..6) {
            let statement = STATEMENTS[random.usize(..STATEMENTS.len())];
            source += &format!("    {{ {} }}\n", statement.replace('@', &random.usize(..FUNCTION_COUNT).to_string()));
        }
        source += "}\n";
        // The functions before an initializer are lowered there. Those after the last wait for the end.
        if random.bool() {
            source += &format!("int after{number} = 0;\n");
        }
    }
    source + EPILOGUE + "int main(void) { f7(); f3(); }\n"
}

/// How many times the unit is read.
fn readings(sandbox: &Sandbox, file: &str) -> usize {
    sandbox.ok(&format!("minicc -w -ftime-report -emit-llvm {file} 2>&1")).matches("preprocess").count()
}

#[test]
fn globals_and_structs_are_named_and_ordered_as_in_clang() {
    let sandbox = Sandbox::new();
    for seed in 0..40 {
        sandbox.write(&format!("{seed}.c"), program(&mut Rng::with_seed(seed)));
        assert_eq!(readings(&sandbox, &format!("{seed}.c")), 1);
    }
    assert_contains(&sandbox.ok("minicc diff -w [0-9]*.c"), "40/40 files");
    sandbox.ok("for file in ?.c; do
            minicc -w -c -emit-llvm $file -o - | llvm-dis-19 >direct.ll
            minicc -w -S -emit-llvm $file -o - | llvm-as-19 | llvm-dis-19 | diff - direct.ll
        done");
}

#[test]
fn a_unit_is_read_again_if_a_late_declaration_outdates_a_body() {
    const CASES: &[&str] = &[
        "int f(void); static int g(void) { return f ? 1 : 2; } int h(void) { return g(); } @\n#pragma weak f\n",
        "int f(void); static int g(void) { return f(); } int h(void) { return g(); } @\n#pragma redefine_extname f other\n",
        "static int f(void); int g(void) { return f(); } @ static __attribute__((always_inline)) int f(void) { return 1; }",
        "void f(void); static int g(void) { f(); return 1; } @ _Noreturn void f(void) { for (;;); } int h(void) { return g(); }",
        "int f(int n) { return n; } @ __attribute__((flatten)) int g(void) { return f(1); }",
    ];
    let sandbox = Sandbox::new();
    for source in CASES {
        sandbox.write("late.c", source.replace('@', "int lowers_those_before = 0;"));
        assert_eq!(readings(&sandbox, "late.c"), 2, "{source}");
        sandbox.ok("minicc diff -w late.c");
    }
}

#[test]
fn a_program_that_inlines_its_own_functions_is_read_once() {
    let sandbox = Sandbox::new();
    let source = "static int f(void); static __attribute__((always_inline)) int e(void) { return 2; }
        int g(void) { return f() + e(); } int lowers_those_before = 0;
        static __attribute__((always_inline)) int f(void) { return 1; }";
    sandbox.write("own.c", source);
    assert_eq!(readings(&sandbox, "own.c"), 1);
    sandbox.ok("minicc diff -w own.c");
}

#[test]
fn what_outlasts_a_body_is_not_dropped_with_it() {
    const CASES: &[&str] = &[
        r#"int a(int n) { return n + 1; } int f(int n) __attribute__((overloadable, enable_if(n > 5, "")));
           int f(int) __attribute__((overloadable)); @ int b(void) { return 1 + 2 * 3 + f(7) + f(2); }"#,
        r#"void b(void); void a(void) { b(); } __attribute__((annotate("c", 3))) static void c(void) {} @
           __attribute__((annotate("b", 1 + 1))) void b(void) { } __attribute__((annotate("d"))) void d(void) { c(); } @"#,
        r#"void a(void) { int x __attribute__((annotate("x"))); } void b(void) { int y __attribute__((annotate("x"))); } @"#,
        r#"register long top asm("rsp"); static long unused(void) { return top; } @"#,
        "inline void a(void) {\n#pragma STDC FENV_ACCESS ON\n1; } void b(void) {} @
         const double third = 1.0 / 3; int c(void) { return third > 0 ? 1 : 2; }",
    ];
    let sandbox = Sandbox::new();
    for source in CASES {
        let declare = |(index, part)| format!("int lowers{index} = 0; {part}");
        sandbox.write("lasting.c", source.split('@').enumerate().map(declare).collect::<String>());
        sandbox.ok("minicc diff -w lasting.c");
    }
}

#[test]
fn a_pipe_is_still_there_for_the_second_reading() {
    let sandbox = Sandbox::new();
    let late = "int f(int n) { return n; } int y = 0; __attribute__((flatten)) int g(void) { return f(1); }";
    sandbox.write("include.c", format!("int x =\n#include \"/dev/stdin\"\n;{late}"));
    sandbox.write("embed.c", format!("char x[] = {{\n#embed \"/dev/stdin\"\n}};{late}"));
    assert_contains(&sandbox.ok("printf 42 | minicc -emit-llvm include.c -o -"), "global i32 42");
    assert_contains(&sandbox.ok("printf 42 | minicc -w -emit-llvm embed.c -o -"), r#"c"42""#);
}

#[test]
fn what_only_lowering_refuses_counts_only_if_the_function_is_emitted() {
    let sandbox = Sandbox::new();
    let source = "static void f(void) { __builtin_ia32_vzeroupper(); } int y = 0;";
    sandbox.write("unused.c", source);
    sandbox.write("used.c", format!("{source} void g(void) {{ f(); }}"));
    sandbox.ok("minicc -emit-llvm unused.c");
    sandbox.fails("minicc -emit-llvm used.c", "needs target feature");
}
