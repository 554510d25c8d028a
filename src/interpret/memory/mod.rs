//! The program's memory: separate objects, each with a mask of the bits that were never set.
//!
//! An address names its object, so a pointer keeps its provenance through any copy, union or integer:
//!
//! ```text
//! | generation: 9 bits | slot in the table: 23 bits | offset: 31 bits |
//! ```
//!
//! Pointer arithmetic is checked, so it never changes the upper two fields. A slot is used again only with the next
//! generation, so no address ever is. An access subtracts the base of the slot's object and indexes its bytes: that one
//! test fails for a null pointer, an overrun, a dead object (which has no bytes) and an earlier generation alike.
//!
//! Objects start at different offsets, as if they lay one after another, because programs hash the low bits of
//! addresses.

mod access;
mod leaks;

pub use access::Bytes;

use std::collections::VecDeque;

use super::fault::{Result, over_limit};
use super::word::{OFFSET_BITS, Word, are_related};
use crate::sema::tree::VariableId;

const SLOT_BITS: u32 = 23;
const GENERATIONS: u64 = 1 << 9;
/// An object starts in the lower half of its offsets, so it may be as large as the other half.
pub const LARGEST_OBJECT: u64 = 1 << (OFFSET_BITS - 1);
const FIRST_OFFSET: u64 = 0x1000;
/// Every object has at least this, so whether an access is aligned never depends on luck.
const LEAST_ALIGNMENT: u64 = 16;
/// What an object counts against the limit besides its bytes.
const OBJECT_OVERHEAD: u64 = 64;
/// So many dead objects are remembered, for reports, before the oldest gives up its slot.
const REMEMBERED_LOCALS: usize = 1 << 12;
const REMEMBERED_BLOCKS: usize = 1 << 16;
/// The buffers of a dead object of up to this size are kept for the next.
const LARGEST_KEPT_BUFFER: usize = 256;

/// An operation of a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    pub symbol: u32,
    pub position: u32,
}

/// What an object is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// What a null pointer points to.
    Null,
    /// The global variable that is this symbol of the program.
    Static(u32),
    /// A function, or a variable that nothing defines. It has no bytes.
    Opaque(u32),
    /// A variable, with the number of its unit, or a temporary.
    Local(Option<(u32, VariableId)>),
    /// A variable length array, or the result of `alloca`.
    Dynamic(Option<(u32, VariableId)>),
    /// What matched the `...` of a call.
    Arguments,
    Heap,
    /// A `FILE`. It has no bytes.
    Stream,
    /// Something that the C library owns.
    Library(&'static str),
}

#[derive(Clone, Debug)]
pub struct Object {
    pub base: u64,
    /// Empty once it is dead.
    bytes: Vec<u8>,
    /// For each byte, the bits that were never set. Empty if there have never been any.
    unset: Vec<u8>,
    /// For each 8 bytes, the pointer with bounds that was stored there last. Empty if none has been.
    bounded_pointers: Vec<Word>,
    pub size: u64,
    pub is_read_only: bool,
    pub is_alive: bool,
    pub role: Role,
    /// How many objects were made before it.
    pub serial: u64,
    /// How many blocks of the heap had been made, with it.
    pub block_number: u32,
    pub made: Option<Site>,
    pub died: Option<Site>,
}

/// What a new object is to be.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub role: Role,
    pub size: u64,
    pub align: u64,
    pub is_zeroed: bool,
}

/// Hands out the offsets at which objects start.
#[derive(Clone, Debug, Default)]
pub struct Offsets(u64);

impl Offsets {
    pub fn next(&mut self, size: u64, align: u64) -> u64 {
        let align = align.clamp(LEAST_ALIGNMENT, LARGEST_OBJECT / 2);
        let mut offset = self.0.max(FIRST_OFFSET).next_multiple_of(align);
        if offset >= LARGEST_OBJECT {
            offset = FIRST_OFFSET.next_multiple_of(align);
        }
        self.0 = offset + size.clamp(1, LARGEST_OBJECT);
        offset
    }
}

/// The address of an object of the first generation.
pub fn address_in_slot(slot: usize, offset: u64) -> u64 {
    (slot as u64) << OFFSET_BITS | offset
}

#[inline]
pub fn slot_of(address: u64) -> usize {
    (address >> OFFSET_BITS) as usize & ((1 << SLOT_BITS) - 1)
}

#[derive(Clone, Debug)]
pub struct Memory {
    objects: Vec<Object>,
    /// The slots of dead objects, oldest first. Locals die so often that they would push freed blocks out.
    dead_locals: VecDeque<u32>,
    dead_blocks: VecDeque<u32>,
    offsets: Offsets,
    pub serial: u64,
    blocks_made: u32,
    used: u64,
    limit: u64,
}

impl Memory {
    pub fn new(limit: u64, offsets: Offsets) -> Memory {
        Memory {
            objects: vec![Object::vacant()],
            dead_locals: VecDeque::new(),
            dead_blocks: VecDeque::new(),
            offsets,
            serial: 0,
            blocks_made: 0,
            used: 0,
            limit,
        }
    }

    /// Adds the next of the program's symbols, which were given their addresses when it was linked.
    pub fn add_symbol(&mut self, address: u64, role: Role, size: u64) -> Result<&mut [u8]> {
        let stored = if let Role::Static(_) = role { size } else { 0 };
        self.reserve(stored)?;
        let bytes = vec![0; stored as usize];
        self.objects.push(Object { base: address, bytes, size, is_alive: true, role, ..Object::vacant() });
        Ok(&mut self.objects[slot_of(address)].bytes)
    }

    /// Gives contents to a variable that the program only declares.
    pub fn supply(&mut self, address: u64, role: Role, bytes: &[u8]) {
        let object = &mut self.objects[slot_of(address)];
        *object = Object { bytes: bytes.to_vec(), size: bytes.len() as u64, role, ..object.clone() };
    }

    /// Returns the new object's address.
    pub fn allocate(&mut self, plan: Plan, made: Option<Site>) -> Result<u64> {
        self.reserve(plan.size)?;
        let offset = self.offsets.next(plan.size, plan.align);
        let base = self.claim_slot(plan.role)? | offset;
        let object = &mut self.objects[slot_of(base)];
        let size = plan.size as usize;
        if size > LARGEST_KEPT_BUFFER {
            object.bytes = vec![0; size];
        } else {
            object.bytes.resize(size, 0);
        }
        if !plan.is_zeroed {
            object.unset.resize(size, u8::MAX);
        }
        object.base = base;
        object.size = plan.size;
        object.is_read_only = false;
        object.is_alive = true;
        object.role = plan.role;
        object.serial = self.serial;
        self.blocks_made = self.blocks_made.wrapping_add((plan.role == Role::Heap).into());
        object.block_number = self.blocks_made;
        object.made = made;
        object.died = None;
        self.serial += 1;
        Ok(base)
    }

    /// Ends the life of the object at `address`, which is alive.
    pub fn release(&mut self, address: u64, died: Option<Site>) {
        let slot = slot_of(address);
        let object = &mut self.objects[slot];
        if object.bytes.capacity() > LARGEST_KEPT_BUFFER {
            object.bytes = Vec::new();
            object.unset = Vec::new();
            object.bounded_pointers = Vec::new();
        }
        object.bytes.clear();
        object.unset.clear();
        object.bounded_pointers.clear();
        object.is_alive = false;
        object.died = died;
        self.used -= object.size + OBJECT_OVERHEAD;
        if generation_of(address) + 1 < GENERATIONS {
            let role = object.role;
            self.dead_slots(role).0.push_back(slot as u32);
        }
    }

    /// The object that `address` belongs to, unless it is made up or its object has been forgotten.
    pub fn object(&self, address: u64) -> Option<&Object> {
        self.objects.get(slot_of(address)).filter(|object| are_related(object.base, address))
    }

    pub fn is_alive(&self, address: u64) -> bool {
        self.object(address).is_some_and(|object| object.is_alive)
    }

    /// Whether `address` belonged to an object that died so long ago that it has been forgotten.
    pub fn is_forgotten(&self, address: u64) -> bool {
        self.objects.get(slot_of(address)).is_some_and(|object| generation_of(address) < generation_of(object.base))
    }

    pub fn living(&self) -> impl Iterator<Item = &Object> {
        self.objects.iter().filter(|object| object.is_alive)
    }

    pub fn set_read_only(&mut self, address: u64, is_read_only: bool) {
        self.objects[slot_of(address)].is_read_only = is_read_only;
    }

    /// About how many bytes a clone takes.
    pub fn footprint(&self) -> u64 {
        2 * self.used + size_of_val(&self.objects[..]) as u64
    }

    /// Whether an object of this size would stay within the limits.
    pub fn has_room_for(&self, size: u64) -> bool {
        size <= LARGEST_OBJECT && self.used + size + OBJECT_OVERHEAD <= self.limit
    }

    fn reserve(&mut self, size: u64) -> Result {
        if size > LARGEST_OBJECT {
            return over_limit(format!("an object of {size} bytes is over the limit of {} MiB", LARGEST_OBJECT >> 20));
        }
        if !self.has_room_for(size) {
            return over_limit(format!("the program needs more memory than the limit of {} MiB", self.limit >> 20));
        }
        self.used += size + OBJECT_OVERHEAD;
        Ok(())
    }

    /// Returns the address of a free slot, with an offset of zero.
    fn claim_slot(&mut self, role: Role) -> Result<u64> {
        let (dead, remembered) = self.dead_slots(role);
        if dead.len() > remembered
            && let Some(slot) = dead.pop_front()
        {
            let generation = generation_of(self.objects[slot as usize].base) + 1;
            return Ok(generation << (OFFSET_BITS + SLOT_BITS) | address_in_slot(slot as usize, 0));
        }
        if self.objects.len() == 1 << SLOT_BITS {
            return over_limit(format!("the program has more objects than the limit of {}", 1 << SLOT_BITS));
        }
        self.objects.push(Object::vacant());
        Ok(address_in_slot(self.objects.len() - 1, 0))
    }

    fn dead_slots(&mut self, role: Role) -> (&mut VecDeque<u32>, usize) {
        match role {
            Role::Heap | Role::Stream => (&mut self.dead_blocks, REMEMBERED_BLOCKS),
            _ => (&mut self.dead_locals, REMEMBERED_LOCALS),
        }
    }
}

impl Object {
    fn vacant() -> Object {
        Object {
            base: 0,
            bytes: Vec::new(),
            unset: Vec::new(),
            bounded_pointers: Vec::new(),
            size: 0,
            is_read_only: false,
            is_alive: false,
            role: Role::Null,
            serial: 0,
            block_number: 0,
            made: None,
            died: None,
        }
    }
}

fn generation_of(address: u64) -> u64 {
    address >> (OFFSET_BITS + SLOT_BITS)
}
