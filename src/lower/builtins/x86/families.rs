//! Which code expands each builtin that is more than a call of an intrinsic.

use super::expansion::Expansion;
use super::{arithmetic, compare, convert, fused, key_locker, lanes, mask, memory, shuffle, system};
use crate::ir::Value;

/// Its value is not used if the builtin has no result.
type Expander = fn(&mut Expansion) -> Value;

/// The longest prefix of the name decides.
pub(super) fn expander(name: &str) -> Option<Expander> {
    let mut prefixes = (1..=name.len()).rev().map(|length| &name[..length]);
    prefixes.find_map(family)
}

fn family(prefix: &str) -> Option<Expander> {
    Some(match prefix {
        "lzcnt" | "tzcnt" | "vplzcnt" => arithmetic::count_zeros,
        "vpopcnt" => arithmetic::count_ones,
        "pmuldq" | "pmuludq" => arithmetic::multiply_low_halves,
        "prol" | "pror" | "vprot" => arithmetic::rotate,
        "vpshld" | "vpshrd" => arithmetic::shift_pair,
        "pternlog" => arithmetic::ternary_logic,
        "reduce_" => arithmetic::reduce,
        "sqrtp" | "vsqrtbf16" => arithmetic::square_root,
        "round" => arithmetic::round,
        "sqrts" => arithmetic::lowest_square_root,

        "cmpb" | "cmpw" | "cmpd" | "cmpq" | "ucmp" => compare::integers,
        "vpcom" => compare::xop_integers,
        "cmpp" | "vcmpbf16" => compare::floats,
        "cmp" => compare::floats_by_name,
        "fpclass" | "vfpclass" | "vpshufbitqmb" => compare::by_intrinsic,
        "vp2intersect" => compare::intersect,

        "cvtdq2" | "cvtqq2" | "vcvtdq2" | "vcvtqq2" | "vcvtw2" => convert::signed_to_float,
        "cvtudq2" | "cvtuqq2" | "vcvtudq2" | "vcvtuqq2" | "vcvtuw2" => convert::unsigned_to_float,
        "vcvtph2ps" => convert::half_to_float,
        "cvtsbf162ss" => convert::brain_to_float,
        "cvtneps2bf16" => convert::float_to_brain,
        "pmov" => convert::truncate,

        "vfmaddp" | "vfmaddbf16" | "vfmaddnepbh" | "vfmsubp" | "vfmaddsub" | "vfmsubadd" => fused::packed,
        "vfmadds" | "vfmsubs" => fused::lowest,
        "vfmaddc" | "vfcmaddc" => fused::complex,

        "aesdec" | "aesenc" => key_locker::one_block,
        "aesdecwide" | "aesencwide" => key_locker::eight_blocks,
        "encodekey" => key_locker::encode_key,

        "undef" => lanes::undefined,
        "vec_init" => lanes::build,
        "vec_ext" => lanes::get,
        "vec_set" => lanes::set,
        "extract" | "vextract" => lanes::get_part,
        "insert" | "vinsert" => lanes::set_part,

        "select" => mask::select,
        "selects" => mask::select_lowest,
        "kand" | "kor" | "kxor" | "kxnor" => mask::logic,
        "kortest" => mask::test_union,
        "kmov" | "knot" => mask::copy,
        "kshift" => mask::shift,
        "kunpck" => mask::join_low_halves,
        "cvtmask2" => mask::to_lanes,
        "cvtb2mask" | "cvtw2mask" | "cvtd2mask" | "cvtq2mask" => mask::from_signs,
        "compress" | "expand" | "gather" | "scatter" | "kadd" | "ktest" => mask::call_with_masks,

        "load" | "movdqa32load" | "movdqa64load" => memory::masked_load,
        "store" | "movdqa32store" | "movdqa64store" => memory::masked_store,
        "expandload" => memory::expanding_load,
        "compressstore" => memory::compressing_store,
        "movnt" => memory::streaming_store,
        "_mm_prefetch" | "prefetchi" => memory::prefetch,

        "blendp" | "pblend" => shuffle::blend,
        "pshuflw" | "pshufhw" => shuffle::four_words,
        "pshufd" | "vpermilp" => shuffle::within_blocks,
        "shufp" => shuffle::two_within_blocks,
        "permd" => shuffle::quadwords,
        "shuf_" => shuffle::blocks,
        "permti" | "vperm2f128" => shuffle::halves,
        "palignr" => shuffle::align_bytes,
        "align" => shuffle::align_lanes,
        "pslldqi" | "psrldqi" => shuffle::shift_bytes,

        "addcarryx" | "subborrow" | "rdtscp" => system::store_second_result,
        "rdrand" | "rdseed" => system::random,
        "_mm_getcsr" | "stmxcsr" => system::get_control,
        "_mm_setcsr" | "ldmxcsr" => system::set_control,
        "xsave" | "xrstor" | "xsetbv" => system::split_operand,
        _ => return None,
    })
}
