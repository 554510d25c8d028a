//! Puts one file through both compilers and says how the results relate.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde::Serialize;

use super::compare::{Comparison, defined_name};
use super::execute::Execution;
use super::locate;
use crate::driver::system::failure::Result;
use crate::driver::system::temporaries::Temporaries;
use crate::driver::system::{llvm, output};

/// Names the reference compiler.
pub const CLANG_VARIABLE: &str = "MINICC_CLANG";

/// minicc's own flag. Its reference is clang's IR after LLVM's `mem2reg` pass.
const SSA_FLAG: &str = "--ssa";

const COMPILE_TIME_LIMIT: Duration = Duration::from_secs(600);

/// One file, and how to compile it.
#[derive(Clone, Debug)]
pub struct Job {
    pub directory: PathBuf,
    pub file: PathBuf,
    pub flags: Vec<OsString>,
}

/// The two compilers.
pub struct Tester {
    pub minicc: PathBuf,
    pub clang: PathBuf,
    /// How long a compiled program may run.
    pub time_limit: Duration,
    pub(super) temporaries: Temporaries,
}

#[derive(Debug, Serialize)]
pub struct FileReport {
    pub file: String,
    pub verdict: Verdict,
    #[serde(flatten)]
    pub comparison: Comparison,
    /// What the compiler that rejected the file said.
    pub errors: Option<String>,
    pub run: Option<RunReport>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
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
}

impl Tester {
    /// Without a `clang`, takes the one that the environment names, or the best one installed.
    pub fn new(minicc: PathBuf, clang: Option<PathBuf>, time_limit: Duration) -> Result<Tester> {
        let clang = match clang.or_else(|| std::env::var_os(CLANG_VARIABLE).map(PathBuf::from)) {
            Some(name) => which::which(&name).map_err(|_| format!("cannot find the clang '{}'", name.display()))?,
            None => match llvm::find("clang") {
                Ok(clang) => clang.path,
                Err(failure) => which::which("clang").map_err(|_| failure)?,
            },
        };
        Ok(Tester { minicc, clang, time_limit, temporaries: Temporaries::default() })
    }

    /// Compares the IR, and with `run` also the behaviour of a file that defines `main`.
    pub fn examine(&self, job: &Job, run: bool) -> Result<FileReport> {
        let clang = self.emit(&self.clang, job, &[])?;
        let minicc = self.emit(&self.minicc, job, &[])?;
        let expected = clang.stdout_text();
        let actual = minicc.stdout_text();
        if clang.succeeded() && !expected.starts_with("; ModuleID") {
            return Err(format!("with these flags clang writes no IR for '{}'", job.file.display()).into());
        }
        let mut comparison = Comparison::new(&expected, &actual);
        let (verdict, errors) = match (clang.succeeded(), minicc.succeeded()) {
            (true, true) if comparison.differences.is_empty() => (Verdict::Identical, None),
            (true, true) => (Verdict::Different, None),
            (true, false) => (Verdict::MiniccRejects, Some(format!("{}[{minicc}]", minicc.stderr_text()))),
            (false, true) => (Verdict::ClangRejects, Some(clang.stderr_text())),
            (false, false) => (Verdict::BothReject, Some(clang.stderr_text())),
        };
        match verdict {
            Verdict::Identical => {}
            Verdict::Different => self.add_locations(job, &mut comparison)?,
            _ => comparison.differences.clear(),
        }
        let run = if run && errors.is_none() && defines_main(&expected) { self.run_both(job)? } else { None };
        let file = job.directory.join(&job.file);
        let file = file.strip_prefix(".").unwrap_or(&file).display().to_string();
        Ok(FileReport { file, verdict, comparison, errors, run })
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
        let flags = job.flags.iter().filter(|&flag| compiler != self.clang || flag != SSA_FLAG);
        let mut command = Command::new(compiler);
        command.current_dir(&job.directory).arg(&job.file).args(flags).args(extra_flags);
        Execution::of(&mut command, COMPILE_TIME_LIMIT, &self.temporaries)
    }

    /// Builds the job and runs it in an empty folder. The error inside is a build that failed.
    pub fn build_and_run(&self, compiler: &Path, job: &Job) -> Result<std::result::Result<Execution, Execution>> {
        let folder = self.temporaries.folder()?;
        let program = folder.path().join("program.exe");
        let flags = vec![OsStr::new("-w"), "-lm".as_ref(), "-o".as_ref(), program.as_os_str()];
        let build = self.compile(compiler, job, flags)?;
        if !build.succeeded() {
            return Ok(Err(build));
        }
        self.run(Command::new(program).current_dir(folder.path())).map(Ok)
    }

    /// Runs a program under the time limit.
    pub fn run(&self, command: &mut Command) -> Result<Execution> {
        Execution::of(command, self.time_limit, &self.temporaries)
    }

    /// Runs `mem2reg` on a module. Its first line is kept, since `opt` would name the module after the temporary file.
    fn promote(&self, module: &str) -> Result<Execution> {
        let folder = self.temporaries.folder()?;
        let path = folder.path().join("module.ll");
        output::write(&path, &self.temporaries, |out| out.write_all(module.as_bytes()))?;
        let mut opt = llvm::find("opt")?.command();
        let promoted =
            Execution::of(opt.args(["-passes=mem2reg", "-S"]).arg(path), COMPILE_TIME_LIMIT, &self.temporaries)?;
        let text = promoted.stdout_text();
        let lines = module.split_inclusive('\n').take(1).chain(text.split_inclusive('\n').skip(1));
        Ok(Execution { stdout: lines.collect::<String>().into(), ..promoted })
    }

    /// There is nothing to compare with if clang's build does not link alone, or does not end.
    fn run_both(&self, job: &Job) -> Result<Option<RunReport>> {
        let Ok(clang @ Execution { status: Some(_), .. }) = self.build_and_run(&self.clang, job)? else {
            return Ok(None);
        };
        Ok(Some(match self.build_and_run(&self.minicc, job)? {
            Ok(minicc) => RunReport { same: minicc.behaves_like(&clang), minicc, clang },
            Err(minicc) => RunReport { same: false, minicc, clang },
        }))
    }

    fn add_locations(&self, job: &Job, comparison: &mut Comparison) -> Result {
        if comparison.differences.iter().all(|difference| difference.function.is_none()) {
            return Ok(());
        }
        let module = self.emit(&self.clang, job, &["-gline-tables-only"])?.stdout_text();
        let mut locations = locate::definitions(&module);
        for difference in &mut comparison.differences {
            difference.location = difference.function.as_deref().and_then(|name| locations.remove(name));
        }
        Ok(())
    }
}

impl FileReport {
    /// Two modules with nothing in them are equal, but that says nothing about the compilers.
    pub fn compares_something(&self) -> bool {
        self.errors.is_none() && self.comparison.has_symbols
    }

    /// Whether the two compilers disagree in any way.
    pub fn differs(&self) -> bool {
        !matches!(self.verdict, Verdict::Identical | Verdict::BothReject)
            || self.run.as_ref().is_some_and(|run| !run.same)
    }
}

pub fn defines_main(module: &str) -> bool {
    module.lines().any(|line| defined_name(line) == Some("main"))
}
