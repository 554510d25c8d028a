//! Puts off the functions that system headers declare, most of which a program never names.
//!
//! Their tokens are kept under the function's name, and parsed when a declaration first mentions it:
//!
//! ```text
//! extern int abs(int);                                   in a system header: kept under `abs`
//! extern int rand(void);                                 kept, and never parsed
//! static inline int far(int a) { return abs(a) > 9; }    kept under `far`
//! int main(void) { return far(1); }                      delivered after `abs` and `far`, in their order
//! ```
//!
//! A declaration means the same there as where it stood, provided that it is the first to mention its name, declares
//! nothing else, uses nothing of the program's own, and no pragma comes between.

use std::mem;

use bumpalo::Bump;

use super::Parser;
use super::braces::depth_after;
use super::stream::Stream;
use super::terminal::Terminal;
use super::tree::{ExternalDeclaration, StorageClass};
use crate::preprocess::{PragmaKind, Token, TokenKind};
use crate::source::{Diagnostics, InternerWriter, SourceMap, Symbol};
use crate::support::table::{Id, List, Pool, SideTable, Table, define_id};

/// A function with one of these is emitted even if nothing names it.
const ATTRIBUTES_THAT_KEEP: &str = "
    alias __alias__ constructor __constructor__ destructor __destructor__ dllexport __dllexport__ export_name
    __export_name__ ifunc __ifunc__ used __used__";

define_id! { struct KeptId; }

#[derive(Default)]
pub(super) struct Postponed {
    /// By symbol. Those past the end have not come.
    mentions: Vec<Mention>,
    /// The last declaration that is kept under each name.
    latest: SideTable<Symbol, KeptId>,
    kept: Table<KeptId, Kept>,
    tokens: Pool<Token>,
    /// All before this one have been parsed.
    first_waiting: usize,
}

/// Who has used a spelling.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mention {
    Nobody,
    /// It names a function whose declarations are all kept.
    Kept,
    SystemHeader,
    Program,
}

struct Kept {
    name: Symbol,
    tokens: List<Token>,
    /// The one before it under the same name.
    earlier: Option<KeptId>,
}

impl Postponed {
    pub fn new(interner: &mut InternerWriter) -> Postponed {
        let mut postponed = Postponed::default();
        for name in ATTRIBUTES_THAT_KEEP.split_ascii_whitespace() {
            postponed.set_mention(interner.intern(name.as_bytes()), Mention::Program);
        }
        postponed
    }

    #[inline]
    fn mention(&self, symbol: Symbol) -> Mention {
        self.mentions.get(symbol.index()).copied().unwrap_or(Mention::Nobody)
    }

    fn set_mention(&mut self, symbol: Symbol, mention: Mention) {
        if symbol.index() >= self.mentions.len() {
            self.mentions.resize(2 * symbol.index() + 1, Mention::Nobody);
        }
        self.mentions[symbol.index()] = mention;
    }

    fn keep(&mut self, name: Symbol, tokens: &[Token]) {
        let id = self.kept.next_id();
        let earlier = self.latest.insert(name, id);
        self.kept.push(Kept { name, tokens: self.tokens.add_slice(tokens), earlier });
        self.set_mention(name, Mention::Kept);
    }

    /// The kept declarations that `tokens` need, directly or not, in the order of the source.
    fn needed_by(&mut self, tokens: &[Token], by: Mention) -> Vec<KeptId> {
        let mut needed = Vec::new();
        for token in tokens {
            if self.mention(token.symbol) < by {
                self.note(token.symbol, by, &mut needed);
            }
        }
        self.with_their_needs(needed)
    }

    fn all_waiting(&mut self) -> Vec<KeptId> {
        let mut needed = Vec::new();
        for id in self.kept.ids().skip(mem::replace(&mut self.first_waiting, self.kept.len())) {
            self.note(self.kept[id].name, Mention::SystemHeader, &mut needed);
        }
        self.with_their_needs(needed)
    }

    fn with_their_needs(&mut self, mut needed: Vec<KeptId>) -> Vec<KeptId> {
        let mut scanned = 0;
        while let Some(&id) = needed.get(scanned) {
            let tokens = self.kept[id].tokens;
            for index in 0..tokens.len() {
                self.note(self.tokens[tokens][index].symbol, Mention::SystemHeader, &mut needed);
            }
            scanned += 1;
        }
        needed.sort_unstable();
        needed
    }

    fn note(&mut self, symbol: Symbol, by: Mention, needed: &mut Vec<KeptId>) {
        let before = self.mention(symbol);
        if before == Mention::Kept {
            needed.extend(std::iter::successors(self.latest.get(symbol).copied(), |&id| self.kept[id].earlier));
        }
        self.set_mention(symbol, before.max(by));
    }
}

/// What the start of a declaration has said.
#[derive(Default)]
struct Specifiers {
    has_type: bool,
    is_static: bool,
    is_inline: bool,
}

impl Parser<'_> {
    /// Adds the next external declaration to `declarations`, after those that it needs, unless it can be put off.
    pub(super) fn read_or_postpone<'a>(
        &mut self,
        postponed: &mut Postponed,
        arena: &'a Bump,
        diagnostics: &mut Diagnostics,
        declarations: &mut Vec<ExternalDeclaration<'a>>,
    ) {
        self.tokens.pass(self.position);
        let start = self.position;
        let is_in_system_header = self.tokens.reach(start) && self.is_in_system_header(start, diagnostics.sources());
        if is_in_system_header && let Some((name, end)) = self.function_to_postpone(postponed, diagnostics.sources()) {
            postponed.keep(name, self.tokens.between(start, end));
            declarations.push(ExternalDeclaration::Postponed(name));
            self.position = end;
            return;
        }

        let Some(declaration) = self.next_declaration(arena, diagnostics) else { return };
        let needed = match declaration {
            ExternalDeclaration::Pragma(pragma) if matches!(pragma.kind, PragmaKind::Pack(_)) => Vec::new(),
            ExternalDeclaration::Pragma(_) => postponed.all_waiting(),
            _ => {
                let by = if is_in_system_header { Mention::SystemHeader } else { Mention::Program };
                postponed.needed_by(self.tokens.between(start, self.position), by)
            }
        };
        for id in needed {
            self.parse_kept(&postponed.tokens[postponed.kept[id].tokens], arena, diagnostics, declarations);
        }
        declarations.push(declaration);
    }

    fn parse_kept<'a>(
        &mut self,
        tokens: &[Token],
        arena: &'a Bump,
        diagnostics: &mut Diagnostics,
        declarations: &mut Vec<ExternalDeclaration<'a>>,
    ) {
        let stream = mem::replace(&mut self.tokens, Stream::of(tokens));
        let braces = mem::take(&mut self.braces);
        let position = mem::take(&mut self.position);
        let recovered_at = mem::take(&mut self.recovered_at);
        let tokens_matched = mem::take(&mut self.tokens_matched);
        while let Some(declaration) = self.next_declaration(arena, diagnostics) {
            declarations.push(declaration);
        }
        self.tokens = stream;
        self.braces = braces;
        self.position = position;
        self.recovered_at = recovered_at;
        self.tokens_matched = tokens_matched;
    }

    fn is_in_system_header(&self, index: u32, sources: &SourceMap) -> bool {
        sources.is_in_system_header(self.tokens[index].location)
    }

    /// The name and the end of the next declaration, if it can be put off.
    fn function_to_postpone(&mut self, postponed: &Postponed, sources: &SourceMap) -> Option<(Symbol, u32)> {
        let start = self.position;
        let (specifiers, mut index) = self.skip_specifiers(start)?;
        let name = self.tokens[index].symbol;
        if !specifiers.has_type || postponed.mention(name) > Mention::Kept {
            return None;
        }
        index = self.skip_parentheses(index + 1)?;
        while matches!(self.terminal(index), Terminal::Attribute | Terminal::Asm) {
            index = self.skip_parentheses(index + 1)?;
        }
        let last = match self.terminal(index) {
            Terminal::Semicolon => index,
            Terminal::LeftBrace
                if specifiers.is_static && specifiers.is_inline && self.tokens.pack_at(start).is_none() =>
            {
                self.closer(index, 0).ok().filter(|&closer| self.terminal(closer) == Terminal::RightBrace)?
            }
            _ => return None,
        };
        if !self.tokens.reach(last) || self.tokens.has_pragma_before(last) || !self.is_in_system_header(last, sources) {
            return None;
        }
        let classify = self.scopes.classifier();
        let is_programs = |token: &Token| {
            postponed.mention(token.symbol) == Mention::Program && classify(token).terminal == Terminal::Name
        };
        if self.tokens.between(start, last).iter().any(is_programs) { None } else { Some((name, last + 1)) }
    }

    /// Goes on to the declared name, through specifiers that define nothing and the `*` of a result.
    fn skip_specifiers(&mut self, mut index: u32) -> Option<(Specifiers, u32)> {
        let mut specifiers = Specifiers::default();
        while self.tokens.reach(index) {
            match self.terminal(index) {
                Terminal::Name => return Some((specifiers, index)),
                Terminal::Attribute => index = self.skip_parentheses(index + 1)? - 1,
                Terminal::Type(_) | Terminal::TypedefName => specifiers.has_type = true,
                Terminal::Struct | Terminal::Union | Terminal::Enum => {
                    index += 1;
                    specifiers.has_type = matches!(self.terminal(index), Terminal::Name | Terminal::TypedefName);
                    if !specifiers.has_type {
                        return None;
                    }
                }
                Terminal::Storage(StorageClass::Static) => specifiers.is_static = true,
                Terminal::Inline => specifiers.is_inline = true,
                Terminal::Storage(StorageClass::Extern) | Terminal::Qualifier(_) | Terminal::Noreturn => {}
                Terminal::STAR | Terminal::EXTENSION => {}
                _ => return None,
            }
            index += 1;
        }
        None
    }

    /// The index after the parentheses that open at `index`, unless they hold a definition.
    fn skip_parentheses(&mut self, mut index: u32) -> Option<u32> {
        if self.terminal(index) != Terminal::LeftParen {
            return None;
        }
        let mut depth = 0;
        while self.tokens.reach(index) {
            for token in self.tokens.reached_from(index) {
                index += 1;
                depth = depth_after(depth, token.kind);
                if depth == 0 {
                    return Some(index);
                } else if matches!(token.kind, TokenKind::LeftBrace | TokenKind::Semicolon) {
                    return None;
                }
            }
        }
        None
    }
}
