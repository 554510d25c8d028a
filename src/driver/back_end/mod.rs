//! Takes our IR the rest of the way with other programs: `opt` and `llc` from LLVM, then the system's linker.
//!
//! The tools get the options that clang gives to LLVM, so that an object file is clang's too, byte for byte.

pub mod assembler;
mod code_generator;
mod messages;
mod one_process;
mod optimizer;
pub mod toolchain;

use std::env;
use std::io::Write;
use std::process::{Command, Stdio};

use bstr::ByteSlice;

pub use optimizer::optimizes;

use self::messages::Messages;
use self::one_process::OneProcess;
use super::session::{Process, Session};
use super::system::failure::Result;
use super::system::llvm;
use crate::command_line::{Input, Language, Product};
use crate::ir::Module;
use crate::pipeline::Compilation;

/// The tools that turn IR into a product. They load while the front end still works.
pub struct BackEnd<'a> {
    commands: Vec<Command>,
    started: Started<'a>,
}

enum Started<'a> {
    /// One for each command.
    Stages(Vec<Process<'a>>),
    OneProcess(OneProcess<'a>),
}

/// The form in which `opt` hands the module to `llc`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Handover {
    Bitcode,
    Text,
}

impl Handover {
    /// To write bitcode, `opt` reads the file-scope assembly. But it cannot be told where to find the files that this includes.
    pub fn needed_for(compilation: &Compilation) -> Handover {
        let includes_file = |module: &Module| module.assembly.contains_str(".inc");
        if compilation.module.as_ref().is_some_and(includes_file) { Handover::Text } else { Handover::Bitcode }
    }
}

impl<'a> BackEnd<'a> {
    pub fn start(
        session: &mut Session<'a>,
        input: &Input,
        product: Product,
        handover: Handover,
    ) -> Result<BackEnd<'a>> {
        let mut commands = commands(session, input, product, handover)?;
        let started = match OneProcess::start(session, input, &commands) {
            Some(process) => Started::OneProcess(process),
            None => Started::Stages(start_stages(session, &mut commands)?),
        };
        Ok(BackEnd { commands, started })
    }

    /// Passes IR, as text or bitcode, through the tools. `origin` is the compilation that made it, if minicc did.
    pub fn translate(
        mut self,
        session: &mut Session<'a>,
        mut ir: Vec<u8>,
        origin: Option<&Compilation>,
    ) -> Result<Vec<u8>> {
        let stages = match self.started {
            Started::Stages(stages) => stages,
            Started::OneProcess(process) => match process.translate(session, &ir) {
                Some(object) => return Ok(object),
                None => start_stages(session, &mut self.commands)?,
            },
        };
        for mut stage in stages {
            let output = session.feed(&mut stage, &ir)?;
            let messages = Messages::read(session, &output.stderr, &ir, origin);
            let _ = session.log.write_all(messages.other_text.as_bytes());
            messages.report(session, origin)?;
            if !output.status.success() {
                return Err(stage.failure(&output));
            }
            ir = output.stdout;
        }
        Ok(ir)
    }
}

fn commands(session: &mut Session, input: &Input, product: Product, handover: Handover) -> Result<Vec<Command>> {
    let invocation = session.invocation;
    let wants_ir = matches!(product, Product::IrText | Product::Bitcode) || invocation.leaves_code_to_linker();
    let mut commands = Vec::new();
    if wants_ir || optimizes(invocation) {
        commands.push(optimizer::command(session, product, wants_ir)?);
    }
    if !wants_ir {
        if let Some(opt) = commands.first_mut().filter(|_| handover == Handover::Text) {
            opt.args(["-S", "-preserve-ll-uselistorder"]);
        }
        commands.push(code_generator::command(invocation, input, product)?);
    }
    for command in &mut commands {
        command.args(invocation.back_end.remarks.iter().map(|(option, passes)| format!("{option}={passes}")));
        command.args(&invocation.back_end.llvm_flags);
        tune_allocator(command);
    }
    if input.language != Language::Ir {
        for command in &mut commands {
            // As in clang, IR from the front end is not verified. Upgrading debug information would verify it.
            command.args(["-disable-verify", "-disable-auto-upgrade-debug-info"]);
            // Text cannot be read without its names.
            if !invocation.options.code.value_names && handover == Handover::Bitcode {
                command.arg("-discard-value-names");
            }
        }
    }
    // `llc` has no option for this.
    if let Some(format) = invocation.compression_format()
        && product == Product::Object
        && !wants_ir
    {
        let mut command = llvm::find_for("llvm-objcopy", invocation.options.target.clang)?.command();
        command.arg(format!("--compress-debug-sections={format}")).args(["-", "-"]);
        commands.push(command);
    }
    Ok(commands)
}

fn start_stages<'a>(session: &mut Session<'a>, commands: &mut [Command]) -> Result<Vec<Process<'a>>> {
    commands.iter_mut().map(|command| session.start(command, Stdio::piped())).collect()
}

/// Has glibc give a tool huge pages, and keep what it frees at hand. Other C libraries ignore this.
fn tune_allocator(command: &mut Command) {
    const VARIABLE: &str = "GLIBC_TUNABLES";
    if env::var_os(VARIABLE).is_none() {
        command.env(VARIABLE, "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=8388608:glibc.malloc.tcache_count=4000");
    }
}
