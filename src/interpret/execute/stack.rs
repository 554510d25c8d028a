//! The objects on the stack, and jumps that unwind it.

use super::{Activation, Core};
use crate::interpret::decode::{Position, Register};
use crate::interpret::fault::{Result, undefined, unsupported};
use crate::interpret::memory::{Plan, Role};
use crate::interpret::report::Kind;
use crate::interpret::word::Word;

/// Where the code and the stack seem to start, for programs that ask.
const CODE_START: u64 = 1 << 29;
const STACK_TOP: u64 = 1 << 30;

impl<'p> Core<'p> {
    pub(super) fn create(&mut self, result: Register, plan: Plan, is_scoped: bool) -> Result {
        // A compound literal that is reached again in the same run of its block is the same object (C17 6.5.2.5p16).
        let old = self.get(result);
        if is_scoped && old.shadow == 0 && self.memory.is_alive(old.bits) {
            self.memory.set_read_only(old.bits, false);
            return Ok(());
        }
        let pointer = self.push_local(plan)?;
        self.set(result, pointer);
        Ok(())
    }

    pub(super) fn push_local(&mut self, plan: Plan) -> Result<Word> {
        let address = self.memory.allocate(plan, self.site())?;
        self.locals.push(address);
        Ok(Word::new(address))
    }

    pub(super) fn destroy(&mut self, pointer: Word) {
        let first = self.frame().first_local;
        if let Some(index) = self.locals[first..].iter().rposition(|&address| address == pointer.bits) {
            self.locals.remove(first + index);
            self.memory.release(pointer.bits, self.site());
        }
    }

    /// Ends the variable length arrays of the innermost frame that were made after so many objects.
    pub(super) fn restore_stack(&mut self, objects: u64) {
        let site = self.site();
        for index in (self.frame().first_local..self.locals.len()).rev() {
            let Some(object) = self.memory.object(self.locals[index]).filter(|it| it.serial >= objects) else { break };
            if let Role::Dynamic(_) = object.role {
                self.memory.release(self.locals.remove(index), site);
            }
        }
    }

    #[inline]
    pub(super) fn pop_frame(&mut self) {
        let Some(frame) = self.frames.pop() else { return };
        if self.locals.len() > frame.first_local {
            for address in self.locals.drain(frame.first_local..) {
                self.memory.release(address, Some(frame.site()));
            }
        }
    }

    /// Ends the innermost call, and moves the one that was made ready above it into its place.
    pub(super) fn replace_frame(&mut self, new: Activation<'p>) {
        let old = *self.frame();
        for address in self.locals.drain(old.first_local..new.first_local) {
            self.memory.release(address, Some(old.site()));
        }
        self.registers.copy_within(new.base..new.base + new.code.register_count(), old.base);
        *self.frame_mut() =
            Activation { base: old.base, first_local: old.first_local, is_callback: old.is_callback, ..new };
    }

    /// A number that falls as the stack grows, but at which there is no object.
    pub(super) fn frame_address(&self, level: usize) -> u64 {
        self.frames.iter().nth_back(level).map_or(0, |frame| STACK_TOP.saturating_sub(frame.base as u64 * 16))
    }

    /// A number that tells the place of a call, and at which there is no object.
    pub(super) fn return_address(&self, level: usize) -> u64 {
        let Some(caller) = self.frames.iter().nth_back(level.saturating_add(1)) else { return 0 };
        CODE_START + (u64::from(caller.code.symbol) << 16 | u64::from(caller.position)) % CODE_START
    }

    /// Writes four words that tell the op at hand: the depth of the stack, the number of the innermost call, its
    /// position, and how many objects have been made.
    pub fn save_checkpoint(&mut self, buffer: Word) -> Result {
        let frame = self.frame();
        let words = [self.frames.len() as u64, frame.serial, frame.position.into(), self.memory.serial];
        self.memory.write_bytes(buffer, words.map(u64::to_le_bytes).as_flattened())
    }

    /// Goes back to that op. Returns how many callbacks it has left unfinished.
    pub fn unwind_to(&mut self, buffer: Word) -> Result<usize> {
        let word = |index: u64| self.memory.load::<8>(buffer.plus(index * 8), 0);
        let [depth, call, position, objects] = [word(0)?, word(1)?, word(2)?, word(3)?];
        if depth.shadow != 0 || depth.bits == 0 {
            return undefined(Kind::InvalidJump, "jumps to a `jmp_buf` that `setjmp` has not filled");
        }
        // The program holds the buffer, so none of it can be trusted.
        let depth = usize::try_from(depth.bits).unwrap_or(usize::MAX);
        let frame = self.frames.get(depth - 1).filter(|frame| frame.serial == call.bits);
        if frame.is_none_or(|frame| position.bits >= frame.code.ops.len() as u64 - 1) {
            return undefined(Kind::InvalidJump, "jumps into a function that has returned");
        }
        let callbacks = self.frames[depth..].iter().filter(|frame| frame.is_callback).count();
        while self.frames.len() > depth {
            self.pop_frame();
        }
        self.restore_stack(objects.bits);
        self.frame_mut().position = position.bits as Position;
        Ok(callbacks)
    }

    /// `__builtin_longjmp`, which makes the `__builtin_setjmp` give 1.
    pub(super) fn jump_without_library(&mut self, buffer: Word) -> Result {
        if self.unwind_to(buffer)? > 0 {
            return unsupported("`__builtin_longjmp` out of a call from the C library");
        }
        let frame = self.frame();
        if let Some(result) = frame.code.register_of(frame.instruction().into()) {
            self.set(result, Word::new(1));
        }
        Ok(())
    }
}
