//! Gives each C type its IR type. `record` and `abi` extend [`TypeLowering`] to structs and to signatures.
//!
//! Converting a struct for the first time names it, and unnamed ones are numbered in that order. To get clang's
//! numbers, convert types at the moments when clang does.

use std::mem;
use std::sync::Arc;

use super::abi::Signatures;
use super::input::Input;
use super::record::RecordLayout;
use crate::ir::{self, Align};
use crate::sema::types::{RecordId, Type, TypeKind, Types};
use crate::source::Interner;
use crate::support::table::{FirstUses, Id, SideTable};

/// The types, records and signatures that have been lowered so far.
#[derive(Default)]
pub(super) struct LoweredTypes {
    types: SideTable<Type, ir::Type>,
    pub records: SideTable<RecordId, Arc<RecordLayout>>,
    pub signatures: Signatures,
    /// The structs that were made while the module was provisional, and that wait for their names.
    pub unnamed: SideTable<RecordId, ir::Type>,
    /// There is one while the module is provisional.
    log: Option<Log>,
}

/// What the body that is being built has converted.
#[derive(Default)]
struct Log {
    uses: FirstUses<TypeUse>,
    has_incomplete_type: bool,
}

/// A conversion that may be the one to name a struct.
#[derive(Clone, Copy)]
pub(super) enum TypeUse {
    Type(Type),
    Record(RecordId),
}

impl Id for TypeUse {
    fn from_index(index: usize) -> Self {
        match index % 2 {
            0 => TypeUse::Type(Id::from_index(index / 2)),
            _ => TypeUse::Record(Id::from_index(index / 2)),
        }
    }

    fn index(self) -> usize {
        match self {
            TypeUse::Type(ty) => 2 * ty.index(),
            TypeUse::Record(record) => 2 * record.index() + 1,
        }
    }
}

impl LoweredTypes {
    pub fn provisional() -> Self {
        LoweredTypes { log: Some(Log::default()), ..Self::default() }
    }

    /// Forgets all but which struct each record has, and the signatures that name no struct.
    pub fn settled(self) -> Self {
        let unnamed = self.records.map(|layout| layout.ty);
        LoweredTypes { unnamed, signatures: self.signatures, ..Self::default() }
    }

    /// What the last body converted, unless some of that was incomplete and so may yet change.
    pub fn take_uses(&mut self) -> Option<Box<[TypeUse]>> {
        // Classifying these again converts their records again.
        self.signatures.forget_those_with_records();
        let log = self.log.as_mut()?;
        let uses = log.uses.take();
        if mem::take(&mut log.has_incomplete_type) { None } else { Some(uses) }
    }

    #[inline]
    pub fn note_use(&mut self, used: TypeUse) {
        if let Some(log) = &mut self.log {
            log.uses.add(used);
        }
    }

    /// Whether the conversion of a type that is incomplete at this moment will stay right.
    pub fn can_keep_incomplete(&mut self) -> bool {
        let Some(log) = &mut self.log else { return true };
        log.has_incomplete_type = true;
        false
    }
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
            Some(&converted) if converted.is_predefined() => converted,
            Some(&converted) => {
                self.lowered.note_use(TypeUse::Type(ty));
                converted
            }
            // A copy lets the common case above keep `self` in registers.
            None => TypeLowering { ir: self.ir, lowered: self.lowered, ..*self }.convert_and_remember(ty),
        }
    }

    /// The type of an object: `i8` for `_Bool`, and for a `_BitInt` the integer that fills its bytes.
    #[inline]
    pub fn memory_type(&mut self, ty: Type) -> ir::Type {
        match self.value_type(ty) {
            ir::Type::I1 => ir::Type::I8,
            _ if matches!(self.types.kind(ty), TypeKind::BitInt { .. }) => self.bit_int_in_memory(ty),
            converted => converted,
        }
    }

    /// LLVM pads `i192` to 32 bytes, so an object of 24 is an array of bytes, which is accessed as the integer.
    fn bit_int_in_memory(&mut self, ty: Type) -> ir::Type {
        let size = self.types.size_of(ty);
        let integer = self.ir.integer_of_bytes(size);
        if self.ir.size(integer) == size { integer } else { self.ir.bytes(size) }
    }

    #[cold]
    fn convert_and_remember(&mut self, ty: Type) -> ir::Type {
        let converted = self.convert(ty);
        let is_tagged = matches!(self.types.kind(ty), TypeKind::Record(_) | TypeKind::Enum(_));
        if !is_tagged || self.types.is_complete(ty) || self.lowered.can_keep_incomplete() {
            self.lowered.types.insert(ty, converted);
        }
        converted
    }

    pub fn replay(&mut self, used: TypeUse) {
        match used {
            TypeUse::Type(ty) => _ = self.value_type(ty),
            TypeUse::Record(record) => _ = self.record_layout(record),
        }
    }

    fn convert(&mut self, ty: Type) -> ir::Type {
        match self.types.kind(ty) {
            TypeKind::Error | TypeKind::Void => ir::Type::I8,
            TypeKind::NullPointer => ir::Type::PTR,
            TypeKind::Pointer(pointee) => self.ir.pointer(pointee.address_space()),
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
