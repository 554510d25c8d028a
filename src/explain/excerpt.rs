//! Finds the source text that a piece of IR stands for.

use super::program::Program;
use super::words;
use crate::ir::{Instruction, Operation};
use crate::lower::reason::{Reason, Subject};
use crate::sema::tree::{ExprId, ExprKind, StmtId, StmtKind, VariableId};
use crate::source::{FileId, Span};

/// How many characters of C a reason may quote.
const QUOTE_WIDTH: usize = 36;

/// Some bytes of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Excerpt {
    pub file: FileId,
    pub start: usize,
    pub end: usize,
}

impl Excerpt {
    pub fn contains(self, other: Excerpt) -> bool {
        self.file == other.file && self.start <= other.start && other.end <= self.end
    }
}

impl Program<'_> {
    pub(super) fn excerpt(&self, span: Span) -> Option<Excerpt> {
        self.sources.file_range(span).map(|(file, bytes)| Excerpt { file, start: bytes.start, end: bytes.end })
    }

    pub(super) fn excerpt_of(&self, instruction: &Instruction) -> Option<Excerpt> {
        let is_declaration = matches!(instruction.operation, Operation::Alloca { .. } | Operation::Phi { .. })
            || matches!(Reason::of(instruction), Reason::LifetimeStart | Reason::LifetimeEnd);
        match Subject::of(instruction) {
            Subject::Statement(statement) => self.head_of(statement),
            Subject::Variable(variable) if !is_declaration => {
                let initializer = self.unit[variable].initializer.map(|initializer| self.unit[initializer].span);
                self.excerpt(instruction.span.to(initializer.unwrap_or(instruction.span)))
            }
            _ => self.excerpt(instruction.span),
        }
    }

    pub(super) fn text_of(&self, excerpt: Excerpt) -> &[u8] {
        &self.sources.file(excerpt.file).text.bytes()[excerpt.start..excerpt.end]
    }

    pub(super) fn quote(&self, excerpt: Option<Excerpt>) -> String {
        words::code(words::one_line(excerpt.map_or(b"...", |excerpt| self.text_of(excerpt)), QUOTE_WIDTH))
    }

    /// A variable is called by its name, even where a macro mentions it.
    pub(super) fn quote_expression(&self, expr: ExprId) -> String {
        match self.unit[self.unit.without_implicit_casts(expr)].kind {
            ExprKind::Variable(variable) => self.quote_variable(variable),
            _ => self.quote(self.excerpt(self.unit[expr].span)),
        }
    }

    pub(super) fn quote_variable(&self, variable: VariableId) -> String {
        self.unit[variable].name.map_or("an unnamed parameter".to_owned(), |name| words::code(self.interner.text(name)))
    }

    /// A statement without the statements inside it, such as `while (n > 0)`.
    fn head_of(&self, statement: StmtId) -> Option<Excerpt> {
        use StmtKind::*;
        let span = self.unit[statement].span;
        match self.unit[statement].kind {
            Block { closing_brace, .. } => self.excerpt(Span { start: closing_brace, end: span.end }),
            Do { condition, .. } => self.excerpt(self.unit[condition].span),
            If { then: body, .. }
            | While { body, .. }
            | For { body, .. }
            | Switch { body, .. }
            | Case { body, .. }
            | Label { body, .. } => {
                let head = self.excerpt(Span { start: span.start, end: self.unit[body].span.start })?;
                Some(Excerpt { end: head.start + self.text_of(head).trim_ascii_end().len(), ..head })
            }
            _ => self.excerpt(span),
        }
    }
}
