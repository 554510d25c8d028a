//! The values given so far to the parts of an object, and the expression that they add up to.

use std::rc::Rc;

use super::builder::ObjectBuilder;
use crate::sema::constant::{initializer_of, non_constant_part};
use crate::sema::declare::TypeBuilder;
use crate::sema::tree::{ExprId, ExprKind};
use crate::sema::types::{ArrayLength, RecordId, Type, TypeKind};
use crate::source::Span;

/// An initializer is stored, and written out, element by element up to the last one given.
const MOST_UNWRITTEN_ELEMENTS: u64 = 1 << 24;

#[derive(Clone, Default)]
pub(super) enum Slot {
    #[default]
    Empty,
    Value(ExprId),
    /// The elements of a range share their parts until one of them is changed.
    Parts(Rc<Parts>),
}

impl Slot {
    /// Whether one is a copy of the other.
    pub fn is_same(&self, other: &Slot) -> bool {
        match (self, other) {
            (Slot::Empty, Slot::Empty) => true,
            (Slot::Value(first), Slot::Value(second)) => first == second,
            (Slot::Parts(first), Slot::Parts(second)) => Rc::ptr_eq(first, second),
            _ => false,
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Parts {
    /// The first elements of an array, where `#embed` has given them.
    pub packed: Vec<u8>,
    /// The parts after those, by position. A union has only the one at `member`.
    pub slots: Vec<Slot>,
    member: u64,
    /// What the parts without a slot come from, if not from zero.
    base: Option<ExprId>,
    /// The designator or the item that first reached a subobject which has no braces of its own.
    pub opener: Option<Span>,
}

impl Parts {
    /// How many parts there are up to the last one that has a value.
    pub fn count(&self) -> u64 {
        (self.packed.len() + self.slots.len()) as u64
    }

    /// A copy of what the part at `position` holds, unless it is packed.
    pub fn get(&self, position: u64) -> Option<Slot> {
        let index = (position as usize).checked_sub(self.packed.len())?;
        Some(self.slots.get(index).cloned().unwrap_or_default())
    }

    pub fn copy_previous(&mut self, position: u64) {
        *self.grow_to(position) = self.get(position - 1).unwrap_or_default();
    }

    fn grow_to(&mut self, position: u64) -> &mut Slot {
        let index = position as usize - self.packed.len();
        if index >= self.slots.len() {
            self.slots.resize_with(index + 1, Slot::default);
        }
        &mut self.slots[index]
    }
}

impl ObjectBuilder<'_, '_> {
    pub(super) fn slot_at<'p>(
        &mut self,
        ty: Type,
        parts: &'p mut Parts,
        position: u64,
        span: Span,
    ) -> Option<&'p mut Slot> {
        if self.unit.types.record_of(ty).is_some_and(|record| self.unit.types[record].is_union) {
            if std::mem::replace(&mut parts.member, position) != position {
                parts.slots.clear();
            }
            return Some(parts.grow_to(0));
        }
        if position < parts.packed.len() as u64 {
            self.unpack(ty, parts, span)?;
        }
        self.charge_unwritten(position.saturating_sub(parts.count()), span)?;
        Some(parts.grow_to(position))
    }

    /// Counts elements that take memory although the source has no item for each.
    #[inline]
    pub fn charge_unwritten(&mut self, count: u64, span: Span) -> Option<()> {
        *self.unwritten_elements = self.unwritten_elements.saturating_add(count);
        if count > 0 && *self.unwritten_elements > MOST_UNWRITTEN_ELEMENTS {
            let limit =
                format!("designators may skip or repeat at most {MOST_UNWRITTEN_ELEMENTS} elements in one file");
            return self.report.refuse(span, format!("initializer is too large: {limit}"));
        }
        Some(())
    }

    /// Makes the parts of a slot changeable. Only a designator keeps a value that was given to the whole.
    pub(super) fn open<'s>(&mut self, slot: &'s mut Slot, ty: Type, is_designated: bool) -> &'s mut Parts {
        match *slot {
            Slot::Parts(ref mut parts) => return Rc::make_mut(parts),
            Slot::Empty => *slot = Slot::Parts(Rc::default()),
            Slot::Value(value) => *slot = Slot::Parts(Rc::new(self.take_apart(value, ty, is_designated))),
        }
        self.open(slot, ty, is_designated)
    }

    fn take_apart(&mut self, value: ExprId, ty: Type, is_designated: bool) -> Parts {
        let unit = &*self.unit;
        let span = self.unit[value].span;
        let mut parts = Parts::default();
        let slot_of = |value: ExprId| {
            if matches!(unit[value].kind, ExprKind::Zero | ExprKind::Keep) { Slot::Empty } else { Slot::Value(value) }
        };
        match (unit[value].kind, unit.types.record_of(ty)) {
            (ExprKind::InitList(elements), Some(record)) => {
                for (field, &element) in unit.types.initializable_fields(record).zip(&unit[elements]) {
                    *parts.grow_to(unit.types[field].index.into()) = slot_of(element);
                }
            }
            (ExprKind::InitList(elements), None) => parts.slots.extend(unit[elements].iter().copied().map(slot_of)),
            (ExprKind::UnionInit { field: Some(field), value }, _) => {
                parts.member = unit.types[field].index.into();
                parts.slots = vec![slot_of(value)];
            }
            (ExprKind::String(string), _) => {
                let element = unit.types.unqualified(unit.types.innermost_element(ty));
                for index in 0..unit[string].length().min(unit.types.length(ty).unwrap_or(u64::MAX) as usize) {
                    let character = ExprKind::Integer(self.unit[string].unit(index).into());
                    parts.slots.push(Slot::Value(self.unit.add(character, element, span, span.start)));
                }
            }
            (ExprKind::Update { base, updates }, _) => {
                parts = Parts { base: Some(base), ..self.take_apart(updates, ty, is_designated) }
            }
            (ExprKind::Zero | ExprKind::UnionInit { .. }, _) => {}
            _ if !is_designated => {}
            _ => match initializer_of(unit, value)
                .filter(|&list| list != value && non_constant_part(unit, value).is_none())
            {
                Some(list) => return self.take_apart(list, ty, is_designated),
                None => parts.base = Some(value),
            },
        }
        parts
    }

    pub(super) fn finish_parts(&mut self, ty: Type, mut parts: Parts, span: Span) -> Option<ExprId> {
        let base = parts.base;
        let keeps = parts.base.is_some();
        let mut ty = if self.unit.types.is_array(ty) { ty } else { self.unit.types.unqualified(ty) };
        let kind = match self.unit.types.kind(ty) {
            TypeKind::Record(record) if self.unit.types[record].is_union => {
                let position = if parts.slots.is_empty() { self.next_position(ty, 0) } else { Some(parts.member) };
                let field = position.map(|position| self.unit.types[record].fields[position as usize]);
                let member_type = field.map_or(Type::INT, |field| self.unit.types[field].ty);
                ExprKind::UnionInit {
                    field,
                    value: self.finish_slot(member_type, parts.slots.pop().unwrap_or_default(), keeps, span)?,
                }
            }
            TypeKind::Record(record) => self.finish_struct(record, parts, span)?,
            _ => {
                let element = self.unit.types.element(ty)?;
                if self.unit.types.is_unsized_array(ty) {
                    let mut builder = TypeBuilder { unit: self.unit, report: self.report };
                    ty = builder.checked_array(element, ArrayLength::Fixed(parts.count()), span);
                }
                if !parts.packed.is_empty() {
                    if !keeps && self.pack(&mut parts) {
                        return self.packed_array(ty, parts.packed, span);
                    }
                    self.unpack(ty, &mut parts, span)?;
                }
                let elements = self.finish_elements(element, parts.slots, keeps, span)?;
                ExprKind::InitList(self.unit.expression_lists.add(elements))
            }
        };
        let updates = self.unit.add(kind, ty, span, span.start);
        Some(base.map_or(updates, |base| self.unit.add(ExprKind::Update { base, updates }, ty, span, span.start)))
    }

    /// The gaps share one expression, and so do the copies that a range has made.
    fn finish_elements(&mut self, element: Type, slots: Vec<Slot>, keeps: bool, span: Span) -> Option<Vec<ExprId>> {
        let mut elements = Vec::with_capacity(slots.len());
        let mut gap = None;
        let mut slots = slots.into_iter().peekable();
        while let Some(slot) = slots.next() {
            let mut count = 1;
            while slots.next_if(|next| next.is_same(&slot)).is_some() {
                count += 1;
            }
            let value = match slot {
                Slot::Empty => *gap.get_or_insert_with(|| self.finish_slot(element, Slot::Empty, keeps, span)),
                slot => self.finish_slot(element, slot, keeps, span),
            };
            elements.extend(std::iter::repeat_n(value?, count));
        }
        Some(elements)
    }

    fn finish_struct(&mut self, record: RecordId, parts: Parts, span: Span) -> Option<ExprKind> {
        let mut slots = parts.slots.into_iter();
        let mut elements = smallvec::SmallVec::<[ExprId; 16]>::new();
        for index in 0..self.unit.types[record].fields.len() {
            let types = &self.unit.types;
            let slot = slots.next().unwrap_or_default();
            let field = &types[types[record].fields[index]];
            let is_absent = field.is_padding() || types.is_unsized_array(field.ty) && matches!(slot, Slot::Empty);
            if !is_absent {
                elements.push(self.finish_slot(field.ty, slot, parts.base.is_some(), span)?);
            }
        }
        Some(ExprKind::InitList(self.unit.expression_lists.add(elements)))
    }

    /// `keeps` says that the enclosing object already has a value, which this slot only updates.
    fn finish_slot(&mut self, ty: Type, slot: Slot, keeps: bool, span: Span) -> Option<ExprId> {
        match slot {
            Slot::Value(value) => Some(value),
            Slot::Empty if keeps => Some(self.unit.add(ExprKind::Keep, ty, span, span.start)),
            Slot::Empty => Some(self.add_zero(ty, span)),
            Slot::Parts(parts) => {
                let mut parts = Rc::unwrap_or_clone(parts);
                if keeps && parts.base.is_none() {
                    parts.base = Some(self.unit.add(ExprKind::Keep, ty, span, span.start));
                }
                let span = parts.opener.unwrap_or(span);
                self.finish_parts(ty, parts, span)
            }
        }
    }
}
