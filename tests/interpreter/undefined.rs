//! Each kind of undefined operation is caught at its own line, and its defined twin is not.
//!
//! In a file of `undefined/`, a line that ends in `// Kind: text` is a fault. Without all those lines the program must
//! run to its end. With any one of them it must be stopped there, by a report of that kind that contains the text. If
//! the line only leads to a fault elsewhere, its comment ends in `@name`, and so does the line that is to be blamed.

use minicc::interpret::{Kind, MemorySystem, Status};

use crate::{link, program, read, report, run, start};

struct Fault<'a> {
    line: usize,
    kind: &'a str,
    text: &'a str,
    blamed_line: usize,
}

fn faults(source: &str) -> Vec<Fault<'_>> {
    let mut faults = Vec::new();
    for (line, code) in (1..).zip(source.lines()) {
        let Some((kind, text)) = code.split_once("; // ").and_then(|(_, comment)| comment.split_once(": ")) else {
            continue;
        };
        let (text, blamed_line) = match text.split_once(" @") {
            Some((text, name)) => {
                (text, source.lines().position(|code| code.ends_with(&format!("// @{name}"))).unwrap() + 1)
            }
            None => (text, line),
        };
        faults.push(Fault { line, kind, text, blamed_line });
    }
    faults
}

fn check(name: &str) {
    let source = read(name);
    let faults = faults(&source);
    assert!(!faults.is_empty());
    let with_only = |kept: Option<usize>| {
        let is_left_out = |line| Some(line) != kept && faults.iter().any(|fault| fault.line == line);
        let lines: Vec<_> =
            (1..).zip(source.lines()).map(|(line, code)| if is_left_out(line) { "" } else { code }).collect();
        link(&[(name, &lines.join("\n"))], &["-w"])
    };
    assert_eq!(run(&with_only(None)).0, Status::Exited(0));

    let mut failures = Vec::new();
    for fault in &faults {
        match run(&with_only(Some(fault.line))).0 {
            Status::Stopped(report) => {
                let line = report.place.as_ref().map(|place| place.line as usize);
                let kind = format!("{:?}", report.kind);
                if kind != fault.kind || line != Some(fault.blamed_line) || !report.message.contains(fault.text) {
                    failures.push(format!("{name}:{}: {kind} at line {line:?}: {}", fault.line, report.message));
                }
            }
            status => failures.push(format!("{name}:{}: {status:?}", fault.line)),
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn bounds() {
    check("undefined/bounds.c");
}

#[test]
fn lifetimes() {
    check("undefined/lifetimes.c");
}

#[test]
fn values_that_were_never_set() {
    check("undefined/unset.c");
}

#[test]
fn arithmetic() {
    check("undefined/arithmetic.c");
}

#[test]
fn accesses() {
    check("undefined/accesses.c");
}

#[test]
fn calls() {
    check("undefined/calls.c");
}

#[test]
fn the_c_library() {
    check("undefined/library.c");
}

#[test]
fn a_report_tells_where_the_object_was_made_and_died_and_who_called() {
    let main = "#include <stdlib.h>\nint first(int *);\nint main(void) {\n  int *p = malloc(8);\n  free(p);\n  return first(p);\n}";
    let program = link(&[("main.c", main), ("first.c", "int first(int *p) {\n  return p[0];\n}")], &[]);
    let report = report(&program);
    assert_eq!(report.kind, Kind::UseAfterFree);
    let notes: Vec<_> = report.notes.iter().map(|note| format!("{}: {}", note.place, note.message)).collect();
    assert_eq!(notes, ["main.c:4:12: the block was allocated here", "main.c:5:3: the block was freed here"]);
    let rendered = program.render(&report);
    for part in [
        "error: `p[0]` reads the block from `malloc(8)` after it was freed",
        "first.c:2:10",
        "main.c:5:3: the block was freed here",
        "in `first` at first.c:2:10",
        "called from `main` at main.c:6:10",
        "(C17 7.22.3p1)",
    ] {
        assert!(rendered.contains(part), "{part} is missing from\n{rendered}");
    }
}

#[test]
fn a_local_dies_at_its_closing_brace() {
    let report =
        report(&program("int main(void) {\n  int *p;\n  {\n    int n = 1;\n    p = &n;\n  }\n  return *p;\n}"));
    let notes: Vec<_> = report.notes.iter().map(|note| format!("{}: {}", note.place, note.message)).collect();
    assert_eq!(notes, ["main.c:4:9: `n` is declared here", "main.c:6:3: the lifetime of `n` ended here"]);
}

#[test]
fn a_declaration_that_disagrees_with_another_file_is_caught() {
    let main = "long scale(long);\nint main(void) { return scale(2); }";
    let report = report(&link(&[("main.c", main), ("scale.c", "long scale(double x) { return x; }")], &[]));
    assert_eq!(report.message, "`scale(2)` passes `long` instead of `double` as argument 1, in a call of `scale`");
}

#[test]
fn a_flag_or_a_standard_can_define_what_is_otherwise_undefined() {
    let ending = |source, flags| run(&link(&[("main.c", source)], flags)).0;
    let overflows = "int main(void) { int n = 2147483647; return n + 1 != -n - 1; }";
    assert!(matches!(ending(overflows, &[]), Status::Stopped(_)));
    assert_eq!(ending(overflows, &["-fwrapv"]), Status::Exited(0));
    let shifts = "int main(void) { return 1 << 31 > 0; }";
    assert!(matches!(ending(shifts, &[]), Status::Stopped(_)));
    assert_eq!(ending(shifts, &["-std=c89"]), Status::Exited(0));
}

#[test]
fn a_pointer_stays_invalid_after_its_slot_has_been_used_again() {
    let source = "int *leak(void) { int n = 1, *p = &n; return p; }
        int main(void) { int *old = leak(); for (int i = 0; i < 10000; i++) leak(); return *old; }";
    assert_eq!(report(&program(source)).kind, Kind::EndedLifetime);
}

#[test]
fn only_blocks_out_of_reach_are_leaks() {
    let program = program(
        "#include <stdlib.h>
        void **kept;
        int main(void) {
            kept = malloc(8);
            *kept = malloc(1);
            for (int i = 0; i < 3; i++) calloc(2, 5);
            free(malloc(4));
        }",
    );
    let mut machine = start(&program);
    machine.run(&mut MemorySystem::default());
    let leaks: Vec<_> = machine.leaks().into_iter().map(|leak| (leak.place.unwrap().line, leak.message)).collect();
    assert_eq!(leaks, [(6, "`calloc(2, 5)` leaks 30 bytes in 3 blocks, never freed and out of reach".into())]);
}
