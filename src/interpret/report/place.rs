//! Where in the source an instruction is.

use std::fmt;

use crate::interpret::memory::Site;
use crate::interpret::program::Program;
use crate::ir::Instruction;
use crate::lower::reason::{Reason, Subject};
use crate::sema::tree::{self, Child, FunctionDefinition, Local, StmtId, StmtKind, VariableId, Visit};
use crate::source::Span;

/// Some source text. It displays as `file:line:column`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The index in [`Program::units`] of the unit whose sources the span is in.
    pub unit: usize,
    /// The text.
    pub span: Span,
    /// The file in which it starts.
    pub file: String,
    /// Counted from 1.
    pub line: u32,
    /// Counted from 1, in bytes.
    pub column: u32,
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}:{}", self.file, self.line, self.column)
    }
}

impl Program {
    pub(in crate::interpret) fn place(&self, unit: u32, span: Span) -> Option<Place> {
        let at = self.units[unit as usize].sources().position(span)?;
        Some(Place { unit: unit as usize, span, file: at.file_name.to_string(), line: at.line, column: at.column })
    }

    pub(in crate::interpret) fn instruction_at(&self, site: Site) -> &Instruction {
        let body = self.global(site.symbol).body().expect("a site is in a body");
        &body[self.code_at(site).origins[site.position as usize]]
    }

    /// What is done for a block as a whole, or to end one of its variables, is at the block's end.
    pub(in crate::interpret) fn place_of(&self, site: Site) -> Option<Place> {
        let tree = self.unit_of(site.symbol).tree();
        let instruction = self.instruction_at(site);
        let ending = match (Subject::of(instruction), Reason::of(instruction)) {
            (Subject::Statement(block), _) if matches!(tree[block].kind, StmtKind::Block { .. }) => Some(block),
            (Subject::Variable(variable), Reason::LifetimeEnd | Reason::RestoreStack) => {
                self.definition(site.symbol).and_then(|definition| scope_of(tree, definition, variable))
            }
            _ => None,
        };
        let span = ending.map_or(instruction.span, |statement| end_of(tree, statement));
        self.place(self.symbols[site.symbol as usize].unit, span)
    }

    /// The closing brace of a function.
    pub(super) fn end_of_function(&self, symbol: u32) -> Option<Place> {
        let span = end_of(self.unit_of(symbol).tree(), self.definition(symbol)?.body);
        self.place(self.symbols[symbol as usize].unit, span)
    }
}

/// The closing brace of a statement, or if it has none the point after it.
fn end_of(tree: &tree::Unit, statement: StmtId) -> Span {
    let end = tree[statement].span.end;
    match tree[statement].kind {
        StmtKind::Block { closing_brace, .. } => Span { start: closing_brace, end },
        StmtKind::For { body, .. } => end_of(tree, body),
        _ => Span::at(end),
    }
}

/// The block or the `for` that declares a variable.
fn scope_of(tree: &tree::Unit, definition: &FunctionDefinition, variable: VariableId) -> Option<StmtId> {
    let declares = |&statement: &StmtId| match tree[statement].kind {
        StmtKind::Declaration(locals) => {
            tree[locals].iter().any(|local| matches!(local, &Local::Variable(it) if it == variable))
        }
        _ => false,
    };
    let mut scope = None;
    tree.search(Child::Stmt(definition.body), &mut |node| {
        let Child::Stmt(statement) = node else { return Visit::Enter };
        match tree[statement].kind {
            StmtKind::Block { items, .. } if tree[items].iter().any(declares) => {}
            StmtKind::For { init: Some(init), .. } if declares(&init) => {}
            _ => return Visit::Enter,
        }
        scope = Some(statement);
        Visit::Found
    });
    scope
}
