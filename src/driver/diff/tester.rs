//! Puts one file through minicc and clang, and says how their IR relates.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::compare::{Comparison, Labels, defined_name};
use super::compilers::{Compilers, SSA_FLAG};
use super::execute::{Execution, Launch};
use super::jobs::Job;
use super::judge::Trial;
use super::locate;
use crate::driver::system::failure::Result;
use crate::driver::system::temporaries::Temporaries;
use crate::driver::system::{files, llvm};

/// The two compilers.
pub struct Tester {
    pub minicc: PathBuf,
    pub clang: PathBuf,
    /// How long a compiled program may run.
    pub time_limit: Duration,
    compilers: Compilers,
    temporaries: Arc<Temporaries>,
}

#[derive(Debug, Serialize)]
pub struct FileReport {
    #[serde(rename = "verdict")]
    pub agreement: Agreement,
    #[serde(flatten)]
    pub comparison: Comparison,
    /// What the compiler that rejected the file said.
    pub errors: Option<String>,
    pub run: Option<RunReport>,
    #[serde(skip)]
    pub has_main: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Agreement {
    Identical,
    Different,
    MiniccRejects,
    ClangRejects,
    BothReject,
}

#[derive(Debug, Serialize)]
pub struct RunReport {
    pub same: bool,
    /// If a program could not be built, this is what the compiler did.
    pub minicc: Execution,
    pub clang: Execution,
    #[serde(flatten)]
    pub trial: Trial,
}

impl Tester {
    /// Without a `clang`, takes the one that the environment names, or the best one installed. minicc follows its release.
    pub fn new(minicc: PathBuf, clang: Option<PathBuf>, time_limit: Duration) -> Result<Tester> {
        Tester::with(Compilers::find(minicc, clang, None)?, time_limit, Arc::default())
    }

    pub(super) fn with(compilers: Compilers, time_limit: Duration, temporaries: Arc<Temporaries>) -> Result<Tester> {
        let clang = match compilers.clang.clone() {
            Some(clang) => clang,
            // The search says what to install.
            None => llvm::find_for("clang", compilers.version())?.path,
        };
        Ok(Tester { minicc: compilers.minicc.clone(), clang, time_limit, compilers, temporaries })
    }

    pub fn examine(&self, job: &Job) -> Result<FileReport> {
        let clang = self.emit(&self.clang, job, &[])?;
        let minicc = self.emit(&self.minicc, job, &[])?;
        let expected = clang.stdout_text();
        let actual = minicc.stdout_text();
        if clang.succeeded() && !expected.starts_with("; ModuleID") {
            return Err(format!("with these flags clang writes no IR for '{}'", job.file.display()).into());
        }
        let mut comparison = Comparison::new(&expected, &actual);
        let (agreement, errors) = match (clang.succeeded(), minicc.succeeded()) {
            (true, true) if comparison.differences.is_empty() => (Agreement::Identical, None),
            (true, true) => (Agreement::Different, None),
            (true, false) => (Agreement::MiniccRejects, Some(format!("{}[{minicc}]", minicc.stderr_text()))),
            (false, true) => (Agreement::ClangRejects, Some(clang.stderr_text())),
            (false, false) => (Agreement::BothReject, Some(clang.stderr_text())),
        };
        match agreement {
            Agreement::Identical => {}
            Agreement::Different => self.add_locations(job, &mut comparison)?,
            _ => comparison.differences.clear(),
        }
        Ok(FileReport { agreement, comparison, errors, run: None, has_main: defines_main(&expected) })
    }

    /// Has a compiler print the job's IR.
    pub fn emit(&self, compiler: &Path, job: &Job, extra_flags: &[&str]) -> Result<Execution> {
        let flags = [&["-w", "-S", "-emit-llvm", "-o", "-"], extra_flags].concat();
        if compiler != self.clang || !job.flags.iter().any(|flag| flag == SSA_FLAG) {
            return self.compile(compiler, job, flags);
        }
        let promotable = ["-fno-discard-value-names", "-Xclang", "-disable-O0-optnone"];
        let in_memory = self.compile(compiler, job, [&flags[..], &promotable].concat())?;
        if in_memory.succeeded() { self.promote(&in_memory.stdout_text()) } else { Ok(in_memory) }
    }

    pub fn compile(&self, compiler: &Path, job: &Job, extra_flags: Vec<impl AsRef<OsStr>>) -> Result<Execution> {
        Execution::of_tool(self.compilers.command(compiler, job).args(extra_flags), &self.temporaries)
    }

    /// Runs a command under the time limit.
    pub fn run(&self, command: &mut Command) -> Result<Execution> {
        Launch::tool(self.time_limit).run(command, &self.temporaries)
    }

    /// Runs `mem2reg` on a module. Its first line is kept, since `opt` would name the module after the temporary file.
    fn promote(&self, module: &str) -> Result<Execution> {
        let folder = self.temporaries.folder()?;
        let path = folder.path().join("module.ll");
        files::write_scratch(&path, module)?;
        let mut opt = llvm::find_for("opt", self.compilers.version())?.command();
        let promoted = Execution::of_tool(opt.args(["-passes=mem2reg", "-S"]).arg(path), &self.temporaries)?;
        let text = promoted.stdout_text();
        let lines = module.split_inclusive('\n').take(1).chain(text.split_inclusive('\n').skip(1));
        Ok(Execution { stdout: lines.collect::<String>().into(), ..promoted })
    }

    fn add_locations(&self, job: &Job, comparison: &mut Comparison) -> Result {
        if comparison.differences.iter().all(|difference| difference.function.is_none()) {
            return Ok(());
        }
        // Clang would cut from a file's path whatever it shares with that of the current folder.
        let module = self.emit(&self.clang, job, &["-gline-tables-only", "-fdebug-compilation-dir=."])?.stdout_text();
        let mut locations = locate::definitions(&module);
        for difference in &mut comparison.differences {
            difference.location = difference.function.as_deref().and_then(|name| locations.remove(name));
        }
        Ok(())
    }
}

impl FileReport {
    /// Compares two files of IR. A function that differs is located in the second.
    pub(super) fn of_modules(paths: [&Path; 2]) -> Result<FileReport> {
        let names = paths.map(|path| path.display().to_string());
        let labels: Labels = [&names[0], &names[1]];
        let expected = read_module(paths[0])?;
        let actual = read_module(paths[1])?;
        let mut comparison = Comparison::labelled(labels, without_name(&expected), without_name(&actual));
        let lines = locate::definition_lines(&actual);
        for difference in &mut comparison.differences {
            let line = difference.function.as_deref().and_then(|name| lines.get(name));
            difference.location = line.map(|line| format!("{}:{line}", names[1]));
        }
        let agreement = if comparison.differences.is_empty() { Agreement::Identical } else { Agreement::Different };
        Ok(FileReport { agreement, comparison, errors: None, run: None, has_main: false })
    }

    /// Two modules with nothing in them are equal, but that says nothing about the compilers.
    pub fn compares_something(&self) -> bool {
        self.errors.is_none() && self.comparison.has_symbols
    }

    /// Whether the two compilers disagree in any way.
    pub fn differs(&self) -> bool {
        !matches!(self.agreement, Agreement::Identical | Agreement::BothReject)
            || self.run.as_ref().is_some_and(|run| run.trial.verdict.is_failure())
    }
}

impl RunReport {
    /// There is nothing to report if clang's build does not link alone, or does not end.
    pub(super) fn of(mut trial: Trial) -> Option<RunReport> {
        let clang = trial.expected.take()?;
        let minicc = trial.actual.take().unwrap_or_default();
        Some(RunReport { same: trial.verdict.is_pass(), minicc, clang, trial })
    }
}

/// The text with plain line ends, however an editor saved it.
fn read_module(path: &Path) -> Result<String> {
    let text = String::from_utf8(files::read(path)?).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| format!("'{}' is not LLVM IR as UTF-8 text", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').trim_end().lines().flat_map(|line| [line, "\n"]).collect())
}

/// LLVM's tools open a module with a comment that names the file that they read it from.
fn without_name(module: &str) -> &str {
    match module.split_once('\n') {
        Some((first, rest)) if first.starts_with("; ModuleID") => rest,
        _ => module,
    }
}

pub fn defines_main(module: &str) -> bool {
    module.lines().any(|line| defined_name(line) == Some("main"))
}
