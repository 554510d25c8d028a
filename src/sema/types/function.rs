//! Changes and compares function types.

use super::{Convention, Signature, Type, TypeKind, Types};

impl Types {
    /// A redeclaration that names no convention keeps the earlier one.
    pub fn with_inherited_convention(&mut self, ty: Type, earlier: Type) -> Type {
        let convention_of = |ty| self.signature(ty).map(|signature| signature.convention);
        match (convention_of(ty), convention_of(earlier)) {
            (Some(Convention::C), Some(inherited)) if inherited != Convention::C => {
                self.with_signature(ty, &|signature| signature.convention = inherited).unwrap_or(ty)
            }
            _ => ty,
        }
    }

    /// Changes the function type that `ty` is, points to or holds.
    pub fn with_signature(&mut self, ty: Type, change: &dyn Fn(&mut Signature)) -> Option<Type> {
        let kind = match self.kind(ty) {
            TypeKind::Function(id) => {
                let mut signature = self[id].clone();
                change(&mut signature);
                return Some(self.function(signature));
            }
            TypeKind::Pointer(pointee) => TypeKind::Pointer(self.with_signature(pointee, change)?),
            TypeKind::Array { element, length } => {
                TypeKind::Array { element: self.with_signature(element, change)?, length }
            }
            _ => return None,
        };
        let changed = self.intern(kind);
        Some(self.qualified(changed, ty.qualifiers()))
    }

    /// GNU C lets a prototype state an old-style definition's parameter types as they are before promotion.
    pub fn matches_unpromoted(&mut self, prototype: Type, definition: Type, declared: &[Type]) -> bool {
        let (Some(prototype), Some(definition)) =
            (self.signature(prototype).cloned(), self.signature(definition).cloned())
        else {
            return false;
        };
        prototype.has_prototype
            && prototype.parameters.len() == declared.len()
            && self.are_compatible(prototype.result, definition.result)
            && prototype.parameters.iter().zip(declared).all(|(&expected, &declared)| {
                self.are_compatible_unqualified(expected, declared)
                    || self.are_compatible_unqualified(expected, self.default_promoted(declared))
            })
    }

    pub fn without_prototype(&mut self, ty: Type) -> Type {
        self.with_signature(ty, &|signature| {
            *signature = Signature { parameters: Box::new([]), has_prototype: false, ..*signature }
        })
        .unwrap_or(ty)
    }
}
