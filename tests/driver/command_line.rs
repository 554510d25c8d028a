//! How flags are read, and the questions that the driver answers about itself.

use crate::sandbox::{Sandbox, assert_contains};

#[test]
fn macros_apply_in_order_however_they_are_spelled() {
    let words = Sandbox::new().ok("echo A B C M | minicc -E -P -DA=1 -D B=2 -UA -Wp,-DC=3,-UB -DB=4 -DM -");
    assert_eq!(words.trim(), "A 4 3 1");
}

#[test]
fn each_kind_of_header_folder_has_its_turn() {
    let sandbox = Sandbox::new();
    for folder in ["quote", "user", "path", "system"] {
        sandbox.write(&format!("{folder}/x.h"), format!("{folder}\n#include_next <x.h>\n"));
    }
    sandbox.write("after/x.h", "after\n");
    sandbox.write("first.h", "first\n");
    sandbox.write("main.c", "#include \"x.h\"\n");
    let text = sandbox
        .ok("CPATH=path minicc -E -P main.c -idirafter after -isystem system -Iuser -iquote quote -include first.h");
    assert_eq!(text.split_whitespace().collect::<Vec<_>>(), ["first", "quote", "user", "path", "system", "after"]);
}

#[test]
fn an_empty_element_of_a_search_path_is_the_current_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("here.h", "found\n");
    sandbox.write("src/main.c", "#include <here.h>\n");
    for setting in ["CPATH=:tmp", "CPATH=tmp:", "C_INCLUDE_PATH=tmp::tmp"] {
        assert_eq!(sandbox.ok(&format!("{setting} minicc -E -P src/main.c")).trim(), "found");
    }
    sandbox.fails("CPATH= minicc -E src/main.c", "file not found");
}

#[test]
fn response_files_nest_and_quote() {
    let sandbox = Sandbox::new();
    sandbox.write("outer", "-E -P\r\n@inner '-DB=\"two words\"'");
    sandbox.write("inner", r"-DA=one\ word");
    assert_eq!(sandbox.ok("echo A B | minicc @outer -").trim(), "one word \"two words\"");
    sandbox.write("latin", b"-c \xe9.c -o \xe8.o");
    sandbox.ok(r"cp hello.c $'\xe9.c'; minicc @latin; test -s $'\xe8.o'");
    sandbox.fails("echo @loop >loop; minicc @loop", "includes itself");
}

#[test]
fn bad_flags_are_named() {
    let sandbox = Sandbox::new();
    sandbox.fails("minicc -c hello.c -fno-such-thing", "unknown argument: '-fno-such-thing'");
    sandbox.fails("minicc -emit-lvm hello.c", "did you mean '-emit-llvm'?");
    sandbox.fails("minicc '-?'", "unknown argument");
    sandbox.fails("minicc -c hello.c -fsanitize=address", "unsupported option '-fsanitize=address'");
    sandbox.fails("minicc -c hello.c -std=c42", "invalid value in '-std=c42'");
    sandbox.fails("minicc -c hello.c --target=pdp11", "x86_64-pc-linux-gnu");
    sandbox.fails("minicc -c hello.c -o", "argument to '-o' is missing");
}

#[test]
fn harmless_flags_only_warn_unless_that_is_made_an_error() {
    let sandbox = Sandbox::new();
    for (flag, name) in [
        ("-Wno-such-thing", "unknown-warning-option"),
        ("-lm", "unused-command-line-argument"),
        ("-fgcse", "ignored-optimization-argument"),
    ] {
        let command = format!("minicc -fsyntax-only hello.c {flag}");
        assert_contains(&sandbox.ok(&format!("{command} 2>&1")), "warning: ");
        assert_eq!(sandbox.ok(&format!("{command} -Wno-{name} 2>&1")), "");
        sandbox.fails(&format!("{command} -Werror={name}"), flag);
    }
}

#[test]
fn colour_is_off_in_a_pipe_unless_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.c", "int x = y;");
    assert!(!sandbox.run("minicc -fsyntax-only bad.c").stderr.contains('\x1b'));
    sandbox.fails("minicc -fsyntax-only bad.c -fcolor-diagnostics", "\x1b[");
    sandbox.fails("minicc -fsyntax-only bad.c -fno-caret-diagnostics", "bad.c:1:9: error: ");
}

#[test]
fn a_terminal_has_colour_unless_no_color_has_a_value() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.c", "int x = y;");
    for (value, has_colour) in [("", true), ("1", false)] {
        let script = format!("TERM=xterm NO_COLOR={value} script -qc 'minicc -fsyntax-only bad.c' /dev/null");
        assert_eq!(sandbox.ok(&script).contains('\x1b'), has_colour, "NO_COLOR={value}");
    }
}

/// Each flag is tried on a program that has something for it to change.
#[test]
fn flags_change_the_ir_and_the_macros_as_they_do_in_clang() {
    let sandbox = Sandbox::new();
    sandbox.write("probe.c", include_str!("probe.c"));
    let flags = "-fPIC -fpic -fpie -fno-pic -fvisibility=hidden -fvisibility=protected -fwrapv -fno-strict-overflow \
        -fcommon -funsigned-char -fshort-enums -fgnu89-inline -fno-builtin -fno-builtin-memcpy -ffreestanding \
        -fstack-protector -fstack-protector-strong -fstack-protector-all -fstack-clash-protection -fcf-protection \
        -ffp-contract=off -ffp-contract=fast -fno-math-errno -ffast-math -ffinite-math-only -fno-signed-zeros \
        -freciprocal-math -fomit-frame-pointer -fno-asynchronous-unwind-tables -fno-plt -mno-red-zone -fno-ident \
        -fPIC,-fno-semantic-interposition -ftls-model=initial-exec -fno-delete-null-pointer-checks -pthread \
        -fno-optimize-sibling-calls -ffile-prefix-map=probe=other -Xclang,-disable-O0-optnone -march=x86-64 \
        -mtune=znver2 --target=x86_64-unknown-linux-gnu -std=c99 -std=gnu23 -g -gdwarf-4 -gline-tables-only -g,-g0 \
        -O1 -O2 -O3 -Ofast -Os -Oz -O2,-fno-strict-aliasing -O2,-fno-inline -fno-omit-frame-pointer,-O2 -O2,-g \
        -O2,-fno-unroll-loops -O1,-funroll-loops -fno-finite-loops \
        -fno-honor-nans -fno-honor-infinities -fapprox-func -fassociative-math -fassociative-math,-fno-signed-zeros \
        -funsafe-math-optimizations -ffast-math,-fno-unsafe-math-optimizations -ffast-math,-fmath-errno -ffp-model=fast \
        -ffast-math,-ffp-contract=off -ffp-contract=off,-ffast-math,-fno-fast-math -fno-fast-math,-Ofast -fexceptions \
        -Ofast,-fno-fast-math -ffast-math,-fno-finite-math-only -fcx-limited-range -ffast-math,-fno-cx-limited-range \
        -momit-leaf-frame-pointer -g,-gsplit-dwarf -g,-gpubnames -g,-ggnu-pubnames -O2,-Rpass=inline -O2,-fno-inline-functions \
        -O2,-finline-hint-functions -fno-jump-tables -falign-functions=24 -falign-functions=32,-fno-align-functions \
        -mstackrealign -mprefer-vector-width=256 -fdenormal-fp-math=preserve-sign \
        -fstack-protector,--param=ssp-buffer-size=4 -fzero-call-used-regs=used-gpr --unsigned-char -Qn --std,c99 \
        -ftrapping-math -ffp-model=strict -ffp-exception-behavior=maytrap -ffast-math,-frounding-math -ftrapv,-fwrapv \
        -ftrapping-math,-fno-math-errno -frounding-math,-ffast-math -fpack-struct -pg -O2,-pg";
    let differs = |flags: &&str| {
        let optimizer = if flags.contains("-O") { "-Xclang -disable-llvm-passes" } else { "" };
        sandbox.run(&format!("minicc diff probe.c {} {optimizer}", flags.replace(',', " "))).status != Some(0)
    };
    assert_eq!(flags.split_whitespace().filter(differs).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_driver_describes_itself() {
    let sandbox = Sandbox::new();
    assert!(sandbox.ok("minicc --version").starts_with("minicc (clang version 19.1.7 compatible) "));
    assert_eq!(sandbox.ok("minicc -dumpmachine --target=x86_64-pc-linux-gnu"), "x86_64-pc-linux-gnu\n");
    assert_contains(&sandbox.ok("minicc -print-search-dirs"), "libraries: =");
    assert_contains(&sandbox.ok("minicc -dM -E -"), "#define __minicc__ ");
    assert_contains(&sandbox.ok("minicc -v -E - 2>&1"), " /usr/include\nEnd of search list.");
    assert_contains(&sandbox.ok("minicc -ftime-report -emit-llvm hello.c 2>&1"), "preprocess");
}

#[test]
fn a_dry_run_shows_commands_and_writes_nothing() {
    let sandbox = Sandbox::new();
    assert_contains(&sandbox.ok("minicc -### -O2 hello.c -lm 2>&1"), "-filetype=obj");
    assert_eq!(sandbox.ok("ls -A . tmp"), ".:\nhello.c\ntmp\n\ntmp:\n");
}

#[test]
fn help_manual_and_completions_know_the_flags() {
    let sandbox = Sandbox::new();
    let help = sandbox.ok("minicc --help");
    assert!(help.contains("-emit-llvm") && help.lines().count() < 70, "{help}");
    assert_contains(&sandbox.ok("minicc diff --help"), "--timeout");
    assert_contains(&sandbox.ok("minicc man"), r"\-fvisibility=");
    assert_contains(&sandbox.ok("minicc completions zsh"), "-fno-wrapv");
    assert_contains(&sandbox.ok("minicc completions fish"), "-fno-wrapv");
    let complete =
        "source <(minicc completions bash); COMP_WORDS=(minicc -emit); COMP_CWORD=1; _minicc; echo $COMPREPLY";
    assert_eq!(sandbox.ok(complete), "-emit-llvm\n");
}

#[test]
fn the_reference_page_lists_every_flag() {
    let page = include_str!("../../docs/command-line.md");
    let help = Sandbox::new().ok("minicc --help=all");
    let terms = help.lines().filter(|line| line.starts_with("  -")).filter_map(|line| line.trim().split("  ").next());
    let spellings = terms.flat_map(|term| term.trim_end_matches(',').split(", "));
    assert_eq!(spellings.filter(|spelling| !page.contains(&format!("`{spelling}`"))).collect::<Vec<_>>(), [""; 0]);
}
