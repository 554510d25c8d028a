//! How well an argument suits a parameter: the ranks of C++'s implicit conversions, with those that only C has last.

use std::cmp::Ordering;

use crate::sema::constant::is_null_pointer_constant;
use crate::sema::expression::ExprBuilder;
use crate::sema::tree::{AttributeFlags, ExprId};
use crate::sema::types::{FloatKind, Qualifiers, Type, TypeKind};

/// The best comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Exact,
    Promotion,
    Conversion,
    /// Of two conversions, the one that only tests a pointer is worse.
    PointerToBool,
    BetweenRealAndComplex,
    /// An assignment that C allows and C++ does not, such as that from `void *`.
    OnlyInC,
    /// One that clang makes under a warning.
    IncompatiblePointer,
    Ellipsis,
}

#[derive(Clone, Copy)]
pub(super) struct Conversion {
    rank: Rank,
    /// The qualifiers of what the parameter points to, where the conversion can add some.
    qualifiers: Option<Qualifiers>,
    is_to_void_pointer: bool,
}

impl Conversion {
    pub const EXACT: Conversion = Conversion::of(Rank::Exact);
    pub const ELLIPSIS: Conversion = Conversion::of(Rank::Ellipsis);

    const fn of(rank: Rank) -> Conversion {
        Conversion { rank, qualifiers: None, is_to_void_pointer: false }
    }

    /// The better is less. Of two that differ only in the qualifiers that they add, that is the one that adds fewer.
    pub fn compare(self, other: Conversion) -> Ordering {
        let by_qualifiers = match (self.qualifiers, other.qualifiers) {
            (Some(ours), Some(theirs)) if self.is_to_void_pointer == other.is_to_void_pointer => {
                ours.contains(theirs).cmp(&theirs.contains(ours))
            }
            _ => Ordering::Equal,
        };
        self.rank.cmp(&other.rank).then(by_qualifiers)
    }
}

impl ExprBuilder<'_, '_> {
    /// `None` if the value cannot be passed to a parameter of type `to`.
    pub(super) fn overload_conversion(&mut self, value: ExprId, to: Type) -> Option<Conversion> {
        let types = &self.unit.types;
        let from = self.unit.type_of(value);
        let to = types.without_atomic(to);
        if let (Some(from), Some(to)) = (types.pointee(from), types.pointee(to))
            && let Some(conversion) = self.pointee_conversion(from, to)
        {
            return Some(conversion);
        }
        let types = &self.unit.types;
        let rank = match (types.kind(from), types.kind(to)) {
            _ if types.is_same_unqualified(from, to) => Rank::Exact,
            _ if self.is_promotion(value, to) => Rank::Promotion,
            _ if types.is_real(from) && types.is_real(to) => Rank::Conversion,
            (TypeKind::Complex(_), TypeKind::Complex(_)) => Rank::Conversion,
            (TypeKind::Complex(_), _) if types.is_bool(to) => Rank::Conversion,
            _ if types.is_arithmetic(from) && types.is_arithmetic(to) => Rank::BetweenRealAndComplex,
            (TypeKind::Pointer(_), _) if types.is_bool(to) => Rank::PointerToBool,
            (_, TypeKind::Pointer(_)) if is_null_pointer_constant(self.unit, value) => Rank::Conversion,
            (TypeKind::Pointer(_), TypeKind::Pointer(_)) => {
                if self.is_cleanly_assignable(from, to) {
                    Rank::OnlyInC
                } else {
                    Rank::IncompatiblePointer
                }
            }
            (_, TypeKind::Record(union)) if types[union].attributes.has(AttributeFlags::TRANSPARENT_UNION) => {
                let members: Vec<Type> = types[union].fields.iter().map(|&field| types[field].ty).collect();
                members.into_iter().find_map(|member| self.overload_conversion(value, member))?;
                Rank::Conversion
            }
            _ => self.is_cleanly_assignable(from, to).then_some(Rank::Conversion)?,
        };
        Some(Conversion::of(rank))
    }

    /// The conversions between pointers that C++ has too, and those between compatible types.
    fn pointee_conversion(&mut self, from: Type, to: Type) -> Option<Conversion> {
        let types = &mut self.unit.types;
        if !to.qualifiers().contains(from.qualifiers()) {
            return None;
        }
        let is_to_void_pointer = types.is_void(to);
        let rank = if types.is_same_unqualified(from, to) {
            Rank::Exact
        } else if is_to_void_pointer && !types.is_function(from) || types.are_compatible_unqualified(from, to) {
            Rank::Conversion
        } else {
            return None;
        };
        Some(Conversion { rank, qualifiers: Some(to.qualifiers()), is_to_void_pointer })
    }

    /// In C, clang also counts the step to `long double` as a promotion.
    fn is_promotion(&self, value: ExprId, to: Type) -> bool {
        use FloatKind::{Double, Float, Float128, LongDouble};
        let types = &self.unit.types;
        let from = self.unit.type_of(value);
        match (types.kind(types.real_type(from)), types.kind(types.real_type(to))) {
            _ if types.is_complex(from) != types.is_complex(to) => false,
            (TypeKind::Float(from), TypeKind::Float(to)) => {
                matches!((from, to), (Float, Double) | (Float | Double, LongDouble | Float128))
            }
            _ => types.is_integer(from) && types.is_same_unqualified(self.unit.promoted_type(value), to),
        }
    }
}
