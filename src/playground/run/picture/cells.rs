//! Turns values into the boxes of a picture.

use serde::Serialize;

use super::names::{Names, Shape};
use crate::c::TypeKind;
use crate::interpret::{Bytes, Content, Object, Row, View};
use crate::playground::run::values::real;

const MOST_ELEMENTS: u64 = 24;
pub const MOST_EXPANDED_ELEMENTS: u64 = 1000;
/// Once a picture has so many cells, no more arrays and structs are opened.
const MOST_CELLS: usize = 3000;

#[derive(Serialize)]
pub struct Cell {
    /// The variable's or the member's, or an element's index.
    name: String,
    #[serde(rename = "type")]
    ty: String,
    /// A variable whose address is never taken is nowhere.
    at: Option<Spot>,
    #[serde(flatten)]
    holds: Holds,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Holds {
    /// `bytes` is there if some of them are set.
    Unset {
        bytes: Option<String>,
    },
    Number {
        text: String,
    },
    Pointer {
        text: String,
        to: Option<Spot>,
    },
    /// `more` counts the parts that are left out.
    Struct {
        parts: Vec<Cell>,
        more: u64,
    },
    /// `key` asks for more of them.
    Array {
        parts: Vec<Cell>,
        more: u64,
        key: Option<String>,
    },
}

/// Some bytes of an object.
#[derive(Serialize)]
pub struct Spot {
    object: String,
    offset: u64,
    size: Option<u64>,
}

impl Spot {
    pub fn of(names: &Names, address: u64, size: Option<u64>) -> Option<Spot> {
        let base = names.machine.object_at(address)?.address();
        Some(Spot { object: key(base), offset: address.checked_sub(base)?, size })
    }
}

/// An address has too many bits for a number in JavaScript.
pub fn key(address: u64) -> String {
    format!("{address:#x}")
}

pub struct Painter<'a, 'm> {
    names: &'a Names<'m>,
    expanded: &'a [String],
    cells: usize,
}

impl<'a, 'm> Painter<'a, 'm> {
    pub fn new(names: &'a Names<'m>, expanded: &'a [String]) -> Self {
        Painter { names, expanded, cells: 0 }
    }

    pub fn variable(&mut self, name: &str, view: View) -> Cell {
        self.cells += 1;
        let size = Some(view.size());
        Cell {
            name: name.to_owned(),
            ty: view.ty().to_string(),
            at: view.address().and_then(|address| Spot::of(self.names, address, size)),
            holds: self.holds(view),
        }
    }

    /// One that is alive. If nothing tells its type, it is drawn as bytes.
    pub fn object(&mut self, object: Object) -> Cell {
        let (ty, holds) = match self.names.shape(object) {
            Some(Shape::One(view)) => return self.variable("", view),
            Some(Shape::Many(row)) => (row.first.ty().declaration_of(&format!("[{}]", row.length)), self.row(row)),
            None => ("bytes".into(), self.bytes(object)),
        };
        Cell { name: String::new(), ty, at: Spot::of(self.names, object.address(), Some(object.size())), holds }
    }

    fn holds(&mut self, view: View) -> Holds {
        match view.content() {
            Content::Unset => Holds::Unset { bytes: partly_set(&view.bytes()) },
            Content::Signed(value) => Holds::Number { text: integer(view, value, value.to_string()) },
            Content::Unsigned(value) => Holds::Number { text: integer(view, value as i128, value.to_string()) },
            Content::Float(value) => Holds::Number { text: real(value, view.size()) },
            Content::Pointer(address) => {
                let size = view.ty().pointee().and_then(|pointee| pointee.size());
                Holds::Pointer { text: self.names.pointer(address, size), to: Spot::of(self.names, address, size) }
            }
            Content::Parts => match view.row() {
                Some(row) => self.row(row),
                None if view.ty().record().is_none() && view.parts().next().is_none() => {
                    Holds::Number { text: hexadecimal(&view.bytes()) }
                }
                None => self.members(view),
            },
        }
    }

    fn members(&mut self, view: View) -> Holds {
        let mut parts = Vec::new();
        let mut more = 0;
        for (name, part) in view.parts() {
            if self.cells < MOST_CELLS {
                parts.push(self.variable(name.unwrap_or(""), part));
            } else {
                more += 1;
            }
        }
        Holds::Struct { parts, more }
    }

    fn row(&mut self, row: Row) -> Holds {
        let (most, key) = self.room(row.first.address().unwrap_or(0), row.stride);
        let mut parts = Vec::new();
        for (index, element) in (0..most).zip(row.iter()) {
            if self.cells < MOST_CELLS {
                parts.push(self.variable(&index.to_string(), element));
            }
        }
        Holds::Array { more: row.length - parts.len() as u64, parts, key }
    }

    fn bytes(&mut self, object: Object) -> Holds {
        let (most, key) = self.room(object.address(), 1);
        let bytes = object.first_bytes((most as usize).min(MOST_CELLS.saturating_sub(self.cells)));
        let cell = |(index, (value, &unset)): (u64, (&u8, &u8))| Cell {
            name: index.to_string(),
            ty: "byte".into(),
            at: Spot::of(self.names, object.address() + index, Some(1)),
            holds: match unset {
                0 => Holds::Number { text: format!("{value:02x}") },
                _ => Holds::Unset { bytes: None },
            },
        };
        let parts: Vec<_> = (0..).zip(bytes.values.iter().zip(&bytes.unset)).map(cell).collect();
        self.cells += parts.len();
        Holds::Array { more: object.size() - parts.len() as u64, parts, key }
    }

    /// How many elements of an array to draw, and the key that asks for more, if there can be more.
    fn room(&self, address: u64, stride: u64) -> (u64, Option<String>) {
        let key = format!("{}/{stride}", key(address));
        if self.expanded.contains(&key) { (MOST_EXPANDED_ELEMENTS, None) } else { (MOST_ELEMENTS, Some(key)) }
    }
}

/// A character, a truth value and an enumerator are written as the program would write them.
fn integer(view: View, value: i128, digits: String) -> String {
    let ty = view.ty();
    if let Some(enumerator) = ty.enumeration().and_then(|it| it.enumerators().find(|it| it.value() == value)) {
        return enumerator.name().to_owned();
    }
    let is_plain_char =
        || ty.canonical().to_string().split(' ').filter(|word| !["const", "volatile"].contains(word)).eq(["char"]);
    match (ty.kind(), u8::try_from(value)) {
        (TypeKind::Bool, Ok(truth @ (0 | 1))) => (truth == 1).to_string(),
        (TypeKind::Integer, Ok(byte @ (0 | b'\t' | b'\n' | b'\r' | b' '..=b'~'))) if is_plain_char() => {
            format!("{:?}", char::from(byte))
        }
        _ => digits,
    }
}

fn partly_set(bytes: &Bytes) -> Option<String> {
    bytes.unset.contains(&0).then(|| hexadecimal(bytes))
}

/// With `??` for each byte that is not set.
pub fn hexadecimal(bytes: &Bytes) -> String {
    let pairs = bytes.values.iter().zip(&bytes.unset).rev();
    let digits = pairs.map(|(value, &unset)| if unset == 0 { format!("{value:02x}") } else { "??".into() });
    format!("0x{}", digits.collect::<String>())
}
