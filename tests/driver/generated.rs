//! Seeded random C, whose IR must be clang's: constant expressions, conversions, layouts and initializers.

use fastrand::Rng;

use crate::sandbox::{Sandbox, assert_contains};

const INTEGERS: &[&str] = &[
    "_Bool",
    "char",
    "unsigned char",
    "short",
    "unsigned short",
    "int",
    "unsigned",
    "long",
    "unsigned long",
    "long long",
    "__int128",
    "unsigned __int128",
    "_BitInt(7)",
    "unsigned _BitInt(33)",
];
const FLOATS: &[&str] = &["float", "double", "long double"];
const NUMBERS: &[&str] =
    &["0", "1", "2", "7", "31", "255", "32768", "0x7fffffff", "0x80000000", "4294967296", "-1", "-1ul", "'\\377'"];
const OPERATORS: &[&str] = &["+", "-", "*", "&", "|", "^", "<", ">=", "==", "&&", "||", ","];

fn pick<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[random.usize(..choices.len())]
}

/// An integer expression over `leaves` that divides by no zero.
fn expression(random: &mut Rng, leaves: &[&str], depth: u32) -> String {
    if depth == 0 {
        return format!("({}){}", pick(random, INTEGERS), pick(random, leaves));
    }
    let [a, b, c] = [(); 3].map(|()| expression(random, leaves, depth - 1));
    match random.u32(..8) {
        0 => format!("{}({a})", pick(random, &["-", "~", "!"])),
        1 => format!("({a} ? {b} : {c})"),
        2 => format!("({a} {} ({b} | 1))", pick(random, &["/", "%"])),
        3 => format!("({a} {} ({b} & 3))", pick(random, &["<<", ">>"])),
        4 => format!("(int)(({})({a} & 255) / 3)", pick(random, FLOATS)),
        _ => format!("({a} {} {b})", pick(random, OPERATORS)),
    }
}

/// A struct or union with bit-fields and attributes, and the designators of its members.
fn record(random: &mut Rng, name: &str) -> (String, Vec<String>) {
    let (mut members, mut designators) = (String::new(), Vec::new());
    for index in 0..random.u32(1..7) {
        let (ty, bits) = [("char", 8), ("short", 16), ("unsigned", 32), ("long", 64)][random.usize(..4)];
        let attribute = pick(random, &["", "", "", "", "__attribute__((packed))", "__attribute__((aligned(4)))"]);
        let (suffix, designator) = match random.u32(..4) {
            0 => (String::new(), String::new()),
            1 => ("[3]".to_owned(), format!("[{}]", random.u32(..3))),
            _ => (format!(": {}", random.u32(1..=bits)), String::new()),
        };
        let padding = if random.u32(..5) == 0 { format!("{ty} : {};", random.u32(..=bits)) } else { String::new() };
        members += &format!("{ty} m{index} {suffix} {attribute}; {padding}");
        designators.push(format!(".m{index}{designator}"));
    }
    let keyword = pick(
        random,
        &["struct", "struct", "struct __attribute__((packed))", "struct __attribute__((ms_struct))", "union"],
    );
    (format!("typedef {keyword} {{ {members} }} {name};"), designators)
}

#[track_caller]
fn assert_identical(count: u64, declaration: impl Fn(&mut Rng, u64) -> String) {
    let source: String = (0..count).map(|seed| declaration(&mut Rng::with_seed(seed), seed) + "\n").collect();
    let sandbox = Sandbox::new();
    sandbox.write("generated.c", &source);
    assert_contains(&sandbox.ok("minicc diff -w generated.c"), "1/1 files");
}

#[test]
fn static_initializers_fold_to_the_same_values() {
    assert_identical(600, |random, seed| format!("__auto_type v{seed} = {};", expression(random, NUMBERS, 3)));
}

#[test]
fn expressions_are_converted_and_partly_folded_alike() {
    let leaves = [NUMBERS, &["a", "b", "a", "b", "three"]].concat();
    assert_identical(400, |random, seed| {
        let (a, b, value) = (pick(random, INTEGERS), pick(random, INTEGERS), expression(random, &leaves, 3));
        format!(
            "void f{seed}({a} a, {b} b) {{ const int three = 3; a {}= {value}; }}",
            pick(random, &["", "+", "|", "/"])
        )
    });
}

#[test]
fn records_are_laid_out_and_initialized_alike() {
    assert_identical(300, |random, seed| {
        let (definition, designators) = record(random, &format!("T{seed}"));
        let mut item = || format!("{} = {}", designators[random.usize(..designators.len())], random.i32(-9..300));
        let (list, change) = (format!("{{{}, {}}}", item(), item()), item());
        format!(
            "{definition} T{seed} g{seed} = {list}; long f{seed}(void) {{ T{seed} l = {list}; l{change}; return sizeof l + _Alignof(T{seed}); }}"
        )
    });
}

/// A list of constants that mostly fit `bits` bits, with now and then something that a table cannot have.
fn long_list(random: &mut Rng, bits: u32) -> Vec<String> {
    let spoilers = ["-1", "-0x80000000", "-1u", "256", "0xffffffff", "4294967296", "1.5", "'a'", "1 + 1", "[3] = 9"];
    let is_signed = random.bool();
    let mut constant = || {
        let value = random.u64(..1 << (bits - u32::from(is_signed)));
        let sign = if is_signed && bits > 8 && random.bool() { "-" } else { "" };
        let suffix = pick(random, if is_signed { &["", "", "l"] } else { &["", "u", "UL", "ll"] });
        if random.bool() { format!("{sign}{value}{suffix}") } else { format!("{sign}{value:#x}{suffix}") }
    };
    let mut items: Vec<String> = (0..48).map(|_| constant()).collect();
    let zeros = [0, 0, 5, 20, 44, 48][random.usize(..6)];
    items[48 - zeros..].fill("0".to_owned());
    if random.u32(..3) == 0 {
        items[random.usize(..48)] = pick(random, &spoilers).to_owned();
    }
    items
}

#[test]
fn long_tables_give_the_same_constants() {
    assert_identical(300, |random, seed| {
        let (ty, bits) = [("char", 8), ("short", 16), ("int", 32), ("long", 32)][random.usize(..4)];
        let ty = format!("const {} {ty}", pick(random, &["signed", "unsigned"]));
        let list = long_list(random, bits).join(", ");
        let length = pick(random, &["", "", "40", "48", "50", "100"]);
        match random.u32(..5) {
            0 => format!("{ty} t{seed}[{length}] = {{{list}}}; long n{seed}[] = {{sizeof t{seed}, t{seed}[7]}};"),
            1 => format!("{ty} t{seed}[][50] = {{{{{list}}}, {{{list},}}, [0][2] = 1}};"),
            2 => format!("struct {{ int n; {ty} t[{length}]; }} t{seed} = {{1, {{{list}}}}};"),
            3 => format!("int f{seed}(int n) {{ static {ty} t[{length}] = {{{list}}}; return t[n] + t[5]; }}"),
            _ => format!(
                "int f{seed}(int n) {{ struct {{ {ty} t[50]; int n; }} s = {{{{{list}}}, n}}; return s.t[n]; }}"
            ),
        }
    });
}

#[test]
fn floating_constants_are_read_and_written_alike() {
    assert_identical(1500, |random, seed| {
        let digits: String = (0..random.u32(..22)).map(|_| random.digit(10)).collect();
        let (ty, suffix, largest) = if random.bool() { ("float", "f", 47) } else { ("double", "", 326) };
        let exponent = if random.bool() { random.i32(-3..3) } else { random.i32(-largest..largest) };
        format!("{ty} v{seed} = {}.{digits}e{exponent}{suffix};", random.u32(..10))
    });
}
