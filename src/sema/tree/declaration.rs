//! Functions and variables. All declarations of one entity are merged into one row.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{AttributeFlags, Attributes, BodyStart, EventId, ExprId, LabelId, StmtId, Unit, Viewpoint};
use crate::options::Dialect;
use crate::preprocess::FpContract;
use crate::sema::builtins::Builtin;
use crate::sema::types::Type;
use crate::source::{Span, Symbol};
use crate::support::table::{Id, define_id};

define_id! { pub struct FunctionId; }
define_id! { pub struct VariableId; }

/// Something that can have a symbol in the object file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entity {
    Function(FunctionId),
    Variable(VariableId),
}

impl From<FunctionId> for Entity {
    fn from(function: FunctionId) -> Entity {
        Entity::Function(function)
    }
}

impl From<VariableId> for Entity {
    fn from(variable: VariableId) -> Entity {
        Entity::Variable(variable)
    }
}

/// C17 6.2.2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    None,
    Internal,
    External,
}

#[derive(Debug)]
pub struct Function {
    pub name: Symbol,
    /// The name in the definition, or else in the latest declaration.
    pub span: Span,
    /// The composite of all declarations. An expression that names the function has the type known at that point.
    pub ty: Type,
    pub linkage: Linkage,
    /// The type as the latest declaration spells it. Debug information takes the parameters from it.
    pub written_type: Type,
    /// Whether the first declaration is a prototype, which an old-style definition is not.
    pub began_with_prototype: bool,
    /// The body is only an inline definition (C17 6.7.4p7, or GNU `extern inline`): another unit has the symbol.
    pub inline_only: bool,
    /// Whether any expression names the function.
    pub is_referenced: bool,
    /// See [`Unit::first_use`](super::Unit::first_use).
    pub first_use: Option<EventId>,
    /// The program never declared it: it is a builtin, or was called without a declaration in C89.
    pub is_implicit: bool,
    /// Set when the name and type are those of a builtin or of a library function that clang knows.
    pub builtin: Option<Builtin>,
    pub attributes: Attributes,
    pub definition: Option<Box<FunctionDefinition>>,
}

impl Function {
    /// Whether any declaration says `inline`.
    pub fn is_inline(&self) -> bool {
        self.attributes.has(AttributeFlags::INLINE)
    }

    /// Whether `inline` has GNU's older meaning for it.
    pub fn has_gnu_inline(&self, dialect: &Dialect) -> bool {
        dialect.has_gnu89_inline() || self.attributes.has(AttributeFlags::GNU_INLINE)
    }

    /// GNU's `extern inline` body may be replaced by a real one.
    pub fn is_redefinable(&self, dialect: &Dialect) -> bool {
        self.inline_only && self.has_gnu_inline(dialect)
    }
}

#[derive(Debug)]
pub struct FunctionDefinition {
    /// The type at the definition. An old-style one with parameters has them here, promoted, as clang gives them.
    pub ty: Type,
    pub viewpoint: Viewpoint,
    /// From the first specifier to the closing brace.
    pub span: Span,
    /// A parameter of an old-style definition may be narrower than its entry in `ty`.
    pub parameters: Vec<VariableId>,
    pub is_old_style: bool,
    /// A [`super::StmtKind::Block`].
    pub body: StmtId,
    /// All that the body is made of.
    pub expressions: Range<ExprId>,
    pub statements: Range<StmtId>,
    pub start: BodyStart,
    /// Every label of the body.
    pub labels: Vec<LabelId>,
    /// This is `main` in a hosted program, so reaching the closing brace returns 0.
    pub returns_zero_at_end: bool,
    /// What the floating-point pragmas say from each expression on, in order. The ids of a body's expressions ascend.
    pub float_modes: Vec<(ExprId, FloatMode)>,
    /// The statements that are marked `likely`, which is true, or `unlikely`.
    pub likelihoods: BTreeMap<StmtId, bool>,
}

/// The state of `#pragma STDC FP_CONTRACT`, `CX_LIMITED_RANGE` and `FENV_ACCESS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FloatMode {
    pub contraction: FpContract,
    pub has_limited_complex_range: bool,
    /// `None` leaves it to the command line.
    pub has_environment_access: Option<bool>,
}

impl Default for FloatMode {
    fn default() -> Self {
        FloatMode::DEFAULT
    }
}

impl FloatMode {
    pub const DEFAULT: FloatMode =
        FloatMode { contraction: FpContract::Default, has_limited_complex_range: false, has_environment_access: None };
}

impl FunctionDefinition {
    pub fn expression_count(&self) -> usize {
        self.expressions.end.index() - self.expressions.start.index()
    }

    /// The parameters with their positions, each followed by the hidden one that `pass_object_size` adds.
    pub fn received_parameters(&self, unit: &Unit) -> impl Iterator<Item = (usize, VariableId)> {
        self.parameters
            .iter()
            .enumerate()
            .flat_map(|(position, &id)| std::iter::once(id).chain(unit[id].hidden_size()).map(move |id| (position, id)))
    }

    pub fn float_mode(&self, expr: ExprId) -> FloatMode {
        let changes = self.float_modes.partition_point(|&(first, _)| first <= expr);
        self.float_modes[..changes].last().map_or(FloatMode::DEFAULT, |&(_, mode)| mode)
    }
}

/// Where a variable lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Automatic,
    Parameter,
    /// Declared `static` in a block of this function.
    StaticLocal(FunctionId),
    /// Declared at file scope, or `extern` in a block.
    Global,
}

/// How far a variable with static storage is defined in this unit (C17 6.9.2).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Defined {
    No,
    Tentatively,
    Yes,
}

#[derive(Debug)]
pub struct Variable {
    /// Only a parameter can lack a name.
    pub name: Option<Symbol>,
    /// The name in the definition, or else in the latest declaration.
    pub span: Span,
    /// The composite of all declarations. An expression that names the variable has the type known at that point.
    pub ty: Type,
    /// A parameter's type before arrays and functions became pointers. Its array sizes are evaluated on entry.
    pub declared_type: Type,
    pub storage: Storage,
    pub linkage: Linkage,
    pub defined: Defined,
    pub is_thread_local: bool,
    pub is_register: bool,
    pub is_constexpr: bool,
    /// Whether any expression names the variable.
    pub is_referenced: bool,
    /// See [`Unit::first_use`](super::Unit::first_use).
    pub first_use: Option<EventId>,
    /// Every `return` in its scope returns it, so it can live in the caller's slot (clang's NRVO).
    pub lives_in_return_slot: bool,
    /// It is a `const` aggregate whose whole initializer is constant, so the evaluator may read its parts.
    pub is_constant_aggregate: bool,
    /// Already converted to `ty`.
    pub initializer: Option<ExprId>,
    pub attributes: Attributes,
}

impl Variable {
    /// A variable of which nothing more is known yet.
    pub fn new(name: Option<Symbol>, span: Span, ty: Type, storage: Storage) -> Self {
        Variable {
            name,
            span,
            ty,
            declared_type: ty,
            storage,
            linkage: Linkage::None,
            defined: Defined::No,
            is_thread_local: false,
            is_register: false,
            is_constexpr: false,
            is_referenced: false,
            first_use: None,
            lives_in_return_slot: false,
            is_constant_aggregate: false,
            initializer: None,
            attributes: Attributes::default(),
        }
    }

    /// The parameter that follows one with `pass_object_size`.
    #[inline]
    pub fn hidden_size(&self) -> Option<VariableId> {
        self.attributes.values().passed_sizes.first()?.hidden
    }

    /// Whether it lives as long as the program or its thread.
    pub fn has_static_storage(&self) -> bool {
        matches!(self.storage, Storage::StaticLocal(_) | Storage::Global)
    }
}
