//! The view of C's declarations and types, and through it a seeded test of layout on every target.

use std::fmt::{Display, Write};
use std::process::Command;

use fastrand::Rng;
use minicc::Options;
use minicc::c::{Linkage, Record, TypeKind};
use minicc::pipeline::{self, Compilation, Goal};

const TARGETS: [&str; 6] = [
    "x86_64-pc-linux-gnu",
    "aarch64-linux-gnu",
    "arm64-apple-macosx",
    "x86_64-w64-windows-gnu",
    "riscv64-linux-gnu",
    "wasm32-wasi",
];

fn check(source: &str, target: &str) -> Compilation {
    let options = Options::from_flags([format!("--target={target}")]).unwrap();
    pipeline::run("a.c".as_ref(), source.into(), &options, Goal::Check)
}

fn texts(items: impl Iterator<Item = impl Display>) -> Vec<String> {
    items.map(|item| item.to_string()).collect()
}

#[test]
fn a_file_with_errors_has_no_view() {
    assert!(check("int x = y;", TARGETS[0]).unit().is_none());
}

#[test]
fn declarations_are_merged_and_listed_once() {
    let source = "extern int table[]; static _Thread_local const char *name;\n\
                  int print(const char *, ...); int old();\n\
                  int table[3];\n\
                  static inline long sum(int values[], int n) { static int calls; return __builtin_abs(old(n)); }";
    let compilation = check(source, TARGETS[0]);
    let unit = compilation.unit().unwrap();
    assert_eq!(texts(unit.variables()), ["int table[3]", "const char *name"]);
    assert_eq!(texts(unit.functions()), ["int print(const char *, ...)", "int old()", "long sum(int *, int)"]);

    let [table, name] = unit.variables().collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!(table.place().unwrap().to_string(), "a.c:3:5");
    assert_eq!((table.linkage(), table.is_defined(), table.is_thread_local()), (Linkage::External, true, false));
    assert_eq!((name.linkage(), name.is_referenced(), name.is_thread_local()), (Linkage::Internal, false, true));

    let [print, old, sum] = unit.functions().collect::<Vec<_>>()[..] else { panic!() };
    assert!(print.ty().is_variadic() && !print.is_defined() && print.parameters().is_none());
    assert_eq!(texts(print.ty().parameters().unwrap()), ["const char *"]);
    assert!(old.ty().parameters().is_none() && old.is_referenced());
    assert!(sum.is_inline() && sum.is_defined() && sum.linkage() == Linkage::Internal);
    assert_eq!(texts(sum.parameters().unwrap()), ["int *values", "int n"]);
}

#[test]
fn places_tell_system_headers_and_follow_macros() {
    let compilation = check("#include <stddef.h>\n#define MAKE typedef size_t mine;\n\n  MAKE", TARGETS[0]);
    let mine = compilation.unit().unwrap().typedefs().last().unwrap();
    let place = mine.place().unwrap();
    assert_eq!((place.line, place.column, place.is_in_system_header), (4, 3, false));
    assert!(mine.ty().typedef().unwrap().place().unwrap().is_in_system_header);
    assert_eq!(mine.to_string(), "typedef size_t mine");
    assert_eq!(mine.ty().canonical().to_string(), "unsigned long");
}

#[test]
fn types_give_their_kind_size_and_parts() {
    let source = "typedef struct { int n; } box; struct opaque; enum colour { RED = -1, GREEN };
                  _Bool a; long b; _Complex float c; char *const restrict d; volatile box e[2][3]; extern short f[];
                  int g __attribute__((vector_size(16))); extern struct opaque h; enum colour i; _Atomic short j;
                  union { char c; double d; } k;";
    let compilation = check(source, "wasm32-wasi");
    let unit = compilation.unit().unwrap();
    let types: Vec<_> = unit.variables().map(|variable| variable.ty()).collect();
    let facts: Vec<_> = types.iter().map(|ty| (ty.kind(), ty.size(), ty.alignment())).collect();
    let expected = [
        (TypeKind::Bool, Some(1), Some(1)),
        (TypeKind::Integer, Some(4), Some(4)),
        (TypeKind::Complex, Some(8), Some(4)),
        (TypeKind::Pointer, Some(4), Some(4)),
        (TypeKind::Array, Some(24), Some(4)),
        (TypeKind::Array, None, Some(2)),
        (TypeKind::Vector, Some(16), Some(16)),
        (TypeKind::Struct, None, None),
        (TypeKind::Enum, Some(4), Some(4)),
        (TypeKind::Atomic, Some(2), Some(2)),
        (TypeKind::Union, Some(8), Some(8)),
    ];
    assert_eq!(facts, expected);
    assert_eq!(
        texts(types.iter().filter_map(|ty| ty.element())),
        ["float", "volatile box[3]", "short", "int", "short"]
    );
    assert_eq!(types.iter().filter_map(|ty| ty.length()).collect::<Vec<_>>(), [2, 4]);
    assert!(types[3].is_const() && types[3].is_restrict() && !types[3].pointee().unwrap().is_const());
    assert!(types[4].is_volatile() && types[1].is_signed());
    assert_eq!(texts(unit.records()), ["box", "struct opaque", "union (unnamed)"]);
    assert_eq!(types[7].record(), unit.records().find(|record| record.tag() == Some("opaque")));

    let colour = types[8].enumeration().unwrap();
    assert_eq!(unit.enums().collect::<Vec<_>>(), [colour]);
    assert_eq!(texts(colour.enumerators()), ["RED = -1", "GREEN = 0"]);
    assert_eq!(colour.underlying_type().unwrap().to_string(), "int");
}

fn pick<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[random.usize(..choices.len())]
}

/// The definition of the record `r{number}`, whose members may be of the earlier ones.
fn random_record(number: u64) -> String {
    const BIT_FIELD_TYPES: [(&str, u32); 5] =
        [("_Bool", 1), ("char", 8), ("short", 16), ("int", 32), ("long long", 64)];
    const TYPES: &[&str] =
        &["char", "short", "int", "long", "double", "long double", "void *", "_Complex float", "__int128"];
    const ATTRIBUTES: &[&str] = &["", "", "", "", "", "packed", "aligned(2)", "aligned(16)"];
    let random = &mut Rng::with_seed(number);
    let mut members = String::new();
    for index in 0..random.u32(1..8) {
        let (ty, bits) = BIT_FIELD_TYPES[random.usize(..BIT_FIELD_TYPES.len())];
        let member = match random.u32(..8) {
            0 => format!("{ty} : {}", random.u32(..=bits)),
            1..4 => format!("{ty} m{index} : {}", random.u32(1..=bits)),
            4 => format!("{} m{index}[{}]", pick(random, TYPES), random.u32(..4)),
            5 if number > 0 => format!("r{} m{index}", random.u64(..number.min(20))),
            _ => format!("{} m{index}", pick(random, TYPES)),
        };
        write!(members, "{member} __attribute__(({})); ", pick(random, ATTRIBUTES)).unwrap();
    }
    let pack = pick(random, &["", "", "", "", "1", "2", "4"]);
    let keyword = pick(random, &["struct", "struct", "struct", "union"]);
    let attribute = pick(random, &["", "", "", "packed", "aligned(32)", "ms_struct"]);
    format!(
        "#pragma pack({pack})\ntypedef {keyword} __attribute__(({attribute})) t{number} {{ {members}}} r{number};\n"
    )
}

/// Members are aligned, lie within the record, and in a struct follow each other without overlap.
fn check_invariants(record: Record) {
    let size = record.size().unwrap();
    let alignment = record.alignment().unwrap();
    assert!(alignment.is_power_of_two() && size.is_multiple_of(alignment), "{record}");
    let mut end = 0;
    for field in record.fields().filter(|field| field.bit_width() != Some(0)) {
        let is_placed = if record.is_union() { field.bit_offset() == 0 } else { field.bit_offset() >= end };
        assert!(is_placed, "{field} in {record}");
        end = field.bit_offset() + field.bit_width().map_or(8 * field.ty().size().unwrap(), u64::from);
        assert!(end <= 8 * size, "{field} in {record}");
        if let Some(own) = field.alignment() {
            assert!(field.bit_offset().is_multiple_of(8 * own) && own <= alignment, "{field} in {record}");
        }
    }
}

/// The size, the alignment and the members' offsets of each record, all in bits.
fn layouts_from_clang(source: &str, target: &str) -> Vec<Vec<u64>> {
    let file = tempfile::Builder::new().suffix(".c").tempfile().unwrap();
    std::fs::write(&file, source).unwrap();
    let output = Command::new("clang-19")
        .args(["-fsyntax-only", "-w", "-Xclang", "-fdump-record-layouts-simple", &format!("--target={target}")])
        .arg(file.path())
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let dump = String::from_utf8(output.stdout).unwrap();
    let numbers = |section: &str| {
        let wanted =
            |line: &&str| ["Size:", "Alignment:", "FieldOffsets:"].iter().any(|key| line.trim().starts_with(key));
        let words = section.lines().filter(wanted).flat_map(|line| line.split(|letter: char| !letter.is_ascii_digit()));
        words.filter_map(|word| word.parse().ok()).collect()
    };
    dump.split("Type: ").skip(1).map(numbers).collect()
}

#[test]
fn random_records_are_laid_out_soundly_and_as_by_clang() {
    let definitions: Vec<String> = (0..600).map(random_record).collect();
    // clang dumps a layout when it first needs it.
    let source: String = (0..).zip(&definitions).map(|(n, text)| format!("{text}int s{n} = sizeof(r{n});\n")).collect();
    for target in TARGETS {
        let compilation = check(&source, target);
        let unit = compilation.unit().unwrap_or_else(|| panic!("{compilation}"));
        let expected = layouts_from_clang(&source, target);
        assert_eq!(unit.records().count(), expected.len());
        for ((record, expected), definition) in unit.records().zip(expected).zip(&definitions) {
            let mut layout = vec![8 * record.size().unwrap(), 8 * record.alignment().unwrap()];
            layout.extend(record.fields().map(|field| field.bit_offset()));
            assert_eq!(layout, expected, "on {target}:\n{definition}");
            check_invariants(record);
        }
    }
}
