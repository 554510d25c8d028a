//! Decodes `getelementptr`. Whether an array limits its pointers depends on what it is in C.

use super::{Decoder, Op};
use crate::interpret::program::expression_of;
use crate::ir::{GepFlags, InstructionId, Type, TypeKind, Value};
use crate::lower::reason::Reason;
use crate::sema::tree::{ExprId, ExprKind};

/// How far the pointers that are taken from an array may go.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    /// The array is a whole object, which has its own bounds.
    Object,
    /// It is a member or a row.
    Part,
    /// Its declared length says nothing, so only the object around it is a limit.
    Open,
}

impl Decoder<'_> {
    pub(super) fn address(
        &mut self,
        id: InstructionId,
        ty: Type,
        flags: GepFlags,
        base: Value,
        indices: &[Value],
    ) -> Option<Op> {
        let types = &self.module.types;
        match (Reason::of(&self.body[id]), indices, types.kind(ty)) {
            (Reason::ArrayDecay, _, _) if self.extent(id, ty) == Extent::Part => {
                Some(Op::Narrow(self.unary(id, base), u32::try_from(types.size(ty)).ok()?))
            }
            (Reason::Subscript, &[_, index], &TypeKind::Array { element, length }) => match self.extent(id, ty) {
                Extent::Open => self.advance(id, base, index, element),
                extent => Some(Op::Element {
                    is_accessed: self.survey.uses.get(id).is_some(),
                    narrows: extent == Extent::Part,
                    result: self.register(id),
                    array: self.register(base),
                    index: self.register(index),
                    scale: u32::try_from(types.size(element)).ok()?,
                    length: u32::try_from(length).ok()?,
                }),
            },
            (Reason::Subscript | Reason::PointerArithmetic, &[index], _) if flags.contains(GepFlags::IN_BOUNDS) => {
                self.advance(id, base, index, ty)
            }
            _ => {
                let known = |&index: &Value| self.module.as_signed(index).map(|index| index as i64);
                let indices: Vec<i64> = indices.iter().map(known).collect::<Option<_>>()?;
                let offset = self.unit.offset_of_indices(ty, indices.into_iter());
                Some(Op::Member(self.unary(id, base), u32::try_from(offset).ok()?))
            }
        }
    }

    fn advance(&mut self, id: InstructionId, base: Value, index: Value, element: Type) -> Option<Op> {
        let spare = self.spare_bits(self.type_of(index))?;
        let scale = u32::try_from(self.module.types.size(element)).ok()?;
        Some(Op::Advance(self.operands(id, [base, index], spare), scale))
    }

    /// The extent of the array, of type `ty`, that a subscript or a decay is applied to.
    fn extent(&self, id: InstructionId, ty: Type) -> Extent {
        let length = self.module.types.element_count(ty);
        let tree = self.unit.tree();
        let Some(array) = expression_of(&self.body[id]).and_then(|expr| self.array_in(expr)) else {
            return Extent::Open;
        };
        match tree[array].kind {
            _ if length == 0 => Extent::Open,
            ExprKind::Variable(_) | ExprKind::String(_) | ExprKind::CompoundLiteral { .. } => Extent::Object,
            // Before C99 had flexible arrays, they were written as a last member with one element.
            ExprKind::Member { field, .. } if length == 1 => {
                let record = &tree.types[tree.types[field].record];
                if record.is_union || record.fields.last() == Some(&field) { Extent::Open } else { Extent::Part }
            }
            _ => Extent::Part,
        }
    }

    fn array_in(&self, expr: ExprId) -> Option<ExprId> {
        match self.unit.tree()[expr].kind {
            ExprKind::Subscript { base, .. } => self.array_in(base),
            ExprKind::Cast { operand, .. } => Some(operand),
            _ => None,
        }
    }
}
