//! The flags that together choose the target. They are settled before the others, whose defaults follow from it.

use super::flag::Result;
use super::invocation::Invocation;
use super::values::choose;
use crate::options::{BranchProtection, CodeOptions};
use crate::target::{Abi, Architecture, System, Target, parse_version};
use crate::version::ClangVersion;

#[derive(Default)]
pub struct MachineFlags {
    /// `--clang-version=`.
    pub clang: Option<ClangVersion>,
    /// `--target=`, as it was written.
    pub triple: Option<String>,
    /// `-arch`.
    pub architecture: Option<Architecture>,
    /// `-m16`, `-m32` or `-m64`.
    pub bits: Option<u32>,
    /// `-mmacos-version-min=`.
    pub oldest_macos: Option<[u32; 3]>,
    /// `-march=` and `-mabi=`.
    pub processor: Option<String>,
    pub abi: Option<String>,
}

impl MachineFlags {
    /// Whether the version of macOS has been chosen. The number in `darwin23` is only the kernel's, and does not count.
    pub fn names_macos_version(&self) -> bool {
        self.oldest_macos.is_some() || self.triple_names_macos_version()
    }

    fn triple_names_macos_version(&self) -> bool {
        self.triple.as_ref().is_some_and(|it| it.contains("-macos") && it.ends_with(|c: char| c.is_ascii_digit()))
    }
}

pub fn triple(invocation: &mut Invocation, triple: &str) -> Result {
    let unknown = || format!("unknown target; the known ones are {}", Target::KNOWN_TRIPLES.join(", "));
    invocation.options.target = Target::from_triple(triple).ok_or_else(unknown)?;
    invocation.machine.triple = Some(triple.to_owned());
    Ok(())
}

pub fn clang_version(invocation: &mut Invocation, version: &str) -> Result {
    invocation.machine.clang = Some(version.parse()?);
    Ok(())
}

pub fn architecture(invocation: &mut Invocation, name: &str) -> Result {
    let architecture = choose(name, &[("arm64", Architecture::AArch64), ("x86_64", Architecture::X86_64)])?;
    if invocation.machine.architecture.replace(architecture).is_some_and(|other| other != architecture) {
        return Err("universal binaries are not supported; build each part, and join them with lipo".into());
    }
    Ok(())
}

pub fn oldest_macos(invocation: &mut Invocation, version: &str) -> Result {
    let version = parse_version(version).filter(|version| version[0] >= 10);
    invocation.machine.oldest_macos = Some(version.ok_or("expected a version of macOS, such as 13.0")?);
    Ok(())
}

pub fn settle(invocation: &mut Invocation) -> Result {
    let Invocation { machine, options, .. } = invocation;
    let target = &mut options.target;
    let mut toolchain_triple = machine.triple.clone();
    if let Some(bits) = machine.bits {
        let chosen = target.triple_for_bits(bits).and_then(|triple| Target::from_triple(&triple));
        let chosen = chosen.ok_or_else(|| format!("unsupported option '-m{bits}' for target '{}'", target.triple))?;
        if chosen.triple != target.triple {
            invocation.toolchain_flags.push(format!("-m{bits}").into());
            *target = chosen;
        }
    }
    match target.oldest_macos {
        Some(of_triple) if machine.architecture.is_some() || machine.oldest_macos.is_some() => {
            let version = machine.oldest_macos.filter(|_| !machine.triple_names_macos_version()).unwrap_or(of_triple);
            *target = Target::macos(machine.architecture.unwrap_or(target.architecture), version).ok_or("not a Mac")?;
            toolchain_triple = Some(target.triple.clone());
        }
        None if machine.architecture.is_some() => {
            return Err(format!("unsupported option '-arch' for target '{}'", target.triple).into());
        }
        _ => {}
    }
    target.follow(machine.clang.unwrap_or_default());
    options.preprocess.warnings.clang = target.clang;
    invocation.toolchain_flags.extend(toolchain_triple.map(|triple| format!("--target={triple}").into()));
    if invocation.machine.processor.is_some() || invocation.machine.abi.is_some() {
        choose_processor(invocation)?;
    }
    invocation.options.code = CodeOptions::new(&invocation.options.target, invocation.options.code.optimization);
    Ok(())
}

fn choose_processor(Invocation { machine, options, toolchain_flags, .. }: &mut Invocation) -> Result {
    let target = &mut options.target;
    let (processor, abi) = (machine.processor.as_deref(), machine.abi.as_deref());
    let written = [processor.map(|name| format!("-march={name}")), abi.map(|name| format!("-mabi={name}"))];
    let written: Vec<String> = written.into_iter().flatten().collect();
    let invalid = |reason: &str| format!("invalid value in '{}': {reason}", written.join(" ")).into();
    let own_abi = match target.abi {
        Abi::RiscV => {
            // The assembler and the choice of libraries depend on them too.
            toolchain_flags.extend(written.iter().map(Into::into));
            return target.select_riscv_extensions(processor, abi).map_err(|reason| invalid(&reason));
        }
        Abi::SystemV | Abi::I386 => "sysv",
        Abi::Win64 => "ms",
        Abi::Aapcs64 => "aapcs",
        Abi::DarwinArm64 => "darwinpcs",
        Abi::Wasm => "mvp",
    };
    if abi.is_some_and(|abi| abi != own_abi) {
        return Err(invalid(&format!("the only ABI of this target is {own_abi}")));
    }
    let is_known = match (target.abi, processor) {
        (_, None) | (Abi::Aapcs64, Some("armv8-a" | "armv8-a+simd" | "armv8-a+fp" | "armv8-a+fp+simd")) => true,
        (_, Some("native")) => target.select_processor(options.host.x86_processor()),
        (_, Some(name)) => target.select_processor(name),
    };
    if is_known { Ok(()) } else { Err(invalid("not a processor that minicc knows for this target")) }
}

/// Fails unless the target has this instruction set.
pub fn require(invocation: &Invocation, architecture: Architecture) -> Result {
    let target = &invocation.options.target;
    if target.architecture == architecture {
        Ok(())
    } else {
        Err(format!("not an option for {}", target.triple).into())
    }
}

/// `-mFEATURE` and `-mno-FEATURE`.
pub fn feature(invocation: &mut Invocation, request: &str) -> Result {
    let target = &mut invocation.options.target;
    let (name, is_on) = request.strip_prefix("no-").map_or((request, true), |name| (name, false));
    match (target.architecture, name, is_on) {
        (Architecture::AArch64, "outline-atomics", _) | (Architecture::RiscV64, "relax", _) => {
            target.set_feature(name, is_on)
        }
        (Architecture::AArch64, "strict-align", true) | (Architecture::AArch64, "unaligned-access", false) => {
            target.forbid_unaligned_access();
        }
        _ if target.request_feature(request) => {}
        _ => return Err("unknown argument, or not a feature of this target".into()),
    }
    Ok(())
}

/// `none`, `standard`, or some of `bti`, `gcs` and `pac-ret` joined by `+`. `leaf` and `b-key` refine `pac-ret`.
pub fn branch_protection(invocation: &mut Invocation, kinds: &str) -> Result {
    require(invocation, Architecture::AArch64)?;
    let mut protection = BranchProtection::empty();
    for kind in kinds.split('+') {
        use BranchProtection as Kind;
        let refinements = [("leaf", Kind::LEAVES), ("b-key", Kind::B_KEY)];
        let standard = Kind::TARGETS | Kind::CONTROL_STACK | Kind::RETURNS;
        let kinds = [
            ("none", Kind::empty()),
            ("standard", standard),
            ("bti", Kind::TARGETS),
            ("gcs", Kind::CONTROL_STACK),
            ("pac-ret", Kind::RETURNS),
        ];
        protection |= match choose(kind, &refinements) {
            Ok(refinement) if protection.contains(Kind::RETURNS) => refinement,
            _ => choose(kind, &kinds)?,
        };
    }
    invocation.options.code.protect_branches(protection);
    Ok(())
}

/// `-pg`.
pub fn profiling(invocation: &mut Invocation, _: &str) -> Result {
    let target = &invocation.options.target;
    invocation.options.code.profiling_routine = Some(match (target.system, target.architecture) {
        (System::Linux, Architecture::X86_64) => "mcount",
        (System::Linux, Architecture::AArch64) => "\u{1}_mcount",
        (System::Linux, Architecture::RiscV64) => "_mcount",
        _ => return Err(format!("not an option for {}", target.triple).into()),
    });
    Ok(())
}

/// On macOS all code is position-independent, and so is Windows's.
pub fn has_fixed_addressing(target: &Target) -> bool {
    matches!(target.system, System::MacOs | System::Windows)
}
