//! The specifiers that start a declaration: its base type, storage class, alignment and attributes.

use super::DeclarationChecker;
use super::attributes::Collected;
use super::type_keywords::{Base, TypeWords};
use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::scope::{Meaning, Tag};
use crate::sema::tree::{AttributeFlags, ExprId, Visibility};
use crate::sema::types::{Type, TypeKind};
use crate::source::{Diagnostic, Span, Symbol, Warning};
use crate::syntax::tree::{self as ast, Qualifier, SpecifierKind, StorageClass, TypeKeyword, TypeOrExpr};

/// Where a declaration stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    File,
    Block,
    /// The first clause of a `for` loop.
    For,
    Parameter,
    Member,
    TypeName,
}

/// What the specifiers say. Each `Span` is the place of the specifier that the field is named after.
#[derive(Clone)]
pub(super) struct Specified {
    pub ty: Type,
    /// The type is to come from the initializer. Only the qualifiers of `ty` count.
    pub is_inferred: bool,
    /// The struct, union or enumeration that is written out here, if only by its tag.
    pub tag: Option<Tag>,
    /// The operand of `typeof`, if its type is variably modified.
    pub evaluated: Option<ExprId>,
    pub storage: Option<StorageClass>,
    pub storage_span: Span,
    pub thread_local: Option<Span>,
    pub constexpr: Option<Span>,
    pub inline: Option<Span>,
    pub noreturn: Option<Span>,
    pub alignas: Option<Span>,
    pub attributes: Collected,
}

impl Specified {
    fn only(ty: Type) -> Specified {
        Specified {
            ty,
            is_inferred: false,
            tag: None,
            evaluated: None,
            storage: None,
            storage_span: Span::NONE,
            thread_local: None,
            constexpr: None,
            inline: None,
            noreturn: None,
            alignas: None,
            attributes: Collected::default(),
        }
    }

    pub fn has_static_storage(&self) -> bool {
        self.is_extern() || self.storage == Some(StorageClass::Static)
    }

    pub fn is_extern(&self) -> bool {
        matches!(self.storage, Some(StorageClass::Extern | StorageClass::PrivateExtern))
    }
}

impl Analyzer<'_> {
    /// `declarator` is the first one that follows, if any does.
    pub(super) fn specifiers(
        &mut self,
        list: ast::Specifiers,
        place: Place,
        declarator: Option<&ast::Declarator>,
    ) -> Specified {
        // More than half of all lists are one of these words.
        Specified::only(match *list {
            [ast::Specifier { kind: SpecifierKind::TypedefName(name), span }] => self.typedef_name(name, span),
            [ast::Specifier { kind: SpecifierKind::Type(TypeKeyword::Int), .. }] => Type::INT,
            [ast::Specifier { kind: SpecifierKind::Type(TypeKeyword::Void), .. }] => Type::VOID,
            _ => return self.combine_specifiers(list, place, declarator),
        })
    }

    #[inline(never)]
    fn combine_specifiers(
        &mut self,
        list: ast::Specifiers,
        place: Place,
        declarator: Option<&ast::Declarator>,
    ) -> Specified {
        let mut specified = Specified::only(Type::ERROR);
        let mut words = TypeWords::default();
        let mut auto = None;
        let stands_alone = declarator.is_none() && matches!(place, Place::File | Place::Block | Place::For);
        for (index, &ast::Specifier { kind, span }) in list.iter().enumerate() {
            match kind {
                SpecifierKind::Type(keyword) => self.type_builder().add_type_keyword(&mut words, keyword, span),
                SpecifierKind::Qualifier(_) => {}
                SpecifierKind::Storage(StorageClass::Auto) if self.is_at_least(Standard::C23) => auto = Some(span),
                SpecifierKind::Storage(class) => self.checker().add_storage_class(&mut specified, class, span),
                SpecifierKind::Inline => specified.inline = Some(span),
                SpecifierKind::Noreturn => specified.noreturn = Some(span),
                SpecifierKind::Alignas(operand) => self.add_alignas(&mut specified, operand, span),
                SpecifierKind::Attributes(list) => self.collect_attributes(list, &mut specified.attributes),
                SpecifierKind::StandardAttributes(attributes) => {
                    let around = (&list[..index], &list[index + 1..]);
                    self.attributes_among_specifiers(
                        attributes,
                        span,
                        around,
                        declarator.is_some(),
                        &mut specified.attributes,
                    )
                }
                SpecifierKind::Extension => self.report.is_in_extension = true,
                _ => {
                    let is_last = index + 1 == list.len();
                    if let SpecifierKind::Enum(enumeration) = kind
                        && (declarator.is_some() || !is_last)
                    {
                        self.type_builder().check_enum_reference(enumeration);
                    }
                    let base = self.base_type(kind, span, stands_alone && is_last, &mut specified);
                    self.type_builder().add_base_type(&mut words, base, span);
                }
            }
        }
        specified.is_inferred = words.is_auto_type() || auto.is_some() && words.is_empty();
        if let Some(span) = auto
            && !words.is_empty()
        {
            self.checker().add_storage_class(&mut specified, StorageClass::Auto, span);
        }
        if let Some(span) = auto
            && words.is_empty()
            && list.iter().any(is_atomic_qualifier)
        {
            self.report.error(span, "'_Atomic' cannot be applied to 'auto'");
        }
        if words.is_empty()
            && !specified.is_inferred
            && let Some(declarator) = declarator
        {
            self.report.implicit_int(declarator.name.map_or(declarator.span, |name| name.span));
        }
        let ty = self.type_builder().combine_type_words(&words);
        let ty = self.type_builder().with_size_attributes(ty, &mut specified.attributes);
        specified.ty = self.type_builder().with_qualifiers(ty, list);
        self.checker().check_specifiers_suit(&specified, place, list);
        specified
    }

    fn base_type(&mut self, kind: SpecifierKind, span: Span, stands_alone: bool, specified: &mut Specified) -> Base {
        let tag = &mut specified.tag;
        Base::Whole(match kind {
            SpecifierKind::TypedefName(name) | SpecifierKind::UnknownTypeName(name) => self.typedef_name(name, span),
            SpecifierKind::Record(record) => {
                *tag = self.record_specifier(record, span, stands_alone).map(Tag::Record);
                self.type_of_tag(*tag)
            }
            SpecifierKind::Enum(enumeration) => {
                *tag = self.enum_specifier(enumeration, span, stands_alone).map(Tag::Enum);
                self.type_of_tag(*tag)
            }
            SpecifierKind::Typeof(operand) => self.type_of_operand(operand, specified),
            SpecifierKind::TypeofUnqual(operand) => {
                let ty = self.type_of_operand(operand, specified);
                self.unit.types.deeply_unqualified(self.unit.types.without_atomic(ty))
            }
            SpecifierKind::Atomic(name) => match self.type_of_operand(TypeOrExpr::Type(name), specified) {
                ty if !ty.qualifiers().is_empty() || self.unit.types.is_atomic(ty) => self
                    .report
                    .invalid_type(span, format!("'_Atomic' cannot be applied to qualified type {}", self.quote(ty))),
                ty => self.type_builder().atomic_of(ty, span),
            },
            SpecifierKind::BitInt(width) => match self.constant_expression(width, "the width of a '_BitInt'") {
                Some(..=0) => self.report.invalid_type(span, "a '_BitInt' needs at least 1 bit"),
                Some(width) => {
                    let widest = self.unit.types.target.max_bit_int_width;
                    if width <= widest.into() {
                        return Base::BitInt(width as u32);
                    }
                    self.report.invalid_type(span, format!("a '_BitInt' wider than {widest} bits is not supported"))
                }
                None => Type::ERROR,
            },
            _ => Type::ERROR,
        })
    }

    fn type_of_tag(&mut self, tag: Option<Tag>) -> Type {
        self.unit.types.intern(match tag {
            Some(Tag::Record(record)) => TypeKind::Record(record),
            Some(Tag::Enum(enumeration)) => TypeKind::Enum(enumeration),
            None => TypeKind::Error,
        })
    }

    fn typedef_name(&mut self, name: Symbol, span: Span) -> Type {
        let Some(Meaning::Typedef(typedef)) = self.scopes.ordinary.get(name) else {
            return self.not_a_type(name, span);
        };
        self.check_availability(name, span, |unit| &unit.types[typedef].attributes);
        self.unit.types.named(typedef)
    }

    #[cold]
    fn not_a_type(&mut self, name: Symbol, span: Span) -> Type {
        let text = self.text(name);
        let error = match (self.scopes.ordinary.get(name), self.scopes.tags.get(name)) {
            (Some(Meaning::Error), _) => return Type::ERROR,
            (_, Some(tag)) => {
                Diagnostic::error(span, format!("must use '{}' to refer to type '{text}'", self.tag_keyword(tag)))
            }
            (Some(_), None) => Diagnostic::error(span, format!("'{text}' is not a type"))
                .with_help("is a ';' or an operator missing after it?"),
            (None, None) => {
                let error = Diagnostic::error(span, format!("unknown type name '{text}'"));
                self.with_guess(error, name, |meaning| matches!(meaning, Meaning::Typedef(_)))
            }
        };
        self.report.add(error);
        Type::ERROR
    }

    fn type_of_operand(&mut self, operand: TypeOrExpr, specified: &mut Specified) -> Type {
        match operand {
            TypeOrExpr::Type(name) => {
                let (ty, evaluated) = self.evaluated_type_name(name);
                specified.evaluated = evaluated;
                ty
            }
            TypeOrExpr::Expr(operand) => {
                let operand = self.unevaluated(|this| this.expression(operand));
                if self.unit.bit_field(operand).is_some() {
                    return self
                        .report
                        .invalid_type(self.unit[operand].span, "invalid application of 'typeof' to a bit-field");
                }
                let ty = self.unit.type_of(operand);
                specified.evaluated = if self.unit.types.is_variably_modified(ty) { Some(operand) } else { None };
                ty
            }
        }
    }

    fn add_alignas(&mut self, specified: &mut Specified, operand: TypeOrExpr, span: Span) {
        self.report.feature(Standard::C11, span, "'_Alignas'");
        specified.alignas = Some(span);
        let alignment = match operand {
            TypeOrExpr::Type(name) => {
                let ty = self.type_name(name);
                let element = self.unit.types.innermost_element(ty);
                let message = "invalid application of '_Alignas' to incomplete type";
                if !self.report.require_complete(&self.unit.types, element, span, message) {
                    return;
                }
                Some(self.unit.types.align_of(ty))
            }
            TypeOrExpr::Expr(operand) => match self.constant_expression(operand, "an alignment") {
                None | Some(0) => None,
                Some(alignment) => self.checker().valid_alignment(alignment, span),
            },
        };
        specified.attributes.raise_alignment(alignment);
        specified.attributes.attributes.flags |= AttributeFlags::ALIGNAS;
    }
}

impl DeclarationChecker<'_, '_> {
    fn add_storage_class(&mut self, specified: &mut Specified, class: StorageClass, span: Span) {
        if class == StorageClass::PrivateExtern {
            specified.attributes.attributes.values_mut().visibility = Some(Visibility::Hidden);
        }
        match (class, specified.storage) {
            (StorageClass::ThreadLocal, _) => specified.thread_local = Some(span),
            (StorageClass::Constexpr, _) => specified.constexpr = Some(span),
            (_, None) => {
                specified.storage = Some(class);
                specified.storage_span = span;
            }
            (_, Some(earlier)) if earlier == class => self.report.duplicate_specifier(span),
            (_, Some(_)) => self.report.error(span, "a declaration can have only one storage class"),
        }
    }

    fn check_specifiers_suit(&mut self, specified: &Specified, place: Place, list: ast::Specifiers) {
        let storage = specified.storage.map(|_| specified.storage_span);
        let others = specified.thread_local.or(specified.constexpr).or(specified.inline).or(specified.noreturn);
        let (misplaced, what) = match place {
            Place::Parameter if specified.storage == Some(StorageClass::Register) => {
                (others.or(specified.alignas), "a parameter")
            }
            Place::Parameter => (storage.or(others).or(specified.alignas), "a parameter"),
            Place::Member => (storage.or(others), "a member"),
            Place::TypeName => {
                if let Some(span) = specified.alignas {
                    self.report.warn(Warning::IgnoredAttributes, span, "'_Alignas' is ignored in a type name");
                }
                (storage.or(others), "a type name")
            }
            Place::File | Place::Block | Place::For => {
                let is_automatic = matches!(specified.storage, Some(StorageClass::Auto | StorageClass::Register));
                if let Some(span) = specified.thread_local
                    && (is_automatic || specified.constexpr.is_some())
                {
                    self.report.error(span, "a thread-local variable can only be 'static' or 'extern'");
                }
                return;
            }
        };
        if let Some(span) = misplaced {
            self.report.error(span, format!("this specifier is not allowed on {what}"));
        } else if specified.is_inferred {
            self.report.error(list[0].span, format!("the type of {what} cannot be inferred"));
        }
    }
}

fn is_atomic_qualifier(specifier: &ast::Specifier) -> bool {
    matches!(specifier.kind, SpecifierKind::Qualifier(Qualifier::Atomic))
}
