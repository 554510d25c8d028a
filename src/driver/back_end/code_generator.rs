//! The command line of `llc`, for the machine code that clang would make.

use std::process::Command;

use crate::command_line::{Input, Invocation, Product};
use crate::driver::system::failure::Result;
use crate::driver::system::llvm;
use crate::options::{Contraction, Optimization};
use crate::target::{Architecture, ObjectFormat, Target};

pub(super) fn command(invocation: &Invocation, input: &Input, product: Product) -> Result<Command> {
    let code = &invocation.options.code;
    let target = &invocation.options.target;
    let options = &invocation.back_end;
    let mut command = llvm::find_for("llc", target.clang)?.command();
    command.arg(level(code.optimization));
    command.args(processor_flags(target));
    command.arg(if product == Product::Object { "-filetype=obj" } else { "-filetype=asm" });
    command.args(target_flags(invocation));

    let has_address_table = matches!(target.object_format, ObjectFormat::Elf | ObjectFormat::Coff);
    // Only LLVM's own assembler knows the table's directives.
    let marks_addresses = options.address_significance.unwrap_or(has_address_table && product == Product::Object);
    let switches = [
        // This lets a debugger recover a parameter from the caller once its register has been reused.
        ("-emit-call-site-info", code.has_debug_info() && code.optimization.is_on()),
        ("-function-sections", options.function_sections),
        ("-data-sections", options.data_sections),
        ("-addrsig", marks_addresses),
    ];
    for (switch, is_on) in switches {
        if is_on {
            command.arg(switch);
        }
    }
    command.args(options.code_generator_options.iter().map(|(option, value)| format!("{option}={value}")));
    if let Some(file) = invocation.split_debug_file(input) {
        command.arg("-split-dwarf-file").arg(&file);
        if product == Product::Object {
            command.arg("-split-dwarf-output").arg(&file);
        }
    }
    for folder in invocation.assembler_folders() {
        command.arg("-I").arg(folder);
    }
    command.args(["-o", "-"]);
    Ok(command)
}

/// Functions name their own processor, but the object file's header and file-scope assembly go by these.
pub(super) fn processor_flags(target: &Target) -> Vec<String> {
    // A feature that was turned off here could not be turned on again by a function's `target` attribute.
    let enabled: Vec<_> = target.features.split(',').filter(|feature| feature.starts_with('+')).collect();
    let mut flags = vec![format!("-mcpu={}", target.cpu), format!("-mattr={}", enabled.join(","))];
    if target.architecture == Architecture::RiscV64 {
        flags.push(format!("-target-abi={}", target.riscv_abi()));
    }
    flags
}

pub(super) fn level(optimization: Optimization) -> &'static str {
    match optimization {
        Optimization::O0 => "-O0",
        Optimization::O1 => "-O1",
        Optimization::O2 | Optimization::Os | Optimization::Oz => "-O2",
        Optimization::O3 => "-O3",
    }
}

/// What both `opt` and `llc` must know about the code, and the IR does not say.
pub(super) fn target_flags(invocation: &Invocation) -> Vec<&'static str> {
    let code = &invocation.options.code;
    let mut flags = vec![if code.pic_level > 0 { "-relocation-model=pic" } else { "-relocation-model=static" }];
    if let Some(model) = code.system.model {
        flags.extend(["-code-model", model.name()]);
    }
    if code.contraction == Contraction::Fast {
        flags.push("-fp-contract=fast");
    }
    flags
}
