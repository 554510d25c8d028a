//! The `address_space` attribute, for which `__seg_fs` and `__seg_gs` stand. It qualifies a type as `const` does.

use super::TypeBuilder;
use super::attributes::Collected;
use crate::sema::types::{Qualifiers, Type};
use crate::source::Span;

pub(super) const TWO_ADDRESS_SPACES: &str = "a type can be in only one address space";

impl TypeBuilder<'_, '_> {
    #[inline]
    pub(super) fn with_address_space(&mut self, ty: Type, collected: &mut Collected) -> Type {
        match collected.address_space.take() {
            Some((number, span)) if number != ty.address_space() => self.in_address_space(ty, number, span),
            _ => ty,
        }
    }

    #[cold]
    fn in_address_space(&mut self, ty: Type, number: u32, span: Span) -> Type {
        if ty.address_space() != 0 {
            return self.report.invalid_type(span, TWO_ADDRESS_SPACES);
        }
        if self.unit.types.is_function(ty) {
            return self.report.invalid_type(span, "a function cannot be in an address space");
        }
        match Qualifiers::ADDRESS_SPACES.into_iter().find(|&(_, known)| known == number) {
            Some((space, _)) => self.unit.types.qualified(ty, space),
            None => self.report.invalid_type(span, "'address_space' is supported only for x86's segments, 256 and 257"),
        }
    }

    /// For `what`, whose place is not the program's to choose.
    #[inline]
    pub fn in_ordinary_space(&mut self, ty: Type, span: Span, what: &str) -> Type {
        if ty.address_space() == 0 {
            ty
        } else {
            self.report.invalid_type(span, format!("{what} cannot be in an address space"))
        }
    }
}
