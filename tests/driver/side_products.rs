//! What the command writes besides its product, and what it hands to LLVM unread.

use crate::sandbox::{Sandbox, assert_contains};

#[test]
fn temporaries_are_saved_under_clangs_names() {
    for flags in ["-save-temps", "-save-temps -c", "-save-temps -S", "-save-temps=obj -O2 -c -o out/hello.o"] {
        let files = |compiler| {
            Sandbox::new().ok(&format!("mkdir out; {compiler} {flags} hello.c; find . -type f -size +0 | sort"))
        };
        assert_eq!(files("minicc"), files("clang-19"), "{flags}");
    }
    Sandbox::new().fails("touch hello.s; minicc -save-temps hello.c hello.s", "hello.s");
    Sandbox::new().fails("minicc -c hello.c -MJ hello.c", "hello.c");
    let again = "minicc -save-temps -c hello.c; for kind in i bc s; do minicc run hello.$kind; done";
    assert_eq!(Sandbox::new().ok(again), "hello\n".repeat(3));
}

#[test]
fn database_entries_make_a_compilation_database() {
    let sandbox = Sandbox::new();
    sandbox.write("needs.c", "const char *text = TEXT;");
    let script = r#"minicc -MJ entries -c hello.c needs.c '-DTEXT="a b"'
        { echo [; sed '$s/,$//' entries; echo ]; } >compile_commands.json; minicc diff compile_commands.json"#;
    assert_contains(&sandbox.ok(script), "2/2 files");
}

#[test]
fn remarks_have_clangs_places_and_leave_no_debug_information() {
    let sandbox = Sandbox::new();
    sandbox.write("inlined.c", "static int twice(int n) { return n + n; }\nint f(int n) { return twice(n); }");
    let remarks =
        |compiler| sandbox.ok(&format!("{compiler} -O2 -Rpass=inline -fno-caret-diagnostics -c inlined.c 2>&1"));
    assert_eq!(remarks("minicc"), remarks("clang-19").replace(" [-Rpass=inline]", ""));
    assert!(!sandbox.ok("minicc -O2 -Rpass=inline -c inlined.c; readelf -S inlined.o").contains(".debug"));
    assert_eq!(sandbox.ok("minicc -O2 -Rpass=inline -c inlined.c -mllvm -inline-threshold=-100000 2>&1"), "");
    sandbox.fails("minicc -c hello.c -mllvm -no-such-option", "Unknown command line argument");
}

#[test]
fn a_pass_plugin_is_loaded_at_every_level() {
    let sandbox = Sandbox::new();
    let plugin = r#"#include <stdio.h>
        struct plugin { unsigned interface; const char *name, *version; void (*start)(void *); };
        static void start(void *builder) { fputs("started\n", stderr); }
        struct plugin llvmGetPassPluginInfo(void) { return (struct plugin){1, "probe", "1", start}; }"#;
    sandbox.write("plugin.c", plugin);
    let script = "minicc -shared -fPIC plugin.c -o plugin.so
        for level in -O0 -O2; do minicc run $level -fpass-plugin=./plugin.so hello.c 2>&1; done";
    assert_eq!(sandbox.ok(script), "started\nhello\n".repeat(2));
}

#[test]
fn assembly_is_clangs_in_either_syntax() {
    let sandbox = Sandbox::new();
    sandbox.write("add.c", r#"int add(int a, int b) { asm("add {%1, %0|%0, %1}" : "+r"(a) : "r"(b)); return a; }"#);
    for flags in ["-masm=intel", "-masm=att -fno-verbose-asm"] {
        let assembly = |compiler| sandbox.ok(&format!("{compiler} -O1 {flags} -fno-ident -fno-addrsig -S add.c -o -"));
        assert_eq!(assembly("minicc"), assembly("clang-19"));
    }
}

fn with_commented_headers() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("inner.h", "#pragma once\nint inner; // last of inner\n");
    sandbox.write("outer.h", "/* two\nlines */\n#include \"inner.h\" // of a directive\nint /* between */ outer;\n");
    let main = "// first\n#include \"outer.h\"\n#include \"inner.h\"\n#define A 1 /* of a macro */\n#if 0\n/* skipped */\n\
        #endif\n/* before */ int a = A /* after */; // end\nint line = __LINE__;\n/* last */\n";
    sandbox.write("main.c", main);
    sandbox
}

#[test]
fn comments_are_kept_where_clang_keeps_them() {
    let sandbox = with_commented_headers();
    let words = |compiler| sandbox.ok(&format!("{compiler} -E -C -P main.c")).split_whitespace().collect::<String>();
    assert_eq!(words("minicc"), words("clang-19"));
    sandbox.fails("echo 'int b = c;' >>main.c; minicc -E -C main.c -o main.i; minicc -c main.i", "main.c:11:9");
    sandbox.fails("minicc -C -c main.c", "only allowed with '-E'");
}

#[test]
fn headers_are_listed_by_depth() {
    let sandbox = with_commented_headers();
    let listing = |compiler| sandbox.ok(&format!("{compiler} -H -fsyntax-only main.c 2>&1"));
    assert_eq!(listing("minicc"), listing("clang-19"));
}

#[test]
fn a_configuration_file_comes_before_the_command_line() {
    let sandbox = Sandbox::new();
    sandbox.write("site/flags.cfg", "# Defaults.\n-DA=1 \\\n  -DB=2\n-I <CFGDIR>\n");
    sandbox.write("site/c.h", "3\n");
    let text = sandbox.ok("printf 'A B\\n#include <c.h>' | minicc -E -P -UA -DA=0 --config=site/flags.cfg -");
    assert_eq!(text.split_whitespace().collect::<String>(), "023");
}

#[test]
fn a_profiled_program_counts_its_calls() {
    let sandbox = Sandbox::new();
    let source = "void counted(void) {} __attribute__((no_instrument_function)) void hidden(void) {}
        int main(void) { for (int i = 0; i < 7; i++) counted(), hidden(); }";
    sandbox.write("calls.c", source);
    let calls = sandbox.ok("minicc -pg calls.c; ./a.out; gprof -b -p | awk '$4 == 7 { print $NF }'");
    assert_eq!(calls, "counted\n");
}
