//! Turns constant initializers and the evaluator's values into IR constants.
//!
//! The type of such a constant can differ from that of its variable: a union's is that of the field that is set, and
//! bit-fields are written out byte by byte.

mod aggregate;
mod literal;
mod pieces;

pub(super) use literal::Literals;

use super::ModuleLowering;
use crate::ir::{self, BinaryOperator, CastOperator, Constant, GepFlags, IntegerFlags};
use crate::sema::constant::{self, Address, Base, Leniency, Value};
use crate::sema::tree::{CastKind, ExprId, ExprKind};
use crate::sema::types::{Type, TypeKind};

impl ModuleLowering<'_> {
    /// The constant that an object of type `ty` holds when `initializer` initializes it, if it is one.
    pub fn try_memory_constant(&mut self, initializer: ExprId, ty: Type) -> Option<Constant> {
        let value = self.try_constant(initializer)?;
        self.in_memory(value, ty)
    }

    /// The value of an expression, if it is constant and has no side effects.
    pub fn try_constant(&mut self, expr: ExprId) -> Option<Constant> {
        self.note_constant_mentions(expr);
        let ty = self.types.without_atomic(self.unit[expr].ty);
        if !self.types.is_record(ty) && !self.types.is_array(ty) {
            let value = constant::evaluate(self.unit, expr, Leniency::Undefined)?;
            return self.value_constant(&value, ty);
        }
        match self.unit[expr].kind {
            ExprKind::Cast { kind: CastKind::ValueToAtomic | CastKind::AtomicToValue, operand, .. } => {
                self.try_constant(operand)
            }
            _ => self.aggregate_constant(constant::initializer_of(self.unit, expr)?),
        }
    }

    /// An object of type `ty` with all its bits zero.
    pub fn null_constant(&mut self, ty: Type) -> Constant {
        let ty = self.memory_type(ty);
        self.ir.zero(ty)
    }

    /// A result of the evaluator as a value of type `ty`.
    pub fn value_constant(&mut self, value: &Value, ty: Type) -> Option<Constant> {
        let converted = self.value_type(ty);
        Some(match *value {
            Value::Void => return None,
            Value::Integer(integer) => self.ir.integer(converted, integer),
            Value::Float(float) => self.ir.float_from_bits(converted, float.bits),
            Value::Complex(ref parts) => self.parts_constant(&parts[..], ty)?,
            Value::Vector(ref lanes) => self.parts_constant(lanes, ty)?,
            Value::Address(address) => self.address_constant(address, converted)?,
            Value::LabelDifference(first, second) => {
                let size_type = self.ir.size_type();
                let [first, second] = [first, second].map(|label| {
                    let address = self.base_constant(Base::Label(label))?;
                    self.ir.fold_cast(CastOperator::PtrToInt, address, size_type)
                });
                let difference = self.ir.fold_binary(BinaryOperator::Sub, IntegerFlags::empty(), first?, second?)?;
                self.ir.fold_cast(CastOperator::Trunc, difference, converted)?
            }
        })
    }

    fn parts_constant(&mut self, parts: &[Value], ty: Type) -> Option<Constant> {
        let (whole, element) = (self.value_type(ty), self.types.element(ty)?);
        let parts: Vec<_> = parts.iter().map(|part| self.value_constant(part, element)).collect::<Option<_>>()?;
        Some(self.ir.aggregate(whole, &parts))
    }

    /// `ty` is `ptr`, or an integer type that the address was cast to.
    fn address_constant(&mut self, address: Address, ty: ir::Type) -> Option<Constant> {
        let Some(base) = address.base else {
            let integer_type = if ty == ir::Type::PTR { self.ir.size_type() } else { ty };
            let integer = self.ir.integer(integer_type, address.offset.into());
            return self.ir.fold_cast(CastOperator::IntToPtr, integer, ty);
        };
        let base = self.base_constant(base)?;
        let offset = self.ir.integer(ir::Type::I64, address.offset.into());
        let pointer = self.ir.constant_gep(ir::Type::I8, base, &[offset], GepFlags::empty());
        self.ir.fold_cast(CastOperator::PtrToInt, pointer, ty)
    }

    fn base_constant(&mut self, base: Base) -> Option<Constant> {
        let global = match base {
            Base::Function(function, name) => return Some(self.address_of_function(function, self.unit[name].ty)),
            Base::Label(label) => return self.ir.current_function().map(|_| self.address_of_label(label)),
            Base::Variable(variable, name) => self.global_of_variable(variable, self.unit[name].ty),
            Base::String(literal) => self.string_global(literal, ".str"),
            Base::CompoundLiteral(literal) => self.global_of_compound_literal(literal)?,
        };
        Some(self.ir[global].address())
    }

    /// Widens a `_Bool` or a `_BitInt` to its bytes, and pads an `_Atomic` value.
    fn in_memory(&mut self, value: Constant, ty: Type) -> Option<Constant> {
        if let TypeKind::Atomic(inner) = self.types.kind(ty) {
            let value = self.in_memory(value, inner)?;
            let padding = self.size_of(ty) - self.size_of(inner);
            if padding == 0 {
                return Some(value);
            }
            let padding = self.zero_bytes(padding);
            return Some(self.ir.literal_struct(&[value, padding], false));
        }
        if !self.types.is_integer(ty) {
            return Some(value);
        }
        let stored = self.memory_type(ty);
        self.ir.fold_cast(if self.types.is_signed(ty) { CastOperator::SExt } else { CastOperator::ZExt }, value, stored)
    }

    fn zero_bytes(&mut self, count: u64) -> Constant {
        let ty = self.ir.types.array(ir::Type::I8, count);
        self.ir.zero(ty)
    }

    fn padding_bytes(&mut self, count: u64) -> Constant {
        let ty = self.ir.types.bytes(count);
        self.ir.undef(ty)
    }
}
