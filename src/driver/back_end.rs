//! Takes our IR the rest of the way with other programs: `opt` and `llc` from LLVM, then the system's linker.
//!
//! The linker needs start-up files and library folders that differ from system to system, so it is reached through a
//! compiler driver that knows them. That driver is given object files and assembly, never C.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::failure::{Failure, Result};
use super::invocation::{Invocation, Item, Product};
use super::session::Session;
use super::{files, llvm};
use crate::options::{Contraction, DebugInfo, Optimization};

/// Names the compiler driver that assembles and links.
const LINKER_VARIABLE: &str = "MINICC_LINKER";

/// The flags that do not show in the IR.
#[derive(Default)]
pub struct Options {
    pub function_sections: bool,
    pub data_sections: bool,
    /// `None` leaves it to the optimization level.
    pub unroll_loops: Option<bool>,
    pub vectorize_loops: Option<bool>,
    pub vectorize_statements: Option<bool>,
    pub assembler_flags: Vec<OsString>,
}

/// Whether LLVM's optimizer is to run.
pub fn optimizes(invocation: &Invocation) -> bool {
    invocation.options.code.optimization.is_on() && invocation.options.code.llvm_passes
}

/// Turns IR, as text or bitcode, into `product`.
pub fn translate_ir(session: &mut Session, mut ir: Vec<u8>, product: Product) -> Result<Vec<u8>> {
    let invocation = session.invocation;
    let is_final = matches!(product, Product::IrText | Product::Bitcode);
    let discards_names = is_final && optimizes(invocation) && !invocation.options.code.value_names;
    if discards_names && !ir.starts_with(b"BC") {
        // The optimizer can be told not to name its own values only when it reads bitcode.
        ir = session.filter(Command::new(llvm::find("llvm-as")?).args(["-o", "-"]), &ir)?;
    }
    if is_final || optimizes(invocation) {
        let mut opt = optimizer(invocation)?;
        opt.args((product == Product::IrText).then_some("-S")).args(discards_names.then_some("-discard-value-names"));
        ir = session.filter(&mut opt, &ir)?;
    }
    if is_final { Ok(ir) } else { session.filter(&mut code_generator(invocation, product)?, &ir) }
}

/// Assembles text that has no directives left.
pub fn assemble(session: &mut Session, text: &[u8]) -> Result<Vec<u8>> {
    let invocation = session.invocation;
    let folder = session.janitor.folder()?;
    let object = folder.path().join("assembled.o");
    let mut command = toolchain(invocation)?;
    command.args(&invocation.back_end.assembler_flags);
    command.args((invocation.options.code.debug_info != DebugInfo::None).then_some("-g"));
    for folder in &invocation.options.preprocess.include_folders {
        command.arg("-I").arg(folder);
    }
    session.filter(command.args(["-c", "-x", "assembler", "-", "-o"]).arg(&object), text)?;
    if invocation.dry_run { Ok(Vec::new()) } else { files::read(&object) }
}

/// Links the command line's items, with `objects` standing in for its inputs.
pub fn link(session: &mut Session, objects: &[PathBuf], output: &Path) -> Result {
    let invocation = session.invocation;
    let mut command = toolchain(invocation)?;
    let mut objects = objects.iter();
    for item in &invocation.items {
        match item {
            Item::Input(_) => command.arg("-Xlinker").args(objects.next()),
            _ => command.args(item.words()),
        };
    }
    command.args(invocation.options.code.threads.then_some("-pthread")).args(invocation.verbose.then_some("-v"));
    command.args(invocation.options.code.fast_math.is_all().then_some("-ffast-math"));
    let printed = session.filter(command.arg("-o").arg(output), &[])?;
    files::print(|out| out.write_all(&printed))
}

/// The compiler driver that assembles and links: clang, which serves every target, or else the system's gcc.
pub fn toolchain(invocation: &Invocation) -> Result<Command> {
    let chosen = std::env::var_os(LINKER_VARIABLE).filter(|name| !name.is_empty()).map(PathBuf::from);

    let gcc = |missing: Failure| system_gcc().filter(|_| invocation.options.target.is_host()).ok_or(missing);
    let program = chosen.map_or_else(|| llvm::find("clang").or_else(gcc), Ok)?;
    let is_clang = program.file_name().unwrap_or_default().to_string_lossy().contains("clang");
    let applies = |flag: &&OsString| is_clang || !flag.as_encoded_bytes().starts_with(b"--target=");
    let mut command = Command::new(program);
    command.args(invocation.toolchain_flags.iter().filter(applies));
    Ok(command)
}

/// The flag that tells `llc` and `lli` how hard to work on machine code.
pub fn code_generation_level(invocation: &Invocation) -> &'static str {
    match invocation.options.code.optimization {
        Optimization::O0 => "-O0",
        Optimization::O1 => "-O1",
        Optimization::O2 | Optimization::Os | Optimization::Oz => "-O2",
        Optimization::O3 => "-O3",
    }
}

/// minicc may itself be installed under the name `gcc`, to stand in for it.
fn system_gcc() -> Option<PathBuf> {
    let minicc = std::env::current_exe().ok()?;
    which::which_all("gcc").ok()?.find(|gcc| !same_file::is_same_file(gcc, &minicc).unwrap_or(true))
}

fn optimizer(invocation: &Invocation) -> Result<Command> {
    let mut command = Command::new(llvm::find("opt")?);
    if optimizes(invocation) {
        let (level, options) = (invocation.options.code.optimization, &invocation.back_end);
        command.arg(format!("-passes=default<{level:?}>")).arg(relocation_model(invocation));
        command.args((!options.unroll_loops.unwrap_or(level != Optimization::O1)).then_some("-disable-loop-unrolling"));
        command.args((options.vectorize_loops == Some(false)).then_some("-vectorize-loops=false"));
        command.args((options.vectorize_statements == Some(false)).then_some("-vectorize-slp=false"));
    }
    command.args(["-f", "-o", "-"]);
    Ok(command)
}

fn code_generator(invocation: &Invocation, product: Product) -> Result<Command> {
    let (code, options) = (&invocation.options.code, &invocation.back_end);
    let mut command = Command::new(llvm::find("llc")?);
    command.arg(code_generation_level(invocation));
    // Functions name their own processor, but the object file's header and file-scope assembly go by these.
    // A feature that was turned off here could not be turned on again by a function's `target` attribute.
    let target = &invocation.options.target;
    let enabled: Vec<_> = target.features.split(',').filter(|feature| feature.starts_with('+')).collect();
    command.args([format!("-mcpu={}", target.cpu), format!("-mattr={}", enabled.join(","))]);
    command.arg(if product == Product::Object { "-filetype=obj" } else { "-filetype=asm" });
    command.arg(relocation_model(invocation));
    command.args((code.contraction == Contraction::Fast).then_some("-fp-contract=fast"));
    // This lets a debugger recover a parameter from the caller once its register has been reused.
    command.args((code.debug_info != DebugInfo::None && code.optimization.is_on()).then_some("-emit-call-site-info"));
    command.args(options.function_sections.then_some("-function-sections"));
    command.args(options.data_sections.then_some("-data-sections"));
    command.args(["-o", "-"]);
    Ok(command)
}

fn relocation_model(invocation: &Invocation) -> &'static str {
    if invocation.options.code.pic_level > 0 { "-relocation-model=pic" } else { "-relocation-model=static" }
}
