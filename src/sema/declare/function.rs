//! Declares a function, merging it with its earlier declarations and with what is known of builtins.

use super::attribute_checks::{SectionKind, SectionUse};
use super::declarator::Declared;
use super::specifiers::Specified;
use crate::sema::Analyzer;
use crate::sema::builtins::{self, Builtin};
use crate::sema::scope::Meaning;
use crate::sema::tree::{AttributeFlags, Attributes, Cause, Entity, Function, FunctionId, Linkage, TopLevel};
use crate::sema::types::{Signature, Type};
use crate::source::{Diagnostic, Span, Symbol, Warning};
use crate::syntax::tree::{Name, StorageClass};

/// How a function has been declared at file scope. It decides whether its body is only an inline definition.
#[derive(Clone, Copy, Default)]
pub(in crate::sema) struct InlineHistory {
    has_plain_inline: bool,
    has_other: bool,
    is_defined_extern_inline: bool,
}

impl Analyzer<'_> {
    pub(super) fn function_declaration(&mut self, specified: &Specified, declared: Declared, name: Name) {
        let Some(id) = self.declare_function(specified, declared, name, false) else { return };
        let inline_only = self.is_inline_only(id);
        let function = &mut self.unit.functions[id];
        if function.inline_only && !inline_only {
            function.inline_only = false;
            self.unit.add_event(TopLevel::ExternalDefinition(id));
        }
    }

    pub(super) fn declare_function(
        &mut self,
        specified: &Specified,
        declared: Declared,
        name: Name,
        is_definition: bool,
    ) -> Option<FunctionId> {
        let Declared { ty, mut attributes, parameters } = declared;
        let linkage = self.function_linkage(specified);
        let is_old_style_definition = is_definition && parameters.as_ref().is_some_and(|list| list.is_old_style);
        let variables = parameters.map(|list| list.variables).unwrap_or_default();
        self.check_function_attributes(&mut attributes, ty, name.span);
        if self.unit.types.is_variably_modified(ty) {
            return self.refuse(name.span, "a function's result cannot have a variably modified type");
        }

        let (id, merged) = match self.earlier_function(name, linkage, ty).ok()? {
            Some(id) => {
                let old_style =
                    is_old_style_definition.then(|| variables.iter().map(|&variable| self.unit[variable].ty).collect());
                (id, self.merge_function(id, ty, linkage, old_style, name)?)
            }
            None => (self.add_function(name, ty, linkage), ty),
        };
        if self.current_function() == Some(id) || self.unit.is_defined(id.into()) {
            self.ignore_late_attributes(id.into(), &mut attributes, name.span);
        } else if self.unit[id].is_referenced && !is_definition {
            self.unit.supersede(id.into(), Cause::Redeclaration);
        }
        // These may follow the definition.
        if specified.noreturn.is_some() {
            attributes.flags |= AttributeFlags::NORETURN;
        }
        if specified.inline.is_some() {
            attributes.flags |= AttributeFlags::INLINE;
        }
        for (index, &variable) in variables.iter().enumerate().take(u128::BITS as usize) {
            if self.unit[variable].attributes.has(AttributeFlags::NONNULL) {
                attributes.values_mut().nonnull_parameters |= 1 << index;
            }
        }
        let function = &mut self.unit.functions[id];
        let is_first = function.span == name.span;
        let had_prototype = !is_first && self.unit.types.signature(function.ty)?.has_prototype;
        // Only a declaration that is visible lends this one its type (C17 6.2.7p4).
        let is_visible = matches!(self.scopes.ordinary.get(name.symbol), Some(Meaning::Function(..)));
        let known =
            if is_visible || function.builtin.is_some() || self.scopes.is_at_file_scope() { merged } else { ty };
        if function.definition.is_none() {
            function.span = name.span;
        }
        (function.ty, function.written_type, function.is_implicit) = (merged, ty, false);
        function.began_with_prototype &= !(is_old_style_definition && is_first);
        if let Some(section) = &attributes.values().section {
            self.use_section(section, SectionUse { kind: SectionKind::Code, name });
        }
        self.add_entity_attributes(Entity::Function(id), attributes, name);
        self.note_inline_specifiers(id, specified, is_definition);

        // An old-style definition's parameter types do not make a prototype for calls (C17 6.9.1p7).
        let visible = if is_old_style_definition && !had_prototype { self.without_prototype(known) } else { known };

        self.scopes.ordinary.bind(name.symbol, Meaning::Function(id, visible));
        Some(id)
    }

    fn function_linkage(&mut self, specified: &Specified) -> Linkage {
        match specified.storage {
            None | Some(StorageClass::Extern | StorageClass::PrivateExtern) => {}
            Some(StorageClass::Static) if self.scopes.is_at_file_scope() => return Linkage::Internal,
            Some(StorageClass::Static) => {
                self.error(specified.storage_span, "a function declared in a block cannot be 'static'")
            }
            Some(_) => self.error(specified.storage_span, "a function can only be 'static' or 'extern'"),
        }
        Linkage::External
    }

    /// The function that `name` redeclares. It is an error if the name is taken by something else.
    fn earlier_function(&mut self, name: Name, linkage: Linkage, ty: Type) -> Result<Option<FunctionId>, ()> {
        let clash = match (self.scopes.ordinary.get_here(name.symbol), self.linked.get(name.symbol).copied()) {
            (Some(here @ (Meaning::Variable(..) | Meaning::Typedef(_) | Meaning::Enumerator(_))), _) => here,
            (_, Some(Entity::Variable(variable))) => Meaning::Variable(variable, ty),
            (_, Some(Entity::Function(id)))
                if self.unit[id].is_implicit && linkage == Linkage::Internal && self.unit[id].builtin.is_some() =>
            {
                return Ok(None);
            }
            (_, Some(Entity::Function(id))) => return Ok(Some(id)),
            (_, None) if linkage == Linkage::Internal => return Ok(None),
            (_, None) => {
                return Ok(self
                    .lookup_builtin(name.symbol)
                    .and_then(|builtin| self.declare_builtin(builtin, Name { span: Span::NONE, ..name }, Some(ty))));
            }
        };
        self.reject_redeclaration(Some(clash), name);
        Err(())
    }

    /// The type that the function has from here on. `old_style` has the declared types of an old-style definition.
    fn merge_function(
        &mut self,
        id: FunctionId,
        ty: Type,
        linkage: Linkage,
        old_style: Option<Vec<Type>>,
        name: Name,
    ) -> Option<Type> {
        let earlier = &self.unit[id];
        let Function { ty: earlier_type, span: earlier_span, .. } = *earlier;
        let (text, is_library_builtin) =
            (self.text(name.symbol), earlier.is_implicit && earlier.builtin.is_some_and(Builtin::is_library));
        if linkage == Linkage::Internal && earlier.linkage == Linkage::External {
            if !self.is_redefinable(id) {
                self.conflict(
                    name.span,
                    format!("static declaration of '{text}' follows non-static declaration"),
                    earlier_span,
                );
                return None;
            }
            self.unit.functions[id].linkage = linkage;
        }
        let ty = self.with_inherited_convention(ty, earlier_type);
        let has_parameters =
            |ty| self.unit.types.signature(ty).is_some_and(|signature| !signature.parameters.is_empty());
        // A definition with `()` has no parameters, whereas a declaration with `()` says nothing of them.
        let counts_differ = old_style.as_ref().is_some_and(Vec::is_empty) && has_parameters(earlier_type);
        if !counts_differ && let Some(merged) = self.unit.types.composite(earlier_type, ty) {
            return Some(merged);
        }
        if old_style.is_some_and(|declared| self.matches_unpromoted(earlier_type, ty, &declared)) {
            return Some(earlier_type);
        }
        if is_library_builtin {
            let message = format!(
                "incompatible redeclaration of library function '{text}', which has type {}",
                self.quote(earlier_type)
            );
            self.warn(Warning::IncompatibleLibraryRedeclaration, name.span, message);
            let function = &mut self.unit.functions[id];
            (function.builtin, function.attributes) = (None, Attributes::default());
            return Some(ty);
        }
        self.conflicting_types(name, ty, earlier_type, earlier_span);
        None
    }

    pub(super) fn conflicting_types(&mut self, name: Name, ty: Type, earlier_type: Type, earlier_span: Span) {
        let error = Diagnostic::error(name.span, format!("conflicting types for '{}'", self.text(name.symbol)));
        let error = error.with_label(name.span, format!("here it has type {}", self.quote(ty)));
        let earlier = format!("it was declared with type {}", self.quote(earlier_type));
        self.report(if earlier_span.is_none() {
            error.with_help(earlier)
        } else {
            error.with_note(earlier_span, earlier)
        });
    }

    /// GNU C lets a prototype state an old-style definition's parameter types as they are before promotion.
    fn matches_unpromoted(&mut self, prototype: Type, definition: Type, declared: &[Type]) -> bool {
        let types = &mut self.unit.types;
        let (Some(prototype), Some(definition)) =
            (types.signature(prototype).cloned(), types.signature(definition).cloned())
        else {
            return false;
        };
        prototype.has_prototype
            && prototype.parameters.len() == declared.len()
            && types.are_compatible(prototype.result, definition.result)
            && prototype.parameters.iter().zip(declared).all(|(&expected, &declared)| {
                types.are_compatible_unqualified(expected, declared)
                    || types.are_compatible_unqualified(expected, types.default_promoted(declared))
            })
    }

    fn without_prototype(&mut self, ty: Type) -> Type {
        self.with_signature(ty, &|signature| {
            *signature = Signature { parameters: Box::new([]), has_prototype: false, ..*signature }
        })
        .unwrap_or(ty)
    }

    pub(in crate::sema) fn add_function(&mut self, name: Name, ty: Type, linkage: Linkage) -> FunctionId {
        let id = self.unit.functions.push(Function {
            name: name.symbol,
            written_type: ty,
            began_with_prototype: self.unit.types.signature(ty).is_some_and(|signature| signature.has_prototype),
            span: name.span,
            ty,
            linkage,
            inline_only: false,
            is_referenced: false,
            first_use: None,
            is_implicit: true,
            builtin: None,
            attributes: Attributes::default(),

            definition: None,
        });
        self.linked.insert(name.symbol, Entity::Function(id));
        id
    }

    pub(in crate::sema) fn lookup_builtin(&self, name: Symbol) -> Option<Builtin> {
        builtins::lookup(self.text(name), self.dialect, &self.unit.types.target)
    }

    /// Makes the declaration that a builtin has before the program mentions it. `written` is the program's own.
    pub(in crate::sema) fn declare_builtin(
        &mut self,
        builtin: Builtin,
        name: Name,
        written: Option<Type>,
    ) -> Option<FunctionId> {
        let ty = self.builtin_type(builtin).or(written.filter(|_| builtin.ignores_declared_type()))?;
        let id = self.add_function(name, ty, Linkage::External);
        self.unit.functions[id].builtin = Some(builtin);
        self.unit.functions[id].attributes = self.builtin_attributes(builtin);
        Some(id)
    }

    fn note_inline_specifiers(&mut self, id: FunctionId, specified: &Specified, is_definition: bool) {
        if !self.scopes.is_at_file_scope() || self.unit[id].linkage == Linkage::Internal {
            return;
        }
        let (is_inline, is_extern) = (specified.inline.is_some(), specified.storage == Some(StorageClass::Extern));
        let history = self.inline_histories.entry(id).or_default();
        history.has_plain_inline |= is_inline && !is_extern;
        history.has_other |= !is_inline || is_extern;
        if is_definition {
            history.is_defined_extern_inline = is_inline && is_extern;
        }
    }

    /// C17 6.7.4p7. GNU's older rule is nearly the reverse.
    pub(super) fn is_inline_only(&self, id: FunctionId) -> bool {
        let function = &self.unit[id];
        function.is_inline()
            && function.linkage == Linkage::External
            && self.inline_histories.get(&id).is_some_and(|history| {
                if self.has_gnu_inline(id) {
                    history.is_defined_extern_inline && !history.has_plain_inline
                } else {
                    !history.has_other
                }
            })
    }

    fn has_gnu_inline(&self, id: FunctionId) -> bool {
        self.dialect.has_gnu89_inline() || self.unit[id].attributes.has(AttributeFlags::GNU_INLINE)
    }

    /// GNU's `extern inline` body may be replaced by a real one.
    pub(super) fn is_redefinable(&self, id: FunctionId) -> bool {
        self.unit[id].inline_only && self.has_gnu_inline(id)
    }

    pub(in crate::sema) fn check_internal_functions(&mut self) {
        for id in self.unit.functions.ids() {
            let function = &self.unit[id];

            if function.linkage == Linkage::Internal
                && function.is_referenced
                && !self.unit.is_defined(id.into())
                && !self.diagnostics.has_errors()
            {
                let message =
                    format!("function '{}' has internal linkage but is not defined", self.text(function.name));
                self.warn(Warning::UndefinedInternal, function.span, message);
            }
        }
    }
}
