//! Files and the time come from the host that the options name, and from nowhere else.

use std::io;
use std::sync::Arc;

use crate::options::DebugInfo;
use crate::source::{Host, MemoryHost, path_from_bytes};

use super::*;

fn run_on(host: impl Host + 'static, source: &str) -> Preprocessed {
    let mut options = crate::Options { host: Arc::new(host), ..Default::default() };
    options.preprocess.include_folders.push("include".into());
    run_with(Path::new("src/test.c"), source, &options)
}

#[test]
fn headers_come_from_memory() {
    let mut host = MemoryHost::new();
    host.insert("include/once.h", "#pragma once\nonce");
    host.insert("src/data", "AB");
    let source = "#include <once.h>\n#include \"../include/./once.h\"\n#embed \"data\"\n\
        #if __has_include(<stdio.h>) || !__has_include(<stddef.h>)\nwrong\n#endif";
    assert_eq!(words(&run_on(host, source)), "once 65 , 66");
}

/// A machine one hour east of Greenwich, whose clock has stopped.
struct Clock(i64);

impl Host for Clock {
    fn read(&self, _: &Path, _: u64) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn is_folder(&self, _: &Path) -> bool {
        false
    }

    fn now(&self) -> std::time::Duration {
        std::time::Duration::from_secs(self.0 as u64)
    }

    fn modified(&self, _: &Path) -> Option<i64> {
        Some(self.0)
    }

    fn utc_offset(&self, _: i64) -> i32 {
        3600
    }
}

#[test]
fn dates_follow_the_calendar() {
    let mut random = fastrand::Rng::with_seed(1);
    let around_leap_days = [951_778_799, 951_778_800, 4_107_538_799, 4_107_538_800];
    for seconds in (0..50).map(|_| random.i64(-1 << 33..1 << 35)).chain(around_leap_days) {
        let time = jiff::Timestamp::from_second(seconds + 3600).unwrap();
        let expected = time.strftime(r#""%b %e %Y" "%H:%M:%S" "%a %b %e %H:%M:%S %Y""#).to_string();
        assert_eq!(words(&run_on(Clock(seconds), "__DATE__ __TIME__ __TIMESTAMP__")), expected);
    }
}

#[test]
fn a_folder_that_starts_with_an_equals_sign_is_below_the_sysroot() {
    let mut host = MemoryHost::new();
    host.insert("/root/include/where.h", "below");
    host.insert("=/include/where.h", "literal");
    let mut options = crate::Options { host: Arc::new(host), ..Default::default() };
    options.preprocess.include_folders.push("=/include".into());
    assert_eq!(words(&run_with(Path::new("test.c"), "#include <where.h>", &options)), "literal");
    options.preprocess.sysroot = Some("/root".into());
    assert_eq!(words(&run_with(Path::new("test.c"), "#include <where.h>", &options)), "below");
}

#[cfg(unix)]
#[test]
fn names_that_are_not_utf8_stay_whole() {
    let mut host = MemoryHost::new();
    host.insert(path_from_bytes(b"h\xE9.h"), "const char *header = __FILE__;");
    let mut options = crate::Options { host: Arc::new(host), ..Default::default() };
    options.code.debug_info = DebugInfo::Full;
    options.code.compilation_folder = Some(path_from_bytes(b"/f\xE9"));
    let name = path_from_bytes(b"m\xE9.c");
    let source = b"#include \"h\xE9.h\"\nconst char *base = __BASE_FILE__;\n\
        #line 1 \"l\\351.c\"\nconst char *line = __builtin_FILE();";

    let mut module = Vec::new();
    crate::compile(&name, source, &options).unwrap().print(&mut module).unwrap();
    let module = String::from_utf8_lossy(&module);
    for expected in [
        r#"source_filename = "m\E9.c""#,
        r#"c"./h\E9.h\00""#,
        r#"c"m\E9.c\00""#,
        r#"c"l\E9.c\00""#,
        r#"filename: "./h\E9.h", directory: "/f\E9""#,
    ] {
        assert!(module.contains(expected), "{expected} in {module}");
    }

    let mut text = Vec::new();
    run_with(&name, source, &options).write_text(&mut text, true).unwrap();
    assert!(text.starts_with(b"# 1 \"m\xE9.c\"\n"));
}
