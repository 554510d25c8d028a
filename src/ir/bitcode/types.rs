//! The table of types. A type gets its number when it is first asked for, after those of its parts.

use super::codes::{block, ty as code};
use super::stream::Stream;
use crate::ir::{FloatFormat, Type, TypeKind, Types};
use crate::support::table::SideTable;

pub struct TypeTable<'a> {
    types: &'a Types,
    numbers: SideTable<Type, u32>,
    in_order: Vec<Type>,
}

impl<'a> TypeTable<'a> {
    pub fn new(types: &'a Types) -> TypeTable<'a> {
        TypeTable { types, numbers: SideTable::default(), in_order: Vec::new() }
    }

    #[inline]
    pub fn number(&mut self, ty: Type) -> u64 {
        match self.numbers.get(ty) {
            Some(&number) => number.into(),
            None => self.add(ty),
        }
    }

    #[cold]
    fn add(&mut self, ty: Type) -> u64 {
        for part in self.types.kind(ty).parts() {
            self.number(part);
        }
        let number = self.in_order.len() as u32;
        self.numbers.insert(ty, number);
        self.in_order.push(ty);
        number.into()
    }

    pub fn write(mut self, out: &mut Stream) {
        out.enter(block::TYPES);
        out.record(code::COUNT, &[self.in_order.len() as u64]);
        for ty in std::mem::take(&mut self.in_order) {
            let kind = self.types.kind(ty);
            let (code, first) = match *kind {
                TypeKind::Void => (code::VOID, None),
                TypeKind::Pointer => (code::POINTER, Some(0)),
                TypeKind::SpacePointer { address_space } => (code::POINTER, Some(address_space.into())),
                TypeKind::Metadata => (code::METADATA, None),
                TypeKind::Integer { bits } => (code::INTEGER, Some(bits.into())),
                TypeKind::X86Mmx => (code::X86_MMX, None),
                TypeKind::X86Amx => (code::X86_AMX, None),
                TypeKind::Float(FloatFormat::Brain) => (code::BFLOAT, None),
                TypeKind::Float(FloatFormat::Half) => (code::HALF, None),
                TypeKind::Float(FloatFormat::Single) => (code::FLOAT, None),
                TypeKind::Float(FloatFormat::Double) => (code::DOUBLE, None),
                TypeKind::Float(FloatFormat::X87Extended) => (code::X86_FP80, None),
                TypeKind::Float(FloatFormat::Quad) => (code::FP128, None),
                TypeKind::Array { length, .. } => (code::ARRAY, Some(length)),
                TypeKind::Vector { length, .. } => (code::VECTOR, Some(length.into())),
                TypeKind::Function(ref signature) => (code::FUNCTION, Some(signature.is_variadic.into())),
                TypeKind::Struct(ref body) => {
                    let code = match &body.name {
                        Some(name) => {
                            out.text_record(code::STRUCT_NAME, &[], name.as_bytes());
                            if body.is_opaque { code::OPAQUE } else { code::NAMED_STRUCT }
                        }
                        None => code::LITERAL_STRUCT,
                    };
                    (code, Some(body.is_packed.into()))
                }
            };
            let mut operands = Vec::from_iter(first);
            operands.extend(kind.parts().map(|part| self.number(part)));
            out.record(code, &operands);
        }
        out.end();
    }
}
