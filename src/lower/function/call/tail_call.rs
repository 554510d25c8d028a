//! Calls that replace their caller's frame: those marked `musttail`, and those in tail position under `tailcc`.

use rustc_hash::FxHashSet;

use crate::ir::{self, CallingConvention, TailKind};
use crate::lower::abi::{Argument, FunctionAbi, Passing};
use crate::lower::function::FunctionLowering;
use crate::lower::function::cleanup::Action;
use crate::sema::builtins::{Kind, Machine, Memory};
use crate::sema::tree::{
    AttributeFlags, CastKind, Child, ExprId, ExprKind, FunctionDefinition, StmtId, StmtKind, UnaryOperator, Unit, Visit,
};
use crate::sema::types::Convention;
use crate::target::{Architecture, ObjectFormat};

/// The calls after which a `tailcc` function has nothing left to do, unless its frame may still be in use.
pub fn find(unit: &Unit, definition: &FunctionDefinition) -> FxHashSet<ExprId> {
    let mut finder = TailCallFinder { unit, calls: FxHashSet::default() };
    if let Some(signature) = unit.types.signature(definition.ty)
        && signature.convention == Convention::Tail
        && !frame_can_escape(unit, definition.body)
    {
        finder.statement(definition.body, unit.types.is_void(signature.result));
    }
    finder.calls
}

impl FunctionLowering<'_, '_> {
    pub fn tail_kind(&mut self, call: ExprId, abi: &FunctionAbi) -> TailKind {
        let is_demanded = self.demanded_tail_call == Some(call);
        let is_allowed = self.tail_calls.contains(&call) && self.can_hand_over_to(abi);
        if !is_demanded && !is_allowed {
            return TailKind::None;
        }
        if self.cleanups.actions().any(|action| matches!(action, Action::Call { .. })) {
            if is_demanded {
                self.refuse(self.unit[call].span, "this tail call would skip the cleanup function of a variable");
            }
            return TailKind::None;
        }
        if let Some(obstacle) = self.tail_call_obstacle(abi) {
            self.refuse(self.unit[call].span, &format!("cannot perform a tail call: {obstacle}"));
        }
        TailKind::MustTail
    }

    /// Why this target's back end could not make the call a jump. It would stop with an error that has no place.
    fn tail_call_obstacle(&self, callee: &FunctionAbi) -> Option<&'static str> {
        let target = self.input.target;
        let types = &self.module.ir.types;
        let parameters = |abi: &FunctionAbi| &types.signature(abi.ir_type).parameters;
        let is_in_memory = |argument: &Argument| matches!(argument.passing, Passing::Indirect { .. });
        match target.architecture {
            Architecture::Wasm32 if !target.features.contains("+tail-call") => Some("this target has none"),
            Architecture::RiscV64 if is_in_memory(&callee.result) => {
                Some("on this target the result must fit in registers")
            }
            Architecture::RiscV64
                if callee.parameters.iter().any(is_in_memory) || !fits_riscv_registers(types, parameters(callee)) =>
            {
                Some("on this target the arguments must fit in registers")
            }
            Architecture::X86_64
                if target.object_format == ObjectFormat::Coff
                    && parameters(callee).len() > parameters(self.abi).len().max(4) =>
            {
                Some("on this target the callee cannot have more arguments on the stack than its caller")
            }
            _ => None,
        }
    }

    fn can_hand_over_to(&self, callee: &FunctionAbi) -> bool {
        let types = &self.module.ir.types;
        let is_in_frame = |argument: &Argument| matches!(argument.passing, Passing::Indirect { .. });
        callee.convention == CallingConvention::Tail
            && callee.result.ty == self.abi.result.ty
            && [callee, self.abi].iter().all(|abi| !types.signature(abi.ir_type).is_variadic)
            && !callee.parameters.iter().any(is_in_frame)
    }
}

/// There are eight registers of each kind, and floating-point values that find none of their own take the others.
fn fits_riscv_registers(types: &ir::Types, parameters: &[ir::Type]) -> bool {
    let mut floats = 0;
    let mut integers = 0;
    for &ty in parameters {
        if types.is_float(ty) && types.size(ty) <= 8 && floats < 8 {
            floats += 1;
        } else {
            integers += types.size(ty).div_ceil(8);
        }
    }
    integers <= 8
}

struct TailCallFinder<'a> {
    unit: &'a Unit,
    calls: FxHashSet<ExprId>,
}

impl TailCallFinder<'_> {
    /// `is_last` says that the function returns, without a value, when the statement ends.
    fn statement(&mut self, statement: StmtId, is_last: bool) {
        let unit = self.unit;
        match unit[statement].kind {
            StmtKind::Return { value: Some(value), .. } => self.expression(value),
            StmtKind::Expr(expr) if is_last => self.expression(expr),
            StmtKind::Block { items, .. } => {
                let mut is_last = is_last;
                for &item in unit[items].iter().rev() {
                    self.statement(item, is_last);
                    is_last = match unit[item].kind {
                        StmtKind::Null => is_last,
                        kind => matches!(kind, StmtKind::Return { value: None, .. }),
                    };
                }
            }
            kind => {
                let passes_on = matches!(
                    kind,
                    StmtKind::If { .. } | StmtKind::Label { .. } | StmtKind::Case { .. } | StmtKind::Switch { .. }
                );
                unit.for_each_child(statement, |child| {
                    if let Child::Stmt(inner) = child {
                        self.statement(inner, is_last && passes_on);
                    }
                });
            }
        }
    }

    fn expression(&mut self, expr: ExprId) {
        match self.unit[expr].kind {
            ExprKind::Call { .. } => {
                self.calls.insert(expr);
            }
            ExprKind::Cast { kind: CastKind::NoOp, operand: last, .. }
            | ExprKind::Comma { right: last, .. }
            | ExprKind::Share { body: last, .. } => self.expression(last),
            ExprKind::Conditional { then, otherwise, .. } => {
                self.expression(then);
                self.expression(otherwise);
            }
            _ => {}
        }
    }
}

/// Whether the function can make a pointer into its own frame, which a callee might then use.
fn frame_can_escape(unit: &Unit, body: StmtId) -> bool {
    let mut subscripted = FxHashSet::default();
    unit.search(Child::Stmt(body), &mut |node| {
        let Child::Expr(expr) = node else { return Visit::Enter };
        let escapes = match unit[expr].kind {
            ExprKind::Subscript { base, .. } => {
                subscripted.insert(base);
                false
            }
            ExprKind::Unary { operator: UnaryOperator::AddressOf, operand } => is_in_frame(unit, operand),
            ExprKind::Cast { kind: CastKind::ArrayDecay, operand, .. } => {
                !subscripted.contains(&expr) && is_in_frame(unit, operand)
            }
            ExprKind::Call { callee, .. } => unit.direct_callee(callee).is_some_and(|callee| {
                let kind = unit[callee].builtin.map(|builtin| builtin.kind);
                unit[callee].attributes.has(AttributeFlags::RETURNS_TWICE)
                    || matches!(
                        kind,
                        Some(Kind::Memory(Memory::Alloca) | Kind::Machine(Machine::FrameAddress | Machine::SetJump))
                    )
            }),
            _ => false,
        };
        if escapes { Visit::Found } else { Visit::Enter }
    })
}

fn is_in_frame(unit: &Unit, object: ExprId) -> bool {
    match unit[object].kind {
        ExprKind::Variable(variable) => !unit[variable].has_static_storage(),
        ExprKind::Function(_) | ExprKind::String(_) | ExprKind::Member { arrow: true, .. } => false,
        ExprKind::Unary { operator: UnaryOperator::Dereference, .. } => false,
        ExprKind::Member { base: whole, .. } | ExprKind::Unary { operand: whole, .. } => is_in_frame(unit, whole),
        ExprKind::Subscript { base, .. } => match unit[base].kind {
            ExprKind::Cast { kind: CastKind::ArrayDecay, operand, .. } => is_in_frame(unit, operand),
            _ => unit.types.is_vector(unit[base].ty),
        },
        _ => true,
    }
}
