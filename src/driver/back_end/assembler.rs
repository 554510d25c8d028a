//! Assembles `.s` and `.S` files with LLVM's `llvm-mc`, or under `-fno-integrated-as` with the system's `as`.

use std::ffi::OsString;
use std::fs::{self, File};
use std::process::Command;

use bstr::ByteSlice;

use super::code_generator::processor_flags;
use crate::command_line::{Input, Invocation};
use crate::driver::session::Session;
use crate::driver::system::failure::{Failure, Result};
use crate::driver::system::{files, llvm};
use crate::target::Architecture;

/// Assembles the text of `input`, which has no directives left.
pub fn assemble(session: &mut Session, input: &Input, text: &[u8]) -> Result<Vec<u8>> {
    let invocation = session.invocation;
    let folder = session.temporaries.folder()?;
    let object = folder.path().join("assembled.o");
    let uses_system = invocation.back_end.uses_system_assembler;
    let mut command = if uses_system { system_command(invocation) } else { llvm_command(invocation, input)? };
    if invocation.options.code.has_debug_info() {
        command.arg("-g");
    }
    for folder in invocation.assembler_folders() {
        command.arg("-I").arg(folder);
    }
    command.arg("-o").arg(&object);
    // An assembler may complain while it still reads, so a pipe could fill at both ends.
    let source = folder.path().join("source.s");
    let written = fs::write(&source, text).and_then(|()| File::open(&source));
    session.run_with_input(&mut command, written.map_err(|error| Failure::file("write", &source, &error))?.into())?;
    if invocation.dry_run { Ok(Vec::new()) } else { files::read(&object) }
}

fn system_command(invocation: &Invocation) -> Command {
    let target = &invocation.options.target;
    let mut command = if target.is_host() {
        Command::new("as")
    } else {
        Command::new(format!("{}-as", target.triple.replace("-unknown-", "-")))
    };
    command.args((target.architecture == Architecture::X86).then_some("--32"));
    command.args(given_flags(invocation));
    command
}

fn llvm_command(invocation: &Invocation, input: &Input) -> Result<Command> {
    let target = &invocation.options.target;
    let code = &invocation.options.code;
    let mut command = llvm::find_for("llvm-mc", target.clang)?.command();
    command.args(["-filetype=obj", "-triple", &target.triple]).args(processor_flags(target));
    command.arg("-main-file-name").arg(input.path.file_name().unwrap_or_default());
    command.args((code.pic_level > 0).then_some("-position-independent"));
    command.args(code.intel_assembly.then_some("-x86-asm-syntax=intel"));
    command.args(invocation.compression_format().map(|format| format!("-compress-debug-sections={format}")));
    command.args(code.debug_prefix_map.iter().map(|(old, new)| format!("-fdebug-prefix-map={old}={new}")));
    let mut dwarf_version = code.dwarf_version.to_string();
    let mut flags = given_flags(invocation).into_iter().map(|flag| flag.to_string_lossy().into_owned());
    while let Some(flag) = flags.next() {
        if let Some(version) = flag.trim_start_matches('-').strip_prefix("gdwarf-") {
            dwarf_version = version.to_owned();
            command.args((!code.has_debug_info()).then_some("-g"));
        } else if matches!(flag.as_str(), "-I" | "-defsym" | "--defsym") {
            command.arg(&flag).args(flags.next());
        } else {
            let advice = "LLVM's assembler does not take it; -fno-integrated-as uses the system's";
            command
                .args(translated(&flag).ok_or_else(|| format!("unsupported argument '{flag}' to '-Wa,': {advice}"))?);
        }
    }
    command.arg(format!("-dwarf-version={dwarf_version}"));
    Ok(command)
}

/// What `llvm-mc` calls an option of GNU's assembler, if it needs to be told at all.
fn translated(flag: &str) -> Option<Option<&str>> {
    Some(Some(match flag {
        "--noexecstack" => "-no-exec-stack",
        "--fatal-warnings" => "-fatal-warnings",
        "--no-warn" | "-W" => "-no-warn",
        "-L" | "--keep-locals" => "-save-temp-labels",
        "-mrelax-relocations=yes" => "-x86-relax-relocations=true",
        "-mrelax-relocations=no" => "-x86-relax-relocations=false",
        "-compress-debug-sections" | "--compress-debug-sections" => "-compress-debug-sections=zlib",
        "-mbig-obj" | "-force_cpusubtype_ALL" | "-nocompress-debug-sections" | "--nocompress-debug-sections" => {
            return Some(None);
        }
        _ if flag.starts_with("-I") || flag.starts_with("--compress-debug-sections=") => flag,
        _ => return None,
    }))
}

/// The words of every `-Wa,` and `-Xassembler`.
fn given_flags(invocation: &Invocation) -> Vec<OsString> {
    let mut flags = Vec::new();
    for word in invocation.back_end.assembler_flags.iter().filter(|&word| word != "-Xassembler") {
        match word.as_encoded_bytes().strip_prefix(b"-Wa,") {
            Some(list) => flags.extend(list.split_str(",").map(|flag| flag.to_os_str_lossy().into_owned())),
            None => flags.push(word.clone()),
        }
    }
    flags
}
