//! Warns about the classic misuses of `memset`, `memcpy`, `free` and `abs`.

use super::Linter;
use crate::sema::builtins::{Bits, Kind, Memory};
use crate::sema::tree::{CastKind, CastReason, ExprId, ExprKind, UnaryOperator};
use crate::source::Warning;

impl Linter<'_> {
    pub(super) fn check_library_call(&self, callee: ExprId, arguments: &[ExprId]) {
        let Some(function) = self.unit.direct_callee(callee).map(|function| &self.unit[function]) else { return };
        match (function.builtin.map(|builtin| builtin.kind), arguments) {
            (Some(Kind::Memory(Memory::Copy(_) | Memory::Set(_))), &[destination, source, size]) => {
                self.check_size_of_pointer([destination, source], size)
            }
            (Some(Kind::Bits(Bits::Absolute)), &[value]) => self.check_absolute_value(callee, value),
            (Some(_), &[pointer]) if self.interner.text(function.name) == "free" => self.check_freed(callee, pointer),
            _ => {}
        }
    }

    /// `memset(p, 0, sizeof p)`
    fn check_size_of_pointer(&self, pointers: [ExprId; 2], size: ExprId) {
        let types = &self.unit.types;
        if let ExprKind::SizeOf { measured, operand: Some(operand) } = self.written(size).kind
            && types.pointee(measured).is_some_and(|pointee| !types.is_void(pointee))
            && let Some(variable) = self.plain_variable(operand)
            && pointers.iter().any(|&pointer| self.plain_variable(pointer) == Some(variable))
            && self.is_live(size)
        {
            let name = self.name_of(variable);
            let message = format_args!("this is the size of the pointer '{name}', not of what it points to");
            let help = format!("write 'sizeof *{name}', times the number of elements");
            self.advise(Warning::SizeofPointerMemaccess, self.unit[operand].span, message, help);
        }
    }

    /// `abs(0.5)`
    fn check_absolute_value(&self, callee: ExprId, value: ExprId) {
        if let ExprKind::Cast { kind: CastKind::FloatToInteger, reason: CastReason::Argument, .. } =
            self.unit[value].kind
        {
            let message = "this function takes an integer, so the fraction is lost";
            self.advise(Warning::AbsoluteValue, self.unit[callee].span, message, "use 'fabs' from <math.h>");
        }
    }

    /// `free(array)` and `free(&variable)`.
    fn check_freed(&self, callee: ExprId, mut pointer: ExprId) {
        let unit = self.unit;
        if let ExprKind::Cast { kind: CastKind::Pointer, reason: CastReason::Argument, operand } = unit[pointer].kind {
            pointer = operand;
        }
        if let ExprKind::Cast { kind: CastKind::ArrayDecay, operand, .. }
        | ExprKind::Unary { operator: UnaryOperator::AddressOf, operand } = unit[pointer].kind
            && let ExprKind::Variable(variable) = unit[operand].kind
        {
            let message =
                format_args!("'{}' did not come from 'malloc', so it cannot be freed", self.name_of(variable));
            self.warn(Warning::FreeNonheapObject, unit[callee].span, message);
        }
    }
}
