//! A struct that travels as its members, as small ones do on 32-bit x86.

use crate::ir::Value;
use crate::lower::abi::Argument;
use crate::lower::emit::Address;
use crate::lower::function::{FunctionLowering, LValue, RValue};
use crate::sema::types::{FieldId, Type};

impl<'a> FunctionLowering<'_, 'a> {
    pub(super) fn load_members(&mut self, address: Address, ty: Type) -> Vec<Value> {
        let mut values = Vec::new();
        for &field in self.members_of(ty) {
            let member = self.member(LValue::new(address, ty), field);
            match self.load(member) {
                RValue::Complex(parts) => values.extend(parts),
                value => values.push(value.scalar()),
            }
        }
        values
    }

    pub fn receive_members(&mut self, address: Address, argument: &Argument, name: &str) {
        let mut positions = argument.first_ir_argument..;
        let mut take = || Value::argument(positions.next().unwrap_or_default());
        for &field in self.members_of(argument.ty) {
            let member = self.member(LValue::new(address, argument.ty), field);
            let value = if self.types.is_complex(member.ty) {
                RValue::Complex([take(), take()])
            } else {
                RValue::Scalar(take())
            };
            self.initialize(value, member);
        }
        for index in 0..argument.ir_argument_count {
            self.ir().set_name(Value::argument(argument.first_ir_argument + index), format_args!("{name}.{index}"));
        }
    }

    fn members_of(&self, ty: Type) -> &'a [FieldId] {
        self.types.record_of(ty).map_or(&[], |record| &self.types[record].fields)
    }
}
