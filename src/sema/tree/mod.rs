//! The typed tree: a translation unit with every name resolved and every conversion written out.
//!
//! It keeps the shape of the source, and follows clang's tree closely wherever the shape decides the IR.

mod add;
mod asm;
mod attributes;
mod declaration;
mod expression;
mod forget;
mod query;
mod search;
mod statement;
mod timeline;

pub use asm::*;
pub use attributes::*;
pub use declaration::*;
pub use expression::*;
pub use forget::BodyStart;
pub use search::Visit;
pub use statement::*;
pub use timeline::*;

pub use crate::syntax::tree::BinaryOperator;

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::sema::constant::Value;
use crate::sema::types::{Type, TypedefId, Types};
use crate::source::Span;
use crate::support::table::{List, Pool, Table, index_by_ids};

/// One analyzed source file. Index it with any id or list of the tree.
#[derive(Debug)]
pub struct Unit {
    pub types: Types,
    pub timeline: Timeline,
    pub functions: Table<FunctionId, Function>,
    pub variables: Table<VariableId, Variable>,
    /// The value of each `const` scalar whose initializer has one, so that none is worked out twice.
    pub constant_values: FxHashMap<VariableId, Value>,
    /// The operand of each `typeof` that is variably modified, and so is evaluated with the type (C23 6.7.3.6p4).
    pub typeof_operands: FxHashMap<TypeSite, ExprId>,
    /// During analysis, the overloaded names that no conversion has resolved yet, with what each can mean.
    pub unresolved_overloads: BTreeMap<ExprId, Vec<FunctionId>>,
    pub expressions: Table<ExprId, Expr>,
    pub statements: Table<StmtId, Stmt>,
    /// The null statements that have the `fallthrough` attribute, in ascending order.
    pub fallthroughs: Vec<StmtId>,
    /// What `#pragma comment(lib, ...)` names, in order.
    pub dependent_libraries: Vec<Box<[u8]>>,
    /// Whether the expressions from each of these on run in a floating-point environment that is not the default.
    pub strict_float_changes: Vec<(ExprId, bool)>,
    /// The dialect's, for `__builtin_object_size`.
    pub longest_flexible_array: i128,
    /// So many expressions stay when bodies are forgotten.
    pub kept_expressions: usize,
    pub labels: Table<LabelId, Label>,
    pub cases: Table<CaseId, Case>,
    pub strings: Table<StringId, StringLiteral>,
    /// The bits of literals that are too wide to sit in an [`Expr`].
    pub wide_bits: Table<BitsId, u128>,
    pub loop_hints: Table<LoopHintsId, LoopHints>,
    pub asm_statements: Table<AsmId, AsmStatement>,
    pub expression_lists: Pool<ExprId>,
    pub statement_lists: Pool<StmtId>,
    pub case_lists: Pool<CaseId>,
    pub local_lists: Pool<Local>,
}

/// A place where a type is written out, and where its array lengths are evaluated if it is variably modified.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeSite {
    Variable(VariableId),
    Typedef(TypedefId),
    /// A cast, a compound literal, `sizeof` or `va_arg`.
    Expression(ExprId),
}

impl Unit {
    pub fn new(types: Types) -> Self {
        Unit {
            types,
            timeline: Timeline::default(),
            functions: Table::default(),
            variables: Table::default(),
            constant_values: FxHashMap::default(),
            typeof_operands: FxHashMap::default(),
            unresolved_overloads: BTreeMap::new(),
            expressions: Table::default(),
            statements: Table::default(),
            fallthroughs: Vec::new(),
            dependent_libraries: Vec::new(),
            longest_flexible_array: i128::MAX,
            kept_expressions: 0,
            strict_float_changes: Vec::new(),
            labels: Table::default(),
            cases: Table::default(),
            strings: Table::default(),
            wide_bits: Table::default(),
            loop_hints: Table::default(),
            asm_statements: Table::default(),
            expression_lists: Pool::default(),
            statement_lists: Pool::default(),
            case_lists: Pool::default(),
            local_lists: Pool::default(),
        }
    }

    /// All that the declarations so far have said. See also [`Unit::attributes_seen`].
    #[inline]
    pub fn attributes(&self, entity: Entity) -> &Attributes {
        match entity {
            Entity::Function(id) => &self[id].attributes,
            Entity::Variable(id) => &self[id].attributes,
        }
    }

    pub fn linkage(&self, entity: Entity) -> Linkage {
        match entity {
            Entity::Function(id) => self[id].linkage,
            Entity::Variable(id) => self[id].linkage,
        }
    }

    pub fn span(&self, entity: Entity) -> Span {
        match entity {
            Entity::Function(id) => self[id].span,
            Entity::Variable(id) => self[id].span,
        }
    }

    fn is_referenced(&self, entity: Entity) -> bool {
        match entity {
            Entity::Function(id) => self[id].is_referenced,
            Entity::Variable(id) => self[id].is_referenced,
        }
    }

    /// The definition that first names the entity outside `sizeof` and its kin.
    pub fn first_use(&self, entity: Entity) -> Option<EventId> {
        match entity {
            Entity::Function(id) => self[id].first_use,
            Entity::Variable(id) => self[id].first_use,
        }
    }

    /// A tentative definition and an alias count too.
    pub fn is_defined(&self, entity: Entity) -> bool {
        let has_storage = match entity {
            Entity::Function(id) => self[id].definition.is_some(),
            Entity::Variable(id) => self[id].defined != Defined::No,
        };
        has_storage || self.attributes(entity).is_alias()
    }

    fn attributes_mut(&mut self, entity: Entity) -> &mut Attributes {
        match entity {
            Entity::Function(id) => &mut self.functions[id].attributes,
            Entity::Variable(id) => &mut self.variables[id].attributes,
        }
    }

    #[inline]
    pub fn type_of(&self, expr: ExprId) -> Type {
        self.expressions[expr].ty
    }
}

index_by_ids! {
    Unit:
    FunctionId => functions: Function,
    VariableId => variables: Variable,
    ExprId => expressions: Expr,
    StmtId => statements: Stmt,
    LabelId => labels: Label,
    CaseId => cases: Case,
    StringId => strings: StringLiteral,
    BitsId => wide_bits: u128,
    LoopHintsId => loop_hints: LoopHints,
    AsmId => asm_statements: AsmStatement,
    List<ExprId> => expression_lists: [ExprId],
    List<StmtId> => statement_lists: [StmtId],
    List<CaseId> => case_lists: [CaseId],
    List<Local> => local_lists: [Local],
}
