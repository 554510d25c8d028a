//! Shows how far a run has come: as a bar on a terminal, and elsewhere as a line now and then, for the log of a CI job.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::driver::system::failure::say;

const LOG_INTERVAL: Duration = Duration::from_secs(30);

/// Dropping it clears the bar.
pub struct Progress {
    bar: ProgressBar,
    failures: AtomicUsize,
    last_logged: Mutex<Instant>,
}

impl Progress {
    /// For this many files.
    pub fn bar(length: usize) -> Progress {
        Progress::new(ProgressBar::new(length as u64), "{bar:30} {msg}, {eta} left")
    }

    /// For work whose end is not known.
    pub fn spinner() -> Progress {
        Progress::new(ProgressBar::new_spinner(), "{spinner} {elapsed} {wide_msg}")
    }

    fn new(bar: ProgressBar, template: &str) -> Progress {
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
        Progress { bar, failures: AtomicUsize::new(0), last_logged: Mutex::new(Instant::now()) }
    }

    pub fn count_file(&self, has_failed: bool) {
        self.failures.fetch_add(usize::from(has_failed), Ordering::Relaxed);
        self.bar.inc(1);
        let failures = self.failures.load(Ordering::Relaxed);
        self.show(format!("{}/{} files, {failures} failed", self.bar.position(), self.bar.length().unwrap_or(0)));
    }

    pub fn show(&self, message: String) {
        if !self.bar.is_hidden() {
            self.bar.set_message(message);
            self.bar.tick();
        } else if let Ok(mut last_logged) = self.last_logged.lock()
            && last_logged.elapsed() >= LOG_INTERVAL
        {
            *last_logged = Instant::now();
            say(format_args!("minicc: {message}"));
        }
    }
}
