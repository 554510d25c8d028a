//! Builds a program with what is under test: a command, LLVM passes, or minicc itself.

use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Judge;
use super::reference::unresolved_symbol;
use super::template::Template;
use crate::driver::diff::execute::{Execution, Launch, TOOL_TIME_LIMIT};
use crate::driver::diff::jobs::Job;
use crate::driver::system::failure::{Failure, Result};
use crate::driver::system::temporaries::Temporaries;
use crate::driver::system::{files, llvm};
use crate::version::ClangVersion;

/// What a compiler says when it dies but still exits in order: gcc, LLVM, Rust, Python, Java, OCaml, Go and Haskell.
const CRASH_MESSAGES: [&str; 9] = [
    "internal compiler error",
    "PLEASE submit a bug report",
    "panicked at ",
    "Traceback (most recent call last)",
    "Exception in thread ",
    "Fatal error: exception ",
    "\ngoroutine ",
    "CallStack (from HasCallStack)",
    "ERROR: AddressSanitizer",
];

/// The statuses of a shell script whose command died of one of the signals from `SIGILL` to `SIGSEGV`.
const CRASH_STATUSES: std::ops::RangeInclusive<u8> = 132..=139;

#[derive(Clone, Serialize, Deserialize)]
pub enum Subject {
    Minicc,
    Command(Template),
    Passes(Passes),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Passes {
    opt: PathBuf,
    plugins: Vec<PathBuf>,
    pipeline: String,
}

pub enum Build {
    /// The compiler reported success. `output` is where it should have written something.
    Accepted {
        output: PathBuf,
        messages: String,
    },
    Refused(Execution),
    Crashed(Execution),
    Hung(Execution),
}

impl Subject {
    pub fn name(&self) -> &str {
        match self {
            Subject::Minicc => "minicc",
            Subject::Command(template) => &template.name,
            Subject::Passes(passes) => &passes.pipeline,
        }
    }
}

impl Passes {
    /// Fails if `opt` cannot load the plugins, or does not know the passes.
    pub fn new(pipeline: &str, plugins: &[PathBuf], llvm: ClangVersion, temporaries: &Temporaries) -> Result<Passes> {
        let mut passes =
            Passes { opt: llvm::find_for("opt", llvm)?.path, plugins: Vec::new(), pipeline: pipeline.into() };
        for plugin in plugins {
            let found = plugin.metadata().and_then(|_| path::absolute(plugin));
            passes.plugins.push(found.map_err(|error| Failure::file("read", plugin, &error))?);
        }
        let mut opt = passes.command();
        let parsing = Execution::of_tool(
            opt.args(["-print-pipeline-passes", "-disable-verify", "-disable-output"]),
            temporaries,
        )?;
        let messages = parsing.stderr_text();
        let is_refused = !parsing.succeeded() && parsing.stdout.is_empty();
        if is_refused || messages.contains("Failed to load passes") {
            let cause = messages.lines().next().unwrap_or_default();
            let advice = "a plugin needs the LLVM that it was built for; choose that with --clang-version=N";
            let advice = if plugins.is_empty() { String::new() } else { format!("\n  {advice}") };
            return Err(format!("'{}' cannot run these passes: {cause}{advice}", passes.opt.display()).into());
        }
        Ok(passes)
    }

    fn command(&self) -> Command {
        let mut opt = Command::new(&self.opt);
        for plugin in &self.plugins {
            opt.arg("-load-pass-plugin").arg(plugin);
        }
        opt.arg(format!("-passes={}", self.pipeline));
        opt
    }
}

impl Judge<'_> {
    /// `folder` is empty, and takes what is built.
    pub(super) fn build_subject(&self, job: &Job, folder: &Path, time_limit: Duration) -> Result<Build> {
        let compilers = &self.setup.compilers;
        let output = folder.join("out");
        let compilation = match &self.setup.subject {
            Subject::Minicc => {
                let mut minicc = compilers.command(&compilers.minicc, job);
                Launch::tool(TOOL_TIME_LIMIT).run(minicc.args(["-w", "-lm", "-o"]).arg(&output), self.temporaries)?
            }
            Subject::Command(template) => self.run_command(template, job, &output, time_limit)?,
            Subject::Passes(passes) => {
                let module = folder.join("before.ll");
                let emission = self.emit_unoptimized(job, &module)?;
                if !emission.succeeded() {
                    return Ok(Build::Refused(emission));
                }
                // The result is verified as a step of its own, which tells a broken module from a crash.
                let mut opt = passes.command();
                opt.args(["-disable-verify", "-S"]).arg(module).arg("-o").arg(&output).current_dir(folder);
                Launch::tool(time_limit).run(&mut opt, self.temporaries)?
            }
        };
        Ok(match compilation.status {
            None => Build::Hung(compilation),
            Some(0) => Build::Accepted { output: written_file(&output), messages: messages_of(&compilation) },
            Some(_) if has_crashed(&compilation) => Build::Crashed(compilation),
            Some(_) => Build::Refused(compilation),
        })
    }

    /// Writes the IR that passes start from: that of the job's `-O` level, before any pass and without `optnone`.
    pub(super) fn emit_unoptimized(&self, job: &Job, module: &Path) -> Result<Execution> {
        let compilers = &self.setup.compilers;
        let mut minicc = compilers.command(&compilers.minicc, job);
        minicc.args(["-w", "-S", "-emit-llvm", "-Xclang", "-disable-O0-optnone", "-Xclang", "-disable-llvm-passes"]);
        self.tool(minicc.arg("-o").arg(module))
    }

    fn run_command(&self, template: &Template, job: &Job, output: &Path, time_limit: Duration) -> Result<Execution> {
        let launch = Launch::tool(time_limit);
        let mut compilation = launch.run(&mut template.command(job, output), self.temporaries)?;
        // The reference is linked with the math library, so a command that does not name it gets a second try.
        let lacks_symbol = unresolved_symbol(&compilation.stderr_text()).is_some();
        if !compilation.succeeded() && lacks_symbol && !template.has_word("-lm") {
            let with_math = launch.run(template.command(job, output).arg("-lm"), self.temporaries)?;
            if with_math.succeeded() {
                compilation = with_math;
            }
        }
        if compilation.succeeded() && !template.names_output() {
            files::write_scratch(output, std::mem::take(&mut compilation.stdout))?;
        }
        Ok(compilation)
    }
}

/// A command may give its output an extension, as in `-o {out}.s`.
fn written_file(output: &Path) -> PathBuf {
    let entries = output.parent().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let extended = entries.map(|entry| entry.path()).filter(|path| path.with_extension("") == output);
    extended.min().unwrap_or_else(|| output.to_owned())
}

fn has_crashed(compilation: &Execution) -> bool {
    let messages = compilation.stderr_text();
    compilation.signal.is_some()
        || compilation.status.is_some_and(|status| CRASH_STATUSES.contains(&status))
        || CRASH_MESSAGES.iter().any(|message| messages.contains(message))
}

/// Some compilers print their diagnostics on standard output.
pub fn messages_of(compilation: &Execution) -> String {
    compilation.stderr_text() + &compilation.stdout_text()
}
