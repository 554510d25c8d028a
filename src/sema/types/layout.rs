//! Sizes, alignments and field offsets. This is the only place that computes them.
//!
//! A record's fields are placed in order, each at the first free bit that suits it:
//!
//! | Field | Bits | Why there |
//! |---|---|---|
//! | `char a;` | 0..8 | |
//! | `int b : 20;` | 8..28 | It fits in the rest of the `int` at bit 0. |
//! | `int c : 8;` | 32..40 | At bit 28 it would straddle two `int`s. |
//! | `short d;` | 48..64 | An ordinary field starts at a multiple of its alignment. |
//!
//! The record is aligned as its strictest field, here to 4 bytes, and its size is rounded up to that. In Microsoft's
//! layout a bit-field shares a unit only with bit-fields of the same size, so `b` would start at bit 32.

use super::{ArrayLength, Field, FloatKind, IntegerKind, Record, RecordId, Type, TypeKind, Types};
use crate::sema::tree::{AttributeFlags, Storage, Unit, VariableId, Viewpoint};
use crate::support::float::FloatFormat;

/// In bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub size: u64,
    pub align: u64,
}

impl Layout {
    /// Aligned to its own size.
    const fn natural(size: u64) -> Layout {
        Layout { size, align: size }
    }
}

impl Types {
    /// As in GNU C, `void` and functions have size 1. An incomplete or variable length type has size 0.
    #[inline]
    pub fn size_of(&self, ty: Type) -> u64 {
        self.bare_layout(ty).size
    }

    #[inline]
    pub fn align_of(&self, ty: Type) -> u64 {
        self.typedef_alignment(ty).unwrap_or_else(|| self.bare_layout(ty).align)
    }

    /// What a variable gets, and `__alignof__` gives. On 32-bit x86, `double` and `long long` need less than that.
    #[inline]
    pub fn preferred_align_of(&self, ty: Type) -> u64 {
        let align = self.align_of(ty);
        if self.target.max_scalar_alignment >= 8 {
            return align;
        }
        let element = self.innermost_element(ty);
        let scalar = self.without_enum(self.real_type(element));
        let is_wide =
            matches!(self.kind(scalar), TypeKind::Integer(_) | TypeKind::Float(_)) && self.size_of(scalar) == 8;
        if is_wide && self.typedef_alignment(ty).or(self.typedef_alignment(element)).is_none() {
            align.max(8)
        } else {
            align
        }
    }

    /// No object is larger: its size must fit in `size_t`, and its size in bits in 64 bits.
    pub fn largest_size(&self) -> u64 {
        u64::MAX >> (64 - self.target.pointer_size * 8).max(3)
    }

    pub fn layout_of(&self, ty: Type) -> Layout {
        Layout { size: self.size_of(ty), align: self.align_of(ty) }
    }

    /// The alignment that an `aligned` attribute on a typedef sets, which may be lower than the natural one.
    #[inline]
    pub fn typedef_alignment(&self, mut ty: Type) -> Option<u64> {
        loop {
            let typedef = &self[self.typedef_of(ty)?];
            if let Some(alignment) = typedef.attributes.values().alignment {
                return Some(alignment);
            }
            ty = typedef.underlying;
        }
    }

    fn bare_layout(&self, ty: Type) -> Layout {
        const INCOMPLETE: Layout = Layout { size: 0, align: 1 };
        let target = &self.target;
        match self.kind(ty) {
            TypeKind::Error | TypeKind::Void => Layout::natural(1),
            TypeKind::Function(_) => Layout { size: 1, align: 4 },
            TypeKind::Pointer(_) | TypeKind::NullPointer => Layout::natural(target.pointer_size.into()),
            TypeKind::Integer(kind) => self.integer_layout(kind),
            TypeKind::BitInt { width, .. } => {
                let bytes = u64::from(width).div_ceil(8);
                let align = bytes.next_power_of_two().min(target.max_bit_int_alignment.into());
                Layout { size: bytes.next_multiple_of(align), align }
            }
            TypeKind::Float(FloatKind::Double) => self.scalar_layout(8),
            TypeKind::Float(FloatKind::LongDouble) => self.scalar_layout(target.long_double_size()),
            TypeKind::Float(_) => Layout::natural(self.float_format(ty).map_or(1, FloatFormat::size).into()),
            TypeKind::Complex(element) => self.repeated(element, 2),
            TypeKind::Array { element, length: ArrayLength::Fixed(length) } => self.repeated(element, length),
            TypeKind::Array { element, .. } => self.repeated(element, 0),
            TypeKind::Vector { element, length } => {
                let size = (self.size_of(element) * u64::from(length)).next_power_of_two();
                Layout { size, align: target.max_vector_alignment.map_or(size, |limit| size.min(limit.into())) }
            }
            TypeKind::Record(id) => self[id].layout.unwrap_or(INCOMPLETE),
            TypeKind::Enum(id) => {
                let layout = self[id].underlying.map_or(INCOMPLETE, |underlying| self.bare_layout(underlying));
                Layout { align: self[id].attributes.values().alignment.unwrap_or(layout.align), ..layout }
            }
            TypeKind::Atomic(value) => match self.layout_of(value) {
                Layout { size, .. } if size <= target.max_atomic_promote_size.into() => {
                    Layout::natural(size.next_power_of_two())
                }
                layout => layout,
            },
        }
    }

    fn repeated(&self, element: Type, count: u64) -> Layout {
        let Layout { size, align } = self.bare_layout(element);
        let align = self.typedef_alignment(element).unwrap_or(align);
        Layout { size: size.saturating_mul(count).checked_next_multiple_of(align).unwrap_or(u64::MAX), align }
    }

    #[inline]
    pub(super) fn integer_layout(&self, kind: IntegerKind) -> Layout {
        self.scalar_layout(self.integer_formats[kind as usize].width.div_ceil(8))
    }

    #[inline]
    fn scalar_layout(&self, size: u32) -> Layout {
        Layout { size: size.into(), align: size.min(self.target.max_scalar_alignment).into() }
    }

    /// Places the fields of a record, which makes it complete.
    pub fn lay_out(&mut self, id: RecordId) {
        let mut placer = Placer { types: self, record: &self[id], end: 0, spare_bits: 0, unit_bits: 0, align: 1 };
        let offsets: Vec<u64> = self[id].fields.iter().map(|&field| placer.place(&self[field])).collect();
        let align = placer.align.max(self[id].attributes.values().alignment.unwrap_or(1));
        let size = u64::try_from((placer.end / 8).next_multiple_of(align.into())).unwrap_or(u64::MAX);
        for (&field, offset) in self.records[id].fields.iter().zip(offsets) {
            self.fields[field].bit_offset = offset;
        }
        self.records[id].layout = Some(Layout { size, align });
    }

    /// The alignment that a field which is no bit-field is placed at.
    pub fn field_alignment(&self, field: &Field) -> u64 {
        let record = &self[field.record];
        let natural = if is_packed(record, field) { 1 } else { self.align_of(field.ty) };
        let requested = natural.max(field.attributes.values().alignment.unwrap_or(1));
        record.pack.map_or(requested, |pack| requested.min(pack))
    }
}

impl Unit {
    /// The alignment of a variable's storage, when it is seen with type `ty`.
    pub fn variable_alignment(&self, variable: VariableId, ty: Type, viewpoint: Viewpoint) -> u64 {
        let types = &self.types;
        let is_global = self[variable].storage == Storage::Global;
        let attributes =
            if is_global { self.attributes_seen(variable.into(), viewpoint) } else { &self[variable].attributes };
        if let Some(requested) = attributes.values().alignment {
            return requested;
        }
        if is_global && !types.is_array(ty) && !types.is_complete_at(ty, viewpoint.emitted) {
            return 1;
        }
        let natural = types.preferred_align_of(ty);
        match types.target.large_array_alignment.map(u64::from) {
            Some(large) if types.is_variable_length_array(ty) || types.is_array(ty) && types.size_of(ty) >= large => {
                natural.max(large)
            }
            _ => natural,
        }
    }
}

fn is_packed(record: &Record, field: &Field) -> bool {
    (record.attributes.flags | field.attributes.flags).contains(AttributeFlags::PACKED)
}

/// The state of laying out one record. Positions are in bits.
struct Placer<'a> {
    types: &'a Types,
    record: &'a Record,
    /// The end of the data so far, which is a whole number of bytes.
    end: u128,
    /// How many bits before `end` the next bit-field may use.
    spare_bits: u128,
    /// In Microsoft's layout, the size of the unit that holds the spare bits.
    unit_bits: u128,
    /// In bytes.
    align: u64,
}

impl Placer<'_> {
    fn place(&mut self, field: &Field) -> u64 {
        if self.record.is_union {
            self.spare_bits = 0;
        }
        let offset = match field.bit_width {
            None => self.place_ordinary(field),
            Some(width) if self.record.has_ms_layout => self.place_microsoft_bits(field, width.into()),
            Some(width) => self.place_bits(field, width.into()),
        };
        offset as u64
    }

    fn place_ordinary(&mut self, field: &Field) -> u128 {
        let align = self.types.field_alignment(field);
        self.spare_bits = 0;
        self.unit_bits = 0;
        let offset = self.next_free().next_multiple_of(bits(align));
        self.occupy(offset + bits(self.types.size_of(field.ty)), align);
        offset
    }

    /// The System V rule: a bit-field follows the last one unless it would then straddle a unit of its type.
    fn place_bits(&mut self, field: &Field, width: u128) -> u128 {
        let unit = self.types.layout_of(field.ty);
        let requested = field.attributes.values().alignment;
        let pack = self.record.pack;
        // `#pragma pack` overrides the `packed` attribute, and neither affects a field of no width.
        let is_packed = is_packed(self.record, field) && width != 0 && pack.is_none();
        let mut align = if is_packed { 1 } else { bits(unit.align) }.max(requested.map_or(1, bits));
        if let Some(pack) = pack
            && width != 0
        {
            align = align.min(bits(pack));
        }
        let mut offset = self.next_free();
        if width == 0 || pack.is_none() && offset % align + width > bits(unit.size) {
            offset = offset.next_multiple_of(align);
        } else if let Some(requested) = requested.filter(|&requested| pack.is_none_or(|pack| requested <= pack)) {
            offset = offset.next_multiple_of(bits(requested));
        }
        let aligns_record = field.name.is_some() || self.types.target.bit_fields.unnamed_affects_alignment;
        self.occupy((offset + width).next_multiple_of(8), if aligns_record { (align / 8) as u64 } else { 1 });
        self.spare_bits = self.end - (offset + width);
        offset
    }

    /// Microsoft's rule: a bit-field takes a whole unit of its type, which only types of the same size share.
    fn place_microsoft_bits(&mut self, field: &Field, width: u128) -> u128 {
        let size = self.types.size_of(field.ty);
        if self.record.is_union {
            self.occupy(if width == 0 { 8 } else { bits(size) }, 1);
            return 0;
        }
        // A field of no width does nothing unless it follows a bit-field.
        let natural = if width == 0 && self.unit_bits == 0 { 1 } else { size };
        let mut align = natural.max(field.attributes.values().alignment.unwrap_or(1));
        if let Some(pack) = self.record.pack
            && width != 0
        {
            align = align.min(pack);
        }
        if self.unit_bits != bits(size) || self.spare_bits < width {
            self.spare_bits = 0;
        }
        let mut offset = self.next_free();
        if width == 0 || self.spare_bits == 0 {
            offset = offset.next_multiple_of(bits(align));
            self.unit_bits = if width == 0 { 0 } else { bits(size) };
            self.spare_bits = self.unit_bits;
            self.end = offset + self.unit_bits;
        }
        self.spare_bits -= width;
        self.occupy(self.end, align);
        offset
    }

    fn next_free(&self) -> u128 {
        if self.record.is_union { 0 } else { self.end - self.spare_bits }
    }

    fn occupy(&mut self, end: u128, align: u64) {
        self.end = self.end.max(end);
        self.align = self.align.max(align);
    }
}

fn bits(bytes: u64) -> u128 {
    u128::from(bytes) * 8
}
