//! The grammar's view of a token: which keyword or punctuator it is, and the class that stands for it.

use super::tree::{BinaryOperator, FunctionNameKind, Measure, PrefixOperator, Qualifier, StorageClass, TypeKeyword};
use crate::options::{Dialect, Standard};
use crate::preprocess::TokenKind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Terminal {
    Name,
    TypedefName,
    Number,
    Character,
    String,
    Embed,

    Type(TypeKeyword),
    Struct,
    Union,
    Enum,
    Typeof,
    TypeofUnqual,
    BitInt,
    Qualifier(Qualifier),
    Alignas,
    Attribute,
    /// A calling convention of 32-bit x86, which stands for the attribute.
    Convention,
    Storage(StorageClass),
    Inline,
    Noreturn,
    StaticAssert,
    LocalLabel,

    If,
    Else,
    Return,
    Break,
    Continue,
    For,
    While,
    Do,
    Switch,
    Case,
    Default,
    Goto,
    Asm,

    Bool(bool),
    Nullptr,
    FunctionName(FunctionNameKind),
    Measure(Measure),
    Generic,
    Offsetof,
    VaArg,
    ConvertVector,
    BitCast,
    TypesCompatible,
    Choose,
    Available,

    /// An operator that is never infix.
    Prefix(PrefixOperator),
    /// An operator that can be infix, named for that meaning.
    Binary(BinaryOperator),
    AndAnd,
    OrOr,
    Assign(Option<BinaryOperator>),

    LeftParen,
    RightParen,
    LeftBracket,
    /// The first `[` of `[[`.
    AttributeBracket,
    RightBracket,
    LeftBrace,
    RightBrace,
    Semicolon,
    Comma,
    Colon,
    ColonColon,
    Question,
    Dot,
    Arrow,
    Ellipsis,
    /// A token that has no place in C's grammar.
    Stray,
}

impl Terminal {
    pub const STAR: Terminal = Terminal::Binary(BinaryOperator::Multiply);
    pub const EQUAL: Terminal = Terminal::Assign(None);
    pub const EXTENSION: Terminal = Terminal::Prefix(PrefixOperator::Extension);

    /// The terminal for a token that is not an identifier.
    pub fn of(kind: TokenKind) -> Terminal {
        use BinaryOperator::*;
        match kind {
            TokenKind::LeftParen => Terminal::LeftParen,
            TokenKind::RightParen => Terminal::RightParen,
            TokenKind::LeftBracket => Terminal::LeftBracket,
            TokenKind::RightBracket => Terminal::RightBracket,
            TokenKind::LeftBrace => Terminal::LeftBrace,
            TokenKind::RightBrace => Terminal::RightBrace,
            TokenKind::Dot => Terminal::Dot,
            TokenKind::Arrow => Terminal::Arrow,
            TokenKind::Ellipsis => Terminal::Ellipsis,
            TokenKind::Comma => Terminal::Comma,
            TokenKind::Semicolon => Terminal::Semicolon,
            TokenKind::Question => Terminal::Question,
            TokenKind::Colon => Terminal::Colon,
            TokenKind::ColonColon => Terminal::ColonColon,
            TokenKind::PlusPlus => Terminal::Prefix(PrefixOperator::Increment),
            TokenKind::MinusMinus => Terminal::Prefix(PrefixOperator::Decrement),
            TokenKind::Tilde => Terminal::Prefix(PrefixOperator::Complement),
            TokenKind::Bang => Terminal::Prefix(PrefixOperator::Not),
            TokenKind::Plus => Terminal::Binary(Add),
            TokenKind::Minus => Terminal::Binary(Subtract),
            TokenKind::Star => Terminal::Binary(Multiply),
            TokenKind::Slash => Terminal::Binary(Divide),
            TokenKind::Percent => Terminal::Binary(Remainder),
            TokenKind::Ampersand => Terminal::Binary(BitAnd),
            TokenKind::Pipe => Terminal::Binary(BitOr),
            TokenKind::Caret => Terminal::Binary(BitXor),
            TokenKind::LessLess => Terminal::Binary(ShiftLeft),
            TokenKind::GreaterGreater => Terminal::Binary(ShiftRight),
            TokenKind::AmpersandAmpersand => Terminal::AndAnd,
            TokenKind::PipePipe => Terminal::OrOr,
            TokenKind::Less => Terminal::Binary(Less),
            TokenKind::Greater => Terminal::Binary(Greater),
            TokenKind::LessEqual => Terminal::Binary(LessEqual),
            TokenKind::GreaterEqual => Terminal::Binary(GreaterEqual),
            TokenKind::EqualEqual => Terminal::Binary(Equal),
            TokenKind::BangEqual => Terminal::Binary(NotEqual),
            TokenKind::Equal => Terminal::Assign(None),
            TokenKind::PlusEqual => Terminal::Assign(Some(Add)),
            TokenKind::MinusEqual => Terminal::Assign(Some(Subtract)),
            TokenKind::StarEqual => Terminal::Assign(Some(Multiply)),
            TokenKind::SlashEqual => Terminal::Assign(Some(Divide)),
            TokenKind::PercentEqual => Terminal::Assign(Some(Remainder)),
            TokenKind::AmpersandEqual => Terminal::Assign(Some(BitAnd)),
            TokenKind::PipeEqual => Terminal::Assign(Some(BitOr)),
            TokenKind::CaretEqual => Terminal::Assign(Some(BitXor)),
            TokenKind::LessLessEqual => Terminal::Assign(Some(ShiftLeft)),
            TokenKind::GreaterGreaterEqual => Terminal::Assign(Some(ShiftRight)),
            TokenKind::Identifier => Terminal::Name,
            TokenKind::Number => Terminal::Number,
            TokenKind::Character => Terminal::Character,
            TokenKind::String => Terminal::String,
            TokenKind::Embed => Terminal::Embed,
            TokenKind::Hash | TokenKind::HashHash | TokenKind::Other | TokenKind::End => Terminal::Stray,
        }
    }

    pub fn is_specifier(self) -> bool {
        matches!(self.class(), b'A'..=b'M')
    }

    /// The byte that stands for it in the grammar's input, as defined at the end of `c.pest`.
    fn class(self) -> u8 {
        use PrefixOperator::{Complement, Decrement, Extension, Increment, Not};
        match self {
            Terminal::Convention => b'@',
            Terminal::TypedefName => b'A',
            Terminal::Type(_) => b'B',
            Terminal::Struct | Terminal::Union => b'C',
            Terminal::Enum => b'D',
            Terminal::Typeof | Terminal::TypeofUnqual => b'E',
            Terminal::BitInt => b'F',
            Terminal::Qualifier(Qualifier::Atomic) => b'G',
            Terminal::Qualifier(_) => b'H',
            Terminal::Alignas => b'I',
            Terminal::Attribute => b'J',
            Terminal::AttributeBracket => b'K',
            Terminal::Storage(StorageClass::Static) => b'M',
            Terminal::Storage(_) | Terminal::Inline | Terminal::Noreturn => b'L',
            Terminal::StaticAssert => b'N',
            Terminal::LocalLabel => b'O',
            Terminal::Prefix(Extension) => b'P',

            Terminal::If => b'a',
            Terminal::Return => b'b',
            Terminal::Break | Terminal::Continue => b'c',
            Terminal::For => b'd',
            Terminal::While => b'e',
            Terminal::Do => b'f',
            Terminal::Switch => b'g',
            Terminal::Goto => b'h',
            Terminal::Asm => b'i',
            Terminal::Case => b'j',
            Terminal::Default => b'k',
            Terminal::Else => b'l',
            Terminal::Name => b'n',
            Terminal::Bool(_) | Terminal::Nullptr | Terminal::FunctionName(_) => b'o',
            Terminal::Measure(_) => b'q',
            Terminal::Generic => b'r',
            Terminal::Offsetof => b's',
            Terminal::VaArg | Terminal::ConvertVector => b't',
            Terminal::BitCast => b'u',
            Terminal::TypesCompatible => b'v',
            Terminal::Choose => b'w',
            Terminal::Available => b'x',

            Terminal::Prefix(Increment | Decrement) => b'1',
            Terminal::Prefix(Not | Complement) => b'2',
            Terminal::Prefix(_) => b'p',
            Terminal::Binary(BinaryOperator::Multiply) => b'3',
            Terminal::Binary(BinaryOperator::Add | BinaryOperator::Subtract | BinaryOperator::BitAnd) => b'4',
            Terminal::AndAnd => b'5',
            Terminal::Binary(_) | Terminal::OrOr | Terminal::Assign(Some(_)) => b'6',
            Terminal::Assign(None) => b'7',

            Terminal::Number | Terminal::Character | Terminal::Embed => b'0',
            Terminal::String => b'$',
            Terminal::LeftParen => b'(',
            Terminal::RightParen => b')',
            Terminal::LeftBracket => b'[',
            Terminal::RightBracket => b']',
            Terminal::LeftBrace => b'{',
            Terminal::RightBrace => b'}',
            Terminal::Semicolon => b';',
            Terminal::Comma => b',',
            Terminal::Colon => b':',
            Terminal::ColonColon => b'%',
            Terminal::Question => b'?',
            Terminal::Dot => b'.',
            Terminal::Arrow => b'>',
            Terminal::Ellipsis => b'_',
            Terminal::Stray => b'~',
        }
    }
}

/// A terminal with its class at hand.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub(super) struct TokenClass {
    pub terminal: Terminal,
    pub class: u8,
}

impl From<Terminal> for TokenClass {
    fn from(terminal: Terminal) -> Self {
        TokenClass { terminal, class: terminal.class() }
    }
}

pub fn is_keyword(word: &str, dialect: &Dialect) -> bool {
    keywords(dialect).any(|(spelling, _)| spelling == word)
}

/// Every keyword of `dialect`, with its terminal.
pub(super) fn keywords(dialect: &Dialect) -> impl Iterator<Item = (&'static str, Terminal)> {
    let is_c99 = dialect.standard >= Standard::C99;
    let is_c23 = dialect.standard >= Standard::C23;
    let has_gnu_keywords = dialect.gnu_keywords.unwrap_or(dialect.gnu);
    let optional = [
        ("inline", Terminal::Inline, is_c99 || has_gnu_keywords),
        ("restrict", Terminal::Qualifier(Qualifier::Restrict), is_c99),
        ("asm", Terminal::Asm, has_gnu_keywords),
        ("typeof", Terminal::Typeof, is_c23 || has_gnu_keywords),
    ];
    let optional = optional.into_iter().filter_map(|(spelling, terminal, is_on)| is_on.then_some((spelling, terminal)));
    let groups = KEYWORDS.iter().chain(if is_c23 { C23_KEYWORDS } else { &[] });
    groups
        .flat_map(|&(spellings, terminal)| spellings.iter().map(move |&spelling| (spelling, terminal)))
        .chain(optional)
}

const KEYWORDS: &[(&[&str], Terminal)] = &[
    (&["void"], Terminal::Type(TypeKeyword::Void)),
    (&["_Bool"], Terminal::Type(TypeKeyword::Bool)),
    (&["char"], Terminal::Type(TypeKeyword::Char)),
    (&["short"], Terminal::Type(TypeKeyword::Short)),
    (&["int"], Terminal::Type(TypeKeyword::Int)),
    (&["long"], Terminal::Type(TypeKeyword::Long)),
    (&["__int128"], Terminal::Type(TypeKeyword::Int128)),
    (&["signed", "__signed", "__signed__"], Terminal::Type(TypeKeyword::Signed)),
    (&["unsigned"], Terminal::Type(TypeKeyword::Unsigned)),
    (&["float"], Terminal::Type(TypeKeyword::Float)),
    (&["double"], Terminal::Type(TypeKeyword::Double)),
    (&["_Float16"], Terminal::Type(TypeKeyword::Float16)),
    (&["__fp16"], Terminal::Type(TypeKeyword::Half)),
    (&["__bf16"], Terminal::Type(TypeKeyword::BFloat16)),
    (&["__float128"], Terminal::Type(TypeKeyword::Float128)),
    (&["_Complex", "__complex", "__complex__"], Terminal::Type(TypeKeyword::Complex)),
    (&["_Imaginary"], Terminal::Type(TypeKeyword::Imaginary)),
    (&["_Decimal32", "_Decimal64", "_Decimal128"], Terminal::Type(TypeKeyword::Decimal)),
    (&["__auto_type"], Terminal::Type(TypeKeyword::AutoType)),
    (&["struct"], Terminal::Struct),
    (&["union"], Terminal::Union),
    (&["enum"], Terminal::Enum),
    (&["__typeof", "__typeof__"], Terminal::Typeof),
    (&["__typeof_unqual", "__typeof_unqual__"], Terminal::TypeofUnqual),
    (&["_BitInt", "_ExtInt"], Terminal::BitInt),
    (&["const", "__const", "__const__"], Terminal::Qualifier(Qualifier::Const)),
    (&["volatile", "__volatile", "__volatile__"], Terminal::Qualifier(Qualifier::Volatile)),
    (&["__restrict", "__restrict__"], Terminal::Qualifier(Qualifier::Restrict)),
    (&["_Atomic"], Terminal::Qualifier(Qualifier::Atomic)),
    (&["_Nonnull", "_Nullable", "_Null_unspecified"], Terminal::Qualifier(Qualifier::Nullability)),
    (&["_Alignas"], Terminal::Alignas),
    (&["__attribute", "__attribute__"], Terminal::Attribute),
    (&["__cdecl", "__stdcall", "__fastcall", "__thiscall", "__pascal"], Terminal::Convention),
    (&["typedef"], Terminal::Storage(StorageClass::Typedef)),
    (&["extern"], Terminal::Storage(StorageClass::Extern)),
    (&["__private_extern__"], Terminal::Storage(StorageClass::PrivateExtern)),
    (&["static"], Terminal::Storage(StorageClass::Static)),
    (&["auto"], Terminal::Storage(StorageClass::Auto)),
    (&["register"], Terminal::Storage(StorageClass::Register)),
    (&["_Thread_local", "__thread"], Terminal::Storage(StorageClass::ThreadLocal)),
    (&["__inline", "__inline__"], Terminal::Inline),
    (&["_Noreturn"], Terminal::Noreturn),
    (&["_Static_assert"], Terminal::StaticAssert),
    (&["__label__"], Terminal::LocalLabel),
    (&["if"], Terminal::If),
    (&["else"], Terminal::Else),
    (&["return"], Terminal::Return),
    (&["break"], Terminal::Break),
    (&["continue"], Terminal::Continue),
    (&["for"], Terminal::For),
    (&["while"], Terminal::While),
    (&["do"], Terminal::Do),
    (&["switch"], Terminal::Switch),
    (&["case"], Terminal::Case),
    (&["default"], Terminal::Default),
    (&["goto"], Terminal::Goto),
    (&["__asm", "__asm__"], Terminal::Asm),
    (&["__func__"], Terminal::FunctionName(FunctionNameKind::Func)),
    (&["__FUNCTION__"], Terminal::FunctionName(FunctionNameKind::Function)),
    (&["__PRETTY_FUNCTION__"], Terminal::FunctionName(FunctionNameKind::PrettyFunction)),
    (&["sizeof"], Terminal::Measure(Measure::Size)),
    (&["_Alignof"], Terminal::Measure(Measure::Alignment)),
    (&["__alignof", "__alignof__"], Terminal::Measure(Measure::PreferredAlignment)),
    (&["_Generic"], Terminal::Generic),
    (&["__builtin_offsetof"], Terminal::Offsetof),
    (&["__builtin_va_arg"], Terminal::VaArg),
    (&["__builtin_convertvector"], Terminal::ConvertVector),
    (&["__builtin_bit_cast"], Terminal::BitCast),
    (&["__builtin_types_compatible_p"], Terminal::TypesCompatible),
    (&["__builtin_choose_expr"], Terminal::Choose),
    (&["__builtin_available"], Terminal::Available),
    (&["__extension__"], Terminal::EXTENSION),
    (&["__real", "__real__"], Terminal::Prefix(PrefixOperator::Real)),
    (&["__imag", "__imag__"], Terminal::Prefix(PrefixOperator::Imaginary)),
];

const C23_KEYWORDS: &[(&[&str], Terminal)] = &[
    (&["bool"], Terminal::Type(TypeKeyword::Bool)),
    (&["true"], Terminal::Bool(true)),
    (&["false"], Terminal::Bool(false)),
    (&["nullptr"], Terminal::Nullptr),
    (&["typeof_unqual"], Terminal::TypeofUnqual),
    (&["alignas"], Terminal::Alignas),
    (&["alignof"], Terminal::Measure(Measure::Alignment)),
    (&["constexpr"], Terminal::Storage(StorageClass::Constexpr)),
    (&["thread_local"], Terminal::Storage(StorageClass::ThreadLocal)),
    (&["static_assert"], Terminal::StaticAssert),
];
