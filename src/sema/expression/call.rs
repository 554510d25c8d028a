//! Function calls (C17 6.5.2.2), and `va_arg`, which reads what they pass.

use smallvec::SmallVec;

use super::{ExprBuilder, Purpose};
use crate::sema::Analyzer;
use crate::sema::tree::{ExprId, ExprKind, FunctionId};
use crate::sema::types::{SignatureId, Type, TypeKind};
use crate::source::{Diagnostic, Span, Warning};
use crate::syntax::tree as ast;
use crate::target::Abi;

type Arguments = SmallVec<[ExprId; 8]>;

impl Analyzer<'_> {
    pub(super) fn call(&mut self, syntax: &ast::Call, span: Span) -> Option<ExprId> {
        let overloaded = self.overloaded_callee(syntax.callee);
        let mut callee = if overloaded.is_none() { self.callee(syntax.callee) } else { None };
        let mut arguments: Arguments = syntax.arguments.iter().map(|argument| self.expression(argument)).collect();
        if arguments.iter().any(|&argument| self.unit.is_error(argument)) {
            return None;
        }
        if let Some(name) = overloaded {
            callee = self.resolve_call(name, &mut arguments);
        }
        let callee = self.build().value(callee?);
        let types = &self.unit.types;
        let callee_type = self.unit.type_of(self.unit.checked(callee)?);
        let Some(TypeKind::Function(signature)) = types.pointee(callee_type).map(|pointee| types.kind(pointee)) else {
            return self.report.refuse(
                syntax.open.into(),
                format!("called object of type {} is not a function or a pointer to one", self.quote(callee_type)),
            );
        };
        let function = self.unit.direct_callee(callee);
        let builtin = function.and_then(|function| self.unit[function].builtin);
        if let Some(call) =
            builtin.and_then(|builtin| self.builtin_checker().custom_builtin_call(builtin, callee, &arguments, span))
        {
            return Some(call);
        }
        let result = self.unit.types.unqualified(self.unit.types[signature].result);
        if !self.unit.types.is_void(result)
            && !self.report.require_complete(
                &self.unit.types,
                result,
                span,
                "calling a function with incomplete result type",
            )
        {
            return None;
        }
        let expected = self.expected_parameters(signature, function, &arguments, syntax)?;
        for (index, argument) in arguments.iter_mut().enumerate() {
            let parameter = self.unit.types[expected].parameters.get(index).copied();
            *argument = self.build().argument(*argument, parameter)?;
        }
        self.check_call_conditions(callee, &arguments);
        let arguments = self.unit.expression_lists.add(arguments);
        let call = self.unit.add(ExprKind::Call { callee, arguments }, result, span, span.start);
        if let Some(builtin) = builtin {
            self.builtin_checker().check_builtin_call(builtin, call);
        }
        Some(call)
    }

    fn callee(&mut self, syntax: &ast::Expr) -> Option<ExprId> {
        match syntax.kind {
            ast::ExprKind::Identifier(symbol) => self.resolve(ast::Name { symbol, span: syntax.span }, true),
            // Parentheses do not stop a builtin from being called.
            ast::ExprKind::Parenthesized(&ast::Expr { kind: ast::ExprKind::Identifier(symbol), span }) => {
                let id = self.resolve(ast::Name { symbol, span }, false)?;
                let expr = &mut self.unit.expressions[id];
                expr.span = syntax.span;
                expr.is_parenthesized = true;
                Some(id)
            }
            _ => self.checked_expression(syntax),
        }
    }

    /// Checks the number of arguments, and gives the signature whose parameters they are converted to.
    fn expected_parameters(
        &mut self,
        called: SignatureId,
        function: Option<FunctionId>,
        arguments: &[ExprId],
        syntax: &ast::Call,
    ) -> Option<SignatureId> {
        let types = &self.unit.types;
        // Without a prototype, clang still goes by an old-style definition that it has seen.
        let defined = function.filter(|&id| self.unit[id].definition.is_some() || self.current_function() == Some(id));
        let expected = match defined.map(|id| types.kind(self.unit[id].ty)) {
            Some(TypeKind::Function(defined)) if !types[called].has_prototype => defined,
            _ => called,
        };
        let wanted = types[expected].parameters.len();
        let given = arguments.len();
        let signature = &types[expected];
        let is_known = signature.has_prototype || defined.is_some();
        if !is_known || given == wanted || given > wanted && signature.is_variadic {
            return Some(expected);
        }
        let (problem, span) = match arguments.get(wanted) {
            Some(&extra) => ("many", self.unit[extra].span),
            None => ("few", syntax.close.into()),
        };
        let at_least = if signature.is_variadic { "at least " } else { "" };
        let message = format!("too {problem} arguments to function call: expected {at_least}{wanted}, have {given}");
        let is_error = types[called].has_prototype;
        let mut diagnostic = if is_error {
            Diagnostic::error(span, message)
        } else {
            Diagnostic::warning(Warning::Unnamed, span, message)
        };
        if let Some(function) = function.map(|id| &self.unit[id]).filter(|function| !function.is_implicit) {
            diagnostic =
                diagnostic.with_note(function.span, format!("'{}' is declared here", self.text(function.name)));
        }
        self.report.add(diagnostic);
        if is_error { None } else { Some(expected) }
    }
}

impl ExprBuilder<'_, '_> {
    fn argument(&mut self, argument: ExprId, parameter: Option<Type>) -> Option<ExprId> {
        let converted = match parameter {
            Some(parameter) => {
                if !self.report.require_complete(
                    &self.unit.types,
                    parameter,
                    self.unit[argument].span,
                    "the parameter has incomplete type",
                ) {
                    return None;
                }
                self.convert_as_if_assigned(argument, parameter, Purpose::Argument)
            }
            None => self.promote_argument(argument),
        };
        let is_complete = self.report.require_complete(
            &self.unit.types,
            self.unit.type_of(converted),
            self.unit[argument].span,
            "argument has incomplete type",
        );
        if is_complete { self.unit.checked(converted) } else { None }
    }

    pub fn va_arg(&mut self, mut list: ExprId, ty: Type, type_name: &ast::TypeName, span: Span) -> Option<ExprId> {
        let mut expected = self.unit.types.va_list;
        let written = self.unit.type_of(list);
        let characters = self.unit.types.pointer_to(Type::CHAR);
        if self.unit.types.target.abi == Abi::SystemV && self.unit.types.canonical(written) == characters {
            // It is a `__builtin_ms_va_list`.
            self.require_modifiable(list, span.start)?;
            expected = characters;
        } else if let Some(element) = self.unit.types.element(expected) {
            list = self.value(list);
            expected = self.unit.types.pointer_to(element);
        } else {
            self.require_modifiable(list, span.start)?;
        }
        if !self.unit.types.is_same_unqualified(self.unit.type_of(self.unit.checked(list)?), expected) {
            return self.report.refuse(
                self.unit[list].span,
                format!("the first argument to 'va_arg' has type {}, not 'va_list'", self.quote(written)),
            );
        }
        if !self.report.require_complete(
            &self.unit.types,
            ty,
            type_name.span,
            "the second argument to 'va_arg' is incomplete type",
        ) {
            return None;
        }
        let types = &self.unit.types;
        if types.is_function(ty) || types.is_variable_length_array(ty) {
            return self.report.refuse(type_name.span, format!("no argument can have type {}", self.quote(ty)));
        }
        let promoted = types.default_promoted(types.without_enum(ty));
        if promoted != types.without_enum(ty) {
            let message = format!(
                "an argument of type {} is promoted, so 'va_arg' must read {}",
                self.quote(ty),
                self.quote(promoted)
            );
            self.report.warn(Warning::Varargs, type_name.span, message);
        }
        Some(self.unit.add(ExprKind::VaArg { list }, self.unit.types.unqualified(ty), span, span.start))
    }
}
