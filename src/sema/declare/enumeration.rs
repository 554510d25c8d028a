//! Enumeration specifiers (C23 6.7.3.3).

use super::attributes::Collected;
use super::type_attributes::ENUM_WITH_VECTOR_MODE;
use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::scope::{Meaning, Tag};
use crate::sema::tree::{AttributeFlags, Attributes};
use crate::sema::types::{Enum, EnumId, Enumerator, IntegerKind, Type, TypeKind};
use crate::source::{Span, Warning};
use crate::syntax::tree as ast;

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
                self.conflict(span, "redefinition of this enumeration", self.unit.types[id].span);
                self.add_enum(None, fixed, span)
            }
            Some(Tag::Enum(id)) => {
                let types = &self.unit.types;
                let earlier_fixed = types[id].underlying.filter(|_| types[id].is_fixed).map(|ty| types.canonical(ty));
                if (is_definition || fixed.is_some()) && earlier_fixed != fixed.map(|ty| types.canonical(ty)) {
                    self.conflict(span, "enumeration redeclared with a different underlying type", types[id].span);
                }
                id
            }
            _ => {
                if !is_definition && fixed.is_none() {
                    self.extension(Warning::UnnamedExtension, span, "ISO C forbids forward references to 'enum' types");
                }
                self.add_enum(syntax.tag, fixed, span)
            }
        };
        let mut collected = Collected::default();
        self.collect_attributes(syntax.attributes, &mut collected);
        self.unit.types.enums[id].attributes.merge(std::mem::take(&mut collected.attributes));
        if let Some(mode) = collected.mode.filter(|_| !self.unit.types[id].is_defined) {
            self.give_mode(id, mode);
        }
        if let Some(enumerators) = syntax.enumerators {
            if enumerators.is_empty() {
                self.error(span, "an enumeration needs at least one enumerator");
            }
            self.unit.types.enums[id].is_defined = true;
            self.unit.types.enums[id].span = span;
            enumerators.iter().for_each(|enumerator| self.enumerator(id, enumerator));
            if !self.unit.types[id].is_fixed {
                self.choose_underlying_type(id);
            }
        }
        Some(id)
    }

    /// A mode completes the type, and as in clang makes it signed unless it has a fixed type.
    fn give_mode(&mut self, id: EnumId, mode: ast::Name) {
        let ty = self.with_mode(self.unit.types[id].underlying.unwrap_or(Type::INT), mode);
        if self.unit.types.is_integer(ty) {
            self.set_underlying_type(id, ty);
        } else if !self.unit.types.is_error(ty) {
            self.error(mode.span, ENUM_WITH_VECTOR_MODE);
        }
    }

    fn set_underlying_type(&mut self, id: EnumId, underlying: Type) {
        let types = &mut self.unit.types;
        types.enums[id].underlying = Some(underlying);
        types.enums[id].promoted = types.promoted(underlying).unwrap_or(underlying);
    }

    fn fixed_type(&mut self, name: &ast::TypeName) -> Type {
        self.feature(Standard::C23, name.span, "an enumeration with a fixed underlying type");
        let ty = self.type_name(name);
        match self.unit.types.kind(ty) {
            TypeKind::Integer(_) => return self.unit.types.unqualified(ty),
            TypeKind::Error => {}
            _ => self.error(name.span, format!("{} cannot be the underlying type of an enumeration", self.quote(ty))),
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
        let written = syntax.value.and_then(|value| self.operand(value));
        let written = written
            .and_then(|value| Some((self.integer_constant(value, "an enumerator's value")?, self.unit.type_of(value))));
        let types = &self.unit.types;
        let next = types[owner].enumerators.last().map(|&last| (types[last].value.wrapping_add(1), types[last].ty));
        let (value, ty) = written.or(next).unwrap_or((0, Type::INT));
        let holds = |ty| types.integer_format(ty).is_some_and(|format| format.holds(value));
        let ty = match types[owner].underlying.filter(|_| types[owner].is_fixed) {
            Some(fixed) if holds(fixed) || written.is_some() => fixed,
            Some(fixed) => {
                self.error(
                    name.span,
                    format!(
                        "enumerator value {value} is not representable in the underlying type {}",
                        self.quote(fixed)
                    ),
                );
                fixed
            }
            None if holds(Type::INT) => Type::INT,
            None => {
                let ty = [types.without_enum(ty), Type::LONG]
                    .into_iter()
                    .find(|&ty| holds(ty))
                    .unwrap_or(Type::integer(IntegerKind::UnsignedLongLong));
                self.feature(Standard::C23, name.span, "an enumerator outside the range of 'int'");
                ty
            }
        };
        let mut collected = Collected::default();
        self.collect_attributes(syntax.attributes, &mut collected);
        self.reject_redeclaration(self.scopes.ordinary.get_here(name.symbol), name);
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

    /// Without a mode, the first type from `int` up that holds every value, unsigned unless one is negative.
    fn choose_underlying_type(&mut self, id: EnumId) {
        use IntegerKind::*;
        let types = &self.unit.types;
        let values = || types[id].enumerators.iter().map(|&enumerator| types[enumerator].value);
        let (least, greatest) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
        let candidates = match least {
            ..0 => [SignedChar, Short, Int, Long, LongLong],
            0.. => [UnsignedChar, UnsignedShort, UnsignedInt, UnsignedLong, UnsignedLongLong],
        };
        let is_packed = self.dialect.short_enums || types[id].attributes.has(AttributeFlags::PACKED);
        let holds = |ty, value| types.integer_format(ty).is_some_and(|format| format.holds(value));
        let fitting = candidates
            .map(Type::integer)
            .into_iter()
            .skip(if is_packed { 0 } else { 2 })
            .find(|&ty| holds(ty, least) && holds(ty, greatest));
        if fitting.is_none() {
            self.warn(
                Warning::EnumTooLarge,
                types[id].span,
                "enumeration values exceed the range of the largest integer type",
            );
        }
        let underlying = self.unit.types[id].underlying.or(fitting).unwrap_or(Type::integer(candidates[4]));
        self.set_underlying_type(id, underlying);
        let types = &mut self.unit.types;
        for index in 0..types[id].enumerators.len() {
            let enumerator = types[id].enumerators[index];
            if let Some(format) = types.integer_format(underlying).filter(|_| types[enumerator].ty != Type::INT) {
                let enumerator = &mut types.enumerators[enumerator];
                (enumerator.ty, enumerator.value) = (underlying, format.wrap(enumerator.value));
            }
        }
    }
}
