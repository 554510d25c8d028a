//! Attaches attributes to functions and variables, checking that they suit them and each other.

use super::DeclarationChecker;
use crate::sema::Analyzer;
use crate::sema::tree::{
    AttributeFlags, AttributeValues, Attributes, Cause, Entity, Linkage, Storage, TopLevel, VariableId,
};
use crate::sema::types::{Signature, Type, Types};
use crate::source::{Span, Warning};
use crate::syntax::tree::Name;

/// Something that is put in a named section. All in one section must be of one kind.
#[derive(Clone, Copy)]
pub(in crate::sema) struct SectionUse {
    pub kind: SectionKind,
    pub name: Name,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::sema) enum SectionKind {
    Code,
    ReadOnly,
    Writable,
}

impl Analyzer<'_> {
    pub(super) fn add_entity_attributes(&mut self, entity: Entity, mut attributes: Attributes, name: Name) {
        match entity {
            Entity::Variable(id) => self.checker().check_variable_attributes(id, &mut attributes, name.span),
            Entity::Function(_) => self.add_pragma_target(&mut attributes),
        }
        if self.unit.linkage(entity) == Linkage::External {
            self.add_pragma_attributes(entity, name.symbol, &mut attributes);
        } else if attributes.has(AttributeFlags::WEAK) && !attributes.has(AttributeFlags::WEAKREF) {
            self.report.error(name.span, "a weak declaration must have external linkage");
        }
        if attributes.has(AttributeFlags::OPTNONE) {
            attributes.flags |= AttributeFlags::NOINLINE;
        }
        if attributes.is_empty() {
            return;
        }
        if let Some(problem) = self.checker().clash_with_earlier(entity, &attributes) {
            self.report.error(name.span, problem);
        }
        let earlier = self.unit.attributes(entity);
        let becomes_alias = attributes.is_alias() && !earlier.is_alias() && !attributes.has(AttributeFlags::WEAKREF);
        if let (Some(old), Some(new)) = (&earlier.values().section, &attributes.values().section)
            && old != new
        {
            self.report.warn(Warning::Section, name.span, "this section differs from that of an earlier declaration");
        }
        self.unit.add_attributes(entity, attributes, Cause::Redeclaration);
        if becomes_alias {
            self.unit.add_event(TopLevel::Alias(entity));
        }
    }
}

impl DeclarationChecker<'_, '_> {
    pub fn use_section(&mut self, section: &str, this: SectionUse) {
        let first = *self.sections.entry(section.to_owned()).or_insert(this);
        if first.kind != this.kind {
            let [name, other] = [this, first].map(|it| self.report.text(it.name.symbol));
            let message = format!("'{name}' causes a section type conflict with '{other}' in '{section}'");
            self.report.conflict(this.name.span, message, first.name.span);
        }
    }

    /// Checks the attributes that depend on the function's result and parameters.
    pub fn check_function_attributes(&mut self, attributes: &mut Attributes, ty: Type, span: Span) {
        let types = &self.unit.types;
        let gives_pointer = types.signature(ty).is_some_and(|signature| types.is_pointer(signature.result));
        if !gives_pointer {
            attributes.forget_pointer_result();
        }
        let without_effects = AttributeFlags::CONST | AttributeFlags::PURE;
        if attributes.has(without_effects)
            && types.signature(ty).is_some_and(|signature| types.is_void(signature.result))
        {
            self.report.warn(
                Warning::IgnoredAttributes,
                span,
                "'const' and 'pure' are ignored on a function that returns 'void'",
            );
            attributes.flags -= without_effects;
        }
        if let Some(signature) = self.unit.types.signature(ty)
            && signature.has_prototype
            && !positions_fit(&self.unit.types, attributes.values(), signature)
        {
            self.report.error(
                span,
                "an attribute of this function gives the position of a parameter that is missing or has the wrong type",
            );
        }
    }

    fn check_variable_attributes(&mut self, id: VariableId, attributes: &mut Attributes, span: Span) {
        let variable = &self.unit[id];
        let values = attributes.values();
        let is_automatic = variable.storage == Storage::Automatic;
        let ty = variable.ty;
        if is_automatic && (values.section.is_some() || values.alias.is_some()) {
            self.report.error(span, "the 'section' and 'alias' attributes do not apply to a local variable");
        } else if values.tls_model.is_some() && !variable.is_thread_local {
            self.report.error(span, "the 'tls_model' attribute only applies to thread-local variables");
        } else if attributes.has(AttributeFlags::NORETURN | AttributeFlags::MINSIZE | AttributeFlags::OVERLOADABLE)
            || attributes.forbids_calls()
            || !values.conditions.is_empty()
        {
            self.report.error(span, "an attribute of this variable only applies to functions");
        } else if let Some(label) = values.asm_label.as_ref()
            && is_automatic
            && variable.is_register
            && self.unit.types.target.register_name(label).is_none()
        {
            self.report.error(span, format!("there is no register named '{label}'"));
        }
        let Some(cleanup) = values.cleanup else { return };
        if !is_automatic {
            self.report.warn(
                Warning::IgnoredAttributes,
                span,
                "the 'cleanup' attribute only applies to local variables",
            );
            attributes.values_mut().cleanup = None;
            return;
        }
        let address = self.unit.types.pointer_to(ty);
        let parameters = self.unit.types.signature(self.unit[cleanup].ty).map(|signature| signature.parameters.clone());
        if let Some(&[parameter]) = parameters.as_deref()
            && self.build().is_cleanly_assignable(address, parameter)
        {
            return;
        }
        let name = self.report.text(self.unit[cleanup].name);
        let message = format!("cleanup function '{name}' must take one parameter that accepts {}", self.quote(address));
        self.report.error(span, message);
    }
}

/// Whether each parameter that an attribute gives the position of is there, and has a suitable type.
fn positions_fit(types: &Types, values: &AttributeValues, signature: &Signature) -> bool {
    let parameter = |position: u32| signature.parameters.get(position as usize).copied();
    let is_integer = |position| parameter(position).is_some_and(|ty| types.is_integer(ty) || types.is_error(ty));
    if let Some((size, count)) = values.alloc_size
        && !(is_integer(size) && count.is_none_or(is_integer))
    {
        return false;
    }
    if !values.alloc_align.is_none_or(is_integer) {
        return false;
    }
    if let Some(format) = values.format {
        let Some(string) = parameter(format.string) else { return false };
        let character = types.pointee(string).unwrap_or(Type::VOID);
        if !types.is_character(character) && !types.is_error(character) && !types.is_error(string) {
            return false;
        }
        let has_values_in_place = match format.first_value {
            Some(first) if signature.is_variadic => first as usize == signature.parameters.len(),
            Some(first) => first > format.string,
            None => true,
        };
        if !has_values_in_place {
            return false;
        }
    }
    let last_nonnull = values.nonnull_parameters.checked_ilog2();
    signature.is_variadic || last_nonnull.is_none_or(|last| parameter(last).is_some())
}
