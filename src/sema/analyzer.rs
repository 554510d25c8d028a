//! The state of semantic analysis, and the ways in which every part of it reports.

use std::fmt::Display;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::options::{Dialect, Standard};

use crate::sema::declare::{InlineHistory, LibraryTypes, Members, PragmaState, SectionUse};
use crate::sema::lint;
use crate::sema::scope::{Meaning, Scopes};
use crate::sema::statement::Body;
use crate::sema::tree::{Entity, FunctionId, Point, TopLevel, Unit, VariableId};
use crate::sema::types::{RecordId, Type, Types};
use crate::source::{Diagnostic, Diagnostics, Interner, InternerWriter, Location, Span, Symbol, Warning};
use crate::support::table::SideTable;
use crate::syntax::tree::ExternalDeclaration;
use crate::target::Target;

/// Checks a translation unit and builds its typed tree.
pub struct Analyzer<'a> {
    pub(super) unit: Unit,
    pub(super) interner: &'a Interner,
    pub(super) dialect: &'a Dialect,
    pub(super) diagnostics: Diagnostics,
    pub(super) scopes: Scopes,
    /// Every function and variable that has linkage, visible or not.
    pub(super) linked: SideTable<Symbol, Entity>,
    pub(super) inline_histories: FxHashMap<FunctionId, InlineHistory>,
    /// Where each variable's last tentative definition is, in order of their first ones.
    pub(super) tentative: IndexMap<VariableId, Point, FxBuildHasher>,
    /// The first thing that was put in each named section.
    pub(super) sections: FxHashMap<String, SectionUse>,
    pub(super) members: Members,
    /// The value of each number so far that has type `int` and calls for no warning.
    pub(super) plain_numbers: SideTable<Symbol, u32>,
    /// The records whose bodies enclose the current point, outermost first.
    pub(super) open_records: Vec<RecordId>,
    /// Whether the current point is in a parameter list.
    pub(super) is_in_prototype: bool,
    /// Whether an enclosing `__extension__` hushes `-pedantic`.
    pub(super) is_in_extension: bool,
    /// Whether the current point is in the operand of `sizeof`, `typeof` or the like.
    pub(super) is_unevaluated: bool,
    /// How many elements all designators so far have skipped or repeated.
    pub(super) unwritten_elements: u64,
    pub(super) body: Option<Box<Body>>,
    pub(super) library_types: LibraryTypes,
    pub(super) pragma_state: PragmaState,
}

impl<'a> Analyzer<'a> {
    /// `writer` is that of `interner`, for the names that the analyzer declares itself.
    pub fn new(
        interner: &'a Interner,
        writer: &mut InternerWriter,
        target: &Target,
        dialect: &'a Dialect,
        diagnostics: Diagnostics,
    ) -> Self {
        let mut analyzer = Analyzer {
            unit: Unit::new(Types::new(target.clone())),
            interner,
            dialect,
            diagnostics,
            scopes: Scopes::default(),
            linked: SideTable::default(),
            inline_histories: FxHashMap::default(),
            tentative: IndexMap::default(),
            sections: FxHashMap::default(),
            members: Members::default(),
            plain_numbers: SideTable::default(),
            open_records: Vec::new(),
            is_in_prototype: false,
            is_in_extension: false,
            is_unevaluated: false,
            unwritten_elements: 0,
            body: None,
            library_types: LibraryTypes::new(writer),
            pragma_state: PragmaState::default(),
        };
        analyzer.predeclare(writer);
        analyzer
    }

    /// Sizes the largest tables, so that they are seldom copied. Room that stays unused costs no memory.
    pub fn expect_source_bytes(&mut self, count: usize) {
        self.unit.expressions.reserve(count / 8 + 2048);
        self.unit.statements.reserve(count / 32 + 512);
    }

    pub fn external_declaration(&mut self, declaration: &ExternalDeclaration) {
        let (start, errors) = (lint::Mark::of(&self.unit), self.diagnostics.error_count());
        self.unit.expressions.reserve_ahead();
        self.unit.statements.reserve_ahead();
        self.analyze(declaration);
        let has_syntax_error =
            matches!(declaration, ExternalDeclaration::Function(function) if function.has_syntax_error);
        if self.diagnostics.error_count() == errors && !has_syntax_error && self.diagnostics.shows_warnings() {
            lint::declaration(&self.unit, start, self.interner, self.dialect, &mut self.diagnostics);
        }
    }

    fn analyze(&mut self, declaration: &ExternalDeclaration) {
        match *declaration {
            ExternalDeclaration::Declaration(declaration) => self.file_scope_declaration(declaration),
            ExternalDeclaration::Function(definition) => self.function_definition(definition),
            ExternalDeclaration::StaticAssert(assertion) => self.static_assertion(assertion),
            ExternalDeclaration::Asm { template, .. } => {
                if let Some(text) = self.string(template) {
                    self.unit.add_event(TopLevel::Asm(text));
                }
            }
            ExternalDeclaration::Pragma(pragma) => self.pragma(pragma),
            ExternalDeclaration::Empty(span) => {
                self.extension(Warning::ExtraSemi, span, "extra ';' outside of a function");
            }
            ExternalDeclaration::Error(_) => {}
        }
    }

    /// The tree is fit for lowering only if no error was reported.
    pub fn finish(mut self) -> (Unit, Diagnostics) {
        self.complete_tentative_definitions();
        self.apply_pending_pragmas();
        self.check_internal_functions();
        if !self.diagnostics.has_errors() && self.diagnostics.shows_warnings() {
            lint::whole_unit(&self.unit, self.interner, self.dialect, &mut self.diagnostics);
        }
        (self.unit, self.diagnostics)
    }

    pub(super) fn current_function(&self) -> Option<FunctionId> {
        self.body.as_ref().map(|body| body.function)
    }

    pub(super) fn file_scope_typedef(&mut self, name: Symbol) -> Option<Type> {
        match self.scopes.ordinary.get_outermost(name)? {
            Meaning::Typedef(typedef) => Some(self.unit.types.named(typedef)),
            _ => None,
        }
    }

    pub(super) fn is_at_least(&self, standard: Standard) -> bool {
        self.dialect.standard >= standard
    }

    pub(super) fn text(&self, name: Symbol) -> &'a str {
        self.interner.text(name)
    }

    /// A type in quotes as the program spelled it, and then without typedefs if that differs.
    pub(super) fn quote(&self, ty: Type) -> String {
        self.unit.types.quote(ty, self.interner)
    }

    #[cold]
    pub(super) fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.report(diagnostic);
    }

    #[cold]
    pub(super) fn error(&mut self, span: impl Into<Span>, message: impl Into<String>) {
        self.report(Diagnostic::error(span, message));
    }

    /// Reports an error, for a function that then has no result.
    #[cold]
    pub(super) fn refuse<T>(&mut self, span: Span, message: impl Into<String>) -> Option<T> {
        self.error(span, message);
        None
    }

    /// Reports an error, and gives the type that stops it from cascading.
    #[cold]
    pub(super) fn invalid_type(&mut self, span: impl Into<Span>, message: impl Into<String>) -> Type {
        self.error(span, message);
        Type::ERROR
    }

    /// Reports an error that is a clash with something declared before.
    #[cold]
    pub(super) fn conflict(&mut self, span: Span, message: impl Into<String>, earlier: Span) {
        let error = Diagnostic::error(span, message);
        self.report(if earlier.is_none() { error } else { error.with_note(earlier, "the earlier one is here") });
    }

    /// The message is formatted only if it will be shown.
    pub(super) fn warn(&mut self, warning: Warning, span: impl Into<Span>, message: impl Display) {
        let span = span.into();
        if self.is_enabled(warning, span.start) {
            self.report(Diagnostic::warning(warning, span, message.to_string()));
        }
    }

    pub(super) fn is_enabled(&self, warning: Warning, location: Location) -> bool {
        self.diagnostics.is_enabled(warning, location)
    }

    /// Notes something that ISO C lacks, for `-pedantic`.
    pub(super) fn extension(&mut self, warning: Warning, span: impl Into<Span>, message: impl Display) {
        if !self.is_in_extension {
            self.warn(warning, span, message);
        }
    }

    /// Notes a feature that the chosen edition of C does not have yet.
    pub(super) fn feature(&mut self, since: Standard, span: impl Into<Span>, feature: &str) {
        if !self.is_at_least(since) {
            let warning = match since {
                Standard::C23 => Warning::C23Extension,
                Standard::C11 => Warning::C11Extension,
                _ => Warning::C99Extension,
            };
            self.extension(warning, span, format_args!("{feature} is a {since:?} extension"));
        }
    }

    /// Reports `message` about the type unless it is complete. The type's spelling follows the message.
    #[inline]
    pub(super) fn require_complete(&mut self, ty: Type, span: impl Into<Span>, message: impl Display) -> bool {
        self.unit.types.is_complete(ty) || {
            self.report_incomplete(ty, span.into(), &message);
            false
        }
    }

    #[cold]
    fn report_incomplete(&mut self, ty: Type, span: Span, message: &dyn Display) {
        let error = Diagnostic::error(span, format!("{message} {}", self.quote(ty)));
        self.report(match self.unit.types.tag_span(ty) {
            Some(declaration) => error.with_note(declaration, "it is declared here, but not yet defined"),
            None => error,
        });
    }
}
