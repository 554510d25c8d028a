//! What the flags with a choice of values do with them.

use super::flag::Result;
use super::invocation::{Invocation, Language};
use crate::ir::{FastMath, ThreadLocalMode};
use crate::options::{CodeOptions, Contraction, Optimization, Standard, Visibility};
use crate::source::{Warning, WarningSettings};
use crate::target::{FramePointer, Target};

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

pub fn target(invocation: &mut Invocation, triple: &str) -> Result {
    let unknown = || format!("unknown target; the known ones are {}", Target::KNOWN_TRIPLES.join(", "));
    let options = &mut invocation.options;
    options.target = Target::from_triple(triple).ok_or_else(unknown)?;
    options.code = CodeOptions::new(&options.target, options.code.optimization);
    invocation.toolchain_flags.push(format!("--target={triple}").into());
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
    invocation.options.code = CodeOptions::new(&invocation.options.target, level);
    Ok(())
}

pub fn processor(invocation: &mut Invocation, name: &str) -> Result {
    let options = &mut invocation.options;
    let name = if name == "native" { options.host.x86_processor() } else { name };
    if options.target.select_processor(name) {
        Ok(())
    } else {
        Err("not a processor that minicc knows for this target".into())
    }
}

pub fn feature(invocation: &mut Invocation, name: &str) -> Result {
    if invocation.options.target.request_feature(name) {
        Ok(())
    } else {
        Err("unknown argument, or not a feature of this target".into())
    }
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

pub fn contraction(invocation: &mut Invocation, name: &str) -> Result {
    let choices = [("off", Contraction::Off), ("on", Contraction::On), ("fast", Contraction::Fast)];
    invocation.options.code.contraction = choose(name, &choices)?;
    Ok(())
}

pub fn math_errno(invocation: &mut Invocation, is_set: bool) {
    invocation.options.code.math_errno = is_set;
    invocation.options.target.defaults.math_errno = is_set;
}

pub fn fast_math(invocation: &mut Invocation, is_on: bool) {
    let usual_errno = Target::from_triple(&invocation.options.target.triple).unwrap_or_default().defaults.math_errno;
    math_errno(invocation, usual_errno && !is_on);
    let code = &mut invocation.options.code;
    code.fast_math.set(FastMath::all(), is_on);
    if is_on || code.contraction == Contraction::Fast {
        code.contraction = if is_on { Contraction::Fast } else { Contraction::On };
    }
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

pub fn front_end_flag(invocation: &mut Invocation, flag: &str) -> Result {
    let code = &mut invocation.options.code;
    match flag {
        "-disable-O0-optnone" => code.optnone = false,
        "-disable-llvm-passes" | "-disable-llvm-optzns" => code.llvm_passes = false,
        _ => return Err("only -disable-O0-optnone and -disable-llvm-passes are supported".into()),
    }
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
    invocation.options.preprocess.warnings.error_limit = limit.parse().map_err(|_| "expected a number")?;
    Ok(())
}

pub fn colour(invocation: &mut Invocation, when: &str) -> Result {
    let choices = [("always", Some(true)), ("never", Some(false)), ("auto", None)];
    invocation.colour = choose(when, &choices)?;
    Ok(())
}

fn prefix_mapping(mapping: &str) -> Result<(String, String)> {
    let (old, new) = mapping.split_once('=').ok_or("expected OLD=NEW")?;
    Ok((old.to_owned(), new.to_owned()))
}

fn choose<T: Copy>(name: &str, choices: &[(&str, T)]) -> Result<T> {
    let chosen = choices.iter().find(|&&(known, _)| known == name).map(|&(_, value)| value);
    let names = || choices.iter().map(|&(known, _)| known).collect::<Vec<_>>().join(", ");
    chosen.ok_or_else(|| format!("expected one of: {}", names()).into())
}
