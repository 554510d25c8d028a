//! Chooses the function that an overloaded name means: in a call by the arguments, and elsewhere by the type wanted.

use std::cmp::Ordering;

use super::conversion::Conversion;
use crate::sema::Analyzer;
use crate::sema::constant::holds_for_arguments;
use crate::sema::expression::ExprBuilder;
use crate::sema::scope::Meaning;
use crate::sema::tree::{CastKind, ExprId, ExprKind, FunctionId, UnaryOperator};
use crate::sema::types::Type;
use crate::source::{Diagnostic, Span, Symbol};
use crate::syntax::tree::{self as ast, Name};

/// A function that can take the arguments of a call.
struct Candidate {
    function: FunctionId,
    conversions: Vec<Conversion>,
}

impl Analyzer<'_> {
    /// The name that a callee consists of, if several functions have it here.
    #[inline]
    pub(in crate::sema) fn overloaded_callee(&self, mut callee: &ast::Expr) -> Option<Name> {
        if self.overloads.is_empty() {
            return None;
        }
        while let ast::ExprKind::Parenthesized(inner) = callee.kind {
            callee = inner;
        }
        let ast::ExprKind::Identifier(symbol) = callee.kind else { return None };
        (self.visible_overloads(symbol).len() > 1).then_some(Name { symbol, span: callee.span })
    }

    /// The declarations of one scope hide all those outside it.
    fn visible_overloads(&self, name: Symbol) -> Vec<FunctionId> {
        let Some(members) = self.overloads.get(&name) else { return Vec::new() };
        let is_declared_here = |id: FunctionId| {
            let mut meanings = self.scopes.ordinary.all_of_innermost_scope(name);
            meanings.any(|meaning| matches!(meaning, Meaning::Function(declared, _) if declared == id))
        };
        let has_function_in_scope = members.iter().any(|&id| is_declared_here(id));
        members
            .iter()
            .copied()
            .filter(|&id| has_function_in_scope && self.unit[id].is_implicit || is_declared_here(id))
            .collect()
    }

    /// The callee of a call to an overloaded name.
    pub(in crate::sema) fn resolve_call(&mut self, name: Name, arguments: &mut [ExprId]) -> Option<ExprId> {
        for argument in arguments.iter_mut() {
            let value = self.build().value(*argument);
            *argument = self.unit.checked(value)?;
        }
        let functions = self.visible_overloads(name.symbol);
        let viable: Vec<Candidate> = functions.iter().filter_map(|&id| self.candidate(id, arguments)).collect();
        let is_best = |this: &&Candidate| {
            viable.iter().all(|other| other.function == this.function || self.is_better(this, other))
        };
        if let Some(best) = viable.iter().find(is_best) {
            return Some(self.function_designator(best.function, self.unit[best.function].ty, name));
        }
        let text = self.text(name.symbol);
        if viable.is_empty() {
            self.report_candidates(name.span, format!("no matching function for call to '{text}'"), &functions);
        } else {
            let functions: Vec<FunctionId> = viable.iter().map(|candidate| candidate.function).collect();
            self.report_candidates(name.span, format!("the call to '{text}' is ambiguous"), &functions);
        }
        None
    }

    fn candidate(&mut self, function: FunctionId, arguments: &[ExprId]) -> Option<Candidate> {
        let signature = self.unit.types.signature(self.unit[function].ty)?.clone();
        let count = signature.parameters.len();
        if arguments.len() < count || arguments.len() > count && !signature.is_variadic {
            return None;
        }
        let mut conversions = vec![Conversion::ELLIPSIS; arguments.len()];
        for (index, &parameter) in signature.parameters.iter().enumerate() {
            conversions[index] = match self.build().unresolved_name(arguments[index]) {
                Some(name) => self.build().overload_of_type(name, parameter).map(|_| Conversion::EXACT)?,
                None => self.build().overload_conversion(arguments[index], parameter)?,
            };
        }
        self.failed_condition(function, arguments).is_none().then_some(Candidate { function, conversions })
    }

    /// The conversions decide. Among equals, `enable_if` wins, and then `pass_object_size`.
    fn is_better(&self, this: &Candidate, other: &Candidate) -> bool {
        let orders = || this.conversions.iter().zip(&other.conversions).map(|(ours, &theirs)| ours.compare(theirs));
        if orders().any(Ordering::is_gt) {
            return false;
        }
        if orders().any(Ordering::is_lt) {
            return true;
        }
        let [ours, theirs] = [this, other].map(|candidate| &self.unit[candidate.function].attributes);
        let conditions = self.enabling_conditions(ours);
        let other_conditions = self.enabling_conditions(theirs);
        if conditions != other_conditions {
            return conditions.starts_with(&other_conditions);
        }
        !ours.values().passed_sizes.is_empty() && theirs.values().passed_sizes.is_empty()
    }

    /// Whether a function can be named outside a call.
    pub(in crate::sema) fn is_addressable(&self, function: FunctionId) -> bool {
        let attributes = &self.unit[function].attributes;
        attributes.values().passed_sizes.is_empty()
            && attributes.enabling_conditions().all(|condition| holds_for_arguments(&self.unit, condition, &[]))
    }

    /// Outside a call, an overloaded name means its only function that has an address. If there are several, it stands
    /// for the first until a conversion says which.
    pub(in crate::sema) fn overloaded_identifier(&mut self, name: Name) -> Option<ExprId> {
        let mut functions = self.visible_overloads(name.symbol);
        functions.retain(|&function| self.is_addressable(function));
        match *functions {
            [] => None,
            [only] => Some(self.function_designator(only, self.unit[only].ty, name)),
            [first, ..] => {
                let id =
                    self.unit.add_lvalue(ExprKind::Function(first), self.unit[first].ty, name.span, name.span.start);
                self.unit.unresolved_overloads.insert(id, functions);
                Some(id)
            }
        }
    }

    pub(in crate::sema) fn report_unresolved_overloads(&mut self) {
        for (name, functions) in std::mem::take(&mut self.unit.unresolved_overloads) {
            let text = self.text(self.unit[functions[0]].name);
            let message = format!("'{text}' is overloaded, and nothing here says which function is meant");
            self.report_candidates(self.unit[name].span, message, &functions);
        }
    }

    fn report_candidates(&mut self, span: Span, message: String, functions: &[FunctionId]) {
        let mut error = Diagnostic::error(span, message);
        for function in functions.iter().map(|&id| &self.unit[id]).filter(|function| !function.is_implicit) {
            error = error.with_note(function.span, format!("this one has type {}", self.quote(function.ty)));
        }
        self.report.add(error);
    }
}

impl ExprBuilder<'_, '_> {
    /// If `pointer` is the address of an overloaded name, makes it that of the function which `wanted` can point to.
    #[cold]
    pub(in crate::sema) fn resolve_address(&mut self, pointer: ExprId, wanted: Type) {
        let Some(name) = self.unresolved_name(pointer) else { return };
        let Some(function) = self.overload_of_type(name, wanted) else { return };
        self.unit.unresolved_overloads.remove(&name);
        let ty = self.unit[function].ty;
        self.unit.expressions[name].kind = ExprKind::Function(function);
        self.unit.expressions[name].ty = ty;
        self.unit.expressions[pointer].ty = self.unit.types.pointer_to(ty);
        self.unit.functions[function].is_referenced = true;
        self.unit.functions[function].first_use.get_or_insert(self.unit.timeline.next_event());
    }

    fn unresolved_name(&self, pointer: ExprId) -> Option<ExprId> {
        match self.unit[pointer].kind {
            ExprKind::Cast { kind: CastKind::FunctionDecay, operand, .. }
            | ExprKind::Unary { operator: UnaryOperator::AddressOf, operand } => {
                self.unit.unresolved_overloads.contains_key(&operand).then_some(operand)
            }
            _ => None,
        }
    }

    fn overload_of_type(&mut self, name: ExprId, pointer: Type) -> Option<FunctionId> {
        let wanted = self.unit.types.pointee(pointer)?;
        let mut functions = self.unit.unresolved_overloads.get(&name)?.clone();
        functions.retain(|&function| self.unit.types.are_compatible(self.unit.functions[function].ty, wanted));
        if let [only] = *functions { Some(only) } else { None }
    }
}
