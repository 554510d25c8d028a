//! Makes qualified, atomic, array and function types, and reports those that C does not allow.

use super::parameters::Parameters;
use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::constant::{Leniency, Value, evaluate, evaluate_integer};
use crate::sema::report::Reporter;
use crate::sema::tree::{ExprId, Unit, VariableId};
use crate::sema::types::{ArrayLength, Qualifiers, Signature, Type, TypeKind};
use crate::source::{Span, Warning};
use crate::syntax::tree::{self as ast, Qualifier, SpecifierKind};
use crate::target::Architecture;
use crate::version::Difference;

/// Makes types out of parts that are already analyzed. It looks up no names.
pub(in crate::sema) struct TypeBuilder<'s, 'a> {
    pub unit: &'s mut Unit,
    pub report: &'s mut Reporter<'a>,
}

impl<'a> Analyzer<'a> {
    #[inline]
    pub(in crate::sema) fn type_builder(&mut self) -> TypeBuilder<'_, 'a> {
        TypeBuilder { unit: &mut self.unit, report: &mut self.report }
    }
}

impl TypeBuilder<'_, '_> {
    pub fn quote(&self, ty: Type) -> String {
        self.unit.types.quote(ty, self.report.interner)
    }

    pub(super) fn function_type(&mut self, result: Type, parameters: &Parameters, span: Span) -> Type {
        let types = &self.unit.types;
        if types.is_array(result) || types.is_function(result) {
            let kind = if types.is_array(result) { "array" } else { "function" };
            return self
                .report
                .invalid_type(span, format!("a function cannot return {kind} type {}", self.quote(result)));
        }
        let mut passed = parameters.variables.iter().map(|&parameter| self.unit[parameter].ty).chain([result]);
        if types.target.architecture != Architecture::AArch64 && passed.any(|ty| types.is_storage_half(ty)) {
            return self.report.invalid_type(span, "a parameter or a result cannot have type '__fp16' on this target");
        }
        let parameter_type = |&parameter: &VariableId| match self.unit[parameter].ty {
            ty if parameters.is_old_style => types.default_promoted(ty),
            ty => ty,
        };
        let list: Box<[Type]> = parameters.variables.iter().map(parameter_type).collect();
        let has_prototype = !parameters.is_old_style || !list.is_empty();
        self.unit.types.function(Signature { has_prototype, ..Signature::new(result, list, parameters.is_variadic) })
    }

    pub fn is_valid_element(&mut self, element: Type, span: Span) -> bool {
        let types = &self.unit.types;
        if types.is_function(element) {
            self.report.error(
                span,
                format!("an array cannot hold functions of type {}; use pointers to them", self.quote(element)),
            );
            return false;
        }
        // As in clang, an element that is itself an array is exempt. The whole array is then padded at its end.
        let innermost = types.innermost_element(element);
        if types.typedef_alignment(innermost).is_some_and(|align| !types.size_of(innermost).is_multiple_of(align)) {
            self.report.error(
                span,
                format!("the size of array element type {} is not a multiple of its alignment", self.quote(element)),
            );
            return false;
        }
        !types.is_error(element)
            && self.report.require_complete(&self.unit.types, element, span, "array has incomplete element type")
    }

    pub fn constant_length(&mut self, size: ExprId) -> Option<u64> {
        let length = match evaluate(self.unit, size, Leniency::Undefined)? {
            Value::Integer(length) => length,
            Value::Wide(_) => i128::MAX,
            _ => return None,
        };
        if length < 0 && self.unit.types.is_signed(self.unit.type_of(size)) {
            self.report.error(self.unit[size].span, format!("array has a negative size ({length})"));
            return None;
        }
        Some(length.try_into().unwrap_or(u64::MAX))
    }

    /// Makes an array type, unless its size in bits would not fit in 64, or its size in bytes in `size_t`.
    pub fn checked_array(&mut self, element: Type, length: ArrayLength, span: Span) -> Type {
        let types = &mut self.unit.types;
        match length {
            ArrayLength::Fixed(length) if length.saturating_mul(types.size_of(element)) > types.largest_size() => {
                self.report.invalid_type(span, format!("array is too large ({length} elements)"))
            }
            _ => types.intern(TypeKind::Array { element, length }),
        }
    }

    /// For `what`, which cannot be variably modified. GNU C allows sizes that fold, though they are not constants.
    pub fn with_constant_lengths(&mut self, ty: Type, span: Span, what: &str) -> Type {
        if !self.unit.types.is_variably_modified(ty) {
            return ty;
        }
        let Some(folded) = self.folded_lengths(ty, span) else {
            let problem = if self.unit.types.is_variable_length_array(ty) {
                "be a variable length array"
            } else {
                "have a variably modified type"
            };
            return self.report.invalid_type(span, format!("{what} cannot {problem}"));
        };
        self.report.warn(
            Warning::FoldedArrayLength,
            span,
            "variable length array folded to constant array as an extension",
        );
        folded
    }

    pub fn folded_lengths(&mut self, ty: Type, span: Span) -> Option<Type> {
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
                evaluate_integer(self.unit, size, Leniency::Exact)?;
                let element = self.folded_lengths(element, span)?;
                let length = self.constant_length(size);
                Some(length.map_or(Type::ERROR, |length| self.checked_array(element, ArrayLength::Fixed(length), span)))
            }
            _ => None,
        }
    }

    /// Applies the qualifiers among `list`.
    pub fn with_qualifiers(&mut self, mut ty: Type, list: ast::Specifiers) -> Type {
        let mut qualifiers = Qualifiers::empty();
        for specifier in list {
            let (SpecifierKind::Qualifier(qualifier), span) = (specifier.kind, specifier.span) else { continue };
            let types = &self.unit.types;
            let reaches_elements = types.target.clang.has(Difference::RestrictOnArrays);
            let pointee = types.pointee(if reaches_elements { types.innermost_element(ty) } else { ty });
            let added = match qualifier {
                Qualifier::Const => Qualifiers::CONST,
                Qualifier::Volatile => Qualifiers::VOLATILE,
                Qualifier::Restrict if pointee.is_some_and(|pointee| !types.is_function(pointee)) => {
                    Qualifiers::RESTRICT
                }
                Qualifier::Nullability if types.is_pointer(types.innermost_element(ty)) => continue,
                Qualifier::Restrict | Qualifier::Nullability if types.is_error(ty) => continue,
                Qualifier::Restrict | Qualifier::Nullability => {
                    return self.report.invalid_type(
                        span,
                        format!("this qualifier needs a pointer to an object, not {}", self.quote(ty)),
                    );
                }
                Qualifier::Atomic if types.is_atomic(ty) => continue,
                Qualifier::Atomic => {
                    qualifiers |= ty.qualifiers();
                    ty = self.atomic_of(self.unit.types.unqualified(ty), span);
                    continue;
                }
            };
            if qualifiers.contains(added) {
                self.report.duplicate_specifier(span);
            }
            qualifiers |= added;
        }
        if qualifiers.is_empty() || self.unit.types.is_function(ty) {
            ty
        } else {
            self.unit.types.qualified(ty, qualifiers)
        }
    }

    pub fn atomic_of(&mut self, ty: Type, span: Span) -> Type {
        self.report.feature(Standard::C11, span, "'_Atomic'");
        match self.unit.types.kind(ty) {
            TypeKind::Error => ty,
            TypeKind::Array { .. } | TypeKind::Function(_) | TypeKind::BitInt { .. } => {
                self.report.invalid_type(span, format!("'_Atomic' cannot be applied to {}", self.quote(ty)))
            }
            _ if !self.report.require_complete(
                &self.unit.types,
                ty,
                span,
                "'_Atomic' cannot be applied to incomplete type",
            ) =>
            {
                Type::ERROR
            }
            _ => self.unit.types.intern(TypeKind::Atomic(ty)),
        }
    }
}
