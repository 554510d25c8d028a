//! Folds conversions.

use super::{Address, Evaluator, Value};
use crate::sema::tree::{CastKind, ExprId};
use crate::sema::types::{IntegerFormat, Type};
use crate::support::float::Float;

impl Evaluator<'_> {
    pub(super) fn cast(&mut self, kind: CastKind, operand: ExprId, to: Type) -> Option<Value> {
        use CastKind::*;
        let types = &self.unit.types;
        let from = self.unit.type_of(operand);
        Some(match kind {
            Load | NoOp | Pointer | AtomicToValue | ValueToAtomic => self.value(operand)?,
            ArrayDecay | FunctionDecay => Value::Address(self.address(operand)?),
            ToVoid => self.discard(operand).map(|()| Value::Void)?,
            ToUnion => return None,
            NullToPointer => self.discard(operand).map(|()| Value::Address(Address::NULL))?,
            PointerToBool | IntegerToBool | FloatToBool | ComplexToBool => self.truth(operand)?.into(),
            IntegerToPointer => match self.value(operand)? {
                Value::Integer(value) => {
                    Value::Address(Address { base: None, offset: self.pointer_bits(value) as i64 })
                }
                address @ Value::Address(_) => address,
                _ => return None,
            },
            IntegerToFloat | Float if self.leaves_rounding_to_run_time(operand) => {
                let value = self.value(operand)?;
                let converted = self.convert(value.clone(), from, to)?;
                (self.convert(converted.clone(), to, from)? == value).then_some(converted)?
            }
            PointerToInteger | Integer | IntegerToFloat | Float | FloatToInteger => {
                let value = self.value(operand)?;
                return self.convert(value, from, to);
            }
            RealToComplex => Value::complex(self.value(operand)?, self.zero(from)?),
            Splat => Value::Vector(vec![self.value(operand)?; types.length(to)? as usize].into()),
            Bitcast if !types.is_vector(to) => return None,
            Bitcast => {
                let value = self.value(operand)?;
                self.reinterpret(value, from, to)?
            }
            ComplexToReal | Complex | Lanes => {
                let value = self.value(operand)?;
                let from = types.element(from)?;
                let to = types.element(to).unwrap_or(to);
                let convert = |part: &Value| self.convert(part.clone(), from, to);
                match value {
                    Value::Complex(parts) if kind == ComplexToReal => convert(&parts[0])?,
                    Value::Complex(parts) => Value::complex(convert(&parts[0])?, convert(&parts[1])?),
                    Value::Vector(lanes) => Value::Vector(lanes.iter().map(convert).collect::<Option<_>>()?),
                    _ => return None,
                }
            }
        })
    }

    /// Converts a real value or a pointer to a real type.
    #[inline(always)]
    fn convert(&self, value: Value, from: Type, to: Type) -> Option<Value> {
        let types = &self.unit.types;
        if types.is_wide_integer(from) || types.is_wide_integer(to) {
            return self.convert_wide(value, from, to);
        }
        Some(match (value, types.integer_format(to)) {
            (Value::Integer(value), Some(format)) => Value::Integer(format.wrap(value)),
            (Value::Integer(value), None) => {
                Value::Float(Float::from_integer(types.float_format(to)?, value, types.is_signed(from)))
            }
            (Value::Float(value), None) => Value::Float(value.convert(types.float_format(to)?)),
            (Value::Float(value), Some(format)) => {
                let (value, is_in_range) = value.to_integer(format.width, format.is_signed);
                if !is_in_range {
                    self.undefined()?;
                }
                Value::Integer(format.wrap(value))
            }
            (Value::Address(Address { base: None, offset }), Some(format)) => {
                Value::Integer(format.wrap(self.pointer_bits(offset.into())))
            }
            // The linker can narrow a distance between labels, but can neither narrow nor widen an address.
            (address @ Value::Address(_), Some(_)) if types.size_of(from) == types.size_of(to) => address,
            (distance @ Value::LabelDifference(..), Some(_)) if types.size_of(from) >= types.size_of(to) => distance,
            _ => return None,
        })
    }

    fn pointer_bits(&self, value: i128) -> i128 {
        IntegerFormat { width: self.unit.types.size_of(Type::VOID_POINTER) as u32 * 8, is_signed: false }.wrap(value)
    }

    /// Reads the bytes of one vector or scalar as another. Every target is little-endian.
    pub(super) fn reinterpret(&self, value: Value, from: Type, to: Type) -> Option<Value> {
        let types = &self.unit.types;
        let lanes = match value {
            Value::Vector(lanes) => lanes,
            scalar => Box::new([scalar]),
        };
        let mut bytes: Vec<u8> = Vec::new();
        for lane in lanes {
            let bits = match lane {
                Value::Integer(value) => value as u128,
                Value::Float(value) => value.bits,
                _ => return None,
            };
            bytes.extend(&bits.to_le_bytes()[..types.size_of(types.lane_type(from)) as usize]);
        }
        let lane_type = types.lane_type(to);
        let mut lanes = bytes.chunks(types.size_of(lane_type) as usize).map(|chunk| {
            let bits = chunk.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
            match types.float_format(lane_type) {
                Some(format) => Some(Value::Float(Float { format, bits })),
                None => Some(Value::Integer(types.integer_format(lane_type)?.wrap(bits as i128))),
            }
        });
        if types.is_vector(to) { lanes.collect::<Option<_>>().map(Value::Vector) } else { lanes.next()? }
    }
}
