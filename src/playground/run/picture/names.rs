//! Finds the objects that a picture needs, gives each a type, and calls addresses by names such as `&list.items[2]`.

use indexmap::IndexMap;

use super::cells::MOST_EXPANDED_ELEMENTS;
use crate::c::TypeKind;
use crate::interpret::{Content, Machine, Object, Row, Storage, View};

/// Besides the variables.
const MOST_OBJECTS: usize = 100;
/// So many values are searched for pointers.
const MOST_VISITS: usize = 20_000;
const LONGEST_QUOTED_LITERAL: usize = 24;

pub struct Names<'m> {
    pub machine: &'m Machine<'m>,
    /// By address, in the order in which they were found.
    known: IndexMap<u64, Known<'m>>,
    /// How many of those are no variable that is drawn anyway.
    object_count: usize,
    variables: Vec<View<'m>>,
    /// How many more values may be searched for pointers.
    visits: usize,
}

struct Known<'m> {
    object: Object<'m>,
    variable: Option<&'m str>,
    shape: Option<Shape<'m>>,
    /// The object in which the first pointer to it was found.
    parent: Option<u64>,
}

#[derive(Clone, Copy)]
pub enum Shape<'m> {
    One(View<'m>),
    /// A block with room for several.
    Many(Row<'m>),
}

impl<'m> Names<'m> {
    pub fn new(machine: &'m Machine<'m>) -> Names<'m> {
        Names { machine, known: IndexMap::new(), object_count: 0, variables: Vec::new(), visits: MOST_VISITS }
    }

    pub fn add_variable(&mut self, name: &'m str, view: View<'m>) {
        self.variables.push(view);
        // A variable that is returned in the caller's memory may be only a part of an object.
        let object = view.address().and_then(|address| self.machine.object_at(address));
        if let Some(object) = object.filter(|object| Some(object.address()) == view.address()) {
            let known = Known { object, variable: Some(name), shape: Some(Shape::One(view)), parent: None };
            self.known.entry(object.address()).or_insert(known);
        }
    }

    /// Adds the object at `address`. If it has no type of its own, it gets that of `view`.
    pub fn add_object(&mut self, address: u64, view: Option<View<'m>>) {
        self.add(address, view.map(|first| Row { first, stride: first.size(), length: 1 }), None);
    }

    /// Adds what the variables lead to, depth first, and then the rest of the heap.
    pub fn follow_pointers(&mut self) {
        for view in std::mem::take(&mut self.variables) {
            self.visit(view, None);
        }
        let machine = self.machine;
        let mut blocks: Vec<_> = machine.objects().filter(|object| object.storage() == Storage::Allocated).collect();
        blocks.sort_by_key(|block| block.block_number());
        for block in blocks.into_iter().take(2 * MOST_OBJECTS) {
            self.add(block.address(), None, None);
        }
    }

    /// Those that are no variable of a frame that is drawn, each with the address of its parent.
    pub fn objects(&self) -> impl Iterator<Item = (Object<'m>, Option<u64>)> {
        self.known.values().filter(|known| known.variable.is_none()).map(|known| (known.object, known.parent))
    }

    pub fn shape(&self, object: Object) -> Option<Shape<'m>> {
        self.known.get(&object.address())?.shape
    }

    pub fn title(&self, object: Object) -> String {
        let variable = self.known.get(&object.address()).and_then(|known| known.variable);
        let name = object.name();
        let declared = name.strip_prefix('`').and_then(|name| name.strip_suffix('`')).filter(|it| !it.contains(' '));
        match (variable.or(declared), object.storage()) {
            (Some(name), _) => name.to_owned(),
            (_, Storage::Allocated) => format!("block{}", object.block_number()),
            (_, Storage::Static) if name.starts_with("the string literal") => quoted(object),
            (_, Storage::Static) => "literal".into(),
            (_, Storage::Automatic) => "temporary".into(),
            _ if !object.is_data() => "a FILE".into(),
            _ if self.is_text(object) => quoted(object),
            _ => name.replace('`', ""),
        }
    }

    fn is_text(&self, object: Object) -> bool {
        matches!(self.shape(object), Some(Shape::Many(row)) if row.stride == 1)
    }

    /// A pointer to `size` bytes, as C would write it.
    pub fn pointer(&self, address: u64, size: Option<u64>) -> String {
        let Some(object) = self.machine.object_at(address) else {
            return if address == 0 { "NULL".into() } else { format!("{address:#x}") };
        };
        let title = self.title(object);
        let offset = address.wrapping_sub(object.address());
        let stands_for_start = object.storage() == Storage::Allocated || title.starts_with('"');
        match self.shape(object) {
            _ if !object.is_alive() && object.storage() == Storage::Automatic => format!("&{title} (ended)"),
            _ if !object.is_alive() => format!("{title} (freed)"),
            Some(shape) => match path_in(shape, offset, size) {
                Some(path) if stands_for_start && (path.is_empty() || path == "[0]") => title,
                Some(path) => format!("&{title}{path}"),
                None => format!("(char *)&{title} + {offset}"),
            },
            None if offset == 0 => title,
            None => format!("{title} + {offset}"),
        }
    }

    /// The `size` bytes at `address`.
    pub fn lvalue(&self, address: u64, size: Option<u64>) -> Option<String> {
        let object = self.machine.object_at(address)?;
        let path = self.shape(object).and_then(|shape| path_in(shape, address - object.address(), size));
        Some(self.title(object) + &path.unwrap_or_default())
    }

    /// What would be at `offset` if the object went on, and whether that is before it.
    pub fn outside(&self, address: u64, offset: i128) -> Option<(String, bool)> {
        let object = self.machine.object_at(address)?;
        let stride = match self.shape(object) {
            Some(Shape::Many(row)) => Some(row.stride),
            Some(Shape::One(view)) => view.row().map(|row| row.stride),
            None => None,
        };
        let name = match stride.filter(|&stride| stride > 0) {
            Some(stride) => format!("[{}]", offset.div_euclid(stride.into())),
            None => format!("byte {offset}"),
        };
        (!(0..object.size().into()).contains(&offset)).then_some((name, offset < 0))
    }

    /// `view` is a part of the object at `owner`, or of a variable.
    fn visit(&mut self, view: View<'m>, owner: Option<u64>) {
        let Some(visits) = self.visits.checked_sub(1) else { return };
        self.visits = visits;
        match view.content() {
            Content::Pointer(address) => self.add(address, view.target_row(), owner),
            Content::Parts if may_hold_pointers(view) => {
                for (_, part) in view.parts().take(MOST_EXPANDED_ELEMENTS as usize) {
                    self.visit(part, owner);
                }
            }
            _ => {}
        }
    }

    /// `pointee` is what a pointer to `address` takes to be there.
    fn add(&mut self, address: u64, pointee: Option<Row<'m>>, parent: Option<u64>) {
        let Some(object) = self.machine.object_at(address).filter(|object| object.is_data()) else { return };
        match self.known.get(&object.address()) {
            Some(known) if known.shape.is_some() => return,
            None if self.object_count >= MOST_OBJECTS => return,
            None => self.object_count += 1,
            Some(_) => {}
        }
        let row = object.row_as_allocated().or_else(|| {
            let row = pointee.filter(|row| row.stride > 0 && object.is_alive())?;
            let is_on_element = (address - object.address()).is_multiple_of(row.stride);
            let whole = Row { first: row.first.at(object.address()), length: object.size() / row.stride, ..row };
            is_on_element.then_some(whole)
        });
        let shape = match (object.view(), row.filter(|row| row.length > 0)) {
            (Some(view), _) => Some(Shape::One(view)),
            (_, Some(row)) if row.length == 1 => Some(Shape::One(row.first)),
            (_, row) => row.map(Shape::Many),
        };
        let base = object.address();
        self.known.entry(base).or_insert(Known { object, variable: None, shape, parent }).shape = shape;
        match shape {
            Some(Shape::One(view)) => self.visit(view, Some(base)),
            Some(Shape::Many(row)) if may_hold_pointers(row.first) => {
                for element in row.iter().take(MOST_EXPANDED_ELEMENTS as usize) {
                    self.visit(element, Some(base));
                }
            }
            _ => {}
        }
    }
}

fn may_hold_pointers(view: View) -> bool {
    let innermost = std::iter::successors(Some(view.ty()), |ty| ty.element()).last();
    innermost.is_some_and(|ty| matches!(ty.kind(), TypeKind::Pointer | TypeKind::Struct | TypeKind::Union))
}

fn quoted(object: Object) -> String {
    let bytes = object.first_bytes(LONGEST_QUOTED_LITERAL).values;
    let more = if object.size() > bytes.len() as u64 { "…" } else { "" };
    format!("{:?}{more}", String::from_utf8_lossy(bytes.strip_suffix(b"\0").unwrap_or(&bytes)))
}

fn path_in(shape: Shape, offset: u64, size: Option<u64>) -> Option<String> {
    match shape {
        Shape::One(view) => path_to(view, offset, size),
        Shape::Many(row) => path_in_row(row, offset, size),
    }
}

/// The way to the outermost part at `offset` that has no more than `size` bytes, such as `[2].name`.
fn path_to(view: View, offset: u64, size: Option<u64>) -> Option<String> {
    if offset == 0 && (size.is_none_or(|size| view.size() <= size) || view.content() != Content::Parts) {
        return Some(String::new());
    }
    if let Some(row) = view.row() {
        return path_in_row(row, offset, size);
    }
    // Where no member starts, a pointer may still be just past the end of an array.
    let in_member = |is_past_end: bool| {
        view.parts().find_map(|(name, part)| {
            let inside = offset.checked_sub(part.address()? - view.address()?)?;
            let is_here = if is_past_end { inside == part.size() } else { inside < part.size() };
            let rest = path_to(part, inside, size).filter(|_| is_here)?;
            Some(name.map(|name| format!(".{name}")).unwrap_or_default() + &rest)
        })
    };
    in_member(false).or_else(|| in_member(true))
}

fn path_in_row(row: Row, offset: u64, size: Option<u64>) -> Option<String> {
    let index = offset.checked_div(row.stride)?;
    let rest = if index < row.length { path_to(row.element(index), offset % row.stride, size)? } else { String::new() };
    Some(format!("[{index}]{rest}"))
}
