//! Describes what an expression names without leaving a trace in the code: the type of a cast, an enumerator, or a
//! constant whose value is known. A person at the debugger will want to name them too.

use super::DebugInfo;
use crate::sema::constant::Value;
use crate::sema::tree::{AttributeFlags, CastKind, CastReason, ExprId, ExprKind, Linkage, Storage, UnaryOperator};
use crate::sema::types::Type;

impl DebugInfo<'_, '_> {
    /// Called as an expression is lowered, before its operands are.
    #[inline]
    pub fn note_mention(&mut self, expr: ExprId) {
        match self.unit[expr].kind {
            ExprKind::Cast { reason: CastReason::Explicit, .. } if self.describes_data() => {
                self.retain_type(self.unit[expr].ty)
            }
            ExprKind::Enumerator(enumerator) if self.describes_locals() => {
                self.describe_enum(self.types[enumerator].owner);
            }
            _ => {}
        }
    }

    #[inline(never)]
    fn retain_type(&mut self, ty: Type) {
        if let Some(node) = self.describe_type(ty) {
            self.state.retained_types.push(node);
        }
    }

    /// Clang sees an enumerator in a case label only if it stands there alone.
    pub fn note_case_label(&mut self, value: ExprId) {
        if matches!(self.unit[value].kind, ExprKind::Enumerator(_)) && !self.unit[value].is_parenthesized {
            self.note_mention(value);
        }
    }

    /// Notes the mentions in a constant initializer. Clang meets only its outermost casts, and evaluates the rest unseen.
    #[inline]
    pub fn note_constant_mentions(&mut self, mut expr: ExprId) {
        use CastKind::*;
        while self.describes_data() {
            expr = match self.unit[expr].kind {
                ExprKind::Cast { kind, operand, .. } => {
                    self.note_mention(expr);
                    if !matches!(kind, NoOp | Integer | NullToPointer | AtomicToValue | ValueToAtomic) {
                        return;
                    }
                    operand
                }
                ExprKind::Unary { operator: UnaryOperator::Negate, operand } => operand,
                _ => return,
            };
        }
    }

    /// Called when the value of `expr` is used in the place of a load.
    pub fn note_known_value(&mut self, expr: ExprId, value: &Value) {
        let ExprKind::Variable(id) = self.unit[expr].kind else { return };
        let variable = &self.unit[id];
        let is_emitted_anyway =
            variable.linkage == Linkage::External || self.input.attributes_of(id).has(AttributeFlags::USED);
        if !self.describes_locals() || is_emitted_anyway || self.input.attributes_of(id).has(AttributeFlags::NODEBUG) {
            return;
        }
        if variable.storage == Storage::Global {
            let bits = match *value {
                Value::Integer(integer) => Some(integer as u64),
                Value::Float(float) => Some(float.bits as u64),
                _ => None,
            };
            self.describe_constant(id, if self.types.size_of(variable.ty) <= 8 { bits } else { None });
        }
    }
}
