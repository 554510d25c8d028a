//! Runaway input is refused in a few words, and input that is only long is not.

use super::*;

const MANY: usize = 200_000;

#[track_caller]
fn assert_refused(source: String, reason: &str) {
    let compile = move || rendered(&run(source), RenderOptions::default());
    let text = std::thread::Builder::new().stack_size(256 << 20).spawn(compile).unwrap().join().unwrap();
    assert!(text.contains(reason) && text.len() < 4000, "{text}");
}

fn nest(open: &str, depth: usize) -> String {
    format!("{}1{}", open.repeat(depth), ")".repeat(depth))
}

#[test]
fn deep_nesting_is_refused() {
    assert_refused(format!("#if {}\n#endif", nest("(", MANY)), "nested more than 1024 deep");
    assert_refused(format!("#if {}\n#endif", nest("__has_attribute(", MANY)), "nested more than 4096 deep");
}

#[test]
fn doubling_is_refused() {
    assert_refused(format!("#define TWICE(x) x x\n{}", nest("TWICE(", 50)), "macro expansion is too large");
}

#[test]
fn a_file_that_includes_itself_twice_is_refused() {
    let header = tempfile::NamedTempFile::new().unwrap();
    let source = format!("#include \"{}\"\n", header.path().display()).repeat(2);
    std::fs::write(&header, &source).unwrap();
    assert_refused(source, "#include nested more than 200 deep");
}

#[test]
fn a_huge_line_gives_a_short_message() {
    assert_refused(format!("#error {}", "word ".repeat(MANY)), "word word");
}

#[test]
fn long_is_not_deep() {
    assert_eq!(words(&run(format!("#if {}0 == {MANY}\nyes\n#endif", "1 + ".repeat(MANY)))), "yes");
    assert_eq!(words(&run(format!("{}yes\n{}", "#if 1\n".repeat(MANY), "#endif\n".repeat(MANY)))), "yes");
    let chain: String = (0..MANY).map(|index| format!("#define M{index} M{}\n", index + 1)).collect();
    assert_eq!(words(&run(chain + "M0")), format!("M{MANY}"));
}
