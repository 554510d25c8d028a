//! A quick slice of `scripts/mutate`: minicc and clang must agree on which damaged programs are still C.

use std::process::Command;

#[test]
fn damaged_demos_get_the_verdicts_that_clang_gives() {
    let output = Command::new("scripts/mutate")
        .args(["c-tests/demo", "c-tests/syntax", "--count", "300", "--cache"])
        .arg(concat!(env!("CARGO_TARGET_TMPDIR"), "/mutations.json"))
        .env("MINICC", env!("CARGO_BIN_EXE_minicc"))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .expect("scripts/mutate needs python3");
    let report = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success() && report.contains("same verdict"), "{report}");
}
