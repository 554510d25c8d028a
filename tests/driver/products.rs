//! What the driver can make, from each kind of input.

use crate::sandbox::{MINICC, Sandbox, assert_contains};

#[test]
fn each_product_has_its_default_name() {
    let sandbox = Sandbox::new();
    sandbox
        .ok("mkdir src; mv hello.c src; for f in -emit-llvm '-c -emit-llvm' -S -c ''; do minicc $f src/hello.c; done");
    assert_contains(&sandbox.read("hello.ll"), "define dso_local i32 @main()");
    assert!(sandbox.read("hello.bc").starts_with("BC"));
    assert_eq!(sandbox.ok("./a.out"), "hello\n");
    assert_eq!(sandbox.ok("for e in ll bc s o; do minicc hello.$e -o again; ./again; done"), "hello\n".repeat(4));
    assert_eq!(sandbox.ok("ls -A tmp"), "");
}

#[test]
fn ir_needs_no_other_program() {
    let ir = Sandbox::new().ok(&format!("env -i PATH=/nonexistent '{MINICC}' -emit-llvm hello.c -o -"));
    assert_contains(&ir, "call i32 @puts(ptr noundef @.str)");
    let bitcode = format!("env -i PATH=/nonexistent '{MINICC}' -c -emit-llvm hello.c; lli-19 hello.bc");
    assert_eq!(Sandbox::new().ok(&bitcode), "hello\n");
}

#[test]
fn a_missing_or_old_llvm_is_explained() {
    let sandbox = Sandbox::new();
    sandbox.fails(&format!("env -i PATH=/nonexistent '{MINICC}' -c hello.c"), "apt install llvm-19");
    sandbox.write("old/llc", "#!/bin/sh\necho 'LLVM version 14.0.6'\n");
    sandbox.fails("chmod +x old/llc; MINICC_LLVM_BIN=old minicc -c hello.c", "version 14");
}

#[test]
fn a_program_links_without_clang() {
    assert_eq!(Sandbox::new().ok("MINICC_LINKER=gcc minicc hello.c -o hello; ./hello"), "hello\n");
}

#[test]
fn standard_input_is_c() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.ok("echo 'X __FILE__' | minicc -DX=1 -E -P -").trim(), "1 \"<stdin>\"");
    assert_contains(&sandbox.ok("echo 'int x;' | minicc -emit-llvm -"), "source_filename = \"-\"");
}

#[test]
fn preprocessing_wins_and_its_output_compiles_to_the_same_functions() {
    let sandbox = Sandbox::new();
    sandbox.ok("minicc -S -emit-llvm -E hello.c -o again.i; minicc -emit-llvm hello.c again.i");
    assert_contains(&sandbox.read("again.i"), "# 1 \"hello.c\"");
    assert_eq!(sandbox.ok("tail -n +3 hello.ll"), sandbox.ok("tail -n +3 again.ll"));
}

#[test]
fn assembly_is_preprocessed_and_linked() {
    let sandbox = Sandbox::new();
    sandbox.write("value.S", "# it's data\n.data\n.globl value\nvalue: .long VALUE\n.section .note.GNU-stack,\"\"\n");
    sandbox.write("main.c", "extern int value; int main(void) { return value; }");
    assert_eq!(sandbox.run("minicc -DVALUE=7 main.c value.S; ./a.out").status, Some(7));
}

#[test]
fn archives_keep_their_place_among_the_inputs() {
    let sandbox = Sandbox::new();
    sandbox.write("seven.c", "int seven(void) { return 7; }");
    sandbox.write("main.c", "int seven(void); int main(void) { return seven(); }");
    sandbox.ok("minicc -c seven.c; ar rcs libseven.a seven.o");
    assert_eq!(sandbox.run("minicc main.c -L. -lseven -static; ./a.out").status, Some(7));
    sandbox.fails("minicc -L. -lseven main.c", "undefined reference");
}

#[test]
fn several_inputs_report_in_order_and_do_not_stop_each_other() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", format!("{}int a = first;", sandbox.read("hello.c")));
    sandbox.write("b.c", "int b = second;");
    let outcome = sandbox.run("minicc -emit-llvm a.c b.c hello.c");
    assert_eq!(outcome.status, Some(1));
    assert!(outcome.stderr.find("a.c:3:9").unwrap() < outcome.stderr.find("b.c:1:9").unwrap());
    assert_eq!(sandbox.ok("ls *.ll"), "hello.ll\n");
    sandbox.fails("minicc -c a.c b.c -o both.o", "cannot specify -o");
}

#[test]
fn optimization_runs_after_our_ir_unless_it_is_disabled() {
    let sandbox = Sandbox::new();
    sandbox.write("sum.c", "int sum(void) { int s = 0; for (int i = 0; i < 9; i++) s += i; return s; }");
    let optimized = sandbox.ok("minicc -O2 -emit-llvm sum.c -o -");
    assert!(optimized.starts_with("; ModuleID = 'sum.c'"));
    assert_contains(&optimized, "ret i32 36");
    assert_contains(&sandbox.ok("minicc -O2 -Xclang -disable-llvm-passes -emit-llvm sum.c -o -"), "alloca");
}

#[test]
fn programs_for_other_processors_link_and_run_under_qemu() {
    let sandbox = Sandbox::new();
    sandbox.write("half.c", "#include <stdio.h>\nint main(int n, char **words) { printf(\"%g\", n / 2.0); }");
    for processor in ["aarch64", "riscv64"] {
        let build = format!("minicc --target={processor}-linux-gnu -O2 half.c 2>&1");
        assert_eq!(sandbox.ok(&format!("{build}; qemu-{processor} -L /usr/{processor}-linux-gnu a.out")), "0.5");
    }
}
