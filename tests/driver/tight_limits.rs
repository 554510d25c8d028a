//! The limits that graders and build farms set.

use crate::sandbox::{Sandbox, assert_contains};

#[test]
fn hello_world_compiles_in_any_address_space_from_128_mib() {
    let sandbox = Sandbox::new();
    let expected = sandbox.ok("minicc -emit-llvm hello.c -o -");
    for mebibytes in (128..400).step_by(4).chain((1000..1400).step_by(8)) {
        let limited = sandbox.ok(&format!("ulimit -v {}; minicc -emit-llvm hello.c -o -", mebibytes << 10));
        assert_eq!(limited, expected, "{mebibytes} MiB");
    }
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "nothing can be preloaded into the release build, which is static")]
fn nothing_needs_a_second_thread() {
    let sandbox = Sandbox::new();
    sandbox.write("no-threads.c", "int pthread_create(void) { return 11; }");
    sandbox.write("large.c", (0..2000).map(|n| format!("int f{n}(int a) {{ return a * {n}; }}\n")).collect::<String>());
    sandbox.ok("minicc -w -shared -fPIC no-threads.c -o no-threads.so; minicc -g -emit-llvm large.c -o expected.ll");
    let alone = |script: &str| sandbox.ok(&format!("export LD_PRELOAD=$PWD/no-threads.so; {script}"));
    alone("minicc -g -emit-llvm large.c; cmp large.ll expected.ll; minicc -O1 -c hello.c large.c");
    assert_eq!(alone("minicc run hello.c"), "hello\n");
    assert_contains(&alone("minicc explain hello.c"), "calls `puts`");
}

#[test]
fn a_macro_that_doubles_is_refused_within_two_gibibytes() {
    let sandbox = Sandbox::new();
    let nested = format!("#define TWICE(x) (x + x)\nint x = {}1{};", "TWICE(".repeat(50), ")".repeat(50));
    let links: String = (0..50).map(|n| format!("#define M{} M{n}, M{n}\n", n + 1)).collect();
    let chained = format!("#define M0 {}1\n{links}int x[] = {{M50}};", "1, ".repeat(500));
    for source in [nested, chained] {
        sandbox.write("doubling.c", source);
        sandbox.fails("ulimit -v 2097152; minicc -emit-llvm doubling.c", "macro expansion is too large");
    }
}
