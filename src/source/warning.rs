//! Every warning that minicc gives, with clang's flag for it and its severity when no option mentions it.
//!
//! Several warnings may share a flag, and an empty flag means that clang has none. The groups that contain each flag,
//! such as `-Wall`, are in `warning_groups.txt`.

/// What a warning is when no option or pragma names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefaultSeverity {
    Ignored,
    /// Silent, until `-pedantic` makes it a warning or `-pedantic-errors` an error.
    Extension,
    /// A warning that `-pedantic-errors` makes an error.
    ExtensionWarning,
    Warning,
    /// An error that `-Wno-error=` or `-Wno-` can lower.
    Error,
}

macro_rules! warnings {
    ($($name:ident $flag:literal $severity:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Warning {
            $($name,)*
        }

        impl Warning {
            pub const ALL: &[Warning] = &[$(Warning::$name,)*];

            /// The name that follows `-W`.
            pub fn flag(self) -> &'static str {
                [$($flag,)*][self as usize]
            }

            pub fn default_severity(self) -> DefaultSeverity {
                [$(DefaultSeverity::$severity,)*][self as usize]
            }
        }
    };
}

warnings! {
    // Options and the preprocessor.
    BackslashNewlineEscape "backslash-newline-escape" Warning,
    BuiltinMacroRedefined "builtin-macro-redefined" ExtensionWarning,
    C23Extension "c23-extensions" Extension,
    C23ExtensionWarning "c23-extensions" ExtensionWarning,
    Comment "comment" Warning,
    ContinuedComment "comment" Extension,
    DateTime "date-time" Ignored,
    DeprecatedPragma "deprecated-pragma" Warning,
    DiagnosticPragma "unknown-pragmas" Warning,
    ExtraTokens "extra-tokens" ExtensionWarning,
    FourCharConstants "four-char-constants" Ignored,
    IgnoredOptimizationArgument "ignored-optimization-argument" Warning,
    IgnoredPragmas "ignored-pragmas" Warning,
    IncludeNextOutsideHeader "include-next-outside-header" Warning,
    InvalidPpToken "invalid-pp-token" ExtensionWarning,
    InvalidSourceEncoding "invalid-source-encoding" ExtensionWarning,
    InvalidTokenPaste "invalid-token-paste" Error,
    MacroRedefined "macro-redefined" ExtensionWarning,
    Multichar "multichar" Warning,
    NullCharacter "null-character" Warning,
    PoundWarning "#warnings" Warning,
    PragmaMessage "#pragma-messages" Warning,
    PragmaOnceOutsideHeader "pragma-once-outside-header" Warning,
    Undef "undef" Ignored,
    UnicodeWhitespace "unicode-whitespace" ExtensionWarning,
    UnknownDirective "unknown-directives" Warning,
    UnknownEscapeSequence "unknown-escape-sequence" ExtensionWarning,
    UnknownPragmas "unknown-pragmas" Ignored,
    UnknownWarningOption "unknown-warning-option" Warning,
    Unnamed "" Warning,
    UnnamedExtension "pedantic" Extension,
    UnnamedExtensionWarning "" ExtensionWarning,
    UnusedCommandLineArgument "unused-command-line-argument" Warning,
    VariadicMacros "variadic-macros" Extension,

    // Syntax.
    GnuDesignator "gnu-designator" ExtensionWarning,

    // Semantics.
    ImplicitlyUnsignedLiteral "implicitly-unsigned-literal" ExtensionWarning,
    UnusedVariable "unused-variable" Ignored,
    Varargs "varargs" Warning,
}
