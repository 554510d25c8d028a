//! No flag that clang takes is unknown, and none that is accepted unread changes what clang writes.

use std::collections::BTreeSet;

use minicc::Options;

use crate::sandbox::{Sandbox, assert_contains};

/// What the installed clang completes or lists in its help, but for the names of warnings and remarks.
fn clangs_flags(sandbox: &Sandbox) -> BTreeSet<String> {
    let listings = sandbox.ok("clang-19 --autocomplete=-; clang-19 --help-hidden | sed -n 's/^  -/-/p'");
    let names = listings.lines().filter_map(|line| line.split([' ', '\t', '<', '[']).next());
    let is_flag = |name: &&str| name.starts_with('-') && !name.starts_with("-W") && !name.starts_with("-R");
    names.filter(is_flag).map(str::to_owned).collect()
}

#[test]
fn only_what_clang_does_not_know_is_unknown() {
    let sandbox = Sandbox::new();
    let flags = clangs_flags(&sandbox);
    assert!(flags.len() > 2000, "{flags:?}");
    let is_unknown = |flag: &&String| {
        Options::from_flags([flag, "-w", "-w", "-w"]).is_err_and(|error| error.to_string().contains("unknown argument"))
    };
    let unknown: Vec<_> = flags.iter().filter(is_unknown).collect();
    // The lists also have the flags of clang's front end and of other drivers.
    sandbox.write("flags", unknown.iter().map(|flag| format!("{flag}\n")).collect::<String>());
    let complaints = sandbox.run("clang-19 -ferror-limit=0 -fsyntax-only hello.c @flags").stderr;
    let is_known_to_clang = |flag: &&&String| {
        !complaints.contains(&format!("unknown argument: '{flag}'"))
            && !complaints.contains(&format!("unknown argument '{flag}'"))
    };
    assert_eq!(unknown.iter().filter(is_known_to_clang).map(|flag| flag.as_str()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_flags_without_effect_have_none_in_clang() {
    let sandbox = Sandbox::new();
    sandbox.write("probe.c", include_str!("probe.c"));
    let own = sandbox.ok("minicc completions fish");
    let own: BTreeSet<_> = own.split_whitespace().collect();
    let mut idle = Vec::new();
    for row in include_str!("../../src/command_line/clang_flags.txt").lines() {
        if let [flag, "nothing" | "unused" | "tuning", _] = row.split('\t').collect::<Vec<_>>()[..]
            && !flag.contains([' ', '<'])
            && !flag.contains("-print-")
            && !own.contains(flag)
            && Options::from_flags([flag]).is_ok()
        {
            idle.push(flag);
        }
    }
    assert!(idle.len() > 500, "{idle:?}");
    sandbox.write("flags", idle.join(" "));
    sandbox.ok("minicc diff probe.c -g $(cat flags)");
}

#[test]
fn each_kind_of_flag_without_a_row_is_treated_as_its_kind() {
    let sandbox = Sandbox::new();
    for flag in ["-fopenmp", "-mlong-double-64", "-ftrap-function=stop", "-objcmt-migrate-all", "-iprefix include"] {
        sandbox.fails(&format!("minicc -c hello.c {flag}"), &format!("unsupported option '{flag}'"));
    }
    assert_eq!(sandbox.ok("minicc -c hello.c -fno-openmp -fspell-checking 2>&1"), "");
    assert_contains(
        &sandbox.ok("minicc -c hello.c -sectcreate a b c 2>&1"),
        "unused during compilation: '-sectcreate a b c'",
    );
    assert_contains(&sandbox.ok("minicc -### hello.c -nolibc 2>&1"), " -nolibc ");
    assert_eq!(
        sandbox.ok("echo A B | minicc --preprocess --no-line-commands --define-macro A=1 --define-macro=B=2 -").trim(),
        "1 2"
    );
}
