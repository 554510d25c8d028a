//! The state of semantic analysis, and its entry points.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::options::{Dialect, Standard};
use crate::sema::declare::{InlineHistory, LibraryTypes, Members, PragmaState, SectionUse};
use crate::sema::lint;
use crate::sema::report::Reporter;
use crate::sema::scope::Scopes;
use crate::sema::statement::Body;
use crate::sema::tree::{Entity, FunctionId, Point, TopLevel, Unit, VariableId};
use crate::sema::types::{RecordId, Type, Types};
use crate::source::{Diagnostics, Interner, InternerWriter, Symbol, Warning};
use crate::support::table::SideTable;
use crate::syntax::tree::ExternalDeclaration;
use crate::target::Target;

/// Checks a translation unit and builds its typed tree.
pub struct Analyzer<'a> {
    pub(super) unit: Unit,
    pub(super) interner: &'a Interner,
    pub(super) dialect: &'a Dialect,
    pub(super) report: Reporter<'a>,
    pub(super) scopes: Scopes,
    /// Every function and variable that has linkage, visible or not.
    pub(super) linked: SideTable<Symbol, Entity>,
    /// All functions of each name that `overloadable` has been used for.
    pub(super) overloads: FxHashMap<Symbol, Vec<FunctionId>>,
    /// Those of system headers that have not been declared, as guesses for a misspelled name.
    pub(super) postponed_functions: Vec<Symbol>,
    pub(super) inline_histories: FxHashMap<FunctionId, InlineHistory>,
    /// Where each variable's last tentative definition is, in order of their first ones.
    pub(super) tentative: IndexMap<VariableId, Point, FxBuildHasher>,
    pub(super) sections: FxHashMap<String, SectionUse>,
    pub(super) members: Members,
    pub(super) plain_numbers: SideTable<Symbol, u32>,
    /// The records whose bodies enclose the current point, outermost first.
    pub(super) open_records: Vec<RecordId>,
    /// Whether the current point is in a parameter list.
    pub(super) is_in_prototype: bool,
    /// Whether the current point is in the operand of `sizeof`, `typeof` or the like.
    pub(super) is_unevaluated: bool,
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
            unit: Unit {
                longest_flexible_array: dialect.longest_flexible_array,
                ..Unit::new(Types::new(target.clone()))
            },
            interner,
            dialect,
            report: Reporter {
                diagnostics,
                interner,
                dialect,
                is_in_extension: false,
                guess_count: Default::default(),
            },
            scopes: Scopes::default(),
            linked: SideTable::default(),
            overloads: FxHashMap::default(),
            postponed_functions: Vec::new(),
            inline_histories: FxHashMap::default(),
            tentative: IndexMap::default(),
            sections: FxHashMap::default(),
            members: Members::default(),
            plain_numbers: SideTable::default(),
            open_records: Vec::new(),
            is_in_prototype: false,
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

    /// Returns the function that the declaration defines, if it does.
    pub fn external_declaration(&mut self, declaration: &ExternalDeclaration) -> Option<FunctionId> {
        let start = lint::Mark::of(&self.unit);
        let errors = self.report.diagnostics.error_count();
        self.unit.expressions.reserve_ahead();
        self.unit.statements.reserve_ahead();
        let defined = self.analyze(declaration);
        if !self.unit.unresolved_overloads.is_empty() {
            self.report_unresolved_overloads();
        }
        let has_syntax_error =
            matches!(declaration, ExternalDeclaration::Function(function) if function.has_syntax_error);
        if self.report.diagnostics.error_count() == errors
            && !has_syntax_error
            && self.report.diagnostics.shows_warnings()
        {
            lint::declaration(&self.unit, start, self.interner, self.dialect, &mut self.report.diagnostics);
        }
        defined
    }

    pub fn so_far(&mut self) -> (&mut Unit, &Diagnostics) {
        (&mut self.unit, &self.report.diagnostics)
    }

    fn analyze(&mut self, declaration: &ExternalDeclaration) -> Option<FunctionId> {
        match *declaration {
            ExternalDeclaration::Declaration(declaration) => self.file_scope_declaration(declaration),
            ExternalDeclaration::Function(definition) => return self.function_definition(definition),
            ExternalDeclaration::StaticAssert(assertion) => self.static_assertion(assertion),
            ExternalDeclaration::Asm(template) => {
                if let Some(text) = self.literals().string(template) {
                    self.unit.add_event(TopLevel::Asm(text));
                }
            }
            ExternalDeclaration::Pragma(pragma) => self.pragma(pragma),
            ExternalDeclaration::Empty(span) => {
                self.report.extension(Warning::ExtraSemi, span, "extra ';' outside of a function");
            }
            ExternalDeclaration::Postponed(name) => self.postponed_functions.push(name),
            ExternalDeclaration::Error => {}
        }
        None
    }

    /// The tree is fit for lowering only if no error was reported.
    pub fn finish(mut self) -> (Unit, Diagnostics) {
        self.complete_tentative_definitions();
        self.apply_pending_pragmas();
        self.checker().check_internal_functions();
        if !self.report.diagnostics.has_errors() && self.report.diagnostics.shows_warnings() {
            lint::whole_unit(&self.unit, self.interner, self.dialect, &mut self.report.diagnostics);
        }
        (self.unit, self.report.diagnostics)
    }

    pub(super) fn current_function(&self) -> Option<FunctionId> {
        self.body.as_ref().map(|body| body.function)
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
}
