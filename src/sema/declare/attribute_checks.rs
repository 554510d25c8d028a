//! Attaches attributes to functions and variables, checking that they suit them and each other.

use crate::sema::Analyzer;
use crate::sema::tree::{AttributeFlags, Attributes, Cause, Defined, Entity, Linkage, Storage, TopLevel, VariableId};
use crate::sema::types::{IntegerKind, Type, TypeKind};
use crate::source::{Diagnostic, Span, Warning};
use crate::syntax::tree::Name;

/// Pairs that one function cannot have, with their names.
const OPPOSITES: [(AttributeFlags, &str); 3] = [
    (AttributeFlags::HOT.union(AttributeFlags::COLD), "'hot' and 'cold'"),
    (AttributeFlags::NAKED.union(AttributeFlags::DISABLE_TAIL_CALLS), "'naked' and 'disable_tail_calls'"),
    (AttributeFlags::ALWAYS_INLINE.union(AttributeFlags::NOT_TAIL_CALLED), "'always_inline' and 'not_tail_called'"),
];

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
    pub(super) fn use_section(&mut self, section: &str, this: SectionUse) {
        let first = *self.sections.entry(section.to_owned()).or_insert(this);
        if first.kind != this.kind {
            let [name, other] = [this, first].map(|it| self.text(it.name.symbol));
            let message = format!("'{name}' causes a section type conflict with '{other}' in '{section}'");
            self.conflict(this.name.span, message, first.name.span);
        }
    }

    /// A declaration after the definition can repeat its attributes, but adds none of another kind.
    pub(super) fn ignore_late_attributes(&mut self, entity: Entity, attributes: &mut Attributes, span: Span) {
        if attributes.keep_only_kinds_of(self.unit.attributes(entity)) {
            let message = "an attribute is ignored here, because it must precede the definition";
            let warning = Diagnostic::warning(Warning::IgnoredAttributes, span, message);
            self.report(warning.with_note(self.unit.span(entity), "the definition is here"));
        }
    }

    /// Compares a declaration's attributes with those of the earlier ones (for `_Alignas`, C17 6.7.5p7).
    pub(super) fn check_redeclared_variable(
        &mut self,
        id: VariableId,
        attributes: &mut Attributes,
        is_definition: bool,
        span: Span,
    ) {
        let earlier = &self.unit[id].attributes;
        let is_defined = self.unit[id].defined == Defined::Yes || earlier.is_alias();
        let lacks_alignas = match (earlier.has(AttributeFlags::ALIGNAS), attributes.has(AttributeFlags::ALIGNAS)) {
            (true, true) if differ(&earlier.values().alignment, &attributes.values().alignment) => {
                return self.error(span, "this alignment differs from that of an earlier declaration");
            }
            (true, false) => is_definition,
            (false, true) => is_defined && earlier.values().alignment.is_none(),
            _ => false,
        };

        let adds_section = earlier.values().section.is_none() && attributes.values().section.is_some();
        if lacks_alignas {
            self.error(span, "'_Alignas' must be on the definition if it is on any declaration");
        } else if is_defined {
            self.ignore_late_attributes(id.into(), attributes, span);
        } else if adds_section && !is_definition {
            self.warn(Warning::Section, span, "the 'section' attribute is missing from the earlier declaration");
        }
    }
    /// Checks the attributes that depend on the function's result and parameters.
    pub(super) fn check_function_attributes(&mut self, attributes: &mut Attributes, ty: Type, span: Span) {
        let types = &self.unit.types;
        let gives_pointer = types.signature(ty).is_some_and(|signature| types.is_pointer(signature.result));
        if !gives_pointer {
            attributes.forget_pointer_result();
        }
        let without_effects = AttributeFlags::CONST | AttributeFlags::PURE;
        if attributes.has(without_effects)
            && types.signature(ty).is_some_and(|signature| types.is_void(signature.result))
        {
            self.warn(
                Warning::IgnoredAttributes,
                span,
                "'const' and 'pure' are ignored on a function that returns 'void'",
            );
            attributes.flags -= without_effects;
        }
        let Some(signature) = self.unit.types.signature(ty).filter(|signature| signature.has_prototype) else { return };
        let values = attributes.values();
        let sizes = values.alloc_size.into_iter().flat_map(|(size, count)| [Some(size), count]).flatten();
        let mut integers = sizes.chain(values.alloc_align);
        let fits = |position: u32, test: &dyn Fn(Type) -> bool| {
            signature.parameters.get(position as usize).is_some_and(|&ty| test(ty) || self.unit.types.is_error(ty))
        };
        let is_string = |ty| {
            use IntegerKind::{Char, SignedChar, UnsignedChar};
            let pointee = self.unit.types.pointee(ty).map(|pointee| self.unit.types.kind(pointee));
            matches!(pointee, Some(TypeKind::Integer(Char | SignedChar | UnsignedChar) | TypeKind::Error))
        };
        let is_valid = integers.all(|position| fits(position, &|ty| self.unit.types.is_integer(ty)))
            && values.format.is_none_or(|format| {
                let follows = |first| {
                    if signature.is_variadic {
                        first as usize == signature.parameters.len()
                    } else {
                        first > format.string
                    }
                };
                fits(format.string, &is_string) && format.first_value.is_none_or(follows)
            })
            && (signature.is_variadic
                || values.nonnull_parameters.checked_ilog2().is_none_or(|last| fits(last, &|_| true)));
        if !is_valid {
            self.error(
                span,
                "an attribute of this function gives the position of a parameter that is missing or has the wrong type",
            );
        }
    }

    pub(super) fn add_entity_attributes(&mut self, entity: Entity, mut attributes: Attributes, name: Name) {
        if let Entity::Variable(id) = entity {
            self.check_variable_attributes(id, &mut attributes, name.span);
        }
        if self.unit.linkage(entity) == Linkage::External {
            self.add_pragma_attributes(entity, name.symbol, &mut attributes);
        } else if attributes.has(AttributeFlags::WEAK) && !attributes.has(AttributeFlags::WEAKREF) {
            self.error(name.span, "a weak declaration must have external linkage");
        }
        if attributes.has(AttributeFlags::OPTNONE) {
            attributes.flags |= AttributeFlags::NOINLINE;
        }
        if attributes.is_empty() {
            return;
        }
        if let Some(problem) = self.clash_with_earlier(entity, &attributes) {
            self.error(name.span, problem);
        }
        let earlier = self.unit.attributes(entity);
        let becomes_alias = attributes.is_alias() && !earlier.is_alias() && !attributes.has(AttributeFlags::WEAKREF);
        if differ(&earlier.values().section, &attributes.values().section) {
            self.warn(Warning::Section, name.span, "this section differs from that of an earlier declaration");
        }
        self.unit.add_attributes(entity, attributes, Cause::Redeclaration);
        if becomes_alias {
            self.unit.add_event(TopLevel::Alias(entity));
        }
    }

    /// What is wrong with adding `later` to the attributes that the entity has, if anything.
    fn clash_with_earlier(&self, entity: Entity, later: &Attributes) -> Option<String> {
        let (earlier, is_defined) = match entity {
            Entity::Function(id) => {
                (&self.unit[id].attributes, self.unit[id].definition.is_some() && !self.is_redefinable(id))
            }
            Entity::Variable(id) => (&self.unit[id].attributes, self.unit[id].defined != Defined::No),
        };
        let (old, new, flags) = (earlier.values(), later.values(), earlier.flags | later.flags);
        if differ(&old.asm_label, &new.asm_label) {
            Some("conflicting asm label".to_owned())
        } else if old.asm_label.is_none() && new.asm_label.is_some() && self.unit.first_use(entity).is_some() {
            Some("an asm label cannot be given after the name's first use".to_owned())
        } else if differ(&old.visibility, &new.visibility) {
            Some("this visibility differs from that of an earlier declaration".to_owned())
        } else if is_defined && later.is_alias() {
            Some("this cannot become an alias, because it is already defined".to_owned())
        } else {
            let (_, names) = OPPOSITES.iter().find(|&&(pair, _)| flags.contains(pair) && later.has(pair))?;
            Some(format!("the {names} attributes are not compatible"))
        }
    }

    fn check_variable_attributes(&mut self, id: VariableId, attributes: &mut Attributes, span: Span) {
        let (variable, values) = (&self.unit[id], attributes.values());
        let (is_automatic, ty) = (variable.storage == Storage::Automatic, variable.ty);
        if is_automatic && (values.section.is_some() || values.alias.is_some()) {
            self.error(span, "the 'section' and 'alias' attributes do not apply to a local variable");
        } else if values.tls_model.is_some() && !variable.is_thread_local {
            self.error(span, "the 'tls_model' attribute only applies to thread-local variables");
        } else if attributes.has(AttributeFlags::NORETURN | AttributeFlags::MINSIZE)
            || values.error_if_called.is_some()
            || values.warning_if_called.is_some()
        {
            self.error(span, "an attribute of this variable only applies to functions");
        } else if let Some(label) = values.asm_label.as_ref().filter(|_| is_automatic && variable.is_register)
            && self.unit.types.target.register_name(label).is_none()
        {
            self.error(span, format!("there is no register named '{label}'"));
        }
        let Some(cleanup) = values.cleanup else { return };
        if !is_automatic {
            self.warn(Warning::IgnoredAttributes, span, "the 'cleanup' attribute only applies to local variables");
            attributes.values_mut().cleanup = None;
            return;
        }
        let address = self.unit.types.pointer_to(ty);
        let parameters = self.unit.types.signature(self.unit[cleanup].ty).map(|signature| signature.parameters.clone());
        if !matches!(parameters.as_deref(), Some(&[parameter]) if self.is_cleanly_assignable(address, parameter)) {
            let name = self.text(self.unit[cleanup].name);
            self.error(
                span,
                format!("cleanup function '{name}' must take one parameter that accepts {}", self.quote(address)),
            );
        }
    }
}

/// Whether both are given, and are not the same.
fn differ<T: PartialEq>(first: &Option<T>, second: &Option<T>) -> bool {
    first.is_some() && second.is_some() && first != second
}
