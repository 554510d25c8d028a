//! Links through a compiler driver.
//!
//! The linker needs start-up files and library folders that differ from system to system, and such a driver knows
//! them. It is given only object files and libraries.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::code_generator;
use crate::command_line::{Invocation, Item};
use crate::driver::session::Session;
use crate::driver::system::failure::Result;
use crate::driver::system::{llvm, output};
use crate::options::LinkTimeOptimization;
use crate::target::ObjectFormat;
use crate::version::ClangVersion;

/// Names the compiler driver that links.
const LINKER_VARIABLE: &str = "MINICC_LINKER";

/// The options of `llc` that clang also gives to the linker's code generator.
const LINK_TIME_OPTIONS: [&str; 4] =
    ["-emulated-tls", "-enable-tlsdesc", "-generate-arange-section", "-stack-size-section"];

/// Links the command line's items, with `objects` standing in for its inputs.
pub fn link(session: &mut Session, objects: &[PathBuf], destination: &Path) -> Result {
    let invocation = session.invocation;
    let mut command = command(invocation)?;
    let mut objects = objects.iter();
    for item in &invocation.items {
        match item {
            Item::Input(_) => command.arg("-Xlinker").args(objects.next()),
            _ => command.args(item.words()),
        };
    }
    let code = &invocation.options.code;
    for (switch, is_on) in [
        ("-pthread", code.threads),
        ("-pg", code.profiling_routine.is_some()),
        ("-v", invocation.verbose),
        ("-ffast-math", code.is_fast_math),
    ] {
        if is_on {
            command.arg(switch);
        }
    }
    add_link_time_optimization(invocation, &mut command)?;
    let temporaries = session.temporaries;
    let mut printed = Vec::new();
    let mut link_to = |file: &Path| {
        printed = session.run(command.arg("-o").arg(file)).map_err(|failure| format!("cannot link: {failure}"))?;
        Ok(())
    };
    if invocation.dry_run {
        return link_to(destination);
    }
    output::write_with_tool(destination, temporaries, link_to)?;
    output::print(|out| out.write_all(&printed))
}

/// Has the linker make the machine code, as `llc` would have.
fn add_link_time_optimization(invocation: &Invocation, command: &mut Command) -> Result {
    let code = &invocation.options.code;
    let Some(kind) = code.link_time_optimization else { return Ok(()) };
    if !is_clang(command.get_program().as_ref()) {
        let advice = "only clang can link LLVM's bitcode; install it, or add -ffat-lto-objects";
        return if invocation.has_fat_objects() {
            Ok(())
        } else {
            Err(format!("cannot link with -flto: {advice}").into())
        };
    }
    command.arg(if kind == LinkTimeOptimization::Thin { "-flto=thin" } else { "-flto=full" });
    if code.optimization.is_on() {
        command.arg(code_generator::level(code.optimization));
    }
    let options = &invocation.back_end;
    command.args(options.function_sections.then_some("-ffunction-sections"));
    command.args(options.data_sections.then_some("-fdata-sections"));
    command.args(invocation.has_fat_objects().then_some("-ffat-lto-objects"));
    if invocation.options.target.object_format == ObjectFormat::Elf {
        for (option, value) in &options.code_generator_options {
            command.args(LINK_TIME_OPTIONS.contains(option).then(|| format!("-Wl,-plugin-opt={option}={value}")));
        }
    }
    Ok(())
}

fn is_clang(program: &Path) -> bool {
    program.file_name().unwrap_or_default().to_string_lossy().contains("clang")
}

/// The compiler driver that links: clang, which serves every target, or else the system's gcc.
pub fn command(invocation: &Invocation) -> Result<Command> {
    let program = program(invocation)?;
    let is_clang = is_clang(&program);
    let applies = |flag: &&OsString| is_clang || !flag.as_encoded_bytes().starts_with(b"--target=");
    let mut command = Command::new(program);
    command.args(invocation.toolchain_flags.iter().filter(applies));
    if let Some(format) = invocation.compression_format() {
        command.arg(format!("-gz={format}"));
    }
    Ok(command)
}

fn program(invocation: &Invocation) -> Result<PathBuf> {
    if let Some(chosen) = env::var_os(LINKER_VARIABLE).filter(|name| !name.is_empty()) {
        return Ok(chosen.into());
    }
    let mut clang = llvm::find_for("clang", invocation.options.target.clang);
    // Only with `-flto` does the linker read IR.
    if invocation.options.code.link_time_optimization.is_none() {
        clang = clang.or_else(|_| llvm::find_for("clang", ClangVersion::default()));
    }
    match clang {
        Ok(clang) => Ok(clang.path),
        Err(missing) if invocation.options.target.is_host() => system_gcc().ok_or(missing),
        Err(missing) => Err(missing),
    }
}

/// minicc may itself be installed under the name `gcc`, to stand in for it.
fn system_gcc() -> Option<PathBuf> {
    let minicc = env::current_exe().ok()?;
    which::which_all("gcc").ok()?.find(|gcc| !same_file::is_same_file(gcc, &minicc).unwrap_or(true))
}
