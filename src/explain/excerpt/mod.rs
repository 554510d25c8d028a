//! Finds the source text that a piece of IR stands for.

mod expansion;

use bstr::ByteSlice;

use self::expansion::Expansion;
use super::program::Program;
use super::words;
use crate::ir::{Instruction, Operation};
use crate::lower::reason::{Reason, Subject};
use crate::sema::tree::{ExprId, StmtId, StmtKind, VariableId};
use crate::source::{FileId, SourceMap, Span, Symbol};

/// How many characters of C a reason may quote.
const QUOTE_WIDTH: usize = 36;
/// More than any view shows of an expression.
const LONGEST_WRITTEN: usize = 200;

/// Some bytes of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Excerpt {
    pub file: FileId,
    pub start: usize,
    pub end: usize,
}

impl Excerpt {
    pub fn of(sources: &SourceMap, span: Span) -> Option<Excerpt> {
        let written = sources.written(span)?;
        Some(Excerpt { file: written.file, start: written.bytes.start, end: written.bytes.end })
    }

    pub fn contains(self, other: Excerpt) -> bool {
        self.file == other.file && self.start <= other.start && other.end <= self.end
    }
}

impl Program<'_> {
    pub fn excerpt(&self, span: Span) -> Option<Excerpt> {
        Excerpt::of(self.sources, span)
    }

    pub fn excerpt_of(&self, instruction: &Instruction) -> Option<Excerpt> {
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

    pub(super) fn quote_expression(&self, expr: ExprId) -> String {
        words::code(self.spell_expression(expr, QUOTE_WIDTH))
    }

    /// As it is written, or else as its macros expand.
    pub(super) fn spell_expression(&self, expr: ExprId, width: usize) -> String {
        let expr = self.unit.without_implicit_casts(expr);
        let written = self.written_text(expr).filter(|_| !self.unit[expr].is_parenthesized || self.is_macro_call(expr));
        words::one_line(written.unwrap_or_else(|| Expansion::of(self, expr)).as_bytes(), width)
    }

    /// The macro whose call holds the code, unless the program spells that out.
    pub(super) fn macro_around(&self, span: Span) -> Option<Symbol> {
        self.sources.written(span)?.inside
    }

    fn is_macro_call(&self, expr: ExprId) -> bool {
        self.excerpt(self.unit[expr].span).is_some_and(|excerpt| !self.text_of(excerpt).starts_with(b"("))
    }

    /// The start of the text that is just this expression, unless comments or directives are mixed into it.
    fn written_text(&self, expr: ExprId) -> Option<String> {
        let written = self.sources.written(self.unit[expr].span).filter(|written| written.inside.is_none())?;
        let text = &self.sources.file(written.file).text.bytes()[written.bytes];
        let start = &text[..text.len().min(LONGEST_WRITTEN)];
        let is_mixed = start.contains_str("/*") || start.contains_str("//") || start.contains_str("\n#");
        if start.is_empty() || is_mixed { None } else { Some(words::one_line(text, LONGEST_WRITTEN)) }
    }

    /// A statement without the statements inside it.
    pub(super) fn quote_statement(&self, statement: StmtId) -> String {
        let head =
            |keyword, condition| words::code(format!("{keyword} ({})", self.spell_expression(condition, QUOTE_WIDTH)));
        match self.unit[statement].kind {
            StmtKind::If { condition, .. } => head("if", condition),
            StmtKind::While { condition, .. } => head("while", condition),
            StmtKind::Switch { condition, .. } => head("switch", condition),
            StmtKind::Do { condition, .. } => head("do … while", condition),
            StmtKind::For { condition: Some(condition), .. } => {
                words::code(format!("for (…; {}; …)", self.spell_expression(condition, QUOTE_WIDTH)))
            }
            StmtKind::For { .. } => words::code("for (…;; …)"),
            StmtKind::Case { case, .. } => match self.unit[case].written {
                Some(value) => words::code(format!("case {}", self.spell_expression(value, QUOTE_WIDTH))),
                None => words::code("default"),
            },
            StmtKind::Label { label, .. } => words::code(format!("{}:", self.interner.text(self.unit[label].name))),
            _ => self.quote(self.head_of(statement)),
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
