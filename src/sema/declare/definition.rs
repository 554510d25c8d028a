//! Function definitions (C17 6.9.1).

use super::DeclarationChecker;
use super::declarator::Declared;
use super::specifiers::{Place, Specified};
use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::scope::Meaning;
use crate::sema::statement::Body;
use crate::sema::tree::{AttributeFlags, FunctionDefinition, FunctionId, Linkage, TopLevel, Variable, VariableId};
use crate::sema::types::{ArrayLength, Signature, Type, TypeKind};
use crate::source::{Span, Warning};
use crate::syntax::tree::{self as ast, Name};

impl Analyzer<'_> {
    pub(in crate::sema) fn function_definition(&mut self, syntax: &ast::FunctionDefinition) -> Option<FunctionId> {
        let name = syntax.declarator.name?;
        let specified = self.specifiers(syntax.specifiers, Place::File, Some(&syntax.declarator));
        let mut declared =
            self.derive(&specified, &syntax.declarator, Place::File, Some(syntax.parameter_declarations));
        let list = declared.parameters.as_mut()?;
        let scope = std::mem::take(&mut list.scope);
        let parameters = list.variables.to_vec();
        let is_old_style = list.is_old_style;
        let written_type = declared.ty;
        let earlier = self.scopes.ordinary.get(name.symbol);
        let id = self.declare_defined_function(&specified, declared, name);
        self.check_earlier_prototype(id, name.symbol, earlier);
        let ty = self.unit[id].ty;
        let result = self.checker().check_definition_types(ty, &parameters, name.span);
        let is_main = self.text(name.symbol) == "main" && !self.dialect.freestanding;
        if is_main {
            self.checker().check_main(&specified, result, &parameters, name.span);
        }
        if is_old_style && !parameters.is_empty() {
            let message = "a function definition without a prototype is deprecated, and C23 does not support it";
            self.report.warn(Warning::DeprecatedNonPrototype, name.span, message);
        }

        self.scopes.enter();
        for &parameter in &parameters {
            self.check_shadowing(parameter);
        }
        self.scopes.restore(scope);
        let start = self.unit.body_start();
        let first_expression = self.unit.expressions.next_id();
        let first_statement = self.unit.statements.next_id();
        let (body, Body { parameters, labels, float_modes, likelihoods, .. }) =
            self.function_body(Body::new(id, written_type, result, parameters, is_old_style), &syntax.body);
        self.scopes.leave();
        self.report.is_in_extension = false;

        if self.unit[id].attributes.has(AttributeFlags::NAKED) {
            self.asm_checker().check_naked_body(body);
        }

        let returns_zero_at_end = is_main && self.unit.types.is_same_unqualified(result, Type::INT);
        self.unit.functions[id].inline_only = self.is_inline_only(id);
        let definition = FunctionDefinition {
            ty,
            viewpoint: self.unit.add_event(TopLevel::Function(id)),
            span: syntax.span,
            parameters,
            is_old_style,
            body,
            expressions: first_expression..self.unit.expressions.next_id(),
            statements: first_statement..self.unit.statements.next_id(),
            start,
            labels,
            returns_zero_at_end,
            float_modes,
            likelihoods,
        };
        let function = &mut self.unit.functions[id];
        function.definition = Some(Box::new(definition));
        function.span = name.span;
        if self.pragma_state.is_optimization_off
            && !function.attributes.has(AttributeFlags::ALWAYS_INLINE | AttributeFlags::MINSIZE)
        {
            function.attributes.flags |= AttributeFlags::OPTNONE | AttributeFlags::NOINLINE;
        }
        Some(id)
    }

    /// After a faulty declaration this gives a function that no name leads to, so that the body is still checked.
    fn declare_defined_function(&mut self, specified: &Specified, declared: Declared, name: Name) -> FunctionId {
        if let Some(span) = specified.alignas.or(specified.thread_local).or(specified.constexpr) {
            self.report.error(span, "this specifier is only allowed on variables");
        }
        if specified.is_inferred {
            self.report.error(name.span, "a function's result type cannot be inferred");
        }
        let ty = declared.ty;
        let is_function = self.unit.types.is_function(ty);
        let declared = if is_function { self.declare_function(specified, declared, name, true) } else { None };
        let Some(id) = declared else {
            let ty = if is_function { ty } else { self.unit.types.function(Signature::new(Type::ERROR, [], true)) };
            let linked = self.linked.get(name.symbol).copied();
            let stand_in = self.add_function(name, ty, Linkage::External);
            *self.linked.slot(name.symbol) = linked;
            self.scopes.ordinary.bind(name.symbol, Meaning::Error);
            return stand_in;
        };
        let function = &self.unit[id];
        let text = self.text(name.symbol);
        if function.definition.is_some() && !function.is_redefinable(self.dialect)
            || function.attributes.values().alias.is_some()
        {
            self.report.conflict(name.span, format!("redefinition of '{text}'"), function.span);
        } else if function.builtin.is_some_and(|builtin| !builtin.is_library()) {
            self.report.error(name.span, format!("definition of builtin function '{text}'"));
        }
        id
    }
}

impl DeclarationChecker<'_, '_> {
    /// Gives the type of the result.
    fn check_definition_types(&mut self, ty: Type, parameters: &[VariableId], span: Span) -> Type {
        let mut result = self.unit.types.signature(ty).map_or(Type::ERROR, |signature| signature.result);
        if !self.unit.types.is_void(result)
            && !self.report.require_complete(&self.unit.types, result, span, "function has incomplete result type")
        {
            result = Type::ERROR;
        }
        for &parameter in parameters {
            let Variable { name, span, ty, declared_type, .. } = self.unit[parameter];
            if name.is_none() && !self.report.is_at_least(Standard::C23) && !self.unit.types.is_error(ty) {
                self.report.warn(
                    Warning::C23ExtensionWarning,
                    span,
                    "omitting a parameter's name in a definition is a C23 extension",
                );
            }
            self.report.require_complete(&self.unit.types, ty, span, "parameter has incomplete type");
            let types = &self.unit.types;
            let mut derived = std::iter::successors(Some(declared_type), |&ty| types.pointee(ty).or(types.element(ty)));
            if types.is_variably_modified(declared_type)
                && derived.any(|ty| matches!(types.kind(ty), TypeKind::Array { length: ArrayLength::Star, .. }))
            {
                self.report.error(span, "'[*]' is not allowed in a function definition");
            }
        }
        self.unit.types.unqualified(result)
    }

    /// C17 5.1.2.2.1, with the usual third parameter for the environment.
    fn check_main(&mut self, specified: &Specified, result: Type, parameters: &[VariableId], span: Span) {
        if let Some(inline) = specified.inline {
            self.report.error(inline, "'main' cannot be declared inline");
        }
        if !self.unit.types.is_same_unqualified(result, Type::INT) && !self.unit.types.is_error(result) {
            if self.report.dialect.gnu {
                self.report.warn(Warning::MainReturnType, span, "return type of 'main' is not 'int'");
            } else {
                self.report.error(span, "'main' must return 'int'");
            }
        }
        if parameters.len() > 3 {
            return self.report.error(span, "'main' can have at most three parameters");
        }
        for (index, &parameter) in parameters.iter().enumerate() {
            let types = &self.unit.types;
            let ty = self.unit[parameter].ty;
            let (is_right, expected) = match index {
                0 => (types.is_same_unqualified(types.default_promoted(ty), Type::INT), "int"),
                _ => (
                    types
                        .pointee(ty)
                        .and_then(|text| types.pointee(text))
                        .is_some_and(|ty| types.is_same_unqualified(ty, Type::CHAR)),
                    "char **",
                ),
            };
            if !is_right && !types.is_error(ty) {
                self.report.error(span, format!("parameter {} of 'main' must have type '{expected}'", index + 1));
            }
        }
    }
}
