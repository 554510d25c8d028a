//! Derives pointer, array and function types from a declarator (C17 6.7.6).

use super::parameters::Parameters;
use super::specifiers::{Place, Specified};
use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::constant::{Leniency, evaluate_integer, is_integer_constant_expression};
use crate::sema::tree::{AttributeFlags, Attributes, ExprId, TypeSite, VariableId};
use crate::sema::types::{ArrayLength, Signature, Type, TypeKind};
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
        let (mut ty, mut collected, mut parameters) = (specified.ty, specified.attributes.clone(), None);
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
                        ty = self.with_qualifiers(pointer, qualifiers);
                    }
                }
                DerivationKind::Array(array) => {
                    if !array.qualifiers.is_empty() && (place != Place::Parameter || !is_outermost) {
                        self.error(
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
                    ty = self.function_type(ty, &list, derivation.span);
                    parameters = is_outermost.then_some(list);
                }
            }
        }
        self.collect_attributes(declarator.attributes, &mut collected);
        if let Some(label) = declarator.asm_label.and_then(|label| self.string(label)) {
            let label = self.unit[label].text();
            if label.is_empty() {
                self.error(declarator.span, "an asm label cannot be empty");
            }
            collected.attributes.values_mut().asm_label = Some(label).filter(|label| !label.is_empty());
        }
        let ty = match self.unit.types.complexity(ty).excess() {
            Some(excess) => self.invalid_type(declarator.span, excess),
            None => self.with_type_attributes(ty, &mut collected),
        };
        Declared { ty, attributes: collected.attributes, parameters }
    }

    fn function_type(&mut self, result: Type, parameters: &Parameters, span: Span) -> Type {
        let types = &self.unit.types;
        if types.is_array(result) || types.is_function(result) {
            let kind = if types.is_array(result) { "array" } else { "function" };
            return self.invalid_type(span, format!("a function cannot return {kind} type {}", self.quote(result)));
        }
        let parameter_type = |&parameter: &VariableId| match self.unit[parameter].ty {
            ty if parameters.is_old_style => types.default_promoted(ty),
            ty => ty,
        };
        let list: Box<[Type]> = parameters.variables.iter().map(parameter_type).collect();
        let has_prototype = !parameters.is_old_style || !list.is_empty();
        self.unit.types.function(Signature { has_prototype, ..Signature::new(result, list, parameters.is_variadic) })
    }

    fn array_type(&mut self, element: Type, size: ArraySize, span: Span) -> Type {
        let length = match size {
            ArraySize::Missing => Some(ArrayLength::Unknown),
            ArraySize::Star if self.is_in_prototype => Some(ArrayLength::Star),
            ArraySize::Star => return self.invalid_type(span, "'[*]' is only allowed in a function prototype"),
            ArraySize::Expr(size) => self.array_length(&size, element),
        };
        let (Some(length), true) = (length, self.is_valid_element(element, span)) else { return Type::ERROR };
        self.checked_array(element, length, span)
    }

    fn is_valid_element(&mut self, element: Type, span: Span) -> bool {
        let types = &self.unit.types;
        if types.is_function(element) {
            self.error(
                span,
                format!("an array cannot hold functions of type {}; use pointers to them", self.quote(element)),
            );
            return false;
        }
        // As in clang, an element that is itself an array is exempt. The whole array is then padded at its end.
        let innermost = types.innermost_element(element);
        if types.typedef_alignment(innermost).is_some_and(|align| !types.size_of(innermost).is_multiple_of(align)) {
            self.error(
                span,
                format!("the size of array element type {} is not a multiple of its alignment", self.quote(element)),
            );
            return false;
        }
        !types.is_error(element) && self.require_complete(element, span, "array has incomplete element type")
    }

    fn array_length(&mut self, size: &ast::Expr, element: Type) -> Option<ArrayLength> {
        let size = self.operand(size)?;
        let (ty, span) = (self.unit.type_of(size), self.unit[size].span);
        if !self.unit.types.is_integer(ty) {
            self.error(span, format!("size of array has non-integer type {}", self.quote(ty)));
            return None;
        }
        if !is_integer_constant_expression(&self.unit, size) {
            self.feature(Standard::C99, span, "a variable length array");
            self.warn(Warning::Vla, span, "variable length array used");
            return Some(ArrayLength::Variable(size));
        }
        let length = self.constant_length(size)?;
        if length == 0 {
            self.extension(Warning::ZeroLengthArray, span, "zero size arrays are an extension");
        }
        if self.unit.types.is_variable_length_array(element) {
            self.unit.types.constant_lengths.insert(size, length);
            return Some(ArrayLength::Variable(size));
        }
        Some(ArrayLength::Fixed(length))
    }

    fn constant_length(&mut self, size: ExprId) -> Option<u64> {
        let length = evaluate_integer(&self.unit, size, Leniency::Undefined)?;
        if length < 0 && self.unit.types.is_signed(self.unit.type_of(size)) {
            self.error(self.unit[size].span, format!("array has a negative size ({length})"));
            return None;
        }
        Some(length.try_into().unwrap_or(u64::MAX))
    }

    /// Makes an array type, unless its size in bits would not fit in 64, or its size in bytes in `size_t`.
    pub(in crate::sema) fn checked_array(&mut self, element: Type, length: ArrayLength, span: Span) -> Type {
        let types = &mut self.unit.types;
        match length {
            ArrayLength::Fixed(length) if length.saturating_mul(types.size_of(element)) > types.largest_size() => {
                self.invalid_type(span, format!("array is too large ({length} elements)"))
            }
            _ => types.intern(TypeKind::Array { element, length }),
        }
    }

    /// For `what`, which cannot be variably modified. GNU C allows sizes that fold, though they are not constants.
    pub(in crate::sema) fn with_constant_lengths(&mut self, ty: Type, span: Span, what: &str) -> Type {
        if !self.unit.types.is_variably_modified(ty) {
            return ty;
        }
        let Some(folded) = self.folded_lengths(ty, span) else {
            let problem = if self.unit.types.is_variable_length_array(ty) {
                "be a variable length array"
            } else {
                "have a variably modified type"
            };
            return self.invalid_type(span, format!("{what} cannot {problem}"));
        };
        self.warn(Warning::FoldedArrayLength, span, "variable length array folded to constant array as an extension");
        folded
    }

    pub(in crate::sema) fn folded_lengths(&mut self, ty: Type, span: Span) -> Option<Type> {
        match self.unit.types.kind(ty) {
            _ if !self.unit.types.is_variably_modified(ty) => Some(ty),
            TypeKind::Pointer(pointee) => {
                let pointee = self.folded_lengths(pointee, span)?;
                let pointer = self.unit.types.pointer_to(pointee);
                Some(self.unit.types.qualified(pointer, ty.qualifiers()))
            }
            TypeKind::Array { element, length: ArrayLength::Unknown } => {
                let element = self.folded_lengths(element, span)?;
                Some(self.checked_array(element, ArrayLength::Unknown, span))
            }
            TypeKind::Array { element, length: ArrayLength::Variable(size) } => {
                evaluate_integer(&self.unit, size, Leniency::Exact)?;
                let element = self.folded_lengths(element, span)?;
                let length = self.constant_length(size);
                Some(length.map_or(Type::ERROR, |length| self.checked_array(element, ArrayLength::Fixed(length), span)))
            }
            _ => None,
        }
    }
}

/// The derivation that says what the declared thing itself is.
pub(super) fn outermost_derivation<'a>(declarator: &ast::Declarator<'a>) -> Option<&'a ast::Derivation<'a>> {
    declarator.derivations.iter().find(|derivation| !matches!(derivation.kind, DerivationKind::Attributes(_)))
}
