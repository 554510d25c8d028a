//! Reads constants out of objects: `const` variables, string literals and compound literals.
//!
//! Objects have no bytes here, only initializers. A read finds the address, and then follows its offset down the
//! initializer. For `t[1].y` in `const struct { int x, y; } t[] = { {1, 2}, {3, 4} };` offset 12 leads to the second
//! element, and the remaining 4 to its field `y`, whose expression `4` is then evaluated.

use super::{Address, Base, Evaluator, Leniency, Value};
use crate::sema::tree::{CastKind, ExprId, ExprKind, StringId, UnaryOperator, VariableId};
use crate::sema::types::{FieldId, IntegerFormat, Type, TypeKind};
use crate::support::wide;

const MOST_READS: u32 = 100_000;
const DEEPEST_READ: usize = 512;

/// The part of an initializer that gives some subobject its value.
enum Part {
    Expr(ExprId),
    Zero,
    Character(StringId, usize),
}

impl Evaluator<'_> {
    /// The value that an lvalue holds.
    pub(super) fn read(&mut self, lvalue: ExprId) -> Option<Value> {
        let unit = self.unit;
        let ty = unit.type_of(lvalue);
        if let Some(argument) = self.argument_for(lvalue) {
            // While overloads are being compared, the arguments have not been converted yet.
            return match (self.value(argument)?, unit.types.integer_format(ty)) {
                (Value::Integer(value), Some(format)) => Some(Value::Integer(format.wrap(value))),
                (Value::Integer(0), None) => self.zero(ty),
                (value, _) => {
                    (unit.types.float_format(unit.type_of(argument)) == unit.types.float_format(ty)).then_some(value)
                }
            };
        }
        let bit_field = match unit[lvalue].kind {
            _ if unit.types.is_array(ty) || unit.types.is_record(ty) => return None,
            ExprKind::Member { field, .. } if unit.types[field].bit_width.is_some() => Some(field),
            ExprKind::Reinterpret(operand) => {
                let value = self.value(operand)?;
                return self.reinterpret(value, unit.type_of(operand), ty);
            }
            ExprKind::Unary { operator: operator @ (UnaryOperator::Real | UnaryOperator::Imaginary), operand } => {
                return self.unary(lvalue, operator, operand);
            }
            _ => None,
        };
        let address = self.address(lvalue)?;
        let value = self.read_at(address, ty, bit_field)?;
        Some(match (value, bit_field.and_then(|field| unit.types[field].bit_width)) {
            (value, Some(width)) if unit.types.is_wide_integer(ty) => {
                let stored = wide::wrap(self.exact_integer(value, ty)?, width, unit.types.is_signed(ty));
                Value::of_format(stored, unit.types.integer_format(ty)?)
            }
            (Value::Integer(value), Some(width)) => {
                Value::Integer(IntegerFormat { width, is_signed: unit.types.is_signed(ty) }.wrap(value))
            }
            (value, _) => value,
        })
    }

    /// The value of type `ty` at an address, for builtins such as `strlen`.
    pub fn load(&mut self, address: Address, ty: Type) -> Option<Value> {
        self.read_at(address, ty, None)
    }

    fn read_at(&mut self, address: Address, ty: Type, bit_field: Option<FieldId>) -> Option<Value> {
        let unit = self.unit;
        if let Some(Base::Variable(id, _)) = address.base
            && unit.types.is_scalar(unit[id].ty)
        {
            let is_whole = address.offset == 0 && unit.types.is_same_unqualified(ty, unit[id].ty);
            let value = unit.constant_values.get(&id)?;
            if !is_whole || ty.is_volatile() {
                return None;
            }
            self.visible_initializer(id, address)?;
            return Some(value.clone());
        }
        self.inside(address, ty, bit_field, |this, part| match part {
            Part::Expr(expr) => {
                // A compound literal that the initializer itself names was new when it was read.
                let has_read_variable = std::mem::take(&mut this.has_read_variable);
                let value = this.value(expr);
                this.has_read_variable |= has_read_variable;
                value
            }
            Part::Zero => this.zero(ty),
            Part::Character(string, index) => {
                Some(Value::Integer(unit.types.integer_format(ty)?.wrap(unit[string].unit(index).into())))
            }
        })
    }

    /// The initializer of the variable at `address`, unless it is not yet seen or the linker may choose another.
    fn visible_initializer(&mut self, variable: VariableId, address: Address) -> Option<ExprId> {
        let initializer = self.unit[variable].initializer?;
        let is_seen = Some(initializer) < self.latest_name || self.viewpoint().is_deferred();
        self.has_read_variable = true;
        if !self.unit[variable].is_constexpr {
            self.has_gone_beyond_c.set(true);
        }
        if is_seen && !self.is_weak(address) { Some(initializer) } else { None }
    }

    /// The braced list or string that an aggregate value comes from.
    pub(super) fn aggregate(&mut self, id: ExprId) -> Option<ExprId> {
        let expr = &self.unit[id];
        match expr.kind {
            ExprKind::InitList(_) | ExprKind::UnionInit { .. } | ExprKind::String(_) | ExprKind::Zero => Some(id),
            ExprKind::Update { .. } | ExprKind::Cast { kind: CastKind::ToUnion, .. } => Some(id),
            ExprKind::CompoundLiteral { initializer: operand, .. }
            | ExprKind::Cast { kind: CastKind::Load | CastKind::NoOp, operand, .. } => self.aggregate(operand),
            ExprKind::Comma { left, right } => self.discard(left).and_then(|()| self.aggregate(right)),
            ExprKind::Conditional { condition, then, otherwise } => {
                let chosen = if self.truth(condition)? { then } else { otherwise };
                self.aggregate(chosen)
            }
            _ if expr.is_lvalue => {
                let address = self.address(id)?;
                self.inside(address, expr.ty, None, |this, part| match part {
                    Part::Expr(initializer) => this.aggregate(initializer),
                    Part::Zero | Part::Character(..) => None,
                })
            }
            _ => None,
        }
    }

    /// Finds the initializer of the subobject at `address`, and lets `read` take the value from it.
    fn inside<T>(
        &mut self,
        address: Address,
        ty: Type,
        bit_field: Option<FieldId>,
        read: impl FnOnce(&mut Self, Part) -> Option<T>,
    ) -> Option<T> {
        let unit = self.unit;
        let depth = self.reading.len();
        self.reads += 1;
        if ty.is_volatile() || self.reads > MOST_READS || depth > DEEPEST_READ {
            return None;
        }
        let whole = match address.base? {
            Base::String(literal) => literal,
            Base::CompoundLiteral(literal) => {
                let ExprKind::CompoundLiteral { initializer, .. } = unit[literal].kind else { return None };
                let may_have_changed = self.has_read_variable && !unit.type_of(literal).is_const();
                if may_have_changed && self.leniency != Leniency::Undefined {
                    return None;
                }
                initializer
            }
            Base::Variable(id, _) => {
                if !unit[id].is_constant_aggregate || self.reading.contains(&id) {
                    return None;
                }
                let initializer = self.visible_initializer(id, address)?;
                self.reading.push(id);
                initializer
            }
            Base::Function(..) | Base::Label(_) => return None,
        };
        let offset = u64::try_from(address.offset).ok();
        let result =
            offset.and_then(|offset| self.find_part(whole, offset, ty, bit_field)).and_then(|part| read(self, part));
        self.reading.truncate(depth);
        result
    }

    fn find_part(&mut self, whole: ExprId, offset: u64, wanted: Type, bit_field: Option<FieldId>) -> Option<Part> {
        let unit = self.unit;
        let types = &unit.types;
        let ty = unit.type_of(whole);
        if offset == 0 && bit_field.is_none() && types.is_same_unqualified(ty, wanted) {
            return Some(Part::Expr(whole));
        }
        if offset >= types.size_of(ty) {
            return None;
        }
        let whole = self.aggregate(whole)?;
        let (field, value) = match (unit[whole].kind, types.kind(ty)) {
            (ExprKind::Zero, _) => return Some(Part::Zero),
            (ExprKind::String(string), TypeKind::Array { element, .. }) => {
                let index = offset / types.size_of(element);
                return if types.is_same_unqualified(element, wanted) {
                    Some(Part::Character(string, index as usize))
                } else {
                    None
                };
            }
            (ExprKind::InitList(elements), TypeKind::Array { element, .. }) => {
                let size = types.size_of(element);
                return match unit[elements].get(offset.checked_div(size)? as usize) {
                    Some(&element) => self.find_part(element, offset % size, wanted, bit_field),
                    None => Some(Part::Zero),
                };
            }
            (ExprKind::InitList(elements), TypeKind::Record(record)) => {
                types.initializable_fields(record).zip(unit[elements].iter().copied()).find(|&(id, _)| {
                    let field = &types[id];
                    let bytes = field.byte_offset()..field.byte_offset() + types.size_of(field.ty);
                    Some(id) == bit_field || field.bit_width.is_none() && bytes.contains(&offset)
                })?
            }
            (ExprKind::UnionInit { field, value }, TypeKind::Record(record)) => {
                let named = self.union_members.iter().rfind(|&&member| types[member].record == record);
                (field.filter(|field| named.is_none_or(|named| named == field))?, value)
            }
            _ => return None,
        };
        match types[field].bit_width {
            Some(_) => {
                if Some(field) == bit_field {
                    Some(Part::Expr(value))
                } else {
                    None
                }
            }
            None => self.find_part(value, offset - types[field].byte_offset(), wanted, bit_field),
        }
    }
}
