//! Seeded random nests of `always_inline` functions, whose IR must be clang's.
//!
//! A function that only returns a constant puts that constant into its caller, where LLVM simplifies around it when the
//! caller is inlined in turn.

use fastrand::Rng;

use crate::sandbox::{Sandbox, assert_contains};

const TYPES: &[&str] = &["_Bool", "char", "unsigned char", "short", "int", "int", "unsigned", "long", "unsigned long"];
const NUMBERS: &[&str] = &["0", "0", "1", "1", "2", "3", "8", "31", "255", "256", "-1", "0u", "1ul", "-1ul"];
const OPERATORS: &[&str] =
    &["+", "-", "*", "&", "&", "|", "^", "<<", ">>", "/", "%", "<", ">", "<=", ">=", "==", "!=", "&&", "||"];
const RARER_OPERANDS: &[&str] = &[
    "p[0]",
    "(p - (int *)(long)a)",
    "table[2]",
    "(&a != 0)",
    "(p + 1 == 0)",
    "((long)&b & 1)",
    "*(int *)table",
    "\"text\"[1]",
    "((Pair){a, b})[1]",
    "(long)(Pair)(long)a",
    "__builtin_shufflevector(*(Pair *)p, (Pair){0}, 0, 1)[0]",
];
/// `#` and `$` stand for two expressions. Some of these use one value twice, or pass through another type.
const FORMS: &[&str] = &[
    "(b = #)",
    "((a = #) & $)",
    "(a++ - $)",
    "(b |= #)",
    "(# ?: $)",
    "(# ? 1 : 0)",
    "(# ? 4 : 8)",
    "({ int t = #; t ^ $; })",
    "(((struct Bits *)p)->low = #)",
    "(((struct Bits *)p)->high = #)",
    "(((struct Bits *)p)->whole += #)",
    "(((struct Bits *)p)->flag & #)",
    "(((struct Bits *)p)->high > #)",
    "(p + # - p)",
    "(&numbers[#] < &numbers[$])",
    "(&a + # == (void *)&b)",
    "((int *)(long)(#) == p)",
    "(long)((char *)0 + #)",
    "(long)((__int128)(#) * $ >> 64)",
    "(((Pair){#, 1} + (Pair){$, 0})[1])",
    "(((Pair){#, 0} & *(Pair *)p)[0])",
    "((*(Pair *)p << (int)(#))[$ & 1])",
    "((*(Pair *)p > (int)(#))[0])",
    "(long)(Pair){#, $}",
    "__builtin_expect(#, 1)",
    "__builtin_constant_p(#)",
    "__builtin_object_size(numbers + #, 0)",
    "__builtin_clz(#)",
    "__builtin_ctzl(#)",
    "__builtin_ffs(#)",
    "__builtin_parity(#)",
    "__builtin_clrsb(#)",
    "__builtin_abs(#)",
    "__builtin_bswap16(#)",
    "__builtin_bitreverse32(#)",
    "__builtin_rotateleft32(#, $)",
    "__builtin_rotateright64(#, $)",
    "__builtin_add_overflow((int)(#), (int)($), p)",
    "__builtin_sub_overflow((unsigned)(#), (unsigned)($), (unsigned *)p)",
    "__builtin_mul_overflow((long)(#), (int)($), p)",
    "(int)__builtin_fabs(#)",
    "(int)__builtin_floor((#) / 4.0)",
    "(int)__builtin_rintf(#)",
    "(int)__builtin_fmin(#, $)",
    "(int)__builtin_copysign(#, $)",
    "(int)((double)(#) * ($) + 1)",
    "(int)-(double)(#)",
    "__builtin_isnan((double)(#))",
    "__builtin_isinf((float)(#))",
    "__builtin_signbit((double)(#))",
    "((double)(#) < (double)($))",
];
const INLINE: &str = "static inline __attribute__((always_inline))";
const PRELUDE: &str = "typedef int Pair __attribute__((vector_size(8)));
    int effect(int); int numbers[8]; const short table[4] = {5, 0, -1, 300}; struct Bits { unsigned low : 3, flag : 1; int high : 28; unsigned whole : 32; };\n";

struct Generator {
    random: Rng,
    /// The functions that have been written so far. Each takes two numbers and a pointer.
    callees: Vec<String>,
}

impl Generator {
    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.random.usize(..choices.len())]
    }

    fn call(&mut self) -> String {
        let Some(callee) = self.random.choice(&self.callees).cloned() else { return "b".to_owned() };
        format!("{callee}({}, {}, p)", self.pick(NUMBERS), self.pick(&["a", "b", "1"]))
    }

    fn expression(&mut self, depth: u32) -> String {
        if depth == 0 {
            return match self.random.u32(..8) {
                0..3 => self.pick(NUMBERS).to_owned(),
                3 => self.call(),
                4 => self.pick(RARER_OPERANDS).to_owned(),
                _ => self.pick(&["a", "b", "*p"]).to_owned(),
            };
        }
        let first = self.expression(depth - 1);
        let other_depth = self.random.u32(..depth);
        let second = self.expression(other_depth);
        match self.random.u32(..18) {
            0 => format!("{}({first})", self.pick(&["-", "~", "!"])),
            1 => format!("({})({first})", self.pick(TYPES)),
            2 => format!("({first} ? {second} : {})", self.expression(0)),
            3 => format!("{}[{first} & 3]", self.pick(&["table", "numbers"])),
            4 => format!("{}({first})", self.pick(&["__builtin_popcount", "__builtin_bswap32", "effect"])),
            5 => format!(
                "(int)(({})({first}) {} {})",
                self.pick(&["float", "double"]),
                self.pick(&["+", "-", "*", "/", "<", ">=", "!="]),
                self.pick(&["0.0", "1.0f", "-1.0", "2"])
            ),
            6..10 => self.pick(FORMS).replace('#', &first).replace('$', &second),
            _ => format!("({first} {} {second})", self.pick(OPERATORS)),
        }
    }

    fn statement(&mut self, depth: u32) -> String {
        let value = self.expression(2);
        if depth == 0 {
            return format!("{} {value};", self.pick(&["return", "a =", "b +=", "*p ="]));
        }
        let first = self.statement(depth - 1);
        let second = self.statement(0);
        match self.random.u32(..8) {
            0 | 1 => format!("if ({value}) {{ {first} }}"),
            2 => format!("if ({value}) {{ {first} }} else {{ {second} }}"),
            3 => format!("while ({value}) {{ {first} }}"),
            4 => format!("do {{ {first} }} while ({value});"),
            5 => format!("switch ((int){value}) {{ case 1: {first} }}"),
            6 => format!("switch ((int){value}) {{ case 0: {first} break; case 2: case 3: default: {second} }}"),
            _ => format!("switch ((int){value}) {{ case 1: {first} case 255: {second} case 8: break; }}"),
        }
    }

    /// A few inlined functions, each of which may call those before it, and an ordinary one that calls the last.
    fn nest(seed: u64) -> String {
        let mut this = Generator { random: Rng::with_seed(seed), callees: Vec::new() };
        let mut source = String::new();
        let mut users = String::new();
        for level in 0..4 {
            let name = format!("f{seed}_{level}");
            let body = match level {
                0 => format!("return {};", this.pick(NUMBERS)),
                1 => format!("return {};", this.expression(2)),
                _ => format!("{} return {};", this.statement(level - 1), this.expression(2)),
            };
            let [result, a, b] = [(); 3].map(|()| this.pick(TYPES));
            source += &format!("{INLINE} {result} {name}({a} a, {b} b, int *p) {{ {body} }}\n");
            // LLVM inlines in the order of first use, so naming the functions here has the inner ones inlined first.
            if seed.is_multiple_of(2) {
                users += &format!("void *address_of_{name} = {name};\n");
            }
            this.callees.push(name);
        }
        format!("{source}{users}long f{seed}(long b, int *p) {{ return f{seed}_3(1, b, p); }}\n")
    }
}

#[track_caller]
fn assert_identical(seeds: std::ops::Range<u64>, flags: &str) {
    let nests: String = seeds.map(Generator::nest).collect();
    let sandbox = Sandbox::new();
    sandbox.write("nests.c", format!("{PRELUDE}{nests}"));
    assert_contains(&sandbox.ok(&format!("minicc diff -w {flags} nests.c")), "1/1 files");
}

#[test]
fn inlined_bodies_are_simplified_alike() {
    assert_identical(0..300, "");
}

#[test]
fn inlined_bodies_keep_the_same_names_and_locations() {
    assert_identical(300..400, "-g -fno-discard-value-names");
}
