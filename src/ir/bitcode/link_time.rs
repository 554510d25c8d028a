//! Makes LLVM's link-time optimizer take a module as it stands, so that it does only what `opt` and `llc` would.
//!
//! A module with a summary is compiled on its own, and not merged into another. What the optimizer may change in it
//! goes by that summary and by the table of symbols, so both are empty. Other tools skip them.

use super::codes::block;
use super::stream::{Encoding, Stream};

const SUMMARY_VERSION_RECORD: u32 = 10;
const SUMMARY_VERSION: u64 = 9;
const SYMBOL_TABLE_RECORD: &[Encoding] = &[Encoding::Literal(1), Encoding::Blob];

/// It must come before the name of the source. After that, LLVM would expect a summary of each `static` function.
pub(super) fn write_empty_summary(out: &mut Stream) {
    out.enter(block::SUMMARY);
    out.record(SUMMARY_VERSION_RECORD, &[SUMMARY_VERSION]);
    out.end();
}

/// The table's header is a row of words: a version, and then the offset and the length of each list. The only list that
/// is not empty is the second, of modules. Its one module is all zeros too: it has the symbols from 0 to 0.
pub(super) fn write_empty_symbol_table(out: &mut Stream) {
    const MODULE_OFFSET: u32 = 128;
    let mut words = [0u32; 64];
    words[3..5].copy_from_slice(&[MODULE_OFFSET, 1]);
    out.enter(block::SYMBOL_TABLE);
    let abbreviation = out.define(SYMBOL_TABLE_RECORD);
    out.abbreviated(abbreviation, &[], words.map(u32::to_le_bytes).as_flattened());
    out.end();
}
