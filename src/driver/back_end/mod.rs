//! Takes our IR the rest of the way with other programs: `opt` and `llc` from LLVM, then the system's linker.
//!
//! The tools get the options that clang gives to LLVM, so that an object file is clang's too, byte for byte.

pub mod assembler;
mod code_generator;
mod messages;
mod optimizer;
pub mod toolchain;

use std::env;
use std::io::Write;
use std::process::Stdio;

pub use optimizer::optimizes;

use self::messages::Messages;
use super::session::{Process, Session};
use super::system::failure::Result;
use super::system::llvm;
use crate::command_line::{Input, Language, Product};
use crate::pipeline::Compilation;

/// Has glibc give the tools huge pages and keep what they free at hand. Other C libraries ignore it.
const ALLOCATOR_SETTINGS: &str = "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=8388608:glibc.malloc.tcache_count=4000";
const ALLOCATOR_VARIABLE: &str = "GLIBC_TUNABLES";

/// The tools that turn IR into a product. They load while the front end still works.
pub struct BackEnd<'a> {
    stages: Vec<Process<'a>>,
}

impl<'a> BackEnd<'a> {
    pub fn start(session: &mut Session<'a>, input: &Input, product: Product) -> Result<BackEnd<'a>> {
        let invocation = session.invocation;
        let wants_ir = matches!(product, Product::IrText | Product::Bitcode) || invocation.leaves_code_to_linker();
        let mut commands = Vec::new();
        if wants_ir || optimizes(invocation) {
            commands.push(optimizer::command(session, product, wants_ir)?);
        }
        if !wants_ir {
            commands.push(code_generator::command(invocation, input, product)?);
        }
        for command in &mut commands {
            command.args(invocation.back_end.remarks.iter().map(|(option, passes)| format!("{option}={passes}")));
            command.args(&invocation.back_end.llvm_flags);
            if env::var_os(ALLOCATOR_VARIABLE).is_none() {
                command.env(ALLOCATOR_VARIABLE, ALLOCATOR_SETTINGS);
            }
        }
        if input.language != Language::Ir {
            for command in &mut commands {
                // As in clang, IR from the front end is not verified. Upgrading debug information would verify it.
                command.args(["-disable-verify", "-disable-auto-upgrade-debug-info"]);
                if !invocation.options.code.value_names {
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
        let stages =
            commands.iter_mut().map(|command| session.start(command, Stdio::piped())).collect::<Result<_>>()?;
        Ok(BackEnd { stages })
    }

    /// Passes IR, as text or bitcode, through the tools. `origin` is the compilation that made it, if minicc did.
    pub fn translate(self, session: &mut Session, mut ir: Vec<u8>, origin: Option<&Compilation>) -> Result<Vec<u8>> {
        for mut stage in self.stages {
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
