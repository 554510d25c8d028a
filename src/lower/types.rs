//! Gives each C type its IR type. `record` and `abi` extend [`TypeLowering`] to structs and to signatures.
//!
//! Converting a struct for the first time names it, and unnamed ones are numbered in that order. To get clang's
//! numbers, convert types at the moments when clang does.

use std::rc::Rc;

use super::abi::Signatures;
use super::input::Input;
use super::record::RecordLayout;
use crate::ir::{self, Align};
use crate::sema::types::{RecordId, Type, TypeKind, Types};
use crate::source::Interner;
use crate::support::table::SideTable;

/// The types, records and signatures that have been lowered so far.
#[derive(Default)]
pub(super) struct LoweredTypes {
    types: SideTable<Type, ir::Type>,
    pub records: SideTable<RecordId, Rc<RecordLayout>>,
    pub signatures: Signatures,
}

/// Lowers types. It adds to the module's types, and touches nothing else.
pub(super) struct TypeLowering<'t> {
    pub types: &'t Types,
    pub interner: &'t Interner,
    pub ir: &'t mut ir::Types,
    pub lowered: &'t mut LoweredTypes,
}

impl<'t> TypeLowering<'t> {
    #[inline]
    pub fn new(input: &Input<'t>, ir: &'t mut ir::Types, lowered: &'t mut LoweredTypes) -> Self {
        TypeLowering { types: input.types, interner: input.interner, ir, lowered }
    }

    /// The type of a value: `i1` for `_Bool`. That of a variable length array is that of its elements in memory.
    #[inline]
    pub fn value_type(&mut self, ty: Type) -> ir::Type {
        match self.lowered.types.get(ty) {
            Some(&converted) => converted,
            // A copy lets the common case above keep `self` in registers.
            None => TypeLowering { ir: self.ir, lowered: self.lowered, ..*self }.convert_and_remember(ty),
        }
    }

    /// The type of an object: `i8` for `_Bool`, and for a `_BitInt` the integer that fills its bytes.
    #[inline]
    pub fn memory_type(&mut self, ty: Type) -> ir::Type {
        match self.value_type(ty) {
            ir::Type::I1 => ir::Type::I8,
            _ if matches!(self.types.kind(ty), TypeKind::BitInt { .. }) => {
                self.ir.integer_of_bytes(self.types.size_of(ty))
            }
            converted => converted,
        }
    }

    #[cold]
    fn convert_and_remember(&mut self, ty: Type) -> ir::Type {
        let converted = self.convert(ty);
        self.lowered.types.insert(ty, converted);
        converted
    }

    fn convert(&mut self, ty: Type) -> ir::Type {
        match self.types.kind(ty) {
            TypeKind::Error | TypeKind::Void => ir::Type::I8,
            TypeKind::NullPointer | TypeKind::Pointer(_) => ir::Type::PTR,
            TypeKind::Integer(_) | TypeKind::BitInt { .. } | TypeKind::Enum(_) => {
                self.ir.integer(self.types.integer_format(ty).map_or(32, |format| format.width))
            }
            TypeKind::Float(_) => self.types.float_format(ty).map_or(ir::Type::DOUBLE, ir::Type::float),
            TypeKind::Complex(element) => {
                let part = self.value_type(element);
                self.ir.literal_struct(&[part, part], false)
            }
            TypeKind::Array { element, .. } if self.types.is_variable_length_array(ty) => self.memory_type(element),
            TypeKind::Array { element, .. } => {
                let element = self.memory_type(element);
                self.ir.array(element, self.types.length(ty).unwrap_or(0))
            }
            TypeKind::Vector { element, length } => {
                let element = self.value_type(element);
                self.ir.vector(element, length)
            }
            TypeKind::Function(_) => self.function_abi(ty).ir_type,
            TypeKind::Record(record) => self.record_layout(record).ty,
            TypeKind::Atomic(value) => self.atomic_type(value, self.types.size_of(ty) - self.types.size_of(value)),
        }
    }

    fn atomic_type(&mut self, value: Type, padding: u64) -> ir::Type {
        let value = self.memory_type(value);
        if padding == 0 {
            return value;
        }
        let padding = self.ir.array(ir::Type::I8, padding);
        self.ir.literal_struct(&[value, padding], false)
    }
}

/// The type's own alignment, which is 1 if it is incomplete.
#[inline]
pub(super) fn align_of(types: &Types, ty: Type) -> Align {
    Align::from_bytes(types.align_of(ty))
}
