//! What is asked of minicc for one test file.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use libtest_mimic::Failed;
use minicc::driver::diff::{Comparison, Execution, Job, Tester, defines_main, unified_diff};
use minicc::driver::llvm;
use tempfile::NamedTempFile;
use walkdir::WalkDir;

use crate::case::{Case, Message};

type Outcome<T = ()> = Result<T, Failed>;

pub fn all(case: &Case, tester: &Tester) -> Outcome {
    let checks = Checks { case, tester };
    if !case.errors.is_empty() || case.checks_warnings {
        checks.diagnostics()?;
    }
    match case.errors.is_empty() {
        true if case.has_flag("-E") => checks.preprocessed_text(),
        true => checks.module(),
        false => Ok(()),
    }
}

pub fn no_stored_module_is_orphaned() -> Outcome {
    for entry in WalkDir::new("expected-ll") {
        let path = entry?.into_path();
        let program = Path::new("c-tests").join(path.strip_prefix("expected-ll")?).with_extension("c");
        let is_module = path.extension().is_some_and(|extension| extension == "ll");
        require(!is_module || program.exists(), || format!("{} has no program", path.display()))?;
    }
    Ok(())
}

struct Checks<'a> {
    case: &'a Case,
    tester: &'a Tester,
}

impl Checks<'_> {
    fn diagnostics(&self) -> Outcome {
        let Case { errors, warnings, checks_warnings, .. } = self.case;
        let minicc = self.diagnose(&self.tester.minicc)?;
        let printed = || format!("minicc printed:\n{}", minicc.transcript() + &minicc.stderr_text());
        require(minicc.status == Some(u8::from(!errors.is_empty())), printed)?;
        let reported = messages(&minicc, "error");
        let errors_match = marks_match(errors, &reported) && counts_by_line(errors) == counts_by_line(&reported);
        require(errors_match, || format!("expected {errors:#?}\n{}", printed()))?;
        let warnings_match = !checks_warnings || marks_match(warnings, &messages(&minicc, "warning"));
        require(warnings_match, || format!("expected {warnings:#?}\n{}", printed()))?;
        if !self.case.matches_clang {
            return Ok(());
        }
        let clang = self.diagnose(&self.tester.clang)?;
        let mut expected_counts = counts_by_line(errors);
        for Message { line, text } in &self.case.clang_error_counts {
            expected_counts.insert(*line, text.parse()?);
        }
        expected_counts.retain(|_, count| *count > 0);
        let clang_warnings = messages(&clang, "warning");
        let agrees = counts_by_line(&messages(&clang, "error")) == expected_counts
            && clang.succeeded() == errors.is_empty()
            && warnings.iter().all(|mark| clang_warnings.iter().any(|warning| warning.line == mark.line));
        require(agrees, || format!("clang disagrees with the marks:\n{}", clang.stderr_text()))
    }

    fn diagnose(&self, compiler: &Path) -> Outcome<Execution> {
        let flags = vec!["-fno-caret-diagnostics", "-ferror-limit=0", "-S", "-emit-llvm", "-o", "/dev/null"];
        Ok(self.tester.compile(compiler, &self.case.job(), flags)?)
    }

    fn preprocessed_text(&self) -> Outcome {
        let words = |compiler| -> Outcome<String> {
            let text = output_of(self.tester.compile(compiler, &self.case.job(), vec!["-P", "-w"])?)?;
            Ok(text.split_whitespace().flat_map(|word| [word, "\n"]).collect())
        };
        let clang = words(&self.tester.clang)?;
        let minicc = words(&self.tester.minicc)?;
        require(clang == minicc, || unified_diff(&clang, &minicc))
    }

    fn module(&self) -> Outcome {
        let Case { matches_clang, .. } = self.case;
        let job = &self.case.job();
        let module = self.emit(&self.tester.minicc, job)?;
        self.excerpts(&module)?;
        let ssa_job = with_flag(job, "--ssa");
        let ssa_module = self.emit(&self.tester.minicc, &ssa_job)?;
        if *matches_clang {
            let named_job = with_flag(job, "-fno-discard-value-names");
            let reference = |job| self.emit(&self.tester.clang, job);
            identical("clang's IR", &reference(job)?, &module)?;
            identical("clang's IR with names", &reference(&named_job)?, &self.emit(&self.tester.minicc, &named_job)?)?;
            identical("clang's IR after mem2reg", &reference(&ssa_job)?, &ssa_module)?;
            self.stored_module(&module)?;
        } else {
            let asserts = self.case.checks_warnings || !self.case.ir_excerpts.is_empty();
            require(asserts || self.case.expected_stdout().is_some(), || "this test asserts nothing".into())?;
        }
        let files = [self.verified(&module, job)?, self.verified(&ssa_module, &ssa_job)?];
        if self.case.may_run && defines_main(&module) { self.behaviour(&files) } else { Ok(()) }
    }

    fn emit(&self, compiler: &Path, job: &Job) -> Outcome<String> {
        output_of(self.tester.emit(compiler, job, &[])?)
    }

    /// The module must pass LLVM's verifier, and minicc's bitcode must hold the same.
    fn verified(&self, module: &str, job: &Job) -> Outcome<NamedTempFile> {
        let text = NamedTempFile::with_suffix(".ll")?;
        let bitcode = NamedTempFile::with_suffix(".bc")?;
        fs::write(&text, module)?;
        let flags = vec!["-w".as_ref(), "-c".as_ref(), "-emit-llvm".as_ref(), "-o".as_ref(), bitcode.path()];
        output_of(self.tester.compile(&self.tester.minicc, job, flags)?)?;
        let [from_text, from_bitcode] = [&text, &bitcode].map(|file| -> Outcome<String> {
            let printed = output_of(self.tester.run(llvm::find("opt")?.command().arg("-S").arg(file.path()))?)?;
            // The first line names the file.
            Ok(printed.split_inclusive('\n').skip(1).collect())
        });
        identical("the text, as bitcode", &from_text?, &from_bitcode?)?;
        Ok(text)
    }

    fn excerpts(&self, module: &str) -> Outcome {
        let mut rest = module;
        for excerpt in &self.case.ir_excerpts {
            rest = rest.split_once(excerpt).ok_or_else(|| format!("`{excerpt}` is missing from:\n{rest}"))?.1;
        }
        Ok(())
    }

    fn stored_module(&self, module: &str) -> Outcome {
        if self.case.has_includes && !self.has_stored_modules_libc()? {
            return Ok(());
        }
        let path = self.case.stored_module_path();
        let advice = format!("{} (see scripts/update-expected)", path.display());
        identical(&advice, &fs::read_to_string(&path).map_err(|error| format!("{advice}: {error}"))?, module)
    }

    fn has_stored_modules_libc(&self) -> Outcome<bool> {
        let version = self.tester.run(Command::new("getconf").arg("GNU_LIBC_VERSION"))?;
        Ok(version.stdout == fs::read("expected-ll/libc-version")?)
    }

    fn behaviour(&self, modules: &[NamedTempFile]) -> Outcome {
        let Case { matches_clang, .. } = self.case;
        let job = &self.case.job();
        let mut expected = match matches_clang {
            true => self.run_clangs_build(job)?,
            false => Execution { status: Some(0), ..Execution::default() },
        };
        if let Some(stdout) = self.case.expected_stdout() {
            require(!matches_clang || expected.stdout == stdout, || "clang's build prints something else".into())?;
            expected.stdout = stdout;
        }
        for module in modules {
            let folder = tempfile::tempdir()?;
            let mut lli = llvm::find("lli")?.command();
            let actual = self.tester.run(lli.arg("-O0").arg(module.path()).current_dir(&folder))?;
            let mismatch = || unified_diff(&expected.transcript(), &actual.transcript()) + &actual.stderr_text();
            require(actual.behaves_like(&expected), mismatch)?;
        }
        self.interpreted(&expected)
    }

    fn run_clangs_build(&self, job: &Job) -> Outcome<Execution> {
        let folder = tempfile::tempdir()?;
        let program = folder.path().join("program");
        let flags = vec!["-w".as_ref(), "-lm".as_ref(), "-o".as_ref(), program.as_path()];
        output_of(self.tester.compile(&self.tester.clang, job, flags)?)?;
        Ok(self.tester.run(Command::new(program).current_dir(&folder))?)
    }

    /// The interpreter must agree too, unless the program needs the processor itself or the system's own headers, or
    /// runs too long for a debug build.
    fn interpreted(&self, expected: &Execution) -> Outcome {
        let mut minicc = Command::new(&self.tester.minicc);
        minicc.args(["run", "--check", "--max-steps=1000000", "-w"]).args(self.case.job().flags).arg(&self.case.path);
        let actual = self.tester.run(&mut minicc)?;
        let errors = actual.stderr_text();
        let refusals = ["cannot run inline assembly", "cannot run `asm goto`", "cannot run `llvm.", "' file not found"];
        if refusals.iter().any(|refusal| errors.contains(refusal)) || errors.contains("limit of 1000000 steps") {
            return Ok(());
        }
        let difference = || unified_diff(&expected.transcript(), &actual.transcript()) + &errors;
        match &self.case.differs_under_check {
            None => require(actual.behaves_like(expected), || format!("under --check:\n{}", difference())),
            Some(why) => require(!actual.behaves_like(expected), || format!("remove `differs under --check: {why}`")),
        }
    }
}

fn with_flag(job: &Job, flag: &str) -> Job {
    Job { flags: job.flags.iter().cloned().chain([flag.into()]).collect(), ..job.clone() }
}

fn identical(reference: &str, expected: &str, actual: &str) -> Outcome {
    match Comparison::new(expected, actual).differences.first() {
        None => Ok(()),
        Some(difference) => Err(format!("differs from {reference}:\n{}", difference.diff).into()),
    }
}

/// The diagnostics of one severity among lines of the form `file:line:column: severity: text`.
fn messages(compilation: &Execution, severity: &str) -> Vec<Message> {
    let label = format!(" {severity}: ");
    let parse = |line: &str| {
        let (place, text) = line.split_once(&label).filter(|(place, _)| !place.contains(" note:"))?;
        let line = place.split(':').nth(1).and_then(|number| number.parse().ok()).unwrap_or(0);
        Some(Message { line, text: text.to_owned() })
    };
    compilation.stderr_text().lines().filter_map(parse).collect()
}

/// Every mark is met, and nothing is reported on a line without one.
fn marks_match(marks: &[Message], reported: &[Message]) -> bool {
    let is_met = |mark: &Message| reported.iter().any(|got| got.line == mark.line && got.text.contains(&mark.text));
    marks.iter().all(is_met) && reported.iter().all(|got| marks.iter().any(|mark| mark.line == got.line))
}

fn counts_by_line(messages: &[Message]) -> BTreeMap<usize, usize> {
    let mut counts = BTreeMap::new();
    for message in messages {
        *counts.entry(message.line).or_default() += 1;
    }
    counts
}

fn output_of(execution: Execution) -> Outcome<String> {
    require(execution.succeeded(), || format!("{execution}\n{}", execution.stderr_text()))?;
    Ok(execution.stdout_text())
}

fn require(condition: bool, complaint: impl FnOnce() -> String) -> Outcome {
    if condition { Ok(()) } else { Err(complaint().into()) }
}
