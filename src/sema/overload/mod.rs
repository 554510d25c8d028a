//! clang's `overloadable` attribute, which lets functions with different parameters share a name.
//!
//! glibc's `_FORTIFY_SOURCE` is built on it. Beside the plain `strcpy` it declares an overload whose first parameter
//! has `pass_object_size`. A call prefers that one, and taking the address can only mean the plain one.
//!
//! This file declares overloads. `resolution` chooses among them by the ranks of `conversion`, `mangling` gives each
//! its symbol, and `conditions` has `enable_if` and `diagnose_if`.

mod conditions;
mod conversion;
mod mangling;
mod resolution;

use crate::sema::Analyzer;
use crate::sema::tree::{AttributeFlags, Attributes, Entity, FunctionId, Linkage};
use crate::sema::types::Type;
use crate::source::{Span, Symbol};
use crate::syntax::tree::Name;

impl Analyzer<'_> {
    /// Whether this declaration or an earlier one of the name has the attribute.
    #[inline]
    pub(super) fn is_overloaded(&self, name: Symbol, attributes: &Attributes) -> bool {
        attributes.has(AttributeFlags::OVERLOADABLE) || self.overloads.contains_key(&name)
    }

    /// The function that a declaration of an overloaded name redeclares. `earlier` is what it would mean in plain C.
    pub(super) fn earlier_overload(
        &mut self,
        name: Name,
        ty: Type,
        attributes: &Attributes,
        earlier: Option<FunctionId>,
    ) -> Result<Option<FunctionId>, ()> {
        let is_marked = attributes.has(AttributeFlags::OVERLOADABLE);
        let text = self.text(name.symbol);
        if is_marked && self.unit.types.signature(ty).is_some_and(|signature| !signature.has_prototype) {
            self.report.error(name.span, format!("'overloadable' function '{text}' must have a prototype"));
            return Err(());
        }
        let members = self.overloads.entry(name.symbol).or_insert_with(|| earlier.into_iter().collect()).clone();
        let has_mark = |id: FunctionId| self.unit[id].attributes.has(AttributeFlags::OVERLOADABLE);
        let same = members.iter().copied().find(|&id| self.is_same_overload(id, ty, attributes));
        let (problem, other) = match (same, members.iter().copied().find(|&id| !has_mark(id))) {
            (Some(id), _) if has_mark(id) == is_marked => return Ok(Some(id)),
            (Some(id), _) if self.unit[id].is_implicit => {
                self.overloads.entry(name.symbol).or_default().retain(|&member| member != id);
                return Ok(None);
            }
            (Some(id), _) if is_marked => (format!("this redeclaration of '{text}' must not be 'overloadable'"), id),
            (Some(id), _) => (format!("this redeclaration of '{text}' must be 'overloadable'"), id),
            (None, Some(plain)) if !is_marked => {
                (format!("at most one function named '{text}' may lack the 'overloadable' attribute"), plain)
            }
            (None, _) => return Ok(None),
        };
        self.report.conflict(name.span, problem, self.unit[other].span);
        Err(())
    }

    fn is_same_overload(&self, earlier: FunctionId, ty: Type, attributes: &Attributes) -> bool {
        let types = &self.unit.types;
        let (Some(old), Some(new)) = (types.signature(self.unit[earlier].ty), types.signature(ty)) else {
            return false;
        };
        if !old.has_prototype || !new.has_prototype {
            return true;
        }
        let mut pairs = old.parameters.iter().zip(&new.parameters);
        old.parameters.len() == new.parameters.len()
            && pairs.all(|(&old, &new)| types.is_same_unqualified(old, new))
            && old.is_variadic == new.is_variadic
            && (old.sized_parameters == 0) == (new.sized_parameters == 0)
            && self.enabling_conditions(&self.unit[earlier].attributes) == self.enabling_conditions(attributes)
    }

    /// Adds a function to those of an overloaded name, and gives it a symbol of its own if it has the attribute.
    pub(super) fn add_overload(
        &mut self,
        name: Name,
        ty: Type,
        linkage: Linkage,
        attributes: &mut Attributes,
    ) -> FunctionId {
        let earlier = self.linked.get(name.symbol).copied();
        let id = self.add_function(name, ty, linkage);
        self.overloads.entry(name.symbol).or_default().push(id);
        if attributes.has(AttributeFlags::OVERLOADABLE) {
            // Pragmas and implicit declarations mean the function whose symbol is the name.
            self.linked.insert(name.symbol, earlier.unwrap_or(Entity::Function(id)));
            attributes.values_mut().mangled_name = self.mangled_name(id, attributes, name.span);
        }
        id
    }

    fn mangled_name(&mut self, id: FunctionId, attributes: &Attributes, span: Span) -> Option<String> {
        match mangling::function(&self.unit, self.interner, id, attributes) {
            Ok(symbol) => Some(symbol),
            Err(part) => self.report.refuse(span, format!("{part} is not supported in an 'overloadable' function")),
        }
    }
}
