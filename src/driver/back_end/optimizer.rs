//! The command line of `opt`, for the passes that clang would run.

use std::process::Command;

use super::code_generator::target_flags;
use crate::command_line::{Invocation, Product};
use crate::driver::session::Session;
use crate::driver::system::failure::Result;
use crate::driver::system::llvm::{self, Tool};
use crate::options::{DebugInfo, Optimization};
use crate::target::ObjectFormat;

/// From this version on, only the attributes `optsize` and `minsize` ask for small code.
const FIRST_WITHOUT_SIZE_PIPELINES: u32 = 23;

/// Whether LLVM's optimizer is to run.
pub fn optimizes(invocation: &Invocation) -> bool {
    invocation.options.code.optimization.is_on() && invocation.options.code.llvm_passes
}

pub(super) fn command(session: &mut Session, product: Product) -> Result<Command> {
    let invocation = session.invocation;
    let opt = llvm::find("opt")?;
    let mut command = opt.command();
    if optimizes(invocation) {
        let level = invocation.options.code.optimization;
        let options = &invocation.back_end;
        let vectorizes_loops = options.vectorize_loops.unwrap_or(!matches!(level, Optimization::O1 | Optimization::Oz));
        let vectorizes_statements = options.vectorize_statements.unwrap_or(level != Optimization::O1);
        let mut passes = default_pipeline(level, opt.version).to_owned();
        if level == Optimization::O1 && (vectorizes_loops || vectorizes_statements) {
            passes = with_vectorizers(session, &opt, &passes)?;
        }
        if tracks_assignments(invocation) {
            passes.insert_str(0, "function(declare-to-assign),");
        }
        command.arg(format!("-passes={passes}")).args(target_flags(invocation));
        command.arg(format!("-vectorize-loops={vectorizes_loops}"));
        command.arg(format!("-vectorize-slp={vectorizes_statements}"));
        if !invocation.options.code.unrolls_loops {
            command.args(["-disable-loop-unrolling", "-interleave-loops=false"]);
        }
    }
    if product == Product::IrText {
        command.arg("-S");
    }
    command.args(["-f", "-o", "-"]);
    Ok(command)
}

/// Assignment tracking tells a debugger where an optimized variable is. clang leaves it out for LLDB, Apple's debugger.
fn tracks_assignments(invocation: &Invocation) -> bool {
    invocation.options.code.debug_info != DebugInfo::None
        && invocation.options.target.object_format != ObjectFormat::MachO
}

fn default_pipeline(level: Optimization, version: u32) -> &'static str {
    match level {
        Optimization::O0 | Optimization::O1 => "default<O1>",
        // The pipeline of `Oz` lacks the vectorizers, and all else that it changes follows from `minsize` too.
        Optimization::Os | Optimization::Oz if version < FIRST_WITHOUT_SIZE_PIPELINES => "default<Os>",
        Optimization::O2 | Optimization::Os | Optimization::Oz => "default<O2>",
        Optimization::O3 => "default<O3>",
    }
}

/// `opt` has flags that turn a vectorizer off, but none that adds one to a pipeline. So it spells the pipeline out.
fn with_vectorizers(session: &mut Session, opt: &Tool, pipeline: &str) -> Result<String> {
    let mut question = opt.command();
    question.arg(format!("-passes={pipeline}")).args(target_flags(session.invocation));
    question.arg(format!("-mtriple={}", session.invocation.options.target.triple));
    let answer = session.run(question.args(["-print-pipeline-passes", "-disable-output"]))?;
    let passes = String::from_utf8_lossy(&answer).trim().replace(";vectorize-forced-only", ";no-vectorize-forced-only");
    let (before, after) = passes.split_at(passes.rfind("vector-combine").unwrap_or(0));
    Ok(format!("{before}slp-vectorizer,{after}"))
}
