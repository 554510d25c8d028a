//! Derives pointer, array and function types from a declarator (C17 6.7.6).

use super::parameters::Parameters;
use super::specifiers::{Place, Specified};
use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::constant::is_integer_constant_expression;
use crate::sema::tree::{AttributeFlags, Attributes, ExprId, TypeSite};
use crate::sema::types::{ArrayLength, Type};
use crate::source::{Span, Warning};
use crate::syntax::tree::{self as ast, ArraySize, DerivationKind, SpecifierKind, StorageClass};

/// What the specifiers and one declarator say together.
pub(super) struct Declared {
    pub ty: Type,
    pub attributes: Attributes,
    /// Those of the function that is declared, when the declarator lists them.
    pub parameters: Option<Parameters>,
}

impl Analyzer<'_> {
    pub(in crate::sema) fn type_name(&mut self, name: &ast::TypeName) -> Type {
        self.evaluated_type_name(name).0
    }

    /// The type, and the operand of its `typeof` if that must be evaluated.
    pub(in crate::sema) fn evaluated_type_name(&mut self, name: &ast::TypeName) -> (Type, Option<ExprId>) {
        let specified = self.specifiers(name.specifiers, Place::TypeName, Some(&name.declarator));
        (self.declarator(&specified, &name.declarator, Place::TypeName).ty, specified.evaluated)
    }

    pub(in crate::sema) fn note_typeof_operand(&mut self, site: TypeSite, operand: Option<ExprId>) {
        if let Some(operand) = operand {
            self.unit.typeof_operands.insert(site, operand);
        }
    }

    pub(super) fn declarator(&mut self, specified: &Specified, declarator: &ast::Declarator, place: Place) -> Declared {
        self.derive(specified, declarator, place, None)
    }

    /// A function definition passes the declarations that follow its declarator as `definition`.
    pub(super) fn derive(
        &mut self,
        specified: &Specified,
        declarator: &ast::Declarator,
        place: Place,
        definition: Option<&[ast::Declaration]>,
    ) -> Declared {
        let mut ty = specified.ty;
        let mut collected = specified.attributes.clone();
        let mut parameters: Option<Parameters> = None;
        let outermost = outermost_derivation(declarator);
        for derivation in declarator.derivations.iter().rev() {
            let is_outermost = outermost.is_some_and(|outermost| std::ptr::eq(outermost, derivation));
            match derivation.kind {
                DerivationKind::Error => ty = Type::ERROR,
                DerivationKind::Attributes(list) => self.derivation_attributes(list, &mut collected),
                DerivationKind::Pointer(qualifiers) => {
                    self.pointer_attributes(qualifiers, &mut collected);
                    if !self.unit.types.is_error(ty) {
                        let pointer = self.unit.types.pointer_to(ty);
                        ty = self.type_builder().with_qualifiers(pointer, qualifiers);
                        ty = self.type_builder().with_address_space(ty, &mut collected);
                    }
                }
                DerivationKind::Array(array) => {
                    if !array.qualifiers.is_empty() && (place != Place::Parameter || !is_outermost) {
                        self.report.error(
                            derivation.span,
                            "only a parameter's outermost array can have 'static' or a qualifier in its brackets",
                        );
                    }
                    if array
                        .qualifiers
                        .iter()
                        .any(|word| matches!(word.kind, SpecifierKind::Storage(StorageClass::Static)))
                    {
                        collected.attributes.flags |= AttributeFlags::STATIC_LENGTH;
                    }
                    ty = self.array_type(ty, array.size, derivation.span);
                }
                DerivationKind::Prototype { .. } | DerivationKind::OldStyle(_) => {
                    let list = self.parameter_list(derivation, definition.filter(|_| is_outermost));
                    ty = self.type_builder().function_type(ty, &list, derivation.span);
                    parameters = if is_outermost { Some(list) } else { None };
                }
            }
        }
        let variables = parameters.as_ref().map_or(&[][..], |list| &list.variables);
        self.trailing_attributes(declarator.attributes, variables, &mut collected);
        if let Some(label) = declarator.asm_label.and_then(|label| self.literals().string(label)) {
            let label = self.unit[label].text();
            if label.is_empty() {
                self.report.error(declarator.span, "an asm label cannot be empty");
            }
            collected.attributes.values_mut().asm_label = Some(label).filter(|label| !label.is_empty());
        }
        if place != Place::Parameter && collected.attributes.values().align_value.is_some() {
            self.report.error(declarator.span, "the 'align_value' attribute is supported only on a parameter");
        }
        let ty = match self.unit.types.complexity(ty).excess() {
            Some(excess) => self.report.invalid_type(declarator.span, excess),
            None => self.type_builder().with_type_attributes(ty, &mut collected),
        };
        Declared { ty, attributes: collected.attributes, parameters }
    }

    fn array_type(&mut self, element: Type, size: ArraySize, span: Span) -> Type {
        let length = match size {
            ArraySize::Missing => Some(ArrayLength::Unknown),
            ArraySize::Star if self.is_in_prototype => Some(ArrayLength::Star),
            ArraySize::Star => return self.report.invalid_type(span, "'[*]' is only allowed in a function prototype"),
            ArraySize::Expr(size) => self.array_length(&size, element),
        };
        let (Some(length), true) = (length, self.type_builder().is_valid_element(element, span)) else {
            return Type::ERROR;
        };
        self.type_builder().checked_array(element, length, span)
    }

    fn array_length(&mut self, size: &ast::Expr, element: Type) -> Option<ArrayLength> {
        let size = self.operand(size)?;
        let ty = self.unit.type_of(size);
        let span = self.unit[size].span;
        if !self.unit.types.is_integer(ty) {
            self.report.error(span, format!("size of array has non-integer type {}", self.quote(ty)));
            return None;
        }
        if !is_integer_constant_expression(&self.unit, size) {
            self.report.feature(Standard::C99, span, "a variable length array");
            self.report.warn(Warning::Vla, span, "variable length array used");
            return Some(ArrayLength::Variable(size));
        }
        let length = self.type_builder().constant_length(size)?;
        if length == 0 {
            self.report.extension(Warning::ZeroLengthArray, span, "zero size arrays are an extension");
        }
        if self.unit.types.is_variable_length_array(element) {
            self.unit.types.constant_lengths.insert(size, length);
            return Some(ArrayLength::Variable(size));
        }
        Some(ArrayLength::Fixed(length))
    }
}

/// The derivation that says what the declared thing itself is.
pub(super) fn outermost_derivation<'a>(declarator: &ast::Declarator<'a>) -> Option<&'a ast::Derivation<'a>> {
    declarator.derivations.iter().find(|derivation| !matches!(derivation.kind, DerivationKind::Attributes(_)))
}
