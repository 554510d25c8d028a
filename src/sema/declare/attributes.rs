//! Reads attributes and their arguments.

use super::address_space::TWO_ADDRESS_SPACES;
use super::attribute_names::{AttributeName, attribute_name, without_underscores};
use super::type_attributes::TWO_CONVENTIONS;
use crate::sema::Analyzer;
use crate::sema::constant::{Leniency, evaluate};
use crate::sema::scope::Meaning;
use crate::sema::tree::{
    Annotation, AttributeFlags, Attributes, Condition, Consequence, ExprId, Format, FormatFamily, FunctionId,
    PassedSize, TlsModel, Unit, VariableId, Visibility,
};
use crate::sema::types::Convention;
use crate::source::{Span, Symbol, Warning};
use crate::syntax::tree::{self as ast, Name};
use crate::target::{Architecture, parse_version};

const DEFAULT_PRIORITY: u32 = 65535;

/// The attributes of one declaration, wherever in it they stood. All but `attributes` change its type.
#[derive(Clone, Default)]
pub(super) struct Collected {
    pub attributes: Attributes,
    pub vector_size: Option<(i128, Span)>,
    pub address_space: Option<(u32, Span)>,
    pub mode: Option<Name>,
    pub convention: Option<(Convention, Span)>,
    pub is_noreturn: bool,
    pub has_ms_layout: Option<bool>,
}

impl Collected {
    pub fn raise_alignment(&mut self, alignment: Option<u64>) {
        if alignment > self.attributes.values().alignment {
            self.attributes.values_mut().alignment = alignment;
        }
    }
}

impl Analyzer<'_> {
    pub(super) fn collect_attributes(&mut self, list: ast::Attributes, collected: &mut Collected) {
        for attribute in list {
            if let Some(name) = self.known_attribute(attribute) {
                self.collect_attribute(name, attribute, collected);
            }
        }
    }

    /// The attributes that follow a declarator. Only there can a condition name the function's parameters.
    pub(super) fn trailing_attributes(
        &mut self,
        list: ast::Attributes,
        parameters: &[VariableId],
        collected: &mut Collected,
    ) {
        for attribute in list {
            match self.known_attribute(attribute) {
                Some(name @ (AttributeName::DiagnoseIf | AttributeName::EnableIf)) => {
                    self.collect_condition(name, attribute, parameters, &mut collected.attributes)
                }
                Some(name) => self.collect_attribute(name, attribute, collected),
                None => None,
            };
        }
    }

    fn collect_condition(
        &mut self,
        name: AttributeName,
        attribute: &ast::Attribute,
        parameters: &[VariableId],
        attributes: &mut Attributes,
    ) -> Option<()> {
        let (test, message, consequence) = match (name, attribute.arguments) {
            (AttributeName::EnableIf, [test, message]) => (test, message, Consequence::Enabled),
            (AttributeName::DiagnoseIf, [test, message, severity]) => match self.string_argument(severity)?.as_str() {
                "warning" => (test, message, Consequence::Warning),
                "error" => (test, message, Consequence::Error),
                _ => return self.wrong_argument(severity, "\"warning\" or \"error\""),
            },
            _ => return self.wrong_argument_count(attribute),
        };
        let test = self.attribute_condition(test, parameters)?;
        self.unit.keep_expressions();
        let message = self.string_argument(message)?;
        attributes.values_mut().conditions.push(Condition {
            test,
            parameters: parameters.into(),
            message,
            consequence,
        });
        Some(())
    }

    pub(in crate::sema) fn known_attribute(&mut self, attribute: &ast::Attribute) -> Option<AttributeName> {
        let known = attribute_name(attribute, self.interner, &self.unit.types.target);
        if known.is_some_and(|name| name != AttributeName::Unsupported) {
            return known.filter(|&name| self.checker().check_argument_form(name, attribute));
        }
        let text = self.text(attribute.name.symbol);
        match known {
            None => self.report.warn(
                Warning::UnknownAttributes,
                attribute.span,
                format_args!("unknown attribute '{text}' ignored"),
            ),
            Some(_) => self.report.error(attribute.span, format!("the '{text}' attribute is not supported")),
        }
        None
    }

    /// Gives `None` once a fault has been reported.
    pub(super) fn collect_attribute(
        &mut self,
        name: AttributeName,
        attribute: &ast::Attribute,
        collected: &mut Collected,
    ) -> Option<()> {
        use AttributeName::*;
        let span = attribute.span;
        let attributes = &mut collected.attributes;
        match (name, attribute.arguments) {
            (Inert, _) => {}
            (Availability, [platform, changes @ ..]) => {
                if self.is_newer_than_deployment_target(platform, changes) {
                    attributes.flags |= AttributeFlags::WEAK_IMPORT;
                }
            }
            (Flag(flag), []) => attributes.flags |= flag,
            (Flag(flag @ AttributeFlags::WARN_UNUSED_RESULT), [reason]) => {
                self.string_argument(reason)?;
                attributes.flags |= flag;
            }
            (ExportName, [name]) => {
                attributes.values_mut().export_name = Some(self.string_argument(name)?);
                attributes.flags |= AttributeFlags::USED;
            }
            (Noreturn, []) => collected.is_noreturn = true,
            (Convention(convention), []) if !convention.exists_on(self.unit.types.target.architecture) => {
                let message = format!(
                    "the '{}' calling convention is not supported on this target",
                    self.text(attribute.name.symbol)
                );
                let is_only_in_clang = convention == crate::sema::types::Convention::Win64
                    && self.unit.types.target.architecture == Architecture::AArch64;
                if convention.is_clangs() && !is_only_in_clang {
                    self.report.warn(crate::source::Warning::IgnoredAttributes, span, message);
                } else {
                    self.report.error(span, message);
                }
            }
            (Convention(convention), []) => {
                if collected.convention.replace((convention, span)).is_some_and(|(earlier, _)| earlier != convention) {
                    self.report.error(span, TWO_CONVENTIONS);
                }
            }
            (Regparm, [argument]) => {
                let count @ 0..=3 = self.constant_expression(argument, "a number of registers")? else {
                    return self.wrong_argument(argument, "0, 1, 2 or 3");
                };
                let convention = Convention(crate::sema::types::Convention::Registers(count as u8));
                self.collect_attribute(convention, &ast::Attribute { arguments: &[], ..*attribute }, collected)?;
            }
            (MsLayout(is_on), []) => collected.has_ms_layout = Some(is_on),
            (AddressSpace, [number]) => {
                let number = self.constant_expression(number, "an address space")?.try_into().unwrap_or(u32::MAX);
                if collected.address_space.replace((number, span)).is_some_and(|(earlier, _)| earlier != number) {
                    self.report.error(span, TWO_ADDRESS_SPACES);
                }
            }
            (Mode, [mode]) => collected.mode = Some(self.identifier_argument(mode)?),
            (VectorSize, [size]) => {
                collected.vector_size = Some((self.constant_expression(size, "a vector's size")?, span))
            }
            (Aligned, []) => collected.raise_alignment(Some(self.unit.types.target.biggest_alignment.into())),
            (Aligned, [alignment]) => {
                let alignment = self.constant_expression(alignment, "an alignment")?;
                collected.raise_alignment(self.checker().valid_alignment(alignment, span));
            }
            (Nonnull, []) => attributes.flags |= AttributeFlags::NONNULL,
            (Nonnull, positions) => {
                for position in positions {
                    attributes.values_mut().nonnull_parameters |=
                        1u128.checked_shl(self.position_argument(position)?).unwrap_or(0);
                }
            }
            (Weakref, [] | [_]) => {
                attributes.flags |= AttributeFlags::WEAKREF;
                attributes.values_mut().alias = Some(self.string_argument(attribute.arguments.first()?)?);
            }
            (DiagnoseIf | EnableIf, _) => self.collect_condition(name, attribute, &[], attributes)?,
            (Fallthrough | MustTail | Likely(_), _) => {
                self.report.error(span, "this attribute belongs on a statement, not a declaration")
            }
            _ => self.collect_value(name, attribute, attributes)?,
        }
        Some(())
    }

    fn collect_value(
        &mut self,
        name: AttributeName,
        attribute: &ast::Attribute,
        attributes: &mut Attributes,
    ) -> Option<()> {
        use AttributeName::*;
        let values = attributes.values_mut();
        match (name, attribute.arguments) {
            (Alias, [target]) => values.alias = Some(self.string_argument(target)?),
            (Annotate, [text, arguments @ ..]) => {
                let text = self.string_argument(text)?;
                let arguments =
                    arguments.iter().map(|argument| self.constant_argument(argument)).collect::<Option<_>>()?;
                self.unit.keep_expressions();
                values.annotations.push(Annotation { text, arguments });
            }
            (Ifunc, [resolver]) => values.ifunc = Some(self.string_argument(resolver)?),
            (ImportModule, [name]) => values.import_module = Some(self.string_argument(name)?),
            (ImportName, [name]) => values.import_name = Some(self.string_argument(name)?),
            (Section, [section]) => values.section = Some(self.string_argument(section)?),
            (Target, [features]) => {
                let features = values.target.insert(self.string_argument(features)?);
                self.check_target_attribute(features, attribute.span);
            }
            (Error, [message]) => values.error_if_called = Some(self.string_argument(message)?),
            (Warning, [message]) => values.warning_if_called = Some(self.string_argument(message)?),
            (Deprecated, []) => values.deprecated = Some(String::new()),
            (Deprecated, [message] | [message, _]) => values.deprecated = Some(self.string_argument(message)?),
            (Unavailable, []) => values.unavailable = Some(String::new()),
            (Unavailable, [message]) => values.unavailable = Some(self.string_argument(message)?),
            (Constructor, []) => values.constructor = Some(DEFAULT_PRIORITY),
            (Constructor, [priority]) => {
                values.constructor = Some(self.constant_expression(priority, "a priority")? as u32)
            }
            (Destructor, []) => values.destructor = Some(DEFAULT_PRIORITY),
            (Destructor, [priority]) => {
                values.destructor = Some(self.constant_expression(priority, "a priority")? as u32)
            }
            (Cleanup, [function]) => values.cleanup = Some(self.function_argument(function)?),
            (MinVectorWidth, [bits]) => {
                let width = u32::try_from(self.constant_expression(bits, "a vector's width")?).ok();
                values.min_vector_width = width.or_else(|| self.wrong_argument(bits, "a number of bits"));
            }
            (AlignValue, [alignment]) => {
                let value = self.constant_expression(alignment, "an alignment")?;
                values.align_value = self.checker().valid_alignment(value, alignment.span);
            }
            (CountedBy, [count]) => values.counted_by = Some(self.identifier_argument(count)?.symbol),
            (AllocAlign, [alignment]) => values.alloc_align = Some(self.position_argument(alignment)?),
            (AllocSize, [size]) => values.alloc_size = Some((self.position_argument(size)?, None)),
            (AllocSize, [size, count]) => {
                values.alloc_size = Some((self.position_argument(size)?, Some(self.position_argument(count)?)))
            }
            (AssumeAligned, [alignment, offset @ ..]) if offset.len() < 2 => {
                let value = self.constant_expression(alignment, "an alignment")?;
                let offset = offset.first().map_or(Some(0), |offset| self.constant_expression(offset, "an offset"))?;
                values.assume_aligned = Some((self.checker().valid_alignment(value, alignment.span)?, offset as u64));
            }
            (PassObjectSize { is_dynamic }, [argument]) => {
                let mode @ 0..=3 = self.constant_expression(argument, "a kind of size")? else {
                    return self.wrong_argument(argument, "0, 1, 2 or 3");
                };
                values.passed_sizes = vec![PassedSize { position: 0, mode: mode as u8, is_dynamic, hidden: None }];
            }
            (Format, [family, string, first]) => values.format = self.format_arguments(family, string, first),
            (Visibility, [word]) => {
                values.visibility = visibility_named(&self.string_argument(word)?);
                if values.visibility.is_none() {
                    self.report.warn(
                        crate::source::Warning::IgnoredAttributes,
                        word.span,
                        "unknown visibility ignored",
                    );
                }
            }
            (TlsModel, [word]) => {
                values.tls_model = tls_model_named(&self.string_argument(word)?);
                if values.tls_model.is_none() {
                    self.report.error(
                        word.span,
                        "tls_model must be \"global-dynamic\", \"local-dynamic\", \"initial-exec\" or \"local-exec\"",
                    );
                }
            }
            _ => return self.wrong_argument_count(attribute),
        }
        Some(())
    }

    /// Reads `availability(macos, introduced = 12.3, ...)`.
    fn is_newer_than_deployment_target(&self, platform: &ast::Expr, changes: &[ast::Expr]) -> bool {
        let Some(oldest_macos) = self.unit.types.target.oldest_macos else { return false };
        let is_word = |expr: &ast::Expr, words: &[&str]| matches!(expr.kind, ast::ExprKind::Identifier(name) if words.contains(&self.text(name)));
        let is_too_new = |change: &ast::Expr| {
            let ast::ExprKind::Assign { target, value, .. } = change.kind else { return false };
            let ast::ExprKind::Number(version) = value.kind else { return false };
            is_word(target, &["introduced"]) && parse_version(self.text(version)) > Some(oldest_macos)
        };
        is_word(platform, &["macos", "macosx", "macOS"]) && changes.iter().any(is_too_new)
    }

    fn format_arguments(&mut self, family: &ast::Expr, string: &ast::Expr, first: &ast::Expr) -> Option<Format> {
        let family = self.identifier_argument(family)?;
        let string = self.position_argument(string)?;
        let first_value = u32::try_from(self.constant_expression(first, "a parameter's position")? - 1).ok();
        let family = match without_underscores(self.text(family.symbol)) {
            "printf" | "gnu_printf" | "printf0" | "syslog" => FormatFamily::Printf,
            "scanf" | "gnu_scanf" => FormatFamily::Scanf,
            _ => return None,
        };
        Some(Format { family, string, first_value })
    }

    fn string_argument(&mut self, argument: &ast::Expr) -> Option<String> {
        match argument.kind {
            ast::ExprKind::String(pieces) => self.literals().string(pieces).map(|string| self.unit[string].text()),
            ast::ExprKind::Parenthesized(inner) => self.string_argument(inner),
            _ => self.wrong_argument(argument, "a string literal"),
        }
    }

    fn constant_argument(&mut self, argument: &ast::Expr) -> Option<ExprId> {
        let value = self.operand(argument)?;
        let is_constant = evaluate(&self.unit, value, Leniency::Undefined).is_some();
        if is_constant { Some(value) } else { self.wrong_argument(argument, "a constant number or address") }
    }

    fn identifier_argument(&mut self, argument: &ast::Expr) -> Option<Name> {
        match argument.kind {
            ast::ExprKind::Identifier(symbol) => Some(Name { symbol, span: argument.span }),
            _ => self.wrong_argument(argument, "an identifier"),
        }
    }

    fn function_argument(&mut self, argument: &ast::Expr) -> Option<FunctionId> {
        let name = self.identifier_argument(argument)?;
        let Some(Meaning::Function(function, _)) = self.scopes.ordinary.get(name.symbol) else {
            return self.wrong_argument(argument, "the name of a function");
        };
        self.unit.functions[function].is_referenced = true;
        Some(function)
    }

    /// Attributes count parameters from one. The result counts from zero.
    fn position_argument(&mut self, argument: &ast::Expr) -> Option<u32> {
        let position = self.constant_expression(argument, "a parameter's position")?;
        u32::try_from(position.saturating_sub(1))
            .ok()
            .or_else(|| self.wrong_argument(argument, "a parameter's position, counted from 1"))
    }

    fn wrong_argument_count<T>(&mut self, attribute: &ast::Attribute) -> Option<T> {
        let name = self.text(attribute.name.symbol);
        self.report.refuse(attribute.span, format!("wrong number of arguments for the '{name}' attribute"))
    }

    fn wrong_argument<T>(&mut self, argument: &ast::Expr, expected: &str) -> Option<T> {
        self.report.error(argument.span, format!("this attribute argument must be {expected}"));
        None
    }

    /// Reports the use of something that is marked `deprecated` or `unavailable`.
    #[inline]
    pub(in crate::sema) fn check_availability(
        &mut self,
        name: Symbol,
        span: Span,
        attributes: impl Fn(&Unit) -> &Attributes,
    ) {
        let values = attributes(&self.unit).values();
        let Some(reason) = values.unavailable.as_ref().or(values.deprecated.as_ref()) else { return };
        let text = self.text(name);
        let colon = if reason.is_empty() { "" } else { ": " };
        let is_in_deprecated =
            self.current_function().is_some_and(|id| self.unit[id].attributes.values().deprecated.is_some());
        if values.unavailable.is_some() {
            self.report.error(span, format!("'{text}' is unavailable{colon}{reason}"));
        } else if !is_in_deprecated {
            self.report.warn(Warning::DeprecatedDeclarations, span, format!("'{text}' is deprecated{colon}{reason}"));
        }
    }
}

pub(super) fn visibility_named(word: &str) -> Option<Visibility> {
    match word {
        "default" => Some(Visibility::Default),
        "hidden" | "internal" => Some(Visibility::Hidden),
        "protected" => Some(Visibility::Protected),
        _ => None,
    }
}

fn tls_model_named(word: &str) -> Option<TlsModel> {
    match word {
        "global-dynamic" => Some(TlsModel::GlobalDynamic),
        "local-dynamic" => Some(TlsModel::LocalDynamic),
        "initial-exec" => Some(TlsModel::InitialExec),
        "local-exec" => Some(TlsModel::LocalExec),
        _ => None,
    }
}
