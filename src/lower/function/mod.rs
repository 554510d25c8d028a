//! Lowers the body of one function.
//!
//! A statement becomes blocks, and an expression becomes a place ([`LValue`]) or a value ([`RValue`]). The order in
//! which instructions, blocks and temporaries are made is clang's, because it shows in every number and name.
//!
//! | Folder | Subject |
//! |---|---|
//! | `frame` | the function's entry and exit, and its variables |
//! | `statement` | statements, and the jumps between them |
//! | `cleanup` | what runs when a scope is left |
//! | `expression` | values: scalars, complex numbers and aggregates |
//! | `object` | places, and their reading and writing |
//! | `call` | calls, with their arguments and results |

mod call;
mod cleanup;
mod expression;
mod facts;
mod frame;
mod location;
mod object;
mod search;
mod statement;
mod value;

pub(super) use value::{Aliasing, LValue, Part, RValue, Shape, Slot};

use std::ops::Range;

use rustc_hash::FxHashSet;

use self::call::tail_call;
use self::frame::{bypassed::Bypassed, epilogue, variable_length};
use self::statement::{jump, likelihood, switch};
use super::ModuleLowering;
use super::abi::FunctionAbi;
use super::emit::Emitter;
use super::emit::arithmetic::Arithmetic;
use super::emit::lifetime::Lifetime;
use super::input::Input;
use super::reason::{Reason, Subject};
use super::types::align_of;
use crate::ir::{self, Align, Value};
use crate::sema::tree::{
    Attributes, ExprId, FunctionDefinition, FunctionId, LabelId, StmtId, StmtKind, Unit, VariableId,
};
use crate::sema::types::{Type, Types};
use crate::source::{Diagnostic, Span};
use crate::support::table::{Id, Table};

/// Fills in the body that the module's builder has begun. Returns the size in bits of the widest vector that it passes
/// to a call or to inline assembly, or gets back from one.
pub(super) fn lower_body(module: &mut ModuleLowering, function: FunctionId, abi: &FunctionAbi) -> u64 {
    let unit = module.unit;
    let Some(definition) = &unit[function].definition else { return 0 };
    prefetch(&unit.expressions, &definition.expressions, |expr| expr.ty);
    prefetch(&unit.statements, &definition.statements, |statement| statement.span.start);
    let StmtKind::Block { items, closing_brace } = unit[definition.body].kind else { return 0 };
    let mut lowering = FunctionLowering::new(module, function, definition, abi);
    lowering.within(Subject::Function, unit[function].span, FunctionLowering::prologue);
    lowering.locate(unit[definition.body].span.start);
    lowering.statements(&unit[items]);
    lowering.locate(closing_brace);
    lowering.within(Subject::Function, Span { start: closing_brace, end: definition.span.end }, |this| this.epilogue());
    lowering.widest_vector
}

/// The state of lowering one function.
pub(super) struct FunctionLowering<'f, 'a> {
    pub module: &'f mut ModuleLowering<'a>,
    pub input: Input<'a>,
    pub unit: &'a Unit,
    pub types: &'a Types,
    id: FunctionId,
    attributes: &'a Attributes,
    definition: &'a FunctionDefinition,
    abi: &'f FunctionAbi,
    exit: epilogue::Exit,
    cleanups: cleanup::Cleanups,
    jump_targets: jump::JumpTargets,
    /// The labels that have been reached, in order.
    placed_labels: Vec<LabelId>,
    switch: Option<switch::Switch>,
    /// One for each destination of the open `switch` statements.
    case_likelihoods: Vec<likelihood::Likelihood>,

    /// The variables whose declaration a jump can pass over. Only lifetime markers care.
    bypassed: Bypassed,
    variable_lengths: variable_length::VariableLengths,
    /// Where facts are kept, the compound literals of the blocks that are open.
    literals: Vec<Lifetime>,
    /// Inside an operand that may be skipped, the block in which the outermost such choice began.
    conditional_start: Option<ir::BlockId>,
    /// The first operand of each `a ?: b` that is being lowered.
    shared: Vec<(ExprId, RValue)>,
    /// Some of the `if` statements into which a jump can lead.
    arms_with_labels: FxHashSet<StmtId>,
    /// The calls that `tailcc` allows to be tail calls.
    tail_calls: FxHashSet<ExprId>,
    /// The call of the latest `musttail` statement.
    demanded_tail_call: Option<ExprId>,
    widest_vector: u64,
}

impl<'f, 'a> FunctionLowering<'f, 'a> {
    fn new(
        module: &'f mut ModuleLowering<'a>,
        id: FunctionId,
        definition: &'a FunctionDefinition,
        abi: &'f FunctionAbi,
    ) -> Self {
        let unit = module.unit;
        let has_lifetime_markers = module.input.options.optimization.is_on() || module.ir.keeps_facts;
        FunctionLowering {
            input: module.input,
            unit,
            types: module.types,
            id,
            attributes: module.input.attributes_of(id),
            definition,
            abi,
            exit: epilogue::Exit::new(module),
            cleanups: Default::default(),
            jump_targets: Default::default(),
            placed_labels: Vec::new(),
            switch: None,
            case_likelihoods: Vec::new(),

            bypassed: if has_lifetime_markers { Bypassed::find(unit, definition) } else { Default::default() },
            variable_lengths: Default::default(),
            literals: Vec::new(),
            conditional_start: None,
            shared: Vec::new(),
            arms_with_labels: FxHashSet::default(),
            tail_calls: tail_call::find(unit, definition),
            demanded_tail_call: None,
            widest_vector: module.input.attributes_of(id).values().min_vector_width.map_or(0, u64::from),
            module,
        }
    }

    #[inline]
    pub fn ir(&mut self) -> &mut Emitter {
        &mut self.module.ir
    }

    /// The builder, set to record `reason` on what it makes for the current subject from now on.
    #[inline]
    pub fn because(&mut self, reason: Reason) -> &mut Emitter {
        self.module.ir.because(reason)
    }

    /// Runs `lower` with another reason, and then goes back to the current one.
    #[inline]
    fn with_reason<T>(&mut self, reason: Reason, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.module.ir.origin.reason, reason.into());
        let lowered = lower(self);
        self.module.ir.origin.reason = outer;
        lowered
    }

    /// Runs `lower` with `subject` as what its instructions are made for.
    #[inline]
    fn within<T>(&mut self, subject: Subject, span: Span, lower: impl FnOnce(&mut Self) -> T) -> T {
        let origin = ir::Origin { span, reason: Reason::Direct.into(), subject: subject.pack() };
        let outer = std::mem::replace(&mut self.module.ir.origin, origin);
        let lowered = lower(self);
        self.module.ir.origin = outer;
        lowered
    }

    #[inline]
    fn within_expression<T>(&mut self, expr: ExprId, lower: impl FnOnce(&mut Self) -> T) -> T {
        self.within(Subject::Expression(expr), self.unit[expr].span, lower)
    }

    #[inline]
    fn within_variable<T>(&mut self, id: VariableId, lower: impl FnOnce(&mut Self) -> T) -> T {
        self.within(Subject::Variable(id), self.unit[id].span, lower)
    }

    #[inline]
    fn arithmetic(&mut self) -> Arithmetic<'_> {
        Arithmetic { types: self.types, wraps: self.input.dialect.wrapping_overflow, ir: &mut self.module.ir }
    }

    /// Reports something that only lowering can see to be wrong or unsupported.
    pub fn refuse(&mut self, span: Span, message: &str) {
        self.module.diagnostics.report(Diagnostic::error(span, message));
    }

    pub fn is_optimizing(&self) -> bool {
        self.input.options.optimization.is_on()
    }

    #[inline]
    pub fn shape_of(&self, ty: Type) -> Shape {
        Shape::of(self.types, ty)
    }

    #[inline]
    pub fn value_type(&mut self, ty: Type) -> ir::Type {
        self.module.type_lowering().value_type(ty)
    }

    #[inline]
    pub fn memory_type(&mut self, ty: Type) -> ir::Type {
        self.module.type_lowering().memory_type(ty)
    }

    #[inline]
    pub fn align_of(&self, ty: Type) -> Align {
        align_of(self.types, ty)
    }

    /// Notes a type that is passed to a call or to inline assembly, or comes back from one.
    pub fn note_passed_type(&mut self, ty: ir::Type) {
        self.require_vector_width(widest_vector(&self.module.ir.types, ty));
    }

    /// Notes that the body needs vector registers of this many bits.
    pub fn require_vector_width(&mut self, bits: u64) {
        self.widest_vector = self.widest_vector.max(bits);
    }

    /// The zero of a scalar type.
    fn zero(&mut self, ty: Type) -> Value {
        let ty = self.value_type(ty);
        self.ir().zero(ty).into()
    }

    fn variable_name(&self, variable: VariableId) -> &'a str {
        self.unit[variable].name.map_or("", |name| self.input.interner.text(name))
    }
}

fn widest_vector(types: &ir::Types, ty: ir::Type) -> u64 {
    match types.kind(ty) {
        ir::TypeKind::Vector { .. } => types.bits(ty),
        ir::TypeKind::Struct(body) => body.fields.iter().map(|&field| widest_vector(types, field)).max().unwrap_or(0),
        _ => 0,
    }
}

/// Brings some rows into the processor's cache by reading a field of each. In order, their waits overlap.
fn prefetch<I: Id, T, F>(table: &Table<I, T>, ids: &Range<I>, field: impl Fn(&T) -> F) {
    for row in &table.rows()[ids.start.index()..ids.end.index()] {
        std::hint::black_box(field(row));
    }
}
