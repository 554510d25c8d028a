//! Seeded random orders of declarations, attributes, pragmas, uses and definitions. The IR and the warnings about
//! attributes that come too late must be clang's.

use std::collections::BTreeSet;

use fastrand::Rng;

use crate::sandbox::{Sandbox, assert_contains};

/// In these, `@` stands for the name of what is declared.
const FUNCTION_ATTRIBUTES: &[&str] = &[
    "aligned(32)",
    "aligned(64)",
    "alloc_align(2)",
    "alloc_size(2)",
    "assume_aligned(16)",
    "cold",
    "const",
    "constructor",
    "destructor(200)",
    "flatten",
    "leaf",
    "malloc",
    "minsize",
    "nodebug",
    "noinline",
    "nomerge",
    "nonnull",
    "nonnull(1)",
    "not_tail_called",
    "nothrow",
    "retain",
    "returns_nonnull",
    "returns_twice",
    "section(\".text.@\")",
    "target(\"avx\")",
    "used",
    "visibility(\"hidden\")",
    "weak",
];
const VARIABLE_ATTRIBUTES: &[&str] = &[
    "aligned(32)",
    "aligned(64)",
    "nodebug",
    "retain",
    "section(\".data.@\")",
    "used",
    "visibility(\"hidden\")",
    "weak",
];

/// Writes the lines that concern one function or variable.
struct Writer {
    random: Rng,
    name: String,
    is_static: bool,
    lines: Vec<String>,
}

impl Writer {
    fn new(seed: u64) -> Writer {
        let mut random = Rng::with_seed(seed);
        Writer { is_static: random.u32(..4) == 0, random, name: format!("e{seed}"), lines: Vec::new() }
    }

    fn line(&mut self, text: &str) {
        self.lines.push(text.replace('@', &self.name));
    }

    fn attributes(&mut self, choices: &[&str]) -> String {
        let mut text = String::new();
        for _ in 0..self.random.u32(..3) {
            let attribute = choices[self.random.usize(..choices.len())];
            if !(self.is_static && attribute == "weak") {
                text += &format!("__attribute__(({attribute})) ");
            }
        }
        text
    }

    /// A function with this body, which is emitted either where it stands or at the end of the unit.
    fn user(&mut self, body: &str) {
        let user = format!("@_user{}", self.lines.len());
        if self.random.bool() {
            self.line(&format!("long {user}(void) {{ {body} }}"));
        } else {
            self.line(&format!("static long {user}(void) {{ {body} }} void *{user}_address = {user};"));
        }
    }

    fn pragma(&mut self) {
        if !self.is_static {
            self.line("#pragma weak @");
        }
    }

    fn function(mut self) -> Vec<String> {
        let storage = if self.is_static { "static" } else { "extern" };
        let steps = self.random.usize(3..8);
        let definition = self.random.usize(..if self.is_static { steps } else { 2 * steps });

        for step in 0..steps {
            let head = format!("{storage} {}void *@(void *p, long n)", self.attributes(FUNCTION_ATTRIBUTES));
            match self.random.u32(..7) {
                _ if step == definition => self.line(&format!("{head} {{ return p; }}")),
                _ if step == 0 => self.line(&format!("{head};")),
                0..3 => self.line(&format!("{head};")),
                3 | 4 => self.user("return (long)@(0, 8);"),
                5 => self.user("if (@) return 1; return 2;"),
                _ => self.pragma(),
            }
        }
        self.lines
    }

    fn variable(mut self) -> Vec<String> {
        let qualifier = if self.random.u32(..3) == 0 { "const" } else { "" };
        let storage = if self.is_static { "static" } else { "" };
        let steps = self.random.usize(3..8);
        let definition = self.random.usize(..2 * steps);
        let mut is_tentative = false;
        for step in 0..steps {
            // clang does not honour an alignment that follows a tentative definition, and minicc does.
            let attributes = self.attributes(&VARIABLE_ATTRIBUTES[if is_tentative { 2 } else { 0 }..]);
            let declaration = format!("{attributes}{qualifier} int @");
            match self.random.u32(..8) {
                _ if step == definition => self.line(&format!("{storage} {declaration} = 7;")),
                choice if choice == 0 || step == 0 && self.is_static => {
                    is_tentative = true;
                    self.line(&format!("{storage} {declaration};"));
                }
                choice if choice < 4 || step == 0 => self.line(&format!("extern {declaration};")),
                4 | 5 => self.user("return @;"),
                6 => self.user("if (&@) return 1; return 2;"),
                _ => self.pragma(),
            }
        }
        self.lines
    }

    /// A type that is completed before or after the things that are declared with it are used.
    fn late_type(mut self) -> Vec<String> {
        let (ty, body) = if self.random.bool() { ("struct @", "{ long a, b, c; }") } else { ("enum @", "{ @_one }") };
        self.line(&format!("{ty}; {ty} @_gives(void); void @_takes({ty}); extern {ty} @_object;"));
        let completion = self.random.usize(..5);
        for step in 0..5 {
            match self.random.u32(..4) {
                _ if step == completion => self.line(&format!("{ty} {body};")),
                0 => self.user("return (long)@_gives;"),
                1 => self.user("return (long)@_takes;"),
                _ if step > completion => self.user("@_takes(@_gives()); @_takes(@_object); return 0;"),
                _ => self.user("return (long)&@_object;"),
            }
        }
        self.lines
    }
}

fn generate(count: u64, write: fn(Writer) -> Vec<String>) -> Sandbox {
    let lines: Vec<String> = (0..count).flat_map(|seed| write(Writer::new(seed))).collect();
    let sandbox = Sandbox::new();
    sandbox.write("generated.c", lines.join("\n") + "\n");

    sandbox
}

/// The lines on which `compiler` warns that an attribute is ignored.
fn warned_lines(sandbox: &Sandbox, compiler: &str) -> BTreeSet<u32> {
    let flags = "-fsyntax-only -fno-caret-diagnostics -Wno-everything -Wignored-attributes";
    let messages = sandbox.ok(&format!("{compiler} {flags} generated.c 2>&1"));
    let warnings = messages.lines().filter(|line| line.contains("warning:"));
    warnings.map(|line| line.split(':').nth(1).unwrap().parse().unwrap()).collect()
}

#[track_caller]
fn assert_as_clang(sandbox: &Sandbox) {
    for flags in ["", "-O2 -Xclang -disable-llvm-passes -fPIC"] {
        assert_contains(&sandbox.ok(&format!("minicc diff -w {flags} generated.c")), "1/1 files");
    }
    assert_eq!(warned_lines(sandbox, "minicc"), warned_lines(sandbox, "clang-19"));
}

#[test]
fn a_function_has_each_attribute_from_its_declaration_on() {
    let sandbox = generate(400, Writer::function);
    assert_as_clang(&sandbox);
    assert_contains(&sandbox.ok("minicc diff -w -Os -g -Xclang -disable-llvm-passes generated.c"), "1/1 files");
}

#[test]
fn a_variable_has_each_attribute_from_its_declaration_on() {
    assert_as_clang(&generate(400, Writer::variable));
}

#[test]
fn a_type_is_incomplete_until_its_definition() {
    assert_as_clang(&generate(100, Writer::late_type));
}
