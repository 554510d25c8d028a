//! Defined programs give no alarm, and print what they print when clang builds them with the real C library.

use std::fs;
use std::process::Command;

use minicc::driver::llvm;
use minicc::interpret::Status;

use crate::{link, read, run};

fn compare_with_clang(name: &str) {
    let source = read(name);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.c"), &source).unwrap();
    let mut clang = llvm::find("clang").unwrap().command();
    assert!(clang.args(["-w", "main.c", "-lm"]).current_dir(&folder).status().unwrap().success());
    let built = Command::new(folder.path().join("a.out")).current_dir(&folder).env("TZ", "UTC").output().unwrap();
    assert!(built.status.success());

    let (status, output) = run(&link(&[(name, &source)], &["-w"]));
    assert_eq!(status, Status::Exited(0));
    let expected = String::from_utf8_lossy(&built.stdout);
    for (ours, theirs) in output.lines().zip(expected.lines()) {
        assert_eq!(ours, theirs);
    }
    assert_eq!(output, expected);
}

#[test]
fn idioms_of_pointers_and_memory() {
    compare_with_clang("defined/idioms.c");
}

#[test]
fn formats() {
    compare_with_clang("defined/formats.c");
}

#[test]
fn the_rest_of_the_c_library() {
    compare_with_clang("defined/library.c");
}

#[test]
fn every_target_with_wide_pointers_runs_the_idioms() {
    let source = read("defined/idioms.c");
    let on = |target: &str| run(&link(&[("idioms.c", &source)], &["-w", &format!("--target={target}")]));
    let expected = on("x86_64-linux-gnu");
    for target in ["aarch64-linux-gnu", "arm64-apple-macos", "riscv64-linux-gnu", "x86_64-w64-windows-gnu"] {
        assert_eq!(on(target), expected, "{target}");
    }
}

#[test]
fn units_are_linked_by_name() {
    let main = "extern int shared[]; int chosen(void), other(void), absent(void) __attribute__((weak));
        static int own = 1;
        __attribute__((weak)) int chosen(void) { return 0; }
        int main(void) { return shared[1] + chosen() + other() + own + (absent ? 100 : 0); }";
    let second = "int shared[] = {0, 2}; static int own = 4;
        int chosen(void) { return own; }
        int other(void) __attribute__((alias(\"chosen\")));";
    assert_eq!(run(&link(&[("main.c", main), ("second.c", second)], &[])).0, Status::Exited(11));
}
