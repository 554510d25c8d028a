//! Lowers the builtins of x86.
//!
//! Most are one call of an intrinsic, which their row in the table names. The others are expanded into instructions that
//! the optimizer understands: `pshufd` becomes a `shufflevector`. `families` says which file expands each.

mod arithmetic;
mod compare;
mod convert;
mod expansion;
mod families;
mod fused;
mod key_locker;
mod lanes;
mod mask;
mod memory;
mod shuffle;
mod system;

use self::expansion::Expansion;
use super::BuiltinCall;
use crate::ir::{self, AttributeListId, CastOperator, GlobalId, TypeKind, Value};
use crate::lower::emit::Emitter;
use crate::sema::builtins::{Immediate, X86Builtin, X86Row};
use crate::source::{Diagnostic, Warning};
use crate::version::Difference;

impl BuiltinCall<'_, '_, '_> {
    pub(super) fn x86_builtin(&mut self, builtin: X86Builtin) -> Value {
        let row = builtin.row();
        self.function.require_builtin_features(&row, self.span);
        self.function.require_vector_width(row.vector_width);
        let result =
            if self.types.is_void(self.result) { ir::Type::VOID } else { self.function.value_type(self.result) };
        if row.is_direct && !self.is_generic_rounding(&row) {
            return self.direct_call(&row, result);
        }
        let Some(expand) = families::expander(row.name) else {
            self.function.refuse(self.span, &format!("the builtin '__builtin_ia32_{}' is not supported", row.name));
            return self.ir().poison(ir::Type::I32).into();
        };
        let operands = row.immediates().enumerate().map(|(index, kind)| self.x86_operand(index, kind)).collect();
        let mut expansion = Expansion { ir: self.ir(), name: row.name, intrinsic: row.intrinsic, operands, result };
        expand(&mut expansion)
    }

    /// Bit 3 of the immediate suppresses exceptions, and bit 2 asks for the current direction.
    fn is_generic_rounding(&self, row: &X86Row) -> bool {
        self.types.target.clang.has(Difference::GenericRounding)
            && row.name.starts_with("round")
            && self.arguments.last().is_some_and(|&mode| self.constant_argument(mode) & 0b1100 == 0b1000)
    }

    fn direct_call(&mut self, row: &X86Row, result: ir::Type) -> Value {
        let function = self.ir().declare_x86_intrinsic(row.intrinsic);
        let mut operands = Vec::new();
        for (index, immediate) in row.immediates().enumerate() {
            let operand = self.x86_operand(index, immediate);
            let ir = self.ir();
            let ty = ir.types.signature(ir[function].value_type).parameters[index];
            operands.push(reinterpret(ir, operand, ty));
        }
        let value = call(self.ir(), function, &operands);
        reinterpret(self.ir(), value, result)
    }

    fn x86_operand(&mut self, index: usize, immediate: Option<Immediate>) -> Value {
        let Some(immediate) = immediate else { return self.argument(index) };
        let argument = self.arguments[index];
        let value = self.constant_argument(argument);
        if let Immediate::Range(range) = immediate
            && !range.contains(&value)
        {
            let message = format!("{value} is outside this argument's range, {} to {}", range.start(), range.end());
            let fault = Diagnostic::warning(Warning::ArgumentOutsideRange, self.unit[argument].span, message);
            self.function.module.diagnostics.report(fault);
        }
        let ty = self.function.value_type(self.unit.type_of(argument));
        self.ir().integer_value(ty, value)
    }
}

fn call(ir: &mut Emitter, function: GlobalId, operands: &[Value]) -> Value {
    let ty = ir[function].value_type;
    let callee = ir[function].address().into();
    ir.call(ty, callee, operands, AttributeListId::EMPTY, "")
}

/// The same bits as another type. For a tile that takes an intrinsic.
fn reinterpret(ir: &mut Emitter, value: Value, ty: ir::Type) -> Value {
    let conversion = match (ir.types.kind(ir.type_of(value)), ir.types.kind(ty)) {
        (_, TypeKind::X86Amx) => "cast.vector.to.tile.v256i32",
        (TypeKind::X86Amx, _) => "cast.tile.to.vector.v256i32",
        _ => return ir.cast(CastOperator::BitCast, value, ty, ""),
    };
    let function = ir.declare_x86_intrinsic(conversion);
    call(ir, function, &[value])
}
