//! Files and the time come from the host that the options name, and from nowhere else.

use std::io;
use std::sync::Arc;

use minicc::source::{Host, MemoryHost};

use super::*;

fn run_on(host: impl Host + 'static, source: &str) -> Preprocessed {
    let mut options = minicc::Options { host: Arc::new(host), ..Default::default() };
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

    fn now(&self) -> i64 {
        self.0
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
