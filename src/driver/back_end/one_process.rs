//! Does the work of `opt` and `llc` in `llvm-lto2`, which makes the same object but loads LLVM only once.
//!
//! It has only some of their options, and words its messages in another way. So it serves for the usual flags, and its
//! object is taken only if it had nothing to say.

use std::ffi::OsStr;
use std::fs;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::command_line::{Input, Language};
use crate::driver::session::{Process, Session};
use crate::driver::system::llvm;
use crate::pipeline::Options;
use crate::target::ObjectFormat;

/// How the options start that mean the same to it.
const SHARED_OPTIONS: &str = "
    -mcpu= -mattr= -target-abi= -relocation-model= -fp-contract= -filetype=obj -vectorize-loops= -vectorize-slp=
    -emit-call-site-info -function-sections -data-sections -addrsig -disable-auto-upgrade-debug-info";

const OUTPUT_NAME: &str = "object";
/// It adds the number of its task.
const OBJECT_NAME: &str = "object.1";

pub(super) struct OneProcess<'a> {
    process: Process<'a>,
    folder: TempDir,
}

impl<'a> OneProcess<'a> {
    /// Starts it in place of `commands`, if it can stand in for them.
    pub fn start(session: &mut Session<'a>, input: &Input, commands: &[Command]) -> Option<OneProcess<'a>> {
        let Options { target, code, .. } = &session.invocation.options;
        // It needs bitcode of our own, discards names, and has other defaults than `llc` for some formats.
        if input.language == Language::Ir || code.value_names || target.object_format != ObjectFormat::Elf {
            return None;
        }
        let [opt, llc] = commands else { return None };
        let options = translate_options(opt.get_args().chain(llc.get_args()))?;
        let tool = llvm::find_of_release("llvm-lto2", target.clang)?;
        let folder = session.temporaries.folder().ok()?;
        let mut command = tool.command();
        // The last of these has it use our table of symbols, and not make its own.
        command.args(["run", "/dev/stdin", "-thinlto-threads=1", "-disable-bitcode-version-upgrade"]);
        command.args(options).arg("-o").arg(folder.path().join(OUTPUT_NAME));
        super::tune_allocator(&mut command);
        let process = session.start(&mut command, Stdio::piped()).ok()?;
        Some(OneProcess { process, folder })
    }

    /// The object file, unless there was a message.
    pub fn translate(mut self, session: &mut Session, bitcode: &[u8]) -> Option<Vec<u8>> {
        let output = session.feed(&mut self.process, bitcode).ok()?;
        if !output.status.success() || !output.stderr.is_empty() {
            return None;
        }
        fs::read(self.folder.path().join(OBJECT_NAME)).ok()
    }
}

fn translate_options<'o>(mut options: impl Iterator<Item = &'o OsStr>) -> Option<Vec<String>> {
    let mut translated = Vec::new();
    while let Some(option) = options.next() {
        let option = option.to_str()?;
        if let Some(passes) = option.strip_prefix("-passes=") {
            translated.push(format!("-opt-pipeline={passes}"));
        } else if let Some(level) = option.strip_prefix("-O") {
            translated.extend([option.to_owned(), format!("-cg-opt-level={level}")]);
        } else if SHARED_OPTIONS.split_whitespace().any(|start| option.starts_with(start)) {
            translated.push(option.to_owned());
        } else if matches!(option, "-o" | "-I") {
            // Without its folders, assembly that includes a file gets a message.
            options.next();
        } else if !matches!(option, "-f" | "-disable-verify" | "-discard-value-names") {
            return None;
        }
    }
    Some(translated)
}
