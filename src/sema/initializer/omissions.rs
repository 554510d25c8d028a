//! Warns about what an initializer leaves out: the braces of a subobject, and the last fields of a struct.

use super::builder::ObjectBuilder;
use crate::sema::tree::{ExprId, ExprKind};
use crate::sema::types::Type;
use crate::source::{Diagnostic, Span, Warning};
use crate::syntax::tree as ast;

impl ObjectBuilder<'_, '_> {
    /// `{0}` clears any object, so it leaves nothing out.
    pub fn is_zero_idiom(&self, items: &[ast::InitializerItem], first: ExprId) -> bool {
        items.len() == 1 && matches!(self.unit[first].kind, ExprKind::Integer(0))
    }

    /// `part` of `whole` takes its values from the enclosing list. A struct that only wraps it needs no more braces.
    pub fn warn_of_missing_braces(&mut self, whole: Type, part: Type, first_value: Span) {
        let types = &self.unit.types;
        let is_wrapped = types.record_of(whole).is_some_and(|record| types[record].fields.len() == 1);
        if !is_wrapped && !types.is_vector(part) && self.report.is_enabled(Warning::MissingBraces, first_value.start) {
            let message = format!("the values for this {} have no braces of their own", self.quote(part));
            self.report.add(Diagnostic::warning(Warning::MissingBraces, first_value, message));
        }
    }

    /// `given` fields have values. With designators, leaving out the others is taken to be deliberate.
    pub fn warn_of_missing_field(&mut self, ty: Type, given: u64, items: &[ast::InitializerItem], list: Span) {
        let types = &self.unit.types;
        if let Some(record) = types.record_of(ty)
            && given > 0
            && self.report.is_enabled(Warning::MissingFieldInitializers, list.end)
            && let Some(position) = self.next_position(ty, given)
            && let field = &types[types[record].fields[position as usize]]
            && let Some(name) = field.name
            && !types.is_unsized_array(field.ty)
            && items.iter().all(|item| item.designators.is_empty())
        {
            let message = format!("the field '{}' has no initializer, so it is zero", self.report.text(name));
            self.report.add(Diagnostic::warning(Warning::MissingFieldInitializers, list.end, message));
        }
    }
}
