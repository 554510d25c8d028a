//! Merges a declaration with the earlier ones of the same name, if they agree (C17 6.2.7).

use super::DeclarationChecker;
use super::specifiers::Specified;
use crate::options::Standard;
use crate::sema::builtins::Builtin;
use crate::sema::scope::Meaning;
use crate::sema::tree::{
    AttributeFlags, Attributes, Cause, Defined, Entity, Function, FunctionId, Linkage, Variable, VariableId,
};
use crate::sema::types::{Type, Typedef, TypedefId};
use crate::source::{Diagnostic, Span, Warning};
use crate::syntax::tree::Name;

/// Pairs that one function cannot have, with their names.
const OPPOSITES: [(AttributeFlags, &str); 3] = [
    (AttributeFlags::HOT.union(AttributeFlags::COLD), "'hot' and 'cold'"),
    (AttributeFlags::NAKED.union(AttributeFlags::DISABLE_TAIL_CALLS), "'naked' and 'disable_tail_calls'"),
    (AttributeFlags::ALWAYS_INLINE.union(AttributeFlags::NOT_TAIL_CALLED), "'always_inline' and 'not_tail_called'"),
];

impl DeclarationChecker<'_, '_> {
    pub(super) fn merge_global(
        &mut self,
        id: VariableId,
        later: &Variable,
        is_static: bool,
        specified: &Specified,
        name: Name,
    ) -> Option<VariableId> {
        let Variable { ty: earlier_type, span: earlier_span, linkage, is_thread_local, defined, .. } = self.unit[id];
        let Some(ty) = self.unit.types.composite(later.ty, earlier_type) else {
            self.conflicting_types(name, later.ty, earlier_type, earlier_span);
            return None;
        };
        let (this, that) = match linkage {
            Linkage::External if is_static => ("static", "non-static"),
            Linkage::Internal if !is_static && !specified.is_extern() => ("non-static", "static"),
            _ if later.is_thread_local && !is_thread_local => ("thread-local", "non-thread-local"),
            _ if !later.is_thread_local && is_thread_local => ("non-thread-local", "thread-local"),
            _ => {
                if self.unit[id].is_referenced || defined != Defined::No {
                    self.unit.supersede(id.into(), Cause::Redeclaration);
                }
                let variable = &mut self.unit.variables[id];
                variable.ty = ty;
                if defined == Defined::No || defined == Defined::Tentatively && !specified.is_extern() {
                    variable.span = name.span;
                }
                return Some(id);
            }
        };
        self.report.conflict(
            name.span,
            format!("{this} declaration of '{}' follows {that} declaration", self.report.text(name.symbol)),
            earlier_span,
        );
        None
    }

    /// A declaration after the definition can repeat its attributes, but adds none of another kind.
    pub fn ignore_late_attributes(&mut self, entity: Entity, attributes: &mut Attributes, span: Span) {
        if attributes.keep_only_kinds_of(self.unit.attributes(entity)) {
            self.report.late_attribute(span, self.unit.span(entity));
        }
    }

    /// Compares a declaration's attributes with those of the earlier ones (for `_Alignas`, C17 6.7.5p7).
    pub fn check_redeclared_variable(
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
                return self.report.error(span, "this alignment differs from that of an earlier declaration");
            }
            (true, false) => is_definition,
            (false, true) => is_defined && earlier.values().alignment.is_none(),
            _ => false,
        };

        let adds_section = earlier.values().section.is_none() && attributes.values().section.is_some();
        if lacks_alignas {
            self.report.error(span, "'_Alignas' must be on the definition if it is on any declaration");
        } else if is_defined {
            self.ignore_late_attributes(id.into(), attributes, span);
        } else if adds_section && !is_definition {
            self.report.warn(Warning::Section, span, "the 'section' attribute is missing from the earlier declaration");
        }
    }

    /// What is wrong with adding `later` to the attributes that the entity has, if anything.
    pub fn clash_with_earlier(&self, entity: Entity, later: &Attributes) -> Option<String> {
        let (earlier, is_defined) = match entity {
            Entity::Function(id) => (
                &self.unit[id].attributes,
                self.unit[id].definition.is_some() && !self.unit[id].is_redefinable(self.report.dialect),
            ),
            Entity::Variable(id) => (&self.unit[id].attributes, self.unit[id].defined != Defined::No),
        };
        let old = earlier.values();
        let new = later.values();
        let flags = earlier.flags | later.flags;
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

    /// The type that the function has from here on. `old_style` has the declared types of an old-style definition.
    pub fn merge_function(
        &mut self,
        id: FunctionId,
        ty: Type,
        linkage: Linkage,
        old_style: Option<Vec<Type>>,
        name: Name,
    ) -> Option<Type> {
        let earlier = &self.unit[id];
        let Function { ty: earlier_type, span: earlier_span, .. } = *earlier;
        let text = self.report.text(name.symbol);
        let is_library_builtin = earlier.is_implicit && earlier.builtin.is_some_and(Builtin::is_library);
        if linkage == Linkage::Internal && earlier.linkage == Linkage::External {
            if !self.unit[id].is_redefinable(self.report.dialect) {
                self.report.conflict(
                    name.span,
                    format!("static declaration of '{text}' follows non-static declaration"),
                    earlier_span,
                );
                return None;
            }
            self.unit.functions[id].linkage = linkage;
        }
        let ty = self.unit.types.with_inherited_convention(ty, earlier_type);
        let has_parameters =
            |ty| self.unit.types.signature(ty).is_some_and(|signature| !signature.parameters.is_empty());
        // A definition with `()` has no parameters, whereas a declaration with `()` says nothing of them.
        let counts_differ = old_style.as_ref().is_some_and(Vec::is_empty) && has_parameters(earlier_type);
        if !counts_differ && let Some(merged) = self.unit.types.composite(earlier_type, ty) {
            return Some(merged);
        }
        if old_style.is_some_and(|declared| self.unit.types.matches_unpromoted(earlier_type, ty, &declared)) {
            return Some(earlier_type);
        }
        if is_library_builtin {
            let message = format!(
                "incompatible redeclaration of library function '{text}', which has type {}",
                self.quote(earlier_type)
            );
            self.report.warn(Warning::IncompatibleLibraryRedeclaration, name.span, message);
            let function = &mut self.unit.functions[id];
            function.builtin = None;
            function.attributes = Attributes::default();
            return Some(ty);
        }
        self.conflicting_types(name, ty, earlier_type, earlier_span);
        None
    }

    fn conflicting_types(&mut self, name: Name, ty: Type, earlier_type: Type, earlier_span: Span) {
        let error = Diagnostic::error(name.span, format!("conflicting types for '{}'", self.report.text(name.symbol)));
        let error = error.with_label(name.span, format!("here it has type {}", self.quote(ty)));
        let earlier = format!("it was declared with type {}", self.quote(earlier_type));
        self.report.add(if earlier_span.is_none() {
            error.with_help(earlier)
        } else {
            error.with_note(earlier_span, earlier)
        });
    }

    /// C17 6.7p3.
    pub fn check_typedef_repetition(&mut self, earlier: TypedefId, ty: Type, name: Name) {
        let types = &self.unit.types;
        let Typedef { underlying: earlier_type, span: earlier_span, .. } = types[earlier];
        if types.is_error(ty) || types.is_error(earlier_type) {
            return;
        }
        if types.is_variably_modified(ty) {
            let message =
                format!("redefinition of typedef '{}', which is variably modified", self.report.text(name.symbol));
            self.report.conflict(name.span, message, earlier_span);
        } else if types.canonical(ty) != types.canonical(earlier_type) {
            let message = format!(
                "typedef redefinition with different types ({} vs {})",
                self.quote(ty),
                self.quote(earlier_type)
            );
            self.report.conflict(name.span, message, earlier_span);
        } else if !self.report.is_at_least(Standard::C11)
            && !self.report.diagnostics.sources().is_in_system_header(earlier_span.start)
        {
            self.report.warn(Warning::TypedefRedefinition, name.span, "redefinition of a typedef is a C11 feature");
        }
    }

    /// Reports a name that its scope has already declared as `earlier`, in a way that cannot be repeated.
    pub fn reject_redeclaration(&mut self, earlier: Option<Meaning>, name: Name) {
        let (kind, span) = match earlier {
            None | Some(Meaning::Error) => return,
            Some(Meaning::Variable(variable, _)) => ("a variable", self.unit[variable].span),
            Some(Meaning::Function(function, _)) => ("a function", self.unit[function].span),
            Some(Meaning::Typedef(typedef)) => ("a type", self.unit.types[typedef].span),
            Some(Meaning::Enumerator(enumerator)) => ("an enumerator", self.unit.types[enumerator].span),
        };
        self.report.conflict(
            name.span,
            format!("redefinition of '{}', which is already {kind}", self.report.text(name.symbol)),
            span,
        );
    }
}

/// Whether both are given, and are not the same.
fn differ<T: PartialEq>(first: &Option<T>, second: &Option<T>) -> bool {
    first.is_some() && second.is_some() && first != second
}
