//! Combines keywords such as `unsigned long int` into one type (C17 6.7.2p2).

use super::TypeBuilder;
use crate::options::Standard;
use crate::sema::types::{FloatKind, IntegerKind, Type, TypeKind};
use crate::source::{Diagnostic, Span, Warning};
use crate::syntax::tree::TypeKeyword;

/// The type specifiers seen so far, each with its place.
#[derive(Default)]
pub(super) struct TypeWords {
    base: Option<(Base, Span)>,
    width: Option<(Width, Span)>,
    is_signed: Option<(bool, Span)>,
    complex: Option<Span>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Base {
    Keyword(TypeKeyword),
    BitInt(u32),
    /// A typedef name, a tagged type, `typeof` or `_Atomic(T)`.
    Whole(Type),
}

#[derive(Clone, Copy, PartialEq)]
enum Width {
    Short,
    Long,
    LongLong,
}

const CANNOT_COMBINE: &str = "cannot combine this with the type specifier before it";

impl TypeWords {
    pub fn is_empty(&self) -> bool {
        self.base.is_none() && self.width.is_none() && self.is_signed.is_none() && self.complex.is_none()
    }

    pub fn is_auto_type(&self) -> bool {
        matches!(self.base, Some((Base::Keyword(TypeKeyword::AutoType), _)))
    }
}

impl TypeBuilder<'_, '_> {
    pub(super) fn add_type_keyword(&mut self, words: &mut TypeWords, keyword: TypeKeyword, span: Span) {
        match (keyword, words.width) {
            (TypeKeyword::Short, None) => words.width = Some((Width::Short, span)),
            (TypeKeyword::Short, Some((Width::Short, _))) => self.report.duplicate_specifier(span),
            (TypeKeyword::Long, None) => words.width = Some((Width::Long, span)),
            (TypeKeyword::Long, Some((Width::Long, first))) => {
                if !self.report.is_at_least(Standard::C99) {
                    self.report.extension(Warning::LongLong, span, "'long long' is a C99 extension");
                }
                words.width = Some((Width::LongLong, first));
            }
            (TypeKeyword::Short | TypeKeyword::Long, Some(_)) => self.report.error(span, CANNOT_COMBINE),
            (TypeKeyword::Signed | TypeKeyword::Unsigned, _) => {
                let is_signed = keyword == TypeKeyword::Signed;
                match words.is_signed.replace((is_signed, span)) {
                    Some((earlier, _)) if earlier == is_signed => self.report.duplicate_specifier(span),
                    Some(_) => self.report.error(span, CANNOT_COMBINE),
                    None => {}
                }
            }
            (TypeKeyword::Complex, _) => {
                self.report.feature(Standard::C99, span, "'_Complex'");
                if words.complex.replace(span).is_some() {
                    self.report.duplicate_specifier(span);
                }
            }
            (TypeKeyword::Imaginary, _) => self.report.error(span, "imaginary types are not supported"),
            _ => self.add_base_type(words, Base::Keyword(keyword), span),
        }
    }

    pub(super) fn add_base_type(&mut self, words: &mut TypeWords, base: Base, span: Span) {
        match words.base {
            None => words.base = Some((base, span)),
            Some((Base::Whole(Type::ERROR), _)) => {}
            Some((earlier, earlier_span)) => {
                let mut error = Diagnostic::error(span, CANNOT_COMBINE);
                if matches!(earlier, Base::Whole(ty) if self.unit.types.tag_span(ty).is_some()) {
                    error = error.with_note(earlier_span.after(), "is a ';' missing here?");
                }
                self.report.add(error);
                words.base = Some((Base::Whole(Type::ERROR), span));
            }
        }
    }

    /// With no word at all the type is `int`.
    pub(super) fn combine_type_words(&mut self, words: &TypeWords) -> Type {
        let real = self.real_type_of_words(words);
        let Some(span) = words.complex else { return real };
        match self.unit.types.kind(real) {
            TypeKind::Error => return real,
            _ if matches!(words.base, Some((Base::Whole(_), _))) => {
                return self.report.invalid_type(span, "'_Complex' cannot modify this type");
            }
            TypeKind::Float(kind) if !matches!(kind, FloatKind::BFloat16 | FloatKind::StorageHalf) => {}
            TypeKind::Integer(kind) if kind != IntegerKind::Bool && kind < IntegerKind::Int128 => {
                self.report.extension(Warning::GnuComplexInteger, span, "complex integer types are a GNU extension");
            }
            _ => return self.report.invalid_type(span, format!("there is no complex form of {}", self.quote(real))),
        }
        self.unit.types.intern(TypeKind::Complex(real))
    }

    fn real_type_of_words(&mut self, words: &TypeWords) -> Type {
        use IntegerKind::*;
        let width = words.width.map(|(width, _)| width);
        let is_signed = words.is_signed.map(|(is_signed, _)| is_signed);
        let (base, span) = match (words.base, words.complex) {
            (Some(base), _) => base,
            (None, Some(span)) if width.is_none() && is_signed.is_none() => {
                self.report.warn(
                    Warning::UnnamedExtensionWarning,
                    span,
                    "plain '_Complex' is taken as '_Complex double'",
                );
                return Type::DOUBLE;
            }
            (None, _) => (Base::Keyword(TypeKeyword::Int), Span::NONE),
        };
        let by_sign = |signed, unsigned| Type::integer(if is_signed == Some(false) { unsigned } else { signed });
        let target = &self.unit.types.target;
        match (base, width, is_signed) {
            (Base::Whole(Type::ERROR), ..) => Type::ERROR,
            (Base::Keyword(TypeKeyword::Int), None, _) => by_sign(Int, UnsignedInt),
            (Base::Keyword(TypeKeyword::Int), Some(Width::Short), _) => by_sign(Short, UnsignedShort),
            (Base::Keyword(TypeKeyword::Int), Some(Width::Long), _) => by_sign(Long, UnsignedLong),
            (Base::Keyword(TypeKeyword::Int), Some(Width::LongLong), _) => by_sign(LongLong, UnsignedLongLong),
            (Base::Keyword(TypeKeyword::Char), None, None) => Type::CHAR,
            (Base::Keyword(TypeKeyword::Char), None, _) => by_sign(SignedChar, UnsignedChar),
            (Base::Keyword(TypeKeyword::Int128), None, _) if target.has_int128 => by_sign(Int128, UnsignedInt128),
            (Base::Keyword(TypeKeyword::Int128), None, _) => {
                self.report.invalid_type(span, "'__int128' is not supported on this target")
            }
            (Base::Keyword(TypeKeyword::Double), Some(Width::Long), None) => Type::LONG_DOUBLE,
            (Base::BitInt(1), None, None | Some(true)) => {
                self.report.invalid_type(span, "a signed '_BitInt' needs at least 2 bits")
            }
            (Base::BitInt(width), None, _) => {
                self.unit.types.intern(TypeKind::BitInt { width, is_signed: is_signed != Some(false) })
            }
            (Base::Whole(ty), None, None) => ty,
            (Base::Keyword(keyword), None, None) => match keyword {
                TypeKeyword::Void => Type::VOID,
                TypeKeyword::Bool => Type::BOOL,
                TypeKeyword::Float => Type::FLOAT,
                TypeKeyword::Double => Type::DOUBLE,
                TypeKeyword::Float16 if target.has_float16 => Type::float(FloatKind::Float16),
                TypeKeyword::Float128 if target.has_float128 => Type::float(FloatKind::Float128),
                TypeKeyword::BFloat16 if target.has_bfloat16() => Type::float(FloatKind::BFloat16),
                TypeKeyword::Half if target.has_float16 => Type::float(FloatKind::StorageHalf),
                TypeKeyword::Half | TypeKeyword::BFloat16 | TypeKeyword::Float16 | TypeKeyword::Float128 => {
                    self.report.invalid_type(span, "this type is not supported on this target")
                }
                TypeKeyword::Decimal => self.report.invalid_type(span, "decimal floating types are not supported"),
                _ => Type::ERROR,
            },
            _ => match (words.is_signed, words.width) {
                (_, Some((_, span))) => self.report.invalid_type(span, "this type cannot be 'short' or 'long'"),
                (sign, _) => self
                    .report
                    .invalid_type(sign.map_or(span, |(_, span)| span), "this type cannot be 'signed' or 'unsigned'"),
            },
        }
    }
}
