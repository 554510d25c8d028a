//! The make rules of the `-M` family.

use crate::sandbox::{Sandbox, assert_contains};

fn with_awkward_headers() -> Sandbox {
    let sandbox = Sandbox::new();
    let headers = ["a b.h", "cost$.h", "number#1.h", "a-header-with-a-name-so-long-that-the-line-must-be-continued.h"];
    headers.iter().for_each(|header| sandbox.write(header, ""));
    sandbox.write(
        "main.c",
        headers.map(|header| format!("#include \"{header}\"\n")).concat()
            + "#include <stdio.h>\n#ifdef GENERATED\n#include \"absent.h\"\n#endif\n",
    );
    sandbox
}

#[test]
fn rules_are_the_ones_that_clang_writes() {
    let sandbox = with_awkward_headers();
    for flags in [
        "-MM",
        "-MM -MP -MT 'a $b' -MQ 'c $d'",
        "-MM -o rule; cat rule",
        "-MM -MG -DGENERATED",
        "-MMD -c; cat main.d",
        "-MMD -c -o tmp/other.o; cat tmp/other.d",
        "-Wp,-MMD,rule -c; cat rule",
        "-MMD -MF - -S -o out.s",
    ] {
        let rule = |compiler| sandbox.ok(&format!("rm -f rule *.d tmp/*; {compiler} main.c {flags}"));
        assert_eq!(rule("minicc"), rule("clang-19"), "{flags}");
    }
}

#[test]
fn system_headers_are_listed_only_on_request() {
    assert_contains(&with_awkward_headers().ok("minicc -M main.c"), "/usr/include/stdio.h");
}

#[test]
fn make_finds_every_listed_file() {
    with_awkward_headers().ok("minicc -MD -c main.c; make -q -f main.d");
}
