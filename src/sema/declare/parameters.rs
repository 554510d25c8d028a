//! Parameter lists, both prototypes and the old style.

use smallvec::SmallVec;

use super::declarator::outermost_derivation;
use super::specifiers::{Place, Specified};
use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::scope::{Meaning, SavedScope};
use crate::sema::tree::{Storage, TypeSite, Variable, VariableId};
use crate::sema::types::{Type, TypeKind};
use crate::source::{Diagnostic, Span, Warning};
use crate::syntax::tree::{self as ast, DerivationKind, Name, StorageClass};

#[derive(Default)]
pub(super) struct Parameters {
    pub variables: SmallVec<[VariableId; 6]>,
    pub is_variadic: bool,
    pub is_old_style: bool,
    /// Only for a function definition.
    pub scope: SavedScope,
}

impl Analyzer<'_> {
    /// `definition` is given for the list of a function that is being defined.
    pub(super) fn parameter_list(
        &mut self,
        function: &ast::Derivation,
        definition: Option<&[ast::Declaration]>,
    ) -> Parameters {
        let mut list = Parameters::default();
        self.scopes.enter();
        let was_in_prototype = std::mem::replace(&mut self.is_in_prototype, true);
        match function.kind {
            DerivationKind::Prototype { parameters, is_variadic } => {
                list.is_variadic = is_variadic;
                self.prototype(parameters, function.span, &mut list);
                if let Some([first, ..]) = definition {
                    self.report
                        .error(first.span, "expected the function's body, since its parameters already have types");
                }
            }
            DerivationKind::OldStyle([]) if definition.is_none_or(<[_]>::is_empty) => {
                list.is_old_style = !self.is_at_least(Standard::C23);
                if list.is_old_style {
                    let message = "a function declaration without a prototype is deprecated in all versions of C";
                    self.report.extension(Warning::StrictPrototypes, function.span, message);
                }
            }
            DerivationKind::OldStyle(names) => match definition {
                Some(declarations) if !self.is_at_least(Standard::C23) => {
                    self.old_style_parameters(names, declarations, &mut list)
                }
                _ => {
                    let span = names.first().map_or(function.span, |name| name.span);
                    let mut error = Diagnostic::error(span, "this parameter needs a type");
                    if let Some(name) = names.first() {
                        error = self.with_guess(error, name.symbol, |meaning| matches!(meaning, Meaning::Typedef(_)));
                    }
                    self.report.add(error);
                    for name in names {
                        self.scopes.ordinary.bind(name.symbol, Meaning::Error);
                    }
                    list.is_old_style = true;
                }
            },
            _ => {}
        }
        if definition.is_some() {
            list.scope = self.scopes.save_innermost();
        }
        self.is_in_prototype = was_in_prototype;
        self.scopes.leave();
        list
    }

    fn prototype(&mut self, parameters: &[ast::Parameter], span: Span, list: &mut Parameters) {
        if parameters.is_empty() && !self.is_at_least(Standard::C23) {
            self.report.error(span, "a named parameter is needed before '...' until C23");
        }
        for parameter in parameters {
            let specified = self.specifiers(parameter.specifiers, Place::Parameter, Some(&parameter.declarator));
            let variable = self.parameter(&specified, &parameter.declarator);
            let Variable { name, ty, span, .. } = self.unit[variable];
            if self.unit.types.is_void(ty) {
                let problem = match name {
                    _ if parameters.len() > 1 || list.is_variadic => "'void' must be the only parameter",
                    Some(_) => "a parameter cannot have type 'void'",
                    None if !ty.qualifiers().is_empty() => "'void' as a parameter list cannot have qualifiers",
                    None => return,
                };
                self.unit.variables[variable].ty = self.report.invalid_type(span, problem);
            }
            list.variables.push(variable);
        }
    }

    /// C17 6.9.1p6.
    fn old_style_parameters(&mut self, names: &[Name], declarations: &[ast::Declaration], list: &mut Parameters) {
        list.is_old_style = true;
        let mut listed = rustc_hash::FxHashSet::default();
        for name in names {
            if !listed.insert(name.symbol) {
                self.report.error(name.span, format!("redefinition of parameter '{}'", self.text(name.symbol)));
            }
        }
        for declaration in declarations {
            let first = declaration.declarators.first().map(|first| &first.declarator);
            let specified = self.specifiers(declaration.specifiers, Place::Parameter, first);
            if first.is_none() {
                self.report.error(declaration.span, "declaration does not declare a parameter");
            }
            for item in declaration.declarators {
                self.parameter(&specified, &item.declarator);
                if let Some(name) = item.declarator.name.filter(|name| !listed.contains(&name.symbol)) {
                    self.report.error(
                        name.span,
                        format!("'{}' is not in the function's parameter list", self.text(name.symbol)),
                    );
                } else if let Some(initializer) = item.initializer {
                    self.report.error(initializer.span(), "a parameter cannot be initialized");
                }
            }
        }
        for &name in names {
            list.variables.push(match self.scopes.ordinary.get_here(name.symbol) {
                Some(Meaning::Variable(variable, _)) => variable,
                _ => {
                    if self.is_at_least(Standard::C99) {
                        self.report.implicit_int(name.span);
                    }
                    self.add_parameter(Variable::new(Some(name.symbol), name.span, Type::INT, Storage::Parameter))
                }
            });
        }
    }

    fn parameter(&mut self, specified: &Specified, declarator: &ast::Declarator) -> VariableId {
        let declared = self.declarator(specified, declarator, Place::Parameter);
        let span = declarator.name.map_or(declarator.span, |name| name.span);
        let ty =
            match (self.unit.types.kind(declared.ty), outermost_derivation(declarator).map(|outermost| outermost.kind))
            {
                (TypeKind::Array { element, .. }, Some(DerivationKind::Array(array))) => {
                    let pointer = self.unit.types.pointer_to(element);
                    self.type_builder().with_qualifiers(pointer, array.qualifiers)
                }
                (TypeKind::Array { element, .. }, _) => self.unit.types.pointer_to(element),
                (TypeKind::Function(_), _) => self.unit.types.pointer_to(declared.ty),
                _ => declared.ty,
            };
        let ty = self.type_builder().in_ordinary_space(ty, span, "a parameter");
        let variable = self.add_parameter(Variable {
            declared_type: declared.ty,
            is_register: specified.storage == Some(StorageClass::Register),
            attributes: declared.attributes,
            ..Variable::new(declarator.name.map(|name| name.symbol), span, ty, Storage::Parameter)
        });
        self.note_typeof_operand(TypeSite::Variable(variable), specified.evaluated);
        variable
    }

    fn add_parameter(&mut self, parameter: Variable) -> VariableId {
        let Variable { name, span, ty, .. } = parameter;
        let variable = self.unit.variables.push(parameter);
        if let Some(symbol) = name {
            let earlier = self.scopes.ordinary.get_here(symbol);
            self.checker().reject_redeclaration(earlier, Name { symbol, span });
            self.scopes.ordinary.bind(symbol, Meaning::Variable(variable, ty));
        }
        variable
    }
}
