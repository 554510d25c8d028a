//! The 64-bit RISC-V targets, Linux and bare metal, and their choice of extensions and of ABI.

use super::*;
use crate::version::Difference;

pub(super) fn linux() -> Target {
    let base = lp64_linux();
    let mut target = Target {
        data_layout: "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128",
        architecture: Architecture::RiscV64,
        abi: Abi::RiscV,
        char_is_signed: false,
        cache_line_size: 32,
        bit_fields: BitFieldRules { cheap_unaligned_access: false, ..base.bit_fields },
        cpu: "generic-rv64".into(),
        macros: macros(&[PROCESSOR_MACROS, LINUX_MACROS]),
        header_folders: &["usr/local/include", "usr/include/riscv64-linux-gnu", "include", "usr/include"],
        cross_header_folder: Some("/usr/riscv64-linux-gnu/include"),
        header_advice: "install libc6-dev-riscv64-cross, or libc6-dev on a RISC-V machine, or give --sysroot",
        ..base
    };
    target.choose_default_riscv_extensions();
    target
}

pub(super) fn bare() -> Target {
    let mut target = bare_metal(linux());
    target.defaults.unwind_tables = 0;
    target.choose_default_riscv_extensions();
    target
}

struct Extension {
    name: &'static str,
    version: [u32; 2],
    implies: &'static [&'static str],
    /// Besides the one that has its name and version.
    macros: &'static [&'static str],
}

/// Those that can be chosen, in the order in which an ISA string lists them.
#[rustfmt::skip]
const EXTENSIONS: &[Extension] = &[
    Extension { name: "i", version: [2, 1], implies: &[], macros: &[] },
    Extension { name: "m", version: [2, 0], implies: &["zmmul"], macros: &["__riscv_div", "__riscv_muldiv"] },
    Extension { name: "a", version: [2, 1], implies: &[], macros: &["__riscv_atomic"] },
    Extension { name: "f", version: [2, 2], implies: &["zicsr"], macros: &["__riscv_fdiv", "__riscv_fsqrt"] },
    Extension { name: "d", version: [2, 2], implies: &["f", "zicsr"], macros: &[] },
    Extension { name: "c", version: [2, 0], implies: &[], macros: &["__riscv_compressed"] },
    Extension { name: "zicond", version: [1, 0], implies: &[], macros: &[] },
    Extension { name: "zicsr", version: [2, 0], implies: &[], macros: &[] },
    Extension { name: "zifencei", version: [2, 0], implies: &[], macros: &[] },
    Extension { name: "zihintpause", version: [2, 0], implies: &[], macros: &[] },
    Extension { name: "zmmul", version: [1, 0], implies: &[], macros: &["__riscv_mul"] },
    Extension { name: "zaamo", version: [1, 0], implies: &[], macros: &[] },
    Extension { name: "zalrsc", version: [1, 0], implies: &[], macros: &[] },
    Extension { name: "zca", version: [1, 0], implies: &[], macros: &[] },
    Extension { name: "zcd", version: [1, 0], implies: &[], macros: &[] },
    Extension { name: "zba", version: [1, 0], implies: &[], macros: &[] },
    Extension { name: "zbb", version: [1, 0], implies: &[], macros: &[] },
    Extension { name: "zbs", version: [1, 0], implies: &[], macros: &[] },
];

/// Each ABI by its name, with the size of its floating-point arguments and its word in a macro.
const ABIS: [(&str, u32, &str); 3] = [("lp64", 0, "soft"), ("lp64f", 4, "single"), ("lp64d", 8, "double")];

impl Target {
    /// `-march=` and `-mabi=`, each of which follows from the other if it is left out.
    pub(crate) fn select_riscv_extensions(&mut self, isa: Option<&str>, abi: Option<&str>) -> Result<(), String> {
        let abi_size = match abi {
            Some(abi) => {
                Some(ABIS.iter().find(|(name, ..)| *name == abi).ok_or("the ABIs are lp64, lp64f and lp64d")?.1)
            }
            None => None,
        };
        let needs_floats = self.system == System::Linux || abi_size > Some(0);
        let isa = isa.unwrap_or(if needs_floats { "rv64imafdc" } else { "rv64imac" });
        let names = isa.strip_prefix("rv64").filter(|names| names.starts_with(['i', 'g']));
        let chosen = extensions_of(names.ok_or("the name must start with rv64i or rv64g")?);
        if let Some(unknown) = chosen.iter().find(|name| !EXTENSIONS.iter().any(|known| known.name == **name)) {
            return Err(format!("the extension '{unknown}' is not supported"));
        }
        let register_size = float_register_size(&chosen);
        if abi_size > Some(register_size) {
            return Err("the ABI needs floating-point registers that the extensions lack".into());
        }
        self.configure(&chosen, abi_size.unwrap_or(register_size));
        Ok(())
    }

    /// The value of the `target-abi` module flag.
    pub(crate) fn riscv_abi(&self) -> &'static str {
        ABIS[self.float_argument_size as usize / 4].0
    }

    /// The extensions with their versions, as in `rv64i2p1_m2p0`.
    pub(crate) fn riscv_isa(&self) -> String {
        let enabled = EXTENSIONS.iter().filter(|extension| extension.name == "i" || self.has_feature(extension.name));
        let versioned = enabled.map(|Extension { name, version: [major, minor], .. }| format!("{name}{major}p{minor}"));
        format!("rv64{}", versioned.collect::<Vec<_>>().join("_"))
    }

    pub(super) fn choose_default_riscv_extensions(&mut self) {
        match self.system {
            System::Linux => self.configure(&extensions_of("imafdc"), 8),
            _ => self.configure(&extensions_of("imac"), 0),
        }
    }

    /// Adds the smaller extensions that later releases take a larger one to be made of.
    fn with_parts<'a>(&self, chosen: &[&'a str]) -> Vec<&'a str> {
        let mut names = chosen.to_vec();
        if self.clang.has(Difference::RiscvAtomicParts) && chosen.contains(&"a") {
            names.extend(["zaamo", "zalrsc"]);
        }
        if self.clang.has(Difference::RiscvCompressedParts) && chosen.contains(&"c") {
            names.push("zca");
            names.extend(chosen.contains(&"d").then_some("zcd"));
        }
        names
    }

    fn configure(&mut self, chosen: &[&str], float_argument_size: u32) {
        let chosen = &self.with_parts(chosen);
        let signed = |name| [if chosen.contains(&name) { "+" } else { "-" }, name].concat();
        let mut features: Vec<String> = riscv_features::known_to(self.clang).into_iter().map(signed).collect();
        features.extend(["+64bit".into(), "+relax".into()]);
        features.sort();
        self.features = features.join(",");
        self.float_argument_size = float_argument_size;
        self.max_atomic_inline_size = if chosen.contains(&"a") { 8 } else { 0 };

        self.macros
            .retain(|definition| !definition.starts_with("__riscv") || PROCESSOR_MACROS.contains(&&**definition));
        for Extension { name, version: [major, minor], macros, .. } in EXTENSIONS {
            if chosen.contains(name) {
                self.macros.push(format!("__riscv_{name}={}", major * 1_000_000 + minor * 1000).into());
                self.macros.extend(macros.iter().map(|&name| name.into()));
            }
        }
        if self.clang.has(Difference::RiscvAtomicParts) {
            self.macros.push("__riscv_v_intrinsic=1000000".into());
        }
        if let size @ 1.. = float_register_size(chosen) {
            self.macros.push(format!("__riscv_flen={}", size * 8).into());
        }
        self.macros.push(format!("__riscv_float_abi_{}", ABIS[float_argument_size as usize / 4].2).into());
    }
}

/// The names in `imac_zba`, with those that they imply. One letter is a name, unless it starts a longer one with `z`.
fn extensions_of(text: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for part in text.split('_') {
        let (letters, long) = part.split_at(part.find(['z', 's', 'x']).unwrap_or(part.len()));
        names.extend(letters.split_inclusive(|_| true));
        names.extend(Some(long).filter(|long| !long.is_empty()));
    }
    if let Some(general) = names.iter().position(|&name| name == "g") {
        names.splice(general..=general, ["i", "m", "a", "f", "d", "zifencei"]);
    }
    for extension in EXTENSIONS {
        if names.contains(&extension.name) {
            names.extend(extension.implies);
        }
    }
    names
}

fn float_register_size(extensions: &[&str]) -> u32 {
    match (extensions.contains(&"d"), extensions.contains(&"f")) {
        (true, _) => 8,
        (false, true) => 4,
        (false, false) => 0,
    }
}

const PROCESSOR_MACROS: &[&str] =
    &["__riscv", "__riscv_arch_test", "__riscv_cmodel_medlow", "__riscv_misaligned_avoid", "__riscv_xlen=64"];
