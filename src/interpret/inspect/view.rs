//! A value seen through its type in C.

use std::fmt;

use super::Bytes;
use crate::c;
use crate::interpret::execute::Core;
use crate::interpret::image::Image;
use crate::interpret::memory::Role;
use crate::interpret::program::Unit;
use crate::interpret::word::Word;
use crate::ir::arithmetic::{little_endian, low_bits, sign_extend};
use crate::sema::types::{Field, Type};
use crate::support::float::Float;

/// How many parts of an array or a struct a view displays.
const DISPLAYED_PARTS: usize = 16;

/// A variable, a part of one or the target of a pointer. It displays as an initializer would, with `?` for what is not
/// set.
#[derive(Clone, Copy)]
pub struct View<'m> {
    core: &'m Core<'m>,
    unit: &'m Unit,
    ty: Type,
    home: Home,
    /// In bytes. An array whose type has no length is as long as this allows.
    size: u64,
}

#[derive(Clone, Copy)]
enum Home {
    Register(Word),
    Memory(u64),
    BitField { address: u64, shift: u32, width: u32 },
}

/// Objects of one type that lie one after another.
#[derive(Clone, Copy)]
pub struct Row<'m> {
    pub first: View<'m>,
    pub stride: u64,
    pub length: u64,
}

impl<'m> Row<'m> {
    pub fn element(self, index: u64) -> View<'m> {
        self.first.at(self.first.address().unwrap_or(0) + index * self.stride)
    }

    pub fn iter(self) -> impl Iterator<Item = View<'m>> {
        (0..self.length).map(move |index| self.element(index))
    }
}

/// What a [`View`] holds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Content {
    /// A scalar of which some bit was never set.
    Unset,
    /// An integer of a signed type.
    Signed(i128),
    /// An integer of an unsigned type.
    Unsigned(u128),
    /// A floating number, rounded to the nearest `f64`.
    Float(f64),
    /// An address, for [`Machine::object_at`](crate::interpret::Machine::object_at). Null is zero.
    Pointer(u64),
    /// Anything that has [parts](View::parts), or is too wide for the above.
    Parts,
}

impl<'m> View<'m> {
    pub(super) fn of_register(core: &'m Core<'m>, unit: &'m Unit, ty: Type, word: Word) -> View<'m> {
        let word = if unit.types().is_pointer(ty) { word.whole() } else { word };
        View { core, unit, ty, home: Home::Register(word), size: unit.types().size_of(ty) }
    }

    /// `room` is how many bytes there are from `address` on.
    pub(super) fn of_memory(core: &'m Core<'m>, unit: &'m Unit, ty: Type, address: u64, room: u64) -> View<'m> {
        let types = unit.types();
        let has_size = types.is_complete(ty) && !types.is_variable_length_array(ty);
        let is_flexible = types.record_of(ty).is_some_and(|record| types[record].has_flexible_array);
        let size = if has_size && !is_flexible { types.size_of(ty).min(room) } else { room };
        View { core, unit, ty, home: Home::Memory(address), size }
    }

    /// Its type.
    pub fn ty(self) -> c::Type<'m> {
        c::Unit::new(self.unit.tree(), self.unit.interner(), self.unit.sources()).ty(self.ty)
    }

    /// Where it starts. A local scalar whose address the program never takes has none.
    pub fn address(self) -> Option<u64> {
        match self.home {
            Home::Register(_) => None,
            Home::Memory(address) | Home::BitField { address, .. } => Some(address),
        }
    }

    /// Its bytes, or those that a bit-field has bits in.
    pub fn bytes(self) -> Bytes {
        self.image().into()
    }

    /// Its value.
    pub fn content(self) -> Content {
        let types = self.unit.types();
        let ty = types.without_atomic(self.ty);
        if !types.is_scalar(ty) || types.is_complex(ty) || types.size_of(ty) > 16 {
            return Content::Parts;
        }
        let format = types.float_format(ty);
        let (shift, width) = match self.home {
            Home::BitField { shift, width, .. } => (shift, width),
            _ => (0, format.map_or(types.size_of(ty) as u32 * 8, |format| format.bits())),
        };
        let image = self.image();
        let [bits, unset] = [&image.values, &image.unset].map(|bytes| little_endian(bytes) >> shift & low_bits(width));
        match format {
            _ if unset != 0 || image.values.len() * 8 < width as usize => Content::Unset,
            Some(format) => Content::Float(Float { format, bits }.approximate()),
            None if !types.is_integer(ty) => Content::Pointer(bits as u64),
            None if types.is_signed(ty) => Content::Signed(sign_extend(bits, width)),
            None => Content::Unsigned(bits),
        }
    }

    /// The elements of an array, a vector or a complex number, or the members of a struct or a union with their names.
    pub fn parts(self) -> impl Iterator<Item = (Option<&'m str>, View<'m>)> {
        let types = self.unit.types();
        let ty = types.without_atomic(self.ty);
        let fields = types.record_of(ty).into_iter().flat_map(move |record| types.initializable_fields(record));
        let members = fields.filter_map(move |field| {
            Some((types[field].name.map(|name| self.unit.interner().text(name)), self.member(&types[field])?))
        });
        members.chain(self.row().into_iter().flat_map(Row::iter).map(|view| (None, view)))
    }

    /// What a pointer points to, as objects of the type that it points to.
    ///
    /// That is all that fit from there to the end of a block from `malloc`, and otherwise just the one. There are none
    /// if the pointer may not be followed.
    pub fn target(self) -> impl Iterator<Item = View<'m>> {
        self.target_row().into_iter().flat_map(Row::iter)
    }

    /// In bytes.
    pub(crate) fn size(self) -> u64 {
        self.size
    }

    /// The same type, at another address.
    pub(crate) fn at(self, address: u64) -> View<'m> {
        View { home: Home::Memory(address), ..self }
    }

    /// The elements of an array, a vector or a complex number.
    pub(crate) fn row(self) -> Option<Row<'m>> {
        let types = self.unit.types();
        let ty = types.without_atomic(self.ty);
        let element = match types.element(ty).filter(|_| types.is_array(ty)) {
            // The rows of a variable length array have no size in their type, so its innermost elements are listed.
            Some(inner) if types.is_variable_length_array(inner) => types.innermost_element(inner),
            Some(inner) => inner,
            None => Some(types.real_type(types.lane_type(types.element(ty).unwrap_or(ty)))).filter(|&it| it != ty)?,
        };
        Some(self.as_row_of(element))
    }

    pub(crate) fn target_row(self) -> Option<Row<'m>> {
        let types = self.unit.types();
        let Content::Pointer(address) = self.content() else { return None };
        let ty = types.pointee(self.ty).filter(|&ty| types.is_complete(ty) && !types.is_function(ty))?;
        let object = self.core.memory.object(address).filter(|it| it.is_alive && it.base <= address)?;
        let room = (object.base + object.size).checked_sub(address)?;
        let size = if object.role == Role::Heap { room } else { room.min(types.size_of(ty)) };
        Some(View { size, ..self.at(address) }.as_row_of(ty))
    }

    fn as_row_of(self, ty: Type) -> Row<'m> {
        let types = self.unit.types();
        let is_open =
            types.is_variable_length_array(ty) || types.record_of(ty).is_some_and(|it| types[it].has_flexible_array);
        let stride = if is_open { self.size } else { types.size_of(ty) };
        let first = View::of_memory(self.core, self.unit, ty, self.address().unwrap_or(0), stride);
        Row { first, stride, length: self.size.checked_div(stride).unwrap_or(0) }
    }

    fn member(self, field: &Field) -> Option<View<'m>> {
        let address = self.address()? + field.byte_offset();
        let room = self.size.checked_sub(field.byte_offset())?;
        let Some(width) = field.bit_width else {
            return Some(View::of_memory(self.core, self.unit, field.ty, address, room));
        };
        let shift = (field.bit_offset % 8) as u32;
        let size = u64::from((shift + width).div_ceil(8)).min(room);
        Some(View { ty: field.ty, home: Home::BitField { address, shift, width }, size, ..self })
    }

    fn image(self) -> Image {
        match self.home {
            Home::Register(word) => {
                let [values, unset] =
                    [word.bits, word.shadow].map(|bits| bits.to_le_bytes()[..self.size as usize].into());
                Image { values, unset }
            }
            Home::Memory(address) | Home::BitField { address, .. } => {
                self.core.memory.read(Word::new(address), self.size).map(Image::of_bytes).unwrap_or_default()
            }
        }
    }
}

impl fmt::Display for View<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.content() {
            Content::Unset => formatter.write_str("?"),
            Content::Signed(value) => write!(formatter, "{value}"),
            Content::Unsigned(value) => write!(formatter, "{value}"),
            Content::Float(value) => write!(formatter, "{value:?}"),
            Content::Pointer(0) => formatter.write_str("NULL"),
            Content::Pointer(address) => write!(formatter, "{address:#x}"),
            Content::Parts => {
                formatter.write_str("{")?;
                for (index, (name, part)) in self.parts().take(DISPLAYED_PARTS + 1).enumerate() {
                    formatter.write_str(if index == 0 { "" } else { ", " })?;
                    match name {
                        _ if index == DISPLAYED_PARTS => formatter.write_str("...")?,
                        Some(name) => write!(formatter, ".{name} = {part}")?,
                        None => write!(formatter, "{part}")?,
                    }
                }
                formatter.write_str("}")
            }
        }
    }
}
