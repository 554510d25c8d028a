//! `minicc diff --reduce`, and what an interruption leaves.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use crate::sandbox::{Sandbox, assert_contains};

/// The compiler of docs/testing-a-compiler.md, which forgets the sign of a `signed char`.
const BUGGY_CC: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/buggy-cc");

/// The quickest way to keep a wrong sum is to drop `= 0`, which only the check for undefined behaviour prevents.
const BALANCE: &str = "#include \"balance.h\"
int main(void) {
    int sum = 0;
    sum += change;
    larger(1, 2);
    return sum < 0;
}
";

const BALANCE_HEADER: &str = "#pragma once
static signed char change = -4;
static int larger(int left, int right) {
    if (left > right) {
        return left;
    }
    return right;
}
static int unused(int count) {
    int total = 0;
    while (count > 0) {
        total += count--;
    }
    return total;
}
";

fn with_balance() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("my tests/balance.c", BALANCE);
    sandbox.write("my tests/balance.h", BALANCE_HEADER);
    sandbox
}

#[test]
fn one_command_reduces_a_planted_bug() {
    let sandbox = with_balance();
    let outcome = sandbox.run(&format!("minicc diff --cc '{BUGGY_CC} {{src}}' 'my tests' --reduce"));
    assert_eq!(outcome.status, Some(1), "{}", outcome.stderr);
    assert_contains(&outcome.stdout, "lines, in minicc-findings/balance-reduced.c");

    let reduced = sandbox.read("minicc-findings/balance-reduced.c");
    assert!(reduced.lines().count() < 20 && !reduced.contains("larger"), "{reduced}");
    let again = sandbox.run(&format!("minicc diff --cc '{BUGGY_CC} {{src}}' minicc-findings --interpreter"));
    assert_contains(&again.stdout, "balance-reduced.c: wrong result\n");
    assert_eq!(sandbox.read("my tests/balance.c"), BALANCE);
    assert_eq!(sandbox.ok("ls -A tmp"), "");
}

#[test]
fn a_program_that_cannot_be_checked_is_not_reduced() {
    let sandbox = Sandbox::new();
    sandbox.write("posix.c", "int getppid(void);\nint main(void) { signed char c = -1; return (c < 0) + !getppid(); }");
    let report = sandbox.run(&format!("minicc diff --cc '{BUGGY_CC} {{src}}' posix.c --reduce")).stdout;
    assert_contains(&report, "wrong result: not checked for undefined behaviour");
    assert_contains(&report, "not reduced: the interpreter cannot run it");
}

#[test]
fn ctrl_c_prints_the_findings_and_leaves_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("stuck.c", "int main(void) { return 0; }");
    let hang = "trap '' INT TERM; mktemp; sleep 1000 & touch started; wait";
    sandbox.write("cc.sh", format!("case $1 in stuck.c) {hang};; *) exit 1;; esac"));
    let report = interrupt(&sandbox, "--cc 'sh cc.sh {src}' --jobs 1 --timeout 1000 hello.c stuck.c --junit out.xml");
    assert_contains(&report, "hello.c: valid program refused");
    assert_contains(&report, "stopped early, with 1 more to examine");
    assert_contains(&sandbox.read("out.xml"), "failures=\"1\"");
}

#[test]
fn ctrl_c_keeps_a_partial_reduction() {
    let sandbox = with_balance();
    let hang = "touch started; sleep 1000";
    let script = format!("if ls tmp/*/latest.c >&2 && ! grep -q unused \"$1\"; then {hang}; fi; {BUGGY_CC} \"$1\"");
    sandbox.write("cc.sh", script);
    let report = interrupt(&sandbox, "--cc 'sh cc.sh {src}' --timeout 1000 'my tests' --reduce");
    assert_contains(&report, "partly reduced to");
    assert_contains(&sandbox.read("minicc-findings/balance-reduced.c"), "main");
}

/// Sends `SIGINT` once the file `started` exists, checks that nothing is left, and gives the report.
fn interrupt(sandbox: &Sandbox, arguments: &str) -> String {
    let mut command = sandbox.command(&format!("exec env --default-signal=INT minicc diff {arguments}"));
    let mut child = command.env("SANDBOX", sandbox.path("")).stdout(Stdio::piped()).spawn().unwrap();
    let start = Instant::now();
    while !sandbox.path("started").exists() {
        assert!(child.try_wait().unwrap().is_none() && start.elapsed() < Duration::from_secs(300));
        std::thread::sleep(Duration::from_millis(20));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(Signal::INT.as_raw()));
    assert_eq!(sandbox.ok("ls -A tmp"), "");

    // Each process that was started has the variable. One that has been killed may take a moment to go.
    let mark = format!("SANDBOX={}\0", sandbox.path("").display());
    let is_ours = |process: fs::DirEntry| {
        fs::read(process.path().join("environ")).is_ok_and(|bytes| String::from_utf8_lossy(&bytes).contains(&mark))
    };
    let start = Instant::now();
    while fs::read_dir("/proc").unwrap().flatten().any(is_ours) {
        assert!(start.elapsed() < Duration::from_secs(10), "a process is left");
        std::thread::sleep(Duration::from_millis(20));
    }
    String::from_utf8(output.stdout).unwrap()
}
