//! Identifiers in expressions (C17 6.5.1), and calls to functions that were never declared.

use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::scope::Meaning;
use crate::sema::tree::{Entity, ExprId, ExprKind, FunctionId, Linkage};
use crate::sema::types::{Signature, Type};
use crate::source::{Diagnostic, Warning};
use crate::syntax::tree::Name;

impl Analyzer<'_> {
    pub(super) fn identifier(&mut self, name: Name) -> Option<ExprId> {
        if !self.overloads.is_empty()
            && let Some(id) = self.overloaded_identifier(name)
        {
            return Some(id);
        }
        let id = self.resolve(name, false)?;
        match self.unit[id].kind {
            ExprKind::Function(function) if !self.is_addressable(function) => {
                self.report.refuse(name.span, "a function with 'pass_object_size' or 'enable_if' can only be called")
            }
            ExprKind::Function(function)
                if self.unit[function].builtin.is_some_and(|builtin| !builtin.is_library()) =>
            {
                self.report.refuse(name.span, "a builtin function can only be called")
            }
            _ => Some(id),
        }
    }

    pub(super) fn resolve(&mut self, name: Name, is_callee: bool) -> Option<ExprId> {
        let Name { symbol, span } = name;
        let meaning = self.scopes.ordinary.get(symbol).or_else(|| self.undeclared(name, is_callee))?;
        Some(match meaning {
            Meaning::Variable(id, ty) => {
                self.check_availability(symbol, span, |unit| &unit[id].attributes);
                let expr = self.unit.add_lvalue(ExprKind::Variable(id), ty, span, span.start);
                let variable = &mut self.unit.variables[id];
                variable.is_referenced = true;
                if variable.first_use.is_none() && !self.is_unevaluated {
                    variable.first_use = Some(self.unit.timeline.next_event());
                }
                expr
            }
            Meaning::Function(id, ty) => self.function_designator(id, ty, name),
            Meaning::Enumerator(id) => {
                self.check_availability(symbol, span, |unit| &unit.types[id].attributes);
                self.unit.add(ExprKind::Enumerator(id), self.unit.types[id].ty, span, span.start)
            }
            Meaning::Typedef(_) => {
                self.report.refuse(span, format!("expected an expression, but '{}' is a type", self.text(symbol)))?
            }
            Meaning::Error => return None,
        })
    }

    #[inline]
    pub(in crate::sema) fn function_designator(&mut self, id: FunctionId, ty: Type, name: Name) -> ExprId {
        self.check_availability(name.symbol, name.span, |unit| &unit[id].attributes);
        let expr = self.unit.add_lvalue(ExprKind::Function(id), ty, name.span, name.span.start);
        let function = &mut self.unit.functions[id];
        function.is_referenced = true;
        if function.first_use.is_none() && !self.is_unevaluated {
            function.first_use = Some(self.unit.timeline.next_event());
        }
        expr
    }

    #[cold]
    fn undeclared(&mut self, name: Name, is_callee: bool) -> Option<Meaning> {
        if let Some(alias) = self.weak_alias_named(name.symbol) {
            return Some(alias);
        }
        let text = self.text(name.symbol);
        let allows_implicit = !self.is_at_least(Standard::C23);
        let earlier = match self.linked.get(name.symbol) {
            Some(&Entity::Function(id)) => Some(id),
            _ => None,
        };
        if let Some(id) = earlier
            && self.scopes.implicit_functions.contains(&name.symbol)
        {
            return Some(Meaning::Function(id, self.unit[id].ty));
        }
        let builtin = self.lookup_builtin(name.symbol).filter(|builtin| allows_implicit || !builtin.is_library());
        let id = match builtin.and_then(|builtin| earlier.or_else(|| self.declare_builtin(builtin, name, None))) {
            Some(id) if builtin.is_some_and(|builtin| !builtin.is_library()) => {
                return Some(Meaning::Function(id, self.unit[id].ty));
            }
            Some(id) if self.unit[id].is_implicit => {
                if earlier.is_none() {
                    self.report_implicit_declaration(name, Warning::ImplicitLibraryFunctionInC89);
                }
                id
            }
            _ if text.starts_with("__builtin_") => {
                return self.report.refuse(name.span, format!("unknown or unsupported builtin '{text}'"));
            }
            _ if is_callee && allows_implicit => self.declare_implicitly(name, earlier),
            _ => {
                let error = Diagnostic::error(name.span, format!("use of undeclared identifier '{text}'"));
                self.report.add(self.with_guess(error, name.symbol, |meaning| !matches!(meaning, Meaning::Typedef(_))));
                self.scopes.ordinary.bind(name.symbol, Meaning::Error);
                return None;
            }
        };
        let meaning = Meaning::Function(id, self.unit[id].ty);
        self.scopes.ordinary.bind(name.symbol, meaning);
        Some(meaning)
    }

    fn report_implicit_declaration(&mut self, name: Name, in_c89: Warning) {
        let warning = if self.is_at_least(Standard::C99) { Warning::ImplicitFunctionDeclaration } else { in_c89 };
        if self.report.is_enabled(warning, name.span.start) {
            let diagnostic = Diagnostic::warning(
                warning,
                name.span,
                format!("call to undeclared function '{}'", self.text(name.symbol)),
            );
            self.report
                .add(self.with_guess(diagnostic, name.symbol, |meaning| matches!(meaning, Meaning::Function(..))));
        }
    }

    /// C89 takes an undeclared function to be `int f()`, unless its `earlier` declaration rules that out.
    fn declare_implicitly(&mut self, name: Name, earlier: Option<FunctionId>) -> FunctionId {
        let ty = self.unit.types.function(Signature { has_prototype: false, ..Signature::new(Type::INT, [], false) });
        if let Some(id) = earlier
            && !self.unit.types.are_compatible(self.unit[id].ty, ty)
        {
            let message = format!("this call uses a declaration of '{}' that is out of scope", self.text(name.symbol));
            self.report.warn(Warning::OutOfScopeFunction, name.span, message);
            return id;
        }
        self.report_implicit_declaration(name, Warning::ImplicitFunctionDeclarationInC89);
        self.scopes.implicit_functions.insert(name.symbol);
        earlier.unwrap_or_else(|| self.add_function(name, ty, Linkage::External))
    }
}
