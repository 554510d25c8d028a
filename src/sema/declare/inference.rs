//! Variables whose type comes from the initializer: C23's `auto` (6.7.10) and GNU's `__auto_type`.
//!
//! As in clang, the declarator can be more than a name. In `const auto *p = &n;` the `*` is taken off the initializer's
//! type `int *`, the `int` that is left stands for `auto`, and the declaration is then read as any other.

use super::TypeBuilder;
use super::specifiers::{Place, Specified};
use crate::sema::scope::Meaning;
use crate::sema::tree::{CastReason, ExprId, ExprKind, Local, Storage};
use crate::sema::types::{Type, Types};
use crate::sema::{Analyzer, Purpose};
use crate::syntax::tree::{self as ast, DerivationKind, Name};

impl Analyzer<'_> {
    pub(super) fn inferred_variable(
        &mut self,
        specified: &Specified,
        item: &ast::InitDeclarator,
        name: Name,
    ) -> Option<Local> {
        let written = match item.initializer {
            Some(ast::Initializer::Expr(value)) => self.expression(value),
            _ => {
                self.build().invalid(name.span, "a variable whose type is inferred needs an initializer without braces")
            }
        };
        let outermost = super::declarator::outermost_derivation(&item.declarator);
        let is_array = outermost.is_some_and(|derivation| matches!(derivation.kind, DerivationKind::Array(_)));
        let is_string = matches!(self.unit[written].kind, ExprKind::String(_));
        let value = if is_array && is_string { written } else { self.build().decayed_value(written) };
        if self.unit.bit_field(value).is_some() {
            self.report.error(name.span, "a type cannot be inferred from a bit-field");
        }
        let mut base = self.type_builder().inferred_base(&item.declarator, value, name);
        // As in clang, an atomic initializer makes an atomic variable.
        let types = &self.unit.types;
        if outermost.is_none() && (types.is_atomic(specified.ty) || types.is_atomic(self.unit.type_of(written))) {
            base = self.type_builder().atomic_of(base, name.span);
        }
        let ty = self.unit.types.qualified(base, specified.ty.qualifiers());
        let specified = &Specified { ty, ..specified.clone() };
        let declared = self.declarator(specified, &item.declarator, Place::Block);
        if is_array || self.unit.types.is_error(declared.ty) {
            return self.variable(specified, declared, name, item.initializer.filter(|_| is_array && is_string));
        }
        let value = match outermost {
            None => self.build().convert(value, declared.ty, CastReason::Value),
            Some(_) => self.build().convert_as_if_assigned(value, declared.ty, Purpose::Initialization),
        };
        let id = self.declare_variable(specified, declared, name, true, false)?;
        self.initialize(id, value, name);
        if self.unit[id].storage != Storage::Global { Some(Local::Variable(id)) } else { None }
    }

    /// The one `auto` of a declaration stands for one type.
    pub(super) fn check_inferred_types_agree(&mut self, items: &[ast::InitDeclarator]) {
        let types = &self.unit.types;
        let mut inferred = items.iter().filter_map(|ast::InitDeclarator { declarator, .. }| {
            let name = declarator.name?;
            let Meaning::Variable(_, ty) = self.scopes.ordinary.get(name.symbol)? else { return None };
            let base = without_derivations(types, ty, declarator)?;
            if types.is_error(base) { None } else { Some((base, name.span)) }
        });
        let Some((first, first_span)) = inferred.next() else { return };
        if let Some((other, span)) = inferred.find(|&(ty, _)| !types.is_same_unqualified(ty, first)) {
            let message = format!("one declaration cannot infer both {} and {}", self.quote(first), self.quote(other));
            self.report.conflict(span, message, first_span);
        }
    }
}

impl TypeBuilder<'_, '_> {
    /// The type that `auto` stands for.
    fn inferred_base(&mut self, declarator: &ast::Declarator, value: ExprId, name: Name) -> Type {
        let ty = self.unit.type_of(value);
        match without_derivations(&self.unit.types, ty, declarator) {
            Some(base) => base,
            None if self.unit.is_error(value) => Type::ERROR,
            None => {
                let message = format!("this declarator does not match the initializer's type {}", self.quote(ty));
                self.report.invalid_type(name.span, message)
            }
        }
    }
}

/// The type from which the declarator would derive `ty`, if there is one.
fn without_derivations(types: &Types, mut ty: Type, declarator: &ast::Declarator) -> Option<Type> {
    for derivation in declarator.derivations {
        ty = match derivation.kind {
            DerivationKind::Attributes(_) => ty,
            DerivationKind::Pointer(_) => types.pointee(ty)?,
            DerivationKind::Array(_) if types.is_array(ty) => types.element(ty)?,
            DerivationKind::Prototype { .. } | DerivationKind::OldStyle(_) => types.signature(ty)?.result,
            DerivationKind::Array(_) | DerivationKind::Error => return None,
        };
    }
    Some(ty)
}
