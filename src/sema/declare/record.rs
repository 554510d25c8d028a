//! Struct and union specifiers (C17 6.7.2.1), and the tags that they share with enumerations (6.7.2.3).

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::TypeBuilder;
use super::attributes::Collected;
use super::specifiers::{Place, Specified};
use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::scope::Tag;
use crate::sema::tree::{AttributeFlags, Attributes};
use crate::sema::types::{Field, FieldId, Record, RecordId, Type};
use crate::source::{Diagnostic, Span, Symbol, Warning};
use crate::syntax::tree::{self as ast, Name, RecordMember};

/// Finds members by name, those of anonymous members included.
#[derive(Default)]
pub(in crate::sema) struct Members {
    by_name: FxHashMap<(RecordId, Symbol), FieldId>,
    /// For a record and one that is an anonymous member of it at any depth, the field that the second is.
    anonymous: FxHashMap<(RecordId, RecordId), FieldId>,
    /// Records with a member that could not be parsed. A name that is missing from them is no news.
    damaged: Vec<RecordId>,
}

impl Analyzer<'_> {
    /// `stands_alone` is for `struct tag;`, which declares a new type even where the tag is visible.
    pub(super) fn record_specifier(
        &mut self,
        syntax: &ast::Record,
        span: Span,
        stands_alone: bool,
    ) -> Option<RecordId> {
        let keyword = if syntax.is_union { "union" } else { "struct" };
        let earlier = match syntax.tag {
            Some(tag) => self.earlier_tag(tag, keyword, syntax.body.is_some() || stands_alone).ok()?,
            None => None,
        };
        let span = syntax.tag.map_or(span, |tag| tag.span);
        let id = match earlier {
            Some(Tag::Record(id)) if syntax.body.is_none() => id,
            Some(Tag::Record(id)) if self.unit.types[id].layout.is_none() && !self.open_records.contains(&id) => id,
            _ => {
                if let (Some(Tag::Record(id)), Some(tag)) = (earlier, syntax.tag) {
                    self.report.conflict(
                        span,
                        format!("redefinition of '{keyword} {}'", self.text(tag.symbol)),
                        self.unit.types[id].span,
                    );
                }
                let record = Record::incomplete(
                    syntax.is_union,
                    syntax.tag.map(|tag| tag.symbol),
                    span,
                    self.current_function(),
                );
                let id = self.unit.types.records.push(record);
                if let Some(tag) = syntax.tag
                    && earlier.is_none()
                {
                    self.bind_tag(tag, Tag::Record(id));
                }
                id
            }
        };
        match &syntax.body {
            Some(body) => self.define_record(id, body, syntax.attributes, span),
            None if self.unit.types[id].layout.is_none() => {
                self.add_record_attributes(id, syntax.attributes);
            }
            None if syntax.attributes.is_empty() => {}
            None => {
                let mut late = Collected::default();
                self.collect_attributes(syntax.attributes, &mut late);
                if late.attributes.keep_only_kinds_of(&self.unit.types[id].attributes) {
                    self.report.late_attribute(span, self.unit.types[id].span);
                }
            }
        }
        Some(id)
    }

    /// What the tag already means, if the new use refers to it. It is an error if that has another keyword.
    pub(super) fn earlier_tag(&mut self, tag: Name, keyword: &str, is_declaration: bool) -> Result<Option<Tag>, ()> {
        let earlier =
            if is_declaration { self.scopes.tags.get_here(tag.symbol) } else { self.scopes.tags.get(tag.symbol) };
        match earlier {
            Some(earlier) if self.tag_keyword(earlier) != keyword => {
                let span = match earlier {
                    Tag::Record(id) => self.unit.types[id].span,
                    Tag::Enum(id) => self.unit.types[id].span,
                };
                let text = self.text(tag.symbol);
                let other = self.tag_keyword(earlier);
                self.report.conflict(
                    tag.span,
                    format!("'{keyword} {text}' does not match the earlier '{other} {text}'"),
                    span,
                );
                Err(())
            }
            _ => Ok(earlier),
        }
    }

    pub(super) fn bind_tag(&mut self, name: Name, tag: Tag) {
        if self.is_in_prototype {
            let keyword = self.tag_keyword(tag);
            let text = self.text(name.symbol);
            self.report.warn(
                Warning::Visibility,
                name.span,
                format_args!("'{keyword} {text}' will not be visible outside of this function"),
            );
        }
        self.scopes.tags.bind(name.symbol, tag);
    }

    pub(super) fn tag_keyword(&self, tag: Tag) -> &'static str {
        match tag {
            Tag::Record(id) => self.unit.types[id].keyword(),
            Tag::Enum(_) => "enum",
        }
    }

    /// Gives the choice between Microsoft's layout and the usual one, if the attributes make it.
    fn add_record_attributes(&mut self, id: RecordId, list: ast::Attributes) -> Option<bool> {
        let mut collected = Collected::default();
        self.collect_attributes(list, &mut collected);
        self.unit.types.records[id].attributes.merge(collected.attributes);
        collected.has_ms_layout
    }

    fn define_record(&mut self, id: RecordId, body: &ast::RecordBody, attributes: ast::Attributes, span: Span) {
        let parent = self.open_records.last().copied();
        self.open_records.push(id);
        for member in body.members {
            match *member {
                RecordMember::Fields { specifiers, declarators, span } => {
                    self.member_declaration(id, specifiers, declarators, span)
                }
                RecordMember::StaticAssert(assertion) => self.static_assertion(assertion),
                RecordMember::Pragma(index) => self.pragma(index),
                RecordMember::Error => self.members.damaged.push(id),
            }
        }
        self.open_records.pop();
        let by_default = self.pragma_state.has_ms_layout || self.unit.types.target.bit_fields.microsoft;
        let has_ms_layout = self.add_record_attributes(id, attributes).unwrap_or(by_default);
        self.type_builder().check_flexible_array(id);
        let types = &mut self.unit.types;
        let record = &mut types.records[id];
        record.span = span;
        record.parent = parent;
        record.pack = body.pack.map(u64::from).or(self.dialect.pack);
        record.has_ms_layout = has_ms_layout;
        record.completed_at = self.unit.timeline.advance();
        types.lay_out(id);
        if types[id].layout.is_some_and(|layout| layout.size > types.largest_size()) {
            self.report.error(span, "this type is too large");
        } else if types[id].fields.is_empty() {
            self.report.extension(Warning::GnuEmptyStruct, span, "an empty struct or union is a GNU extension");
        }
        if self.unit.types[id].attributes.has(AttributeFlags::TRANSPARENT_UNION) {
            self.type_builder().make_transparent(id, span);
        }
    }

    fn member_declaration(
        &mut self,
        record: RecordId,
        specifiers: ast::Specifiers,
        declarators: &[ast::FieldDeclarator],
        span: Span,
    ) {
        let was_in_extension = self.report.is_in_extension;
        let specified = self.specifiers(specifiers, Place::Member, declarators.first().map(|first| &first.declarator));
        match specified.tag {
            _ if !declarators.is_empty() => {
                for declarator in declarators {
                    self.field(record, &specified, declarator);
                }
            }
            Some(Tag::Record(inner)) if self.unit.types[inner].tag.is_none() => {
                self.report.feature(Standard::C11, span, "an anonymous struct or union");
                let field = self.add_field(
                    record,
                    None,
                    self.unit.types[inner].span,
                    specified.ty,
                    specified.attributes.attributes,
                );
                self.name_members(record, field);
            }
            _ if self.dialect.microsoft && self.unit.types.is_record(specified.ty) => {
                self.report.warn(
                    Warning::MicrosoftAnonTag,
                    span,
                    "a named type as an anonymous member is a Microsoft extension",
                );
                if self.report.require_complete(&self.unit.types, specified.ty, span, "member has incomplete type") {
                    let ty = self.unit.types.canonical(specified.ty);
                    let field = self.add_field(record, None, span, ty, specified.attributes.attributes);
                    self.name_members(record, field);
                }
            }
            _ if self.unit.types.is_error(specified.ty) => self.members.damaged.push(record),
            Some(Tag::Enum(_)) => {}
            _ => self.report.warn(Warning::MissingDeclarations, span, "declaration does not declare anything"),
        }
        self.report.is_in_extension = was_in_extension;
    }

    fn field(&mut self, record: RecordId, specified: &Specified, syntax: &ast::FieldDeclarator) {
        let declared = self.declarator(specified, &syntax.declarator, Place::Member);
        let name = syntax.declarator.name;
        let span = name.map_or(syntax.declarator.span, |name| name.span);
        let mut ty = self.type_builder().with_constant_lengths(declared.ty, span, "a member");
        ty = self.type_builder().in_ordinary_space(ty, span, "a member");
        if self.unit.types.is_function(ty) {
            ty = self.report.invalid_type(span, "a member cannot be a function; use a pointer to one");
        } else if !self.unit.types.is_unsized_array(ty)
            && !self.report.require_complete(&self.unit.types, ty, span, "member has incomplete type")
        {
            ty = Type::ERROR;
        }
        self.checker().check_alignas(specified, declared.attributes.values().alignment, ty);
        let bit_width = syntax.width.and_then(|width| self.bit_width(width, ty, name.is_some(), span));
        if let (Some(span), Some(_)) = (specified.alignas, bit_width) {
            self.report.error(span, "'_Alignas' cannot be applied to a bit-field");
        }
        let field = self.add_field(record, name.map(|name| name.symbol), span, ty, declared.attributes);
        self.unit.types.fields[field].bit_width = bit_width;
        self.name_members(record, field);
    }

    fn add_field(
        &mut self,
        record: RecordId,
        name: Option<Symbol>,
        span: Span,
        ty: Type,
        attributes: Attributes,
    ) -> FieldId {
        let types = &mut self.unit.types;
        let field = types.add_field(record, name, span, ty);
        types.fields[field].attributes = attributes;
        field
    }

    fn bit_width(&mut self, width: &ast::Expr, ty: Type, is_named: bool, span: Span) -> Option<u32> {
        let width = self.constant_expression(width, "a bit-field's width")?;
        let problem = match self.unit.types.integer_format(ty) {
            None if self.unit.types.is_error(ty) => return None,
            None => format!("bit-field has non-integer type {}", self.quote(ty)),
            Some(_) if width < 0 => format!("bit-field has negative width ({width})"),
            Some(_) if width == 0 && is_named => "a named bit-field cannot have zero width".to_owned(),
            Some(format) if width > format.width.into() => {
                format!("width of bit-field ({width} bits) exceeds the width of its type ({} bits)", format.width)
            }
            Some(_) => return Some(width as u32),
        };
        self.report.error(span, problem);
        None
    }

    /// Makes a field, or the members of an anonymous one, reachable from `record`.
    pub(super) fn name_members(&mut self, record: RecordId, field: FieldId) {
        let Field { name, span, .. } = self.unit.types[field];
        if let Some(inner) = self.unit.types.anonymous_record(field) {
            self.members.anonymous.insert((record, inner), field);
            for index in 0..self.unit.types[inner].fields.len() {
                self.name_members(record, self.unit.types[inner].fields[index]);
            }
        } else if let Some(name) = name
            && let Some(earlier) = self.members.by_name.insert((record, name), field)
        {
            self.report.conflict(
                span,
                format!("duplicate member '{}'", self.text(name)),
                self.unit.types[earlier].span,
            );
        }
    }

    /// The fields that lead to member `name`, outermost first. If there is none, that is reported.
    #[inline]
    pub(in crate::sema) fn member_path(
        &mut self,
        ty: Type,
        record: RecordId,
        name: Name,
    ) -> Option<SmallVec<[FieldId; 4]>> {
        let types = &self.unit.types;
        let Some(&field) = self.members.by_name.get(&(record, name.symbol)) else {
            if !self.members.damaged.contains(&record) {
                let error = Diagnostic::error(
                    name.span,
                    format!("no member named '{}' in {}", self.text(name.symbol), self.quote(ty)),
                );
                let names = types[record].fields.iter().filter_map(|&field| Some(self.text(types[field].name?)));
                self.report.add(self.report.with_nearest(error, name.symbol, names));
            }
            return None;
        };
        let mut path = SmallVec::from_buf_and_len([field; 4], 1);
        while types[path[0]].record != record {
            path.insert(0, self.members.anonymous[&(record, types[path[0]].record)]);
        }
        Some(path)
    }
}

impl TypeBuilder<'_, '_> {
    /// C17 6.7.2.1p18. GNU C also allows one in a union, or alone.
    fn check_flexible_array(&mut self, id: RecordId) {
        let types = &self.unit.types;
        let Some((position, &field)) =
            types[id].fields.iter().enumerate().find(|&(_, &field)| types.is_unsized_array(types[field].ty))
        else {
            return;
        };
        let span = types[field].span;
        if !types[id].is_union && position + 1 != types[id].fields.len() {
            self.report.error(span, "a flexible array member must be the last member");
        }
        self.report.feature(Standard::C99, span, "a flexible array member");
    }
}
