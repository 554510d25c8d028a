//! Declares and defines variables: linkage (C17 6.2.2), tentative definitions (6.9.2) and initialization.

use super::DeclarationChecker;
use super::attribute_checks::{SectionKind, SectionUse};
use super::declarator::Declared;
use super::specifiers::Specified;
use crate::sema::Analyzer;
use crate::sema::constant::{Leniency, evaluate, is_known_initializer};
use crate::sema::scope::Meaning;
use crate::sema::tree::{
    AttributeFlags, Defined, Entity, ExprId, Linkage, Local, Storage, TopLevel, Variable, VariableId,
};
use crate::sema::types::{Qualifiers, Type};
use crate::source::{Span, Warning};
use crate::syntax::tree::{self as ast, Name, StorageClass};

impl Analyzer<'_> {
    pub(super) fn variable(
        &mut self,
        specified: &Specified,
        declared: Declared,
        name: Name,
        initializer: Option<&ast::Initializer>,
    ) -> Option<Local> {
        let has_empty_braces = matches!(initializer, Some(ast::Initializer::List(list)) if list.items.is_empty());
        let id = self.declare_variable(specified, declared, name, initializer.is_some(), has_empty_braces)?;
        match initializer {
            Some(initializer) => {
                let ty = self.unit[id].ty;
                let value = self.initializer(ty, initializer, self.unit[id].has_static_storage());
                self.initialize(id, value, name);
            }
            None => self.leave_uninitialized(id, specified, name),
        }
        if self.unit[id].storage != Storage::Global { Some(Local::Variable(id)) } else { None }
    }

    pub(super) fn declare_variable(
        &mut self,
        specified: &Specified,
        mut declared: Declared,
        name: Name,
        is_initialized: bool,
        has_empty_braces: bool,
    ) -> Option<VariableId> {
        let storage = self.variable_storage(specified, &declared, is_initialized, name.span);
        let types = &mut self.unit.types;
        let ty =
            if specified.constexpr.is_some() { types.qualified(declared.ty, Qualifiers::CONST) } else { declared.ty };
        let is_variable_length = types.is_variable_length_array(ty);
        let ty = match storage {
            Storage::Global => self.type_builder().with_constant_lengths(ty, name.span, "a global variable"),
            Storage::StaticLocal(_) if is_variable_length => {
                self.type_builder().with_constant_lengths(ty, name.span, "a static variable")
            }
            _ if is_variable_length && has_empty_braces && !self.unit.types.is_unsized_array(ty) => {
                self.type_builder().folded_lengths(ty, name.span).unwrap_or(ty)
            }
            _ if is_variable_length && is_initialized => {
                self.type_builder().with_constant_lengths(ty, name.span, "a variable with an initializer")
            }
            _ => ty,
        };
        let ty = match storage {
            Storage::Global | Storage::StaticLocal(_) if specified.thread_local.is_none() => ty,
            _ => self.type_builder().in_ordinary_space(ty, name.span, "an automatic or thread-local variable"),
        };
        let has_alias = declared.attributes.values().alias.is_some();
        let requested = declared.attributes.values().alignment;
        self.checker().check_alignas(specified, requested, ty);
        if specified.constexpr.is_some() {
            self.checker().check_constexpr_declaration(specified, ty, name.span);
        }
        let variable = Variable {
            is_thread_local: specified.thread_local.is_some(),
            is_register: specified.storage == Some(StorageClass::Register),
            is_constexpr: specified.constexpr.is_some(),
            ..Variable::new(Some(name.symbol), name.span, ty, storage)
        };
        let is_redeclaration = storage == Storage::Global && self.linked.get(name.symbol).is_some();
        let id = if storage == Storage::Global {
            self.declare_global(variable, specified, name)
        } else {
            Some(self.declare_local(variable, name))
        };
        let Some(id) = id else {
            self.scopes.ordinary.bind(name.symbol, Meaning::Error);
            return None;
        };
        let is_definition = is_initialized || !specified.is_extern();
        if is_redeclaration {
            self.checker().check_redeclared_variable(id, &mut declared.attributes, is_definition, name.span);
        }
        let keeping = (AttributeFlags::USED | AttributeFlags::RETAIN) - self.unit[id].attributes.flags;
        if !is_definition && !has_alias && declared.attributes.has(keeping) {
            self.report.warn(
                Warning::IgnoredAttributes,
                name.span,
                "'used' and 'retain' are ignored where a variable is not defined",
            );
            declared.attributes.flags -= keeping;
        }
        self.add_entity_attributes(Entity::Variable(id), declared.attributes, name);
        let is_tentative = !specified.is_extern() && self.unit[id].linkage == Linkage::External;
        if self.unit[id].attributes.values().alias.is_some() && (is_initialized || is_tentative && has_alias) {
            self.report.error(name.span, format!("'{}' cannot be both defined and an alias", self.text(name.symbol)));
        } else if is_initialized && self.unit[id].defined == Defined::Yes {
            self.report.conflict(
                name.span,
                format!("redefinition of '{}'", self.text(name.symbol)),
                self.unit[id].span,
            );
        }
        if storage != Storage::Global {
            self.control_flow().note_local_variable(id);
        }
        // Only a declaration that is visible lends this one its type (C17 6.2.7p4).
        let known = match self.scopes.ordinary.get(name.symbol) {
            Some(Meaning::Variable(visible, earlier)) if visible == id => {
                self.unit.types.composite(ty, earlier).unwrap_or(ty)
            }
            _ => ty,
        };
        self.scopes.ordinary.bind(name.symbol, Meaning::Variable(id, known));
        Some(id)
    }

    fn variable_storage(
        &mut self,
        specified: &Specified,
        declared: &Declared,
        is_initialized: bool,
        span: Span,
    ) -> Storage {
        match (self.current_function(), specified.storage) {
            (None, Some(StorageClass::Register)) if declared.attributes.values().asm_label.is_some() => {
                self.checker().check_global_register(declared, is_initialized, span);
            }
            (None, Some(StorageClass::Auto | StorageClass::Register)) => {
                self.report.error(span, "a variable at file scope cannot be 'auto' or 'register'");
            }
            (None, Some(StorageClass::Extern)) if is_initialized && !declared.ty.is_const() => {
                self.report.warn(Warning::ExternInitializer, span, "'extern' variable has an initializer");
            }
            (None, _) => {}
            (Some(_), _) if specified.is_extern() && is_initialized => {
                self.report.error(span, "an 'extern' variable in a block cannot have an initializer");
            }
            (Some(_), _) if specified.is_extern() => {}
            (Some(function), Some(StorageClass::Static)) => return Storage::StaticLocal(function),
            (Some(_), _) => {
                if let Some(span) = specified.thread_local {
                    self.report.error(span, "a thread-local variable in a block must be 'static' or 'extern'");
                }
                return Storage::Automatic;
            }
        }
        Storage::Global
    }

    fn declare_local(&mut self, variable: Variable, name: Name) -> VariableId {
        // With no valid type this may be a misspelled statement, as in `Return n;`.
        if !self.unit.types.is_error(variable.ty) {
            let earlier = self.scopes.ordinary.get_here(name.symbol);
            self.checker().reject_redeclaration(earlier, name);
        }
        let id = self.unit.variables.push(variable);
        self.check_shadowing(id);
        id
    }

    fn declare_global(&mut self, mut variable: Variable, specified: &Specified, name: Name) -> Option<VariableId> {
        let is_static = specified.storage == Some(StorageClass::Static) || variable.is_constexpr;
        let here = self.scopes.ordinary.get_here(name.symbol);
        let clash = match (here, self.linked.get(name.symbol).copied()) {
            (Some(Meaning::Variable(id, _)), _) if self.unit[id].storage != Storage::Global => here,
            (Some(Meaning::Function(..) | Meaning::Typedef(_) | Meaning::Enumerator(_)), _) => here,
            (_, Some(Entity::Function(id))) => Some(Meaning::Function(id, variable.ty)),
            (_, Some(Entity::Variable(id))) => {
                return self.checker().merge_global(id, &variable, is_static, specified, name);
            }
            (_, None) => {
                variable.linkage = if is_static { Linkage::Internal } else { Linkage::External };
                let id = self.unit.variables.push(variable);
                self.linked.insert(name.symbol, Entity::Variable(id));
                return Some(id);
            }
        };
        self.checker().reject_redeclaration(clash, name);
        None
    }

    pub(super) fn initialize(&mut self, id: VariableId, value: ExprId, name: Name) {
        if self.unit.types.is_unsized_array(self.unit[id].ty) {
            let declared = self.unit[id].ty;
            let completed = self.unit.type_of(value);
            let ty = self.unit.types.qualified(completed, declared.qualifiers());
            self.unit.variables[id].ty = ty;
            self.scopes.ordinary.bind(name.symbol, Meaning::Variable(id, ty));
        } else if !self.unit.is_error(value) {
            self.report.require_complete(&self.unit.types, self.unit[id].ty, name.span, "variable has incomplete type");
        }
        if self.unit[id].has_static_storage() || self.unit[id].is_constexpr {
            self.checker().require_constant_initializer(value);
        }
        if self.unit[id].is_constexpr {
            self.checker().check_constexpr_value(value, name.span);
        }
        self.checker().note_constant(id, value);
        let variable = &mut self.unit.variables[id];
        variable.initializer = Some(value);
        variable.defined = Defined::Yes;
        variable.span = name.span;
        if variable.storage == Storage::Global {
            self.unit.add_event(TopLevel::Variable(id));
        }
        self.checker().place_variable(id);
    }

    fn leave_uninitialized(&mut self, id: VariableId, specified: &Specified, name: Name) {
        let Variable { ty, storage, defined, linkage, .. } = self.unit[id];
        let types = &self.unit.types;
        if specified.constexpr.is_some() {
            self.report.error(name.span, "a 'constexpr' variable needs an initializer");
        } else if storage != Storage::Global {
            let message = if types.is_unsized_array(ty) {
                "a size or an initializer is needed for array type"
            } else {
                "variable has incomplete type"
            };
            if !self.report.require_complete(&self.unit.types, ty, name.span, message) {
                self.scopes.ordinary.bind(name.symbol, Meaning::Error);
            }
            self.unit.variables[id].defined = Defined::Yes;
            self.checker().place_variable(id);
        } else if !specified.is_extern()
            && defined != Defined::Yes
            && !self.unit[id].is_register
            && !self.unit[id].attributes.is_alias()
        {
            if types.is_void(ty) {
                self.report.error(name.span, "variable has incomplete type 'void'");
                return;
            }
            if linkage == Linkage::Internal && !types.is_complete(ty) && !types.is_array(ty) {
                self.report.warn(
                    Warning::TentativeDefinitionIncompleteType,
                    name.span,
                    "a static variable's type is still incomplete",
                );
            }
            self.unit.variables[id].defined = Defined::Tentatively;
            self.tentative.insert(id, self.unit.timeline.advance());
        }
    }

    pub(in crate::sema) fn complete_tentative_definitions(&mut self) {
        for (id, written) in std::mem::take(&mut self.tentative) {
            let Variable { ty, span, defined, .. } = self.unit[id];
            if defined != Defined::Tentatively {
                continue;
            }
            if let Some(element) = self.unit.types.element(ty)
                && self.unit.types.is_unsized_array(ty)
            {
                self.report.warn(
                    Warning::TentativeDefinitionArray,
                    span,
                    "tentative array definition assumed to have one element",
                );
                self.unit.variables[id].ty = self.unit.types.array_of(element, 1);
            } else {
                self.report.require_complete(
                    &self.unit.types,
                    ty,
                    span,
                    "the file ends without completing this variable's type",
                );
            }
            self.unit.add_tentative_definition(id, written);
            self.checker().place_variable(id);
        }
    }
}

impl DeclarationChecker<'_, '_> {
    /// GNU's `register long sp asm("rsp")`. LLVM can only do this for the registers that it never allocates.
    fn check_global_register(&mut self, declared: &Declared, is_initialized: bool, span: Span) {
        let types = &self.unit.types;
        let name = declared.attributes.values().asm_label.as_deref().unwrap_or_default();
        let problem = if is_initialized {
            "a global register variable cannot have an initializer".to_owned()
        } else if !types.target.reserved_registers().contains(&name) {
            format!("register '{name}' is unsuitable for a global register variable on this target")
        } else if !types.is_integer(declared.ty) && !types.is_pointer(declared.ty) {
            "a global register variable must be an integer or a pointer".to_owned()
        } else if types.size_of(declared.ty) != types.size_of(Type::VOID_POINTER) {
            format!("the size of register '{name}' differs from that of the variable")
        } else {
            return;
        };
        self.report.error(span, problem);
    }

    /// Notes the section of a variable that is now defined.
    fn place_variable(&mut self, id: VariableId) {
        let Variable { name, span, ty, ref attributes, .. } = self.unit[id];
        if let (Some(symbol), Some(section)) = (name, attributes.values().section.clone()) {
            let kind = if ty.is_const() { SectionKind::ReadOnly } else { SectionKind::Writable };
            self.use_section(&section, SectionUse { kind, name: Name { symbol, span } });
        }
    }

    /// Lets the evaluator read a `const` variable whose initializer is constant.
    fn note_constant(&mut self, id: VariableId, value: ExprId) {
        let ty = self.unit[id].ty;
        if !ty.is_const() || ty.is_volatile() {
            return;
        }
        // An automatic variable gets its value at run time, and reading it must give that same value.
        let is_static = self.unit[id].has_static_storage() || self.unit[id].is_constexpr;
        if self.unit.types.is_scalar(ty) {
            let known = evaluate(self.unit, value, if is_static { Leniency::Undefined } else { Leniency::Wrapping });
            self.unit.constant_values.extend(known.map(|known| (id, known)));
        } else {
            self.unit.variables[id].is_constant_aggregate = is_static || is_known_initializer(self.unit, value);
        }
    }
}
