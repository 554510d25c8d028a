//! `minicc diff`: compiles files with minicc and with the reference clang, and reports where they differ.
//!
//! Both compilers run as processes, so that a crash or a hang on one file is a finding and not the end of the run.

mod compare;
mod execute;
mod jobs;
mod locate;
mod report;
mod tester;

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::ProgressBar;

pub use self::compare::{Comparison, Difference, unified_diff};
pub use self::execute::Execution;
use self::report::{Report, Summary};
pub use self::tester::{FileReport, Job, RunReport, Tester, Verdict, defines_main};
use super::session::allows_colour;
use super::system::failure::{Result, say};
use super::system::llvm::{self, REFERENCE_VERSION};
use super::system::{output, parallel};

/// The exit status when the comparison could not be made, as with `diff`.
const TROUBLE: u8 = 2;

#[derive(clap::Args)]
pub(super) struct Options {
    /// Also build and run each file that has a main, and compare output and exit status
    #[arg(long)]
    run: bool,
    /// How long each program may run
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    timeout: Duration,
    /// Name what differs, without the diffs
    #[arg(long)]
    brief: bool,
    /// Print the whole report as JSON
    #[arg(long)]
    json: bool,
    /// The reference compiler [default: $MINICC_CLANG, or clang-19]
    #[arg(long, value_name = "PROGRAM")]
    clang: Option<PathBuf>,
    /// How many files to work on at once [default: one per core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
}

/// Returns 0 if the compilers agree on every file, 1 if not, and 2 if nothing was compared.
pub(super) fn main(options: Options, words: Vec<OsString>) -> u8 {
    compare(options, words).unwrap_or_else(|failure| {
        failure.report();
        TROUBLE
    })
}

fn compare(options: Options, words: Vec<OsString>) -> Result<u8> {
    let minicc = std::env::current_exe().map_err(|error| format!("cannot find minicc itself: {error}"))?;
    let tester = Tester::new(minicc, options.clang, options.timeout)?;
    let copies = tester.temporaries.folder()?;
    let jobs = jobs::from_arguments(words, copies.path())?;
    if jobs.is_empty() {
        return Err("no C files to compare".into());
    }
    if !allows_colour() {
        console::set_colors_enabled(false);
    }
    let clang = tester.clang.display().to_string();
    let clang_version = llvm::major_version(&tester.clang);
    if clang_version != Some(REFERENCE_VERSION) {
        let version = clang_version.map_or("of an unknown version".to_owned(), |major| format!("version {major}"));
        say(format_args!("minicc: warning: '{clang}' is {version}, not {REFERENCE_VERSION}: expect differences"));
    }

    let progress = ProgressBar::new(jobs.len() as u64);
    let threads = options.jobs.map_or_else(parallel::core_count, NonZero::get);
    let reports = parallel::map(&jobs, threads, |job| tester.examine(job, options.run).inspect(|_| progress.inc(1)));
    progress.finish_and_clear();

    let files = reports.into_iter().collect::<Result<Vec<_>>>()?;
    let report = Report { clang, clang_version, summary: Summary::of(&files), files };
    output::print(|out| if options.json { report.write_json(out) } else { report.write_text(out, options.brief) })?;
    if report.files.iter().any(FileReport::differs) {
        return Ok(1);
    }
    if !report.files.iter().any(FileReport::compares_something) {
        return Err("nothing was compared: no file that clang accepts defines a function or a variable".into());
    }
    Ok(0)
}

fn parse_seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a positive number of seconds")
}
