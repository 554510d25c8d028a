//! Enumeration specifiers (C23 6.7.3.3).

use super::TypeBuilder;
use super::attributes::Collected;
use super::type_attributes::ENUM_WITH_VECTOR_MODE;
use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::scope::{Meaning, Tag};
use crate::sema::tree::{AttributeFlags, Attributes, Point};
use crate::sema::types::{Enum, EnumId, Enumerator, IntegerFormat, IntegerKind, Type, TypeKind};
use crate::source::{Span, Warning};
use crate::syntax::tree as ast;
use crate::version::Difference;

impl Analyzer<'_> {
    pub(super) fn enum_specifier(&mut self, syntax: &ast::Enum, span: Span, stands_alone: bool) -> Option<EnumId> {
        let fixed = syntax.fixed_type.map(|name| self.fixed_type(name));
        let is_definition = syntax.enumerators.is_some();
        let earlier = match syntax.tag {
            Some(tag) => self.earlier_tag(tag, "enum", is_definition || stands_alone).ok()?,
            None => None,
        };
        let span = syntax.tag.map_or(span, |tag| tag.span);
        let id = match earlier {
            Some(Tag::Enum(id)) if is_definition && self.unit.types[id].is_defined => {
                self.report.conflict(span, "redefinition of this enumeration", self.unit.types[id].span);
                self.add_enum(None, fixed, span)
            }
            Some(Tag::Enum(id)) => {
                let types = &self.unit.types;
                let earlier_fixed = types[id].underlying.filter(|_| types[id].is_fixed).map(|ty| types.canonical(ty));
                if (is_definition || fixed.is_some()) && earlier_fixed != fixed.map(|ty| types.canonical(ty)) {
                    self.report.conflict(
                        span,
                        "enumeration redeclared with a different underlying type",
                        types[id].span,
                    );
                }
                id
            }
            _ => {
                if !is_definition && fixed.is_none() {
                    self.report.extension(
                        Warning::UnnamedExtension,
                        span,
                        "ISO C forbids forward references to 'enum' types",
                    );
                }
                self.add_enum(syntax.tag, fixed, span)
            }
        };
        let mut collected = Collected::default();
        self.collect_attributes(syntax.attributes, &mut collected);
        if !self.unit.types[id].is_defined {
            self.unit.types.enums[id].attributes.merge(std::mem::take(&mut collected.attributes));
        }
        let mode = collected.mode.filter(|_| !self.unit.types[id].is_defined);
        // A mode that follows the braces does not bear on the enumerators between them.
        let first = syntax.enumerators.and_then(<[_]>::first);
        let trailing_mode =
            mode.filter(|mode| first.is_some_and(|first| self.type_builder().comes_before(first.name.span, mode.span)));
        if let (Some(mode), None) = (mode, trailing_mode) {
            self.type_builder().give_mode(id, mode);
        }
        if let Some(enumerators) = syntax.enumerators {
            if enumerators.is_empty() {
                self.report.error(span, "an enumeration needs at least one enumerator");
            }
            self.unit.types.enums[id].is_defined = true;
            self.unit.types.enums[id].span = span;
            for enumerator in enumerators {
                self.enumerator(id, enumerator);
            }
            if let Some(mode) = trailing_mode {
                self.type_builder().give_mode(id, mode);
            }
            if !self.unit.types[id].is_fixed {
                self.type_builder().choose_underlying_type(id);
            }
        }
        Some(id)
    }

    fn fixed_type(&mut self, name: &ast::TypeName) -> Type {
        self.report.feature(Standard::C23, name.span, "an enumeration with a fixed underlying type");
        let ty = self.type_name(name);
        match self.unit.types.kind(ty) {
            TypeKind::Integer(_) => return self.unit.types.unqualified(ty),
            TypeKind::Error => {}
            _ => self
                .report
                .error(name.span, format!("{} cannot be the underlying type of an enumeration", self.quote(ty))),
        }
        Type::INT
    }

    fn add_enum(&mut self, tag: Option<ast::Name>, fixed: Option<Type>, span: Span) -> EnumId {
        let function = self.current_function();
        let types = &mut self.unit.types;
        let id = types.enums.push(Enum {
            tag: tag.map(|tag| tag.symbol),
            typedef: None,
            span,
            function,
            parent: self.open_records.last().copied(),
            enumerators: Vec::new(),
            underlying: fixed,
            completed_at: Point::START,
            promoted: fixed.map_or(Type::INT, |ty| types.promoted(ty).unwrap_or(ty)),
            is_fixed: fixed.is_some(),
            is_defined: false,
            attributes: Attributes::default(),
        });
        if let Some(tag) = tag {
            self.bind_tag(tag, Tag::Enum(id));
        }
        id
    }

    fn enumerator(&mut self, owner: EnumId, syntax: &ast::Enumerator) {
        let name = syntax.name;
        let written = syntax.value.and_then(|value| self.written_value(owner, value, name.span));
        let (value, ty) = written.unwrap_or_else(|| self.type_builder().next_value(owner, name.span));
        if !self.unit.types[owner].is_fixed && !self.unit.types.holds(Type::INT, value) {
            self.report.feature(Standard::C23, name.span, "an enumerator outside the range of 'int'");
        }
        let mut collected = Collected::default();
        self.collect_attributes(syntax.attributes, &mut collected);
        let earlier = self.scopes.ordinary.get_here(name.symbol);
        self.checker().reject_redeclaration(earlier, name);
        let types = &mut self.unit.types;
        let value = types.integer_format(ty).map_or(value, |format| format.wrap(value));
        let id = types.enumerators.push(Enumerator {
            name: name.symbol,
            span: name.span,
            value,
            ty,
            owner,
            attributes: collected.attributes,
        });
        types.enums[owner].enumerators.push(id);
        self.scopes.ordinary.bind(name.symbol, Meaning::Enumerator(id));
    }

    /// The value that follows an `=`, and the enumerator's type up to the closing brace (C23 6.7.3.3p12).
    fn written_value(&mut self, owner: EnumId, syntax: &ast::Expr, span: Span) -> Option<(i128, Type)> {
        let expr = self.operand(syntax)?;
        let value = self.build().integer_constant(expr, "an enumerator's value")?;
        let types = &self.unit.types;
        let Some(underlying) = types[owner].underlying else {
            let ty =
                if types.holds(Type::INT, value) { Type::INT } else { types.without_enum(self.unit.type_of(expr)) };
            return Some((value, ty));
        };
        // As in clang, a negative value may wrap around in an unsigned type that has enough bits for it.
        let format = types.integer_format(underlying)?;
        if !(IntegerFormat { is_signed: format.is_signed || value < 0, ..format }).holds(value) {
            self.type_builder().report_unrepresentable(value, underlying, span);
        }
        Some((value, underlying))
    }
}

impl TypeBuilder<'_, '_> {
    /// For a specifier that is not all of its declaration (C23 6.7.3.3p3).
    pub fn check_enum_reference(&mut self, syntax: &ast::Enum) {
        if let (Some(fixed), None) = (syntax.fixed_type, syntax.enumerators) {
            let message = "an underlying type can be given only with the enumerators, or in a declaration of its own";
            self.report.warn(Warning::ElaboratedEnumBase, fixed.span, message);
        }
    }

    /// A mode completes the type, and as in clang makes it signed unless it has a fixed type.
    fn give_mode(&mut self, id: EnumId, mode: ast::Name) {
        let ty = self.with_mode(self.unit.types[id].underlying.unwrap_or(Type::INT), mode);
        if self.unit.types.is_integer(ty) {
            self.set_underlying_type(id, ty);
        } else if !self.unit.types.is_error(ty) {
            self.report.error(mode.span, ENUM_WITH_VECTOR_MODE);
        }
    }

    fn comes_before(&self, first: Span, second: Span) -> bool {
        let sources = self.report.diagnostics.sources();
        sources.reading_order(first.start) < sources.reading_order(second.start)
    }

    fn set_underlying_type(&mut self, id: EnumId, underlying: Type) {
        let types = &mut self.unit.types;
        if types.enums[id].underlying.replace(underlying).is_none() {
            types.enums[id].completed_at = self.unit.timeline.advance();
        }
        types.enums[id].promoted = types.promoted(underlying).unwrap_or(underlying);
    }

    /// One more than the last enumerator, in the same type if that can hold it, and otherwise in the next wider one.
    fn next_value(&mut self, owner: EnumId, span: Span) -> (i128, Type) {
        use IntegerKind::*;
        let types = &self.unit.types;
        let fixed = types[owner].underlying.filter(|_| types[owner].is_fixed);
        let Some(&last) = types[owner].enumerators.last() else { return (0, fixed.unwrap_or(Type::INT)) };
        let Enumerator { value, ty, .. } = types[last];
        let value = value.wrapping_add(1);
        if types.holds(ty, value) {
            return (value, ty);
        }
        if fixed.is_some() {
            self.report_unrepresentable(value, ty, span);
            return (value, ty);
        }
        let kinds = if types.is_signed(ty) {
            [Short, Int, Long, LongLong]
        } else {
            [UnsignedShort, UnsignedInt, UnsignedLong, UnsignedLongLong]
        };
        let Some(wider) = kinds.map(Type::integer).into_iter().find(|&wider| types.holds(wider, value)) else {
            let message = format!("enumerator value {value} is not representable in the largest integer type");
            self.report.warn(Warning::EnumTooLarge, span, message);
            return (value, ty);
        };
        if !types.target.clang.has(Difference::UniformEnumerators) {
            let message = format!("overflow in enumeration value: {value} does not fit in {}", self.quote(ty));
            self.report.warn(Warning::Unnamed, span, message);
        }
        (value, wider)
    }

    fn report_unrepresentable(&mut self, value: i128, ty: Type, span: Span) {
        self.report.error(
            span,
            format!("enumerator value {value} is not representable in the underlying type {}", self.quote(ty)),
        );
    }

    /// Without a mode, the first type from `int` up that holds every value, unsigned unless one is negative.
    fn choose_underlying_type(&mut self, id: EnumId) {
        use IntegerKind::*;
        let types = &self.unit.types;
        let values = types[id].enumerators.iter().map(|&enumerator| types[enumerator].value);
        let least = values.clone().min().unwrap_or(0);
        let greatest = values.max().unwrap_or(0);
        let kinds = match least {
            ..0 => [SignedChar, Short, Int, Long, LongLong],
            0.. => [UnsignedChar, UnsignedShort, UnsignedInt, UnsignedLong, UnsignedLongLong],
        };
        let is_packed = self.report.dialect.short_enums || types[id].attributes.has(AttributeFlags::PACKED);
        let candidates = &kinds.map(Type::integer)[if is_packed { 0 } else { 2 }..];
        let fitting = candidates.iter().copied().find(|&ty| types.holds(ty, least) && types.holds(ty, greatest));
        if fitting.is_none() {
            self.report.warn(
                Warning::EnumTooLarge,
                types[id].span,
                "enumeration values exceed the range of the largest integer type",
            );
        }
        let underlying = self.unit.types[id].underlying.or(fitting).unwrap_or(Type::integer(kinds[4]));
        self.set_underlying_type(id, underlying);
        let types = &mut self.unit.types;
        let are_all_int = types.holds(Type::INT, least) && types.holds(Type::INT, greatest);
        for index in 0..types[id].enumerators.len() {
            let enumerator = types[id].enumerators[index];
            let value = types[enumerator].value;
            let is_int = types.holds(Type::INT, value)
                && (are_all_int || !types.target.clang.has(Difference::UniformEnumerators));
            let ty = if is_int { Type::INT } else { underlying };
            types.enumerators[enumerator].ty = ty;
            types.enumerators[enumerator].value = types.integer_format(ty).map_or(value, |format| format.wrap(value));
        }
    }
}
