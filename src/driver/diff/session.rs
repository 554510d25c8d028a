//! One run of `minicc diff` on C programs: what is compared with what, and the work on each program.

use std::ffi::OsString;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tempfile::TempDir;

use super::compilers::Compilers;
use super::csmith::{self, Generator};
use super::jobs::{self, Job};
use super::judge::{Judge, Passes, Reference, Setup, Subject, Template};
use super::options::Options;
use super::progress::Progress;
use super::report::{Entry, Examination, Report, Scope};
use super::tester::{RunReport, Tester};
use super::{findings, reduce};
use crate::driver::system::failure::{Failure, Result, say};
use crate::driver::system::temporaries::Temporaries;
use crate::driver::system::{files, llvm, parallel};

/// Where a program comes from.
pub enum Source {
    File(Job),
    Seed(u64),
}

pub struct Session<'a> {
    pub options: &'a Options,
    pub temporaries: &'a Temporaries,
    pub judge: Judge<'a>,
    /// There is one when minicc's IR is compared with clang's. The judge then serves only `--run`.
    pub tester: Option<Tester>,
    generator: Option<Generator>,
    /// The command line's compiler flags.
    flags: Vec<OsString>,
}

impl<'a> Session<'a> {
    /// Finds every tool that will be needed, so that a long run does not fail at its end.
    pub fn new(
        options: &'a Options,
        compilers: Compilers,
        flags: Vec<OsString>,
        temporaries: &'a Arc<Temporaries>,
    ) -> Result<Session<'a>> {
        let generator = options.csmith.map(|_| Generator::find(options.csmith_flags.as_deref())).transpose()?;
        if options.reduce {
            reduce::find_cvise()?;
        }
        let subject = match (&options.cc, &options.passes) {
            (Some(command), _) => Subject::Command(Template::parse(command)?),
            (_, Some(pipeline)) => {
                Subject::Passes(Passes::new(pipeline, &options.pass_plugin, compilers.version(), temporaries)?)
            }
            _ => Subject::Minicc,
        };
        let reference = match subject {
            _ if options.interpreter => Reference::Interpreter,
            Subject::Passes(_) => Reference::UnchangedIr,
            Subject::Minicc if !options.run => Reference::Clang,
            _ if compilers.clang.is_some() => Reference::Clang,
            _ => {
                say("minicc: note: no clang was found, so the interpreter is the reference");
                Reference::Interpreter
            }
        };
        if options.passes.is_some() || options.cc.is_none() && (options.run || options.interpreter) {
            llvm::find_for("llc", compilers.version())?;
        }
        let limits = options.limits(reference == Reference::Interpreter);
        let mut tester = None;
        if matches!(subject, Subject::Minicc) && reference == Reference::Clang {
            tester = Some(Tester::with(compilers.clone(), limits.subject, Arc::clone(temporaries))?);
            warn_of_other_version(&compilers);
        }
        let blames_extensions = options.extensions;
        let setup = Setup { compilers, reference, subject, limits, blames_extensions, standard: None };
        let mut judge = Judge::new(setup, temporaries);
        judge.setup.standard = judge.claimed_standard(&flags)?;
        Ok(Session { options, temporaries, judge, tester, generator, flags })
    }

    /// Reports on the programs that were examined before the end, an interruption or the failure that it also gives.
    pub fn run(&self, sources: &[Source]) -> (Report, Result) {
        let progress = Progress::bar(sources.len());
        let has_stopped = AtomicBool::new(false);
        let results = parallel::map(sources, self.threads(), |source| {
            if has_stopped.load(Ordering::Relaxed) {
                return None;
            }
            let result = self.examine_source(source);
            match &result {
                Ok(entry) => progress.count_file(entry.examination.is_failure()),
                Err(_) => has_stopped.store(true, Ordering::Relaxed),
            }
            Some(result)
        });
        drop(progress);

        let mut examined = Vec::new();
        let mut outcome = Ok(());
        for (source, result) in sources.iter().zip(results) {
            match result {
                Some(Ok(entry)) => examined.push((source, entry)),
                Some(Err(failure)) => outcome = outcome.and(Err(failure)),
                None => {}
            }
        }
        if self.options.reduce && outcome.is_ok() {
            outcome = self.reduce_each_kind(&mut examined);
        }
        let entries: Vec<Entry> = examined.into_iter().map(|(_, entry)| entry).collect();
        let unexamined = sources.len() - entries.len();
        (Report::new(self.scope(), entries, unexamined), outcome)
    }

    pub fn threads(&self) -> usize {
        self.options.jobs.map_or_else(parallel::core_count, NonZero::get)
    }

    fn scope(&self) -> Scope {
        let Setup { compilers, reference, subject, .. } = &self.judge.setup;
        Scope {
            reference: reference.name().into(),
            subject: subject.name().into(),
            clang: compilers.clang.as_ref().map(|clang| clang.display().to_string()),
            clang_version: compilers.clang_major,
            compares_ir: self.tester.is_some(),
        }
    }

    fn examine_source(&self, source: &Source) -> Result<Entry> {
        let (job, folder) = self.job_of(source)?;
        let mut entry = Entry::new(job.path().display().to_string(), self.examine(&job)?);
        entry.size = job.path().metadata().map_or(0, |metadata| metadata.len());
        if let (&Source::Seed(seed), Some(folder)) = (source, folder) {
            entry.seed = Some(seed);
            entry.file = csmith::file_name(seed);
            if entry.examination.is_failure() {
                let kept = findings::keep(&self.options.save, &entry.file, &files::read(&job.file)?, self.temporaries)?;
                entry.file = kept.display().to_string();
            }
            entry.examination.rename(&folder.path().join(csmith::file_name(seed)), &entry.file);
        }
        Ok(entry)
    }

    /// A generated program lasts as long as the folder.
    pub fn job_of(&self, source: &Source) -> Result<(Job, Option<TempDir>)> {
        match (source, &self.generator) {
            (Source::File(job), _) => Ok((job.clone(), None)),
            (&Source::Seed(seed), Some(generator)) => {
                let folder = self.temporaries.folder()?;
                let file = generator.generate(seed, folder.path(), self.temporaries)?;
                Ok((Job { flags: self.flags.clone(), ..jobs::job(file) }, Some(folder)))
            }
            (Source::Seed(_), None) => Err(Failure::from("a seed needs --csmith")),
        }
    }

    pub fn examine(&self, job: &Job) -> Result<Examination> {
        let Some(tester) = &self.tester else {
            let mut trial = self.judge.examine(job)?;
            if trial.verdict.is_pass() {
                trial.expected = None;
                trial.actual = None;
            }
            return Ok(Examination::Behaviour(trial));
        };
        let mut report = tester.examine(job)?;
        if self.options.run && report.errors.is_none() && report.has_main {
            report.run = RunReport::of(self.judge.examine(job)?);
        }
        Ok(Examination::Ir(report))
    }
}

fn warn_of_other_version(compilers: &Compilers) {
    let followed = compilers.version();
    if compilers.clang_major != Some(followed.major()) {
        let clang = compilers.front_end().display();
        let version = compilers.clang_major.map_or("of an unknown version".into(), |major| format!("version {major}"));
        say(format_args!("minicc: warning: '{clang}' is {version}, not {followed}: expect differences"));
    }
}
