//! How much work a walk over a type can be. Chains of declarations can make that grow without any nesting in the text.

use super::{Type, TypeKind, TypedefId, Types};
use crate::support::table::Id;

#[derive(Clone, Copy, Debug, Default)]
pub struct Complexity {
    /// The longest chain of typedefs, derivations and members.
    depth: u32,
    /// The number of parts when all are written out. An array counts its element once.
    parts: u32,
}

impl Complexity {
    const DEEPEST: u32 = 10_000;
    const MOST_PARTS: u32 = 1 << 22;

    /// The same, with `part` as one more of its direct parts.
    pub fn including(self, part: Complexity) -> Complexity {
        Complexity {
            depth: self.depth.max(part.depth + 1),
            parts: self.parts.saturating_add(part.parts).saturating_add(1),
        }
    }

    /// Which limit is passed, in words for a message.
    pub fn excess(self) -> Option<String> {
        if self.depth > Self::DEEPEST {
            Some(format!("this type is built in more than {} steps", Self::DEEPEST))
        } else {
            if self.parts > Self::MOST_PARTS {
                Some(format!("this type has more than {} parts", Self::MOST_PARTS))
            } else {
                None
            }
        }
    }
}

impl Types {
    #[inline]
    pub fn complexity(&self, ty: Type) -> Complexity {
        let own = self.entries[ty.index()].complexity;
        self.record_of(ty).map_or(own, |record| own.including(self[record].complexity))
    }

    /// A record's members count only where it is held, so not behind a pointer or in a signature.
    pub(super) fn complexity_of_new(&self, kind: TypeKind, typedef: Option<TypedefId>) -> Complexity {
        let none = Complexity::default();
        let written = |ty: Type| self.entries[ty.index()].complexity;
        match (typedef, kind) {
            (Some(typedef), _) => none.including(written(self[typedef].underlying)),
            (None, TypeKind::Pointer(pointee)) => none.including(written(pointee)),
            (None, TypeKind::Array { element, .. } | TypeKind::Atomic(element)) => {
                none.including(self.complexity(element))
            }
            (None, TypeKind::Function(id)) => {
                let mut sum = none.including(written(self[id].result));
                for &parameter in &self[id].parameters {
                    sum = sum.including(written(parameter));
                }
                sum
            }
            (None, _) => none,
        }
    }
}
