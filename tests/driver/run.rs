//! `minicc run`, which must behave as the built program does.

use crate::sandbox::{Sandbox, assert_contains};

const HEADERS: &str = "#include <assert.h>\n#include <math.h>\n#include <pthread.h>\n#include <signal.h>\n\
    #include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n";

fn with_program(source: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("main.c", format!("{HEADERS}{source}"));
    sandbox
}

#[test]
fn arguments_input_environment_and_status_are_passed_on() {
    let sandbox = with_program(
        r#"int twice(int);
        int main(int n, char **words) {
            printf("%s %s %s %c %s", words[1], words[2], words[3], getchar(), getenv("WORD"));
            return twice(n);
        }"#,
    );
    sandbox.write("twice.c", "int twice(int n) { return 2 * n; }");
    let outcome = sandbox.run("echo y | WORD=z minicc run main.c twice.c -- -o --help @twice.c");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(8), "-o --help @twice.c y z"));
    assert_eq!(sandbox.ok("ls -A tmp"), "");
}

#[test]
fn a_program_ends_as_the_c_library_ends_it() {
    let sandbox = with_program(
        r#"static char buffer[4096];
        static _Atomic long turns;
        static void *spin(void *unused) { for (;;) turns++; }
        static void leave(void) { puts("handler"); }
        __attribute__((destructor)) static void last(void) { puts("destructor"); }
        int main(int n, char **words) {
            setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
            atexit(leave);
            pthread_t worker;
            pthread_create(&worker, 0, spin, 0);
            while (turns < 1000) {}
            puts("main");
            if (n > 1) exit(0);
        }"#,
    );
    assert_eq!(sandbox.ok("minicc run main.c"), "main\nhandler\ndestructor\n");
    assert_eq!(sandbox.ok("minicc run main.c -- exit"), "main\nhandler\ndestructor\n");
}

#[test]
fn libraries_are_linked_and_found() {
    let sandbox = with_program(
        r#"int seven(void);
        _Atomic struct { long a[4]; } wide, copy;
        int main(int n, char **words) {
            copy = wide;
            __builtin_cpu_init();
            printf("%g %d %d", cbrt(8 * n), seven(), __builtin_cpu_supports("sse2") != 0);
        }"#,
    );
    sandbox.write("lib/seven.c", "int seven(void) { return 7; }");
    sandbox.ok("minicc -shared -fPIC lib/seven.c -o lib/libseven.so -Wl,-soname,libseven.so; minicc -S lib/seven.c");
    for library in ["-Llib -lseven", "lib/libseven.so", "seven.s"] {
        assert_eq!(sandbox.ok(&format!("minicc run -w main.c -latomic {library}")), "2 7 1");
    }
}

#[test]
fn a_crash_is_named_in_one_line() {
    let crashes = [
        ("*(volatile int *)0 = 1", 139, "invalid address or ran out of stack (SIGSEGV)"),
        ("volatile int zero = 0; return 7 / zero", 136, "division by zero (SIGFPE)"),
        ("abort()", 134, "it was aborted (SIGABRT)"),
    ];
    for (statement, status, message) in crashes {
        let outcome = with_program(&format!("int main(void) {{ {statement}; }}")).run("ulimit -c 0; minicc run main.c");
        assert_eq!((outcome.status, outcome.stderr.lines().count()), (Some(status), 1), "{}", outcome.stderr);
        assert_contains(&outcome.stderr, message);
    }
    let failed = with_program("int main(void) { assert(1 > 2); }").run("ulimit -c 0; minicc run main.c").stderr;
    assert!(failed.starts_with("main: main.c:8: ") && failed.lines().count() == 2, "{failed}");
}

#[test]
fn a_signal_is_the_programs_to_handle() {
    let sandbox = with_program(
        r#"static volatile sig_atomic_t caught;
        static void count(int signal) { caught++; }
        int main(void) {
            signal(SIGTERM, count);
            signal(SIGUSR1, count);
            dprintf(1, "started\n");
            while (caught < 2) usleep(1000);
            return 42;
        }"#,
    );
    let script = "mkfifo pipe; minicc run main.c >pipe & read started <pipe
        kill -TERM $!; kill -USR1 $!; wait $! || echo $?; ls -A tmp";
    assert_eq!(sandbox.ok(script), "42\n");
}

#[test]
fn killing_minicc_kills_the_program() {
    let sandbox = with_program(r#"int main(void) { dprintf(1, "started\n"); sleep(60); }"#);
    // `cat` ends only when the program has ended too, and with it the last writer to the pipe.
    sandbox.ok("mkfifo pipe; minicc run main.c >pipe & exec <pipe; read started; kill -KILL $!; timeout 20 cat");
}

#[test]
fn a_checked_program_has_arguments_input_files_and_a_status() {
    let sandbox = with_program(
        r#"int twice(int);
        int main(int n, char **words) {
            FILE *file = fopen(words[1], "w");
            fprintf(file, "%c %s", getchar(), getenv("WORD"));
            printf("%s", words[0]);
            return twice(n);
        }"#,
    );
    sandbox.write("twice.c", "int twice(int n) { return 2 * n; }");
    let outcome = sandbox.run("echo y | WORD=z minicc run --check main.c twice.c -- out.txt");
    assert_eq!((outcome.status, outcome.stdout.as_str(), outcome.stderr.as_str()), (Some(4), "main", ""));
    assert_eq!(sandbox.ok("cat out.txt"), "y z");
}

#[test]
fn the_status_of_a_checked_program_tells_how_it_ended() {
    for (statement, flags, status, message) in [
        ("int marks[5] = {0}; return marks[n + 4];", "", 70, "main.c:8:58: error: `marks[n + 4]` reads 4 bytes past"),
        ("return !malloc(3);", "", 0, "warning: `malloc(3)` leaks 3 bytes"),
        ("assert(n == 2);", "", 134, "Assertion `n == 2' failed"),
        ("pthread_self();", "", 69, "it has no threads"),
        ("for (;;);", "--max-steps=500", 69, "the limit of 500 steps"),
        ("main(n);", "--max-calls 50", 69, "and 38 calls before those"),
        ("char big[2 << 20];", "--max-memory=1", 69, "the limit of 1 MiB"),
        ("return sizeof(long);", "--target=x86_64-w64-windows-gnu", 4, ""),
    ] {
        let sandbox = with_program(&format!("int main(int n) {{ puts(\"hi\"); {statement} }}"));
        let outcome = sandbox.run(&format!("minicc run --check -w -fno-caret-diagnostics {flags} main.c"));
        assert_eq!(outcome.status, Some(status), "{statement}");
        assert_contains(&outcome.stderr, message);
    }
}

#[test]
fn without_llvm_a_program_is_interpreted() {
    let sandbox = with_program("int main(void) { puts(\"hello\"); }");
    let outcome = sandbox.run("own=$(command -v minicc); PATH=/nowhere \"$own\" run main.c");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(0), "hello\n"));
    assert_eq!(
        outcome.stderr,
        "minicc: note: no LLVM was found, so the program runs in the interpreter, as with --check\n"
    );
}
