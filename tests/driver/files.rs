//! Inputs and outputs that go wrong, and what is left behind.

use crate::sandbox::{Sandbox, assert_contains};

#[test]
fn unusable_files_get_a_plain_message() {
    let sandbox = Sandbox::new();
    sandbox.fails("minicc", "no input files");
    sandbox.fails("minicc -emit-llvm absent.c", "cannot read 'absent.c': No such file or directory");
    sandbox.fails("minicc -x c -E /dev/zero", "too large");
    sandbox.fails("minicc -emit-llvm tmp", "'tmp' is a folder");
    assert_contains(&sandbox.ok("minicc -c hello.c tmp 2>&1"), "argument unused during compilation: 'tmp'");
    sandbox.fails("touch other.cpp; minicc -c other.cpp", "'other.cpp' is not C");
    sandbox
        .fails("minicc -emit-llvm hello.c -o absent/x.ll", "cannot write 'absent/x.ll': No such file or directory\n");
    sandbox.fails("minicc -emit-llvm hello.c -o tmp", "cannot write 'tmp'");
    sandbox.fails("minicc -emit-llvm hello.c -o /dev/full", "No space left on device");
    sandbox.fails("minicc -E hello.c >/dev/full", "No space left on device");
}

#[test]
fn an_error_leaves_the_old_output_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.c", "int main(void) { return missing; }");
    sandbox.write("old", "precious");
    for mode in ["-emit-llvm", "-c", ""] {
        sandbox.fails(&format!("minicc {mode} bad.c -o old"), "bad.c:1:25");
        assert_eq!(sandbox.read("old"), "precious");
    }
}

#[test]
fn a_failed_link_leaves_the_old_output_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.c", "int missing(void); int main(void) { return missing(); }");
    sandbox.write("old", "precious");
    for linker in ["clang-19", "gcc"] {
        sandbox.fails(&format!("MINICC_LINKER={linker} minicc bad.c -o old"), "undefined reference");
        sandbox.fails(&format!("MINICC_LINKER={linker} minicc bad.c -o new"), "undefined reference");
    }
    assert_eq!(sandbox.read("old"), "precious");
    assert_eq!(sandbox.ok("ls -A"), "bad.c\nhello.c\nold\ntmp\n");
    assert_eq!(sandbox.ok("minicc hello.c -o old; ./old; ls -A"), "hello\nbad.c\nhello.c\nold\ntmp\n");
}

#[test]
fn an_interrupted_link_leaves_the_old_output_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("old", "precious");
    sandbox.write("linker", "#!/bin/sh\necho half >old; echo started >pipe; exec sleep 60\n");
    let status = sandbox.ok("chmod +x linker; mkfifo pipe; MINICC_LINKER=./linker minicc hello.c -o old &
        read started <pipe; kill -TERM $!; wait $! || echo $?");
    assert_eq!(status, "143\n");
    assert_eq!(sandbox.read("old"), "precious");
    assert_eq!(sandbox.ok("ls -A . tmp"), ".:\nhello.c\nlinker\nold\npipe\ntmp\n\ntmp:\n");
}

#[test]
fn a_write_that_fails_halfway_leaves_the_old_output_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("old", "precious");
    sandbox.fails("trap '' XFSZ; ulimit -f 1; minicc -E hello.c -o old", "File too large");
    assert_eq!(sandbox.read("old"), "precious");
    assert_eq!(sandbox.ok("ls -A"), "hello.c\nold\ntmp\n");
}

#[test]
fn an_input_is_never_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.write("user.c", "#include \"header.h\"");
    sandbox.write("header.h", "int x;");
    sandbox.fails("minicc -emit-llvm hello.c -o ./hello.c", "is also the input");
    sandbox.fails("ln -s hello.c link; minicc hello.c -o link", "is also the input");
    sandbox.fails("minicc -c hello.c -MD -MF hello.c", "is also the input");
    sandbox.fails("minicc -emit-llvm user.c -o header.h", "is also the input");
    sandbox.fails("minicc -M user.c -o header.h", "is also the input");
    sandbox.fails("minicc hello.c user.c -o header.h", "is also the input");
    assert_eq!(sandbox.read("header.h"), "int x;");
    // What is compiled of this one is shorter than the file.
    sandbox.write("header.h", "\u{feff}int x;");
    sandbox.fails("minicc -emit-llvm user.c -o header.h", "is also the input");
}

#[test]
fn no_byte_of_a_name_or_a_string_is_read_as_ir() {
    let sandbox = Sandbox::new();
    let text = r#""a\r\n\"\\;@""#;
    let source = format!(
        "asm({text}); int v asm({text}) __attribute__((section({text}))) = 1;
         __attribute__((error({text}))) void e(void); void f(void) {{ asm({text} : : \"r\"(v)); e(); }}"
    );
    for line_break in ["\r", "\n"] {
        sandbox.write(&format!("in/a{line_break}@injected = global i32 0 ;.c"), &source);
        sandbox.ok("minicc -g -emit-llvm in/*.c -o out.ll; rm in/*.c");
        let module = sandbox.read("out.ll");
        assert!(!module.contains('\r') && !module.contains("\n@injected"), "{module}");
        sandbox.ok("llvm-as-19 -disable-output out.ll");
    }
}

#[test]
fn devices_pipes_and_links_are_written_through() {
    let sandbox = Sandbox::new();
    sandbox.ok("minicc -c hello.c -o /dev/null; test -c /dev/null");
    assert_contains(&sandbox.ok("mkfifo pipe; minicc -emit-llvm hello.c -o pipe & cat pipe"), "@main");
    sandbox.ok("echo first >log; minicc -emit-llvm hello.c -o /dev/stdout >>log");
    assert!(sandbox.read("log").starts_with("first\n; ModuleID"));
    sandbox.ok("ln -s real.ll link.ll; minicc -emit-llvm hello.c -o link.ll; test -L link.ll; test -s real.ll");
}

#[test]
fn an_output_behind_links_is_replaced_wherever_they_are() {
    let sandbox = Sandbox::new();
    let memory = tempfile::tempdir_in("/dev/shm").unwrap();
    for folder in [memory.path(), &sandbox.path("tmp")] {
        let folder = folder.display();
        sandbox.ok(&format!("ln -s second '{folder}/first'; ln -s real '{folder}/second'"));
        for mode in ["-c", "", "-emit-llvm"] {
            sandbox.ok(&format!(
                "minicc {mode} hello.c -o '{folder}/first'; minicc {mode} hello.c -o plain
                test -L '{folder}/first'; test -L '{folder}/second'; cmp plain '{folder}/real'"
            ));
        }
    }
    sandbox.fails("ln -s loop loop; minicc -c hello.c -o loop", "Too many levels of symbolic links");
}

#[test]
fn a_descriptor_is_appended_to_only_if_it_was_opened_so() {
    let sandbox = Sandbox::new();
    sandbox.ok(
        "minicc -c hello.c; cat hello.o hello.o >stale; minicc -c hello.c -o /dev/fd/3 3<>stale; cmp hello.o stale",
    );
    sandbox.ok("echo first >log; minicc -emit-llvm hello.c -o /dev/fd/3 3>>log");
    assert!(sandbox.read("log").starts_with("first\n; ModuleID"));
    assert_eq!(sandbox.ok("minicc hello.c -o /dev/stdout | cat >piped; chmod +x piped; ./piped"), "hello\n");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    sandbox.write("long.c", "int declared_again;\n".repeat(20_000));
    assert_eq!(sandbox.run("minicc -E long.c | head -c 1").stderr, "");
}

#[test]
fn paths_may_hold_spaces_accents_and_any_bytes() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.ok("cp hello.c 'mon été.c'; minicc 'mon été.c' -o 'à b'; './à b'"), "hello\n");
    sandbox.ok(r"cp hello.c $'\xe9.c'; minicc -emit-llvm $'\xe9.c'; test -s $'\xe9.ll'");
}

#[test]
fn an_interrupted_run_leaves_no_file_and_no_process() {
    let sandbox = Sandbox::new();
    let source =
        "#include <stdio.h>\n#include <unistd.h>\nint main(void) { dprintf(1, \"%d\\n\", getpid()); sleep(60); }";
    sandbox.write("sleep.c", source);
    // `cat` ends only when the program has ended too, and with it the last writer to the pipe.
    let status = sandbox.ok("mkfifo pipe; minicc run sleep.c >pipe & exec <pipe; read started; test -n \"$(ls tmp)\"
         kill -TERM $!; wait $! || echo $?; timeout 20 cat");
    assert_eq!(status, "143\n");
    assert_eq!(sandbox.ok("ls -A tmp"), "");
}
