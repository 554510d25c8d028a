//! Questions about one expression that analysis asks.

use super::{CastKind, ExprId, ExprKind, Unit};
use crate::sema::builtins::Builtin;
use crate::sema::types::{FieldId, Type, TypeKind};

impl Unit {
    #[inline]
    pub fn is_error(&self, id: ExprId) -> bool {
        self.types.is_error(self.type_of(id))
    }

    #[inline]
    pub fn checked(&self, id: ExprId) -> Option<ExprId> {
        if self.is_error(id) { None } else { Some(id) }
    }

    pub fn builtin_callee(&self, callee: ExprId) -> Option<Builtin> {
        self[self.direct_callee(callee)?].builtin
    }

    /// The type of the expression's value after the integer promotions. A bit-field goes by its width.
    #[inline]
    pub fn promoted_type(&self, id: ExprId) -> Type {
        const INT_WIDTH: u32 = 32;
        let types = &self.types;
        let ty = types.unqualified(types.without_atomic(self.type_of(id)));
        let width = self.bit_field(id).and_then(|field| types[field].bit_width);
        match width {
            Some(_) if matches!(types.kind(ty), TypeKind::BitInt { .. }) => ty,
            Some(INT_WIDTH) if !types.is_signed(ty) => Type::UNSIGNED,
            Some(..=INT_WIDTH) => Type::INT,
            _ if types.is_storage_half(ty) => Type::FLOAT,
            _ => types.promoted(ty).unwrap_or(ty),
        }
    }

    /// The bit-field that an expression designates or has the value of.
    #[inline]
    pub fn bit_field(&self, mut id: ExprId) -> Option<FieldId> {
        loop {
            id = match self[id].kind {
                ExprKind::Member { field, .. } => return self.types[field].bit_width.map(|_| field),
                ExprKind::Cast { kind: CastKind::Load, operand, .. }
                | ExprKind::IncDec { operand, is_prefix: true, .. } => operand,
                ExprKind::Assign { target, .. } | ExprKind::CompoundAssign { target, .. } => target,
                ExprKind::Comma { right, .. } => right,
                _ => return None,
            }
        }
    }

    /// Whether an lvalue is a `register` variable or a part of one.
    pub fn is_register(&self, id: ExprId) -> bool {
        match self[id].kind {
            ExprKind::Variable(variable) => self[variable].is_register,
            ExprKind::Member { base, arrow: false, .. } => self.is_register(base),
            _ => false,
        }
    }

    pub fn has_address(&self, operand: ExprId) -> bool {
        let types = &self.types;
        let expr = self[operand];
        match expr.kind {
            ExprKind::Member { field, .. } if types[field].bit_width.is_some() => false,
            ExprKind::Subscript { base, .. } if types.is_vector(self.type_of(base)) => false,
            _ => expr.is_lvalue,
        }
    }
}
