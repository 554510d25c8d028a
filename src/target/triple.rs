//! Reads target triples in their usual spellings, and writes them as clang does.

use std::env::consts;

use super::{Architecture, System, Target, aarch64, i386, riscv64, wasm32, x86_64};

const VENDORS: [&str; 4] = ["pc", "unknown", "apple", "w64"];
/// What clang assumes when a triple names no version of macOS.
const OLDEST_MACOS: [u32; 3] = [10, 4, 0];

impl Architecture {
    pub(crate) fn is_x86(self) -> bool {
        matches!(self, Architecture::X86_64 | Architecture::X86)
    }

    pub(crate) fn named(name: &str) -> Option<Architecture> {
        use Architecture::*;
        [X86_64, X86, AArch64, RiscV64, Wasm32].into_iter().find(|architecture| architecture.names().contains(&name))
    }

    /// Its names in a triple. The first is also Rust's.
    pub(crate) fn names(self) -> &'static [&'static str] {
        match self {
            Architecture::X86_64 => &["x86_64", "amd64"],
            Architecture::X86 => &["x86", "i386", "i486", "i586", "i686"],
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
        "i386-linux-gnu",
        "wasm32-wasi",
    ];

    /// The target that `--target=` names.
    pub fn from_triple(triple: &str) -> Option<Target> {
        let parts: Vec<&str> = triple.split('-').collect();
        let (processor, vendor, system) = match &parts[..] {
            // Each distribution of Linux may put its own name there.
            [processor, vendor, system @ ..] if VENDORS.contains(vendor) || system.first() == Some(&"linux") => {
                (*processor, *vendor, system)
            }
            [processor, system @ ..] => (*processor, "unknown", system),
            [] => return None,
        };
        let system = match system {
            ["mingw32"] => &["windows", "gnu"],
            ["elf"] => &["unknown", "elf"],
            system => system,
        };
        let architecture = Architecture::named(processor)?;
        if let [system] = system
            && let Some(version) = macos_version(system)
        {
            return Target::macos(architecture, version);
        }
        let description = describe(architecture, system)?;
        let triple =
            if system.is_empty() { triple.into() } else { format!("{processor}-{vendor}-{}", system.join("-")) };
        Some(Target { triple, ..description })
    }

    /// The machine that the compiler runs on. On one that is no known target, this is x86-64 Linux.
    pub fn host() -> Target {
        Target::known_host().unwrap_or_else(|| Target { triple: Target::KNOWN_TRIPLES[0].into(), ..x86_64::linux() })
    }

    /// The machine that the compiler runs on, if that is a known target.
    pub fn known_host() -> Option<Target> {
        Target::from_triple(host_triple(consts::ARCH, consts::OS)?)
    }

    /// The triple of this system for x86 code of 16, 32 or 64 bits, as `-m16` and its kin choose.
    pub(crate) fn triple_for_bits(&self, bits: u32) -> Option<String> {
        let (_, system) = self.triple.split_once('-')?;
        match bits {
            16 if self.architecture.is_x86() => Some(format!("i386-{}-code16", system.rsplit_once('-')?.0)),
            _ if bits == 8 * self.pointer_size => Some(self.triple.clone()),
            32 if self.architecture.is_x86() => Some(format!("i386-{system}")),
            64 if self.architecture.is_x86() => Some(format!("x86_64-{system}")),
            _ => None,
        }
    }

    /// Whether programs for this target run on the machine that the compiler runs on.
    pub fn is_host(&self) -> bool {
        let system = match self.system {
            System::Linux => "linux",
            System::MacOs => "macos",
            System::Windows => "windows",
            System::Wasi => "wasi",
            System::None => return false,
        };
        // Both kinds of Mac share one SDK, and the newer one runs the older one's programs. So does x86-64.
        let is_runnable =
            self.system == System::MacOs || self.architecture == Architecture::X86 && consts::ARCH == "x86_64";
        system == consts::OS && (self.architecture.names()[0] == consts::ARCH || is_runnable)
    }

    /// Whether `word` names this target's vendor, system or environment.
    pub(crate) fn has_triple_part(&self, word: &str) -> bool {
        self.triple.split('-').skip(1).any(|part| part == word)
            || self.system == System::MacOs && matches!(word, "macos" | "macosx" | "darwin")
    }
}

/// `system` is what follows the vendor.
fn describe(architecture: Architecture, system: &[&str]) -> Option<Target> {
    use Architecture::*;
    let is_linux = matches!(system, ["linux"] | ["linux", "gnu" | "musl"]);
    let is_bare = matches!(system, [] | ["none" | "unknown"] | ["none" | "unknown", "elf"]);
    let mut target = match (architecture, system) {
        (X86_64, _) if is_linux => x86_64::linux(),
        (X86_64, _) if is_bare => x86_64::bare(),
        (X86_64, ["windows", "gnu"]) => x86_64::windows(),
        (X86, _) if is_linux || system == ["linux", "code16"] => i386::linux(),
        (AArch64, _) if is_linux => aarch64::linux(),
        (AArch64, _) if is_bare => aarch64::bare(system.last() == Some(&"elf")),
        (RiscV64, _) if is_linux => riscv64::linux(),
        (RiscV64, _) if is_bare => riscv64::bare(),
        (Wasm32, ["wasi"]) => wasm32::wasi(),
        (Wasm32, ["wasip1"]) => wasm32::wasi_preview_1(),
        (Wasm32, ["wasip2"]) => wasm32::wasi_preview_2(),
        (Wasm32, [] | ["unknown"]) => wasm32::bare(),
        _ => return None,
    };
    target.defaults.math_errno &= system.last() != Some(&"musl");
    Some(target)
}

/// The arguments are Rust's names.
fn host_triple(processor: &str, system: &str) -> Option<&'static str> {
    Some(match (processor, system) {
        ("x86_64", "linux") => "x86_64-pc-linux-gnu",
        ("aarch64", "linux") => "aarch64-unknown-linux-gnu",
        ("riscv64", "linux") => "riscv64-unknown-linux-gnu",
        ("aarch64", "macos") => "arm64-apple-macosx11",
        ("x86_64", "macos") => "x86_64-apple-macosx10.15",
        ("x86_64", "windows") => "x86_64-w64-windows-gnu",
        _ => return None,
    })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_is_its_own_target_or_none() {
        for (processor, system, expected) in [("x86_64", "macos", System::MacOs), ("riscv64", "linux", System::Linux)] {
            let target = Target::from_triple(host_triple(processor, system).unwrap()).unwrap();
            assert_eq!((target.architecture.names()[0], target.system), (processor, expected));
        }
        assert_eq!(host_triple("x86_64", "freebsd"), None);
        assert_eq!(host_triple("powerpc64", "linux"), None);
    }
}
