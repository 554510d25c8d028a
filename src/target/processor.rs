//! Chooses the processor and its features, for `-march=`, `-mFEATURE` and `__attribute__((target("...")))`.
//!
//! Only x86 has a choice. The other targets accept the name of the processor that they have anyway.

use std::collections::BTreeMap;

use super::x86_processors::{
    COMPANIONS, IRREGULAR_MACROS, PROCESSORS, PROCESSORS_OF_32_BITS, Processor, dependents, find_feature,
};
use super::{Architecture, System, Target};
use crate::version::{ClangVersion, Difference};

/// Whether each feature that has been mentioned is on.
type Features = BTreeMap<&'static str, bool>;

impl Target {
    /// Returns whether the processor is known.
    pub(crate) fn select_processor(&mut self, name: &str) -> bool {
        let is_known = self.knows_processor(name);
        if is_known && self.architecture.is_x86() {
            self.tune_cpu.take_if(|tuning| tuning == "generic");
            self.reconfigure(|target| target.cpu = name.to_owned());
        }
        is_known
    }

    /// Turns on a feature such as `avx2`, or off one such as `no-avx2`. Returns whether it is known.
    pub(crate) fn request_feature(&mut self, request: &str) -> bool {
        let Some(request) = self.parse_request(request) else { return false };
        self.reconfigure(|target| target.feature_requests.push(request));
        true
    }

    /// The first part of a `target` attribute that is not known. Thousands of intrinsics have one, so this is quick.
    pub(crate) fn unknown_in_attribute<'a>(&self, attribute: &'a str) -> Option<&'a str> {
        attribute.split(',').map(str::trim).find(|part| match part.split_once('=') {
            Some(("arch", name)) => !self.knows_processor(name),
            Some(("tune", name)) => name != "generic" && find_processor(name).is_none(),
            _ => self.parse_request(part).is_none(),
        })
    }

    /// The target of a function with this `target` attribute.
    pub(crate) fn with_attribute(&self, attribute: &str) -> Target {
        let mut target = self.clone();
        for part in attribute.split(',').map(str::trim) {
            match part.split_once('=') {
                Some(("arch", name)) => _ = target.select_processor(name),
                Some(("tune", name)) => target.tune_cpu = Some(name.to_owned()),
                _ => _ = target.request_feature(part),
            }
        }
        target
    }

    fn knows_processor(&self, name: &str) -> bool {
        match self.architecture {
            Architecture::X86_64 => PROCESSORS.iter().any(|processor| processor.name == name),
            Architecture::X86 => find_processor(name).is_some(),
            _ => name == self.cpu,
        }
    }

    /// The feature's name, and whether it is to be on.
    fn parse_request(&self, request: &str) -> Option<(&'static str, bool)> {
        let (name, is_on) = match request.strip_prefix("no-") {
            Some("sse4") => ("sse4.1", false),
            Some(name) => (name, false),
            None if request == "sse4" => ("sse4.2", true),
            None => (request, true),
        };
        let (name, _) = find_feature(name, self.clang)?;
        self.architecture.is_x86().then_some((name, is_on))
    }

    /// Whether a processor feature is on, by the name that LLVM gives it, such as `avx2`.
    pub fn has_feature(&self, name: &str) -> bool {
        self.enabled_features().any(|feature| feature == name)
    }

    pub(crate) fn enabled_features(&self) -> impl Iterator<Item = &str> {
        self.features.split(',').filter_map(|feature| feature.strip_prefix('+'))
    }

    /// Whether `__bf16` exists.
    pub(crate) fn has_bfloat16(&self) -> bool {
        if self.architecture.is_x86() { self.has_feature("sse2") } else { self.architecture != Architecture::Wasm32 }
    }

    /// Makes a change to the processor or the requests, and derives all that follows from them again.
    fn reconfigure(&mut self, change: impl FnOnce(&mut Target)) {
        let old_macros = self.processor_macros();
        self.macros.retain(|name| !old_macros.iter().any(|old| old == name));
        change(self);
        let features = self.resolve_features();
        let mut signed: Vec<String> =
            features.iter().map(|(name, &is_on)| [if is_on { "+" } else { "-" }, name].concat()).collect();
        signed.sort();
        self.features = signed.join(",");
        let is_wide = self.architecture == Architecture::X86_64;
        let exchanges_two_words = self.has_feature(if is_wide { "cx16" } else { "cx8" });
        self.max_atomic_inline_size = self.pointer_size * if exchanges_two_words { 2 } else { 1 };
        self.has_float16 = self.has_feature("sse2");
        if self.system == System::MacOs {
            let widths = [("avx512f", 64), ("avx", 32)];
            self.max_vector_alignment =
                Some(widths.iter().find(|(name, _)| self.has_feature(name)).map_or(16, |it| it.1));
        }
        let new_macros = self.processor_macros();
        self.macros.extend(new_macros.into_iter().map(Into::into));
    }

    fn resolve_features(&self) -> Features {
        let mut features = Features::new();
        for processor in std::iter::successors(find_processor(&self.cpu), |processor| find_processor(processor.extends))
        {
            for name in processor.adds.split_whitespace() {
                turn_on(&mut features, name, self.clang);
            }
        }
        if self.clang.has(Difference::X86FeaturesOf2025) && matches!(self.cpu.as_str(), "alderlake" | "raptorlake") {
            features.remove("cldemote");
        }
        // As in clang, a request about 512-bit registers counts only where AVX-512 is mentioned, and AVX10 has
        // not settled it.
        let has_avx512 = features.contains_key("avx512f")
            || self.feature_requests.iter().any(|&(name, is_on)| is_on && name.starts_with("avx512"));
        let has_wide_avx10 = self.feature_requests.iter().any(|&(name, is_on)| is_on && name.ends_with("-512"));
        let counts = |name: &str| name != "evex512" || has_avx512 && !has_wide_avx10;
        for &(name, is_on) in self.feature_requests.iter().filter(|(name, _)| counts(name)) {
            if is_on { turn_on(&mut features, name, self.clang) } else { turn_off(&mut features, name, self.clang) }
        }
        for &(name, companion) in COMPANIONS {
            if features.get(name) == Some(&true) && find_feature(companion, self.clang).is_some() {
                features.entry(companion).or_insert(true);
            }
        }
        features
    }

    fn processor_macros(&self) -> Vec<String> {
        let family = find_processor(&self.cpu).map_or("", |processor| processor.family);
        let of_family = |family| [format!("__{family}"), format!("__{family}__"), format!("__tune_{family}__")];
        let of_feature = |name: &str| match IRREGULAR_MACROS.iter().find(|(feature, _)| *feature == name) {
            Some((_, macros)) => macros.iter().map(|&name| name.to_owned()).collect(),
            None => vec![format!("__{}__", name.to_uppercase().replace(['.', '-'], "_"))],
        };
        let macros = family.split_whitespace().flat_map(of_family).chain(self.enabled_features().flat_map(of_feature));
        // Every 32-bit processor has these, whatever is chosen.
        let is_fixed = |name: &str| matches!(name, "__i386" | "__i386__" | "__LAHF_SAHF__");
        let is_retired = |name: &str| name == "__EVEX256__" && self.clang.has(Difference::X86WithoutEvex512);
        macros
            .filter(|name| (self.architecture == Architecture::X86_64 || !is_fixed(name)) && !is_retired(name))
            .collect()
    }
}

fn find_processor(name: &str) -> Option<&'static Processor> {
    PROCESSORS.iter().chain(PROCESSORS_OF_32_BITS).find(|processor| processor.name == name)
}

fn turn_on(features: &mut Features, name: &str, clang: ClangVersion) {
    let Some((name, foundations)) = find_feature(name, clang) else { return };
    features.insert(name, true);
    for foundation in foundations.split_whitespace() {
        turn_on(features, foundation, clang);
    }
}

fn turn_off(features: &mut Features, name: &'static str, clang: ClangVersion) {
    features.insert(name, false);
    for dependent in dependents(name, clang) {
        turn_off(features, dependent, clang);
    }
}
