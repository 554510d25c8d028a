//! Takes our IR the rest of the way with other programs: `opt` and `llc` from LLVM, then the system's linker.
//!
//! The tools get the options that clang gives to LLVM, so that an object file is clang's too, byte for byte.

mod code_generator;
mod messages;
mod optimizer;
pub mod toolchain;

use std::io::Write;
use std::process::Stdio;

pub use optimizer::optimizes;

use self::messages::Messages;
use super::session::{Process, Session};
use super::system::failure::Result;
use super::system::llvm;
use crate::command_line::Product;
use crate::pipeline::Compilation;

/// The tools that turn IR into a product. They load while the front end still works.
pub struct BackEnd<'a> {
    stages: Vec<Process<'a>>,
}

impl<'a> BackEnd<'a> {
    pub fn start(session: &mut Session<'a>, product: Product) -> Result<BackEnd<'a>> {
        let invocation = session.invocation;
        let is_ir = matches!(product, Product::IrText | Product::Bitcode);
        let discards_names = is_ir && optimizes(invocation) && !invocation.options.code.value_names;
        let mut commands = Vec::new();
        if discards_names {
            // The optimizer can be told not to name its own values only when it reads bitcode.
            let mut assembler = llvm::find("opt")?.command();
            assembler.args(["-f", "-o", "-"]);
            commands.push(assembler);
        }
        if is_ir || optimizes(invocation) {
            commands.push(optimizer::command(session, product, discards_names)?);
        }
        if !is_ir {
            commands.push(code_generator::command(invocation, product)?);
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
