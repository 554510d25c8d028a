//! The macros that exist before the first line is read. They are clang's, since system headers test for them.
//!
//! They are written out as `#define` lines, which the preprocessor then reads like any file.

use crate::ir::FastMath;
use crate::options::{BranchProtection, CodeOptions, Dialect, StackProtector, Standard};
use crate::preprocess::{Context, Language, MacroOption};
use crate::support::float::FloatFormat;
use crate::target::{Abi, IntegerKind, ObjectFormat, Target};
use crate::version::Difference;

/// The text that defines the predefined macros.
pub(in crate::preprocess) fn definitions(context: &Context) -> Vec<u8> {
    let Context { options, target, dialect, code, .. } = *context;
    let mut writer = Writer { text: Vec::with_capacity(1 << 14), target, dialect };
    writer.standard_macros();
    writer.flag("__ASSEMBLER__", options.language == Language::Assembly);
    if options.predefine_target_macros {
        writer.text.extend_from_slice(include_bytes!("predefined.h"));
        writer.release_macros();
        writer.dialect_macros();
        writer.code_macros(code);
        writer.integer_macros();
        writer.float_macros();
        writer.target_macros();
    }
    writer.microsoft_keywords();
    writer.text
}

/// The text that carries out `-D` and `-U`.
pub(in crate::preprocess) fn command_line(options: &[MacroOption]) -> Vec<u8> {
    let mut text = Vec::new();
    for option in options {
        match option {
            MacroOption::Define(definition) => write_definition(&mut text, definition),
            MacroOption::Undefine(name) => text.extend([b"#undef ", first_line(name), b"\n"].concat()),
        }
    }
    text
}

/// Writes the `#define` line for `NAME` or `NAME=VALUE`.
fn write_definition(text: &mut Vec<u8>, definition: &[u8]) {
    let mut parts = first_line(definition).splitn(2, |&byte| byte == b'=');
    let name = parts.next().unwrap_or_default();
    let value = parts.next().unwrap_or(b"1");
    // A backslash at the end gets an empty line to join, so that it cannot swallow the next definition.
    let end: &[u8] = if value.trim_ascii_end().ends_with(b"\\") { b"\\\n\n" } else { b"\n" };
    for part in [b"#define ", name, b" ", value, end] {
        text.extend_from_slice(part);
    }
}

fn first_line(text: &[u8]) -> &[u8] {
    &text[..memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len())]
}

struct Writer<'a> {
    text: Vec<u8>,
    target: &'a Target,
    dialect: &'a Dialect,
}

impl Writer<'_> {
    fn standard_macros(&mut self) {
        self.list(&["__STDC__", "__STDC_UTF_16__", "__STDC_UTF_32__"]);
        self.list(&["__STDC_EMBED_NOT_FOUND__=0", "__STDC_EMBED_FOUND__=1", "__STDC_EMBED_EMPTY__=2"]);
        self.number(&["__STDC_HOSTED__"], !self.dialect.freestanding);
        let version = match self.dialect.standard {
            Standard::C89 => return,
            Standard::C94 => "199409L",
            Standard::C99 => "199901L",
            Standard::C11 => "201112L",
            Standard::C17 => "201710L",
            Standard::C23 => "202311L",
        };
        self.define(&["__STDC_VERSION__"], &[version]);
    }

    fn release_macros(&mut self) {
        let clang = self.target.clang;
        for (part, number) in ["major", "minor", "patchlevel"].into_iter().zip(clang.numbers()) {
            self.number(&["__clang_", part, "__"], number);
        }
        let version = clang.in_full();
        self.define(&["__clang_version__"], &["\"", &version, "\""]);
        self.define(&["__VERSION__"], &["\"minicc, compatible with Clang ", &version, "\""]);
        self.list(&[if clang.has(Difference::BoolWidthOne) { "__BOOL_WIDTH__=1" } else { "__BOOL_WIDTH__=8" }]);
        if clang.has(Difference::ClusterMemoryScope) {
            self.list(&["__MEMORY_SCOPE_CLUSTR=5"]);
        }
    }

    fn dialect_macros(&mut self) {
        self.define(&["__minicc_version__"], &["\"", env!("CARGO_PKG_VERSION"), "\""]);
        self.flag("__STRICT_ANSI__", !self.dialect.gnu);
        self.list(&[if self.dialect.has_gnu89_inline() { "__GNUC_GNU_INLINE__" } else { "__GNUC_STDC_INLINE__" }]);
        if self.dialect.standard >= Standard::C23 {
            self.list(&["__CHAR8_TYPE__=unsigned char"]);
            self.list(&["__CLANG_ATOMIC_CHAR8_T_LOCK_FREE=2", "__GCC_ATOMIC_CHAR8_T_LOCK_FREE=2"]);
        }
    }

    /// Each stands for something that GNU C has too, and so is a macro. Some are MinGW's macros already.
    fn microsoft_keywords(&mut self) {
        let has_declspec = self.dialect.declspec.unwrap_or(self.dialect.microsoft);
        for (is_on, text) in
            [(self.dialect.microsoft, include_str!("microsoft.h")), (has_declspec, include_str!("declspec.h"))]
        {
            for line in text.split_inclusive('\n').take_while(|_| is_on) {
                let name = line.split([' ', '(', '\n']).nth(1).unwrap_or_default();
                self.text.extend(["#undef ", name, "\n", line].concat().bytes());
            }
        }
    }

    fn code_macros(&mut self, code: &CodeOptions) {
        self.flag("__OPTIMIZE__", code.optimization.is_on());
        self.flag("__OPTIMIZE_SIZE__", code.optimization.is_for_size());
        self.flag("__NO_INLINE__", !code.optimization.is_on() || !code.inlining);
        self.flag("_REENTRANT", code.threads);
        self.flag("__NO_MATH_ERRNO__", !code.math_errno);
        self.flag("__FAST_MATH__", code.is_fast_math);
        self.number(&["__FINITE_MATH_ONLY__"], code.fast_math.contains(FastMath::NO_NANS | FastMath::NO_INFINITIES));
        self.flag("__EXCEPTIONS", code.exceptions);
        let describes_frames = code.unwind_tables > 0 || code.exceptions || code.has_debug_info();
        let has_dwarf_frames = matches!(self.target.object_format, ObjectFormat::Elf | ObjectFormat::MachO);
        self.flag("__GCC_HAVE_DWARF2_CFI_ASM", describes_frames && has_dwarf_frames);
        if code.pic_level > 0 {
            self.number(&["__PIC__"], code.pic_level);
            self.number(&["__pic__"], code.pic_level);
            if code.pie {
                self.number(&["__PIE__"], code.pic_level);
                self.number(&["__pie__"], code.pic_level);
            }
        }
        if code.protects_branches || code.protects_returns {
            self.number(&["__CET__"], u8::from(code.protects_branches) + 2 * u8::from(code.protects_returns));
        }
        let protects = |kind| code.branch_protection.contains(kind);
        self.flag("__ARM_FEATURE_BTI_DEFAULT", protects(BranchProtection::TARGETS));
        self.flag("__ARM_FEATURE_GCS_DEFAULT", protects(BranchProtection::CONTROL_STACK));
        if protects(BranchProtection::RETURNS) {
            let key: u8 = if protects(BranchProtection::B_KEY) { 2 } else { 1 };
            self.number(&["__ARM_FEATURE_PAC_DEFAULT"], key + 4 * u8::from(protects(BranchProtection::LEAVES)));
        }
        match code.stack_protector {
            StackProtector::Off => {}
            StackProtector::On => self.list(&["__SSP__=1"]),
            StackProtector::Strong => self.list(&["__SSP_STRONG__=2"]),
            StackProtector::All => self.list(&["__SSP_ALL__=3"]),
        }
    }

    fn integer_macros(&mut self) {
        use IntegerKind::*;
        let target = self.target;
        for (bits, signed) in [("8", SignedChar), ("16", Short), ("32", Int), ("64", target.int64_type)] {
            for (family, integer) in [("INT", signed), ("UINT", signed.to_unsigned())] {
                self.constant_macros([family, bits], integer);
                for variant in ["", "_LEAST", "_FAST"] {
                    let name = [family, variant, bits].concat();
                    self.integer_type(&name, integer, !variant.is_empty() && self.target.is_signed(integer));
                    self.formats(&name, integer);
                }
            }
        }
        for (name, integer) in [
            ("INTMAX", target.intmax_type),
            ("UINTMAX", target.intmax_type.to_unsigned()),
            ("INTPTR", target.ptrdiff_type),
            ("UINTPTR", target.ptrdiff_type.to_unsigned()),
            ("PTRDIFF", target.ptrdiff_type),
            ("SIZE", target.size_type),
        ] {
            self.integer_type(name, integer, true);
            self.formats(name, integer);
        }
        self.constant_macros(["INT", "MAX"], target.intmax_type);
        self.constant_macros(["UINT", "MAX"], target.intmax_type.to_unsigned());
        for (name, integer) in [("WCHAR", target.wchar_type), ("WINT", target.wint_type)] {
            self.integer_type(name, integer, true);
            self.number(&["__SIZEOF_", name, "_T__"], target.size_of(integer));
            self.flag(&["__", name, "_UNSIGNED__"].concat(), !self.target.is_signed(integer));
        }
        self.range("LONG", Long, true);
        self.range("SIG_ATOMIC", target.sig_atomic_type, true);
    }

    /// What `INT64_C` and its kin are made from.
    fn constant_macros(&mut self, [family, size]: [&str; 2], integer: IntegerKind) {
        let suffix = suffix(integer);
        self.define(&["__", family, size, "_C_SUFFIX__"], &[suffix]);
        if self.target.clang.has(Difference::ConstantMacros) {
            self.define(&["__", family, size, "_C(c)"], &[if suffix.is_empty() { "c" } else { "c##" }, suffix]);
        }
    }

    fn integer_type(&mut self, name: &str, integer: IntegerKind, with_width: bool) {
        self.define(&["__", name, "_TYPE__"], &[spelling(integer)]);
        self.range(name, integer, with_width);
    }

    fn range(&mut self, name: &str, integer: IntegerKind, with_width: bool) {
        let width = 8 * self.target.size_of(integer);
        let largest = u64::MAX >> (64 - width + u32::from(self.target.is_signed(integer)));
        self.define(&["__", name, "_MAX__"], &[itoa::Buffer::new().format(largest), suffix(integer)]);
        if with_width {
            self.number(&["__", name, "_WIDTH__"], width);
        }
    }

    /// The `printf` conversions for a type.
    fn formats(&mut self, name: &str, integer: IntegerKind) {
        let length = match integer.to_unsigned() {
            IntegerKind::UnsignedChar => "hh",
            IntegerKind::UnsignedShort => "h",
            IntegerKind::UnsignedLong => "l",
            IntegerKind::UnsignedLongLong => "ll",
            _ => "",
        };
        let conversions: &[&str] = match self.target.is_signed(integer) {
            true => &["d", "i"],
            false if self.dialect.standard < Standard::C23 => &["o", "u", "x", "X"],
            false => &["o", "u", "x", "X", "b", "B"],
        };
        for conversion in conversions {
            self.define(&["__", name, "_FMT", conversion, "__"], &["\"", length, conversion, "\""]);
        }
    }

    fn float_macros(&mut self) {
        if self.target.has_float16 {
            self.float_type("FLT16", "F16", &HALF);
        }
        self.float_type("FLT", "F", &SINGLE);
        self.float_type("DBL", "", &DOUBLE);
        let long_double = match self.target.long_double {
            FloatFormat::X87Extended => &X87_EXTENDED,
            FloatFormat::Quad => &QUAD,
            _ => &DOUBLE,
        };
        self.float_type("LDBL", "L", long_double);
    }

    fn float_type(&mut self, name: &str, suffix: &str, facts: &FloatFacts) {
        let counts = ["MANT_DIG", "DIG", "DECIMAL_DIG", "MAX_EXP", "MAX_10_EXP", "MIN_EXP", "MIN_10_EXP"];
        for (fact, value) in counts.into_iter().zip(facts.counts) {
            self.define(&["__", name, "_", fact, "__"], &[value]);
        }
        let values = ["MAX", "MIN", "DENORM_MIN", "EPSILON"].into_iter().zip(facts.values);
        for (fact, value) in values.chain([("NORM_MAX", facts.values[0])]) {
            self.define(&["__", name, "_", fact, "__"], &[value, suffix]);
        }
        for fact in ["DENORM", "INFINITY", "QUIET_NAN"] {
            self.define(&["__", name, "_HAS_", fact, "__"], &["1"]);
        }
    }

    fn target_macros(&mut self) {
        let target = self.target;
        match (target.long_size, target.pointer_size) {
            (8, 8) => self.list(&["_LP64", "__LP64__"]),
            (4, 4) => self.list(&["_ILP32", "__ILP32__"]),
            _ => {}
        }
        self.number(&["__POINTER_WIDTH__"], 8 * target.pointer_size);
        for name in ["POINTER", "SIZE_T", "PTRDIFF_T"] {
            self.number(&["__SIZEOF_", name, "__"], target.pointer_size);
        }
        self.number(&["__SIZEOF_LONG__"], target.long_size);
        self.number(&["__SIZEOF_LONG_DOUBLE__"], target.long_double_size());
        self.number(&["__BIGGEST_ALIGNMENT__"], target.alloca_alignment);
        self.number(&["__BITINT_MAXWIDTH__"], target.max_bit_int_width);
        self.number(&["__GCC_CONSTRUCTIVE_SIZE"], target.cache_line_size);
        self.number(&["__GCC_DESTRUCTIVE_SIZE"], target.false_sharing_distance());
        self.number(&["__OBJC_BOOL_IS_BOOL"], target.abi == Abi::DarwinArm64);
        self.flag("__ELF__", target.object_format == ObjectFormat::Elf);
        self.flag("__CHAR_UNSIGNED__", !target.char_is_signed);
        if target.has_int128 {
            self.list(&["__SIZEOF_INT128__=16"]);
        }
        self.atomic_macros();
        self.define(&["__USER_LABEL_PREFIX__"], &[target.user_label_prefix]);
        let wide_encoding = if target.size_of(target.wchar_type) == 2 { "\"UTF-16\"" } else { "\"UTF-32\"" };
        self.define(&["__clang_wide_literal_encoding__"], &[wide_encoding]);
        for definition in &target.macros {
            write_definition(&mut self.text, definition.as_bytes());
        }
        if self.dialect.gnu {
            self.list(target.gnu_macros);
        }
        if target.max_atomic_inline_size == 0 {
            self.take_back_atomics();
        }
    }

    /// The fixed macros promise atomic instructions, which nearly every processor has.
    fn take_back_atomics(&mut self) {
        self.text = String::from_utf8_lossy(&self.text).replace("_LOCK_FREE 2", "_LOCK_FREE 1").into();
    }

    fn atomic_macros(&mut self) {
        let largest = self.target.max_atomic_inline_size;
        for prefix in ["__CLANG", "__GCC"] {
            self.number(&[prefix, "_ATOMIC_LLONG_LOCK_FREE"], if largest >= 8 { 2u8 } else { 1 });
        }
        // The 80386 has no instruction for it.
        if self.target.cpu != "i386" && largest > 0 {
            for size in ["1", "2", "4", "8", "16"].into_iter().take(largest.ilog2() as usize + 1) {
                self.define(&["__GCC_HAVE_SYNC_COMPARE_AND_SWAP_", size], &["1"]);
            }
        }
    }

    fn list(&mut self, definitions: &[&str]) {
        for definition in definitions {
            write_definition(&mut self.text, definition.as_bytes());
        }
    }

    fn flag(&mut self, name: &str, is_defined: bool) {
        if is_defined {
            self.define(&[name], &["1"]);
        }
    }

    fn number(&mut self, name: &[&str], value: impl Into<u32>) {
        self.define(name, &[itoa::Buffer::new().format(value.into())]);
    }

    /// Defines a macro whose name and value come in pieces.
    fn define(&mut self, name: &[&str], value: &[&str]) {
        for part in [&["#define "], name, &[" "], value, &["\n"]].into_iter().flatten() {
            self.text.extend_from_slice(part.as_bytes());
        }
    }
}

/// The predefined macros spell the long types as gcc does.
fn spelling(integer: IntegerKind) -> &'static str {
    match integer {
        IntegerKind::Long => "long int",
        IntegerKind::UnsignedLong => "long unsigned int",
        IntegerKind::LongLong => "long long int",
        IntegerKind::UnsignedLongLong => "long long unsigned int",
        other => other.spelling(),
    }
}

/// The suffix that gives a constant the promoted form of this type.
fn suffix(integer: IntegerKind) -> &'static str {
    match integer {
        IntegerKind::UnsignedInt => "U",
        IntegerKind::Long => "L",
        IntegerKind::UnsignedLong => "UL",
        IntegerKind::LongLong => "LL",
        IntegerKind::UnsignedLongLong => "ULL",
        _ => "",
    }
}

/// The characteristics of a floating format (C23 5.2.5.3.3), in the order that [`Writer::float_type`] names them.
struct FloatFacts {
    counts: [&'static str; 7],
    values: [&'static str; 4],
}

const HALF: FloatFacts = FloatFacts {
    counts: ["11", "3", "5", "16", "4", "(-13)", "(-4)"],
    values: ["6.5504e+4", "6.103515625e-5", "5.9604644775390625e-8", "9.765625e-4"],
};
const SINGLE: FloatFacts = FloatFacts {
    counts: ["24", "6", "9", "128", "38", "(-125)", "(-37)"],
    values: ["3.40282347e+38", "1.17549435e-38", "1.40129846e-45", "1.19209290e-7"],
};
const DOUBLE: FloatFacts = FloatFacts {
    counts: ["53", "15", "17", "1024", "308", "(-1021)", "(-307)"],
    values: ["1.7976931348623157e+308", "2.2250738585072014e-308", "4.9406564584124654e-324", "2.2204460492503131e-16"],
};
const X87_EXTENDED: FloatFacts = FloatFacts {
    counts: ["64", "18", "21", "16384", "4932", "(-16381)", "(-4931)"],
    values: [
        "1.18973149535723176502e+4932",
        "3.36210314311209350626e-4932",
        "3.64519953188247460253e-4951",
        "1.08420217248550443401e-19",
    ],
};
const QUAD: FloatFacts = FloatFacts {
    counts: ["113", "33", "36", "16384", "4932", "(-16381)", "(-4931)"],
    values: [
        "1.18973149535723176508575932662800702e+4932",
        "3.36210314311209350626267781732175260e-4932",
        "6.47517511943802511092443895822764655e-4966",
        "1.92592994438723585305597794258492732e-34",
    ],
};
