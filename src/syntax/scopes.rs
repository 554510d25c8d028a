//! What each identifier is to the grammar, here and now: a keyword, a typedef name or a plain name.

use super::terminal::{Terminal, TokenClass, keywords};
use crate::options::Dialect;
use crate::preprocess::{Token, TokenKind};
use crate::source::{InternerWriter, Symbol};
use crate::support::table::Id;

const PREDECLARED_TYPEDEFS: [&str; 4] = ["__builtin_va_list", "__builtin_ms_va_list", "__int128_t", "__uint128_t"];

/// Names one set of visible typedef names. Tokens classed under another one must be classed again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Generation(u32);

pub(super) struct Scopes {
    /// One entry for each kind of token, then one for each symbol, so that classing a token needs no branch.
    /// The last is a plain name, and stands for all the later symbols too.
    classes: Vec<TokenClass>,
    /// What each change replaced, to put back at the end of its scope.
    replaced: Vec<(Symbol, TokenClass)>,
    generation: Generation,
    change_count: u32,
}

/// What [`Scopes::leave`] goes back to.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    replaced_count: usize,
    generation: Generation,
}

impl Scopes {
    pub fn new(interner: &mut InternerWriter, dialect: &Dialect) -> Self {
        let classes = TokenKind::ALL.iter().map(|&kind| Terminal::of(kind).into()).collect();
        let mut scopes = Scopes { classes, replaced: Vec::new(), generation: Generation(0), change_count: 0 };
        let typedefs = PREDECLARED_TYPEDEFS.map(|name| (name, Terminal::TypedefName));
        for (spelling, terminal) in keywords(dialect).chain(typedefs) {
            *scopes.class_mut(interner.intern(spelling.as_bytes())) = terminal.into();
        }
        scopes
    }

    #[inline]
    pub fn classed(&self, token: &Token) -> TokenClass {
        self.classifier()(token)
    }

    /// Classes tokens for as long as no name is declared.
    #[inline]
    pub fn classifier(&self) -> impl Fn(&Token) -> TokenClass {
        let classes = &self.classes[..];
        let last = self.classes.len().checked_sub(1).expect("every kind has an entry");
        move |token| {
            let is_identifier = token.kind == TokenKind::Identifier;
            let index = std::hint::select_unpredictable(is_identifier, entry(token.symbol), token.kind as usize);
            classes[index.min(last)]
        }
    }

    pub fn generation(&self) -> Generation {
        self.generation
    }

    /// Declares an ordinary identifier in the innermost scope.
    pub fn declare(&mut self, name: Symbol, is_typedef: bool) {
        let terminal = if is_typedef { Terminal::TypedefName } else { Terminal::Name };
        let previous = std::mem::replace(self.class_mut(name), terminal.into());
        if previous.terminal != terminal {
            self.replaced.push((name, previous));
            self.change_count += 1;
            self.generation = Generation(self.change_count);
        }
    }

    pub fn enter(&self) -> Scope {
        Scope { replaced_count: self.replaced.len(), generation: self.generation }
    }

    pub fn leave(&mut self, scope: Scope) {
        if self.generation != scope.generation {
            for (name, previous) in self.replaced.drain(scope.replaced_count..).rev() {
                self.classes[entry(name)] = previous;
            }
            self.generation = scope.generation;
        }
    }

    fn class_mut(&mut self, name: Symbol) -> &mut TokenClass {
        if entry(name) + 1 >= self.classes.len() {
            self.classes.resize(2 * entry(name), Terminal::Name.into());
        }
        &mut self.classes[entry(name)]
    }
}

#[inline]
fn entry(symbol: Symbol) -> usize {
    TokenKind::ALL.len() + symbol.index()
}
