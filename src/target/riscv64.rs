//! The 64-bit RISC-V target: RV64GC on Linux.

use super::*;

pub(super) fn linux() -> Target {
    let base = lp64_linux();
    Target {
        data_layout: "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128",
        architecture: Architecture::RiscV64,
        abi: Abi::RiscVLp64d,
        char_is_signed: false,
        cache_line_size: 32,
        bit_fields: BitFieldRules { cheap_unaligned_access: false, ..base.bit_fields },
        cpu: "generic-rv64".into(),
        features: FEATURES.into(),
        macros: macros(&[PROCESSOR_MACROS, LINUX_MACROS]),
        header_folders: &["usr/local/include", "usr/include/riscv64-linux-gnu", "include", "usr/include"],
        cross_header_folder: Some("/usr/riscv64-linux-gnu/include"),
        header_advice: "install libc6-dev-riscv64-cross, or libc6-dev on a RISC-V machine, or give --sysroot",
        ..base
    }
}

/// clang names every extension that it knows, whether it is on or off.
const FEATURES: &str = "\
    +64bit,+a,+c,+d,+f,+m,+relax,+zicsr,+zmmul,-b,-e,-experimental-smmpm,-experimental-smnpm,-experimental-ssnpm,\
    -experimental-sspm,-experimental-ssqosid,-experimental-supm,-experimental-zacas,-experimental-zalasr,\
    -experimental-zicfilp,-experimental-zicfiss,-h,-shcounterenw,-shgatpa,-shtvala,-shvsatpa,-shvstvala,-shvstvecd,\
    -smaia,-smcdeleg,-smcsrind,-smepmp,-smstateen,-ssaia,-ssccfg,-ssccptr,-sscofpmf,-sscounterenw,-sscsrind,\
    -ssstateen,-ssstrict,-sstc,-sstvala,-sstvecd,-ssu64xl,-svade,-svadu,-svbare,-svinval,-svnapot,-svpbmt,-v,\
    -xcvalu,-xcvbi,-xcvbitmanip,-xcvelw,-xcvmac,-xcvmem,-xcvsimd,-xsfcease,-xsfvcp,-xsfvfnrclipxfqf,-xsfvfwmaccqqq,\
    -xsfvqmaccdod,-xsfvqmaccqoq,-xsifivecdiscarddlone,-xsifivecflushdlone,-xtheadba,-xtheadbb,-xtheadbs,-xtheadcmo,\
    -xtheadcondmov,-xtheadfmemidx,-xtheadmac,-xtheadmemidx,-xtheadmempair,-xtheadsync,-xtheadvdot,-xventanacondops,\
    -xwchc,-za128rs,-za64rs,-zaamo,-zabha,-zalrsc,-zama16b,-zawrs,-zba,-zbb,-zbc,-zbkb,-zbkc,-zbkx,-zbs,-zca,-zcb,\
    -zcd,-zce,-zcf,-zcmop,-zcmp,-zcmt,-zdinx,-zfa,-zfbfmin,-zfh,-zfhmin,-zfinx,-zhinx,-zhinxmin,-zic64b,-zicbom,\
    -zicbop,-zicboz,-ziccamoa,-ziccif,-zicclsm,-ziccrse,-zicntr,-zicond,-zifencei,-zihintntl,-zihintpause,-zihpm,\
    -zimop,-zk,-zkn,-zknd,-zkne,-zknh,-zkr,-zks,-zksed,-zksh,-zkt,-ztso,-zvbb,-zvbc,-zve32f,-zve32x,-zve64d,\
    -zve64f,-zve64x,-zvfbfmin,-zvfbfwma,-zvfh,-zvfhmin,-zvkb,-zvkg,-zvkn,-zvknc,-zvkned,-zvkng,-zvknha,-zvknhb,\
    -zvks,-zvksc,-zvksed,-zvksg,-zvksh,-zvkt,-zvl1024b,-zvl128b,-zvl16384b,-zvl2048b,-zvl256b,-zvl32768b,-zvl32b,\
    -zvl4096b,-zvl512b,-zvl64b,-zvl65536b,-zvl8192b";

const PROCESSOR_MACROS: &[&str] = &[
    "__riscv",
    "__riscv_a=2001000",
    "__riscv_arch_test",
    "__riscv_atomic",
    "__riscv_c=2000000",
    "__riscv_cmodel_medlow",
    "__riscv_compressed",
    "__riscv_d=2002000",
    "__riscv_div",
    "__riscv_f=2002000",
    "__riscv_fdiv",
    "__riscv_flen=64",
    "__riscv_float_abi_double",
    "__riscv_fsqrt",
    "__riscv_i=2001000",
    "__riscv_m=2000000",
    "__riscv_misaligned_avoid",
    "__riscv_mul",
    "__riscv_muldiv",
    "__riscv_xlen=64",
    "__riscv_zicsr=2000000",
    "__riscv_zmmul=1000000",
];
