//! Which C is being compiled: the edition of the standard, and the flags that change what a program means.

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
    /// `-ffreestanding`: `main` is not special, and no C library is assumed.
    pub freestanding: bool,
    /// Cleared by `-fno-builtin`: whether names such as `memcpy` are known to mean the C library's function.
    pub library_builtins: bool,
    /// The names given to `-fno-builtin-NAME`.
    pub disabled_builtins: Vec<String>,
    /// `-fshort-enums`: an enumeration takes the smallest type that holds its values.
    pub short_enums: bool,
}

impl Default for Dialect {
    fn default() -> Self {
        Dialect {
            standard: Standard::default(),
            gnu: true,
            gnu89_inline: false,
            wrapping_overflow: false,
            freestanding: false,
            library_builtins: true,
            disabled_builtins: Vec::new(),
            short_enums: false,
        }
    }
}

impl Dialect {
    /// Whether `inline` and `extern inline` have their pre-C99 GNU meanings.
    pub fn has_gnu89_inline(&self) -> bool {
        self.gnu89_inline || self.standard < Standard::C99
    }
}
