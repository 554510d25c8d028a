//! Sets the counters from which LLVM takes the suffix for a name that is in use.
//!
//! After clang has made `.str` to `.str.4`, the second `str` that the optimizer makes is `str.5`. Bitcode does not hold
//! the counter, so that would be `str.1`. The reader advances it, however, each time that it is given a name twice.

use super::Writer;
use super::codes::module as code;
use crate::ir::Type;

/// No C program or pass uses it.
const SPARE_NAME: &[u8] = b"spare name";

impl Writer<'_> {
    /// Declares variables that nothing uses, which LLVM's first passes remove. They are numbered after all globals.
    pub(super) fn advance_global_suffix(&mut self, names: &mut Vec<u8>) {
        const HAS_VALUE_TYPE: u64 = 2;
        let ty = self.types.number(Type::I8);
        let operands = [names.len() as u64, SPARE_NAME.len() as u64, ty, HAS_VALUE_TYPE, 0, 0, 0, 0];
        names.extend_from_slice(SPARE_NAME);
        for _ in 0..self.spare_globals {
            self.out.record(code::VARIABLE, &operands);
        }
    }

    /// Names one value, and then another alike `count` times. Each is a record's code and number, and must get its real
    /// name afterwards.
    pub(super) fn advance_local_suffix(&mut self, first: (u32, u64), second: (u32, u64), count: u32) {
        self.out.text_record(first.0, &[first.1], SPARE_NAME);
        for _ in 0..count {
            self.out.text_record(second.0, &[second.1], SPARE_NAME);
        }
    }
}
