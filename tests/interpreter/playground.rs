//! The Run view's side of the library, through the JSON that the playground sends. `playground/test/` has the page's tests.

use std::fs;

use minicc::playground::Playground;
use serde_json::{Value, json};

struct Run {
    playground: Playground,
    question: Value,
    now: Value,
}

impl Run {
    fn of(text: &str, is_ssa: bool) -> Run {
        let question = json!({
            "kind": "run", "opening": 0, "isSsa": is_ssa, "arguments": "", "expanded": [],
            "program": { "name": "main.c", "text": text, "flags": "--target=x86_64-linux-gnu" },
            "input": { "text": "", "isClosed": false },
        });
        let mut run = Run { playground: Playground::default(), question, now: Value::Null };
        run.obey(json!({ "kind": "continue" }));
        run
    }

    fn ask(&mut self, question: &Value) -> Value {
        serde_json::from_str(&self.playground.answer(&question.to_string(), &|| false)).unwrap()
    }

    fn obey(&mut self, command: Value) -> &Value {
        self.question["command"] = command;
        self.now = self.ask(&self.question.clone());
        &self.now
    }

    fn step(&mut self, direction: &str, unit: &str) -> &Value {
        self.obey(json!({ "kind": direction, "until": { "kind": unit } }))
    }

    /// With no lines, to the end.
    fn go(&mut self, direction: &str, lines: &[u32]) -> &Value {
        self.obey(json!({ "kind": direction, "until": { "kind": "lines", "lines": lines } }))
    }

    fn functions(&mut self) -> Value {
        let focus = json!({ "view": "run", "isSsa": self.question["isSsa"] });
        let question = json!({ "kind": "compile", "program": self.question["program"], "focus": focus });
        self.ask(&question)["facts"]["functions"].take()
    }

    /// Those of the innermost call.
    fn variables(&self) -> String {
        let frames = list(&self.now["picture"]["frames"]);
        members(&frames[frames.len() - 1]["variables"])
    }

    fn objects(&self) -> Vec<String> {
        let describe = |object: &Value| format!("{}: {}", text(&object["title"]), spelled(&object["cell"]));
        list(&self.now["picture"]["objects"]).iter().map(describe).collect()
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn members(cells: &Value) -> String {
    list(cells).iter().map(|cell| format!("{} = {}", text(&cell["name"]), spelled(cell))).collect::<Vec<_>>().join(", ")
}

fn spelled(cell: &Value) -> String {
    match cell["kind"].as_str() {
        None => "dead".into(),
        Some("unset") => cell["bytes"].as_str().unwrap_or("?").into(),
        Some("struct") => format!("{{{}}}", members(&cell["parts"])),
        Some("array") => format!("[{}]", list(&cell["parts"]).iter().map(spelled).collect::<Vec<_>>().join(" ")),
        Some(_) => text(&cell["text"]).into(),
    }
}

#[test]
fn each_step_follows_the_ir_that_is_shown_and_gives_its_value() {
    let folders = ["c-tests/lessons", "playground/examples"];
    for file in folders.into_iter().flat_map(|folder| fs::read_dir(folder).unwrap().flatten()) {
        for is_ssa in [false, true] {
            let mut run = Run::of(&fs::read_to_string(file.path()).unwrap(), is_ssa);
            let functions = run.functions();
            let mut steps = 0;
            while run.now["state"]["kind"] == "paused" {
                let before = run.now.clone();
                let after = run.step("forward", "instruction");
                if after["state"]["kind"] == "paused" && after["depth"] == before["depth"] {
                    let function = &functions[before["position"]["function"].as_u64().unwrap() as usize];
                    let blocks = list(&function["forms"][usize::from(is_ssa)]);
                    check_step(blocks, &before["position"]["next"], &after["position"]);
                    steps += 1;
                }
            }
            assert!(steps > 0, "{:?}: {}", file.path(), run.now);
        }
    }
}

fn check_step(blocks: &[Value], done: &Value, position: &Value) {
    let mut lines = blocks.iter().flat_map(|block| list(&block["lines"])).skip_while(|line| line[0] != *done);
    let instruction = text(&lines.next().unwrap()[1]);
    if let Some(block) = blocks.iter().find(|block| block["lines"][0][0] == position["next"]) {
        let label = text(&block["label"][1]).split(':').next().unwrap();
        assert!(instruction.contains(&format!("label %{label}")), "{instruction} does not lead to {label}");
    } else {
        assert_eq!(lines.next().unwrap()[0], position["next"], "after {instruction}");
    }
    if instruction.starts_with("  %") && !instruction.contains(" = alloca ") {
        assert!(list(&position["values"]).iter().any(|value| value[0] == *done), "{instruction} has no value");
    }
}

#[test]
fn the_phis_of_a_block_read_their_operands_at_once() {
    let source = "int main(void) {
        int a = 1, b = 2;
        for (int i = 0; i < 3; i++) {
            int kept = a; a = b; b = kept;
        }
        return a * 10 + b;
    }";
    let mut run = Run::of(source, true);
    let functions = run.functions();
    let lines: Vec<_> = list(&functions[0]["forms"][1]).iter().flat_map(|block| list(&block["lines"])).collect();
    let position = &run.go("forward", &[6])["position"];
    let value_of = |name: &str| {
        let id = &lines.iter().find(|line| text(&line[1]).starts_with(&format!("  %{name} = phi"))).unwrap()[0];
        text(&list(&position["values"]).iter().find(|value| value[0] == *id).unwrap()[1])
    };
    assert_eq!(["a.0", "b.0", "i.0"].map(value_of), ["2", "1", "3"]);
    let increment =
        list(&functions[0]["forms"][1]).iter().find(|block| text(&block["label"][1]).starts_with("for.inc"));
    assert!(list(&position["edges"]).iter().all(|edge| edge[1] == increment.unwrap()["label"][0]));
}

#[test]
fn lines_are_stepped_through_in_both_directions() {
    let source = "int twice(int n) {
        return 2 * n;
    }
    int main(void) {
        int sum = 0;
        for (int i = 0; i < 2; i++) sum += i;
        for (int i = 0; i < 2; i++)
            sum += twice(i);
        return sum;
    }";
    let mut run = Run::of(source, false);
    let mut moments = Vec::new();
    while run.step("forward", "line")["state"]["kind"] == "paused" {
        moments.push(run.now.clone());
    }
    let lines: Vec<_> = moments.iter().map(|moment| moment["position"]["line"].as_u64().unwrap()).collect();
    assert_eq!(lines, [5, 6, 6, 6, 7, 8, 2, 8, 7, 8, 2, 8, 7, 9]);
    assert_eq!(run.now["state"]["status"], 3);
    for moment in moments.iter().rev() {
        let again = run.step("back", "line");
        assert_eq!([&again["position"], &again["picture"]], [&moment["position"], &moment["picture"]]);
    }
}

#[test]
fn going_back_finds_a_line_from_long_ago() {
    let source = "int main(void) {
        int first = 7;
        // No code is here.
        int sum = 0;
        for (int i = 0; i < 6000; i++) sum += i;
        return 0;
    }";
    let mut run = Run::of(source, false);
    assert!(run.go("forward", &[6])["step"].as_u64().unwrap() > 60_000);
    assert_eq!(run.variables(), "first = 7, sum = 17997000");
    run.go("back", &[3]);
    assert_eq!(run.variables(), "first = 7, sum = ?");
}

#[test]
fn an_endless_loop_is_run_in_slices() {
    for body in ["for (;;);", "for (int x;;) x = 1;", "for (unsigned i = 0;; i++);"] {
        let mut run = Run::of(&format!("int main(void) {{ {body} }}"), true);
        run.question["command"] = json!({ "kind": "forward", "until": { "kind": "lines", "lines": [] } });
        assert!(run.playground.answer(&run.question.to_string(), &|| true).contains(r#""kind":"busy""#));
        assert_eq!(run.obey(json!({ "kind": "pause" }))["state"]["kind"], "paused");
    }
}

#[test]
fn memory_has_the_names_and_types_of_c() {
    let source = r#"#include <stdlib.h>
    struct pair { char tag; int numbers[2]; };
    enum colour { RED, GREEN };
    int main(void) {
        struct pair pair;
        pair.tag = 'a';
        int half; *(short *)&half = 0x1234;
        int *second = &pair.numbers[1], *end = pair.numbers + 2;
        enum colour colour = GREEN;
        unsigned big = -1;
        const char *word = "hi";
        int (*function)(void) = main;
        double *row = malloc(2 * sizeof *row), *freed = malloc(8);
        void *bytes = calloc(2, 1);
        row[1] = 0.5;
        free(freed);
        return 0;
    }"#;
    let mut run = Run::of(source, false);
    run.go("forward", &[17]);
    assert_eq!(
        run.variables(),
        "pair = {tag = 'a', numbers = [? ?]}, half = 0x????1234, second = &pair.numbers[1], end = &pair.numbers[2], \
         colour = GREEN, big = 4294967295, word = \"hi\", function = main, row = block1, freed = block2 (freed), bytes = block3"
    );
    assert_eq!(run.objects(), [r#""hi": ['h' 'i' '\0']"#, "block1: [? 0.5]", "block2: dead", "block3: [00 00]"]);
    assert_eq!(list(&run.go("forward", &[])["state"]["leaks"]).len(), 2);
    assert_eq!(run.objects(), ["block1: [? 0.5]", "block3: [00 00]"]);
}

#[test]
fn a_byval_copy_is_shown_as_it_is_made() {
    let mut run = Run::of(include_str!("../../playground/examples/by-value.c"), false);
    let copy = &run.go("forward", &[9])["picture"]["copies"][0];
    assert_eq!([&copy["names"], &copy["to"]["size"]], [&json!(["box", "copy"]), &json!(24)]);
    assert_ne!(copy["from"]["object"], copy["to"]["object"]);
    assert_eq!(run.step("forward", "line")["picture"]["copies"], json!([]));
}

#[test]
fn undefined_behaviour_stops_both_forms_at_its_object() {
    let cases = [
        ("int a[2] = {0}, i = 2; return a[i];", "outside", json!(["[2]", false])),
        ("int a[2] = {0}, *p = a; return p[-1];", "outside", json!(["[-1]", true])),
        ("int x, c = 0; if (c) x = 1; return x;", "variable", json!("x")),
    ];
    for (body, member, expected) in cases {
        for is_ssa in [false, true] {
            let mut run = Run::of(&format!("int main(void) {{ {body} }}"), is_ssa);
            let stop = run.go("forward", &[]);
            assert_eq!(stop["picture"]["culprit"][member], expected, "{body}");
            assert!(stop["state"]["finding"]["rule"].is_array());
            assert_eq!(run.step("back", "instruction")["state"]["kind"], "paused", "{body}");
        }
    }
}

#[test]
fn input_is_waited_for_and_read_again_after_going_back() {
    let mut run = Run::of(include_str!("../../playground/examples/greeting.c"), false);
    assert_eq!(run.go("forward", &[])["state"]["kind"], "waiting");
    run.question["input"]["text"] = json!("Ada\n");
    assert_eq!(run.obey(json!({ "kind": "continue" }))["state"]["kind"], "waiting");
    run.question["input"]["text"] = json!("Ada\n36\n");
    let expected =
        json!([["output", "Your name and age? "], ["input", "Ada\n36\n"], ["output", "Next year Ada will be 37.\n"]]);
    assert_eq!(run.obey(json!({ "kind": "continue" }))["transcript"], expected);
    assert_eq!(run.obey(json!({ "kind": "seek", "step": 0 }))["transcript"], json!([]));
    assert_eq!(run.go("forward", &[])["transcript"], expected);
}

#[test]
fn what_cannot_be_run_is_refused_by_name() {
    assert_eq!(Run::of("int f(void);", false).now["refusal"], "the program has no `main` function");
    let mut run = Run::of("int main(void) {}", false);
    run.question["program"]["flags"] = json!("--target=wasm32-wasi");
    assert!(text(&run.obey(json!({ "kind": "continue" }))["refusal"]).contains("64-bit pointers"));
}
