//! Programs built with `-g`, as gdb sees them.

use crate::sandbox::{Sandbox, assert_contains};

const PROGRAM: &str = r#"enum Color { RED, GREEN = 5 };
struct Shape { enum Color color; unsigned sides : 4; int tilt : 3; double size[2]; const char *name; };
struct Shape square = {GREEN, 4, -2, {1.5, 2.5}, "square"};
static short grid[2][2] = {{1, 2}, {3, 4}};

__attribute__((noinline)) int perimeter(const struct Shape *shape, int scale) {
  static int calls;
  int length = shape->sides * scale;
  calls++;
  return length + calls;
}

static inline __attribute__((always_inline)) int twice(int value) {
  return perimeter(&square, value) * 2;
}

int main(int count, char **arguments) {
  int total = grid[count][0];
  int squares[total];
  for (int index = 0; index < total; index++) {
    int total = index * index;
    squares[index] = total;
  }
  total = twice(squares[2]);
  return total - 34;
}
"#;

/// Builds the program with `flags`, and checks that each gdb command in turn prints its answer.
#[track_caller]
fn assert_session(flags: &str, session: &[(&str, &str)]) {
    const SEPARATOR: &str = "<next>";
    let sandbox = Sandbox::new();
    sandbox.write("shapes.c", PROGRAM);
    let script: String = session.iter().map(|(command, _)| format!("{command}\necho {SEPARATOR}\n")).collect();
    sandbox.write("script", script);
    let output = sandbox.ok(&format!("minicc {flags} shapes.c -o shapes; gdb -nx -batch -x script ./shapes"));
    assert_eq!(output.matches(SEPARATOR).count(), session.len(), "{output}");
    for (printed, (_, answer)) in output.split(SEPARATOR).zip(session) {
        assert_contains(printed, answer);
    }
}

#[test]
fn breaks_steps_and_shows_the_stack() {
    let session = [
        ("break shapes.c:24", "line 24"),
        ("run", "total = twice(squares[2]);"),
        ("step", "twice (value=4) at shapes.c:14"),
        ("step", "scale=4) at shapes.c:8"),
        ("next", "calls++;"),
        ("backtrace", "twice (value=4) at shapes.c:14"),
        ("frame 2", "main (count=1"),
        ("continue", "exited normally"),
    ];
    assert_session("-g", &session);
}

#[test]
fn prints_variables_of_every_kind() {
    let session = [
        ("break shapes.c:22 if index == 2", "line 22"),
        ("run", "squares[index] = total;"),
        ("print total", "= 4"),
        ("advance 24", "main"),
        ("print total", "= 3"),
        ("print squares", "= {0, 1, 4}"),
        ("print grid", "= {{1, 2}, {3, 4}}"),
        ("print square", "= {color = GREEN, sides = 4, tilt = -2, size = {1.5, 2.5}, name = 0x"),
        ("ptype struct Shape", "unsigned int sides : 4;"),
        ("advance 10", "return length + calls;"),
        ("info locals", "calls = 1\nlength = 16"),
        ("print shape->name", "\"square\""),
    ];
    assert_session("-g", &session);
    assert_session("-gdwarf-4", &session);
}

#[test]
fn follows_optimized_code() {
    let session = [
        ("break perimeter", "file shapes.c"),
        ("run", "scale=4"),
        ("print shape->color", "= GREEN"),
        ("backtrace", "twice"),
    ];
    assert_session("-g -O2", &session);
}

#[test]
fn line_tables_alone_give_a_backtrace() {
    let session = [("break 9", "line 9"), ("run", "calls++;"), ("backtrace", "main () at shapes.c:24")];
    assert_session("-gline-tables-only", &session);
}
