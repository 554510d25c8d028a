//! The names that `__builtin_cpu_supports` and `__builtin_cpu_is` take. Their order is the support library's ABI.

use crate::sema::tree::{ExprId, ExprKind, Unit};

/// One name for each bit. A `-` is a bit that clang has no name for.
const FEATURES: &str = "
    cmov mmx popcnt sse sse2 sse3 ssse3 sse4.1 sse4.2 avx avx2 sse4a fma4 xop fma avx512f bmi bmi2 aes pclmul
    avx512vl avx512bw avx512dq avx512cd - - avx512vbmi avx512ifma avx5124vnniw avx5124fmaps avx512vpopcntdq
    avx512vbmi2 gfni vpclmulqdq avx512vnni avx512bitalg avx512bf16 avx512vp2intersect - - adx - cldemote clflushopt
    clwb clzero cx16 - enqcmd f16c fsgsbase - - - - - lwp lzcnt movbe movdir64b movdiri mwaitx - pconfig pku -
    prfchw ptwrite rdpid rdrnd rdseed rtm serialize sgx sha shstk tbm tsxldtrk vaes waitpkg wbnoinvd xsave xsavec
    xsaveopt xsaves amx-tile amx-int8 amx-bf16 uintr hreset kl - widekl avxvnni avx512fp16 x86-64 x86-64-v2
    x86-64-v3 x86-64-v4 avxifma avxvnniint8 avxneconvert cmpccxadd amx-fp16 prefetchi raoint amx-complex
    avxvnniint16 sm3 sha512 sm4 apxf usermsr avx10.1-256 avx10.1-512";

const VENDORS: &str = "intel amd";

/// A `/` separates the names of one processor.
const FAMILIES: &str = "
    bonnell/atom core2 corei7 amdfam10h/amdfam10 amdfam15h/amdfam15 silvermont/slm knl btver1 btver2 amdfam17h knm
    goldmont goldmont-plus tremont amdfam19h zhaoxin_fam7h sierraforest grandridge clearwaterforest
    amdfam1ah/amdfam1a";

const MODELS: &str = "
    nehalem westmere sandybridge barcelona shanghai istanbul bdver1 bdver2 bdver3 bdver4 znver1 ivybridge haswell
    broadwell skylake skylake-avx512 cannonlake icelake-client icelake-server znver2 cascadelake tigerlake
    cooperlake sapphirerapids/emeraldrapids alderlake/raptorlake/meteorlake/gracemont znver3 rocketlake
    zhaoxin_fam7h_lujiazui znver4 graniterapids graniterapids-d arrowlake arrowlake-s/lunarlake pantherlake znver5";

/// The bit that the string `name` stands for, counting on from `__cpu_model` into `__cpu_features2`.
pub fn processor_feature(unit: &Unit, name: ExprId) -> Option<u32> {
    position_in(FEATURES, unit, name)
}

/// The field of `__cpu_model` that tells whether the processor is `name`, and the value that it then has.
pub fn processor_identity(unit: &Unit, name: ExprId) -> Option<(u32, u32)> {
    (0..).zip([VENDORS, FAMILIES, MODELS]).find_map(|(field, list)| Some((field, position_in(list, unit, name)? + 1)))
}

fn position_in(list: &str, unit: &Unit, name: ExprId) -> Option<u32> {
    let ExprKind::String(string) = unit[unit.without_casts(name)].kind else { return None };
    let is_wanted = |known: &str| known != "-" && *known.as_bytes() == *unit[string].bytes;
    list.split_whitespace().position(|names| names.split('/').any(is_wanted)).map(|position| position as u32)
}
