//! What LLVM's tools are told, and what becomes of their messages.

use crate::sandbox::{Sandbox, assert_contains};

/// It has something for each optimization to do.
const WORK: &str = r#"
char *name(int n) { switch (n) { case 0: return "a"; case 1: return "b"; case 2: return "c"; } return ""; }
int sum(int *p, int n) { int s = 0; while (n--) s += *p++; return s; }
void add(int *restrict a, int *restrict b) { a[0] += b[0]; a[1] += b[1]; a[2] += b[2]; a[3] += b[3]; }
int few(int *p) { int s = 1; for (int i = 0; i < 5; i++) s = s * p[i] + i; return s; }
double fused(double a, double b, double c) { double p = a * b; return p + c / 3; }
int counter;
#if !__APPLE__ && !__wasm__
_Thread_local
#endif
extern int own;
__attribute__((constructor)) static void start(void) { own = 1; }
int (*chosen)(int *) = few;
"#;

#[test]
fn objects_are_clangs_flag_by_flag() {
    let sandbox = Sandbox::new();
    sandbox.write("work.c", WORK);
    let flags = "-O0 -O1 -O2 -O3 -Os -Oz -Ofast -O1,-fvectorize -O1,-fslp-vectorize -O1,-funroll-loops \
        -O1,-fvectorize,-fslp-vectorize,-funroll-loops -O2,-fno-vectorize -O2,-fno-slp-vectorize -O2,-fno-unroll-loops \
        -Os,-fno-unroll-loops -Oz,-fvectorize -Oz,-fno-slp-vectorize -faddrsig -fno-addrsig -fPIC -fno-pic \
        -O2,-ffunction-sections,-fdata-sections -fcommon -O2,-march=haswell,-ffp-contract=fast -fcf-protection \
        -fPIC,-mtls-dialect=gnu2 -femulated-tls -fno-use-init-array -fno-zero-initialized-in-bss -fstack-size-section \
        -ffunction-sections,-fno-unique-section-names -O2,-falign-loops=64 -O2,-mllvm,-unroll-runtime=false \
        -O2,--target=aarch64-linux-gnu -O2,--target=riscv64-linux-gnu -O2,--target=arm64-apple-macosx \
        -O2,--target=wasm32-wasi -O2,--target=x86_64-w64-windows-gnu";
    let differs = |flags: &&str| {
        let flags = flags.replace(',', " ") + " -fno-ident -w -c work.c";
        sandbox.run(&format!("minicc {flags} -o ours; clang-19 {flags} -o theirs; cmp ours theirs")).status != Some(0)
    };
    assert_eq!(flags.split_whitespace().filter(differs).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn assembly_needs_no_clang_and_takes_the_flags_that_clang_passes_on() {
    let sandbox = Sandbox::new();
    sandbox.write("code.S", "#define ANSWER 42\n.globl f\nf: push $ANSWER + MORE\n.warning \"careful\"\n");
    for flags in ["-Wa,--noexecstack", "-m32", "-m16"] {
        let flags = format!("{flags} -Wa,-W -Wa,-defsym,MORE=1 -c code.S");
        sandbox.ok(&format!(
            "MINICC_LINKER=false minicc {flags} -o ours && clang-19 {flags} -o theirs && cmp ours theirs"
        ));
    }
    sandbox.fails("minicc -Wa,--fatal-warnings -c code.S", "careful");
    sandbox.fails("minicc -Wa,-alh -c code.S", "unsupported argument '-alh' to '-Wa,'");
    assert_contains(&sandbox.ok("minicc -fno-integrated-as -Wa,-W,-alh=list -c code.S && cat list"), "GAS LISTING");
}

#[test]
fn the_assembler_searches_the_header_folders() {
    let sandbox = Sandbox::new();
    sandbox.write("data/text.bin", "included\0");
    let source = r#"asm(".data; text: .incbin \"text.bin\"; .text"); extern char text[]; int puts(const char *);
        int main(void) { puts(text); }"#;
    sandbox.write("main.c", source);
    assert_eq!(sandbox.ok("minicc run main.c -Idata"), "included\n");
}

const DISCOURAGED: &str = r#"void old(void) __attribute__((warning("use new")));
static void unused(void) { old(); }
void first(int n) { if (n & 1 && !(n & 1)) old(); }
void second(void) { old(); }
#pragma GCC diagnostic ignored "-Wattribute-warning"
void third(void) { old(); }
"#;

#[test]
fn a_warning_attribute_is_reported_at_the_calls_that_are_left() {
    let sandbox = Sandbox::new();
    sandbox.write("old.c", DISCOURAGED);
    let warning = "warning: call to 'old' declared with 'warning' attribute: use new [-Wattribute-warning]\n";
    let messages = |flags: &str| sandbox.ok(&format!("minicc -c -fno-caret-diagnostics old.c {flags} 2>&1"));
    assert_eq!(messages("-O0"), format!("old.c:3:44: {warning}old.c:4:21: {warning}"));
    assert_eq!(messages("-O2"), format!("old.c:4:21: {warning}"));
    assert_eq!(messages("-w") + &messages("-Wno-attribute-warning"), "");
    sandbox.fails("rm old.o; minicc -c -Werror old.c", "old.c:4:21");
    sandbox.ok("test ! -e old.o");
}

#[test]
fn errors_of_the_back_end_have_their_place() {
    let sandbox = Sandbox::new();
    sandbox.write("spell.h", "#define BAD asm(\"bogus\")\nstatic void wrong(void) { asm(\"nop\\n\"\n\"worse\"); }\n");
    let source = r#"#include "spell.h"
void never(void) __attribute__((error("no")));
void f(int n) { wrong(); never(); }
void g(void) { BAD; }
void h(int n) { asm("" :: "i"(n)); }
void w(void) { asm(".warning \"careful\""); }"#;
    sandbox.write("bad.c", source);
    for llvm in ["/usr/lib/llvm-19/bin", "/usr/lib/llvm-22/bin"] {
        let outcome = sandbox.run(&format!("MINICC_LLVM_BIN={llvm} minicc -c -fno-caret-diagnostics bad.c"));
        assert_eq!(outcome.status, Some(1));
        for message in [
            "spell.h:3:2: error: invalid instruction mnemonic 'worse'",
            "bad.c:3:26: error: call to 'never' declared with 'error' attribute: no",
            "bad.c:4:16: error: invalid instruction mnemonic 'bogus'",
            "bad.c:5:21: error: invalid operand for inline asm constraint 'i'",
            "bad.c:6:20: warning: careful [-Winline-asm]",
        ] {
            assert_contains(&outcome.stderr, message);
        }
    }
}

#[test]
fn a_large_frame_is_reported_at_its_function() {
    let sandbox = Sandbox::new();
    sandbox
        .write("frame.c", "void use(char *);\nvoid small(void) {}\nvoid large(void) { char bytes[999]; use(bytes); }");
    let messages =
        |command| sandbox.ok(&format!("{command} -c -fno-caret-diagnostics -Wframe-larger-than=500 frame.c 2>&1"));
    assert_contains(&messages("minicc"), "frame.c:3:6: warning: stack frame size");
    assert_eq!(messages("minicc"), messages("clang-19"));
    sandbox.fails("minicc -c -Wframe-larger-than=500 -Werror frame.c", "exceeds limit (500) in 'large'");
}

#[test]
fn an_error_without_a_place_names_its_file() {
    let sandbox = Sandbox::new();
    sandbox.write("top.c", "asm(\"bogus\");");
    sandbox.fails("minicc -c hello.c top.c", "error: top.c: invalid instruction mnemonic 'bogus'");
}

#[test]
fn a_loop_pragma_that_cannot_be_followed_obeys_the_flags() {
    let sandbox = Sandbox::new();
    let source = "void g(void); void f(int *p) {\n#pragma clang loop vectorize(enable)\nwhile (*p++) g(); }";
    sandbox.write("loop.c", source);
    assert_contains(&sandbox.ok("minicc -O2 -c loop.c 2>&1"), "[-Wpass-failed]");
    assert_eq!(sandbox.ok("minicc -O2 -c loop.c -w 2>&1"), "");
    sandbox.fails("minicc -O2 -c loop.c -Werror", "loop not vectorized");
}

#[test]
fn a_newer_llvm_is_quiet_on_every_target() {
    let sandbox = Sandbox::new();
    sandbox.write("work.c", WORK);
    for triple in minicc::target::Target::KNOWN_TRIPLES {
        let script = format!("MINICC_LLVM_BIN=/usr/lib/llvm-22/bin minicc -Oz -c work.c --target={triple} 2>&1");
        assert_eq!(sandbox.ok(&script), "", "{triple}");
    }
}

#[test]
fn an_llvm_without_pipelines_for_size_gets_the_usual_one() {
    let sandbox = Sandbox::new();
    for tool in ["opt", "llc"] {
        let script = format!(
            "#!/bin/sh\ncase \"$*\" in --version) echo LLVM version 23.1.0;; *'<O'[sz]*) exit 1;; *) exec {tool}-22 \"$@\";; esac\n"
        );
        sandbox.write(&format!("new/{tool}"), script);
    }
    sandbox.ok("chmod +x new/*; for level in -Os -Oz; do MINICC_LLVM_BIN=new minicc $level -c hello.c; done");
}

#[test]
fn llvm_gets_settings_for_its_allocator_unless_the_user_has_some() {
    let sandbox = Sandbox::new();
    sandbox.write("spy/llc", "#!/bin/sh\necho \"$GLIBC_TUNABLES\" >seen; exec llc-19 \"$@\"\n");
    let seen =
        |variable| sandbox.ok(&format!("chmod +x spy/llc; {variable} MINICC_LLVM_BIN=spy minicc -c hello.c; cat seen"));
    assert!(seen("env -u GLIBC_TUNABLES").contains("glibc.malloc.hugetlb=1"));
    assert_eq!(seen("GLIBC_TUNABLES=glibc.malloc.perturb=1"), "glibc.malloc.perturb=1\n");
}

#[test]
fn one_process_makes_the_object_that_opt_and_llc_make() {
    let sandbox = Sandbox::new();
    sandbox.write("work.c", WORK);
    for version in [19, 22] {
        for flags in
            ["-O2 -I.", "-O3 -ffast-math", "-Os -fPIC", "-O2 -g", "-O1 -funroll-loops --target=aarch64-linux-gnu"]
        {
            let compile = format!("minicc --clang-version={version} {flags} -w -c work.c");
            let log = sandbox.ok(&format!("{compile} -v -o one 2>&1"));
            assert!(log.contains("llvm-lto2") && !log.contains("/llc"), "{log}");
            let folder = format!("MINICC_LLVM_BIN=/usr/lib/llvm-{version}/bin");
            assert_eq!(sandbox.ok(&format!("{folder} {compile} -o two 2>&1 && cmp one two")), "");
        }
    }
    assert_eq!(sandbox.ok("ls -A tmp"), "");
}

#[test]
fn opt_and_llc_take_over_where_one_process_will_not_do() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.c", "void f(void) {\n    asm(\"no_such_instruction\");\n}");
    sandbox.fails("minicc -O2 -c bad.c", "bad.c:2:");
    sandbox.write("data/text.bin", "included");
    sandbox.write("data.c", r#"void f(void) { asm(".incbin \"text.bin\""); }"#);
    sandbox.ok("minicc -O2 -Idata -c data.c && grep -q included data.o");
    sandbox.ok("minicc -O2 -c hello.c -o one && TMPDIR=absent minicc -O2 -c hello.c -o two && cmp one two");
}

#[test]
fn assembly_at_file_scope_includes_files_with_optimization_too() {
    let sandbox = Sandbox::new();
    sandbox.write("data/text.bin", "included");
    sandbox.write("work.c", format!(r#"asm(".data; .incbin \"text.bin\"; .text"); {WORK}"#));
    for version in [19, 22] {
        let flags = "-O2 -fno-ident -w -Idata -c work.c";
        sandbox.ok(&format!(
            "minicc --clang-version={version} {flags} -o ours; clang-{version} {flags} -o theirs; cmp ours theirs"
        ));
    }
}
