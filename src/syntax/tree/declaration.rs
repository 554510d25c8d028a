//! Declarations (C23 6.7) and function definitions (C23 6.9.2).

use super::{Attributes, Block, Expr, Initializer, Name, Strings, TypeOrExpr};
use crate::preprocess::Pragma;
use crate::source::{Span, Symbol};

#[derive(Clone, Copy, Debug)]
pub struct Declaration<'a> {
    pub specifiers: Specifiers<'a>,
    pub declarators: &'a [InitDeclarator<'a>],
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct InitDeclarator<'a> {
    pub declarator: Declarator<'a>,
    pub initializer: Option<&'a Initializer<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub struct FunctionDefinition<'a> {
    pub specifiers: Specifiers<'a>,
    /// It has a name, and its first derivation other than attributes is a function.
    pub declarator: Declarator<'a>,
    /// The declarations between an old-style identifier list and the body.
    pub parameter_declarations: &'a [Declaration<'a>],
    pub body: Block<'a>,
    pub has_syntax_error: bool,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct StaticAssert<'a> {
    pub condition: Expr<'a>,
    pub message: Option<Strings<'a>>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct TypeName<'a> {
    pub specifiers: Specifiers<'a>,
    pub declarator: Declarator<'a>,
    pub span: Span,
}

/// In source order, and in any combination: the parser checks neither which go together nor which
/// suit the place. With no type specifier among them the type is an implicit `int`.
pub type Specifiers<'a> = &'a [Specifier<'a>];

#[derive(Clone, Copy, Debug)]
pub struct Specifier<'a> {
    pub kind: SpecifierKind<'a>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum SpecifierKind<'a> {
    Storage(StorageClass),
    Qualifier(Qualifier),
    Inline,
    Noreturn,
    Type(TypeKeyword),
    TypedefName(Symbol),
    /// An identifier that stands where only a type can, but names none. It is not yet reported.
    UnknownTypeName(Symbol),
    Record(&'a Record<'a>),
    Enum(&'a Enum<'a>),
    Typeof(TypeOrExpr<'a>),
    TypeofUnqual(TypeOrExpr<'a>),
    /// `_Atomic(T)`
    Atomic(&'a TypeName<'a>),
    BitInt(&'a Expr<'a>),
    Alignas(TypeOrExpr<'a>),
    /// GNU attributes, which belong to the declaration.
    Attributes(Attributes<'a>),
    /// One `[[...]]`. It belongs to the declaration if it comes first, and otherwise to the type.
    StandardAttributes(Attributes<'a>),
    /// A leading `__extension__`.
    Extension,
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageClass {
    Typedef,
    Extern,
    /// `__private_extern__`, which is `extern` with hidden visibility.
    PrivateExtern,
    Static,
    Auto,
    Register,
    /// `_Thread_local`, `thread_local` or `__thread`
    ThreadLocal,
    Constexpr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Qualifier {
    Const,
    Volatile,
    Restrict,
    Atomic,
    /// `_Nonnull`, `_Nullable` or `_Null_unspecified`
    Nullability,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeKeyword {
    Void,
    Bool,
    Char,
    Short,
    Int,
    Long,
    Int128,
    Signed,
    Unsigned,
    Float,
    Double,
    Float16,
    /// `__fp16`
    Half,
    /// `__bf16`
    BFloat16,
    Float128,
    Complex,
    Imaginary,
    /// `_Decimal32`, `_Decimal64` or `_Decimal128`
    Decimal,
    /// `__auto_type`
    AutoType,
}

#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    pub is_union: bool,
    pub tag: Option<Name>,
    /// Those after the keyword, then the GNU ones after the closing brace.
    pub attributes: Attributes<'a>,
    pub body: Option<RecordBody<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub struct RecordBody<'a> {
    pub members: &'a [RecordMember<'a>],
    /// The `#pragma pack` in force at the opening brace, in bytes.
    pub pack: Option<u8>,
}

#[derive(Clone, Copy, Debug)]
pub enum RecordMember<'a> {
    /// An anonymous struct or union has no declarators.
    Fields {
        specifiers: Specifiers<'a>,
        declarators: &'a [FieldDeclarator<'a>],
        span: Span,
    },
    StaticAssert(&'a StaticAssert<'a>),
    Pragma(&'a Pragma),
    Error,
}

#[derive(Clone, Copy, Debug)]
pub struct FieldDeclarator<'a> {
    /// Its attributes include those after the width.
    pub declarator: Declarator<'a>,
    pub width: Option<&'a Expr<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Enum<'a> {
    pub tag: Option<Name>,
    /// Those after the keyword, then the GNU ones after the closing brace.
    pub attributes: Attributes<'a>,
    pub fixed_type: Option<&'a TypeName<'a>>,
    pub enumerators: Option<&'a [Enumerator<'a>]>,
}

#[derive(Clone, Copy, Debug)]
pub struct Enumerator<'a> {
    pub name: Name,
    pub attributes: Attributes<'a>,
    pub value: Option<&'a Expr<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Declarator<'a> {
    /// Missing in an abstract declarator.
    pub name: Option<Name>,
    /// From the name outwards, as the type is read aloud: `int *a[3]` has array, then pointer.
    /// Apply them last to first to the type of the specifiers.
    pub derivations: &'a [Derivation<'a>],
    pub asm_label: Option<Strings<'a>>,
    /// Those of the declared thing: before the declarator, right after the name, and at the end.
    pub attributes: Attributes<'a>,
    /// An empty declarator has the span of the token that follows it.
    pub span: Span,
}

impl Declarator<'_> {
    /// The abstract declarator that derives nothing.
    pub fn empty(span: Span) -> Self {
        Declarator { name: None, derivations: &[], asm_label: None, attributes: &[], span }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Derivation<'a> {
    pub kind: DerivationKind<'a>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum DerivationKind<'a> {
    /// Holds only qualifiers and attributes.
    Pointer(Specifiers<'a>),
    Array(&'a ArrayDerivation<'a>),
    /// A function with a parameter type list. `(void)` is one parameter.
    Prototype {
        parameters: &'a [Parameter<'a>],
        is_variadic: bool,
    },
    /// A function with an identifier list, which is empty for `()`.
    OldStyle(&'a [Name]),
    /// Attributes of the type derived so far: `(__attribute__((x)) *p)` or `a[3] [[x]]`.
    Attributes(Attributes<'a>),
    /// Whatever a syntax error hid.
    Error,
}

#[derive(Clone, Copy, Debug)]
pub struct ArrayDerivation<'a> {
    /// Holds only qualifiers, attributes and `static`.
    pub qualifiers: Specifiers<'a>,
    pub size: ArraySize<'a>,
}

#[derive(Clone, Copy, Debug)]
pub enum ArraySize<'a> {
    Missing,
    /// `[*]`
    Star,
    Expr(Expr<'a>),
}

#[derive(Clone, Copy, Debug)]
pub struct Parameter<'a> {
    pub specifiers: Specifiers<'a>,
    pub declarator: Declarator<'a>,
}
