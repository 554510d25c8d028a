//! The command line of `opt`, for the passes that clang would run.

mod log;

use std::process::Command;

use super::code_generator::target_flags;
use crate::command_line::{Invocation, Product};
use crate::driver::session::Session;
use crate::driver::system::failure::Result;
use crate::driver::system::llvm::{self, Tool};
use crate::options::LinkTimeOptimization::{Full, Thin};
use crate::options::Optimization::{self, O0, O1, O2, O3, Os, Oz};
use crate::target::ObjectFormat;

/// From this version on, only the attributes `optsize` and `minsize` ask for small code.
const FIRST_WITHOUT_SIZE_PIPELINES: u32 = 23;

/// Whether LLVM's optimizer is to run.
pub fn optimizes(invocation: &Invocation) -> bool {
    let code = &invocation.options.code;
    let has_other_passes = code.link_time_optimization.is_some() || !invocation.back_end.pass_plugins.is_empty();
    code.llvm_passes && (code.optimization.is_on() || has_other_passes)
}

/// `is_last` says that what it writes is the product.
pub(super) fn command(session: &mut Session, product: Product, is_last: bool) -> Result<Command> {
    let invocation = session.invocation;
    let opt = llvm::find_for("opt", invocation.options.target.clang)?;
    let mut command = opt.command();
    if optimizes(invocation) {
        let level = invocation.options.code.optimization;
        let options = &invocation.back_end;
        let vectorizes_loops = options.vectorize_loops.unwrap_or(!matches!(level, O0 | O1 | Oz));
        let vectorizes_statements = options.vectorize_statements.unwrap_or(!matches!(level, O0 | O1));
        let mut passes = pipeline(invocation, opt.version);
        if passes == "default<O1>" && (vectorizes_loops || vectorizes_statements) {
            passes = with_vectorizers(session, &opt, &passes)?;
        }
        if tracks_assignments(invocation) {
            passes.insert_str(0, "function(declare-to-assign),");
        }
        command.arg(format!("-passes={passes}")).args(target_flags(invocation));
        command.arg(format!("-vectorize-loops={vectorizes_loops}"));
        command.arg(format!("-vectorize-slp={vectorizes_statements}"));
        for plugin in &options.pass_plugins {
            command.arg("-load-pass-plugin").arg(plugin);
        }
        if is_last {
            command.args(summary_flags(invocation, product));
        }
        if !invocation.options.code.unrolls_loops {
            command.args(["-disable-loop-unrolling", "-interleave-loops=false"]);
        }
    }
    if is_last && is_text(product) {
        command.arg("-S");
    }
    command.args(["-f", "-o", "-"]);
    Ok(command)
}

/// Assignment tracking tells a debugger where an optimized variable is. clang leaves it out with `-flto`, and for LLDB,
/// Apple's debugger.
fn tracks_assignments(invocation: &Invocation) -> bool {
    invocation.options.code.optimization.is_on()
        && invocation.options.code.has_debug_info()
        && invocation.options.code.link_time_optimization.is_none()
        && invocation.options.target.object_format != ObjectFormat::MachO
}

fn is_text(product: Product) -> bool {
    matches!(product, Product::IrText | Product::Assembly)
}

/// With `-flto`, the linker learns from a summary what each module defines and needs.
fn summary_flags(invocation: &Invocation, product: Product) -> &'static [&'static str] {
    match invocation.options.code.link_time_optimization {
        None => &[],
        // `-thinlto-bc` would write the same, but add a module flag that the IR already has.
        Some(Thin) if !is_text(product) => &["-module-summary", "-module-hash"],
        Some(Full) if invocation.options.target.object_format == ObjectFormat::MachO => &[],
        Some(Full | Thin) => &["-module-summary"],
    }
}

fn pipeline(invocation: &Invocation, version: u32) -> String {
    let level = level_name(invocation.options.code.optimization, version);
    match (invocation.options.code.link_time_optimization, invocation.has_fat_objects()) {
        (None, _) => format!("default<{level}>"),
        (Some(Full), false) => format!("lto-pre-link<{level}>"),
        (Some(Thin), false) => format!("thinlto-pre-link<{level}>"),
        (Some(Full), true) => format!("lto-pre-link<{level}>,embed-bitcode<emit-summary>,default<{level}>"),
        (Some(Thin), true) => format!("thinlto-pre-link<{level}>,embed-bitcode<thinlto;emit-summary>,default<{level}>"),
    }
}

fn level_name(level: Optimization, version: u32) -> &'static str {
    match level {
        O0 => "O0",
        O1 => "O1",
        // The pipeline of `Oz` lacks the vectorizers, and all else that it changes follows from `minsize` too.
        Os | Oz if version < FIRST_WITHOUT_SIZE_PIPELINES => "Os",
        O2 | Os | Oz => "O2",
        O3 => "O3",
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
