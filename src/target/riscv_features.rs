//! The names of RISC-V's extensions. Clang lists every one that it knows in each function, whether it is on or off.

use crate::version::{ClangVersion, Difference};

pub(super) fn known_to(clang: ClangVersion) -> Vec<&'static str> {
    let mut names: Vec<&str> = ALL_EXTENSIONS.split(' ').collect();
    for revision in REVISIONS.iter().filter(|revision| clang.has(revision.difference)) {
        names.retain(|&name| !revision.removed.split(' ').any(|removed| removed == name));
        names.extend(revision.added.split(' '));
    }
    names
}

struct Revision {
    difference: Difference,
    added: &'static str,
    removed: &'static str,
}

/// Those of clang 19.
const ALL_EXTENSIONS: &str = "\
    a b c d e experimental-smmpm experimental-smnpm experimental-ssnpm experimental-sspm experimental-ssqosid \
    experimental-supm experimental-zacas experimental-zalasr experimental-zicfilp experimental-zicfiss f h m \
    shcounterenw shgatpa shtvala shvsatpa shvstvala shvstvecd smaia smcdeleg smcsrind smepmp smstateen ssaia ssccfg \
    ssccptr sscofpmf sscounterenw sscsrind ssstateen ssstrict sstc sstvala sstvecd ssu64xl svade svadu svbare \
    svinval svnapot svpbmt v xcvalu xcvbi xcvbitmanip xcvelw xcvmac xcvmem xcvsimd xsfcease xsfvcp xsfvfnrclipxfqf \
    xsfvfwmaccqqq xsfvqmaccdod xsfvqmaccqoq xsifivecdiscarddlone xsifivecflushdlone xtheadba xtheadbb xtheadbs \
    xtheadcmo xtheadcondmov xtheadfmemidx xtheadmac xtheadmemidx xtheadmempair xtheadsync xtheadvdot xventanacondops \
    xwchc za128rs za64rs zaamo zabha zalrsc zama16b zawrs zba zbb zbc zbkb zbkc zbkx zbs zca zcb zcd zce zcf zcmop \
    zcmp zcmt zdinx zfa zfbfmin zfh zfhmin zfinx zhinx zhinxmin zic64b zicbom zicbop zicboz ziccamoa ziccif zicclsm \
    ziccrse zicntr zicond zicsr zifencei zihintntl zihintpause zihpm zimop zk zkn zknd zkne zknh zkr zks zksed zksh \
    zkt zmmul ztso zvbb zvbc zve32f zve32x zve64d zve64f zve64x zvfbfmin zvfbfwma zvfh zvfhmin zvkb zvkg zvkn zvknc \
    zvkned zvkng zvknha zvknhb zvks zvksc zvksed zvksg zvksh zvkt zvl1024b zvl128b zvl16384b zvl2048b zvl256b \
    zvl32768b zvl32b zvl4096b zvl512b zvl64b zvl65536b zvl8192b";

const REVISIONS: &[Revision] = &[
    Revision {
        difference: Difference::RiscvAtomicParts,
        added: "\
            experimental-sdext experimental-sdtrig experimental-smctr experimental-ssctr experimental-svukte \
            experimental-xqcia experimental-xqciac experimental-xqcicli experimental-xqcicm experimental-xqcics \
            experimental-xqcicsr experimental-xqciint experimental-xqcilo experimental-xqcilsm \
            experimental-xqcisls experimental-zvbc32e experimental-zvkgs sha smdbltrp smmpm smnpm smrnmi ssdbltrp \
            ssnpm sspm ssqosid supm svvptc xmipscmove xmipslsp zacas",
        removed: "\
            experimental-smmpm experimental-smnpm experimental-ssnpm experimental-sspm experimental-ssqosid \
            experimental-supm experimental-zacas",
    },
    Revision {
        difference: Difference::RiscvCompressedParts,
        added: "\
            experimental-p experimental-xqccmp experimental-xqcibi experimental-xqcibm experimental-xqciio \
            experimental-xqcilb experimental-xqcili experimental-xqcilia experimental-xqcisim \
            experimental-xqcisync experimental-xrivosvisni experimental-xrivosvizip experimental-xsfmclic \
            experimental-xsfsclic experimental-zvqdotq q sdext sdtrig shlcofideleg smcntrpmf xandesbfhcvt \
            xandesperf xandesvbfhcvt xandesvdot xandesvpackfph xandesvsintload xmipscbop xmipscmov xsfmm128t \
            xsfmm16t xsfmm32a16f xsfmm32a32f xsfmm32a8f xsfmm32a8i xsfmm32t xsfmm64a64f xsfmm64t xsfmmbase zclsd \
            ziccamoc zilsd",
        removed: "\
            experimental-sdext experimental-sdtrig xmipscmove",
    },
    Revision {
        difference: Difference::RiscvBaseFeature,
        added: "\
            experimental-smpmpmt experimental-zibi experimental-zvfbfa experimental-zvfofp8min i smctr ssctr \
            xandesvsinth xmipsexectl xqccmp xqci xqcia xqciac xqcibi xqcibm xqcicli xqcicm xqcics xqcicsr xqciint \
            xqciio xqcilb xqcili xqcilia xqcilo xqcilsm xqcisim xqcisls xqcisync xsfvfbfexp16e xsfvfexp16e \
            xsfvfexp32e xsfvfexpa xsfvfexpa64e xsmtvdot zalasr",
        removed: "\
            experimental-smctr experimental-ssctr experimental-xqccmp experimental-xqcia experimental-xqciac \
            experimental-xqcibi experimental-xqcibm experimental-xqcicli experimental-xqcicm experimental-xqcics \
            experimental-xqcicsr experimental-xqciint experimental-xqciio experimental-xqcilb experimental-xqcili \
            experimental-xqcilia experimental-xqcilo experimental-xqcilsm experimental-xqcisim \
            experimental-xqcisls experimental-xqcisync experimental-zalasr",
    },
];
