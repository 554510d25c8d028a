//! `malloc` and its kin. `realloc` always moves a block, so that a pointer that outlives it is always caught.

use super::errors::ENOMEM;
use super::{Call, NULL, Reply, Shim, VOID, give, shim};
use crate::explain::words::count;
use crate::interpret::fault::{Result, undefined, undefined_on};
use crate::interpret::memory::{Plan, Role};
use crate::interpret::report::Kind;
use crate::interpret::word::Word;

pub(super) fn find(name: &str) -> Option<Shim> {
    match name {
        "malloc" => shim(1, |call| give(call.allocate(call.size(0), 1, false)?)),
        "calloc" => shim(2, |call| give(call.allocate(call.size(0).saturating_mul(call.size(1)), 1, true)?)),
        "aligned_alloc" | "memalign" => shim(2, |call| match call.size(0) {
            align if align.is_power_of_two() => give(call.allocate(call.size(1), align, false)?),
            _ => give(NULL),
        }),
        "posix_memalign" => shim(3, |call| {
            let block = call.allocate(call.size(2), call.size(1).checked_next_power_of_two().unwrap_or(1), false)?;
            call.core.memory.store_pointer(call.words[0], 0, block)?;
            give(if block == NULL { ENOMEM } else { 0 })
        }),
        "realloc" => shim(2, |call| give(call.reallocate(call.pointer(0), call.size(1))?)),
        "reallocarray" => {
            shim(3, |call| give(call.reallocate(call.pointer(0), call.size(1).saturating_mul(call.size(2)))?))
        }
        "free" => shim(1, free),
        _ => None,
    }
}

fn free(call: &mut Call) -> Result<Reply> {
    if !call.is_null(0) {
        call.size_of_block(call.pointer(0))?;
        call.release(call.pointer(0));
    }
    VOID
}

impl Call<'_, '_> {
    /// Gives a null pointer if the block would be over the limit.
    pub(super) fn allocate(&mut self, size: u64, align: u64, is_zeroed: bool) -> Result<Word> {
        if !self.core.memory.has_room_for(size) {
            self.set_errno(ENOMEM)?;
            return Ok(NULL);
        }
        let site = self.core.site();
        self.memory().allocate(Plan { role: Role::Heap, size, align, is_zeroed }, site).map(Word::new)
    }

    pub(super) fn reallocate(&mut self, old: Word, size: u64) -> Result<Word> {
        if old.bits == 0 {
            return self.allocate(size, 1, false);
        }
        let old_size = self.size_of_block(old)?;
        let new = if size == 0 { NULL } else { self.allocate(size, 1, false)? };
        if new != NULL || size == 0 {
            self.memory().copy(new, old.whole(), old_size.min(size))?;
            self.release(old);
        }
        Ok(new)
    }

    /// A block that holds `text` and a zero.
    pub(super) fn allocate_string(&mut self, text: &[u8]) -> Result<Word> {
        let block = self.allocate(text.len() as u64 + 1, 1, false)?;
        if block != NULL {
            self.write_string(block, text)?;
        }
        Ok(block)
    }

    pub(super) fn release(&mut self, block: Word) {
        let site = self.core.site();
        self.memory().release(block.bits, site);
    }

    /// Fails unless the pointer is one that may be freed.
    fn size_of_block(&self, pointer: Word) -> Result<u64> {
        let address = pointer.bits;
        let Some(block) = self.core.memory.object(address).filter(|object| object.role != Role::Null) else {
            return if self.core.memory.is_forgotten(address) {
                undefined(Kind::InvalidFree, "frees an object whose lifetime ended long ago")
            } else {
                undefined(Kind::InvalidFree, format!("frees the address {address:#x}, which is in no object"))
            };
        };
        if block.role != Role::Heap {
            return undefined_on(Kind::InvalidFree, "frees what is not from `malloc`, but is", address);
        }
        if !block.is_alive {
            return undefined_on(Kind::InvalidFree, "frees for the second time", address);
        }
        if address != block.base {
            let distance = count(address.abs_diff(block.base), "byte");
            return undefined_on(Kind::InvalidFree, format!("frees a pointer that is {distance} into"), address);
        }
        Ok(block.size)
    }
}
