//! Declares a function, merging it with its earlier declarations and with what is known of builtins.

use super::DeclarationChecker;
use super::attribute_checks::{SectionKind, SectionUse};
use super::declarator::Declared;
use super::specifiers::Specified;
use crate::sema::Analyzer;
use crate::sema::builtins::{self, Builtin};
use crate::sema::scope::Meaning;
use crate::sema::tree::{AttributeFlags, Attributes, Cause, Entity, Function, FunctionId, Linkage, TopLevel};
use crate::sema::types::Type;
use crate::source::{Span, Symbol, Warning};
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
        let Declared { mut ty, mut attributes, parameters } = declared;
        let linkage = self.function_linkage(specified);
        let is_old_style_definition = is_definition && parameters.as_ref().is_some_and(|list| list.is_old_style);
        let variables = parameters.map(|list| list.variables).unwrap_or_default();
        if variables.iter().any(|&variable| !self.unit[variable].attributes.values().passed_sizes.is_empty()) {
            ty = self.checker().pass_object_sizes(ty, &variables, &mut attributes, is_definition);
        }
        self.checker().check_function_attributes(&mut attributes, ty, name.span);
        if self.unit.types.is_variably_modified(ty) {
            return self.report.refuse(name.span, "a function's result cannot have a variably modified type");
        }

        let is_overloaded = self.is_overloaded(name.symbol, &attributes);
        let mut earlier = self.earlier_function(name, linkage, ty).ok()?;
        if is_overloaded {
            earlier = self.earlier_overload(name, ty, &attributes, earlier).ok()?;
        }
        let (id, merged) = match earlier {
            Some(id) => {
                self.checker().check_redeclared_sizes(id, &attributes, name.span)?;
                let old_style = if is_old_style_definition {
                    Some(variables.iter().map(|&variable| self.unit[variable].ty).collect())
                } else {
                    None
                };
                (id, self.checker().merge_function(id, ty, linkage, old_style, name)?)
            }
            None if is_overloaded => (self.add_overload(name, ty, linkage, &mut attributes), ty),
            None => (self.add_function(name, ty, linkage), ty),
        };
        if attributes.forbids_calls() && !self.unit[id].is_implicit && !self.unit[id].attributes.forbids_calls() {
            self.report.conflict(
                name.span,
                "the 'error' and 'warning' attributes must be on the first declaration",
                self.unit[id].span,
            );
        }
        if self.current_function() == Some(id) || self.unit.is_defined(id.into()) {
            self.checker().ignore_late_attributes(id.into(), &mut attributes, name.span);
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
        function.ty = merged;
        function.written_type = ty;
        function.is_implicit = false;
        function.began_with_prototype &= !(is_old_style_definition && is_first);
        if let Some(section) = &attributes.values().section {
            self.checker().use_section(section, SectionUse { kind: SectionKind::Code, name });
        }
        self.add_entity_attributes(Entity::Function(id), attributes, name);
        self.note_inline_specifiers(id, specified, is_definition);

        // An old-style definition's parameter types do not make a prototype for calls (C17 6.9.1p7).
        let visible =
            if is_old_style_definition && !had_prototype { self.unit.types.without_prototype(known) } else { known };

        self.scopes.ordinary.bind(name.symbol, Meaning::Function(id, visible));
        Some(id)
    }

    fn function_linkage(&mut self, specified: &Specified) -> Linkage {
        match specified.storage {
            None | Some(StorageClass::Extern | StorageClass::PrivateExtern) => {}
            Some(StorageClass::Static) if self.scopes.is_at_file_scope() => return Linkage::Internal,
            Some(StorageClass::Static) => {
                self.report.error(specified.storage_span, "a function declared in a block cannot be 'static'")
            }
            Some(_) => self.report.error(specified.storage_span, "a function can only be 'static' or 'extern'"),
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
                let Some(builtin) = self.lookup_builtin(name.symbol) else { return Ok(None) };
                return Ok(self.declare_builtin(builtin, Name { span: Span::NONE, ..name }, Some(ty)));
            }
        };
        self.checker().reject_redeclaration(Some(clash), name);
        Err(())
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
        let mut types =
            builtins::BuiltinTypes { types: &mut self.unit.types, scopes: &self.scopes, names: &self.library_types };
        let ty = match types.type_of(builtin) {
            Some(ty) => ty,
            None if builtin.ignores_declared_type() => written?,
            None => return None,
        };
        let id = self.add_function(name, ty, Linkage::External);
        self.unit.functions[id].builtin = Some(builtin);
        self.unit.functions[id].attributes = builtin.attributes();
        Some(id)
    }

    fn note_inline_specifiers(&mut self, id: FunctionId, specified: &Specified, is_definition: bool) {
        if !self.scopes.is_at_file_scope() {
            return;
        }
        let is_inline = specified.inline.is_some();
        let is_extern = specified.storage == Some(StorageClass::Extern);
        if self.unit[id].linkage == Linkage::Internal {
            if !is_inline || is_extern {
                self.note_static_without_inline(id, is_definition);
            }
            return;
        }
        let history = self.inline_histories.entry(id).or_default();
        history.has_plain_inline |= is_inline && !is_extern;
        history.has_other |= !is_inline || is_extern;
        if is_definition {
            history.is_defined_extern_inline = is_inline && is_extern;
        }
    }

    /// To match clang, what would make an inline definition external has a static one emitted, even if it is unused.
    fn note_static_without_inline(&mut self, id: FunctionId, is_definition: bool) {
        let function = &self.unit[id];
        if !function.is_inline() && (is_definition || function.definition.is_some()) {
            return;
        }
        let history = self.inline_histories.entry(id).or_default();
        let is_first = !std::mem::replace(&mut history.has_other, true);
        if is_first && function.definition.is_some() && !function.has_gnu_inline(self.dialect) {
            self.unit.add_event(TopLevel::ExternalDefinition(id));
        }
    }

    /// C17 6.7.4p7. GNU's older rule is nearly the reverse.
    pub(super) fn is_inline_only(&self, id: FunctionId) -> bool {
        let function = &self.unit[id];
        if !function.is_inline() || function.linkage != Linkage::External {
            return false;
        }
        let Some(history) = self.inline_histories.get(&id) else { return false };
        if function.has_gnu_inline(self.dialect) {
            history.is_defined_extern_inline && !history.has_plain_inline
        } else {
            !history.has_other
        }
    }
}

impl DeclarationChecker<'_, '_> {
    pub fn check_internal_functions(&mut self) {
        for id in self.unit.functions.ids() {
            let function = &self.unit[id];

            if function.linkage == Linkage::Internal
                && function.is_referenced
                && !self.unit.is_defined(id.into())
                && !self.report.diagnostics.has_errors()
            {
                let message =
                    format!("function '{}' has internal linkage but is not defined", self.report.text(function.name));
                self.report.warn(Warning::UndefinedInternal, function.span, message);
            }
        }
    }
}
