//! The table of macro definitions.

pub(super) mod builtin;
mod calendar;
mod define;
pub(super) mod expand;
mod features;
pub(super) mod predefined;
pub(super) mod query;
pub(super) mod substitute;

use self::builtin::Builtin;
use self::define::Parameters;
use super::{Token, TokenFlags, TokenKind};
use crate::source::{FileId, Interner, InternerWriter, Span, Symbol};
use crate::support::table::{List, Pool, SideTable, Table, define_id};

define_id! {
    /// One `#define`. It outlives an `#undef`, since a call may be in progress or `push_macro` may hold it.
    pub(super) struct MacroId;
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Macro {
    pub name: Symbol,
    pub name_span: Span,
    pub kind: MacroKind,
    /// With `__VA_ARGS__` for an unnamed `...`.
    pub parameters: List<Symbol>,
    /// Empty while there is an `unread_body`.
    pub body: List<Replacement>,
    pub unread_body: Option<UnreadBody>,
    /// Whether the body has no parameter and no operator, so that it is only copied.
    pub is_plain: bool,
    /// Set while its expansion is being read, during which its name does not expand (C23 6.10.5.4).
    pub is_busy: bool,
    /// Whether `#pragma clang deprecated` names it.
    pub is_deprecated: bool,
}

/// Where a body begins that has not been made into tokens yet. Most of a header's macros are never used.
#[derive(Clone, Copy, Debug)]
pub(super) struct UnreadBody {
    file: FileId,
    offset: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MacroKind {
    Object,
    Function,
    /// Function-like, and the last parameter takes all remaining arguments.
    Variadic,
    Builtin(Builtin),
}

/// One token of a macro's body, with the part that it plays there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Replacement {
    pub token: Token,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Text,
    Parameter(u16),
    /// `#`
    Stringify,
    /// `##`
    Paste,
    /// `__VA_OPT__`, with the number of tokens between its parentheses.
    Optional(u16),
}

#[derive(Debug)]
pub(super) struct Macros {
    pub definitions: Table<MacroId, Macro>,
    pub bodies: Pool<Replacement>,
    pub parameters: Pool<Symbol>,
    by_name: SideTable<Symbol, MacroId>,
    current_parameters: Parameters,
    pub defined: Symbol,
    pub va_args: Symbol,
    pub va_opt: Symbol,
}

impl Macro {
    pub fn new(name: Symbol, name_span: Span, kind: MacroKind) -> Macro {
        Macro {
            name,
            name_span,
            kind,
            parameters: List::EMPTY,
            body: List::EMPTY,
            unread_body: None,
            is_plain: true,
            is_busy: false,
            is_deprecated: false,
        }
    }
}

impl Macros {
    pub fn with_builtins(interner: &mut InternerWriter) -> Macros {
        let mut macros = Macros {
            definitions: Table::default(),
            bodies: Pool::default(),
            parameters: Pool::default(),
            by_name: SideTable::default(),
            current_parameters: Parameters::default(),
            defined: interner.intern(b"defined"),
            va_args: interner.intern(b"__VA_ARGS__"),
            va_opt: interner.intern(b"__VA_OPT__"),
        };
        macros.definitions.reserve(2048);
        for &(name, builtin) in Builtin::NAMES {
            macros.define(Macro::new(interner.intern(name.as_bytes()), Span::NONE, MacroKind::Builtin(builtin)));
        }
        macros
    }

    #[inline]
    pub fn find(&self, name: Symbol) -> Option<MacroId> {
        self.by_name.get(name).copied()
    }

    /// Whether the preprocessor has nothing to do for this token.
    #[inline]
    pub fn is_plain(&self, token: Token) -> bool {
        // No punctuator or literal is ever the name of a macro, so the kind need not be tested first.
        !matches!(token.kind, TokenKind::Hash | TokenKind::Other | TokenKind::End) && self.find(token.symbol).is_none()
    }

    pub fn get(&self, name: Symbol) -> Option<&Macro> {
        self.find(name).map(|id| &self.definitions[id])
    }

    pub fn define(&mut self, definition: Macro) {
        let id = self.definitions.push(definition);
        self.bind(definition.name, Some(id));
    }

    pub fn bind(&mut self, name: Symbol, definition: Option<MacroId>) {
        *self.by_name.slot(name) = definition;
    }

    /// The macros that `#define` has made and that are still in force.
    pub fn in_force(&self) -> impl Iterator<Item = &Macro> {
        let is_listed = |id, it: &Macro| self.find(it.name) == Some(id) && !matches!(it.kind, MacroKind::Builtin(_));
        self.definitions
            .iter()
            .filter(move |&(id, definition)| is_listed(id, definition))
            .map(|(_, definition)| definition)
    }

    /// Whether one may silently redefine the other (C23 6.10.5p2).
    pub fn are_identical(&self, first: &Macro, second: &Macro) -> bool {
        let shape = |item: &Replacement| (item.token.symbol, item.token.flags);
        first.kind == second.kind
            && self.parameters[first.parameters] == self.parameters[second.parameters]
            && self.bodies[first.body].iter().map(shape).eq(self.bodies[second.body].iter().map(shape))
    }

    /// The `#define` line for `definition`, spaced as GCC and clang print it.
    pub fn definition_line(&self, definition: &Macro, interner: &Interner) -> Vec<u8> {
        let mut line = [b"#define ", interner.bytes(definition.name)].concat();
        if definition.kind != MacroKind::Object {
            let name = |&parameter: &Symbol| if parameter == self.va_args { "" } else { interner.text(parameter) };
            let names: Vec<&str> = self.parameters[definition.parameters].iter().map(name).collect();
            let dots = if definition.kind == MacroKind::Variadic { "..." } else { "" };
            line.extend_from_slice(format!("({}{dots})", names.join(",")).as_bytes());
        }
        line.push(b' ');
        line.extend(spell(self.bodies[definition.body].iter().map(|item| item.token), interner));
        line
    }
}

/// The spellings of `tokens`, with one space wherever the source had any.
pub(super) fn spell(tokens: impl IntoIterator<Item = Token>, interner: &Interner) -> Vec<u8> {
    let mut text = Vec::new();
    for token in tokens {
        if !text.is_empty() && token.flags.intersects(TokenFlags::SPACING) {
            text.push(b' ');
        }
        text.extend_from_slice(interner.bytes(token.symbol));
    }
    text
}
