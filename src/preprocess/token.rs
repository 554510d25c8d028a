//! The preprocessing token: twelve bytes that say what it is, how it is spelled and where it came from.

use crate::source::{Location, Span, Symbol};

/// One token. Keywords are identifiers here: the parser tells them apart by their symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    pub flags: TokenFlags,
    /// How many bytes of source it covers, up to the largest number that fits.
    pub length: u16,
    /// Its spelling with line splices removed, whatever its kind. A literal keeps its prefix and quotes.
    pub symbol: Symbol,
    pub location: Location,
}

impl Token {
    #[inline]
    pub fn span(self) -> Span {
        Span { start: self.location, end: self.location.advanced(self.length.into()) }
    }

    /// The same token, `distance` further on in the space of locations.
    #[inline]
    pub(super) fn shifted(self, distance: u32) -> Token {
        Token { location: self.location.advanced(distance), ..self }
    }

    /// Takes over the white space before the token that this one replaces.
    #[inline]
    pub(super) fn inherit_spacing(&mut self, replaced: Token) {
        self.flags = self.flags.difference(TokenFlags::SPACING) | replaced.flags & TokenFlags::SPACING;
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct TokenFlags: u8 {
        /// It is the first token on its line.
        const LINE_START = 1;
        /// White space or a comment comes before it.
        const SPACE_BEFORE = 2;
        /// It names a macro that was being expanded when it was met, so it never expands (C17 6.10.3.4p2).
        const NO_EXPAND = 4;
        const SPACING = Self::LINE_START.bits() | Self::SPACE_BEFORE.bits();
    }
}

impl TokenFlags {
    /// These flags if `condition` holds, and otherwise none.
    #[inline]
    pub(super) fn when(self, condition: bool) -> TokenFlags {
        TokenFlags::from_bits_retain(self.bits() * u8::from(condition))
    }
}

macro_rules! token_kinds {
    ($($punctuator:ident $spelling:literal,)* ; $($(#[$attribute:meta])* $other:ident,)*) => {
        /// What a token is. A digraph has the kind of the punctuator that it stands for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum TokenKind {
            $(#[doc = concat!("`", $spelling, "`")] $punctuator,)*
            $($(#[$attribute])* $other,)*
        }

        impl TokenKind {
            /// Every kind, in order.
            pub const ALL: &[TokenKind] = &[$(TokenKind::$punctuator,)* $(TokenKind::$other,)*];

            /// The spellings of the punctuators, in the order of their kinds.
            pub const PUNCTUATORS: &[&str] = &[$($spelling,)*];
        }
    };
}

token_kinds! {
    LeftParen "(", RightParen ")", LeftBracket "[", RightBracket "]", LeftBrace "{", RightBrace "}",
    Dot ".", Arrow "->", Ellipsis "...", Comma ",", Semicolon ";", Question "?", Colon ":", ColonColon "::",
    Plus "+", Minus "-", Star "*", Slash "/", Percent "%", PlusPlus "++", MinusMinus "--",
    Ampersand "&", Pipe "|", Caret "^", Tilde "~", LessLess "<<", GreaterGreater ">>",
    Bang "!", AmpersandAmpersand "&&", PipePipe "||",
    Less "<", Greater ">", LessEqual "<=", GreaterEqual ">=", EqualEqual "==", BangEqual "!=",
    Equal "=", PlusEqual "+=", MinusEqual "-=", StarEqual "*=", SlashEqual "/=", PercentEqual "%=",
    AmpersandEqual "&=", PipeEqual "|=", CaretEqual "^=", LessLessEqual "<<=", GreaterGreaterEqual ">>=",
    Hash "#", HashHash "##",
    ;
    Identifier,
    /// A preprocessing number, which may yet turn out to be no valid constant.
    Number,
    Character,
    String,
    /// The inner bytes of a long `#embed` resource, which stand for as many numbers with commas between them. Its
    /// spelling is those bytes. A comma and ordinary numbers stand on each side, so no operator ever applies to it.
    Embed,
    /// A stray character such as `@`, or a quote that is never closed. The parser reports it.
    Other,
    /// The end of the input. It is the last token of every translation unit.
    End,
}

impl TokenKind {
    /// The usual spelling, if this is a punctuator.
    pub fn spelling(self) -> Option<&'static str> {
        TokenKind::PUNCTUATORS.get(self as usize).copied()
    }

    /// How a token of this kind changes the depth of parentheses.
    #[inline]
    pub(super) fn parenthesis_step(self) -> isize {
        isize::from(self == TokenKind::LeftParen) - isize::from(self == TokenKind::RightParen)
    }
}

/// A set of token kinds, as one bit each, so that a test takes no branch.
#[derive(Clone, Copy)]
pub struct TokenSet(u64);

const _: () = assert!(TokenKind::ALL.len() <= u64::BITS as usize);

impl TokenSet {
    #[inline]
    pub fn of<const N: usize>(kinds: [TokenKind; N]) -> TokenSet {
        TokenSet(kinds.into_iter().fold(0, |bits, kind| bits | 1 << kind as u8))
    }

    #[inline]
    pub fn contains(self, kind: TokenKind) -> bool {
        self.0 >> kind as u8 & 1 != 0
    }
}
