//! Questions about one type, in the terms of C17 6.2.5.

use super::{ArrayLength, FloatKind, IntegerKind, RecordId, Signature, Type, TypeKind, Types};
use crate::support::float::FloatFormat;
use crate::target::Target;

/// How many bits of an integer type hold its value, and how they are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IntegerFormat {
    /// 1 for `_Bool`.
    pub width: u32,
    pub is_signed: bool,
}

impl IntegerFormat {
    pub(super) fn of(kind: IntegerKind, target: &Target) -> IntegerFormat {
        match kind {
            IntegerKind::Bool => IntegerFormat { width: 1, is_signed: false },
            _ => IntegerFormat { width: target.size_of(kind) * 8, is_signed: target.is_signed(kind) },
        }
    }
    /// Wraps `value` into range. An unsigned 128-bit value keeps its bits, so it may look negative.
    /// A wider type leaves the value as it is.
    #[inline]
    pub fn wrap(self, value: i128) -> i128 {
        let unused = 128u32.saturating_sub(self.width);
        if self.is_signed { (value << unused) >> unused } else { ((value as u128) << unused >> unused) as i128 }
    }

    /// Whether the type can hold the mathematical value `value`.
    pub fn holds(self, value: i128) -> bool {
        self.wrap(value) == value && (self.is_signed || value >= 0)
    }

    /// Compares two values of this format.
    pub fn compare(self, left: i128, right: i128) -> std::cmp::Ordering {
        if self.is_signed { left.cmp(&right) } else { (left as u128).cmp(&(right as u128)) }
    }

    pub fn spell(self, value: i128) -> String {
        if self.is_signed { value.to_string() } else { (value as u128).to_string() }
    }
}

impl Types {
    pub fn is_error(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Error)
    }

    pub fn is_void(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Void)
    }

    /// `_Bool`, or an enumeration fixed to it.
    pub fn is_bool(&self, ty: Type) -> bool {
        matches!(self.kind(self.without_enum(ty)), TypeKind::Integer(IntegerKind::Bool))
    }

    /// `char`, `signed char` or `unsigned char`.
    pub fn is_character(&self, ty: Type) -> bool {
        matches!(
            self.kind(ty),
            TypeKind::Integer(IntegerKind::Char | IntegerKind::SignedChar | IntegerKind::UnsignedChar)
        )
    }

    /// `_Bool`, `_BitInt` and complete enumerations included.
    #[inline]
    pub fn is_integer(&self, ty: Type) -> bool {
        match self.kind(ty) {
            TypeKind::Integer(_) | TypeKind::BitInt { .. } => true,
            TypeKind::Enum(id) => self[id].underlying.is_some(),
            _ => false,
        }
    }

    /// Whether it is a signed integer type, or a vector of one.
    #[inline]
    pub fn is_signed(&self, ty: Type) -> bool {
        self.integer_format(self.lane_type(ty)).is_some_and(|format| format.is_signed)
    }

    /// A real floating type.
    pub fn is_float(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Float(_))
    }

    pub fn is_complex(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Complex(_))
    }

    /// An integer or a real floating type.
    #[inline]
    pub fn is_real(&self, ty: Type) -> bool {
        self.is_integer(ty) || self.is_float(ty)
    }

    #[inline]
    pub fn is_arithmetic(&self, ty: Type) -> bool {
        self.is_real(ty) || self.is_complex(ty)
    }

    #[inline]
    pub fn is_pointer(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Pointer(_))
    }

    #[inline]
    pub fn is_scalar(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Pointer(_) | TypeKind::NullPointer) || self.is_arithmetic(ty)
    }

    pub fn is_array(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Array { .. })
    }

    /// An array declared with `[]`.
    pub fn is_unsized_array(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Array { length: ArrayLength::Unknown, .. })
    }

    /// An array whose size is known only at run time, because of its own length or that of its elements.
    pub fn is_variable_length_array(&self, ty: Type) -> bool {
        match self.kind(ty) {
            TypeKind::Array { length: ArrayLength::Variable(_) | ArrayLength::Star, .. } => true,
            TypeKind::Array { element, .. } => self.is_variable_length_array(element),
            _ => false,
        }
    }

    pub fn is_vector(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Vector { .. })
    }

    pub fn is_function(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Function(_))
    }

    pub fn is_record(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Record(_))
    }

    pub fn is_atomic(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Atomic(_))
    }

    /// Whether an object of the type has a size, if only at run time. A function type counts as complete.
    #[inline]
    pub fn is_complete(&self, ty: Type) -> bool {
        match self.kind(ty) {
            TypeKind::Void | TypeKind::Array { length: ArrayLength::Unknown, .. } => false,
            TypeKind::Record(id) => self[id].layout.is_some(),
            TypeKind::Enum(id) => self[id].underlying.is_some(),
            _ => true,
        }
    }

    #[inline]
    pub fn pointee(&self, ty: Type) -> Option<Type> {
        match self.kind(ty) {
            TypeKind::Pointer(pointee) => Some(pointee),
            _ => None,
        }
    }

    /// The element of an array, a vector or a complex type.
    pub fn element(&self, ty: Type) -> Option<Type> {
        match self.kind(ty) {
            TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } | TypeKind::Complex(element) => {
                Some(element)
            }
            _ => None,
        }
    }

    /// The number of elements of a vector, or of an array that has a constant number.
    pub fn length(&self, ty: Type) -> Option<u64> {
        match self.kind(ty) {
            TypeKind::Array { length: ArrayLength::Fixed(length), .. } => Some(length),
            TypeKind::Vector { length, .. } => Some(length.into()),
            _ => None,
        }
    }

    /// The type under all dimensions of an array. Any other type is its own.
    pub fn innermost_element(&self, mut ty: Type) -> Type {
        while let TypeKind::Array { element, .. } = self.kind(ty) {
            ty = element;
        }
        ty
    }

    /// The element of a vector. Any other type is its own.
    #[inline]
    pub fn lane_type(&self, ty: Type) -> Type {
        match self.kind(ty) {
            TypeKind::Vector { element, .. } => element,
            _ => ty,
        }
    }

    /// The element of a complex type. Any other type is its own.
    pub fn real_type(&self, ty: Type) -> Type {
        match self.kind(ty) {
            TypeKind::Complex(element) => element,
            _ => ty,
        }
    }

    pub fn without_atomic(&self, ty: Type) -> Type {
        match self.kind(ty) {
            TypeKind::Atomic(value) => value,
            _ => ty,
        }
    }

    /// The integer type that holds a complete enumeration. Any other type is its own.
    #[inline]
    pub fn without_enum(&self, ty: Type) -> Type {
        match self.kind(ty) {
            TypeKind::Enum(id) => self[id].underlying.unwrap_or(ty),
            _ => ty,
        }
    }

    pub fn record_of(&self, ty: Type) -> Option<RecordId> {
        match self.kind(ty) {
            TypeKind::Record(record) => Some(record),
            _ => None,
        }
    }

    pub fn signature(&self, ty: Type) -> Option<&Signature> {
        match self.kind(ty) {
            TypeKind::Function(id) => Some(&self[id]),
            _ => None,
        }
    }

    #[inline]
    pub fn integer_format(&self, ty: Type) -> Option<IntegerFormat> {
        Some(match self.kind(self.without_enum(ty)) {
            TypeKind::Integer(kind) => self.integer_formats[kind as usize],
            TypeKind::BitInt { width, is_signed } => IntegerFormat { width, is_signed },
            _ => return None,
        })
    }

    /// Whether it is a `_BitInt` of more than 128 bits.
    #[inline]
    pub fn is_wide_integer(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::BitInt { width: 129.., .. })
    }

    /// Whether it is `__fp16`.
    #[inline]
    pub fn is_storage_half(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Float(FloatKind::StorageHalf))
    }

    /// Whether it is an integer type that can hold the mathematical value `value`.
    pub fn holds(&self, ty: Type, value: i128) -> bool {
        self.integer_format(ty).is_some_and(|format| format.holds(value))
    }

    pub fn float_format(&self, ty: Type) -> Option<FloatFormat> {
        let TypeKind::Float(kind) = self.kind(ty) else { return None };
        Some(match kind {
            FloatKind::BFloat16 => FloatFormat::Brain,
            FloatKind::Float16 | FloatKind::StorageHalf => FloatFormat::Half,
            FloatKind::Float => FloatFormat::Single,
            FloatKind::Double => FloatFormat::Double,
            FloatKind::LongDouble => self.target.long_double,
            FloatKind::Float128 => FloatFormat::Quad,
        })
    }

    /// The type that the integer promotions give (C17 6.3.1.1p2), or `None` where they change nothing.
    #[inline]
    pub fn promoted(&self, ty: Type) -> Option<Type> {
        match self.kind(ty) {
            TypeKind::Integer(kind) if kind < IntegerKind::Int => Some(Type::INT),
            TypeKind::Enum(id) if self[id].underlying.is_some() => Some(self[id].promoted),
            _ => None,
        }
    }

    /// The type that the default argument promotions give (C17 6.5.2.2p6).
    pub fn default_promoted(&self, ty: Type) -> Type {
        match self.kind(ty) {
            TypeKind::Float(FloatKind::StorageHalf | FloatKind::Float) => Type::DOUBLE,
            _ => self.promoted(ty).unwrap_or(ty),
        }
    }

    /// The lowest-ranked integer type of `size` bytes.
    pub fn integer_of_size(&self, size: u64, is_signed: bool) -> Option<Type> {
        let sized = IntegerKind::ALL[2..].iter().filter(|&&kind| self.integer_layout(kind).size == size);
        sized.map(|&kind| Type::integer(kind)).find(|&ty| self.is_signed(ty) == is_signed)
    }

    pub fn size_type(&self) -> Type {
        self.target.size_type.into()
    }

    pub fn pointer_difference_type(&self) -> Type {
        self.target.ptrdiff_type.into()
    }
}

impl From<IntegerKind> for Type {
    fn from(integer: IntegerKind) -> Type {
        Type::integer(integer)
    }
}
