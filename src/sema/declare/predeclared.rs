//! The typedef names that every translation unit starts with.

use crate::sema::Analyzer;
use crate::sema::scope::Meaning;
use crate::sema::tree::Attributes;
use crate::sema::types::{IntegerKind, Record, Type, TypeKind, Typedef};
use crate::source::{InternerWriter, Span, Symbol};
use crate::target::VaListKind;

const SYSTEM_V_VA_LIST: (&str, &[(&str, Type)]) = (
    "__va_list_tag",
    &[
        ("gp_offset", Type::UNSIGNED),
        ("fp_offset", Type::UNSIGNED),
        ("overflow_arg_area", Type::VOID_POINTER),
        ("reg_save_area", Type::VOID_POINTER),
    ],
);
const AAPCS64_VA_LIST: (&str, &[(&str, Type)]) = (
    "__va_list",
    &[
        ("__stack", Type::VOID_POINTER),
        ("__gr_top", Type::VOID_POINTER),
        ("__vr_top", Type::VOID_POINTER),
        ("__gr_offs", Type::INT),
        ("__vr_offs", Type::INT),
    ],
);
const TYPEDEF_NAMES: [&str; 4] = ["__builtin_va_list", "__builtin_ms_va_list", "__int128_t", "__uint128_t"];

/// The names of the typedefs that the types of some library functions are made from.
pub(in crate::sema) struct LibraryTypes {
    pub file: Symbol,
    pub jump_buffer: Symbol,
    pub signal_jump_buffer: Symbol,
    pub context: Symbol,
}

impl LibraryTypes {
    pub fn new(interner: &mut InternerWriter) -> LibraryTypes {
        let [file, jump_buffer, signal_jump_buffer, context] =
            ["FILE", "jmp_buf", "sigjmp_buf", "ucontext_t"].map(|name| interner.intern(name.as_bytes()));
        LibraryTypes { file, jump_buffer, signal_jump_buffer, context }
    }
}

impl Analyzer<'_> {
    pub(in crate::sema) fn predeclare(&mut self, interner: &mut InternerWriter) {
        let va_list = match self.unit.types.target.va_list {
            VaListKind::SystemV => {
                let record = self.predeclared_struct(SYSTEM_V_VA_LIST, interner);
                self.unit.types.array_of(record, 1)
            }
            VaListKind::Aapcs64 => self.predeclared_struct(AAPCS64_VA_LIST, interner),
            VaListKind::CharPointer => self.unit.types.pointer_to(Type::CHAR),
            VaListKind::VoidPointer => Type::VOID_POINTER,
        };
        let characters = self.unit.types.pointer_to(Type::CHAR);
        let types =
            [va_list, characters, Type::integer(IntegerKind::Int128), Type::integer(IntegerKind::UnsignedInt128)];
        for (name, underlying) in TYPEDEF_NAMES.into_iter().zip(types) {
            if self.unit.types.is_integer(underlying) && !self.unit.types.target.has_int128 {
                continue;
            }
            let name = interner.intern(name.as_bytes());
            let typedef =
                Typedef { name, span: Span::NONE, underlying, function: None, attributes: Attributes::default() };
            let typedef = self.unit.types.typedefs.push(typedef);
            self.scopes.ordinary.bind(name, Meaning::Typedef(typedef));
            if self.unit.types.va_list == Type::ERROR {
                self.unit.types.va_list = self.unit.types.named(typedef);
            }
        }
    }

    fn predeclared_struct(&mut self, (tag, fields): (&str, &[(&str, Type)]), interner: &mut InternerWriter) -> Type {
        let record = Record::incomplete(false, Some(interner.intern(tag.as_bytes())), Span::NONE, None);
        let record = self.unit.types.records.push(record);
        for &(name, ty) in fields {
            let name = interner.intern(name.as_bytes());
            let field = self.unit.types.add_field(record, Some(name), Span::NONE, ty);
            self.name_members(record, field);
        }
        self.unit.types.lay_out(record);
        self.unit.types.intern(TypeKind::Record(record))
    }
}
