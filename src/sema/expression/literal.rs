//! Gives types to constants and string literals (C17 6.4.4 and 6.4.5).

use num_bigint::BigUint;

use crate::options::Standard;
use crate::preprocess::literal::{self, Encoding, FloatConstant, FloatSuffix, IntegerConstant, IntegerSuffix, Number};
use crate::sema::Analyzer;
use crate::sema::report::Reporter;
use crate::sema::tree::{ExprId, ExprKind, StringId, StringLiteral, Unit};
use crate::sema::types::{FloatKind, IntegerKind, Qualifiers, Type, TypeKind};
use crate::source::{Span, Symbol, Warning};
use crate::support::float::Float;
use crate::support::table::SideTable;
use crate::syntax::tree::{FunctionNameKind, Strings};

const TOO_LARGE: &str = "integer literal is too large to be represented in any integer type";

impl Analyzer<'_> {
    pub(super) fn function_name(&mut self, kind: FunctionNameKind, span: Span) -> ExprId {
        let function = self.current_function();
        let name = function.map_or("", |id| self.text(self.unit[id].name));
        let (spelling, text) = match (kind, function) {
            (FunctionNameKind::Func, _) => ("__func__", name.to_owned()),
            (FunctionNameKind::Function, _) => ("__FUNCTION__", name.to_owned()),
            (FunctionNameKind::PrettyFunction, None) => ("__PRETTY_FUNCTION__", "top level".to_owned()),
            (FunctionNameKind::PrettyFunction, Some(_)) => ("__PRETTY_FUNCTION__", self.pretty_function_name(name)),
        };
        if function.is_none() {
            self.report.warn(
                Warning::PredefinedIdentifierOutsideFunction,
                span,
                format!("'{spelling}' is only valid inside a function"),
            );
        }
        let string = StringLiteral {
            bytes: text.into_bytes().into(),
            unit_size: 1,
            predefined: Some((spelling, function)),
            is_packed_list: false,
        };
        let string = self.unit.strings.push(string);
        let element = self.unit.types.qualified(Type::CHAR, Qualifiers::CONST);
        self.unit.add_string(string, element, span)
    }

    /// The function's declaration without parameter names, as the definition spells it.
    fn pretty_function_name(&self, name: &str) -> String {
        let Some(body) = &self.body else { return String::new() };
        let types = &self.unit.types;
        let Some(signature) = types.signature(body.written_type) else { return String::new() };
        let mut parameters: Vec<String> = Vec::new();
        if !body.is_old_style {
            parameters
                .extend(body.parameters.iter().map(|&parameter| types.spell(self.unit[parameter].ty, self.interner)));
            if signature.is_variadic {
                parameters.push("...".to_owned());
            } else if parameters.is_empty() {
                parameters.push("void".to_owned());
            }
        }
        types.spell_declaration(signature.result, &format!("{name}({})", parameters.join(", ")), self.interner)
    }
}

/// Reads the spellings of literals.
pub(in crate::sema) struct Literals<'s, 'a> {
    pub unit: &'s mut Unit,
    pub report: &'s mut Reporter<'a>,
    /// The value of each number so far that has type `int` and calls for no warning.
    plain_numbers: &'s mut SideTable<Symbol, u32>,
}

impl<'a> Analyzer<'a> {
    #[inline]
    pub(in crate::sema) fn literals(&mut self) -> Literals<'_, 'a> {
        Literals { unit: &mut self.unit, report: &mut self.report, plain_numbers: &mut self.plain_numbers }
    }
}

impl Literals<'_, '_> {
    fn quote(&self, ty: Type) -> String {
        self.unit.types.quote(ty, self.report.interner)
    }

    pub fn number(&mut self, spelling: Symbol, span: Span) -> Option<ExprId> {
        if let Some(&value) = self.plain_numbers.get(spelling) {
            return Some(self.unit.add(ExprKind::Integer(value.into()), Type::INT, span, span.start));
        }
        let mut is_plain = true;
        let report = &mut |diagnostic| {
            is_plain = false;
            self.report.diagnostics.report(diagnostic)
        };
        let (real, is_imaginary) =
            match literal::number(self.report.interner.bytes(spelling), span, self.report.dialect, report)? {
                Number::Integer(constant) => (self.integer_literal(constant, span)?, constant.is_imaginary),
                Number::WideBitInt { value, is_unsigned } => return self.wide_literal(&value, !is_unsigned, span),
                Number::Float(constant) => (self.float_literal(&constant, span)?, constant.is_imaginary),
            };
        if !is_imaginary {
            if let (true, Type::INT, ExprKind::Integer(value)) = (is_plain, self.unit[real].ty, self.unit[real].kind) {
                self.plain_numbers.insert(spelling, value as u32);
            }
            return Some(real);
        }
        self.report.extension(Warning::GnuImaginaryConstant, span, "imaginary constants are a GNU extension");
        let ty = self.unit.types.intern(TypeKind::Complex(self.unit.type_of(real)));
        Some(self.unit.add(ExprKind::Imaginary(real), ty, span, span.start))
    }

    /// The value of a constant of at most 32 bits that no dialect warns of, and whether it is sure to be signed.
    #[inline]
    pub fn quiet_integer(&mut self, spelling: Symbol) -> Option<(u32, bool)> {
        if let Some(&value) = self.plain_numbers.get(spelling) {
            return Some((value, true));
        }
        let mut is_quiet = true;
        let text = self.report.interner.bytes(spelling);
        let number = literal::number(text, Span::NONE, self.report.dialect, &mut |_| is_quiet = false)?;
        let Number::Integer(IntegerConstant { value, is_unsigned, suffix, is_imaginary: false, .. }) = number else {
            return None;
        };
        let value = u32::try_from(value).ok().filter(|_| is_quiet && suffix != IntegerSuffix::BitInt)?;
        let is_signed = !is_unsigned && i32::try_from(value).is_ok();
        if is_signed && suffix == IntegerSuffix::None {
            self.plain_numbers.insert(spelling, value);
        }
        Some((value, is_signed))
    }

    fn integer_literal(&mut self, constant: IntegerConstant, span: Span) -> Option<ExprId> {
        let ty = self.integer_literal_type(constant, span)?;
        let kind = match u64::try_from(constant.value) {
            Ok(value) => ExprKind::Integer(value),
            Err(_) => ExprKind::WideInteger(self.unit.wide_bits.push(constant.value)),
        };
        Some(self.unit.add(kind, ty, span, span.start))
    }

    #[cold]
    fn wide_literal(&mut self, value: &BigUint, is_signed: bool, span: Span) -> Option<ExprId> {
        let width = value.bits() + u64::from(is_signed);
        if width > self.unit.types.target.max_bit_int_width.into() {
            return self.report.refuse(span, TOO_LARGE);
        }
        let mut bytes = value.to_bytes_le();
        bytes.resize(width.div_ceil(128) as usize * 16, 0);
        let words: Vec<_> =
            bytes.as_chunks().0.iter().map(|&word| self.unit.wide_bits.push(u128::from_le_bytes(word))).collect();
        let ty = self.unit.types.intern(TypeKind::BitInt { width: width as u32, is_signed });
        Some(self.unit.add(ExprKind::WideInteger(words[0]), ty, span, span.start))
    }

    /// The first type in the standard's list that holds the value.
    fn integer_literal_type(&mut self, constant: IntegerConstant, span: Span) -> Option<Type> {
        use IntegerKind::*;
        let is_signed = !constant.is_unsigned;
        let bits = u128::BITS - constant.value.leading_zeros();
        let first = match constant.suffix {
            IntegerSuffix::None => Int,
            IntegerSuffix::Long => Long,
            IntegerSuffix::LongLong => LongLong,
            IntegerSuffix::BitInt if bits + u32::from(is_signed) > u128::BITS => {
                return self.report.refuse(span, TOO_LARGE);
            }
            IntegerSuffix::BitInt => {
                return Some(
                    self.unit.types.intern(TypeKind::BitInt { width: bits.max(1) + u32::from(is_signed), is_signed }),
                );
            }
        };
        let may_be_unsigned = |kind| {
            constant.is_unsigned
                || constant.radix != 10
                || kind == UnsignedLong && !self.report.is_at_least(Standard::C99)
        };
        let fitting = IntegerKind::ALL[first as usize..=UnsignedLongLong as usize].iter().find(|&&kind| {
            self.unit.types.integer_format(Type::integer(kind)).is_some_and(|format| {
                bits + u32::from(format.is_signed) <= format.width
                    && if format.is_signed { is_signed } else { may_be_unsigned(kind) }
            })
        });
        if fitting.is_none() {
            if bits > u64::BITS {
                return self.report.refuse(span, TOO_LARGE);
            }
            self.report.warn(
                Warning::ImplicitlyUnsignedLiteral,
                span,
                "integer literal is too large for a signed type, so it is unsigned",
            );
        }
        Some(Type::integer(fitting.copied().unwrap_or(UnsignedLongLong)))
    }

    fn float_literal(&mut self, constant: &FloatConstant, span: Span) -> Option<ExprId> {
        let target = &self.unit.types.target;
        let ty = Type::float(match constant.suffix {
            FloatSuffix::None => FloatKind::Double,
            FloatSuffix::Float => FloatKind::Float,
            FloatSuffix::LongDouble => FloatKind::LongDouble,
            FloatSuffix::Float16 if target.has_float16 => FloatKind::Float16,
            FloatSuffix::Float128 if target.has_float128 => FloatKind::Float128,
            _ => return self.report.refuse(span, "this constant's type is not supported on this target"),
        });
        let Some((value, is_out_of_range)) = Float::parse(self.unit.types.float_format(ty)?, &constant.digits) else {
            return self.report.refuse(span, "malformed floating constant");
        };
        if is_out_of_range {
            let extreme = if value.is_zero() { "small" } else { "large" };
            self.report.warn(
                Warning::LiteralRange,
                span,
                format!("magnitude of floating constant is too {extreme} for type {}", self.quote(ty)),
            );
        }
        let bits = self.unit.wide_bits.push(value.bits);
        Some(self.unit.add(ExprKind::Float(bits), ty, span, span.start))
    }

    pub fn character(&mut self, spelling: Symbol, span: Span) -> Option<ExprId> {
        let report = &mut |diagnostic| self.report.diagnostics.report(diagnostic);
        let constant = literal::character(
            self.report.interner.bytes(spelling),
            span,
            &self.unit.types.target,
            self.report.dialect,
            report,
        )?;
        let ty = if constant.encoding == Encoding::Plain { Type::INT } else { self.code_unit_type(constant.encoding) };
        Some(self.unit.add(ExprKind::Integer(constant.value as u64), ty, span, span.start))
    }

    fn code_unit_type(&self, encoding: Encoding) -> Type {
        match encoding {
            Encoding::Utf8 if self.report.is_at_least(Standard::C23) => Type::integer(IntegerKind::UnsignedChar),
            Encoding::Plain | Encoding::Utf8 => Type::CHAR,
            Encoding::Utf16 => Type::integer(IntegerKind::UnsignedShort),
            Encoding::Utf32 => Type::UNSIGNED,
            Encoding::Wide => self.unit.types.target.wchar_type.into(),
        }
    }

    pub fn string_expression(&mut self, pieces: Strings, span: Span) -> Option<ExprId> {
        let (string, encoding) = self.decode_string(pieces)?;
        Some(self.unit.add_string(string, self.code_unit_type(encoding), span))
    }

    /// A string that the compiler itself reads, such as an attribute's argument.
    pub fn string(&mut self, pieces: Strings) -> Option<StringId> {
        let (string, _) = self.decode_string(pieces)?;
        if self.unit[string].unit_size != 1 {
            return self.report.refuse(pieces[0].span, "a wide string literal cannot be used here");
        }
        Some(string)
    }

    pub fn decode_string(&mut self, pieces: Strings) -> Option<(StringId, Encoding)> {
        let spellings = pieces.iter().map(|piece| (self.report.interner.bytes(piece.symbol), piece.span));
        let decoded = literal::string(spellings, &self.unit.types.target, self.report.dialect, &mut |diagnostic| {
            self.report.diagnostics.report(diagnostic)
        })?;
        let string = StringLiteral {
            bytes: decoded.bytes.into(),
            unit_size: decoded.unit_size as u8,
            predefined: None,
            is_packed_list: false,
        };
        Some((self.unit.strings.push(string), decoded.encoding))
    }
}
