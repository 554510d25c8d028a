//! `minicc diff`: compares minicc with clang, or tests another compiler or an LLVM pass, and reports what differs.
//!
//! Compilers run as processes, so that a crash or a hang on one file is a finding and not the end of the run.
//!
//! | Part | Its job |
//! |---|---|
//! | `jobs`, `csmith` | the programs |
//! | `session` | the work on each, side by side |
//! | `tester`, `compare` | whether the IR is clang's |
//! | `judge` | whether a program behaves as it should, and whose fault it is if not |
//! | `reduce` | a smaller program with the same verdict |
//! | `report` | text, JSON and JUnit XML |

mod amalgamate;
mod compare;
mod compilers;
mod csmith;
mod execute;
mod findings;
mod jobs;
mod judge;
mod locate;
mod options;
mod progress;
mod reduce;
mod report;
mod session;
mod tester;

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

pub use self::compare::{Comparison, Difference, unified_diff};
use self::compilers::{Compilers, VERSION_FLAG};
pub use self::execute::Execution;
pub use self::jobs::Job;
pub(super) use self::options::Options;
pub(super) use self::reduce::{CANDIDATE_WORD, judge_candidate};
use self::report::{Entry, Examination, Report, Scope};
use self::session::{Session, Source};
pub use self::tester::{FileReport, Tester, defines_main};
use super::session::allows_colour;
use super::system::failure::{Failure, Result};
use super::system::temporaries::Temporaries;
use super::system::{files, output};
use super::{environment, response_files};
use crate::command_line::{self, Argument};
use crate::version::ClangVersion;

/// The exit status when the comparison could not be made, as with `diff`.
const TROUBLE: u8 = 2;

/// Returns 0 if the compilers agree on every file, 1 if not, and 2 if nothing was compared.
pub(super) fn main(options: &Options, words: Vec<OsString>) -> u8 {
    if !allows_colour() {
        console::set_colors_enabled(false);
    }
    compare(options, words).unwrap_or_else(|failure| {
        failure.report();
        TROUBLE
    })
}

fn compare(options: &Options, words: Vec<OsString>) -> Result<u8> {
    let arguments = command_line::split(response_files::expand(words)?)?;
    let temporaries = Arc::new(Temporaries::default());
    let inputs = jobs::inputs(&arguments);
    if let Some(junit) = &options.junit {
        check_junit_file(junit, &inputs)?;
    }
    match inputs[..] {
        [first, second] if inputs.iter().all(|path| jobs::has_extension(path, "ll")) => {
            compare_modules(options, &arguments, [first, second], &temporaries)
        }
        _ => compare_programs(options, &arguments, &temporaries),
    }
}

fn compare_modules(
    options: &Options,
    arguments: &[Argument],
    paths: [&Path; 2],
    temporaries: &Temporaries,
) -> Result<u8> {
    let Options { run, cc, passes, csmith, reduce, interpreter, .. } = options;
    if arguments.len() > 2 || *run || cc.is_some() || passes.is_some() || csmith.is_some() || *reduce || *interpreter {
        return Err("two .ll files are compared as text, so only --brief, --json and --junit apply".into());
    }
    let [reference, subject] = paths.map(|path| path.display().to_string());
    let entry = Entry::new(subject.clone(), Examination::Ir(FileReport::of_modules(paths)?));
    let scope = Scope { reference, subject, clang: None, clang_version: None, compares_ir: true };
    let report = Report::new(scope, vec![entry], 0);
    publish(&report, options, temporaries)?;
    exit_status(&report, "neither file defines a function or a variable")
}

fn compare_programs(options: &Options, arguments: &[Argument], temporaries: &Arc<Temporaries>) -> Result<u8> {
    let minicc = std::env::current_exe().map_err(|error| format!("cannot find minicc itself: {error}"))?;
    let flags = jobs::compiler_flags(arguments);
    let compilers = Compilers::find(minicc, options.clang.clone(), asked_version(&flags)?)?;
    let copies = temporaries.folder()?;
    let mut sources: Vec<Source> =
        jobs::from_arguments(arguments, copies.path())?.into_iter().map(Source::File).collect();
    sources.extend((u64::from(options.seed)..).take(options.csmith.unwrap_or(0) as usize).map(Source::Seed));
    if sources.is_empty() {
        return Err("no C files to compare".into());
    }

    // A signal stops the work, but ends this process only when what was found has been printed.
    temporaries.in_critical_section(|| {
        let session = Session::new(options, compilers, flags, temporaries)?;
        let (report, outcome) = session.run(&sources);
        if !report.files.is_empty() || temporaries.is_interrupted() {
            publish(&report, options, temporaries)?;
        }
        outcome?;
        match session.tester {
            Some(_) => exit_status(&report, "no file that clang accepts defines a function or a variable"),
            None => exit_status(&report, "every program was set aside"),
        }
    })
}

/// The release that a flag or the environment names.
fn asked_version(flags: &[OsString]) -> Result<Option<ClangVersion>> {
    let choices = flags.iter().filter(|flag| flag.as_encoded_bytes().starts_with(VERSION_FLAG.as_bytes()));
    Ok(environment::invocation(choices.cloned().collect())?.machine.clang)
}

/// Finds out before the run what would go wrong after it. `--junit *.c` would take the first program for the file.
fn check_junit_file(path: &Path, inputs: &[&Path]) -> Result {
    if ["c", "h", "i", "ll"].iter().any(|extension| jobs::has_extension(path, extension)) || path.is_dir() {
        return Err(format!("--junit takes the name of the XML file to write, not '{}'", path.display()).into());
    }
    let folder = output::folder_of(path);
    folder.metadata().map_err(|error| Failure::file("write", path, &error))?;
    files::check_is_not_input(path, inputs.iter().copied())
}

fn publish(report: &Report, options: &Options, temporaries: &Temporaries) -> Result {
    let written = options.junit.as_ref().map(|path| output::write(path, temporaries, |out| report.write_junit(out)));
    output::print(|out| if options.json { report.write_json(out) } else { report.write_text(out, options.brief) })?;
    written.unwrap_or(Ok(()))
}

fn exit_status(report: &Report, why_nothing: &str) -> Result<u8> {
    if report.files.iter().any(|entry| entry.examination.is_failure()) {
        return Ok(1);
    }
    if !report.files.iter().any(|entry| entry.examination.is_pass()) {
        return Err(format!("nothing was compared: {why_nothing}").into());
    }
    Ok(0)
}
