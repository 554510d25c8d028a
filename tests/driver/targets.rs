//! The triples that people type, the flags that refine them, and the SDK of macOS, for which a folder stands in.

use crate::sandbox::{Sandbox, assert_contains};

const PROBE: &str = r#"
struct mixed { float a; int b; };
struct pair { double a, b; };
union wide { long double x; long n; };
typedef long long one __attribute__((vector_size(8)));
typedef float eight __attribute__((vector_size(32)));
extern int imported;
eight lanes;
_Atomic long counter;
union wide take(struct mixed m, struct pair p, float f, double d, _Complex float c, union wide w, one v) { return w; }
__attribute__((destructor)) static void end(void) { counter = imported; }
"#;

/// Both the IR and the predefined macros.
fn is_like_clang(sandbox: &Sandbox, flags: &str) -> bool {
    let macros = |compiler| format!("<({compiler} {flags} -E -dM - | grep -iv 'minicc\\|version__\\|__block' | sort)");
    let outcome =
        sandbox.run(&format!("minicc diff probe.c {flags}; diff {} {}", macros("minicc"), macros("clang-19")));
    print!("{}{}", outcome.stdout, outcome.stderr);
    outcome.status == Some(0)
}

#[test]
fn each_triple_gives_clangs_ir_and_macros() {
    let sandbox = Sandbox::new();
    sandbox.write("probe.c", PROBE);
    let targets = "x86_64-alpine-linux-musl aarch64-alpine-linux-musl x86_64-elf x86_64-unknown-none,-O1 wasm32 \
        wasm32-wasip1 wasm32-unknown-unknown aarch64-none-elf,-mstrict-align aarch64-unknown-none riscv64-unknown-elf \
        riscv64-elf,-march=rv64gc,-mcmodel=medany riscv64 riscv64-none-elf,-march=rv64imafc riscv64-elf,-march=rv64im_zba,-mno-relax \
        riscv64-linux-gnu,-mabi=lp64 x86_64-apple-macos13 x86_64-apple-darwin,-mmacos-version-min=10.11 \
        arm64-apple-macos14,-arch,x86_64,-mavx arm64-apple-macos14,-fno-pic x86_64-linux-gnu,-mabi=sysv \
        aarch64-linux-gnu,-march=armv8-a,-mbranch-protection=standard,-mno-outline-atomics,-fshort-wchar \
        riscv64-linux-gnu,-pg aarch64-linux-gnu,-pg,-mbranch-protection=pac-ret+leaf+b-key";
    let differs = |target: &&str| !is_like_clang(&sandbox, &format!("--target={}", target.replace(',', " ")));
    assert_eq!(targets.split_whitespace().filter(differs).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn what_a_target_cannot_do_is_refused() {
    let sandbox = Sandbox::new();
    for (flags, message) in [
        ("-arch arm64", "unsupported option '-arch' for target"),
        ("--target=arm64-apple-macos -arch arm64 -arch x86_64", "universal binaries"),
        ("--target=riscv64-elf -march=rv64gcv", "the extension 'v' is not supported"),
        ("--target=riscv64-elf -march=rv64imac -mabi=lp64d", "needs floating-point registers"),
        ("-mabi=ms", "the only ABI of this target is sysv"),
        ("-mbranch-protection=bti", "not an option for"),
        ("--target=aarch64-none-elf", "give the root of a C library"),
    ] {
        sandbox.fails(&format!("minicc -fsyntax-only hello.c {flags}"), message);
    }
}

fn with_sdk() -> Sandbox {
    let sandbox = Sandbox::new();
    let frameworks = "MacOSX14.2.sdk/System/Library/Frameworks";
    sandbox.write("MacOSX14.2.sdk/SDKSettings.json", r#"{"Version": "14.2", "MaximumDeploymentTarget": "14.2.99"}"#);
    sandbox.write("MacOSX14.2.sdk/usr/include/stdio.h", "int puts(const char *);\n");
    sandbox.write(&format!("{frameworks}/Outer.framework/Headers/Outer.h"), "#include <Inner/Inner.h>\n");
    sandbox.write(&format!("{frameworks}/Outer.framework/Frameworks/Inner.framework/Headers/Inner.h"), "int inner;\n");
    sandbox.write("own/Own.framework/PrivateHeaders/Own.h", "int own;\n");
    sandbox.write("frameworks.c", "#include <Outer/Outer.h>\n#include <Own/Own.h>\n");
    sandbox
}

#[test]
fn the_sdk_and_the_version_of_macos_are_found_as_clang_finds_them() {
    let sandbox = with_sdk();
    let diff = "minicc diff hello.c frameworks.c -F own -g --target=arm64-apple-darwin";
    for script in [
        format!("SDKROOT=$PWD/MacOSX14.2.sdk {diff}"),
        format!("SDKROOT=/nowhere MACOSX_DEPLOYMENT_TARGET=12.1 {diff} -isysroot $PWD/MacOSX14.2.sdk"),
        format!("SDKROOT=$PWD/MacOSX14.2.sdk MACOSX_DEPLOYMENT_TARGET=12.1 {diff} -mmacos-version-min=13 -arch x86_64"),
    ] {
        assert_contains(&sandbox.ok(&script), "2/2 files");
    }
}

#[test]
fn xcrun_is_asked_last_and_an_older_mac_lowers_the_version() {
    let sandbox = with_sdk();
    sandbox.write("bin/xcrun", "#!/bin/sh\necho $PWD/MacOSX14.2.sdk\n");
    sandbox.write("bin/sw_vers", "#!/bin/sh\necho 13.6.1\n");
    let module =
        sandbox.ok("chmod +x bin/*; PATH=bin:$PATH minicc --target=x86_64-apple-darwin -emit-llvm hello.c -o -");
    assert_contains(&module, "x86_64-apple-macosx13.6.1");
    assert_contains(&module, "!\"SDK Version\", [2 x i32] [i32 14, i32 2]");
}
