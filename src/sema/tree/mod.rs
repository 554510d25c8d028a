//! The typed tree: a translation unit with every name resolved and every conversion written out.
//!
//! It keeps the shape of the source, and follows clang's tree closely wherever the shape decides the IR.

mod asm;
mod attributes;
mod declaration;
mod expression;
mod statement;

pub use asm::*;
pub use attributes::*;
pub use declaration::*;
pub use expression::*;
pub use statement::*;

pub use crate::syntax::tree::BinaryOperator;

use rustc_hash::FxHashMap;

use crate::sema::constant::Value;
use crate::sema::types::{Type, TypedefId, Types};
use crate::support::table::{List, Pool, Table, index_by_ids};

/// One analyzed source file. Index it with any id or list of the tree.
#[derive(Debug)]
pub struct Unit {
    pub types: Types,
    /// What happened at file scope, in the order in which clang's code generator would hear of it.
    pub top_level: Vec<TopLevel>,
    pub functions: Table<FunctionId, Function>,
    pub variables: Table<VariableId, Variable>,
    /// The value of each `const` scalar whose initializer has one, so that none is worked out twice.
    pub constant_values: FxHashMap<VariableId, Value>,
    /// The operand of each `typeof` that is variably modified, and so is evaluated with the type (C23 6.7.3.6p4).
    pub typeof_operands: FxHashMap<TypeSite, ExprId>,
    pub expressions: Table<ExprId, Expr>,
    pub statements: Table<StmtId, Stmt>,
    /// The null statements that have the `fallthrough` attribute, in ascending order.
    pub fallthroughs: Vec<StmtId>,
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

/// An event at file scope.
#[derive(Clone, Debug)]
pub enum TopLevel {
    /// A function's body. `inline_only` is [`Function::inline_only`] as it stood at this point.
    Function { function: FunctionId, inline_only: bool },
    /// A declaration that turned an earlier inline definition into the external one.
    ExternalDefinition(FunctionId),
    /// A variable defined with an initializer.
    Variable(VariableId),
    /// A tentative definition that nothing superseded. These come last.
    Tentative(VariableId),
    /// A declaration with the `alias` or `ifunc` attribute.
    Alias(Entity),
    /// `asm("...")` at file scope.
    Asm(StringId),
}

impl Unit {
    pub fn new(types: Types) -> Self {
        Unit {
            types,
            top_level: Vec::new(),
            functions: Table::default(),
            variables: Table::default(),
            constant_values: FxHashMap::default(),
            typeof_operands: FxHashMap::default(),
            expressions: Table::default(),
            statements: Table::default(),
            fallthroughs: Vec::new(),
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

    pub fn attributes_mut(&mut self, entity: Entity) -> &mut Attributes {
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
