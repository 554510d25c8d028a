//! Which C is being compiled: the edition of the standard, and the flags that change what a program means.

use crate::ir::{FloatEnvironment, FloatExceptions};

/// An edition of the C standard. Later editions compare greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standard {
    C89,
    /// C89 with its 1995 amendment, which added digraphs.
    C94,
    C99,
    C11,
    #[default]
    C17,
    C23,
}

/// The language options that more than one phase reads. The default is `-std=gnu17`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dialect {
    pub standard: Standard,
    /// True for the `gnu` forms of `-std=`, which add keywords such as `asm` and turn trigraphs off.
    pub gnu: bool,
    /// `-fgnu89-inline`. C89 implies it; see [`Dialect::has_gnu89_inline`].
    pub gnu89_inline: bool,
    /// `-fwrapv`: signed overflow wraps instead of being undefined.
    pub wrapping_overflow: bool,
    /// `-fwrapv-pointer`: a pointer may leave its object, and wraps as an unsigned integer does.
    pub wrapping_pointers: bool,
    /// `-ftrapv`: signed overflow ends the program.
    pub trapping_overflow: bool,
    /// `-frounding-math`: the program may change the rounding mode.
    pub rounding_math: bool,
    /// `-ffp-exception-behavior=`. Otherwise `#pragma STDC FENV_ACCESS` decides.
    pub float_exceptions: Option<FloatExceptions>,
    /// `-ffreestanding`: `main` is not special, and no C library is assumed.
    pub freestanding: bool,
    /// Cleared by `-fno-builtin`: whether names such as `memcpy` are known to mean the C library's function.
    pub library_builtins: bool,
    /// The names given to `-fno-builtin-NAME`.
    pub disabled_builtins: Vec<String>,
    /// `-fshort-enums`: an enumeration takes the smallest type that holds its values.
    pub short_enums: bool,
    /// `-fasm` or `-fno-asm`. Otherwise `asm` and `typeof` are keywords in the `gnu` dialects.
    pub gnu_keywords: Option<bool>,
    /// `-fms-extensions`.
    pub microsoft: bool,
    /// `-fdeclspec` or `-fno-declspec`. Otherwise it comes with Microsoft's extensions.
    pub declspec: Option<bool>,
    /// `-fpack-struct=`: the packing where no pragma gives one.
    pub pack: Option<u64>,
    /// `-fstrict-flex-arrays=`: the greatest length that an array at the end of a struct may outgrow.
    pub longest_flexible_array: i128,
}

impl Default for Dialect {
    fn default() -> Self {
        Dialect {
            standard: Standard::default(),
            gnu: true,
            gnu89_inline: false,
            wrapping_overflow: false,
            wrapping_pointers: false,
            trapping_overflow: false,
            rounding_math: false,
            float_exceptions: None,
            freestanding: false,
            library_builtins: true,
            disabled_builtins: Vec::new(),
            short_enums: false,
            gnu_keywords: None,
            microsoft: false,
            declspec: None,
            pack: None,
            longest_flexible_array: i128::MAX,
        }
    }
}

impl Dialect {
    /// `has_access` is the state of `#pragma STDC FENV_ACCESS`, if one is in force.
    pub fn float_environment(&self, has_access: Option<bool>) -> FloatEnvironment {
        let of_pragma = if has_access == Some(true) { FloatExceptions::Strict } else { FloatExceptions::Ignored };
        FloatEnvironment {
            has_dynamic_rounding: has_access.unwrap_or(self.rounding_math),
            exceptions: self.float_exceptions.unwrap_or(of_pragma),
        }
    }

    pub fn ignores_float_exceptions(&self) -> bool {
        self.float_environment(None).exceptions == FloatExceptions::Ignored
    }

    /// Whether `inline` and `extern inline` have their pre-C99 GNU meanings.
    pub fn has_gnu89_inline(&self) -> bool {
        self.gnu89_inline || self.standard < Standard::C99
    }
}
