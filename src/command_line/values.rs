//! What the flags with a choice of values do with them.

use std::collections::BTreeMap;

use super::flag::Result;
use super::invocation::{Invocation, Language, SavedTemporaries};
use super::machine;
use crate::ir::ThreadLocalMode;
use crate::options::{Filler, LinkTimeOptimization, Optimization, Standard, Visibility};
use crate::source::{Warning, WarningSettings};
use crate::target::{Architecture, FramePointer, ObjectFormat};
use crate::version::Difference;

pub fn language(invocation: &mut Invocation, name: &str) -> Result {
    let languages = [
        ("none", None),
        ("c", Some(Language::C)),
        ("c-header", Some(Language::Header)),
        ("cpp-output", Some(Language::PreprocessedC)),
        ("ir", Some(Language::Ir)),
        ("assembler", Some(Language::Assembly)),
        ("assembler-with-cpp", Some(Language::AssemblyWithDirectives)),
    ];
    invocation.forced_language = choose(name, &languages)?;
    Ok(())
}

pub fn standard(invocation: &mut Invocation, name: &str) -> Result {
    let year = name.strip_prefix("gnu").or_else(|| name.strip_prefix('c'));
    let dialect = &mut invocation.options.dialect;
    dialect.standard = match year.unwrap_or(name) {
        "89" | "90" | "iso9899:1990" => Standard::C89,
        "iso9899:199409" => Standard::C94,
        "99" | "9x" | "iso9899:1999" | "iso9899:199x" => Standard::C99,
        "11" | "1x" | "iso9899:2011" | "iso9899:201x" => Standard::C11,
        "17" | "18" | "iso9899:2017" | "iso9899:2018" => Standard::C17,
        "23" | "2x" | "iso9899:2024" => Standard::C23,
        _ => return Err("expected c89, c99, c11, c17 or c23, or the same with gnu for c".into()),
    };
    dialect.gnu = name.starts_with("gnu");
    Ok(())
}

pub fn optimization(invocation: &mut Invocation, level: &str) -> Result {
    invocation.implies_fast_math = level == "fast";
    let level = match (level, level.parse::<u32>()) {
        (_, Ok(0)) => Optimization::O0,
        ("" | "g", _) | (_, Ok(1)) => Optimization::O1,
        (_, Ok(2)) => Optimization::O2,
        ("fast", _) | (_, Ok(_)) => Optimization::O3,
        ("s", _) => Optimization::Os,
        ("z", _) => Optimization::Oz,
        _ => return Err("expected 0, 1, 2, 3, s, z, g or fast".into()),
    };
    invocation.options.code.optimization = level;
    Ok(())
}

pub fn dwarf_version(invocation: &mut Invocation, version: &str) -> Result {
    invocation.options.code.dwarf_version = choose(version, &[("2", 2), ("3", 3), ("4", 4), ("5", 5)])?;
    Ok(())
}

pub fn visibility(invocation: &mut Invocation, name: &str) -> Result {
    let choices = [
        ("default", Visibility::Default),
        ("hidden", Visibility::Hidden),
        ("internal", Visibility::Hidden),
        ("protected", Visibility::Protected),
    ];
    invocation.options.code.visibility = choose(name, &choices)?;
    Ok(())
}

pub fn control_flow_protection(invocation: &mut Invocation, kind: &str) -> Result {
    let kinds =
        [("none", (false, false)), ("branch", (true, false)), ("return", (false, true)), ("full", (true, true))];
    let code = &mut invocation.options.code;
    (code.protects_branches, code.protects_returns) = choose(if kind.is_empty() { "full" } else { kind }, &kinds)?;
    Ok(())
}

pub fn thread_local_model(invocation: &mut Invocation, name: &str) -> Result {
    let models = [
        ("global-dynamic", ThreadLocalMode::GeneralDynamic),
        ("local-dynamic", ThreadLocalMode::LocalDynamic),
        ("initial-exec", ThreadLocalMode::InitialExec),
        ("local-exec", ThreadLocalMode::LocalExec),
    ];
    invocation.options.code.thread_local_mode = choose(name, &models)?;
    Ok(())
}

pub fn position_independence(invocation: &mut Invocation, level: u8, for_executable: bool) {
    if machine::has_fixed_addressing(&invocation.options.target) {
        return;
    }
    invocation.options.code.pic_level = level;
    invocation.options.code.pie = for_executable && level > 0;
}

pub fn omit_frame_pointer(invocation: &mut Invocation, omit: bool) {
    let options = &mut invocation.options;
    options.code.frame_pointer = match (omit, options.target.defaults.frame_pointer) {
        (true, _) => FramePointer::None,
        (false, FramePointer::NonLeaf) => FramePointer::NonLeaf,
        (false, _) => FramePointer::All,
    };
}

pub fn ssa(invocation: &mut Invocation) {
    let code = &mut invocation.options.code;
    code.ssa = true;
    code.value_names = true;
    code.optnone = false;
}

pub fn no_standard_headers(invocation: &mut Invocation) {
    invocation.options.preprocess.use_embedded_headers = false;
    invocation.options.preprocess.use_library_headers = false;
}

pub fn link_time_optimization(invocation: &mut Invocation, kind: &str) -> Result {
    use LinkTimeOptimization::{Full, Thin};
    let kinds = [("full", Full), ("thin", Thin), ("auto", Full), ("jobserver", Full)];
    invocation.options.code.link_time_optimization = Some(choose(kind, &kinds)?);
    Ok(())
}

pub fn automatic_filler(invocation: &mut Invocation, kind: &str) -> Result {
    let kinds = [("uninitialized", None), ("zero", Some(Filler::Zero)), ("pattern", Some(Filler::Pattern))];
    invocation.options.code.automatic_filler = choose(kind, &kinds)?;
    Ok(())
}

pub fn packing(invocation: &mut Invocation, bytes: &str) -> Result {
    let bytes: u64 = number(bytes)?;
    if bytes.count_ones() > 1 {
        return Err("the alignment is not a power of 2".into());
    }
    invocation.options.dialect.pack = (bytes > 0).then_some(bytes);
    Ok(())
}

pub fn flexible_arrays(invocation: &mut Invocation, level: &str) -> Result {
    invocation.options.dialect.longest_flexible_array =
        choose(level, &[("0", i128::MAX), ("1", 1), ("2", 0), ("3", -1)])?;
    Ok(())
}

pub fn inlining(invocation: &mut Invocation, hinted: bool, unhinted: bool) {
    invocation.options.code.inlines_hinted = hinted;
    invocation.options.code.inlines_unhinted = unhinted;
}

/// Gives a string attribute this value, or takes it away.
pub fn set_string(strings: &mut BTreeMap<&'static str, String>, key: &'static str, value: Option<&str>) {
    match value {
        Some(value) => strings.insert(key, value.to_owned()),
        None => strings.remove(key),
    };
}

pub fn function_alignment(invocation: &mut Invocation, bytes: &str) -> Result {
    let bytes = alignment(bytes)?.next_power_of_two();
    invocation.options.code.function_alignment = (bytes > 1).then_some(bytes);
    Ok(())
}

pub fn loop_alignment(invocation: &mut Invocation, bytes: &str) -> Result {
    let bytes = alignment(bytes)?;
    if bytes.count_ones() > 1 {
        return Err("the alignment is not a power of 2".into());
    }
    invocation.back_end.set("-align-loops", bytes);
    Ok(())
}

fn alignment(bytes: &str) -> Result<u64> {
    number(bytes).ok().filter(|&bytes| bytes <= 1 << 16).ok_or_else(|| "expected a number up to 65536".into())
}

/// Of gcc's parameters, clang reads only one.
pub fn parameter(invocation: &mut Invocation, setting: &str) -> Result {
    match setting.strip_prefix("ssp-buffer-size=") {
        Some(bytes) => invocation.stack_protector_buffer_size = Some(number(bytes)?),
        None => invocation.warn_unused(&format!("--param={setting}")),
    }
    Ok(())
}

pub fn frame_size_limit(invocation: &mut Invocation, bytes: &str) -> Result {
    let bytes = number::<u32>(bytes)?.to_string();
    invocation.options.code.definition_strings.insert("warn-stack-size", bytes);
    warning(invocation, "frame-larger-than")
}

pub fn vector_width(invocation: &mut Invocation, bits: &str) -> Result {
    let bits = if bits == "none" { None } else { number::<u32>(bits).map(|_| Some(bits))? };
    set_string(&mut invocation.options.code.function_strings, "prefer-vector-width", bits);
    Ok(())
}

pub fn cleared_registers(invocation: &mut Invocation, kind: &str) -> Result {
    if kind != "skip" {
        let extent = kind.trim_end_matches("-arg").trim_end_matches("-gpr");
        choose(extent, &[("used", ()), ("all", ())])?;
        if !matches!(
            invocation.options.target.architecture,
            Architecture::X86_64 | Architecture::X86 | Architecture::AArch64
        ) {
            return Err("only x86-64 and AArch64 can do that".into());
        }
    }
    set_string(
        &mut invocation.options.code.function_strings,
        "zero-call-used-regs",
        Some(kind).filter(|&it| it != "skip"),
    );
    Ok(())
}

pub fn denormals(invocation: &mut Invocation, modes: &str) -> Result {
    let (output, input) = modes.split_once(',').unwrap_or((modes, modes));
    for mode in [output, input] {
        choose(mode, &[("ieee", ()), ("preserve-sign", ()), ("positive-zero", ()), ("dynamic", ())])?;
    }
    let modes = Some(format!("{output},{input}")).filter(|modes| modes != "ieee,ieee");
    set_string(&mut invocation.options.code.function_strings, "denormal-fp-math", modes.as_deref());
    Ok(())
}

pub fn assembly_syntax(invocation: &mut Invocation, name: &str) -> Result {
    let is_intel = choose(name, &[("att", false), ("intel", true)])?;
    if invocation.options.target.architecture.is_x86() {
        invocation.options.code.intel_assembly = is_intel;
        invocation.back_end.set("-x86-asm-syntax", name);
    } else {
        invocation.warn_unused(&format!("-masm={name}"));
    }
    Ok(())
}

pub fn thread_local_dialect(invocation: &mut Invocation, name: &str) -> Result {
    let target = &invocation.options.target;
    let dialects = match target.architecture {
        _ if target.object_format != ObjectFormat::Elf => return Err("only ELF has a choice".into()),
        Architecture::X86_64 => [("gnu", false), ("gnu2", true)],
        Architecture::RiscV64 => [("trad", false), ("desc", true)],
        _ => return Err("only x86-64 and RISC-V have a choice".into()),
    };
    invocation.back_end.set("-enable-tlsdesc", choose(name, &dialects)?);
    Ok(())
}

pub fn debug_compression(invocation: &mut Invocation, format: &str) -> Result {
    let formats = [("none", None), ("zlib", Some("zlib")), ("zstd", Some("zstd"))];
    invocation.back_end.debug_compression = choose(if format.is_empty() { "zlib" } else { format }, &formats)?;
    Ok(())
}

/// The text after `-R`, such as `pass=inline` or `no-pass-missed`.
pub fn remarks(invocation: &mut Invocation, request: &str) -> Result {
    let (name, pattern) = request.split_once('=').unwrap_or((request, ".*"));
    let (name, pattern) = name.strip_prefix("no-").map_or((name, Some(pattern)), |name| (name, None));
    let options = [
        ("pass", "-pass-remarks"),
        ("pass-missed", "-pass-remarks-missed"),
        ("pass-analysis", "-pass-remarks-analysis"),
    ];
    set_string(&mut invocation.back_end.remarks, choose(name, &options)?, pattern);
    Ok(())
}

pub fn saved_temporaries(invocation: &mut Invocation, place: &str) -> Result {
    let places = [("cwd", SavedTemporaries::InCurrentFolder), ("obj", SavedTemporaries::BesideOutput)];
    invocation.saved_temporaries = Some(choose(if place.is_empty() { "cwd" } else { place }, &places)?);
    Ok(())
}

pub fn macro_prefix(invocation: &mut Invocation, mapping: &str) -> Result {
    invocation.options.preprocess.macro_prefix_map.push(prefix_mapping(mapping)?);
    Ok(())
}

pub fn debug_prefix(invocation: &mut Invocation, mapping: &str) -> Result {
    invocation.options.code.debug_prefix_map.push(prefix_mapping(mapping)?);
    Ok(())
}

pub fn warning(invocation: &mut Invocation, option: &str) -> Result {
    if !invocation.options.preprocess.warnings.apply(option) {
        let flag =
            ["no-error=", "error=", "no-"].iter().find_map(|prefix| option.strip_prefix(prefix)).unwrap_or(option);
        let prefix = &option[..option.len() - flag.len()];
        let advice = WarningSettings::nearest_flag(flag).map(|near| format!("; did you mean '-W{prefix}{near}'?"));
        let message = format!("unknown warning option '-W{option}'{}", advice.unwrap_or_default());
        invocation.warn(Warning::UnknownWarningOption, message);
    }
    Ok(())
}

pub fn error_limit(invocation: &mut Invocation, limit: &str) -> Result {
    invocation.options.preprocess.warnings.error_limit = number(limit)?;
    Ok(())
}

pub fn colour(invocation: &mut Invocation, when: &str) -> Result {
    let choices = [("always", Some(true)), ("never", Some(false)), ("auto", None)];
    invocation.colour = choose(when, &choices)?;
    Ok(())
}

pub fn number<T: std::str::FromStr>(text: &str) -> Result<T> {
    text.parse().map_err(|_| "expected a number".into())
}

fn prefix_mapping(mapping: &str) -> Result<(String, String)> {
    let (old, new) = mapping.split_once('=').ok_or("expected OLD=NEW")?;
    Ok((old.to_owned(), new.to_owned()))
}

pub fn choose<T: Copy>(name: &str, choices: &[(&str, T)]) -> Result<T> {
    let chosen = choices.iter().find(|&&(known, _)| known == name).map(|&(_, value)| value);
    let names = || choices.iter().map(|&(known, _)| known).collect::<Vec<_>>().join(", ");
    chosen.ok_or_else(|| format!("expected one of: {}", names()).into())
}

pub fn strict_overflow(invocation: &mut Invocation, is_strict: bool) {
    invocation.options.dialect.wrapping_overflow = !is_strict;
    if invocation.options.target.clang.has(Difference::SeparatePointerWrapping) {
        invocation.options.dialect.wrapping_pointers = !is_strict;
    }
}
