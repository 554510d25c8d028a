//! The flags that kernels and boot code need, most of them for x86.

use super::*;
use crate::command_line::flag::Result;
use crate::command_line::values::{choose, number};
use crate::options::{CodeModel, SystemCode};
use crate::target::Architecture;

#[rustfmt::skip]
pub(super) const SYSTEM_CODE: &[Flag] = &[
    flag(&["-mcmodel=<MODEL>"], "How far apart code and data may be: small, on x86-64 kernel, medium or large, on RISC-V medlow or medany",
        Parse(code_model)),
    flag(&["-mregparm=<N>"], "On 32-bit x86, pass up to three words in registers",
        Parse(register_parameters)),
    flag(&["-freg-struct-return"], "On 32-bit x86, return small structs in registers",
        Set(|it| it.options.target.returns_small_structs = true)),
    flag(&["-fpcc-struct-return"], "Return them through memory (the default)",
        Set(|it| it.options.target.returns_small_structs = false)),
    flag(&["-mstack-alignment=<BYTES>"], "The alignment that the stack is kept at",
        Parse(stack_alignment)),
    flag(&["-mgeneral-regs-only"], "Use no floating-point or vector registers",
        Parse(|it, _| features(it, &["no-x87", "no-mmx", "no-sse"]))),
    flag(&["-mno-80387", "-mno-fp-ret-in-387"], "The same as -mno-x87",
        Parse(|it, _| features(it, &["no-x87"]))),
    flag(&["-mno-3dnow", "-mno-3dnowa"], "Accepted: LLVM no longer has these instructions",
        Nothing),
    flag(&["-mno-implicit-float", "-msoft-float"], "Use those registers only for the program's own floating point",
        Parse(|it, _| on_x86(it).map(|code| code.avoids_implicit_float = true))),
    flag(&["-m[no-]skip-rax-setup"], "Without SSE, do not count vector arguments in %al",
        Toggle(|it, on| it.options.code.system.skips_rax_setup = on)),
    flag(&["-mretpoline"], "Keep indirect jumps and calls from being predicted",
        Parse(|it, _| features(it, &RETPOLINE[1..]))),
    flag(&["-mretpoline-external-thunk"], "The same, through thunks that the program defines",
        Parse(|it, _| features(it, &RETPOLINE))),
    flag(&["-mindirect-branch-cs-prefix"], "Give calls of those thunks room to be patched",
        Parse(|it, _| on_x86(it).map(|code| code.prefixes_indirect_branches = true))),
    flag(&["-mfunction-return=<KIND>"], "keep, or thunk-extern to return through a thunk that the program defines",
        Parse(function_return)),
    flag(&["-mharden-sls=<KIND>"], "Stop speculation beyond a jump: none, return, indirect-jmp or all",
        Parse(straight_line_hardening)),
    flag(&["-mstack-protector-guard=<PLACE>"], "Where the stack protector finds its value: tls or global",
        Parse(|it, place| word(place, ["tls", "global"]).and_then(|place| on_x86(it).map(|code| code.guard = place)))),
    flag(&["-mstack-protector-guard-reg=<NAME>"], "Its segment: fs or gs",
        Parse(|it, name| word(name, ["fs", "gs"]).and_then(|name| on_x86(it).map(|code| code.guard_register = name)))),
    flag(&["-mstack-protector-guard-offset=<N>"], "Its offset there",
        Parse(guard_offset)),
    flag(&["-mstack-protector-guard-symbol=<NAME>"], "Or its symbol there",
        Parse(|it, name| on_x86(it).map(|code| code.guard_symbol = Some(name.to_owned())))),
];

const RETPOLINE: [&str; 3] = ["retpoline-external-thunk", "retpoline-indirect-branches", "retpoline-indirect-calls"];

fn on_x86(invocation: &mut Invocation) -> Result<&mut SystemCode> {
    if !invocation.options.target.architecture.is_x86() {
        return Err("minicc supports this only on x86".into());
    }
    Ok(&mut invocation.options.code.system)
}

fn features(invocation: &mut Invocation, requests: &[&str]) -> Result {
    on_x86(invocation)?;
    requests.iter().try_for_each(|request| machine::feature(invocation, request))
}

fn word(given: &str, choices: [&'static str; 2]) -> Result<Option<&'static str>> {
    choose(given, &choices.map(|choice| (choice, Some(choice))))
}

fn code_model(invocation: &mut Invocation, name: &str) -> Result {
    use CodeModel::*;
    let target = &mut invocation.options.target;
    let model = match target.architecture {
        Architecture::X86_64 => choose(name, &[Small, Kernel, Medium, Large].map(|model| (model.name(), model)))?,
        Architecture::RiscV64 => {
            choose(name, &[("medlow", Small), ("medany", Medium), ("small", Small), ("medium", Medium)])?
        }
        _ => choose(name, &[("small", Small)])?,
    };
    invocation.options.code.system.model = Some(model);
    for definition in &mut target.macros {
        if definition.starts_with("__code_model_") {
            *definition = format!("__code_model_{}__", model.name()).into();
        } else if definition.starts_with("__riscv_cmodel_") {
            *definition = if model == Medium { "__riscv_cmodel_medany" } else { "__riscv_cmodel_medlow" }.into();
        }
    }
    Ok(())
}

fn register_parameters(invocation: &mut Invocation, count: &str) -> Result {
    if invocation.options.target.architecture != Architecture::X86 {
        return Err("only 32-bit x86 has a choice".into());
    }
    invocation.options.target.register_parameters = choose(count, &[("0", 0), ("1", 1), ("2", 2), ("3", 3)])?;
    Ok(())
}

fn stack_alignment(invocation: &mut Invocation, bytes: &str) -> Result {
    let bytes: u32 = number(bytes)?;
    if bytes.count_ones() > 1 {
        return Err("the alignment is not a power of 2".into());
    }
    invocation.options.code.system.stack_alignment = bytes;
    Ok(())
}

fn function_return(invocation: &mut Invocation, kind: &str) -> Result {
    on_x86(invocation)?.returns_through_thunk = choose(kind, &[("keep", false), ("thunk-extern", true)])?;
    Ok(())
}

fn straight_line_hardening(invocation: &mut Invocation, kind: &str) -> Result {
    let all = ["harden-sls-ijmp", "harden-sls-ret"];
    let kinds = [("none", &all[..0]), ("return", &all[1..]), ("indirect-jmp", &all[..1]), ("all", &all[..])];
    features(invocation, choose(kind, &kinds)?)
}

fn guard_offset(invocation: &mut Invocation, bytes: &str) -> Result {
    on_x86(invocation)?.guard_offset = Some(number(bytes)?);
    Ok(())
}
