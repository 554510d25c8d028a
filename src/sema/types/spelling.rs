//! Writes a type as C, the way that the program spelled it.
//!
//! The declarator grows outwards from the name, one derivation at a time. For a pointer to an array of three `int`, `p`
//! becomes `(*p)`, then `(*p)[3]`, and last the specifier goes in front: `int (*p)[3]`.

use super::{ArrayLength, Convention, FloatKind, Qualifiers, Signature, Type, TypeKind, TypedefId, Types};
use crate::source::{Interner, Symbol};

/// Typedefs can double a type's length at each step, so a spelling is cut off after this many bytes.
const LONGEST_SPELLING: usize = 2000;

impl Types {
    /// For example `const char *(*)(size_t)`.
    pub fn spell(&self, ty: Type, interner: &Interner) -> String {
        self.spell_declaration(ty, "", interner)
    }

    /// For messages: `'size_t' (aka 'unsigned long')`.
    pub fn quote(&self, ty: Type, interner: &Interner) -> String {
        let written = self.spell(ty, interner);
        let canonical = self.spell(self.canonical(ty), interner);
        if written == canonical { format!("'{written}'") } else { format!("'{written}' (aka '{canonical}')") }
    }

    /// Declares `name` with the type: `int (*name)[3]`.
    pub fn spell_declaration(&self, ty: Type, name: &str, interner: &Interner) -> String {
        Speller { types: self, interner }.declare(ty, name.to_owned())
    }

    /// A struct, union or enumeration. One without a tag goes by the typedef that names it.
    pub fn spell_tag(
        &self,
        keyword: &str,
        tag: Option<Symbol>,
        typedef: Option<TypedefId>,
        interner: &Interner,
    ) -> String {
        match (tag, typedef) {
            (Some(tag), _) => format!("{keyword} {}", interner.text(tag)),
            (None, Some(typedef)) => interner.text(self[typedef].name).to_owned(),
            (None, None) => format!("{keyword} (unnamed)"),
        }
    }
}

struct Speller<'a> {
    types: &'a Types,
    interner: &'a Interner,
}

impl Speller<'_> {
    fn declare(&self, mut ty: Type, mut declarator: String) -> String {
        let types = self.types;
        while types.typedef_of(ty).is_none() {
            if declarator.len() > LONGEST_SPELLING {
                return "...".to_owned();
            }
            (ty, declarator) = match types.kind(ty) {
                TypeKind::Pointer(pointee) => {
                    let pointer = format!("*{}", joined(&qualifier_words(ty.qualifiers()), &declarator));
                    let binds_tighter = types.is_array(pointee) || types.is_function(pointee);
                    let needs_parentheses = binds_tighter && types.typedef_of(pointee).is_none();
                    (pointee, if needs_parentheses { format!("({pointer})") } else { pointer })
                }
                TypeKind::Array { element, length } => match length {
                    ArrayLength::Fixed(length) => (element, format!("{declarator}[{length}]")),
                    ArrayLength::Unknown => (element, declarator + "[]"),
                    ArrayLength::Variable(_) | ArrayLength::Star => (element, declarator + "[*]"),
                },
                TypeKind::Function(id) => (types[id].result, declarator + &self.parameters(&types[id])),
                _ => break,
            };
        }
        let inherited =
            types.typedef_of(ty).map_or(Qualifiers::empty(), |typedef| types[typedef].underlying.qualifiers());
        let specifiers = joined(&qualifier_words(ty.qualifiers() - inherited), &self.specifier(ty));
        if declarator.starts_with('[') { specifiers + &declarator } else { joined(&specifiers, &declarator) }
    }

    fn parameters(&self, signature: &Signature) -> String {
        let mut words = Vec::new();
        for &parameter in &signature.parameters {
            let word = self.declare(parameter, String::new());
            if word == "..." {
                // The parameter was cut off. This is long enough to get the whole type cut off too.
                return ".".repeat(LONGEST_SPELLING + 1);
            }
            words.push(word);
        }
        if signature.is_variadic {
            words.push("...".to_owned());
        } else if signature.has_prototype && words.is_empty() {
            words.push("void".to_owned());
        }
        let mut text = format!("({})", words.join(", "));
        if let Some(name) = signature.convention.attribute() {
            text += &format!(" __attribute__(({name}))");
        }
        if signature.is_noreturn {
            text += " __attribute__((noreturn))";
        }
        text
    }

    fn specifier(&self, ty: Type) -> String {
        let types = self.types;
        if let Some(typedef) = types.typedef_of(ty) {
            return self.interner.text(types[typedef].name).to_owned();
        }
        let inner = |ty| self.declare(ty, String::new());
        match types.kind(ty) {
            TypeKind::Void => "void".to_owned(),
            TypeKind::NullPointer => "nullptr_t".to_owned(),
            TypeKind::Integer(kind) => kind.spelling().to_owned(),
            TypeKind::Float(kind) => kind.spelling().to_owned(),
            TypeKind::BitInt { width, is_signed } => {
                format!("{}_BitInt({width})", if is_signed { "" } else { "unsigned " })
            }
            TypeKind::Complex(element) => format!("_Complex {}", inner(element)),
            TypeKind::Atomic(value) => format!("_Atomic({})", inner(value)),
            TypeKind::Vector { element, .. } => {
                format!("{} __attribute__((vector_size({})))", inner(element), types.size_of(ty))
            }
            TypeKind::Record(id) => {
                types.spell_tag(types[id].keyword(), types[id].tag, types[id].typedef, self.interner)
            }
            TypeKind::Enum(id) => types.spell_tag("enum", types[id].tag, types[id].typedef, self.interner),
            TypeKind::Error | TypeKind::Pointer(_) | TypeKind::Array { .. } | TypeKind::Function(_) => {
                "<error>".to_owned()
            }
        }
    }
}

fn qualifier_words(qualifiers: Qualifiers) -> String {
    qualifiers.iter_names().map(|(name, _)| name.to_lowercase()).collect::<Vec<_>>().join(" ")
}

fn joined(first: &str, second: &str) -> String {
    let space = if first.is_empty() || second.is_empty() { "" } else { " " };
    format!("{first}{space}{second}")
}

impl FloatKind {
    pub fn spelling(self) -> &'static str {
        match self {
            FloatKind::BFloat16 => "__bf16",
            FloatKind::StorageHalf => "__fp16",
            FloatKind::Float16 => "_Float16",
            FloatKind::Float => "float",
            FloatKind::Double => "double",
            FloatKind::LongDouble => "long double",
            FloatKind::Float128 => "__float128",
        }
    }
}

impl Convention {
    /// The attribute that selects it.
    pub fn attribute(self) -> Option<&'static str> {
        match self {
            Convention::C => None,
            Convention::Fast => Some("fastcc"),
            Convention::Cold => Some("coldcc"),
            Convention::Tail => Some("tailcc"),
            Convention::PreserveMost => Some("preserve_most"),
            Convention::PreserveAll => Some("preserve_all"),
            Convention::Win64 => Some("ms_abi"),
            Convention::SystemV => Some("sysv_abi"),
            Convention::Stdcall => Some("stdcall"),
            Convention::Registers(count) => {
                Some(["regparm(0)", "regparm(1)", "regparm(2)", "regparm(3)"][usize::from(count)])
            }
        }
    }
}
