//! The x86 processors that `-march=` can name, and their features.

use crate::version::{ClangVersion, Difference};

/// Each feature of clang 19 with those that it builds on.
#[rustfmt::skip]
const FEATURES: &[(&str, &str)] = &[
    ("adx", ""), ("aes", "sse2"), ("amx-bf16", "amx-tile"), ("amx-int8", "amx-tile"), ("amx-tile", ""),
    ("avx", "sse4.2"), ("avx10.1-512", "avx10.1-256 evex512"), ("avx2", "avx"), ("avx512bf16", "avx512bw"),
    ("avx512bitalg", "avx512bw"), ("avx512bw", "avx512f"), ("avx512cd", "avx512f"), ("avx512dq", "avx512f"),
    ("avx512f", "avx2 f16c fma"), ("avx512fp16", "avx512bw avx512dq avx512vl"), ("avx512ifma", "avx512f"),
    ("avx512vbmi", "avx512bw"), ("avx512vbmi2", "avx512bw"), ("avx512vl", "avx512f"), ("avx512vnni", "avx512f"),
    ("avx512vp2intersect", "avx512f"), ("avx512vpopcntdq", "avx512f"), ("avxifma", "avx2"), ("avxneconvert", "avx2"),
    ("avxvnni", "avx2"), ("avxvnniint16", "avx2"), ("avxvnniint8", "avx2"), ("bmi", ""), ("bmi2", ""),
    ("cldemote", ""), ("clflushopt", ""), ("clwb", ""), ("clzero", ""), ("cmov", ""), ("crc32", ""), ("cx16", ""),
    ("cx8", ""), ("enqcmd", ""), ("evex512", ""), ("f16c", "avx"), ("fma", "avx"), ("fma4", "avx sse4a"),
    ("fsgsbase", ""), ("fxsr", ""), ("gfni", "sse2"), ("hreset", ""), ("invpcid", ""), ("kl", "sse2"), ("lzcnt", ""),
    ("mmx", ""), ("movbe", ""), ("movdir64b", ""), ("movdiri", ""), ("mwaitx", ""), ("pclmul", "sse2"),
    ("pconfig", ""), ("pku", ""), ("popcnt", ""), ("prefetchi", ""), ("prfchw", ""), ("ptwrite", ""), ("rdpid", ""),
    ("rdpru", ""), ("rdrnd", ""), ("rdseed", ""), ("rtm", ""), ("sahf", ""), ("serialize", ""), ("sgx", ""),
    ("sha", "sse2"), ("sha512", "avx2"), ("shstk", ""), ("sm3", "avx"), ("sm4", "avx2"), ("sse", ""), ("sse2", "sse"),
    ("sse3", "sse2"), ("sse4.1", "ssse3"), ("sse4.2", "sse4.1"), ("sse4a", "sse3"), ("ssse3", "sse3"),
    ("tsxldtrk", ""), ("uintr", ""), ("vaes", "aes avx2"), ("vpclmulqdq", "avx pclmul"), ("waitpkg", ""),
    ("wbnoinvd", ""), ("widekl", "kl"), ("x87", ""), ("xop", "fma4"), ("xsave", ""), ("xsavec", "xsave"),
    ("xsaveopt", "xsave"), ("xsaves", "xsave"),
    ("amx-complex", "amx-tile"), ("amx-fp16", "amx-tile"), ("cmpccxadd", ""), ("lwp", ""), ("raoint", ""), ("tbm", ""),
    ("usermsr", ""),
    ("harden-sls-ijmp", ""), ("harden-sls-ret", ""), ("retpoline-external-thunk", ""),
    ("retpoline-indirect-branches", ""), ("retpoline-indirect-calls", ""),
    ("avx10.1-256", "avx512bf16 avx512bitalg avx512cd avx512fp16 avx512ifma avx512vbmi avx512vbmi2 \
        avx512vnni avx512vpopcntdq vaes vpclmulqdq"),
];

/// A feature and its foundations, or `None` if it has been removed.
type Mention = (&'static str, Option<&'static str>);

/// What later releases change in [`FEATURES`], from the newest back.
#[rustfmt::skip]
const REVISIONS: &[(Difference, &[Mention])] = &[
    (Difference::X86WithoutEvex512, &[
        ("evex512", None), ("amx-transpose", None),
        ("avx10.1-256", None), ("avx10.1-512", None), ("avx10.2-256", None), ("avx10.2-512", None),
        ("avx10.1", Some(AVX10_FOUNDATIONS)), ("avx10.2", Some("avx10.1")), ("amx-avx512", Some("amx-tile avx10.2")),
    ]),
    (Difference::X86FeaturesOf2025, &[("avx512fp16", Some("avx512bw"))]),
    (Difference::X86FeaturesOf2024, &[
        ("amx-avx512", Some("amx-tile avx10.2-512")), ("amx-fp8", Some("amx-tile")), ("amx-movrs", Some("amx-tile")),
        ("amx-tf32", Some("amx-tile")), ("amx-transpose", Some("amx-tile")), ("movrs", Some("")),
        ("avx10.1-256", Some(AVX10_FOUNDATIONS)), ("avx10.2-256", Some("avx10.1-256")),
        ("avx10.2-512", Some("avx10.2-256 avx10.1-512")),
    ]),
];

const AVX10_FOUNDATIONS: &str = "avx512bf16 avx512bitalg avx512cd avx512dq avx512fp16 avx512ifma avx512vbmi avx512vbmi2 \
    avx512vl avx512vnni avx512vpopcntdq";

/// Every mention of a feature that `clang` goes by. Of several with one name, the first holds.
fn mentions(clang: ClangVersion) -> impl Iterator<Item = Mention> {
    let revisions = REVISIONS.iter().filter(move |&&(difference, _)| clang.has(difference));
    let revised = revisions.flat_map(|&(_, features)| features.iter().copied());
    revised.chain(FEATURES.iter().map(|&(name, foundations)| (name, Some(foundations))))
}

/// The feature's name and its foundations, if `clang` knows it.
pub(super) fn find_feature(name: &str, clang: ClangVersion) -> Option<(&'static str, &'static str)> {
    let (name, foundations) = mentions(clang).find(|&(known, _)| known == name)?;
    Some((name, foundations?))
}

/// The features that build directly on `name`.
pub(super) fn dependents(name: &str, clang: ClangVersion) -> impl Iterator<Item = &'static str> {
    let needs_it = move |foundations: &str| foundations.split_whitespace().any(|needed| needed == name);
    let candidates = mentions(clang).filter(move |(_, foundations)| foundations.is_some_and(needs_it));
    let current = candidates.filter_map(move |(feature, _)| find_feature(feature, clang));
    current.filter(move |(_, foundations)| needs_it(foundations)).map(|(feature, _)| feature)
}

/// A feature that comes with another unless it is turned off by name.
pub(super) const COMPANIONS: &[(&str, &str)] =
    &[("sse", "mmx"), ("sse4.2", "crc32"), ("sse4.2", "popcnt"), ("avx", "xsave"), ("avx512f", "evex512")];

/// The macro of a feature is its name in capitals between underscores, except for these.
pub(super) const IRREGULAR_MACROS: &[(&str, &[&str])] = &[
    ("avx10.1", &["__AVX10_1__", "__AVX10_1_512__"]),
    ("avx10.1-256", &["__AVX10_1__"]),
    ("avx10.2", &["__AVX10_2__", "__AVX10_2_512__"]),
    ("avx10.2-256", &["__AVX10_2__"]),
    ("avx512vl", &["__AVX512VL__", "__EVEX256__"]),
    ("cmov", &[]),
    ("cx16", &[]),
    ("cx8", &[]),
    ("harden-sls-ijmp", &[]),
    ("harden-sls-ret", &[]),
    ("retpoline-external-thunk", &[]),
    ("retpoline-indirect-branches", &[]),
    ("retpoline-indirect-calls", &[]),
    ("sahf", &["__LAHF_SAHF__"]),
    ("sse", &["__SSE__", "__SSE_MATH__"]),
    ("sse2", &["__SSE2__", "__SSE2_MATH__"]),
    ("x87", &[]),
];

pub(super) struct Processor {
    pub name: &'static str,
    /// The words in its `__NAME__` macros, if it has any.
    pub family: &'static str,
    /// An earlier processor, all of whose features it has.
    pub extends: &'static str,
    pub adds: &'static str,
}

const fn processor(name: &'static str, family: &'static str, extends: &'static str, adds: &'static str) -> Processor {
    Processor { name, family, extends, adds }
}

#[rustfmt::skip]
pub(super) const PROCESSORS: &[Processor] = &[
    processor("k8", "k8", "", "cx8 fxsr mmx prfchw sse2 x87"),
    processor("x86-64", "k8", "", "cmov cx8 fxsr mmx sse2 x87"),
    processor("x86-64-v2", "", "x86-64", "crc32 cx16 popcnt sahf sse4.2"),
    processor("x86-64-v3", "", "x86-64-v2", "avx2 bmi bmi2 f16c fma lzcnt movbe xsave"),
    processor("x86-64-v4", "", "x86-64-v3", "avx512bw avx512cd avx512dq avx512vl evex512"),
    processor("nocona", "nocona", "x86-64", "cx16 sse3"),
    processor("core2", "core2", "nocona", "sahf ssse3"),
    processor("penryn", "core2", "core2", "sse4.1"),
    processor("nehalem", "corei7", "x86-64-v2", ""),
    processor("corei7", "corei7", "x86-64-v2", ""),
    processor("westmere", "corei7", "x86-64-v2", "pclmul"),
    processor("sandybridge", "corei7", "westmere", "avx xsaveopt"),
    processor("ivybridge", "corei7", "sandybridge", "f16c fsgsbase rdrnd"),
    processor("haswell", "corei7", "x86-64-v3", "fsgsbase invpcid pclmul rdrnd xsaveopt"),
    processor("core-avx2", "corei7", "haswell", ""),
    processor("broadwell", "corei7", "haswell", "adx prfchw rdseed"),
    processor("skylake", "corei7", "broadwell", "aes clflushopt sgx xsavec xsaves"),
    processor("skylake-avx512", "corei7", "broadwell", "aes avx512bw avx512cd avx512dq avx512vl clflushopt clwb \
        evex512 pku xsavec xsaves"),
    processor("cascadelake", "corei7", "skylake-avx512", "avx512vnni"),
    processor("icelake-client", "corei7", "skylake", "avx512bitalg avx512cd avx512dq avx512ifma avx512vbmi \
        avx512vbmi2 avx512vl avx512vnni avx512vpopcntdq evex512 gfni pku rdpid sha vaes vpclmulqdq"),
    processor("icelake-server", "corei7", "icelake-client", "clwb pconfig wbnoinvd"),
    processor("tigerlake", "corei7", "icelake-client", "avx512vp2intersect clwb movdir64b movdiri shstk widekl"),
    processor("alderlake", "corei7", "skylake", "avxvnni cldemote clwb gfni hreset movdir64b movdiri pconfig pku \
        ptwrite rdpid serialize sha shstk vaes vpclmulqdq waitpkg widekl"),
    processor("raptorlake", "corei7", "alderlake", ""),
    processor("sapphirerapids", "corei7", "icelake-server", "amx-bf16 amx-int8 avx512bf16 avx512fp16 avxvnni \
        cldemote enqcmd movdir64b movdiri ptwrite serialize shstk tsxldtrk uintr waitpkg"),
    processor("znver1", "znver1", "k8", "adx aes avx2 bmi bmi2 clflushopt clzero crc32 cx16 f16c fma fsgsbase lzcnt \
        movbe mwaitx pclmul popcnt rdrnd rdseed sahf sha sse4a xsavec xsaveopt xsaves"),
    processor("znver2", "znver2", "znver1", "clwb rdpid rdpru wbnoinvd"),
    processor("znver3", "znver3", "znver2", "invpcid pku vaes vpclmulqdq"),
    processor("znver4", "znver4", "znver3", "avx512bf16 avx512bitalg avx512cd avx512dq avx512ifma avx512vbmi \
        avx512vbmi2 avx512vl avx512vnni avx512vpopcntdq evex512 gfni shstk"),
    processor("znver5", "znver5", "znver4", "avx512vp2intersect avxvnni movdir64b movdiri prefetchi"),
];

pub(super) const PROCESSORS_OF_32_BITS: &[Processor] = &[
    processor("i386", "i386", "", "x87"),
    processor("i486", "i486", "", "x87"),
    processor("i586", "i586 pentium", "i486", "cx8"),
    processor("pentium", "i586 pentium", "i586", ""),
    processor("i686", "i686 pentiumpro", "i586", "cmov"),
    processor("pentiumpro", "i686 pentiumpro", "i686", ""),
    processor("pentium-m", "i686 pentiumpro", "i686", "fxsr mmx sse2"),
    processor("pentium4", "pentium4", "pentium-m", ""),
    processor("prescott", "nocona", "pentium4", "sse3"),
];
