//! Compatible and composite types (C17 6.2.7).

use super::{ArrayLength, Signature, Type, TypeKind, Types};
use crate::sema::tree::AttributeFlags;

impl Types {
    pub fn are_compatible(&mut self, first: Type, second: Type) -> bool {
        self.composite(first, second).is_some()
    }

    /// Whether the types are compatible once their outermost qualifiers are gone.
    pub fn are_compatible_unqualified(&mut self, first: Type, second: Type) -> bool {
        self.is_same_unqualified(first, second) || self.unqualified_composite(first, second).is_some()
    }

    /// Of two spellings of one type, the outermost typedef that both go through, or else the canonical type.
    pub fn common_spelling(&self, first: Type, second: Type) -> Type {
        let layers = |ty| std::iter::successors(Some(ty), |&ty| Some(self[self.typedef_of(ty)?].underlying));
        let shared = layers(first).find(|&ty| layers(second).any(|other| other == ty));
        self.unqualified(shared.unwrap_or_else(|| self.canonical(first)))
    }

    pub fn unqualified_composite(&mut self, first: Type, second: Type) -> Option<Type> {
        let first = self.deeply_unqualified(first);
        let second = self.deeply_unqualified(second);
        self.composite(first, second)
    }

    /// The type that says all that both do, or `None` if they are not compatible. It is spelled like `first`
    /// where that already says it all.
    pub fn composite(&mut self, first: Type, second: Type) -> Option<Type> {
        if self.canonical(first) == self.canonical(second) || self.is_error(first) || self.is_error(second) {
            return Some(first);
        }
        if first.qualifiers() != second.qualifiers() {
            return None;
        }
        let kind = match (self.kind(first), self.kind(second)) {
            (TypeKind::Pointer(first), TypeKind::Pointer(second)) => TypeKind::Pointer(self.composite(first, second)?),
            (TypeKind::Atomic(first), TypeKind::Atomic(second)) => TypeKind::Atomic(self.composite(first, second)?),
            (TypeKind::Array { element, length }, TypeKind::Array { element: other, length: other_length }) => {
                let merged = self.composite(element, other)?;
                // To match clang, of two variable lengths the one that came with the better element type is kept.
                let length = if self.canonical(merged) == self.canonical(element) {
                    self.composite_length(length, other_length)?
                } else {
                    self.composite_length(other_length, length)?
                };
                TypeKind::Array { element: merged, length }
            }
            (TypeKind::Function(first), TypeKind::Function(second)) => {
                let signature = self.composite_signature(self[first].clone(), self[second].clone())?;
                TypeKind::Function(self.intern_signature(signature))
            }
            (TypeKind::Enum(_), TypeKind::Integer(_)) => {
                return if self.is_same_unqualified(self.without_enum(first), second) { Some(second) } else { None };
            }
            (TypeKind::Integer(_), TypeKind::Enum(_)) => return self.composite(second, first),
            _ => return None,
        };
        let written = [first, second].into_iter().find(|&ty| self.kind(ty) == kind);
        Some(written.unwrap_or_else(|| self.intern(kind).with(first.qualifiers())))
    }

    fn composite_signature(&mut self, first: Signature, second: Signature) -> Option<Signature> {
        if first.convention != second.convention {
            return None;
        }
        let result = self.composite(first.result, second.result)?;
        let is_noreturn = first.is_noreturn || second.is_noreturn;
        if first.has_prototype && second.has_prototype {
            if first.parameters.len() != second.parameters.len() || first.is_variadic != second.is_variadic {
                return None;
            }
            let pairs = first.parameters.iter().zip(&second.parameters);
            let parameters =
                pairs.map(|(&first, &second)| self.composite_parameter(first, second)).collect::<Option<_>>()?;
            return Some(Signature { result, parameters, is_noreturn, ..first });
        }
        // A call without a prototype promotes its arguments, so the prototype must expect just that.
        let known = if first.has_prototype { first } else { second };
        let survives_promotion = |&ty: &Type| {
            let ty = self.without_enum(ty);
            self.default_promoted(ty) == ty
        };
        if !known.is_variadic && known.parameters.iter().all(survives_promotion) {
            Some(Signature { result, is_noreturn, ..known })
        } else {
            None
        }
    }

    fn composite_parameter(&mut self, first: Type, second: Type) -> Option<Type> {
        if self.is_same_unqualified(first, second) {
            return Some(first);
        }
        // The later type wins, so that a definition's parameter keeps its own.
        if self.has_transparent_member(first, second) || self.has_transparent_member(second, first) {
            return Some(second);
        }
        self.unqualified_composite(first, second)
    }

    /// As a parameter, a transparent union is compatible with each of its members.
    fn has_transparent_member(&mut self, union: Type, other: Type) -> bool {
        let record = self.record_of(union).filter(|&id| self[id].attributes.has(AttributeFlags::TRANSPARENT_UNION));
        let fields = record.map(|record| self[record].fields.clone()).unwrap_or_default();
        fields.into_iter().any(|field| self.are_compatible_unqualified(self[field].ty, other))
    }
    fn composite_length(&self, first: ArrayLength, second: ArrayLength) -> Option<ArrayLength> {
        if let (Some(first), Some(second)) = (self.constant_length(first), self.constant_length(second))
            && first != second
        {
            return None;
        }
        Some(match (first, second) {
            (ArrayLength::Fixed(_), _) => first,
            (_, ArrayLength::Fixed(_)) | (ArrayLength::Unknown, _) => second,
            _ => first,
        })
    }

    fn constant_length(&self, length: ArrayLength) -> Option<u64> {
        match length {
            ArrayLength::Fixed(length) => Some(length),
            ArrayLength::Variable(size) => self.constant_lengths.get(&size).copied(),
            ArrayLength::Unknown | ArrayLength::Star => None,
        }
    }
}
