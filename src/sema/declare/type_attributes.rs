//! The attributes that change a type: `vector_size`, `mode`, `noreturn`, calling conventions and transparent unions.

use super::TypeBuilder;
use super::attribute_names::without_underscores;
use super::attributes::Collected;
use crate::sema::tree::{AttributeFlags, Attributes};
use crate::sema::types::{Convention, FloatKind, IntegerKind, RecordId, Type, TypeKind};
use crate::source::{Span, Warning};
use crate::syntax::tree::Name;

pub(super) const TWO_CONVENTIONS: &str =
    "this calling convention is not compatible with the one that the type already has";
pub(super) const ENUM_WITH_VECTOR_MODE: &str = "an enumeration cannot have a vector mode";
const MOST_LANES: i128 = 1 << 20;

impl TypeBuilder<'_, '_> {
    #[inline]
    pub(super) fn with_type_attributes(&mut self, ty: Type, collected: &mut Collected) -> Type {
        let mut ty = self.with_size_attributes(ty, collected);
        if collected.is_noreturn {
            ty = self.unit.types.with_signature(ty, &|signature| signature.is_noreturn = true).unwrap_or(ty);
        }
        if let Some((convention, span)) = collected.convention {
            ty = self.with_convention(ty, convention, span);
        }
        ty
    }

    /// Applies `mode`, `vector_size` and `address_space`, in that order and each only once.
    pub(super) fn with_size_attributes(&mut self, mut ty: Type, collected: &mut Collected) -> Type {
        if let Some(mode) = collected.mode.take()
            && !self.unit.types.is_error(ty)
        {
            ty = self.with_mode(ty, mode);
        }
        if let Some((size, span)) = collected.vector_size.take() {
            ty = self.vector_of(ty, size, span);
        }
        self.with_address_space(ty, collected)
    }

    fn vector_of(&mut self, ty: Type, size: i128, span: Span) -> Type {
        let types = &mut self.unit.types;
        let element_size = i128::from(types.size_of(ty));
        match types.kind(ty) {
            TypeKind::Error => ty,
            TypeKind::Integer(IntegerKind::Bool) => self.report.invalid_type(span, "a vector cannot hold '_Bool'"),
            // Clang's headers only convert such a vector. Arithmetic on it would have to be done in `float`.
            TypeKind::Float(FloatKind::StorageHalf)
                if !self.report.diagnostics.sources().is_in_system_header(span.start) =>
            {
                self.report.invalid_type(span, "a vector of '__fp16' is not supported; use '_Float16'")
            }
            TypeKind::Integer(_) | TypeKind::Float(_) if size <= 0 || size % element_size != 0 => {
                self.report.invalid_type(span, "a vector's size must be a positive multiple of its element's size")
            }
            TypeKind::Integer(_) | TypeKind::Float(_) if size / element_size > MOST_LANES => {
                self.report.invalid_type(span, "vector is too large")
            }
            TypeKind::Integer(_) | TypeKind::Float(_) => {
                let vector = types
                    .intern(TypeKind::Vector { element: types.unqualified(ty), length: (size / element_size) as u32 });
                types.qualified(vector, ty.qualifiers())
            }
            _ => self.report.invalid_type(span, format!("invalid vector element type {}", self.quote(ty))),
        }
    }

    /// GCC's machine modes name a type by its size and class. `V4SI` is a vector of four `SI`.
    pub fn with_mode(&mut self, ty: Type, mode: Name) -> Type {
        let text = without_underscores(self.report.text(mode.symbol));
        let types = &mut self.unit.types;
        let lane = types.qualified(types.lane_type(ty), ty.qualifiers());
        if let Some((length, lane_mode)) = vector_mode(text) {
            if matches!(types.kind(ty), TypeKind::Enum(_)) {
                return self.report.invalid_type(mode.span, ENUM_WITH_VECTOR_MODE);
            }
            self.report.warn(
                Warning::DeprecatedAttributes,
                mode.span,
                "vector modes are deprecated; use 'vector_size'",
            );
            let lane = self.with_scalar_mode(lane, lane_mode, mode.span);
            return self.vector_of(lane, i128::from(length) * i128::from(self.unit.types.size_of(lane)), mode.span);
        }
        let vector_size = if types.is_vector(ty) { Some(types.size_of(ty)) } else { None };
        let lane = self.with_scalar_mode(lane, text, mode.span);
        vector_size.map_or(lane, |size| self.vector_of(lane, size.into(), mode.span))
    }

    fn with_scalar_mode(&mut self, ty: Type, text: &str, span: Span) -> Type {
        let types = &mut self.unit.types;
        let is_integer = types.is_integer(ty) || matches!(types.kind(ty), TypeKind::Enum(_));
        let integer = |size| types.integer_of_size(size, types.is_signed(ty)).filter(|_| is_integer);
        let float = |kind| types.is_float(types.real_type(ty)).then_some(Type::float(kind));
        let real = match text {
            "QI" | "byte" => integer(1),
            "HI" => integer(2),
            "SI" => integer(4),
            "DI" => integer(8),
            "TI" if types.target.has_int128 => integer(16),
            "word" | "pointer" | "unwind_word" => integer(types.size_of(Type::VOID_POINTER)),
            "HF" | "HC" => float(FloatKind::Float16),
            "SF" | "SC" => float(FloatKind::Float),
            "DF" | "DC" => float(FloatKind::Double),
            "XF" | "XC" => float(FloatKind::LongDouble),
            "TF" | "TC" => float(if types.target.has_float128 { FloatKind::Float128 } else { FloatKind::LongDouble }),
            _ => return self.report.invalid_type(span, format!("unsupported machine mode '{text}'")),
        };
        let Some(real) = real.filter(|_| text.ends_with('C') == types.is_complex(ty)) else {
            return self.report.invalid_type(span, format!("mode '{text}' does not suit type {}", self.quote(ty)));
        };
        let sized = if types.is_complex(ty) { types.intern(TypeKind::Complex(real)) } else { real };
        types.qualified(sized, ty.qualifiers())
    }

    fn with_convention(&mut self, ty: Type, convention: Convention, span: Span) -> Type {
        let types = &self.unit.types;
        let names_an_abi = matches!(convention, Convention::Win64 | Convention::SystemV);
        let is_ordinary = names_an_abi && convention.abi(&types.target) == types.target.abi;
        let convention = if is_ordinary { Convention::C } else { convention };
        let mut derived = std::iter::successors(Some(ty), |&ty| types.pointee(ty).or(types.element(ty)));
        match derived.find_map(|ty| types.signature(ty)) {
            None if types.is_error(ty) => {}
            None => self.report.warn(
                Warning::IgnoredAttributes,
                span,
                "a calling convention only applies to function types",
            ),
            Some(signature) if ![Convention::C, convention].contains(&signature.convention) => {
                self.report.error(span, TWO_CONVENTIONS)
            }
            Some(signature)
                if signature.is_variadic
                    && matches!(
                        convention,
                        Convention::Fast | Convention::Cold | Convention::Tail | Convention::Stdcall
                    ) =>
            {
                self.report.error(span, "a variadic function must use the C calling convention");
            }
            Some(_) => {}
        }
        self.unit.types.with_signature(ty, &|signature| signature.convention = convention).unwrap_or(ty)
    }

    /// `transparent_union` on a typedef marks the union itself.
    pub fn pass_transparency_to_union(&mut self, attributes: &Attributes, ty: Type, span: Span) {
        if let Some(record) = self.unit.types.record_of(ty)
            && attributes.has(AttributeFlags::TRANSPARENT_UNION)
        {
            self.make_transparent(record, span);
        }
    }

    /// The union is passed as its first member, so all members must be passed alike.
    pub fn make_transparent(&mut self, record: RecordId, span: Span) {
        let types = &mut self.unit.types;
        let mut members = types[record].fields.iter().map(|&field| types[field].ty);
        let is_valid = types[record].is_union
            && members.next().is_some_and(|first| {
                let is_alike = |other| {
                    types.size_of(other) == types.size_of(first) && types.align_of(other) <= types.align_of(first)
                };
                !types.is_float(types.real_type(first)) && !types.is_vector(first) && members.all(is_alike)
            });
        types.records[record].attributes.flags.set(AttributeFlags::TRANSPARENT_UNION, is_valid);
        if !is_valid {
            self.report.warn(Warning::IgnoredAttributes, span, "this type cannot be a transparent union");
        }
    }
}

/// The length and the lanes' mode of a mode such as `V4SI`.
fn vector_mode(text: &str) -> Option<(u32, &str)> {
    let rest = text.strip_prefix('V')?;
    let (digits, lane_mode) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit())?);
    Some((digits.parse().ok().filter(|length: &u32| length.is_power_of_two())?, lane_mode))
}
