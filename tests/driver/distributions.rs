//! The flags that distributions and build systems add on their own: exceptions, link-time optimization, precompiled
//! headers, and the forms of debug information.

use crate::sandbox::{Sandbox, assert_contains};

const CANCELLED: &str = r#"#include <pthread.h>
#include <stdio.h>
#include <unistd.h>
static void say(void *text) { puts(text); }
static void leave(const char **text) { puts(*text); }
static void *wait_forever(void *unused) {
    const char *outer __attribute__((cleanup(leave))) = "outer";
    pthread_cleanup_push(say, "inner");
    for (;;) pause();
    pthread_cleanup_pop(0);
}
int main(void) {
    pthread_t thread;
    pthread_create(&thread, 0, wait_forever, 0);
    pthread_cancel(thread);
    return pthread_join(thread, 0);
}
"#;

fn two_files() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("answer.c", "_Thread_local int bonus = 1; int answer(void) { return 41 + bonus; }");
    sandbox.write("main.c", "#include <stdio.h>\nint answer(void); int main(void) { printf(\"%d\\n\", answer()); }");
    sandbox
}

#[test]
fn a_cancelled_thread_runs_its_cleanups() {
    let sandbox = Sandbox::new();
    sandbox.write("cancelled.c", CANCELLED);
    for level in ["-O0", "-O2"] {
        assert_eq!(sandbox.ok(&format!("minicc run -fexceptions -pthread {level} cancelled.c")), "inner\nouter\n");
    }
}

#[test]
fn the_other_commands_take_landing_pads_and_strict_floats() {
    let sandbox = Sandbox::new();
    sandbox.write("cancelled.c", CANCELLED);
    let listing = sandbox.ok("minicc explain -fexceptions cancelled.c --function wait_forever");
    assert_contains(&listing, "leads an exception through the cleanups");
    sandbox.write("third.c", "#include <stdio.h>\nint main(int count, char **words) { printf(\"%g\", count / 3.0); }");
    assert_eq!(sandbox.ok("minicc run --check -frounding-math third.c"), "0.333333");
}

#[test]
fn the_default_flags_of_distributions_build_a_program() {
    let hardened =
        "-g -O2 -fstack-protector-strong -fstack-clash-protection -fcf-protection -Wformat -Werror=format-security";
    let frames = "-fno-omit-frame-pointer -mno-omit-leaf-frame-pointer";
    let debian = "-ffile-prefix-map=$PWD=. -Wdate-time -D_FORTIFY_SOURCE=2 -Wl,-z,relro".to_owned();
    let ubuntu =
        format!("{frames} -flto=auto -ffat-lto-objects -fdebug-prefix-map=$PWD=/usr/src -Wl,-Bsymbolic-functions");
    let fedora = format!(
        "{frames} -flto=thin -fexceptions -grecord-gcc-switches -pipe -Wall -Wp,-U_FORTIFY_SOURCE,-D_FORTIFY_SOURCE=3 \
         -m64 -march=x86-64 -mtune=generic -fasynchronous-unwind-tables -mtls-dialect=gnu2 -Wl,--as-needed"
    );
    for flags in [debian, ubuntu, fedora] {
        let minicc = format!("minicc {hardened} {flags}");
        assert_eq!(two_files().ok(&format!("{minicc} -c answer.c; {minicc} main.c answer.o; ./a.out")), "42\n");
    }
}

#[test]
fn link_time_optimization_inlines_across_files_of_either_compiler() {
    let sandbox = two_files();
    for flag in ["-flto", "-flto=thin"] {
        for other in ["minicc", "clang-19"] {
            let build = format!("{other} -O2 {flag} -c answer.c; minicc -O2 {flag} main.c answer.o");
            assert_eq!(
                sandbox.ok(&format!("{build}; ./a.out; objdump -d a.out | grep -c 'call.*<answer' || true")),
                "42\n0\n"
            );
        }
        assert_eq!(
            sandbox.ok(&format!("minicc {flag} -c answer.c; head -c2 answer.o; minicc run {flag} main.c answer.o")),
            "BC42\n"
        );
    }
    sandbox.fails("MINICC_LINKER=gcc minicc -flto main.c answer.c", "only clang can link");
}

#[test]
fn the_ir_for_the_linker_is_clangs_with_its_summary() {
    let sandbox = two_files();
    sandbox.write("local.c", r#"void fill(int *, ...); int f(void) { int n; fill(&n, "a", "b"); return n; }"#);
    for flags in ["-flto", "-flto=thin", "-flto -O2", "-flto=thin -O2", "-flto -O2 -g", "-flto=thin -O2 -g"] {
        sandbox.ok(&format!("minicc diff answer.c local.c {flags}"));
    }
}

#[test]
fn a_fat_object_has_both_machine_code_and_bitcode() {
    let script = "minicc -O2 -flto -ffat-lto-objects -c answer.c main.c; gcc main.o answer.o; ./a.out
        llvm-objcopy-19 --dump-section=.llvm.lto=inner.bc answer.o; llvm-dis-19 inner.bc -o - | grep -c '^define.*@answer'";
    assert_eq!(two_files().ok(script), "42\n1\n");
}

#[test]
fn cmake_optimizes_across_files_and_precompiles_headers() {
    let sandbox = two_files();
    sandbox.write("common.h", "struct once { int bonus; };\n#define BASE 40\n");
    sandbox.write("answer.c", "int answer(void) { return BASE + (struct once){2}.bonus; }");
    let project =
        "cmake_minimum_required(VERSION 3.16)\nproject(answer C)\ninclude(CheckIPOSupported)\ncheck_ipo_supported()
        set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)\nadd_library(answer STATIC answer.c)
        target_precompile_headers(answer PRIVATE common.h <stddef.h>)\nadd_executable(main main.c)
        target_link_libraries(main answer)";
    sandbox.write("CMakeLists.txt", project);
    assert_eq!(sandbox.ok("CC=minicc cmake -B build -G Ninja >&2; ninja -C build >&2; build/main"), "42\n");
    assert_eq!(sandbox.ok("sed -i s/40/50/ common.h; ninja -C build >&2; build/main"), "52\n");
}

#[test]
fn a_precompiled_header_is_checked_and_then_included() {
    let sandbox = Sandbox::new();
    sandbox.write("include/common.h", "enum { BASE = 40 };\n");
    sandbox.write("main.c", "int main(void) { return BASE - 40; }");
    sandbox.ok("minicc include/common.h; cd tmp; minicc run ../main.c -include-pch ../include/common.h.gch");
    sandbox.fails("echo 'int x = ;' >bad.h; minicc -c bad.h", "expected an expression");
    let foreign = "clang-19 include/common.h -o theirs.pch; minicc -c main.c -include-pch theirs.pch";
    sandbox.fails(foreign, "not a precompiled header of minicc");
    sandbox.fails("minicc main.c include/common.h", "cannot be linked");
}

#[test]
fn debug_information_is_compressed_split_and_told_the_flags() {
    let sandbox = two_files();
    assert_contains(&sandbox.ok("minicc -g -gz -c hello.c; readelf -t hello.o"), "COMPRESSED");
    assert_contains(&sandbox.ok("minicc -g -gz -v hello.c 2>&1; ./a.out"), "--compress-debug-sections=zlib");
    let split = "minicc -g -gsplit-dwarf -c answer.c -o tmp/a.o; minicc -g -gsplit-dwarf main.c tmp/a.o -o main
        test -s tmp/a.dwo -a -s main-main.dwo; gdb -batch -ex 'ptype answer' main";
    assert_eq!(sandbox.ok(split), "type = int (void)\n");
    let recorded = sandbox.ok("minicc -g -grecord-gcc-switches '-DA=b c' -c answer.c; llvm-dwarfdump-19 answer.o");
    assert_contains(&recorded, r"minicc -g -grecord-gcc-switches -DA=b\\ c -c answer.c");
    sandbox.ok("minicc diff answer.c -g -grecord-gcc-switches -frecord-gcc-switches");
    assert_contains(
        &sandbox.ok("minicc -frecord-gcc-switches -c answer.c; readelf -p .GCC.command.line answer.o"),
        "minicc -f",
    );
}

#[test]
fn signed_overflow_traps_and_rounding_survives_the_optimizer() {
    let sandbox = Sandbox::new();
    sandbox.write("overflow.c", "int main(int count, char **words) { return 2147483647 + count < 0; }");
    assert_eq!(sandbox.run("minicc run -O2 -ftrapv overflow.c").status, Some(128 + 4));
    sandbox.write("rounding.c", include_str!("../../c-tests/preprocessor/fenv-access.c"));
    assert!(sandbox.ok("minicc run -O2 rounding.c").starts_with("1 1 "));
}
