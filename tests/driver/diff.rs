//! `minicc diff`.

use crate::sandbox::{Sandbox, assert_contains};

/// The one macro that tells the compilers apart makes `second` differ.
const TWO_FACED: &str = "int first(void) { return 0; }\n\
    #ifdef __minicc__\n#define WHO 1\n#else\n#define WHO 2\n#endif\n\
    int second(void) { return WHO; }\n\
    int main(void) { return second(); }\n";

#[test]
fn identical_files_give_status_zero() {
    let report = Sandbox::new().ok("minicc diff --run hello.c -fno-discard-value-names");
    assert_eq!(report, "identical: 1/1 functions (100.00%), 1/1 files, 1/1 runs\n");
}

#[test]
fn a_difference_is_shown_with_its_place() {
    let sandbox = Sandbox::new();
    sandbox.write("src/faces.c", TWO_FACED);
    let outcome = sandbox.run("minicc diff . --run");
    assert_eq!(outcome.status, Some(1));
    assert_contains(&outcome.stdout, "src/faces.c:7: function second differs");
    assert_contains(&outcome.stdout, "-  ret i32 2\n+  ret i32 1\n");
    assert_contains(&outcome.stdout, "-[exit status 2]\n+[exit status 1]\n");
    assert_contains(&outcome.stdout, "identical: 3/4 functions (75.00%), 1/2 files, 1/2 runs");
    let from_elsewhere = sandbox.run("cd tmp; minicc diff $OLDPWD/src").stdout;
    assert_contains(&from_elsewhere, &format!("{}:7: function", sandbox.path("src/faces.c").display()));
}

#[test]
fn a_database_gives_each_file_its_folder_and_flags() {
    let sandbox = Sandbox::new();
    sandbox.write("src/sized.c", "int f(void) { return SIZE; }");
    let entry = r#"{"directory": "src", "file": "sized.c", "command": "cc '-DSIZE=1 + 2' -MD -c sized.c -o sized.o"}"#;
    sandbox.write("compile_commands.json", format!("[{entry}]"));
    let report: serde_json::Value =
        serde_json::from_str(&sandbox.ok("minicc diff --json compile_commands.json")).unwrap();
    assert_eq!(report["summary"]["identical_functions"], 1);
    assert_eq!(report["files"][0]["verdict"], "identical");
    assert_eq!(sandbox.ok("ls src"), "sized.c\n");
}

#[test]
fn a_program_that_does_not_end_is_stopped() {
    let sandbox = Sandbox::new();
    sandbox.write("stuck.c", "int pause(void);\nint main(void) {\n#ifdef __minicc__\npause();\n#endif\n}");
    assert_contains(&sandbox.run("minicc diff stuck.c --run --timeout 1").stdout, "+[out of time]");
}

#[test]
fn a_file_that_only_one_compiler_rejects_is_a_difference() {
    let sandbox = Sandbox::new();
    sandbox.write("picky.c", "#ifdef __minicc__\n#error not this one\n#endif\nvoid f(void) {}");
    let outcome = sandbox.run("minicc diff picky.c");
    assert_eq!(outcome.status, Some(1));
    assert_contains(&outcome.stdout, "only minicc rejects");
    assert_contains(&outcome.stdout, "0/1 functions");
}

#[test]
fn trouble_gives_status_two() {
    let sandbox = Sandbox::new();
    sandbox.write("broken.json", "{");
    for arguments in ["absent.c", "tmp", "broken.json", "hello.c --clang absent", "hello.c -fno-such-thing"] {
        assert_eq!(sandbox.run(&format!("minicc diff {arguments}")).status, Some(2), "{arguments}");
    }
}

#[test]
fn it_never_passes_what_it_did_not_compare() {
    let sandbox = Sandbox::new();
    sandbox.ok("minicc -emit-llvm hello.c; minicc -c hello.c; touch empty.c empty.ll notes.txt");
    let inputs = [
        "hello.ll",
        "hello.ll hello.c",
        "empty.ll empty.ll",
        "hello.ll hello.ll --run",
        "hello.o",
        "notes.txt",
        "empty.c",
        "- </dev/null",
        "hello.c -dumpmachine",
    ];
    for arguments in inputs {
        assert_eq!(sandbox.run(&format!("minicc diff {arguments}")).status, Some(2), "{arguments}");
    }
}

#[test]
fn both_compilers_get_the_text_of_a_pipe() {
    let sandbox = Sandbox::new();
    sandbox.write("faces.c", TWO_FACED);
    for script in
        ["cat @ | minicc diff -", "cat @ | minicc diff /dev/stdin", "minicc diff /dev/stdin <@", "minicc diff <(cat @)"]
    {
        assert_contains(&sandbox.ok(&script.replace('@', "hello.c")), "1/1 functions");
        assert_eq!(sandbox.run(&script.replace('@', "faces.c")).status, Some(1), "{script}");
    }
    assert_eq!(sandbox.ok("ls -A tmp"), "");
}

#[test]
fn another_version_of_clang_is_pointed_out() {
    let sandbox = Sandbox::new();
    sandbox.write("clang", "#!/bin/sh\n[ \"$1\" = --version ] && echo clang version 14.0.6 || clang-19 \"$@\"\n");
    assert_contains(&sandbox.ok("chmod +x clang; minicc diff hello.c --clang ./clang 2>&1"), "is version 14, not 19");
}

#[test]
fn minicc_follows_the_clang_that_it_is_compared_with() {
    let sandbox = Sandbox::new();
    sandbox.write("major.c", "int major = __clang_major__;");
    for script in [
        "minicc diff major.c --clang clang-22",
        "minicc diff major.c --clang-version=22",
        "MINICC_CLANG_VERSION=22 minicc diff major.c",
    ] {
        let report: serde_json::Value = serde_json::from_str(&sandbox.ok(&format!("{script} --json 2>&1"))).unwrap();
        assert_eq!(report["clang_version"], 22, "{script}");
    }
    let outcome = sandbox.run("minicc diff major.c --clang clang-22 --clang-version=19");
    assert_contains(&outcome.stderr, "is version 22, not 19");
    assert_contains(&outcome.stdout, "-@major = dso_local global i32 22");
}

#[test]
fn a_program_that_prints_an_address_is_set_aside() {
    let sandbox = Sandbox::new();
    sandbox.write("where.c", "#include <stdio.h>\nint main(void) { int x; printf(\"%p\\n\", (void *)&x); }");
    let report = sandbox.ok("minicc diff --run where.c hello.c");
    assert_contains(&report, "where.c: set aside: the test varies from run to run");
    assert_contains(&report, "2/2 files, 1/1 runs; runs set aside: 1");
}

#[test]
fn two_modules_are_compared_by_function() {
    let sandbox = Sandbox::new();
    sandbox.write("sums.c", "int same(void) { return 1; }\nint sum(int a, int b) { return a + b; }");
    sandbox.ok("clang-19 -S -emit-llvm sums.c -o a.ll; minicc -emit-llvm sums.c -o b.ll");
    sandbox.ok(r"sed 's/add nsw/add/' b.ll >c.ll; sed '1s/sums/other/; s/$/\r/' b.ll >windows.ll");
    for other in ["b.ll", "windows.ll"] {
        assert_eq!(sandbox.ok(&format!("minicc diff a.ll {other}")), "identical: 2/2 functions (100.00%), 1/1 files\n");
    }
    let outcome = sandbox.run("minicc diff a.ll c.ll");
    assert_eq!(outcome.status, Some(1));
    assert_contains(&outcome.stdout, "c.ll:12: function sum differs\n--- a.ll\n+++ c.ll\n");
    assert_contains(&outcome.stdout, "1/2 functions");
}

#[test]
fn generated_programs_have_clangs_ir_and_leave_no_file() {
    let sandbox = Sandbox::new();
    assert_contains(&sandbox.ok("minicc diff --csmith 2 --seed 5 --csmith-flags '--max-funcs 1'"), "2/2 files");
    assert_eq!(sandbox.ok("ls -A . tmp"), ".:\nhello.c\ntmp\n\ntmp:\n");
}
