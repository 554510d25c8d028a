//! What had been seen by each point in the unit.
//!
//! The tree has one row for a function, a variable or a type, with all that the unit says of it. But what a declaration
//! adds holds only from there on:
//!
//! ```c
//! extern int v;
//! int first(void) { return v; }                  // written at 1, emitted at 1
//! static int second(void) { return v; }          // written at 2, emitted at the end
//! extern int v __attribute__((aligned(64)));     // 3: the attributes that `v` had until here are saved
//! #pragma weak v                                 // 4: and saved again
//! int third(void) { return v + second(); }       // written at 5, emitted at 5
//! ```
//!
//! Only `third` may assume the alignment. So everything that happens at file scope takes the next [`Point`], and each
//! definition has a [`Viewpoint`] from which lowering and the evaluator ask their questions.
//!
//! A viewpoint has two points, as in clang. A name means the declaration that was the latest where it is written. But a
//! definition that other units cannot see is emitted after the whole unit has been read, and by then more types are
//! complete, more constants have values, and pragmas have amended the declarations that it names.

use rustc_hash::FxHashMap;

use super::{AttributeFlags, Attributes, Entity, ExprId, FunctionId, Linkage, StringId, Unit, VariableId};
use crate::source::Span;

/// A position in the order of what happens in a unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(u32);

impl Point {
    pub const START: Point = Point(0);
    pub const END: Point = Point(u32::MAX);
}

/// How much of the unit a piece of code can see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewpoint {
    pub written: Point,
    /// The same as `written`, or else the end.
    pub emitted: Point,
}

impl Viewpoint {
    /// Sees all that has been analyzed.
    pub const LATEST: Viewpoint = Viewpoint { written: Point::END, emitted: Point::END };

    pub fn is_deferred(self) -> bool {
        self.emitted == Point::END
    }
}

/// Something at file scope that lowering acts on.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub kind: TopLevel,
    pub viewpoint: Viewpoint,
    /// It is emitted even if nothing uses it.
    pub is_required: bool,
    /// The first expression that comes after it.
    end: ExprId,
}

#[derive(Clone, Copy, Debug)]
pub enum TopLevel {
    /// A function's body.
    Function(FunctionId),
    /// A declaration that turned an earlier inline definition into the external one, or would have if it were not static.
    ExternalDefinition(FunctionId),
    /// A variable defined with an initializer.
    Variable(VariableId),
    /// A tentative definition that nothing superseded. These come last.
    Tentative(VariableId),
    /// A declaration with the `alias` or `ifunc` attribute.
    Alias(Entity),
    /// `asm("...")` at file scope.
    Asm(StringId),
}

/// Stands for the definition that is being analyzed, or else for the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EventId(u32);

/// What changes an entity's attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Redeclaration,
    /// A pragma makes no new declaration, but amends the latest one.
    Pragma,
}

/// What an entity's latest declaration was before a change.
#[derive(Debug)]
struct Superseded {
    span: Span,
    attributes: Attributes,
    at: Point,
    cause: Cause,
}

#[derive(Debug, Default)]
pub struct Timeline {
    now: Point,
    events: Vec<Event>,
    /// Oldest first. Most units have none, since a change counts only once the entity is used or defined.
    superseded: FxHashMap<Entity, Vec<Superseded>>,
}

impl Timeline {
    /// In the order in which clang's code generator would hear of them.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    #[inline]
    pub fn next_event(&self) -> EventId {
        EventId(self.events.len() as u32)
    }

    /// One that is still being analyzed sees everything.
    pub fn viewpoint(&self, event: EventId) -> Viewpoint {
        self.events.get(event.0 as usize).map_or(Viewpoint::LATEST, |event| event.viewpoint)
    }

    pub(super) fn end_events_by(&mut self, end: ExprId) {
        for event in self.events.iter_mut().rev().take_while(|event| event.end > end) {
            event.end = end;
        }
    }

    /// Takes the next point.
    pub fn advance(&mut self) -> Point {
        self.now.0 += 1;
        self.now
    }

    /// The declaration that is seen from `viewpoint`, unless it is the latest one.
    #[inline]
    fn seen(&self, entity: Entity, viewpoint: Viewpoint) -> Option<&Superseded> {
        let history = self.superseded.get(&entity)?;
        let passed = history.partition_point(|change| change.at <= viewpoint.written);
        history[passed..].iter().find(|change| change.cause == Cause::Redeclaration || !viewpoint.is_deferred())
    }
}

impl Unit {
    /// Adds an event that has just been analyzed.
    pub fn add_event(&mut self, kind: TopLevel) -> Viewpoint {
        let written = self.timeline.advance();
        let is_required = match kind {
            TopLevel::Function(function) => self.is_required(function.into(), Viewpoint::LATEST),
            TopLevel::Variable(variable) => self.is_required(variable.into(), Viewpoint::LATEST),
            _ => true,
        };
        let viewpoint = Viewpoint { written, emitted: if is_required { written } else { Point::END } };
        self.timeline.events.push(Event { kind, viewpoint, is_required, end: self.expressions.next_id() });
        viewpoint
    }

    /// At the end of the unit, adds the definition that was tentative at `written`.
    pub fn add_tentative_definition(&mut self, variable: VariableId, written: Point) {
        let viewpoint = Viewpoint { written, emitted: Point::END };
        let is_required = self.is_required(variable.into(), viewpoint);
        let kind = TopLevel::Tentative(variable);
        self.timeline.events.push(Event { kind, viewpoint, is_required, end: self.expressions.next_id() });
    }

    fn is_required(&self, entity: Entity, viewpoint: Viewpoint) -> bool {
        let attributes = self.attributes_seen(entity, viewpoint);
        let is_inline_only = matches!(entity, Entity::Function(id) if self[id].inline_only);
        self.linkage(entity) == Linkage::External && !is_inline_only
            || attributes.has(AttributeFlags::USED)
            || attributes.values().constructor.is_some()
            || attributes.values().destructor.is_some()
    }

    /// Adds to an entity's attributes, from here on.
    pub fn add_attributes(&mut self, entity: Entity, added: Attributes, cause: Cause) {
        if !self.is_referenced(entity) && !self.is_defined(entity) {
            return self.attributes_mut(entity).merge(added);
        }
        let mut merged = self.attributes(entity).clone();
        merged.merge(added);
        if merged != *self.attributes(entity) {
            self.supersede(entity, cause);
            *self.attributes_mut(entity) = merged;
        }
    }

    /// Saves the entity's attributes and place, which are about to change.
    pub fn supersede(&mut self, entity: Entity, cause: Cause) {
        let at = self.timeline.advance();
        let saved = Superseded { span: self.span(entity), attributes: self.attributes(entity).clone(), at, cause };
        self.timeline.superseded.entry(entity).or_default().push(saved);
    }

    /// The attributes of the declaration that a name means. Most attributes go by this.
    #[inline]
    pub fn attributes_seen(&self, entity: Entity, viewpoint: Viewpoint) -> &Attributes {
        self.timeline.seen(entity, viewpoint).map_or(self.attributes(entity), |seen| &seen.attributes)
    }

    /// The place of that declaration.
    pub fn span_seen(&self, entity: Entity, viewpoint: Viewpoint) -> Span {
        self.timeline.seen(entity, viewpoint).map_or(self.span(entity), |seen| seen.span)
    }

    /// The attributes of the latest declaration when the code is emitted. Visibility goes by this, as in clang.
    #[inline]
    pub fn attributes_when_emitted(&self, entity: Entity, viewpoint: Viewpoint) -> &Attributes {
        self.attributes_seen(entity, Viewpoint { written: viewpoint.emitted, ..viewpoint })
    }

    /// The attributes of the function that `callee` names, as that expression sees them.
    pub fn attributes_of_callee(&self, callee: ExprId) -> Option<&Attributes> {
        Some(self.attributes_seen(self.direct_callee(callee)?.into(), self.viewpoint_of(callee)))
    }

    /// That of the definition which holds the expression.
    pub fn viewpoint_of(&self, expr: ExprId) -> Viewpoint {
        let index = self.timeline.events.partition_point(|event| event.end <= expr);
        self.timeline.viewpoint(EventId(index as u32))
    }

    /// The earliest and the latest attributes of each entity that is named somewhere, and whose attributes may have
    /// changed after that.
    pub fn changed_attributes(&self) -> impl Iterator<Item = (&Attributes, &Attributes)> {
        let named = self.timeline.superseded.iter().filter(|&(&entity, _)| self.is_referenced(entity));
        named.map(|(&entity, history)| (&history[0].attributes, self.attributes(entity)))
    }
}
