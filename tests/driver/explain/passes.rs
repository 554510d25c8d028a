//! `minicc explain --passes`.

use super::sandbox;
use crate::sandbox::assert_contains;

#[test]
fn the_steps_end_in_the_optimized_ir_and_each_says_what_it_is_for() {
    let sandbox = sandbox();
    sandbox.write("loops.c", include_str!("loops.c"));
    for flags in ["-O1 tour.c", "-O2 -g tour.c", "-O3 loops.c"] {
        let steps = sandbox.ok(&format!("minicc explain -w --passes {flags}"));
        let optimized = sandbox.ok(&format!("minicc -w -emit-llvm -fno-discard-value-names {flags} -o -"));
        let definitions: Vec<&str> = optimized.split("\ndefine ").skip(1).collect();
        assert!(definitions.len() > 3);
        for definition in definitions {
            assert_contains(&steps, definition.split_once("\n}\n").unwrap().0);
        }
        let lines: Vec<&str> = steps.lines().collect();
        for pair in lines.windows(2).filter(|pair| pair[0].starts_with("==") && pair[0].contains(", step ")) {
            assert!(!pair[1].is_empty(), "nothing is said of {}", pair[0]);
        }
    }
}

#[test]
fn an_inlined_function_is_followed_until_it_is_gone() {
    let sandbox = sandbox();
    sandbox.write("inline.c", "static int one(int n) { return n + 1; } int two(int n) { return one(one(n)); }");
    let steps = sandbox.ok("minicc explain -O2 --passes inline.c");
    assert_contains(&steps, "== `one` is gone");
    let steps = sandbox.ok("minicc explain -O2 --passes inline.c --function two");
    assert_contains(&steps, ": Inliner\nReplaces a call");
    assert!(!steps.contains("== `one`"));
}

#[test]
fn the_listing_says_that_it_is_not_optimized() {
    let sandbox = sandbox();
    assert_contains(&sandbox.ok("minicc explain -O2 tour.c"), "; This is the IR before LLVM's passes.");
    sandbox.fails("minicc explain --passes tour.c", "needs a level of optimization");
}

#[test]
fn a_large_file_needs_a_function_to_be_chosen() {
    let sandbox = sandbox();
    sandbox.write("large.c", (0..600).map(|n| format!("int f{n}(int n) {{ return n * {n}; }}\n")).collect::<String>());
    sandbox.fails("minicc explain -O2 --passes large.c", "choose a function with --function");
    assert_contains(&sandbox.ok("minicc explain -O2 --passes large.c --function f8"), "shl nsw i32 %n, 3");
    assert_contains(&sandbox.ok("minicc explain -O2 large.c -o large.html 2>&1"), "the page has no Passes view");
}
