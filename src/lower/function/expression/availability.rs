//! `__builtin_available`, which on macOS asks the compiler's runtime library.

use crate::ir::{self, Attribute, AttributeListId, IntegerPredicate, Value};
use crate::lower::function::FunctionLowering;

/// Mach-O's number for macOS.
const PLATFORM: u16 = 1;

impl FunctionLowering<'_, '_> {
    pub fn is_available(&mut self, version: Option<[u16; 3]>) -> Value {
        let Some([major, minor, patch]) = version else { return self.ir().boolean(true).into() };
        let ty = self.ir().types.function(ir::Type::I32, &[ir::Type::I32; 4], false);
        let none = AttributeListId::EMPTY;
        let function = self.module.symbols().address_of_runtime_function("__isPlatformVersionAtLeast", ty, none);
        let ir = self.ir();
        let arguments = [PLATFORM, major, minor, patch].map(|number| ir.integer_value(ir::Type::I32, number));
        let nounwind = ir.attributes.change_function(none, |set| set.add(Attribute::NoUnwind));
        let answer = ir.call(ty, function.into(), &arguments, nounwind, "");
        let zero = ir.integer_value(ir::Type::I32, 0);
        ir.integer_compare(IntegerPredicate::Ne, answer, zero, "")
    }
}
