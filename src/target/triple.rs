//! Reads target triples in their usual spellings, and writes them as clang does.

use std::env::consts;

use super::{Architecture, ObjectFormat, Target, aarch64, riscv64, wasm32, x86_64};

const VENDORS: [&str; 6] = ["pc", "unknown", "apple", "w64", "redhat", "suse"];
/// What clang assumes when a triple names no version of macOS.
const OLDEST_MACOS: [u32; 3] = [10, 4, 0];

impl Architecture {
    /// Its names in a triple. The first is also Rust's.
    pub(crate) fn names(self) -> &'static [&'static str] {
        match self {
            Architecture::X86_64 => &["x86_64", "amd64"],
            Architecture::AArch64 => &["aarch64", "arm64"],
            Architecture::RiscV64 => &["riscv64"],
            Architecture::Wasm32 => &["wasm32"],
        }
    }
}

impl Target {
    /// One triple for each known target.
    pub const KNOWN_TRIPLES: &[&str] = &[
        "x86_64-pc-linux-gnu",
        "aarch64-linux-gnu",
        "arm64-apple-macosx",
        "x86_64-w64-windows-gnu",
        "riscv64-linux-gnu",
        "wasm32-wasi",
    ];

    /// The target that `--target=` names.
    pub fn from_triple(triple: &str) -> Option<Target> {
        let parts: Vec<&str> = triple.split('-').collect();
        let (processor, vendor, system) = match &parts[..] {
            [processor, vendor, system @ ..] if VENDORS.contains(vendor) => (*processor, *vendor, system),
            [processor, system @ ..] => (*processor, "unknown", system),
            [] => return None,
        };
        let system = if system == ["mingw32"] { &["windows", "gnu"] } else { system };
        let mut description = match (processor, system) {
            ("x86_64" | "amd64", ["linux"] | ["linux", "gnu" | "musl"]) => x86_64::linux(),
            ("x86_64" | "amd64", ["windows", "gnu"]) => x86_64::windows(),
            ("aarch64" | "arm64", ["linux"] | ["linux", "gnu" | "musl"]) => aarch64::linux(),
            ("aarch64" | "arm64", [system]) => return macos_version(system).map(aarch64::macos),
            ("riscv64", ["linux"] | ["linux", "gnu" | "musl"]) => riscv64::linux(),
            ("wasm32", ["wasi" | "wasip1"]) => wasm32::wasi(),
            _ => return None,
        };
        description.defaults.math_errno &= !system.contains(&"musl");
        Some(Target { triple: format!("{processor}-{vendor}-{}", system.join("-")), ..description })
    }

    /// The machine that the compiler runs on. On one that is no known target, this is x86-64 Linux.
    pub fn host() -> Target {
        let (triple, description) = match (consts::ARCH, consts::OS) {
            ("aarch64", "macos") => return aarch64::macos([11, 0, 0]),
            ("aarch64", "linux") => ("aarch64-unknown-linux-gnu", aarch64::linux()),
            ("riscv64", "linux") => ("riscv64-unknown-linux-gnu", riscv64::linux()),
            ("x86_64", "windows") => ("x86_64-w64-windows-gnu", x86_64::windows()),
            _ => ("x86_64-pc-linux-gnu", x86_64::linux()),
        };
        Target { triple: triple.into(), ..description }
    }

    /// Whether programs for this target run on the machine that the compiler runs on.
    pub fn is_host(&self) -> bool {
        self.architecture.names()[0] == consts::ARCH && self.system_name() == consts::OS
    }

    /// Whether `word` names this target's vendor, system or environment.
    pub(crate) fn has_triple_part(&self, word: &str) -> bool {
        self.triple.split('-').skip(1).any(|part| part == word)
            || self.object_format == ObjectFormat::MachO && matches!(word, "macos" | "macosx" | "darwin")
    }

    fn system_name(&self) -> &'static str {
        match self.object_format {
            ObjectFormat::Elf => "linux",
            ObjectFormat::MachO => "macos",
            ObjectFormat::Coff => "windows",
            ObjectFormat::Wasm => "wasi",
        }
    }
}

/// The major, minor and patch numbers of `14`, `10.15.4` or `10_15`.
pub(crate) fn parse_version(text: &str) -> Option<[u32; 3]> {
    let mut version = [0; 3];
    for (slot, part) in version.iter_mut().zip(text.split_terminator(['.', '_'])) {
        *slot = part.parse().ok()?;
    }
    Some(version)
}

/// The version of macOS in `macosx14.2`, `macos14` or `darwin23`.
fn macos_version(system: &str) -> Option<[u32; 3]> {
    let (name, digits) = system.split_at(system.find(|c: char| c.is_ascii_digit()).unwrap_or(system.len()));
    let version = parse_version(digits)?;
    match (name, version[0]) {
        ("macos" | "macosx" | "darwin", 0) => Some(OLDEST_MACOS),
        ("macos" | "macosx", _) => Some(version),
        ("darwin", kernel @ 20..) => Some([kernel - 9, 0, 0]),
        ("darwin", kernel @ 4..) => Some([10, kernel - 4, 0]),
        _ => None,
    }
}
