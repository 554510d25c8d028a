//! The rules that `[[...]]` has and GNU's attributes lack: its place says what it belongs to (C23 6.7.13.2).

use super::DeclarationChecker;
use super::attribute_names::{AttributeName, without_underscores};
use super::attributes::Collected;
use crate::sema::Analyzer;
use crate::sema::tree::AttributeFlags;
use crate::source::{Span, Warning};
use crate::syntax::tree::{self as ast, AttributeSyntax, MISPLACED_ATTRIBUTES, SpecifierKind};

impl Analyzer<'_> {
    /// A list before all specifiers belongs to the declarators, and one after them all to the type.
    pub(super) fn attributes_among_specifiers(
        &mut self,
        list: ast::Attributes,
        span: Span,
        (before, after): (ast::Specifiers, ast::Specifiers),
        has_declarator: bool,
        collected: &mut Collected,
    ) {
        match (are_all_attributes(before), are_all_attributes(after)) {
            (true, is_alone) if has_declarator || is_alone => self.collect_attributes(list, collected),
            (false, true) => {
                for attribute in list {
                    self.type_attribute(attribute, false, collected);
                }
            }
            _ => self.report.error(span, MISPLACED_ATTRIBUTES),
        }
    }

    /// The attributes among a pointer's qualifiers, where the standard ones must come first.
    pub(super) fn pointer_attributes(&mut self, qualifiers: ast::Specifiers, collected: &mut Collected) {
        let mut is_first = true;
        for qualifier in qualifiers {
            match qualifier.kind {
                SpecifierKind::StandardAttributes(list) if is_first => self.derivation_attributes(list, collected),
                SpecifierKind::StandardAttributes(_) => self.report.error(qualifier.span, MISPLACED_ATTRIBUTES),
                SpecifierKind::Attributes(list) => self.collect_attributes(list, collected),
                _ => {}
            }
            is_first &= matches!(qualifier.kind, SpecifierKind::StandardAttributes(_));
        }
    }

    /// The attributes of a pointer, array or function type. GNU's slide on to the declaration.
    pub(super) fn derivation_attributes(&mut self, list: ast::Attributes, collected: &mut Collected) {
        for attribute in list {
            match attribute.syntax {
                AttributeSyntax::Gnu => self.collect_attributes(std::slice::from_ref(attribute), collected),
                AttributeSyntax::Standard => self.type_attribute(attribute, true, collected),
            }
        }
    }

    /// Where GCC would take a declaration's attribute, clang only warns that it ignores it.
    fn type_attribute(&mut self, attribute: &ast::Attribute, is_in_declarator: bool, collected: &mut Collected) {
        let Some(name) = self.known_attribute(attribute) else { return };
        let message = format!("the '{}' attribute cannot be applied to a type", self.text(attribute.name.symbol));
        let is_gnu = attribute.scope.is_some_and(|scope| without_underscores(self.text(scope.symbol)) == "gnu");
        match name {
            AttributeName::AddressSpace
            | AttributeName::Convention(_)
            | AttributeName::Regparm
            | AttributeName::Inert => {
                self.collect_attribute(name, attribute, collected);
            }
            AttributeName::VectorSize if is_in_declarator => {
                self.collect_attribute(name, attribute, collected);
            }
            _ if is_gnu && is_in_declarator || name == AttributeName::VectorSize => {
                self.report.warn(Warning::IgnoredAttributes, attribute.span, message)
            }
            _ => self.report.error(attribute.span, message),
        }
    }
}

impl DeclarationChecker<'_, '_> {
    /// Whether the parentheses, if any, are right. C23's own attributes take one message or nothing.
    pub fn check_argument_form(&mut self, name: AttributeName, attribute: &ast::Attribute) -> bool {
        let is_from_c23 = attribute.syntax == AttributeSyntax::Standard && attribute.scope.is_none();
        let takes_message =
            matches!(name, AttributeName::Deprecated | AttributeName::Flag(AttributeFlags::WARN_UNUSED_RESULT));
        let problem = match attribute.arguments.len() {
            1.. if name == AttributeName::Fallthrough => "takes no arguments",
            _ if !is_from_c23 || !attribute.has_parentheses => return true,
            1 if takes_message => return true,
            _ if takes_message => "takes one message, or else no parentheses",
            _ => "takes no parentheses",
        };
        self.report
            .error(attribute.span, format!("the '{}' attribute {problem}", self.report.text(attribute.name.symbol)));
        false
    }
}

fn are_all_attributes(specifiers: ast::Specifiers) -> bool {
    use SpecifierKind::{Attributes, Extension, StandardAttributes};
    specifiers.iter().all(|specifier| matches!(specifier.kind, Attributes(_) | StandardAttributes(_) | Extension))
}
