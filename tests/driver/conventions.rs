//! Every calling convention and kind of tail call, on every target: it is refused at its place, or LLVM compiles it.

use crate::sandbox::Sandbox;

/// `CC` is the convention. Each function has a line to itself, so that one that is refused can be left out.
const PROGRAM: &str = "\
struct big { long long a[5]; };
#define TEN long a, long b, long c, long d, long e, long f, long g, long h, long i, long j
#define TAIL __attribute__((musttail))
CC int small(int, double); CC long many(TEN); CC struct big make(int); CC int take(struct big);
CC int plain(int n) { return small(n, 1.0) + many(1, 2, 3, 4, 5, 6, 7, 8, 9, 10) + take(make(n)); }
CC int last(int n, double x) { return small(n, x); }
CC long last_with_more(long n) { return many(n, n, n, n, n, n, n, n, n, n); }
CC int jump(int n, double x) { TAIL return small(n, x); }
CC long jump_with_stack(TEN) { TAIL return many(j, a, b, c, d, e, f, g, h, i); }
CC struct big jump_for_big(int n) { TAIL return make(n); }
CC int jump_with_big(struct big b) { TAIL return take(b); }
";
const CONVENTIONS: [&str; 6] = ["cdecl", "fastcc", "coldcc", "tailcc", "preserve_most", "preserve_all"];

/// What is refused: `all` of a convention, or some of the functions.
fn refused(target: &str) -> String {
    let sandbox = Sandbox::new();
    let mut report = Vec::new();
    for convention in CONVENTIONS {
        let compile = format!("minicc --target={target} '-DCC=__attribute__(({convention}))' -w -S -emit-llvm a.c");
        sandbox.write("a.c", PROGRAM);
        let messages = sandbox.run(&format!("{compile} -fno-caret-diagnostics -ferror-limit=0")).stderr;
        if messages.contains("calling convention is not supported") {
            report.push(format!("{convention}: all"));
            continue;
        }
        let mut kept = String::new();
        let mut names = Vec::new();
        for (line, number) in PROGRAM.lines().zip(1..) {
            if messages.contains(&format!("a.c:{number}:")) {
                names.extend(line.split('(').next().and_then(|head| head.rsplit(' ').next()));
            } else {
                kept += &format!("{line}\n");
            }
        }
        sandbox.write("a.c", kept);
        sandbox.ok(&format!("{compile} && llc-19 -O0 a.ll"));
        if !names.is_empty() {
            report.push(format!("{convention}: {}", names.join(" ")));
        }
    }
    report.join("\n")
}

#[test]
fn x86_64_has_every_convention() {
    assert_eq!(refused("x86_64-linux-gnu"), "");
    assert_eq!(refused("x86_64-w64-windows-gnu"), "tailcc: last_with_more");
}

#[test]
fn aarch64_lacks_coldcc() {
    assert_eq!(refused("aarch64-linux-gnu"), "coldcc: all");
    assert_eq!(refused("arm64-apple-macosx"), "coldcc: all");
}

#[test]
fn riscv_jumps_only_with_registers() {
    let jumps = "jump_with_stack jump_for_big jump_with_big";
    let expected = format!(
        "cdecl: {jumps}\nfastcc: {jumps}\ncoldcc: all\ntailcc: all\npreserve_most: {jumps}\npreserve_all: {jumps}"
    );
    assert_eq!(refused("riscv64-linux-gnu"), expected);
}

#[test]
fn wasm_has_no_tail_calls() {
    let jumps = "jump jump_with_stack jump_for_big jump_with_big";
    let expected = format!(
        "cdecl: {jumps}\nfastcc: {jumps}\ncoldcc: {jumps}\ntailcc: all\npreserve_most: {jumps}\npreserve_all: {jumps}"
    );
    assert_eq!(refused("wasm32-wasi"), expected);
}
