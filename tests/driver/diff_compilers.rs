//! `minicc diff --cc` and `--passes`: each verdict, and the ways in which a compiler is called.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains};

const GCC: &str = "gcc {src} -o {out}";

/// The report on `arguments`, with `command` as the compiler under test.
fn report(sandbox: &Sandbox, command: &str, arguments: &str) -> Value {
    let outcome = sandbox.run(&format!("minicc diff --json --cc '{command}' {arguments}"));
    serde_json::from_str(&outcome.stdout).unwrap_or_else(|_| panic!("{command}: {}", outcome.stderr))
}

/// The verdict on one program, and its reason.
fn verdict(command: &str, arguments: &str, source: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("test.c", source);
    let file = &report(&sandbox, command, &format!("test.c {arguments}"))["files"][0];
    format!("{} {}", file["verdict"].as_str().unwrap(), file["reason"].as_str().unwrap()).trim_end().to_owned()
}

fn program(body: &str) -> String {
    format!("#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{ {body} }}\n")
}

/// A shell script as a compiler. It has the source in `$0` and the output in `$1`.
fn script(text: &str) -> String {
    format!("sh -c \"{text}\" {{src}} {{out}}")
}

#[test]
fn a_compiler_may_write_any_kind_of_output() {
    for command in [
        GCC,
        "gcc -c {src} -o {out}",
        "gcc -S -fno-pie {src} -o {out}.s",
        "minicc -emit-llvm {src} -o -",
        "minicc -c -emit-llvm {src} -o{out}",
        "clang-22 -S -emit-llvm -O1 {src} -o {out}",
    ] {
        assert_eq!(verdict(command, "", &program("puts(\"hi\"); return 3;")), "passed", "{command}");
    }
}

#[test]
fn faults_at_run_time_are_told_apart() {
    let source = program("for (;;) {\n#ifndef HANG\nbreak;\n#endif\n}\n#ifdef CRASH\nabort();\n#endif\nputs(\"a\");");
    assert_eq!(verdict(&format!("{GCC} -Dputs=printf -w -fno-builtin -D_STDIO_H"), "", &source), "wrong-result");
    assert_eq!(verdict(&format!("{GCC} -DCRASH"), "", &source), "crash");
    assert_eq!(verdict(&format!("{GCC} -DHANG"), "--timeout 2", &source), "hang");
}

#[test]
fn faults_of_the_compiler_are_told_apart() {
    let valid = program("");
    assert_eq!(verdict(&script("exit 1"), "", &valid), "valid-refused");
    assert_eq!(verdict(&script("kill -SEGV $$"), "", &valid), "compiler-crash");
    assert_eq!(verdict(&script("echo thread main panicked at x >&2; exit 101"), "", &valid), "compiler-crash");
    assert_eq!(verdict(&script("sleep 100"), "--timeout 0.2", &valid), "compiler-hang");
    assert_eq!(verdict(&script("true"), "", &valid), "invalid-output it reports success, but wrote nothing");
    assert_eq!(verdict(&script("echo nonsense >$1"), "", &valid), "invalid-output it does not assemble");
    assert_eq!(verdict(&script("echo .text >$1"), "", &valid), "invalid-output it does not link");
    let use_before_definition = script("echo define i32 @main\\(\\) { %a = add i32 %a, 1 ret i32 %a } >$1");
    assert_eq!(verdict(&use_before_definition, "", &valid), "invalid-output it does not pass LLVM's verifier");
}

#[test]
fn an_invalid_program_needs_a_diagnostic() {
    let invalid = program("int *pointer = 1; return !pointer;");
    assert_eq!(verdict(&script("exit 1"), "", &invalid), "passed");
    assert_eq!(verdict(&script("echo warning: odd >&2"), "", &invalid), "passed");
    assert_eq!(verdict(&script("true"), "", &invalid), "invalid-accepted");
    assert_eq!(verdict(&script("true"), "", &program("bool b = true; return b;")), "not-portable it is valid in C23");
}

#[test]
fn an_undefined_test_gets_the_interpreters_report() {
    let sandbox = Sandbox::new();
    sandbox.write("overflow.c", program("int n = 2147483647; printf(\"%d\", n + 1 > n);"));
    sandbox.write("lucky.c", program("int a[2] = {0}, *p = a + 3; return !p;"));
    sandbox.write("twice.c", program("int i = 0; printf(\"%d %d\", i++, i++);"));
    let report = sandbox.ok(&format!("minicc diff --cc '{GCC}' ."));
    assert_contains(&report, "overflow.c: set aside: the test itself is undefined\nerror: `n + 1`");
    assert_contains(&report, "3 set aside: the test itself is undefined\n1 passed, 0 failed, 3 set aside\n");
}

#[test]
fn a_program_may_exit_with_the_interpreters_own_status() {
    assert_eq!(verdict(GCC, "--interpreter", &program("return 70;")), "passed");
}

#[test]
fn the_order_of_evaluation_is_the_compilers_to_choose() {
    let counter = "int n; int next(void) { return ++n; }\n";
    for body in ["printf(\"%d %d\", next(), next());", "int a[3] = {0}; a[next()] = next(); return a[1];"] {
        assert_eq!(verdict(GCC, "", &(counter.to_owned() + &program(body))), "unspecified the order of evaluation");
    }
}

#[test]
fn the_opposite_order_reaches_each_kind_of_operand() {
    let sandbox = Sandbox::new();
    let body = "int a[2] = {say(1), say(0)}; struct { int x, y; } s = {say(1), say(0)}; a[say(0)] += say(1);\
        (void)(say(1) - say(0)); (void)(say(1), a)[say(0)]; (void)s; (void)(say(2) && say(3));";
    sandbox.write(
        "order.c",
        "int putchar(int); int say(int n) { putchar(48 + n); return n; }\n".to_owned() + &program(body),
    );
    assert_eq!(sandbox.ok("minicc run --check order.c"), "101010101023");
    assert_eq!(sandbox.ok("minicc run --check --reverse-order order.c"), "010101010123");
}

#[test]
fn an_address_varies_under_either_reference() {
    let source = program("static int x; printf(\"%p\", (void *)&x);");
    assert_eq!(verdict(GCC, "", &source), "varies");
    assert_eq!(verdict(GCC, "--interpreter", &source), "varies");
}

#[test]
fn only_a_program_with_a_clock_may_vary_in_the_build_under_test_alone() {
    let source = program("int x = 0; printf(\"%p\", WHERE);");
    let command = "gcc {flags} -UWHERE -DWHERE=&x {src} -o {out}";
    assert_eq!(verdict(command, "-DWHERE=NULL", &source), "wrong-result");
    assert_eq!(verdict(command, "-DWHERE=NULL", &format!("#include <time.h>\n{source}")), "varies it reads the clock");
}

#[test]
fn a_compiler_need_not_have_clangs_extensions() {
    let refuser = script("exit 1");
    let builtin = program("return __builtin_bitreverse8(0); /* __attribute__ */");
    assert_eq!(verdict(GCC, "", &builtin), "not-portable it uses `__builtin_bitreverse8`");
    assert_eq!(verdict(GCC, "--extensions", &builtin), "valid-refused");
    assert_contains(&verdict(&refuser, "", &program("return ({ 0; });")), "not-portable use of GNU statement");
    assert_contains(&verdict(&refuser, "", &program("for (int i, f(void);;) return 0;")), "gcc finds it invalid");
    assert_contains(&verdict(&refuser, "", "\u{feff}int main(void) {}"), "byte order mark");
    assert_eq!(verdict(&refuser, "", &program("int __mine = 0; return __mine;")), "valid-refused");
}

#[test]
fn a_compiler_is_held_to_the_standard_that_it_claims() {
    let source = program("return _Generic(0, int: 0);");
    assert_contains(&verdict("gcc -std=c99 -pedantic-errors {src} -o {out}", "", &source), "not-portable '_Generic'");
}

#[test]
fn flags_reach_the_command_only_where_it_asks() {
    let source = "// flags: -DANSWER=42\r\n".to_owned() + &program("return ANSWER + MORE;");
    assert_eq!(verdict("gcc {flags} {src} -o {out}", "-D MORE=1", &source), "passed");
    assert_contains(&verdict("gcc -DMORE=1 {src} -o {out}", "-DMORE=1", &source), "was given -DANSWER=42");
}

#[test]
fn the_math_library_need_not_be_named() {
    let source = "#include <math.h>\nint main(int count, char **words) { return (int)cbrt(count * 8.5); }";
    assert_eq!(verdict(GCC, "", source), "passed");
}

#[test]
fn input_comes_from_the_file_beside_the_program() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "echo.c",
        program("int n = 0; if (scanf(\"%d\", &n) == 1) printf(\"%d\", n * FACTOR); fopen(\"litter\", \"w\");"),
    );
    sandbox.write("echo.stdin", "21\n");
    for reference in ["", "--interpreter"] {
        let report = report(
            &sandbox,
            "gcc {flags} -UFACTOR -DFACTOR=3 {src} -o {out}",
            &format!("echo.c -DFACTOR=2 {reference}"),
        );
        assert_eq!(report["files"][0]["expected"]["stdout"], "42");
        assert_eq!(report["files"][0]["actual"]["stdout"], "63");
    }
    assert!(!sandbox.path("litter").exists());
}

#[test]
fn without_clang_the_interpreter_is_the_reference() {
    let sandbox = Sandbox::new();
    sandbox.ok("mkdir bin; for tool in minicc gcc as ld; do ln -s $(command -v $tool) bin/; done");
    let outcome = sandbox.run(&format!("PATH=$PWD/bin minicc diff --cc '{GCC}' hello.c"));
    assert_contains(&outcome.stderr, "the interpreter is the reference");
    assert_eq!(outcome.stdout, "1 passed, 0 failed, 0 set aside\n");
}

#[test]
fn a_file_name_is_one_argument_and_no_shell_sees_it() {
    let sandbox = Sandbox::new();
    for name in ["a b; touch pwned.c", "$(touch pwned) {out} <&>.c", "-rf.c", "it's.c"] {
        sandbox.write(name, "int main(void) { return 0; }");
    }
    let script = format!("minicc diff --cc '{GCC}' --interpreter --junit report.xml . && ls");
    let output = sandbox.ok(&script);
    assert_contains(&output, "5 passed");
    assert!(!output.lines().any(|name| name.starts_with("pwned")));
    assert_contains(&sandbox.read("report.xml"), "{out} &lt;&amp;&gt;.c");
}

#[test]
fn junit_has_a_case_for_each_program() {
    let sandbox = Sandbox::new();
    sandbox.write("wrong.c", program("printf(\"\\1]]>%d\", (char)200);"));
    sandbox.write("library.c", "int f(void) { return 0; }");
    assert_eq!(sandbox.run(&format!("minicc diff --cc '{GCC} -funsigned-char' --junit out.xml .")).status, Some(1));
    let read = "import xml.etree.ElementTree as tree; suite = tree.parse('out.xml').getroot()[0]; \
        print(suite.get('tests'), suite.get('failures'), suite.get('skipped'), [[it.tag for it in case] for case in suite])";
    assert_eq!(sandbox.ok(&format!("python3 -c \"{read}\"")), "3 1 1 [[], ['skipped'], ['failure']]\n");
}

#[test]
fn a_command_that_cannot_work_is_refused_at_once() {
    let sandbox = Sandbox::new();
    for (arguments, message) in [
        ("--cc 'absent {src}'", "cannot find the compiler 'absent'"),
        ("--cc gcc", "needs {src}"),
        ("--cc 'gcc -S {src} > {out}'", "no shell runs"),
        ("--cc 'gcc {src} -o {output}'", "but not {output}"),
        ("--cc 'gcc \"{src}'", "not closed"),
        ("--passes no-such-pass", "unknown pass name"),
        ("--passes dce --pass-plugin hello.c", "cannot run these passes"),
        ("--junit hello.c", "XML file"),
        ("--junit absent/out.xml", "cannot write"),
    ] {
        let outcome = sandbox.run(&format!("minicc diff hello.c {arguments}"));
        assert_eq!(outcome.status, Some(2), "{arguments}");
        assert_contains(&outcome.stderr, message);
    }
}

#[test]
fn passes_are_tested_on_miniccs_ir() {
    let sandbox = Sandbox::new();
    let verdict = |passes: &str| sandbox.run(&format!("minicc diff --brief hello.c --passes '{passes}'")).stdout;
    assert_eq!(verdict("mem2reg,instcombine"), "1 passed, 0 failed, 0 set aside\n");
    assert_contains(&verdict("trigger-verifier-error"), "does not pass LLVM's verifier");
    assert_contains(&verdict("trigger-crash-module"), "the compiler crashes");
    assert_contains(&verdict("internalize,globaldce"), "it does not link");
}

#[test]
fn seeds_repeat_and_failing_programs_are_kept() {
    let sandbox = Sandbox::new();
    sandbox.write("minicc-findings/csmith-8.c", "mine");
    let arguments = "--csmith 2 --seed 7 --csmith-flags '--max-funcs 1 --no-pointers'";
    for _ in 0..2 {
        let report = report(&sandbox, &script("kill -ABRT $$"), arguments);
        assert_eq!(report["files"][1]["seed"], 8);
        assert_eq!(report["files"][1]["file"], "minicc-findings/csmith-8-2.c");
    }
    assert_eq!(sandbox.ok("LC_ALL=C ls minicc-findings"), "csmith-7.c\ncsmith-8-2.c\ncsmith-8.c\n");
    assert_eq!(sandbox.read("minicc-findings/csmith-8.c"), "mine");
    assert_eq!(report(&sandbox, GCC, "minicc-findings/csmith-7.c")["summary"]["passed"], 1);
}
