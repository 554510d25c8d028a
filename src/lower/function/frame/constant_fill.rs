//! Writes a constant into a local array or struct, by whichever of clang's three ways suits the constant.

use crate::ir::{self, Access, Constant, ConstantKind};
use crate::lower::function::{Address, FunctionLowering};
use crate::lower::reason::Reason;
use crate::sema::tree::{Entity, VariableId};

/// An object of up to this many bytes is always copied, unless it is all zero.
const SMALL_OBJECT: u64 = 32;
/// An object is cleared and then patched if that takes no more than this many stores.
const MOST_PATCHES: u32 = 6;

impl FunctionLowering<'_, '_> {
    pub fn fill_with_constant(&mut self, variable: VariableId, address: Address, constant: Constant) {
        let ty = self.module.ir.constant_type(constant);
        let (bytes, is_volatile) = (self.module.ir.types.size(ty), self.unit[variable].ty.is_volatile());
        if bytes == 0 {
            return;
        }
        let (size, is_large) = (self.size_constant(bytes), bytes > SMALL_OBJECT);
        if self.module.ir.is_zero(constant) || is_large && self.can_patch(constant, &mut MOST_PATCHES.clone()) {
            self.because(Reason::ClearFirst);
            self.set_bytes(address, 0, size, is_volatile);
            self.because(Reason::Initialization);
            return self.patch(address.with_element(ty), constant, is_volatile);
        }
        let mut byte = None;
        if is_large && self.repeats_byte(constant, &mut byte) {
            self.because(Reason::RepeatedByte);
            return self.set_bytes(address, byte.unwrap_or(0), size, is_volatile);
        }
        let function = self.module.symbol_name(Entity::Function(self.id));
        let name = format!("__const.{function}.{}", self.variable_name(variable));
        let global = self.module.add_private_constant(&name, constant, address.align);
        self.module.ir[global].span = self.unit[variable].span;
        let source = Address::new(self.module.ir[global].address(), ty, address.align);
        self.because(Reason::CopyConstant);
        self.copy_bytes(address, source, size, is_volatile);
    }

    fn is_blank(&self, constant: Constant) -> bool {
        self.module.ir.is_zero(constant) || self.module.ir.is_undefined(constant)
    }

    fn can_patch(&self, constant: Constant, stores_left: &mut u32) -> bool {
        let ir = &self.module.ir;
        let (ty, mut take_store) =
            (ir.constant_type(constant), || stores_left.checked_sub(1).map(|n| *stores_left = n));
        match ir.constant(constant) {
            _ if self.is_blank(constant) => true,
            ConstantKind::Global(_) => false,
            ConstantKind::Data(bytes) => {
                let mut elements = bytes.chunks(ir.types.size(ir.types.element(ty, 0)) as usize);
                elements.all(|element| element.iter().all(|&byte| byte == 0) || take_store().is_some())
            }
            ConstantKind::Aggregate(elements) if !ir.types.is_vector(ty) => {
                elements.iter().all(|&element| self.can_patch(element, stores_left))
            }
            // Clang's test misses a vector of plain numbers, and counts its elements instead.
            ConstantKind::Aggregate(lanes) => lanes.iter().all(|&lane| self.is_blank(lane) || take_store().is_some()),
            _ => take_store().is_some(),
        }
    }

    /// Stores the parts of `constant` that are not zero.
    fn patch(&mut self, address: Address, constant: Constant, is_volatile: bool) {
        let types = &self.module.ir.types;
        if self.is_blank(constant) {
            return;
        }
        if !types.is_aggregate(address.element) && !types.is_vector(address.element) {
            self.ir().store(constant.into(), address.pointer, Access::new(address.align, is_volatile));
            return;
        }
        for index in 0..types.element_count(address.element) {
            if let Some(element) = self.ir().element(constant, index).filter(|&element| !self.is_blank(element)) {
                let element_address = self.field_address(address, index as u32, "");
                self.patch(element_address, element, is_volatile);
            }
        }
    }

    /// Whether all defined bytes of `constant` are one and the same. `byte` is that byte, once one has been seen.
    fn repeats_byte(&self, constant: Constant, byte: &mut Option<u8>) -> bool {
        let ir = &self.module.ir;
        let ty = ir.constant_type(constant);
        let mut agree = |bytes: &[u8]| bytes.iter().all(|&next| *byte.get_or_insert(next) == next);
        match *ir.constant(constant) {
            _ if ir.is_undefined(constant) || ir.types.size(ty) == 0 => true,
            _ if ir.is_zero(constant) => agree(&[0]),
            ConstantKind::Float(_) if matches!(ty, ir::Type::X86_FP80 | ir::Type::FP128) => false,
            ConstantKind::Integer(bits) | ConstantKind::Float(bits) => {
                agree(&bits.to_le_bytes()[..ir.types.store_size(ty) as usize])
            }
            ConstantKind::Data(ref bytes) => agree(bytes),
            ConstantKind::Aggregate(ref elements) => elements.iter().all(|&element| self.repeats_byte(element, byte)),
            ConstantKind::Cast { operator: ir::CastOperator::IntToPtr, operand } => self.repeats_byte(operand, byte),
            _ => false,
        }
    }
}
