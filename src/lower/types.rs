//! Gives each C type its IR type.
//!
//! Converting a struct for the first time names it, and unnamed ones are numbered in that order. To get clang's
//! numbers, convert types at the moments when clang does.

use std::rc::Rc;

use super::ModuleLowering;
use super::record::RecordLayout;
use crate::ir::{self, Align};
use crate::sema::tree::VariableId;
use crate::sema::types::{RecordId, Type, TypeKind};
use crate::support::table::SideTable;

#[derive(Default)]
pub(super) struct Converted {
    types: SideTable<Type, ir::Type>,
    pub records: SideTable<RecordId, Rc<RecordLayout>>,
}

impl ModuleLowering<'_> {
    /// The type of a value: `i1` for `_Bool`. That of a variable length array is that of its elements in memory.
    #[inline]
    pub fn value_type(&mut self, ty: Type) -> ir::Type {
        match self.converted.types.get(ty) {
            Some(&converted) => converted,
            None => {
                let converted = self.convert(ty);
                self.converted.types.insert(ty, converted);
                converted
            }
        }
    }

    /// The type of an object: `i8` for `_Bool`, and for a `_BitInt` the integer that fills its bytes.
    #[inline]
    pub fn memory_type(&mut self, ty: Type) -> ir::Type {
        match self.value_type(ty) {
            ir::Type::I1 => ir::Type::I8,
            _ if matches!(self.types.kind(ty), TypeKind::BitInt { .. }) => self.integer_of_bytes(self.size_of(ty)),
            converted => converted,
        }
    }

    /// The IR type of `size_t` and `ptrdiff_t`.
    pub fn size_type(&self) -> ir::Type {
        self.ir.types.pointer_sized_integer()
    }

    pub fn integer_of_bytes(&mut self, bytes: u64) -> ir::Type {
        self.ir.types.integer(bytes as u32 * 8)
    }

    /// Filler of a given size: `i8`, or an array of it.
    pub fn bytes_type(&mut self, count: u64) -> ir::Type {
        if count == 1 { ir::Type::I8 } else { self.ir.types.array(ir::Type::I8, count) }
    }

    #[inline]
    pub fn size_of(&self, ty: Type) -> u64 {
        self.types.size_of(ty)
    }

    /// The type's own alignment, which is 1 if it is incomplete.
    #[inline]
    pub fn align_of(&self, ty: Type) -> Align {
        Align::from_bytes(self.types.align_of(ty))
    }

    /// The alignment of a variable, which an attribute sets and which can be raised for a large array.
    pub fn variable_align(&self, variable: VariableId) -> Align {
        self.declaration_align(variable, self.unit[variable].ty)
    }

    /// The same where the variable is known to have type `ty`, which a later declaration may complete.
    pub fn declaration_align(&self, variable: VariableId, ty: Type) -> Align {
        Align::from_bytes(self.unit.variable_alignment(variable, ty))
    }

    fn convert(&mut self, ty: Type) -> ir::Type {
        match self.types.kind(ty) {
            TypeKind::Error | TypeKind::Void => ir::Type::I8,
            TypeKind::NullPointer | TypeKind::Pointer(_) => ir::Type::PTR,
            TypeKind::Integer(_) | TypeKind::BitInt { .. } | TypeKind::Enum(_) => {
                self.ir.types.integer(self.types.integer_format(ty).map_or(32, |format| format.width))
            }
            TypeKind::Float(_) => self.types.float_format(ty).map_or(ir::Type::DOUBLE, ir::Type::float),
            TypeKind::Complex(element) => {
                let part = self.value_type(element);
                self.ir.types.literal_struct(&[part, part], false)
            }
            TypeKind::Array { element, .. } if self.types.is_variable_length_array(ty) => self.memory_type(element),
            TypeKind::Array { element, .. } => {
                let element = self.memory_type(element);
                self.ir.types.array(element, self.types.length(ty).unwrap_or(0))
            }
            TypeKind::Vector { element, length } => {
                let element = self.value_type(element);
                self.ir.types.vector(element, length)
            }
            TypeKind::Function(_) => self.function_abi(ty).ir_type,
            TypeKind::Record(record) => self.record_layout(record).ty,
            TypeKind::Atomic(value) => self.atomic_type(value, self.size_of(ty) - self.size_of(value)),
        }
    }

    fn atomic_type(&mut self, value: Type, padding: u64) -> ir::Type {
        let value = self.memory_type(value);
        if padding == 0 {
            return value;
        }
        let padding = self.ir.types.array(ir::Type::I8, padding);
        self.ir.types.literal_struct(&[value, padding], false)
    }
}
