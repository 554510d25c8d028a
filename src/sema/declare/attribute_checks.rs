//! Attaches attributes to functions and variables, checking that they suit them and each other.

use crate::sema::Analyzer;
use crate::sema::tree::{AttributeFlags, Attributes, Defined, Entity, Linkage, Storage, TopLevel, VariableId};
use crate::sema::types::{IntegerKind, Type, TypeKind};
use crate::source::{Span, Warning};
use crate::syntax::tree::Name;

/// Pairs that one function cannot have, with their names.
const OPPOSITES: [(AttributeFlags, &str); 3] = [
    (AttributeFlags::HOT.union(AttributeFlags::COLD), "'hot' and 'cold'"),
    (AttributeFlags::NAKED.union(AttributeFlags::DISABLE_TAIL_CALLS), "'naked' and 'disable_tail_calls'"),
    (AttributeFlags::ALWAYS_INLINE.union(AttributeFlags::NOT_TAIL_CALLED), "'always_inline' and 'not_tail_called'"),
];

impl Analyzer<'_> {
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
        let linkage = match entity {
            Entity::Function(id) => self.unit[id].linkage,
            Entity::Variable(id) => {
                self.check_variable_attributes(id, &mut attributes, name.span);
                self.unit[id].linkage
            }
        };
        if linkage == Linkage::External {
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
        let earlier = self.unit.attributes_mut(entity);
        let becomes_alias = is_alias(&attributes) && !is_alias(earlier) && !attributes.has(AttributeFlags::WEAKREF);
        earlier.merge(attributes);
        if becomes_alias {
            self.unit.top_level.push(TopLevel::Alias(entity));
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
        } else if differ(&old.visibility, &new.visibility) {
            Some("this visibility differs from that of an earlier declaration".to_owned())
        } else if is_defined && is_alias(later) {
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

fn is_alias(attributes: &Attributes) -> bool {
    attributes.values().alias.is_some() || attributes.values().ifunc.is_some()
}

/// Whether both are given, and are not the same.
fn differ<T: PartialEq>(first: &Option<T>, second: &Option<T>) -> bool {
    first.is_some() && second.is_some() && first != second
}
