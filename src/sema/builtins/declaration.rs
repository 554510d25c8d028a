//! The declaration that a builtin has without any header: its type and its attributes.

use super::{Builtin, Flags, Kind, Slot};
use crate::sema::declare::LibraryTypes;
use crate::sema::scope::{Meaning, Scopes};
use crate::sema::tree::{AttributeFlags, Attributes, Format, FormatFamily};
use crate::sema::types::{IntegerKind, Qualifiers, Signature, Type, TypeKind, Types};
use crate::source::Symbol;

/// Makes the types of builtins. Those of some library functions need the program's own typedefs.
pub(in crate::sema) struct BuiltinTypes<'s> {
    pub types: &'s mut Types,
    pub scopes: &'s Scopes,
    pub names: &'s LibraryTypes,
}

impl BuiltinTypes<'_> {
    /// `None` when the type mentions `FILE` or `jmp_buf`, and the program has not declared it.
    pub fn type_of(&mut self, builtin: Builtin) -> Option<Type> {
        if let Kind::X86(builtin) = builtin.kind {
            return Some(builtin.row().function_type(self.types));
        }
        let named = builtin.parameters.strip_suffix(&[Slot::More]);
        // The `printf` and `scanf` families declare their strings and streams `restrict` (C17 7.21.6).
        let has_format = builtin.parameters.iter().any(|slot| matches!(slot, Slot::PrintfFormat | Slot::ScanfFormat));
        let parameters = named.unwrap_or(builtin.parameters).iter().map(|&slot| {
            let ty = self.slot_type(slot, builtin.generic)?;
            let is_restrict = has_format && slot != Slot::VaList && self.types.is_pointer(ty);
            Some(if is_restrict { self.types.qualified(ty, Qualifiers::RESTRICT) } else { ty })
        });
        let parameters: Box<[Type]> = parameters.collect::<Option<_>>()?;
        let signature = Signature::new(self.slot_type(builtin.result, builtin.generic)?, parameters, named.is_some());
        let is_noreturn = builtin.flags.contains(Flags::NORETURN);
        Some(self.types.function(Signature { is_noreturn, ..signature }))
    }

    fn slot_type(&mut self, slot: Slot, generic: Type) -> Option<Type> {
        const PLAIN: Qualifiers = Qualifiers::empty();
        let types = &mut *self.types;
        let wide = Type::from(types.target.wchar_type);
        let (pointee, qualifiers) = match slot {
            Slot::Void | Slot::More => return Some(Type::VOID),
            Slot::Bool => return Some(Type::BOOL),
            Slot::Int => return Some(Type::INT),
            Slot::Unsigned => return Some(Type::UNSIGNED),
            Slot::Long => return Some(Type::LONG),
            Slot::LongLong => return Some(Type::integer(IntegerKind::LongLong)),
            Slot::UnsignedLongLong => return Some(Type::integer(IntegerKind::UnsignedLongLong)),
            Slot::Size | Slot::AllocationSize | Slot::AllocationAlign => return Some(types.size_type()),
            Slot::Double => return Some(Type::DOUBLE),
            Slot::LongDouble => return Some(Type::LONG_DOUBLE),
            Slot::WideChar => return Some(wide),
            Slot::T => return Some(generic),
            Slot::ComplexT => return Some(types.intern(TypeKind::Complex(generic))),
            Slot::VaList => return Some(self.as_parameter(self.types.va_list)),
            Slot::JumpBuffer => {
                return self.file_scope_typedef(self.names.jump_buffer).map(|ty| self.as_parameter(ty));
            }
            Slot::SignalJumpBuffer => {
                return self.file_scope_typedef(self.names.signal_jump_buffer).map(|ty| self.as_parameter(ty));
            }
            Slot::VaListReference => (types.element(types.va_list).unwrap_or(types.va_list), PLAIN),
            Slot::TPointer => (generic, PLAIN),
            Slot::IntPointer => (Type::INT, PLAIN),
            Slot::Pointer => (Type::VOID, PLAIN),
            Slot::ConstPointer => (Type::VOID, Qualifiers::CONST),
            Slot::VolatilePointer => (Type::VOID, Qualifiers::VOLATILE),
            Slot::ConstVolatilePointer => (Type::VOID, Qualifiers::CONST | Qualifiers::VOLATILE),
            Slot::PointerPointer => (Type::VOID_POINTER, PLAIN),
            Slot::Chars => (Type::CHAR, PLAIN),
            Slot::ConstChars | Slot::PrintfFormat | Slot::ScanfFormat => (Type::CHAR, Qualifiers::CONST),
            Slot::CharsPointer => (types.pointer_to(Type::CHAR), PLAIN),
            Slot::WideChars => (wide, PLAIN),
            Slot::ConstWideChars => (wide, Qualifiers::CONST),
            Slot::File => (self.file_scope_typedef(self.names.file)?, PLAIN),
            Slot::ContextPointer => (self.file_scope_typedef(self.names.context)?, PLAIN),
        };
        let pointee = self.types.qualified(pointee, qualifiers);
        Some(self.types.pointer_to(pointee))
    }

    fn file_scope_typedef(&mut self, name: Symbol) -> Option<Type> {
        let Meaning::Typedef(typedef) = self.scopes.ordinary.get_outermost(name)? else { return None };
        Some(self.types.named(typedef))
    }

    fn as_parameter(&mut self, ty: Type) -> Type {
        let types = &mut *self.types;
        types.element(ty).map_or(ty, |element| types.pointer_to(element))
    }
}

impl Builtin {
    pub(in crate::sema) fn attributes(self) -> Attributes {
        const COUNTERPARTS: [(Flags, AttributeFlags); 4] = [
            (Flags::NOTHROW, AttributeFlags::NOTHROW),
            (Flags::CONST, AttributeFlags::CONST),
            (Flags::PURE, AttributeFlags::PURE),
            (Flags::RETURNS_TWICE, AttributeFlags::RETURNS_TWICE),
        ];
        let mut attributes = Attributes::default();
        for (flag, attribute) in COUNTERPARTS {
            attributes.flags.set(attribute, self.flags.contains(flag));
        }
        let first_value = self.parameters.strip_suffix(&[Slot::More]).map(|named| named.len() as u32);
        for (position, slot) in (0..).zip(self.parameters) {
            let format = |family| Some(Format { family, string: position, first_value });
            match slot {
                Slot::PrintfFormat => attributes.values_mut().format = format(FormatFamily::Printf),
                Slot::ScanfFormat => attributes.values_mut().format = format(FormatFamily::Scanf),
                Slot::AllocationAlign => attributes.values_mut().alloc_align = Some(position),
                // To match clang, `__builtin_malloc` says nothing of the size.
                Slot::AllocationSize if self.is_library() => {
                    let factors = &mut attributes.values_mut().alloc_size;
                    *factors = Some(factors.map_or((position, None), |(first, _)| (first, Some(position))));
                }
                _ => {}
            }
        }
        attributes
    }
}
