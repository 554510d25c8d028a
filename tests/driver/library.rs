//! The library, which must give what the command gives for the same flags.

use std::path::Path;

use minicc::pipeline::{Goal, run};
use minicc::source::MemoryHost;
use minicc::target::Target;
use minicc::{Options, compile};

use crate::sandbox::{Sandbox, assert_contains};

const SOURCE: &str = "#if __has_builtin(__builtin_expect) && __has_attribute(cold)\nint known;\n#endif\n\
    double sqrt(double);\n\
    double f(char c, long n, int *p) { char a[9]; while (n--) a[n] = *p; return sqrt(c) * n + a[0]; }\n";

#[test]
fn options_give_the_ir_of_the_same_flags() {
    let sandbox = Sandbox::new();
    sandbox.write("f.c", SOURCE);
    let path = sandbox.path("f.c");
    for triple in Target::KNOWN_TRIPLES {
        for flags in ["", "-O1", "-fno-omit-frame-pointer -Ofast", "-g -fdebug-compilation-dir=.", "--ssa -fPIC"] {
            let flags = format!("{flags} --target={triple} -Xclang -disable-llvm-passes");
            let options = Options::from_flags(flags.split_whitespace()).unwrap();
            let mut text = Vec::new();
            compile(&path, SOURCE, &options).unwrap().print(&mut text).unwrap();
            let expected = sandbox.ok(&format!("minicc -emit-llvm '{}' -o - {flags}", path.display()));
            assert_eq!(String::from_utf8(text).unwrap(), expected, "{flags}");
            assert_contains(&expected, "@known");
        }
    }
}

#[test]
fn the_default_options_are_those_of_no_flags() {
    assert_eq!(format!("{:?}", Options::default()), format!("{:?}", Options::from_flags([""; 0]).unwrap()));
}

#[test]
fn flags_about_outputs_change_nothing_and_other_words_are_refused() {
    let options = Options::from_flags(["-c", "-o", "f.o", "-M", "-lm", "-Wall"]).unwrap();
    assert_eq!(compile("f.c", "static int unused;", &options).unwrap().warnings().len(), 1);
    assert_eq!(Options::from_flags(["O2"]).unwrap_err().to_string(), "'O2' is not a flag");
    assert_contains(&Options::from_flags(["-fsanitize=address"]).unwrap_err().to_string(), "unsupported option");
}

#[test]
fn warnings_about_flags_come_with_the_result() {
    let options = Options::from_flags(["-Wno-such-thing"]).unwrap();
    assert_eq!(
        compile("f.c", "int x;", &options).unwrap().warnings()[0].warning_name(),
        Some("unknown-warning-option")
    );
    let options = Options::from_flags(["-Wno-such-thing", "-Werror=unknown-warning-option"]).unwrap();
    assert!(compile("f.c", "int x;", &options).is_err());
}

#[test]
fn a_run_can_stop_after_preprocessing() {
    let mut host = MemoryHost::new();
    host.insert("include/size.h", "#define SIZE 4\n");
    let options = Options::from_flags(["-Iinclude"]).unwrap().with_host(host);
    let compilation = run(Path::new("f.c"), b"#include <size.h>\nint a[SIZE];".to_vec(), &options, Goal::Preprocess);
    let mut text = Vec::new();
    compilation.write_preprocessed(&mut text).unwrap();
    assert_contains(&String::from_utf8(text).unwrap(), "int a[4];");
    assert_eq!(compilation.headers().collect::<Vec<_>>(), [Path::new("include/size.h")]);
}

#[test]
fn a_result_can_go_to_another_thread() {
    let program = compile("f.c", SOURCE, &Options::default()).unwrap();
    assert_eq!(std::thread::spawn(move || program.globals().count()).join().unwrap(), 4);
}
