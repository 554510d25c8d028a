//! As much of C's types as it takes to tell whether a caller and a callee agree, even if they are in different units.
//!
//! Types that every target passes alike are not told apart: `int` and `unsigned`, `long` and an equally wide `long
//! long`, pointers to different structs, and `void *` and any other pointer.

use crate::ir::FloatFormat;
use crate::sema::types::{self, Type, TypeKind, Types};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    Void,
    Number(Number),
    /// With what it points to, if that is a number.
    Pointer(Option<Number>),
    /// A struct, a union, a vector or a complex number.
    Compound {
        size: u64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Number {
    Integer { size: u8 },
    Float(FloatFormat),
}

impl Number {
    fn of(types: &Types, ty: Type) -> Option<Number> {
        if types.is_integer(ty) {
            return Some(Number::Integer { size: u8::try_from(types.size_of(ty)).ok()? });
        }
        if types.is_float(ty) { types.float_format(ty).map(Number::Float) } else { None }
    }
}

impl Class {
    pub const INT: Class = Class::Number(Number::Integer { size: 4 });
    pub const ANY_POINTER: Class = Class::Pointer(None);

    pub fn of(types: &Types, ty: Type) -> Class {
        let ty = types.without_atomic(ty);
        match types.kind(ty) {
            TypeKind::Void => Class::Void,
            TypeKind::NullPointer => Class::ANY_POINTER,
            TypeKind::Pointer(pointee) if types.is_complete(pointee) => Class::Pointer(Number::of(types, pointee)),
            TypeKind::Pointer(_) => Class::ANY_POINTER,
            _ if !types.is_complete(ty) => Class::Compound { size: 0 },
            _ => Number::of(types, ty).map_or_else(|| Class::Compound { size: types.size_of(ty) }, Class::Number),
        }
    }

    pub fn matches(self, other: Class) -> bool {
        match (self, other) {
            (Class::Pointer(None), Class::Pointer(_)) | (Class::Pointer(_), Class::Pointer(None)) => true,
            _ => self == other,
        }
    }
}

/// A class, and the type of some unit that it stands for in messages.
#[derive(Clone, Copy, Debug)]
pub struct Typed {
    pub class: Class,
    pub ty: Type,
}

impl Typed {
    pub fn new(types: &Types, ty: Type) -> Typed {
        Typed { class: Class::of(types, ty), ty }
    }
}

#[derive(Clone, Debug)]
pub struct Signature {
    pub result: Typed,
    /// For a call without a prototype, these are its arguments.
    pub parameters: Box<[Typed]>,
    pub is_variadic: bool,
    pub has_prototype: bool,
}

impl Signature {
    pub fn new(types: &Types, signature: &types::Signature) -> Signature {
        Signature {
            result: Typed::new(types, signature.result),
            parameters: signature.parameters.iter().map(|&ty| Typed::new(types, ty)).collect(),
            is_variadic: signature.is_variadic,
            has_prototype: signature.has_prototype,
        }
    }

    /// The same for a call and its callee if they agree in every way and nothing is variadic, which is nearly always.
    /// `words` is how many registers the arguments and the result take.
    pub fn fingerprint(&self, words: [usize; 2]) -> u64 {
        use std::hash::{DefaultHasher, Hash, Hasher};
        let mut hasher = DefaultHasher::new();
        (self.result.class, self.is_variadic, words).hash(&mut hasher);
        for parameter in &self.parameters {
            parameter.class.hash(&mut hasher);
        }
        hasher.finish()
    }
}
