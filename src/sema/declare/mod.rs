//! Declarations (C17 6.7): sends each declarator to the rules for a typedef, a function or a variable.

mod address_space;
mod attribute_checks;
mod attribute_names;
mod attributes;
mod checker;
mod constexpr;
mod declarator;
mod definition;
mod enumeration;
mod function;
mod inference;
mod parameters;
mod passed_sizes;
mod pragma;
mod predeclared;
mod record;
mod redeclaration;
mod specifiers;
mod standard_attributes;
mod type_attributes;
mod type_builder;
mod type_keywords;
mod variable;

pub(super) use attribute_checks::SectionUse;
pub(super) use attribute_names::AttributeName;
pub use attribute_names::{has_attribute, has_c_attribute};
pub(super) use checker::DeclarationChecker;
pub(super) use function::InlineHistory;
pub(super) use pragma::PragmaState;
pub(super) use predeclared::LibraryTypes;
pub(super) use record::Members;
pub(super) use type_builder::TypeBuilder;

use self::declarator::Declared;
use self::specifiers::{Place, Specified};
use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::scope::{Meaning, Tag};
use crate::sema::tree::{CastReason, Local, TypeSite};
use crate::sema::types::{Type, TypeKind, Typedef, TypedefId};
use crate::source::{Diagnostic, Span, Warning};
use crate::syntax::tree::{self as ast, Name, SpecifierKind, StorageClass};
use crate::version::Difference;

impl Analyzer<'_> {
    pub(super) fn file_scope_declaration(&mut self, declaration: &ast::Declaration) {
        self.declaration(declaration, Place::File, &mut |_| {});
    }

    /// Passes `found` what has to be set up when the block runs.
    pub(super) fn block_declaration(
        &mut self,
        declaration: &ast::Declaration,
        is_in_for: bool,
        found: &mut dyn FnMut(Local),
    ) {
        self.declaration(declaration, if is_in_for { Place::For } else { Place::Block }, found);
    }

    fn declaration(&mut self, declaration: &ast::Declaration, place: Place, found: &mut dyn FnMut(Local)) {
        let was_in_extension = self.report.is_in_extension;
        let specified = self.specifiers(
            declaration.specifiers,
            place,
            declaration.declarators.first().map(|first| &first.declarator),
        );
        let is_attribute = |specifier: &ast::Specifier| matches!(specifier.kind, SpecifierKind::StandardAttributes(_));
        if declaration.declarators.is_empty() && !declaration.specifiers.iter().all(is_attribute) {
            self.checker().check_empty_declaration(&specified, declaration.span);
        }
        for item in declaration.declarators {
            if let Some(name) = item.declarator.name {
                let Some(local) = self.init_declarator(&specified, item, name, place) else { continue };
                let site = match local {
                    Local::Variable(variable) => TypeSite::Variable(variable),
                    Local::Typedef(typedef) => TypeSite::Typedef(typedef),
                };
                self.note_typeof_operand(site, specified.evaluated);
                found(local);
            }
        }
        if specified.is_inferred {
            self.check_inferred_types_agree(declaration.declarators);
        }
        if place == Place::For {
            self.check_for_declaration(&specified, declaration);
        }
        self.report.is_in_extension = was_in_extension;
    }

    /// C17 6.8.5p3. As in clang, other things may be declared beside a local variable.
    fn check_for_declaration(&mut self, specified: &Specified, declaration: &ast::Declaration) {
        let mut names = declaration.declarators.iter().filter_map(|item| item.declarator.name);
        let is_variable = |name: &Name| {
            !matches!(self.scopes.ordinary.get(name.symbol), Some(Meaning::Function(..) | Meaning::Typedef(_)))
        };
        let misplaced = match names.clone().find(is_variable) {
            Some(variable) => specified.has_static_storage().then_some(variable.span),
            None => names.next().map(|name| name.span).or(specified.tag.map(|_| declaration.span)),
        };
        let Some(span) = misplaced else { return };
        if self.unit.types.target.clang.has(Difference::AnyDeclarationInFor) {
            self.report.feature(Standard::C23, span, "a declaration in a 'for' loop that is not of a local variable");
        } else {
            self.report.error(span, "a 'for' loop can only declare local variables");
        }
    }

    fn init_declarator(
        &mut self,
        specified: &Specified,
        item: &ast::InitDeclarator,
        name: Name,
        place: Place,
    ) -> Option<Local> {
        if specified.is_inferred {
            return self.inferred_variable(specified, item, name);
        }
        let declared = self.declarator(specified, &item.declarator, place);
        let is_typedef = specified.storage == Some(StorageClass::Typedef);
        let is_function = self.unit.types.is_function(declared.ty) && !is_typedef;
        if !is_function && let Some(span) = specified.inline.or(specified.noreturn) {
            self.report.error(span, "'inline' and '_Noreturn' can only appear on functions");
        }
        if !is_typedef && !is_function {
            return self.variable(specified, declared, name, item.initializer);
        }
        if item.initializer.is_some() {
            self.report.error(
                name.span,
                format!("'{}' is not a variable, so it cannot be initialized", self.text(name.symbol)),
            );
        }
        if let Some(span) = specified.alignas.or(specified.thread_local).or(specified.constexpr) {
            self.report.error(span, "this specifier is only allowed on variables");
        }
        if is_function {
            self.function_declaration(specified, declared, name);
            return None;
        }
        let typedef = self.typedef(specified, declared, name);
        if !self.unit.types.is_variably_modified(self.unit.types[typedef].underlying) {
            return None;
        }
        self.control_flow().guard_against_jumps(name.span, "a variably modified typedef", false);
        Some(Local::Typedef(typedef))
    }

    fn typedef(&mut self, specified: &Specified, declared: Declared, name: Name) -> TypedefId {
        let mut underlying = declared.ty;
        let mut attributes = declared.attributes;
        if self.scopes.is_at_file_scope() {
            underlying =
                self.type_builder().with_constant_lengths(underlying, name.span, "a type declared at file scope");
        }
        match self.scopes.ordinary.get_here(name.symbol) {
            Some(Meaning::Typedef(earlier)) => {
                self.checker().check_typedef_repetition(earlier, underlying, name);
                let mut merged = self.unit.types[earlier].attributes.clone();
                merged.merge(attributes);
                attributes = merged;
            }
            earlier => self.checker().reject_redeclaration(earlier, name),
        }
        self.type_builder().pass_transparency_to_union(&attributes, underlying, name.span);
        let function = self.current_function();
        let types = &mut self.unit.types;
        let typedef =
            types.typedefs.push(Typedef { name: name.symbol, span: name.span, underlying, function, attributes });
        match (specified.tag, types.kind(underlying)) {
            _ if !underlying.qualifiers().is_empty() => {}
            (Some(_), TypeKind::Record(id)) if types[id].tag.is_none() => {
                types.records[id].typedef.get_or_insert(typedef);
            }
            (Some(_), TypeKind::Enum(id)) if types[id].tag.is_none() => {
                types.enums[id].typedef.get_or_insert(typedef);
            }
            _ => {}
        }
        self.scopes.ordinary.bind(name.symbol, Meaning::Typedef(typedef));
        typedef
    }

    pub(super) fn static_assertion(&mut self, assertion: &ast::StaticAssert) {
        self.report.feature(Standard::C11, assertion.span, "'_Static_assert'");
        let condition = self.expression(&assertion.condition);
        let condition = self.build().condition(condition);
        let is_integer = self.unit.types.is_integer(self.unit.type_of(condition));
        let condition =
            if is_integer { condition } else { self.build().convert(condition, Type::BOOL, CastReason::Value) };
        let message = assertion.message.and_then(|message| self.literals().decode_string(message));
        if self.build().integer_constant(condition, "a static assertion's condition") == Some(0) {
            let reason = message.map(|(message, _)| format!(": {}", self.unit[message].text())).unwrap_or_default();
            self.report.add(Diagnostic::error(assertion.condition.span, format!("static assertion failed{reason}")));
        }
    }
}

impl DeclarationChecker<'_, '_> {
    fn check_empty_declaration(&mut self, specified: &Specified, span: Span) {
        if let Some(span) = specified.inline.or(specified.noreturn) {
            self.report.error(span, "'inline' and '_Noreturn' can only appear on functions");
        } else if let Some(span) = specified.constexpr {
            self.report.error(span, "'constexpr' can only be used in variable declarations");
        }
        let types = &self.unit.types;
        let declares_something = match specified.tag {
            Some(Tag::Record(record)) => types[record].tag.is_some(),
            Some(Tag::Enum(_)) => true,
            None => types.is_error(specified.ty),
        };
        if specified.storage == Some(StorageClass::Typedef) && !types.is_error(specified.ty) {
            self.report.warn(Warning::MissingDeclarations, span, "typedef requires a name");
        } else if !declares_something {
            self.report.warn(Warning::MissingDeclarations, span, "declaration does not declare anything");
        }
    }
}
