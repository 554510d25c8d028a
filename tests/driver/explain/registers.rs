//! The registers that the page names are those that `llc` uses.

use std::collections::BTreeSet;

use crate::sandbox::Sandbox;

const TARGETS: [(&str, &str); 5] = [
    ("x86-64 Linux", "x86_64-linux-gnu"),
    ("x86-64 Windows", "x86_64-w64-mingw32"),
    ("AArch64 Linux", "aarch64-linux-gnu"),
    ("Arm macOS", "arm64-apple-macos"),
    ("RISC-V 64", "riscv64-linux-gnu"),
];

const DEFINITIONS: &str = "
    typedef long long wide; typedef long double longest; typedef void *pointer;
    typedef float vector __attribute__((vector_size(16))); typedef _Complex double complex;
    typedef struct { wide a, b; } pair; typedef struct { float a, b; } floats; typedef struct { double a[4]; } four;
    typedef struct { double a; int b; } mixed; typedef struct { wide a[3]; } large; typedef struct { char a[3]; } odd;
    typedef struct { float a; void *b; } with_pointer;\n";

const TYPES: &[&str] = &[
    "char",
    "int",
    "int",
    "wide",
    "pointer",
    "__int128",
    "float",
    "double",
    "double",
    "longest",
    "vector",
    "complex",
    "pair",
    "floats",
    "four",
    "mixed",
    "large",
    "odd",
    "with_pointer",
];

/// Each function uses one parameter or only returns, so the registers that it touches are those of that slot.
fn probes() -> (String, Vec<usize>) {
    let mut random = fastrand::Rng::with_seed(1);
    let mut source = DEFINITIONS.to_owned();
    let mut slots = Vec::new();
    for ty in TYPES {
        let number = slots.len();
        source += &format!("extern {ty} g{number}; {ty} f{number}(void) {{ return g{number}; }}\n");
        slots.push(0);
    }
    for _ in 0..300 {
        let types: Vec<&str> = (0..random.usize(1..11)).map(|_| TYPES[random.usize(..TYPES.len())]).collect();
        let parameters: Vec<String> = types.iter().enumerate().map(|(index, ty)| format!("{ty} p{index}")).collect();
        let number = slots.len();
        let last = types.len() - 1;
        source += &format!("extern {} g{number};\n", types[last]);
        source += &format!("void f{number}({}) {{ g{number} = p{last}; }}\n", parameters.join(", "));
        slots.push(last + 1);
    }
    (source, slots)
}

/// The page's name for one of LLVM's registers, which it has for each width.
fn whole_register(name: &str, triple: &str) -> String {
    let number: Option<u32> = name.trim_matches(|it: char| !it.is_ascii_digit()).parse().ok();
    match (&triple[..3], &name[..1], number) {
        ("ris", "x", Some(number)) => format!("a{}", number - 10),
        ("ris", _, Some(number)) => format!("fa{}", number - 10),
        ("x86", "r", Some(number)) => format!("r{number}"),
        ("x86", "x", _) => name.to_owned(),
        ("x86", ..) => match name.trim_start_matches(['e', 'r']) {
            part @ ("al" | "cl" | "dl") => format!("r{}x", &part[..1]),
            part => format!("r{}", &part[..2]),
        },
        (_, "w" | "x", Some(number)) => format!("x{number}"),
        (_, _, number) => format!("v{}", number.unwrap()),
    }
}

/// What the function is given, or else what it returns.
fn registers_in(machine_code: &str, triple: &str) -> BTreeSet<String> {
    let body = machine_code.split_once("body:").unwrap().1;
    let lines = || body.lines().map(str::trim);
    let line = lines().find(|line| line.starts_with("liveins:")).or_else(|| lines().find(|line| line.contains("RET")));
    let names = line.unwrap().split('$').skip(1).map(|rest| rest.split([',', ' ']).next().unwrap());
    names.map(|name| whole_register(name, triple)).collect()
}

#[test]
fn each_value_is_where_the_back_end_has_it() {
    let (source, slots) = probes();
    let sandbox = Sandbox::new();
    sandbox.write("probes.c", &source);
    let facts = super::definitions(&sandbox.ok("minicc explain --html probes.c"));
    let mut faults = Vec::new();
    for (name, triple) in TARGETS {
        let code = sandbox
            .ok(&format!("minicc -O1 -emit-llvm --target={triple} probes.c -o - | llc-19 -stop-after=finalize-isel"));
        let functions: Vec<&str> = code.split("\nname:").skip(1).collect();
        assert_eq!(functions.len(), slots.len());
        for ((facts, &slot), function) in facts.iter().zip(&slots).zip(functions) {
            let signature = &facts["targets"].as_array().unwrap().iter().find(|target| target[0] == name).unwrap()[1];
            let taken = signature["slots"][slot]["taken"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
            // The x87's stack is not given registers this early.
            let named: BTreeSet<String> = taken.filter(|it| !it.starts_with("st")).map(str::to_owned).collect();
            let used = registers_in(function, triple);
            if named != used {
                faults.push(format!("{name}: {}: {named:?}, not {used:?}", signature["declaration"]));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
