//! Every warning that minicc gives, with clang's flag for it and its severity when no option mentions it.
//!
//! Several warnings may share a flag, and an empty flag means that clang has none. The groups that contain each flag,
//! such as `-Wall`, are in `warning_groups.txt`.

use crate::version::{ClangVersion, Difference};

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
        #[allow(clippy::enum_variant_names, reason = "a name follows its flag")]
        pub enum Warning {
            $($name,)*
        }

        impl Warning {
            pub const ALL: &[Warning] = &[$(Warning::$name,)*];

            /// The name that follows `-W`.
            pub fn flag(self) -> &'static str {
                match self { $(Warning::$name => $flag,)* }
            }

            pub fn default_severity(self) -> DefaultSeverity {
                match self { $(Warning::$name => DefaultSeverity::$severity,)* }
            }
        }
    };
}

impl Warning {
    pub(crate) fn default_severity_in(self, clang: ClangVersion) -> DefaultSeverity {
        match self {
            Warning::IncompatiblePointerTypes if clang.has(Difference::PointerMismatchIsError) => {
                DefaultSeverity::Error
            }
            Warning::ChainedComparison if clang.has(Difference::ChainedComparisonIsError) => DefaultSeverity::Error,
            _ => self.default_severity(),
        }
    }
}

warnings! {
    // The back end.
    AttributeWarning "attribute-warning" Warning,
    BackendPlugin "backend-plugin" Warning,
    FrameLargerThan "frame-larger-than" Warning,
    InlineAsm "inline-asm" Warning,
    PassFailed "pass-failed" Warning,
    Psabi "psabi" Warning,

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
    UnsupportedFloatingPointOpt "unsupported-floating-point-opt" Warning,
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

    // Declarations, types and conversions.
    BracedScalarInit "braced-scalar-init" Warning,
    C11Extension "c11-extensions" Extension,
    C99Extension "c99-extensions" Extension,
    CompareDistinctPointerTypes "compare-distinct-pointer-types" ExtensionWarning,
    ConditionalTypeMismatch "conditional-type-mismatch" ExtensionWarning,
    DeclarationAfterStatement "declaration-after-statement" Ignored,
    DeclarationAfterStatementInC89 "declaration-after-statement" Extension,
    DeprecatedAttributes "deprecated-attributes" Warning,
    DeprecatedDeclarations "deprecated-declarations" Warning,
    DeprecatedNonPrototype "deprecated-non-prototype" Warning,
    DiscardedQualifiers "incompatible-pointer-types-discards-qualifiers" ExtensionWarning,
    DuplicateDeclSpecifier "duplicate-decl-specifier" Warning,
    EnumTooLarge "enum-too-large" ExtensionWarning,
    ExcessInitializers "excess-initializers" ExtensionWarning,
    ExternInitializer "extern-initializer" Warning,
    ExtraSemi "extra-semi" Extension,
    FoldedArrayLength "gnu-folding-constant" ExtensionWarning,
    GnuCaseRange "gnu-case-range" Extension,
    GnuComplexInteger "gnu-complex-integer" Extension,
    GnuConditionalOmittedOperand "gnu-conditional-omitted-operand" Extension,
    GnuEmptyStruct "gnu-empty-struct" Extension,
    GnuFoldingConstant "gnu-folding-constant" Extension,
    GnuImaginaryConstant "gnu-imaginary-constant" Extension,
    GnuLabelAsValue "gnu-label-as-value" Extension,
    GnuPointerArith "gnu-pointer-arith" Extension,
    GnuRangeDesignator "gnu-designator" Extension,
    GnuStatementExpression "gnu-statement-expression" Extension,
    GnuUnionCast "gnu-union-cast" Extension,
    IgnoredAttributes "ignored-attributes" Warning,
    ImplicitFunctionDeclaration "implicit-function-declaration" Error,
    ImplicitFunctionDeclarationInC89 "implicit-function-declaration" Ignored,
    ImplicitInt "implicit-int" Error,
    ImplicitIntInC89 "implicit-int" Ignored,
    ImplicitLibraryFunctionInC89 "implicit-function-declaration" ExtensionWarning,
    IncompatibleFunctionPointerTypes "incompatible-function-pointer-types" Error,
    IncompatibleLibraryRedeclaration "incompatible-library-redeclaration" Warning,
    IncompatiblePointerTypes "incompatible-pointer-types" ExtensionWarning,
    InitializerOverrides "initializer-overrides" Warning,
    IntConversion "int-conversion" Error,
    IntToPointerCast "int-to-pointer-cast" Warning,
    IntToVoidPointerCast "int-to-void-pointer-cast" Warning,
    LiteralRange "literal-range" Warning,
    LongLong "long-long" Extension,
    MainReturnType "main-return-type" ExtensionWarning,
    ManyBracesAroundScalarInit "many-braces-around-scalar-init" ExtensionWarning,
    MissingDeclarations "missing-declarations" ExtensionWarning,
    PointerArith "pointer-arith" Extension,
    PointerIntegerCompare "pointer-integer-compare" ExtensionWarning,
    PointerSign "pointer-sign" ExtensionWarning,
    PointerToIntCast "pointer-to-int-cast" Warning,
    OutOfScopeFunction "out-of-scope-function" ExtensionWarning,
    PointerTypeMismatch "pointer-type-mismatch" ExtensionWarning,
    PredefinedIdentifierOutsideFunction "predefined-identifier-outside-function" Warning,
    ReturnMismatch "return-mismatch" Error,
    StrictPrototypes "strict-prototypes" Extension,
    TentativeDefinitionArray "tentative-definition-array" Warning,
    TentativeDefinitionIncompleteType "tentative-definition-incomplete-type" ExtensionWarning,
    TypedefRedefinition "typedef-redefinition" ExtensionWarning,
    UndefinedInternal "undefined-internal" Warning,
    UnknownAttributes "unknown-attributes" Warning,
    Visibility "visibility" Warning,
    Vla "vla" Ignored,
    VoidPointerToIntCast "void-pointer-to-int-cast" Warning,
    ZeroLengthArray "zero-length-array" Extension,

    // Syntax.
    GnuDesignator "gnu-designator" ExtensionWarning,

    // Semantics.
    ImplicitlyUnsignedLiteral "implicitly-unsigned-literal" ExtensionWarning,
    UserDefinedWarnings "user-defined-warnings" Warning,
    Varargs "varargs" Warning,

    // Likely mistakes in valid programs.
    AbsoluteValue "absolute-value" Warning,
    ArgumentOutsideRange "argument-outside-range" Error,
    ArrayBounds "array-bounds" Warning,
    BitfieldConstantConversion "bitfield-constant-conversion" Warning,
    BitwiseOpParentheses "bitwise-op-parentheses" Ignored,
    ChainedComparison "parentheses" Warning,
    CharSubscripts "char-subscripts" Ignored,
    ConstantConversion "constant-conversion" Warning,
    DanglingElse "dangling-else" Warning,
    DivisionByZero "division-by-zero" Warning,
    ElaboratedEnumBase "elaborated-enum-base" Error,
    EmptyBody "empty-body" Warning,
    EnumCompare "enum-compare" Warning,
    EnumConversion "enum-conversion" Warning,
    Format "format" Warning,
    FormatExtraArgs "format-extra-args" Warning,
    FormatInsufficientArgs "format-insufficient-args" Warning,
    FormatInvalidSpecifier "format-invalid-specifier" Warning,
    FormatSecurity "format-security" Warning,
    FreeNonheapObject "free-nonheap-object" Warning,
    ImplicitFallthrough "implicit-fallthrough" Ignored,
    InfiniteRecursion "infinite-recursion" Ignored,
    IntegerOverflow "integer-overflow" Warning,
    InvalidNoreturn "invalid-noreturn" Warning,
    LiteralConversion "literal-conversion" Warning,
    LogicalNotParentheses "logical-not-parentheses" Warning,
    LogicalOpParentheses "logical-op-parentheses" Ignored,
    MisleadingIndentation "misleading-indentation" Ignored,
    MicrosoftAnonTag "microsoft-anon-tag" ExtensionWarning,
    MissingBraces "missing-braces" Ignored,
    MissingFieldInitializers "missing-field-initializers" Ignored,
    MissingPrototypes "missing-prototypes" Ignored,
    Parentheses "parentheses" Warning,
    PointerBoolConversion "pointer-bool-conversion" Warning,
    ReturnStackAddress "return-stack-address" Warning,
    ReturnType "return-type" Warning,
    Section "section" Warning,
    SelfAssign "self-assign" Ignored,
    Shadow "shadow" Ignored,
    ShiftCountNegative "shift-count-negative" Warning,
    ShiftCountOverflow "shift-count-overflow" Warning,
    ShiftNegativeValue "shift-negative-value" Warning,
    ShiftOpParentheses "shift-op-parentheses" Warning,
    ShiftOverflow "shift-overflow" Warning,
    SignCompare "sign-compare" Ignored,
    SizeofArrayArgument "sizeof-array-argument" Warning,
    SizeofPointerDiv "sizeof-pointer-div" Warning,
    SizeofPointerMemaccess "sizeof-pointer-memaccess" Warning,
    SometimesUninitialized "sometimes-uninitialized" Ignored,
    StringCompare "string-compare" Warning,
    StringPlusInt "string-plus-int" Warning,
    Switch "switch" Warning,
    TautologicalBitwiseCompare "tautological-bitwise-compare" Ignored,
    TautologicalCompare "tautological-compare" Warning,
    TautologicalConstantOutOfRangeCompare "tautological-constant-out-of-range-compare" Warning,
    TautologicalOverlapCompare "tautological-overlap-compare" Ignored,
    TautologicalPointerCompare "tautological-pointer-compare" Warning,
    TautologicalUnsignedZeroCompare "tautological-unsigned-zero-compare" Ignored,
    Uninitialized "uninitialized" Ignored,
    Unsequenced "unsequenced" Warning,
    UnusedButSetParameter "unused-but-set-parameter" Ignored,
    UnusedButSetVariable "unused-but-set-variable" Ignored,
    UnusedComparison "unused-comparison" Warning,
    UnusedConstVariable "unused-const-variable" Ignored,
    UnusedFunction "unused-function" Ignored,
    UnusedLabel "unused-label" Ignored,
    UnusedParameter "unused-parameter" Ignored,
    UnusedResult "unused-result" Warning,
    UnusedValue "unused-value" Warning,
    UnusedVariable "unused-variable" Ignored,
}
