//! Reads a long list of integer constants, such as a font or a table of checksums, straight into bytes.
//!
//! The result has the packed form that `#embed` gives. A list with anything else in it, or with a constant that could
//! call for a warning, is left to be analyzed item by item.

use crate::sema::Analyzer;
use crate::sema::tree::ExprId;
use crate::sema::types::{ArrayLength, IntegerFormat, Type, TypeKind};
use crate::syntax::tree::{ExprKind, Initializer, InitializerItem, InitializerList, PrefixOperator};

/// A shorter list takes little time either way.
const SHORTEST_TABLE: usize = 32;

impl Analyzer<'_> {
    /// The array of type `ty` that `list` gives, if it is such a table. It must be for a static object: code stores
    /// to any other element by element.
    pub(super) fn table(&mut self, mut ty: Type, list: &InitializerList) -> Option<ExprId> {
        if list.items.len() < SHORTEST_TABLE {
            return None;
        }
        let count = list.items.len() as u64;
        let element = self.object_builder().packable_element(ty)?;
        let format = self.unit.types.integer_format(element)?;
        let unit_size = self.unit.types.size_of(element) as usize;
        // Characters of either sign are given as bytes.
        let format = IntegerFormat { is_signed: format.is_signed && unit_size > 1, ..format };
        let mut bytes = Vec::with_capacity(list.items.len() * unit_size);
        for item in list.items {
            let value = self.table_entry(item).filter(|&value| format.holds(value))?;
            bytes.extend(value.to_le_bytes().into_iter().take(unit_size));
        }
        match self.unit.types.kind(ty) {
            TypeKind::Array { length: ArrayLength::Fixed(length), .. } if length >= count => {}
            _ if self.unit.types.is_unsized_array(ty) => {
                ty = self.type_builder().checked_array(element, ArrayLength::Fixed(count), list.span);
            }
            _ => return None,
        }
        Some(self.object_builder().array_of_units(ty, bytes, unit_size, list.span))
    }

    #[inline]
    fn table_entry(&mut self, item: &InitializerItem) -> Option<i128> {
        let InitializerItem { designators: [], value: Initializer::Expr(value) } = item else { return None };
        match value.kind {
            ExprKind::Number(spelling) => Some(self.literals().quiet_integer(spelling)?.0.into()),
            ExprKind::Prefix { operator: PrefixOperator::Minus, operand } => {
                let ExprKind::Number(spelling) = operand.kind else { return None };
                let (value, is_signed) = self.literals().quiet_integer(spelling)?;
                is_signed.then_some(-i128::from(value))
            }
            _ => None,
        }
    }
}
