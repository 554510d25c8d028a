//! Turns constant initializers and the evaluator's values into IR constants.
//!
//! The type of such a constant can differ from that of its variable: a union's is that of the field that is set, and
//! bit-fields are written out byte by byte.

mod aggregate;
mod array;
mod literal;
mod pieces;

pub(super) use literal::Literals;

use self::array::zero_bytes;
use super::ModuleLowering;
use num_bigint::Sign;

use crate::ir::{self, BinaryOperator, CastOperator, Constant, GepFlags, IntegerFlags};
use crate::sema::constant::{self, Address, Base, Leniency, Value};
use crate::sema::tree::{CastKind, ExprId, ExprKind, Unit};
use crate::sema::types::{Type, TypeKind, Types};

/// Makes constants. The address of something declares its symbol, so this needs the module's other parts.
pub(super) struct ConstantLowering<'v, 'a> {
    pub module: &'v mut ModuleLowering<'a>,
    pub unit: &'a Unit,
    pub types: &'a Types,
}

impl ConstantLowering<'_, '_> {
    /// The constant that an object of type `ty` holds when `initializer` initializes it, if it is one.
    pub fn try_memory_constant(&mut self, initializer: ExprId, ty: Type) -> Option<Constant> {
        let value = self.try_constant(initializer)?;
        self.in_memory(value, ty)
    }

    /// The value of an expression, if it is constant and has no side effects.
    pub fn try_constant(&mut self, expr: ExprId) -> Option<Constant> {
        if let Some(mut debug) = self.module.debug_info() {
            debug.note_constant_mentions(expr);
        }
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
        let ty = self.module.type_lowering().memory_type(ty);
        self.module.ir.zero(ty)
    }

    /// A result of the evaluator as a value of type `ty`.
    pub fn value_constant(&mut self, value: &Value, ty: Type) -> Option<Constant> {
        let converted = self.module.type_lowering().value_type(ty);
        Some(match *value {
            Value::Void => return None,
            Value::Integer(integer) => self.module.ir.integer(converted, integer),
            Value::Wide(ref integer) => self.module.ir.wide_integer(converted, (**integer).clone()),
            Value::Float(float) => self.module.ir.float_from_bits(converted, float.bits),
            Value::Complex(ref parts) => self.parts_constant(&parts[..], ty)?,
            Value::Vector(ref lanes) => self.parts_constant(lanes, ty)?,
            Value::Address(address) => self.address_constant(address, converted)?,
            Value::LabelDifference(first, second) => {
                let size_type = self.module.ir.size_type();
                let [first, second] = [first, second].map(|label| {
                    let address = self.base_constant(Base::Label(label))?;
                    self.module.ir.fold_cast(CastOperator::PtrToInt, address, size_type)
                });
                let difference =
                    self.module.ir.fold_binary(BinaryOperator::Sub, IntegerFlags::empty(), first?, second?)?;
                self.module.ir.fold_cast(CastOperator::Trunc, difference, converted)?
            }
        })
    }

    fn parts_constant(&mut self, parts: &[Value], ty: Type) -> Option<Constant> {
        let whole = self.module.type_lowering().value_type(ty);
        let element = self.types.element(ty)?;
        let parts: Vec<_> = parts.iter().map(|part| self.value_constant(part, element)).collect::<Option<_>>()?;
        Some(self.module.ir.aggregate(whole, &parts))
    }

    /// `ty` is `ptr`, or an integer type that the address was cast to.
    fn address_constant(&mut self, address: Address, ty: ir::Type) -> Option<Constant> {
        let Some(base) = address.base else {
            let integer_type = if self.module.ir.types.is_pointer(ty) { self.module.ir.size_type() } else { ty };
            let integer = self.module.ir.integer(integer_type, address.offset.into());
            return self.module.ir.fold_cast(CastOperator::IntToPtr, integer, ty);
        };
        let base = self.base_constant(base)?;
        let offset = self.module.ir.integer(ir::Type::I64, address.offset.into());
        let pointer = self.module.ir.constant_gep(ir::Type::I8, base, &[offset], GepFlags::empty());
        let is_pointer = self.module.ir.types.is_pointer(ty);
        self.module.ir.fold_cast(
            if is_pointer { CastOperator::AddrSpaceCast } else { CastOperator::PtrToInt },
            pointer,
            ty,
        )
    }

    fn base_constant(&mut self, base: Base) -> Option<Constant> {
        let global = match base {
            Base::Function(function, name) => {
                return Some(self.module.symbols().address_of_function(function, self.unit[name].ty));
            }
            Base::Label(label) => {
                self.module.ir.current_function()?;
                return Some(self.module.ir.address_of_label(label, self.module.input.label_name(label)));
            }
            Base::Variable(variable, name) => {
                // To match clang, it has the type of its latest declaration by the time that the constant is emitted.
                let is_deferred = self.module.input.viewpoint.is_deferred();
                let ty = if is_deferred { self.unit[variable].ty } else { self.unit[name].ty };
                self.module.symbols().global_of_variable(variable, ty)
            }
            Base::String(literal) => self.string_global(literal, ".str"),
            Base::CompoundLiteral(literal) => self.global_of_compound_literal(literal)?,
        };
        Some(self.module.ir[global].address())
    }

    /// Widens a `_Bool` or a `_BitInt` to its bytes, and pads an `_Atomic` value.
    fn in_memory(&mut self, value: Constant, ty: Type) -> Option<Constant> {
        if let TypeKind::Atomic(inner) = self.types.kind(ty) {
            let value = self.in_memory(value, inner)?;
            let padding = self.types.size_of(ty) - self.types.size_of(inner);
            if padding == 0 {
                return Some(value);
            }
            let padding = zero_bytes(&mut self.module.ir, padding);
            return Some(self.module.ir.literal_struct(&[value, padding], false));
        }
        if !self.types.is_integer(ty) {
            return Some(value);
        }
        let stored = self.module.type_lowering().memory_type(ty);
        if self.module.ir.types.is_aggregate(stored) {
            let integer = self.module.ir.wide_value(value, self.types.is_signed(ty))?;
            let mut bytes = integer.to_signed_bytes_le();
            bytes.resize(self.types.size_of(ty) as usize, if integer.sign() == Sign::Minus { 0xff } else { 0 });
            let ir = &mut self.module.ir;
            let elements = bytes.into_iter().map(|byte| ir.integer(ir::Type::I8, byte.into())).collect();
            let zero = ir.zero(ir::Type::I8);
            return Some(array::array_constant(ir, elements, zero, stored));
        }
        self.module.ir.fold_cast(
            if self.types.is_signed(ty) { CastOperator::SExt } else { CastOperator::ZExt },
            value,
            stored,
        )
    }
}
