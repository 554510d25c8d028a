//! Folds the addresses of lvalues, and the differences and comparisons between addresses.

use super::arithmetic::satisfies;
use super::{Address, Base, Evaluator, Value};
use crate::sema::tree::{AttributeFlags, BinaryOperator, Entity, ExprId, ExprKind, UnaryOperator, Viewpoint};
use crate::sema::types::Type;
use crate::version::Difference;

impl Address {
    pub const NULL: Address = Address { base: None, offset: 0 };

    pub fn of(base: Base) -> Address {
        Address { base: Some(base), offset: 0 }
    }

    pub fn plus(self, bytes: i64) -> Address {
        Address { offset: self.offset.wrapping_add(bytes), ..self }
    }

    /// Whether both point into the same thing, whichever expression named it.
    pub fn has_same_base(self, other: Address) -> bool {
        match (self.base, other.base) {
            (Some(Base::Variable(first, _)), Some(Base::Variable(second, _))) => first == second,
            (Some(Base::Function(first, _)), Some(Base::Function(second, _))) => first == second,
            (first, second) => first == second,
        }
    }
}

impl Evaluator<'_> {
    /// Where an lvalue or a function is.
    pub fn address(&mut self, id: ExprId) -> Option<Address> {
        let types = &self.unit.types;
        Some(match self.unit[id].kind {
            ExprKind::Variable(variable) => {
                self.latest_name = self.latest_name.max(Some(id));
                Address::of(Base::Variable(variable, id))
            }
            ExprKind::Function(function) => {
                self.latest_name = self.latest_name.max(Some(id));
                Address::of(Base::Function(function, id))
            }
            ExprKind::String(_) => Address::of(Base::String(id)),
            ExprKind::CompoundLiteral { .. } => Address::of(Base::CompoundLiteral(id)),
            ExprKind::Member { base, field, arrow } => {
                let record = if arrow { self.pointer(base)? } else { self.address(base)? };
                if types[types[field].record].is_union {
                    self.union_members.push(field);
                }
                record.plus(types[field].byte_offset() as i64)
            }
            ExprKind::Subscript { base, index, .. } if types.is_pointer(self.unit.type_of(base)) => {
                let start = self.pointer(base)?;
                let index = self.integer(index)?;
                self.index(start, index, self.unit.type_of(id))?
            }
            ExprKind::Unary { operator: UnaryOperator::Dereference, operand } => self.pointer(operand)?,
            ExprKind::Unary { operator: UnaryOperator::Real, operand } => self.address(operand)?,
            ExprKind::Unary { operator: UnaryOperator::Imaginary, operand } => {
                self.address(operand)?.plus(types.size_of(self.unit.type_of(id)) as i64)
            }
            _ => return None,
        })
    }

    pub(super) fn index(&self, start: Address, index: i128, element: Type) -> Option<Address> {
        Some(start.plus((index as i64).wrapping_mul(self.stride(element)?)))
    }

    fn stride(&self, element: Type) -> Option<i64> {
        let types = &self.unit.types;
        if types.is_variable_length_array(element) { None } else { Some(types.size_of(element) as i64) }
    }

    /// `ty` is the type of the left operand: a pointer, or an integer that holds one.
    pub(super) fn two_addresses(
        &self,
        operator: BinaryOperator,
        left: Address,
        right: Address,
        ty: Type,
    ) -> Option<Value> {
        let pointee = self.unit.types.pointee(ty);
        if operator == BinaryOperator::Subtract {
            return match (left, right) {
                _ if left.has_same_base(right) => Some(Value::Integer(
                    left.offset.wrapping_sub(right.offset).checked_div(self.stride(pointee?)?)?.into(),
                )),
                (
                    Address { base: Some(Base::Label(first)), offset: 0 },
                    Address { base: Some(Base::Label(second)), offset: 0 },
                ) => Some(Value::LabelDifference(first, second)),
                _ => None,
            };
        }
        if !operator.is_comparison() || self.unit.types.is_integer(ty) {
            return None;
        }
        if left.has_same_base(right) {
            let is_ordered = operator.is_equality() || self.is_within_object(left) && self.is_within_object(right);
            return if is_ordered {
                Some(satisfies(operator, (left.offset as u64).cmp(&(right.offset as u64))).into())
            } else {
                None
            };
        }
        let are_distinct = operator.is_equality() && !self.may_coincide(left, right) && !self.may_coincide(right, left);
        if are_distinct { Some((operator == BinaryOperator::NotEqual).into()) } else { None }
    }

    /// Whether `first` could turn out to equal `second`, although their bases differ.
    fn may_coincide(&self, first: Address, second: Address) -> bool {
        match (first.base, second.base) {
            (None, _) => first.offset != 0,
            _ if self.is_weak(first) => true,
            (_, None) => false,
            (Some(Base::String(_) | Base::Label(_)), _) => true,
            (Some(Base::CompoundLiteral(_)), _)
                if !self.unit.types.target.clang.has(Difference::DistinctCompoundLiterals) =>
            {
                true
            }
            // The end of one object may be the start of the next.
            _ => self
                .object_size(first)
                .is_some_and(|size| size == 0 || first.offset == size as i64 && second.offset == 0),
        }
    }

    fn is_within_object(&self, address: Address) -> bool {
        self.object_size(address).is_none_or(|size| address.offset as u64 <= size)
    }

    fn object_size(&self, address: Address) -> Option<u64> {
        let ty = match address.base? {
            Base::Variable(variable, _) => self.unit[variable].ty,
            Base::String(expr) | Base::CompoundLiteral(expr) => self.unit.type_of(expr),
            Base::Function(..) | Base::Label(_) => return None,
        };
        Some(self.unit.types.size_of(ty))
    }

    /// A weak symbol may be missing, and its address is then null.
    pub(super) fn is_weak(&self, address: Address) -> bool {
        let entity = match address.base {
            Some(Base::Variable(variable, _)) => Entity::Variable(variable),
            Some(Base::Function(function, _)) => Entity::Function(function),
            _ => return false,
        };
        let mut weak = AttributeFlags::WEAK | AttributeFlags::WEAKREF;
        weak.set(AttributeFlags::WEAK_IMPORT, !self.unit.is_defined(entity));
        self.unit.attributes(entity).has(weak) && self.unit.attributes_when_emitted(entity, self.viewpoint()).has(weak)
    }

    pub(super) fn viewpoint(&self) -> Viewpoint {
        self.latest_name.map_or(Viewpoint::LATEST, |name| self.unit.viewpoint_of(name))
    }

    /// Whether the linker knows the address.
    pub(super) fn is_static(&self, address: Address) -> bool {
        match address.base {
            Some(Base::Variable(variable, _)) => {
                self.unit[variable].has_static_storage() && !self.unit[variable].is_thread_local
            }
            Some(Base::CompoundLiteral(expr)) => {
                matches!(self.unit[expr].kind, ExprKind::CompoundLiteral { is_static: true, .. })
            }
            _ => true,
        }
    }
}
