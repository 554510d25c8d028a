//! Initializers (C17 6.7.9): works out which subobject each value is for.
//!
//! A braced list is read with a [`Cursor`] into a tree of [`Slot`]s that has the shape of the object, since a later
//! designator may come back to any part of it. Where braces are left out, the inner aggregate takes items from the
//! same cursor until it is full or a designator comes.
//!
//! For `struct { int a[2], b; } s = { 1, 2, 3, .a[0] = 4 };` the slots go through these states:
//!
//! | Item | Slots | What happened |
//! |---|---|---|
//! | `1` | `{ {1} }` | It is no value for all of `a`, so `a` is opened without braces. |
//! | `2` | `{ {1, 2} }` | `a` is full, and the cursor goes back to the struct. |
//! | `3` | `{ {1, 2}, 3 }` | |
//! | `.a[0] = 4` | `{ {4, 2}, 3 }` | The designators open `a` again, and replace one slot. |

mod builder;
mod designator;
mod embed;
mod omissions;
mod slot;
mod table;

use self::designator::PositionRange;
use self::slot::{Parts, Slot};
use crate::options::Standard;
use crate::sema::Analyzer;
use crate::sema::constant::has_side_effects;
use crate::sema::tree::{ExprId, ExprKind};
use crate::sema::types::{ArrayLength, Type, TypeKind};
use crate::source::{Span, Warning};
use crate::syntax::tree::{self as ast, Initializer};

/// The items of one braced list that have yet to be placed.
struct Cursor<'s, 'a> {
    items: &'s [ast::InitializerItem<'a>],
    /// The first item's designators have been followed.
    is_designated: bool,
    /// The first item's value, once it has been analyzed.
    value: Option<ExprId>,
    /// How many bytes of the first item have been placed, if it is from `#embed`.
    bytes_taken: usize,
    /// The list is for a static variable itself, so its flexible array can be given elements.
    allows_flexible: bool,
    /// The list is `{0}`.
    is_zero_idiom: bool,
}

impl<'a> Cursor<'_, 'a> {
    fn advance(&mut self) {
        self.advance_by_bytes(1);
    }

    /// Passes the first item, or only `count` of its bytes if it is from `#embed` and has more.
    #[inline]
    fn advance_by_bytes(&mut self, count: usize) {
        if self.embedded_bytes().is_some_and(|rest| rest.len() > count) {
            self.bytes_taken += count;
        } else {
            self.items = &self.items[1..];
            self.bytes_taken = 0;
        }
        self.is_designated = false;
        self.value = None;
    }

    /// What is left of the first item, if it is from `#embed`.
    #[inline]
    fn embedded_bytes(&self) -> Option<&'a [u8]> {
        match self.items.first()?.value {
            Initializer::Expr(ast::Expr { kind: ast::ExprKind::Embed(bytes), .. }) => Some(&bytes[self.bytes_taken..]),
            _ => None,
        }
    }
}

impl Analyzer<'_> {
    /// For an array of unknown length, the result's type has the length.
    pub(super) fn initializer(&mut self, ty: Type, syntax: &Initializer, is_static_variable: bool) -> ExprId {
        let span = syntax.span();
        let result = match syntax {
            Initializer::List(list) => self.braced(ty, list, is_static_variable),
            Initializer::Expr(value) => {
                let value = self.expression(value);
                self.object_builder().whole_value(ty, value)
            }
        };
        result.unwrap_or_else(|| self.unit.add(ExprKind::Error, Type::ERROR, span, span.start))
    }

    fn braced(&mut self, ty: Type, list: &ast::InitializerList, allows_flexible: bool) -> Option<ExprId> {
        let types = &self.unit.types;
        if let TypeKind::Atomic(value_type) = types.kind(ty) {
            return self
                .report
                .refuse(list.span, format!("an atomic {} cannot be initialized with braces", self.quote(value_type)));
        }
        if (allows_flexible || self.body.is_none())
            && let Some(table) = self.table(ty, list)
        {
            return Some(table);
        }
        let cursor = &mut Cursor {
            items: list.items,
            is_designated: false,
            value: None,
            bytes_taken: 0,
            allows_flexible,
            is_zero_idiom: false,
        };
        if list.items.is_empty() {
            self.report.feature(Standard::C23, list.span, "an empty initializer");
        }
        let types = &self.unit.types;
        let result = match types.kind(ty) {
            TypeKind::Error => return None,
            TypeKind::Array { length: ArrayLength::Variable(_), .. } => self.object_builder().add_zero(ty, list.span),
            TypeKind::Array { .. } | TypeKind::Record(_) | TypeKind::Vector { .. } => {
                self.braced_aggregate(ty, cursor, list.span)?
            }
            TypeKind::Complex(_) if list.items.len() > 1 => self.braced_aggregate(ty, cursor, list.span)?,
            _ => self.braced_scalar(ty, cursor, list.span)?,
        };
        if let Some(extra) = cursor.items.first() {
            self.report.warn(
                Warning::ExcessInitializers,
                extra.value.span(),
                format!("excess elements in the initializer of {}", self.quote(ty)),
            );
            for item in cursor.items {
                self.check_unused(&item.value);
            }
        }
        Some(result)
    }

    fn braced_scalar(&mut self, ty: Type, cursor: &mut Cursor, span: Span) -> Option<ExprId> {
        if !self.report.require_complete(&self.unit.types, ty, span, "cannot initialize incomplete type") {
            return None;
        }
        let Some(item) = cursor.items.first() else { return Some(self.object_builder().add_zero(ty, span)) };
        cursor.advance();
        if let Some(designator) = item.designators.first() {
            return self.report.refuse(
                designator.span,
                format!("a designator cannot be used to initialize scalar type {}", self.quote(ty)),
            );
        }
        if let Initializer::List(inner) = item.value {
            self.report.warn(
                Warning::ManyBracesAroundScalarInit,
                inner.span,
                "too many braces around scalar initializer",
            );
        }
        let value = self.initializer(ty, &item.value, false);
        self.unit.checked(value)
    }

    fn braced_aggregate(&mut self, ty: Type, cursor: &mut Cursor, span: Span) -> Option<ExprId> {
        if !self.unit.types.is_unsized_array(ty)
            && !self.report.require_complete(&self.unit.types, ty, span, "cannot initialize incomplete type")
        {
            return None;
        }
        if let Some(ast::InitializerItem { designators: [], value: Initializer::Expr(first) }) = cursor.items.first() {
            let value = self.item_value(first, cursor)?;
            cursor.is_zero_idiom = self.object_builder().is_zero_idiom(cursor.items, value);
            if self.object_builder().is_string_for(ty, value)
                || self.unit.types.is_vector(ty) && self.object_builder().is_value_for(ty, value)
            {
                cursor.advance();
                return self.object_builder().whole_value(ty, value);
            }
        }
        let mut parts = Parts::default();
        let items = cursor.items;
        self.fill_parts(ty, &mut parts, cursor, None)?;
        if !cursor.is_zero_idiom {
            self.object_builder().warn_of_missing_field(ty, parts.count(), items, span);
        }
        self.object_builder().finish_parts(ty, parts, span)
    }

    /// Analyzes an initializer that is for nothing, since it may still have errors.
    fn check_unused(&mut self, initializer: &Initializer) {
        match initializer {
            Initializer::Expr(value) => {
                self.expression(value);
            }
            Initializer::List(list) => {
                for item in list.items {
                    self.check_unused(&item.value);
                }
            }
        }
    }

    /// Gives items to the parts of an aggregate. `inherited` is `None` when the braces are the aggregate's own, and
    /// otherwise what is left of the current item's designators.
    fn fill_parts(
        &mut self,
        ty: Type,
        parts: &mut Parts,
        cursor: &mut Cursor,
        inherited: Option<&[PositionRange]>,
    ) -> Option<()> {
        let has_braces = inherited.is_none();
        let mut position = 0;
        if let Some([range, rest @ ..]) = inherited {
            position = self.fill_designated(ty, parts, cursor, *range, rest, false)?;
        }
        while let Some(item) = cursor.items.first() {
            if item.designators.is_empty() || cursor.is_designated {
                let Some(next) = self.object_builder().next_position(ty, position) else { break };
                if let Some(bytes) = cursor.embedded_bytes()
                    && self.object_builder().fill_packed(ty, parts, next, bytes, cursor)
                {
                    position = parts.count();
                    continue;
                }
                self.fill_part(ty, parts, next, cursor, &[], has_braces)?;
                position = next + 1;
            } else if has_braces {
                let ranges = self.resolve_designators(ty, item.designators)?;
                cursor.is_designated = true;
                position = self.fill_designated(ty, parts, cursor, ranges[0], &ranges[1..], true)?;
            } else {
                break;
            }
        }
        Some(())
    }

    /// Gives the position that follows. Every element of a range gets the item, and only the last goes on past it.
    fn fill_designated(
        &mut self,
        ty: Type,
        parts: &mut Parts,
        cursor: &mut Cursor,
        range: PositionRange,
        rest: &[PositionRange],
        has_braces: bool,
    ) -> Option<u64> {
        // What the element that was filled last held before. Another that holds the same can be a copy of it.
        let mut replaced = None;
        for position in range.first..range.last {
            let current = parts.get(position);
            let is_overwritten =
                rest.is_empty() && position > range.first && matches!(parts.get(position - 1), Some(Slot::Value(_)));
            if is_overwritten
                || current.as_ref().zip(replaced.as_ref()).is_some_and(|(now, before)| now.is_same(before))
            {
                parts.copy_previous(position);
                continue;
            }
            replaced = current;
            let item = &cursor.items[..1];
            if let Initializer::Expr(value) = &item[0].value {
                self.item_value(value, cursor)?;
            }
            self.fill_part(ty, parts, position, &mut Cursor { items: item, ..*cursor }, rest, has_braces)?;
            if let Some(Slot::Value(value)) = parts.get(position)
                && has_side_effects(&self.unit, value)
            {
                return self
                    .report
                    .refuse(self.unit[value].span, "a range designator's value cannot have side effects");
            }
        }
        self.fill_part(ty, parts, range.last, cursor, rest, has_braces)?;
        Some(range.last + 1)
    }

    fn fill_part(
        &mut self,
        whole: Type,
        parts: &mut Parts,
        position: u64,
        cursor: &mut Cursor,
        ranges: &[PositionRange],
        has_braces: bool,
    ) -> Option<()> {
        let item = cursor.items.first()?;
        let ty = self.object_builder().part_type(whole, position)?;
        let span = item.value.span();
        let is_empty = matches!(item.value, Initializer::List(list) if list.items.is_empty());
        if self.unit.types.is_unsized_array(ty) && !(has_braces && cursor.allows_flexible) && !is_empty {
            return self.report.refuse(span, "only a static variable's own flexible array member can be initialized");
        }
        let is_braced = matches!(
            item.value,
            Initializer::List(_) | Initializer::Expr(ast::Expr { kind: ast::ExprKind::String(_), .. })
        );
        if self.unit.types.is_unsized_array(ty) && cursor.is_designated && !(is_braced && ranges.is_empty()) {
            return self
                .report
                .refuse(span, "a designated flexible array member must be initialized as a whole, in braces");
        }
        let slot = self.object_builder().slot_at(whole, parts, position, span)?;
        if !ranges.is_empty() {
            let inner = self.object_builder().open(slot, ty, true);
            inner.opener.get_or_insert(ranges[0].span);
            return self.fill_parts(ty, inner, cursor, Some(ranges));
        }
        let value = match &item.value {
            Initializer::List(list) => {
                if self.unit.types.is_scalar(ty) && !self.unit.types.is_complex(ty) {
                    self.report.warn(Warning::BracedScalarInit, span, "braces around scalar initializer");
                }
                self.braced(ty, list, false)?
            }
            Initializer::Expr(value) => match self.item_value(value, cursor)? {
                value if self.object_builder().is_value_for(ty, value) => {
                    self.object_builder().whole_value(ty, value)?
                }
                _ if self.object_builder().next_position(ty, 0).is_none() => {
                    return self.report.refuse(span, "an aggregate with no elements needs braces of its own");
                }
                value => {
                    if !(cursor.is_zero_idiom
                        || cursor.is_designated && self.object_builder().is_zero_idiom(&cursor.items[..1], value))
                    {
                        self.object_builder().warn_of_missing_braces(whole, ty, span);
                    }
                    let inner = self.object_builder().open(slot, ty, false);
                    inner.opener.get_or_insert(span);
                    return self.fill_parts(ty, inner, cursor, Some(&[]));
                }
            },
        };
        if !matches!(std::mem::replace(slot, Slot::Value(value)), Slot::Empty) {
            self.report.warn(
                Warning::InitializerOverrides,
                span,
                "this overrides an earlier initializer of the same subobject",
            );
        }
        cursor.advance();
        Some(())
    }

    fn item_value(&mut self, syntax: &ast::Expr, cursor: &mut Cursor) -> Option<ExprId> {
        let value = *cursor.value.get_or_insert_with(|| match syntax.kind {
            ast::ExprKind::Embed(bytes) => self.object_builder().embedded_byte(bytes[cursor.bytes_taken], syntax.span),
            _ => self.expression(syntax),
        });
        self.unit.checked(value)
    }
}
