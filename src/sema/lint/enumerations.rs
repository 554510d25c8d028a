//! Warns where values of two enumerations meet.

use super::Linter;
use crate::sema::tree::{ExprId, ExprKind};
use crate::sema::types::{EnumId, Type, TypeKind};
use crate::source::Warning;

impl Linter<'_> {
    pub(super) fn check_enum_conversion(&self, id: ExprId, operand: ExprId) {
        if let Some(to) = self.named_enum(self.unit.type_of(id))
            && let Some(from) = self.enum_of(operand).filter(|&from| from != to)
            && !self.sources.is_in_system_macro(self.unit[operand].at)
        {
            let message =
                format_args!("a value of '{}' is converted to '{}'", self.enum_name(from), self.enum_name(to));
            self.warn(Warning::EnumConversion, self.unit[operand].at, message);
        }
    }

    /// Outside functions, a comparison is likely to be part of defining one of the enumerations.
    pub(super) fn check_enum_comparison(&self, id: ExprId, left: ExprId, right: ExprId) {
        if self.function.is_some()
            && let Some(first) = self.enum_of(left)
            && let Some(second) = self.enum_of(right).filter(|&second| second != first)
        {
            let first = self.enum_name(first);
            let second = self.enum_name(second);
            let message = format_args!("a value of '{first}' is compared with one of '{second}'");
            self.warn(Warning::EnumCompare, self.unit[id].at, message);
        }
    }

    /// An enumerator counts as its enumeration, although its type is `int`.
    fn enum_of(&self, value: ExprId) -> Option<EnumId> {
        match self.written(value).kind {
            ExprKind::Enumerator(enumerator) => {
                Some(self.unit.types[enumerator].owner).filter(|&id| !self.enum_name(id).is_empty())
            }
            _ => self.named_enum(self.written(value).ty),
        }
    }

    /// One without a name is only a list of constants.
    fn named_enum(&self, ty: Type) -> Option<EnumId> {
        let TypeKind::Enum(id) = self.unit.types.kind(ty) else { return None };
        if self.enum_name(id).is_empty() { None } else { Some(id) }
    }

    fn enum_name(&self, id: EnumId) -> &str {
        let types = &self.unit.types;
        types[id]
            .tag
            .or(types[id].typedef.map(|typedef| types[typedef].name))
            .map_or("", |name| self.interner.text(name))
    }
}
