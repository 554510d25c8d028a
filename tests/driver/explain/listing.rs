//! The annotated listing, `--function` and `--dot`.

use std::path::Path;

use minicc::{Explanation, Options};
use walkdir::WalkDir;

use super::sandbox;
use crate::sandbox::assert_contains;

#[test]
fn the_listing_gives_the_source_and_the_reasons() {
    let listing = sandbox().ok("minicc explain tour.c");
    for part in [
        "; 17 | n = n / 2;",
        "; `n / 2`: unsigned operands, so `udiv`",
        "; `bonus` is a `signed char` promoted to `int`, so `sext`",
        "; `steps + bonus`: signed overflow is undefined, so `nsw`",
        "; the address of `packets[i].ids` (%arrayidx + 16)",
        "`p`: 16 bytes in 2 eightbytes (INTEGER, INTEGER), so it travels as `i64, i64` in `rdi` and `rsi`",
        "`p`: it needs 2 integer registers and only 1 is left, so all of it is copied onto the stack (`byval`)",
    ] {
        assert_contains(&listing, part);
    }
}

#[test]
fn the_listing_is_the_same_module() {
    for flags in ["", "--ssa", "-g --target=x86_64-pc-linux-gnu", "-O2 -Xclang -disable-llvm-passes"] {
        sandbox().ok(&format!(
            "minicc -emit-llvm -fno-discard-value-names tour.c {flags}
             minicc explain tour.c {flags} | llvm-as-19 | cmp - <(llvm-as-19 <tour.ll)"
        ));
    }
}

#[test]
fn no_source_text_escapes_from_a_comment() {
    let sandbox = sandbox();
    sandbox.write("odd\nname.h", b"static int f(int a) {\r return a +\r\n /* \xE9 \0 */ 1; }");
    sandbox.write("odd.c", "int main(void) { return f(-1); }");
    sandbox.ok("minicc explain -w -include odd*.h odd.c | lli-19");
}

#[test]
fn one_function_is_still_valid_ir() {
    let sandbox = sandbox();
    let listing = sandbox.ok("minicc explain tour.c -g --function main -o main.ll; llvm-as-19 main.ll; cat main.ll");
    assert_eq!(listing.matches("\ndefine ").count(), 1);
    assert_contains(&listing, "declare dso_local i32 @collatz(");
    assert!(!listing.contains("@alone"));
    sandbox.fails("minicc explain tour.c --function colatz", "no function 'colatz'; it defines 'collatz', ");
}

#[test]
fn the_json_has_each_line_with_its_reason_and_its_place() {
    let sandbox = sandbox();
    sandbox.write("half.c", "unsigned half(unsigned n) {\n    return n / 2;\n}");
    let listing: serde_json::Value = serde_json::from_str(&sandbox.ok("minicc explain --json half.c")).unwrap();
    let expected = serde_json::json!({
        "kind": "instruction",
        "text": "  %div = udiv i32 %0, 2",
        "function": "half",
        "reason": "`n / 2`: unsigned operands, so `udiv`",
        "source": { "file": "half.c", "start": { "line": 2, "column": 12 }, "end": { "line": 2, "column": 17 } },
    });
    assert!(listing["lines"].as_array().unwrap().contains(&expected), "{listing:#}");
}

#[test]
fn graphviz_reads_the_graph() {
    let sandbox = sandbox();
    let drawing = sandbox.ok("minicc explain --dot tour.c | dot -Tsvg");
    assert_contains(&drawing, ">loop</text>");
    let plain = sandbox.ok("minicc explain --ssa --function collatz tour.c -o collatz.dot; dot -Tplain collatz.dot");
    assert_eq!((plain.matches("\nnode ").count(), plain.matches("\nedge ").count()), (7, 8));
    assert_contains(&plain, "%steps.0 = phi i32");
}

#[test]
fn mistakes_are_refused_and_write_nothing() {
    let sandbox = sandbox();
    sandbox.write("bad.c", "int x = y;");
    sandbox.fails("minicc explain bad.c -o bad.html", "bad.c:1:9");
    assert!(!sandbox.path("bad.html").exists());
    sandbox.fails("minicc explain tour.c hello.c", "exactly one C file");
    sandbox.fails("minicc explain -E tour.c", "always shows IR");
    sandbox.fails("minicc explain tour.c -o tour.c", "is also the input");
}

#[test]
fn every_instruction_of_the_test_programs_has_a_reason() {
    let files = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("c-tests")).into_iter().flatten();
    let programs = files.map(|entry| entry.into_path()).filter(|path| path.extension().is_some_and(|it| it == "c"));
    let options = Options::from_flags(["--ssa"]).unwrap();
    let mut explained = 0;
    for path in programs {
        let Ok(explanation) = Explanation::new(&path, std::fs::read(&path).unwrap(), &options) else { continue };
        explanation.write_page(&mut std::io::sink()).unwrap();
        let mut listing = Vec::new();
        explanation.write_listing(&mut listing).unwrap();
        assert!(!String::from_utf8(listing).unwrap().contains("`...`"), "{} quotes no source", path.display());
        explained += 1;
    }
    assert!(explained > 100);
}
