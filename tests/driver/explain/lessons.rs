//! Keeps the listings in the lessons true. A comment `<!-- $ COMMAND -->` says where the code block after it comes
//! from. `scripts/lessons --update` writes the blocks anew.

use std::fs;
use std::path::Path;

use minicc::driver::diff::unified_diff;

use crate::sandbox::Sandbox;

/// `c LESSON` prints a lesson's program without `main`. `ir LESSON FUNCTION [FLAGS]` prints one function's listing.
const SHORTHANDS: &str = r#"
    c() { sed '/^int main/,$d' "$1.c"; }
    ir() { minicc explain "$1.c" --function "${@:2}" | sed -n '/^;   /p; /^define/,/^}/p'; }
"#;

#[test]
fn the_listings_are_what_the_compiler_prints() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let sandbox = Sandbox::new();
    for program in fs::read_dir(root.join("c-tests/lessons")).unwrap().flatten() {
        fs::copy(program.path(), sandbox.path("").join(program.file_name())).unwrap();
    }
    let mut listings = 0;
    for lesson in fs::read_dir(root.join("docs/lessons")).unwrap().flatten() {
        let stored = fs::read_to_string(lesson.path()).unwrap();
        let fresh = regenerated(&stored, &sandbox);
        listings += stored.matches(MARK).count();
        if std::env::var_os("UPDATE_LESSONS").is_some() {
            fs::write(lesson.path(), fresh).unwrap();
        } else {
            assert!(stored == fresh, "run scripts/lessons --update:\n{}", unified_diff(&stored, &fresh));
        }
    }
    assert!(listings > 20);
}

const MARK: &str = "<!-- $ ";

fn regenerated(lesson: &str, sandbox: &Sandbox) -> String {
    let mut parts = lesson.split(MARK);
    let introduction = parts.next().unwrap().to_owned();
    parts.fold(introduction, |text, part| {
        let (command, block) = part.split_once(" -->\n").unwrap();
        let (fence, rest) = block.split_once('\n').unwrap();
        let after = rest.split_once("```\n").unwrap().1;
        let output = sandbox.ok(&format!("{SHORTHANDS}{command}"));
        assert!(!output.trim().is_empty(), "`{command}` prints nothing");
        format!("{text}{MARK}{command} -->\n{fence}\n{}\n```\n{after}", output.trim_end())
    })
}
